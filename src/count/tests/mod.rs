//! The colour method against backtracking and the published counts.

mod memory;
mod schemes;
mod specification;
pub(super) mod units;

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::*;
use crate::board::{Board, Diagonal};
use crate::effort::effort;
use crate::random::Random;

/// The value of each piece, in their order.
fn values(plan: &Plan, pieces: &[u32], threads: usize, memory: Option<u64>) -> Vec<u128> {
    let (kernel, found) = (Kernel::fastest(), Mutex::new(Vec::new()));
    let how =
        Schedule { kernel, devices: None, threads, memory, stop: &|| false, progress: &|_| {} };
    how.run(plan, pieces, &|it| found.lock().unwrap().push((it.piece, it.value))).unwrap();
    let mut found = found.into_inner().unwrap();
    found.sort_unstable();
    assert!(found.iter().map(|(piece, _)| piece).eq(pieces), "each is finished once");
    found.into_iter().map(|(_, value)| value).collect()
}

fn all_pieces(plan: &Plan) -> Vec<u32> {
    (0..plan.pieces()).collect()
}

fn square(random: &mut Random, size: u32) -> (u32, u32) {
    (random.below(size as usize) as u32, random.below(size as usize) as u32)
}

fn solutions(counter: Counter<'_>) -> u128 {
    counter.run().unwrap().solutions
}

#[test]
fn every_kernel_and_thread_count_gives_the_published_counts() {
    for size in 0..=effort(11, 17) {
        let published = published(size).unwrap();
        for kernel in Kernel::available().take(if size < 17 { 4 } else { 1 }) {
            for threads in if size < 15 { &[1, 2, 7][..] } else { &[3] } {
                let threads = NonZeroUsize::new(*threads).unwrap();
                let counter = Counter::new(size).kernel(kernel).threads(threads);
                assert_eq!(solutions(counter), published.solutions, "{size} {kernel} {threads}");
            }
        }
        assert_eq!(Some(solutions(Counter::new(size).unique(true))), published.unique, "{size}");
    }
}

#[test]
fn backtracking_gives_them_too() {
    for size in 0..=effort(11, 16) {
        let backtracked = solutions(Counter::new(size).method(Method::Backtrack));
        assert_eq!(backtracked, published(size).unwrap().solutions, "{size}");
    }
}

#[test]
fn both_methods_and_the_list_agree_on_random_puzzles() {
    let (rounds, largest) = effort((24, 8), (120, 12));
    let (mut random, mut solvable) = (Random::new(2), 0);
    for round in 0..rounds {
        let size = 1 + round % largest;
        let queens: Vec<_> = (0..random.below(3)).map(|_| square(&mut random, size)).collect();
        let blocked: Vec<_> =
            (0..random.below(3 * size as usize)).map(|_| square(&mut random, size)).collect();
        let barred = (round % 5 == 0).then(|| Diagonal::Rising(random.below(size as usize) as i64));
        let board = Board::new(size).unwrap().with_queens(queens).unwrap();
        let board = board.with_blocked(blocked).unwrap().with_barred(barred).unwrap();
        let listed = crate::search::solutions(&board).unwrap().count() as u128;
        let counter = || Counter::for_puzzle(&board).threads(NonZeroUsize::MIN);
        assert_eq!(solutions(counter()), listed, "{board:?}");
        assert_eq!(solutions(counter().method(Method::Backtrack)), listed, "{board:?}");
        for kernel in Kernel::available() {
            assert_eq!(
                solutions(counter().method(Method::Colour).kernel(kernel)),
                listed,
                "{board:?}"
            );
        }
        solvable += u32::from(listed > 0);
    }
    assert!((rounds / 4..rounds - 4).contains(&solvable), "{solvable}");
}

#[test]
fn the_colour_method_takes_large_boards_with_few_free_rows() {
    let mut random = Random::new(3);
    for size in [33, 40, 61, 200] {
        // Every second column, then the others: a solution when the size is 0, 1, 4 or 5 mod 6.
        let size = size / 6 * 6 + 4;
        let columns = (1..size).step_by(2).chain((0..size).step_by(2));
        let mut queens: Vec<(u32, u32)> = (0..).zip(columns).collect();
        for _ in 0..effort(10, 14) {
            queens.swap_remove(random.below(queens.len()));
        }
        let board = Board::new(size).unwrap().with_queens(queens).unwrap();
        let by = |method| solutions(Counter::for_puzzle(&board).method(method));
        assert!(by(Method::Backtrack) >= 1);
        assert_eq!(by(Method::Colour), by(Method::Backtrack), "{size}");
    }
}

