//! The join: one colour's tallies for one unit, from the placements on its two quadrants.
//!
//! Nothing here may change a result, so all of it is free to be tuned.

mod block;
mod group;
mod meet;
mod placements;
mod pool;
mod shelf;
mod side;
mod slice;
mod stream;
mod tables;
mod tallies;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::time::{Duration, Instant};

pub(super) use tallies::{FULL, Tallies};

use super::geometry::{BLACK, Colour, MAX_LINES, Set, members};
use super::kernel::Lanes;
use super::plan::Layer;
use meet::{Block, Meeting};
use placements::Lister;
use shelf::Shelf;
use side::Side;
use slice::{Sliced, Slicer, Step};
use stream::{Entries, Sheet, Stream};
use tables::Tables;

/// The memory for sliced blocks that wait to be used again, both colours together.
pub(super) const SLICED_BYTES: usize = 420 << 20;

/// The same for streams.
pub(super) const STREAM_BYTES: usize = 100 << 20;

/// While a layer's streams take no more than this, they are kept from one tile to the next.
pub(super) const LASTING_STREAM_BYTES: usize = 24 << 20;

/// Asked often; true ends the work.
pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// The work was stopped.
#[derive(Debug)]
pub(crate) struct Stopped;

#[inline(always)]
pub(super) fn check(stop: Stop<'_>) -> Result<(), Stopped> {
    if stop() { Err(Stopped) } else { Ok(()) }
}

/// Where a join's time went. The parts are reused at different rates.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    pub slicing: Duration,
    pub listing: Duration,
    pub joining: Duration,
    /// The size of what was listed.
    pub listed_bytes: usize,
}

/// One thread's means of joining, and what it has kept from earlier joins.
pub(super) struct Joiner<L> {
    lanes: L,
    sides: [Side; 2],
    /// By colour and even rows.
    sliced: Shelf<(usize, Set), Sliced>,
    /// By colour, odd rows and first class.
    sheets: Shelf<(usize, Set, usize), Sheet>,
    lister: Lister,
    slicer: Slicer,
    /// The siftings of the current sheet, from depth 1.
    stack: Vec<Entries>,
    leaf: Entries,
    tables: Tables,
    meeting: Meeting,
    joined: Tallies,
}

impl<L: Lanes> Joiner<L> {
    pub fn new(lanes: L) -> Self {
        Self {
            lanes,
            sides: Default::default(),
            sliced: Shelf::new(SLICED_BYTES),
            sheets: Shelf::new(STREAM_BYTES),
            lister: Lister::default(),
            slicer: Slicer::default(),
            stack: Vec::new(),
            leaf: Entries::default(),
            tables: Tables::new(),
            meeting: Meeting::new(),
            joined: Tallies::default(),
        }
    }

    /// Turns to a rectangle of black's sets of even and odd columns. See [`Side::new`].
    pub fn focus(
        &mut self,
        colours: &[Colour; 2],
        layer: &Layer,
        columns: &[Range<usize>; 2],
        fold: bool,
    ) {
        let sides =
            [0, 1].map(|colour| Side::new(layer, (colour, &colours[colour]), columns, fold));
        let still_serves = |(old, new): (&Side, &Side)| old.streamed.starts_with(&new.streamed);
        let kept = self.sides.iter().zip(&sides).all(still_serves);
        self.forget_streams(if kept { LASTING_STREAM_BYTES } else { 0 });
        self.sliced.clear();
        self.sides = sides;
    }

    /// Makes room for the streams of other odd rows, if those kept pass `spared` bytes.
    pub fn forget_streams(&mut self, spared: usize) {
        if self.sheets.bytes() >= spared {
            self.sheets.clear();
        }
    }

    /// Makes room for a colour's blocks on these even `rows`.
    pub fn forget_blocks_but(&mut self, colour: usize, rows: Set) {
        self.sliced.retain(|&(other, other_rows)| other != colour || other_rows == rows);
    }

