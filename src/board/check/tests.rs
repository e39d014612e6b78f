//! The checkers against a comparison of every pair.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::board::{Diagonal, MAX_SIZE};
use crate::{Board, Language, Square};

fn every_pair(board: &Board) -> Vec<Attack> {
    let queens = board.queens();
    let mut attacks = Vec::new();
    for (index, &upper) in queens.iter().enumerate() {
        for &lower in &queens[index + 1..] {
            attacks.extend(upper.line_to(lower).map(|line| Attack { upper, lower, line }));
        }
    }
    attacks
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn verdicts_name_the_pairs_and_rows(
        squares in prop::collection::vec((0..9u32, 0..9u32), 0..14),
        limit in 0..12usize,
    ) {
        let board = Board::new(9).unwrap().with_queens(squares).unwrap();
        let pairs = every_pair(&board);
        let whole = board.check();
        prop_assert_eq!(whole.attacks(), &pairs);
        let empty = (0..9).filter(|&row| board.queens().iter().all(|queen| queen.row != row));
        prop_assert_eq!(whole.empty_rows(), empty.collect::<Vec<_>>());

        let capped = board.check_up_to(limit);
        prop_assert_eq!(capped.attacks().len(), pairs.len().min(limit));
        prop_assert_eq!(capped.has_more_attacks(), pairs.len() > limit);
        prop_assert!(capped.attacks().iter().all(|attack| pairs.contains(attack)));
        prop_assert_eq!(capped.empty_row_count(), whole.empty_row_count());
    }
}

#[test]
fn all_three_checkers_agree_on_every_row_of_five_numbers() {
    let mut solutions = 0;
    for code in 0..6u32.pow(5) {
        let columns = [0, 1, 2, 3, 4].map(|place| code / 6u32.pow(place) % 6);
        let (mut sized, mut stream) = (Checker::new(5), StreamChecker::new());
        for column in columns {
            sized.push(column);
            stream.push(column);
        }
        let board = Board::from_columns(&columns).ok();
        let legal = board.as_ref().is_some_and(|board| every_pair(board).is_empty());
        assert_eq!([sized.is_solution(), stream.is_solution(0)], [legal; 2], "{columns:?}");
        assert_eq!(board.is_some_and(|board| board.check().is_valid()), legal);
        solutions += u32::from(legal);
    }
    assert_eq!(solutions, 10);
}

#[test]
fn distant_queens_on_a_vast_board_are_caught() {
    let last = MAX_SIZE - 1;
    let board = Board::new(MAX_SIZE).unwrap().with_queens([(0, last), (last, 0)]).unwrap();
    let verdict = board.check();
    assert_eq!(verdict.attacks(), every_pair(&board));
    assert_eq!(verdict.empty_row_count(), MAX_SIZE - 2);
}

#[test]
fn a_queen_on_a_blocked_square_spoils_a_solution() {
    let board = Board::from_columns(&[1, 3, 0, 2]).unwrap();
    let board = board.with_blocked([(0, 1)]).unwrap().with_barred([Diagonal::Rising(5)]).unwrap();
    let verdict = board.check();
    assert!(!verdict.is_valid());
    assert_eq!(verdict.on_blocked(), [Square::new(0, 1), Square::new(3, 2)]);
}

#[test]
fn reasons_come_in_both_languages() {
    let verdict = Board::new(4).unwrap().with_queens([(0, 1), (2, 1)]).unwrap().check();
    assert_eq!(
        verdict.reasons(0, Language::English),
        [
            "The queens at (0, 1) and (2, 1) attack each other along column 1.",
            "Rows 1 and 3 are empty."
        ]
    );
    assert_eq!(
        verdict.reasons(0, Language::Chinese),
        ["位于 (0, 1) 和 (2, 1) 的皇后同在第 1 列，互相攻击。", "第 1、3 行没有皇后。"]
    );
}

#[test]
fn pairs_are_counted_as_by_comparing_every_two_queens() {
    for size in [0, 1, 5, 70] {
        let squares =
            (0..size * size).filter(|it| it * it % 7 < 2).map(|it| (it / size, it % size));
        let board = crate::Board::new(size).unwrap().with_queens(squares.take(300)).unwrap();
        let queens = board.queens();
        let pairs = queens.iter().flat_map(|a| queens.iter().filter_map(|&b| a.line_to(b)));
        assert_eq!(board.attacking_pairs(), pairs.count() as u64 / 2, "{size}");
    }
}
