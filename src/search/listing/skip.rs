//! Passing over solutions by counting the subtrees that hold them.
//!
//! Small subtrees are counted by the search, in rounds on all cores. Once that shows how many
//! solutions a node yields, a faster counter gets the large subtrees that seem to fit in the skip.

use std::ops::ControlFlow::{Break, Continue};

use super::run::Run;
use crate::search::jobs::{Job, Jobs};
use crate::search::pipeline::{self, Outbox};
use crate::search::puzzle::Cursor;

/// The least subtree that repays setting up another counter. Tests need it small.
const LARGE_NODES: f64 = if cfg!(test) { 3e4 } else { 2e7 };
const FIRST_ROUND: usize = 4;
const LONGEST_ROUND_PER_THREAD: usize = 128;

impl Run<'_> {
    /// Takes from `jobs` those whose solutions are all to be skipped, and says whether to go on.
    pub fn skip_jobs(&mut self, jobs: &mut Jobs) -> bool {
        let (request, rules) = (self.request, &self.puzzle.rules);
        let counter = request.counter.as_ref().filter(|_| !request.unique);
        let (mut nodes_passed, mut length) = (0.0, FIRST_ROUND);
        while self.listed.skipped < request.skip {
            let fitting_nodes = match (counter, self.listed.skipped) {
                (None, _) | (_, 0) => 0.0,
                (_, skipped) => nodes_passed * (request.skip - skipped) as f64 / skipped as f64,
            };
            let is_large = |job: &Job| (LARGE_NODES..2.0 * fitting_nodes).contains(&job.nodes);
            let mut round = Vec::new();
            while round.len() < length && !round.last().is_some_and(is_large) {
                let Some(job) = jobs.next_sparing(rules, &self.settings.stop, is_large) else {
                    break;
                };
                round.push(job);
            }
            length = (2 * length).min(LONGEST_ROUND_PER_THREAD * self.threads);
            if round.is_empty() {
                return false;
            }
            let large = round.pop_if(|job| is_large(job));
            let passed = self.pass_small(&round);
            nodes_passed += round[..passed].iter().map(|job| job.nodes).sum::<f64>();
            self.listed.stopped |= (self.settings.stop)();
            if passed < round.len() || self.listed.stopped {
                jobs.put_back(round.drain(passed..).chain(large));
                break;
            }
            if let (Some(job), Some(counter)) = (large, counter) {
                let subtree = request.board.clone().with_queens(self.puzzle.placed(&job.position));
                match subtree.ok().and_then(|subtree| counter(&subtree)) {
                    Some(solutions) if self.pass(&job, solutions) => nodes_passed += job.nodes,
                    _ => jobs.cut(rules, &job),
                }
            }
        }
        debug_assert!(self.listed.skipped <= request.skip);
        !self.listed.stopped
    }

    /// Counts the jobs of a round, and returns how many were passed over.
    fn pass_small(&mut self, round: &[Job]) -> usize {
        let (puzzle, stop) = (self.puzzle, &self.settings.stop);
        let new_worker = || {
            let mut cursor = Cursor::new(puzzle);
            move |job: &Job, outbox: &Outbox<Option<u128>>| {
                let is_closed = outbox.closing();
                outbox.send(cursor.count(puzzle, &job.position, &|| is_closed() || stop()));
            }
        };
        let mut passed = 0;
        pipeline::run(self.threads.min(round.len()), round.iter(), new_worker, |solutions| {
            self.listed.stopped = solutions.is_none();
            if !solutions.is_some_and(|solutions| self.pass(&round[passed], solutions)) {
                return Break(());
            }
            passed += 1;
            Continue(())
        });
        passed
    }

    /// Passes over a job if all of its `solutions` are to be skipped.
    fn pass(&mut self, job: &Job, solutions: u128) -> bool {
        let fits = solutions <= self.request.skip - self.listed.skipped;
        if fits {
            self.listed.skipped += solutions;
            self.report(job.share);
        }
        fits
    }
}
