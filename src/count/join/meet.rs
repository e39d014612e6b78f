//! The hot loop: one stream meets one block, 512 pairs of placements at a time.

use std::ops::Range;

use super::stream::{MARKER, NUMBERED_ROWS, SHEET_CLASSES, Stream};
use super::tallies::{CELLS, Strip};
use crate::count::geometry::{MAX_LINES, Quadrant, Set, members};
use crate::count::kernel::{Bytes, LANES, Lanes};

/// An entry adds at most 8 to a lane, so this many cannot wrap a byte: 8 × 24 < 256.
const RUN: usize = 24;

/// For a pair of rows, indexed by their two columns: the block's placements that attack neither
/// square. The odd length keeps the tables from competing for the same cache sets.
type Table = [Bytes; 256 + 5];

pub(super) struct Meeting {
    tables: [Table; MAX_LINES / 2],
    table_count: usize,
    /// For the second row of a pair: the placements that do not attack each of its squares.
    seconds: [Bytes; MAX_LINES],
    /// The running count of compatible pairs in each lane as each class ended, modulo 256.
    marks: [Bytes; SHEET_CLASSES],
}

impl Meeting {
    pub fn new() -> Box<Self> {
        let tables = [[Bytes::ZERO; 256 + 5]; MAX_LINES / 2];
        let (seconds, marks) = ([Bytes::ZERO; MAX_LINES], [Bytes::ZERO; SHEET_CLASSES]);
        Box::new(Self { tables, table_count: 0, seconds, marks })
    }

    /// Builds the tables of a block, for `squares`: the streamed rows, each with the columns that
    /// the stream can have there.
    pub fn prepare<L: Lanes>(
        &mut self,
        lanes: L,
        planes: &[Bytes],
        quadrant: &Quadrant,
        squares: &[(usize, Set)],
    ) {
        self.table_count = squares.len().div_ceil(2).max(1);
        let Self { tables, seconds, .. } = self;
        lanes.enter(
            #[inline(always)]
            move || {
                tables[0][0] = planes[planes.len() - 1];
                for (table, pair) in tables.iter_mut().zip(squares.chunks(2)) {
                    let (row, columns) = pair[0];
                    let Some(&(next_row, next_columns)) = pair.get(1) else {
                        for column in members(columns) {
                            table[column] = lanes.bytes(safe(lanes, planes, quadrant, row, column));
                        }
                        break;
                    };
                    for column in members(next_columns) {
                        seconds[column] =
                            lanes.bytes(safe(lanes, planes, quadrant, next_row, column));
                    }
                    for column in members(columns) {
                        let first = safe(lanes, planes, quadrant, row, column);
                        for second in members(next_columns & !(1 << column)) {
                            let both = lanes.and(first, lanes.load(&seconds[second].0));
                            table[16 * second + column] = lanes.bytes(both);
                        }
                    }
                }
            },
        );
    }

