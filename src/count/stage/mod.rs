//! A stage: the sliced pools of one patch, which any number of threads use to compute its jobs.
//!
//! A *job* is the pieces of one tile and one pair of bands. A *patch* is as much of a tile as fits
//! in memory at once. How a tile is cut into patches changes no value.

mod cells;
mod layout;
mod multiply;
#[cfg(test)]
mod tests;
mod worker;

use std::ops::Range;

pub(super) use layout::{Layout, Memory, Patch};
pub(super) use worker::Worker;

use super::halves::{ByColour, ByParity, BySide, Colour};
use super::join::{CELLS, FULL, Pool, Stopped, Strip, check, strips};
use super::kernel::Kernel;
use super::order::{Found, Needed, Order, Step, holder};
use super::plan::{Member, Plan, Unit};
use crate::settings::Stop;
use cells::Square;
use multiply::UNITS;

pub(super) struct Stage<'a> {
    pub layout: Layout<'a>,
    pools: ByColour<Pool>,
    squares: Vec<Square>,
}

impl<'a> Stage<'a> {
    /// Slices both colours. `None` if their placements are more than the layout expected.
    pub fn new(
        layout: Layout<'a>,
        worker: &mut Worker,
        stop: Stop<'_>,
    ) -> Result<Option<Self>, Stopped> {
        let mut slice = |colour| {
            worker.kernel.slice(
                &layout.plan.geometry.quadrants[colour].sliced,
                &layout.contents[colour],
                stop,
            )
        };
        let Some(black) = slice(Colour::Black)? else { return Ok(None) };
        let Some(white) = slice(Colour::White)? else { return Ok(None) };
        Ok(Some(Self { pools: ByColour { black, white }, squares: Square::all(&layout), layout }))
    }

    /// The memory that all its threads share.
    pub fn bytes(&self) -> usize {
        self.pools.black.bytes() + self.pools.white.bytes() + self.layout.cell_bytes()
    }

    /// The values of a job's pieces on the patch. `advance` is told each share that gets done.
    pub fn run(
        &self,
        worker: &mut Worker,
        job: &[u32],
        stop: Stop<'_>,
        advance: &mut dyn FnMut(f64),
    ) -> Result<Vec<u128>, Stopped> {
        let ranks = self.layout.plan.piece(job[0]).ranks;
        self.follow(worker, (&self.layout.order(job), ranks, job.len()), stop, advance)
    }

    fn follow(
        &self,
        worker: &mut Worker,
        (order, ranks, pieces): (&Order, ByParity<usize>, usize),
        stop: Stop<'_>,
        advance: &mut dyn FnMut(f64),
    ) -> Result<Vec<u128>, Stopped> {
        let contents = &self.layout.contents;
        let classes: usize =
            order.tables().map(|it| contents[it.colour].classes.streamed.len()).sum();
        // All the values together come to 3 Q(N), and Q(32) < 32! < 2¹¹⁸.
        let mut values = vec![0; pieces];
        for step in &order.steps {
            for table in &step.tables {
                for strip in strips(&contents[table.colour]) {
                    let share = strip.len() as f64 / classes as f64;
                    self.join(worker, (order, table), strip, stop)?;
                    advance(share);
                }
            }
            for members in Self::groups(step) {
                let sums = self.multiply(worker, (order, members), ranks, stop)?;
                for ((member, _), sum) in members.iter().zip(sums) {
                    values[member.sum] += u128::from(member.images) * sum;
                }
            }
        }
        if classes == 0 {
            advance(1.0);
        }
        Ok(values)
    }

    /// The units of a step that are multiplied together.
    pub fn groups(step: &Step) -> impl Iterator<Item = &[(Member, ByColour<Found>)]> {
        step.members.chunks(UNITS)
    }

    /// Computes one strip of a table.
    pub fn join(
        &self,
        worker: &mut Worker,
        (order, table): (&Order, &Needed),
        classes: Range<usize>,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (layout, colour) = (&self.layout, table.colour);
        let contents = &layout.contents[colour];
        let wanted =
            (0..order.even_sets[colour].len()).filter(|set| table.even_sets >> set & 1 == 1);
        let slab = |slab: usize| layout.table_start(colour, table.place) + slab * contents.owners();
        let lines = slab(classes.start / CELLS)..slab(classes.end.div_ceil(CELLS));
        let strip = Strip {
            colour,
            quadrants: &layout.plan.geometry.quadrants[colour],
            contents,
            pool: &self.pools[colour],
            odd_rows: table.odd_rows,
            even_sets: wanted.map(|set| 1 << self.in_pool(order, colour, set)).sum(),
            classes,
            most_entries: layout.most_entries,
        };
        worker.touch(layout);
        worker.kernel.join(&strip, (&mut worker.tables[lines], &mut worker.shelf), stop)
    }

