//! One thread's way through a strip: list a stream, and take it past every block of a pool.

use std::ops::Range;

use super::flush::flush;
use super::narrow::{Full, Narrow};
use super::pairs::{Meeting, count_in_planes, count_singly};
use super::placements::Lister;
use super::pool::{Contents, Pool, Step};
use super::shape::Planes;
use super::shelf::Shelf;
use super::stream::{Stream, class_after, entries};
use super::tables::Tables;
use super::tallies::Tallies;
use super::{Stopped, Strip, check};
use crate::count::geometry::{Quadrant, Quadrants, Set};
use crate::count::halves::BySide;
use crate::count::kernel::{LINE, Lanes, Line};
use crate::settings::Stop;

/// The classes of a strip. Wider ones share each block's tables further, but their narrow tallies
/// leave the cache.
const STRIP: usize = 128;

/// The last strip may be this wide, rather than leave a few classes over.
const WIDEST_STRIP: usize = 192;

/// The most lines of narrow tallies that an owner has.
pub(in crate::count) const MOST_STRIP_LINES: usize = (WIDEST_STRIP / LINE * 3).div_ceil(2);

/// Cuts the streamed classes into strips, each of which starts a slab.
pub(in crate::count) fn strips(contents: &Contents) -> impl Iterator<Item = Range<usize>> + use<> {
    let (classes, mut start) = (contents.classes.streamed.len(), 0);
    let (width, widest) = if contents.shape.has_planes() {
        (STRIP, WIDEST_STRIP)
    } else {
        (2 * STRIP, 2 * WIDEST_STRIP)
    };
    std::iter::from_fn(move || {
        let end = if classes - start <= widest { classes } else { start + width };
        Some(std::mem::replace(&mut start, end)..end).filter(|strip| !strip.is_empty())
    })
}

/// One thread's means of joining.
pub(in crate::count) struct Joiner<L> {
    pub lanes: L,
    sliced: Lister<1>,
    streamed: Lister<2>,
    /// The entries of the class that was listed last.
    fresh: Vec<u64>,
    /// A stream and its siftings.
    stack: Vec<Stream>,
    tables: Tables,
    /// For each set of columns, its class's number in the strip.
    numbers: Vec<u16>,
    /// They are all zero between blocks.
    counters: Vec<Line>,
    narrow: (Narrow<2>, Narrow<4>),
    full: Full,
}

impl<L: Lanes> Joiner<L> {
    pub fn new(lanes: L) -> Self {
        Self {
            lanes,
            sliced: Lister::new(),
            streamed: Lister::new(),
            fresh: Vec::new(),
            stack: vec![Stream::default()],
            tables: Tables::new(),
            numbers: Vec::new(),
            counters: vec![Line::ZERO; 4 * (WIDEST_STRIP + 1)],
            narrow: Default::default(),
            full: Full::default(),
        }
    }

    /// The placements in some classes on one set of rows.
    pub fn count(&mut self, quadrant: &Quadrant, rows: Set, classes: &[Set]) -> usize {
        self.sliced.start(self.lanes, quadrant, rows);
        classes.iter().map(|&class| self.sliced.list(self.lanes, quadrant, class)[0].len()).sum()
    }

    /// `None` if the placements are too many.
    pub fn slice(
        &mut self,
        quadrant: &Quadrant,
        contents: &Contents,
        stop: Stop<'_>,
    ) -> Result<Option<Pool>, Stopped> {
        Pool::new(self.lanes, &mut self.sliced, (quadrant, contents), stop)
    }

    /// Overwrites `slabs` with the tallies of a strip. After a stop it must not be used again.
    pub fn join(
        &mut self,
        strip: &Strip<'_>,
        (slabs, shelf): (&mut [Line], &mut Shelf),
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (lanes, quadrant) = (self.lanes, &strip.quadrants.streamed);
        let (shape, owners) = (&strip.contents.shape, strip.contents.owners());
        let classes = &strip.contents.classes.streamed[strip.classes.clone()];
        bytemuck::fill_zeroes(slabs);
        let tallies = &mut Tallies { lines: slabs, owners };
        self.numbers.resize(1 << quadrant.columns, 0);
        let key = (strip.colour, strip.odd_rows);
        let mut drawer = shelf.drawer(key, quadrant.columns, strip.most_entries);
        if classes.iter().any(|&class| drawer.get(class).is_none()) {
            self.streamed.start(lanes, quadrant, strip.odd_rows);
        }
        self.tables.start(quadrant, strip.odd_rows);
        let mut first = 0;
        self.stack[0].clear();
        for (number, &class) in classes.iter().enumerate() {
            check(stop)?;
            self.numbers[usize::from(class)] = number as u16;
            let (stream, marks) = (&mut self.stack[0], shape.marks(strip.odd_rows, class));
            lanes.enter(
                #[inline(always)]
                || {
                    if let Some(kept) = drawer.get(class) {
                        return stream.push(shape, kept, marks, number);
                    }
                    self.fresh.clear();
                    self.fresh.extend(entries(shape, self.streamed.list(lanes, quadrant, class)));
                    drawer.offer(class, &self.fresh);
                    stream.push(shape, &self.fresh, marks, number);
                },
            );
            if number + 1 == classes.len() || stream.entries().len() >= strip.most_entries {
                for (set, steps) in strip.pool.steps.iter().enumerate() {
                    if !strip.contents.apart || strip.even_sets >> set & 1 == 1 {
                        self.follow(strip, steps, first, tallies, stop)?;
                    }
                }
                first = number + 1;
                self.stack[0].clear();
            }
        }
        self.narrow.0.spill(lanes, tallies);
        self.narrow.1.spill(lanes, tallies);
        Ok(())
    }

