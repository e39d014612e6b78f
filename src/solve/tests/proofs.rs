//! "No solution" is a proof: the solver, and each method that can say so, against backtracking.

use super::*;
use crate::board::Remainder;
use crate::effort::effort;
use crate::settings::Settings;
use crate::solve::balanced::Balanced;
use crate::solve::learner::Learner;
use crate::solve::lines::ShortLines;
use crate::solve::lockstep::{Lockstep, Table};
use crate::solve::openings::Openings;
use crate::solve::scarce::Scarce;
use crate::solve::team::{Credit, Runner, Turn, team};
use crate::solve::watch::{Progress, Unsolved, Watch};

fn one_thread() -> Settings<'static, Progress> {
    Settings { threads: NonZeroUsize::MIN, progress: Box::new(|_| ()), stop: Box::new(|| false) }
}

/// Up to 11 rows, with any mixture of given queens, blocked squares and barred diagonals.
fn small_puzzle(random: &mut Random) -> Board {
    let (size, percent) = (1 + random.below(11), random.below(65));
    let (queens, diagonals) = (random.below(3), random.below(7) / 2);
    let puzzle = blocking(size as u32, |_, _| random.below(100) < percent);
    let mut square = || Square::new(random.below(size) as u32, random.below(size) as u32);
    let queens: Vec<_> = (0..queens).map(|_| square()).collect();
    let barred = (0..diagonals).map(|index| square().diagonals()[index % 2]);
    puzzle.with_queens(queens).unwrap().with_barred(barred).unwrap()
}

/// Some rows, or columns, with two open squares near the middle, where they get in each other's way.
fn scarce_puzzle(random: &mut Random) -> Board {
    let (size, by_column) = (13 + random.below(3) as u32, random.below(2) == 0);
    let mut open = vec![None; size as usize];
    for line in &mut open[4..8] {
        *line = Some([(); 2].map(|()| 3 + random.below(7) as u32));
    }
    blocking(size, |row, column| {
        let (line, crossing) = if by_column { (column, row) } else { (row, column) };
        open[line as usize].is_some_and(|open| !open.contains(&crossing))
    })
}

/// Whether each exact search finds a solution when it has no help from the other methods.
fn exact_answers(puzzle: &Board) -> Vec<bool> {
    let Some(left) = Remainder::new(puzzle) else { return Vec::new() };
    let settings = one_thread();
    let (watch, mut random) = (Watch::new(&settings), Random::new(1));
    let meter = &mut watch.meter(Stage::ExactSearch);
    let openings = Openings::list(&left, &mut random, meter).ok().flatten().unwrap();
    let balanced = team(Balanced::new(&openings, random), &openings);
    let table = Table::new(&openings).unwrap();
    let lockstep = team(Lockstep::new(&table), &openings);
    let learner = Learner::new(&openings, (0..2 * openings.size as u32).collect());
    let answers = [balanced, lockstep, team(learner, &openings)].map(|mut team| {
        loop {
            match team.round(&watch) {
                Ok(None) => {}
                Ok(Some(solution)) => {
                    let lines: BTreeSet<_> = solution.iter().flatten().collect();
                    assert_eq!((solution.len(), lines.len()), (openings.size, 4 * openings.size));
                    break true;
                }
                Err(Unsolved::Impossible(_)) => break false,
                Err(Unsolved::Stopped) => panic!("stopped"),
            }
        }
    });
    answers.to_vec()
}

/// What the search of the scarce lines alone says after a few rounds, if anything.
fn scarce_answer(puzzle: &Board) -> Option<bool> {
    let (left, settings) = (Remainder::new(puzzle)?, one_thread());
    let watch = Watch::new(&settings);
    let short = ShortLines::find(&left, &mut watch.meter(Stage::Reasoning)).ok()?;
    let mut scarce = Scarce::new(puzzle, &left, &short, Random::new(1));
    (0..8).find_map(|_| match scarce.round(&watch) {
        Ok(columns) => columns.map(|columns| {
            assert_holds(puzzle, &Outcome::Solved(Solution::trusted(columns)));
            true
        }),
        Err(_) => Some(false),
    })
}

