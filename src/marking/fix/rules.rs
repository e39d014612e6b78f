//! Reading the two tables.

use crate::Language;

/// The languages, by name and by their letter in the tables.
const LANGUAGES: [(&str, char); 5] =
    [("Python", 'p'), ("Java", 'j'), ("C", 'c'), ("C++", '+'), ("JavaScript", 's')];
/// How each of them says the same thing.
const WORDS: [(&str, [&str; 5]); 13] = [
    ("AND", ["and", "&&", "&&", "&&", "&&"]),
    ("OR", ["or", "||", "||", "||", "||"]),
    ("NOT", ["not ", "!", "!", "!", "!"]),
    ("TRUE", ["True", "true", "1", "true", "true"]),
    ("FALSE", ["False", "false", "0", "false", "false"]),
    ("ABS", ["abs", "Math.abs", "abs", "abs", "Math.abs"]),
    ("ADD", ["append", "add", "add", "push_back", "push"]),
    ("POP", ["pop()", "remove($a.size() - 1)", "pop()", "pop_back()", "pop()"]),
    ("REMOVE", ["remove", "remove", "remove", "remove", "delete"]),
    ("INT", ["", "int", "int", "int", "let"]),
    ("NUMBER", ["int", "", "", "", "Number"]),
    ("IF", ["if $a:", "if ($a)", "if ($a)", "if ($a)", "if ($a)"]),
    ("END", ["", ";", ";", ";", ";"]),
];

/// The lines of a table that hold for `language`, in its own words.
pub(super) fn own_lines(table: &str, language: &str) -> Vec<String> {
    let at = LANGUAGES.iter().position(|it| it.0 == language).expect("it is in the tables");
    let lines = table.lines().filter_map(|it| it.split_once(' '));
    let spelt =
        |line: &str| WORDS.iter().fold(line.to_owned(), |it, (all, own)| it.replace(all, own[at]));
    lines.filter(|it| it.0.contains(['*', LANGUAGES[at].1])).map(|it| spelt(it.1)).collect()
}

/// A kind of change, as its section of `rules.txt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Kind(&'static str);

/// A line of such a section, with one of its patterns.
pub(super) struct Rule {
    pub kind: Kind,
    pub weight: i32,
    pub pattern: Vec<String>,
    pub replacements: String,
    pub tests: String,
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        include_str!("rules.txt").split("\n[").skip(1).map(Self)
    }

    pub fn name(self) -> &'static str {
        self.0.split(']').next().unwrap_or_default()
    }

    /// Whether such a change is the usual way to mend the mistake, or the failure, with this id.
    pub fn mends(self, id: &str) -> bool {
        let heading = self.0.split_once("\n>").unwrap_or_default().0;
        heading.split_whitespace().skip(1).any(|it| id.contains(it))
    }

    /// Why such a change is needed. A kind that only makes twins has no reason.
    pub fn reason(self, language: Language) -> Option<&'static str> {
        self.0.lines().filter_map(|it| it.strip_prefix("> ")).nth(language as usize)
    }

    pub fn rules(self, language: &str) -> Vec<Rule> {
        let mut rules = Vec::new();
        for line in own_lines(self.0.rsplit("\n>").next().unwrap_or_default(), language) {
            let (weight, rest) = line.split_once(' ').expect("a rule has a pattern");
            let weight = weight.parse().expect("a rule has a weight");
            let (rest, tests) = rest.split_once(" @ ").unwrap_or((rest, "Code"));
            let groups = rest.split(' ').map(|it| [(); 2].map(|_| it.replace(',', "¦")));
            let arrow = rest.split_once(" =>").map(|it| vec![[it.0.into(), it.1.into()]]);
            for [patterns, replacements] in arrow.unwrap_or_else(|| groups.collect()) {
                for pattern in patterns.split('¦') {
                    let pattern = pattern.split_whitespace().map(String::from).collect();
                    let (replacements, tests) = (replacements.clone(), tests.into());
                    rules.push(Rule { kind: self, weight, pattern, replacements, tests });
                }
            }
        }
        rules
    }
}
