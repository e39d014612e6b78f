//! Backtracking in 512 parts of the tree at once, for the small tight puzzles that need millions of
//! choices.
//!
//! Each search has a *lane*: one bit in every word of the position. So one pass over the rows and
//! columns places the forced queens of all the searches, and no jump depends on what one of them
//! finds. Only the choices, and the way back to them, are kept for each lane apart. A lane that runs
//! out of work takes some from another.

mod boards;
mod choice;
mod lanes;
mod table;
mod trail;
mod vectors;

use super::team::{Credit, Runner, Turn};
use boards::{Boards, Moves};
use choice::Choice;
use lanes::{LANES, Lanes};
use table::Entry;
pub(super) use table::Table;
use trail::Trail;

/// Rather than wait for the last few lanes to place their forced queens, the others go on.
const LANES_PER_STRAGGLER: u64 = 4;
/// A runner is worth its start only if it has work for all its lanes for a good while.
const DEAD_ENDS_PER_SETBACK: u64 = 4 * LANES as u64;
/// The work of a pass for each opening, and of a move in one lane, in the steps of the other methods.
const STEPS_AN_OPENING: u64 = 4;
const STEPS_A_MOVE: u64 = 10;

pub(super) struct Lockstep<'a> {
    table: &'a Table<'a>,
    boards: Boards,
    choice: Choice,
    /// One for each lane that has had work.
    trails: Vec<Trail>,
    /// The lanes that have work now.
    busy: Lanes,
    /// The lane that gave work away last.
    giver: usize,
    /// The most levels that a lane has had.
    deepest: usize,
    /// Lanes and their next queens, which wait for the boards to move.
    placing: Vec<(usize, u16)>,
    /// Room for the openings of one line.
    listed: Vec<u16>,
    dead_ends: u64,
}

impl<'a> Lockstep<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        Self::from(table, Trail::default())
    }

    fn from(table: &'a Table<'a>, trail: Trail) -> Self {
        let mut search = Self {
            table,
            boards: Boards::new(table.openings.line_count),
            choice: Choice::new(table),
            trails: vec![trail],
            busy: Lanes::NONE,
            giver: 0,
            deepest: 0,
            placing: Vec::new(),
            listed: vec![0; table.openings.size],
            dead_ends: 0,
        };
        search.start(0);
        search
    }

    /// Sets an idle lane to work below the queens of its trail.
    fn start(&mut self, lane: usize) {
        debug_assert!(
            self.boards.taken.iter().all(|line| !line.has(lane)),
            "an idle lane is empty"
        );
        for &queen in &self.trails[lane].chosen {
            self.boards.place(lane, self.table.opening(queen));
        }
        self.busy.insert(lane);
    }

    /// Places forced queens, and returns the lanes that met no dead end.
    #[inline(always)]
    fn propagate(&mut self, credit: &mut Credit) -> Lanes {
        let (mut alive, stragglers) = (self.busy, self.busy.count() / LANES_PER_STRAGGLER);
        loop {
            credit.spend(STEPS_AN_OPENING * self.table.openings.all.len() as u64);
            if self.boards.place_forced(self.table, &mut alive).count() <= stragglers {
                return alive;
            }
        }
    }

    /// Tries the first opening of its best line in each lane that is `choosing`, and the next
    /// opening in each that is `dead`.
    #[inline(always)]
    fn advance(&mut self, choosing: Lanes, dead: Lanes) {
        let (mut waiting, open) = (choosing, &self.choice.open);
        for line in &self.table.lines {
            let lanes = waiting & self.choice.best[line.number];
            waiting &= !lanes;
            for lane in lanes.iter() {
                // Whether an opening is open cannot be predicted, so each is written down.
                let mut count = 0;
                for &Entry { index, .. } in &line.entries {
                    self.listed[count] = index;
                    count += usize::from(open[usize::from(index)].has(lane));
                }
                let trail = &mut self.trails[lane];
                let queen = trail.branch(&self.listed[..count]);
                self.placing.push((lane, queen));
                self.deepest = self.deepest.max(trail.levels);
            }
        }
        debug_assert!(!waiting.any(), "a lane that must choose has a best line");

        let (closing, cleared) = (Lanes::NONE, Lanes::NONE);
        let mut moves = Moves { deeper: choosing, back: dead, closing, cleared };
        for lane in dead.iter() {
            match self.trails[lane].go_back() {
                Some((queen, is_last)) => {
                    self.placing.push((lane, queen));
                    moves.closing.insert_if(is_last, lane);
                }
                None => moves.cleared.insert(lane),
            }
        }
        self.boards.make(&moves, self.deepest);
        self.busy &= !moves.cleared;
        for (lane, queen) in self.placing.drain(..) {
            self.boards.place(lane, self.table.opening(queen));
        }
    }

    /// Gives the idle lanes work, from each of the others in turn.
    fn share(&mut self) {
        let count = self.trails.len();
        let mut givers = (self.giver + 1..count).chain(0..=self.giver);
        for lane in (!self.busy).iter() {
            let Some(giver) = givers.find(|&giver| self.trails[giver].can_give()) else { return };
            if lane == self.trails.len() {
                self.trails.push(Trail::default());
            }
            let [from, to] = self.trails.get_disjoint_mut([giver, lane]).expect("only one is idle");
            from.give(to);
            self.giver = giver;
            self.start(lane);
        }
    }
}

impl Runner for Lockstep<'_> {
    /// Each holds 512 searches.
    const MOST: usize = 64;

    fn work(&mut self, credit: &mut Credit) -> Turn {
        let alive = vectors::widest(
            #[inline(always)]
            || self.propagate(credit),
        );
        let standing = vectors::widest(
            #[inline(always)]
            || self.choice.make(self.table, &self.boards.taken, alive),
        );
        if let Some(lane) = standing.solved.iter().next() {
            return Turn::Solved(self.table.complete(&self.trails[lane].chosen));
        }
        let dead = self.busy & !alive | standing.dead;
        self.dead_ends += dead.count();
        credit.spend(3 * STEPS_AN_OPENING * self.table.openings.all.len() as u64);
        credit.spend(STEPS_A_MOVE * self.busy.count());
        vectors::widest(
            #[inline(always)]
            || self.advance(standing.choosing, dead),
        );
        self.share();
        if self.busy.any() { Turn::Unfinished } else { Turn::Exhausted }
    }

    fn split(&mut self) -> Option<Self> {
        let givers = self.trails.iter_mut().filter(|trail| trail.can_give());
        let mut trail = Trail::default();
        givers.min_by_key(|trail| trail.oldest_depth())?.give(&mut trail);
        Some(Self::from(self.table, trail))
    }

    fn setbacks(&self) -> u64 {
        self.dead_ends / DEAD_ENDS_PER_SETBACK
    }
}
