//! The sliced side of a join: blocks, and the order in which a stream meets them.
//!
//! An *owner* is a set of even rows and a class on them. A block holds placements of any owners.

use super::block::{self, BLOCK, BLOCK_LINES, Block, Loose, loose};
use super::group::{CANDIDATES, Gains, group};
use super::panels::Panels;
use super::placements::Lister;
use super::portion::Portion;
use super::shape::Shape;
use super::{Stopped, check};
use crate::count::geometry::{Quadrant, Set, members};
use crate::count::halves::BySide;
use crate::count::kernel::{LINE, Lanes, Line};
use crate::count::system::on_large_pages;
use crate::settings::Stop;

/// The most owners, so that 16 bits number them and one more, who has the padding.
pub(in crate::count) const MOST_OWNERS: usize = u16::MAX as usize;

/// A stream is sifted ahead for a diagonal if that spares so many readings of it.
const WORTH_SIFTING: f32 = 1.6;

/// What one colour's pool is to hold, and to be joined with.
pub(in crate::count) struct Contents {
    pub shape: Shape,
    pub even_sets: Vec<Set>,
    pub classes: BySide<Vec<Set>>,
    pub portion: Portion,
    /// Whether each set of even rows gets blocks of its own, which a table can do without.
    pub apart: bool,
    /// The most placements that there is memory for.
    pub room: usize,
}

impl Contents {
    /// The number of owners, with that of the padding. They go set by set, and then class by class.
    pub fn owners(&self) -> usize {
        self.even_sets.len() * self.classes.sliced.len() + 1
    }

    /// The most memory that so many placements take.
    pub fn bytes(&self, placements: f64) -> f64 {
        if self.shape.has_panels {
            // They are all listed before any is sliced, and each owner's last byte is padded.
            24.0 * placements + 128.0 * self.owners() as f64
        } else {
            // With their share of the steps.
            (size_of::<Loose>() as f64 + 0.1) * placements
        }
    }
}

/// Blocks that are only read, so that any number of threads can share them.
pub(in crate::count) enum Pool {
    Groups(Groups),
    Panels(Panels),
}

impl Pool {
    pub fn bytes(&self) -> usize {
        match self {
            Self::Groups(groups) => groups.bytes(),
            Self::Panels(panels) => panels.bytes(),
        }
    }
}

/// Blocks whose placements share diagonals.
pub(in crate::count) struct Groups {
    lines: Vec<Line>,
    /// For all the sets of even rows together, or for each if they are apart.
    pub(super) steps: Vec<Vec<Step>>,
}

/// One sifting. There is a stack of streams, with the whole one at depth 0.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The stream at this depth, less the users of `diagonals`, becomes that at the next.
    pub depth: usize,
    pub diagonals: u32,
    /// The block that meets the result, unless it is only to be sifted further.
    pub block: Option<u32>,
}

impl Groups {
    /// Lists, groups and slices. `None` if the placements are too many.
    pub(super) fn new<L: Lanes>(
        lanes: L,
        lister: &mut Lister<1>,
        (quadrant, contents): (&Quadrant, &Contents),
        stop: Stop<'_>,
    ) -> Result<Option<Self>, Stopped> {
        let Contents { shape, even_sets, classes, portion, .. } = contents;
        let together = if contents.apart { 1 } else { even_sets.len().max(1) };
        let blocks = contents.room / BLOCK + even_sets.len().div_ceil(together);
        let mut pool = Self { lines: on_large_pages(blocks * BLOCK_LINES), steps: Vec::new() };
        let (mut owners, padding) = (0.., loose(u64::MAX, (contents.owners() - 1) as u16));
        for even_sets in even_sets.chunks(together) {
            let first = pool.lines.len() / BLOCK_LINES;
            let mut end = first * BLOCK;
            for &rows in even_sets {
                lister.start(lanes, quadrant, rows, *portion);
                for (&class, owner) in classes.sliced.iter().zip(&mut owners) {
                    check(stop)?;
                    let ([listed], marks) =
                        (lister.list(lanes, quadrant, class), shape.marks(rows, class));
                    if end + listed.len() > blocks * BLOCK {
                        return Ok(None);
                    }
                    for (to, &diagonals) in
                        pool.loose(end + listed.len())[end..].iter_mut().zip(listed)
                    {
                        *to = loose(diagonals | marks, owner as u16);
                    }
                    end += listed.len();
                }
            }
            let (placements, rest) =
                pool.loose(end)[first * BLOCK..].split_at_mut(end - first * BLOCK);
            rest.fill(padding);
            group(placements, (placements.len(), 0), &shape.gains, stop)?;
            let (mut keys, mut steps) = (Vec::new(), Vec::new());
            for (number, lines) in (first as u32..).zip(&mut pool.lines.as_chunks_mut().0[first..])
            {
                check(stop)?;
                keys.push((block::slice(lanes, lines) & shape.diagonals, number));
            }
            let mean =
                keys.iter().map(|&(key, _)| shape.passing(key)).sum::<f64>() / keys.len() as f64;
            keys.iter_mut()
                .for_each(|(key, _)| *key |= shape.spare_planes(shape.passing(*key) / mean));
            schedule(&mut steps, keys, (0, 0), &shape.gains);
            pool.steps.push(steps);
        }
        Ok(Some(pool))
    }

    /// Grows to whole blocks for this many placements, and gives them all as loose ones.
    fn loose(&mut self, placements: usize) -> &mut [Loose] {
        self.lines.resize(placements.div_ceil(BLOCK) * BLOCK_LINES, Line::ZERO);
        bytemuck::cast_slice_mut(&mut self.lines)
    }

    pub(super) fn block(&self, number: u32) -> Block<'_> {
        Block(&self.lines.as_chunks().0[number as usize])
    }

    fn bytes(&self) -> usize {
        self.lines.len() * LINE
            + self.steps.iter().map(|steps| size_of_val(&**steps)).sum::<usize>()
    }
}

/// Orders blocks, each given with its shared diagonals, so that they share siftings too.
fn schedule(
    steps: &mut Vec<Step>,
    mut blocks: Vec<(u32, u32)>,
    (depth, sifted): (usize, u32),
    gains: &Gains,
) {
    // A sifting costs one reading of the stream, and spares each of its blocks a part of one.
    while blocks.len() > 2 {
        let mut users = [0u32; CANDIDATES];
        for diagonal in blocks.iter().flat_map(|(shared, _)| members(shared & !sifted)) {
            users[diagonal] += 1;
        }
        let spared = |d: usize| users[d] as f32 * gains[d] / (1.0 + gains[d] / 2.0);
        let best = (0..CANDIDATES).max_by(|&a, &b| spared(a).total_cmp(&spared(b)));
        let Some(diagonal) = best.filter(|&diagonal| spared(diagonal) > WORTH_SIFTING) else {
            break;
        };
        let users: Vec<_> =
            blocks.extract_if(.., |(shared, _)| *shared >> diagonal & 1 == 1).collect();
        let diagonals = users.iter().fold(u32::MAX, |all, (shared, _)| all & shared);
        steps.push(Step { depth, diagonals, block: None });
        schedule(steps, users, (depth + 1, diagonals), gains);
    }
    let last = |(diagonals, block)| Step { depth, diagonals, block: Some(block) };
    steps.extend(blocks.into_iter().map(last));
}
