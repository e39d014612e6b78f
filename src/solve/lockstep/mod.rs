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
mod trails;
mod vectors;

use super::team::{Credit, Runner, Turn};
use boards::{Boards, Moves};
use choice::Choice;
use lanes::{LANES, Lanes};
use table::Entry;
pub(super) use table::Table;
use trails::Trails;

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
    trails: Trails,
    /// The lanes that have work now.
    busy: Lanes,
    /// The lane that gave work away last.
    giver: usize,
    /// Lanes and their next queens, which wait for the boards to move.
    placing: Vec<(usize, u16)>,
    dead_ends: u64,
}

impl<'a> Lockstep<'a> {
    pub fn new(table: &'a Table<'a>) -> Self {
        Self::below(table, &[])
    }

    /// A search of the solutions that have these queens.
    fn below(table: &'a Table<'a>, queens: &[u16]) -> Self {
        let mut search = Self {
            table,
            boards: Boards::new(table.openings.line_count),
            choice: Choice::new(table),
            trails: Trails::new(),
            busy: Lanes::NONE,
            giver: 0,
            placing: Vec::new(),
            dead_ends: 0,
        };
        search.start(0, queens);
        search
    }

    /// Sets an idle lane to work.
    fn start(&mut self, lane: usize, queens: &[u16]) {
        debug_assert!(self.boards.taken.iter().all(|line| !line.has(lane)), "it has no queens");
        queens.iter().for_each(|&queen| self.boards.place(lane, self.table.opening(queen)));
        self.trails.start(lane, queens);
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
                // Whether an opening is open cannot be predicted, so no jump depends on it.
                let is_open = |entry: &Entry| u64::from(open[usize::from(entry.index)].has(lane));
                let mut bits =
                    line.entries.iter().rfold(0, |bits, entry| 2 * bits + is_open(entry));
                let openings = std::iter::from_fn(|| {
                    let entry = line.entries.get(bits.trailing_zeros() as usize)?;
                    bits &= bits - 1;
                    Some(entry.index)
                });
                self.placing.push((lane, self.trails.branch(lane, openings)));
            }
        }
        debug_assert!(!waiting.any(), "a lane that must choose has a best line");

        let (closing, cleared) = (Lanes::NONE, Lanes::NONE);
        let mut moves = Moves { deeper: choosing, back: dead, closing, cleared };
        for lane in dead.iter() {
            match self.trails.go_back(lane) {
                Some((queen, is_last)) => {
                    self.placing.push((lane, queen));
                    moves.closing.insert_if(is_last, lane);
                }
                None => moves.cleared.insert(lane),
            }
        }
        self.boards.make(&moves, self.trails.most_levels());
        self.busy &= !moves.cleared;
        for (lane, queen) in self.placing.drain(..) {
            self.boards.place(lane, self.table.opening(queen));
        }
    }

    /// Gives the idle lanes work, from each of the others in turn.
    fn share(&mut self) {
        let busy = self.busy;
        let in_turn = (self.giver + 1..LANES).chain(0..=self.giver);
        let mut givers = in_turn.filter(|&lane| busy.has(lane));
        for lane in (!busy).iter() {
            let given = givers.find_map(|giver| Some((giver, self.trails.give(giver)?)));
            let Some((giver, queens)) = given else { return };
            self.giver = giver;
            self.start(lane, &queens);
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
            return Turn::Solved(self.table.complete(&self.trails.chosen(lane)));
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
        let depths =
            self.busy.iter().filter_map(|lane| Some((self.trails.oldest_depth(lane)?, lane)));
        let (_, giver) = depths.min()?;
        Some(Self::below(self.table, &self.trails.give(giver)?))
    }

    fn setbacks(&self) -> u64 {
        self.dead_ends / DEAD_ENDS_PER_SETBACK
    }
}
