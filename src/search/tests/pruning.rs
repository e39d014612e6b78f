//! The solver's part in the search: it cuts what is dead, and nothing else.

use super::*;
use crate::random::Random;

fn blocking(size: u32, mut is_blocked: impl FnMut(u32, u32) -> bool) -> Board {
    let squares = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    empty(size).with_blocked(squares.filter(|&(row, column)| is_blocked(row, column))).unwrap()
}

#[test]
fn a_puzzle_that_the_solver_refutes_is_not_searched() {
    let chequer = blocking(27, |row, column| (row / 9 + column / 9) % 2 == 1);
    let knot = blocking(32, |row, column| row >= 29 && column >= 3);
    for board in [chequer, knot] {
        assert_eq!(counted(&board, 2), 0);
        assert_eq!(listed(&board), []);
        for skip in [0, 5] {
            assert_eq!(written(Listing::new(&board).skip(skip)).0, Listed::default());
        }
    }
}

/// The last three rows need three columns, and a sweep from above sees that only at the bottom.
#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn dead_branches_are_cut_on_the_way_to_a_solution() {
    let board = blocking(30, |row, column| row >= 27 && ![0, 2, 4].contains(&column));
    let first = solutions(&board).unwrap().next().unwrap();
    assert_eq!(first.columns()[..3], [1, 3, 5]);
}

/// A whole board as one job is like a job that was taken for far smaller than it is.
#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_walk_that_starts_again_loses_and_repeats_nothing() {
    let (mut restarts, mut repeats) = (0, 0);
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let board = blocking(22, |_, _| random.below(100) < 67);
        let rules = rules::Rules::new(&crate::board::Remainder::new(&board).unwrap());
        for order in [jobs::Order::Ascending, jobs::Order::Tightest] {
            let (mut sweep, mut expected) = (sweep::Sweep::default(), Vec::new());
            sweep.start(&rules, &rules.start, order);
            while let Some(found) = sweep.step() {
                expected.extend((0..found).map(|number| *sweep.solution(number)));
            }
            let (mut walk, mut found) = (walk::Walk::new(order), Vec::new());
            walk.start(&rules.start);
            while let Some(new) = walk.step(&rules, &|| false) {
                restarts += u32::from(walk.is_overdue());
                repeats += new.start;
                found.extend(new.map(|number| *walk.solution(number)));
            }
            // Counting takes another order after a restart, so only the number is the same.
            assert_eq!(found.len(), expected.len());
            assert!(order == jobs::Order::Tightest || found == expected);
        }
    }
    assert!(restarts > 0 && repeats > 0, "{restarts} restarts, {repeats} repeats");
}
