//! How one colour of a layer is joined. All of it comes from rough models, and alters no tally.

use super::group::Gains;
use super::panels;
use super::portion::Portion;
use crate::count::geometry::{Quadrants, SHIFT_MARKS, Set, members};
use crate::count::halves::BySide;
use crate::count::kernel::Kernel;

/// The pairs of two classes, below which panels are faster than groups on the fastest kernel.
const PANELS_BELOW: f64 = if cfg!(test) { 100.0 } else { 1500.0 };

/// The slots that an owner leaves empty in its panel, on average.
const PADDING: f64 = 4.0;

/// The entries of a class that fit one placement, below which fewer planes are faster.
const SINGLY_BELOW: f64 = 0.003;
const TWO_PLANES_BELOW: f64 = 0.06;

/// Below this mean, too few blocks would gain from planes to repay the narrow tallies.
const NO_PLANES_BELOW: f64 = 0.0005;

/// Unlike a diagonal, a mark spares the flush too, and so is worth this many times as much.
const MARK_WORTH: f32 = 2.0;

/// In how many bit planes a block's pairs that fit are counted, before a carry goes to its tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Planes {
    /// So few pairs fit that each goes straight to its tally.
    None,
    Two,
    Four,
}

#[derive(Clone, Copy)]
pub(in crate::count) struct Shape {
    /// Whether its pool is in panels, and not in groups.
    pub(super) has_panels: bool,
    /// The entries of a class that fit one placement, on average. It is 0 if no block has planes.
    fits: f64,
    /// The tables of safe squares that an entry looks up.
    pub(super) tables: usize,
    /// The low bits of an entry, which hold its code. Its key is above them.
    code_bits: u32,
    /// The bits of a key that stand for diagonals.
    pub(super) diagonals: u32,
    /// Those above them. A block's key has the first if it does without planes, which sifts the gaps
    /// away, and the second if it does without four.
    pub(super) plane_keys: [u32; 2],
    pub(super) gains: Gains,
    /// Those of [`SHIFT_MARKS`] that are in use.
    marks: u64,
}

impl Shape {
    /// `shifted` says whether no tally is wanted whose rows all lack the first line of their parity,
    /// and the same of columns.
    pub fn new(
        kernel: Kernel,
        quadrants: &Quadrants,
        queens: BySide<usize>,
        shifted: [bool; 2],
    ) -> Self {
        let class = quadrants.streamed.class_size(queens.streamed);
        let pairs = (quadrants.sliced.class_size(queens.sliced) + PADDING) * class;
        let is_small =
            pairs < PANELS_BELOW / kernel.slowness() && queens.streamed <= 2 * panels::MOST_TABLES;
        let fits = (!is_small).then(|| quadrants.chance_of_fitting(queens) * class);
        Self::with_fits(quadrants, queens, shifted, fits)
    }

    /// For a portion of the pool. Fewer entries fit a placement that uses a long diagonal.
    pub fn for_portion(mut self, Portion { used, avoided }: Portion) -> Self {
        for diagonal in members(used | avoided) {
            let passing = self.passing(1 << diagonal);
            let own = if used >> diagonal & 1 == 1 { passing } else { 1.0 };
            self.fits *= own / (1.0 - (1.0 - passing).powi(2));
        }
        self
    }

    /// Without `fits`, it has panels.
    pub(super) fn with_fits(
        quadrants: &Quadrants,
        queens: BySide<usize>,
        shifted: [bool; 2],
        fits: Option<f64>,
    ) -> Self {
        let (has_panels, fits) = (fits.is_none(), fits.unwrap_or(0.0));
        let (streamed, tables) = (&quadrants.streamed, queens.streamed.div_ceil(2));
        let has_planes = tables <= 5 && fits >= NO_PLANES_BELOW;
        let code_bits = if tables > 6 { 64 } else { 4 * queens.streamed.max(8) as u32 };
        let key_bits = 64 - code_bits - if has_planes { 2 } else { 0 };
        let mut gains: Gains = std::array::from_fn(|diagonal| {
            let chance = streamed.chance_of_using(diagonal, queens.streamed);
            if diagonal < key_bits as usize { -(1.0 - chance).ln() as f32 } else { 0.0 }
        });
        let mut marks = 0;
        for mark in (0..SHIFT_MARKS).filter(|&mark| shifted[mark] && key_bits > 0) {
            let worth = if has_planes { MARK_WORTH } else { 1.0 };
            gains[mark] = worth * (streamed.columns as f32 / queens.streamed.max(1) as f32).ln();
            marks |= 1 << mark;
        }
        Self {
            has_panels,
            fits: if has_planes { fits } else { 0.0 },
            tables,
            code_bits,
            diagonals: ((1u64 << key_bits) - 1) as u32,
            plane_keys: if has_planes { [1 << key_bits, 2 << key_bits] } else { [0; 2] },
            gains,
            marks,
        }
    }

    /// Whether an entry's code is its low half.
    pub(super) fn has_short_codes(&self) -> bool {
        self.code_bits == u32::BITS
    }

    pub(super) fn has_planes(&self) -> bool {
        self.fits > 0.0
    }

    /// Roughly the share of a stream that meets a block with these shared diagonals.
    pub(super) fn passing(&self, shared: u32) -> f64 {
        let gain: f32 = members(shared & !(self.marks as u32)).map(|it| self.gains[it]).sum();
        f64::from((-gain).exp())
    }

    /// The keys of the planes that a block does without, if it meets this many times the mean of
    /// entries. Blocks differ some thirty times in that, and as much in the pairs that fit.
    pub(super) fn spare_planes(&self, entries: f64) -> u32 {
        match self.fits * entries {
            fits if fits < SINGLY_BELOW => self.plane_keys[0] | self.plane_keys[1],
            fits if fits < TWO_PLANES_BELOW => self.plane_keys[1],
            _ => 0,
        }
    }

    /// The planes of a block whose stream is sifted for this key.
    pub(super) fn planes(&self, sifted: u32) -> Planes {
        match self.plane_keys.map(|key| key & !sifted != 0) {
            [true, true] => Planes::Four,
            [true, false] => Planes::Two,
            [false, _] => Planes::None,
        }
    }

    /// The marks of the placements on these lines, on either side.
    ///
    /// A mark is a diagonal with no squares, which a placement uses if it lacks the first row, or
    /// column. So sifting drops pairs whose tally is found elsewhere, by a shift.
    pub fn marks(&self, rows: Set, class: Set) -> u64 {
        let lacks = |lines: Set| u64::from(lines != 0 && lines & 1 == 0);
        (lacks(rows) | lacks(class) << 1) & self.marks
    }

    /// A key, as it lies in an entry.
    #[inline(always)]
    pub(super) fn in_entry(&self, key: u32) -> u64 {
        u64::from(key).unbounded_shl(self.code_bits)
    }
}
