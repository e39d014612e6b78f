//! Families of large puzzles on which one method alone would stall. Each must end within a number
//! of steps, which unlike a number of seconds is the same on every machine.

use super::*;
use crate::effort::effort;

const MAX_STEPS: u64 = 300_000_000;

/// Whether the puzzle has a solution.
fn settle(puzzle: &Board, seed: u64) -> bool {
    let steps = AtomicU64::new(0);
    let outcome = Solver::new(puzzle)
        .seed(seed)
        .on_progress(|progress| steps.store(progress.steps, Ordering::Relaxed))
        .stop_when(|| steps.load(Ordering::Relaxed) > MAX_STEPS)
        .run();
    assert_holds(puzzle, &outcome);
    matches!(outcome, Outcome::Solved(_))
}

/// All but `free` queens of a random solution.
fn taken_from_a_solution(size: u32, free: u32, seed: u64) -> Board {
    let solution = solved(Solver::new(&board(size)).seed(seed + 1000).run());
    let mut queens: Vec<Square> = solution.squares().collect();
    Random::new(seed).shuffle(&mut queens);
    board(size).with_queens(queens.split_off(free as usize)).unwrap()
}

/// Queens dropped on unattacked squares until `free` rows are left.
fn dropped(size: u32, free: u32, seed: u64) -> Board {
    let mut random = Random::new(seed + 2000);
    let (mut rows, mut columns): (Vec<u32>, Vec<u32>) = (0..size).map(|line| (line, line)).unzip();
    let (mut queens, mut taken) = (Vec::new(), vec![false; 4 * size as usize]);
    while rows.len() > free as usize {
        let (row, column) = (random.below(rows.len()), random.below(rows.len()));
        let lines = [rows[row] + columns[column], 3 * size + rows[row] - columns[column]];
        if lines.iter().all(|&line| !taken[line as usize]) {
            lines.iter().for_each(|&line| taken[line as usize] = true);
            queens.push((rows.swap_remove(row), columns.swap_remove(column)));
        }
    }
    board(size).with_queens(queens).unwrap()
}

#[test]
fn one_given_queen_anywhere() {
    for square in squares(10).map(|at| (111 * at.row, 111 * at.column)) {
        assert!(settle(&board(1000).with_queens([square]).unwrap(), 0));
    }
}

#[test]
fn many_given_queens() {
    let tight = [100, 150, 230, 1000].map(|free| (10_000, free));
    for (size, free) in
        tight.into_iter().chain([(300, 38), (1000, 70), (50_000, 25_000)]).step_by(effort(4, 1))
    {
        for seed in 0..effort(1, 3) {
            assert!(settle(&taken_from_a_solution(size, free, seed), seed));
            assert!(settle(&dropped(size, free, seed), seed) || free < 230);
        }
    }
}

#[test]
fn part_of_the_formulas_solution() {
    for (size, given) in [(60, 30), (1000, 500), (1004, 502), (1001, 900)] {
        let top = (0..given).zip(construct(size).unwrap());
        assert!(settle(&board(size).with_queens(top.clone()).unwrap(), 0));
        let turned = top.map(|(row, column)| (column, size - 1 - row));
        assert!(settle(&board(size).with_queens(turned).unwrap(), 0));
    }
}

#[test]
fn many_blocked_squares() {
    for (seed, percent) in (0..).zip([50, 50, 50, 80, 90]) {
        let mut random = Random::new(seed);
        assert!(settle(&blocking(200, |_, _| random.below(100) < percent), seed));
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn rows_confined_to_few_columns() {
    assert!(!settle(&blocking(300, |row, column| row < 20 && column >= 19), 0));
    assert!(settle(&blocking(300, |row, column| row < 20 && column >= 20), 0));
    // The columns suffice here, but the two quarters of the board have too few diagonals.
    assert!(!settle(&blocking(40, |row, column| row < 20 && column >= 20), 0));
}

#[test]
fn a_small_knot_in_a_board_too_large_to_search() {
    let confined = |rows: u32| {
        let outside = (0..rows).flat_map(|row| (rows..2100).map(move |column| (row + 700, column)));
        board(2100).with_blocked(outside).unwrap()
    };
    assert!(!settle(&confined(3), 0));
    assert!(settle(&confined(4), 0));
    assert!(settle(&confined(12), 0));
}

/// In each row that has a `length`, only that many random squares are open, and `kept` if any.
fn with_short_rows(
    size: u32,
    seed: u64,
    length: impl Fn(u32) -> Option<usize>,
    kept: &[u32],
) -> Board {
    let mut random = Random::new(seed);
    let open = |row| {
        let columns = (0..length(row)?).map(|_| random.below(size as usize) as u32);
        Some(columns.chain(kept.get(row as usize).copied()).collect())
    };
    let open: Vec<Option<Vec<u32>>> = (0..size).map(open).collect();
    blocking(size, |row, column| {
        open[row as usize].as_ref().is_some_and(|open| !open.contains(&column))
    })
}

#[test]
fn many_scarce_rows_among_loose_ones() {
    let length = |row| (row * 37 % 100 < 27).then_some(2);
    let solved = (0..6).filter(|&seed| settle(&with_short_rows(500, seed, length, &[]), seed));
    assert!((1..6).contains(&solved.count()), "there should be both answers");
}

#[test]
fn a_planted_solution_among_few_open_squares() {
    for (seed, size) in [(1, 100), (2, 200), (3, 400)] {
        let hidden = solved(Solver::new(&board(size)).seed(seed).run());
        assert!(settle(&with_short_rows(size, seed, |_| Some(3), hidden.columns()), seed));
    }
}

#[test]
fn one_colour_and_a_planted_solution() {
    let size = effort(100, 1000);
    let hidden = solved(Solver::new(&board(size)).seed(5).run());
    let is_planted = |row, column| hidden.columns()[row as usize] == column;
    let puzzle = blocking(size, |row, column| (row + column) % 2 == 1 && !is_planted(row, column));
    assert!(settle(&puzzle, 0));
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn chequers_that_have_no_room_even_for_fractions() {
    for (size, tile) in [(27, 9), (32, 4), (32, 8)] {
        assert!(!settle(&blocking(size, |row, column| (row / tile + column / tile) % 2 == 1), 0));
    }
}

#[test]
fn barred_diagonals() {
    let band = |reach: i64| {
        let far = (reach + 1..100).flat_map(|far| [far, -far]);
        board(100).with_barred(far.map(Diagonal::Falling)).unwrap()
    };
    assert!(!settle(&band(49), 0));
    assert!(settle(&band(53), 0));
    for size in [40, 41] {
        let one_colour = (1..2 * i64::from(size) - 1).step_by(2).map(Diagonal::Rising);
        assert!(!settle(&board(size).with_barred(one_colour).unwrap(), 0));
    }
}
