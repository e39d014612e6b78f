//! A position in a few machine words, for the small tight puzzles that need millions of choices.

use std::array;
use std::sync::Arc;

use super::layout::{Aligned, Bits, Layout, MAX_WORDS, pack};
use super::{Finding, Position, Search};
use crate::solve::openings::{Opening, Openings};
use crate::solve::race::{self, Team};

/// The team for `openings`, if they fit.
pub(in crate::solve) fn team(
    openings: &Openings,
    by_main_line: &[Vec<Opening>],
) -> Option<Box<dyn Team>> {
    let (starts, words) = pack(by_main_line)?;
    let team = match words {
        ..=12 => Packed::<12>::team,
        13..=16 => Packed::<16>::team,
        17..=32 => Packed::<32>::team,
        _ => Packed::<MAX_WORDS>::team,
    };
    Some(team(openings, &starts))
}

#[derive(Clone)]
struct Packed<const W: usize> {
    live: Aligned<W>,
    layout: Arc<Layout<W>>,
    q: [usize; 8],
    table: [u32; 256],
}

impl<const W: usize> Packed<W> {
    fn team(openings: &Openings, starts: &[usize]) -> Box<dyn Team> {
        let layout = Arc::new(Layout::<W>::new(openings, starts));
        let q = [0.0_f64, 1.0_f64, 1.0_f64, 0.0_f64, 0.0_f64, 0.0_f64, 0.0_f64, 0.0_f64]
            .map(|x| x as usize);
        let table = array::from_fn(|k| (1e7 * 0.9_f64.powi(k as i32)) as u32);
        race::team(Search::new(Self { live: Aligned(layout.start), layout, q, table }), openings)
    }

    /// Places forced queens until there are none. Returns the live bits less two of each field,
    /// or `None` at a dead end.
    #[inline(always)]
    fn place_forced(&mut self, steps: &mut u64) -> Option<Bits<W>> {
        let layout = &*self.layout;
        let mut live = self.live.0;
        loop {
            *steps += W as u64;
            let less_one = layout.strip(&live);
            if fold(&layout.lost_guards(&live, &less_one)) != 0 {
                return None;
            }
            let less_two = layout.strip(&less_one);
            let forced = layout.lost_guards(&live, &less_two);
            let words = occupied(&forced);
            if words == 0 {
                self.live.0 = live;
                return Some(less_two);
            }
            // Always two, though they may be the same: a loop's end would be mispredicted.
            let (first, last) = (words.trailing_zeros() as usize % W, words.ilog2() as usize % W);
            let first_bit = top_below(live[first], forced[first].trailing_zeros());
            let last_bit = top_below(live[last], top(forced[last]));
            let one = layout.survivors_of(first, first_bit);
            let other = layout.survivors_of(last, last_bit);
            if one[last] >> last_bit & 1 == 0 {
                return None;
            }
            live = array::from_fn(|w| live[w] & one[w] & other[w]);
        }
    }

    #[inline(always)]
    fn choose(&self, less_two: &Bits<W>, steps: &mut u64) -> u16 {
        let (layout, live) = (&*self.layout, &self.live.0);
        let mut rest = layout.strip(less_two);
        let mut fewest = layout.lost_guards(live, &rest);
        let mut count = 2;
        while fold(&fewest) == 0 {
            rest = layout.strip(&rest);
            fewest = layout.lost_guards(live, &rest);
            count += 1;
        }
        let rest = layout.strip(&rest);
        let mask = |guards: &Bits<W>| -> Bits<W> {
            let f = layout.fields(guards);
            array::from_fn(|w| f[w] & live[w])
        };
        let scarce = mask(&layout.lost_guards(live, &rest));
        let scarcest = mask(&fewest);
        let mut best = u64::MAX;
        let mut words = occupied(&fewest);
        while words != 0 {
            let word = words.trailing_zeros() as usize % W;
            let mut bit = fewest[word].trailing_zeros();
            fewest[word] &= fewest[word] - 1;
            words &= words - u64::from(fewest[word] == 0);
            let (mut total, mut gentlest) = (0, u32::MAX);
            for _ in 0..count {
                bit = top_below(live[word], bit);
                let index = layout.indices[word][bit as usize];
                let survivors = &layout.survivors[usize::from(index)].0;
                let hits = |m: &Bits<W>| {
                    fold::<W>(&array::from_fn(|w| m[w] & !survivors[w])).count_ones() as usize
                };
                let mut harm = hits(&scarce) * self.q[1];
                if self.q[2] > 0 {
                    harm += hits(&scarcest) * self.q[2];
                }
                if self.q[3] > 0 {
                    harm += hits(live) * self.q[3];
                }
                total += self.table[harm % 256];
                gentlest = gentlest.min((harm as u32) << 16 | u32::from(index));
            }
            *steps += (count * self.q[0]) as u64;
            best = best.min(u64::from(total) << 32 | u64::from(gentlest));
        }
        best as u16
    }
}

impl<const W: usize> Layout<W> {
    #[inline(always)]
    fn survivors_of(&self, word: usize, bit: u32) -> &Bits<W> {
        &self.survivors[usize::from(self.indices[word][bit as usize])].0
    }
}

impl<const W: usize> Position for Packed<W> {
    type Choice = u16;
    type Mark = Aligned<W>;
    const DEAD_ENDS_PER_SETBACK: u64 = 64;

    #[inline]
    fn examine(&mut self, steps: &mut u64) -> Finding<u16> {
        let Some(less_two) = self.place_forced(steps) else { return Finding::DeadEnd };
        let (layout, live) = (&*self.layout, &self.live.0);
        if fold(&less_two) != 0 {
            return Finding::Branch(self.choose(&less_two, steps));
        }
        let openings = layout.openings.iter().zip(&layout.bits);
        let queens = openings.filter(|(_, [bit, _])| live[bit / 64] >> (bit % 64) & 1 == 1);
        Finding::Solved(queens.map(|(&opening, _)| opening).collect())
    }

    fn mark(&self) -> Aligned<W> {
        self.live
    }

    fn place(&mut self, index: u16) {
        let survivors = &self.layout.survivors[usize::from(index)].0;
        self.live.0 = array::from_fn(|w| self.live.0[w] & survivors[w]);
    }

    fn close(&mut self, live: Aligned<W>, index: u16) {
        self.live = live;
        for bit in self.layout.bits[usize::from(index)] {
            self.live.0[bit / 64 % W] &= !(1 << (bit % 64));
        }
    }
}

/// All the words, one on top of another.
#[inline(always)]
fn fold<const W: usize>(bits: &Bits<W>) -> u64 {
    bits.iter().fold(0, |all, word| all | word)
}

/// A bit for each word that is not 0.
#[inline(always)]
fn occupied<const W: usize>(bits: &Bits<W>) -> u64 {
    (0..W).fold(0, |mask, w| mask | u64::from(bits[w] != 0) << w)
}

#[inline(always)]
fn top(word: u64) -> u32 {
    (word | 1).ilog2()
}

/// The highest bit of `word` below `bit`.
#[inline(always)]
fn top_below(word: u64, bit: u32) -> u32 {
    top(word & ((1 << (bit % 64)) - 1))
}
