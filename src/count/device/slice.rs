//! Slicing: the placements on some sets of even rows, dealt into blocks by the tree.

use std::rc::Rc;

use super::error::Halt;
use super::joiner::{Grown, Joiner};
use super::opencl::Buffer;
use super::session::Session;
use crate::count::geometry::Set;

/// The slots that a work-group transposes, as in `slice.cl`. Every block is a multiple of this.
const TURNED_SLOTS: usize = 128;

/// What is sliced. Each pair of a set of rows and a class is an owner, and they are numbered set
/// by set.
#[derive(Clone, PartialEq)]
pub(super) struct Owners {
    pub row_sets: Vec<Set>,
    pub classes: Vec<Set>,
}

impl Owners {
    pub fn count(&self) -> usize {
        self.row_sets.len() * self.classes.len()
    }

    /// The owners in each bundle, when they are shared evenly among bundles of at most `most`.
    pub fn width(&self, most: usize) -> usize {
        self.count().div_ceil(self.count().div_ceil(most))
    }

    /// The bundles of this `width` that hold the sets of rows for whose numbers `wanted` has a bit.
    pub fn bundles_of(&self, width: usize, wanted: u64) -> impl Iterator<Item = u32> {
        let (classes, count) = (self.classes.len(), self.count());
        (0..).zip((0..count).step_by(width)).filter_map(move |(bundle, first)| {
            let mut sets = first / classes..=(count.min(first + width) - 1) / classes;
            sets.any(|set| wanted >> set & 1 == 1).then_some(bundle)
        })
    }
}

pub(super) struct Sliced {
    pub owners: Owners,
    pub width: usize,
    pub block: usize,
    pub grown: Rc<Grown>,
    /// Where each bundle's blocks start, and where the last one's end.
    pub first_blocks: Vec<u32>,
    /// The node of each block.
    pub nodes: Vec<u32>,
    /// The mean share of a plain list that a block meets.
    pub kept: f64,
    pub on_device: Blocks,
}

pub(super) struct Blocks {
    pub first_blocks: Buffer<u32>,
    pub nodes: Buffer<u32>,
    pub planes: Buffer<u64>,
    pub owners: Buffer<u16>,
}

impl Sliced {
    /// `None` if the blocks do not fit. It waits for the device once, to learn their number, and
    /// spoils the report.
    pub fn new(
        session: &mut Session<'_>,
        joiner: &mut Joiner,
        owners: Owners,
    ) -> Result<Option<Self>, Halt> {
        let (quadrant, block) = (joiner.quadrants.sliced, joiner.shape.block);
        let (count, width) = (owners.count(), owners.width(session.limits.width));
        let grown = joiner.tree(session, width)?;
        let nodes = grown.tree.nodes.len();
        let (places, items) = (count.div_ceil(width) * nodes, count * quadrant.beginnings());
        if places > session.limits.lists || items >= 1 << 31 {
            return Ok(None);
        }
        session.clear_report()?;
        let Session { queue, launcher, kernels, report, .. } = session;
        let rows: Vec<u64> = owners.row_sets.iter().map(|&set| quadrant.pack(set)).collect();
        let classes: Vec<u32> = owners.classes.iter().map(|&class| class.into()).collect();
        let (rows, classes) = (queue.upload(&rows)?, queue.upload(&classes)?);
        let work = quadrant.listing_work(joiner.class_sizes.sliced, kernels.threads);
        let (groups, quadrant) = ((items.div_ceil(kernels.threads), work), quadrant.argument());
        let what =
            arguments![quadrant, rows, classes, classes.length, count, width, grown.nodes, nodes];

        let mut counts = queue.allocate::<u32>(places)?;
        queue.clear(&mut counts, 0..places)?;
        let all = [what, arguments![counts, *report]].concat();
        launcher.run(queue, &kernels.count_placements, groups, &all)?;
        if session.read_report()?.full {
            return Ok(None);
        }
        let Session { queue, launcher, kernels, limits, .. } = session;
        let Some(layout) = Layout::new(&grown, &queue.read(&counts)?, block, limits.slots) else {
            return Ok(None);
        };

        let slots = layout.nodes.len() * block;
        let (mut planes, slot_owners) = (queue.allocate(slots)?, queue.allocate(slots)?);
        let rooms = queue.upload(&layout.rooms)?;
        queue.clear(&mut counts, 0..places)?;
        queue.clear(&mut planes, 0..slots)?;
        let all = [what, arguments![counts, rooms, planes, slot_owners]].concat();
        launcher.run(queue, &kernels.deal_placements, groups, &all)?;
        launcher.run(queue, &kernels.transpose, (slots / TURNED_SLOTS, 1.0), arguments![planes])?;

        let Layout { first_blocks, nodes, .. } = layout;
        let kept: f64 = nodes.iter().map(|&node| grown.tree.nodes[node as usize].kept).sum();
        let on_device = Blocks {
            first_blocks: queue.upload(&first_blocks)?,
            nodes: queue.upload(&nodes)?,
            planes,
            owners: slot_owners,
        };
        let kept = kept / nodes.len().max(1) as f64;
        Ok(Some(Self { owners, width, block, grown, first_blocks, nodes, kept, on_device }))
    }

    pub fn bundles(&self) -> usize {
        self.first_blocks.len() - 1
    }
}

/// Which slots each node of each bundle has.
struct Layout {
    /// The first slot and the number of placements.
    rooms: Vec<[u32; 2]>,
    first_blocks: Vec<u32>,
    nodes: Vec<u32>,
}

impl Layout {
    /// `counts` has the placements that reach each node. `None` if they need over `most_slots`.
    fn new(grown: &Grown, counts: &[u32], block: usize, most_slots: usize) -> Option<Self> {
        let mut layout = Self { rooms: Vec::new(), first_blocks: vec![0], nodes: Vec::new() };
        for bundle in counts.chunks(grown.tree.nodes.len()) {
            let mut held: Vec<usize> = bundle.iter().map(|&count| count as usize).collect();
            grown.tree.settle(&mut held, block);
            for (node, held) in (0..).zip(held) {
                let (first, blocks) = (layout.nodes.len(), held.div_ceil(block));
                if (first + blocks) * block > most_slots {
                    return None;
                }
                layout.rooms.push([(first * block) as u32, held as u32]);
                layout.nodes.resize(first + blocks, node);
            }
            layout.first_blocks.push(layout.nodes.len() as u32);
        }
        Some(layout)
    }
}
