//! The plain bit-mask count of an empty board, with no symmetry and no look-ahead.
//!
//! It is the baseline for every speed figure and the check on every cleverer method, so it shares
//! nothing with them and should stay as it is.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::threads;

/// A subtree with this many empty rows takes milliseconds, so it needs no look at `stop`.
const UNWATCHED_ROWS: u32 = 12;

/// The columns of the next row that earlier queens attack, by kind of line.
#[derive(Clone, Copy, Default)]
struct Attacked {
    columns: u32,
    falling: u32,
    rising: u32,
}

impl Attacked {
    fn free(self, all: u32) -> u32 {
        all & !(self.columns | self.falling | self.rising)
    }

    fn after(self, queen: u32) -> Self {
        Self {
            columns: self.columns | queen,
            falling: (self.falling | queen) << 1,
            rising: (self.rising | queen) >> 1,
        }
    }
}

/// The number of solutions for `n` up to 32, or `None` if stopped.
pub(super) fn count(
    n: u32,
    threads: usize,
    stop: &(dyn Fn() -> bool + Sync),
    progress: &(dyn Fn(f64) + Sync),
) -> Option<u128> {
    let all = ((1u64 << n) - 1) as u32;
    // A job is a number in base n whose digits are the columns in the top rows.
    let top_rows = n.saturating_sub(UNWATCHED_ROWS).clamp(2, 5).min(n);
    let jobs = u64::from(n).pow(top_rows);
    let (taken, done) = (AtomicU64::new(0), AtomicU64::new(0));
    let totals = threads::run(threads.min(jobs as usize), || {
        let mut total = 0;
        loop {
            let turn = taken.fetch_add(1, Ordering::Relaxed);
            if turn >= jobs {
                return Some(total);
            }
            // A large prime scatters the jobs, so that those done are a fair sample of them all.
            if let Some(attacked) = top_of(turn * 2_654_435_761 % jobs, n, top_rows) {
                total += watched(all, attacked, stop)?;
            }
            progress((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / jobs as f64);
        }
    });
    totals.into_iter().sum()
}

fn top_of(mut job: u64, n: u32, rows: u32) -> Option<Attacked> {
    (0..rows).try_fold(Attacked::default(), |attacked, _| {
        let queen = 1 << (job % u64::from(n));
        job /= u64::from(n);
        (attacked.free(queen) != 0).then(|| attacked.after(queen))
    })
}

fn watched(all: u32, attacked: Attacked, stop: &dyn Fn() -> bool) -> Option<u128> {
    if stop() {
        return None;
    }
    if (all & !attacked.columns).count_ones() <= UNWATCHED_ROWS {
        return Some(below(all, attacked.columns, attacked.falling, attacked.rising).into());
    }
    let queens = (0..32).map(|column| 1 << column).filter(|queen| attacked.free(all) & queen != 0);
    queens.map(|queen| watched(all, attacked.after(queen), stop)).sum()
}

fn below(all: u32, columns: u32, falling: u32, rising: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let mut total = 0;
    let mut free = all & !(columns | falling | rising);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        total += below(all, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    total
}

/// The placements on one random way down the tree, each weighted by the choices before it.
pub(super) fn probe(n: u32, mut choose_bit: impl FnMut(u32) -> usize) -> f64 {
    let all = ((1u64 << n) - 1) as u32;
    let (mut attacked, mut width, mut nodes) = (Attacked::default(), 1.0, 0.0);
    while attacked.free(all) != 0 {
        width *= f64::from(attacked.free(all).count_ones());
        nodes += width;
        attacked = attacked.after(1 << choose_bit(attacked.free(all)));
    }
    nodes
}
