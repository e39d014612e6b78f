//! A count as a fixed, numbered list of pieces.
//!
//! The pieces and their values depend on the board alone. Journals store both, so for empty
//! boards nothing in this module may change what they are without a new [`Scheme`].

mod layer;
mod scheme;
pub(super) mod sets;
mod walk;

use std::ops::Range;

pub(super) use layer::{Layer, Symmetries, Unit};
pub(super) use scheme::SCALE;
pub use scheme::Scheme;

use super::geometry::{Geometry, SHIFT_MARKS};
use super::halves::{ByParity, Parity};
use crate::board::{Board, Remainder};
use crate::search::MAX_FREE_ROWS;
use scheme::Stretch;

/// A class is listed whole, so a puzzle whose classes would pass this size does not fit in memory.
const LARGEST_CLASS: f64 = 2e6;

/// The whole work of one count.
pub(crate) struct Plan {
    pub scheme: Scheme,
    pub(super) geometry: Geometry,
    pub(super) layers: Vec<Layer>,
    pub(super) tiles: Vec<Tile>,
    /// The number of pieces that take turns with the walks of two bands of rows.
    pub(super) walk_step: usize,
}

/// Consecutive pieces that differ only in their odd rows, and so share their sliced blocks.
pub(super) struct Tile {
    pub layer: usize,
    /// The rank of black's even rows.
    pub rank: usize,
    /// Ranges of black's sets of even columns and of odd columns.
    pub columns: ByParity<Range<usize>>,
    pub pieces: Range<u32>,
    stretch: Stretch,
}

/// A unit of one of some pieces that are computed together.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub unit: Unit,
    /// How many units it stands for.
    pub images: u32,
    /// Its piece's place among those, which is the sum that it goes to.
    pub sum: usize,
}

/// One piece, spelt out.
pub(super) struct Piece<'a> {
    pub tile: &'a Tile,
    pub layer: &'a Layer,
    /// The ranks of black's even and odd rows.
    pub ranks: ByParity<usize>,
    /// It has this walk of those ranks, and every [`Plan::walk_step`]th after it.
    pub first_walk: usize,
}

impl Plan {
    /// The plan for an empty board, or `None` past the largest size.
    pub fn for_size(size: u32, scheme: Scheme) -> Option<Self> {
        Self::new(&Board::new(size).ok().filter(|_| size <= MAX_FREE_ROWS)?, scheme)
    }

    /// `None` if the given queens clash, or the free squares do not fit the colour method.
    pub fn new(board: &Board, scheme: Scheme) -> Option<Self> {
        Self::with_bands(board, scheme, usize::MAX)
    }

    pub(super) fn with_bands(board: &Board, scheme: Scheme, most_bands: usize) -> Option<Self> {
        let size = board.size();
        let (symmetries, spare, first) = match size {
            _ if !board.is_empty() => (Symmetries::None, 0, Parity::Even),
            0 | 1 => (Symmetries::None, 0, Parity::Even),
            _ if size.is_multiple_of(2) => (Symmetries::Even, 0, Parity::Even),
            _ => (Symmetries::Odd, SHIFT_MARKS, scheme.first_line()),
        };
        let geometry = Geometry::new(&Remainder::new(board)?, spare, first)?;
        let mut layers = Layer::all(&geometry, symmetries, scheme);
        if !board.is_empty() {
            layers.retain(|layer| layer.possible);
            if layers.iter().any(|layer| layer.largest_class(&geometry) > LARGEST_CLASS) {
                return None;
            }
        }
        let (mut tiles, walk_step) =
            (Vec::<Tile>::new(), if board.is_empty() { scheme.walk_step(size) } else { 1 });
        for (index, layer) in layers.iter().enumerate() {
            let (first_tile, mut choices) = (tiles.len(), 0);
            for rank in (0..layer.rows.even.ranks()).rev() {
                let cuts = ByParity::from_fn(|parity| scheme.cut(layer, parity, rank, most_bands));
                let with_odds = |even| cuts.odd.iter().map(move |odd| ByParity { even, odd });
                let all = cuts.even.iter().flat_map(with_odds).map(|both| both.map(Range::clone));
                for columns in all.filter(|columns| !scheme.omits(layer, columns)) {
                    let first = tiles.last().map_or(0, |tile| tile.pieces.end);
                    let pieces = first..first + layer.odd_ranks(rank) as u32 * walk_step;
                    let mut tile =
                        Tile { layer: index, rank, columns, pieces, stretch: Stretch::default() };
                    (tile.stretch.before, tile.stretch.breadth) = (choices, tile.breadth(layer));
                    choices += tile.stretch.breadth
                        * layer.rows.odd.bands(0..layer.odd_ranks(rank)).len() as u64;
                    tiles.push(tile);
                }
            }
            tiles[first_tile..].iter_mut().for_each(|tile| tile.stretch.all = choices);
        }
        Some(Self { scheme, geometry, layers, tiles, walk_step: walk_step as usize })
    }