    /// Fills `out` with the tallies of colour number `index` on its even and odd `rows`. It has a
    /// row for each set of even columns in focus, and a column for each set of odd ones.
    pub fn join(
        &mut self,
        (index, colour): (usize, &Colour),
        rows: [Set; 2],
        out: &mut Tallies,
        stop: Stop<'_>,
    ) -> Result<Spent, Stopped> {
        let (lanes, started, mut spent) = (self.lanes, Instant::now(), Spent::default());
        let side = &self.sides[index];
        let sliced = match self.sliced.get(&(index, rows[0])) {
            Some(sliced) => sliced,
            None => {
                let made =
                    self.slicer.slice(lanes, &mut self.lister, (colour, side), rows, stop)?;
                spent.slicing = started.elapsed();
                self.sliced.offer((index, rows[0]), made.blocks.bytes(), made)
            }
        };
        let width = side.streamed.len();
        self.joined.reset(side.sliced.len(), width);
        let (mut first, mut lister_ready) = (0, false);
        while first < width && !sliced.steps.is_empty() {
            let sheet = match self.sheets.get(&(index, rows[1], first)) {
                Some(sheet) => sheet,
                None => {
                    let (began, what) = (Instant::now(), (&colour.streamed, &self.sides[index]));
                    if !std::mem::replace(&mut lister_ready, true) {
                        self.lister.start(lanes, what.0, rows[1]);
                    }
                    let made = Sheet::new(lanes, &mut self.lister, what, (rows[1], first), stop)?;
                    spent.listing += began.elapsed();
                    spent.listed_bytes += made.bytes();
                    self.sheets.offer((index, rows[1], first), made.bytes(), made)
                }
            };
            let (classes, stream) = sheet.before(width);
            first = classes.end;
            self.join_sheet((index, colour), rows[1], &sliced, (classes, stream), stop)?;
        }
        let Side { sources, size: [height, width], .. } = &self.sides[index];
        match sources {
            Some(sources) => out.gather(&self.joined, sources, *width),
            None if index == BLACK => std::mem::swap(out, &mut self.joined),
            None => out.transpose(lanes, &self.joined, *height, *width),
        }
        spent.joining = started.elapsed().saturating_sub(spent.slicing + spent.listing);
        Ok(spent)
    }

    fn join_sheet(
        &mut self,
        (index, colour): (usize, &Colour),
        rows: Set,
        Sliced { blocks, steps }: &Sliced,
        (columns, whole): (Range<usize>, Stream<'_>),
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (lanes, quadrant, side) = (self.lanes, &colour.streamed, &self.sides[index]);
        let markers = columns.len() * side.grain.stride();
        let mut squares = Vec::with_capacity(MAX_LINES);
        for step in steps {
            match *step {
                Step::Sift { depth, diagonals } => {
                    self.stack.resize_with(self.stack.len().max(depth + 1), Entries::default);
                    let (above, below) = self.stack.split_at_mut(depth);
                    below[0].sift(
                        lanes,
                        above.last().map_or(whole, Entries::stream),
                        diagonals,
                        true,
                    );
                }
                Step::Join { depth, rest, shared, blocks: ref group } => {
                    let mut stream = self.stack[..depth].last().map_or(whole, Entries::stream);
                    if rest != 0 {
                        self.leaf.sift(lanes, stream, rest, false);
                        stream = self.leaf.stream();
                    }
                    if stream.low.len() == markers {
                        continue;
                    }
                    squares.clear();
                    squares.extend(members(rows).map(|row| (row, quadrant.avoiding(row, shared))));
                    for block in group.clone() {
                        check(stop)?;
                        self.tables.build(lanes, blocks.planes(block), quadrant, &squares);
                        let (tables, classes) = (&self.tables, blocks.classes(block));
                        let block = Block { tables, classes, grain: side.grain };
                        self.meeting.tally(lanes, block, stream, self.joined.strip(&columns));
                    }
                }
            }
        }
        Ok(())
    }

    /// One tally, pair by pair, for when it does not fit its cell. `rows` and `classes` are those
    /// of the sliced and the streamed quadrant.
    pub fn recount(&mut self, colour: &Colour, rows: [Set; 2], classes: [Set; 2]) -> u64 {
        let [xs, ys] = [(0, &colour.sliced), (1, &colour.streamed)].map(|(side, quadrant)| {
            self.lister.start(self.lanes, quadrant, rows[side]);
            self.lister.list(self.lanes, quadrant, classes[side]).diagonals().to_vec()
        });
        // Both lists are in memory, so there are far fewer than 2⁶⁴ pairs.
        xs.iter().map(|x| ys.iter().filter(|&y| x & y == 0).count() as u64).sum()
    }
}
