//! One thread's way through a strip: list a stream, and take it past every block of a pool.

use std::ops::Range;

use super::carries::Carries;
use super::flush::flush;
use super::narrow::{Full, Narrow};
use super::pairs::{MOST_CLASSES, Meeting, count_in_planes, count_singly};
use super::panels::{Class, Panels, Sums};
use super::placements::Lister;
use super::pool::{Contents, Groups, MOST_OWNERS, Pool, Step};
use super::portion::Portion;
use super::shape::Planes;
use super::shelf::Shelf;
use super::stream::{Stream, entries};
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
    let (width, widest) = if contents.shape.has_planes() || contents.shape.has_panels {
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
    stream: Stream,
    tables: Tables,
    /// For each set of columns, its class's number in the strip.
    numbers: Vec<u16>,
    counters: Vec<Line>,
    narrow: (Narrow<2>, Narrow<4>),
    full: Full,
    carries: Box<Carries>,
    /// Those of the stream.
    classes: Vec<Class>,
    sums: Vec<Sums>,
}

impl<L: Lanes> Joiner<L> {
    pub fn new(lanes: L) -> Self {
        Self {
            lanes,
            sliced: Lister::new(),
            streamed: Lister::new(),
            fresh: Vec::new(),
            stream: Stream::default(),
            tables: Tables::new(),
            numbers: Vec::new(),
            counters: Vec::new(),
            narrow: Default::default(),
            full: Full::default(),
            carries: Carries::new(),
            classes: Vec::new(),
            sums: Vec::new(),
        }
    }

    /// The placements in some classes on one set of rows.
    pub fn count(
        &mut self,
        (quadrant, portion): (&Quadrant, Portion),
        rows: Set,
        classes: &[Set],
    ) -> usize {
        self.sliced.start(self.lanes, quadrant, rows, portion);
        classes.iter().map(|&class| self.sliced.list(self.lanes, quadrant, class)[0].len()).sum()
    }

    /// `None` if the placements are too many.
    pub fn slice(
        &mut self,
        quadrant: &Quadrant,
        contents: &Contents,
        stop: Stop<'_>,
    ) -> Result<Option<Pool>, Stopped> {
        assert!(contents.owners() - 1 <= MOST_OWNERS);
        let (lister, what) = (&mut self.sliced, (quadrant, contents));
        Ok(if contents.shape.has_panels {
            Panels::new(self.lanes, lister, what, stop)?.map(Pool::Panels)
        } else {
            Groups::new(self.lanes, lister, what, stop)?.map(Pool::Groups)
        })
    }

    /// Overwrites `slabs` with the tallies of a strip. After a stop it must not be used again.
    pub fn join(
        &mut self,
        strip: &Strip<'_>,
        (slabs, shelf): (&mut [Line], &mut Shelf),
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let tallies = &mut Tallies { lines: slabs, owners: strip.contents.owners() };
        self.tables.start(&strip.quadrants.streamed, strip.odd_rows);
        match strip.pool {
            Pool::Panels(panels) => {
                self.list(strip, shelf, 0, usize::MAX, stop)?;
                let stream = (strip, &self.classes[..], self.stream.entries(0));
                panels.join(self.lanes, stream, (&mut self.tables, &mut self.sums), tallies, stop)
            }
            Pool::Groups(groups) => {
                bytemuck::fill_zeroes(tallies.lines);
                let mut first = 0;
                while first < strip.classes.len() {
                    self.list(strip, shelf, first, strip.most_entries, stop)?;
                    for (set, steps) in groups.steps.iter().enumerate() {
                        if !strip.contents.apart || strip.even_sets >> set & 1 == 1 {
                            self.follow(strip, (groups, steps), first, tallies, stop)?;
                        }
                    }
                    first += self.classes.len();
                }
                self.narrow.0.spill(self.lanes, tallies);
                self.narrow.1.spill(self.lanes, tallies);
                Ok(())
            }
        }
    }

