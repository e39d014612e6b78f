//! Choosing the method: the cheapest first, and each one only if those before it fall short.

use std::fmt;

use super::construct::{construct, fitted_to};
use super::lines::{ShortLines, has_blocked_line};
use super::reason::Reason;
use super::swaps::{Swaps, patience};
use super::watch::{Meter, Progress, Stage, Unsolved, Watch};
use super::{matching, race};
use crate::board::{Checker, Remainder};
use crate::random::Random;
use crate::settings::{Settings, setters};
use crate::{Board, Solution, Square};

/// Search is quick with this many free rows, and unlike the formula it varies with the seed.
const FEW_ROWS: usize = 20;
/// Up to this many free rows, a look along every line takes about a millisecond.
const MANY_ROWS: usize = 4096;

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// A solution, which has passed the checker.
    Solved(Solution),
    /// It is proved that there is no solution.
    Impossible(Reason),
    /// It was told to stop first. There may or may not be a solution.
    GaveUp,
}

impl Outcome {
    /// The solution, if one was found.
    pub fn solution(self) -> Option<Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Impossible(_) | Self::GaveUp => None,
        }
    }
}

/// Solves a puzzle, with options.
///
/// ```
/// use std::time::{Duration, Instant};
/// use queens::Board;
/// use queens::solve::Solver;
///
/// let board = Board::new(10_000)?;
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let outcome = Solver::new(&board).seed(7).stop_when(|| Instant::now() > deadline).run();
/// assert_eq!(outcome.solution().map(|solution| solution.size()), Some(10_000));
/// # Ok::<(), queens::board::BoardError>(())
/// ```
#[must_use]
pub struct Solver<'a> {
    puzzle: &'a Board,
    seed: Option<u64>,
    settings: Settings<'a, Progress>,
}

impl<'a> Solver<'a> {
    /// A solver for `puzzle`. Without a seed, it finds the same solution each time.
    pub fn new(puzzle: &'a Board) -> Self {
        Self { puzzle, seed: None, settings: Settings::default() }
    }

    /// Picks a solution at random, though not uniformly. One version of this crate gives the same
    /// solution for a seed on every platform and with any number of threads.
    pub fn seed(mut self, seed: u64) -> Self {
        self.seed = Some(seed);
        self
    }

    setters!(Progress);

    /// Runs until there is an answer, or it is told to stop.
    pub fn run(self) -> Outcome {
        let watch = Watch::new(&self.settings);
        let meter = &mut watch.meter(Stage::Checking);
        match self.free_columns(&watch).and_then(|columns| checked(self.puzzle, columns, meter)) {
            Ok(solution) => Outcome::Solved(solution),
            Err(Unsolved::Impossible(reason)) => Outcome::Impossible(reason),
            Err(Unsolved::Stopped) => Outcome::GaveUp,
        }
    }

    /// The column for each row that has no given queen.
    fn free_columns(&self, watch: &Watch) -> Result<Vec<u32>, Unsolved> {
        let puzzle = self.puzzle;
        let mut random = Random::new(self.seed.unwrap_or_default());
        let local = &mut watch.meter(Stage::LocalSearch);
        let constructed = construct(puzzle.size())?;
        if puzzle.is_empty() && self.seed.is_none() {
            return Ok(constructed.collect());
        }
        while puzzle.is_empty() {
            // A solution exists, so where a small board sticks, another start will do.
            let mut swaps = Swaps::new(puzzle, None, &[], random.fork(), local)?;
            if swaps.mend(patience(puzzle.size() as usize), local)? {
                return Ok(swaps.into_columns());
            }
        }

        let Some(left) = Remainder::new(puzzle) else {
            return Err(Reason::among_given(puzzle).expect("the given queens have a fault").into());
        };
        let mut swaps = Swaps::new(puzzle, Some(&left), &[], random.fork(), local)?;
        // Swaps seldom fill a line that is nearly all blocked, and are slow to find that out. But
        // they are the only method that need not look along every line of a huge board.
        let rows = left.rows.len();
        let is_huge = rows > MANY_ROWS.max(puzzle.blocked().len() / 16);
        if swaps
            .mend(if is_huge || !has_blocked_line(puzzle) { patience(rows) } else { 0 }, local)?
        {
            return Ok(swaps.into_columns());
        }
        if rows > FEW_ROWS
            && let Some(solution) = fitted_to(puzzle)
        {
            return Ok(left.rows.iter().map(|&row| solution.columns()[row as usize]).collect());
        }
        let meter = &mut watch.meter(Stage::Reasoning);
        matching::find_closed_line(&left, &swaps, meter)?;
        let short = ShortLines::find(&left, meter)?;
        matching::refute(puzzle, &left, &short, &swaps, meter)?;
        drop(swaps);
        race::race(puzzle, &left, &short, &mut random, watch)
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("puzzle", self.puzzle).finish_non_exhaustive()
    }
}

/// Adds the given queens to the columns of the free rows, and checks the whole.
fn checked(puzzle: &Board, mut columns: Vec<u32>, meter: &mut Meter) -> Result<Solution, Unsolved> {
    if !puzzle.queens().is_empty() {
        let (mut given, mut free) = (puzzle.queens().iter().peekable(), columns.into_iter());
        let column = |row| match given.next_if(|queen| queen.row == row) {
            Some(queen) => Some(queen.column),
            None => free.next(),
        };
        columns = (0..puzzle.size()).map_while(column).collect();
    }
    assert_eq!(columns.len(), puzzle.size() as usize, "the solver left a row empty");
    let mut checker = Checker::new(puzzle.size());
    for (row, &column) in (0..).zip(&columns) {
        checker.push(column);
        let is_blocked = !puzzle.is_empty() && puzzle.is_blocked(Square::new(row, column));
        assert!(!is_blocked, "the solver put a queen on a blocked square");
        meter.add(1)?;
    }
    assert!(checker.is_solution(), "the solver's queens did not pass the checker");
    Ok(Solution::trusted(columns))
}
