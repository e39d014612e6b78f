//! The sliced side of a join: placements in blocks of 512, with a bit plane for each diagonal.
//!
//! ```text
//!            lane 0    lane 1        lane 63
//! class      17        17       ...  240
//! plane d    10110111  11101101 ...  01111110    a bit for each placement that leaves d free
//! ```

use std::ops::Range;

use super::group::{CANDIDATES, LANE_BITS, Lane, Pool};
use super::placements::Lister;
use super::{Stop, Stopped, check};
use crate::count::geometry::{Colour, Set, members};
use crate::count::kernel::{Bytes, LANES, Lanes};

/// More groups than this cost more to choose and to sift for than they save.
const MOST_GROUPS: usize = 500;

/// A stream is sifted ahead for a diagonal that at least this many groups share.
const WORTH_SIFTING: usize = 5;

/// All the placements on one set of even rows, for some classes.
pub(super) struct Sliced {
    /// For each block, its planes and then one with a bit for each placement.
    planes: Vec<Bytes>,
    planes_per_block: usize,
    /// For each block, the class of each lane in use.
    classes: Vec<u16>,
    lanes_used: Vec<u8>,
    pub steps: Vec<Step>,
}

/// One step of a join. There is a stack of streams, with the whole one at depth 0.
pub(super) enum Step {
    /// Make the stream at `depth + 1`: that at `depth`, less the users of `diagonals`.
    Sift { depth: usize, diagonals: u32 },
    /// Join `blocks`, which share `shared`, with the stream at `depth` less the users of `rest`.
    Join { depth: usize, rest: u32, shared: u32, blocks: Range<usize> },
}

impl Sliced {
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.planes) + size_of_val(&*self.classes) + size_of_val(&*self.steps)
    }

    pub fn planes(&self, block: usize) -> &[Bytes] {
        &self.planes[block * self.planes_per_block..][..self.planes_per_block]
    }

    pub fn classes(&self, block: usize) -> &[u16] {
        &self.classes[block * LANES..][..usize::from(self.lanes_used[block])]
    }

    /// Turns up to 64 lanes into a block: a transpose of bytes, then one of bits.
    fn push_block<L: Lanes>(&mut self, lanes: L, block: &[Lane]) {
        lanes.enter(
            #[inline(always)]
            || {
                let mut filled = Bytes::ZERO;
                // Entry [q][i] holds, lane by lane, byte q of the diagonals of placement i.
                let mut bits = [[[0u8; LANES]; LANE_BITS]; 8];
                for (quarter, some) in block.chunks(16).enumerate() {
                    let mut rows = [lanes.zero(); 16];
                    for (i, lane) in some.iter().enumerate() {
                        rows[i] = lanes.load(&bytemuck::cast(lane.diagonals.map(u64::to_le_bytes)));
                        filled.0[16 * quarter + i] = u8::MAX >> (8 - lane.size);
                    }
                    for (i, column) in lanes.transpose(rows).into_iter().enumerate() {
                        for (run, part) in lanes.bytes(column).0.chunks_exact(16).enumerate() {
                            let byte = 16 * run + i;
                            bits[byte % 8][byte / 8][16 * quarter..][..16].copy_from_slice(part);
                        }
                    }
                }
                let start = self.planes.len();
                for eight in &bits[..(self.planes_per_block - 1).div_ceil(8)] {
                    for users in transpose_bits(bytemuck::cast(*eight)) {
                        let free = lanes.load(&bytemuck::cast(users.map(|word| !word)));
                        self.planes.push(lanes.bytes(lanes.and(free, lanes.load(&filled.0))));
                    }
                }
                self.planes.truncate(start + self.planes_per_block - 1);
                self.planes.push(filled);
            },
        );
        self.classes.extend(block.iter().map(|lane| lane.class));
        self.lanes_used.push(block.len() as u8);
        self.classes.resize(self.lanes_used.len() * LANES, 0);
    }

    /// Orders the groups so that those with a diagonal in common share the sifting for it.
    fn schedule(&mut self, mut groups: Vec<(u32, Range<usize>)>, depth: usize, sifted: u32) {
        loop {
            let mut counts = [0; CANDIDATES];
            for diagonal in groups.iter().flat_map(|(shared, _)| members(shared & !sifted)) {
                counts[diagonal] += 1;
            }
            let common = (0..CANDIDATES).filter(|&d| counts[d] >= WORTH_SIFTING);
            let Some(diagonal) = common.max_by_key(|&d| counts[d]) else { break };
            let users: Vec<_> =
                groups.extract_if(.., |(shared, _)| *shared & 1 << diagonal != 0).collect();
            let all_share = users.iter().fold(u32::MAX, |all, (shared, _)| all & shared);
            self.steps.push(Step::Sift { depth, diagonals: all_share & !sifted });
            self.schedule(users, depth + 1, all_share);
        }
        for (shared, blocks) in groups {
            self.steps.push(Step::Join { depth, rest: shared & !sifted, shared, blocks });
        }
    }
}

