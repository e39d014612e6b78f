//! Counting by backtracking, for the `count` module.

use std::sync::Mutex;

use super::jobs::{Jobs, Order, Prober};
use super::plain;
use super::rules::Rules;
use super::walk::Walk;
use crate::board::Remainder;
use crate::settings::Stop;
use crate::{Board, threads};

const PROBES: u32 = 2000;

/// The number of solutions of a board with at most 32 free rows, or `None` if stopped.
///
/// An empty board gets the plain search. `progress` hears the fraction done.
pub(crate) fn count(
    board: &Board,
    threads: usize,
    stop: Stop,
    progress: &(dyn Fn(f64) + Sync),
) -> Option<u128> {
    if board.is_empty() {
        return plain::count(board.size(), threads, stop, progress);
    }
    let Some(left) = Remainder::new(board) else { return Some(0) };
    count_by(&Rules::new(&left), threads, stop, progress)
}

/// About how many nodes [`count`] visits. One thread does some 150 million a second.
pub(crate) fn estimate_nodes(board: &Board) -> f64 {
    let mut prober = Prober::new();
    if board.is_empty() {
        let probes =
            (0..PROBES).map(|_| plain::probe(board.size(), |free| prober.choose_bit(free)));
        return probes.sum::<f64>() / f64::from(PROBES);
    }
    let Some(left) = Remainder::new(board) else { return 0.0 };
    let rules = Rules::new(&left);
    prober.estimate(&rules, &rules.start, Order::Tightest, PROBES)
}

/// The numbers of solutions that a half turn and a quarter turn leave the same, for `n` up to 32,
/// or `None` if stopped.
pub(crate) fn count_symmetric(n: u32, threads: usize, stop: Stop) -> Option<(u128, u128)> {
    let board = Board::new(n).expect("n is at most 32");
    let rules = Rules::new(&Remainder::new(&board).expect("an empty board is legal"));
    let fixed_by = |quarters| count_by(&rules.turning(quarters), threads, stop, &|_| ());
    Some((fixed_by(2)?, fixed_by(1)?))
}

fn count_by(
    rules: &Rules,
    threads: usize,
    stop: Stop,
    progress: &(dyn Fn(f64) + Sync),
) -> Option<u128> {
    let shared = Mutex::new((Jobs::new(rules, Order::Tightest, threads), 0.0));
    let totals = threads::run(threads, || {
        let (mut walk, mut total, mut finished) = (Walk::new(Order::Tightest), 0, 0.0);
        loop {
            let (job, done) = {
                let (jobs, done) = &mut *shared.lock().expect("no worker panics");
                *done += finished;
                (jobs.next(rules, stop), f64::min(*done, 1.0))
            };
            progress(done);
            let Some(job) = job else { return Some(total) };
            walk.start(&job.position);
            total += walk.count(rules, stop)?;
            finished = job.share;
        }
    });
    totals.into_iter().sum()
}
