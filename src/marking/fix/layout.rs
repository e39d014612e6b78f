//! Putting statements in and taking them out, with the student's own margins and line ends.

use std::ops::Range;

use super::code::Code;
use crate::programs::{Edit, Node};

/// A statement is tried in this many places.
const MOST_PLACES: usize = 9;

pub(super) type Span = Range<usize>;

impl<'a> Code<'a> {
    /// The ways to put `text` where a rule says for the `span` from `node` on, the nearest first.
    pub fn placed(&self, how: &str, node: Node<'a>, span: &Span, text: &str) -> Vec<Vec<Edit>> {
        let calls = node.parent().children().filter(|&it| it != node && self.is(it, "has:f"));
        let across = |call: Node| vec![self.put(call, call.range().start > span.start, text)];
        match how {
            "before" | "after" => vec![vec![self.put(node, how == "after", text)]],
            "across" => calls.map(across).collect(),
            "nearby" => self.moves(node, span, text),
            _ if text.is_empty() => vec![vec![self.take(span.clone())]],
            _ => vec![vec![self.edit(span.clone(), text.into())]],
        }
    }

    /// The statements in `span`, from `first` on, in each place nearby where its names are known.
    fn moves(&self, first: Node<'a>, span: &Span, text: &str) -> Vec<Vec<Edit>> {
        let function = |node: Node<'a>| node.ancestors().find(|&it| self.is(it, "Function"));
        let mut gaps = Vec::new();
        for it in self.all("S").filter(|&it| function(it) == function(first)) {
            // The place before a statement is also the place after the one before it.
            gaps.extend(self.is(it, "First ¦ !in:Block").then_some((it.range().start, it, false)));
            gaps.push((it.range().end, it, true));
        }
        gaps.retain(|&(place, it, _)| {
            !span.contains(&it.range().start) && self.is_known(first, it.parent(), place)
        });
        gaps.sort_by_key(|it| it.0.abs_diff(span.start).min(it.0.abs_diff(span.end)));
        let puts = gaps.iter().take(MOST_PLACES).map(|it| self.put(it.1, it.2, text));
        let puts = puts.filter(|it| !it.range.contains(&span.start));
        puts.map(|it| vec![it, self.take(span.clone())]).collect()
    }

    fn edit(&self, range: Span, text: String) -> Edit {
        Edit { file: self.file, range, text }
    }

    /// Where the line of this byte ends, if no more than a comment follows.
    fn line_end(&self, end: usize) -> Option<usize> {
        let rest = self.source.text[end..].lines().next().unwrap_or_default();
        let is_comment = ["#", "//"].iter().any(|it| rest.trim_start().starts_with(it));
        (is_comment || rest.trim().is_empty()).then_some(end + rest.len())
    }

    /// The statements in `span` with these edits made, and with no margin.
    pub fn lines(&self, span: &Span, edits: &[Edit]) -> String {
        let outside = [(0..span.start, ""), (span.end..usize::MAX, "")];
        let edits = edits.iter().map(|it| (it.range.clone(), &*it.text));
        let text = self.nodes[0].replacing(outside.into_iter().chain(edits));
        text.replace(self.source.margin(span.start).unwrap_or("\n"), "\n").replace('\r', "")
    }

    /// Puts lines beside `anchor`, and braces around both if it was a body by itself.
    fn put(&self, anchor: Node, is_after: bool, lines: &str) -> Edit {
        let (Range { start, end }, own) = (anchor.range(), anchor.text());
        let inline = if self.sources.language() == "Python" { "; " } else { " " };
        let gap = self.source.margin(start).unwrap_or(inline);
        let text =
            if is_after { format!("\n{lines}") } else { format!("{lines}\n") }.replace('\n', gap);
        if self.is(anchor, "in:Block") {
            let after = self.line_end(end).filter(|_| gap != inline).unwrap_or(end);
            return self.edit(if is_after { after..after } else { start..start }, text);
        }
        let both = if is_after { format!("{own}{text}") } else { text + own };
        let heading = self.source.text[..start].trim_end();
        match self.source.margin(anchor.parent().range().start) {
            Some(outer) if gap != inline && heading.ends_with(')') => {
                self.edit(heading.len()..end, format!(" {{{gap}{both}{outer}}}"))
            }
            _ => self.edit(start..end, format!("{{ {both} }}")),
        }
    }

    /// Takes out `span`, and its lines if it has them to itself.
    fn take(&self, span: Span) -> Edit {
        let lines = self.source.margin(span.start).zip(self.line_end(span.end));
        let range = lines.map_or(span.clone(), |(margin, end)| span.start - margin.len()..end);
        self.edit(range, String::new())
    }
}
