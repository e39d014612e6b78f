//! Boards written as each row's column: the runs of numbers that have the usual length.

use std::collections::HashSet;
use std::mem::take;

use super::claim::{Claim, Sample};
use super::headings::{FirstEntry, heading_period};
use super::runs::{Run, Runs, counts_up, is_permutation, is_solution, usual_length};
use crate::notation::cause::because;
use crate::notation::draft::{Draft, Drafts, NO_QUEEN, Origin};
use crate::notation::tokens::{Passage, is_letter, numbers, opens};
use crate::notation::{Cause, ReadOptions, Role, Setting, words};

/// A run of this many numbers can only be a board, and is handed over in parts.
const LONG: usize = 1 << 14;

pub fn survey(sample: &Sample) -> Option<Claim> {
    let (mut runs, wanted) = (Runs::all(sample.passages, false), sample.size());
    if wanted == Some(1) || runs.iter().all(|run| run.values.len() == 1) {
        return survey_single(sample).filter(|_| wanted.unwrap_or(1) == 1);
    }
    runs.retain(|run| match run.values.len() {
        1 => false,
        2 if wanted.is_none() && run.origin.text.contains(is_letter) => false,
        2 => small_count(&run.values, 2) == 2 && wanted.unwrap_or(2) == 2,
        length if length >= LONG || (wanted == Some(length) && run.is_plain()) => true,
        length => 2 * small_count(&run.values, length) > length,
    });
    claim(&runs, sample, false)
}

/// A column of numbers, one to a line. Only a permutation tells it from a table of counts.
pub fn survey_upright(sample: &Sample) -> Option<Claim> {
    let mut runs = Runs::all(sample.passages, true);
    runs.retain(|run| match run.values.len() {
        length @ LONG.. => run.values.iter().collect::<HashSet<_>>().len() == length,
        length => length >= 4 && is_permutation(&run.values),
    });
    claim(&runs, sample, true)
}

fn claim(runs: &[Run], sample: &Sample, are_upright: bool) -> Option<Claim> {
    // A heading of row numbers is shorter than the numbered lists beneath it.
    let has_heading = matches!(runs, [heading, next, ..]
        if counts_up(&heading.values) && next.values.len() == heading.values.len() + 1);
    let length = usual_length(runs.iter().skip(has_heading.into()).map(|run| &run.values[..]))?;
    let usual: Vec<_> = runs.iter().filter(|run| run.values.len() == length).collect();
    let (options, mut rows) = (sample.options, Rows::default());
    rows.first_entry = FirstEntry::of(&usual, has_heading, &options);
    rows.size =
        sample.size().unwrap_or(length - usize::from(rows.first_entry != FirstEntry::Column));
    rows.heading_period = heading_period(&usual, sample).or(has_heading.then_some(1));
    (rows.options, rows.runs.are_upright) = (options, are_upright);

    let digits = |value: &i64| value.checked_ilog10().unwrap_or(0) as usize + 1;
    let weight = runs.iter().flat_map(|run| &run.values).map(digits).sum();
    let note =
        because!("took entry 0 of each list to be unused", "这里认为每个列表的第 0 项没有使用");
    let note = (rows.first_entry == FirstEntry::Unused).then_some(note);
    Some(Claim { note, ..Claim::new(weight, move |passage, drafts| rows.feed(passage, drafts))? })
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
    Claim::new(sample.texts().filter_map(|it| column(it, false)).count(), feed)
}

/// How many of `values` could be columns of a board of `size`.
fn small_count(values: &[i64], size: usize) -> usize {
    values.iter().filter(|value| (NO_QUEEN..=size as i64).contains(*value)).count()
}

#[derive(Default)]
struct Rows {
    runs: Runs,
    options: ReadOptions,
    size: usize,
    first_entry: FirstEntry,
    heading_period: Option<usize>,
    /// How many lists of the boards' length there have been, headings included.
    lists: usize,
    /// How many of the last lists have had a single 1 among zeros.
    matrix_rows: usize,
    /// Whether the start of the open run has been handed over.
    is_passing: bool,
}

