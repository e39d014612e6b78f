//! The sizes that an output is for, where the program was not told one.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::answer::Run;
use super::choice::{Choice, choose};
use super::reading::read;
use crate::count::published;
use crate::lesson::judge::{
    CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge, MAX_DIAGNOSED_SIZE, MAX_JUDGED_SIZE, TELLING_COUNT,
};
use crate::notation::numbers;
use crate::notation::words::{Sense, outline, senses, stated_size};

const LONGEST_TABLE: u32 = 32;
/// Only this many of the sizes that a source names are tried before all the usual ones.
const LIKELY_SIZES: usize = 4;

/// The parts of an output for each of its sizes, in ascending order. `named` are those that its
/// source names, the likeliest first.
pub(crate) fn parts(judge: &Judge, whole: &Run, named: &[u32]) -> Vec<Run> {
    let mut tables = tables(whole);
    let weigh = |(index, (rows, _)): (usize, &(Vec<Run>, bool))| {
        let mut answers = read(judge, rows, false);
        answers.retain(|it| it.size() >= FIRST_PLAIN_SIZE);
        (answers.iter().filter(|it| it.is_vouched).count(), Reverse(index), answers.len())
    };
    // Labels that count the boards rise too, and one or two of those rows are right by chance.
    if let Some((right @ 2.., Reverse(index), all)) = tables.iter().enumerate().map(weigh).max()
        && 2 * right > all
    {
        return tables.swap_remove(index).0;
    }
    let drawn = by_boards(judge, whole, named);
    match (tables.into_iter().find(|(_, is_stated)| *is_stated), by_total(judge, whole, named)) {
        _ if drawn.iter().any(|it| !it.is_guess) => drawn,
        (Some((rows, _)), _) => rows,
        (_, Some((run, is_telling))) if is_telling || drawn.is_empty() => vec![run],
        _ => drawn,
    }
}

/// The ways to cut an output at lines that are alike and hold rising sizes, each with whether
/// something other than a right answer says that they are sizes.
fn tables(whole: &Run) -> Vec<(Vec<Run>, bool)> {
    let lines: Vec<&str> = whole.text.split_inclusive('\n').collect();
    let mut columns = BTreeMap::<String, Vec<(usize, i64, bool)>>::new();
    for (index, line) in lines.iter().enumerate().filter(|it| it.1.len() < 200) {
        if numbers(line).nth(4).is_none() && columns.len() < 1000 {
            let all = senses(line);
            for (number, sense) in all.iter().take(2) {
                let is_stated =
                    *sense == Sense::Size || (all.len() == 2 && number.start == all[0].0.start);
                let entry = (index, number.value.unwrap_or(0), is_stated);
                columns.entry(outline(&line[..number.end()])).or_default().push(entry);
            }
        }
    }
    let mut tables = Vec::new();
    for mut rows in columns.into_values() {
        // Several lines may name one size.
        rows.dedup_by_key(|it| it.1);
        let is_table = rows.len() > 1
            && rows.is_sorted_by_key(|it| it.1)
            && rows.iter().all(|it| (1..=LONGEST_TABLE.into()).contains(&it.1))
            && rows[rows.len() - 1].1 > i64::from(FIRST_PLAIN_SIZE);
        let run = |size: i64, range: Range<usize>| Run {
            size: size as u32,
            lines_above: range.start as u64,
            text: lines[range].concat().into(),
            ..whole.clone()
        };
        let starts: Vec<_> = rows.iter().map(|it| it.0).chain([lines.len()]).collect();
        let ends: Vec<_> = [0].into_iter().chain(rows.iter().map(|it| it.0 + 1)).collect();
        // The size may head its answer, or follow it.
        for cuts in [starts, ends].into_iter().filter(|_| is_table) {
            let runs =
                rows.iter().zip(cuts.windows(2)).map(|(row, cut)| run(row.1, cut[0]..cut[1]));
            let runs = runs.filter(|it| it.size <= MAX_DIAGNOSED_SIZE);
            tables.push((runs.collect(), rows.iter().all(|it| it.2)));
        }
    }
    tables
}

