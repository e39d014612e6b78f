//! The small changes that could be made to a program, each with a weight: the lighter, the likelier.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::code::{
    ARGUMENTS, Code, INTEGERS, function_around, is_declared, is_field, is_statement, is_variable,
};
use super::rules::{Rule, rules};
use crate::programs::{Edit, Node, Source, Sources};

/// The kinds in `rules.txt` that only help to make others.
const TWINS: [&str; 3] = ["inverse", "other test", "mirror"];

#[derive(Clone, Debug)]
pub(super) struct Change {
    pub edits: Vec<Edit>,
    /// Its kind, or both of a pair's.
    pub kinds: Vec<&'static str>,
    pub weight: i32,
}

/// Gathers the changes to one file.
pub(super) struct Changer<'a> {
    pub code: &'a Code<'a>,
    pub rules: &'a [Rule],
    pub source: &'a Source,
    file: usize,
    changes: Vec<Change>,
    /// The changes that do the same thing to parts that are alike.
    alike: HashMap<[String; 3], Vec<usize>>,
}

/// Every single change, once.
pub(super) fn changes(code: &Code, stop: &dyn Fn() -> bool) -> Vec<Change> {
    let (rules, mut all) = (&rules(code.sources.language()), Vec::new());
    for (file, source) in code.sources.files().iter().enumerate() {
        let (changes, alike) = Default::default();
        let mut changer = Changer { code, rules, source, file, changes, alike };
        let is_code = |it: &Node| !it.ancestors().any(|it| it.kind().contains("import"));
        for node in source.root().nodes().filter(is_code).take_while(|_| !stop()) {
            changer.change_expression(node);
            changer.change_statement(node);
        }
        changer.repeat();
        all.extend(changer.changes);
    }
    all.sort_by_key(|it| it.weight);
    let mut seen = HashSet::from([Vec::new()]);
    all.retain(|it| seen.insert(it.differences(code.sources)));
    all
}

impl Change {
    /// What each edit really changes: where, from what, and to what.
    pub fn differences(&self, sources: &Sources) -> Vec<(usize, usize, String, String)> {
        let difference = |Edit { file, range, text }: &Edit| {
            let old = &sources.files()[*file].text[range.clone()];
            let (old, new) = (Vec::from_iter(words(old)), Vec::from_iter(words(text)));
            let head = old.iter().zip(&new).take_while(|it| it.0 == it.1).count();
            let ends = old[head..].iter().rev().zip(new[head..].iter().rev());
            let tail = ends.take_while(|it| it.0 == it.1).count();
            let middle = |words: &[&str]| words[head..words.len() - tail].concat();
            (old != new).then(|| {
                (*file, range.start + old[..head].concat().len(), middle(&old), middle(&new))
            })
        };
        self.edits.iter().filter_map(difference).collect()
    }

    /// How large it looks: 0 for a word or two, 1 for a line or a move, and else about its number of lines.
    pub fn size(&self, sources: &Sources) -> usize {
        let lines = |text: &str| text.trim().lines().count().max(1);
        let count = |text: &str| words(text).filter(|it| !" ().[]\t".contains(*it)).count();
        match &self.differences(sources)[..] {
            _ if self.kinds == ["move"] => 1,
            [(.., old, new)]
                if !old.contains('\n')
                    && !new.contains('\n')
                    && count(old).abs_diff(count(new)) <= 2
                    && count(new) <= 8 =>
            {
                0
            }
            all => all.iter().map(|(.., old, new)| lines(old).max(lines(new))).sum(),
        }
    }

    /// Both changes, unless they overlap or are in different files.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let meet = |a: &Edit, b: &Edit| {
            a.file != b.file || a.range.start < b.range.end && b.range.start < a.range.end
        };
        self.edits.iter().all(|a| other.edits.iter().all(|b| !meet(a, b))).then(|| Self {
            edits: [&self.edits[..], &other.edits].concat(),
            kinds: [&self.kinds[..], &other.kinds].concat(),
            weight: self.weight + other.weight,
        })
    }
}

/// Names and numbers whole, and every other character alone.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_letter = |it: &u8| it.is_ascii_alphanumeric() || *it == b'_' || !it.is_ascii();
    let words = text.as_bytes().chunk_by(move |a, b| is_letter(a) && is_letter(b));
    words.filter_map(|it| str::from_utf8(it).ok())
}

impl<'a> Changer<'a> {
    pub fn add(
        &mut self,
        kind: &'static str,
        weight: i32,
        near: Node,
        edits: Vec<(Range<usize>, String)>,
    ) {
        // Most slips are in the search, and not in the reading or the printing.
        let line = near
            .ancestors()
            .chain([near])
            .filter(|&it| is_statement(it))
            .min_by_key(|it| it.range().len());
        let is_printing =
            line.is_some_and(|it| it.is("expression_statement") && self.code.sources.prints(it));
        let is_main =
            function_around(near).is_none_or(|it| self.code.functions.contains(&("main", it)));
        let weight = weight + 2 * i32::from(is_printing) + i32::from(is_main);
        let edits = edits.into_iter().map(|(range, text)| Edit { file: self.file, range, text });
        self.changes.push(Change { edits: edits.collect(), kinds: vec![kind], weight });
    }

