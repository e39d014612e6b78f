//! A family on Windows is a job, which no process can leave, and which dies with us.
#![allow(unsafe_code)]

use std::io::{self, PipeReader};
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdout, Command};
use std::time::Duration;
use std::{ptr, thread};

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;

use super::usage::{LIGHTEST_PROCESS, MEMORY_LIMIT, Usage};
use crate::execution::Ending;
use crate::programs::confinement::Cell;

/// More than the limit on memory lets live for long.
const MOST_PROCESSES: usize = 2 * (MEMORY_LIMIT / LIGHTEST_PROCESS) as usize;

// The standard library does not give the handle of the first thread, which `ResumeThread` needs.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub(in crate::programs) struct Family {
    child: Child,
    job: OwnedHandle,
    time: Duration,
}

/// The list that a job gives of its processes.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

/// The outcome of a call that gives 0 when it fails.
pub(in crate::programs) fn done(outcome: i32) -> io::Result<()> {
    if outcome == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// The handle is null, or open and nobody else's.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    done((!handle.is_null()).into())?;
    // SAFETY: The caller says so.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

impl Family {
    /// Starts `command`, whose output must be piped. It runs nothing before it is in the job.
    pub fn start(mut command: Command, cell: Option<Cell>, _: Duration) -> io::Result<Self> {
        // SAFETY: Both arguments may be null, and the handle is new.
        let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let console = if cell.is_some() { CREATE_NO_WINDOW } else { 0 };
        let child = command.creation_flags(CREATE_SUSPENDED | console).spawn()?;
        let family = Self { child, job, time: Duration::ZERO };

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
        // This counts memory that is only reserved for use, so it is a backstop.
        limits.JobMemoryLimit = usize::try_from(4 * MEMORY_LIMIT).unwrap_or(usize::MAX);
        family.set(JobObjectExtendedLimitInformation, &limits)?;
        let process = family.child.as_raw_handle();
        if let Some(cell) = cell {
            // The clipboard, other programs' windows, the system's settings, and logging off.
            family.set(
                JobObjectBasicUIRestrictions,
                &JOBOBJECT_BASIC_UI_RESTRICTIONS { UIRestrictionsClass: 0xFF },
            )?;
            cell.enclose(&family.child)?;
        }
        // SAFETY: Both handles are open.
        done(unsafe { AssignProcessToJobObject(family.job.as_raw_handle(), process) })?;
        // SAFETY: The handle is open.
        done((unsafe { NtResumeProcess(process) } >= 0).into())?;
        Ok(family)
    }

    fn set<T>(&self, class: JOBOBJECTINFOCLASS, value: &T) -> io::Result<()> {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: The call reads no more than the size of `value`.
        done(unsafe { SetInformationJobObject(job, class, ptr::from_ref(value).cast(), size) })
    }

    /// `T` must be plain numbers. They stay as they are if the call fails.
    fn get<T>(&self, class: JOBOBJECTINFOCLASS, mut value: T) -> T {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: The call writes no more than the size of `value`, for which any bytes will do.
        unsafe {
            QueryInformationJobObject(job, class, (&raw mut value).cast(), size, ptr::null_mut())
        };
        value
    }

    fn account(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.get(JobObjectBasicAccountingInformation, Default::default())
    }

    pub fn pipes(&mut self) -> (ChildStdout, ChildStderr) {
        self.child.stdout.take().zip(self.child.stderr.take()).expect("the output is piped")
    }

    /// A function that returns once the first process has ended.
    pub fn waiter(&self) -> io::Result<impl FnOnce() + Send + use<>> {
        let first = self.child.as_handle().try_clone_to_owned()?;
        // SAFETY: The handle is open until the function is dropped.
        Ok(move || _ = unsafe { WaitForSingleObject(first.as_raw_handle(), INFINITE) })
    }

    pub fn usage(&mut self) -> Usage {
        let empty = Members { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        let members = self.get(JobObjectBasicProcessIdList, empty);
        let living: Usage =
            members.ids.iter().take(members.listed as usize).filter_map(usage_of).sum();
        let account = self.account();
        let all =
            Duration::from_micros((account.TotalUserTime + account.TotalKernelTime) as u64 / 10);
        self.time = self.time.max(all).max(living.time);
        Usage { time: self.time, ..living }
    }

    /// Nothing here tells what a process waits for.
    pub fn is_stuck_reading(&mut self, _: &PipeReader) -> bool {
        false
    }

    /// There is no console to send Ctrl-C through.
    pub fn interrupt(&self) -> bool {
        false
    }

    /// Ends every member, and tells how the first ended and the processor time of all.
    pub fn end(&mut self) -> io::Result<(Ending, Duration)> {
        let time = self.usage().time;
        // SAFETY: The handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // It may not have come into the job.
        _ = self.child.kill();
        let status = self.child.wait()?.code().unwrap_or(-1);
        // Their folder cannot be removed until they are gone.
        for _ in (0..500).take_while(|_| self.account().ActiveProcesses > 0) {
            thread::sleep(Duration::from_millis(2));
        }
        let ending = match status.cast_unsigned() {
            0 => Ending::Normal,
            // A library was not found, or not the right one, or could not start.
            0xC000_0135 | 0xC000_0139 | 0xC000_0142 | 0xC000_007B => Ending::Lack,
            0xC000_0000..0xD000_0000 => Ending::Crash(status),
            _ => Ending::Status(status),
        };
        Ok((ending, time))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        _ = self.end();
    }
}

fn usage_of(&id: &usize) -> Option<Usage> {
    // SAFETY: The handle is new.
    let process =
        unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) }.ok()?;
    let [mut began, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    let (mut held, size) =
        (PROCESS_MEMORY_COUNTERS::default(), size_of::<PROCESS_MEMORY_COUNTERS>());
    // SAFETY: The handle is open, and the pointers are to locals of the types that are filled in.
    unsafe {
        GetProcessTimes(process.as_raw_handle(), &mut began, &mut ended, &mut kernel, &mut user);
        GetProcessMemoryInfo(process.as_raw_handle(), &mut held, size as u32);
    }
    let ticks =
        [kernel, user].map(|it| u64::from(it.dwHighDateTime) << 32 | u64::from(it.dwLowDateTime));
    // The first has shared pages in it, and the second pages that were never touched.
    let memory = held.WorkingSetSize.min(held.PagefileUsage) as u64;
    Some(Usage { time: Duration::from_micros((ticks[0] + ticks[1]) / 10), memory })
}
