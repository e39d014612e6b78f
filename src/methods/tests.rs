//! Each method's steps, replayed against a slow scorer that shares nothing with it.

use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::ControlFlow::{Break, Continue};

use super::*;
use crate::{Language, Square, lesson};

fn slow_score(queens: &[Square]) -> u32 {
    let attacked = |one: &Square| queens.iter().filter(|&&it| one.line_to(it).is_some()).count();
    queens.iter().map(attacked).sum::<usize>() as u32 / 2
}

fn moved(queens: &[Square], to: Square) -> Vec<Square> {
    queens.iter().map(|&queen| if queen.row == to.row { to } else { queen }).collect()
}

fn columns(queens: &[Square]) -> Vec<u32> {
    queens.iter().map(|queen| queen.column).collect()
}

fn climbing(sideways: u32, restarts: u32) -> Search {
    Search::new(Method::HillClimbing { sideways, restarts })
}

fn variants() -> impl Iterator<Item = Method> {
    Method::ALL.iter().copied().chain([
        Method::ForwardChecking { fewest_first: true, all: true },
        Method::MinConflicts { greedy_start: true },
        Method::HillClimbing { sideways: 3, restarts: 2 },
        Method::Genetic { population: 2, mutation: 0.0 },
    ])
}

/// Checks a step against the board before it, and against the latest generation.
fn check(step: &Step, before: &[Square], population: &[Individual], size: u32) {
    assert_eq!(step.score, slow_score(step.queens));
    let score_after = |row, column| slow_score(&moved(before, Square::new(row, column)));
    for (row, left) in (0..).zip(step.left) {
        let queens = || step.queens.iter();
        let is_left = |square: Square| queens().all(|queen| queen.line_to(square).is_none());
        let safe = (0..size).filter(|&column| is_left(Square::new(row, column)));
        assert!(left.iter().eq(safe), "{step:?}");
    }
    match step.event {
        Event::Choose { row, fewest: true } => {
            let open = (0..size).filter(|&it| step.queens.iter().all(|queen| queen.row != it));
            assert_eq!(open.min_by_key(|&it| step.left[it as usize].len()), Some(row));
        }
        Event::DeadEnd { row } => assert!(step.left[row as usize].is_empty()),
        Event::Pick { queen, conflicts } => {
            let own = conflicts[queen.column as usize];
            assert!(own > 0 && before.contains(&queen));
            assert!((0..).zip(conflicts).all(|(column, there)| {
                score_after(queen.row, column) + own == step.score + there
            }));
        }
        Event::Weigh { scores, .. } => assert!((0..).zip(scores).all(|(row, scores)| {
            (0..).zip(scores).all(|(column, &score)| score == score_after(row, column))
        })),
        Event::Move { from, to, change } => {
            assert!(before.contains(&from) && step.queens == moved(before, to) && change <= 0);
            assert!((0..size).all(|column| score_after(to.row, column) >= step.score));
        }
        Event::Propose { from, to, change, chance, taken, .. } => {
            assert!(from != to && (chance == 1.0) == (change <= 0) && (taken || change > 0));
            assert_eq!(change, score_after(to.row, to.column) as i32 - slow_score(before) as i32);
            assert_eq!(step.queens, moved(before, if taken { to } else { from }));
        }
        Event::Generation { population: next } => {
            assert!(next.is_sorted_by_key(|board| board.score));
            assert!(population.first().is_none_or(|best| next.contains(best)));
        }
        Event::Child { parents, cut, mutated } => {
            for (row, column) in (0..).zip(columns(step.queens)) {
                let parent = &population[parents[usize::from(row >= cut)]];
                assert_eq!(column != parent.columns[row as usize], mutated == Some(row));
            }
        }
        _ => {}
    }
}

#[test]
fn every_step_is_what_it_says() {
    for (method, size) in variants().flat_map(|method| (1..=7).map(move |size| (method, size))) {
        let (mut before, mut population) = (Vec::new(), Vec::new());
        let search = Search::new(method).seed(size.into()).max_steps(60);
        let outcome = search.observe(size, |step| {
            check(&step, &before, &population, size);
            assert_ne!(step.sentence(Language::English), step.sentence(Language::Chinese));
            before = step.queens.to_vec();
            if let Event::Generation { population: latest } = step.event {
                population = latest.to_vec();
            }
            Continue(())
        });
        assert_eq!(outcome, search.run(size));
        let Outcome { solution, queens, counters, .. } = outcome.unwrap();
        assert!(queens == before && counters.steps <= 60);
        assert!(solution.is_some() == (size == 1) || size > 3, "{method:?} at {size}");
    }
}

