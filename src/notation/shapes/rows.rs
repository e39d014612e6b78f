//! Boards written as each row's column: the runs of numbers that have the usual length.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::mem::take;

use super::claim::{Claim, Sample};
use super::headings::{FirstEntry, heading_period};
use super::runs::{Run, Runs, Spelling, counts_up, is_permutation, is_solution};
use crate::notation::cause::because;
use crate::notation::draft::{Draft, Drafts, NO_QUEEN, Origin};
use crate::notation::tokens::{Number, Passage, is_bracket, is_letter, numbers};
use crate::notation::words::{is_measure, is_statistic, names_board};
use crate::notation::{Cause, Role, Setting};

/// A run of this many numbers can only be a board, and is handed over in parts.
const LONG: usize = 1 << 14;

pub fn survey(sample: &Sample, spelling: Spelling) -> Option<Claim> {
    let (wanted, mut lengths) = (sample.size(), BTreeMap::<usize, Vec<Run>>::new());
    let may_be_board = |run: &Run| {
        let (length, has_words) = (run.values.len(), || run.origin.text.contains(is_letter));
        let (small, is_wanted) =
            (small_count(&run.values, length), wanted.unwrap_or(length) == length);
        match spelling {
            // Only a permutation tells a column of numbers from a table of counts.
            Spelling::Upright if length >= LONG => {
                HashSet::<&i64>::from_iter(&run.values).len() == length
            }
            Spelling::Upright => length >= 4 && is_permutation(&run.values),
            Spelling::Digits if has_words() && !names_board(&run.origin.text) => {
                is_wanted && is_permutation(&run.values)
            }
            Spelling::Digits => small == length && is_wanted,
            Spelling::Across if length <= 2 => small == 2 && is_wanted && !has_words(),
            Spelling::Across => {
                2 * small > length || length >= LONG || (wanted == Some(length) && run.is_plain())
            }
        }
    };
    let mut runs = Runs::all(sample.passages, spelling);
    runs.retain(may_be_board);
    let weight = runs.iter().flat_map(|run| &run.values).map(digit_count).sum();
    // A heading of row numbers is shorter than the numbered lists beneath it.
    let has_heading = matches!(&runs[..], [heading, next, ..]
        if counts_up(&heading.values) && next.values.len() == heading.values.len() + 1);
    for run in runs.into_iter().skip(has_heading.into()) {
        lengths.entry(run.values.len()).or_default().push(run);
    }
    // Lists of two and three come last, since so much else looks like them.
    let (length, usual) = lengths.into_iter().max_by_key(|(length, runs)| {
        let permutations = runs.iter().filter(|run| is_permutation(&run.values)).count();
        ((*length).min(4), runs.len(), permutations, Reverse(runs[0].origin.line))
    })?;
    let first_entry = FirstEntry::of(&usual, has_heading, sample);
    let is_extra = first_entry == FirstEntry::Extra;
    let mut rows = Rows {
        size: wanted.unwrap_or(length - usize::from(first_entry != FirstEntry::Column)),
        is_sized: wanted.is_some(),
        first_entry,

        heading_period: heading_period(&usual, sample).or((has_heading && is_extra).then_some(1)),
        matrix_rows: sample.options.format.is_none().then_some(0),
        ..Rows::default()
    };
    rows.runs.spelling = spelling;
    let note = is_extra.then_some(because!(
        "took the first number of each list to be no column",
        "这里认为每个列表的第一个数不是列号"
    ));
    Some(Claim { note, ..Claim::new(weight, move |passage, drafts| rows.feed(passage, drafts))? })
}

/// Boards of one square. Any other notation is likelier.
pub fn survey_single(sample: &Sample) -> Option<Claim> {
    let column = |text: &str| {
        let number = text.trim_matches(|c: char| c.is_whitespace() || is_bracket(c));
        number.parse().ok().filter(|_| ["-1", "0", "1"].contains(&number))
    };
    let is_found = sample.size().unwrap_or(1) == 1 && sample.texts().any(|it| column(it).is_some());
    Claim::new(is_found.into(), move |passage, drafts| {
        drafts.push(Origin::new(passage, 0), Draft::Columns(vec![column(&passage.text)?]));
        Some(Role::Board)
    })
}

pub fn digit_count(value: &i64) -> usize {
    value.checked_ilog10().unwrap_or(0) as usize + 1
}

/// How many letters a line has after its label.
fn letters(text: &str) -> usize {
    text.rsplit(':').next().unwrap_or_default().matches(is_letter).count()
}

/// How many of `values` could be columns of a board of `size`.
fn small_count(values: &[i64], size: usize) -> usize {
    values.iter().filter(|value| (NO_QUEEN..=size as i64).contains(*value)).count()
}

#[derive(Default)]
struct Rows {
    runs: Runs,
    size: usize,
    /// Whether the size was given, so that no board has another.
    is_sized: bool,
    first_entry: FirstEntry,
    heading_period: Option<usize>,
    /// How many lists of the boards' length there have been, headings included.
    lists: usize,
    /// How many of the last lists have had a single 1 among zeros, unless they are known to be boards.
    matrix_rows: Option<usize>,
    /// Whether the start of the open run has been handed over.
    is_passing: bool,
}

