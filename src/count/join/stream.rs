//! The streamed side of a join: entries class after class, and siftings of them.
//!
//! An entry is one word: a placement's code in the tables and, above that, its key. Where pairs are
//! counted in planes, each class ends with so many *gaps* that no step of the count has entries of
//! two classes. A gap fits nothing, outlasts the siftings, and names the class that follows.

use std::ops::Range;

use super::shape::Shape;
use super::tables::FIRST_CODE;
use crate::count::kernel::{LINE, Lanes, Line, SLACK};
use crate::count::system::on_large_pages;

/// The entries that are added to planes at once, and the gaps after each class.
pub(super) const STEP: usize = 4;

/// Entries in a line.
const WORDS: usize = LINE / size_of::<u64>();

/// A stream, at depth 0, and a stack of its siftings. They lie end to end, to stay in the cache.
#[derive(Default)]
pub(super) struct Stream {
    lines: Vec<Line>,
    /// The words of each depth. Each starts a line.
    depths: Vec<Range<usize>>,
}

#[inline(always)]
pub(super) fn is_gap(entry: u64) -> bool {
    entry as u8 == 0
}

#[inline(always)]
pub(super) fn class_after(gap: u64) -> usize {
    usize::from((gap >> 8) as u8)
}

/// The gaps from this one to the next class.
#[inline(always)]
pub(super) fn gaps_left(gap: u64) -> usize {
    usize::from((gap >> 16) as u8)
}

#[inline(always)]
fn key(shape: &Shape, diagonals: u64) -> u64 {
    shape.in_entry(diagonals as u32 & shape.diagonals)
}

/// The entries of some placements, from their diagonals and codes.
#[inline(always)]
pub(super) fn entries(shape: &Shape, [diagonals, codes]: [&[u64]; 2]) -> impl Iterator<Item = u64> {
    diagonals
        .iter()
        .zip(codes)
        .map(|(&diagonals, code)| key(shape, diagonals) | (code + FIRST_CODE))
}

impl Stream {
    pub fn clear(&mut self) {
        self.depths.clear();
        self.depths.push(0..0);
    }

    /// Those at a depth.
    pub fn entries(&self, depth: usize) -> &[u64] {
        &bytemuck::cast_slice(&self.lines)[self.depths[depth].clone()]
    }

    /// Its first words, which are made if need be.
    #[inline(always)]
    fn words(&mut self, count: usize) -> &mut [u64] {
        if self.lines.len() * WORDS < count {
            self.grow(count.div_ceil(WORDS));
        }
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..count]
    }

    #[cold]
    fn grow(&mut self, lines: usize) {
        if self.lines.capacity() < lines {
            let old = std::mem::replace(&mut self.lines, on_large_pages(4 * lines));
            self.lines.extend(old);
        }
        self.lines.resize(lines, Line::ZERO);
    }

    /// Appends the class that has this `number` in its strip, and gives its entries the `marks`.
    #[inline(always)]
    pub fn push(&mut self, shape: &Shape, entries: &[u64], marks: u64, number: usize) {
        let (marks, start) = (key(shape, marks), self.depths[0].end);
        self.depths[0].end += entries.len() + if shape.has_planes() { STEP } else { 0 };
        let (words, gaps) = self.words(self.depths[0].end)[start..].split_at_mut(entries.len());
        for (word, entry) in words.iter_mut().zip(entries) {
            *word = entry | marks;
        }
        let gap = shape.in_entry(shape.plane_keys[0]) | marks | (number as u64 + 1) << 8;
        for (left, word) in (1..).zip(gaps.iter_mut().rev()) {
            *word = gap | left << 16;
        }
    }

    /// Those at `depth`, less the entries that have a `forbidden` bit, become those at the next.
    pub fn sift<L: Lanes>(&mut self, lanes: L, depth: usize, forbidden: u64) -> &[u64] {
        let (from, out) = self.split(depth);
        let kept = lanes.enter(
            #[inline(always)]
            move || lanes.sift(from, forbidden, out),
        );
        let start = self.next_start(depth);
        self.depths.truncate(depth + 1);
        self.depths.push(start..start + kept);
        self.entries(depth + 1)
    }

    /// The same for entries whose codes are their low halves, and whose keys are not needed again.
    pub fn sift_codes<L: Lanes>(&mut self, lanes: L, depth: usize, forbidden: u32) -> &[u32] {
        let (from, out) = self.split(depth);
        let out = bytemuck::cast_slice_mut(out);
        let kept = lanes.enter(
            #[inline(always)]
            || lanes.sift_halves(from, forbidden, out),
        );
        &out[..kept]
    }

    fn next_start(&self, depth: usize) -> usize {
        (self.depths[depth].end + SLACK).next_multiple_of(WORDS)
    }

    /// The words at a depth with their number, and room for a sifting of them.
    #[inline(always)]
    fn split(&mut self, depth: usize) -> ((&[u64], usize), &mut [u64]) {
        let (from, next) = (self.depths[depth].clone(), self.next_start(depth));
        let (words, out) = self.words(next + from.len() + SLACK).split_at_mut(next);
        ((&words[from.start..], from.len()), out)
    }
}
