//! What can be said of a wrong output without naming a mistake: what its faulty boards have in
//! common, and where the search first departs from a right one. Each clue is read off the output.

use std::cmp::Ordering;

use super::observed::Observed;
use crate::board::{Line, Square, Symmetry};
use crate::lesson::judge::Judge;
use crate::lesson::task::Task;
use crate::lesson::transcript::Answer;
use crate::lesson::voice::{Remark, listed, remark};
use crate::notation::layouts::Queens;

/// The boards that must share something for it to be worth a remark.
const ENOUGH_TO_SHARE: usize = 3;
/// The missing solutions are gone through only if the size has no more than this many solutions.
const MOST_LISTED: u128 = 100_000;

pub(super) fn gather(judge: &Judge, observed: &[Observed]) -> Vec<Remark> {
    let wrong: Vec<&Answer> =
        observed.iter().filter(|it| it.is_wrong).map(|it| it.answer).collect();
    let is_empty = |it: &Observed| it.answer.printed == 0 && it.answer.claimed() == 0;
    let larger = || observed.iter().filter(|it| it.answer.size() > 1);
    if larger().all(is_empty) && larger().any(|it| it.is_wrong) {
        let for_one = observed.iter().find(|it| it.answer.size() == 1);
        return vec![of_nothing(for_one.map(|it| !it.is_wrong))];
    }

    let (mut clues, job) = (Vec::new(), observed[0].job);
    let with_boards: Vec<&Answer> = wrong.iter().copied().filter(|it| it.printed > 0).collect();
    // The most boards make the surest pattern, and the fewest are the easiest to follow by hand.
    if let Some(&answer) = with_boards.iter().max_by_key(|it| it.boards.len()) {
        let size = answer.size();
        let invalid: Vec<_> = answer.boards.keys().filter(|it| !judge.accepts(it, size)).collect();
        clues.extend(of_placing(&invalid, size));
        clues.extend(of_attacks(&invalid, size));
        clues.extend((job == Task::All).then(|| of_missing(judge, answer)).flatten());
    }
    let mut followed = wrong.iter().filter(|it| it.size() > 1 && !with_boards.is_empty());
    clues.extend(followed.find_map(|answer| departure(judge, answer, job)));
    clues.extend(wrong.first().and_then(|it| of_total(judge, it)));
    clues
}

/// Where to look if nothing is found, given whether N = 1 is solved.
fn of_nothing(finds_one_queen: Option<bool>) -> Remark {
    match finds_one_queen {
        Some(true) => remark!(
            "It solves N = 1 and nothing larger, so a first queen can be placed and reported. Print each square that is tried for N = 4: after (0, 1), a right search accepts (1, 3), (2, 0) and (3, 2). See which is refused, or never tried.",
            "N = 1 时有解，更大的 N 却一个也找不到，可见第一个皇后能放下，也能输出。请在 N = 4 时打印尝试过的每个格子：放下 (0, 1) 之后，正确的搜索会依次接受 (1, 3)、(2, 0) 和 (3, 2)。看看哪一个被拒绝了，或者根本没有试到。"
        ),
        Some(false) => remark!(
            "It finds nothing even for N = 1, where no queen can attack another. See whether the one square is tried, whether the check accepts it, whether the base case is reached, and whether what is found there reaches the output.",
            "连 N = 1 都找不到解，而这时不可能有冲突。请依次确认：唯一的格子有没有试到，检查有没有通过，有没有走到终止条件，找到的解有没有传到输出。"
        ),
        None => remark!(
            "It finds nothing at all. Try N = 1: if that fails too, look at the loop's bounds, the base case and the counter. If not, look for a safe square that the check refuses, or a mark that is never cleared.",
            "程序一个解也没有找到。请先试 N = 1：如果也不对，就检查循环的边界、终止条件和计数器；如果对了，就看看是不是有安全的格子被拒绝，或者有标记没有清除。"
        ),
    }
}

fn attacks(board: &Queens, size: u32) -> impl Iterator<Item = (Square, Square, Line)> {
    board.squares(size).enumerate().flat_map(move |(index, lower)| {
        let earlier = board.squares(size).take(index);
        earlier.filter_map(move |upper| Some((upper, lower, upper.line_to(lower)?)))
    })
}

