//! The verdict on all of a program's answers.

use super::case::{Case, for_job};
use super::doubts::denials;
use super::excuses::excuse;
use super::ruling::{Doubt, Grounds, Ruling, Witness};
use super::tally::Tally;
use crate::execution::Ending;
use crate::lesson::judge::Judge;
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;

/// The verdict, and the answers that were judged, with the one that it is about first. A program that
/// `is_random` may give up.
pub(crate) fn decide(
    judge: &Judge,
    mut answers: Vec<Answer>,
    is_random: bool,
) -> (Ruling, Vec<Answer>) {
    answers.sort_by_key(Answer::size);
    let own: Vec<&Answer> = answers.iter().filter(|it| !it.run.is_copy).collect();
    let tasks = judge.assignment.tasks;
    let mut case = Case { judge, is_random, tasks, judged: own.clone(), all: own.clone() };
    let aim = case.attempted_job();
    let excused = own.iter().filter(|it| !case.is_a_try(it, aim));
    let excuse = |it: &&Answer| Some((it.size(), excuse(judge, it, &own, aim == Task::One)?));
    let mut skipped: Vec<_> = excused.filter_map(excuse).collect();
    if own.iter().all(|it| skipped.iter().any(|(size, _)| *size == it.size())) {
        skipped.clear();
    }
    case.judged.retain(|it| skipped.iter().all(|(size, _)| *size != it.size()));

    let done = tasks.iter().find(|&job| case.judged.iter().all(|it| case.passes(it, job)));
    let job = done.unwrap_or_else(|| case.attempted_job());
    let sizes =
        case.judged.chunk_by(|a, b| a.size() == b.size()).map(|it| case.runs(it, job)).collect();
    let mut ruling = Ruling { job: Some(job), sizes, tasks, ..Ruling::default() };
    let last = *case.judged.last().expect("there is an answer");
    let (grounds, shown) = case
        .first_fault(job)
        .or_else(|| case.doubt_about_right(job, &mut ruling, &answers))
        .unwrap_or((Grounds::Right, last));
    let tally =
        if grounds == Grounds::Wrong(Witness::Answer) { Tally::with_examples } else { Tally::of };
    ruling.tally = tally(judge, &for_job(shown, job), job);
    ruling.quote = match (&grounds, shown.run.ending) {
        (Grounds::Doubt(Doubt::Unread(_, line)), _) => shown.line(*line).into(),
        (Grounds::Wrong(Witness::Ending(_)), _) | (_, Ending::Lack) => {
            shown.run.error_output.clone()
        }
        _ => String::new(),
    };
    ruling.grounds = grounds;
    ruling.denials = denials(judge, shown, &answers);
    ruling.notes.extend(case.notes(&ruling, shown, skipped, &answers));
    let mut alike = case.judged.iter().filter(|it| it.size() == shown.size());
    ruling.has_one_board = job == Task::One
        && judge.assignment.runs.is_some_and(|runs| runs > 1)
        && shown.size() > 6
        && alike.all(|it| it.last.is_some() && it.last == shown.last);

    let at = answers.iter().position(|it| std::ptr::eq(it, shown)).expect("it is one of them");
    answers[..=at].rotate_right(1);
    answers.retain(|it| !it.run.is_copy && ruling.sizes.iter().any(|runs| runs.size == it.size()));
    (ruling, answers)
}
