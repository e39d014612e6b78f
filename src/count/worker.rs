//! One thread's way through a piece: patch by patch, walk by walk, unit by unit.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::geometry::{BLACK, WHITE};
use super::join::{FULL, Joiner, SLICED_BYTES, Spent, Stop, Stopped, Tallies};
use super::kernel::{Kernel, Lanes, WithLanes};
use super::plan::{Piece, Plan, Symmetries, Unit};

/// Below this many lines of a parity, copying tallies costs more than the joins that it saves.
const LEAST_FOLDED: usize = 11;

/// The placements that one slicing should hold at most, to bound the memory that it needs.
const MOST_SLICED: f64 = 3e6;

/// About the longest side of a patch, to bound the memory of its tallies.
const MOST_CLASSES: usize = 2200;

/// A rectangle of a tile's sets of columns, small enough for its blocks to stay in memory.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Patch {
    pub columns: [Range<usize>; 2],
    /// Whether to join only some classes, and copy the tallies of the others.
    pub fold: bool,
}

/// A unit's weighted count on a patch, and the time that went into it.
pub(super) struct Weighed {
    pub value: u128,
    pub joins: [Spent; 2],
    pub weighing: Duration,
}

/// A worker, whichever kernel it runs on.
pub(super) trait Work {
    /// The weighted count of one unit of `piece` on one patch.
    fn unit(
        &mut self,
        piece: &Piece<'_>,
        patch: &Patch,
        unit: Unit,
        stop: Stop<'_>,
    ) -> Result<Weighed, Stopped>;

    /// Drops whatever is kept from earlier units.
    fn forget(&mut self);
}

impl Plan {
    /// `None` if the processor lacks the kernel.
    pub(super) fn worker(&self, kernel: Kernel) -> Option<Box<dyn Work + '_>> {
        struct Hire<'a>(&'a Plan);
        impl<'a> WithLanes for Hire<'a> {
            type Output = Box<dyn Work + 'a>;

            fn call<L: Lanes>(self, lanes: L) -> Self::Output {
                Box::new(Worker::new(self.0, lanes))
            }
        }
        kernel.with(Hire(self))
    }

    /// The value of a piece. `advance` is told each share of it that gets done.
    pub(super) fn value(
        &self,
        worker: &mut dyn Work,
        number: u32,
        stop: Stop<'_>,
        advance: &mut dyn FnMut(f64),
    ) -> Result<u128, Stopped> {
        let piece = self.piece(number);
        let (walks, patches) = (self.walks(&piece), self.patches(&piece));
        let steps = patches.len() * walks.iter().map(|walk| walk.units.len()).sum::<usize>();
        // All the values together come to 3 Q(N), and Q(32) < 32! < 2¹¹⁸.
        let mut value = 0;
        for patch in &patches {
            for walk in &walks {
                for &unit in &walk.units {
                    value +=
                        u128::from(walk.images) * worker.unit(&piece, patch, unit, stop)?.value;
                    advance(1.0 / steps as f64);
                }
            }
        }
        Ok(value)
    }

    /// Cuts a piece's columns so that the blocks of a whole band of even rows fit their shelf.
    pub(super) fn patches(&self, piece: &Piece<'_>) -> Vec<Patch> {
        let Piece { tile, layer, .. } = piece;
        // Black slices its even columns and white its odd ones, so a colour's number is a parity.
        let class_sizes = [BLACK, WHITE].map(|colour| {
            self.geometry.colours[colour].sliced.class_size(layer.queens[colour][0]) + 4.0
        });
        let band = layer.rows[0].band(tile.rank).len().min(32) as f64;
        let bytes_each = (self.geometry.colours[BLACK].diagonals + 3) as f64 / 8.0;
        let room = SLICED_BYTES as f64 / (band * bytes_each * (class_sizes[0] + class_sizes[1]));
        let most = class_sizes.map(|size| (room.min(MOST_SLICED / size) as usize).max(1));
        let fold = layer.symmetries == Symmetries::Even
            && layer.column_lines[0] >= LEAST_FOLDED
            && most[BLACK] >= 2 * layer.column_lines[0];
        let [evens, odds] = [0, 1].map(|parity| {
            let (range, most) = (tile.columns[parity].clone(), most[parity]);
            // A light colour's blocks are small whatever the heavy colour needs.
            let light = 4.0 * class_sizes[parity] < class_sizes[1 - parity];
            let most = if light {
                most.max((MOST_SLICED / 16.0 / class_sizes[parity]) as usize)
            } else {
                most
            };
            layer.cut(parity, range, most.min(MOST_CLASSES), fold)
        });
        let pairs = evens.iter().flat_map(|even| odds.iter().map(move |odd| [even, odd]));
        pairs.map(|columns| Patch { columns: columns.map(Range::clone), fold }).collect()
    }
}

