//! What a patch needs before it is sliced: its owners, its tables and its memory. And how to cut
//! one that needs too much.

use std::ops::Range;
use std::sync::Arc;

use super::cells::Classes;
use super::worker::Worker;
use crate::count::allowed_memory;
use crate::count::geometry::Set;
use crate::count::halves::{ByColour, ByParity, Colour, Parity, Side};
use crate::count::join::{CELLS, Contents, MOST_OWNERS, MOST_STRIP_LINES, Portion, Shape, strips};
use crate::count::kernel::LINE;
use crate::count::order::{Order, place_of};
use crate::count::plan::{Layer, Plan, Symmetries, Tile};

/// The most memory for each thread. What is left of 1 GiB is for all that no layout counts.
const MOST_EACH: u64 = 960 << 20;

/// With less than this for each, fewer threads run.
const LEAST_EACH: u64 = if cfg!(test) { 1 << 10 } else { 30 << 20 };

/// The most threads whose memory goes into one stage. More threads then keep several stages going,
/// so that they need not all wait while one is sliced.
const TEAM: usize = 8;

/// A longer stream would share each block further, but its first siftings leave the cache.
const MOST_ENTRIES: usize = 1 << 21;

/// The memory of an entry, with its share of the siftings.
const ENTRY_BYTES: usize = 48;

/// The placements of so many owners are counted, to judge the size of a pool.
const SAMPLE: usize = 256;

/// Sets of even rows get blocks of their own if tables need less than this share of them.
const APART_BELOW: f64 = 0.4;

/// Every portion repeats the other colour's join and the multiplication, which are cheap beside so
/// many placements for each owner.
const LEAST_TO_HALVE: usize = if cfg!(test) { 2 } else { 2000 };

/// A layout keeps the orders of so many jobs. Only on small boards would making them again matter.
const MOST_ORDERS: usize = 20;

/// The memory of one count.
#[derive(Clone, Copy)]
pub(in crate::count) struct Memory {
    pub threads: usize,
    /// Bytes for each of them.
    pub each: usize,
}

impl Memory {
    pub fn new(bound: Option<u64>, threads: usize) -> Self {
        let bound =
            bound.unwrap_or(u64::MAX).min(allowed_memory()).min(isize::MAX as u64) / 16 * 15;
        let threads = (threads as u64).min(bound / LEAST_EACH).max(1);
        Self { threads: threads as usize, each: (bound / threads).min(MOST_EACH) as usize }
    }

    /// The threads that one stage is sized for.
    pub fn team(self) -> usize {
        self.threads.min(TEAM)
    }
}

/// A part of a tile.
#[derive(Clone)]
pub(in crate::count) struct Patch {
    /// Positions of black's sets of even rows.
    pub rows: Range<usize>,
    /// Positions of black's sets of even and odd columns.
    pub columns: ByParity<Range<usize>>,
    /// Each colour's sliced placements.
    pub portions: ByColour<Portion>,
    /// How many times the expected placements get room.
    pub margin: f64,
}

impl Patch {
    pub fn of(plan: &Plan, tile: &Tile) -> Self {
        let rows = plan.layers[tile.layer].rows.even.band(tile.rank);
        Self { rows, columns: tile.columns.clone(), portions: ByColour::default(), margin: 1.08 }
    }

    /// A measure that adds up when it is cut.
    pub fn size(&self) -> u64 {
        let choices =
            self.rows.len() as u64 * self.columns.even.len() as u64 * self.columns.odd.len() as u64;
        // There are at most 2⁶ × 2¹⁴ × 2¹⁴ choices, and a portion's size is under 2¹³.
        choices * self.portions.black.size() * self.portions.white.size()
    }

    /// Two that each have a half of one colour's portion.
    pub fn halves(&self, plan: &Plan, colour: Colour) -> Option<[Self; 2]> {
        let halves = self.portions[colour].halves(&plan.geometry.quadrants[colour].sliced)?;
        Some(halves.map(|half| {
            let mut patch = self.clone();
            patch.portions[colour] = half;
            patch
        }))
    }

    /// Heeds a pool that overflowed its room.
    pub fn expect_more(&mut self) {
        self.margin *= 1.5;
    }
}

pub(in crate::count) struct Layout<'a> {
    pub plan: &'a Plan,
    pub layer: &'a Layer,
    /// That of black's even rows.
    pub rank: usize,
    pub patch: Patch,
    pub contents: ByColour<Contents>,
    /// See [`Classes`].
    pub fold: Option<ByColour<Parity>>,
    pub mirrored: bool,
    /// The most tables that each colour holds at once.
    places: ByColour<usize>,
    pub most_entries: usize,
    /// For each job, its first piece and its order. Empty if the jobs are many.
    orders: Vec<(u32, Arc<Order>)>,
}

