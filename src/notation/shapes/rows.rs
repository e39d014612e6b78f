//! Boards written as each row's column: the runs of numbers that have the usual length.

use std::collections::HashSet;
use std::mem::take;

use super::headings::{FirstEntry, Headings};
use super::runs::{LONG, Run, Runs, counts_up, is_permutation, is_solution, usual_length};
use super::survey::{Claim, Sample, Shape};
use crate::notation::cause::because;
use crate::notation::draft::{Draft, Drafts, NO_QUEEN, Origin};
use crate::notation::tokens::{Passage, is_letter, numbers, opens};
use crate::notation::words;
use crate::notation::{Cause, Format, Note, ReadOptions, Role, Setting};

pub fn survey(sample: &Sample) -> Option<Claim> {
    let (mut runs, wanted) = (all_runs(sample, false), sample.options.size.map(|it| it as usize));
    if wanted == Some(1) || runs.iter().all(|run| run.values.len() == 1 && !run.is_long) {
        return survey_single(sample).filter(|_| wanted.unwrap_or(1) == 1);
    }
    runs.retain(|run| match run.values.len() {
        _ if run.is_long => true,
        1 => false,
        2 if wanted.is_none() && run.origin.text.contains(is_letter) => false,
        2 => small_count(&run.values, 2) == 2 && wanted.unwrap_or(2) == 2,
        length if wanted == Some(length) && run.is_plain() => true,
        length => 2 * small_count(&run.values, length) > length,
    });
    let rows = Rows::new(sample, wanted, false);
    if runs.iter().any(|run| run.is_long) {
        return rows.claim(&runs);
    }
    // A heading of row numbers is shorter than the numbered lists beneath it.
    let has_heading = matches!(&runs[..], [heading, next, ..]
        if counts_up(&heading.values) && next.values.len() == heading.values.len() + 1);
    let length = usual_length(runs.iter().skip(has_heading.into()).map(|run| &run.values[..]))?;
    let usual: Vec<_> = runs.iter().filter(|run| run.values.len() == length).collect();
    let first_entry = FirstEntry::of(&usual, has_heading, &sample.options);
    let size = wanted.or(Some(length - usize::from(first_entry != FirstEntry::Column)));
    Rows { size, first_entry, headings: Headings::of(&usual, sample), ..rows }.claim(&runs)
}

/// A column of numbers, one to a line. Only a permutation tells it from a table of counts.
pub fn survey_upright(sample: &Sample) -> Option<Claim> {
    let mut runs = all_runs(sample, true);
    runs.retain(|run| match run.is_long {
        true => run.values.iter().collect::<HashSet<_>>().len() == run.values.len(),
        false => run.values.len() >= 4 && is_permutation(&run.values),
    });
    let usual = usual_length(runs.iter().map(|run| &run.values[..])).filter(|_| !runs[0].is_long);
    Rows::new(sample, sample.options.size.map(|it| it as usize).or(usual), true).claim(&runs)
}

/// Boards of one square, which only their surroundings tell from a count or a label.
fn survey_single(sample: &Sample) -> Option<Claim> {
    let is_sized = sample.options.size.is_some();
    let column = move |text: &str, follows_board: bool| {
        let number = numbers(text).last().filter(|it| ["-1", "0", "1"].contains(&it.text))?;
        let fits = match text.contains(is_letter) {
            _ if text[number.end()..].contains(|c| c == ':' || is_letter(c)) => false,
            _ if number.gap.ends_with(opens) => true,
            true => is_sized && number.gap.contains(':') && !words::is_statistic(text),
            false => {
                text.trim() == number.text && !(is_sized && follows_board && number.text == "1")
            }
        };
        number.value.filter(|_| fits)
    };
    let mut has_board = false;
    let feed = move |passage: &Passage, drafts: &mut Drafts| {
        let columns = vec![column(&passage.text, has_board)?];
        drafts.push(Origin::new(passage, 0), Draft::Columns(columns));
        has_board = true;
        Some(Role::Board)
    };
    Claim::new(sample.texts().filter_map(|it| column(it, false)).count(), Some(Format::Row), feed)
}

fn all_runs(sample: &Sample, are_upright: bool) -> Vec<Run> {
    let (mut runs, mut found) = (Runs::new(are_upright), Vec::new());
    sample.passages.iter().for_each(|passage| runs.feed(passage, &mut |run| found.push(run)));
    runs.finish(&mut |run| found.push(run));
    found
}

/// How many of `values` could be columns of a board of `size`.
fn small_count(values: &[i64], size: usize) -> usize {
    values.iter().filter(|value| (NO_QUEEN..=size as i64).contains(*value)).count()
}

#[derive(Default)]
struct Rows {
    runs: Runs,
    options: ReadOptions,
    /// Unknown while the first board is longer than the sample.
    size: Option<usize>,
    first_entry: FirstEntry,
    headings: Headings,
    /// How many lists of the boards' length there have been, headings included.
    lists: usize,
    /// How many of the last lists have had a single 1 among zeros.
    matrix_rows: usize,
    /// What the present line has been taken for, and its runs that were not taken.
    role: Option<Role>,
    strays: Vec<Run>,
}