    /// The number of pieces.
    pub fn pieces(&self) -> u32 {
        self.tiles.last().map_or(0, |tile| tile.pieces.end)
    }

    /// The number of solutions, given the sum of all the pieces' values. `None` if the sum cannot
    /// be right.
    pub fn total(sum: u128) -> Option<u128> {
        sum.is_multiple_of(SCALE.into()).then(|| sum / u128::from(SCALE))
    }

    /// A rough guess at the seconds that a piece takes on one fast core. Only ratios of sums of
    /// these should be trusted.
    pub fn cost(&self, number: u32) -> f64 {
        let Piece { tile, layer, ranks, .. } = self.piece(number);
        let units = layer.rows.even.band(ranks.even).len() * layer.rows.odd.band(ranks.odd).len();
        let images = match layer.symmetries {
            Symmetries::Even if layer.balanced && self.has_images(tile) => 2,
            Symmetries::Odd => 2,
            _ => 1,
        };
        let cells = tile.columns.even.len() * tile.columns.odd.len();
        (units * cells) as f64 / (images * self.walk_step) as f64 * layer.cell_cost
    }

    /// The same for several.
    pub fn cost_of(&self, pieces: &[u32]) -> f64 {
        pieces.iter().map(|&piece| self.cost(piece)).sum()
    }

    pub(super) fn tile_of(&self, number: u32) -> usize {
        self.tiles.partition_point(|tile| tile.pieces.end <= number)
    }

    pub(super) fn piece(&self, number: u32) -> Piece<'_> {
        let tile = &self.tiles[self.tile_of(number)];
        let within = (number - tile.pieces.start) as usize;
        let ranks = ByParity { even: tile.rank, odd: within / self.walk_step };
        Piece { tile, layer: &self.layers[tile.layer], ranks, first_walk: within % self.walk_step }
    }

    /// Whether two pieces differ only in which walks of their two bands they take.
    pub(super) fn are_alike(&self, one: u32, other: u32) -> bool {
        self.tile_of(one) == self.tile_of(other) && self.piece(one).ranks == self.piece(other).ranks
    }

    /// Whether a tile's units stand for their images. A piece of scheme 2 has every unit of its two
    /// bands, so there the images must lie on the same columns.
    fn has_images(&self, tile: &Tile) -> bool {
        self.scheme == Scheme::One
            || self.layers[tile.layer].symmetries != Symmetries::Even
            || tile.columns.even == tile.columns.odd
    }

    /// All the units of some pieces that [are alike](Self::are_alike).
    pub(super) fn members(&self, pieces: &[u32]) -> Vec<Member> {
        debug_assert!(pieces.iter().all(|&piece| self.are_alike(piece, pieces[0])));
        let Piece { tile, layer, ranks, .. } = self.piece(pieces[0]);
        let mut members = Vec::new();
        if !self.has_images(tile) {
            let sets = ByParity::from_fn(|p| &layer.rows[p].sets[layer.rows[p].band(ranks[p])]);
            // In a balanced layer the tile stands for its mirror image, which is left out.
            let images = 1 + u32::from(layer.balanced);
            for &even in sets.even {
                members.extend(sets.odd.iter().map(|&odd| Member {
                    unit: Unit { even, odd },
                    images,
                    sum: 0,
                }));
            }
            return members;
        }
        let walks = layer.walks(ranks);
        for (sum, &piece) in pieces.iter().enumerate() {
            for walk in walks.iter().skip(self.piece(piece).first_walk).step_by(self.walk_step) {
                members.extend(walk.units.iter().map(|&unit| Member {
                    unit,
                    images: walk.images,
                    sum,
                }));
            }
        }
        members
    }

    /// Those of the [members](Self::members) that may hold a solution.
    pub(super) fn hopeful_members(&self, pieces: &[u32]) -> Vec<Member> {
        let layer = self.piece(pieces[0]).layer;
        let mut members = if layer.possible { self.members(pieces) } else { Vec::new() };
        members.retain(|member| layer.can_hold(&self.geometry, member.unit));
        members
    }
}
