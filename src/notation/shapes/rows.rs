//! Boards written as each row's column: the runs of numbers that have the usual length.

use std::collections::HashSet;

use super::headings::{FirstEntry, counts_up, first_entry, heading_label, heads_each, label};
use super::runs::{LONG, Run, Runs};
use super::survey::{
    Claim, Drafts, Sample, Shape, Taken, is_permutation, stands_alone, usual_length,
};
use crate::notation::draft::{Body, NO_QUEEN, Origin};
use crate::notation::tokens::{Passage, is_letter, numbers};
use crate::notation::words;
use crate::notation::{Cause, Doubt, Format, ReadOptions};

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let wanted = sample.options.size.map(|size| size as usize);
    let mut runs = all_runs(sample, false);
    if wanted == Some(1) || runs.iter().all(|(run, _)| run.values.len() == 1 && !run.is_long) {
        let is_board = |passage: &&Passage| lone_column(passage, wanted.is_some(), false).is_some();
        let weight = sample.passages.iter().filter(is_board).count();
        return Claim::new(weight, Format::Row, Rows::new(sample, Some(1), false))
            .filter(|_| wanted.unwrap_or(1) == 1);
    }
    runs.retain(|(run, wordy)| match run.values.len() {
        _ if run.is_long => true,
        1 => false,
        2 => {
            small_count(&run.values, 2) == 2 && (wanted == Some(2) || (wanted.is_none() && !wordy))
        }
        length if wanted == Some(length) && run.is_plain() => true,
        length => 2 * small_count(&run.values, length) > length,
    });
    let weight = runs.iter().map(|(run, _)| run.digits).sum();
    if runs.iter().any(|(run, _)| run.is_long) {
        return Claim::new(weight, Format::Row, Rows::new(sample, wanted, false));
    }
    // A heading of row numbers is shorter than the numbered lists beneath it.
    let has_heading = runs.len() > 1
        && counts_up(&runs[0].0.values)
        && runs[1].0.values.len() == runs[0].0.values.len() + 1;
    let length =
        usual_length(runs.iter().skip(has_heading.into()).map(|(run, _)| &run.values[..]))?;
    let usual: Vec<_> =
        runs.iter().map(|(run, _)| run).filter(|run| run.values.len() == length).collect();
    let first_entry = match first_entry(&usual, sample.options) {
        FirstEntry::Column
            if wanted != Some(length) && is_numbered(&usual, wanted, has_heading) =>
        {
            FirstEntry::Number
        }
        other => other,
    };
    let size = wanted.unwrap_or(length - usize::from(first_entry != FirstEntry::Column));
    let heading = heading_label(&usual, sample);
    let heading_is_next = heads_each(&usual).then_some(true);
    let rows =
        Rows { first_entry, heading, heading_is_next, ..Rows::new(sample, Some(size), false) };
    let first_entry_unused = first_entry == FirstEntry::Unused;
    Claim::new(weight, Format::Row, rows).map(|claim| Claim { first_entry_unused, ..claim })
}

/// A column of numbers, one to a line. Only a permutation tells it from a table of counts.
pub(super) fn survey_upright(sample: &Sample) -> Option<Claim> {
    let mut runs = all_runs(sample, true);
    runs.retain(|(run, _)| match run.is_long {
        true => run.values.iter().collect::<HashSet<_>>().len() == run.values.len(),
        false => run.values.len() >= 4 && is_permutation(&run.values),
    });
    let weight = runs.iter().map(|(run, _)| run.digits).sum();
    let usual = usual_length(runs.iter().map(|(run, _)| &run.values[..]));
    let size =
        sample.options.size.map(|size| size as usize).or(usual.filter(|_| !runs[0].0.is_long));
    Claim::new(weight, Format::Row, Rows::new(sample, size, true))
}

/// The runs of the sample, each with whether its line has words.
fn all_runs(sample: &Sample, upright: bool) -> Vec<(Run, bool)> {
    let (mut runs, mut found) = (Runs::new(upright), Vec::new());
    for passage in sample.passages {
        let wordy = passage.text.contains(is_letter);
        runs.feed(passage, &mut |run| found.push((run, wordy)));
    }
    runs.finish(&mut |run| found.push((run, false)));
    found
}

