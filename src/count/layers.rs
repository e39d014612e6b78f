//! A plan's layers in the terms of the board, which every scheme and every other program shares.

use std::ops::Range;

use super::halves::Parity;
use super::plan::{Plan, Symmetries};

/// The solutions with given numbers of queens on the four quadrants.
///
/// Rows count from 0, and a square is black if its row plus its column is even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Subtotal {
    /// The queens on black squares of even rows, and of odd rows.
    pub black: [u32; 2],
    /// The same for white squares.
    pub white: [u32; 2],
    /// Whether it includes its mirror image, the layer with the two colours swapped.
    pub mirrored: bool,
    /// Their number, or `None` while a piece is missing or in dispute, or if the sum cannot be right.
    pub solutions: Option<u128>,
}

impl Plan {
    /// Each layer that may hold a solution, with no number yet, and its pieces.
    pub(crate) fn subtotals(&self) -> impl Iterator<Item = (Subtotal, Range<u32>)> {
        self.tiles.chunk_by(|a, b| a.layer == b.layer).filter_map(|tiles| {
            let layer = Some(&self.layers[tiles[0].layer]).filter(|layer| layer.possible)?;
            let [black, white] = (layer.queens.into_array())
                .map(|queens| Parity::BOTH.map(|parity| queens[layer.on_board(parity)] as u32));
            let mirrored = layer.symmetries == Symmetries::Even && !layer.balanced;
            let pieces = tiles[0].pieces.start..tiles[tiles.len() - 1].pieces.end;
            Some((Subtotal { black, white, mirrored, solutions: None }, pieces))
        })
    }
}