impl Rows {
    /// The draft of a run, unless it is no board.
    fn draft(&mut self, run: &mut Run, text: &str) -> Option<Draft> {
        let size = self.size;
        match self.first_entry {
            _ if take(&mut self.is_passing) => {
                return Some(Draft::Part(take(&mut run.values), true));
            }
            _ if run.values.len() != size + 1 => {}
            FirstEntry::Number => _ = run.values.remove(0),
            FirstEntry::Unused if run.values[0] <= 0 => _ = run.values.remove(0),
            FirstEntry::Doubtful => {
                let length = size + 1;
                return Some(Draft::Board(Err(because!(
                    "this could be a board of size {length}, or one of size {size} that counts from 1 and leaves entry 0 unused",
                    "这可能是 N = {length} 的棋盘，也可能是从 1 开始编号、不用第 0 项的 N = {size} 的棋盘",
                    Setting::Size
                ))));
            }
            _ => {}
        }
        let (columns, length) = (&run.values, run.values.len());
        let is_meant = 2 * small_count(columns, size) > length
            || (length > 2 && run.is_plain() && !words::is_statistic(text));
        // A list of another length than its neighbours is a board only if it is a solution.
        if !((length == size && is_meant) || (self.options.size.is_none() && is_solution(columns)))
        {
            return None;
        }
        // As many such lists as make a square are really the rows of a matrix.
        let is_row =
            columns.iter().all(|it| matches!(it, 0 | 1)) && columns.iter().sum::<i64>() == 1;
        self.matrix_rows = if is_row { self.matrix_rows + 1 } else { 0 };
        Some(match self.matrix_rows >= length.max(4) && self.options.format.is_none() {
            true => Draft::Board(Err(Cause::GARBLED)),
            false => Draft::Columns(take(&mut run.values)),
        })
    }

    /// Where and why a line is nearly a board, given the runs on it that are none.
    fn near_miss(
        &self,
        strays: &[Run],
        passage: &Passage,
        is_bare: bool,
    ) -> Option<(Origin, Cause)> {
        let (size, text) = (self.size, &*passage.text);
        let longest = strays.iter().max_by_key(|run| run.values.len())?;
        let small = |run: &Run| small_count(&run.values, size.max(run.values.len()));
        let (found, loose) = (longest.values.len(), strays.iter().map(small).sum::<usize>());
        let letters = text.rsplit(':').next().unwrap_or_default().matches(is_letter).count();
        let is_list = match longest.values[..] {
            _ if self.runs.are_upright => found > 1,
            // A board of size 1 among the others, as in `[[0], [1, 3, 0, 2]]`.
            [only] => text.starts_with(&format!("[[{only}],")),
            // The size and the total, as a heading.
            [first, _] if first == size as i64 && is_bare => false,
            [_, _] => {
                letters == 0
                    && small(longest) == 2
                    && longest.is_plain()
                    && !words::is_statistic(text)
            }
            _ => {
                let is_small = small(longest) == found && (longest.is_plain() || found > 3);
                (is_small || (2 * small(longest) > size && small(longest) > 2))
                    && (letters == 0 || (longest.is_plain() && 2 * found > size))
            }
        };
        let is_garbled = is_bare
            && loose + 1 >= size.max(4)
            && letters <= 2
            && !words::is_measure(text)
            && !text.contains("\"n\":");
        match is_list && (!is_garbled || (loose <= found + 1 && letters == 0)) {
            true => Some((longest.origin.clone(), Cause::row_length(found, size))),
            false => is_garbled.then(|| (Origin::new(passage, 0), Cause::GARBLED)),
        }
    }

    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        self.runs.feed(passage);
        let (mut ended, mut strays, mut role) = (take(&mut self.runs.ended), Vec::new(), None);
        for mut run in ended.drain(..) {
            let is_usual = run.values.len() == self.size;
            let may_head =
                is_usual && self.heading_period.is_some_and(|it| self.lists.is_multiple_of(it));
            self.lists += usize::from(is_usual);
            if may_head && counts_up(&run.values) {
                role = role.or(Some(Role::Label));
            } else if let Some(draft) = self.draft(&mut run, &passage.text) {
                drafts.push(run.origin, draft);
                role = Some(Role::Board);
            } else {
                strays.push(run);
            }
        }
        self.runs.ended = ended;
        if let Some((origin, cause)) = self.near_miss(&strays, passage, role.is_none()) {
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
