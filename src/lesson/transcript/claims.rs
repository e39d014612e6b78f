//! Which boards of an output are offered as solutions, and which are steps, or a best try.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::sheet::{Piece, Sheet};
use crate::notation::layouts::Queens;
use crate::notation::numbers;
use crate::notation::words::{has_any, outline};

/// With more headings than this, they are labels that never repeat.
const MOST_SECTIONS: usize = 5;
/// This many lines above a board belong to it.
const LINES_ABOVE: usize = 3;
/// They can only keep a board from being held against a program.
#[rustfmt::skip]
const GIVING_UP: &[&str] = &[
    "no solution", "not ", "n't", "stuck", "give up", "gave up", "giving up", "fail", "local m",
    "best", "initial", "false", "无解", "没有", "未", "失败", "放弃", "初始",
];

/// The indexes of the boards that an output with some solution offers, and the first line of any
/// steps that could be told from those only by their queens.
pub(super) fn offered(sheet: &Sheet, count: u128) -> (Vec<usize>, Option<u64>) {
    let solutions_in = |boards: &[usize]| -> HashSet<&Queens> {
        let boards = boards.iter().map(|&it| &sheet.boards[it]);
        boards.filter(|it| it.is_solution).map(|it| &it.queens).collect()
    };
    let alike = |boards: Vec<usize>| {
        let count = solutions_in(&boards).len();
        let holds_all = |some: &[usize]| solutions_in(some).len() == count;
        let boards = dressed_alike(boards, |it| sheet.label(it), true, holds_all);
        dressed_alike(boards, |it| sheet.trailer(it), false, holds_all)
    };
    // Steps stand between the solutions, where a second list would stand after them.
    let all: Vec<usize> = (0..sheet.boards.len()).collect();
    let found = Some(all.clone()).filter(|it| solutions_in(it).len() > 1).map(alike);
    let found = found.filter(|it| it[it.len() - 1] - it[0] >= it.len());
    let sections = found.map_or_else(|| sections(sheet, all), |it| vec![it]);
    let has_list = sections.iter().any(|section| solutions_in(section).len() > 1);
    let (mut offered, mut earlier) = (Vec::new(), HashSet::new());
    for mut section in sections {
        let solutions = solutions_in(&section);
        section.retain(|&it| !sheet.boards[it].queens.is_empty() && !solutions.is_empty());
        if solutions.len() > 1 {
            section = alike(section);
        } else if has_list && section.last().is_some_and(|&it| sheet.boards[it].is_solution) {
            section.drain(..section.len() - 1);
        }
        // A board that is shown again under a heading is no repeat.
        let is_new = |&it: &usize| !has_list || !earlier.contains(&sheet.boards[it].queens);
        offered.extend(section.into_iter().filter(is_new));
        earlier.extend(solutions);
    }

    let others = || offered.iter().map(|&it| &sheet.boards[it]).filter(|it| !it.is_solution);
    let is_ruler = |queens: &Queens| queens.iter().all(|[row, column]| row == column);
    let step =
        others().find(|it| it.queens.len() < sheet.run.size as usize && !is_ruler(&it.queens));
    let step = step.map(|it| it.lines[0]).filter(|_| earlier.len() as u128 == count && has_list);
    let has_rulers =
        others().all(|it| is_ruler(&it.queens)) && 2 * others().count() >= offered.len().max(4);
    // The rows of a picture of each solution may look like lists.
    let places = offered.iter().enumerate().filter(|it| sheet.boards[*it.1].is_solution);
    let places = Vec::from_iter(places.map(|it| it.0));
    let has_pictures = (1..=2).map(|more| sheet.run.size as usize + more).any(|period| {
        offered.len() == period * places.len()
            && places.windows(2).all(|it| it[1] - it[0] == period)
    });
    let is_trace = others().all(|it| it.queens.len() < sheet.run.size as usize)
        && places.first() == Some(&others().count());
    if step.is_some() || has_rulers || has_pictures {
        offered.retain(|&it| sheet.boards[it].is_solution);
    }
    if is_shown_again(sheet, &offered) {
        offered.truncate(offered.len() / 2);
    }
    (offered, step.filter(|_| !is_trace))
}

/// Whether a list comes a second time, from another statement, as when it is also returned.
fn is_shown_again(sheet: &Sheet, boards: &[usize]) -> bool {
    let (first, second) = boards.split_at(boards.len() / 2);
    let queens = |it: &usize| &sheet.boards[*it].queens;
    let dress = |it: usize| {
        let line = sheet.boards[it].lines[0] - sheet.run.lines_above - 1;
        sheet.run.text.lines().nth(line as usize).map(outline)
    };
    first.len() > 1
        && first.iter().map(queens).eq(second.iter().map(queens))
        && dress(first[0]) != dress(second[0])
        && dress(first[1]) != dress(second[0])
}

/// The boards, cut wherever a line that seldom comes stands between two.
fn sections(sheet: &Sheet, all: Vec<usize>) -> Vec<Vec<usize>> {
    let is_heading = |piece: &Piece| {
        let count = sheet.kinds[piece.kind].count;
        sheet.has_words(piece) && (count == 1 || (count < MOST_SECTIONS && 2 * count <= all.len()))
    };
    let sections = all.chunk_by(|_, &next| !sheet.gap(next).iter().any(is_heading));
    if sections.clone().count() > MOST_SECTIONS {
        vec![all]
    } else {
        sections.map(Vec::from).collect()
    }
}