    /// Makes the stream of a strip's classes from number `first`, until it has `most` entries.
    fn list(
        &mut self,
        strip: &Strip<'_>,
        shelf: &mut Shelf,
        first: usize,
        most: usize,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (lanes, quadrant, shape) =
            (self.lanes, &strip.quadrants.streamed, &strip.contents.shape);
        let classes = &strip.contents.classes.streamed[strip.classes.clone()][first..];
        let portion = strip.contents.portion.partners();
        let key = (strip.colour, strip.odd_rows, portion);
        let mut drawer = shelf.drawer(key, quadrant.columns, strip.most_entries);
        if classes.iter().any(|&class| drawer.get(class).is_none()) {
            self.streamed.start(lanes, quadrant, strip.odd_rows, portion);
        }
        self.numbers.resize(1 << quadrant.columns, 0);
        self.classes.clear();
        let stream = &mut self.stream;
        stream.clear();
        for (number, &class) in (first..).zip(classes) {
            check(stop)?;
            self.numbers[usize::from(class)] = number as u16;
            let (start, marks) = (stream.entries(0).len(), shape.marks(strip.odd_rows, class));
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
            self.classes.push(Class { entries: start..stream.entries(0).len(), marks });
            if stream.entries(0).len() >= most {
                break;
            }
        }
        Ok(())
    }

    /// Takes the stream, whose first class has this number, through some steps of the pool.
    fn follow(
        &mut self,
        Strip { quadrants, contents, classes, .. }: &Strip<'_>,
        (pool, steps): (&Groups, &[Step]),
        first: usize,
        tallies: &mut Tallies<'_>,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (lanes, shape) = (self.lanes, &contents.shape);
        for (at, &Step { depth, diagonals, block }) in steps.iter().enumerate() {
            check(stop)?;
            let (codes, entries) = if block.is_some() && shape.has_short_codes() {
                (self.stream.sift_codes(lanes, depth, diagonals), &[][..])
            } else {
                (&[][..], self.stream.sift(lanes, depth, shape.in_entry(diagonals)))
            };
            let Some(block) = block.filter(|_| codes.len() + entries.len() > 0) else { continue };
            let (block, next) = (pool.block(block), steps[at + 1..].iter().find_map(|it| it.block));
            let shared = diagonals & shape.diagonals;
            let next = next.map_or(&[][..], |it| pool.block(it).0);
            self.tables.build(lanes, &quadrants.streamed, (block.planes(), shared), 0, next);
            let meeting = Meeting { tables: &self.tables, owners: block.owners() };
            let (short, long) = ((meeting, codes), (meeting, entries));
            macro_rules! in_planes {
                ($planes:literal, $narrow:expr) => {{
                    let narrow = $narrow.lines(classes.len(), tallies.owners);
                    self.counters.resize(4 * MOST_CLASSES, Line::ZERO);
                    let to = (&mut self.counters[..], first, &*narrow);
                    let out = (&mut *self.carries, &mut *tallies);
                    let end = match shape.tables {
                        ..=3 => count_in_planes::<L, 3, $planes>(lanes, short, to, out),
                        4 => count_in_planes::<L, 4, $planes>(lanes, short, to, out),
                        _ => count_in_planes::<L, 5, $planes>(lanes, long, to, out),
                    };
                    let counters = (&mut self.counters[..], end);
                    flush::<L, $planes>(
                        lanes,
                        meeting,
                        counters,
                        (narrow, &mut self.full),
                        tallies,
                    );
                }};
            }
            match shape.planes(diagonals) {
                Planes::Two => in_planes!(2, self.narrow.0),
                Planes::Four => in_planes!(4, self.narrow.1),
                Planes::None => {
                    let out = (&mut *self.carries, &mut *tallies);
                    match shape.tables {
                        ..=4 => count_singly::<L, 4>(lanes, short, &self.numbers, out),
                        5 => count_singly::<L, 5>(lanes, long, &self.numbers, out),
                        6 => count_singly::<L, 6>(lanes, long, &self.numbers, out),
                        _ => count_singly::<L, 8>(lanes, long, &self.numbers, out),
                    }
                }
            }
        }
        Ok(())
    }

    /// One tally, pair by pair, for when it does not fit its cell.
    pub fn recount(
        &mut self,
        (quadrants, portion): (&Quadrants, Portion),
        rows: BySide<Set>,
        classes: BySide<Set>,
    ) -> u64 {
        self.sliced.start(self.lanes, &quadrants.sliced, rows.sliced, portion);
        self.streamed.start(self.lanes, &quadrants.streamed, rows.streamed, Portion::default());
        let [xs] = self.sliced.list(self.lanes, &quadrants.sliced, classes.sliced);
        let [ys, _] = self.streamed.list(self.lanes, &quadrants.streamed, classes.streamed);
        // Both lists are in memory, so there are far fewer than 2⁶⁴ pairs.
        xs.iter().map(|x| ys.iter().filter(|&y| x & y == 0).count() as u64).sum()
    }
}
