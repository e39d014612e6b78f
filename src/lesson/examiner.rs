//! Gathering a program's runs, and judging them. The caller does the running.

use std::io;
use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge, MAX_DIAGNOSED_SIZE};
use super::task::Task;
use super::transcript::{Answer, Part, Run, parts, read};
use super::verdict::{Circumstances, Doubt, Grounds, Note, Verdict, Witness};
use crate::execution::{Ending, Execution};
use crate::notation::words::stated_size;

/// The plain sizes come first, since only they show how an output is to be read.
const USUAL_SIZES: [u32; 9] = [4, 5, 6, 7, 8, 9, 1, 2, 3];
/// A wrong program is run this far. Further on, some mistakes print for minutes.
const CONVINCING_SIZE: u32 = 7;
/// One that is still so brief there is run for the classic size too.
const BRIEF_OUTPUT: usize = 1 << 14;
/// A program whose output varies is run this often in all, over its sizes, if that takes no longer.
const STEADY_RUNS: usize = 18;
const TIME_FOR_REPEATS: Duration = Duration::from_secs(6);

/// Runs a program for a size.
pub(crate) type Execute<'a> = &'a mut dyn FnMut(u32) -> io::Result<Execution>;

/// The verdict on runs that have been made.
pub(crate) fn judged(judge: &Judge, runs: &[Run], known: Circumstances) -> Diagnosis {
    Diagnosis::of(judge, read(judge, runs, known.is_random), known)
}

