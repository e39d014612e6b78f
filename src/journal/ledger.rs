//! The accounts of one count: which pieces have a record, which are in dispute, and the total.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroU32;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::format::Header;
use super::{JournalError, NoTotal, Shard};
use crate::count::{CountError, Kernel, Plan, Scheme, Subtotal};

/// Damaged lines past this many are counted, and their places forgotten.
const MOST_DAMAGE_KEPT: usize = 100;

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file.
    pub path: Arc<Path>,
    /// The line, from 1.
    pub line: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} line {}", self.path.display(), self.line)
    }
}

/// A finished piece, as a journal holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The piece's number, from 0.
    pub piece: u32,
    /// Its weighted count, which means nothing until it is added to all the others.
    pub value: u128,
    /// The kernel that computed it, if a processor did and this release knows the name.
    pub kernel: Option<Kernel>,
    /// Whether an OpenCL device computed it.
    pub device: bool,
    /// How long one thread took over it, or the device.
    pub time: Duration,
    /// Where it stands.
    pub place: Place,
}

/// What some journals say about one count.
///
/// A ledger accepts repeats that agree, and gives a total only when every piece is there and none
/// is in dispute. See the [module](super) for an example.
pub struct Ledger {
    pub(super) header: Header,
    pub(super) plan: Plan,
    /// False while its scheme is only that of a new count.
    pub(super) has_scheme: bool,
    /// The first record of each piece, in the order of reading.
    pub(super) records: Vec<Record>,
    /// For each piece, its position in `records`, from 1.
    positions: Vec<Option<NonZeroU32>>,
    /// For each piece in dispute, its first record and all that differ from it.
    disputes: BTreeMap<u32, Vec<Record>>,
    /// For each shard that was begun, the fullest journal that began it, and its records.
    pub(super) begun: BTreeMap<Shard, (Arc<Path>, u64)>,
    repeats: u64,
    damage: Vec<Place>,
    damaged_lines: u64,
}

impl Ledger {
    /// A ledger for an empty board with `size` rows, with nothing recorded yet. It takes the scheme
    /// of the first journal that is [added](Self::add).
    pub fn new(size: u32) -> Result<Self, JournalError> {
        Ok(Self { has_scheme: false, ..Self::in_scheme(size, Scheme::for_size(size))? })
    }

    /// The same for journals of one scheme only.
    pub fn in_scheme(size: u32, scheme: Scheme) -> Result<Self, JournalError> {
        let plan = Plan::for_size(size, scheme).ok_or(CountError::TooManyFreeRows(size))?;
        Ok(Self {
            header: Header { size, scheme: scheme.number(), pieces: plan.pieces() },
            has_scheme: true,
            records: Vec::new(),
            positions: vec![None; plan.pieces() as usize],
            disputes: BTreeMap::new(),
            begun: BTreeMap::new(),
            repeats: 0,
            damage: Vec::new(),
            damaged_lines: 0,
            plan,
        })
    }

    /// The size of the board.
    pub fn size(&self) -> u32 {
        self.header.size
    }

    /// The scheme of its pieces.
    pub fn scheme(&self) -> Scheme {
        self.plan.scheme
    }

    /// The number of solutions.
    pub fn total(&self) -> Result<u128, NoTotal> {
        if !self.disputes.is_empty() {
            return Err(NoTotal::Conflicting);
        }
        if self.records.len() < self.positions.len() {
            return Err(NoTotal::Incomplete);
        }
        // Each layer must divide on its own, and those that can hold no solution must add nothing.
        let by_layers =
            self.layers().iter().try_fold(0u128, |sum, layer| sum.checked_add(layer.solutions?));
        let total = self.solutions_in(0..self.header.pieces);
        total.filter(|_| total == by_layers).ok_or(NoTotal::Inconsistent)
    }

    /// The solutions of each layer that can hold any. They add up to the [total](Self::total), and
    /// are the same in every scheme.
    pub fn layers(&self) -> Vec<Subtotal> {
        let with_number =
            |(layer, pieces)| Subtotal { solutions: self.solutions_in(pieces), ..layer };
        self.plan.subtotals().map(with_number).collect()
    }

    fn solutions_in(&self, mut pieces: Range<u32>) -> Option<u128> {
        let add = |sum: u128, piece| match self.records_of(piece) {
            [record] => sum.checked_add(record.value),
            _ => None,
        };
        pieces.try_fold(0, add).and_then(Plan::total)
    }

    /// For each piece in dispute, its first record and then those that differ from it.
    pub fn conflicts(&self) -> impl ExactSizeIterator<Item = &[Record]> {
        self.disputes.values().map(Vec::as_slice)
    }

    /// How many records agreed with an earlier one.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    /// How many lines were torn or damaged, and so ignored.
    pub fn damaged_lines(&self) -> u64 {
        self.damaged_lines
    }

    /// The first hundred of the [damaged lines](Self::damaged_lines).
    pub fn damage(&self) -> &[Place] {
        &self.damage
    }

    /// A piece's first record and any that differ from it. Empty if it is missing.
    pub(super) fn records_of(&self, piece: u32) -> &[Record] {
        match (self.disputes.get(&piece), self.positions.get(piece as usize)) {
            (Some(records), _) => records,
            (_, Some(Some(at))) => std::slice::from_ref(&self.records[at.get() as usize - 1]),
            _ => &[],
        }
    }

    /// The pieces of a shard that have no record, in ascending order.
    pub(super) fn missing(&self, shard: Shard) -> impl Iterator<Item = u32> {
        shard.pieces(&self.plan).filter(|&piece| self.positions[piece as usize].is_none())
    }

    /// Notes that a journal with this many records began a shard.
    pub(super) fn enter_shard(&mut self, shard: Shard, path: &Arc<Path>, records: u64) {
        if self.begun.get(&shard).is_none_or(|&(_, most)| most < records) {
            self.begun.insert(shard, (Arc::clone(path), records));
        }
    }

    pub(super) fn enter(&mut self, record: Record) {
        let position = &mut self.positions[record.piece as usize];
        match position.map(|at| &self.records[at.get() as usize - 1]) {
            Some(first) if first.value == record.value => self.repeats += 1,
            Some(first) => {
                self.disputes.entry(first.piece).or_insert_with(|| vec![first.clone()]).push(record)
            }
            None => {
                self.records.push(record);
                *position = NonZeroU32::new(self.records.len() as u32);
            }
        }
    }

    pub(super) fn enter_damage(&mut self, place: Place) {
        self.damaged_lines += 1;
        if self.damage.len() < MOST_DAMAGE_KEPT {
            self.damage.push(place);
        }
    }
}

impl fmt::Debug for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Ledger");
        fields.field("size", &self.size()).field("recorded", &self.records.len());
        fields.finish_non_exhaustive()
    }
}
