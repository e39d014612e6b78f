//! Gathering a program's runs, and judging them. The caller does the running.

use std::io;
use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::judge::{Assignment, CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge};
use super::task::Task;
use super::transcript::{Answer, Run, Unread, parts, read};
use super::verdict::{Doubt, Grounds, Verdict, Witness};
use super::voice::{Remark, Remedy, remark};
use crate::execution::{Ending, Execution};
use crate::notation::words::stated_size;
use crate::notation::{Cause, Setting, foreign_line};

/// The plain sizes come first, since only they show how an output is to be read.
const USUAL_SIZES: [u32; 9] = [4, 5, 6, 7, 8, 9, 1, 2, 3];
/// A wrong program is run this far. Further on, some mistakes print for minutes.
pub(super) const CONVINCING_SIZE: u32 = 7;
/// One that is still so brief there is run for the classic size too.
const BRIEF_OUTPUT: usize = 1 << 14;
/// A program whose output varies is run this often in all, over its sizes, if that takes no longer.
const STEADY_RUNS: usize = 18;
/// One that has seldom succeeded by then gets up to this many such rounds.
const MOST_ROUNDS: usize = 4;
const TIME_FOR_REPEATS: Duration = Duration::from_secs(6);

/// The verdict on runs that have been made. A program that `is_random` may give up.
pub(crate) fn judged(judge: &Judge, runs: &[Run], is_random: bool) -> Diagnosis {
    Diagnosis::of(judge, read(judge, runs, is_random), is_random)
}

pub(super) fn are_wrong(judge: &Judge, runs: &[Run]) -> bool {
    judged(judge, runs, false).verdict() == Verdict::Wrong
}

/// Judges a program that takes N. Its source may show that it `uses_chance`.
pub(crate) fn at_each_size(
    judge: &Judge,
    uses_chance: bool,
    execute: &mut dyn FnMut(u32) -> io::Result<Execution>,
) -> io::Result<Diagnosis> {
    let asked = judge.assignment.asked();
    let mut run = |size| Ok(judge.run(size, execute(size)?));
    let mut sizes = asked.clone().unwrap_or(USUAL_SIZES.into());
    sizes.sort_by_key(|&size| size < FIRST_PLAIN_SIZE);
    let (mut runs, mut last_size) = (Vec::<Run>::new(), u32::MAX);
    for size in sizes {
        if size > last_size {
            continue;
        }
        // Every larger size would run into a limit too, unless luck plays a part.
        let may_be_lucky = uses_chance && (asked.is_some() || runs.iter().all(Run::has_ended));
        let new @ Run { ending, .. } = run(size)?;
        let (is_stopped, is_brief) =
            (!new.has_ended() && !ending.is_crash(), new.text.len() < BRIEF_OUTPUT);
        runs.push(new);
        if is_stopped && !may_be_lucky {
            last_size = size.max(if asked.is_some() { 1 } else { 2 });
            // One that never ends at the first plain size would only do so again at the tiny ones.
            if size == FIRST_PLAIN_SIZE && asked.is_none() && are_wrong(judge, &runs) {
                break;
            }
        } else if size == CONVINCING_SIZE && !uses_chance && are_wrong(judge, &runs) {
            last_size = size + u32::from(is_brief);
        }
    }
    steadied(judge, runs, uses_chance, &mut run)
}

/// Judges what a program printed for `size`, or for whichever sizes the text shows.
pub(crate) fn of_output(judge: &Judge, size: Option<u32>, output: Vec<u8>) -> Diagnosis {
    let mut whole = judge.run(size.unwrap_or(0), Execution::new(output));
    // What was handed in holds whatever the runtime added.
    let (text, mut foreign) = (whole.text.clone(), None);
    match foreign_line((1..).zip(text.lines())) {
        Some(((_, line), cause)) if cause == Cause::STACK_TRACE => {
            (whole.ending, whole.error_output) = (Ending::Crash(1), line.into())
        }
        found => foreign = found.filter(|it| it.1 != Cause::CUT_SHORT),
    }
    let runs = match (size, parts(judge, &whole, size.as_slice())) {
        (Some(size), found) if found.len() < 2 || found.iter().all(|it| it.size != size) => {
            vec![whole]
        }
        (_, found) if found.is_empty() => {
            return Diagnosis::on(Grounds::Doubt(Doubt::SizeUnknown), judge.assignment, "");
        }
        (_, found) => found,
    };
    let mut diagnosis = judged(judge, &runs, false);
    let (is_alone, has_boards) = (runs.len() == 1, diagnosis.boards > 0);
    let is_stated =
        size.is_some() || text.lines().take(50).any(|it| stated_size(it) == Some(runs[0].size));
    if is_alone && !is_stated && !(has_boards && diagnosis.is_correct()) {
        diagnosis = diagnosis.or_next_size(judge);
        diagnosis.ruling.notes.insert(0, guess(diagnosis.size));
    }
    // With nothing to compare it with, a total rests on its words.
    let garbled =
        (1..).zip(text.lines()).find(|it| is_alone && !has_boards && it.1.contains('\u{fffd}'));
    if let Some(((number, line), cause)) = foreign.or(garbled.map(|it| (it, Cause::UNDECODABLE))) {
        diagnosis.overrule(Grounds::Doubt(Doubt::Unread(Unread::Foreign(cause), number)));
        diagnosis.ruling.quote = line.into();
    }
    diagnosis
}

