//! The streamed side of a join: placements class after class, each class ended by a marker.

use std::ops::Range;

use super::placements::Lister;
use super::tallies::CELLS;
use super::{Stop, Stopped, check};
use crate::count::geometry::{Quadrant, Set};
use crate::count::kernel::{Lanes, SLACK};

/// The most classes in a sheet, so that a byte can number them.
pub(super) const SHEET_CLASSES: usize = 256;

/// A sheet takes no further class once it is this long, so that its siftings stay in the cache.
const SHEET_LENGTH: usize = 1 << 17;

/// The first byte of the entry that ends a class. No placement has two queens in column 15, so
/// that place in a table stays zero.
pub(super) const MARKER: u8 = 0xff;

/// Rows whose columns fit in one word.
const ROWS_PER_WORD: usize = 8;

/// With at most this many rows a byte of the word is spare, and holds the entry's column.
pub(super) const NUMBERED_ROWS: usize = 6;

/// Entries in parallel arrays, which may be longer than the stream.
#[derive(Default)]
pub(super) struct Stream {
    /// The longest diagonals that each entry uses. A marker uses none, so no sifting drops it.
    diagonals: Vec<u32>,
    /// The columns of the first eight rows, four bits each.
    low: Vec<u32>,
    /// The columns of further rows; empty if there are none.
    high: Vec<u32>,
    length: usize,
}

/// The stream of some consecutive classes on one set of odd rows.
pub(super) struct Sheet {
    pub stream: Stream,
    /// The column of each class in its strip of the tallies.
    pub columns: Range<usize>,
}

impl Stream {
    pub fn low(&self) -> &[u32] {
        &self.low[..self.length]
    }

    pub fn high(&self) -> &[u32] {
        self.high.get(..self.length).unwrap_or_default()
    }

    /// Becomes `from` less the users of `forbidden`. It can be sifted in turn only if `again`.
    pub fn sift_from<L: Lanes>(&mut self, lanes: L, from: &Stream, forbidden: u32, again: bool) {
        let keys = &from.diagonals[..from.length];
        let sift = |values: &[u32], out: &mut Vec<u32>| {
            if out.len() < keys.len() + SLACK {
                out.resize(keys.len() + SLACK, 0);
            }
            lanes.enter(
                #[inline(always)]
                || lanes.sift(keys, values, forbidden, out),
            )
        };
        self.length = sift(&from.low, &mut self.low);
        if from.high.is_empty() {
            self.high.clear();
        } else {
            sift(&from.high, &mut self.high);
        }
        if again {
            sift(keys, &mut self.diagonals);
        }
    }
}

impl Sheet {
    /// Lists as many of `classes` as fit, from `first`. `lister` must have been started on `rows`.
    pub fn new<L: Lanes>(
        lanes: L,
        lister: &mut Lister,
        quadrant: &Quadrant,
        rows: Set,
        (classes, first): (&[Set], usize),
        stop: Stop<'_>,
    ) -> Result<Self, Stopped> {
        let (queens, column) = (rows.count_ones() as usize, first % CELLS);
        let classes = &classes[first..classes.len().min(first - column + SHEET_CLASSES)];
        let guess = (classes.len() as f64 * (1.3 * quadrant.class_size(queens) + 1.0)) as usize;
        let [diagonals, low] = [(); 2].map(|()| Vec::with_capacity(guess.min(SHEET_LENGTH)));
        let stream = Stream { diagonals, low, ..Stream::default() };
        let mut sheet = Sheet { stream, columns: column..column };
        lanes.enter(
            #[inline(always)]
            || {
                let stream = &mut sheet.stream;
                for &class in classes {
                    if stream.length >= SHEET_LENGTH {
                        break;
                    }
                    check(stop)?;
                    let listed = lister.list(lanes, quadrant, class);
                    let number =
                        if queens <= NUMBERED_ROWS { (sheet.columns.end as u32) << 24 } else { 0 };
                    stream.diagonals.extend(listed.diagonals().iter().map(|&all| all as u32));
                    stream.diagonals.push(0);
                    stream.low.extend(listed.columns().iter().map(|&all| all as u32 | number));
                    stream.low.push(u32::from(MARKER) | number);
                    if queens > ROWS_PER_WORD {
                        stream.high.extend(listed.columns().iter().map(|&all| (all >> 32) as u32));
                        stream.high.push(0);
                    }
                    stream.length = stream.low.len();
                    sheet.columns.end += 1;
                }
                Ok(())
            },
        )?;
        Ok(sheet)
    }

    pub fn bytes(&self) -> usize {
        let Stream { diagonals, low, high, .. } = &self.stream;
        size_of::<u32>() * (diagonals.capacity() + low.capacity() + high.capacity())
    }
}
