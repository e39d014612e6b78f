//! A proved change, as a student is shown it and as `patch` reads it.

use serde_json::{Value, json};
use similar::{Algorithm, DiffTag, TextDiff, capture_diff_slices};

use super::{changes::Change, rules::Kind};
use crate::language::{Language, say};
use crate::lesson::voice::{listed, spanned};
use crate::lesson::{Diagnosis, Mistake};
use crate::notation::printable;
use crate::programs::{Source, Sources};

const LINE_LENGTH: usize = 300;

/// A small change with which a wrong program is right. The student's files are never changed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fix {
    /// The file to change, by its place in the submission.
    pub file: String,
    /// The lines that change or that new ones follow, from 1. In a notebook they count from the start of `cell`.
    pub lines: Vec<usize>,
    /// In a notebook, which cell of code that is, from 1.
    pub cell: Option<usize>,
    /// The change as a unified diff. A notebook's is of its code, so `patch` cannot apply it.
    pub diff: String,
    /// The file's encoding, which `diff` must be put in for `patch`, unless that is UTF-8.
    pub encoding: Option<&'static str>,
    /// The sizes at which the changed program was found right.
    pub sizes: Vec<u32>,
    /// Those lines as they are now, safe to print.
    pub quoted: Vec<String>,
    /// The lines to take out, after `-`, and to put in, after `+`, safe to print.
    pub change: Vec<String>,
    /// Whether it only puts in new lines.
    is_addition: bool,
    pub(super) kinds: Vec<Kind>,
    /// The least is shown. It counts the words that change, and less if a named mistake agrees.
    pub(super) rank: usize,
    mistake: Option<&'static Mistake>,
}

impl Fix {
    /// How a change would be shown, once its `sizes` are proved.
    pub(super) fn new(sources: &Sources, change: &Change, diagnosis: &Diagnosis) -> Self {
        let (index, changed) = (change.edits[0].file, sources.edited(&change.edits));
        let (source, form) = (&sources.files()[index], &sources.files()[index].form);
        let mark = if form.has_mark { "\u{feff}" } else { "" };
        let [old, new] = [source, &changed.files()[index]].map(|it| format!("{mark}{}", it.text));
        let difference = TextDiff::from_lines(&old, &new);
        let diff = |around| difference.unified_diff().context_radius(around).to_string();
        let steps = || difference.ops().iter().filter(|it| it.tag() != DiffTag::Equal);
        let is_addition = steps().all(|it| it.tag() == DiffTag::Insert);
        let lines =
            Vec::from_iter(steps().map(|it| it.old_range()).flat_map(|it| match is_addition {
                true => it.start.max(1)..=it.start.max(1),
                false => it.start + 1..=it.end,
            }));
        let safe = |line: &str| {
            printable(&line.replace(mark, "").trim_end().replace('\t', "    "), LINE_LENGTH)
        };
        // A line that is only put in or taken out needs its neighbours, to show where.
        let shown = diff(usize::from(steps().any(|it| it.tag() != DiffTag::Replace)));
        let shown = shown.lines().skip(1).filter(|it| !it.starts_with('\\'));
        let ends = (0..form.cells.len()).map(|it| form.cells[..it].iter().sum::<usize>());
        let cell = (1..).zip(ends).take_while(|it| Some(&it.1) < lines.first()).last();
        let name = source.path.clone() + if source.path.contains(' ') { "\t" } else { "" };
        let agrees = |it: &&Mistake| matches!(change.kinds[..], [kind] if kind.mends(it.id()));
        let named = Vec::from_iter(diagnosis.likely.iter().map(|it| it.mistake).filter(agrees));
        let words = 1 + distance(source, &changed.files()[index]);
        Self {
            file: source.path.clone(),
            lines: lines.iter().map(|it| it - cell.map_or(0, |it| it.1)).collect(),
            cell: cell.map(|it| it.0),
            // Without lines around it, a diff mostly has no character that the encoding matters to.
            diff: format!("--- {name}\n+++ {name}\n{}", diff(form.encoding.map_or(3, |_| 0))),
            encoding: form.encoding,
            sizes: Vec::new(),
            quoted: lines.iter().filter_map(|it| old.lines().nth(it - 1)).map(safe).collect(),
            change: shown.map(|it| safe(if it.starts_with('@') { " ..." } else { it })).collect(),
            is_addition,
            kinds: change.kinds.clone(),
            rank: words * if named.is_empty() { 3 } else { 2 },
            mistake: named.first().copied().filter(|_| named.len() == 1 && !diagnosis.together),
        }
    }

    /// Where to look, such as `queens.py, line 3`.
    pub fn place(&self, language: Language) -> String {
        let (file, lines) =
            (printable(&self.file, LINE_LENGTH), &listed(&self.lines)[language as usize]);
        let cell = self.cell.map_or(String::new(), |it| {
            say!(language, ", code cell {it}", " 第 {it} 个代码单元格")
        });
        match self.lines.len() {
            1 if self.is_addition => {
                say!(language, "{file}{cell}, after line {lines}", "{file}{cell} 第 {lines} 行之后")
            }
            1 => say!(language, "{file}{cell}, line {lines}", "{file}{cell} 第 {lines} 行"),
            _ => say!(language, "{file}{cell}, lines {lines}", "{file}{cell} 第 {lines} 行"),
        }
    }

    /// The place, and what was proved of the change.
    pub fn headline(&self, language: Language) -> String {
        let (place, [sizes, sizes_zh]) = (self.place(language), spanned(&self.sizes));
        say!(
            language,
            "{place}: with this change the program is right for {sizes}.",
            "{place}：这样修改后，{sizes_zh} 的结果都对。"
        )
    }

    /// What was wrong: the named mistake if the change agrees with it, or else the kind of change.
    pub fn reason(&self, language: Language) -> String {
        let mut reasons = Vec::from_iter(self.kinds.iter().filter_map(|it| it.reason(language)));
        reasons.dedup();
        self.mistake
            .map_or(reasons.join(&say!(language, " ", "")), |it| it.description(language).into())
    }

    /// The object that stands under `fix` in a mark's JSON.
    pub fn to_json(&self, language: Language) -> Value {
        json!({
            "file": self.file,
            "cell": self.cell,
            "lines": self.lines,
            "diff": self.diff,
            "encoding": self.encoding,
            "sizes": self.sizes,
            "headline": self.headline(language),
            "reason": self.reason(language),
        })
    }
}

/// How many words and signs must be put in, taken out or replaced.
fn distance(old: &Source, new: &Source) -> usize {
    let leaves = [old, new].map(|it| it.root().nodes().filter(|it| it.nodes().len() == 1));
    let [old, new] = leaves.map(|it| Vec::from_iter(it.map(|it| it.text())));
    let steps = capture_diff_slices(Algorithm::Myers, &old, &new).into_iter();
    let steps = steps.filter(|it| it.tag() != DiffTag::Equal);
    steps.map(|it| it.old_range().len().max(it.new_range().len())).sum()
}
