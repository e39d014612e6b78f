//! The searches against a slow one that shares nothing with them.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::board::Diagonal;
use crate::effort::effort;
use crate::{Board, Solution, Square};

mod pruning;

pub(super) fn empty(size: u32) -> Board {
    Board::new(size).unwrap()
}

fn slow(board: &Board) -> Vec<Solution> {
    fn extend(board: &Board, placed: &mut Vec<Square>, found: &mut Vec<Solution>) {
        let row = placed.len() as u32;
        if row == board.size() {
            found.push(Solution::new(placed.iter().map(|queen| queen.column).collect()).unwrap());
            return;
        }
        for square in (0..board.size()).map(|column| Square::new(row, column)) {
            let mut others = board.queens().iter().chain(placed.iter());
            if others.all(|other| other.line_to(square).is_none()) && !board.is_blocked(square) {
                placed.push(square);
                extend(board, placed, found);
                placed.pop();
            }
        }
    }
    let mut found = Vec::new();
    extend(board, &mut Vec::new(), &mut found);
    found
}

fn listed(board: &Board) -> Vec<Solution> {
    solutions(board).unwrap().collect()
}

fn counted(board: &Board, threads: usize) -> u128 {
    count(board, threads, &|| false, &|_| ()).unwrap()
}

/// A solution for a size that is 1 or 5 modulo 6, without every `gap`-th queen.
fn thinned(size: u32, gap: u32) -> Board {
    let rows = (0..size).filter(|row| row % gap != 0);
    empty(size).with_queens(rows.map(|row| (row, 2 * row % size))).unwrap()
}

