//! What processes use.

use std::time::Duration;

pub const MEMORY_LIMIT: u64 = 1 << 30;
/// A process counts as at least this many bytes, so the limit on memory bounds their number too.
pub const LIGHTEST_PROCESS: u64 = 4 << 20;

/// What a family has used, a moment ago.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    /// The bytes that it holds now.
    pub memory: u64,
}

impl std::iter::Sum for Usage {
    fn sum<I: Iterator<Item = Self>>(members: I) -> Self {
        members.fold(Self::default(), |all, one| Self {
            time: all.time + one.time,
            memory: all.memory + one.memory.max(LIGHTEST_PROCESS),
        })
    }
}