impl Rows {
    /// The draft of a run, unless it is no board.
    fn draft(&mut self, run: &mut Run, text: &str) -> Option<Draft> {
        let (size, length) = (self.size, self.size + 1);
        match self.first_entry {
            _ if take(&mut self.is_passing) => {
                return Some(Draft::Part(take(&mut run.values), true));
            }
            FirstEntry::Extra if run.values.len() == length => _ = run.values.remove(0),
            FirstEntry::Doubtful if run.values.len() == length => {
                return Some(Draft::Board(Err(because!(
                    "this could be a board of size {length}, or one of size {size} that counts from 1 and leaves entry 0 unused",
                    "这可能是 N = {length} 的棋盘，也可能是从 1 开始编号、不用第 0 项的 N = {size} 的棋盘",
                    Setting::Size
                ))));
            }
            _ => {}
        }
        let is_meant = run.values.len() == size
            && (2 * small_count(&run.values, size) > size
                || (size > 2 && run.is_plain() && !is_statistic(text)));
        // A list of another length than its neighbours is a board only if it is a solution.
        if !is_meant && (self.is_sized || !is_solution(&run.values)) {
            return None;
        }
        // As many such lists as make a square are really the rows of a matrix.
        let is_row = run.values.iter().filter(|&&it| it != 0).eq(&[1]);
        self.matrix_rows = self.matrix_rows.map(|rows| if is_row { rows + 1 } else { 0 });
        Some(match self.matrix_rows >= Some(size.max(4)) {
            true => Draft::Board(Err(Cause::GARBLED)),
            false => Draft::Columns(take(&mut run.values)),
        })
    }

    /// Where and why a line is nearly a board, given the runs on it that are none.
    fn near_miss(&self, strays: &[Run], passage: &Passage) -> Option<(Origin, Cause)> {
        let (size, longest) = (self.size, strays.iter().max_by_key(|run| run.values.len())?);
        let (found, has_words) = (longest.values.len(), letters(&passage.text) > 0);
        let is_small = 2 * small_count(&longest.values, size.max(found)) > found;
        let is_list = match self.runs.spelling {
            Spelling::Upright => found > 1,
            _ if !is_small || (!longest.is_plain() && found <= 3) => false,
            Spelling::Digits => found > 2 && found + 1 + size / 8 >= size,
            Spelling::Across if has_words => found > 2 && 2 * found > size,
            // A board of size 1 may stand among the others, as in `[[0], [1, 3, 0, 2]]`.
            Spelling::Across => found > 1 || passage.text.starts_with("[["),
        };
        is_list.then(|| (longest.origin.clone(), Cause::row_length(found, size)))
    }

    /// Whether a letter or a stray mark has broken a board up, as in `2 O 3 1` or `15x63724`.
    fn is_mistyped(&self, text: &str) -> bool {
        let small = |it: &Number| it.value.is_none_or(|it| it <= self.size as i64);
        let columns = match self.runs.spelling {
            Spelling::Digits if text.len() > self.size + 1 => 0,
            Spelling::Digits => text.matches(|c: char| c.is_ascii_digit()).count(),
            _ => numbers(text).filter(small).count(),
        };
        let is_broken = || letters(text) > 0 || numbers(text).any(|it| it.value.is_none());
        columns + 1 >= self.size.max(4) && letters(text) <= 2 && is_broken() && !is_measure(text)
    }

    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        self.runs.feed(passage);
        let (mut ended, mut strays, mut role) = (take(&mut self.runs.ended), Vec::new(), None);
        for mut run in ended.drain(..) {
            let is_usual = run.values.len() == self.size;
            let may_head = self.heading_period.is_some_and(|it| self.lists.is_multiple_of(it));
            self.lists += usize::from(is_usual);
            if is_usual && may_head && counts_up(&run.values) {
                role = role.or(Some(Role::Label));
            } else if let Some(draft) = self.draft(&mut run, &passage.text) {
                drafts.push(run.origin, draft);
                role = Some(Role::Board);
            } else {
                strays.push(run);
            }
        }
        self.runs.ended = ended;
        let is_mistyped =
            role.is_none() && self.runs.gap.is_none() && self.is_mistyped(passage.text.trim());
        let mistyped = is_mistyped.then(|| (Origin::new(passage, 0), Cause::GARBLED));
        if let Some((origin, cause)) = mistyped.or(self.near_miss(&strays, passage)) {
            drafts.fault(origin, cause);
            role = Some(Role::Board);
        }
        // A part stays behind, so that the run is still known to be long.
        let Run { values, origin, .. } = &mut self.runs.open;
        if values.len() >= 2 * LONG {
            let part = values.drain(..values.len() - LONG).collect();
            drafts.push(origin.clone(), Draft::Part(part, false));
            self.is_passing = true;
        }
        if self.runs.gap.is_some() { Some(Role::Board) } else { role }
    }
}