fn puzzles() -> impl Strategy<Value = Board> {
    (1..10u32).prop_flat_map(|size| {
        let squares = |most| prop::collection::vec((0..size, 0..size), 0..most);
        (squares(3), squares(12), prop::option::of(0..i64::from(size))).prop_map(
            move |(queens, blocked, barred)| {
                let board = empty(size).with_queens(queens).unwrap().with_blocked(blocked).unwrap();
                board.with_barred(barred.map(Diagonal::Rising)).unwrap()
            },
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_puzzles_agree_with_the_slow_search(board in puzzles()) {
        let expected = slow(&board);
        prop_assert_eq!(counted(&board, 2), expected.len() as u128);
        prop_assert_eq!(listed(&board), expected);
    }
}

#[test]
fn empty_boards_agree_with_the_slow_search() {
    for size in 0..=9 {
        let expected = slow(&empty(size));
        assert_eq!(counted(&empty(size), 3), expected.len() as u128);
        assert_eq!(listed(&empty(size)), expected);
    }
}

#[test]
fn a_search_of_many_jobs_stays_in_order() {
    let all = listed(&empty(11));
    assert_eq!(all.len() as u128, counted(&empty(11), 2));
    assert!(all.is_sorted_by(|a, b| a < b));
    let mut iterator = solutions(&empty(11)).unwrap();
    assert_eq!(iterator.nth(5).as_ref(), all.get(5));
    assert_eq!(iterator.nth(1500).as_ref(), all.get(1506));
    assert_eq!(iterator.nth(1500), None);
    assert_eq!(iterator.next(), None);
}

#[test]
fn large_boards_with_few_free_rows() {
    for (size, gap) in [(35, 3), (49, 4), (97, 8), (100_001, 20_000)] {
        let board = thinned(size, gap);
        let found = listed(&board);
        assert!(!found.is_empty());
        assert_eq!(counted(&board, 2), found.len() as u128);
        assert!(found.iter().all(|solution| Solution::new(solution.columns().to_vec()).is_ok()));
    }
    assert_eq!(listed(&thinned(35, 3)), slow(&thinned(35, 3)));
}

#[test]
fn all_32_columns_are_used() {
    let known: Vec<u32> = (0..32).map(|r| (2 * (r % 16) + 15 + 3 * (r / 16)) % 32).collect();
    Solution::new(known.clone()).unwrap();
    let squares = (0..32).flat_map(|row| (0..32).map(move |column| (row, column)));
    let shut =
        |&(r, c): &(u32, u32)| c != known[r as usize] && (r * r * 7 + c * 5 + r * c) % 11 > 0;
    let board = empty(32).with_blocked(squares.filter(shut)).unwrap();
    assert_eq!(listed(&board), slow(&board));
    assert_eq!(counted(&board, 2), listed(&board).len() as u128);
}

#[test]
fn unique_solutions_are_the_least_of_each_class() {
    for size in 0..=10 {
        let mut least = listed(&empty(size));
        least.retain(|solution| solution.symmetry_class()[0] == *solution);
        assert_eq!(unique_solutions(size).unwrap().collect::<Vec<_>>(), least);
    }
}

#[test]
fn symmetric_counts_match_the_published_ones() {
    // OEIS A032522 and A033148.
    let half = [1, 1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104];
    let quarter = [1, 1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0];
    for (n, expected) in half.into_iter().zip(quarter).enumerate().take(effort(15, 19)) {
        assert_eq!(count_symmetric(n as u32, 2, &|| false), Some(expected), "n = {n}");
    }
}

#[test]
fn too_many_free_rows_are_refused() {
    assert!(matches!(solutions(&empty(33)), Err(SearchError::TooManyFreeRows(33))));
    assert!(solutions(&empty(1_000_000_000)).is_err());
    assert!(unique_solutions(u32::MAX).is_err());
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn endless_counts_stop() {
    for board in [empty(32), empty(32).with_blocked([(0, 0)]).unwrap()] {
        let asked = AtomicU32::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) > 30;
        assert_eq!(count(&board, 2, &stop, &|_| ()), None);
    }
    assert_eq!(count_symmetric(32, 2, &|| true), None);
}

#[test]
fn progress_rises_to_one() {
    for board in [empty(10), empty(11).with_blocked([(0, 0)]).unwrap()] {
        let heard = Mutex::new(Vec::new());
        count(&board, 1, &|| false, &|done| heard.lock().unwrap().push(done));
        let heard = heard.into_inner().unwrap();
        assert!(heard.len() > 5 && heard.is_sorted());
        assert!((heard[heard.len() - 1] - 1.0).abs() < 1e-9);
    }
}

#[test]
fn the_estimate_is_near_the_classic_2056_placements() {
    assert!((1850.0..2250.0).contains(&estimate_nodes(&empty(8))));
}

fn written(listing: Listing) -> (Listed, String) {
    let mut output = Vec::new();
    let listed = listing.run(&mut output, |columns, text| {
        text.extend(columns.iter().map(|&column| b'0' + column as u8 % 75));
    });
    (listed.unwrap(), String::from_utf8(output).unwrap())
}

fn spelt(solutions: impl Iterator<Item = Solution>) -> String {
    let letter = |&column: &u32| char::from(b'0' + column as u8 % 75);
    let words = solutions.map(|solution| solution.columns().iter().map(letter).collect());
    words.collect::<Vec<String>>().join(",")
}

#[test]
fn a_listing_matches_the_iterator_for_any_threads_skip_and_limit() {
    let board = empty(11);
    for unique in [false, true] {
        let all = if unique { unique_solutions(11).unwrap().collect() } else { listed(&board) };
        let cases = [(1, 0, 500), (3, 0, 3000), (64, 300, 1500), (2, 2679, 9), (2, 1, 0)];
        for (threads, skip, limit) in cases.into_iter().take(effort(2, 5)) {
            let listing = Listing::new(&board).unique(unique).separator(",");
            let listing = listing.threads(threads.try_into().unwrap());
            let (listed, text) = written(listing.skip(skip as u128).limit(limit as u128));
            let expected = all.iter().skip(skip).take(limit);
            assert_eq!(listed.written, expected.len() as u128);
            assert!(text == spelt(expected.cloned()), "{threads} {skip} {limit}");
        }
    }
}

#[test]
fn skipping_past_the_end_reports_how_many_there_were() {
    let (listed, text) = written(Listing::new(&empty(8)).skip(100));
    assert_eq!((listed.skipped, listed.written, listed.stopped, &*text), (92, 0, false, ""));
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn an_endless_listing_ends_at_a_limit_a_stop_or_a_full_output() {
    let board = empty(20);
    assert_eq!(written(Listing::new(&board).limit(2)).0.written, 2);
    for skip in [0, u128::MAX] {
        let asked = AtomicU32::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) > 30;
        assert!(written(Listing::new(&board).skip(skip).stop_when(stop)).0.stopped);
    }
    let full = Listing::new(&board).run(&mut [0; 3][..], |_, text| text.push(0));
    assert!(matches!(full, Err(SearchError::Io(_))));
}

#[test]
fn a_puzzle_has_no_solutions_up_to_symmetry() {
    let board = empty(8).with_queens([(0, 0)]).unwrap();
    let refused = Listing::new(&board).unique(true).run(Vec::new(), |_, _| ());
    assert!(matches!(refused, Err(SearchError::UniqueNeedsEmptyBoard)));
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_long_skip_hands_large_subtrees_to_the_counter() {
    let board = empty(12).with_blocked([(11, 11)]).unwrap();
    let all = listed(&board);
    for (skip, answers) in [(7000, true), (13_000, true), (14_000, true), (5000, false)] {
        let asked = AtomicU32::new(0);
        let counter = |subtree: &Board| {
            asked.fetch_add(1, Ordering::Relaxed);
            answers.then(|| counted(subtree, 1))
        };
        let listing = Listing::new(&board).skip(skip as u128).limit(1).skip_counting_with(counter);
        assert_eq!(written(listing).1, spelt(all.get(skip).cloned().into_iter()));
        assert!(asked.into_inner() > 0);
    }
}

#[test]
fn solutions_of_large_boards_survive_packing() {
    let full = thinned(101, 200).with_queens([(0, 0)]).unwrap();
    for board in [thinned(101, 9), full] {
        let (listed, text) = written(Listing::new(&board).separator(","));
        assert!(listed.written > 0);
        assert_eq!(text, spelt(solutions(&board).unwrap()));
    }
}