/// How many of `values` could be columns of a board of `size`.
fn small_count(values: &[i64], size: usize) -> usize {
    values.iter().filter(|value| (NO_QUEEN..=size as i64).contains(*value)).count()
}

/// Whether the first number of each run only counts the boards: `Solution 1 1 3 0 2`.
fn is_numbered(runs: &[&Run], wanted: Option<usize>, has_heading: bool) -> bool {
    let (first, length) = (runs[0].values[0], runs[0].values.len());
    let most = |from: usize| {
        2 * runs.iter().filter(|run| is_permutation(&run.values[from..])).count() > runs.len()
    };
    matches!(first, 0 | 1)
        && (first..).zip(runs).all(|(count, run)| run.values[0] == count)
        && (runs.len() > 1 || has_heading || (runs[0].follows_word && (first == 1 || !most(0))))
        && (wanted == Some(length - 1)
            || has_heading
            || runs.len() > length + 1
            || (length > 4 && most(1) && !most(0)))
}

/// The column of a board of size 1, which only its surroundings tell from a count or a label.
fn lone_column(passage: &Passage, allow_label: bool, follows_board: bool) -> Option<i64> {
    let text = passage.text.as_str();
    let number = numbers(text).last()?;
    let value = number.value.filter(|value| (NO_QUEEN..=1).contains(value))?;
    let is_last = !text[number.end()..].contains(|c| c == ':' || is_letter(c));
    let fits = match text.contains(is_letter) {
        _ if number.gap.ends_with(['[', '(', '{']) => numbers(text).count() == 1 || allow_label,
        true => allow_label && number.gap.contains(':') && !words::is_statistic(text),
        false => text.trim() == number.text && !(allow_label && follows_board && value == 1),
    };
    (is_last && fits && number.text.len() == 1 + usize::from(value < 0)).then_some(value)
}

struct Rows {
    runs: Runs,
    runs_upright: bool,
    options: ReadOptions,
    /// Unknown while the first board is longer than the sample.
    size: Option<usize>,
    first_entry: FirstEntry,
    /// The label of any heading of row numbers.
    heading: Option<String>,
    /// Whether the next list is a heading, if every other one is.
    heading_is_next: Option<bool>,
    /// How many boards in a row have had a single 1 among zeros.
    matrix_rows: usize,
    has_board: bool,
    line: Line,
}

/// What has been seen on the present line.
#[derive(Default)]
struct Line {
    is_heading: bool,
    has_board: bool,
    /// The longest run that looks like a board but has the wrong length.
    misfit: Option<Run>,
    /// The numbers outside boards that could be columns.
    loose: usize,
}

impl Rows {
    fn new(sample: &Sample, size: Option<usize>, upright: bool) -> Self {
        let (runs, options) = (Runs::new(upright), *sample.options);
        Self {
            runs,
            runs_upright: upright,
            options,
            size,
            first_entry: FirstEntry::Column,
            heading: None,
            heading_is_next: None,
            matrix_rows: 0,
            has_board: false,
            line: Line::default(),
        }
    }

    fn take(&mut self, mut run: Run, text: &str, drafts: &mut Drafts) {
        let size = self.size.unwrap_or(LONG);
        let is_heading = self.is_heading(&run);
        if run.values.len() == size {
            self.heading_is_next = self.heading_is_next.map(|_| !is_heading);
        }
        if is_heading {
            self.line.is_heading = true;
            return;
        }
        match self.first_entry {
            _ if run.values.len() != size + 1 => {}
            FirstEntry::Column => {}
            FirstEntry::Unused if run.values[0] > 0 => {}
            FirstEntry::Number | FirstEntry::Unused => _ = run.values.remove(0),
            FirstEntry::Doubtful => {
                self.line.has_board = true;
                return drafts
                    .push(run.origin, Body::Fault(Cause::FirstEntry { size: size as u32 }));
            }
        }
        let length = run.values.len();
        let small = small_count(&run.values, size.max(length));
        let fits = length == size
            && (2 * small > length || (length > 2 && run.is_plain() && !words::is_statistic(text)));
        if run.is_long || fits || stands_alone(&run.values, &self.options) {
            let body = match () {
                _ if run.is_part => Body::Part(run.values),
                _ if self.ends_matrix(&run.values) => Body::Fault(Cause::Unexplained(Doubt::Board)),
                _ => Body::Columns(run.values),
            };
            self.has_board = true;
            drafts.push(run.origin, body);
            self.line.has_board = true;
            return;
        }
        if self.runs_upright && length == 1 {
            return drafts.returned.push(run.origin);
        }
        // A board of size 1 among the others, as in `[[0], [1, 3, 0, 2]]`.
        let is_leftover = length == 1
            && ["[[0],", "[[1],"].iter().any(|it| text.contains(it))
            && self.line.loose == 0
            && !self.line.has_board;
        if self.runs_upright || is_leftover {
            let cause = Cause::RowLength { found: length, size: size as u32 };
            return drafts.push(run.origin, Body::Fault(cause));
        }
        self.line.loose += small;
        let resembles =
            (small == length && (run.is_plain() || length > 3)) || (2 * small > size && small > 2);
        if resembles && length > self.line.misfit.as_ref().map_or(1, |misfit| misfit.values.len()) {
            self.line.misfit = Some(run);
        }
    }

