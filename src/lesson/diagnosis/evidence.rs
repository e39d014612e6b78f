//! What can be said of a wrong output without naming a mistake: what its faulty boards have in
//! common, and where the search first departs from a right one. Each clue is read off the output.

use super::clue::Clue;
use super::grid::Grid;
use super::observed::Observed;
use crate::board::{Line, Square, Symmetry};
use crate::lesson::judge::Judge;
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::notation::layouts::Queens;

/// The boards that must share something for it to be worth a remark.
const ENOUGH_TO_SHARE: usize = 3;
/// The missing solutions are gone through only if the size has no more than this many solutions.
const MOST_LISTED: u128 = 100_000;

pub(super) fn gather(judge: &Judge, observed: &[Observed]) -> Vec<Clue> {
    let wrong: Vec<&Answer> =
        observed.iter().filter(|it| it.is_wrong).map(|it| it.answer).collect();
    let is_empty = |it: &Observed| it.answer.printed == 0 && it.answer.claimed() == 0;
    let larger = || observed.iter().filter(|it| it.answer.size() > 1);
    if larger().all(is_empty) && larger().any(|it| it.is_wrong) {
        let for_one = observed.iter().find(|it| it.answer.size() == 1);
        return vec![Clue::NothingFound { finds_one_queen: for_one.map(|it| !it.is_wrong) }];
    }

    let (mut clues, job) = (Vec::new(), observed[0].job);
    let sizes = |keep: &dyn Fn(&Observed) -> bool| -> Vec<u32> {
        observed.iter().filter(|it| keep(it)).map(|it| it.answer.size()).collect()
    };
    let right = sizes(&|it| !it.is_wrong && it.answer.claimed() > 0 && it.answer.size() > 1);
    if !right.is_empty() {
        clues.push(Clue::Sizes { right, wrong: sizes(&|it| it.is_wrong) });
    }
    let with_boards: Vec<&Answer> = wrong.iter().copied().filter(|it| it.printed > 0).collect();
    // The most boards make the surest pattern, and the fewest are the easiest to follow by hand.
    if let Some(&answer) = with_boards.iter().max_by_key(|it| it.boards.len()) {
        clues.extend(of_invalid(judge, answer));
        clues.extend((job == Task::All).then(|| of_missing(judge, answer)).flatten());
        clues.extend(of_repeats(answer));
    }
    for &answer in wrong.iter().filter(|it| it.size() > 1 && !with_boards.is_empty()) {
        if let Some(clue) = departure(judge, answer, job) {
            clues.push(clue);
            break;
        }
    }
    clues.extend(of_totals(judge, &wrong));
    clues
}

fn attacks(grid: Grid) -> impl Iterator<Item = (Square, Square, Line)> {
    grid.queens().enumerate().flat_map(move |(index, lower)| {
        let earlier = grid.queens().take(index);
        earlier.filter_map(move |upper| Some((upper, lower, upper.line_to(lower)?)))
    })
}

/// What every invalid board, or every attack on them, has in common.
fn of_invalid(judge: &Judge, answer: &Answer) -> Vec<Clue> {
    let size = answer.size();
    let (mut invalid, mut strays, mut unfinished, mut pairs) = (0, 0, 0, 0);
    // Bits for the lines and distances that occur, and the rows and columns that never fail to.
    let (mut lines, mut distances) = (0_u32, 0_u32);
    let (mut rows, mut columns, mut empty_rows) = (u32::MAX, u32::MAX, (1_u32 << size) - 1);
    for board in answer.boards.keys() {
        if judge.accepts(board, size) {
            continue;
        }
        invalid += 1;
        strays += usize::from(board.strays(size).next().is_some());
        unfinished += usize::from(board.len() < size as usize);
        let grid = Grid::of(board, 0, size);
        grid.queens().for_each(|queen| empty_rows &= !(1 << queen.row));
        for (upper, lower, line) in attacks(grid) {
            pairs += 1;
            lines |= 1 << line as u32;
            distances |= 1 << (lower.row - upper.row);
            rows &= 1 << upper.row | 1 << lower.row;
            columns &= 1 << upper.column | 1 << lower.column;
        }
    }

    let mut clues = Vec::new();
    if invalid == 0 {
        return clues;
    }
    if strays == invalid {
        clues.push(Clue::AllOffTheBoard { size });
    } else if unfinished == invalid {
        let row = (empty_rows.count_ones() == 1).then(|| empty_rows.trailing_zeros());
        clues.push(Clue::AllUnfinished { size, row });
    }
    let kinds = [Line::Row, Line::Column, Line::Falling, Line::Rising];
    let kinds: Vec<Line> = kinds.into_iter().filter(|&it| lines >> it as u32 & 1 == 1).collect();
    if kinds.first() == Some(&Line::Row) {
        clues.push(Clue::SeveralInARow { size });
    } else if pairs > 0 {
        clues.extend((kinds.len() < 3).then_some(Clue::AttacksAlong { size, lines: kinds }));
        if pairs >= ENOUGH_TO_SHARE {
            let (least, most) = (distances.trailing_zeros(), distances.ilog2());
            let is_narrow = least > 1 || least == most;
            clues.extend(is_narrow.then_some(Clue::AttacksApart { size, least, most }));
            clues.extend(
                (rows != 0).then(|| Clue::AttacksFromRow { size, row: rows.trailing_zeros() }),
            );
            clues.extend(
                (columns != 0)
                    .then(|| Clue::AttacksFromColumn { size, column: columns.trailing_zeros() }),
            );
        }
    }
    clues
}

