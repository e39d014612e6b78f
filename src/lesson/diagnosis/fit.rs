//! Holding many faulty programs against the answers, within a bound on the work.
//!
//! Work is counted in the squares that models try, and not in seconds, so the result is the same on
//! any machine and with any number of threads.

use std::cell::Cell;

use super::mistakes::Mistake;
use super::observed::Observed;
use super::slips::{Candidate, Rank};
use crate::board::Symmetry;
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge};
use crate::lesson::task::Task;
use crate::threads;

/// About two seconds on one core.
const USUAL_WORK: f64 = 45e6;
/// Each model first gets this much. Those that do not finish get [`GROWTH`] times as much, in turn.
const FIRST_ALLOWANCE: i64 = 25_000;
const GROWTH: i64 = 8;
/// The most that a model of each rank gets, until it has given one wrong answer.
const MOST_ALLOWED: [i64; 3] = [i64::MAX, 1_600_000, 200_000];
/// The work that is shared out among the threads at once.
const BATCH: i64 = 25_000_000;

/// A faulty program that gives every answer, and the view under which it does.
#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub candidate: Candidate,
    pub view: Symmetry,
}

pub(super) struct Fitter<'a> {
    judge: &'a Judge<'a>,
    work_left: Cell<i64>,
    /// Whether a usual slip took too long to try, so that it is not ruled out.
    pub is_unfinished: Cell<bool>,
}

impl<'a> Fitter<'a> {
    pub fn new(judge: &'a Judge<'a>, effort: f64) -> Self {
        let work_left = Cell::new((effort * USUAL_WORK) as i64);
        Self { judge, work_left, is_unfinished: false.into() }
    }

    /// Those of `candidates` that fit all that was observed.
    pub fn fits(&self, candidates: &[Candidate], observed: &[Observed]) -> Vec<Fit> {
        let (judge, mut fits) = (self.judge, Vec::new());
        let (mut waiting, mut allowance) = (candidates.to_vec(), FIRST_ALLOWANCE);
        while !waiting.is_empty() {
            let grown = allowance.saturating_mul(GROWTH);
            for batch in std::mem::take(&mut waiting).chunks((BATCH / allowance).max(2) as usize) {
                let given = allowance.min(self.work_left.get());
                let outcomes = threads::map(judge.threads, batch, |&candidate| {
                    let mut left = given;
                    (fit(judge, candidate, observed, &mut left), given - left)
                });
                for (&candidate, (outcome, work)) in batch.iter().zip(outcomes) {
                    self.work_left.set(self.work_left.get() - work.max(0));
                    let (rank, has_work) =
                        (candidate.rank_as_tried(), self.work_left.get() > 0 && !(judge.stop)());
                    match outcome {
                        Ok(views) => {
                            fits.extend(views.into_iter().map(|view| Fit { candidate, view }))
                        }
                        Err(is_hopeful)
                            if has_work && (is_hopeful || grown <= MOST_ALLOWED[rank as usize]) =>
                        {
                            waiting.push(candidate)
                        }
                        Err(_) => self.is_unfinished.update(|it| it || rank < Rank::Rare),
                    }
                }
            }
            allowance = grown;
        }
        // The order of the boards tells which way the program works. Failing that, few work from
        // the right. Either is only a hint, since the boards may have been sorted.
        let is_orderly = |fit: &Fit| observed.iter().all(|it| it.orderly.contains(&fit.view));
        let is_usual = |fit: &Fit| matches!(fit.view, Symmetry::Identity | Symmetry::Transpose);
        for is_likelier in [&is_orderly as &dyn Fn(&Fit) -> bool, &is_usual] {
            if fits.iter().any(is_likelier) {
                fits.retain(is_likelier);
            }
        }
        fits
    }
}

/// The views under which it fits. If its work runs out, the error is whether it is worth more.
fn fit(
    judge: &Judge,
    candidate: Candidate,
    observed: &[Observed],
    work: &mut i64,
) -> Result<Vec<Symmetry>, bool> {
    let (model, mut views, mut is_hopeful) = (candidate.model(), Symmetry::ALL.to_vec(), false);
    // With no puzzle to ignore, that slip changes nothing, and would go with any other.
    let is_idle = judge.puzzle(observed[0].answer.size()).is_none() && model.heeds != [true; 2];
    if is_idle
        || observed[0].job == Task::One && candidate.mistakes().any(Mistake::needs_many_solutions)
    {
        return Ok(Vec::new());
    }
    for observed in observed {
        let fitting = observed.fit(judge, &model, work).ok_or(is_hopeful)?;
        views.retain(|it| fitting.contains(it));
        if views.is_empty() {
            break;
        }
        is_hopeful |= observed.is_wrong && observed.answer.size() >= FIRST_PLAIN_SIZE;
    }
    Ok(views)
}
