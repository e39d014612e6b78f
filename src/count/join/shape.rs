//! How one colour of a layer is joined. All of it comes from rough models, and alters no tally.

use super::group::Gains;
use crate::count::geometry::{Quadrants, SHIFT_MARKS, Set};
use crate::count::halves::BySide;

/// The entries of a class that fit one placement, below which fewer planes are faster.
const SINGLY_BELOW: f64 = 0.002;
const TWO_PLANES_BELOW: f64 = 0.05;

/// Unlike a diagonal, a mark spares the flush too, and so is worth this many times as much.
const MARK_WORTH: f32 = 3.0;

/// How the pairs that fit are counted: in how many bit planes, before a carry goes to its tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) enum Planes {
    /// So few pairs fit that each goes straight to its tally.
    None = 0,
    Two = 2,
    Four = 4,
}

#[derive(Clone, Copy)]
pub(in crate::count) struct Shape {
    pub planes: Planes,
    /// The tables of safe squares that an entry looks up. It may be more than its rows need.
    pub(super) tables: usize,
    /// The low bits of an entry, which hold its code. Its key is above them.
    pub(super) code_bits: u32,
    /// The bits of a key that an entry has room for.
    pub(super) key_mask: u32,
    pub(super) gains: Gains,
    /// Those of [`SHIFT_MARKS`] that are in use.
    marks: u64,
}

impl Shape {
    /// `shifted` says whether no tally is wanted whose rows all lack the first line of their parity,
    /// and the same of columns.
    pub fn new(quadrants: &Quadrants, queens: BySide<usize>, shifted: [bool; 2]) -> Self {
        let streamed = &quadrants.streamed;
        // The entries of a class that fit one placement.
        let fits = quadrants.chance_of_fitting(queens) * streamed.class_size(queens.streamed);
        let pairs = queens.streamed.div_ceil(2);
        let (planes, tables) = match pairs {
            7.. => (Planes::None, 8),
            _ if pairs == 6 || fits < SINGLY_BELOW => (Planes::None, pairs.max(4)),
            _ if fits < TWO_PLANES_BELOW => (Planes::Two, pairs.max(3)),
            _ => (Planes::Four, pairs.max(2)),
        };
        let code_bits = if tables == 8 { 64 } else { 4 * queens.streamed.max(8) as u32 };
        let key_mask = ((1u64 << (64 - code_bits)) - 1) as u32;
        let mut gains: Gains = std::array::from_fn(|diagonal| {
            let chance = streamed.chance_of_using(diagonal, queens.streamed);
            if key_mask >> diagonal & 1 == 1 { -(1.0 - chance).ln() as f32 } else { 0.0 }
        });
        let mut marks = 0;
        for mark in (0..SHIFT_MARKS).filter(|&mark| shifted[mark] && key_mask != 0) {
            let worth = if planes == Planes::None { 1.0 } else { MARK_WORTH };
            gains[mark] = worth * (streamed.columns as f32 / queens.streamed.max(1) as f32).ln();
            marks |= 1 << mark;
        }
        Self { planes, tables, code_bits, key_mask, gains, marks }
    }

    /// The marks of the placements on these lines, on either side.
    ///
    /// A mark is a diagonal with no squares, which a placement uses if it lacks the first row, or
    /// column. So sifting drops pairs whose tally is found elsewhere, by a shift.
    pub(in crate::count) fn marks(&self, rows: Set, class: Set) -> u64 {
        let lacks = |lines: Set| u64::from(lines != 0 && lines & 1 == 0);
        (lacks(rows) | lacks(class) << 1) & self.marks
    }

    /// A key, as it lies in an entry.
    #[inline(always)]
    pub(super) fn in_entry(&self, key: u64) -> u64 {
        key.unbounded_shl(self.code_bits)
    }
}
