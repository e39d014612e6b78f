//! How the work is cut into pieces and dealt to shards. Journals depend on all of it.
//!
//! They also depend on three orders: of sets in `sets.rs`, of walks in `walk.rs` and of tiles in
//! `mod.rs`. The test `the_pieces_of_each_scheme_stay_as_they_are` guards all of it.

use std::fmt;
use std::num::NonZeroU32;
use std::ops::Range;

use super::{Layer, Plan, Symmetries, Tile};
use crate::count::halves::{ByParity, Colour, Parity};

/// Every weight is this many times too large, so that a tie of three is a whole number.
pub(in crate::count) const SCALE: u32 = 3;

/// In scheme 1 a piece's number times this, modulo 2³², decides its shard. It is 2³² divided by the
/// golden ratio, whose multiples spread evenly over every stretch of pieces.
const SHARD_MULTIPLIER: u32 = 0x9e37_79b9;

/// In scheme 2 a tile counts as having this many more sets of even rows, and of even columns, since
/// streaming costs as much however few sets are sliced.
const PADDING: (usize, usize) = (2, 32);

/// See [`pairs`].
const FEW_BANDS: usize = 8;

/// A version of the list of pieces, which a journal's header names. Within a scheme no piece ever
/// changes its value or its shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scheme {
    /// Neighbouring pieces fall to different shards, and each repeats the work that they share.
    One = 1,
    /// A shard has long runs of pieces, so shards cost little more than one run.
    Two = 2,
}

impl Scheme {
    /// Every scheme, oldest first.
    pub const ALL: &[Scheme] = &[Self::One, Self::Two];

    /// That of a new count on a board of this size.
    pub fn for_size(size: u32) -> Self {
        if size < 21 { Self::One } else { Self::Two }
    }

    /// The scheme with this number, if this release knows it.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|scheme| scheme.number() == number)
    }

    /// The number in a journal's header.
    pub fn number(self) -> u32 {
        self as u32
    }

    /// The parity of the first row and column of a board of odd size. Scheme 2 numbers them from 1,
    /// so that black's smaller quadrant is the one that is sliced, which is faster.
    pub(super) fn first_line(self) -> Parity {
        if self == Self::One { Parity::Even } else { Parity::Odd }
    }

    /// The number of pieces that take turns with the walks of two bands of rows.
    pub(super) fn walk_step(self, size: u32) -> u32 {
        match (self, size) {
            (Self::One, 20..=24) => size / 2,
            (Self::One, 25..=26) => 3,
            _ => 1,
        }
    }

    /// The ranges into which the sets of columns of one parity are cut, for even rows of this rank.
    /// Tests lower `most_bands`, to cut small boards as large ones are.
    pub(super) fn cut(
        self,
        layer: &Layer,
        parity: Parity,
        rank: usize,
        most_bands: usize,
    ) -> Vec<Range<usize>> {
        let (family, ranks) = (&layer.columns[parity], layer.column_ranks(parity, rank));
        let slicing = Colour::slicing(parity);
        match self {
            // No journal holds a puzzle, so its pieces need not be small.
            _ if layer.symmetries == Symmetries::None => vec![family.bands(0..ranks)],
            Self::One => {
                let sets = match (layer.row_lines.sum(), layer.queens[slicing].even) {
                    (25..=26, _) => 512,
                    (27..=30, 10) | (31.., 11..) => 256,
                    (27..=30, 11..) => 128,
                    (..=30, _) => 1024,
                    (31.., _) => 2048,
                };
                family.cut(family.bands(0..ranks), sets)
            }
            // Pieces are kept short on the streamed side, so that pools can stay deep.
            Self::Two => {
                let bands = match layer.queens[slicing.other()].odd {
                    _ if layer.balanced => 18,
                    ..=8 => 36,
                    9 => 18,
                    10 => 8,
                    11.. => 4,
                };
                let parts = ranks.div_ceil(most_bands.min(bands));
                let start = |part| part * ranks / parts;
                (0..parts).map(|part| family.bands(start(part)..start(part + 1))).collect()
            }
        }
    }

    /// Whether a tile on these columns is left out, as the mirror image of another.
    pub(super) fn omits(self, layer: &Layer, columns: &ByParity<Range<usize>>) -> bool {
        self == Self::Two && layer.balanced && columns.even.start < columns.odd.start
    }
}

/// Whether scheme 2 pairs so many bands of even rows, on a board of odd size. If they are few, and
/// its journals take scheme 2, each shard would slice too much again.
pub(super) fn pairs(size: usize, bands: usize) -> bool {
    Scheme::for_size(size as u32) == Scheme::One || bands > FEW_BANDS
}

impl fmt::Display for Scheme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Tile {
    /// The choices of lines that the tile has for each set of odd rows, with the [`PADDING`].
    pub(super) fn breadth(&self, layer: &Layer) -> u64 {
        // A board of odd size lists its odd columns one way round.
        let ways = |at| 2 - usize::from(layer.is_tie(Parity::Odd, self.rank, at));
        let odds = match layer.symmetries {
            Symmetries::Odd => self.columns.odd.clone().map(ways).sum(),
            _ => self.columns.odd.len(),
        };
        let rows = layer.rows.even.band(self.rank).len() + PADDING.0;
        (rows * (self.columns.even.len() + PADDING.1) * odds) as u64
    }
}

/// Where a tile lies among all the choices of lines in its layer.
#[derive(Clone, Copy, Default)]
pub(super) struct Stretch {
    pub before: u64,
    /// [`Tile::breadth`].
    pub breadth: u64,
    pub all: u64,
}

impl Plan {
    /// The number of the one of `shards` shards that holds a piece.
    pub(crate) fn shard_of(&self, number: u32, shards: NonZeroU32) -> u32 {
        let (place, whole) = match self.scheme {
            _ if shards == NonZeroU32::MIN => (0, 1),
            Scheme::One => (u64::from(number.wrapping_mul(SHARD_MULTIPLIER)), 1 << 32),
            // Each layer is cut into equal stretches, and a piece goes where its middle lies.
            Scheme::Two => {
                let piece = self.piece(number);
                let (Stretch { before, breadth, all }, odds) =
                    (piece.tile.stretch, piece.layer.rows.odd.band(piece.ranks.odd));
                let middle = 2 * before + breadth * (odds.start + odds.end) as u64;
                // Layers run in opposite ways by turns, so that what the sizes misjudge evens out.
                let is_reversed = piece.layer.queens.black.even % 2 == 1;
                (if is_reversed { 2 * all - middle } else { middle }, 2 * all)
            }
        };
        (u128::from(place) * u128::from(shards.get()) / u128::from(whole)) as u32
    }
}
