//! Solutions written out in ascending order, found and formatted on all cores.

mod packed;
mod run;
mod skip;

use std::fmt;
use std::io::Write;
use std::num::NonZeroUsize;

use super::SearchError;
use super::puzzle::Puzzle;
use crate::{Board, threads};

/// Writes the solutions of a puzzle in ascending order, in memory that does not grow with their
/// number.
///
/// ```
/// use queens::notation::{Format, Writer};
/// use queens::{Board, search::Listing};
///
/// let (board, writer) = (Board::new(8)?, Writer::new(Format::Row));
/// let mut output = Vec::new();
/// Listing::new(&board).skip(91).run(&mut output, |row, text| writer.push_columns(row, text))?;
/// assert_eq!(output, b"7 3 0 2 5 1 6 4\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub struct Listing<'a> {
    board: &'a Board,
    unique: bool,
    skip: u128,
    limit: u128,
    counter: Option<Counter<'a>>,
    separator: &'a str,
    threads: NonZeroUsize,
    progress: Box<dyn Fn(Progress) + Sync + 'a>,
    stop: Box<dyn Fn() -> bool + Sync + 'a>,
}

type Counter<'a> = Box<dyn Fn(&Board) -> Option<u128> + Sync + 'a>;

/// How far a [`Listing`] has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// About how much is done, from 0 to 1.
    pub done: f64,
    /// The solutions written, with any that are just about to be.
    pub written: u128,
}

/// How a [`Listing`] ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// The solutions passed over: fewer than asked for, if there are no more.
    pub skipped: u128,
    /// The solutions written.
    pub written: u128,
    /// Whether [`Listing::stop_when`] cut it short.
    pub stopped: bool,
}

impl<'a> Listing<'a> {
    /// A listing of every solution of `puzzle`, on all cores.
    pub fn new(puzzle: &'a Board) -> Self {
        Self {
            board: puzzle,
            unique: false,
            skip: 0,
            limit: u128::MAX,
            counter: None,
            separator: "",
            threads: threads::available(),
            progress: Box::new(|_| ()),
            stop: Box::new(|| false),
        }
    }

    /// Lists only the least solution of each symmetry class. The board must be empty.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Passes over this many solutions first, by counting whole subtrees.
    pub fn skip(self, skip: u128) -> Self {
        Self { skip, ..self }
    }

    /// Speeds up a long skip, except among unique solutions. `counter` is given large subtrees as
    /// puzzles, and returns the number of their solutions, or `None` to leave them to the search.
    pub fn skip_counting_with(self, counter: impl Fn(&Board) -> Option<u128> + Sync + 'a) -> Self {
        Self { counter: Some(Box::new(counter)), ..self }
    }

    /// Ends after writing this many solutions.
    pub fn limit(self, limit: u128) -> Self {
        Self { limit, ..self }
    }

    /// Writes this between two solutions.
    pub fn separator(self, separator: &'a str) -> Self {
        Self { separator, ..self }
    }

    /// Searches on this many threads. The output is the same for any number.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Calls `progress` often, and before each write.
    pub fn on_progress(self, progress: impl Fn(Progress) + Sync + 'a) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    /// Ends early, after a whole solution, once `stop` returns true.
    pub fn stop_when(self, stop: impl Fn() -> bool + Sync + 'a) -> Self {
        Self { stop: Box::new(stop), ..self }
    }

    /// Runs the listing. On any thread, `format` appends the text of the solution whose columns it
    /// is given. `output` needs no buffer, and is flushed as solutions arrive.
    pub fn run(
        self,
        mut output: impl Write,
        format: impl Fn(&[u32], &mut Vec<u8>) + Sync,
    ) -> Result<Listed, SearchError> {
        match Puzzle::new(self.board, self.unique)? {
            Some(puzzle) if self.limit > 0 => Ok(run::list(&self, &puzzle, &mut output, &format)?),
            _ => Ok(Listed::default()),
        }
    }
}

impl fmt::Debug for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listing").field("board", self.board).finish_non_exhaustive()
    }
}
