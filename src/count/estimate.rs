//! Projecting a count's time and result from a random sample of its real work.
//!
//! Each layer is a stratum. A draw picks a piece in proportion to its modelled cost, then one unit
//! on one patch of it, and scales what that gives by the inverse of its chance.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::geometry::{BLACK, WHITE};
use super::join::{STREAM_BYTES, Stop, Stopped};
use super::plan::{Piece, Plan, SCALE, Walk};
use super::worker::{Patch, Weighed, Work};
use super::{CountError, Progress, Schedule};
use crate::threads;

/// The draws that a layer needs before it has a variance.
const LEAST_DRAWS: usize = 2;

/// More draws than this tell nothing new, and only a small board gets so far.
const MOST_DRAWS: usize = 50_000;

/// A draw on a lopsided layer is trimmed to about this many seconds.
const LONGEST_DRAW: f64 = 0.1;

/// A projected figure.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Projection {
    /// The best guess.
    pub value: f64,
    /// Half the width of the 95% confidence interval. It covers the luck of the sample alone.
    pub error: f64,
}

/// What a sample says about a whole count.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The time on one core like those that ran the sample, all set-up included.
    pub core_seconds: Projection,
    /// The number of solutions.
    pub solutions: Projection,
    /// The size of the sample.
    pub draws: usize,
}

struct Stratum {
    /// The layer's tiles, and the running total of their costs.
    tiles: Vec<(usize, f64)>,
    cost: f64,
    started: usize,
    seconds_spent: f64,
    /// What each draw says of the whole layer: its seconds and its solutions.
    draws: Vec<[f64; 2]>,
}

pub(super) fn estimate(
    plan: &Plan,
    how: Schedule<'_>,
    time: Duration,
) -> Result<Estimate, CountError> {
    let started = Instant::now();
    let strata: Vec<_> = (0..plan.layers.len()).map(|layer| Stratum::new(plan, layer)).collect();
    let strata = Mutex::new(strata);
    let lock = || strata.lock().expect("no thread panics while it holds the lock");
    let next = || {
        let mut strata = lock();
        let drawn: usize = strata.iter().map(|stratum| stratum.started).sum();
        let layer = neediest(&strata, started.elapsed() < time && drawn < MOST_DRAWS)?;
        let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(drawn as u64));
        strata[layer].started += 1;
        Some((layer, strata[layer].pick(plan, &mut dice), dice))
    };
    // More threads than cores would slow each other, and spoil the timings.
    let ends = threads::run(how.threads.min(threads::available().get()), || {
        let mut worker = plan.worker(how.kernel).expect("the kernel is available");
        while let Some((layer, (piece, chance), mut dice)) = next() {
            let began = Instant::now();
            let drawn = draw(plan, &mut *worker, piece, &mut dice, how.stop)?;
            let stratum = &mut lock()[layer];
            stratum.draws.push(drawn.map(|figure| figure / chance));
            stratum.seconds_spent += began.elapsed().as_secs_f64();
            let done = started.elapsed().div_duration_f64(time).min(1.0);
            (how.progress)(Progress { done, time_left: time.saturating_sub(started.elapsed()) });
        }
        Ok(())
    });
    ends.into_iter().collect::<Result<(), Stopped>>().map_err(|Stopped| CountError::Stopped)?;
    let strata = lock();
    let draws = strata.iter().map(|stratum| stratum.draws.len()).sum();
    Ok(Estimate { core_seconds: project(&strata, 0), solutions: project(&strata, 1), draws })
}

/// The layer to draw from next: any that lacks its least draws, and then, while there is time,
/// the one furthest behind its share of it.
fn neediest(strata: &[Stratum], has_time: bool) -> Option<usize> {
    let behind = |&layer: &usize| strata[layer].seconds_spent / strata[layer].cost;
    let fewest = (0..strata.len()).min_by_key(|&layer| strata[layer].started)?;
    if strata[fewest].started < LEAST_DRAWS {
        return Some(fewest);
    }
    (0..strata.len()).min_by(|a, b| behind(a).total_cmp(&behind(b))).filter(|_| has_time)
}

impl Stratum {
    fn new(plan: &Plan, layer: usize) -> Self {
        let (mut tiles, mut cost) = (Vec::new(), 0.0);
        for (index, tile) in plan.tiles.iter().enumerate().filter(|(_, tile)| tile.layer == layer) {
            cost += tile.pieces.clone().map(|piece| plan.cost(piece)).sum::<f64>();
            tiles.push((index, cost));
        }
        Self { tiles, cost, started: 0, seconds_spent: 0.0, draws: Vec::new() }
    }

    /// A piece, and the chance of picking it.
    fn pick(&self, plan: &Plan, dice: &mut Dice) -> (u32, f64) {
        let mark = dice.fraction() * self.cost;
        let (tile, mut end) = self.tiles[self.tiles.partition_point(|&(_, end)| end < mark)];
        let pieces = plan.tiles[tile].pieces.clone();
        let covers_mark = |&piece: &u32| {
            end -= plan.cost(piece);
            end <= mark
        };
        let piece = pieces.clone().rev().find(covers_mark).unwrap_or(pieces.start);
        (piece, plan.cost(piece) / self.cost)
    }
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }
}

