//! What the reader gives: each board, what it settled on, and what it saw around the boards.

use super::{Base, Cause, Format};
use crate::Board;

/// What a [`Reader`](super::Reader) has learnt so far. It is whole once the boards have run out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The notation; `None` if there is no board, or for a `.param` file, a JSON object or a model.
    pub format: Option<Format>,
    /// The base, if the notation has one.
    pub base: Option<Base>,
    /// The number of boards.
    pub boards: u64,
    /// The number of solutions that the text states, as in `Found 92 solutions`.
    pub total: Option<u128>,
    /// What a user should be told about how the text was read.
    pub notes: Vec<Note>,
}

/// Something that a user should be told about how the text was read. It is worded as a [`Cause`] is.
pub type Note = Cause;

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
