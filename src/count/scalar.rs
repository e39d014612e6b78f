//! The value of a piece by plain enumeration, to check the join. It shares only the plan with it:
//! no quadrants, no vectors, and no tallies carried from one unit or class to another.

use std::collections::HashMap;
use std::ops::Range;

use super::join::Stop;
use super::plan::{Piece, Plan, Unit};

/// About how many times longer this takes than the AVX-512 kernel.
pub(crate) const SLOWNESS: f64 = 250.0;

impl Plan {
    /// The value of a piece of an empty board, or `None` if stopped.
    pub(crate) fn scalar_value(&self, number: u32, stop: Stop<'_>) -> Option<u128> {
        let piece = self.piece(number);
        let mut value = 0;
        for walk in self.walks(&piece) {
            for &unit in &walk.units {
                value +=
                    u128::from(walk.images) * unit_value(&piece, &piece.tile.columns, unit, stop)?;
            }
        }
        Some(value)
    }
}

/// The weighted count of one unit of an empty board, on some ranges of sets of columns.
pub(super) fn unit_value(
    piece: &Piece<'_>,
    columns: &[Range<usize>; 2],
    unit: Unit,
    stop: Stop<'_>,
) -> Option<u128> {
    let layer = piece.layer;
    let size = layer.row_lines[0] + layer.row_lines[1];
    // Black's sets of columns of each parity, as sets of the board's columns, and their ties.
    let sets = [0, 1].map(|parity| {
        let ties = &layer.column_ranges(parity, piece.ranks[0])[1];
        let on_board = |at: usize| spread(layer.columns[parity].sets[at], parity);
        columns[parity]
            .clone()
            .map(|at| (on_board(at), u32::from(ties.contains(&at))))
            .collect::<Vec<_>>()
    });
    let (all, black_rows) = (((1u64 << size) - 1) as u32, spread(unit[0], 0) | spread(unit[1], 1));
    let tally = |colour: usize| {
        let own =
            |set: u32, parity: usize| if colour == 0 { set } else { !set & all & EVEN << parity };
        let wanted =
            [0, 1].map(|parity| sets[parity].iter().map(move |&(set, _)| own(set, parity)));
        let rows = if colour == 0 { black_rows } else { all ^ black_rows };
        Colour::new(size, colour, rows, wanted, stop).tally()
    };
    let (black, white) = (tally(0)?, tally(1)?);
    let ties: [HashMap<u32, u32>; 2] = sets.each_ref().map(|sets| sets.iter().copied().collect());
    let product = |(&columns, &count): (&u32, &u64)| {
        let ties = ties[0][&(columns & EVEN)] + ties[1][&(columns & !EVEN)];
        let others = white.get(&(all ^ columns)).copied().unwrap_or(0);
        u128::from(count) * u128::from(others) * u128::from(layer.weight(piece.ranks, ties))
    };
    Some(black.iter().map(product).sum())
}

const EVEN: u32 = 0x5555_5555;

/// A set of the lines of one parity, as a set of all the board's lines.
pub(super) fn spread(set: u16, parity: usize) -> u32 {
    (0..16).filter(|i| set >> i & 1 == 1).map(|i| 1 << (2 * i + parity)).sum()
}

/// A search for all the placements on one colour that use exactly some rows.
pub(super) struct Colour<'a> {
    size: usize,
    colour: usize,
    /// Even rows first, so that one parity of columns is settled early.
    rows: Vec<usize>,
    /// For each parity and each subset of a wanted set of columns, those that may join it.
    may_join: [Vec<u32>; 2],
    tallies: HashMap<u32, u64>,
    stop: Stop<'a>,
}

impl<'a> Colour<'a> {
    pub fn new(
        size: usize,
        colour: usize,
        rows: u32,
        wanted: [impl Iterator<Item = u32>; 2],
        stop: Stop<'a>,
    ) -> Self {
        let mut rows: Vec<usize> = (0..size).filter(|row| rows >> row & 1 == 1).collect();
        rows.sort_by_key(|row| row % 2);
        let may_join = wanted.map(|wanted| {
            let mut may_join = vec![0; 1 << 16];
            for set in wanted {
                let mut subset = set;
                while subset != 0 {
                    subset = (subset - 1) & set;
                    may_join[fold(subset)] |= set ^ subset;
                }
            }
            may_join
        });
        Self { size, colour, rows, may_join, tallies: HashMap::new(), stop }
    }

    /// The number of placements on each wanted set of columns.
    pub fn tally(mut self) -> Option<HashMap<u32, u64>> {
        self.place(0, 0, 0, 0)?;
        Some(self.tallies)
    }

    fn place(&mut self, depth: usize, columns: u32, rising: u64, falling: u64) -> Option<()> {
        let Some(&row) = self.rows.get(depth) else {
            *self.tallies.entry(columns).or_default() += 1;
            return Some(());
        };
        if depth <= self.rows.len() / 2 && (self.stop)() {
            return None;
        }
        let (parity, up) = ((row + self.colour) % 2, self.size - 1 - row);
        let attacked = (rising >> row | falling >> up) as u32;
        let mut open = self.may_join[parity][fold(columns & EVEN << parity)] & !attacked;
        while open != 0 {
            let queen = open & open.wrapping_neg();
            open ^= queen;
            let bit = u64::from(queen);
            self.place(depth + 1, columns | queen, rising | bit << row, falling | bit << up)?;
        }
        Some(())
    }
}

/// Packs columns of one parity into 16 bits, in some order.
fn fold(columns: u32) -> usize {
    usize::from(columns as u16 | ((columns >> 16) as u16).rotate_left(1))
}
