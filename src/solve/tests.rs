//! The solver against answers found another way.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::board::Diagonal;
use crate::effort::effort;
use crate::random::Random;
use crate::{Language, Solution, Square};

mod families;
mod proofs;

fn board(size: u32) -> Board {
    Board::new(size).unwrap()
}

fn squares(size: u32) -> impl Iterator<Item = Square> {
    (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(row, column)))
}

fn blocking(size: u32, mut is_blocked: impl FnMut(u32, u32) -> bool) -> Board {
    board(size).with_blocked(squares(size).filter(|at| is_blocked(at.row, at.column))).unwrap()
}

fn solved(outcome: Outcome) -> Solution {
    match outcome {
        Outcome::Solved(solution) => solution,
        other => panic!("not solved: {other:?}"),
    }
}

fn reason(puzzle: &Board) -> Reason {
    match solve(puzzle) {
        Outcome::Impossible(reason) => reason,
        other => panic!("not refuted: {other:?}"),
    }
}

fn is_open(puzzle: &Board, square: Square) -> bool {
    !puzzle.is_blocked(square) && puzzle.queens().iter().all(|at| at.line_to(square).is_none())
}

/// Checks a solution, or a short reason, against the puzzle itself.
fn assert_holds(puzzle: &Board, outcome: &Outcome) {
    let size = puzzle.size();
    let open = || squares(size).filter(|&square| is_open(puzzle, square));
    match outcome {
        Outcome::Solved(solution) => {
            assert!(Solution::new(solution.columns().to_vec()).is_ok() && solution.size() == size);
            assert!(solution.squares().all(|queen| !puzzle.is_blocked(queen)));
            let kept = |given: &Square| solution.columns()[given.row as usize] == given.column;
            assert!(puzzle.queens().iter().all(kept));
        }
        Outcome::Impossible(Reason::Attack(a, b)) => {
            assert!(
                a.line_to(*b).is_some() && [a, b].iter().all(|at| puzzle.queens().contains(at))
            );
        }
        Outcome::Impossible(Reason::QueenBlocked(queen)) => {
            assert!(puzzle.queens().contains(queen) && puzzle.is_blocked(*queen));
        }
        Outcome::Impossible(Reason::ClosedRow(row)) => {
            assert!((0..size).all(|column| !is_open(puzzle, Square::new(*row, column))));
        }
        Outcome::Impossible(Reason::ClosedColumn(column)) => {
            assert!((0..size).all(|row| !is_open(puzzle, Square::new(row, *column))));
        }
        Outcome::Impossible(Reason::TooFewColumns { rows, columns }) => {
            assert!(columns.len() < rows.len() && rows.is_sorted_by(|a, b| a < b));
            let mut inside =
                rows.iter().flat_map(|&row| (0..size).map(move |c| Square::new(row, c)));
            assert!(inside.all(|at| columns.contains(&at.column) || !is_open(puzzle, at)));
        }
        Outcome::Impossible(Reason::TooFewRows { columns, rows }) => {
            assert!(rows.len() < columns.len() && columns.is_sorted_by(|a, b| a < b));
            let mut inside =
                columns.iter().flat_map(|&c| (0..size).map(move |r| Square::new(r, c)));
            assert!(inside.all(|at| rows.contains(&at.row) || !is_open(puzzle, at)));
        }
        Outcome::Impossible(Reason::TooFewDiagonals { rows, diagonals }) => {
            assert!(diagonals.len() < rows.len() && rows.is_sorted_by(|a, b| a < b));
            let listed = |at: Square| at.diagonals().iter().any(|line| diagonals.contains(line));
            assert!(open().filter(|at| rows.contains(&at.row)).all(listed));
        }
        Outcome::Impossible(_) => {}
        Outcome::GaveUp => panic!("gave up"),
    }
}

