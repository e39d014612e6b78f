//! Whether each of a program's answers does a job.

use std::borrow::Cow;
use std::time::Duration;

use super::ruling::Runs;
use super::tally::Tally;
use crate::execution::Ending;
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge};
use crate::lesson::task::{Task, Tasks};
use crate::lesson::transcript::{Answer, Unread};
use crate::notation::layouts::Queens;

/// A search for one solution may show it in its trace and again as its result, or as each call returns.
const MOST_SHOWINGS: u64 = 3;

/// The part of an answer that counts for `job`.
pub(crate) fn for_job(answer: &Answer, job: Task) -> Cow<'_, Answer> {
    if job == Task::One { Cow::Owned(answer.at_its_end()) } else { Cow::Borrowed(answer) }
}

pub(super) struct Case<'a> {
    pub judge: &'a Judge<'a>,
    pub is_random: bool,
    pub tasks: Tasks,
    /// In ascending order of size.
    pub judged: Vec<&'a Answer>,
    /// Those, and the answers at the sizes that are excused.
    pub all: Vec<&'a Answer>,
}

impl<'a> Case<'a> {
    pub fn plain(&self) -> impl Iterator<Item = &'a Answer> + Clone {
        let least = self.judged.last().map_or(0, |it| it.size().min(FIRST_PLAIN_SIZE));
        self.judged.iter().copied().filter(move |it| it.size() >= least && it.run.has_ended())
    }

    pub fn solutions<'b>(&self, answer: &'b Answer) -> impl Iterator<Item = &'b Queens> {
        answer.boards.keys().filter(|it| self.judge.accepts(it, answer.size()))
    }

    /// Whether earlier boards may be anything at all, other solutions too.
    pub fn takes_last_board(&self) -> bool {
        self.tasks == Task::One.into() || self.is_random
    }

    /// The allowed job that the program comes nearest to.
    pub fn attempted_job(&self) -> Task {
        let shows_one = |it: &Answer| {
            let ends_on_it = it.last.as_ref().is_some_and(|last| last.is_solution(it.size()));
            it.total.is_none()
                && (it.printed <= 1
                    || ends_on_it && self.solutions(it).count() == 1 && it.boards.len() > 1)
        };
        let has = |test: &dyn Fn(&Answer) -> bool| self.plain().any(test);
        let (shown, all) = (self.plain().filter(|it| shows_one(it)).count(), self.plain().count());
        let counts = |it: &Answer| it.size() > 1 && it.total == Some(self.judge.count(it.size()));
        let nearest = match () {
            _ if self.is_random && !has(&counts) => Task::One,
            _ if has(&|it| it.printed > 0) && 4 * shown > 3 * all => Task::One,
            _ if has(&|it| it.total.is_some())
                && !has(&|it| it.printed > 3 && !it.is_sample())
                && has(&Answer::is_sample) =>
            {
                Task::Count
            }
            _ => Task::All,
        };
        self.tasks.iter().min_by_key(|&it| it != nearest).unwrap_or(nearest)
    }

    pub fn is_right(&self, answer: &Answer, job: Task) -> bool {
        let tally = Tally::of(self.judge, &for_job(answer, job), job);
        let fits = match job {
            Task::All => true,
            Task::Count => {
                let is_whole = u128::from(answer.printed) == tally.solutions;
                self.tasks == job.into() || is_whole || answer.is_sample() || answer.printed == 0
            }
            // A faulty list often ends on a solution too.
            Task::One => {
                let is_shown = |times: u64| {
                    times <= MOST_SHOWINGS || times.abs_diff(answer.size().into()) <= 1
                };
                let is_only = self.solutions(answer).count() <= 1
                    && self.solutions(answer).all(|it| is_shown(answer.boards[it].times));
                self.takes_last_board()
                    || is_only && answer.total.is_none_or(|it| it == tally.solutions && it < 2)
            }
        };
        // Where there is no solution, saying so takes back a board.
        let takes_back = tally.solutions == 0 && answer.unread(&Unread::GaveUp).is_some();
        let is_cut_off = answer.run.ending == Ending::EndOfInput
            && answer.claimed() == 0
            && answer.total.is_none();
        answer.run.has_ended()
            && !is_cut_off
            && answer.unread(&Unread::CUT_SHORT).is_none()
            && (takes_back || fits && tally.is_right(job))
    }

    pub fn gave_up(&self, answer: &Answer) -> bool {
        answer.run.has_ended()
            && (answer.last.is_none() || answer.unread(&Unread::GaveUp).is_some())
    }

    /// Whether it is one of a random search's tries, which may come to nothing.
    pub fn is_a_try(&self, answer: &Answer, job: Task) -> bool {
        job == Task::One && self.is_random && answer.size() >= FIRST_PLAIN_SIZE
    }

    /// Whether the answer is right, or is a try that came to nothing and claims no more.
    pub fn passes(&self, answer: &Answer, job: Task) -> bool {
        let is_read =
            answer.unread(&Unread::Boards).is_none() || self.plain().any(|it| it.last.is_some());
        self.is_right(answer, job)
            || self.is_a_try(answer, job)
                && is_read
                && (answer.run.ending.is_stopped() || self.gave_up(answer))
    }

    pub fn runs(&self, alike: &[&Answer], job: Task) -> Runs {
        let time = alike.iter().map(|it| it.run.time).sum::<Duration>() / alike.len() as u32;
        let mut runs = Runs { size: alike[0].size(), time, ..Runs::default() };
        for answer in alike {
            *match answer.run.ending {
                _ if self.is_right(answer, job) => &mut runs.solved,
                ending if ending.is_stopped() => &mut runs.timed_out,
                Ending::Waiting(_) => &mut runs.timed_out,
                _ if job == Task::One && self.gave_up(answer) => &mut runs.gave_up,
                _ => &mut runs.false_claims,
            } += 1;
        }
        runs
    }
}
