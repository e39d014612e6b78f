//! Handing out a count's pieces tile by tile, and adding up how far they have come.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::pace::{Pace, Progress};
use super::plan::Plan;

/// How often a thread reports, which is the only time that it writes to shared memory within a
/// piece.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);

/// The tiles of work longer than this many seconds are scattered, so that the pace so far is a fair
/// guide to the pace to come. Shorter work takes the largest first, so that threads end together.
const WORTH_SCATTERING: f64 = 30.0;

/// Progress is added up in whole numbers of which this many are the whole work.
const WHOLE: f64 = (1u64 << 60) as f64;

pub(super) struct Jobs<'a> {
    plan: &'a Plan,
    /// The pieces of each tile, and how many of them have been taken.
    tiles: Vec<(&'a [u32], AtomicUsize)>,
    next_tile: AtomicUsize,
    cost: f64,
    done: AtomicU64,
    pace: Pace,
    progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Jobs<'a> {
    /// Starts the clock on `pieces`, which must be ascending. `pace` is given their modelled cost.
    pub fn new(
        plan: &'a Plan,
        pieces: &'a [u32],
        pace: impl FnOnce(f64) -> Pace,
        progress: &'a (dyn Fn(Progress) + Sync),
    ) -> Self {
        debug_assert!(pieces.is_sorted());
        let mut tiles: Vec<_> = pieces
            .chunk_by(|&a, &b| plan.tile_of(a) == plan.tile_of(b))
            .map(|pieces| (pieces, AtomicUsize::new(0)))
            .collect();
        let cost = plan.cost_of(pieces);
        if cost > WORTH_SCATTERING {
            tiles.sort_by_key(|(pieces, _)| {
                (plan.tile_of(pieces[0]) as u32).wrapping_mul(0x9e37_79b9)
            });
        } else {
            tiles.sort_by_cached_key(|(pieces, _)| {
                std::cmp::Reverse(plan.cost_of(pieces).to_bits())
            });
        }
        let pace = pace(cost);
        progress(pace.at(0.0));
        Self { plan, tiles, next_tile: 0.into(), cost, done: 0.into(), pace, progress }
    }

    /// The pieces of a tile that nobody has had.
    pub fn next_tile(&self) -> Option<&'a [u32]> {
        self.tiles.get(self.next_tile.fetch_add(1, Relaxed)).map(|&(pieces, _)| pieces)
    }

    /// The jobs of one device. It takes whole tiles, and helps with the tiles of others only when
    /// none is left.
    #[cfg(feature = "opencl")]
    pub fn take(&self) -> impl Iterator<Item = &'a [u32]> {
        let own = std::iter::from_fn(|| self.tiles.get(self.next_tile.fetch_add(1, Relaxed)));
        own.chain(self.tiles.iter().rev()).flat_map(move |&(pieces, ref taken)| {
            let job = move |first: usize| {
                pieces[first..].chunk_by(move |&a, &b| self.plan.are_alike(a, b)).next()
            };
            let take = move |first| Some(first + job(first)?.len());
            std::iter::from_fn(move || job(taken.fetch_update(Relaxed, Relaxed, take).ok()?))
        })
    }

    /// What one thread tells of each share of all the work that it gets done.
    pub fn reporter(&self) -> impl FnMut(f64) {
        let (mut unreported, mut reported) = (0.0, Instant::now());
        move |share| {
            unreported += share * WHOLE;
            if reported.elapsed() >= REPORT_INTERVAL {
                let new = std::mem::take(&mut unreported) as u64;
                let all = self.done.fetch_add(new, Relaxed) + new;
                (self.progress)(self.pace.at(all as f64 / WHOLE));
                reported = Instant::now();
            }
        }
    }

    /// A job's share of all the work.
    pub fn share(&self, job: &[u32]) -> f64 {
        self.plan.cost_of(job) / self.cost.max(f64::MIN_POSITIVE)
    }
}
