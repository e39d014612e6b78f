//! The stretches of board over which queens attack each other, for every kind of drawing.

use std::collections::HashMap;

use crate::{Board, Square};

/// For each line with two queens or more, its first and its last queen.
#[derive(Default)]
pub(super) struct Attacks {
    stretches: HashMap<(u8, i64), (Square, Square)>,
}

impl Attacks {
    pub fn new(board: &Board) -> Self {
        let mut stretches = HashMap::new();
        let mut queens = board.queens().to_vec();
        for kind in 0..4 {
            let line = |queen: &Square| lines_through(*queen)[kind];
            queens.sort_unstable_by_key(|queen| (line(queen), *queen));
            for together in queens.chunk_by(|a, b| line(a) == line(b)) {
                if let [first, .., last] = together {
                    stretches.insert(line(first), (*first, *last));
                }
            }
        }
        Self { stretches }
    }

    pub fn is_empty(&self) -> bool {
        self.stretches.is_empty()
    }

    /// Whether `square` holds an attacked queen or lies between two.
    pub fn cover(&self, square: Square) -> bool {
        let mut stretches =
            lines_through(square).into_iter().filter_map(|l| self.stretches.get(&l));
        stretches.any(|&(first, last)| (first..=last).contains(&square))
    }
}

fn lines_through(square: Square) -> [(u8, i64); 4] {
    let (row, column) = (i64::from(square.row), i64::from(square.column));
    [(0, row), (1, column), (2, row - column), (3, row + column)]
}
