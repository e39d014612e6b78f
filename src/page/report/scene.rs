//! A board in the form that the page draws.

use std::collections::{BTreeSet, HashMap};

use crate::board::Attack;
use crate::{Board, Square};
use serde::Serialize;

use crate::page::game::{Pair, pair};

const MAX_SHOWN_ATTACKS: usize = 12;

/// `web/src/board.js` describes the fields.
#[derive(Serialize)]
pub struct Scene {
    size: u32,
    queens: Vec<Pair>,
    blocked: Vec<Pair>,
    attacks: Vec<[Pair; 2]>,
    caption: String,
}

impl Scene {
    pub fn of(board: &Board, caption: String) -> Self {
        let (size, verdict) = (board.size(), board.check_up_to(MAX_SHOWN_ATTACKS));
        let squares =
            (0..size).flat_map(|row| (0..size).map(move |column| Square::new(row, column)));
        Self {
            size,
            queens: board.queens().iter().copied().map(pair).collect(),
            blocked: squares.filter(|&square| board.is_blocked(square)).map(pair).collect(),
            attacks: with_every_queen(board, verdict.attacks())
                .into_iter()
                .map(|it| it.map(pair))
                .collect(),
            caption,
        }
    }
}

/// The pairs that are listed, and each queen with the next on each of its lines, so that no attacked
/// queen looks safe.
fn with_every_queen(board: &Board, attacks: &[Attack]) -> BTreeSet<[Square; 2]> {
    let mut pairs: BTreeSet<_> =
        attacks.iter().map(|attack| [attack.upper, attack.lower]).collect();
    let mut last_on = HashMap::new();
    for &queen in board.queens() {
        let (row, column) = (i64::from(queen.row), i64::from(queen.column));
        for line in [row, column, row - column, row + column].into_iter().enumerate() {
            pairs.extend(last_on.insert(line, queen).map(|earlier| [earlier, queen]));
        }
    }
    pairs
}