/// The fewest boards that have the same words beside them, and still hold every solution.
fn dressed_alike<'a>(
    boards: Vec<usize>,
    dress: impl Fn(usize) -> &'a str,
    is_above: bool,
    holds_all: impl Fn(&[usize]) -> bool,
) -> Vec<usize> {
    let mut counts = HashMap::<&str, usize>::new();
    boards.iter().for_each(|&it| *counts.entry(dress(it)).or_default() += 1);
    let mut usual: Vec<_> =
        counts.iter().filter(|it| *it.1 > 1).map(|(&it, &count)| (count, it)).collect();
    usual.sort_unstable();
    let alike =
        usual.into_iter().take(if counts.len() > 1 { MOST_SECTIONS } else { 0 }).map(|(_, own)| {
            // A heading or a total takes the place of the usual words at either end.
            let is_at_an_end = |it: &str| counts[it] == 1 && (own.is_empty() || !is_above);
            let is_alike = |&it: &usize| dress(it) == own || is_at_an_end(dress(it));
            boards.iter().copied().filter(is_alike).collect::<Vec<_>>()
        });
    alike.into_iter().find(|some| holds_all(some)).unwrap_or_else(|| boards.clone())
}

/// The text around the boards that runs which found a solution end with.
#[derive(Default)]
pub(super) struct Dress {
    labels: BTreeSet<String>,
    /// The lines that some of those runs have there, and those that all have.
    some: BTreeSet<String>,
    all: Option<BTreeSet<String>>,
}

impl Dress {
    /// Takes a run that offers these boards.
    pub fn learn(&mut self, sheet: &Sheet, offered: &[usize], is_random: bool) {
        self.labels.extend(offered.iter().map(|&it| sheet.label(it).to_owned()));
        let Some(&last) = offered.last() else { return };
        let lines = marks_around(sheet, last, is_random);
        self.some.extend(lines.iter().cloned());
        self.all = Some(self.all.take().map_or(lines.clone(), |all| &all & &lines));
    }

    /// Whether a run with no solution sets out its last board as the others set out theirs.
    pub fn fits(&self, sheet: &Sheet, lists_many: bool, is_random: bool) -> bool {
        let Some(last) = sheet.boards.len().checked_sub(1) else { return false };
        let (label, lines) = (sheet.label(last), marks_around(sheet, last, is_random));
        let is_usual =
            |own: &String| label == own || (last == 0 && label.ends_with(own) && !own.is_empty());
        let words = marks_around(sheet, last, false);
        let is_alike =
            words.is_subset(&self.some) && self.all.iter().all(|all| all.is_subset(&lines));
        let is_blank = sheet.boards.len() == 1 && sheet.boards[0].queens.is_empty();
        !is_blank
            && self.labels.iter().any(is_usual)
            && (lists_many || is_alike)
            && !(is_random && owns_up(sheet, last))
    }
}

fn around<'a>(sheet: &'a Sheet, board: usize) -> impl Iterator<Item = &'a Piece<'a>> {
    let above = sheet.gap(board).iter().rev().filter(|it| sheet.has_words(it)).take(LINES_ABOVE);
    above.chain(sheet.gap(board + 1))
}

/// The outlines of the lines around a board and, if asked, where they have a 0, as in `Attacks: 0`.
fn marks_around(sheet: &Sheet, board: usize, with_zeros: bool) -> BTreeSet<String> {
    let mut marks = BTreeSet::new();
    for piece in around(sheet, board) {
        let outline = &sheet.kinds[piece.kind].outline;
        marks.extend(sheet.has_words(piece).then(|| outline.clone()));
        let zeros =
            numbers(piece.text).enumerate().filter(|(_, it)| with_zeros && it.value == Some(0));
        marks.extend(zeros.map(|(index, _)| format!("{index} {outline}")));
    }
    marks
}

/// Whether a number beside a board says how many pairs of its queens attack each other, or do not.
fn owns_up(sheet: &Sheet, board: usize) -> bool {
    let queens = &sheet.boards[board].queens;
    let mut on_line = HashMap::<_, i64>::new();
    let mut attacks = 0;
    for &[row, column] in queens.iter() {
        for line in [row, column, row.wrapping_add(column), row.wrapping_sub(column)]
            .into_iter()
            .enumerate()
        {
            let earlier = on_line.entry(line).or_default();
            (attacks, *earlier) = (attacks + *earlier, *earlier + 1);
        }
    }
    let pairs = queens.len() as i64 * (queens.len() as i64 - 1) / 2;
    let mut said =
        around(sheet, board).flat_map(|piece| numbers(piece.text)).filter_map(|it| it.value);
    attacks > 0
        && said.any(|it| {
            it != queens.len() as i64 && [attacks, 2 * attacks, pairs - attacks].contains(&it)
        })
}

/// The line on which an output may say that its last board is no solution. Words are trusted only
/// where no run has a solution to compare it with.
pub(super) fn giving_up(sheet: &Sheet, is_certain: bool, is_random: bool) -> Option<u64> {
    let last = sheet.boards.len().checked_sub(1)?;
    let says_so = |piece: &&Piece| !is_certain && has_any(&piece.text.to_lowercase(), GIVING_UP);
    let in_figures = (is_random && owns_up(sheet, last)).then(|| sheet.boards[last].lines[0]);
    around(sheet, last).find(says_so).map(|it| it.line).or(in_figures)
}
