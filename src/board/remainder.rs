//! What is left of a puzzle once its given queens stand: the common start of every search.

use super::{Board, Diagonal, Square};

/// The free rows and columns of a puzzle, and which of their squares are open.
pub(crate) struct Remainder<'a> {
    board: &'a Board,
    /// The rows without a given queen, ascending.
    pub rows: Vec<u32>,
    /// The columns without a given queen, ascending.
    pub columns: Vec<u32>,
    /// A bit for each line: rows, columns, rising diagonals, then falling ones.
    taken: Vec<u64>,
}

impl<'a> Remainder<'a> {
    /// `None` if two given queens attack each other, or one stands on a blocked square.
    pub fn new(board: &'a Board) -> Option<Self> {
        let taken = vec![0; (6 * board.size() as usize).div_ceil(64)];
        let mut left = Self { board, rows: Vec::new(), columns: Vec::new(), taken };
        for &diagonal in board.barred() {
            left.take(left.diagonal_bit(diagonal));
        }
        for &queen in board.queens() {
            if !left.is_open(queen) {
                return None;
            }
            for bit in left.bits(queen) {
                left.take(bit);
            }
        }
        let size = board.size();
        left.rows = (0..size).filter(|&row| !left.is_taken(row as usize)).collect();
        left.columns =
            (0..size).filter(|&column| !left.is_taken(size as usize + column as usize)).collect();
        Some(left)
    }

    /// Whether `square` is neither blocked nor in line with a given queen.
    pub fn is_open(&self, square: Square) -> bool {
        self.bits(square).iter().all(|&bit| !self.is_taken(bit))
            && self.board.blocked().binary_search(&square).is_err()
    }

    fn bits(&self, square: Square) -> [usize; 4] {
        let [falling, rising] = square.diagonals().map(|diagonal| self.diagonal_bit(diagonal));
        [square.row as usize, self.board.size() as usize + square.column as usize, rising, falling]
    }

    fn diagonal_bit(&self, diagonal: Diagonal) -> usize {
        let size = i64::from(self.board.size());
        (match diagonal {
            Diagonal::Rising(sum) => 2 * size + sum,
            Diagonal::Falling(difference) => 5 * size + difference,
        }) as usize
    }

    fn take(&mut self, bit: usize) {
        self.taken[bit / 64] |= 1 << (bit % 64);
    }

    fn is_taken(&self, bit: usize) -> bool {
        self.taken[bit / 64] >> (bit % 64) & 1 == 1
    }
}