#[test]
fn a_quadrant_may_hold_more_queens_than_a_word_has_columns() {
    // With the odd rows given, all the free queens stand in one quadrant, on either side.
    for (free, parity) in [(9, 0), (10, 1), (11, 1), (13, 1)] {
        let size = 6 * free + 4;
        let columns = (1..size).step_by(2).chain((0..size).step_by(2));
        let is_free = |&(row, _): &(u32, u32)| row % 2 == parity && row < 2 * free;
        let queens = (0..).zip(columns).filter(|queen| !is_free(queen));
        let board = Board::new(size).unwrap().with_queens(queens).unwrap();
        let by = |method| solutions(Counter::for_puzzle(&board).method(method));
        assert_eq!(by(Method::Colour), by(Method::Backtrack), "{free}");
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn an_estimate_brackets_the_count() {
    for size in [15, 16, 21] {
        let estimate = Counter::new(size).estimate(Duration::from_millis(200)).unwrap();
        let Projection { value, error } = estimate.solutions;
        let truth = published(size).unwrap().solutions as f64;
        assert!((value - truth).abs() <= 3.0 * error, "{size}: {value} ± {error}");
        assert!(estimate.core_seconds.value > 0.0);
    }
    assert_eq!(Counter::new(2).estimate(Duration::ZERO).unwrap().solutions.value, 0.0);
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_count_reports_at_once_and_stops_when_told() {
    for method in [Method::Colour, Method::Backtrack] {
        let (asked, reports) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
        let counter = Counter::new(29)
            .method(method)
            .on_progress(|progress| reports.lock().unwrap().push(progress))
            .stop_when(|| asked.fetch_add(1, Relaxed) > 20);
        assert_eq!(counter.run(), Err(CountError::Stopped));
        assert!(reports.lock().unwrap()[0].time_left > Duration::from_secs(86_400));
    }
}

#[test]
fn the_largest_puzzle_fits_the_colour_method() {
    assert!(
        Plan::new(&Board::new(32).unwrap().with_blocked([(0, 0)]).unwrap(), Scheme::Two).is_some()
    );
}

#[test]
fn a_puzzle_that_the_solver_refutes_is_not_counted() {
    let squares = (0..27).flat_map(|row| (0..27).map(move |column| (row, column)));
    let blocked = squares.filter(|(row, column)| (row / 9 + column / 9) % 2 == 1);
    let chequer = Board::new(27).unwrap().with_blocked(blocked).unwrap();
    let count = Counter::for_puzzle(&chequer).run().unwrap();
    assert_eq!((count.solutions, count.method), (0, Method::Backtrack));
}

#[test]
fn what_cannot_be_counted_is_refused() {
    assert_eq!(count(33), Err(CountError::TooManyFreeRows(33)));
    assert_eq!(count(u32::MAX), Err(CountError::TooManyFreeRows(u32::MAX)));
    let puzzle = Board::new(8).unwrap().with_blocked([(0, 0)]).unwrap();
    let unique = Counter::for_puzzle(&puzzle).unique(true).run();
    assert_eq!(unique, Err(CountError::UniqueNeedsEmptyBoard));
    let foreign = if cfg!(target_arch = "aarch64") { Kernel::Avx2 } else { Kernel::Neon };
    assert_eq!(Counter::new(8).kernel(foreign).run(), Err(CountError::NoSuchKernel(foreign)));
}

#[test]
fn only_a_confirmed_value_can_prove_a_count_wrong() {
    assert_eq!(Comparison::of(8, 92, false), Comparison::Agrees);
    assert_eq!(Comparison::of(8, 12, true), Comparison::Agrees);
    assert_eq!(Comparison::of(8, 93, false), Comparison::DiffersFromConfirmed(92));
    assert_eq!(Comparison::of(28, 1, true), Comparison::Unpublished);
    assert_eq!(Comparison::of(30, 1, false), Comparison::Unpublished);
    assert!(Comparison::of(28, 93, false).is_wrong());
    assert!(matches!(Comparison::of(29, 93, false), Comparison::DiffersFromUnconfirmed(_)));
    assert!(!Comparison::of(29, 93, false).is_wrong());
}
