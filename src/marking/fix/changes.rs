//! The small changes that could be made to a program.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::{code::Bound, code::Code, layout::Span, rules::Kind, rules::Rule};
use crate::programs::{Edit, Node};
use crate::settings::Stop;

#[derive(Clone, Debug)]
pub(super) struct Change {
    pub edits: Vec<Edit>,
    /// Its kind, or both of a pair's.
    pub kinds: Vec<Kind>,
    /// The lighter, the likelier.
    pub weight: i32,
}

impl Change {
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

impl Code<'_> {
    /// Every single change, once, from the lightest.
    pub fn changes(&self, stop: Stop) -> Vec<Change> {
        self.apply(&|it| it.reason(Default::default()).is_some(), self.nodes[0], stop)
    }

    /// What the rules of some kinds make of `part`. A slip is often repeated wherever the same thing
    /// is written, so changes that are alike are also made together.
    fn apply(&self, is_wanted: &dyn Fn(Kind) -> bool, part: Node, stop: Stop) -> Vec<Change> {
        let (mut changes, mut alike) = (Vec::new(), BTreeMap::<String, Vec<Change>>::new());
        let rules = Vec::from_iter(self.rules.iter().filter(|it| is_wanted(it.kind)));
        for node in part.nodes().take_while(|_| !stop()) {
            let made = rules.iter().filter_map(|it| self.apply_at(it, node.index())).flatten();
            for (change, keys) in made {
                keys.into_iter().for_each(|it| alike.entry(it).or_default().push(change.clone()));
                changes.push(change);
            }
        }
        changes.extend(alike.into_values().filter(|it| it.len() > 1).map(|group| {
            let all = group.iter().skip(1).fold(group[0].clone(), |a, b| a.and(b).unwrap_or(a));
            Change { edits: all.edits, kinds: group[0].kinds.clone(), weight: group[0].weight + 2 }
        }));
        changes.sort_by_key(|it| it.weight);
        let hasher = RandomState::new();
        let hash = |edits: &[Edit]| hasher.hash_one(self.lines(&part.range(), edits));
        let mut seen = HashSet::from([hash(&[])]);
        changes.retain(|it| !stop() && seen.insert(hash(&it.edits)));
        changes
    }

    /// What a rule makes of one node, each with what it has in common with changes like it.
    fn apply_at(&self, rule: &Rule, at: usize) -> Option<Vec<(Change, Vec<String>)>> {
        let (node, old) = (self.nodes[at], self.nodes[at].text());
        let limit = if rule.pattern.last()? == "…" { node.parent() } else { node };
        let bound = self.fit(&rule.pattern, &self.nodes[at..limit.index() + limit.nodes().len()]);
        let bound = bound.filter(|_| self.is(node, &rule.tests))?;
        let (span, mut changes) = (node.range().start..bound.last()?.1.range().end, Vec::new());
        let line = 1 + self.source.text[..span.start].matches('\n').count();
        let aside = 2 * i32::from(self.is(node, "Aside")) + i32::from(self.is(node, "Outer"));
        for replacement in rule.replacements.split('¦').map(str::trim) {
            let (how, template) = replacement.split_once(":: ").unwrap_or(("", replacement));
            for (choice, text) in (0..).zip(self.filled(template, &span, node, &bound)) {
                for (place, edits) in (0..).zip(self.placed(how, node, &span, &text)) {
                    // Alike are all with one `$x`, the same twin of each statement in a block, and
                    // the same words for the same words, either on one line or in the whole file.
                    let likeness = match (how, bound.iter().find(|it| it.0 == "$x")) {
                        (_, Some((_, name))) => vec![name.text().into()],
                        ("across", _) => vec![format!("{:?}{choice}", edits[0].range)],
                        ("", _) => [line, 0].map(|it| format!("{it}¦{old}¦{text}")).into(),
                        _ => Vec::new(),
                    };
                    let weight = rule.weight + aside + place / 2 + (choice / 3).min(3);
                    changes.push((Change { edits, kinds: vec![rule.kind], weight }, likeness));
                }
            }
        }
        Some(changes)
    }

    /// Each way to fill in the letters of a replacement for `span`, the likeliest first.
    fn filled(&self, text: &str, span: &Span, node: Node, bound: &Bound) -> Vec<String> {
        let Some((head, tail)) = text.rsplit_once('$') else { return vec![text.into()] };
        let (letter, tail) = tail.split_at(1);
        let choices = match (letter, bound.iter().find(|it| it.0 == format!("${letter}"))) {
            (_, Some((_, own))) => vec![own.text().into()],
            ("0", _) => vec![self.lines(span, &[])],
            ("1", _) => {
                let value = node.text().parse::<u32>().into_iter().map(i64::from);
                value.flat_map(|it| [it - 1, it + 1]).map(|it| it.to_string()).collect()
            }
            ("U" | "T" | "M", _) => {
                let mut twins = self.apply(&|it| it.name() == letter, node, &|| false);
                twins.retain(|it| letter != "M" || it.edits.len() > 1);
                twins.iter().map(|it| self.lines(span, &it.edits)).collect()
            }
            _ => self.choices(letter, node),
        };
        let heads = self.filled(head, span, node, bound).into_iter();
        heads.flat_map(|head| choices.iter().map(move |it| format!("{head}{it}{tail}"))).collect()
    }
}