    fn is_heading(&self, run: &Run) -> bool {
        let is_labelled =
            |heading: &String| *heading == label(run) && !(heading.is_empty() && self.has_board);
        Some(run.values.len()) == self.size
            && self.heading_is_next.unwrap_or_else(|| {
                self.first_entry == FirstEntry::Number
                    || self.heading.as_ref().is_some_and(is_labelled)
            })
            && counts_up(&run.values)
    }

    /// Whether these columns and those before them are really the rows of a matrix.
    fn ends_matrix(&mut self, columns: &[i64]) -> bool {
        let is_row = columns.iter().all(|column| matches!(column, 0 | 1))
            && columns.iter().sum::<i64>() == 1;
        self.matrix_rows = if is_row { self.matrix_rows + 1 } else { 0 };
        self.matrix_rows >= columns.len().max(4) && self.options.format.is_none()
    }

    /// Reports a line that is nearly a board.
    fn end_line(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        let Line { is_heading, has_board, misfit, loose } = std::mem::take(&mut self.line);
        let size = self.size.unwrap_or(LONG);
        let unlabelled = || passage.text.rsplit(':').next().unwrap_or_default();
        let letters = || unlabelled().chars().filter(|&c| is_letter(c)).count();
        let is_garbled = !has_board
            && loose >= size.max(4) - 1
            && letters() <= 2
            && !words::is_measure(&passage.text)
            && !passage.text.contains("\"n\":");
        let misfit = misfit.filter(|run| match run.values[..] {
            // The size and the total, as a heading.
            [first, _] if first == size as i64 && !has_board => false,
            [_, _] => letters() == 0 && !words::is_statistic(&passage.text),
            _ => letters() == 0 || (run.is_plain() && 2 * run.values.len() > size),
        });
        match misfit {
            Some(run) if !is_garbled || loose <= run.values.len() + 1 && letters() == 0 => {
                let cause = Cause::RowLength { found: run.values.len(), size: size as u32 };
                drafts.push(run.origin, Body::Fault(cause));
            }
            _ if is_garbled => drafts.push(Origin::new(passage, 0), Body::Fault(Cause::Garbled)),
            _ if !has_board && is_heading => return Taken::Frame,
            _ if !has_board => return Taken::Remark,
            _ => {}
        }
        Taken::Board
    }
}

impl Shape for Rows {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        if self.size == Some(1) {
            let Some(column) = lone_column(passage, self.options.size.is_some(), self.has_board)
            else {
                return Taken::Remark;
            };
            self.has_board = true;
            drafts.push(Origin::new(passage, 0), Body::Columns(vec![column]));
            return Taken::Board;
        }
        let mut runs = std::mem::take(&mut self.runs);
        runs.feed(passage, &mut |run| self.take(run, &passage.text, drafts));
        let goes_on = runs.goes_on();
        self.runs = runs;
        if goes_on { Taken::Board } else { self.end_line(passage, drafts) }
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        std::mem::take(&mut self.runs).finish(&mut |run| self.take(run, "", drafts));
        self.end_line(&Passage::default(), drafts);
    }
}
