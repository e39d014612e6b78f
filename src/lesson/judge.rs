//! The assignment, and the true answers to it.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use super::task::Tasks;
use crate::count::Counter;
use crate::notation::ReadOptions;
use crate::notation::layouts::Queens;
use crate::settings::Stop;
use crate::{Board, Square, search};

/// The side of the largest board whose solutions are counted, and whose mistakes are named.
pub const MAX_DIAGNOSED_SIZE: u32 = 16;
/// The side of the largest board of which one solution is judged.
pub const MAX_JUDGED_SIZE: u32 = 1_000_000;
/// Below this, programs often have special cases, and a board looks like a count.
pub(crate) const FIRST_PLAIN_SIZE: u32 = 4;
pub(crate) const CLASSIC_SIZE: u32 = 8;
/// A smaller total may be matched by chance: by a time, a constant, or a mistake at another size.
pub(crate) const TELLING_COUNT: u128 = 40;
/// Up to this size, listing the solutions is quicker than setting up a count.
const LISTED_SIZE: u32 = 9;

/// What was asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Assignment {
    pub tasks: Tasks,
    /// In ascending order.
    pub sizes: Option<Vec<u32>>,
    pub puzzle: Option<Board>,
    pub options: ReadOptions,
    /// How often a program is run at each size.
    pub runs: Option<u32>,
    /// The share of its runs that a program which may give up must solve.
    pub pass_rate: Option<f64>,
}

impl Assignment {
    pub fn set_sizes(&mut self, sizes: impl IntoIterator<Item = u32>) {
        let sizes = std::collections::BTreeSet::from_iter(sizes);
        self.sizes = (!sizes.is_empty()).then(|| sizes.into_iter().collect());
    }

    /// The sizes that were asked for, outright or by setting a puzzle.
    pub fn asked(&self) -> Option<Vec<u32>> {
        self.sizes.clone().or(self.puzzle.as_ref().map(|puzzle| vec![puzzle.size()]))
    }
}

/// Gives a builder with the fields `assignment` and `effort` the methods that set them.
macro_rules! assignment_setters {
    () => {
        /// Says what was asked for. Without a task, any of the three will do.
        pub fn task(mut self, tasks: impl Into<$crate::lesson::Tasks>) -> Self {
            self.assignment.tasks = tasks.into();
            self
        }

        /// Sets a puzzle, whose size is then the only one.
        pub fn puzzle(mut self, puzzle: impl Into<Option<$crate::Board>>) -> Self {
            self.assignment.puzzle = puzzle.into();
            self
        }

        /// Settles the base, the notation or the symbols, where an output leaves them open.
        pub fn read_options(mut self, options: $crate::notation::ReadOptions) -> Self {
            self.assignment.options = options;
            self
        }

        /// Looks this many times as long for a mistake, where 1 is about two seconds.
        pub fn effort(self, effort: f64) -> Self {
            Self { effort, ..self }
        }
    };
}

pub(crate) use assignment_setters;

/// Knows the true answers. Once `stop` is true they are worthless, so its caller must ask that last.
pub(crate) struct Judge<'a> {
    pub assignment: &'a Assignment,
    pub threads: NonZeroUsize,
    pub stop: Stop<'a>,
    counts: [OnceLock<u128>; MAX_DIAGNOSED_SIZE as usize + 1],
}

impl<'a> Judge<'a> {
    pub fn new(assignment: &'a Assignment, threads: NonZeroUsize, stop: Stop<'a>) -> Self {
        Self { assignment, threads, stop, counts: Default::default() }
    }

    /// The puzzle, if it is for this size and is more than an empty board.
    pub fn puzzle(&self, size: u32) -> Option<&'a Board> {
        let is_set = |it: &&Board| !it.queens().is_empty() || !it.blocked().is_empty();
        self.assignment.puzzle.as_ref().filter(|it| it.size() == size).filter(is_set)
    }

    /// The number of solutions, or `u128::MAX` where that is not worked out.
    pub fn count(&self, size: u32) -> u128 {
        let count = || match size {
            ..=LISTED_SIZE => self.solutions(size).count() as u128,
            _ => Counter::for_puzzle(&self.board(size))
                .threads(self.threads)
                .stop_when(self.stop)
                .run()
                .map_or(0, |count| count.solutions),
        };
        self.counts.get(size as usize).map_or(u128::MAX, |known| *known.get_or_init(count))
    }

    /// The solutions in the classic order, if they are counted.
    pub fn solutions(&self, size: u32) -> impl Iterator<Item = Queens> {
        let all = (size <= MAX_DIAGNOSED_SIZE).then(|| search::solutions(&self.board(size)).ok());
        let all = all.into_iter().flatten().flatten().take_while(|_| !(self.stop)());
        all.map(|found| Queens::of_columns(found.columns()))
    }

    /// Whether `queens` are a solution, and of the puzzle if there is one.
    pub fn accepts(&self, queens: &Queens, size: u32) -> bool {
        let has = |it: &Square| queens[it.row as usize][1] == it.column as i32;
        let fits =
            |puzzle: &Board| puzzle.queens().iter().all(has) && !puzzle.blocked().iter().any(has);
        queens.is_solution(size) && self.puzzle(size).is_none_or(fits)
    }

    /// The puzzle, or else the empty board.
    pub fn board(&self, size: u32) -> Board {
        let empty = || Board::new(size).expect("a judged size has a board");
        self.puzzle(size).cloned().unwrap_or_else(empty)
    }
}