/// Up to `most` solutions, by plain backtracking. The other searches would ask the solver.
fn listed(puzzle: &Board, most: usize) -> Vec<Vec<u32>> {
    fn extend(open: &[u64], taken: [u64; 3], path: &mut Vec<u32>, found: &mut Found) {
        let Some((row, below)) = open.split_first() else { return found.0.push(path.clone()) };
        let [columns, left, right] = taken;
        let mut free = row & !(columns | left | right);
        while free != 0 && found.0.len() < found.1 {
            let bit = 1u64 << free.trailing_zeros();
            free ^= bit;
            path.push(bit.ilog2());
            extend(below, [columns | bit, (left | bit) << 1, (right | bit) >> 1], path, found);
            path.pop();
        }
    }
    struct Found(Vec<Vec<u32>>, usize);
    let mut open = vec![0; puzzle.size() as usize];
    for at in squares(puzzle.size()).filter(|&at| !puzzle.is_blocked(at)) {
        let spares = |&queen: &Square| queen == at || queen.line_to(at).is_none();
        open[at.row as usize] |= u64::from(puzzle.queens().iter().all(spares)) << at.column;
    }
    let mut found = Found(Vec::new(), most);
    extend(&open, [0; 3], &mut Vec::new(), &mut found);
    found.0
}

fn count(puzzle: &Board) -> u128 {
    listed(puzzle, usize::MAX).len() as u128
}

fn has_solution(puzzle: &Board) -> bool {
    !listed(puzzle, 1).is_empty()
}

#[test]
fn constructs_every_size() {
    for size in (0..=effort(300, 3000)).filter(|size| ![2, 3].contains(size)) {
        let solution = Solution::new(construct(size).unwrap().collect());
        assert_eq!(solution.map(|solution| solution.size()), Ok(size));
    }
    assert_eq!((reason(&board(2)), reason(&board(3))), (Reason::SizeTwo, Reason::SizeThree));
}

#[test]
fn random_solutions_exist_at_every_small_size_and_reach_them_all() {
    let random = |size, seed| solved(Solver::new(&board(size)).seed(seed).run());
    for size in [0, 1].into_iter().chain(4..120) {
        assert!((0..4).all(|seed| random(size, seed).size() == size));
    }
    for (size, all) in [(4, 2), (6, 4), (8, 92)] {
        assert_eq!((0..2000).map(|seed| random(size, seed)).collect::<BTreeSet<_>>().len(), all);
    }
}

/// These must hold on every platform. If a method changes on purpose, so do they.
#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_seed_gives_one_solution_on_any_number_of_threads() {
    assert_eq!(solved(Solver::new(&board(8)).seed(1).run()).to_string(), "5 2 0 7 4 1 3 6");
    let mut fingerprints = Vec::new();
    for (size, percent, seed) in [(48, 86, 3), (48, 86, 4), (90, 88, 1), (150, 89, 1)] {
        let mut random = Random::new(seed);
        let hidden = solved(Solver::new(&board(size)).seed(99).run());
        let puzzle = blocking(size, |row, column| {
            random.below(100) < percent && hidden.columns()[row as usize] != column
        });
        let [one, two, many] = [1, 2, 7].map(|threads| {
            let threads = NonZeroUsize::new(threads).unwrap();
            solved(Solver::new(&puzzle).seed(seed).threads(threads).run())
        });
        assert!(one == two && one == many);
        fingerprints.push(one.squares().map(|at| at.row * at.row * at.column).sum::<u32>());
    }
    assert_eq!(fingerprints, [795_328, 818_165, 10_599_803, 81_538_632]);
}

