//! Solutions one at a time, on the caller's thread.

use std::iter::FusedIterator;

use super::SearchError;
use super::jobs::Jobs;
use super::puzzle::{Cursor, Puzzle};
use crate::{Board, Solution};

/// The solutions that keep the queens of `puzzle` and avoid its blocked squares, in ascending
/// order. Given queens that attack each other leave none.
///
/// ```
/// use queens::{Board, search};
///
/// let first = search::solutions(&Board::new(20)?)?.next().unwrap();
/// assert_eq!(first.columns()[..5], [0, 2, 4, 1, 3]);
///
/// let corner = Board::new(8)?.with_queens([(0, 0)])?;
/// assert_eq!(search::solutions(&corner)?.count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solutions(puzzle: &Board) -> Result<Solutions, SearchError> {
    Solutions::new(puzzle, false)
}

/// The least solution of each symmetry class on an empty board, in ascending order.
///
/// ```
/// assert_eq!(queens::search::unique_solutions(8)?.count(), 12);
/// # Ok::<(), queens::search::SearchError>(())
/// ```
pub fn unique_solutions(size: u32) -> Result<Solutions, SearchError> {
    Solutions::new(&Board::new(size).map_err(|_| SearchError::TooManyFreeRows(size))?, true)
}

/// A lazy iterator, from [`solutions`] or [`unique_solutions`].
///
/// `nth` and `skip` count whole subtrees instead of building the solutions in them.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solutions(Option<Search>);

#[derive(Clone, Debug)]
struct Search {
    puzzle: Puzzle,
    jobs: Jobs,
    cursor: Cursor,
}

impl Solutions {
    fn new(board: &Board, unique: bool) -> Result<Self, SearchError> {
        let search =
            |puzzle: Puzzle| Search { cursor: Cursor::new(&puzzle), jobs: puzzle.jobs(1), puzzle };
        Ok(Self(Puzzle::new(board, unique)?.map(search)))
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        self.nth(0)
    }

    fn nth(&mut self, skip: usize) -> Option<Solution> {
        let Search { puzzle, jobs, cursor } = self.0.as_mut()?;
        let mut skip = skip as u128;
        loop {
            while let Some(columns) = cursor.next(puzzle) {
                if skip == 0 {
                    return Some(Solution::trusted(columns.to_vec()));
                }
                skip -= 1;
            }
            if !cursor.step(puzzle, &|| false) {
                let top = jobs.next(&puzzle.rules, &|| false)?.position;
                let inside = if skip > 0 { cursor.count(puzzle, &top, &|| false) } else { None };
                match inside {
                    Some(inside) if inside <= skip => skip -= inside,
                    _ => cursor.start(&top),
                }
            }
        }
    }
}

impl FusedIterator for Solutions {}
