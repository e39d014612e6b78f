//! Gathering a program's runs, and judging them. The caller does the running.

use std::io;
use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::judge::{Assignment, CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge, MAX_DIAGNOSED_SIZE};
use super::task::Task;
use super::transcript::{Answer, Run, Unread, parts, read};
use super::verdict::{Doubt, Grounds, Verdict, Witness};
use super::voice::remark;
use crate::execution::{Ending, Execution};
use crate::notation::words::stated_size;
use crate::notation::{Cause, foreign_line};

/// The plain sizes come first, since only they show how an output is to be read.
const USUAL_SIZES: [u32; 9] = [4, 5, 6, 7, 8, 9, 1, 2, 3];
/// A wrong program is run this far. Further on, some mistakes print for minutes.
const CONVINCING_SIZE: u32 = 7;
/// One that is still so brief there is run for the classic size too.
const BRIEF_OUTPUT: usize = 1 << 14;
/// A program whose output varies is run this often in all, over its sizes, if that takes no longer.
const STEADY_RUNS: usize = 18;
const TIME_FOR_REPEATS: Duration = Duration::from_secs(6);

/// The verdict on runs that have been made. A program that `is_random` may give up.
pub(crate) fn judged(judge: &Judge, runs: &[Run], is_random: bool) -> Diagnosis {
    Diagnosis::of(judge, read(judge, runs, is_random), is_random)
}

fn are_wrong(judge: &Judge, runs: &[Run]) -> bool {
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

/// Judges a program that has its own N, which may be among those that its source `named`. `copies`
/// runs it at other sizes, given its own.
pub(crate) fn at_own_size(
    judge: &Judge,
    uses_chance: bool,
    named: &[u32],
    execute: &mut dyn FnMut() -> io::Result<Execution>,
    copies: &mut dyn FnMut(u32) -> io::Result<Vec<Run>>,
) -> io::Result<Diagnosis> {
    let asked = judge.assignment.asked();
    let mut runs = own_runs(judge, judge.run(0, execute()?), named);
    let Run { size: own, ending, is_guess, .. } = runs[runs.len() - 1];
    let mut diagnosis;
    if runs.len() > 1 {
        // A table may simply go on to a size that takes too long.
        runs.pop_if(|_| ending.is_stopped());
        runs.iter_mut().filter(|_| ending.is_stopped()).for_each(|it| it.ending = Ending::Normal);
        diagnosis = judged(judge, &runs, uses_chance && seeks_one(&read(judge, &runs, false)));
        if ending.is_stopped() && own < CLASSIC_SIZE && diagnosis.is_correct() {
            diagnosis.overrule(Grounds::Doubt(Doubt::TooSlow));
        } else if diagnosis.invalid > 0 && !diagnosis.is_vouched() {
            // The rows of a table of anything else may have the shape of boards.
            diagnosis.overrule(Grounds::Doubt(Doubt::NoAnswer));
        }
    } else {
        let first = judged(judge, &runs, false);
        // Every solution, or so large a total, needs no more evidence.
        let is_sure =
            first.is_correct() && first.job() != Some(Task::One) && own >= CONVINCING_SIZE;
        let copies =
            if is_sure && !first.answers[0].may_deny() { Vec::new() } else { copies(own)? };
        let again = &mut |size| Ok(judge.run(size, execute()?));
        diagnosis = steadied(judge, [&runs[..], &copies].concat(), uses_chance, again)?;
        // Half-changed copies may hide where the total stands.
        if diagnosis.verdict() == Verdict::Wrong && first.verdict() != Verdict::Wrong {
            diagnosis = steadied(judge, runs.clone(), uses_chance, again)?;
        }
        let is_trivial = own < FIRST_PLAIN_SIZE && copies.is_empty() && asked != Some(vec![own]);
        // With no size in the source either, it may be right for some other.
        let fails_anyway = matches!(diagnosis.failure(), Some("crash" | "output-limit"));
        let is_unplaced =
            is_guess && diagnosis.boards == 0 && !fails_anyway && diagnosis.is_suspect();
        if diagnosis.has_passed_a_limit() && (!copies.is_empty() || own > CLASSIC_SIZE) {
            diagnosis.overrule(Grounds::Doubt(Doubt::TooSlow));
        } else if is_trivial && diagnosis.is_correct() || is_unplaced {
            diagnosis.overrule(Grounds::Doubt(Doubt::SizeUnknown));
        }
        let note = remark!(
            "The program ignores N, so it was judged at N = {own} alone.",
            "程序没有用到 N，所以只按 N = {own} 评判。"
        );
        diagnosis.ruling.notes.splice(..0, (!is_guess).then_some(note));
        (diagnosis.ruling.fixed_size, diagnosis.ruling.is_size_guessed) = (Some(own), is_guess);
    }
    let has_all = asked.iter().flatten().all(|&size| runs.iter().any(|it| it.size == size));
    if !has_all && diagnosis.is_correct() {
        diagnosis.ruling.notes.clear();
        diagnosis.overrule(Grounds::Wrong(Witness::Conduct(remark!(
            "The program ignores N and gives the right answer for N = {own}, but other sizes were asked for.",
            "程序没有用到 N，只给出了 N = {own} 的正确答案，而题目还要求别的规模。"
        ))));
    }
    Ok(diagnosis)
}

/// The output of a program that was told no size, as a run for each size that it answers for.
fn own_runs(judge: &Judge, whole: Run, named: &[u32]) -> Vec<Run> {
    // A large number in the source is no size, if the output is too short for such a board.
    let room = if whole.has_ended() {
        MAX_DIAGNOSED_SIZE.max(whole.text.len() as u32 / 2)
    } else {
        u32::MAX
    };
    let named = Vec::from_iter(named.iter().copied().filter(|&it| it <= room));
    let only = judge.assignment.asked().filter(|it| it.len() == 1).map(|it| it[0]);
    let likeliest = only.or(named.iter().copied().min_by_key(|&it| it > MAX_DIAGNOSED_SIZE));
    let mut found = parts(judge, &whole, &named);
    // What the source or the teacher names outweighs a guess, and boards that are one row short.
    let gives_way = |run: &Run| {
        likeliest.is_some_and(|it| {
            !named.contains(&run.size)
                && (run.is_guess || it == run.size + 1 && are_wrong(judge, &found))
        })
    };
    if found.len() <= 1 && found.iter().all(gives_way) {
        found = vec![Run { size: likeliest.unwrap_or(CLASSIC_SIZE), is_guess: true, ..whole }];
    }
    found[0].is_guess &= likeliest.is_none();
    found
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
        diagnosis.ruling.is_size_guessed = true;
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

fn seeks_one(answers: &[Answer]) -> bool {
    answers.iter().all(|it| it.solutions().count() <= 1 && it.total.is_none_or(|total| total <= 1))
}

/// The verdict on `runs`, and on as many more as it takes to be steady if the program's output varies.
fn steadied(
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
    for run in (1..each).flat_map(|_| &own) {
        if asked.is_some() || spent <= TIME_FOR_REPEATS {
            runs.push(again(run.size)?);
            spent += runs[runs.len() - 1].time;
        }
    }
    if each > 1 || is_random {
        diagnosis = judged(judge, &runs, is_random);
    }
    // Bad luck is no witness.
    if uses_chance && asked.is_none() && diagnosis.has_passed_a_limit() && diagnosis.solutions > 0 {
        diagnosis.overrule(Grounds::Doubt(Doubt::TooSlow));
    }
    Ok(diagnosis)
}
