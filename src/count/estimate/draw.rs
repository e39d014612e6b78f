//! One draw: what a random part of the real work says of a whole piece.

use std::num::NonZeroU32;
use std::time::Duration;

use web_time::Instant;

use crate::count::crew::batch_length;
use crate::count::halves::{ByParity, Colour};
use crate::count::join::{Stopped, strips};
use crate::count::plan::{Member, Plan, SCALE};
use crate::count::stage::{Layout, Memory, Patch, Stage, Worker};
use crate::count::{Kernel, Schedule};
use crate::random::Random;
use crate::settings::Stop;

/// Solutions vary far more with the rows than with the columns, so their draws have about this many
/// pairs of placements.
const COUNTED_PAIRS: f64 = 3e7;

/// The steps from one try's job, table and class to the next's, as shares of them all. Multiples of
/// these cover all three more evenly than chance would.
const STRIDES: [f64; 3] = [0.819_172_513, 0.671_043_607, 0.549_700_478];

pub(super) fn solutions(
    plan: &Plan,
    kernel: Kernel,
    number: u32,
    random: &mut Random,
    stop: Stop<'_>,
) -> Result<f64, Stopped> {
    let (piece, members) = (plan.piece(number), plan.hopeful_members(&[number]));
    let Some(&Member { unit, images, .. }) = members.get(random.below(members.len())) else {
        return Ok(0.0);
    };
    let side = (COUNTED_PAIRS.sqrt() / (piece.layer.largest_class(&plan.geometry) + 30.0)) as usize;
    let mut scale = f64::from(images) / f64::from(SCALE) * members.len() as f64;
    let columns = ByParity::from_fn(|parity| {
        let mut parts = piece.layer.cut(parity, piece.tile.columns[parity].clone(), side, false);
        scale *= parts.len() as f64;
        parts.swap_remove(random.below(parts.len()))
    });
    Ok(scale * plan.unit_value(kernel, (number, unit), columns, stop)? as f64)
}

/// A piece's share of the seconds that its tile takes, and of what cutting the run into `shards` adds.
///
/// It slices a random patch of the real size, and then joins random strips for about as long again.
/// Each time is scaled by how often a run repeats that part.
pub(super) fn seconds(
    plan: &Plan,
    how: &Schedule<'_>,
    (number, shards): (u32, NonZeroU32),
    random: &mut Random,
) -> Result<(f64, f64), Stopped> {
    let tile = plan.piece(number).tile;
    let pieces: Vec<u32> = tile.pieces.clone().collect();
    let share = |pieces: &[u32]| plan.cost(number) / plan.cost_of(pieces);
    let whole = run_seconds(plan, how, &pieces, random)?;
    if plan.walk_step > 1 && shards.get() > 1 {
        // These pieces share their tables too, which each shard then makes again.
        let mut own = pieces.clone();
        own.retain(|&piece| plan.shard_of(piece, shards) == plan.shard_of(number, shards));
        let [single, sharded] = [(&whole, &pieces), (&run_seconds(plan, how, &own, random)?, &own)]
            .map(|(timed, pieces)| timed.all(plan, pieces) * share(pieces));
        return Ok((single, sharded - single));
    }
    let mut by_shard = pieces.clone();
    by_shard.sort_by_key(|&piece| plan.shard_of(piece, shards));
    let by_shard = by_shard.chunk_by(|&a, &b| plan.shard_of(a, shards) == plan.shard_of(b, shards));
    let slicings: usize = by_shard.map(|pieces| whole.slicings(plan, pieces)).sum();
    let repeated = slicings.saturating_sub(whole.slicings(plan, &pieces)) as f64 * whole.slicing;
    Ok((share(&pieces) * whole.all(plan, &pieces), share(&pieces) * repeated))
}

/// The seconds that some pieces of one tile take.
struct Timed {
    /// For all its patches, once.
    slicing: f64,
    joining: f64,
    /// The jobs in a batch, if the tile has to be cut.
    batch: Option<usize>,
}

impl Timed {
    fn all(&self, plan: &Plan, pieces: &[u32]) -> f64 {
        self.joining + self.slicing * self.slicings(plan, pieces) as f64
    }

    /// How often a run of these pieces slices the tile.
    fn slicings(&self, plan: &Plan, pieces: &[u32]) -> usize {
        self.batch.map_or(1, |batch| jobs(plan, pieces).count().div_ceil(batch))
    }
}

