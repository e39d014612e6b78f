//! A source file and its syntax tree. The grammars forgive errors, and know fewer dialects than the
//! compilers do, so a tree is only ever evidence: the compiler has the last word.

use std::ops::Range;
use std::{fmt, iter};

use tree_sitter::{Language, Parser};

use super::toolchain::Toolchain;
use crate::notation::words::holds_any;

/// One file of a submission.
#[derive(Clone)]
pub struct Source {
    /// Its place in the submission, with `/` between folders.
    pub path: String,
    /// Its text. A notebook's is the script that its cells make.
    pub text: String,
    pub(super) toolchain: &'static Toolchain,
    /// Whether the grammar found an error in it.
    pub has_error: bool,
    /// How it was saved.
    pub form: Form,
    grammar: Language,
    /// The tree, with each node before its children.
    entries: Vec<Entry>,
    /// Its tokens, with a space on either side of each.
    spaced: String,
}

/// What a file's text does not show.
#[derive(Clone, Debug, Default)]
pub struct Form {
    /// The name of its encoding, unless that is UTF-8.
    pub encoding: Option<&'static str>,
    /// Whether nobody said what that encoding is.
    pub is_guessed: bool,
    /// Whether it starts with a byte-order mark.
    pub has_mark: bool,
    /// For a notebook, how many lines of the text each of its cells of code gave.
    pub cells: Vec<usize>,
}

#[derive(Clone)]
struct Entry {
    kind: u16,
    field: u16,
    range: Range<usize>,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
}

/// A part of a source's syntax tree.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    source: &'a Source,
    index: usize,
}

impl Source {
    pub(super) fn new(path: String, text: String, toolchain: &'static Toolchain) -> Self {
        let (grammar, (has_error, form, entries, spaced)) = ((toolchain.grammar)(), <_>::default());
        let mut source = Self { path, text, toolchain, has_error, form, grammar, entries, spaced };
        source.parse(0..source.text.len(), None);
        source.spaced = spaced_tokens(source.root());
        source
    }

    /// Adds the tree of a part of the text. The body of a macro is parsed again, as code.
    fn parse(&mut self, part: Range<usize>, above: Option<usize>) {
        let mut parser = Parser::new();
        parser.set_language(&self.grammar).expect("the grammar suits the parser");
        let tree = parser.parse(&self.text[part.clone()], None).expect("nothing stops the parser");
        self.has_error |= above.is_none() && tree.root_node().has_error();
        let (mut cursor, mut open) = (tree.walk(), Vec::new());
        loop {
            let (node, index) = (cursor.node(), self.entries.len());
            let range = part.start + node.start_byte()..part.start + node.end_byte();
            let (field, parent) = (cursor.field_id().map_or(0, u16::from), open.last().copied());
            let (kind, parent) = (node.kind_id(), parent.or(above));
            self.entries.push(Entry { kind, field, range: range.clone(), parent, end: index });
            open.push(index);
            if above.is_none() && node.kind() == "preproc_arg" {
                self.parse(range, Some(index));
            }
            let mut goes_on = cursor.goto_first_child();
            while !goes_on {
                let closed = open.pop().expect("the cursor's node is open");
                self.entries[closed].end = self.entries.len();
                goes_on = cursor.goto_next_sibling();
                if !goes_on && !cursor.goto_parent() {
                    return;
                }
            }
        }
    }

    /// The whole of its tree.
    pub fn root(&self) -> Node<'_> {
        Node { source: self, index: 0 }
    }

    /// The line end and the space before this byte, if it starts a line.
    pub fn margin(&self, start: usize) -> Option<&str> {
        let before = &self.text[..start];
        let above = before.trim_end_matches([' ', '\t']).strip_suffix('\n')?;
        Some(&before[above.trim_end_matches('\r').len()..])
    }

    pub(super) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub(super) fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// Whether its code holds one of these phrases, with `|` between them and spaces between tokens.
    pub(super) fn says(&self, phrases: &str) -> bool {
        holds_phrase(&self.spaced, phrases)
    }

    /// Its text with these parts replaced. Of two that overlap, the first is kept.
    pub(super) fn replacing<Text: AsRef<str>>(
        &self,
        edits: impl IntoIterator<Item = (Range<usize>, Text)>,
    ) -> String {
        replaced(&self.text, 0..self.text.len(), edits)
    }
}

