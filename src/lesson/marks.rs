//! The marks that programs keep to tell which squares are free, with their usual faults.

use super::grid::Grid;
use crate::board::{Line, Square};

/// What a program remembers about its queens, in place of comparing them.
pub(super) trait Marks {
    fn is_free(&self, square: Square) -> bool;
    fn place(&mut self, square: Square);
    fn lift(&mut self, square: Square);

    fn printed(&self, array: &[u32]) -> Grid {
        Grid::from_columns(array)
    }
}

/// Three arrays of flags: for the columns, the rising diagonals and the falling ones.
pub(super) struct Flags {
    falling_key: fn(Square) -> u32,
    cleared: [bool; 3],
    used: [u64; 3],
}

impl Flags {
    /// Flags of which only the arrays in `cleared` are reset on the way back.
    pub fn clearing(cleared: [bool; 3]) -> Self {
        Self { falling_key: |square| 32 + square.row - square.column, cleared, used: [0; 3] }
    }

    /// Flags that index the falling diagonals by `falling_key`.
    pub fn keyed(falling_key: fn(Square) -> u32) -> Self {
        Self { falling_key, ..Self::clearing([true; 3]) }
    }

    fn bits(&self, square: Square) -> [u64; 3] {
        [square.column, square.row + square.column, (self.falling_key)(square)].map(|key| 1 << key)
    }
}

impl Marks for Flags {
    fn is_free(&self, square: Square) -> bool {
        self.bits(square).iter().zip(self.used).all(|(bit, used)| used & bit == 0)
    }

    fn place(&mut self, square: Square) {
        let bits = self.bits(square);
        (0..3).for_each(|kind| self.used[kind] |= bits[kind]);
    }

    fn lift(&mut self, square: Square) {
        let bits = self.bits(square);
        (0..3).filter(|&kind| self.cleared[kind]).for_each(|kind| self.used[kind] &= !bits[kind]);
    }
}

/// Which of a queen's lines a program walks. It always walks the column and diagonals one way.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    row: bool,
    whole_column: bool,
    whole_diagonals: bool,
}

impl From<[bool; 3]> for Reach {
    fn from([row, whole_column, whole_diagonals]: [bool; 3]) -> Self {
        Self { row, whole_column, whole_diagonals }
    }
}

impl Reach {
    fn covers(self, line: Option<Line>, the_usual_way: bool) -> bool {
        match line {
            None => false,
            Some(Line::Row) => self.row,
            Some(Line::Column) => the_usual_way || self.whole_column,
            Some(Line::Falling | Line::Rising) => the_usual_way || self.whole_diagonals,
        }
    }
}

/// A grid of queens that is scanned upwards for attackers, and from which none is ever lifted.
pub(super) struct StuckQueens(pub Reach, pub Grid);

impl Marks for StuckQueens {
    fn is_free(&self, square: Square) -> bool {
        let Self(reach, queens) = self;
        !queens.queens().any(|queen| reach.covers(queen.line_to(square), queen.row < square.row))
    }

    fn place(&mut self, square: Square) {
        self.1.set(square, true);
    }

    fn lift(&mut self, _: Square) {}

    fn printed(&self, _: &[u32]) -> Grid {
        self.1
    }
}

/// One grid of attacked squares. Lifting a queen frees all that it attacks, whoever else does.
pub(super) struct AttackedSquares {
    /// The squares that a queen marks, for each square in reading order.
    rays: Vec<Grid>,
    size: u32,
    attacked: Grid,
}

impl AttackedSquares {
    pub fn new(size: u32, reach: Reach) -> Self {
        let squares = || (0..size * size).map(|index| Square::new(index / size, index % size));
        let rays_from = |queen: Square| {
            squares().filter(|&to| reach.covers(queen.line_to(to), to.row > queen.row)).collect()
        };
        Self { rays: squares().map(rays_from).collect(), size, attacked: Grid::default() }
    }

    fn mark(&mut self, queen: Square, value: bool) {
        self.attacked.set_all(&self.rays[(queen.row * self.size + queen.column) as usize], value);
    }
}

impl Marks for AttackedSquares {
    fn is_free(&self, square: Square) -> bool {
        !self.attacked.has(square)
    }

    fn place(&mut self, square: Square) {
        self.mark(square, true);
    }

    fn lift(&mut self, square: Square) {
        self.mark(square, false);
    }
}
