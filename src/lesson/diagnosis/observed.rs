//! One size's answer, made ready to be held against thousands of models.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::model::{self, Halt, Kept, Model};
use crate::board::Symmetry;
use crate::lesson::judge::Judge;
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::lesson::verdict::Tally;
use crate::notation::layouts::Queens;

/// A program may fill columns in place of rows, or number its columns from the right.
const USUAL_VIEWS: [Symmetry; 3] = [Symmetry::Identity, Symmetry::Transpose, Symmetry::Mirror];
/// Among this many boards there is no doubt about their base.
const BOARDS_THAT_SETTLE_THE_BASE: usize = 20_000;

/// How often the board with each digest came.
type Boards = BTreeMap<u64, u64>;

pub(super) struct Observed<'a> {
    pub answer: &'a Answer,
    pub job: Task,
    pub is_wrong: bool,
    /// Whether its boards are only some of those that the program found.
    is_part: bool,
    /// The views under which its boards come in the order of a search.
    pub orderly: Vec<Symmetry>,
    /// Its boards, under each view that could turn them into a model's.
    readings: Vec<(Symmetry, Boards)>,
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
                let mut boards = Boards::new();
                for (board, seen) in &answer.boards {
                    let board: Queens =
                        board.iter().map(|it| [it[0], it[1].wrapping_add(shift)]).collect();
                    *boards.entry(digest(&board, view, size)).or_default() += seen.times;
                }
                readings.push((view, boards));
            }
        }
        let orderly = answer.orderly(views);
        // Every solution, and nothing else, is no sample of some other search.
        let is_whole = size > 1
            && answer.printed > 0
            && (verdict.invalid, verdict.duplicates) == (0, 0)
            && verdict.solutions == answer.printed.into();
        let counts_more = answer.total.is_some_and(|it| it > answer.printed.into());
        let is_part = !is_whole && (answer.is_sample() || job == Task::Count && counts_more);
        Self { answer, job, is_wrong: !verdict.is_right(job), is_part, orderly, readings }
    }

    /// The views under which `model` gives this answer. `None` if it takes too long to tell.
    pub fn fit(&self, judge: &Judge, model: &Model, work: &mut i64) -> Option<Vec<Symmetry>> {
        let (size, &Answer { printed, total, .. }) = (self.answer.size(), self.answer);
        let (wants_one, is_part) = (self.job == Task::One, self.is_part);
        // One square is a board and a count alike, and what a shared board holds is anyone's guess.
        let heeds_boards = printed > 0 && size > 1 && model.kept != Kept::Shared;
        let most_boards = match total {
            _ if size == 1 || printed == 0 && model.total.is_some() => u128::MAX,
            Some(_) if is_part && model.total.is_some() => u128::MAX,
            Some(total) if is_part => total,
            _ => printed.into(),
        };

        let (mut count, mut visible, mut seen, mut is_foreign) =
            (0_u64, 0_u64, Boards::new(), false);
        let outcome = model::run(model, judge, size, work, &mut |shown, times| {
            let times = if wants_one { 1 } else { times };
            count = count.saturating_add(times);
            visible += u64::from(shown.strays(size).count() < shown.len());
            if heeds_boards {
                let board = digest(shown, Symmetry::Identity, size);
                match self.readings.iter().any(|it| it.1.contains_key(&board)) {
                    true => *seen.entry(board).or_default() += times.min(printed),
                    false => is_foreign = !is_part,
                }
            }
            !wants_one && !is_foreign && u128::from(count) <= most_boards
        });
        let its_total = match outcome {
            Ok(total) => u128::try_from(total).ok(),
            Err(Halt::Dismissed) if wants_one && !is_foreign => None,
            Err(Halt::Dismissed | Halt::Crashed) => return Some(Vec::new()),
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
        let is_seen = |(board, times): (&u64, &u64)| seen.get(board) >= Some(times);
        let fits = |boards: &Boards| {
            numbers_agree && is_explained && (!heeds_boards || boards.iter().all(is_seen))
        };
        Some(self.readings.iter().filter(|it| fits(&it.1)).map(|it| it.0).collect())
    }
}

/// Stands for what a view shows of a board, in a fraction of its room.
fn digest(board: &Queens, view: Symmetry, size: u32) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(board.turned(view, size).as_flattened())
}
