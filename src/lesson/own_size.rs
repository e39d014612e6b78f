//! Judging a program that is told no size, and has one or several of its own.

use std::io;
use std::slice::from_ref;

use super::diagnosis::Diagnosis;
use super::examiner::{CONVINCING_SIZE, are_wrong, guess, judged, seeks_one, steadied};
use super::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge, MAX_DIAGNOSED_SIZE};
use super::task::Task;
use super::transcript::{Run, parts, read};
use super::verdict::{Doubt, Grounds, Verdict, Witness};
use super::voice::{Remedy, remark};
use crate::execution::{Ending, Execution};
use crate::notation::Setting;

/// Copies are run at the first two of these that are not its own.
const SIZES_OF_COPIES: [u32; 6] = [5, 6, 4, 7, 8, 9];
const SIZE_WITH_NO_SOLUTION: u32 = 3;
/// On these boards the first safe square of each row makes a solution, with no going back.
const GREEDY_SIZES: [u32; 2] = [5, 7];
/// From this size on a right program may pass a limit, so copies at all those sizes stand in for it.
const SLOW_SIZE: u32 = 12;

/// Runs copies of a program with its own size changed to others.
pub(crate) type Copies<'a> = &'a mut dyn FnMut(u32, &[u32]) -> io::Result<Vec<Run>>;

/// Judges a program that has its own N, which may be among those that its source `named`.
pub(crate) fn at_own_size(
    judge: &Judge,
    uses_chance: bool,
    named: &[u32],
    execute: &mut dyn FnMut() -> io::Result<Execution>,
    copies: Copies,
) -> io::Result<Diagnosis> {
    let runs = own_runs(judge, judge.run(0, execute()?), named);
    let (own, asked) = (runs[runs.len() - 1].size, judge.assignment.asked());
    let has_all = asked.iter().flatten().all(|&size| runs.iter().any(|it| it.size == size));
    let mut diagnosis = match <[Run; 1]>::try_from(runs) {
        Ok([run]) => at_one_size(judge, run, uses_chance, execute, copies)?,
        Err(rows) => of_table(judge, rows, uses_chance),
    };
    if !has_all && diagnosis.is_correct() {
        diagnosis.ruling.notes.clear();
        diagnosis.overrule(Grounds::Wrong(Witness::Conduct(remark!(
            "The program ignores N and gives the right answer for N = {own}, but other sizes were asked for.",
            "程序没有用到 N，只给出了 N = {own} 的正确答案，而题目还要求别的规模。"
        ))));
    }
    Ok(diagnosis)
}

fn of_table(judge: &Judge, mut rows: Vec<Run>, uses_chance: bool) -> Diagnosis {
    // A table may simply go on to a size that takes too long.
    let stopped = rows.pop_if(|it| it.ending.is_stopped());
    rows.iter_mut().filter(|_| stopped.is_some()).for_each(|it| it.ending = Ending::Normal);
    let mut diagnosis = judged(judge, &rows, uses_chance && seeks_one(&read(judge, &rows, false)));
    let is_wanted =
        |size| size < CLASSIC_SIZE || judge.assignment.asked().is_some_and(|it| it.contains(&size));
    if stopped.is_some_and(|it| is_wanted(it.size)) && diagnosis.is_correct() {
        diagnosis.overrule(Grounds::Doubt(Doubt::TooSlow));
    } else if diagnosis.invalid > 0 && !diagnosis.is_vouched() {
        // The rows of a table of anything else may have the shape of boards.
        diagnosis.overrule(Grounds::Doubt(Doubt::NoAnswer));
    } else if diagnosis.is_suspect()
        && rows.chunks(1).all(|it| judged(judge, it, false).is_correct())
    {
        diagnosis.overrule(Grounds::doubt(
            remark!(
                "Each size is right for some job, but not all for the same one.",
                "每个规模都完成了某一种任务，但完成的不是同一种。"
            )
            .with(Remedy::Task),
        ));
    }
    diagnosis
}

