//! A process and all that it starts: what they use, and ending them together.
//!
//! Each system has its own `Family`, with the same methods. Dropping one ends every member.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::time::Duration;

#[cfg(unix)]
pub(super) use unix::Family;
#[cfg(windows)]
pub(super) use windows::{Family, done};

/// A process counts as at least this many bytes, so the limit on memory bounds their number too.
const LIGHTEST_PROCESS: u64 = 4 << 20;

/// What a family has used, a moment ago.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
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
