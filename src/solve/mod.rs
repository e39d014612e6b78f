//! Finding one solution, or showing that there is none.
//!
//! ```
//! use queens::Board;
//! use queens::solve::{Outcome, solve};
//!
//! let puzzle = Board::new(1000)?.with_queens([(0, 500)])?;
//! match solve(&puzzle) {
//!     Outcome::Solved(solution) => assert_eq!(solution.columns()[0], 500),
//!     Outcome::Impossible(reason) => panic!("no solution: {reason}"),
//!     Outcome::GaveUp => unreachable!("nothing asked it to stop"),
//! }
//! # Ok::<(), queens::board::BoardError>(())
//! ```
//!
//! [`Solver`] adds a seed, threads, progress and a way to stop. [`construct`] gives a solution of
//! an empty board without storing it. [`completions`] and [`fewest_removals`] help with small
//! puzzles.

mod balanced;
mod construct;
mod learner;
mod lines;
mod lockstep;
mod matching;
mod openings;
mod prices;
mod race;
mod reason;
mod repair;
mod scarce;
mod solver;
mod swaps;
mod team;
#[cfg(test)]
mod tests;
mod watch;

pub use crate::search::hints::{
    Completions, MAX_HINT_SIZE, Removal, TooLarge, completions, fewest_removals,
};
pub use construct::construct;
pub(crate) use race::refutes;
pub use reason::Reason;
pub use solver::{Outcome, Solver};
pub use watch::{Progress, Stage};

use crate::Board;

/// Solves `puzzle` on all cores, for as long as that takes.
pub fn solve(puzzle: &Board) -> Outcome {
    Solver::new(puzzle).run()
}
