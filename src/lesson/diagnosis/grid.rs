//! A small board as bits, so that whole outputs can be stored and compared cheaply.

use crate::board::{Square, Symmetry};
use crate::lesson::judge::MAX_DIAGNOSED_SIZE;
use crate::notation::layouts::Queens;

/// Any set of queens, legal or not: bit c of entry r is the square in row r and column c.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u16; MAX_DIAGNOSED_SIZE as usize]);

impl Grid {
    /// The queens that are on a board of `size`, once each column is `shift` more.
    pub fn of(queens: &Queens, shift: i32, size: u32) -> Self {
        let squares =
            queens.iter().map(|it| Square::new(it[0] as u32, it[1].wrapping_add(shift) as u32));
        squares.filter(|it| it.row.max(it.column) < size).collect()
    }

    pub fn has(&self, square: Square) -> bool {
        self.0[square.row as usize] >> square.column & 1 == 1
    }

    pub fn set(&mut self, square: Square, value: bool) {
        let row = &mut self.0[square.row as usize];
        *row = *row & !(1 << square.column) | u16::from(value) << square.column;
    }

    /// The queens, in reading order.
    pub fn queens(self) -> impl Iterator<Item = Square> {
        (0..).zip(self.0).flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros())?;
                bits &= bits - 1;
                Some(Square::new(row, column))
            })
        })
    }

    pub fn transformed(self, symmetry: Symmetry, size: u32) -> Self {
        self.queens().map(|queen| symmetry.square(queen, size)).collect()
    }
}

impl FromIterator<Square> for Grid {
    fn from_iter<Squares: IntoIterator<Item = Square>>(squares: Squares) -> Self {
        let mut grid = Self::default();
        squares.into_iter().for_each(|square| grid.set(square, true));
        grid
    }
}
