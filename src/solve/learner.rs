//! Exact search that learns a clause from each dead end, by way of a SAT solver.
//!
//! Backtracking meets a small contradiction again under every unrelated choice. This meets it once.
//! Each opening is a variable. The clauses are written during the first turns, so that a puzzle
//! which another method settles at once never pays for them.

use std::collections::VecDeque;

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};

use super::openings::{Opening, Openings};
use super::team::{Credit, Runner, Turn};

/// "At most one" is a clause for each pair of up to this many. A longer line is cut into groups.
const MAX_IN_PAIRS: usize = 12;
const GROUP: usize = 4;
/// The solver's work, in the steps of the other methods.
const STEPS_A_CLAUSE: u64 = 40;
const STEPS_A_PROPAGATION: u64 = 40;
/// A turn starts the search afresh, so a shorter one would be wasted.
const FEWEST_DEAD_ENDS: u64 = 32;
/// Each turn also sets the room for learnt clauses back to its least.
const LEARNT_CLAUSES: i32 = 8000;

pub(super) struct Learner {
    openings: Vec<Opening>,
    /// The lines that need a queen and have no clauses yet, ascending.
    needed: Vec<u32>,
    /// Each line that has no clauses yet, with the index of each opening on it, ascending.
    unwritten: Vec<(u32, u32)>,
    solver: batsat::Solver<Allowance>,
}

/// The dead ends that are left in a turn.
struct Allowance(u64);

impl Callbacks for Allowance {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.0 = self.0.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

impl Learner {
    /// Looks for openings that fill the `needed` lines, which are ascending, with no two on a line.
    pub fn new(openings: &Openings, needed: Vec<u32>) -> Self {
        debug_assert!(needed.is_sorted());
        let crossings = |(index, opening): (u32, &Opening)| opening.map(|line| (line, index));
        let mut unwritten: Vec<_> = (0..).zip(&openings.all).flat_map(crossings).collect();
        unwritten.sort_unstable();
        let options = SolverOpts { min_learnts_lim: LEARNT_CLAUSES, ..SolverOpts::default() };
        let mut solver = batsat::Solver::new(options, Allowance(0));
        openings.all.iter().for_each(|_| _ = solver.new_var_default());
        Self { openings: openings.all.clone(), needed, unwritten, solver }
    }

    fn steps(&self) -> u64 {
        STEPS_A_CLAUSE * self.solver.num_clauses()
            + STEPS_A_PROPAGATION * self.solver.num_propagations()
    }

    /// Writes the clauses of the last line that has none, or returns false if all have theirs.
    fn write_line(&mut self) -> bool {
        let last = self.unwritten.last().map(|&(line, _)| line).max(self.needed.last().copied());
        let Some(line) = last else { return false };
        let mut queens = VecDeque::new();
        while let Some((_, index)) = self.unwritten.pop_if(|(other, _)| *other == line) {
            queens.push_back(Lit::new(self.solver.var_of_int(index), true));
        }
        if self.needed.pop_if(|other| *other == line).is_some() {
            self.solver.add_clause_reuse(&mut queens.iter().copied().collect());
        }
        while queens.len() > MAX_IN_PAIRS {
            // A new variable stands for the group in the rest of the line.
            let in_group = Lit::new(self.solver.new_var_default(), true);
            self.forbid_pairs(&queens.drain(..GROUP).chain([!in_group]).collect::<Vec<_>>());
            queens.push_back(in_group);
        }
        self.forbid_pairs(queens.make_contiguous());
        true
    }

    fn forbid_pairs(&mut self, literals: &[Lit]) {
        let mut clause = Vec::new();
        for (index, &one) in literals.iter().enumerate() {
            for &other in &literals[..index] {
                clause.clear();
                clause.extend([!one, !other]);
                self.solver.add_clause_reuse(&mut clause);
            }
        }
    }

    /// Searches for about `steps`, going by what a dead end has cost so far.
    fn search(&mut self, steps: u64) -> Turn {
        let each = self.steps() / self.solver.num_conflicts().max(1) + 1;
        *self.solver.cb_mut() = Allowance((steps / each).max(FEWEST_DEAD_ENDS));
        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::TRUE {
            let values = self.openings.iter().zip(self.solver.get_model());
            let queens = values.filter(|&(_, &value)| value == lbool::TRUE);
            Turn::Solved(queens.map(|(&opening, _)| opening).collect())
        } else if answer == lbool::FALSE {
            Turn::Exhausted
        } else {
            Turn::Unfinished
        }
    }
}

impl Runner for Learner {
    fn work(&mut self, credit: &mut Credit) -> Turn {
        let before = self.steps();
        let turn = if self.write_line() { Turn::Unfinished } else { self.search(credit.left()) };
        // Forgetting a clause can lower the count.
        credit.spend(self.steps().saturating_sub(before) + 1);
        turn
    }

    /// What it has learnt cannot be copied.
    fn split(&mut self) -> Option<Self> {
        None
    }

    fn setbacks(&self) -> u64 {
        0
    }
}
