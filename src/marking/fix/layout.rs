//! Putting statements in and taking them out, with the student's own margins and line ends.

use std::ops::Range;

use super::changes::Changer;
use super::code::{is_block, siblings};
use crate::programs::Node;

type Replacement = (Range<usize>, String);

/// The place just before a statement, or just after it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Before,
    After,
}

impl<'a> Changer<'a> {
    pub fn insert(
        &mut self,
        kind: &'static str,
        weight: i32,
        anchor: Node,
        side: Side,
        text: &str,
    ) {
        self.add(kind, weight, anchor, vec![self.insertion(anchor, side, text, None)]);
    }

    /// The space before a statement, if it starts a line.
    fn margin(&self, statement: Node) -> Option<&'a str> {
        let before = &self.source.text[..statement.range().start];
        Some(&before[before.rfind('\n').map_or(0, |it| it + 1)..]).filter(|it| it.trim().is_empty())
    }

    /// Where a statement's line ends, if no more than a comment follows it.
    fn line_end(&self, statement: Node) -> Option<usize> {
        let rest = self.source.text[statement.range().end..].lines().next().unwrap_or_default();
        let is_free = ["#", "//"].iter().any(|it| rest.trim_start().starts_with(it));
        (is_free || rest.trim().is_empty()).then_some(statement.range().end + rest.len())
    }

    pub fn unindented(&self, statement: Node, text: &str) -> String {
        text.replace('\r', "")
            .replace(&format!("\n{}", self.margin(statement).unwrap_or_default()), "\n")
    }

    pub fn text_of(&self, run: &[Node]) -> String {
        self.unindented(
            run[0],
            &self.source.text[run[0].range().start..run[run.len() - 1].range().end],
        )
    }

    /// `anchor`, with lines of `text` beside it, and without what is taken from `inside` it.
    pub fn insertion(
        &self,
        anchor: Node,
        side: Side,
        text: &str,
        inside: Option<Replacement>,
    ) -> Replacement {
        let (own, (margin, end)) =
            (anchor.replacing(inside.clone()), (self.margin(anchor), self.line_end(anchor)));
        let is_bare = !is_block(anchor.parent());
        let end = end.filter(|_| !is_bare).unwrap_or(anchor.range().end);
        let comment =
            &self.source.text[inside.map_or(0, |it| it.0.end).clamp(anchor.range().end, end)..end];
        let newline = if self.source.text.contains("\r\n") { "\r\n" } else { "\n" };
        let gap = margin.map_or(if self.code.is_python { "; " } else { " " }.into(), |it| {
            format!("{newline}{it}")
        });
        let text = text.replace('\n', &gap);
        let both = match side {
            Side::Before => format!("{text}{gap}{own}{comment}"),
            Side::After if margin.is_some() => format!("{own}{comment}{gap}{text}"),
            Side::After => format!("{own}{gap}{text}{comment}"),
        };
        let (start, heading) =
            (anchor.range().start, self.source.text[..anchor.range().start].trim_end());
        let has_room =
            margin.is_some() && !heading.lines().last().unwrap_or_default().contains("//");
        match self.margin(anchor.parent()).filter(|_| has_room) {
            _ if !is_bare => (start..end, both),
            Some(outer) => (heading.len()..end, format!(" {{{gap}{both}{newline}{outer}}}")),
            None => (start..end, format!("{{ {both} }}")),
        }
    }

    /// Takes out a run with its lines, and with an `else` that would be left empty.
    pub fn removal(&self, run: &[Node]) -> Replacement {
        let (first, last) = (run[0], run[run.len() - 1]);
        let (span, is_all) =
            (first.range().start..last.range().end, siblings(first).len() == run.len());
        let body = if is_block(first.parent()) { first.parent() } else { first };
        let branch = if body.parent().is("else_clause") { body.parent() } else { body };
        let before = branch.parent().children().take_while(|it| *it != branch).last();
        match (self.margin(first).zip(self.line_end(last)), before) {
            (_, Some(before)) if is_all && branch.role() == "alternative" => {
                (before.range().end..branch.range().end, String::new())
            }
            _ if body == first => (span, "{}".into()),
            (Some((margin, end)), _) if !(is_all && self.code.is_python) => {
                let above = &self.source.text[..span.start - margin.len()];
                let above = above.strip_suffix('\n').unwrap_or(above);
                (above.strip_suffix('\r').unwrap_or(above).len()..end, String::new())
            }
            _ => (span, if self.code.is_python { "pass" } else { "" }.into()),
        }
    }
}
