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
    /// The time that they took, all threads together.
    pub core_time_spent: Duration,
    /// A projection for the others, on cores like those used so far.
    pub core_time_left: Duration,
}

impl Ledger {
    /// How far a shard has come. [`Shard::WHOLE`] asks about the whole count.
    pub fn outlook(&self, shard: Shard) -> Outlook {
        let (mut pieces, mut recorded, mut spent) = (0, 0, Duration::ZERO);
        let (mut cost_done, mut cost_left) = (0.0, 0.0);
        for piece in shard.pieces(self.header.pieces) {
            pieces += 1;
            if let Some(record) = self.records_of(piece).first() {
                recorded += 1;
                spent = spent.saturating_add(record.time);
                cost_done += self.plan.cost(piece);
            } else {
                cost_left += self.plan.cost(piece);
            }
        }
        let slowness = if cost_done > 0.0 { spent.as_secs_f64() / cost_done } else { 1.0 };
        let left = Duration::try_from_secs_f64(cost_left * slowness).unwrap_or(Duration::MAX);
        let done = if cost_left > 0.0 { cost_done / (cost_done + cost_left) } else { 1.0 };
        Outlook { pieces, recorded, done, core_time_spent: spent, core_time_left: left }
    }

    /// Those of `count` shards that hold a missing piece, in order.
    pub fn unfinished(&self, count: NonZeroU32) -> Vec<Shard> {
        let shards = self.missing(Shard::WHOLE).map(|piece| Shard::of(piece, count));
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
