//! Which tables of tallies some units need, in an order that lets most of them share a few places
//! in memory. The processor and the devices both follow it.
//!
//! Shifting a colour's rows leaves its tallies as they are, so most units find theirs in the table
//! of another set of odd rows, a few moves away.

use super::fold::folded;
use super::geometry::{Set, full};
use super::halves::{ByColour, Colour, Parity};
use super::plan::sets::{reversed, rotated};
use super::plan::{Layer, Member, Symmetries, Unit};

pub(super) struct Order {
    /// The sets of even rows that each colour slices.
    pub even_sets: ByColour<Vec<Set>>,
    /// The most tables that each colour holds at once.
    pub places: ByColour<usize>,
    pub steps: Vec<Step>,
}

/// Some tables to make, and then some units to multiply.
pub(super) struct Step {
    pub tables: Vec<Needed>,
    pub members: Vec<(Member, ByColour<Found>)>,
}

pub(super) struct Needed {
    pub colour: Colour,
    pub odd_rows: Set,
    /// A bit for the number of each set of even rows that it must have.
    pub even_sets: u64,
    pub place: usize,
}

/// Where a unit's tallies are.
#[derive(Clone, Copy)]
pub(super) struct Found {
    pub place: usize,
    pub even_set: usize,
}

/// The colour whose tables have a colour's tallies. If `mirrored`, black's serve for white too.
pub(super) fn holder(colour: Colour, mirrored: bool) -> Colour {
    if mirrored { Colour::Black } else { colour }
}

impl Order {
    /// For members of one pair of bands.
    pub fn new(layer: &Layer, members: &[Member], mirrored: bool) -> Self {
        let turns = turns(layer, members, mirrored);
        let turn = |member: &Member| turns[usize::from(member.unit.odd)];
        let with_sources = |&member: &Member| {
            let rows = |colour| (layer.rows_of(colour, member.unit), layer.row_lines);
            (member, ByColour::from_fn(|it| folded(layer.symmetries, rows(it), Parity::Odd)))
        };
        let mut members: Vec<_> = members.iter().map(with_sources).collect();
        members.sort_by_key(|(member, _)| (turn(member), member.sum));
        let groups: Vec<_> = members.chunk_by(|a, b| turn(&a.0) == turn(&b.0)).collect();

        let mut even_sets = ByColour::<Vec<Set>>::default();
        for (sources, colour) in
            members.iter().flat_map(|(_, it)| Colour::BOTH.map(|colour| (it, colour)))
        {
            place_of(&mut even_sets[holder(colour, mirrored)], sources[colour].even);
        }
        for colour in Colour::BOTH {
            // Those that have the first row cannot shift, and so are needed together.
            even_sets[colour].sort_by_key(|&set| (set & 1, set));
            assert!(even_sets[colour].len() <= 64, "a band has at most 64 sets");
        }

        // For each table, the sets of even rows that are read from it, and the last step to do so.
        let (mut odd_sets, mut uses) =
            (ByColour::<Vec<Set>>::default(), ByColour::from_fn(|_| [(0u64, 0); 64]));
        for (step, group) in groups.iter().enumerate() {
            for (sources, colour) in
                group.iter().flat_map(|(_, it)| Colour::BOTH.map(|colour| (it, colour)))
            {
                let (rows, colour) = (sources[colour], holder(colour, mirrored));
                let (wanted, last) = &mut uses[colour][place_of(&mut odd_sets[colour], rows.odd)];
                (*wanted, *last) =
                    (*wanted | 1 << place_of(&mut even_sets[colour], rows.even), step);
            }
        }

        // The odd rows of the table in each place, and the last step to read it.
        let mut held = ByColour::<Vec<(Set, usize)>>::default();
        let mut steps = Vec::new();
        for (step, group) in groups.into_iter().enumerate() {
            let mut tables = Vec::new();
            let mut find = |colour: Colour, rows: Unit| {
                let held: &mut Vec<_> = &mut held[colour];
                let place =
                    held.iter().position(|&(odd, _)| odd == rows.odd).unwrap_or_else(|| {
                        let (even_sets, last) =
                            uses[colour][place_of(&mut odd_sets[colour], rows.odd)];
                        let place =
                            held.iter().position(|&(_, last)| last < step).unwrap_or(held.len());
                        held.resize(held.len().max(place + 1), (0, 0));
                        held[place] = (rows.odd, last);
                        tables.push(Needed { colour, odd_rows: rows.odd, even_sets, place });
                        place
                    });
                Found { place, even_set: place_of(&mut even_sets[colour], rows.even) }
            };
            let members = group.iter().map(|&(member, sources)| {
                (member, ByColour::from_fn(|it| find(holder(it, mirrored), sources[it])))
            });
            steps.push(Step { members: members.collect(), tables });
        }
        Self { places: held.map(|held| held.len()), even_sets, steps }
    }

    /// Only what tells the memory that it needs.
    pub fn without_units(mut self) -> Self {
        self.steps.iter_mut().for_each(|step| step.members = Vec::new());
        self
    }

    pub fn tables(&self) -> impl Iterator<Item = &Needed> {
        self.steps.iter().flat_map(|step| &step.tables)
    }
}

/// The position of a set in a list, which gets it if it lacks it.
pub(super) fn place_of(sets: &mut Vec<Set>, set: Set) -> usize {
    sets.iter().position(|&it| it == set).unwrap_or_else(|| {
        sets.push(set);
        sets.len() - 1
    })
}

/// The turn of each set of odd rows, from 1. Sets that are one move apart are neighbours, and those
/// that read the same tables share a turn.
fn turns(layer: &Layer, members: &[Member], mirrored: bool) -> Vec<u8> {
    let (lines, mut count) = (layer.row_lines.odd, 0);
    let mut turns = vec![0; 1 << lines];
    let mut give = |set: Set| {
        let is_new = turns[usize::from(set)] == 0;
        if is_new {
            count += 1;
            let twin = match layer.symmetries {
                Symmetries::Odd => reversed(set, lines),
                _ if mirrored => set ^ full(lines),
                _ => set,
            };
            (turns[usize::from(set)], turns[usize::from(twin)]) = (count, count);
        }
        is_new
    };
    for member in members {
        let mut set = member.unit.odd;
        while give(set) && layer.symmetries != Symmetries::None {
            set = rotated(set, lines);
            if layer.symmetries == Symmetries::Even {
                give(reversed(set, lines));
            }
        }
    }
    turns
}
