//! Grouping placements so that whole blocks share some long diagonals.
//!
//! A streamed placement that uses a shared diagonal need not meet the block at all. Each group is
//! the deepest that the placements still unassigned allow, chosen greedily from all of them; that
//! passes up to half as many streamed placements as splitting them by a decision tree.

use std::ops::Range;

use crate::count::geometry::members;
use crate::count::kernel::{LANES, Lanes};

/// Only the longest diagonals, which have the lowest bits, are worth sharing.
pub(super) const CANDIDATES: usize = 32;

/// Placements in a lane, one for each bit. They are all of one class.
pub(super) const LANE_BITS: usize = 8;

/// Up to eight placements of one class.
#[derive(Clone, Copy, Default)]
pub(super) struct Lane {
    pub diagonals: [u64; LANE_BITS],
    pub size: u8,
    pub class: u16,
}

/// The placements that no group has taken yet, 32 to a word.
#[derive(Default)]
pub(super) struct Pool {
    diagonals: Vec<u64>,
    /// For each word and candidate diagonal, the placements that use it.
    users: Vec<[u32; CANDIDATES]>,
    unassigned: Vec<u32>,
    /// The words of each class.
    classes: Vec<Range<usize>>,
    /// The unassigned placements that use every diagonal chosen so far.
    eligible: Vec<u32>,
    /// The classes with at least a lane of those, and how many lanes.
    contenders: Vec<(u16, u32)>,
}

impl Pool {
    pub fn clear(&mut self) {
        self.diagonals.clear();
        self.users.clear();
        self.unassigned.clear();
        self.classes.clear();
    }

    /// The most blocks that the placements could fill.
    pub fn blocks(&self) -> usize {
        let placements: usize = self.unassigned.iter().map(|word| word.count_ones() as usize).sum();
        (placements / LANE_BITS + self.classes.len()).div_ceil(LANES)
    }

    #[inline(always)]
    pub fn add_class(&mut self, placements: &[u64]) {
        let first = self.users.len();
        for word in placements.chunks(32) {
            let mut users = [0; CANDIDATES];
            for (i, &diagonals) in word.iter().enumerate() {
                let (used, bit) = (diagonals as u32, 1 << i);
                for (diagonal, users) in users.iter_mut().enumerate() {
                    *users |= if used & 1 << diagonal != 0 { bit } else { 0 };
                }
            }
            self.users.push(users);
            self.unassigned.push(u32::MAX >> (32 - word.len()));
        }
        self.diagonals.extend_from_slice(placements);
        self.diagonals.resize(32 * self.users.len(), 0);
        self.classes.push(first..self.users.len());
    }

    /// Chooses diagonals that at least `least_lanes` whole lanes share; none if there are none.
    /// `gains` says how much each diagonal thins a stream, as a logarithm.
    pub fn choose<L: Lanes>(
        &mut self,
        lanes: L,
        gains: &[f32; CANDIDATES],
        least_lanes: u32,
    ) -> u32 {
        lanes.enter(
            #[inline(always)]
            || {
                self.eligible.clone_from(&self.unassigned);
                self.contenders.clear();
                self.contenders.extend((0..self.classes.len()).map(|class| (class as u16, 0)));
                let (mut shared, mut last) = (0, None);
                loop {
                    let (total, support) = self.narrow(last);
                    let worth = |&d: &usize| gains[d] / (1e-3 + (total / support[d] as f32).ln());
                    let open = members(!shared).filter(|&d| support[d] >= least_lanes);
                    let scored = open.map(|d| (worth(&d), d)).filter(|&(worth, _)| worth > 0.0);
                    let Some((_, best)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                        return shared;
                    };
                    shared |= 1u32 << best;
                    last = Some(best);
                }
            },
        )
    }

    /// Keeps the eligible placements that use `diagonal`. Returns how many lanes they make, and
    /// how many whole lanes would be left by each further diagonal.
    #[inline(always)]
    fn narrow(&mut self, diagonal: Option<usize>) -> (f32, [u32; CANDIDATES]) {
        let (mut total, mut support, mut kept) = (0, [0; CANDIDATES], 0);
        for i in 0..self.contenders.len() {
            let class = self.contenders[i].0;
            let words = self.classes[usize::from(class)].clone();
            let (mut size, mut counts) = (0, [0; CANDIDATES]);
            for (eligible, users) in self.eligible[words.clone()].iter_mut().zip(&self.users[words])
            {
                let word = *eligible & diagonal.map_or(u32::MAX, |d| users[d % CANDIDATES]);
                *eligible = word;
                size += word.count_ones();
                for d in 0..CANDIDATES {
                    counts[d] += (users[d] & word).count_ones();
                }
            }
            for d in 0..CANDIDATES {
                support[d] += counts[d] / LANE_BITS as u32;
            }
            total += size;
            self.contenders[kept] = (class, size / LANE_BITS as u32);
            kept += usize::from(size >= LANE_BITS as u32);
        }
        self.contenders.truncate(kept);
        (total as f32 / LANE_BITS as f32, support)
    }

    /// Hands over whole blocks of the lanes that the last choice left eligible.
    pub fn take_chosen(&mut self, mut take: impl FnMut(Lane)) {
        let lanes: u32 = self.contenders.iter().map(|&(_, lanes)| lanes).sum();
        let (mut spare, mut at) = (lanes as usize % LANES, lanes as usize);
        while spare > 0 {
            at = (at + 1) % self.contenders.len();
            if self.contenders[at].1 > 0 {
                self.contenders[at].1 -= 1;
                spare -= 1;
            }
        }
        for i in 0..self.contenders.len() {
            let (class, lanes) = self.contenders[i];
            self.take(class, lanes as usize * LANE_BITS, &mut take);
        }
    }

    /// Hands over all that is left, in lanes that may not be full.
    pub fn take_rest(&mut self, mut take: impl FnMut(Lane)) {
        self.eligible.clone_from(&self.unassigned);
        for class in 0..self.classes.len() {
            self.take(class as u16, usize::MAX, &mut take);
        }
    }

    fn take(&mut self, class: u16, mut wanted: usize, take: &mut impl FnMut(Lane)) {
        let mut lane = Lane { class, ..Lane::default() };
        for word in self.classes[usize::from(class)].clone() {
            for bit in members(self.eligible[word]) {
                if wanted == 0 {
                    return;
                }
                wanted -= 1;
                self.unassigned[word] ^= 1 << bit;
                lane.diagonals[usize::from(lane.size)] = self.diagonals[32 * word + bit];
                lane.size += 1;
                if usize::from(lane.size) == LANE_BITS {
                    take(lane);
                    lane.size = 0;
                }
            }
        }
        if lane.size > 0 {
            take(lane);
        }
    }
}