#[test]
fn stopping_is_never_taken_for_a_proof() {
    let mut random = Random::new(0);
    let hard = blocking(120, |_, _| random.below(1000) < 935);
    for (puzzle, allowed) in [
        (&hard, 0),
        (&hard, 3),
        (&hard, effort(10, 200)),
        (&board(effort(100_000, 1_000_000)), effort(2, 20)),
    ] {
        let (asked, steps) = (AtomicU64::new(0), AtomicU64::new(0));
        let outcome = Solver::new(puzzle)
            .seed(0)
            .on_progress(|progress| steps.store(progress.steps, Ordering::Relaxed))
            .stop_when(|| asked.fetch_add(1, Ordering::Relaxed) == allowed)
            .run();
        assert_eq!(outcome, Outcome::GaveUp);
        assert!(steps.into_inner() > 0);
    }
}

#[test]
fn gives_short_reasons() {
    let with = |queens: [(u32, u32); 2]| board(8).with_queens(queens).unwrap();
    let band = (5..10).flat_map(|far| [Diagonal::Falling(far), Diagonal::Falling(-far)]);
    for (puzzle, sentence) in [
        (
            with([(0, 0), (5, 5)]),
            "the given queens on (0, 0) and (5, 5) attack each other along a diagonal",
        ),
        (
            with([(0, 0), (1, 2)]).with_blocked([(1, 2)]).unwrap(),
            "the given queen on (1, 2) stands on a blocked square",
        ),
        (blocking(8, |row, _| row == 3), "row 3 has no open square"),
        (blocking(8, |_, column| column == 7), "column 7 has no open square"),
        (
            blocking(40, |row, column| row < 20 && column >= 19),
            "20 rows (0 to 19) have only 19 columns (0 to 18) open between them",
        ),
        (
            blocking(9, |row, column| row != 4 && column % 8 == 0),
            "2 columns (0, 8) have only 1 row (4) open between them",
        ),
        (
            board(10).with_barred(band).unwrap(),
            "10 rows (0 to 9) have only 9 falling diagonals open between them",
        ),
        (board(4).with_queens([(0, 0)]).unwrap(), "an exact search ruled out every placement"),
    ] {
        let reason = reason(&puzzle);
        assert_eq!(reason.to_string(), sentence);
        assert!(!reason.sentence(Language::Chinese).is_ascii());
    }
    let scattered =
        Reason::TooFewColumns { rows: (0..99).map(|i| 2 * i).collect(), columns: vec![0] };
    assert!(scattered.to_string().contains("20, 22, ...)"));
}

#[test]
fn counts_completions_through_each_square() {
    let puzzle = board(8).with_queens([(0, 3)]).unwrap().with_blocked([(7, 4)]).unwrap();
    let found = completions(&puzzle).unwrap();
    assert_eq!(found.total(), count(&puzzle));
    for square in squares(8) {
        assert_eq!(found.through(square), count(&puzzle.clone().with_queens([square]).unwrap()));
    }
    assert_eq!(found.through(Square::new(8, 0)), 0);
    assert_eq!(completions(&board(15)).unwrap_err().size, 15);
}

#[test]
fn removes_as_few_queens_as_trying_every_subset_does() {
    let mut random = Random::new(2);
    for _ in 0..effort(3, 40) {
        let bare = blocking(7, |_, _| random.below(100) < 25);
        let queens = (0..5).map(|_| (random.below(7) as u32, random.below(7) as u32));
        let puzzle = bare.clone().with_queens(queens).unwrap();
        let given = puzzle.queens();
        let works = |gone: &u32| {
            let kept = (0..given.len()).filter(|index| gone >> index & 1 == 0);
            count(&bare.clone().with_queens(kept.map(|index| given[index])).unwrap()) > 0
        };
        let fewest = (0..1 << given.len()).filter(works).map(|gone| gone.count_ones()).min();
        let removal = fewest_removals(&puzzle).unwrap();
        assert_eq!(removal.as_ref().map(|removal| removal.queens.len() as u32), fewest);
        if let Some(Removal { queens, solution }) = removal {
            let kept = given.iter().copied().filter(|queen| !queens.contains(queen));
            assert_holds(&bare.with_queens(kept).unwrap(), &Outcome::Solved(solution));
        }
    }
    assert!(fewest_removals(&board(15)).is_err());
}