    /// The pool's number for one of an order's sets of even rows.
    fn in_pool(&self, order: &Order, colour: Colour, set: usize) -> usize {
        let mut all = self.layout.contents[colour].even_sets.iter();
        all.position(|&it| it == order.even_sets[colour][set]).expect("the layout saw every order")
    }

    /// The weighted counts of a few units whose tables are there.
    pub fn multiply(
        &self,
        worker: &mut Worker,
        (order, members): (&Order, &[(Member, ByColour<Found>)]),
        ranks: ByParity<usize>,
        stop: Stop<'_>,
    ) -> Result<[u128; UNITS], Stopped> {
        let layout = &self.layout;
        let starts = ByColour::from_fn(|colour| {
            std::array::from_fn(|unit| {
                let (found, colour) =
                    (members[unit % members.len()].1[colour], holder(colour, layout.mirrored));
                let first_owner = self.in_pool(order, colour, found.even_set)
                    * layout.contents[colour].classes.sliced.len();
                layout.table_start(colour, found.place) + first_owner
            })
        });
        let mut values = [0; UNITS];
        for square in &self.squares {
            check(stop)?;
            let weight = u128::from(layout.layer.weight(ranks, square.ties));
            let quick = worker.kernel.multiply(square, &worker.tables, &starts);
            for (at, (member, _)) in members.iter().enumerate() {
                let exact = || {
                    self.multiply_exactly(worker, square, (member.unit, starts.map(|it| it[at])))
                };
                values[at] += weight * quick.map_or_else(exact, |sums| sums[at].into());
            }
        }
        Ok(values)
    }

    /// A unit's sum of products in 128 bits, with tallies that filled their cells counted again.
    fn multiply_exactly(
        &self,
        worker: &mut Worker,
        square: &Square,
        (unit, starts): (Unit, ByColour<usize>),
    ) -> u128 {
        let layout = &self.layout;
        let mut tally = |colour: Colour, granule: u16| {
            let (line, cell) = square.locate(colour, granule);
            let tally =
                bytemuck::cast_ref::<_, [u16; CELLS]>(&worker.tables[starts[colour] + line])[cell];
            if tally < FULL {
                return u128::from(tally);
            }
            let (rows, colour) =
                (layout.layer.rows_of(colour, unit), holder(colour, layout.mirrored));
            let (classes, owners) =
                (&layout.contents[colour].classes, layout.contents[colour].owners());
            let classes = BySide {
                sliced: classes.sliced[line % owners],
                streamed: classes.streamed[line / owners * CELLS + cell],
            };
            let of = (&*layout.plan.geometry.quadrants[colour], layout.contents[colour].portion);
            worker.kernel.recount(of, rows.by_side(), classes).into()
        };
        let product =
            |&[black, white]: &[u16; 2]| tally(Colour::Black, black) * tally(Colour::White, white);
        square.cells.iter().map(product).sum()
    }
}

impl Plan {
    /// The weighted count of one unit of a piece, on a few of its columns.
    pub(super) fn unit_value(
        &self,
        kernel: Kernel,
        (piece, unit): (u32, Unit),
        columns: ByParity<Range<usize>>,
        stop: Stop<'_>,
    ) -> Result<u128, Stopped> {
        let (piece, mut worker) = (self.piece(piece), Worker::new(kernel));
        let (members, mut patch) =
            ([Member { unit, images: 1, sum: 0 }], Patch::of(self, piece.tile));
        patch.columns = columns;
        loop {
            let orders =
                |layout: &Layout<'_>| vec![Order::new(piece.layer, &members, layout.mirrored)];
            let (layout, orders) =
                Layout::new(self, (piece.tile, &patch), orders, Memory::new(None, 1), &mut worker);
            if let Some(stage) = Stage::new(layout, &mut worker, stop)? {
                return Ok(stage.follow(
                    &mut worker,
                    (&orders[0], piece.ranks, 1),
                    stop,
                    &mut |_| {},
                )?[0]);
            }
            patch.expect_more();
        }
    }
}