    pub fn replace(&mut self, kind: &'static str, weight: i32, node: Node, text: String) {
        let context = if node.nodes().len() == 1 { node.parent() } else { node };
        let shape = context.tokens().map(|it| if is_variable(it) { "_" } else { it.text() });
        let line = self.source.text[..node.range().start].matches('\n').count();
        let exact = context.text().replace(' ', "");
        let shape = if is_variable(node) { line.to_string() } else { shape.collect() };
        for context in [exact, shape] {
            let key = [context, node.text().replace(' ', ""), text.replace(' ', "")];
            self.alike.entry(key).or_default().push(self.changes.len());
        }
        self.add(kind, weight, node, vec![(node.range(), text)]);
    }

    /// A slip is often made again wherever the same thing is written.
    fn repeat(&mut self) {
        let mut groups = Vec::from_iter(self.alike.values_mut().map(|group| {
            group.dedup_by_key(|it| self.changes[*it].edits[0].range.clone());
            group.clone()
        }));
        groups.sort();
        for group in groups.into_iter().filter(|it| (2..=6).contains(&it.len())) {
            let first = self.changes[group[0]].clone();
            let (kinds, weight) = (first.kinds.clone(), first.weight + 2);
            let all = group[1..].iter().try_fold(first, |all, &it| all.and(&self.changes[it]));
            self.changes.extend(all.map(|all| Change { kinds, weight, ..all }));
        }
    }

    fn change_expression(&mut self, node: Node<'a>) {
        let (code, parent) = (self.code, node.parent());
        for rule in self.rules.iter().filter(|it| !TWINS.contains(&it.kind)) {
            // Nothing is gained by taking away what was wrong.
            let hides = |new: &String| {
                code.sources.prints(node) && new.len() < node.text().len() && is_statement(node)
            };
            for text in rule.apply(code, node, None).into_iter().filter(|it| !hides(it)) {
                self.replace(rule.kind, rule.weight, node, text);
            }
        }
        if let Some(value) = node.text().parse::<i64>().ok().filter(|_| node.is(INTEGERS)) {
            // A larger number that is returned or listed would be an answer, and 0 in a sum is clutter.
            let is_answer =
                parent.is("return_statement|list|array|initializer_list|array_initializer|pair");
            let is_apt = |it: &i64| {
                if *it < 1 {
                    !parent.says("+|-|*") || parent.is(ARGUMENTS) || value < 0
                } else {
                    *it < 2 || !is_answer
                }
            };
            for other in
                [value.saturating_sub(1), value.saturating_add(1)].into_iter().filter(is_apt)
            {
                self.replace(
                    "bound",
                    if other.abs() < 2 || value > 2 { 2 } else { 4 },
                    node,
                    other.to_string(),
                );
            }
        } else if is_variable(node) && !is_declared(node) {
            let known = code.known_at(node);
            let is_misspelt = code.is_python
                && node.text().len() > 3
                && known.iter().all(|it| it.text() != node.text())
                && !code.is_list(node);
            let is_known = known.iter().any(|it| it.text() == node.text());
            let is_lone = code
                .sources
                .nodes()
                .filter(|it| it.1.text() == node.text() && is_variable(it.1))
                .count()
                == 1;
            let statement =
                node.ancestors().find(|&it| is_statement(it)).map_or(parent, Node::parent);
            for other in known.into_iter().filter(|&it| {
                is_misspelt
                    || !is_known && is_lone
                    || is_known && code.is_list(it) == code.is_list(node)
            }) {
                let is_near = statement.tokens().any(|it| {
                    other.text().ends_with(it.text()) && it.kind().ends_with("identifier")
                });
                self.replace("variable", if is_near { 3 } else { 4 }, node, other.text().into());
            }
        } else if is_field(node) {
            for other in self.source.root().nodes().filter(|&it| is_field(it)) {
                self.replace("variable", 4, node, other.text().into());
            }
        } else if node.is(ARGUMENTS) || node.is("tuple|pattern_list|expression_list|list|array") {
            let items = Vec::from_iter(node.children().take(8));
            for (at, &one) in items.iter().enumerate() {
                for &other in items[at + 1..].iter().take(2).filter(|&&it| {
                    code.is_list(it) == code.is_list(one)
                        && !it.kind().contains("string")
                        && !one.kind().contains("string")
                }) {
                    let text =
                        node.replacing([(one.range(), other.text()), (other.range(), one.text())]);
                    self.replace("swap", 3, node, text);
                }
            }
        } else if node.is("string|char_literal|character_literal") && node.text().len() == 3 {
            self.squares_but(node)
                .into_iter()
                .for_each(|it| self.replace("variable", 4, node, it.into()));
        } else if code.functions.iter().any(|it| it.0 == node.text())
            && node.parent().child("arguments").is_some()
        {
            for &(other, _) in &code.functions {
                self.replace("variable", 6, node, other.into());
            }
        }
    }

    /// The other characters that the program puts on squares.
    pub fn squares_but(&self, own: Node) -> Vec<&'a str> {
        let is_other = |it: &Node| {
            it.kind() == own.kind() && it.text().len() == 3 && it.text()[1..2] != own.text()[1..2]
        };
        let mut seen = HashSet::new();
        self.source
            .root()
            .nodes()
            .filter(is_other)
            .map(Node::text)
            .filter(|it| seen.insert(*it))
            .take(4)
            .collect()
    }
}
