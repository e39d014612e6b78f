//! Reading `rules.txt` for one language, and applying a rule to a part of a program.

use super::code::Code;
use crate::programs::Node;

/// The languages, by name and by their letter in the rules.
const LANGUAGES: [(&str, char); 5] =
    [("Python", 'p'), ("Java", 'j'), ("C", 'c'), ("C++", '+'), ("JavaScript", 's')];
/// How each of them says the same thing.
const WORDS: [(&str, [&str; 5]); 9] = [
    ("AND", ["and", "&&", "&&", "&&", "&&"]),
    ("OR", ["or", "||", "||", "||", "||"]),
    ("NOT", ["not ", "!", "!", "!", "!"]),
    ("TRUE", ["True", "true", "1", "true", "true"]),
    ("FALSE", ["False", "false", "0", "false", "false"]),
    ("ABS", ["abs", "Math.abs", "abs", "abs", "Math.abs"]),
    ("ADD", ["add", "add", "", "insert", "add"]),
    ("REMOVE", ["remove", "remove", "", "erase", "delete"]),
    ("END", ["", ";", ";", ";", ";"]),
];

pub(super) struct Rule {
    pub kind: &'static str,
    pub weight: i32,
    place: &'static str,
    pattern: Vec<String>,
    replacements: Vec<String>,
}

/// What each `$` of a pattern stands for.
type Bound<'a> = Vec<(char, Node<'a>)>;

/// `text` with the words in capitals as `language` has them.
pub(super) fn spelt(text: &str, language: &str) -> String {
    let column = LANGUAGES.iter().position(|it| it.0 == language).expect("it has rules");
    WORDS.iter().fold(text.into(), |text, (word, own)| text.replace(word, own[column]))
}

pub(super) fn rules(language: &str) -> Vec<Rule> {
    let letter = LANGUAGES.iter().find(|it| it.0 == language).expect("it has rules").1;
    let (mut rules, mut kind) = (Vec::new(), "");
    for line in include_str!("rules.txt").lines().filter(|it| !it.starts_with('#')) {
        kind = line.strip_prefix('[').map_or(kind, |it| it.trim_end_matches(']'));
        let [languages, weight, place, rest] = Vec::from_iter(line.splitn(4, ' '))[..] else {
            continue;
        };
        let (weight, rest) = (weight.parse().expect("a rule has a weight"), spelt(rest, language));
        let mut add = |pattern: &str, replacements| {
            let pattern = pattern.split_whitespace().map(String::from).collect();
            rules.push(Rule { kind, weight, place, pattern, replacements });
        };
        match rest.split_once(" => ") {
            _ if !languages.contains(['*', letter]) => {}
            Some((pattern, all)) => add(pattern, all.split(" ¦ ").map(String::from).collect()),
            None => rest.split(' ').for_each(|word| {
                add(word, rest.split(' ').filter(|it| *it != word).map(String::from).collect())
            }),
        }
    }
    rules
}

impl Rule {
    /// What `node` may become. With `only`, that is what `$x` must be.
    pub fn apply(&self, code: &Code, node: Node, only: Option<&str>) -> Vec<String> {
        let mut bound = Bound::new();
        if !fits(&self.pattern, node, 0, &mut bound)
            || !code.is_at(self.place, node)
            || bound.iter().any(|&(letter, it)| letter == 'x' && Some(it.text()) != only)
        {
            return Vec::new();
        }
        let mut texts = Vec::new();
        for replacement in &self.replacements {
            let choices = match () {
                _ if replacement.contains("$v") => code.numbers_at(node),
                _ if replacement.contains("$N") => code.sizes_at(node),
                _ => vec![""],
            };
            texts.extend(choices.into_iter().map(|choice| {
                let mut parts = replacement.split('$');
                let first = parts.next().unwrap_or_default().to_owned();
                parts.fold(first, |text, part| {
                    let own = bound.iter().find(|it| part.starts_with(it.0));
                    text + own.map_or(choice, |it| it.1.text()) + &part[1..]
                })
            }));
        }
        texts
    }
}

/// Whether `pattern` covers all of `whole` from the node that is `at` places into it.
fn fits<'a>(pattern: &[String], whole: Node<'a>, at: usize, bound: &mut Bound<'a>) -> bool {
    let (first, node) = (pattern.split_first(), whole.nodes().nth(at));
    let (Some((word, rest)), Some(node)) = (first, node) else {
        // JavaScript can do without its semicolons.
        return node.is_none() && pattern.iter().all(|it| it == ";");
    };
    let (length, known) = (node.nodes().len(), bound.len());
    let is_match = match word.strip_prefix('$').and_then(|it| it.chars().next()) {
        Some(letter) => {
            bound.push((letter, node));
            let is_operator = node.role().starts_with("operator");
            if "op".contains(letter) { is_operator } else { node.is_named() }
        }
        None => node.text() == word,
    };
    is_match && fits(rest, whole, at + length, bound) || {
        bound.truncate(known);
        length > 1 && fits(pattern, whole, at + 1, bound)
    }
}
