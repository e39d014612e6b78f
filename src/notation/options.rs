//! What the caller knows about the text before it is read.

use super::tokens::Encoding;
use super::{Base, Format};

/// What the boards are wanted for. It decides what an unusual symbol in a grid can mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Solutions or puzzles. A symbol that stands once in every row is taken for the queen.
    #[default]
    Any,
    /// Attempts at a solution, which must have queens: `*` beside `.` is one.
    Solutions,
    /// A puzzle, in which `*` could be a queen, a blocked square or a free one.
    Puzzle,
}

/// Settings for a [`Reader`](super::Reader). None is needed for ordinary text.
///
/// ```
/// use queens::notation::ReadOptions;
///
/// let entry = ReadOptions::new().size(8).read("d8 a1".as_bytes()).single()?;
/// assert_eq!(entry.board.queens().len(), 2);
/// # Ok::<(), queens::notation::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    /// What the boards are wanted for.
    pub purpose: Purpose,
    /// The size of the boards. A board of another size is then an error.
    pub size: Option<u32>,
    /// The number of the first row and column.
    pub base: Option<Base>,
    /// The notation. The four that have a symbol for each square are read alike.
    pub format: Option<Format>,
    /// The symbol that is a queen in a grid.
    pub queen_symbol: Option<char>,
    /// The symbol that is a blocked square in a grid.
    pub blocked_symbol: Option<char>,
    /// The encoding, if it is not UTF-8. A byte-order mark overrules it.
    pub encoding: Option<Encoding>,
    /// Whether lines that are unexplained are passed over with a note, and are no error.
    pub skip_unexplained: bool,
}

impl ReadOptions {
    /// Settings that leave everything to the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same settings, for this purpose.
    pub fn purpose(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    /// The same settings, for boards of this size.
    pub fn size(self, size: impl Into<Option<u32>>) -> Self {
        Self { size: size.into(), ..self }
    }
}
