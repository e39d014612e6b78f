//! The thin layer over the system: how many bytes it has, and how it pages them.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
pub(super) fn memory() -> Option<u64> {
    Some(first_number("/proc/meminfo", "MemTotal:")? << 10)
}

#[cfg(all(unix, not(target_os = "linux"), feature = "marking"))]
pub(super) fn memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}

#[cfg(all(windows, feature = "marking"))]
pub(super) fn memory() -> Option<u64> {
    use windows_sys::Win32::System::ProcessStatus::{GetPerformanceInfo, PERFORMANCE_INFORMATION};
    let mut system = PERFORMANCE_INFORMATION::default();
    // SAFETY: it writes only to the structure, whose size it is given.
    let is_known = unsafe { GetPerformanceInfo(&mut system, size_of_val(&system) as u32) } != 0;
    is_known.then_some(system.PhysicalTotal as u64 * system.PageSize as u64)
}

#[cfg(not(any(target_os = "linux", all(any(unix, windows), feature = "marking"))))]
pub(super) fn memory() -> Option<u64> {
    None
}

/// The limit that `ulimit -v` sets on Linux.
pub(super) fn addresses() -> Option<u64> {
    first_number("/proc/self/limits", "Max address space")
}

/// The first word after a line's heading in one of Linux's reports, if it is a number.
fn first_number(report: &str, heading: &str) -> Option<u64> {
    let report = std::fs::read_to_string(report).ok()?;
    let rest = report.lines().find_map(|line| line.strip_prefix(heading))?;
    rest.split_whitespace().next()?.parse().ok()
}

/// An empty vector with this much room, on large pages if Linux will give them. A large table is
/// read at random, and on small pages much of its time goes to looking them up.
pub(super) fn on_large_pages<T>(capacity: usize) -> Vec<T> {
    let mut vector = Vec::with_capacity(capacity);
    let room = vector.spare_capacity_mut().as_mut_ptr_range();
    let start = room.start.map_addr(|it| it.next_multiple_of(LARGE_PAGE));
    let bytes = room.end.addr().saturating_sub(start.addr()) / LARGE_PAGE * LARGE_PAGE;
    if bytes > 0 {
        // SAFETY: the pages lie within the vector, and the advice changes none of their bytes.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::madvise(start.cast(), bytes, libc::MADV_HUGEPAGE);
        }
    }
    vector
}

const LARGE_PAGE: usize = 2 << 20;