/// The boards of more than 64 columns fill both halves of a set.
#[test]
fn forward_checking_counts_and_strikes_out_what_one_square_at_a_time_would() {
    for (size, fewest_first) in [6, 64, 65, 100].into_iter().zip([true, false, true, false]) {
        let (mut before, mut comparisons) = (Vec::<Columns>::new(), 0);
        let search = Search::new(Method::ForwardChecking { fewest_first, all: true });
        let outcome = search.max_steps(90).observe(size, |step| {
            if let Event::Place { square, struck } = step.event {
                for (row, left) in (0..).zip(&before) {
                    let is_open = step.queens.iter().all(|queen| queen.row != row);
                    let tried: Vec<u32> = left.iter().filter(|_| is_open).collect();
                    comparisons += tried.len() as u64;
                    let (lost, kept): (Vec<u32>, Vec<u32>) = tried
                        .iter()
                        .partition(|&&it| square.line_to(Square::new(row, it)).is_some());
                    assert!(struck[row as usize].iter().eq(lost));
                    assert!(!is_open || step.left[row as usize].iter().eq(kept));
                }
            }
            assert_eq!(step.counters.comparisons, comparisons);
            before = step.left.to_vec();
            Continue(())
        });
        assert_eq!(outcome.unwrap().counters.steps, 90);
    }
}

#[test]
fn a_tally_of_lines_gives_the_conflicts_and_comparisons_of_one_square_at_a_time() {
    let mut observer = |_: Step| Continue(());
    let mut run = run::Run::new(9, 1, 0, &mut observer);
    let every_square = || (0..81).map(|at| Square::new(at / 9, at % 9));
    for rows in 0..=9 {
        let columns = &run.random_board()[..rows];
        let slow: Vec<u32> = every_square().map(|it| run.conflicts(columns, it)).collect();
        let counted = std::mem::take(&mut run.counters);
        assert_eq!(run.conflicts_of_each(columns, every_square()), slow);
        assert_eq!(std::mem::take(&mut run.counters), counted);
    }
}

#[test]
fn forward_checking_finds_what_backtracking_finds() {
    for (size, fewest_first) in (1..=8).flat_map(|size| [(size, false), (size, true)]) {
        let classic = lesson::backtrack(size, |_| Continue(()));
        let search = Search::new(Method::ForwardChecking { fewest_first, all: true });
        let Outcome { ending, counters, .. } = search.run(size).unwrap();
        assert_eq!((ending, counters.solutions), (Ending::Exhausted, classic.solutions));
        assert!(counters.steps <= classic.placements);
    }
    let first = Search::new(Method::ALL[0]).run(8).unwrap().solution.unwrap();
    assert_eq!(first.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
}

/// Russell and Norvig, Artificial Intelligence: A Modern Approach, "Hill-climbing search".
#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn hill_climbing_has_the_textbook_figures() {
    let tally = |search, count| Trials::new(search, 8, count).run().unwrap();
    let near = |found: Option<f64>, wanted: f64, by: f64| (found.unwrap() - wanted).abs() < by;
    let steepest = tally(climbing(0, 0), 4000);
    assert!((500..640).contains(&steepest.solved), "{steepest:?}");
    assert!(near(steepest.mean_steps_solved(), 4.0, 0.3));
    assert!(near(steepest.mean_steps_stuck(), 3.0, 0.3));
    let sideways = tally(climbing(100, 0), 1000);
    assert!((920..970).contains(&sideways.solved), "{sideways:?}");
    // The book has 21, which docs/methods.md reports as not reproduced.
    assert!(near(sideways.mean_steps_solved(), 19.0, 2.0), "{sideways:?}");
    let restarted = tally(climbing(0, 1000), 500);
    assert_eq!((restarted.solved, restarted.mean_steps_stuck()), (500, None));
    assert!(near(restarted.mean_restarts(), 6.0, 1.0));
}