fn at_one_size(
    judge: &Judge,
    run: Run,
    uses_chance: bool,
    execute: &mut dyn FnMut() -> io::Result<Execution>,
    copies: Copies,
) -> io::Result<Diagnosis> {
    let (own, is_guess, asked) = (run.size, run.is_guess, judge.assignment.asked());
    let first = judged(judge, from_ref(&run), false);
    // Every solution, or so large a total, needs no more evidence.
    let is_sure = first.is_correct() && first.job() != Some(Task::One) && own >= CONVINCING_SIZE;
    // The stop may cut its last board short.
    let is_slow =
        own >= SLOW_SIZE && run.ending.is_stopped() && first.invalid + first.duplicates < 2;
    let others = SIZES_OF_COPIES.into_iter().filter(|&it| it != own);
    let none = Some(SIZE_WITH_NO_SOLUTION).filter(|&it| it != own && first.answers[0].may_deny());
    let sizes = Vec::from_iter(others.take(if is_slow { usize::MAX } else { 2 }).chain(none));
    let mut copies = if is_sure && none.is_none() { Vec::new() } else { copies(own, &sizes)? };
    // A slow search, such as one through every board, is quick on a small one.
    let never_ends = copies.pop_if(|it| !it.has_ended()).is_some_and(|it| it.ending.is_stopped());
    let goes_round = first.invalid == 0 && first.duplicates > first.boards / 2;
    let may_be_slow = !goes_round
        && (!copies.is_empty()
            || own > CLASSIC_SIZE
            || (own >= CONVINCING_SIZE || is_guess)
                && !never_ends
                && matches!(run.ending, Ending::TimeLimit(_)));
    let by_copies = || {
        let all = Vec::from_iter(copies.iter().map(|it| Run { is_copy: false, ..it.clone() }));
        (all.len() == sizes.len()).then(|| judged(judge, &all, false)).filter(Diagnosis::is_correct)
    };
    let mut note = remark!(
        "The program ignores N, so it was judged at N = {own} alone.",
        "程序没有用到 N，所以只按 N = {own} 评判。"
    );
    let again = &mut |size| Ok(judge.run(size, execute()?));
    let mut diagnosis = steadied(judge, [from_ref(&run), &copies].concat(), uses_chance, again)?;
    // Half-changed copies may hide where the total stands.
    if diagnosis.verdict() == Verdict::Wrong && first.verdict() != Verdict::Wrong {
        diagnosis = steadied(judge, vec![run], uses_chance, again)?;
    }
    let fails_anyway = matches!(diagnosis.failure(), Some("crash" | "output-limit"));
    let may_be_luck = own < FIRST_PLAIN_SIZE
        || own < CONVINCING_SIZE && diagnosis.boards == 0
        || GREEDY_SIZES.contains(&own) && diagnosis.job() == Some(Task::One) && !uses_chance;
    if is_slow
        && asked.is_none()
        && let Some(right) = by_copies()
    {
        diagnosis = right;
        note = remark!(
            "Its own N = {own} takes too long, so it was judged in copies with that changed.",
            "程序自己的 N = {own} 用时太长，所以在副本里改动 N 之后评判。"
        );
    } else if diagnosis.has_passed_a_limit() && may_be_slow {
        diagnosis.overrule(Grounds::Doubt(Doubt::TooSlow));
    } else if is_guess && diagnosis.boards == 0 && !fails_anyway && diagnosis.is_suspect() {
        // With no size in the source either, it may be right for some other.
        diagnosis.overrule(Grounds::Doubt(Doubt::SizeUnknown));
    } else if may_be_luck
        && asked != Some(vec![own])
        && diagnosis.is_correct()
        && by_copies().is_none()
    {
        diagnosis.overrule(Grounds::doubt(remark!(
            "If it is meant for N = {own} it may be right, but so small an answer may be chance.",
            "如果程序针对的是 N = {own}，结果也许是对的，但这么小的答案可能只是碰巧。"
        ).with(Remedy::Reading(Setting::Size))));
    }
    diagnosis.ruling.notes.insert(0, if is_guess { guess(own) } else { note });
    diagnosis.ruling.fixed_size = Some(own);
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
    let is_unlikely = |&size: &u32| size > MAX_DIAGNOSED_SIZE && whole.has_ended();
    let likeliest = only.or(named.iter().copied().min_by_key(is_unlikely));
    let mut found = parts(judge, &whole, &named);
    // What the source or the teacher names outweighs a guess, and boards that are one row short.
    let gives_way = |run: &Run| {
        likeliest.is_some_and(|it| {
            // The 7 of an 8 queens program is its last column.
            (!named.contains(&run.size) || [run.size + 1, it] == [CLASSIC_SIZE; 2])
                && (run.is_guess || it == run.size + 1 && are_wrong(judge, &found))
        })
    };
    if found.len() <= 1 && found.iter().all(gives_way) {
        found = vec![Run { size: likeliest.unwrap_or(CLASSIC_SIZE), is_guess: true, ..whole }];
    }
    found[0].is_guess &= likeliest.is_none();
    found
}
