//! The system calls that a confined program may make. Any other fails as if the kernel lacked it.
//!
//! Landlock never sees a change of a file's rights, owner or times, and older versions do not see
//! sockets, signals or truncation either. Leaving out `setsid` and `setpgid` keeps a family together.

use std::collections::BTreeMap;
use std::io;

use landlock::ABI;
use libc::*;
use rustix::process::Pid;
use seccompiler::{BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp};
use seccompiler::{SeccompCondition, SeccompFilter, SeccompRule};

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files, as far as Landlock lets them be opened, made and removed.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_close, SYS_close_range, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_mkdirat, SYS_mknodat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_umask, SYS_dup, SYS_dup3, SYS_pipe2, SYS_flock,
    // Waiting, and the sockets that it has.
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2,
    SYS_eventfd2, SYS_timerfd_create, SYS_timerfd_settime, SYS_futex, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_sched_yield, SYS_restart_syscall, SYS_sendto, SYS_recvfrom, SYS_sendmsg,
    SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Its own threads, children and signals.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_prctl, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    SYS_rt_sigsuspend, SYS_rt_sigpending, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_setitimer,
    SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete, SYS_setresuid, SYS_setresgid,
    SYS_setuid, SYS_setgid,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_times,
    SYS_getpriority, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_getcpu, SYS_uname, SYS_sysinfo,
    SYS_getrandom, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
];

/// Older forms of those, which newer processors never had.
#[rustfmt::skip]
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir, SYS_rmdir,
    SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_dup2, SYS_pipe, SYS_poll,
    SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_fork, SYS_vfork,
    SYS_arch_prctl, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit, SYS_time,
];
/// `renameat`, which the `libc` crate does not name for every C library.
#[cfg(target_arch = "aarch64")]
const OLDER: &[c_long] = &[38];

/// Stands for the program's own number, which is known only once it has one.
const OWN_PID: u32 = 0x7E1F_91D0;

pub(super) struct Filter(BpfProgram);

impl Filter {
    /// The filter that goes with this version of Landlock.
    pub fn new(abi: ABI) -> Result<Self, BackendError> {
        let mut rules: BTreeMap<_, Vec<SeccompRule>> = BTreeMap::new();
        let mut free = [ALLOWED, OLDER].concat();
        // Allows a call if its argument at `at`, under `mask`, has one of these values.
        let mut allow = |call, at, mask: c_int, values: &[c_int]| {
            for &value in values {
                let test = SeccompCmpOp::MaskedEq(mask.cast_unsigned().into());
                let test = SeccompCondition::new(
                    at,
                    SeccompCmpArgLen::Dword,
                    test,
                    value.cast_unsigned().into(),
                )?;
                rules.entry(call).or_default().push(SeccompRule::new(vec![test])?);
            }
            Ok(())
        };
        let (own, every_bit) = (OWN_PID.cast_signed(), -1);
        // Not `F_SETOWN` or its `ioctl`, which aim signals, and nothing that changes a file's flags.
        let controls = [
            F_DUPFD,
            F_DUPFD_CLOEXEC,
            F_GETFD,
            F_SETFD,
            F_GETFL,
            F_SETFL,
            F_GETLK,
            F_SETLK,
            F_SETLKW,
        ];
        allow(SYS_fcntl, 1, every_bit, &controls)?;
        let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
        allow(SYS_ioctl, 1, every_bit, &requests.map(|it| it as c_int))?;
        allow(SYS_prlimit64, 0, every_bit, &[0])?;
        // A pair for datagrams could send to any address.
        allow(SYS_socketpair, 1, 0xF, &[SOCK_STREAM])?;
        if abi >= ABI::V9 {
            allow(SYS_socket, 0, every_bit, &[AF_UNIX])?;
            free.extend([SYS_bind, SYS_listen, SYS_accept, SYS_accept4, SYS_connect]);
        }
        for call in [SYS_kill, SYS_tgkill, SYS_tkill] {
            if abi >= ABI::V6 { free.push(call) } else { allow(call, 0, every_bit, &[own, 0])? }
        }
        let opens = [
            (SYS_openat, 2),
            #[cfg(target_arch = "x86_64")]
            (SYS_open, 1),
        ];
        for (call, flags) in opens {
            // Before version 3, a file that may only be read could be emptied as it is opened.
            allow(call, flags, O_TRUNC, &[0])?;
            allow(call, flags, O_ACCMODE, &[O_WRONLY, O_RDWR])?;
        }
        rules.extend(free.into_iter().map(|call| (call, Vec::new())));
        let (missing, processor) =
            (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH.try_into()?);
        Ok(Self(SeccompFilter::new(rules, missing, SeccompAction::Allow, processor)?.try_into()?))
    }

    /// Applies it to this process, without allocating.
    pub fn apply(&mut self, own: Pid) -> io::Result<()> {
        for step in self.0.iter_mut().filter(|step| step.k == OWN_PID) {
            step.k = own.as_raw_pid().cast_unsigned();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::ErrorKind::PermissionDenied.into())
    }
}