/// Lists, groups and slices the placements on `rows`, to meet streams of `streamed_queens`.
pub(super) fn slice<L: Lanes>(
    lanes: L,
    (lister, pool): (&mut Lister, &mut Pool),
    colour: &Colour,
    rows: Set,
    classes: &[Set],
    streamed_queens: usize,
    stop: Stop<'_>,
) -> Result<Sliced, Stopped> {
    pool.clear();
    lister.start(lanes, &colour.sliced, rows);
    lanes.enter(
        #[inline(always)]
        || {
            for &class in classes {
                check(stop)?;
                pool.add_class(lister.list(lanes, &colour.sliced, class).diagonals());
            }
            Ok(())
        },
    )?;
    let (most_blocks, planes_per_block) = (pool.blocks(), colour.diagonals + 1);
    let mut sliced = Sliced {
        planes: Vec::with_capacity(most_blocks * planes_per_block + 8),
        planes_per_block,
        classes: Vec::with_capacity(most_blocks * LANES),
        lanes_used: Vec::with_capacity(most_blocks),
        steps: Vec::new(),
    };
    let gains = std::array::from_fn(|diagonal| {
        let chance = colour.streamed.chance_of_using(diagonal, streamed_queens);
        if chance > 0.15 { -(1.0 - chance).ln() as f32 } else { 0.0 }
    });
    let least_lanes = (LANES * most_blocks.div_ceil(MOST_GROUPS).max(1)) as u32;
    let (mut groups, mut block) = (Vec::new(), Vec::with_capacity(LANES));
    loop {
        check(stop)?;
        let (shared, first) = (pool.choose(lanes, &gains, least_lanes), sliced.lanes_used.len());
        let take = |lane: Lane| {
            block.push(lane);
            if block.len() == LANES {
                sliced.push_block(lanes, &block);
                block.clear();
            }
        };
        if shared == 0 {
            pool.take_rest(take)
        } else {
            pool.take_chosen(take)
        }
        if !block.is_empty() {
            sliced.push_block(lanes, &block);
        }
        groups.push((shared, first..sliced.lanes_used.len()));
        if shared == 0 {
            groups.retain(|(_, blocks)| !blocks.is_empty());
            sliced.schedule(groups, 0, 0);
            return Ok(sliced);
        }
    }
}

/// In every byte position, transposes the 8 by 8 matrix of bits that the eight rows make.
#[inline(always)]
fn transpose_bits(mut rows: [[u64; 8]; 8]) -> [[u64; 8]; 8] {
    for (shift, mask) in [(4, 0x0f), (2, 0x33), (1, 0x55)] {
        let mask = mask * 0x0101_0101_0101_0101u64;
        for pair in 0..4 {
            let low = pair / shift * 2 * shift + pair % shift;
            let (mut upper, mut lower) = (rows[low], rows[low + shift]);
            for word in 0..8 {
                let swapped = (upper[word] >> shift ^ lower[word]) & mask;
                upper[word] ^= swapped << shift;
                lower[word] ^= swapped;
            }
            (rows[low], rows[low + shift]) = (upper, lower);
        }
    }
    rows
}