struct Worker<'a, L> {
    plan: &'a Plan,
    lanes: L,
    joiner: Joiner<L>,
    /// The first piece of the tile in focus, and the patch.
    focus: Option<(u32, Patch)>,
    odd_rank: usize,
    tallies: [Tallies; 2],
    /// The shapes of the rows that `tallies` are for.
    shapes: [Option<u64>; 2],
}

impl<L: Lanes> Work for Worker<'_, L> {
    fn unit(
        &mut self,
        piece: &Piece<'_>,
        patch: &Patch,
        unit: Unit,
        stop: Stop<'_>,
    ) -> Result<Weighed, Stopped> {
        let (layer, geometry) = (piece.layer, &self.plan.geometry);
        let mut weighed = Weighed { value: 0, joins: Default::default(), weighing: Duration::ZERO };
        if !layer.can_hold(geometry, unit) {
            return Ok(weighed);
        }
        let focus = Some((piece.tile.pieces.start, patch.clone()));
        if self.focus != focus {
            self.joiner.focus(layer, &patch.columns, patch.fold);
            (self.focus, self.shapes) = (focus, [None; 2]);
        }
        if std::mem::replace(&mut self.odd_rank, piece.ranks[1]) != piece.ranks[1] {
            self.joiner.forget_streams();
        }
        for colour in [BLACK, WHITE] {
            let shape = Some(layer.shape(colour, unit));
            if self.shapes[colour].take() != shape {
                let (rows, out) = (layer.rows_of(colour, unit), &mut self.tallies[colour]);
                weighed.joins[colour] =
                    self.joiner.join((colour, &geometry.colours[colour]), rows, out, stop)?;
            }
            self.shapes[colour] = shape;
        }
        let started = Instant::now();
        weighed.value = self.weigh(piece, patch, unit);
        weighed.weighing = started.elapsed();
        Ok(weighed)
    }

    fn forget(&mut self) {
        self.focus = None;
    }
}

impl<'a, L: Lanes> Worker<'a, L> {
    fn new(plan: &'a Plan, lanes: L) -> Self {
        let (joiner, tallies) = (Joiner::new(lanes), Default::default());
        Self { plan, lanes, joiner, focus: None, odd_rank: 0, tallies, shapes: [None; 2] }
    }

    /// Multiplies the two colours' tallies, in the four rectangles that have one weight each.
    fn weigh(&mut self, piece: &Piece<'_>, patch: &Patch, unit: Unit) -> u128 {
        let [evens, odds] = [0, 1].map(|parity| {
            let Range { start, end } = patch.columns[parity];
            let ranges = piece.layer.column_ranges(parity, piece.ranks[0]);
            ranges.map(|range| {
                range.start.clamp(start, end) - start..range.end.clamp(start, end) - start
            })
        });
        let mut value = 0;
        for (ties, evens) in (0..).zip(evens).filter(|(_, evens)| !evens.is_empty()) {
            let [black, white] = &self.tallies;
            let sums = black.dot(self.lanes, white, evens.clone(), &odds).unwrap_or_else(|| {
                odds.clone().map(|odds| self.exact_dot(piece, patch, unit, [evens.clone(), odds]))
            });
            for (ties, sum) in (ties..).zip(sums) {
                value += sum * u128::from(piece.layer.weight(piece.ranks, ties));
            }
        }
        value
    }

    /// The sum of products in 128 bits, with tallies that overflowed their cells counted again.
    #[cold]
    fn exact_dot(
        &mut self,
        piece: &Piece<'_>,
        patch: &Patch,
        unit: Unit,
        cells: [Range<usize>; 2],
    ) -> u128 {
        let layer = piece.layer;
        let sets = [BLACK, WHITE]
            .map(|colour| [0, 1].map(|p| layer.columns_of(colour, p, patch.columns[p].clone())));
        let mut sum = 0;
        for even in cells[0].clone() {
            for odd in cells[1].clone() {
                let [black, white] = [BLACK, WHITE].map(|colour| {
                    let tally = self.tallies[colour].get(even, odd);
                    if tally < FULL {
                        return u64::from(tally);
                    }
                    let columns = [sets[colour][0][even], sets[colour][1][odd]];
                    let classes = [columns[colour], columns[1 - colour]];
                    let quadrants = &self.plan.geometry.colours[colour];
                    self.joiner.recount(quadrants, layer.rows_of(colour, unit), classes)
                });
                sum += u128::from(black) * u128::from(white);
            }
        }
        sum
    }
}
