//! For one block: which of its placements attack neither of two squares on a pair of odd rows.
//!
//! An entry then costs one load for each pair of its rows, and an AND. Its *code* has a byte for
//! each pair, which is its line in that table.

use super::block::PLANES;
use crate::count::geometry::{MAX_LINES, Quadrant, Set, members};
use crate::count::kernel::{LINE, Lanes, Line, MOST_PARTS, Parts};

const MOST_TABLES: usize = MAX_LINES / 2;

/// The tables in each half.
const HALF: usize = MOST_TABLES / 2;

/// The lines from one table to the next. With 256 they would crowd some sets of the cache.
const SPACING: usize = 256 + 21;

const ALL: Line = Line([u8::MAX; _]);

/// What every placement's code starts from, so that the first line of the first table is left for
/// gaps, and fits nothing.
pub(super) const FIRST_CODE: u64 = 1;

/// What a queen adds to a code. Two rows never share a column, so a byte holds 1 + 16 × 15 + 14.
#[inline(always)]
pub(super) fn code_of(quadrant: &Quadrant, depth: usize, column: usize) -> u64 {
    let step = if depth.is_multiple_of(2) { 1 } else { quadrant.columns };
    ((column * step) as u64) << (depth / 2 * 8)
}

type Lines = [[Line; SPACING]; MOST_TABLES];

pub(super) struct Tables {
    /// Their lines, once aligned. Plain words come zeroed from the system, so a small count does not
    /// pay for the pages that it leaves alone.
    words: Vec<u64>,
    rows: Vec<usize>,
    /// The bits of the code's last byte that are not the key's.
    last_mask: u8,
    /// The columns that a line of a table stands for: on two rows, and on one.
    columns: [[Set; 256]; 2],
}

/// The tables of one block, ready for entries.
#[derive(Clone, Copy)]
pub(super) struct Built<'a>(&'a Lines, u8);

impl Tables {
    pub fn new() -> Self {
        let words = vec![0; (size_of::<Lines>() + LINE) / size_of::<u64>()];
        Self { words, rows: Vec::new(), last_mask: 0, columns: [[0; 256]; 2] }
    }

    /// Gets ready for entries on these rows.
    pub fn start(&mut self, quadrant: &Quadrant, rows: Set) {
        self.rows = members(rows).collect();
        self.last_mask = if matches!(self.rows.len(), 9 | 11) { 0x0f } else { 0xff };
        // A table that no row needs lets every placement through.
        aligned(&mut self.words)[1..].iter_mut().for_each(|table| table[0] = ALL);
        for first in 0..quadrant.columns {
            self.columns[1][first] = 1 << first;
            for second in 0..quadrant.columns {
                self.columns[0][second * quadrant.columns + first] = 1 << first | 1 << second;
            }
        }
    }

    /// The class of an entry.
    #[inline(always)]
    pub fn class_of(&self, entry: u64) -> Set {
        let (bytes, rows) = ((entry - FIRST_CODE).to_le_bytes(), self.rows.len());
        let paired = bytes[..rows / 2].iter().map(|&byte| self.columns[0][usize::from(byte)]);
        let lone = (rows % 2 == 1).then(|| self.columns[1][usize::from(bytes[rows / 2] & 0x0f)]);
        paired.sum::<Set>() + lone.unwrap_or(0)
    }

