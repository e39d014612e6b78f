//! What macOS and the BSDs tell of a family.

use std::ffi::OsStr;
use std::io::PipeReader;
use std::time::Duration;

use rustix::process::Pid;
use sysinfo::{Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

use super::usage::Usage;

fn bare() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

fn id(pid: &Pid) -> sysinfo::Pid {
    sysinfo::Pid::from_u32(pid.as_raw_pid().cast_unsigned())
}

/// The living processes that are in the session of `first`, wear the badge, or have a known parent.
pub(super) fn members(first: Pid, badge: Option<&str>, known: &[Pid]) -> (Vec<Pid>, bool) {
    let mut system = System::new();
    let environments = bare().with_environ(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, environments);
    let belongs = |it: &&Process| {
        it.session_id() == Some(id(&first))
            || known.iter().any(|member| it.parent() == Some(id(member)))
            || it.environ().iter().any(|it| Some(&**it) == badge.map(OsStr::new))
    };
    let living = system.processes().values().filter(|it| it.status() != ProcessStatus::Zombie);
    let members =
        living.filter(belongs).filter_map(|it| Pid::from_raw(it.pid().as_u32().cast_signed()));
    (members.collect(), true)
}

pub(super) fn usage(members: &[Pid]) -> Usage {
    let (mut system, ids) = (System::new(), members.iter().map(id).collect::<Vec<_>>());
    let wanted = bare().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
    let usage = |it: &Process| Usage {
        time: Duration::from_millis(it.accumulated_cpu_time()),
        memory: footprint(it).unwrap_or(it.memory()),
    };
    system.processes().values().map(usage).sum()
}

/// The memory that a process does not share.
#[cfg(target_os = "macos")]
#[allow(unsafe_code)]
fn footprint(process: &Process) -> Option<u64> {
    // SAFETY: The structure is plain numbers, for which zero is a value.
    let mut used: libc::rusage_info_v0 = unsafe { std::mem::zeroed() };
    let pid = process.pid().as_u32().cast_signed();
    // SAFETY: The pointer is to the version of the structure that is asked for.
    let failure =
        unsafe { libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V0, (&raw mut used).cast()) };
    (failure == 0).then_some(used.ri_phys_footprint)
}

#[cfg(not(target_os = "macos"))]
fn footprint(_: &Process) -> Option<u64> {
    None
}

/// Nothing here tells what a process waits for.
pub(super) fn is_stuck_reading(_: &[Pid], _: &PipeReader) -> bool {
    false
}