/// A part for the size whose boards account for most, and for each other that has solutions apart.
fn by_boards(judge: &Judge, whole: &Run, named: &[u32]) -> Vec<Run> {
    let choices = |sizes: &mut dyn Iterator<Item = u32>| {
        let choice = |size| Some((size, choose(judge, &[(size, &whole.text)], true)?));
        let sizes = sizes.filter(|&it| {
            (FIRST_PLAIN_SIZE..=MAX_JUDGED_SIZE.min(whole.text.len() as u32)).contains(&it)
        });
        let mut choices: Vec<_> = sizes.filter_map(choice).collect();
        let is_sure = |size: &u32, it: &Choice| {
            named.first() == Some(size) && it.is_certain && it.layout.is_plain()
        };
        choices.sort_by_key(|(size, it)| Reverse((is_sure(size, it), it.weight)));
        choices
    };
    // A source may name the last column, and not the size.
    let likely = named.iter().take(LIKELY_SIZES).flat_map(|&it| [it, it + 1]).chain([CLASSIC_SIZE]);
    let mut all =
        choices(&mut BTreeSet::from_iter(likely).into_iter().filter(|_| !named.is_empty()));
    if all.first().is_none_or(|(_, it)| !it.is_certain || !it.layout.is_plain()) {
        let longest = whole.text.lines().map(|it| numbers(it).count() as u32).max().unwrap_or(0);
        let large = named.iter().copied().take(LIKELY_SIZES).chain([longest, longest / 2]);
        let large = large.filter(|&it| it > MAX_DIAGNOSED_SIZE);
        all = choices(&mut (1..=MAX_DIAGNOSED_SIZE).chain(large));
    }
    // So long a list of numbers may be anything, such as the scores of a population.
    all.retain(|(size, it)| {
        it.is_certain || *size <= MAX_DIAGNOSED_SIZE || named.first().is_none_or(|it| it == size)
    });
    // A board that is nearly a solution often holds a smaller one, less its first or last number.
    let plain = Vec::from_iter(all.iter().filter(|it| it.1.layout.is_plain()).map(|it| it.0));
    all.retain(|(size, it)| {
        it.layout.is_plain() || it.weight > 3 * *size as usize || !plain.contains(&(size + 1))
    });
    // A grid that is drawn like the solutions is a board too, for any size that the source names.
    let best = all.first().map(|it| it.1.clone()).filter(|it| it.is_certain);
    let others = named.iter().filter(|it| (FIRST_PLAIN_SIZE..=MAX_DIAGNOSED_SIZE).contains(it));
    all.extend(others.filter_map(|&size| Some((size, Choice { weight: 0, ..best.clone()? }))));
    let mut taken = Vec::<(Range<usize>, u32, bool)>::new();
    for (size, choice) in all {
        let is_apart = |span: &Range<usize>| {
            taken.iter().all(|(it, ..)| it.end <= span.start || span.end <= it.start)
        };
        let mut found = choice.layout.read(&whole.text, size, &judge.assignment.options);
        found.retain(|it| choice.weight > 0 || is_apart(&it.span));
        let Some((first, last)) = found.first().zip(found.last()) else { continue };
        let span = first.span.start..last.span.end;
        let is_grid = whole.text[first.span.clone()].contains('\n') && !first.queens.is_empty();
        let is_shown =
            choice.is_certain && choice.layout.is_plain() && (choice.weight > 0 || is_grid);
        if taken.is_empty() || is_apart(&span) && is_shown {
            taken.push((span, size, choice.is_certain));
        }
    }
    let is_alone = taken.len() == 1;
    taken.sort_by_key(|&(_, size, _)| size);
    let part = |(span, size, is_certain): (Range<usize>, u32, bool)| {
        // Nothing says to which size a number between two belongs, so only the boards are judged.
        let start = whole.text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        let mut run = Run { size, is_guess: !is_certain, ..whole.clone() };
        if !is_alone {
            run.text = format!("{}\n", &whole.text[start..span.end]).into();
            run.lines_above = whole.text[..start].lines().count() as u64;
        }
        run
    };
    taken.into_iter().map(part).collect()
}

/// The size that the text states, or whose count it holds, and whether it holds that count.
fn by_total(judge: &Judge, whole: &Run, named: &[u32]) -> Option<(Run, bool)> {
    let lines = || whole.text.lines().rev().take(1000);
    let said: Vec<_> = lines().flat_map(senses).filter(|it| it.1 != Sense::Measure).collect();
    let has_count = |size: u32| {
        let Some(count) = published(size).map(|it| it.solutions) else { return false };
        // Among many numbers, some small one is there by chance.
        let is_telling =
            |sense| count >= TELLING_COUNT || sense >= Sense::Hinted || said.len() <= 2;
        said.iter().any(|&(number, sense)| number.text.parse() == Ok(count) && is_telling(sense))
    };
    let stated = lines().filter_map(stated_size).find(|it| (1..=MAX_DIAGNOSED_SIZE).contains(it));
    let could_be = |size: &u32| match named.first() {
        Some(likeliest) => {
            likeliest == size || (named.contains(size) && judge.count(*size) >= TELLING_COUNT)
        }
        None => true,
    };
    let counted =
        (FIRST_PLAIN_SIZE..=MAX_DIAGNOSED_SIZE).rev().filter(|&it| has_count(it)).find(could_be);
    let size = stated.or(counted)?;
    let is_guess = stated.is_none() && named.is_empty();
    Some((Run { size, is_guess, ..whole.clone() }, has_count(size) && size > 6))
}