impl<'a> Layout<'a> {
    /// For some jobs of a tile.
    pub fn of_jobs<'j>(
        plan: &'a Plan,
        (jobs, patch): (impl Iterator<Item = &'j [u32]> + Clone, &Patch),
        memory: Memory,
        worker: &mut Worker,
    ) -> Self {
        let tile = plan.piece(jobs.clone().next().expect("there is a job")[0]).tile;
        let is_few = jobs.clone().count() <= MOST_ORDERS;
        let orders = |layout: &Layout<'_>| {
            let orders = jobs.clone().map(|job| layout.new_order(job));
            orders.map(|order| if is_few { order } else { order.without_units() }).collect()
        };
        let (mut layout, orders) = Self::new(plan, (tile, patch), orders, memory, worker);
        if is_few {
            layout.orders = jobs.map(|job| job[0]).zip(orders.into_iter().map(Arc::new)).collect();
        }
        layout
    }

    /// `orders` gives all that will be followed on it, which come back with it.
    pub(super) fn new(
        plan: &'a Plan,
        (tile, patch): (&Tile, &Patch),
        orders: impl FnOnce(&Layout<'_>) -> Vec<Order>,
        memory: Memory,
        worker: &mut Worker,
    ) -> (Self, Vec<Order>) {
        let (layer, quadrants) = (&plan.layers[tile.layer], &plan.geometry.quadrants);
        let Classes { mut joined, fold, mirrored } = Classes::new(layer, &patch.columns);
        let shifted = [true, fold.is_some()].map(|it| it && layer.symmetries == Symmetries::Odd);
        let contents = ByColour::from_fn(|colour| Contents {
            shape: Shape::new(
                worker.kind,
                &quadrants[colour],
                layer.queens[colour].by_side(),
                shifted,
            )
            .for_portion(patch.portions[colour]),
            even_sets: Vec::new(),
            classes: std::mem::take(&mut joined[colour]),
            portion: patch.portions[colour],
            apart: false,
            room: 0,
        });
        let most_entries = (memory.each / 8 / ENTRY_BYTES).min(MOST_ENTRIES);
        let (rank, patch, places) = (tile.rank, patch.clone(), ByColour::default());
        let mut layout = Self {
            plan,
            layer,
            rank,
            patch,
            contents,
            fold,
            mirrored,
            places,
            most_entries,
            orders: Vec::new(),
        };
        let orders = orders(&layout);
        for colour in Colour::BOTH {
            let (contents, mut tables, mut served) = (&mut layout.contents[colour], 0, 0);
            for order in &orders {
                layout.places[colour] = layout.places[colour].max(order.places[colour]);
                order.even_sets[colour]
                    .iter()
                    .for_each(|&set| _ = place_of(&mut contents.even_sets, set));
                for table in order.tables().filter(|table| table.colour == colour) {
                    (tables, served) = (tables + 1, served + table.even_sets.count_ones());
                }
            }
            contents.apart =
                f64::from(served) < APART_BELOW * (tables * contents.even_sets.len()) as f64;
            layout.contents[colour].room = layout.room(colour, memory, worker);
        }
        (layout, orders)
    }

    /// The order for a job's units on the patch.
    pub fn order(&self, job: &[u32]) -> Arc<Order> {
        let kept = self.orders.iter().find(|(first, _)| *first == job[0]);
        kept.map_or_else(|| Arc::new(self.new_order(job)), |(_, order)| Arc::clone(order))
    }

    fn new_order(&self, job: &[u32]) -> Order {
        let (mut members, rows) =
            (self.plan.hopeful_members(job), &self.layer.rows.even.sets[self.patch.rows.clone()]);
        members.retain(|member| rows.contains(&member.unit.even));
        Order::new(self.layer, &members, self.mirrored)
    }

    /// The placements to make room for: all that there could be if that is little, and otherwise
    /// what a sample of the owners says.
    fn room(&self, colour: Colour, memory: Memory, worker: &mut Worker) -> usize {
        let (contents, quadrant) =
            (&self.contents[colour], &self.plan.geometry.quadrants[colour].sliced);
        let (owners, classes) = (contents.owners() - 1, &contents.classes.sliced);
        let most = (1..=self.layer.queens[colour].even).map(|it| it as f64).product::<f64>()
            * owners as f64;
        if contents.bytes(most) <= memory.each as f64 / 8.0 {
            return most as usize;
        }
        let (step, mut sampled, mut placements) =
            (owners.div_ceil(SAMPLE).min(classes.len()), 0, 0);
        for (at, &rows) in contents.even_sets.iter().enumerate() {
            let some: Vec<Set> =
                classes.iter().copied().skip(at * 37 % step).step_by(step).collect();
            sampled += some.len();
            placements += worker.kernel.count((quadrant, contents.portion), rows, &some);
        }
        most.min(self.patch.margin * (placements + 1) as f64 / sampled as f64 * owners as f64)
            as usize
    }

    fn table_size(&self, colour: Colour) -> usize {
        self.contents[colour].owners()
            * self.contents[colour].classes.streamed.len().div_ceil(CELLS)
    }

    /// The first line of a place, among all a worker's tables.
    pub(super) fn table_start(&self, colour: Colour, place: usize) -> usize {
        let before = if colour == Colour::Black {
            0
        } else {
            self.places.black * self.table_size(Colour::Black)
        };
        before + place * self.table_size(colour)
    }

    pub(super) fn table_lines(&self) -> usize {
        self.table_start(Colour::White, self.places.white)
    }

    pub(super) fn cell_bytes(&self) -> usize {
        5 * self.patch.columns.even.len() * self.patch.columns.odd.len()
    }

    /// The memory that the stage's threads will share.
    pub fn shared_bytes(&self) -> f64 {
        let pools = self.contents.each_ref().map(|contents| contents.bytes(contents.room as f64));
        pools.black + pools.white + self.cell_bytes() as f64
    }

    /// The memory that each of them needs for itself.
    pub fn own_bytes(&self) -> f64 {
        let of_join = |colour: Colour| {
            let (contents, quadrant) =
                (&self.contents[colour], &self.plan.geometry.quadrants[colour].streamed);
            let class = 2.0 * quadrant.class_size(self.layer.queens[colour].odd) + 4.0;
            let widest = strips(contents).map(|strip| strip.len()).max().unwrap_or(0);
            let entries = (widest as f64 * class).min(self.most_entries as f64 + 2.0 * class);
            entries * ENTRY_BYTES as f64 + (contents.owners() * MOST_STRIP_LINES * LINE) as f64
        };
        let tables = Colour::BOTH
            .map(|it| self.places[it] as f64 * self.table_size(it) as f64 * LINE as f64);
        tables[0] + tables[1] + of_join(Colour::Black).max(of_join(Colour::White))
    }

    /// Smaller patches, if this one is too large and can be cut.
    pub fn cut(&self, memory: Memory) -> Option<Vec<Patch>> {
        let (shared, own) = (self.shared_bytes() / memory.team() as f64, self.own_bytes());
        let of = |colour: Colour| &self.contents[colour];
        let larger = |size: &dyn Fn(Colour) -> usize| {
            if size(Colour::Black) >= size(Colour::White) { Colour::Black } else { Colour::White }
        };
        let (crowded, heavy) = (larger(&|it| of(it).owners()), larger(&|it| of(it).room));
        let (owners, bytes) = (
            (of(crowded).owners() - 1) as f64 / MOST_OWNERS as f64,
            (shared + own) / memory.each as f64,
        );
        let length = |parity: Parity| self.patch.columns[parity].len();
        let (parity, excess) = match (heavy.columns(Side::Sliced), heavy.columns(Side::Streamed)) {
            _ if owners > 1.0 => (crowded.columns(Side::Sliced), owners),
            _ if bytes <= 1.0 => return None,
            // Tables shrink either way, so the pool can stay deep.
            (sliced, streamed) if own > shared && 2 * length(streamed) > length(sliced) => {
                (streamed, bytes)
            }
            (sliced, _) => match self.cut_portion(heavy) {
                Some(halves) if shared > own => return Some(halves),
                _ => (sliced, bytes),
            },
        };
        let parts = (1.1 * excess).ceil() as usize;
        self.cut_columns(parity, parts)
            .or_else(|| self.cut_rows())
            .or_else(|| self.cut_columns(parity.other(), 2))
    }

    fn cut_portion(&self, colour: Colour) -> Option<Vec<Patch>> {
        let contents = &self.contents[colour];
        // A mirrored table is multiplied by itself, so it must be whole.
        let is_fit = !self.mirrored && contents.room >= LEAST_TO_HALVE * contents.owners();
        self.patch.halves(self.plan, colour).filter(|_| is_fit).map(Vec::from)
    }

    fn cut_columns(&self, parity: Parity, parts: usize) -> Option<Vec<Patch>> {
        let range = &self.patch.columns[parity];
        [self.fold.is_some(), false].into_iter().find_map(|whole_bands| {
            let parts =
                self.layer.cut(parity, range.clone(), range.len().div_ceil(parts), whole_bands);
            let narrowed = |part| {
                let mut patch = self.patch.clone();
                patch.columns[parity] = part;
                patch
            };
            (parts.len() > 1).then(|| parts.into_iter().map(narrowed).collect())
        })
    }

    fn cut_rows(&self) -> Option<Vec<Patch>> {
        let Range { start, end } = self.patch.rows;
        let halves = [start..start.midpoint(end), start.midpoint(end)..end];
        (end - start > 1).then(|| halves.map(|rows| Patch { rows, ..self.patch.clone() }).into())
    }
}