pub(super) fn guess(size: u32) -> Remark {
    remark!(
        "N = {size} is a guess: the output does not state it.",
        "N = {size} 是猜的：输出里没有写明。"
    )
    .with(Remedy::Reading(Setting::Size))
}

pub(super) fn seeks_one(answers: &[Answer]) -> bool {
    answers.iter().all(|it| it.solutions().count() <= 1 && it.total.is_none_or(|total| total <= 1))
}

/// The verdict on `runs`, and on as many more as it takes to be steady if the program's output varies.
pub(super) fn steadied(
    judge: &Judge,
    mut runs: Vec<Run>,
    uses_chance: bool,
    again: &mut dyn FnMut(u32) -> io::Result<Run>,
) -> io::Result<Diagnosis> {
    let mut diagnosis = judged(judge, &runs, false);
    let Assignment { runs: asked, pass_rate, .. } = *judge.assignment;
    let mut own = runs.clone();
    own.retain(|it| {
        !it.is_copy && (asked.is_some() || it.size >= FIRST_PLAIN_SIZE && it.has_ended())
    });
    let seeks_one = seeks_one(&diagnosis.answers);
    // What chance gives beside no solution may be a tally of its tries.
    let mut is_random = uses_chance && (seeks_one || !diagnosis.is_vouched())
        || seeks_one && asked > Some(1) && pass_rate.is_some();
    if let Some(run) = own.iter().rfind(|it| it.size <= CLASSIC_SIZE).or(own.first())
        && !is_random
        && (uses_chance || seeks_one && diagnosis.answers.iter().any(|it| it.printed > 0))
    {
        let twice = read(judge, &[run.clone(), again(run.size)?], false);
        let [one, other] = [0, 1].map(|at| twice[at].in_order().into_iter().map(|it| it.0));
        is_random = one.ne(other);
    }
    let usual = if is_random { STEADY_RUNS.div_ceil(own.len().max(1)) } else { 1 };
    let each = asked.map_or(usual, |it| it as usize);
    let mut spent = own.iter().map(|it| it.time).sum::<Duration>();
    for _ in (0..MOST_ROUNDS).filter(|_| each > 1 || is_random) {
        for run in (1..each).flat_map(|_| &own) {
            if asked.is_some() || spent <= TIME_FOR_REPEATS {
                runs.push(again(run.size)?);
                spent += runs[runs.len() - 1].time;
            }
        }
        diagnosis = judged(judge, &runs, is_random);
        let is_rare = matches!(diagnosis.ruling.grounds, Grounds::Doubt(Doubt::GivesUp(..)));
        if !is_rare || asked.is_some() || spent > TIME_FOR_REPEATS {
            break;
        }
    }
    // Bad luck is no witness.
    if uses_chance && asked.is_none() && diagnosis.has_passed_a_limit() && diagnosis.solutions > 0 {
        diagnosis.overrule(Grounds::Doubt(Doubt::TooSlow));
    } else if uses_chance
        && diagnosis.ruling.grounds == Grounds::Wrong(Witness::Answer)
        && diagnosis.job() != Some(Task::One)
        && !judge.assignment.tasks.are_named()
    {
        let why = remark!(
            "It is wrong as a list or a count, but it uses random numbers, and may only be showing its tries.",
            "作为全部的解或者总数，输出是错的；但程序用到了随机数，显示的也许只是各次尝试。"
        );
        diagnosis.overrule(Grounds::doubt(why.with(Remedy::Task)));
    }
    Ok(diagnosis)
}
