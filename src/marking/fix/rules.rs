//! Reading `rules.txt`, and matching its patterns.

use crate::Language;
use crate::programs::Node;

/// The languages, by name and by their letter in the tables.
const LANGUAGES: [(&str, char); 5] =
    [("Python", 'p'), ("Java", 'j'), ("C", 'c'), ("C++", '+'), ("JavaScript", 's')];
/// How each of them says the same thing.
const WORDS: [(&str, [&str; 5]); 12] = [
    ("AND", ["and", "&&", "&&", "&&", "&&"]),
    ("OR", ["or", "||", "||", "||", "||"]),
    ("NOT", ["not ", "!", "!", "!", "!"]),
    ("TRUE", ["True", "true", "1", "true", "true"]),
    ("FALSE", ["False", "false", "0", "false", "false"]),
    ("ABS", ["abs", "Math.abs", "abs", "abs", "Math.abs"]),
    ("SELF", ["self.", "this.", "", "this->", "this."]),
    ("ADD", ["append", "add", "", "push_back", "push"]),
    ("YIELD", ["yield from", "", "", "", "yield*"]),
    ("IF", ["if $a:", "if ($a)", "if ($a)", "if ($a)", "if ($a)"]),
    ("END", ["", ";", ";", ";", ";"]),
    ("THEN", ["\n", ";\n", ";\n", ";\n", ";\n"]),
];

/// The lines of a table that hold for `language`, in its own words.
pub(super) fn own_lines(table: &str, language: &str) -> Vec<String> {
    let at = LANGUAGES.iter().position(|it| it.0 == language).expect("it is in the tables");
    let lines = table.lines().skip(1).filter_map(|it| it.split_once(' '));
    let spelt =
        |line: &str| WORDS.iter().fold(line.to_owned(), |it, (all, own)| it.replace(all, own[at]));
    lines.filter(|it| it.0.contains(['*', LANGUAGES[at].1])).map(|it| spelt(it.1)).collect()
}

/// A kind of change, as its section of `rules.txt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Kind(&'static str);

pub(super) struct Rule {
    pub kind: Kind,
    pub weight: i32,
    pub place: String,
    pub pattern: Vec<String>,
    pub replacements: Vec<String>,
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        include_str!("rules.txt").split("\n[").skip(1).map(Self)
    }

    pub fn named(name: &str) -> Self {
        Self::all().find(|it| it.0.split(']').next() == Some(name)).expect("it is in the rules")
    }

    /// Whether such a change is the usual way to mend the mistake, or the failure, with this id.
    pub fn mends(self, id: &str) -> bool {
        let heading = self.0.lines().next().and_then(|it| it.split_once("] "));
        heading.is_some_and(|(_, ids)| ids.split(' ').any(|it| id.contains(it)))
    }

    /// Why such a change is needed. A kind that only makes twins has no reason.
    pub fn reason(self, language: Language) -> Option<&'static str> {
        self.0.lines().filter_map(|it| it.strip_prefix("> ")).nth(language as usize)
    }

    pub fn rules(self, language: &str) -> Vec<Rule> {
        let mut rules = Vec::new();
        for line in own_lines(self.0, language) {
            let (weight, rest) = line.split_once(' ').expect("a rule has a pattern");
            let (rest, place) = rest.split_once(" @ ").unwrap_or((rest, "Code"));
            let (patterns, replacements) = rest.split_once(" =>").unwrap_or((rest, rest));
            for pattern in patterns.split('¦') {
                let others = replacements.split('¦').filter(|it| *it != pattern);
                rules.push(Rule {
                    kind: self,
                    weight: weight.parse().expect("a rule has a weight"),
                    place: place.into(),
                    pattern: pattern.split_whitespace().map(String::from).collect(),
                    replacements: others.map(|it| it.trim().into()).collect(),
                });
            }
        }
        rules
    }
}

/// Each word of a pattern, and the node that it matched.
pub(super) type Bound<'a> = Vec<(&'a str, Node<'a>)>;

/// What `pattern` matched, if it covers all of `nodes`, in which each is followed by its parts.
pub(super) fn fit<'a>(pattern: &'a [String], nodes: &[Node<'a>]) -> Option<Bound<'a>> {
    let ([word, rest @ ..], [node, ..]) = (pattern, nodes) else {
        // JavaScript can do without its semicolons.
        return (nodes.is_empty() && pattern.iter().all(|it| it == ";")).then(Vec::new);
    };
    let is_match = match &**word {
        "…" => return Some(Vec::new()),
        "$o" | "$p" => node.role().starts_with("operator"),
        _ if rest == [";"] && node.text().ends_with(';') => false,
        _ => node.text() == word || word.starts_with('$') && node.is_named(),
    };
    let length = node.nodes().len();
    let after = is_match.then(|| fit(rest, &nodes[length..])).flatten();
    let whole = after.map(|it| [vec![(&**word, *node)], it].concat());
    whole.or_else(|| fit(pattern, nodes.get(1..).filter(|_| length > 1)?))
}
