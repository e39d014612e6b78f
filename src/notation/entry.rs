//! What the reader gives for each board.

use super::Base;
use crate::Board;

/// A board, and where it stood in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board. A row written as -1 is empty.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: u64,
}

/// What [`Reader::next_streaming`](super::Reader::next_streaming) found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Streamed {
    /// A board that is held whole.
    Held(Entry),
    /// A long board in row notation, whose numbers have all been handed over. Each is -1 or on
    /// the board.
    Passed {
        /// The line on which it starts, from 1.
        line: u64,
        /// The number of rows.
        size: u32,
        /// The number of the left column.
        base: Base,
    },
}
