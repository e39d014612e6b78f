//! Putting statements in and taking them out, with the student's own margins and line ends.

use std::ops::Range;

use super::code::Code;
use crate::programs::{Edit, Node};

/// Statements are moved past this many starts and ends of others.
const REACH: usize = 4;

impl<'a> Code<'a> {
    /// The edits that put `text` where a rule says, each with how far that is from the rule's `span`.
    pub fn placed(
        &self,
        how: &str,
        node: Node<'a>,
        span: &Range<usize>,
        text: &str,
    ) -> Vec<(i32, Vec<Edit>)> {
        let block = Vec::from_iter(node.parent().children());
        let last = block.iter().find(|it| it.range().end == span.end).unwrap_or(&node);
        let edits = match how {
            "before" => vec![self.put(node, false, text)],
            "after" => vec![self.put(*last, true, text)],
            "across" => {
                let calls = block.iter().filter(|it| **it != node && self.is(**it, "Calling"));
                calls.map(|&it| self.put(it, it.range().start > span.start, text)).collect()
            }
            "nearby" => {
                // A statement goes alone, with the plain ones after it, or with the rest of its block.
                let rest = &block[block.iter().take_while(|it| **it != node).count()..];
                let plain = rest.iter().take_while(|it| self.is(**it, "Plain")).count();
                let lengths = [1, plain, rest.len()]
                    .into_iter()
                    .filter(|it| (1..block.len().min(5)).contains(it));
                return lengths.flat_map(|it| self.moves(&rest[..it])).collect();
            }
            _ if text.is_empty() => vec![self.take(span.clone())],
            _ => vec![self.edit(span.clone(), text.into())],
        };
        edits.into_iter().map(|it| (0, vec![it])).collect()
    }

    /// `run`, in each place nearby where its names are known.
    fn moves(&self, run: &[Node<'a>]) -> Vec<(i32, Vec<Edit>)> {
        let span = run[0].range().start..run[run.len() - 1].range().end;
        let function = |node: Node<'a>| node.ancestors().find(|&it| self.is(it, "Function"));
        let is_other = |it: &&Node<'a>| {
            function(**it) == function(run[0]) && !span.contains(&it.range().start)
        };
        let mut gaps = Vec::new();
        for &it in self.all("Statement").iter().filter(is_other) {
            // The place before a statement is also the place after the one before it.
            gaps.extend(self.is(it, "Opening").then_some((it.range().start, it, false)));
            gaps.push((it.range().end, it, true));
        }
        gaps.sort_by_key(|(place, it, _)| (*place, it.nodes().len()));
        let (earlier, later) = gaps.split_at(gaps.partition_point(|it| it.0 <= span.start));
        let near = (0..)
            .zip(earlier.iter().rev().take(REACH + 1))
            .chain((1..).zip(later.iter().take(REACH)));
        // A C compiler reports only the first unknown name, so each would cost a build.
        let declared = self.all("Declared").iter().filter(|it| span.contains(&it.range().start));
        let is_use = |it: &Node| {
            it.range().start > span.end && declared.clone().any(|own| own.text() == it.text())
        };
        let uses = Vec::from_iter(run[0].parent().tokens().filter(is_use));
        let moved = near.filter_map(|(distance, &(place, anchor, is_after))| {
            let put = self.put(anchor, is_after, &self.lines(&span, &[]));
            let is_sound = run.iter().all(|&it| self.is_known(it, anchor.parent(), place))
                && uses.iter().all(|&it| it.range().start >= place && anchor.parent().holds(it))
                && !put.range.contains(&span.start);
            is_sound
                .then(|| (distance + i32::from(run.len() > 1), vec![put, self.take(span.clone())]))
        });
        moved.collect()
    }

    fn edit(&self, range: Range<usize>, text: String) -> Edit {
        Edit { file: self.file, range, text }
    }

    /// Where the line of this byte ends, if no more than a comment follows.
    fn line_end(&self, end: usize) -> Option<usize> {
        let rest = self.source.text[end..].lines().next().unwrap_or_default();
        let is_comment = ["#", "//"].iter().any(|it| rest.trim_start().starts_with(it));
        (is_comment || rest.trim().is_empty()).then_some(end + rest.len())
    }

    /// The statements in `span` with these edits made, and with no margin.
    pub fn lines(&self, span: &Range<usize>, edits: &[Edit]) -> String {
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
        let place = if is_after {
            self.line_end(end).filter(|_| gap != inline).unwrap_or(end)
        } else {
            start
        };
        if self.is(anchor, "in:Block") {
            return self.edit(place..place, text);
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
    fn take(&self, span: Range<usize>) -> Edit {
        let lines = self.source.margin(span.start).zip(self.line_end(span.end));
        let range = lines.map_or(span.clone(), |(margin, end)| span.start - margin.len()..end);
        self.edit(range, String::new())
    }
}
