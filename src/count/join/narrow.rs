//! An owner's *narrow* tallies have twice the counters' bits, so that they stay in the cache. A line
//! of them is emptied into the table when one is half full.

use super::tallies::Tallies;
use crate::count::kernel::{LINE, Lanes, Line};
use crate::count::system::on_large_pages;

/// A 1 in each byte.
pub(super) const EACH: u64 = u64::MAX / 255;

/// Those of one strip, from counters with `P` planes. They are all zero between strips.
#[derive(Default)]
pub(super) struct Narrow<const P: usize> {
    lines: Vec<Line>,
    in_use: usize,
}

impl<const P: usize> Narrow<P> {
    /// A line for each owner, and then another for each 64 further bytes that the classes need.
    pub fn lines(&mut self, classes: usize, owners: usize) -> &mut [Line] {
        self.in_use = (classes * P).div_ceil(4 * LINE) * owners;
        if self.lines.len() < self.in_use {
            self.lines = on_large_pages(self.in_use);
            self.lines.resize(self.in_use, Line::ZERO);
        }
        &mut self.lines[..self.in_use]
    }

    /// Empties them all, after a strip's last block.
    pub fn spill<L: Lanes>(&mut self, lanes: L, tallies: &mut Tallies<'_>) {
        let lines = self.lines[..std::mem::take(&mut self.in_use)].chunks_mut(tallies.owners);
        lanes.enter(
            #[inline(always)]
            move || {
                for (line, narrow) in lines.enumerate() {
                    for (owner, narrow) in narrow.iter_mut().enumerate() {
                        tallies.spill::<P>(owner, line, std::mem::replace(narrow, Line::ZERO));
                    }
                }
            },
        );
    }
}

/// Hints that some owners' lines will be needed: at once if `NEAR`.
#[inline(always)]
pub(super) fn fetch<L: Lanes, const NEAR: bool>(lanes: L, narrow: &[Line], owners: &[u16]) {
    for &owner in owners {
        lanes.prefetch::<NEAR>(narrow.as_ptr().wrapping_add(owner.into()));
    }
}

#[inline(always)]
pub(super) fn is_half_full<L: Lanes, const P: usize>(lanes: L, tallies: L::Register) -> bool {
    lanes.meet(tallies, lanes.splat(if P == 4 { 0x80 } else { 0x88 } * EACH))
}

/// Narrow lines that were half full. They wait here while their tallies are fetched.
#[derive(Default)]
pub(super) struct Full {
    owners: Vec<u16>,
    lines: Vec<Line>,
}

impl Full {
    /// Empties those of some owners' lines that are half full.
    #[cold]
    pub fn take<L: Lanes, const P: usize>(
        &mut self,
        lanes: L,
        owners: &[u16],
        narrow: &mut [Line],
    ) {
        lanes.enter(
            #[inline(always)]
            move || {
                for &owner in owners {
                    self.take_one::<L, P>(lanes, owner, &mut narrow[usize::from(owner)]);
                }
            },
        );
    }

    /// It has no branch, since none could be predicted.
    #[inline(always)]
    fn take_one<L: Lanes, const P: usize>(&mut self, lanes: L, owner: u16, narrow: &mut Line) {
        let (length, mut seen) = (self.lines.len(), lanes.splat(0));
        self.owners.push(owner);
        self.lines.push(*narrow);
        for part in 0..L::PARTS {
            seen = lanes.or(seen, lanes.get(narrow, part));
        }
        let is_full = is_half_full::<L, P>(lanes, seen);
        let kept = lanes.splat(u64::from(is_full).wrapping_sub(1));
        for part in 0..L::PARTS {
            let left = lanes.and(lanes.get(narrow, part), kept);
            lanes.set(narrow, part, left);
        }
        self.owners.truncate(length + usize::from(is_full));
        self.lines.truncate(length + usize::from(is_full));
    }

    #[inline(always)]
    pub fn fetch<L: Lanes, const P: usize>(&self, lanes: L, line: usize, tallies: &Tallies<'_>) {
        for &owner in &self.owners {
            tallies.fetch::<L, P>(lanes, owner.into(), line);
        }
    }

    #[inline(always)]
    pub fn spill<const P: usize>(&mut self, line: usize, tallies: &mut Tallies<'_>) {
        for (owner, narrow) in self.owners.drain(..).zip(self.lines.drain(..)) {
            tallies.spill::<P>(owner.into(), line, narrow);
        }
    }
}
