//! A wrong program, and the job that a changed copy of it must still do.

use crate::lesson::examiner::judged;
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge};
use crate::lesson::transcript::Answer;
use crate::lesson::{Diagnosis, Execution, Task};
use crate::marking::way::Way;
use crate::notation::numbers;
use crate::programs::Sources;

#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub sources: &'a Sources,
    /// Whether its source has a loop that draws boards, or prints a list during the search.
    pub draws: bool,
    pub way: Way,
    pub before: &'a Diagnosis,
}

pub(super) fn plain(diagnosis: &Diagnosis) -> impl Iterator<Item = &Answer> {
    diagnosis.answers.iter().filter(|it| it.size() >= FIRST_PLAIN_SIZE)
}

pub(super) fn sizes(diagnosis: &Diagnosis) -> Vec<u32> {
    diagnosis.sizes().iter().map(|it| it.size).collect()
}

/// The judge forgives a spare number beside each board, and any byte for an empty square, but a
/// change must bring in neither.
fn has_same_form(old: &Answer, new: &Answer) -> bool {
    let numbers_in_first = |answer: &Answer| {
        let line = answer.solutions().filter_map(|it| answer.boards[it].line).min()?;
        Some(numbers(answer.line(line)).count())
    };
    let is_garbled = |it: &Answer| it.run.text.contains(['\0', char::REPLACEMENT_CHARACTER]);
    let has_more = numbers_in_first(old).zip(numbers_in_first(new)).is_some_and(|it| it.0 < it.1);
    old.size() != new.size() || !has_more && (is_garbled(old) || !is_garbled(new))
}

/// A table of the totals up to N may not lose rows. A longer output is only a trace of the search.
fn keeps_its_rows(old: &Answer, new: &Answer) -> bool {
    let rows = |it: &Answer| it.run.text.lines().filter(|it| numbers(it).next().is_some()).count();
    let is_table = new.printed == 0 && rows(old) <= 2 * old.size() as usize;
    // One that was stopped had a row still to come.
    let least = rows(old) + usize::from(old.run.ending.is_stopped());
    old.size() != new.size() || !is_table || rows(new) >= least
}

impl Case<'_> {
    pub fn own_size(&self) -> Option<u32> {
        sizes(self.before).pop().filter(|_| matches!(self.way, Way::Fixed(_)))
    }

    /// The verdict on runs of one program, or of copies with their own sizes.
    pub fn read(&self, judge: &Judge, runs: &[(u32, Execution)]) -> Diagnosis {
        let is_random = self.sources.habits().is_random && self.may_seek_one();
        let runs = runs.iter().map(|(size, it)| judge.run(*size, it.clone()));
        judged(judge, &Vec::from_iter(runs), is_random)
    }

    /// Whether nothing shows that the program was after more than one solution.
    pub fn may_seek_one(&self) -> bool {
        let is_modest = |it: &Answer| {
            it.printed == 0 && it.total.is_none_or(|it| it < 2)
                || it.printed == 1 && it.run.has_ended()
        };
        self.before.ruling.tasks == Task::One.into()
            || self.before.job() == Some(Task::One)
                && plain(self.before).all(|it| it.run.has_ended() || it.printed == 0)
            || plain(self.before).all(is_modest)
    }

    /// Whether it still shows each kind of thing that the student's did, or was written to.
    pub fn is_same_job(&self, after: &Diagnosis) -> bool {
        let before = || plain(self.before);
        let only_counted =
            before().any(|it| it.total.is_some_and(|it| it > 0) && it.run.text.lines().count() < 4);
        let has_boards = before().any(|it| it.printed > 0) || !only_counted && self.draws;
        let has_list = before().any(|it| it.printed > 3 && !it.is_sample()) && !self.may_seek_one();
        let has_total = 2 * before().filter(|it| it.total.is_some()).count() > before().count();
        (!has_boards || plain(after).any(|it| it.solutions().next().is_some()))
            && (!has_list || after.job() == Some(Task::All) || after.ruling.tasks.are_named())
            && (!has_total || plain(after).any(|it| it.total.is_some()))
            && (after.job() != Some(Task::One) || self.may_seek_one())
            && plain(after).all(|new| before().all(|old| has_same_form(old, new)))
            && plain(after).all(|new| before().all(|old| keeps_its_rows(old, new)))
    }
}
