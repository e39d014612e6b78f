//! Squares and the lines through them.

use std::fmt;

/// A square. Squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from 0 at the top.
    pub row: u32,
    /// The column, from 0 at the left.
    pub column: u32,
}

/// A kind of line along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A diagonal that falls from left to right, like `\`.
    Falling,
    /// A diagonal that rises from left to right, like `/`.
    Rising,
}

/// One diagonal of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Diagonal {
    /// The squares whose row minus column is this number.
    Falling(i64),
    /// The squares whose row plus column is this number.
    Rising(i64),
}

impl Square {
    /// The square in this row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The two diagonals through this square.
    pub fn diagonals(self) -> [Diagonal; 2] {
        let (row, column) = (i64::from(self.row), i64::from(self.column));
        [Diagonal::Falling(row - column), Diagonal::Rising(row + column)]
    }

    /// The line along which queens here and on `other` attack each other, if they do.
    pub fn line_to(self, other: Square) -> Option<Line> {
        let down = i64::from(other.row) - i64::from(self.row);
        let right = i64::from(other.column) - i64::from(self.column);
        match (down, right) {
            (0, 0) => None,
            (0, _) => Some(Line::Row),
            (_, 0) => Some(Line::Column),
            _ if down == right => Some(Line::Falling),
            _ if down == -right => Some(Line::Rising),
            _ => None,
        }
    }
}

impl From<(u32, u32)> for Square {
    fn from((row, column): (u32, u32)) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

impl fmt::Display for Diagonal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Diagonal::Falling(difference) => write!(f, "row - column = {difference}"),
            Diagonal::Rising(sum) => write!(f, "row + column = {sum}"),
        }
    }
}

/// Appends a column's name in chess. Past z they go on as in a spreadsheet: aa, ab, ac.
pub(crate) fn push_file(column: u32, text: &mut Vec<u8>) {
    if column >= 26 {
        push_file(column / 26 - 1, text);
    }
    text.push(b'a' + (column % 26) as u8);
}
