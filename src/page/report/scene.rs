//! A board in the form that the page draws.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use crate::page::game::pair;
use crate::{Board, Square};

/// `web/src/board.js` describes the fields.
pub fn scene(board: &Board, caption: String) -> Value {
    let size = board.size();
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| Square::new(row, column)));
    // Each queen is joined to the next on each of its lines.
    let (mut attacks, mut last_on) = (BTreeSet::new(), HashMap::new());
    for &queen in board.queens() {
        let (row, column) = (i64::from(queen.row), i64::from(queen.column));
        for line in [row, column, row - column, row + column].into_iter().enumerate() {
            attacks.extend(last_on.insert(line, queen).map(|earlier| [earlier, queen]));
        }
    }
    json!({
        "size": size,
        "queens": Vec::from_iter(board.queens().iter().copied().map(pair)),
        "blocked": Vec::from_iter(squares.filter(|&it| board.is_blocked(it)).map(pair)),
        "attacks": Vec::from_iter(attacks.into_iter().map(|it| it.map(pair))),
        "caption": caption,
    })
}
