//! The join: one colour's tallies for one unit, from the placements on its two quadrants.
//!
//! Nothing here may change a result, so all of it is free to be tuned.

mod classes;
mod group;
mod meet;
mod placements;
mod shelf;
mod slice;
mod stream;
mod tallies;

use std::ops::Range;
use std::time::{Duration, Instant};

pub(super) use tallies::{FULL, Tallies};

use super::geometry::{BLACK, Colour, Set, members};
use super::kernel::Lanes;
use super::plan::Layer;
use classes::Classes;
use group::Pool;
use meet::Meeting;
use placements::Lister;
use shelf::Shelf;
use slice::{Sliced, Step};
use stream::{Sheet, Stream};

/// The memory for sliced blocks that wait to be used again, both colours together.
pub(super) const SLICED_BYTES: usize = 560 << 20;

/// The same for streams.
pub(super) const STREAM_BYTES: usize = 120 << 20;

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
    classes: [Classes; 2],
    /// By colour and even rows.
    sliced: Shelf<(usize, Set), Sliced>,
    /// By colour, odd rows and first class.
    sheets: Shelf<(usize, Set, usize), Sheet>,
    lister: Lister,
    pool: Pool,
    /// The siftings of the current sheet, from depth 1.
    stack: Vec<Stream>,
    leaf: Stream,
    meeting: Box<Meeting>,
    joined: Tallies,
}

impl<L: Lanes> Joiner<L> {
    pub fn new(lanes: L) -> Self {
        Self {
            lanes,
            classes: Default::default(),
            sliced: Shelf::new(SLICED_BYTES),
            sheets: Shelf::new(STREAM_BYTES),
            lister: Lister::default(),
            pool: Pool::default(),
            stack: Vec::new(),
            leaf: Stream::default(),
            meeting: Meeting::new(),
            joined: Tallies::default(),
        }
    }

    /// Turns to a rectangle of black's sets of even and odd columns. See [`Classes::new`].
    pub fn focus(&mut self, layer: &Layer, columns: &[Range<usize>; 2], fold: bool) {
        self.sliced.clear();
        self.sheets.clear();
        self.classes = [0, 1].map(|colour| Classes::new(layer, colour, columns, fold));
    }

    /// Makes room for the streams of other odd rows.
    pub fn forget_streams(&mut self) {
        self.sheets.clear();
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
        let sliced = match self.sliced.get(&(index, rows[0])) {
            Some(sliced) => sliced,
            None => {
                let (tools, classes) = ((&mut self.lister, &mut self.pool), &self.classes[index]);
                let queens = rows[1].count_ones() as usize;
                let made =
                    slice::slice(lanes, tools, colour, rows[0], &classes.sliced, queens, stop)?;
                spent.slicing = started.elapsed();
                self.sliced.offer((index, rows[0]), made.bytes(), made)
            }
        };
        let width = self.classes[index].streamed.len();
        self.joined.reset(self.classes[index].sliced.len(), width);
        let (mut first, mut lister_ready) = (0, false);
        while first < width && !sliced.steps.is_empty() {
            let sheet = match self.sheets.get(&(index, rows[1], first)) {
                Some(sheet) => sheet,
                None => {
                    let (began, quadrant) = (Instant::now(), &colour.streamed);
                    if !std::mem::replace(&mut lister_ready, true) {
                        self.lister.start(lanes, quadrant, rows[1]);
                    }
                    let classes = (&self.classes[index].streamed[..], first);
                    let made =
                        Sheet::new(lanes, &mut self.lister, quadrant, rows[1], classes, stop)?;
                    spent.listing += began.elapsed();
                    spent.listed_bytes += made.bytes();
                    self.sheets.offer((index, rows[1], first), made.bytes(), made)
                }
            };
            self.join_sheet(colour, rows[1], &sliced, (&sheet, first), stop)?;
            first += sheet.columns.len();
        }
        let Classes { sources, size: [height, width], .. } = &self.classes[index];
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
        colour: &Colour,
        rows: Set,
        sliced: &Sliced,
        (sheet, first): (&Sheet, usize),
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (lanes, quadrant) = (self.lanes, &colour.streamed);
        let mut strip = self.joined.strip(first);
        let mut squares = Vec::new();
        for step in &sliced.steps {
            match *step {
                Step::Sift { depth, diagonals } => {
                    self.stack.resize_with(self.stack.len().max(depth + 1), Stream::default);
                    let (above, below) = self.stack.split_at_mut(depth);
                    below[0].sift_from(
                        lanes,
                        above.last().unwrap_or(&sheet.stream),
                        diagonals,
                        true,
                    );
                }
                Step::Join { depth, rest, shared, ref blocks } => {
                    let mut stream = self.stack[..depth].last().unwrap_or(&sheet.stream);
                    if rest != 0 {
                        self.leaf.sift_from(lanes, stream, rest, false);
                        stream = &self.leaf;
                    }
                    if stream.low().len() == sheet.columns.len() {
                        continue; // Only markers are left.
                    }
                    squares.clear();
                    squares.extend(members(rows).map(|row| (row, quadrant.avoiding(row, shared))));
                    for block in blocks.clone() {
                        check(stop)?;
                        self.meeting.prepare(lanes, sliced.planes(block), quadrant, &squares);
                        self.meeting.tally(
                            lanes,
                            stream,
                            sliced.classes(block),
                            (&mut strip, sheet.columns.clone()),
                        );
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
        // Each list is shorter than 2²⁴.
        xs.iter().map(|x| ys.iter().filter(|&y| x & y == 0).count() as u64).sum()
    }
}
