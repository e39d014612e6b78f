//! Cutting a piece to fit in memory, and ordering its units. Neither changes its value.

use std::collections::HashMap;
use std::ops::Range;

use super::geometry::{BLACK, WHITE};
use super::join::SLICED_BYTES;
use super::plan::{Piece, Plan, Symmetries, Unit};

/// Below this many lines of a parity, copying tallies costs more than the joins that it saves.
const LEAST_FOLDED: usize = 11;

/// About the most placements in one slicing.
const MOST_SLICED: f64 = 8e6;

/// About the longest side of a patch, to bound the memory of its tallies.
const MOST_CLASSES: f64 = 2200.0;

/// A rectangle of a tile's sets of even and odd columns.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Patch {
    pub columns: [Range<usize>; 2],
    /// Whether to join only some classes, and copy the tallies of the others.
    pub fold: bool,
    /// A colour whose blocks are so large that only those of one set of even rows are kept.
    pub bulky: Option<usize>,
}

impl Plan {
    /// Cuts a piece's columns so that the blocks of a whole band of even rows fit their shelf.
    ///
    /// Small patches group badly. So where one colour is far the heavier and its band would not
    /// fit, it is bulky instead: the patch stays large, and the light colour is joined more often.
    pub(super) fn patches(&self, piece: &Piece<'_>) -> Vec<Patch> {
        let Piece { tile, layer, .. } = piece;
        // Black slices its even columns and white its odd ones, so a colour's number is a parity.
        let class_sizes = [BLACK, WHITE].map(|colour| {
            self.geometry.colours[colour].sliced.class_size(layer.queens[colour][0]) + 4.0
        });
        let band = layer.rows[0].band(tile.rank).len().min(32) as f64;
        let bytes_each = self.geometry.colours[BLACK].diagonals as f64 / 8.0 + 1.0;
        let room = SLICED_BYTES as f64 / (band * bytes_each * (class_sizes[0] + class_sizes[1]));
        let heavy = layer.far_heavier();
        let bulky = heavy.filter(|&heavy| room < tile.columns[heavy].len() as f64);
        let most = [BLACK, WHITE].map(|colour| match bulky {
            Some(bulky) if bulky == colour => MOST_SLICED / class_sizes[colour],
            Some(_) => SLICED_BYTES as f64 / 3.0 / (band * bytes_each * class_sizes[colour]),
            None if heavy.is_some() => MOST_CLASSES,
            None => room,
        });
        let half = layer.column_lines[0];
        let fold = layer.symmetries == Symmetries::Even
            && half >= LEAST_FOLDED
            && most[BLACK] >= 2.0 * half as f64;
        let [evens, odds] = [0, 1].map(|parity| {
            layer.cut(
                parity,
                tile.columns[parity].clone(),
                most[parity].min(MOST_CLASSES) as usize,
                fold,
            )
        });
        let pairs = evens.iter().flat_map(|even| odds.iter().map(move |odd| [even, odd]));
        pairs.map(|columns| Patch { columns: columns.map(Range::clone), fold, bulky }).collect()
    }

    /// A piece's units, each with its number of images, in the order that suits `patch`.
    pub(super) fn units(&self, piece: &Piece<'_>, patch: &Patch) -> Vec<(Unit, u32)> {
        let walks = self.walks(piece);
        let mut units: Vec<_> = walks
            .iter()
            .flat_map(|walk| walk.units.iter().map(|&unit| (unit, walk.images)))
            .collect();
        if let Some(bulky) = patch.bulky {
            // Units of one shape stay together, in the order of the even rows of their first.
            let mut firsts = HashMap::new();
            for &(unit, _) in &units {
                firsts.entry(piece.layer.shape(bulky, unit)).or_insert(unit);
            }
            units.sort_by_cached_key(|&(unit, _)| firsts[&piece.layer.shape(bulky, unit)]);
        }
        units
    }
}
