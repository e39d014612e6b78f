//! Listing the placements of queens on some rows of a quadrant, one class at a time.
//!
//! The placements on the first few rows are listed once, for every set of columns. A class is then
//! a short search over the other rows, each leaf of which sifts one of those lists.

use std::array::from_fn;

use super::portion::Portion;
use super::tables::code_of;
use crate::count::geometry::{MAX_LINES, Quadrant, Set, members};
use crate::count::kernel::{Lanes, SLACK};
use crate::count::plan::sets::subsets;

/// Lists on more rows than this would not stay in the cache.
const MOST_STORED_ROWS: usize = 5;

/// Placements in `K` parallel arrays: the diagonals that each uses and, if there is a second, its
/// code in the tables.
struct Placements<const K: usize> {
    arrays: [Vec<u64>; K],
    length: usize,
}

impl<const K: usize> Placements<K> {
    fn new() -> Self {
        Self { arrays: from_fn(|_| vec![0; 1 + SLACK]), length: 0 }
    }

    /// Appends those of a span of `from` that go with the queens `added`.
    #[inline(always)]
    fn extend<L: Lanes>(&mut self, lanes: L, from: &Self, [start, end]: [u32; 2], added: [u64; K]) {
        let (start, length) = (start as usize, (end - start) as usize);
        let needed = self.length + length + SLACK;
        if self.arrays[0].len() < needed {
            self.arrays.iter_mut().for_each(|array| array.resize(needed + needed / 4, 0));
        }
        let from = from_fn(|array| &from.arrays[array][start..]);
        let out = self.arrays.each_mut().map(|array| &mut array[self.length..]);
        self.length += lanes.extend((from, length), added, out);
    }

    /// Drops those that lack one of these diagonals.
    fn keep_users(&mut self, diagonals: u64) {
        let (mut arrays, mut kept) = (self.arrays.each_mut().map(|it| &mut it[..self.length]), 0);
        for at in 0..self.length {
            let is_user = arrays[0][at] & diagonals == diagonals;
            arrays.iter_mut().for_each(|array| array[kept] = array[at]);
            kept += usize::from(is_user);
        }
        self.length = kept;
    }
}

/// Lists the classes of one set of rows. It keeps its buffers from one set to the next.
pub(super) struct Lister<const K: usize> {
    rows: Vec<usize>,
    /// For each row, the columns that the portion leaves open.
    open: [Set; MAX_LINES],
    /// The diagonals that it must use.
    used: u64,
    stored_rows: usize,
    stored: Placements<K>,
    /// For each set of columns, where its list lies in `stored`.
    spans: Vec<[u32; 2]>,
    listed: Placements<K>,
}

impl<const K: usize> Lister<K> {
    pub fn new() -> Self {
        let (stored, listed) = (Placements::new(), Placements::new());
        Self {
            rows: Vec::new(),
            open: [0; _],
            used: 0,
            stored_rows: 0,
            stored,
            spans: Vec::new(),
            listed,
        }
    }

    /// Gets ready to list a portion of the placements on `rows`.
    pub fn start<L: Lanes>(&mut self, lanes: L, quadrant: &Quadrant, rows: Set, portion: Portion) {
        (self.open, self.used) = (quadrant.avoiding(portion.avoided), portion.used.into());
        self.rows = members(rows).collect();
        self.stored_rows = self.rows.len().saturating_sub(1).min(MOST_STORED_ROWS);
        self.spans.resize(1 << quadrant.columns, [0; 2]);
        self.spans[0] = [0, 1];
        self.stored.arrays.iter_mut().for_each(|array| array[0] = 0);
        lanes.enter(
            #[inline(always)]
            || {
                for depth in 0..self.stored_rows {
                    let row = self.rows[depth];
                    self.listed.length = 0;
                    for class in subsets(quadrant.columns, depth + 1) {
                        let start = self.listed.length as u32;
                        for column in members(class & self.open[row]) {
                            let added = queen(quadrant, row, depth, column);
                            self.finish(lanes, class ^ 1 << column, added);
                        }
                        self.spans[usize::from(class)] = [start, self.listed.length as u32];
                    }
                    std::mem::swap(&mut self.stored, &mut self.listed);
                }
            },
        );
    }

    /// The placements that use exactly the columns `class`.
    pub fn list<L: Lanes>(&mut self, lanes: L, quadrant: &Quadrant, class: Set) -> [&[u64]; K] {
        debug_assert_eq!(class.count_ones() as usize, self.rows.len(), "a column for each row");
        debug_assert!(usize::from(class) < 1 << quadrant.columns);
        self.listed.length = 0;
        match self.rows.len().checked_sub(1) {
            Some(last) => self.search(lanes, quadrant, last, class, [0; K]),
            None => self.finish(lanes, class, [0; K]),
        }
        if self.used != 0 {
            self.listed.keep_users(self.used);
        }
        from_fn(|array| &self.listed.arrays[array][..self.listed.length])
    }

    fn search<L: Lanes>(
        &mut self,
        lanes: L,
        quadrant: &Quadrant,
        depth: usize,
        free: Set,
        placed: [u64; K],
    ) {
        lanes.enter(
            #[inline(always)]
            || {
                let row = self.rows[depth];
                for column in members(free & self.open[row]) {
                    let added: [u64; K] = queen(quadrant, row, depth, column);
                    if added[0] & placed[0] != 0 {
                        continue;
                    }
                    let (free, placed) = (free ^ 1 << column, from_fn(|at| placed[at] + added[at]));
                    if depth == self.stored_rows {
                        self.finish(lanes, free, placed);
                    } else {
                        self.search(lanes, quadrant, depth - 1, free, placed);
                    }
                }
            },
        );
    }

    /// Completes `placed` with each stored placement on the columns `free`.
    #[inline(always)]
    fn finish<L: Lanes>(&mut self, lanes: L, free: Set, placed: [u64; K]) {
        self.listed.extend(lanes, &self.stored, self.spans[usize::from(free)], placed);
    }
}

#[inline(always)]
fn queen<const K: usize>(quadrant: &Quadrant, row: usize, depth: usize, column: usize) -> [u64; K] {
    from_fn(|array| [quadrant.diagonals[row][column], code_of(quadrant, depth, column)][array])
}
