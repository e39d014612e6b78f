//! The stretches of board over which queens attack each other, for every kind of drawing.

use std::collections::BTreeMap;

use crate::board::Line;
use crate::{Board, Square};

/// Past this many attacking pairs, those nearest the top are drawn.
const MAX_PAIRS: usize = 100_000;

/// For each line with two queens or more, its first and its last queen.
#[derive(Default)]
pub(super) struct Attacks(BTreeMap<(Line, i64), (Square, Square)>);

impl Attacks {
    pub fn new(board: &Board) -> Self {
        let mut stretches = BTreeMap::new();
        for attack in board.check_up_to(MAX_PAIRS).attacks() {
            let (upper, lower) = (attack.upper, attack.lower);
            let (first, last) = stretches.entry(key(attack.line, upper)).or_insert((upper, lower));
            (*first, *last) = (upper.min(*first), lower.max(*last));
        }
        Self(stretches)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The two ends of each stretch.
    pub fn stretches(&self) -> impl Iterator<Item = (Square, Square)> {
        self.0.values().copied()
    }

    /// Whether `square` holds an attacked queen or lies between two.
    pub fn cover(&self, square: Square) -> bool {
        let lines = [Line::Row, Line::Column, Line::Falling, Line::Rising];
        let mut stretches = lines.iter().filter_map(|&line| self.0.get(&key(line, square)));
        stretches.any(|&(first, last)| (first..=last).contains(&square))
    }
}

fn key(line: Line, square: Square) -> (Line, i64) {
    let (row, column) = (i64::from(square.row), i64::from(square.column));
    let number = match line {
        Line::Row => row,
        Line::Column => column,
        Line::Falling => row - column,
        Line::Rising => row + column,
    };
    (line, number)
}
