//! Work that is computed in one go, and how to cut it smaller. No cut changes a value.

use std::ops::Range;

use super::session::MOST_SUMS;
use crate::count::fold::is_kept;
use crate::count::geometry::Set;
use crate::count::halves::{ByParity, Colour, Parity};
use crate::count::order::Order;
use crate::count::plan::{Layer, Member, Plan, Symmetries, Unit};

/// The sum that a task's [`Spot`] goes to.
pub(super) const SPOT_SUM: usize = MOST_SUMS - 1;

/// One unit on some of its columns, which is summed apart so that the processor can check it.
#[derive(Clone, Debug)]
pub(super) struct Spot {
    pub piece: u32,
    pub unit: Unit,
    pub columns: ByParity<Range<usize>>,
}

/// Units of one pair of bands, on a rectangle of black's sets of columns.
#[derive(Clone)]
pub(super) struct Task<'a> {
    pub layer: &'a Layer,
    pub layer_number: usize,
    pub ranks: ByParity<usize>,
    pub members: Vec<Member>,
    pub columns: ByParity<Range<usize>>,
    /// Whether shifts of the columns save tallies. The ranges must then be whole bands.
    pub fold: bool,
    pub spot: Option<Spot>,
}

impl<'a> Task<'a> {
    /// The task for some pieces that have one tile and one pair of bands.
    pub fn new(plan: &'a Plan, pieces: &[u32]) -> Self {
        assert!(pieces.len() <= SPOT_SUM && pieces.iter().all(|&it| plan.are_alike(it, pieces[0])));
        let first = plan.piece(pieces[0]);
        let (layer, members) = (first.layer, plan.hopeful_members(pieces));
        Self {
            layer,
            layer_number: first.tile.layer,
            ranks: first.ranks,
            members,
            columns: first.tile.columns.clone(),
            fold: layer.symmetries == Symmetries::Even,
            spot: None,
        }
    }

    pub fn order(&self) -> Order {
        Order::new(self.layer, &self.members, false)
    }

    /// Whether a colour's tallies on a set of its columns are left to be found at other sets.
    pub fn drops(&self, parity: Parity, set: Set) -> bool {
        let lines = (set, self.layer.column_lines[parity]);
        self.fold && !is_kept(Symmetries::Even, lines, parity, parity)
    }

    /// The classes of one parity that a colour joins.
    pub fn classes(&self, colour: Colour, parity: Parity) -> Vec<Set> {
        let mut classes = self.layer.columns_of(colour, parity, self.columns[parity].clone());
        classes.retain(|&class| !self.drops(parity, class));
        classes
    }

    /// Two smaller tasks with the same sums, cut across `parity` if that can still be done. `None`
    /// for one unit on one pair of sets.
    pub fn halves(&self, parity: Parity) -> Option<Vec<Self>> {
        (self.cut_columns(parity).or_else(|| self.cut_members()))
            .or_else(|| self.cut_columns(parity.other()))
    }

    fn cut_columns(&self, parity: Parity) -> Option<Vec<Self>> {
        let range = &self.columns[parity];
        [self.fold, false].into_iter().find_map(|fold| {
            let parts = self.layer.cut(parity, range.clone(), range.len().div_ceil(2), fold);
            let narrowed = |part| {
                let mut task = Self { fold, ..self.clone() };
                task.columns[parity] = part;
                task
            };
            (parts.len() > 1).then(|| parts.into_iter().map(narrowed).collect())
        })
    }

    fn cut_members(&self) -> Option<Vec<Self>> {
        let mut members = self.members.clone();
        members.sort_by_key(|member| member.unit);
        let halves = members.chunks(members.len().div_ceil(2));
        let with = |members: &[Member]| Self { members: members.to_vec(), ..self.clone() };
        (members.len() > 1).then(|| halves.map(with).collect())
    }
}
