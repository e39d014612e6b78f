//! Why text could not be read, and where.

use std::io;

use super::{Base, MAX_GRID_SIZE};
use crate::board::{BoardError, MAX_SIZE};

/// Why no more boards can be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There is nothing but white space.
    #[error("there is no board: the text is empty")]
    Empty,
    /// A line is at fault.
    #[error("line {line}: {cause}\n    {excerpt}")]
    #[non_exhaustive]
    Line {
        /// Its number, from 1.
        line: u64,
        /// What is wrong with it.
        cause: Cause,
        /// The offending text, shortened, with control characters escaped.
        excerpt: String,
    },
}

/// What is wrong with a line. Where a flag of the `queens` command would settle it, the message
/// names the flag; [`ReadOptions`](super::ReadOptions) has a setting for each.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Cause {
    /// No notation fits the text.
    #[error("found no board here or below; write one as `1 3 0 2`, as `a2 b4 c1 d3` or as a grid")]
    NoBoard,
    /// No notation fits the part of the text from which it is decided.
    #[error("found no board in the first mebibyte of the text")]
    NoBoardEarly,
    /// The input has zero bytes in it.
    #[error("this is not text; save the boards as plain text, in UTF-8")]
    Binary,
    /// One board was wanted.
    #[error("a second board starts here, but only one is wanted")]
    SecondBoard,
    /// A list of columns is too short or too long.
    #[error("this has {found} columns, but a board of size {size} needs {size}")]
    RowLength { found: usize, size: u32 },
    /// A list of columns goes on far past the size that was given.
    #[error("this has more columns than the {size} that a board of size {size} needs")]
    RowTooLong { size: u32 },
    /// A line resembles the boards around it, but is not one.
    #[error("this is nearly a board, but a part of it cannot be read")]
    Garbled,
    /// A row of a grid is too short or too long.
    #[error("this row has {found} squares, but the board is {size} wide")]
    GridWidth { found: usize, size: u32 },
    /// A grid has too few rows.
    #[error("the board that starts here is {size} wide, but ends after {found} of its rows")]
    GridHeight { found: u32, size: u32 },
    /// The board does not have the size that was given.
    #[error("this board has size {found}, but the size should be {size}")]
    OtherSize { found: u32, size: u32 },
    /// A number is not a row or column of the board.
    #[error(
        "{number} is off the {size} by {size} board, whose rows and columns count from {base} \
         here (--input-base decides that)"
    )]
    NumberOutside { number: i64, size: u32, base: Base },
    /// A square is not on the board.
    #[error("a square is off the {size} by {size} board")]
    SquareOutside { size: u32 },
    /// Text is not the name of a square.
    #[error("write a square as d8, or as a row and a column from 0, such as 0,3")]
    NotASquare,
    /// A list of squares does not fill a board.
    #[error("these squares do not tell the size of the board; give it with --size")]
    SizeUnknown,
    /// A symbol of a grid has no meaning, or several.
    #[error(
        "{0:?} could be a queen, a blocked square or a free one; \
         say which with --queen-symbol or --blocked-symbol"
    )]
    Symbol(char),
    /// A `.param` file is malformed.
    #[error("{0}")]
    Param(String),
    /// A puzzle that is only a size is past [`MAX_SIZE`].
    #[error("this size is past the limit of {MAX_SIZE}")]
    SizeTooLarge,
    /// A grid is past [`MAX_GRID_SIZE`].
    #[error("this grid is past the limit of {MAX_GRID_SIZE} squares a side")]
    GridTooLarge,
    /// A board lists more squares than can be held or checked.
    #[error("this board lists more squares than the limit of {limit}")]
    TooManySquares { limit: usize },
    /// The system refused the memory for a board.
    #[error("there is not enough memory to hold this board")]
    OutOfMemory,
    /// The board cannot be set up.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl Cause {
    pub(super) fn at(self, line: u64, text: &str) -> ReadError {
        ReadError::Line { line, cause: self, excerpt: excerpt(text) }
    }
}

/// The start of `text`, safe to print on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 72;
    let mut characters = text.trim().chars();
    let mut shown = String::new();
    for character in characters.by_ref().take(LENGTH) {
        match character {
            '\t' | '\n' => shown.push(' '),
            ' '..='~' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}