/// Whether all invalid boards are off the board, or unfinished.
fn of_placing(invalid: &[&Queens], size: u32) -> Option<Remark> {
    let all =
        |fits: &dyn Fn(&Queens) -> bool| !invalid.is_empty() && invalid.iter().all(|it| fits(it));
    if all(&|board| board.strays(size).next().is_some()) {
        return Some(remark!(
            "For N = {size}, every invalid board has a queen off the board. Look at the bounds of the loop over columns.",
            "N = {size} 时，每个不合法的棋盘都有皇后在棋盘外面。请检查列循环的边界。"
        ));
    }
    let is_empty = |&row: &u32| all(&|it| it.squares(size).all(|it| it.row != row));
    let [row, row_zh] = match (0..size).filter(is_empty).collect::<Vec<_>>()[..] {
        [row] => [format!(", and none in row {row}"), format!("，而且第 {row} 行总是空的")],
        _ => Default::default(),
    };
    all(&|board| board.len() < size as usize).then_some(remark!(
        "For N = {size}, every invalid board has too few queens{row}. Look at where the search starts and ends, and at the loop that prints.",
        "N = {size} 时，每个不合法的棋盘上皇后都不够{row_zh}。请检查搜索的起点、终点和负责打印的循环。"
    ))
}

/// What every attack on the invalid boards has in common.
fn of_attacks(invalid: &[&Queens], size: u32) -> Vec<Remark> {
    // Bits for the lines and distances that occur, and the rows and columns that never fail to.
    let (mut pairs, mut lines, mut distances) = (0, 0_u32, 0_u32);
    let (mut rows, mut columns) = (u32::MAX, u32::MAX);
    for (upper, lower, line) in invalid.iter().flat_map(|it| attacks(it, size)) {
        pairs += 1;
        lines |= 1 << line as u32;
        distances |= 1 << (lower.row - upper.row);
        rows &= 1 << upper.row | 1 << lower.row;
        columns &= 1 << upper.column | 1 << lower.column;
    }
    let occurs = |line: Line| lines >> line as u32 & 1 == 1;
    if occurs(Line::Row) {
        return vec![remark!(
            "For N = {size}, some boards have several queens in one row. See that each queen is taken off again, and from the square where it was put.",
            "N = {size} 时，有的棋盘一行里有好几个皇后。请确认每个皇后都被拿走了，而且是从原来的格子拿走的。"
        )];
    }
    let kinds = [
        (Line::Column, ("a column", "同一列")),
        (Line::Falling, ("a \\ diagonal", " \\ 方向的斜线")),
        (Line::Rising, ("a / diagonal", " / 方向的斜线")),
    ];
    let (lines, lines_zh): (Vec<_>, Vec<_>) =
        kinds.into_iter().filter(|it| occurs(it.0)).map(|it| it.1).unzip();
    let (is_narrow, lines, lines_zh) =
        (matches!(lines.len(), 1 | 2), lines.join(" or "), lines_zh.join("或"));
    let mut clues = Vec::from_iter(is_narrow.then_some(remark!(
        "For N = {size}, every attack on the invalid boards is along {lines}.",
        "N = {size} 时，不合法棋盘上的冲突全都发生在{lines_zh}上。"
    )));
    if pairs < ENOUGH_TO_SHARE {
        return clues;
    }
    let (least, most) = (distances.trailing_zeros(), distances.ilog2());
    let (how, how_zh) = if least == most { ("exactly", "正好") } else { ("at least", "至少") };
    clues.extend((most == 1).then_some(remark!(
        "For N = {size}, the queens that attack each other are always in neighbouring rows.",
        "N = {size} 时，互相攻击的皇后总是在相邻的两行。"
    )));
    clues.extend((least > 1).then_some(remark!(
        "For N = {size}, the queens that attack each other are always {how} {least} rows apart.",
        "N = {size} 时，互相攻击的皇后行号总是{how_zh}相差 {least}。"
    )));
    let (row, column) = (rows.trailing_zeros(), columns.trailing_zeros());
    clues.extend((rows != 0).then_some(remark!(
        "For N = {size}, every attack involves the queen in row {row}.",
        "N = {size} 时，每处冲突都和第 {row} 行的皇后有关。"
    )));
    clues.extend((columns != 0).then_some(remark!(
        "For N = {size}, every attack involves a queen in column {column}.",
        "N = {size} 时，每处冲突都和第 {column} 列的皇后有关。"
    )));
    clues
}

