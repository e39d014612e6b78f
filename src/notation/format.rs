//! The names of the notations, their limits, and the number that they count from.

use std::fmt;

use crate::names::names;

/// The side of the largest board that is read or written square by square.
pub const MAX_GRID_SIZE: u32 = 30_000;

/// The most queens, or blocked squares, that the reader holds for one board.
pub const MAX_SQUARES: usize = 100_000_000;

/// A notation. The examples show the first solution for N = 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Each row's column: `1 3 0 2`.
    Row,
    /// The same without spaces: `1302`.
    Digits,
    /// Rows and columns: `[[0, 1], [1, 3], [2, 0], [3, 2]]`.
    Pairs,
    /// Chess squares: `a2 b4 c1 d3`.
    Squares,
    /// Forsyth-Edwards notation: `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// A list of strings: `[".Q..","...Q","Q...","..Q."]`.
    Leetcode,
    /// A line such as `.Q..` for each row, with `x` for a blocked square.
    Grid,
    /// A line such as `0 1 0 0` for each row.
    Matrix,
    /// Drawn for people, with coordinates.
    Board,
}

names!(Format: Row "row", Digits "digits", Pairs "pairs", Squares "squares", Fen "fen",
    Leetcode "leetcode", Grid "grid", Matrix "matrix", Board "board");

impl Format {
    /// What goes between two boards: an empty line where a board takes several, else nothing.
    pub fn separator(self) -> &'static str {
        if matches!(self, Self::Grid | Self::Matrix | Self::Board) { "\n" } else { "" }
    }

    /// Whether it has a symbol for every square, so that its length grows as N squared.
    pub(super) fn is_grid(self) -> bool {
        matches!(self, Self::Leetcode | Self::Grid | Self::Matrix | Self::Board)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The number of the first row and column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Base {
    /// They count from 0.
    #[default]
    Zero,
    /// They count from 1.
    One,
}

impl Base {
    /// 0 or 1.
    pub fn first(self) -> u32 {
        self as u32
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first().fmt(f)
    }
}
