//! The streamed side of a join: entries class after class, and siftings of them.
//!
//! An entry is one word: a placement's code in the tables and, above that, its key. Where pairs are
//! counted in planes, each class ends with so many *gaps* that no step of the count has entries of
//! two classes. A gap fits nothing, outlasts the siftings, and names the class that follows.

use super::shape::Shape;
use super::tables::FIRST_CODE;
use crate::count::kernel::Lanes;

#[derive(Default)]
pub(super) struct Stream {
    /// It may be longer than the stream.
    words: Vec<u64>,
    length: usize,
}

/// The class that follows an entry, if it is a gap, and otherwise that which `before` names.
#[inline(always)]
pub(super) fn latest_gap(entry: u64, before: u64) -> u64 {
    std::hint::select_unpredictable(entry as u8 == 0, entry, before)
}

pub(super) fn gap(next_class: usize) -> u64 {
    (next_class as u64) << 8
}

#[inline(always)]
pub(super) fn class_after(gap: u64) -> usize {
    usize::from((gap >> 8) as u8)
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
    pub fn entries(&self) -> &[u64] {
        &self.words[..self.length]
    }

    pub fn clear(&mut self) {
        self.words.clear();
        self.length = 0;
    }

    /// Appends the class that has this `number` in its strip, and gives its entries the `marks`.
    #[inline(always)]
    pub fn push(&mut self, shape: &Shape, entries: &[u64], marks: u64, number: usize) {
        let marks = key(shape, marks);
        self.words.extend(entries.iter().map(|entry| entry | marks));
        if shape.has_planes() {
            let [for_any, for_four] =
                shape.gap_keys.map(|it| shape.in_entry(it) | marks | gap(number + 1));
            self.words.extend([for_four, for_four, for_any]);
        }
        self.length = self.words.len();
    }

    /// Becomes `from` less the entries that have a `forbidden` bit.
    pub fn sift<L: Lanes>(&mut self, lanes: L, from: &Stream, forbidden: u64) {
        if self.words.len() < from.length {
            // Fresh zeros take no memory until they are written, and a sifting seldom fills them.
            self.words = Vec::new();
            self.words = vec![0; from.length + from.length / 8];
        }
        let (from, out) = (from.entries(), &mut self.words[..]);
        self.length = lanes.enter(
            #[inline(always)]
            move || lanes.sift(from, forbidden, out),
        );
    }
}
