//! What is left of a count: how much, for how long, and in which shards.

use std::collections::BTreeSet;
use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

use super::{Ledger, Shard};

/// How far a count, or one shard of it, has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// The number of its pieces.
    pub pieces: u32,
    /// How many of them have a record.
    pub recorded: u32,
    /// Their share of the work, from 0 to 1.
    pub done: f64,
    /// The time that processors took over theirs, all threads together.
    pub core_time_spent: Duration,
    /// A projection for all the others, on cores like those used so far. If none was, it comes
    /// from a model of a fast core.
    pub core_time_left: Duration,
    /// The time that OpenCL devices took over theirs, all devices together.
    pub device_time_spent: Duration,
    /// A projection for all the others, on one device like those used so far, if any was.
    pub device_time_left: Option<Duration>,
}

/// The recorded work of processors, or of devices. A second of one is nothing like the other's.
#[derive(Default)]
struct Done {
    time: Duration,
    /// What the plan's model says of the same pieces.
    cost: f64,
}

impl Done {
    /// How long more work would take at the same pace, if there is a pace to go by.
    fn time_for(&self, cost: f64) -> Option<Duration> {
        (self.cost > 0.0).then(|| seconds(cost * self.time.as_secs_f64() / self.cost))
    }
}

fn seconds(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

impl Ledger {
    /// How far a shard has come. [`Shard::WHOLE`] asks about the whole count.
    pub fn outlook(&self, shard: Shard) -> Outlook {
        let (mut pieces, mut recorded, mut cost_left) = (0, 0, 0.0);
        let (mut cores, mut devices) = (Done::default(), Done::default());
        for piece in shard.pieces(&self.plan) {
            pieces += 1;
            if let Some(record) = self.records_of(piece).first() {
                let done = if record.device { &mut devices } else { &mut cores };
                recorded += 1;
                done.time = done.time.saturating_add(record.time);
                done.cost += self.plan.cost(piece);
            } else {
                cost_left += self.plan.cost(piece);
            }
        }
        let cost_done = cores.cost + devices.cost;
        Outlook {
            pieces,
            recorded,
            done: if cost_left > 0.0 { cost_done / (cost_done + cost_left) } else { 1.0 },
            core_time_spent: cores.time,
            core_time_left: cores.time_for(cost_left).unwrap_or(seconds(cost_left)),
            device_time_spent: devices.time,
            device_time_left: devices.time_for(cost_left),
        }
    }

    /// Those of `count` shards that hold a missing piece, in order.
    pub fn unfinished(&self, count: NonZeroU32) -> Vec<Shard> {
        let shards = self.missing(Shard::WHOLE).map(|piece| Shard::of(&self.plan, piece, count));
        shards.collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Of the numbers of shards that the journals use, the one that leaves least to compute.
    pub fn best_sharding(&self) -> NonZeroU32 {
        let counts: BTreeSet<_> = self.begun.keys().map(|shard| shard.count()).collect();
        // A run skips only what its own journal holds.
        let pieces_to_compute = |&count: &NonZeroU32| -> u64 {
            let each = u64::from(self.header.pieces.div_ceil(count.get()));
            let held = |shard| self.begun.get(shard).map_or(0, |&(_, records)| records);
            self.unfinished(count).iter().map(|shard| each.saturating_sub(held(shard)).max(1)).sum()
        };
        counts.into_iter().min_by_key(pieces_to_compute).unwrap_or(NonZeroU32::MIN)
    }

    /// The journal in which to resume a shard, if one has begun it.
    pub fn journal_of(&self, shard: Shard) -> Option<&Path> {
        self.begun.get(&shard).map(|(path, _)| &**path)
    }
}
