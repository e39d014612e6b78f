//! The eight symmetries of a square board.

use super::{Solution, Square};

/// A way to turn or flip the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Leave it as it is.
    Identity,
    /// Turn it a quarter, clockwise.
    QuarterTurn,
    /// Turn it upside down.
    HalfTurn,
    /// Turn it a quarter, anticlockwise.
    ThreeQuarterTurn,
    /// Swap left and right.
    Mirror,
    /// Swap top and bottom.
    Flip,
    /// Swap rows and columns.
    Transpose,
    /// Reflect it in the rising diagonal.
    AntiTranspose,
}

impl Symmetry {
    /// All eight.
    pub const ALL: [Symmetry; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// Where a square of a board with `size` rows goes.
    pub(crate) fn square(self, Square { row, column }: Square, size: u32) -> Square {
        let (up, left) = (size - 1 - row, size - 1 - column);
        Square::from(match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, up),
            Self::HalfTurn => (up, left),
            Self::ThreeQuarterTurn => (left, row),
            Self::Mirror => (row, left),
            Self::Flip => (up, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (left, up),
        })
    }
}

impl Solution {
    /// This solution, turned or flipped.
    pub fn transformed(&self, symmetry: Symmetry) -> Solution {
        let mut columns = vec![0; self.columns().len()];
        for queen in self.squares() {
            let image = symmetry.square(queen, self.size());
            columns[image.row as usize] = image.column;
        }
        Solution::trusted(columns)
    }

    /// The distinct solutions that turning and flipping this one gives, least first.
    pub fn symmetry_class(&self) -> Vec<Solution> {
        let mut class = Symmetry::ALL.map(|symmetry| self.transformed(symmetry)).to_vec();
        class.sort_unstable();
        class.dedup();
        class
    }
}