impl Rows {
    fn new(sample: &Sample, size: Option<usize>, are_upright: bool) -> Self {
        Self { runs: Runs::new(are_upright), options: sample.options, size, ..Self::default() }
    }

    fn claim(self, runs: &[Run]) -> Option<Claim> {
        let digits = |value: &i64| value.checked_ilog10().unwrap_or(0) as usize + 1;
        let weight = runs.iter().flat_map(|run| &run.values).map(digits).sum();
        let note = (self.first_entry == FirstEntry::Unused).then_some(Note::FirstEntryUnused);
        Some(Claim { note, ..Claim::new(weight, Some(Format::Row), self)? })
    }

    fn take(&mut self, mut run: Run, text: &str, drafts: &mut Drafts) {
        debug_assert!(run.is_long || !run.is_part, "only a long run comes in parts");
        let size = self.size.unwrap_or(LONG);
        let may_head = match self.headings {
            Headings::None => self.first_entry == FirstEntry::Number,
            Headings::First => self.lists == 0,
            Headings::Alternate => self.lists.is_multiple_of(2),
        };
        self.lists += usize::from(run.values.len() == size);
        if may_head && run.values.len() == size && counts_up(&run.values) {
            self.role = self.role.or(Some(Role::Label));
            return;
        }
        let first_entry =
            if run.values.len() == size + 1 { self.first_entry } else { FirstEntry::Column };
        if first_entry == FirstEntry::Number
            || (first_entry == FirstEntry::Unused && run.values[0] <= 0)
        {
            run.values.remove(0);
        }
        let length = run.values.len();
        let is_meant = 2 * small_count(&run.values, size) > length
            || (length > 2 && run.is_plain() && !words::is_statistic(text));
        // A list of another length than its neighbours is a board only if it is a solution.
        let is_board = run.is_long
            || (length == size && is_meant)
            || (self.options.size.is_none() && is_solution(&run.values));
        let draft = match () {
            _ if first_entry == FirstEntry::Doubtful => Draft::Fault(because!(
                "this could be a board of size {length}, or one of size {size} that counts from 1 and leaves entry 0 unused",
                "这可能是 N = {length} 的棋盘，也可能是从 1 开始编号、不用第 0 项的 N = {size} 的棋盘",
                Setting::Size
            )),
            _ if !is_board => return self.strays.push(run),
            _ if run.is_part => Draft::Part(run.values),
            _ if self.ends_matrix(&run.values) => Draft::Fault(Cause::Garbled),
            _ => Draft::Columns(run.values),
        };
        drafts.push(run.origin, draft);
        self.role = Some(Role::Board);
    }

    /// Whether these columns and those before them are really the rows of a matrix.
    fn ends_matrix(&mut self, columns: &[i64]) -> bool {
        let is_row =
            columns.iter().all(|it| matches!(it, 0 | 1)) && columns.iter().sum::<i64>() == 1;
        self.matrix_rows = if is_row { self.matrix_rows + 1 } else { 0 };
        self.matrix_rows >= columns.len().max(4) && self.options.format.is_none()
    }

    /// Reports what is nearly a board on a line that has ended.
    fn end_line(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let (role, strays, text) = (self.role.take(), take(&mut self.strays), &*passage.text);
        if strays.is_empty() {
            return role;
        }
        let size = self.size.unwrap_or(LONG);
        let letters = text.rsplit(':').next().unwrap_or_default().matches(is_letter).count();
        let small = |run: &Run| small_count(&run.values, size.max(run.values.len()));
        let resembles = |run: &&Run| match run.values[..] {
            _ if self.runs.are_upright => run.values.len() > 1,
            // A board of size 1 among the others, as in `[[0], [1, 3, 0, 2]]`.
            [only] => text.starts_with(&format!("[[{only}],")),
            // The size and the total, as a heading.
            [first, _] if first == size as i64 && role.is_none() => false,
            [_, _] => {
                letters == 0 && small(run) == 2 && run.is_plain() && !words::is_statistic(text)
            }
            ref all => {
                let is_small = small(run) == all.len() && (run.is_plain() || all.len() > 3);
                (is_small || (2 * small(run) > size && small(run) > 2))
                    && (letters == 0 || (run.is_plain() && 2 * all.len() > size))
            }
        };
        let loose: usize = strays.iter().map(small).sum();
        let is_garbled = role.is_none()
            && loose + 1 >= size.max(4)
            && letters <= 2
            && !words::is_measure(text)
            && !text.contains("\"n\":");
        match strays.iter().filter(resembles).max_by_key(|it| it.values.len()) {
            Some(Run { origin, values, .. })
                if !is_garbled || (loose <= values.len() + 1 && letters == 0) =>
            {
                let cause = Cause::RowLength { found: values.len(), size: size as u32 };
                drafts.fault(origin.clone(), cause);
            }
            _ if is_garbled => drafts.fault(Origin::new(passage, 0), Cause::Garbled),
            _ => return role,
        }
        Some(Role::Board)
    }
}

impl Shape for Rows {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let mut runs = take(&mut self.runs);
        runs.feed(passage, &mut |run| self.take(run, &passage.text, drafts));
        self.runs = runs;
        let role = self.end_line(passage, drafts);
        if self.runs.pending_gap.is_some() { Some(Role::Board) } else { role }
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        self.feed(&Passage::default(), drafts);
    }
}
