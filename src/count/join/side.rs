//! How one colour is joined on a rectangle of black's sets of columns: which classes, what grain.
//!
//! Shifting or reflecting columns changes a tally no more than doing so to rows. On a board of
//! even size that lets us drop a quarter of the classes on each side, and copy their tallies.

use std::ops::Range;

use super::block::LANE_BITS;
use super::tallies::CELLS;
use crate::count::geometry::{Colour, Set, WHITE};
use crate::count::plan::Layer;
use crate::count::plan::sets::{reflect_after_first, reflect_before_last};

/// How many neighbours in a block are of one class, and so are counted together. A finer grain
/// allows deeper groups, but costs more for each streamed class.
#[derive(Clone, Copy, Default)]
pub(super) enum Grain {
    #[default]
    Eight,
    Four,
}

impl Grain {
    /// The bounds come from timing both grains on each layer of the boards from 19 to 27.
    fn suiting(colour: &Colour, [sliced, streamed]: [usize; 2]) -> Self {
        let long_enough = if sliced > streamed { 300.0 } else { 50.0 };
        let fine = streamed > 4 && colour.streamed.class_size(streamed) > long_enough;
        if fine { Self::Four } else { Self::Eight }
    }

    pub fn size(self) -> usize {
        match self {
            Self::Eight => 8,
            Self::Four => 4,
        }
    }

    pub fn in_lane(self) -> usize {
        LANE_BITS / self.size()
    }

    /// The entries from one store of the running counts to the next.
    pub fn stride(self) -> usize {
        match self {
            Self::Eight => 1,
            Self::Four => 4,
        }
    }
}

#[derive(Default)]
pub(super) struct Side {
    pub sliced: Vec<Set>,
    pub streamed: Vec<Set>,
    pub grain: Grain,
    /// The numbers of sets of even and of odd columns in the rectangle.
    pub size: [usize; 2],
    /// If classes were dropped: for each cell of the rectangle, the joined cell that equals it.
    pub sources: Option<Vec<u32>>,
}

impl Side {
    /// With `fold`, the board must be empty and of even size, and `columns` must be whole bands.
    pub fn new(
        layer: &Layer,
        (colour, quadrants): (usize, &Colour),
        columns: &[Range<usize>; 2],
        fold: bool,
    ) -> Self {
        let all = [0, 1].map(|parity| layer.columns_of(colour, parity, columns[parity].clone()));
        let (mut kept, half) = (all.clone(), layer.column_lines[0]);
        if fold {
            kept[0].retain(|&even| fold_even([even, 0], half).is_none());
            kept[1].retain(|&odd| fold_odd([0, odd], half).is_none());
        }
        // White's even rows have its odd columns.
        let (sliced, streamed) = if colour == WHITE { (1, 0) } else { (0, 1) };
        let sources = fold.then(|| {
            let mut offsets = [vec![0; 1 << half], vec![0; 1 << half]];
            for (parity, step) in
                [(sliced, kept[streamed].len().next_multiple_of(CELLS)), (streamed, 1)]
            {
                for (position, &set) in kept[parity].iter().enumerate() {
                    offsets[parity][usize::from(set)] = (position * step) as u32;
                }
            }
            let source = |mut sets: [Set; 2]| {
                // The two moves trace a path, and each edge of it is taken one way only.
                while let Some(next) = fold_even(sets, half).or_else(|| fold_odd(sets, half)) {
                    sets = next;
                }
                offsets[0][usize::from(sets[0])] + offsets[1][usize::from(sets[1])]
            };
            all[0]
                .iter()
                .flat_map(|&even| all[1].iter().map(move |&odd| [even, odd]))
                .map(source)
                .collect()
        });
        let size = all.each_ref().map(Vec::len);
        let grain = Grain::suiting(quadrants, layer.queens[colour]);
        let (sliced, streamed) = (kept[sliced].clone(), kept[streamed].clone());
        Self { sliced, streamed, grain, size, sources }
    }
}

/// Columns with the same tally and a lesser even set, if the first column is unused.
fn fold_even(sets: [Set; 2], half: usize) -> Option<[Set; 2]> {
    let moved = reflect_after_first(sets, half);
    (sets[0] & 1 == 0 && moved[0] < sets[0]).then_some(moved)
}

/// Columns with the same tally and a lesser odd set, if the last column is unused.
fn fold_odd(sets: [Set; 2], half: usize) -> Option<[Set; 2]> {
    let moved = reflect_before_last(sets, half);
    (sets[1] >> (half - 1) == 0 && moved[1] < sets[1]).then_some(moved)
}
