//! One size's answer, made ready to be held against thousands of models.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::grid::Grid;
use super::model::{self, Halt, Kept, Limits, Model};
use crate::board::Symmetry;
use crate::lesson::judge::Judge;
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::lesson::verdict::Tally;

/// A program may fill columns in place of rows, or number its columns from the right.
const USUAL_VIEWS: [Symmetry; 3] = [Symmetry::Identity, Symmetry::Transpose, Symmetry::Mirror];
/// Among this many boards there is no doubt about their base.
const BOARDS_THAT_SETTLE_THE_BASE: usize = 20_000;

/// Some ways to turn a program's boards into a model's: a bit for each of [`Symmetry::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Views(u8);

impl Views {
    pub const ALL: Self = Self(u8::MAX);
    pub const NONE: Self = Self(0);

    pub fn of(views: impl IntoIterator<Item = Symmetry>) -> Self {
        Self(views.into_iter().fold(0, |bits, view| bits | 1 << view as u8))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Symmetry> {
        Symmetry::ALL.into_iter().filter(move |&view| self.0 >> view as u8 & 1 == 1)
    }
}

/// The boards under one view: the digest of each, with how often it came, in ascending order.
struct Reading {
    view: Symmetry,
    boards: Vec<(u64, u64)>,
    sum: u64,
}

pub(super) struct Observed<'a> {
    pub answer: &'a Answer,
    pub job: Task,
    pub is_wrong: bool,
    /// Whether its boards are only some of those that the program found.
    is_part: bool,
    /// The views under which the answer may be read at all.
    views: Views,
    /// Those under which its boards come in the order of a search.
    pub orderly: Views,
    readings: Vec<Reading>,
}

impl<'a> Observed<'a> {
    pub fn new(judge: &Judge, answer: &'a Answer, job: Task) -> Self {
        let (verdict, size) = (Tally::of(judge, answer, job), answer.size());
        let views: &[Symmetry] = match () {
            _ if judge.puzzle(size).is_some() => &[Symmetry::Identity],
            _ if answer.printed == 0 || answer.may_be_turned => &Symmetry::ALL,
            _ => &USUAL_VIEWS,
        };
        // Numbers off the board can make the reader take the other base.
        let base_is_in_doubt = answer.base.is_some()
            && verdict.invalid > 0
            && answer.boards.len() < BOARDS_THAT_SETTLE_THE_BASE;
        let mut readings = Vec::new();
        for &view in views {
            for &shift in if base_is_in_doubt { &[0, 1, -1][..] } else { &[0] } {
                let read = |board| digest(Grid::of(board, shift, size).transformed(view, size));
                let mut boards: Vec<_> =
                    answer.boards.iter().map(|(board, seen)| (read(board), seen.times)).collect();
                boards.sort_unstable();
                let sum = boards.iter().fold(0, |sum, &(board, times)| add(sum, board, times));
                readings.push(Reading { view, boards, sum });
            }
        }
        let in_order: Vec<_> = answer.in_order().iter().map(|it| Grid::of(it.0, 0, size)).collect();
        let ascends =
            |&view: &Symmetry| in_order.iter().map(|it| it.transformed(view, size)).is_sorted();
        let orderly = Views::of(views.iter().copied().filter(ascends));
        let views = Views::of(views.iter().copied());
        // Every solution, and nothing else, is no sample of some other search.
        let is_whole = size > 1
            && answer.printed > 0
            && (verdict.invalid, verdict.duplicates) == (0, 0)
            && verdict.solutions == answer.printed.into();
        let counts_more = answer.total.is_some_and(|it| it > answer.printed.into());
        let is_part = !is_whole && (answer.is_sample() || job == Task::Count && counts_more);
        Self { answer, job, is_wrong: !verdict.is_right(job), is_part, views, orderly, readings }
    }

    /// The views under which `model` gives this answer. `None` if it takes too long to tell.
    pub fn fit(&self, judge: &Judge, model: &Model, work: &mut i64) -> Option<Views> {
        let (size, Answer { printed, total, .. }) = (self.answer.size(), self.answer);
        let (printed, total) = (*printed, *total);
        let wants_one = self.job == Task::One;
        let is_part = self.is_part;
        // One square is a board and a count alike, and what a shared board holds is anyone's guess.
        let heeds_boards = printed > 0 && size > 1 && model.kept != Kept::Shared;
        let most_boards = match total {
            _ if size == 1 || printed == 0 && model.total.is_some() => u128::MAX,
            Some(_) if is_part && model.total.is_some() => u128::MAX,
            Some(total) if is_part => total,
            _ => printed.into(),
        };

        let (mut count, mut visible, mut sum, mut seen) = (0_u64, 0_u64, 0, Vec::new());
        let mut is_foreign = false;
        let limits = Limits { size, puzzle: judge.puzzle(size), stop: judge.stop };
        let outcome = model::run(model, limits, work, &mut |shown, times| {
            let times = if wants_one { 1 } else { times };
            count = count.saturating_add(times);
            visible += u64::from(shown.grid != Grid::default());
            if heeds_boards {
                let board = digest(shown.grid);
                let is_known = self.readings.iter().any(|reading| reading.has(board));
                sum = add(sum, board, times);
                seen.extend((is_known && is_part).then_some((board, times)));
                is_foreign = !is_known && !is_part;
            }
            !wants_one && !is_foreign && u128::from(count) <= most_boards
        });
        let its_total = match outcome {
            Ok(total) => u128::try_from(total).ok(),
            Err(Halt::Dismissed) if wants_one && !is_foreign => None,
            Err(Halt::Dismissed | Halt::Crashed) => return Some(Views::NONE),
            Err(Halt::Unfinished) => return None,
        };

        let numbers_agree = match total {
            Some(_) if total != its_total => false,
            _ if printed > 0 => is_part || count == printed || size == 1 && count > 0,
            Some(_) => true,
            // A board with no queen may be printed as nothing at all.
            None => count == 0 || size == 1 && visible == 0 || its_total == Some(0),
        };
        let is_explained = match size {
            1 => {
                !self.is_wrong || visible != 1 || count != 1 || its_total.is_some_and(|it| it != 1)
            }
            _ if printed > 0 && model.kept == Kept::Shared => {
                self.answer.boards.len() == 1 && printed > 1
            }
            _ => true,
        };
        if !(numbers_agree && is_explained) {
            return Some(Views::NONE);
        }
        if !heeds_boards {
            return Some(self.views);
        }
        seen.sort_unstable();
        let fits = |it: &&Reading| if is_part { it.is_among(&seen) } else { it.sum == sum };
        Some(Views::of(self.readings.iter().filter(fits).map(|it| it.view)))
    }
}

impl Reading {
    fn has(&self, board: u64) -> bool {
        self.boards.binary_search_by_key(&board, |&(board, _)| board).is_ok()
    }

    fn is_among(&self, sorted: &[(u64, u64)]) -> bool {
        self.boards.iter().all(|&(board, times)| {
            let from = &sorted[sorted.partition_point(|it| it.0 < board)..];
            from.iter().take_while(|it| it.0 == board).map(|it| it.1).sum::<u64>() >= times
        })
    }
}

/// Stands for a board. Sums of digests compare whole outputs, whatever their order.
fn digest(grid: Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    grid.hash(&mut hasher);
    hasher.finish()
}

fn add(sum: u64, digest: u64, times: u64) -> u64 {
    sum.wrapping_add(digest.wrapping_mul(times))
}
