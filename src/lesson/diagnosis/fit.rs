//! Holding many faulty programs against the answers, within a bound on the work.
//!
//! Work is counted in the squares that models try, and not in seconds, so the result is the same on
//! any machine and with any number of threads.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::mistakes::Mistake;
use super::observed::{Observed, Views};
use super::slips::{Candidate, Rank};
use crate::board::Symmetry;
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge};
use crate::lesson::task::Task;
use crate::threads;

/// About two seconds.
const USUAL_WORK: f64 = 45e6;
/// Each model first gets this much. Those that do not finish get [`GROWTH`] times as much, in turn.
const FIRST_ALLOWANCE: i64 = 25_000;
const GROWTH: i64 = 8;
/// The most that a model of each rank gets, until it has given one wrong answer.
const MOST_ALLOWED: [i64; 3] = [i64::MAX, 1_600_000, 200_000];
/// The work that is shared out among the threads at once.
const BATCH: i64 = 25_000_000;

/// A faulty program that gives every answer, and the views under which it does.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub candidate: Candidate,
    pub views: Views,
}

enum Outcome {
    Fits(Views),
    /// With whether it is worth more work.
    Unfinished(bool),
}

pub(super) struct Fitter<'a> {
    judge: &'a Judge<'a>,
    job: Task,
    work_left: Cell<i64>,
    /// Whether a usual slip took too long to try, so that it is not ruled out.
    pub is_unfinished: Cell<bool>,
}

impl<'a> Fitter<'a> {
    pub fn new(judge: &'a Judge<'a>, job: Task, effort: f64) -> Self {
        Self {
            judge,
            job,
            work_left: Cell::new((effort * USUAL_WORK) as i64),
            is_unfinished: false.into(),
        }
    }

    /// Those of `candidates` that fit all that was observed, in their order.
    pub fn fits(&self, candidates: &[Candidate], observed: &[Observed]) -> Vec<Fit> {
        let (judge, job) = (self.judge, self.job);
        let (mut waiting, mut fits) = (Vec::from_iter(0..candidates.len()), Vec::new());
        let mut allowance = FIRST_ALLOWANCE;
        while !waiting.is_empty() {
            let mut unfinished = Vec::new();
            for batch in waiting.chunks((BATCH / allowance).max(2) as usize) {
                let allowance = allowance.min(self.work_left.get());
                let next = AtomicUsize::new(0);
                let work = || {
                    let indexes =
                        std::iter::from_fn(|| batch.get(next.fetch_add(1, Ordering::Relaxed)));
                    let attempt = |&index: &usize| {
                        let mut left = allowance;
                        let outcome = fit(judge, job, candidates[index], observed, &mut left);
                        (index, outcome, allowance - left)
                    };
                    indexes.map(attempt).collect::<Vec<_>>()
                };
                for (index, outcome, work) in
                    threads::run(judge.threads.get(), work).into_iter().flatten()
                {
                    self.work_left.set(self.work_left.get() - work.max(0));
                    match outcome {
                        Outcome::Fits(Views::NONE) => {}
                        Outcome::Fits(views) => {
                            fits.push((index, Fit { candidate: candidates[index], views }))
                        }
                        Outcome::Unfinished(is_hopeful) => unfinished.push((index, is_hopeful)),
                    }
                }
            }
            allowance = allowance.saturating_mul(GROWTH);
            unfinished.sort_unstable();
            waiting.clear();
            for (index, is_hopeful) in unfinished {
                let rank = candidates[index].rank_as_tried();
                let may_go_on = is_hopeful || allowance <= MOST_ALLOWED[rank as usize];
                if may_go_on && self.work_left.get() > 0 && !(judge.stop)() {
                    waiting.push(index);
                } else if rank < Rank::Rare {
                    self.is_unfinished.set(true);
                }
            }
        }
        fits.sort_unstable_by_key(|&(index, _)| index);
        let mut fits: Vec<Fit> = fits.into_iter().map(|(_, fit)| fit).collect();
        // The order of the boards tells which way the program works. Failing that, few work from
        // the right. Either is only a hint, since the boards may have been sorted.
        let orderly = observed.iter().fold(Views::ALL, |views, it| views.and(it.orderly));
        for likelier in [orderly, Views::of([Symmetry::Identity, Symmetry::Transpose])] {
            if fits.iter().any(|fit| fit.views.and(likelier) != Views::NONE) {
                fits.iter_mut().for_each(|fit| fit.views = fit.views.and(likelier));
                fits.retain(|fit| fit.views != Views::NONE);
            }
        }
        fits
    }
}

fn fit(
    judge: &Judge,
    job: Task,
    candidate: Candidate,
    observed: &[Observed],
    work: &mut i64,
) -> Outcome {
    let (model, mut views, mut is_hopeful) = (candidate.model(), Views::ALL, false);
    // With no puzzle to ignore, that slip changes nothing, and would go with any other.
    let is_idle = judge.puzzle(observed[0].answer.size()).is_none() && model.heeds != [true; 2];
    if is_idle || job == Task::One && candidate.mistakes().any(Mistake::needs_many_solutions) {
        return Outcome::Fits(Views::NONE);
    }
    for observed in observed {
        let Some(fitting) = observed.fit(judge, &model, work) else {
            return Outcome::Unfinished(is_hopeful);
        };
        views = views.and(fitting);
        if views == Views::NONE {
            break;
        }
        is_hopeful |= observed.is_wrong && observed.answer.size() >= FIRST_PLAIN_SIZE;
    }
    Outcome::Fits(views)
}