fn jobs<'a>(plan: &'a Plan, pieces: &'a [u32]) -> impl Iterator<Item = &'a [u32]> {
    pieces.chunk_by(|&a, &b| plan.are_alike(a, b))
}

fn run_seconds(
    plan: &Plan,
    how: &Schedule<'_>,
    pieces: &[u32],
    random: &mut Random,
) -> Result<Timed, Stopped> {
    // Each thread draws for itself, so none has a share of another's memory.
    let memory = Memory { threads: 1, ..Memory::new(how.memory, how.threads) };
    let (jobs, whole): (Vec<_>, _) =
        (jobs(plan, pieces).collect(), Patch::of(plan, plan.piece(pieces[0]).tile));
    let (mut worker, mut patch) = (Worker::new(how.kernel), whole.clone());
    let (stage, slicing) = loop {
        let started = Instant::now();
        let layout = Layout::of_jobs(plan, (jobs.iter().copied(), &patch), memory, &mut worker);
        if let Some(mut patches) = layout.cut(memory) {
            // Each is as likely as it is large.
            let mut mark = random.fraction() * patch.size() as f64;
            let covers = |it: &Patch| {
                mark -= it.size() as f64;
                mark < 0.0
            };
            patch = patches.swap_remove(patches.iter().position(covers).unwrap_or(0));
        } else if let Some(stage) = Stage::new(layout, &mut worker, how.stop)? {
            break (stage, started.elapsed());
        } else {
            patch.expect_more();
        }
    };
    worker.touch(&stage.layout);
    let (started, mut seconds, mut tries) = (Instant::now(), 0.0, 0.0);
    let costs: Vec<f64> = jobs.iter().map(|job| plan.cost_of(job)).collect();
    let mut spots = STRIDES.map(|_| random.fraction());
    while tries == 0.0 || started.elapsed() < slicing.max(Duration::from_micros(200)) {
        spots = std::array::from_fn(|at| (spots[at] + STRIDES[at]).fract());
        let [job, table, class] = spots;
        let at = (job * jobs.len() as f64) as usize;
        seconds +=
            job_seconds(&stage, &mut worker, jobs[at], [table, class], how.stop)? / costs[at];
        tries += 1.0;
    }
    let patches = whole.size() as f64 / patch.size() as f64;
    Ok(Timed {
        slicing: slicing.as_secs_f64() * patches,
        joining: seconds / tries * costs.iter().sum::<f64>() * patches,
        batch: (patches > 1.0).then(|| batch_length(plan, jobs[0], how.kernel, memory)),
    })
}

/// From one strip of each colour, and one multiplication. Two fractions say which.
fn job_seconds(
    stage: &Stage<'_>,
    worker: &mut Worker,
    job: &[u32],
    [table, class]: [f64; 2],
    stop: Stop<'_>,
) -> Result<f64, Stopped> {
    let (started, layout) = (Instant::now(), &stage.layout);
    let (order, among) = (layout.order(job), |spot: f64, all: usize| (spot * all as f64) as usize);
    let mut seconds = started.elapsed().as_secs_f64();
    for colour in Colour::BOTH {
        let mut tables: Vec<_> = order.tables().filter(|table| table.colour == colour).collect();
        // Those that lack the first row are the cheap ones.
        tables.sort_by_key(|table| table.odd_rows & 1);
        let Some(table) = tables.get(among(table, tables.len())) else { continue };
        let classes = layout.contents[colour].classes.streamed.len();
        let class = among(class, classes);
        let strip = strips(&layout.contents[colour])
            .find(|strip| strip.contains(&class))
            .expect("strips cover them");
        let (started, repeats) =
            (Instant::now(), (tables.len() * classes) as f64 / strip.len() as f64);
        stage.join(worker, (&order, table), strip, stop)?;
        seconds += started.elapsed().as_secs_f64() * repeats;
    }
    let groups: Vec<_> = order.steps.iter().flat_map(Stage::groups).collect();
    if let Some(members) = groups.get(among(table, groups.len())) {
        let started = Instant::now();
        stage.multiply(worker, (&order, members), layout.plan.piece(job[0]).ranks, stop)?;
        seconds += started.elapsed().as_secs_f64() * groups.len() as f64;
    }
    Ok(seconds)
}
