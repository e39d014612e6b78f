//! What the multiplying kernel is told: where each tally is, and which sum each product goes to.

use std::ops::Range;

use super::batches::Batch;
use super::error::Halt;
use super::opencl::Buffer;
use super::session::Session;
use super::slice::Owners;
use super::task::{SPOT_SUM, Task};
use crate::count::halves::{ByColour, ByParity, Colour, Parity, Side};
use crate::count::order::Found;
use crate::count::plan::sets::{reflect_after_first, reflect_before_last};

/// The even and odd sets of columns that a work-group takes, as in `multiply.cl`.
const GROUP_SETS: ByParity<usize> = ByParity { even: 16, odd: 64 };

/// A term has at most this many units, so that there are groups enough to fill a device.
const TERM_UNITS: usize = 32;

const DROPPED: u32 = u32::MAX;

/// How a colour's tallies lie in its buffer.
#[derive(Clone, Copy)]
pub(super) struct Strides {
    /// From one set of even rows to the next.
    even_set: usize,
    /// From one streamed class to the next.
    class: usize,
    /// From one table to the next.
    pub table: usize,
}

impl Strides {
    pub fn new(owners: &Owners, streamed_classes: usize) -> Self {
        let class = owners.count();
        Self { even_set: owners.classes.len(), class, table: class * streamed_classes }
    }

    fn start(self, found: Found) -> u32 {
        (found.place * self.table + found.even_set * self.even_set) as u32
    }
}

/// The arrays of `multiply.cl`, for a whole task.
pub(super) struct Multiplier {
    terms: Buffer<[u32; 7]>,
    units: Buffer<[u32; 3]>,
    classes: Buffer<[u32; 4]>,
    sets: ByParity<usize>,
    weights: [u32; 4],
    /// For each batch, its terms and its number of units.
    batches: Vec<(Range<usize>, usize)>,
}

impl Multiplier {
    pub fn new(
        session: &Session<'_>,
        task: &Task<'_>,
        batches: &[Batch],
        strides: ByColour<Strides>,
    ) -> Result<Self, Halt> {
        let (mut terms, mut units, mut ranges) = (Vec::new(), Vec::new(), Vec::new());
        let mut add_term = |sum: usize,
                            members: &[(u32, ByColour<Found>)],
                            columns: &ByParity<Range<usize>>| {
            let [evens, odds] = Parity::BOTH.map(|parity| {
                let Range { start, end } = task.columns[parity];
                columns[parity].start.clamp(start, end) - start
                    ..columns[parity].end.clamp(start, end) - start
            });
            let term =
                [sum, units.len(), members.len(), evens.start, evens.len(), odds.start, odds.len()];
            terms.push(term.map(|field| field as u32));
            units.extend(members.iter().map(|&(images, found)| {
                [strides.black.start(found.black), strides.white.start(found.white), images]
            }));
            terms.len()
        };
        let mut end = 0;
        for batch in batches {
            let first = end;
            let pieces = batch.members.chunk_by(|a, b| a.0.sum == b.0.sum);
            for some in pieces.flat_map(|piece| piece.chunks(TERM_UNITS)) {
                let members: Vec<_> =
                    some.iter().map(|(member, found)| (member.images, *found)).collect();
                end = add_term(some[0].0.sum, &members, &task.columns);
            }
            if let Some(spot) = &task.spot
                && let Some((_, found)) = batch.members.iter().find(|(it, _)| it.unit == spot.unit)
            {
                end = add_term(SPOT_SUM, &[(1, *found)], &spot.columns);
            }
            ranges.push((first..end, batch.members.len()));
        }
        let sides = Colour::BOTH.into_iter().flat_map(|colour| Parity::BOTH.map(|it| (colour, it)));
        let classes: Vec<_> = sides
            .flat_map(|(colour, parity)| classes(task, colour, parity, strides[colour]))
            .collect();
        Ok(Self {
            terms: session.queue.upload(&terms)?,
            units: session.queue.upload(&units)?,
            classes: session.queue.upload(&classes)?,
            sets: task.columns.each_ref().map(Range::len),
            weights: [0, 1, 2, 2].map(|ties| task.layer.weight(task.ranks, ties)),
            batches: ranges,
        })
    }

    /// Queues the products of one batch, whose tables must have been queued.
    pub fn run(
        &self,
        session: &mut Session<'_>,
        batch: usize,
        tables: &ByColour<Buffer<u32>>,
    ) -> Result<(), Halt> {
        let Session { queue, launcher, kernels, report, .. } = session;
        let (terms, units) = &self.batches[batch];
        let each: usize =
            Parity::BOTH.map(|it| self.sets[it].div_ceil(GROUP_SETS[it])).iter().product();
        let all = arguments![
            self.terms,
            terms.start,
            self.units,
            self.classes,
            self.sets.even,
            self.sets.odd,
            self.weights,
            tables.black,
            tables.white,
            *report,
        ];
        let work = 2.0 + *units as f64 / terms.len() as f64;
        launcher.run(queue, &kernels.multiply, (terms.len() * each, work), all)
    }
}

/// Each `Class` of one colour and parity.
fn classes(task: &Task<'_>, colour: Colour, parity: Parity, strides: Strides) -> Vec<[u32; 4]> {
    let (layer, range) = (task.layer, task.columns[parity].clone());
    let sets = layer.columns_of(colour, parity, range.clone());
    let (lines, mut numbers) =
        (layer.column_lines[parity], vec![DROPPED; 1 << layer.column_lines[parity]]);
    for (number, &set) in (0..).zip(&sets) {
        numbers[usize::from(set)] = number;
    }
    let stride = if colour.side_with(parity) == Side::Sliced { 1 } else { strides.class };
    let mut places = (0..).map(|kept| (kept * stride) as u32);
    let describe = |(at, set)| {
        let kept =
            if task.drops(parity, set) { DROPPED } else { places.next().expect("it has no end") };
        let [after_first, before_last] =
            [reflect_after_first, reflect_before_last].map(|reflect| {
                let moved = task.fold.then(|| {
                    numbers[usize::from(reflect(ByParity { even: set, odd: set }, lines)[parity])]
                });
                assert_ne!(moved, Some(DROPPED), "a band holds the reflections of its sets");
                moved.unwrap_or(0)
            });
        [kept, after_first, before_last, layer.is_tie(parity, task.ranks.even, at).into()]
    };
    range.zip(sets).map(describe).collect()
}