/// Checks the solver against backtracking, and says whether there is a solution.
fn agree(puzzle: &Board, seed: u64) -> bool {
    let solvable = has_solution(puzzle);
    let outcome = Solver::new(puzzle).seed(seed).threads(NonZeroUsize::MIN).run();
    assert_holds(puzzle, &outcome);
    assert_eq!(matches!(outcome, Outcome::Solved(_)), solvable, "{puzzle:?}");
    solvable
}

#[test]
fn thousands_of_small_puzzles_agree_with_backtracking() {
    let mut random = Random::new(5);
    let is_solvable = |&seed: &u64| {
        let puzzle = small_puzzle(&mut random);
        let solvable = agree(&puzzle, seed);
        assert!(exact_answers(&puzzle).iter().all(|&answer| answer == solvable), "{puzzle:?}");
        solvable
    };
    let puzzles = effort(60, 3000);
    let solvable = (0..puzzles).filter(is_solvable).count() as u64;
    assert!(
        (puzzles / 6..puzzles * 5 / 6).contains(&solvable),
        "{solvable} of the puzzles are solvable"
    );
}

#[test]
fn puzzles_with_scarce_lines_agree_with_backtracking() {
    let (mut random, mut said) = (Random::new(6), [0; 2]);
    for seed in 0..effort(12, 300) {
        let puzzle = scarce_puzzle(&mut random);
        let solvable = agree(&puzzle, seed);
        if let Some(answer) = scarce_answer(&puzzle) {
            assert_eq!(answer, solvable, "{puzzle:?}");
            said[usize::from(answer)] += 1;
        }
    }
    assert!(
        said.iter().all(|&times| times > effort(0, 20)),
        "the scarce lines said no and yes {said:?} times"
    );
}

#[test]
fn exact_searches_agree_with_backtracking_where_they_must_backtrack() {
    let mut solvable = 0;
    for seed in 0..effort(10, 20) {
        let mut random = Random::new(seed);
        let puzzle = blocking(21, |_, _| random.below(100) < 71);
        let expected = has_solution(&puzzle);
        assert_eq!(exact_answers(&puzzle), [expected; 3], "seed {seed}");
        solvable += u32::from(expected);
    }
    assert!(
        (effort(1, 4)..effort(10, 16)).contains(&solvable),
        "{solvable} of the puzzles are solvable"
    );
}

#[test]
fn splitting_a_search_loses_no_solution() {
    for seed in 0..effort(3, 30) {
        let mut random = Random::new(seed);
        let puzzle = blocking(18, |_, _| random.below(100) < 66);
        let settings = one_thread();
        let (left, watch) = (Remainder::new(&puzzle).unwrap(), Watch::new(&settings));
        let meter = &mut watch.meter(Stage::ExactSearch);
        let openings = Openings::list(&left, &mut random, meter).ok().flatten().unwrap();
        let table = Table::new(&openings).unwrap();
        let expected = has_solution(&puzzle);
        assert_eq!(solves_in_parts(Balanced::new(&openings, random)), expected, "seed {seed}");
        assert_eq!(solves_in_parts(Lockstep::new(&table)), expected, "seed {seed}");
    }
}

fn solves_in_parts(whole: impl Runner) -> bool {
    let mut parts = vec![whole];
    while let Some(mut part) = parts.pop() {
        match Credit::default().turn(500, &mut part) {
            Turn::Solved(_) => return true,
            Turn::Exhausted => {}
            Turn::Unfinished => parts.extend(part.split().into_iter().chain([part])),
        }
    }
    false
}

/// A lane that goes back wrongly loses solutions. Here there is just one to lose, or none, and
/// the trees are large enough for lanes to run out of work and take more.
#[test]
fn lockstep_search_finds_the_last_solution_of_a_large_tree() {
    for seed in 0..effort(1, 12) {
        let mut random = Random::new(seed);
        let mut puzzle = blocking(effort(15, 20), |_, _| random.below(100) < effort(50, 57));
        let mut all = listed(&puzzle, usize::MAX);
        assert!(all.len() > 1);
        while let Some(last) = all.last() {
            let row = random.below(last.len());
            let column = last[row];
            if all.len() < 4 {
                assert!(exact_answers(&puzzle)[1], "seed {seed}");
            }
            all.retain(|solution| solution[row] != column);
            puzzle = puzzle.with_blocked([(row as u32, column)]).unwrap();
        }
        assert!(!exact_answers(&puzzle)[1], "seed {seed}");
    }
}
