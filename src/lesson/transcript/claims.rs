//! Which boards of an output are offered as solutions, and which are steps, or a best try.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::sheet::{Piece, Sheet};
use crate::notation::layouts::Queens;
use crate::notation::numbers;
use crate::notation::words::{holds_any, is_negative};

/// With more headings than this, they are labels that never repeat.
const MOST_SECTIONS: usize = 5;
/// This many lines above a board belong to it.
const LINES_ABOVE: usize = 3;
/// They say that there is no solution. Like those for giving up, they can only withhold a verdict.
const DENIALS: &str = "no solution|not exist|n't exist|not possible|no possible|no valid solution|\
    无解|没有解|没有找到|no hay sol|no existe|no tiene sol|sem sol|não há sol|keine lösung|нет реш|\
    impossible|false";
const GIVING_UP: &str = "not |n't|stuck|give up|gave up|giving up|fail|local m|best|initial|没有|\
    未|失败|放弃|初始";

pub(crate) fn denies(text: &str) -> bool {
    holds_any(&text.to_lowercase(), DENIALS)
}

/// The indexes of the boards that an output with some solution offers, and the first line of any
/// steps that could be told from those only by their queens.
pub(super) fn offered(sheet: &Sheet, count: u128) -> (Vec<usize>, Option<u64>) {
    let alike = |boards: Vec<usize>| {
        let count = sheet.solutions(&boards).len();
        let holds_all = |some: &[usize]| sheet.solutions(some).len() == count;
        let boards = dressed_alike(boards, |it| sheet.label(it), true, holds_all);
        dressed_alike(boards, |it| sheet.trailer(it), false, holds_all)
    };
    // Steps stand between the solutions, where a second list would stand after them.
    let all: Vec<usize> = (0..sheet.boards.len()).collect();
    let found = Some(all.clone()).filter(|it| sheet.solutions(it).len() > 1).map(alike);
    let found = found.filter(|it| it[it.len() - 1] - it[0] >= it.len());
    let sections = found.map_or_else(|| sections(sheet, all), |it| vec![it]);
    let has_list = sections.iter().any(|section| sheet.solutions(section).len() > 1);
    let (mut offered, mut earlier) = (Vec::new(), HashSet::new());
    for mut section in sections {
        let solutions = sheet.solutions(&section);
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

    // Several methods may each show a solution, under a name of its own.
    let names = HashSet::<_>::from_iter(offered.iter().map(|&it| sheet.label(it)));
    let are_named = names.len() == offered.len() && !names.contains("");
    if !has_list && are_named && earlier.len() == offered.len() && (earlier.len() as u128) < count {
        offered.drain(..offered.len().saturating_sub(1));
    }

    let size = sheet.run.size as usize;
    let others = || offered.iter().map(|&it| &sheet.boards[it]).filter(|it| !it.is_solution);
    let is_ruler = |queens: &Queens| queens.iter().all(|[row, column]| row == column);
    // A search passes through emptier boards than one that has lost a queen over its edge.
    let step = others().find(|it| it.queens.len() + 1 < size && !is_ruler(&it.queens));
    let step = step.map(|it| it.lines[0]).filter(|_| earlier.len() as u128 == count && has_list);
    let has_rulers =
        others().all(|it| is_ruler(&it.queens)) && 2 * others().count() >= offered.len().max(4);
    // The rows of a picture of each solution may look like lists.
    let places = offered.iter().enumerate().filter(|it| sheet.boards[*it.1].is_solution);
    let places = Vec::from_iter(places.map(|it| it.0));
    let has_pictures = [size + 1, size + 2].into_iter().any(|period| {
        offered.len() == period * places.len()
            && places.windows(2).all(|it| it[1] - it[0] == period)
    });
    let is_trace =
        others().all(|it| it.queens.len() < size) && places.first() == Some(&others().count());
    if step.is_some() || has_rulers || has_pictures {
        offered.retain(|&it| sheet.boards[it].is_solution);
    }
    (offered, step.filter(|_| !is_trace))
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
    lists_many: bool,
    /// Whether they show unfinished boards, and offer none of them.
    shows_steps: bool,
}

impl Dress {
    /// Takes a run that offers these boards.
    pub fn learn(&mut self, sheet: &Sheet, offered: &[usize], is_random: bool) {
        self.labels.extend(offered.iter().map(|&it| sheet.label(it).to_owned()));
        self.lists_many |= !is_random && sheet.solutions(offered).len() > 1;
        self.shows_steps |= (0..sheet.boards.len()).any(|it| sheet.is_partial(it))
            && !offered.iter().any(|&it| sheet.is_partial(it));
        let Some(&last) = offered.last() else { return };
        let lines = marks_around(sheet, last, is_random);
        self.some.extend(lines.iter().cloned());
        self.all = Some(self.all.take().map_or(lines.clone(), |all| &all & &lines));
    }

    /// The boards that a run with no solution offers. Where no run has one, that is all of them.
    pub fn offered(&self, sheet: &Sheet, is_random: bool) -> Vec<usize> {
        let is_claimed = self.labels.is_empty() || self.fits(sheet, is_random);
        let is_offered = |&it: &usize| is_claimed && !(self.shows_steps && sheet.is_partial(it));
        (0..sheet.boards.len()).filter(is_offered).collect()
    }

    /// Whether it sets out its last board as the others set out theirs.
    fn fits(&self, sheet: &Sheet, is_random: bool) -> bool {
        let Some(last) = sheet.boards.len().checked_sub(1) else { return false };
        let (label, lines) = (sheet.label(last), marks_around(sheet, last, is_random));
        let is_usual =
            |own: &String| label == own || (last == 0 && label.ends_with(own) && !own.is_empty());
        let words = marks_around(sheet, last, false);
        let is_alike =
            words.is_subset(&self.some) && self.all.iter().all(|all| all.is_subset(&lines));
        let is_blank = sheet.boards.iter().all(|it| it.queens.is_empty());
        !is_blank && self.labels.iter().any(is_usual) && (self.lists_many || is_alike)
    }
}

fn around<'a>(sheet: &'a Sheet, board: usize) -> impl Iterator<Item = &'a Piece<'a>> {
    let above = sheet.gap(board).iter().rev().filter(|it| sheet.has_words(it)).take(LINES_ABOVE);
    above.chain(sheet.gap(board + 1))
}