/// What sets the missing solutions apart from those that are printed.
fn of_missing(judge: &Judge, answer: &Answer) -> Option<Clue> {
    let size = answer.size();
    if judge.count(size) > MOST_LISTED {
        return None;
    }
    let solutions: Vec<Queens> = judge.solutions(size).collect();
    let grid = |queens| Grid::of(queens, 0, size);
    let (found, missing): (Vec<_>, Vec<_>) =
        solutions.iter().partition(|it| answer.boards.contains_key(it));
    if missing.is_empty() || found.is_empty() {
        return None;
    }
    if solutions[..found.len()].iter().eq(found.iter().copied()) {
        return Some(Clue::OnlyTheFirst { size, found: found.len() });
    }
    let mut used = Grid::default();
    found.iter().flat_map(|it| grid(it).queens()).for_each(|queen| used.set(queen, true));
    // The squares that no printed solution uses, if a few of them account for all that are missing.
    let (mut left, mut squares) = (missing.clone(), Vec::new());
    while !left.is_empty() && squares.len() < size as usize / 2 {
        let unused = grid(left[0]).queens().filter(|&square| !used.has(square));
        let holders = |&square: &Square| left.iter().filter(|it| grid(it).has(square)).count();
        let Some(square) = unused.max_by_key(holders) else { break };
        left.retain(|it| !grid(it).has(square));
        squares.push(square);
    }
    squares.sort_unstable();
    let is_pattern = left.is_empty() && missing.len() >= ENOUGH_TO_SHARE * squares.len();
    match is_pattern {
        true => Some(Clue::MissingUse { size, squares }),
        false => (found.len() == answer.boards.len()).then_some(Clue::OnlyLoses { size }),
    }
}

fn of_repeats(answer: &Answer) -> Option<Clue> {
    let times = answer.boards.values().next()?.times;
    let is_even = times > 1 && answer.boards.values().all(|seen| seen.times == times);
    is_even.then_some(Clue::EachRepeated { size: answer.size(), times })
}

/// The first board, in the order of the classic search, that only one of the two searches reports.
fn departure(judge: &Judge, answer: &Answer, job: Task) -> Option<Clue> {
    let size = answer.size();
    let in_order = answer.in_order();
    let ascends = |view| in_order.iter().map(|it| it.0.turned(view, size)).is_sorted();
    let by_columns = !ascends(Symmetry::Identity) && ascends(Symmetry::Transpose);
    let view = if by_columns { Symmetry::Transpose } else { Symmetry::Identity };
    let turned = |board: &Queens| Grid::of(board, 0, size).transformed(view, size);
    let back = |square: Square| view.square(square, size);

    let is_array = |grid: &Grid| grid.queens().map(|queen| queen.row).eq(0..size);
    let attacking = answer.boards.keys().map(turned).filter(is_array);
    let accepted = attacking.filter(|&grid| attacks(grid).next().is_some()).min();
    let is_listed = job == Task::All && judge.count(size) <= MOST_LISTED;
    let left_out = judge.solutions(size).filter(|it| !answer.boards.contains_key(it));
    let missed = is_listed.then(|| left_out.map(|it| turned(&it)).min()).flatten();

    if let Some(grid) = accepted.filter(|&grid| missed.is_none_or(|missed| grid < missed)) {
        let (attacker, taken, _) = attacks(grid).next().expect("the board has an attack");
        let before = grid.queens().take(taken.row as usize).map(back).collect();
        return Some(Clue::Accepts { size, before, taken: back(taken), attacker: back(attacker) });
    }
    // Boards that are not one queen to a row do not show which way the search went.
    let shows_its_way = answer.boards.keys().all(|board| is_array(&turned(board)));
    missed.filter(|_| shows_its_way).map(|grid| {
        let alike =
            |board| turned(board).queens().zip(grid.queens()).take_while(|(a, b)| a == b).count();
        let depth = answer.boards.keys().map(alike).max().unwrap_or(0).min(size as usize - 1);
        Clue::NeverCompletes { size, start: grid.queens().take(depth + 1).map(back).collect() }
    })
}

/// How the wrong totals stand to the true ones.
fn of_totals(judge: &Judge, wrong: &[&Answer]) -> Option<Clue> {
    let mut totals = Vec::new();
    for answer in wrong.iter().filter(|it| it.is_sample()) {
        totals.push((answer.claimed(), judge.count(answer.size())));
    }
    totals.retain(|(total, solutions)| total != solutions);
    let &(total, solutions) = totals.last()?;
    let is_many = totals.len() >= ENOUGH_TO_SHARE;
    let factor = total.checked_div(solutions).unwrap_or(0);
    if is_many && factor > 1 && totals.iter().all(|it| Some(it.0) == it.1.checked_mul(factor)) {
        Some(Clue::TotalTimes(factor))
    } else if totals.iter().all(|(total, solutions)| total > solutions) {
        Some(Clue::TotalTooHigh)
    } else {
        totals.iter().all(|(total, solutions)| total < solutions).then_some(Clue::TotalTooLow)
    }
}
