//! Boards written as each row's column: the runs of numbers that have the usual length.

use std::collections::HashSet;

use super::runs::{LONG, Run, Runs};
use super::{Claim, Drafts, Role, Sample, Shape, is_permutation, stands_alone, usual_length};
use crate::notation::draft::{Body, NO_QUEEN, Place};
use crate::notation::remarks;
use crate::notation::tokens::{Piece, is_letter, numbers};
use crate::notation::{Cause, Format, ReadOptions};

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let wanted = sample.options.size.map(|size| size as usize);
    let mut runs = all_runs(sample, false);
    if wanted == Some(1) || runs.iter().all(|(run, _)| run.values.len() == 1 && !run.is_long) {
        let is_board = |piece: &&Piece| lone_column(piece, wanted.is_some(), false).is_some();
        let weight = sample.pieces.iter().filter(is_board).count();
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
    let length = usual_length(runs.iter().map(|(run, _)| &run.values[..]))?;
    let usual: Vec<_> =
        runs.iter().map(|(run, _)| run).filter(|run| run.values.len() == length).collect();
    let numbered = wanted != Some(length) && is_numbered(&usual, wanted);
    let size = wanted.unwrap_or(length - usize::from(numbered));
    Claim::new(weight, Format::Row, Rows { numbered, ..Rows::new(sample, Some(size), false) })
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
    for piece in sample.pieces {
        let wordy = piece.text.contains(is_letter);
        runs.feed(piece, &mut |run| found.push((run, wordy)));
    }
    runs.finish(&mut |run| found.push((run, false)));
    found
}

/// How many of `values` could be columns of a board of `size`.
fn small_count(values: &[i64], size: usize) -> usize {
    values.iter().filter(|value| (NO_QUEEN..=size as i64).contains(value)).count()
}

/// Whether the first number of each run only counts the boards: `Solution 1 1 3 0 2`.
fn is_numbered(runs: &[&Run], wanted: Option<usize>) -> bool {
    let (first, length) = (runs[0].values[0], runs[0].values.len());
    let most = |from: usize| {
        2 * runs.iter().filter(|run| is_permutation(&run.values[from..])).count() > runs.len()
    };
    matches!(first, 0 | 1)
        && (first..).zip(runs).all(|(count, run)| run.values[0] == count)
        && (runs.len() > 1 || runs[0].follows_word)
        && (wanted == Some(length - 1)
            || runs.len() > length + 1
            || (length > 4 && most(1) && !most(0)))
}

/// The column of a board of size 1, which only its surroundings tell from a count or a label.
fn lone_column(piece: &Piece, allow_label: bool, follows_board: bool) -> Option<i64> {
    let text = piece.text.as_str();
    let number = numbers(text).last()?;
    let value = number.value.filter(|value| (NO_QUEEN..=1).contains(value))?;
    let is_last = !text[number.end()..].contains(|c| c == ':' || is_letter(c));
    let fits = match text.contains(is_letter) {
        _ if number.gap.ends_with(['[', '(', '{']) => numbers(text).count() == 1 || allow_label,
        true => allow_label && number.gap.contains(':') && !remarks::is_statistic(text),
        false => text.trim() == number.text && !(allow_label && follows_board && value == 1),
    };
    (is_last && fits && number.text.len() == 1 + usize::from(value < 0)).then_some(value)
}

struct Rows {
    runs: Runs,
    options: ReadOptions,
    /// Unknown while the first board is longer than the sample.
    size: Option<usize>,
    numbered: bool,
    has_board: bool,
    line: Line,
}

/// What has been seen on the present line.
#[derive(Default)]
struct Line {
    has_board: bool,
    /// The longest run that looks like a board but has the wrong length.
    misfit: Option<Run>,
    /// The numbers outside boards that could be columns.
    loose: usize,
}

impl Rows {
    fn new(sample: &Sample, size: Option<usize>, upright: bool) -> Self {
        let (runs, options) = (Runs::new(upright), *sample.options);
        Self { runs, options, size, numbered: false, has_board: false, line: Line::default() }
    }

    fn take(&mut self, mut run: Run, text: &str, drafts: &mut Drafts) {
        let size = self.size.unwrap_or(LONG);
        if self.numbered && run.values.len() == size + 1 {
            run.values.remove(0);
        } else if self.numbered && run.values.iter().copied().eq(0..size as i64) {
            // The headings of a table.
            return;
        }
        let length = run.values.len();
        let small = small_count(&run.values, size.max(length));
        let fits = length == size
            && (2 * small > length
                || (length > 2 && run.is_plain() && !remarks::is_statistic(text)));
        if run.is_long || fits || stands_alone(&run.values, &self.options) {
            let body = if run.is_part { Body::Part(run.values) } else { Body::Columns(run.values) };
            drafts.push(run.place, body);
            self.line.has_board = true;
            return;
        }
        self.line.loose += small;
        let resembles =
            (small == length && (run.is_plain() || length > 3)) || (2 * small > size && small > 2);
        if resembles && length > self.line.misfit.as_ref().map_or(1, |misfit| misfit.values.len()) {
            self.line.misfit = Some(run);
        }
    }

    /// Reports a line that is nearly a board.
    fn end_line(&mut self, piece: &Piece, drafts: &mut Drafts) -> Role {
        let Line { has_board, misfit, loose } = std::mem::take(&mut self.line);
        let size = self.size.unwrap_or(LONG);
        let unlabelled = || piece.text.rsplit(':').next().unwrap_or_default();
        let letters = || unlabelled().chars().filter(|&c| is_letter(c)).count();
        let is_garbled = !has_board && loose >= size.max(4) - 1 && letters() <= 2;
        let misfit = misfit.filter(|run| match run.values[..] {
            // The size and the total, as a heading.
            [first, _] if first == size as i64 && !has_board => false,
            [_, _] => letters() == 0 && !remarks::is_statistic(&piece.text),
            _ => letters() == 0 || (run.is_plain() && 2 * run.values.len() > size),
        });
        match misfit {
            Some(run) if !is_garbled || loose <= run.values.len() + 1 && letters() == 0 => {
                let cause = Cause::RowLength { found: run.values.len(), size: size as u32 };
                drafts.push(run.place, Body::Fault(cause));
            }
            _ if is_garbled => drafts.push(Place::new(piece, 0), Body::Fault(Cause::Garbled)),
            _ if !has_board => return Role::Remark,
            _ => {}
        }
        Role::Board
    }
}

impl Shape for Rows {
    fn feed(&mut self, piece: &Piece, drafts: &mut Drafts) -> Role {
        if self.size == Some(1) {
            let Some(column) = lone_column(piece, self.options.size.is_some(), self.has_board)
            else {
                return Role::Remark;
            };
            self.has_board = true;
            drafts.push(Place::new(piece, 0), Body::Columns(vec![column]));
            return Role::Board;
        }
        let mut runs = std::mem::take(&mut self.runs);
        runs.feed(piece, &mut |run| self.take(run, &piece.text, drafts));
        let goes_on = runs.goes_on();
        self.runs = runs;
        if goes_on { Role::Board } else { self.end_line(piece, drafts) }
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        std::mem::take(&mut self.runs).finish(&mut |run| self.take(run, "", drafts));
        self.end_line(&Piece::default(), drafts);
    }
}
