//! The units of two bands, less the images of others, in the walks that scheme 1 deals out.
//!
//! On an empty board a colour's tallies do not change when its rows are shifted or reflected. When
//! the rows at one edge belong to the other colour there is room to do that, and the result is
//! another unit of the same two bands.

use super::layer::{Layer, Symmetries, Unit};
use super::sets::{reflect_after_first, reflect_before_last, reversed, rotated};
use crate::count::halves::{ByParity, Colour, Parity};

/// Units in a good order.
pub(in crate::count) struct Walk {
    pub units: Vec<Unit>,
    /// How many walks, this one included, the symmetries map it to: at most 4.
    pub images: u32,
}

impl Layer {
    /// The units whose even and odd rows have these ranks, less the images of others.
    pub fn walks(&self, ranks: ByParity<usize>) -> Vec<Walk> {
        let [evens, odds] = Parity::BOTH.map(|p| &self.rows[p].sets[self.rows[p].band(ranks[p])]);
        // A bit for each unit. Steps and images stay within the two bands.
        let mut seen = vec![0u64; evens.len()];
        let mut places = self.row_lines.map(|lines| vec![u8::MAX; 1 << lines]);
        for (parity, sets) in Parity::BOTH.into_iter().zip([evens, odds]) {
            (0..).zip(sets).for_each(|(at, &set)| places[parity][usize::from(set)] = at);
        }
        let place = |unit: Unit| {
            let at = ByParity::from_fn(|p| usize::from(places[p][usize::from(unit[p])]));
            assert!(at.even < evens.len() && at.odd < odds.len(), "it is in the bands");
            (at.even, 1 << at.odd)
        };
        let mut walks = Vec::new();
        for (row, &even) in evens.iter().enumerate() {
            for (column, &odd) in odds.iter().enumerate() {
                if seen[row] >> column & 1 == 1 {
                    continue;
                }
                let (units, mut new) = (self.walk_through(Unit { even, odd }), 0);
                let images =
                    units.iter().flat_map(|&unit| self.images(unit, ranks.even == ranks.odd));
                for (row, bit) in images.map(place) {
                    new += usize::from(seen[row] & bit == 0);
                    seen[row] |= bit;
                }
                walks.push(Walk { images: (new / units.len()) as u32, units });
            }
        }
        walks
    }

    /// The path or cycle of steps that passes through `unit`.
    fn walk_through(&self, unit: Unit) -> Vec<Unit> {
        let mut units = vec![unit];
        for _ in 0..2 {
            units.reverse();
            while let Some(next) = (self.steps(units[units.len() - 1]).into_iter().flatten())
                .find(|next| !units.contains(next))
            {
                units.push(next);
            }
        }
        units
    }

    /// The units that have one colour's shape in common with `unit`, and are one move away.
    fn steps(&self, unit: Unit) -> [Option<Unit>; 2] {
        let lines = self.row_lines;
        match self.symmetries {
            Symmetries::Even => {
                [reflect_after_first(unit, lines.even), reflect_before_last(unit, lines.even)]
                    .map(Some)
            }
            Symmetries::Odd => {
                let down = |unit: Unit| {
                    let moved = Unit::from_fn(|p| rotated(unit[p], lines[p]));
                    (moved.even & 1 == moved.odd & 1).then_some(moved)
                };
                [down(unit), down(self.flipped(unit)).map(|moved| self.flipped(moved))]
            }
            Symmetries::None => [None; 2],
        }
    }

    /// The units of the same two ranks that hold as many solutions, with repeats.
    fn images(&self, unit: Unit, equal_ranks: bool) -> [Unit; 4] {
        let flipped = self.flipped(unit);
        let turned = match self.symmetries {
            Symmetries::Even if equal_ranks => Unit { even: flipped.odd, odd: flipped.even },
            Symmetries::Odd => flipped,
            _ => unit,
        };
        let mirrored = |unit| if self.balanced { self.rows_of(Colour::White, unit) } else { unit };
        [unit, turned, mirrored(unit), mirrored(turned)]
    }

    fn flipped(&self, unit: Unit) -> Unit {
        Unit::from_fn(|p| reversed(unit[p], self.row_lines[p]))
    }
}
