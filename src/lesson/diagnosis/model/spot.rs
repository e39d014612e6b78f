//! What a model knows of a square.

use super::sum::Values;

/// The most rows and columns that a model can reach, past the edge of the board included.
pub(super) const SIDE: usize = 24;

/// What a program has at hand when it comes to a square. Rows and columns count from 0.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub size: i32,
    pub row: i32,
    pub column: i32,
    /// The array's entry for this row, which may be left from an earlier try.
    pub stored: i32,
    /// The number of queens in the list, where the queens are kept in one.
    pub length: i32,
    /// Whether this row's loop has run to its end before.
    pub is_revisit: bool,
}

impl Spot {
    /// The value of each term in a program that counts from `base`. The earlier queen is at the origin.
    pub fn values(&self, base: i32) -> Values {
        [base, base, self.row + base, self.column + base, self.stored + base, self.size, 1]
    }
}

/// The marks of a search on bit masks: columns, then the diagonals that shift left and right.
pub type Masks = [u32; 3];
pub type Union = fn(Masks) -> u32;

/// A square, given the row and column of the one that was meant.
pub type Cell = fn(i32, i32) -> (i32, i32);