/// The outlines of the lines around a board and, if asked, where they have a perfect score: no
/// attacks, every pair of queens at peace, or a fitness of 1 or 100.
fn marks_around(sheet: &Sheet, board: usize, with_scores: bool) -> BTreeSet<String> {
    let (mut marks, size) = (BTreeSet::new(), i64::from(sheet.run.size));
    let perfect = [0, size * (size - 1) / 2, 1, 100].map(|it| it as f64);
    let is_perfect = |it: &str| with_scores && it.parse().is_ok_and(|it| perfect.contains(&it));
    for piece in around(sheet, board) {
        let (outline, side) = (&sheet.kinds[piece.kind].outline, piece.gap - board);
        marks.extend(sheet.has_words(piece).then(|| outline.clone()));
        let scores = numbers(piece.text).enumerate().filter(|it| is_perfect(it.1.text));
        marks.extend(scores.map(|(index, it)| format!("{side} {index} {} {outline}", it.text)));
    }
    marks
}

/// Whether a number other than 0 and the size stands beside the last board, with words or bare.
pub(super) fn has_score(sheet: &Sheet) -> bool {
    let Some(last) = sheet.boards.len().checked_sub(1) else { return false };
    let pieces = sheet.gap(last).iter().rev().take(LINES_ABOVE).chain(around(sheet, last));
    let mut said = pieces.flat_map(|piece| numbers(piece.text));
    said.any(|it| it.value != Some(0) && it.value != Some(sheet.run.size.into()))
}

/// The line on which an output may say that its last board is no solution.
pub(super) fn giving_up(sheet: &Sheet) -> Option<u64> {
    let says_so = |it: &&Piece| denies(it.text) || holds_any(&it.text.to_lowercase(), GIVING_UP);
    around(sheet, sheet.boards.len().checked_sub(1)?).find(says_so).map(|it| it.line)
}

/// The lines below the last board that come once, say no to something, and have no number but the size.
pub(super) fn closing(sheet: &Sheet) -> Vec<u64> {
    let is_plain = |it: &&Piece| {
        (denies(it.text) || is_negative(it.text))
            && sheet.kinds[it.kind].count == 1
            && numbers(it.text).all(|it| it.value == Some(sheet.run.size.into()))
    };
    sheet.gap(sheet.boards.len()).iter().filter(is_plain).map(|it| it.line).collect()
}
