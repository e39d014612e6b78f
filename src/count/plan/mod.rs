//! A count as a fixed, numbered list of pieces.
//!
//! The pieces and their values depend on the board alone. Journals store both, so for empty
//! boards nothing in this module may change what they are without a new [`SCHEME`].

mod layer;
pub(super) mod sets;
mod walk;

use std::ops::Range;

pub(super) use layer::{Layer, SCALE, Symmetries, Unit};
pub(super) use walk::Walk;

use super::geometry::Geometry;
use crate::board::{Board, Remainder};
use crate::search::MAX_FREE_ROWS;

/// The version of the list of pieces.
pub(crate) const SCHEME: u32 = 1;

/// A class is listed whole, so a puzzle whose classes would pass this size does not fit in memory.
const LARGEST_CLASS: f64 = 2e6;

/// The whole work of one count.
pub(crate) struct Plan {
    pub(super) geometry: Geometry,
    pub(super) layers: Vec<Layer>,
    pub(super) tiles: Vec<Tile>,
    /// The pieces among which the walks of two bands of rows are dealt.
    pub(super) hands: usize,
}

/// Consecutive pieces that differ only in their odd rows, and so share their sliced blocks.
pub(super) struct Tile {
    pub layer: usize,
    /// The rank of black's even rows.
    pub rank: usize,
    /// Ranges of black's sets of even columns and of odd columns.
    pub columns: [Range<usize>; 2],
    pub pieces: Range<u32>,
}

/// One piece, spelt out.
pub(super) struct Piece<'a> {
    pub tile: &'a Tile,
    pub layer: &'a Layer,
    /// The ranks of black's even and odd rows.
    pub ranks: [usize; 2],
    /// It has this walk of those ranks, and every [`Plan::hands`]th after it.
    pub hand: usize,
}

impl Plan {
    /// The plan for an empty board, or `None` past the largest size.
    pub fn for_size(size: u32) -> Option<Self> {
        Self::new(&Board::new(size).ok().filter(|_| size <= MAX_FREE_ROWS)?)
    }

    /// `None` if the given queens clash, or the free squares do not fit the colour method.
    pub fn new(board: &Board) -> Option<Self> {
        let geometry = Geometry::new(&Remainder::new(board)?)?;
        let size = board.size();
        let symmetries = match size {
            _ if !board.is_empty() => Symmetries::None,
            0 | 1 => Symmetries::None,
            _ if size.is_multiple_of(2) => Symmetries::Even,
            _ => Symmetries::Odd,
        };
        // Pieces must be many enough to share out, short enough to lose, and fewer than 2²².
        let (hands, span) = match size {
            _ if !board.is_empty() => (1, usize::MAX),
            20..=24 => (size / 2, 1024),
            25 | 26 => (3, 512),
            ..=30 => (1, 1024),
            _ => (1, 2048),
        };
        let layers = Layer::all(&geometry, symmetries);
        if !board.is_empty()
            && layers.iter().any(|layer| layer.largest_class(&geometry) > LARGEST_CLASS)
        {
            return None;
        }
        let mut tiles: Vec<Tile> = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            for rank in (0..layer.rows[0].ranks()).rev() {
                let [evens, odds] = [0, 1].map(|parity| {
                    // The classes of many queens are so large that a piece takes fewer of them.
                    let span = match layer.queens[parity][0] {
                        10 if (27..=30).contains(&size) => span / 4,
                        11.. if size >= 27 => span / 8,
                        _ => span,
                    };
                    layer.columns[parity].cut(0..layer.column_ranges(parity, rank)[1].end, span)
                });
                for (even, odd) in evens.iter().flat_map(|e| odds.iter().map(move |o| (e, o))) {
                    let first = tiles.last().map_or(0, |tile| tile.pieces.end);
                    let pieces = first..first + layer.odd_ranks(rank) as u32 * hands;
                    let columns = [even.clone(), odd.clone()];
                    tiles.push(Tile { layer: index, rank, columns, pieces });
                }
            }
        }
        Some(Self { geometry, layers, tiles, hands: hands as usize })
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
        let units: usize = (0..2).map(|p| layer.rows[p].band(ranks[p]).len()).product();
        let images = match layer.symmetries {
            Symmetries::Even => (1 << u32::from(layer.balanced)) << u32::from(ranks[0] == ranks[1]),
            Symmetries::Odd => 2,
            Symmetries::None => 1,
        };
        let cells = tile.columns[0].len() * tile.columns[1].len();
        (units * cells) as f64 / (images * self.hands) as f64 * layer.cell_cost
    }

    pub(super) fn tile_of(&self, number: u32) -> usize {
        self.tiles.partition_point(|tile| tile.pieces.end <= number)
    }

    pub(super) fn piece(&self, number: u32) -> Piece<'_> {
        let tile = &self.tiles[self.tile_of(number)];
        let within = (number - tile.pieces.start) as usize;
        let ranks = [tile.rank, within / self.hands];
        Piece { tile, layer: &self.layers[tile.layer], ranks, hand: within % self.hands }
    }

    /// The walks that make up a piece.
    pub(super) fn walks(&self, piece: &Piece<'_>) -> Vec<Walk> {
        piece.layer.walks(piece.ranks).into_iter().skip(piece.hand).step_by(self.hands).collect()
    }
}