    /// Builds the tables for entries that avoid the diagonals that the block has `shared`. A plane
    /// after those of the diagonals tells its placements from its padding. It fetches the `next`
    /// block meanwhile. Short codes leave room for a second block's tables, in the second `half`.
    pub fn build<L: Lanes>(
        &mut self,
        lanes: L,
        quadrant: &Quadrant,
        (planes, shared): (&[Line], u32),
        half: usize,
        next: &[Line],
    ) {
        debug_assert_eq!(self.built().0[0][0], Line::ZERO, "a gap fits nothing");
        let (tables, rows) = (&mut aligned(&mut self.words)[half * HALF..], &self.rows[..]);
        lanes.enter(
            #[inline(always)]
            move || {
                // For the entry with no queens.
                tables[0][FIRST_CODE as usize] = *planes.get(PLANES).unwrap_or(&ALL);
                let open = quadrant.avoiding(shared);
                let (mut firsts, mut ahead) = ([Line::ZERO; MAX_LINES], next.iter());
                for (number, (table, pair)) in tables.iter_mut().zip(rows.chunks(2)).enumerate() {
                    let table = &mut table[usize::from(number == 0)..];
                    let to = if pair.len() == 1 { &mut table[..MAX_LINES] } else { &mut firsts };
                    for column in members(open[pair[0]]) {
                        let safe = safe(lanes, quadrant, planes, pair[0], column);
                        lanes.set_all(&mut to[column], safe);
                    }
                    let Some(&second) = pair.get(1) else { break };
                    for other in members(open[second]) {
                        ahead.by_ref().take(2).for_each(|line| lanes.prefetch::<false>(line));
                        let below = safe(lanes, quadrant, planes, second, other);
                        let lines = &mut table[other * quadrant.columns..][..MAX_LINES];
                        for column in members(open[pair[0]]).map(|it| it % MAX_LINES) {
                            for (part, &below) in below[..L::PARTS].iter().enumerate() {
                                let both = lanes.and(lanes.get(&firsts[column], part), below);
                                lanes.set(&mut lines[column], part, both);
                            }
                        }
                    }
                }
                ahead.for_each(|line| lanes.prefetch::<false>(line));
            },
        );
    }

    #[inline(always)]
    pub fn built(&self) -> Built<'_> {
        let lines = bytemuck::pod_align_to(&self.words).1.as_chunks().0;
        Built(lines.first_chunk().expect("there is room to align them"), self.last_mask)
    }
}

fn aligned(words: &mut [u64]) -> &mut Lines {
    let lines = bytemuck::pod_align_to_mut(words).1.as_chunks_mut().0;
    lines.first_chunk_mut().expect("there is room to align them")
}

impl Built<'_> {
    /// To be called at each turn of a hot loop. See [`Lanes::hide`].
    #[inline(always)]
    pub fn hide<L: Lanes>(&mut self, lanes: L) {
        self.0 = lanes.hide(self.0);
    }

    /// The block's placements that go with an entry, by `T` tables.
    #[inline(always)]
    pub fn fits<L: Lanes, const T: usize>(self, lanes: L, entry: u64) -> Parts<L> {
        self.fits_in::<L, T>(lanes, 0, entry)
    }

    /// The same for the block in either half.
    #[inline(always)]
    pub fn fits_in<L: Lanes, const T: usize>(self, lanes: L, half: usize, entry: u64) -> Parts<L> {
        let mut fits = [lanes.splat(u64::MAX); MOST_PARTS];
        for table in 0..T {
            let mask = if T > 4 && table == T - 1 { self.1 } else { u8::MAX };
            let lines = self.0[half * HALF + table].first_chunk().expect("they are spaced wider");
            let line = lanes.look_up(lines, entry, (table, mask));
            for (part, fits) in fits[..L::PARTS].iter_mut().enumerate() {
                *fits = lanes.and(*fits, lanes.get(line, part));
            }
        }
        fits
    }
}

/// The block's placements that do not attack a square.
#[inline(always)]
fn safe<L: Lanes>(
    lanes: L,
    quadrant: &Quadrant,
    planes: &[Line],
    row: usize,
    column: usize,
) -> [L::Register; MOST_PARTS] {
    let [one, other] = quadrant.planes[row % MAX_LINES][column % MAX_LINES];
    let plane = |at: u8| planes.get(usize::from(at)).unwrap_or(&ALL);
    let mut safe = [lanes.splat(0); MOST_PARTS];
    for (part, safe) in safe[..L::PARTS].iter_mut().enumerate() {
        *safe = lanes.and(lanes.get(plane(one), part), lanes.get(plane(other), part));
    }
    safe
}
