//! Pairs that go straight to their tallies. The hot loops only note them. They are added a batch at
//! a time, so that their tallies are fetched together.

use super::block::BLOCK;
use super::tallies::Tallies;
use crate::count::geometry::members;
use crate::count::kernel::{Lanes, Line, Parts};

pub(super) const BATCH: usize = u64::BITS as usize;

pub(super) struct Carries {
    /// A bit for each placement of a block that has such a pair.
    lines: [Line; BATCH],
    /// What tells each line's class.
    tags: [u64; BATCH],
}

impl Carries {
    pub fn new() -> Box<Self> {
        Box::new(Self { lines: [Line::ZERO; _], tags: [0; _] })
    }

    #[inline(always)]
    pub fn note<L: Lanes>(&mut self, lanes: L, at: usize, bits: Parts<L>, tag: u64) {
        lanes.set_all(&mut self.lines[at], bits);
        self.tags[at] = tag;
    }

    /// A bit for each of the first `count` lines that is not empty.
    #[inline(always)]
    pub fn with_bits<L: Lanes>(&self, lanes: L, count: usize) -> u64 {
        let mut with_bits = 0;
        for line in self.lines[..count].iter().rev() {
            with_bits = 2 * with_bits + u64::from(has_bits(lanes, lanes.get_all(line)));
        }
        with_bits
    }

    /// Adds `worth` to a tally for each bit of some lines.
    #[inline(always)]
    pub fn add<L: Lanes>(
        &self,
        lanes: L,
        (lines, worth): (impl Iterator<Item = usize>, u16),
        (owners, class_of): (&[u16; BLOCK], impl Fn(u64) -> usize),
        tallies: &mut Tallies<'_>,
    ) {
        for (line, tag) in lines.map(|at| (&self.lines[at], self.tags[at])) {
            let (class, mut zero) = (class_of(tag), 0);
            for part in 0..L::PARTS {
                zero |= lanes.zero_words(lanes.get(line, part)) << (part * L::BYTES / 8);
            }
            let words: &[u64; 8] = bytemuck::cast_ref(line);
            for at in members(!zero as u8) {
                for bit in members(u64::from_le(words[at])) {
                    tallies.add(owners[64 * at + bit].into(), class, worth);
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn has_bits<L: Lanes>(lanes: L, line: Parts<L>) -> bool {
    let mut all = line[0];
    for &part in &line[1..L::PARTS] {
        all = lanes.or(all, part);
    }
    lanes.meet(all, all)
}
