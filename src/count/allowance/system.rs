//! What the system says of its memory, in bytes.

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
#[allow(unsafe_code)]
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