/// What one unit says of the seconds and the solutions of its whole piece.
fn draw(
    plan: &Plan,
    worker: &mut dyn Work,
    number: u32,
    dice: &mut Dice,
    stop: Stop<'_>,
) -> Result<[f64; 2], Stopped> {
    let piece = plan.piece(number);
    let walks = plan.walks(&piece);
    let units: Vec<_> =
        walks.iter().flat_map(|walk| walk.units.iter().map(move |&unit| (walk, unit))).collect();
    if units.is_empty() {
        return Ok([0.0; 2]);
    }
    let (walk, unit) = units[dice.below(units.len())];
    let patches = plan.patches(&piece);
    let mut patch = patches[dice.below(patches.len())].clone();
    let trims = trim(&piece, &mut patch, dice);
    worker.forget();
    let Weighed { value, joins, weighing } = worker.unit(&piece, &patch, unit, stop)?;

    let all_units = units.len() as f64;
    let [slicings, listings] = set_ups(plan, &piece, patches.len());
    let shelved = (STREAM_BYTES as f64
        / (listings * plan.hands as f64)
        / [BLACK, WHITE].iter().map(|&c| joins[c].listed_bytes as f64 * trims[1 - c]).sum::<f64>())
    .min(1.0);
    let mut seconds = weighing.as_secs_f64() * all_units * trims[0] * trims[1];
    for colour in [BLACK, WHITE] {
        let shape = piece.layer.shape(colour, unit);
        let sharers = walk.units.iter().filter(|&&other| piece.layer.shape(colour, other) == shape);
        let (spent, join_count) = (joins[colour], all_units / sharers.count() as f64);
        let listings = shelved * listings + (1.0 - shelved) * join_count;
        seconds += spent.joining.as_secs_f64() * join_count * trims[0] * trims[1]
            + spent.slicing.as_secs_f64() * slicings * trims[colour]
            + spent.listing.as_secs_f64() * listings * trims[1 - colour];
    }
    let weight = f64::from(walk.images) / f64::from(SCALE) * all_units * trims[0] * trims[1];
    Ok([seconds, value as f64 * weight].map(|figure| figure * patches.len() as f64))
}

/// On a lopsided layer, narrows the heavy colour's stream to a random part, which scales its time
/// evenly. Returns the number of parts for each parity of columns.
fn trim(piece: &Piece<'_>, patch: &mut Patch, dice: &mut Dice) -> [f64; 2] {
    let [black, white] = piece.layer.queens.map(|[even, odd]| even + odd);
    let cells = patch.columns[0].len() * patch.columns[1].len();
    let mut parts = [1.0; 2];
    if black.abs_diff(white) > 1 {
        let parity = usize::from(black > white);
        let range: Range<usize> = patch.columns[parity].clone();
        let share = LONGEST_DRAW / (cells as f64 * piece.layer.cell_cost);
        let ranges = piece.layer.cut(
            parity,
            range.clone(),
            (share * range.len() as f64) as usize,
            patch.fold,
        );
        patch.columns[parity] = ranges[dice.below(ranges.len())].clone();
        parts[parity] = ranges.len() as f64;
    }
    parts
}

/// A piece's share of the slicings and of the listings that a run makes for each patch.
fn set_ups(plan: &Plan, piece: &Piece<'_>, patches: usize) -> [f64; 2] {
    let walks: Vec<Walk> = piece.layer.walks(piece.ranks);
    let [evens, odds] = [0, 1].map(|parity| {
        let sets = walks.iter().flat_map(|walk| &walk.units).map(|unit| unit[parity]);
        sets.collect::<HashSet<_>>().len() as f64
    });
    if patches > 1 {
        return [evens, odds];
    }
    [evens / piece.tile.pieces.len() as f64, odds / plan.hands as f64]
}

/// The sum of the strata's means, with Welch's interval.
fn project(strata: &[Stratum], figure: usize) -> Projection {
    let (mut value, mut variance, mut spread_of_variance) = (0.0, 0.0, 0.0);
    for Stratum { draws, .. } in strata {
        let count = draws.len() as f64;
        let mean = draws.iter().map(|draw| draw[figure]).sum::<f64>() / count;
        let squares: f64 = draws.iter().map(|draw| (draw[figure] - mean).powi(2)).sum();
        let of_mean = squares / (count - 1.0) / count;
        value += mean;
        variance += of_mean;
        spread_of_variance += of_mean * of_mean / (count - 1.0);
    }
    if variance == 0.0 {
        return Projection { value, error: 0.0 };
    }
    // Student's t at 97.5%, to within 3%.
    let freedom = variance * variance / spread_of_variance;
    let t = 1.96 + 2.4 / freedom + 3.0 / freedom.powi(2) + 5.3 / freedom.powi(4);
    Projection { value, error: t * variance.sqrt() }
}
