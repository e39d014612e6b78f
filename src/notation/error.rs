//! Why text could not be read, and where. The words are in `sentences`.

use std::io;

use super::Base;
use crate::board::BoardError;

/// Why no more boards can be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed.
    Io(io::Error),
    /// There is nothing but white space.
    Empty,
    /// A line is at fault.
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

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl ReadError {
    /// What is wrong, if a line is at fault.
    pub fn cause(&self) -> Option<&Cause> {
        if let Self::Line { cause, .. } = self { Some(cause) } else { None }
    }

    /// The offending text, if a line is at fault.
    pub fn excerpt(&self) -> Option<&str> {
        if let Self::Line { excerpt, .. } = self { Some(excerpt) } else { None }
    }

    /// The setting that would settle it, if one would.
    pub fn setting(&self) -> Option<Setting> {
        self.cause()?.setting()
    }
}

/// A setting of [`ReadOptions`](super::ReadOptions). Each front end has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// The size of the boards.
    Size,
    /// The number of the first row and column.
    Base,
    /// The queen's symbol, or the blocked square's.
    Symbols,
    /// The encoding.
    Encoding,
    /// Whether to pass over unexplained lines.
    SkipUnexplained,
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the sentences explain the fields")]
pub enum Cause {
    /// No notation fits the text.
    NoBoard,
    /// No notation fits the part of the text from which it is decided.
    NoBoardEarly,
    /// The input has zero bytes in it.
    Binary,
    /// One board was wanted.
    SecondBoard,
    /// A list of columns is too short or too long.
    RowLength { found: usize, size: u32 },
    /// A list of columns goes on far past the size that was given.
    RowTooLong { size: u32 },
    /// A line resembles the boards around it, but is not one.
    Garbled,
    /// A row of a grid is too short or too long.
    GridWidth { found: usize, size: u32 },
    /// A grid has too few rows.
    GridHeight { found: u32, size: u32 },
    /// The board does not have the size that was given.
    OtherSize { found: u32, size: u32 },
    /// A number is not a row or column of the board.
    NumberOutside { number: i64, size: u32, base: Base },
    /// A square is not on the board.
    SquareOutside { size: u32 },
    /// Text is not the name of a square.
    NotASquare,
    /// The squares do not tell the size of their board.
    SizeUnknown,
    /// A symbol of a grid has no meaning, or several.
    Symbol(char),
    /// A `.param` file is malformed.
    Param(ParamFault),
    /// A JSON object is malformed, as these words of its parser say.
    Json(String),
    /// A puzzle that is only a size is past [`MAX_SIZE`](crate::board::MAX_SIZE).
    SizeTooLarge,
    /// A grid is past [`MAX_GRID_SIZE`](super::MAX_GRID_SIZE).
    GridTooLarge,
    /// A board lists more squares than can be held or checked.
    TooManySquares { limit: usize },
    /// The system refused the memory for a board.
    OutOfMemory,
    /// The board cannot be set up.
    Board(BoardError),
    /// The line was not taken for anything, and could change the answer.
    Unexplained(Doubt),
    /// Bytes that are not text in this encoding could change the answer.
    Undecodable,
    /// A list has `size + 1` entries, of which the first may be unused.
    FirstEntry { size: u32 },
    /// A grid has more rows than columns.
    NotSquare { rows: usize, columns: usize },
    /// The text is a program, and not its output.
    SourceCode,
    /// The text is the report of a crash.
    StackTrace,
    /// Whatever printed the text left a part of it out.
    CutShort,
    /// The text is a grid of coloured regions, which is another puzzle.
    Regions,
    /// A solver says that there is no solution, and so gives no board.
    Unsatisfiable,
    /// A puzzle's list of columns has so many zeros that they may stand for empty rows.
    ZeroMayBeEmpty,
}

/// Why a line that holds no board is not harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Doubt {
    /// It holds queens, squares or a list of columns.
    Board,
    /// It repeats in a pattern, but does not label the boards.
    Repeats,
    /// It is the label of a board that was not read.
    Label,
    /// It states this size, which the boards do not have.
    Size(u32),
}

/// What is wrong with a `.param` file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the sentences explain them")]
pub enum ParamFault {
    UnknownKey(String),
    SetTwice(String),
    NotAPair,
    NotANumber,
    NotAList,
    Unfinished,
    NoSize,
    NegativeSize,
    DiagonalOutside { most: i64 },
    SquareOutside { size: i64, first: i64 },
    DiagonalCount(usize),
}

impl From<BoardError> for Cause {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl Cause {
    /// The setting that would settle it, if one would.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::SizeUnknown | Self::FirstEntry { .. } => Some(Setting::Size),
            Self::NumberOutside { .. } | Self::ZeroMayBeEmpty => Some(Setting::Base),
            Self::Symbol(_) => Some(Setting::Symbols),
            Self::Binary | Self::Undecodable => Some(Setting::Encoding),
            Self::Unexplained(_) => Some(Setting::SkipUnexplained),
            _ => None,
        }
    }
}

/// The start of `text`, safe to print on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    printable(text.trim(), 72)
}

/// At most `length` characters of `text`, with control characters escaped.
pub(crate) fn printable(text: &str, length: usize) -> String {
    let mut characters = text.chars();
    let mut shown = String::new();
    for character in characters.by_ref().take(length) {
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