#[test]
fn the_usual_settings_mostly_solve_eight_queens() {
    for name in ["min-conflicts", "simulated-annealing", "genetic"] {
        let tally = Trials::new(Search::new(Method::named(name).unwrap()), 8, 40).run().unwrap();
        assert!(tally.solved >= 25, "{name}: {tally:?}");
    }
}

#[test]
fn a_seed_that_starts_on_a_solution_leads_to_one_that_does_not() {
    let mut lucky = 0;
    for (method, seed) in variants().flat_map(|method| (0..10).map(move |seed| (method, seed))) {
        let search = Search::new(method).seed(seed).max_steps(1);
        let is_idle = |search: Search| {
            let Outcome { ending, counters, .. } = search.run(5).unwrap();
            ending == Ending::Solved && counters.steps == 0
        };
        assert_eq!(search.better_seed(5).is_some(), is_idle(search));
        assert!(search.better_seed(5).is_none_or(|better| !is_idle(search.seed(better))));
        assert_eq!(search.better_seed(1), None);
        lucky += usize::from(is_idle(search));
    }
    assert!(lucky > 1);
}

#[test]
fn the_best_square_of_a_row_is_said_to_have_conflicts() {
    let event = Event::Pick { queen: Square::new(0, 0), conflicts: &[2, 0] };
    let step = Step { event, queens: &[], score: 2, left: &[], counters: Counters::default() };
    assert!(step.sentence(Language::English).ends_with("has 0 conflicts."));
    assert!(step.sentence(Language::Chinese).ends_with("有 0 个冲突。"));
}

#[test]
fn trials_depend_on_the_seed_alone() {
    let tally = |seed, threads| {
        let trials = Trials::new(climbing(2, 1).seed(seed), 6, 200);
        trials.threads(NonZeroUsize::new(threads).unwrap()).run().unwrap()
    };
    assert_eq!(tally(5, 1), tally(5, 3));
    assert_ne!(tally(5, 1), tally(6, 1));
    let stopped = Trials::new(climbing(0, 0), 8, u64::MAX).stop_when(|| true).run();
    assert_eq!(stopped.unwrap().trials, 0);
}

#[test]
fn no_step_follows_a_stop() {
    for (method, last) in variants().flat_map(|method| (1..=3).map(move |last| (method, last))) {
        let mut told = 0;
        let outcome = Search::new(method).observe(12, |_| {
            told += 1;
            if told < last { Continue(()) } else { Break(()) }
        });
        assert_eq!((outcome.unwrap().ending, told), (Ending::Stopped, last));
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let annealing = |temperature, cooling| Method::SimulatedAnnealing { temperature, cooling };
    for (method, error) in [
        (annealing(f64::NAN, None), SearchError::Temperature),
        (annealing(1.0, Some(1.0)), SearchError::Cooling),
        (Method::Genetic { population: 1, mutation: 0.5 }, SearchError::Population),
        (Method::Genetic { population: 9, mutation: 1.5 }, SearchError::Mutation),
    ] {
        assert_eq!(Search::new(method).run(8), Err(error));
    }
    assert!(climbing(0, 0).run(0).is_err() && climbing(0, 0).run(101).is_err());
    assert!(Comparison::new([3]).run().is_err());
}

#[test]
fn a_budget_hides_only_the_medians_above_it() {
    let table = |budget| {
        let comparison = Comparison::new([6, 4]).trials(NonZeroU32::new(4).unwrap());
        comparison.budget(budget).run().unwrap().unwrap()
    };
    let cells = |table: Table| table.series.into_iter().flat_map(|series| series.comparisons);
    let whole: Vec<_> = cells(table(u64::MAX)).map(Option::unwrap).collect();
    let classic = lesson::backtrack(4, |step| match step.event {
        lesson::Event::Solution => Break(()),
        _ => Continue(()),
    });
    assert_eq!((whole.len(), whole[0]), (16, classic.comparisons));
    for &budget in &whole {
        assert!(cells(table(budget)).eq(whole.iter().map(|&it| (it <= budget).then_some(it))));
    }
}
