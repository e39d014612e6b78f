//! Backtracking on bit masks: every solution of a puzzle, in ascending order.
//!
//! [`solutions`] is a lazy iterator. A [`Listing`] writes the same solutions out on all cores.
//! Both take boards of any size with at most [`MAX_FREE_ROWS`] rows that have no given queen.

mod counter;
pub(crate) mod hints;
mod iterator;
mod jobs;
mod listing;
mod pipeline;
mod plain;
mod puzzle;
mod rules;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use counter::{count, count_symmetric, estimate_nodes};
pub use iterator::{Solutions, solutions, unique_solutions};
pub use listing::{Listed, Listing, Progress};

/// The most rows without a given queen that a puzzle may have.
pub const MAX_FREE_ROWS: u32 = 32;

/// Why solutions cannot be listed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// This many rows have no given queen, which is past [`MAX_FREE_ROWS`].
    #[error("{0} rows have no given queen, which is past the limit of {MAX_FREE_ROWS}")]
    TooManyFreeRows(u32),
    /// Solutions up to symmetry were asked of a board that is not empty.
    #[error("turning a puzzle changes it, so only an empty board has solutions up to symmetry")]
    UniqueNeedsEmptyBoard,
    /// The output failed.
    #[error("cannot write the solutions")]
    Io(#[from] std::io::Error),
}
