//! A family on Unix is a session. Unless it is confined, a process can leave it, as `setsid` does,
//! so each run also carries a variable of its own to be known by.
#![allow(unsafe_code)]

use std::io::{self, PipeReader};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{mem, thread};

use rustix::process::{Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use rustix::process::{kill_process, kill_process_group, setrlimit, setsid, waitid};
use web_time::Instant;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(not(target_os = "linux"))]
use super::other_unix as system;
use super::usage::Usage;
use crate::execution::Ending;
use crate::programs::confinement::Cell;

const LARGEST_FILE: u64 = 256 << 20;
/// Weighing the known members is cheap, and looking through every process for new ones is not.
const BETWEEN_SEARCHES: Duration = Duration::from_millis(200);
/// How often to look for survivors, if they keep coming or do not die.
const MOST_SWEEPS: usize = 50;

pub(in crate::programs) struct Family {
    child: Child,
    first: Pid,
    /// `NAME=1`, as it stands in each member's environment, if members can leave.
    badge: Option<String>,
    members: Vec<Pid>,
    searched: Instant,
    time: Duration,
    has_ended: bool,
}

impl Family {
    /// Starts `command`, whose output must be piped.
    pub fn start(mut command: Command, cell: Option<Cell>, time: Duration) -> io::Result<Self> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let name =
            format!("QUEENS_RUN_{}_{}", std::process::id(), RUNS.fetch_add(1, Ordering::Relaxed));
        let can_leave = cell.is_none() || !cfg!(target_os = "linux");
        command.env(&name, "1");
        // The kernel keeps a run from filling the disk, and from spinning on if we are killed.
        let seconds = time.as_secs().saturating_add(2).saturating_mul(2).min(u32::MAX.into());
        let limits =
            [(Resource::Core, 0), (Resource::Fsize, LARGEST_FILE), (Resource::Cpu, seconds)];
        let prepare = move || {
            for (resource, most) in limits {
                // It fails if there is a lower limit already.
                _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
            }
            Ok(setsid().map(drop)?)
        };
        // SAFETY: `prepare` only makes system calls. It allocates nothing and takes no lock.
        unsafe { command.pre_exec(prepare) };
        if let Some(cell) = cell {
            cell.enclose(&mut command)?;
        }
        let child = command.spawn()?;
        let (first, badge) = (Pid::from_child(&child), can_leave.then(|| name + "=1"));
        let (members, searched) = (vec![first], Instant::now());
        Ok(Self { child, first, badge, members, searched, time: Duration::ZERO, has_ended: false })
    }

    pub fn pipes(&mut self) -> (ChildStdout, ChildStderr) {
        self.child.stdout.take().zip(self.child.stderr.take()).expect("the output is piped")
    }

    /// A function that returns once the first process has ended. Its number stays taken.
    pub fn waiter(&self) -> io::Result<impl FnOnce() + Send + use<>> {
        let (first, options) = (self.first, WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
        Ok(move || _ = rustix::io::retry_on_intr(|| waitid(WaitId::Pid(first), options)))
    }

    pub fn usage(&mut self) -> Usage {
        if self.searched.elapsed() >= BETWEEN_SEARCHES {
            self.search();
        }
        let usage = system::usage(&self.members);
        self.time = self.time.max(usage.time);
        Usage { time: self.time, ..usage }
    }

    /// Whether it is certain that every member sleeps, and one waits for this empty pipe.
    pub fn is_stuck_reading(&mut self, input: &PipeReader) -> bool {
        system::is_stuck_reading(&self.members, input) && {
            self.search();
            system::is_stuck_reading(&self.members, input)
        }
    }

    /// Finds the living members, and tells whether it saw every process clearly.
    fn search(&mut self) -> bool {
        let is_clear;
        (self.members, is_clear) =
            system::members(self.first, self.badge.as_deref(), &self.members);
        self.searched = Instant::now();
        is_clear
    }

    /// Sends Ctrl-C to the first process, and tells whether it could.
    pub fn interrupt(&self) -> bool {
        kill_process(self.first, Signal::INT).is_ok()
    }

    /// Ends every member, and tells how the first ended and the processor time of all.
    pub fn end(&mut self) -> io::Result<(Ending, Duration)> {
        self.has_ended = true;
        let mut was_empty = false;
        for _ in 0..if self.badge.is_some() { MOST_SWEEPS } else { 0 } {
            let (is_clear, is_empty) = (self.search(), self.members.is_empty());
            if is_empty && (is_clear || was_empty) {
                break;
            }
            // All are stopped first, so that none sees its child end and goes on to its next step.
            for signal in [Signal::STOP, Signal::KILL] {
                self.members.iter().for_each(|&member| _ = kill_process(member, signal));
            }
            was_empty = is_empty;
            thread::sleep(Duration::from_millis(2));
        }
        // It fails if there is nothing left to end.
        _ = kill_process_group(self.first, Signal::KILL);

        // SAFETY: The structure is plain numbers, for which zero is a value.
        let (mut status, mut used): (i32, libc::rusage) = (0, unsafe { mem::zeroed() });
        // SAFETY: Both pointers are to locals of the types that the call fills in.
        while unsafe { libc::wait4(self.first.as_raw_pid(), &mut status, 0, &mut used) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        let parts = [used.ru_utime, used.ru_stime];
        let parts = parts.map(|it| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000));
        let (status, time) = (ExitStatus::from_raw(status), self.time.max(parts[0] + parts[1]));
        let ending = match (status.code(), status.signal()) {
            (Some(0), _) => Ending::Normal,
            (_, Some(libc::SIGXFSZ)) => Ending::OutputLimit(LARGEST_FILE as usize),
            (_, Some(signal)) => Ending::Signal(signal),
            (code, None) => Ending::Status(code.unwrap_or(-1)),
        };
        Ok((ending, time))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.has_ended {
            _ = self.end();
        }
    }
}