/// What sets the missing solutions apart from those that are printed.
fn of_missing(judge: &Judge, answer: &Answer) -> Option<Remark> {
    let size = answer.size();
    if judge.count(size) > MOST_LISTED {
        return None;
    }
    let solutions: Vec<Queens> = judge.solutions(size).collect();
    let (found, missing): (Vec<_>, Vec<_>) =
        solutions.iter().partition(|it| answer.boards.contains_key(it));
    if missing.is_empty() || found.is_empty() {
        return None;
    }
    if solutions[..found.len()].iter().eq(found.iter().copied()) {
        let found = found.len();
        return Some(remark!(
            "For N = {size}, it prints the first {found} of the solutions in the classic order and none of the rest. Look for what ends the search early, or is left behind by then.",
            "N = {size} 时，程序只输出了经典顺序中的前 {found} 个解，后面的一个也没有。请找找是什么让搜索提前结束了，或者到那时留下了什么没有清除。"
        ));
    }
    let has = |board: &Queens, square| board.squares(size).any(|it| it == square);
    // The squares that no printed solution uses, if a few of them account for all that are missing.
    let (mut left, mut unused) = (missing.clone(), Vec::new());
    while !left.is_empty() && unused.len() < size as usize / 2 {
        let own = left[0].squares(size).filter(|&square| !found.iter().any(|it| has(it, square)));
        let holders = |&square: &Square| left.iter().filter(|it| has(it, square)).count();
        let Some(square) = own.max_by_key(holders) else { break };
        left.retain(|it| !has(it, square));
        unused.push(square);
    }
    unused.sort_unstable();
    let is_pattern = left.is_empty() && missing.len() >= ENOUGH_TO_SHARE * unused.len();
    let [squares, squares_zh] = listed(&unused);
    match is_pattern {
        true => Some(remark!(
            "For N = {size}, the missing solutions are just those with a queen on any of {squares}.",
            "N = {size} 时，漏掉的正好是在 {squares_zh} 中某一格上有皇后的那些解。"
        )),
        false => (found.len() == answer.boards.len()).then_some(remark!(
            "For N = {size}, every board printed is a solution. So the check lets no attack through, but some safe squares are refused or never tried.",
            "N = {size} 时，输出的棋盘都是解。可见检查没有放过冲突，但有些安全的格子被拒绝了，或者没有试到。"
        )),
    }
}

/// The first board, in the order of the classic search, that only one of the two searches reports.
fn departure(judge: &Judge, answer: &Answer, job: Task) -> Option<Remark> {
    let size = answer.size();
    let orderly = answer.orderly(&[Symmetry::Identity, Symmetry::Transpose]);
    let view = orderly.first().copied().unwrap_or(Symmetry::Identity);
    let back = |square: Square| view.square(square, size);
    let start_of =
        |board: &Queens, rows| listed(&Vec::from_iter(board.squares(size).take(rows).map(back)));

    let boards = Vec::from_iter(answer.boards.keys().map(|it| it.turned(view, size)));
    let is_array = |board: &&Queens| board.iter().map(|queen| queen[0]).eq(0..size as i32);
    let accepted = boards.iter().filter(is_array).filter(|it| !it.is_solution(size)).min();
    let is_listed = job == Task::All && judge.count(size) <= MOST_LISTED;
    let left_out = judge.solutions(size).filter(|it| !answer.boards.contains_key(it));
    let missed = is_listed.then(|| left_out.map(|it| it.turned(view, size)).min()).flatten();

    if let Some(board) = accepted.filter(|&it| missed.as_ref().is_none_or(|missed| it < missed)) {
        let (attacker, taken, _) = attacks(board, size).next().expect("the board has an attack");
        let [before, before_zh] = start_of(board, taken.row as usize);
        let (taken, attacker) = (back(taken), back(attacker));
        return Some(remark!(
            "The output first departs from a right search here, for N = {size}: with queens on {before}, it takes {taken}, which {attacker} attacks.",
            "N = {size} 时，输出最早在这里偏离了正确的搜索：{before_zh} 上已有皇后，程序接受了 {taken}，而它正受到 {attacker} 的攻击。"
        ));
    }
    // Boards that are not one queen to a row do not show which way the search went.
    missed.as_ref().filter(|_| boards.iter().all(|it| is_array(&it))).map(|missed| {
        let alike = |it: &Queens| it.iter().zip(missed.iter()).take_while(|(a, b)| a == b).count();
        let depth = boards.iter().map(alike).max().unwrap_or(0).min(size as usize - 1);
        let [start, start_zh] = start_of(missed, depth + 1);
        remark!(
            "The output first departs from a right search here, for N = {size}: no board begins with {start}, though a solution does. Follow your program from there.",
            "N = {size} 时，输出最早在这里偏离了正确的搜索：有一个解以 {start_zh} 开头，输出里却没有这样的棋盘。请从这里开始跟踪程序。"
        )
    })
}

/// What to do about a wrong total that comes with few boards or none.
fn of_total(judge: &Judge, answer: &Answer) -> Option<Remark> {
    match answer.total.filter(|_| answer.is_sample())?.cmp(&judge.count(answer.size())) {
        Ordering::Greater => Some(remark!(
            "The total is too high, so some boards are counted that are not solutions, or are counted twice. Print each board as it is counted to see which.",
            "总数偏大，说明有的棋盘不是解却被计入了，或者被重复计数了。在计数的地方把棋盘打印出来就能看清。"
        )),
        order => order.is_lt().then_some(remark!(
            "The total is too low, so some solutions are never reached or never counted. Print each board as it is counted to see which.",
            "总数偏小，说明有的解没有搜索到，或者没有计入。在计数的地方把棋盘打印出来就能看清。"
        )),
    }
}
