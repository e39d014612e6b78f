//! Asking for room before large work. Rust ends the process when memory runs out, and so may the
//! system, and in a notebook that loses everything.

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use sysinfo::System;

/// Asking takes longer than making this much.
const TRIFLE: u64 = 16 << 20;

/// About the bytes that a Python list takes for each whole number, and for each square.
pub const LISTED_NUMBER: u64 = 48;
pub const LISTED_SQUARE: u64 = 160;

/// Raises `MemoryError` unless there is room for `count` things of `bytes` each.
pub fn afford(count: impl TryInto<u64>, bytes: u64) -> PyResult<()> {
    let needed = count.try_into().unwrap_or(u64::MAX).saturating_mul(bytes);
    if needed < TRIFLE || needed <= free() && is_granted(needed) {
        return Ok(());
    }
    let megabytes = needed.div_ceil(1_000_000);
    Err(PyMemoryError::new_err(format!("this needs about {megabytes} MB, and less is free")))
}

/// What the machine has to spare, or its container if that has less.
fn free() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let in_container = system.cgroup_limits().map_or(u64::MAX, |limits| {
        limits.total_memory.saturating_sub(limits.rss).saturating_add(limits.free_swap)
    });
    let is_known = system.total_memory() > 0;
    if is_known {
        in_container.min(system.available_memory() + system.free_swap())
    } else {
        u64::MAX
    }
}

/// Whether the limits of this process allow so much more. None of it is touched.
fn is_granted(bytes: u64) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = usize::try_from(bytes).is_ok_and(|bytes| room.try_reserve(bytes).is_ok());
    std::hint::black_box(room);
    is_granted
}
