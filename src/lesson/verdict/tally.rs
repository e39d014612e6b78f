//! One answer, held against the truth.

use crate::lesson::judge::Judge;
use crate::lesson::task::Task;
use crate::lesson::transcript::{Answer, Seen};
use crate::names::names;
use crate::notation::layouts::Queens;
use crate::{Board, Square};

/// How many boards of each kind are shown.
const EXAMPLES: usize = 3;

/// What is right and wrong in a program's answer for one size.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    /// The size. For a program it is the smallest that fails, or else the largest that was judged.
    pub size: u32,
    /// The true number of solutions, or `u128::MAX` on a board that is too large to count.
    pub solutions: u128,
    /// The number of boards printed, repeats included.
    pub boards: u64,
    /// The total that the output claims, if it has one.
    pub total: Option<u128>,
    /// The number of different boards that are not solutions.
    pub invalid: u64,
    /// The number of repeats of any board.
    pub duplicates: u64,
    /// The number of solutions left out, where all are wanted.
    pub missing: u64,
    /// The first few invalid boards, repeated boards and missing solutions, in that order.
    pub examples: Vec<Example>,
    /// The size of its boards, if that is not the one that was asked for.
    pub(crate) other_size: Option<u32>,
}

/// What is wrong about a board in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
    /// It is not a solution.
    Invalid,
    /// It is printed more than once.
    Repeated,
    /// It is a solution, and is not printed.
    Missing,
}

names!(Flaw: Invalid "invalid", Repeated "repeated", Missing "missing");

/// A board that shows something wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// What is wrong.
    pub flaw: Flaw,
    /// The board, less any queens that fell off it. [`Board::check`] gives its attacking pairs.
    pub board: Board,
    /// The line of the output on which it first starts.
    pub line: Option<u64>,
    /// How often it is printed.
    pub times: u64,
    pub(crate) stray: Option<[i32; 2]>,
    /// A queen of the puzzle that is not on it.
    pub(crate) lacks: Option<Square>,
    /// Whether it is a solution that stands for a wrong total.
    pub(crate) is_miscounted: bool,
}

impl Example {
    pub(crate) fn new(judge: &Judge, flaw: Flaw, queens: &Queens, size: u32) -> Self {
        let puzzle = judge.board(size);
        let board = Board::new(size)
            .and_then(|it| it.with_queens(queens.squares(size)))
            .and_then(|it| it.with_blocked(puzzle.blocked().iter().copied()))
            .expect("these squares are on the board");
        let lacks = puzzle.queens().iter().copied().find(|it| !board.queens().contains(it));
        let (times, stray) = (u64::from(flaw != Flaw::Missing), queens.strays(size).next());
        Self { flaw, board, line: None, times, stray, lacks, is_miscounted: false }
    }
}

impl Tally {
    /// The counts alone, for an answer to `job`.
    pub(crate) fn of(judge: &Judge, answer: &Answer, job: Task) -> Self {
        let (size, different) = (answer.size(), answer.boards.len() as u64);
        let solutions = judge.count(size);
        let valid = answer.boards.keys().filter(|it| judge.accepts(it, size)).count() as u64;
        // On one square, a board cannot be told from a total.
        let wants_all =
            job == Task::All && solutions < u128::MAX && (size > 1 || answer.total.is_none());
        Self {
            size,
            solutions,
            boards: answer.printed,
            total: answer.total,
            invalid: different - valid,
            duplicates: answer.printed - different,
            missing: if wants_all { (solutions as u64).saturating_sub(valid) } else { 0 },
            examples: Vec::new(),
            other_size: answer.other_size.filter(|_| answer.printed > 0),
        }
    }

    /// The counts, with the first boards of each kind.
    pub(crate) fn with_examples(judge: &Judge, answer: &Answer, job: Task) -> Self {
        let (tally, boards, size) =
            (Self::of(judge, answer, job), answer.in_order(), answer.size());
        let example = |flaw, &(queens, Seen { line, times, .. }): &(&Queens, Seen)| Example {
            line,
            times,
            ..Example::new(judge, flaw, queens, size)
        };
        let invalid = boards.iter().filter(|it| !judge.accepts(it.0, size)).take(EXAMPLES);
        let repeated = boards.iter().filter(|it| it.1.times > 1).take(EXAMPLES);
        let missing = judge.solutions(size).filter(|it| !answer.boards.contains_key(it));
        let missing = missing.take(EXAMPLES.min(tally.missing as usize));
        let examples = (invalid.map(|it| example(Flaw::Invalid, it)))
            .chain(repeated.map(|it| example(Flaw::Repeated, it)))
            .chain(missing.map(|it| Example::new(judge, Flaw::Missing, &it, size)));
        Self { examples: examples.collect(), ..tally }
    }

    /// Whether these counts, made for `job`, are right.
    pub(crate) fn is_right(&self, job: Task) -> bool {
        let is_silent =
            self.total.is_none() && (self.solutions == 0 || self.size == 1 && self.boards == 1);
        self.invalid + self.duplicates + self.missing == 0
            && (job == Task::One || self.solutions < u128::MAX)
            && match job {
                Task::All => self.total.is_none_or(|total| total == self.solutions),
                Task::Count => self.total == Some(self.solutions) || is_silent,
                Task::One => self.boards == 1 || self.solutions == 0,
            }
    }
}
