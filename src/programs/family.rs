//! A process and all that it starts: what they use, and ending them together.
//!
//! Each system has its own `Family`, with the same methods. Dropping one ends every member.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod other_unix;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::Family;
pub(super) use usage::MEMORY_LIMIT;
#[cfg(windows)]
pub(super) use windows::{Family, done};
