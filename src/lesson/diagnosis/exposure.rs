//! The smallest board that shows a mistake, and that the student's own program gets wrong.
//!
//! At a size that was observed, it is taken from the output. At any other it is taken from the
//! models, and only if all that fit agree on it: they differ in which diagonal they forget, say.

use super::fit::Fit;
use super::mistakes::Mistake;
use super::model::{self, Halt};
use super::observed::Observed;
use crate::board::Symmetry;
use crate::lesson::judge::Judge;
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::lesson::verdict::{Example, Flaw, Tally};

/// Models are run for their boards up to this size. Nearly every slip shows by then.
const LAST_MODELLED_SIZE: u32 = 7;
const MOST_WORK: i64 = 1_000_000;

/// A mistake that would give the output, and the smallest board that exposes it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Suspect {
    /// The mistake.
    pub mistake: &'static Mistake,
    /// The smallest size at which a program with this mistake goes wrong.
    pub size: u32,
    /// How many boards it prints at that size, or its total if only that is wrong.
    pub found: u128,
    /// The true number of solutions at that size.
    pub solutions: u128,
    /// A board that it gets wrong there.
    pub example: Example,
}

pub(super) fn expose(
    judge: &Judge,
    observed: &[Observed],
    mistake: &'static Mistake,
    fits: &[Fit],
) -> Option<Suspect> {
    // Where no board is ever printed, one mirror image is as good as the other.
    let most = if observed.iter().any(|it| it.answer.printed > 0) { usize::MAX } else { 1 };
    let fits = || fits.iter().filter(|fit| fit.candidate.makes(mistake.id())).take(most);
    let first_wrong = observed.iter().find(|it| it.is_wrong)?;
    let (job, puzzle) = (first_wrong.job, judge.puzzle(first_wrong.answer.size()));
    let suspect = |verdict: &Tally, example: &Example| Suspect {
        mistake,
        size: verdict.size,
        found: verdict.total.filter(|_| example.is_miscounted).unwrap_or(verdict.boards.into()),
        solutions: verdict.solutions,
        example: example.clone(),
    };

    // A program that prints only totals may show its first board at a size past the first wrong one.
    let last = observed.last().map_or(0, |it| it.answer.size()).max(LAST_MODELLED_SIZE);
    for size in (1..=last).filter(|&size| puzzle.is_none_or(|it| it.size() == size)) {
        if let Some(seen) = observed.iter().find(|it| it.answer.size() == size) {
            if !seen.is_wrong {
                continue;
            }
            let verdict = Tally::with_examples(judge, seen.answer, job);
            if let Some(example) = verdict.examples.first() {
                return Some(suspect(&verdict, example));
            }
        }
        if size > LAST_MODELLED_SIZE && puzzle.is_none() {
            continue;
        }
        let verdicts = fits().map(|fit| modelled(judge, fit, size, job));
        let Some(verdicts) = verdicts.collect::<Option<Vec<_>>>() else { continue };
        let is_in_all = |example: &&Example| {
            let is_same = |it: &Example| (it.flaw, &it.board) == (example.flaw, &example.board);
            verdicts
                .iter()
                .all(|it| it.boards == verdicts[0].boards && it.examples.iter().any(is_same))
        };
        if let Some(example) = verdicts[0].examples.iter().find(is_in_all) {
            return Some(suspect(&verdicts[0], example));
        }
    }
    let verdict = with_example(judge, first_wrong.answer, job);
    verdict.examples.first().map(|example| suspect(&verdict, example))
}

/// The verdict on what a fitting model prints for `size`, turned as the student's boards are.
fn modelled(judge: &Judge, fit: &Fit, size: u32, job: Task) -> Option<Tally> {
    let back = match fit.view {
        Symmetry::QuarterTurn => Symmetry::ThreeQuarterTurn,
        Symmetry::ThreeQuarterTurn => Symmetry::QuarterTurn,
        its_own_inverse => its_own_inverse,
    };
    let (model, wants_one) = (fit.candidate.model(), job == Task::One);
    let mut answer = Answer::of_total(size, None);
    let outcome = model::run(&model, judge, size, &mut { MOST_WORK }, &mut |shown, times| {
        let board = shown.turned(back, size).iter().copied().chain(shown.strays(size)).collect();
        answer.add(board, None, if wants_one { 1 } else { times });
        !wants_one
    });
    match outcome {
        Ok(total) if model.total.is_some() => answer.total = u128::try_from(total).ok(),
        Ok(_) | Err(Halt::Dismissed) => {}
        Err(Halt::Crashed | Halt::Unfinished) => return None,
    }
    // The model's boards are all there, even if the task asks only for their number.
    Some(with_example(judge, &answer, if wants_one { job } else { Task::All }))
}

/// A wrong verdict with no faulty board to show gets the first solution, as one that is miscounted
/// or, where one was wanted, not found.
fn with_example(judge: &Judge, answer: &Answer, job: Task) -> Tally {
    let mut verdict = Tally::with_examples(judge, answer, job);
    if !verdict.is_right(job) && verdict.examples.is_empty() {
        let is_too_many = verdict.total.is_some_and(|total| total > verdict.solutions);
        let flaw = if is_too_many { Flaw::Repeated } else { Flaw::Missing };
        let first = judge.solutions(verdict.size).next();
        verdict.examples.extend(first.map(|solution| Example {
            is_miscounted: verdict.total.is_some(),
            ..Example::new(judge, flaw, &solution, verdict.size)
        }));
    }
    verdict
}
