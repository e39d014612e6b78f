//! The verdict on all of a program's answers.

use std::collections::HashSet;

use super::case::{Case, Circumstances, for_job};
use super::excuses::excuse;
use super::ruling::{Doubt, Grounds, Note, Ruling, Skip, Witness};
use super::tally::Tally;
use crate::lesson::judge::{FIRST_PLAIN_SIZE, Judge};
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::notation::{Base, Role};

/// The verdict, and the indexes of the answers that were judged, with the one that it is about first.
pub(crate) fn decide(
    judge: &Judge,
    answers: &[Answer],
    known: Circumstances,
) -> (Ruling, Vec<usize>) {
    let mut own: Vec<&Answer> = answers.iter().filter(|it| !it.run.is_copy).collect();
    own.sort_by_key(|it| it.size());
    let tasks = judge.assignment.tasks;
    let mut case = Case { judge, known, tasks, judged: own.clone() };
    let seeks_one = case.attempted_job() == Task::One;
    let mut skipped = Vec::new();
    case.judged.retain(|answer| {
        let is_a_try = known.is_random && seeks_one && answer.size() >= FIRST_PLAIN_SIZE;
        let skip = excuse(judge, answer, &own, seeks_one).filter(|_| !is_a_try);
        skipped.extend(skip.map(|skip| (answer.size(), skip)));
        skip.is_none()
    });
    if case.judged.is_empty() {
        (case.judged, skipped) = (own, Vec::new());
    }

    let done = tasks.iter().find(|&job| case.judged.iter().all(|it| case.passes(it, job)));
    let job = done.unwrap_or_else(|| case.attempted_job());
    let sizes =
        case.judged.chunk_by(|a, b| a.size() == b.size()).map(|it| case.runs(it, job)).collect();
    let mut ruling = Ruling { job: Some(job), sizes, ..Ruling::new(Grounds::Right, tasks) };
    // A witness at any size settles it, where a doubt at a smaller one would not.
    let failing = case.judged.iter().filter(|it| !case.passes(it, job));
    let faults = failing.map(|&it| (case.fault(it, job), it));
    let fault = faults.min_by_key(|(grounds, _)| !matches!(grounds, Grounds::Wrong(_)));
    let last = *case.judged.last().expect("there is an answer");
    let (grounds, shown) = fault.unwrap_or_else(|| {
        case.doubt_about_right(job, &mut ruling).unwrap_or((Grounds::Right, last))
    });
    ruling.tally = Tally::with_examples(judge, &for_job(shown, job), job);
    match &grounds {
        Grounds::Wrong(Witness::Answer | Witness::OtherSize(_)) => {}
        _ => ruling.tally.examples.clear(),
    }
    ruling.quote = match &grounds {
        Grounds::Doubt(Doubt::Unread(_, line)) => shown.line(*line).into(),
        Grounds::Wrong(Witness::StackTrace) => shown.line(shown.unread[0].1).into(),
        Grounds::Wrong(Witness::Ending(_)) | Grounds::Doubt(Doubt::Lack) => {
            shown.run.error_output.clone()
        }
        _ => String::new(),
    };
    ruling.grounds = grounds;
    case.add_notes(&mut ruling, shown, skipped, answers);
    let index = |answer: &Answer| answers.iter().position(|it| std::ptr::eq(it, answer));
    let others = case.judged.iter().copied().filter(|it| !std::ptr::eq(*it, shown));
    (ruling, [shown].into_iter().chain(others).filter_map(index).collect())
}

impl Case<'_> {
    fn add_notes(
        &self,
        ruling: &mut Ruling,
        shown: &Answer,
        mut skipped: Vec<(u32, Skip)>,
        all: &[Answer],
    ) {
        let job = ruling.job.unwrap_or(Task::All);
        let is_right = ruling.grounds == Grounds::Right;
        let notes = &mut ruling.notes;
        let copies = all.iter().filter(|it| it.run.is_copy && it.size() >= FIRST_PLAIN_SIZE);
        let mut copies: Vec<_> =
            copies.filter(|it| self.is_right(it, job)).map(Answer::size).collect();
        copies.dedup();
        notes.extend((is_right && !copies.is_empty()).then_some(Note::RightInCopies(copies)));
        let had_answered =
            shown.claimed() > 0 && Tally::of(self.judge, &for_job(shown, job), job).is_right(job);
        let is_failure = matches!(ruling.grounds, Grounds::Wrong(Witness::Ending(_)));
        notes.extend((is_failure && had_answered).then_some(Note::RightBeforeFailing));
        let later = self.judged.iter().find(|it| it.size() > shown.size() && !it.run.has_ended());
        notes.extend(
            later
                .filter(|_| !is_right && !is_failure)
                .map(|it| Note::LaterFailure(it.size(), it.run.ending)),
        );
        skipped.retain(|&(size, _)| is_right || size < shown.size());
        skipped.dedup();
        for alike in skipped.chunk_by(|one, next| one.1 == next.1) {
            notes.push(Note::Skipped(alike.iter().map(|it| it.0).collect(), alike[0].1));
        }
        notes.extend(
            (job == Task::Count && shown.is_sample() && shown.printed > 0)
                .then_some(Note::Sample(shown.printed)),
        );
        notes.extend(
            (shown.base == Some(Base::One) && !ruling.tally.examples.is_empty())
                .then_some(Note::BaseOne),
        );
        let line = shown
            .roles
            .iter()
            .find(|it| it.1 == Role::Total)
            .filter(|_| shown.run.text.lines().nth(1).is_some());
        notes.extend(
            shown
                .total
                .zip(line)
                .filter(|_| job != Task::One)
                .map(|(total, it)| Note::TotalLine(total, it.0)),
        );
        let at_largest = || self.judged.iter().filter(|it| it.size() == shown.size());
        let is_steady = at_largest().map(|it| &it.last).collect::<HashSet<_>>().len() == 1
            && shown.last.is_some();
        let was_repeated =
            self.judge.assignment.runs.is_some_and(|runs| runs > 1) && shown.size() > 6;
        notes.extend((job == Task::One && was_repeated && is_steady).then_some(Note::SameBoard));
    }
}