fn replaced<Text: AsRef<str>>(
    whole: &str,
    part: Range<usize>,
    edits: impl IntoIterator<Item = (Range<usize>, Text)>,
) -> String {
    let mut edits = Vec::from_iter(edits);
    edits.retain(|(range, _)| match range.is_empty() {
        true => (part.start..=part.end).contains(&range.start),
        false => range.start < part.end && part.start < range.end,
    });
    edits.sort_by_key(|(range, _)| range.start);
    let (mut text, mut at) = (String::new(), part.start);
    for (range, new) in edits {
        if range.start.max(part.start) >= at {
            text.extend([&whole[at..range.start.max(at)], new.as_ref()]);
            at = range.end.min(part.end);
        }
    }
    text + &whole[at..part.end]
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.source.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    /// Its place among the [`nodes`](Self::nodes) of the root.
    pub fn index(self) -> usize {
        self.index
    }

    /// What its grammar calls it, such as `if_statement`.
    pub fn kind(self) -> &'a str {
        self.source.grammar.node_kind_for_id(self.entry().kind).unwrap_or_default()
    }

    /// Whether it is of one of these kinds, which have `|` between them.
    pub fn is(self, kinds: &str) -> bool {
        let own = self.kind();
        kinds.as_bytes().split(|&it| it == b'|').any(|kind| kind == own.as_bytes())
    }

    /// What it is to its parent, such as `condition`, or nothing.
    pub fn role(self) -> &'a str {
        self.source.grammar.field_name_for_id(self.entry().field).unwrap_or_default()
    }

    /// Its bytes in the source's text.
    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    /// Its text.
    pub fn text(self) -> &'a str {
        self.source.text.get(self.range()).unwrap_or_default()
    }

    /// Its text, with those of these edits of the source made that reach into it.
    pub fn replacing<Text: AsRef<str>>(
        self,
        edits: impl IntoIterator<Item = (Range<usize>, Text)>,
    ) -> String {
        replaced(&self.source.text, self.range(), edits)
    }

    /// The nodes around it, the nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| Some(node.at(node.entry().parent?))).skip(1)
    }

    /// The node around it. The root is its own.
    pub fn parent(self) -> Self {
        self.ancestors().next().unwrap_or(self)
    }

    /// Its children, without keywords, punctuation and comments.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |index: usize| (index < self.entry().end).then(|| self.at(index));
        let all = iter::successors(inside(self.index + 1), move |child| inside(child.entry().end));
        all.filter(|it| it.is_named())
    }

    /// Whether it is more than a keyword, punctuation or a comment.
    pub fn is_named(self) -> bool {
        self.source.grammar.node_kind_is_named(self.entry().kind)
            && !self.kind().contains("comment")
    }

    /// Its first child in this role.
    pub fn child(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    /// Itself and all inside it, in the order of the text.
    pub fn nodes(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// Its words, numbers and signs, without comments and the insides of strings.
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Self> {
        self.nodes().filter(|node| {
            let is_leaf = node.entry().end == node.index + 1 && !node.range().is_empty();
            is_leaf && !holds_any(node.kind(), "comment|string|escape|character")
        })
    }

    /// Whether its code holds one of these phrases, with `|` between them and spaces between tokens.
    pub fn says(self, phrases: &str) -> bool {
        holds_phrase(&spaced_tokens(self), phrases)
    }

    /// Whether `other` is itself, or inside it.
    pub fn holds(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.source, other.source)
    }
}

fn spaced_tokens(node: Node) -> String {
    node.tokens().flat_map(|token| [" ", token.text()]).chain([" "]).collect()
}

fn holds_phrase(spaced: &str, phrases: &str) -> bool {
    phrases.split('|').any(|phrase| spaced.contains(&format!(" {phrase} ")))
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("path", &self.path).finish_non_exhaustive()
    }
}
