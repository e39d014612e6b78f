//! Timing a random part of a piece on a device, and scaling it up to the whole.

use std::num::NonZeroU32;

use super::error::Halt;
use super::runner::Runner;
use super::task::Task;
use super::{DeviceFault, Devices};
use crate::count::estimate::Sampler;
use crate::count::halves::{ByColour, Colour};
use crate::count::{CountError, Plan, Schedule};
use crate::random::Random;

impl Devices {
    /// Has each device take timed draws from `sampler`.
    pub(in crate::count) fn sample(
        &self,
        how: &Schedule<'_>,
        plan: &Plan,
        sampler: &Sampler<'_>,
    ) -> Result<(), CountError> {
        self.each(how, |session, failure| {
            let mut runner = Runner::new(session)?.tuned(self.tuning_file.as_deref());
            let layers = plan.tiles.chunk_by(|a, b| a.layer == b.layer);
            for tiles in layers.filter(|tiles| plan.layers[tiles[0].layer].possible) {
                runner.enter(&Task::new(plan, &[tiles[0].pieces.start]))?;
            }
            sampler.draw(failure.stop, |piece, random| {
                let single =
                    seconds(&mut runner, plan, (piece, NonZeroU32::MIN), &mut random.clone())?;
                if sampler.shards == NonZeroU32::MIN {
                    return Ok((single, 0.0));
                }
                Ok((single, seconds(&mut runner, plan, (piece, sampler.shards), random)? - single))
            })
        })
    }
}

/// What one of the parts into which a piece is cut says of the seconds that the piece takes,
/// in one of `shards` shards.
fn seconds(
    runner: &mut Runner<'_, '_>,
    plan: &Plan,
    (piece, shards): (u32, NonZeroU32),
    random: &mut Random,
) -> Result<f64, Halt> {
    let mut in_tile: Vec<u32> = plan.piece(piece).tile.pieces.clone().collect();
    in_tile.retain(|&other| plan.shard_of(other, shards) == plan.shard_of(piece, shards));
    let job: Vec<u32> =
        in_tile.iter().copied().filter(|&other| plan.are_alike(piece, other)).collect();
    let (mut task, mut parts) = (Task::new(plan, &job), 1.0);
    if task.members.is_empty() {
        return Ok(0.0);
    }
    'part: loop {
        let order = task.order();
        runner.sliced = ByColour::default();
        let started = runner.session.clock.seconds();
        let prepared = match runner.prepare(&task, &order)? {
            Ok(prepared) => prepared,
            Err(parity) => {
                let mut halves = task.halves(parity).ok_or(DeviceFault::TooSmall)?;
                parts *= halves.len() as f64;
                task = halves.swap_remove(random.below(halves.len()));
                continue;
            }
        };
        runner.session.launcher.wait()?;
        let slicing = runner.session.clock.seconds() - started;
        // One slicing serves a whole tile, unless its tasks are cut.
        let mut seconds =
            slicing * if parts > 1.0 { 1.0 } else { job.len() as f64 / in_tile.len() as f64 };

        for colour in Colour::BOTH {
            let tallier =
                prepared.tallier(&runner.joiners[&task.layer_number], &runner.sliced, colour);
            let (tables, buffer) = (&prepared.tables[colour], &mut runner.tables[colour]);
            let Some(each) = tallier.time(runner.session, buffer, random)? else {
                runner.heed_full_lists(&task)?;
                continue 'part;
            };
            seconds += each * (tables.classes.length * tables.list.len()) as f64;
        }

        // The products take as long whatever the tables hold.
        let started = runner.session.clock.seconds();
        for batch in 0..prepared.batches.len() {
            prepared.multiplier.run(runner.session, batch, &runner.tables)?;
        }
        runner.session.launcher.wait()?;
        seconds += runner.session.clock.seconds() - started;
        return Ok(seconds * parts / job.len() as f64);
    }
}
