//! The value of a piece by plain enumeration, to check the join. It shares only the plan with it:
//! no quadrants, no vectors, and no tallies carried from one unit or class to another.

use std::collections::HashMap;
use std::ops::Range;

use super::halves::{ByParity, Colour, Parity};
use super::plan::{Member, Piece, Plan, Unit};
use crate::settings::Stop;

/// About how many times longer this takes than the AVX-512 kernel.
pub(crate) const SLOWNESS: f64 = 250.0;

impl Plan {
    /// The value of a piece of an empty board, or `None` if stopped.
    pub(crate) fn scalar_value(&self, number: u32, stop: Stop<'_>) -> Option<u128> {
        let piece = self.piece(number);
        let mut value = 0;
        for Member { unit, images, .. } in self.members(&[number]) {
            value += u128::from(images) * unit_value(&piece, &piece.tile.columns, unit, stop)?;
        }
        Some(value)
    }
}

/// The weighted count of one unit of an empty board, on some ranges of sets of columns.
pub(super) fn unit_value(
    piece: &Piece<'_>,
    columns: &ByParity<Range<usize>>,
    unit: Unit,
    stop: Stop<'_>,
) -> Option<u128> {
    let layer = piece.layer;
    let size = layer.row_lines.sum();
    // Black's sets of columns of each parity, as sets of the board's columns, and their ties.
    let sets = ByParity::from_fn(|on_board| {
        let parity = layer.on_board(on_board);
        let set = |at: usize| spread(layer.columns[parity].sets[at], on_board);
        let tie = |at: usize| u32::from(layer.is_tie(parity, piece.ranks.even, at));
        columns[parity].clone().map(|at| (set(at), tie(at))).collect::<Vec<_>>()
    });
    let all = ((1u64 << size) - 1) as u32;
    let black_rows = Parity::BOTH.into_iter().map(|it| spread(unit[it], layer.on_board(it))).sum();
    let tally = |colour: Colour| {
        let own =
            |black: u32, among: u32| if colour == Colour::Black { black } else { among ^ black };
        let wanted = ByParity::from_fn(|parity| {
            sets[parity].iter().map(move |&(set, _)| own(set, all & LINES[parity]))
        });
        Search::new(size, colour, own(black_rows, all), wanted, stop).tally()
    };
    let (black, white) = (tally(Colour::Black)?, tally(Colour::White)?);
    let ties = sets.each_ref().map(|sets| sets.iter().copied().collect::<HashMap<u32, u32>>());
    let product = |(&columns, &count): (&u32, &u64)| {
        let ties = ties.even[&(columns & LINES.even)] + ties.odd[&(columns & LINES.odd)];
        let others = white.get(&(all ^ columns)).copied().unwrap_or(0);
        u128::from(count) * u128::from(others) * u128::from(layer.weight(piece.ranks, ties))
    };
    Some(black.iter().map(product).sum())
}

const LINES: ByParity<u32> = ByParity { even: 0x5555_5555, odd: 0xaaaa_aaaa };

/// A set of the lines of one parity, as a set of all the board's lines.
pub(super) fn spread(set: u16, parity: Parity) -> u32 {
    (0..16).filter(|i| set >> i & 1 == 1).map(|i| 1 << (2 * i + parity as usize)).sum()
}

/// A search for all the placements on one colour that use exactly some rows.
pub(super) struct Search<'a> {
    size: usize,
    colour: Colour,
    /// Even rows first, so that one parity of columns is settled early.
    rows: Vec<usize>,
    /// For each parity and each subset of a wanted set of columns, those that may join it.
    may_join: ByParity<Vec<u32>>,
    tallies: HashMap<u32, u64>,
    stop: Stop<'a>,
}

impl<'a> Search<'a> {
    pub fn new(
        size: usize,
        colour: Colour,
        rows: u32,
        wanted: ByParity<impl Iterator<Item = u32>>,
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
                    may_join[packed(subset)] |= set ^ subset;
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
        let (parity, up) = (Parity::BOTH[(row + self.colour as usize) % 2], self.size - 1 - row);
        let attacked = (rising >> row | falling >> up) as u32;
        let mut open = self.may_join[parity][packed(columns & LINES[parity])] & !attacked;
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
fn packed(columns: u32) -> usize {
    usize::from(columns as u16 | ((columns >> 16) as u16).rotate_left(1))
}