/// Judges a program that takes N. Its source may show that it `uses_chance`.
pub(crate) fn at_each_size(
    judge: &Judge,
    uses_chance: bool,
    execute: Execute,
) -> io::Result<Diagnosis> {
    let asked = judge.assignment.asked();
    let mut run = |size| Ok(Run::new(size, execute(size)?, &judge.assignment.options));
    let mut sizes = asked.clone().unwrap_or(USUAL_SIZES.into());
    sizes.sort_by_key(|&size| size < FIRST_PLAIN_SIZE);
    let (mut runs, mut last_size) = (Vec::<Run>::new(), u32::MAX);
    for size in sizes {
        if size > last_size {
            continue;
        }
        runs.push(run(size)?);
        let Run { ending, text, .. } = &runs[runs.len() - 1];
        let is_stopped = !matches!(ending, Ending::Crash(_) | Ending::Signal(_))
            && !runs[runs.len() - 1].has_ended();
        // Every larger size would run into the limit too, unless luck plays a part.
        if is_stopped
            && !(uses_chance
                && (asked.is_some() || runs.iter().all(|it| it.size == size || it.has_ended())))
        {
            last_size = if size < FIRST_PLAIN_SIZE && asked.is_some() { size } else { size.max(2) };
        } else if size == CONVINCING_SIZE
            && !uses_chance
            && judged(judge, &runs, Circumstances::default()).verdict() == Verdict::Wrong
        {
            last_size = size + u32::from(text.len() < BRIEF_OUTPUT);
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
    let (asked, options) = (judge.assignment.asked(), &judge.assignment.options);
    let whole = Run::new(0, execute()?, options);
    // A large number in the source is no size, if the output is too short for such a board.
    let has_room = |size: &u32| *size <= MAX_DIAGNOSED_SIZE.max(whole.text.len() as u32 / 2);
    let named =
        &Vec::from_iter(named.iter().copied().filter(|it| has_room(it) || !whole.has_ended()));
    let mut found = parts(judge, &whole, named);
    let only = asked.as_ref().filter(|it| it.len() == 1).map(|it| it[0]);
    let likeliest = only.or(named.iter().copied().min_by_key(|&it| it > MAX_DIAGNOSED_SIZE));
    // What the source or the teacher names outweighs a guess, and boards that are one row short.
    let gives_way = |Part { run, is_guess }: &Part| {
        let is_wrong = || {
            judged(judge, std::slice::from_ref(run), Circumstances::default()).verdict()
                == Verdict::Wrong
        };
        likeliest.is_some_and(|it| {
            it != run.size
                && !named.contains(&run.size)
                && (*is_guess || it == run.size + 1 && is_wrong())
        })
    };
    let (whole_ending, is_table) = (whole.ending, found.len() > 1);
    if found.len() <= 1 && found.iter().all(gives_way) {
        let run = Run { size: likeliest.unwrap_or(CLASSIC_SIZE), ..whole };
        found = vec![Part { run, is_guess: likeliest.is_none() }];
    }
    // A table may simply go on to a size that takes too long.
    let is_slow = matches!(whole_ending, Ending::TimeLimit(_) | Ending::OutputLimit(_));
    let unfinished = found.pop_if(|_| is_slow && is_table);
    found.iter_mut().filter(|_| unfinished.is_some()).for_each(|it| it.run.ending = Ending::Normal);
    let sizes: Vec<u32> = found.iter().map(|it| it.run.size).collect();
    let (own, is_guess) = (sizes[sizes.len() - 1], found[0].is_guess && likeliest.is_none());
    let mut runs: Vec<Run> = found.into_iter().map(|it| it.run).collect();
    let mut diagnosis = judged(judge, &runs, Circumstances::default());
    if unfinished.is_some_and(|it| it.run.size < CLASSIC_SIZE) {
        if diagnosis.is_correct() {
            diagnosis.overrule(Grounds::Doubt(Doubt::TooSlow));
        }
    } else if sizes.len() == 1 {
        // Every solution, or so large a total, needs no more evidence.
        let is_sure =
            diagnosis.is_correct() && diagnosis.job() != Some(Task::One) && own >= CONVINCING_SIZE;
        runs.extend(if is_sure { Vec::new() } else { copies(own)? });
        let has_copies = runs.len() > 1;
        let as_own =
            Vec::from_iter(runs[1..].iter().map(|it| Run { is_copy: false, ..it.clone() }));
        let has_no_flaw = diagnosis.invalid + diagnosis.duplicates <= 1;
        if is_slow && own > CLASSIC_SIZE && as_own.len() > 1 && has_no_flaw && asked.is_none() {
            let mut of_copies = judged(judge, &as_own, Circumstances::default());
            of_copies.ruling.notes = vec![Note::JudgedInCopies(own)];
            if of_copies.is_correct() {
                return Ok(of_copies);
            }
        }
        diagnosis = steadied(judge, runs, uses_chance, &mut |size| {
            Ok(Run::new(size, execute()?, options))
        })?;
        let is_stopped = matches!(
            diagnosis.ruling.grounds,
            Grounds::Wrong(Witness::Ending(
                Ending::TimeLimit(_) | Ending::OutputLimit(_) | Ending::MemoryLimit(_)
            ))
        );
        if is_stopped && (has_copies || uses_chance || own > CLASSIC_SIZE) {
            diagnosis.overrule(Grounds::Doubt(Doubt::TooSlow));
        } else if own < FIRST_PLAIN_SIZE
            && !has_copies
            && diagnosis.is_correct()
            && only != Some(own)
        {
            diagnosis.overrule(Grounds::Doubt(Doubt::SizeUnknown));
        }
        diagnosis.ruling.fixed_size = Some(own);
        diagnosis
            .ruling
            .notes
            .insert(0, if is_guess { Note::SizeGuessed(own) } else { Note::IgnoresSize(own) });
    }
    if asked.is_some_and(|asked| asked.iter().any(|it| !sizes.contains(it)))
        && diagnosis.is_correct()
    {
        diagnosis.overrule(Grounds::Wrong(Witness::OnlyOwnSize(own)));
        diagnosis.ruling.notes = vec![Note::RightForOwnSize(own)];
    }
    Ok(diagnosis)
}

/// Judges what a program printed for `size`, or for whichever sizes the text shows.
pub(crate) fn of_output(judge: &Judge, size: Option<u32>, output: Vec<u8>) -> Diagnosis {
    let whole = Run::new(size.unwrap_or(0), Execution::new(output), &judge.assignment.options);
    let known = Circumstances { is_pasted: true, ..Circumstances::default() };
    let found = parts(judge, &whole, size.as_slice());
    let is_stated =
        |it: &Part| it.run.text.lines().take(50).any(|line| stated_size(line) == Some(it.run.size));
    let guess = found
        .first()
        .filter(|it| found.len() == 1 && size.is_none() && !is_stated(it))
        .map(|it| it.run.size);
    let runs: Vec<Run> = match size {
        Some(size) if found.len() < 2 || found.iter().all(|it| it.run.size != size) => vec![whole],
        None if found.is_empty() => {
            return Diagnosis::on(Grounds::Doubt(Doubt::SizeUnknown), judge.assignment, "");
        }
        _ => found.into_iter().map(|it| it.run).collect(),
    };
    let mut diagnosis = judged(judge, &runs, known);
    let is_plain = diagnosis.is_correct() && diagnosis.boards > 0;
    diagnosis.ruling.notes.splice(..0, guess.filter(|_| !is_plain).map(Note::SizeGuessed));
    diagnosis
}

/// The verdict on `runs`, and on as many more as it takes to be steady if the program's output varies.
fn steadied(
    judge: &Judge,
    mut runs: Vec<Run>,
    uses_chance: bool,
    again: &mut dyn FnMut(u32) -> io::Result<Run>,
) -> io::Result<Diagnosis> {
    let first = judged(judge, &runs, Circumstances::default());
    let asked_runs = judge.assignment.runs;
    let is_repeated =
        |it: &&Run| !it.is_copy && (it.size >= FIRST_PLAIN_SIZE || asked_runs.is_some());
    let own: Vec<Run> = runs
        .iter()
        .filter(is_repeated)
        .filter(|it| it.has_ended() || asked_runs.is_some())
        .cloned()
        .collect();
    let solutions =
        |it: &Answer| it.boards.keys().filter(|board| board.is_solution(it.size())).count();
    let seeks_one = first
        .answers
        .iter()
        .all(|it| solutions(it) <= 1 && it.total.is_none_or(|total| total <= 1));
    let mut is_random = seeks_one
        && (uses_chance
            || asked_runs.is_some_and(|it| it > 1) && judge.assignment.pass_rate.is_some());
    if let Some(run) = own.iter().rfind(|it| it.size <= CLASSIC_SIZE).or(own.first())
        && !is_random
        && (uses_chance || seeks_one && first.answers.iter().any(|it| it.printed > 0))
    {
        let twice = read(judge, &[run.clone(), again(run.size)?], true);
        let order =
            |it: &Answer| it.in_order().into_iter().map(|it| it.0.clone()).collect::<Vec<_>>();
        is_random = order(&twice[0]) != order(&twice[1]);
    }
    let each = asked_runs
        .map_or(if is_random { STEADY_RUNS.div_ceil(own.len().max(1)) } else { 1 }, |it| {
            it as usize
        });
    if each == 1 && !is_random {
        return Ok(first);
    }
    let mut spent = own.iter().map(|it| it.time).sum::<Duration>();
    for run in (1..each).flat_map(|_| &own) {
        if asked_runs.is_none() && spent > TIME_FOR_REPEATS {
            break;
        }
        runs.push(again(run.size)?);
        spent += runs[runs.len() - 1].time;
    }
    Ok(judged(judge, &runs, Circumstances { is_random, ..Circumstances::default() }))
}

/// Whether two calls for one size, in one process, claim different numbers of solutions.
pub(crate) fn keeps_state(judge: &Judge, size: u32, calls: [Execution; 2]) -> bool {
    let runs = calls.map(|it| Run::new(size, it, &judge.assignment.options));
    let alone = |run: &Run| read(judge, std::slice::from_ref(run), false).remove(0);
    let [first, second] = [&runs[0], &runs[1]].map(alone);
    let is_list =
        |it: &Answer| it.total.is_some() || it.boards.keys().all(|board| board.is_solution(size));
    let start = runs[0].text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_added_to = !start.is_empty() && runs[1].text.starts_with(start);
    runs.iter().all(Run::has_ended)
        && (is_list(&first) && is_list(&second) || is_added_to)
        && (first.printed, first.total) != (second.printed, second.total)
}
