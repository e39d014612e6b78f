//! A proved change, as a student is shown it and as `patch` reads it.

use serde_json::{Value, json};
use similar::{DiffTag, TextDiff};

use super::changes::Change;
use super::reasons::{agrees, reason};
use crate::Language;
use crate::language::say;
use crate::lesson::{Diagnosis, Mistake};
use crate::notation::printable;
use crate::programs::Sources;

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
    kinds: Vec<&'static str>,
    mistake: Option<&'static Mistake>,
}

impl Fix {
    pub(super) fn new(
        sources: &Sources,
        change: &Change,
        sizes: Vec<u32>,
        diagnosis: &Diagnosis,
    ) -> Self {
        let (index, changed) = (change.edits[0].file, sources.edited(&change.edits));
        let (source, form) = (&sources.files()[index], &sources.files()[index].form);
        let mark = if form.has_mark { "\u{feff}" } else { "" };
        let [old, new] = [source, &changed.files()[index]].map(|it| format!("{mark}{}", it.text));
        let difference = TextDiff::from_lines(&old, &new);
        let (mut lines, mut shown) = (Vec::new(), Vec::new());
        let safe = |line: &str| {
            printable(&line.trim_start_matches(mark).trim_end().replace('\t', "    "), LINE_LENGTH)
        };
        for group in difference.grouped_ops(1) {
            shown.extend((!shown.is_empty()).then(|| " ...".to_owned()));
            // A line that is only put in or taken out needs its neighbours, to show where.
            let is_plain = matches!(
                Vec::from_iter(group.iter().map(|it| it.tag()).filter(|&it| it != DiffTag::Equal))
                    [..],
                [DiffTag::Replace]
            );
            for step in group.iter().filter(|it| it.tag() != DiffTag::Equal || !is_plain) {
                shown.extend(
                    difference
                        .iter_changes(step)
                        .map(|it| format!("{}{}", it.tag(), safe(it.value()))),
                );
                lines.extend(
                    step.old_range().map(|it| it + 1).filter(|_| step.tag() != DiffTag::Equal),
                );
            }
        }
        let is_addition = lines.is_empty();
        if is_addition {
            lines.extend(
                difference
                    .ops()
                    .iter()
                    .filter(|it| it.tag() == DiffTag::Insert)
                    .map(|it| it.old_range().start.max(1)),
            );
        }
        let quoted = lines.iter().filter_map(|it| old.lines().nth(it - 1)).map(safe).collect();
        let ends =
            Vec::from_iter((0..form.cells.len()).map(|it| form.cells[..it].iter().sum::<usize>()));
        let cell = ends.iter().rposition(|&it| it < lines[0]);
        lines.iter_mut().for_each(|it| *it -= cell.map_or(0, |it| ends[it]));
        // Without lines around it, a diff mostly has no character that the encoding matters to.
        let context = if form.encoding.is_some() { 0 } else { 3 };
        let name = source.path.clone() + if source.path.contains(' ') { "\t" } else { "" };
        let diff =
            difference.unified_diff().context_radius(context).header(&name, &name).to_string();
        let mut named = diagnosis
            .likely
            .iter()
            .map(|it| it.mistake)
            .filter(|it| matches!(change.kinds[..], [kind] if agrees(kind, it)));
        let mistake = named.next().filter(|_| named.next().is_none() && !diagnosis.together);
        let (file, kinds) = (source.path.clone(), change.kinds.clone());
        Self {
            file,
            lines,
            cell: cell.map(|it| it + 1),
            diff,
            encoding: form.encoding,
            sizes,
            quoted,
            change: shown,
            is_addition,
            kinds,
            mistake,
        }
    }

    /// Where to look, such as `queens.py, line 3`.
    pub fn place(&self, language: Language) -> String {
        let (file, lines) = (printable(&self.file, LINE_LENGTH), listed(&self.lines, language));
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
        let (place, sizes) = (self.place(language), listed(&self.sizes, language));
        match self.sizes[..] {
            [first, _, .., last] if (first..=last).count() == self.sizes.len() => say!(
                language,
                "{place}: with this change the program is right for every N from {first} to {last}.",
                "{place}：这样修改后，N 从 {first} 到 {last} 的结果都对。"
            ),
            _ => say!(
                language,
                "{place}: with this change the program is right for N = {sizes}.",
                "{place}：这样修改后，N = {sizes} 的结果都对。"
            ),
        }
    }

    /// What was wrong: the named mistake if the change agrees with it, or else the kind of change.
    pub fn reason(&self, language: Language) -> String {
        let mut reasons = Vec::from_iter(self.kinds.iter().map(|it| reason(it, language)));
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

fn listed<T: ToString>(numbers: &[T], language: Language) -> String {
    Vec::from_iter(numbers.iter().map(T::to_string)).join(&say!(language, ", ", "、"))
}