    /// Takes the stream, whose first class has this number, through some steps of the pool.
    fn follow(
        &mut self,
        Strip { quadrants, contents, pool, classes, .. }: &Strip<'_>,
        steps: &[Step],
        first: usize,
        tallies: &mut Tallies<'_>,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (lanes, shape) = (self.lanes, &contents.shape);
        for (at, &Step { depth, diagonals, block }) in steps.iter().enumerate() {
            check(stop)?;
            self.stack.resize_with(self.stack.len().max(depth + 2), Stream::default);
            let [from, sifted] =
                self.stack.get_disjoint_mut([depth, depth + 1]).expect("both exist");
            sifted.sift(lanes, from, shape.in_entry(diagonals));
            let entries = sifted.entries();
            let (Some(block), Some(&last)) = (block.map(|it| pool.block(it)), entries.last())
            else {
                continue;
            };
            self.tables.build(lanes, &quadrants.streamed, block, diagonals & shape.diagonals);
            let next = steps[at + 1..]
                .iter()
                .find_map(|step| step.block)
                .map_or(block, |it| pool.block(it));
            let meeting = Meeting { tables: &self.tables, entries, owners: block.owners(), next };
            let (counters, numbers) = ((&mut self.counters[..], first), &self.numbers);
            let (planes, tables) = (shape.planes(diagonals), shape.tables);
            match (planes, tables) {
                (Planes::None, ..=4) => count_singly::<L, 4>(lanes, meeting, numbers, tallies),
                (Planes::None, 5) => count_singly::<L, 5>(lanes, meeting, numbers, tallies),
                (Planes::None, 6) => count_singly::<L, 6>(lanes, meeting, numbers, tallies),
                (Planes::None, _) => count_singly::<L, 8>(lanes, meeting, numbers, tallies),
                (Planes::Two, ..=3) => {
                    count_in_planes::<L, 3, 2>(lanes, meeting, counters, tallies)
                }
                (Planes::Two, 4) => count_in_planes::<L, 4, 2>(lanes, meeting, counters, tallies),
                (Planes::Two, _) => count_in_planes::<L, 5, 2>(lanes, meeting, counters, tallies),
                (Planes::Four, ..=2) => {
                    count_in_planes::<L, 2, 4>(lanes, meeting, counters, tallies)
                }
                (Planes::Four, 3) => count_in_planes::<L, 3, 4>(lanes, meeting, counters, tallies),
                (Planes::Four, 4) => count_in_planes::<L, 4, 4>(lanes, meeting, counters, tallies),
                (Planes::Four, _) => count_in_planes::<L, 5, 4>(lanes, meeting, counters, tallies),
            }
            // The last entry is a gap, and any classes that it leaves out were sifted away whole.
            let counters = (&mut self.counters[..], class_after(last));
            match planes {
                Planes::None => {}
                Planes::Two => {
                    let narrow = self.narrow.0.lines(classes.len(), tallies.owners);
                    flush::<L, 2>(lanes, meeting, counters, (narrow, &mut self.full), tallies);
                }
                Planes::Four => {
                    let narrow = self.narrow.1.lines(classes.len(), tallies.owners);
                    flush::<L, 4>(lanes, meeting, counters, (narrow, &mut self.full), tallies);
                }
            }
        }
        Ok(())
    }

    /// One tally, pair by pair, for when it does not fit its cell.
    pub fn recount(
        &mut self,
        quadrants: &Quadrants,
        rows: BySide<Set>,
        classes: BySide<Set>,
    ) -> u64 {
        self.sliced.start(self.lanes, &quadrants.sliced, rows.sliced);
        self.streamed.start(self.lanes, &quadrants.streamed, rows.streamed);
        let [xs] = self.sliced.list(self.lanes, &quadrants.sliced, classes.sliced);
        let [ys, _] = self.streamed.list(self.lanes, &quadrants.streamed, classes.streamed);
        // Both lists are in memory, so there are far fewer than 2⁶⁴ pairs.
        xs.iter().map(|x| ys.iter().filter(|&y| x & y == 0).count() as u64).sum()
    }
}