    /// Adds the compatible pairs of `stream` and the prepared block to the `columns` of `strip`.
    /// `classes` has the class of each lane.
    pub fn tally<L: Lanes>(
        &mut self,
        lanes: L,
        stream: &Stream,
        classes: &[u16],
        (strip, columns): (&mut Strip<'_>, Range<usize>),
    ) {
        let first = columns.start;
        let exact = match self.table_count {
            1 => self.run::<L, 1>(lanes, stream, first),
            2 => self.run::<L, 2>(lanes, stream, first),
            3 => self.run::<L, 3>(lanes, stream, first),
            4 => self.run::<L, 4>(lanes, stream, first),
            5 => self.run::<L, 5>(lanes, stream, first),
            6 => self.run::<L, 6>(lanes, stream, first),
            _ => return self.tally_in_runs(lanes, stream, classes, strip, first),
        };
        if !self.add_marks(lanes, exact, classes, strip, columns) {
            self.tally_in_runs(lanes, stream, classes, strip, first);
        }
    }

    /// Fills `marks` from `first` on, without a branch on where classes end. Returns the true
    /// number of pairs in each eight lanes, in 64 bits, which a stream of under 2³² cannot fill.
    fn run<L: Lanes, const TABLES: usize>(
        &mut self,
        lanes: L,
        stream: &Stream,
        first: usize,
    ) -> Bytes {
        let Self { tables, marks, .. } = self;
        let (low, high) = (stream.low(), stream.high());
        lanes.enter(
            #[inline(always)]
            move || {
                let tables = &tables[..TABLES];
                let mut cursor = Cursor { lanes, tables, marks, sums: lanes.zero(), column: first };
                let mut exact = lanes.zero();
                let whole = if TABLES > 4 { &[] } else { low.as_chunks::<RUN>().0 };
                for run in whole {
                    let before = cursor.sums;
                    // Loads are what limits this loop, so one serves two entries.
                    for two in bytemuck::cast_slice::<u32, u8>(run).as_chunks().0 {
                        let swap = if cfg!(target_endian = "big") { 32 } else { 0 };
                        let two = u64::from_ne_bytes(*two).rotate_left(swap);
                        cursor.step(two);
                        cursor.step(two >> 32);
                    }
                    exact = lanes.add_eights(exact, lanes.subtract(cursor.sums, before));
                }
                for start in (whole.len() * RUN..low.len()).step_by(RUN) {
                    let before = cursor.sums;
                    for i in start..low.len().min(start + RUN) {
                        let high = if TABLES > 4 { high[i] } else { 0 };
                        cursor.step(u64::from(high) << 32 | u64::from(low[i]));
                    }
                    exact = lanes.add_eights(exact, lanes.subtract(cursor.sums, before));
                }
                lanes.bytes(exact)
            },
        )
    }

    /// Adds the differences of the marks, which are the counts modulo 256, unless one has wrapped.
    /// None has exactly when they add up to the true sums.
    fn add_marks<L: Lanes>(
        &mut self,
        lanes: L,
        exact: Bytes,
        classes: &[u16],
        strip: &mut Strip<'_>,
        columns: Range<usize>,
    ) -> bool {
        let marks = &mut self.marks[..columns.end.next_multiple_of(CELLS)];
        lanes.enter(
            #[inline(always)]
            move || {
                let last = marks[columns.end - 1];
                marks[..columns.start].fill(Bytes::ZERO);
                marks[columns.end..].fill(last);
                let (mut before, mut total) = (lanes.zero(), lanes.zero());
                for sixteen in marks.as_chunks_mut::<16>().0 {
                    let mut counts = [lanes.zero(); 16];
                    for (count, mark) in counts.iter_mut().zip(&*sixteen) {
                        let after = lanes.load(&mark.0);
                        (*count, before) = (lanes.subtract(after, before), after);
                        total = lanes.add_eights(total, *count);
                    }
                    let transposed = lanes.transpose(counts);
                    for i in 0..16 {
                        sixteen[i] = lanes.bytes(transposed[i]);
                    }
                }
                let unwrapped = lanes.bytes(total) == exact;
                if unwrapped {
                    strip.add_lanes(lanes, marks.as_chunks().0, classes);
                }
                unwrapped
            },
        )
    }

    /// The slower way, for lanes that hold more than 255 pairs of one class.
    fn tally_in_runs<L: Lanes>(
        &self,
        lanes: L,
        stream: &Stream,
        classes: &[u16],
        strip: &mut Strip<'_>,
        first: usize,
    ) {
        let (tables, high) = (&self.tables[..self.table_count], stream.high());
        lanes.enter(
            #[inline(always)]
            || {
                // A class has fewer than 2²⁴ placements, the count for 16 queens being the
                // largest, so a lane holds fewer than 2²⁷ pairs.
                let (mut wide, mut sums, mut column) = ([0u32; LANES], lanes.zero(), first);
                for (i, &low) in stream.low().iter().enumerate() {
                    let columns =
                        u64::from(high.get(i).copied().unwrap_or(0)) << 32 | u64::from(low);
                    sums = lanes.add_ones(sums, fits(lanes, tables, columns));
                    if low as u8 == MARKER || i % RUN == 0 {
                        for (wide, narrow) in wide.iter_mut().zip(lanes.bytes(sums).0) {
                            *wide += u32::from(narrow);
                        }
                        sums = lanes.zero();
                    }
                    if low as u8 == MARKER {
                        strip.add_column(
                            column,
                            &std::mem::replace(&mut wide, [0; LANES]),
                            classes,
                        );
                        column += 1;
                    }
                }
            },
        );
    }
}

/// A place in a stream.
struct Cursor<'a, L: Lanes> {
    lanes: L,
    tables: &'a [Table],
    marks: &'a mut [Bytes; SHEET_CLASSES],
    sums: L::Vector,
    column: usize,
}

impl<L: Lanes> Cursor<'_, L> {
    #[inline(always)]
    fn step(&mut self, columns: u64) {
        self.sums = self.lanes.add_ones(self.sums, fits(self.lanes, self.tables, columns));
        if 2 * self.tables.len() <= NUMBERED_ROWS {
            self.column = usize::from((columns >> 24) as u8);
        }
        self.marks[self.column % SHEET_CLASSES] = self.lanes.bytes(self.sums);
        self.column += usize::from(columns as u8 == MARKER);
    }
}

/// The block's placements that go with the streamed placement on `columns`.
#[inline(always)]
fn fits<L: Lanes>(lanes: L, tables: &[Table], columns: u64) -> L::Vector {
    let mut fits = lanes.load(&tables[0][usize::from(columns as u8)].0);
    for (pair, table) in tables.iter().enumerate().skip(1) {
        fits = lanes.and(fits, lanes.load(&table[usize::from((columns >> (8 * pair)) as u8)].0));
    }
    fits
}

/// The block's placements that do not attack a square.
#[inline(always)]
fn safe<L: Lanes>(
    lanes: L,
    planes: &[Bytes],
    quadrant: &Quadrant,
    row: usize,
    column: usize,
) -> L::Vector {
    let [one, other] = quadrant.planes[row][column];
    lanes.and(lanes.load(&planes[usize::from(one)].0), lanes.load(&planes[usize::from(other)].0))
}
