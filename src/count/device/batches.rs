//! Taking many steps of an order at once, so that one launch serves many tables.

use std::ops::Range;

use crate::count::halves::{ByColour, Colour};
use crate::count::order::{Found, Needed, Order};
use crate::count::plan::Member;

pub(super) struct Batches {
    /// Each colour's tables, in the order of their making.
    pub tables: ByColour<Vec<Needed>>,
    /// The most tables that each colour holds at once.
    pub places: ByColour<usize>,
    pub list: Vec<Batch>,
}

/// Some tables to make, and then some units to multiply.
pub(super) struct Batch {
    pub tables: ByColour<Range<usize>>,
    /// In the order of their sums.
    pub members: Vec<(Member, ByColour<Found>)>,
}

impl Batches {
    /// The fewest batches that hold at most so many tables at once, if any do.
    pub fn within(order: &Order, most_places: ByColour<usize>) -> Option<Self> {
        let halved = |&steps: &usize| (steps > 1).then(|| steps.div_ceil(2));
        let sizes = std::iter::successors(Some(order.steps.len()), halved);
        let fits = |it: &Self| Colour::BOTH.iter().all(|&of| it.places[of] <= most_places[of]);
        sizes.map(|steps| Self::new(order, steps)).find(fits)
    }

    fn new(order: &Order, steps_each: usize) -> Self {
        let (mut tables, mut list) = (ByColour::<Vec<Needed>>::default(), Vec::new());
        // The table in each of the order's places, and the last batch to read each table.
        let mut held = order.places.map(|places| vec![0; places]);
        let mut last_read = ByColour::<Vec<usize>>::default();
        for (number, steps) in order.steps.chunks(steps_each).enumerate() {
            let (firsts, mut members) = (tables.each_ref().map(Vec::len), Vec::new());
            for step in steps {
                for needed @ &Needed { colour, place, .. } in &step.tables {
                    held[colour][place] = tables[colour].len();
                    tables[colour].push(Needed { ..*needed });
                    last_read[colour].push(number);
                }
                for &(member, mut found) in &step.members {
                    for colour in Colour::BOTH {
                        // It is the table's number, until the table has its place.
                        found[colour].place = held[colour][found[colour].place];
                        last_read[colour][found[colour].place] = number;
                    }
                    members.push((member, found));
                }
            }
            members.sort_by_key(|(member, _)| member.sum);
            let tables = ByColour::from_fn(|colour| firsts[colour]..tables[colour].len());
            list.push(Batch { tables, members });
        }

        let places = ByColour::from_fn(|colour| {
            let (tables, mut taken_until) = (&mut tables[colour], Vec::new());
            for (number, batch) in list.iter_mut().enumerate() {
                for table in batch.tables[colour].clone() {
                    let free = taken_until.iter().position(|&last| last < number);
                    let place = free.unwrap_or(taken_until.len());
                    taken_until.resize(taken_until.len().max(place + 1), 0);
                    (taken_until[place], tables[table].place) = (last_read[colour][table], place);
                }
                for (_, found) in &mut batch.members {
                    found[colour].place = tables[found[colour].place].place;
                }
            }
            taken_until.len()
        });
        Self { tables, places, list }
    }
}
