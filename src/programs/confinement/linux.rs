//! Confinement on Linux: Landlock for files, and a filter on system calls for all that it leaves open.
#![allow(unsafe_code)]

mod calls;
#[cfg(test)]
pub(in crate::programs) mod tests;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::{fs, io};

use landlock::{ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr};
use landlock::{
    RulesetCreated, RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};
use rustix::process::{
    Resource, Rlimit, Signal, getpid, set_parent_process_death_signal, setrlimit,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::Cell;
use calls::Filter;

/// Where the system keeps programs and libraries.
pub const PREFIXES: &str = "/ /usr /usr/local /home/linuxbrew/.linuxbrew";
/// What else runtimes read, none of which is anybody's own.
pub const SHARED: &str = "/nix/store /gnu/store /home/linuxbrew/.linuxbrew/Cellar \
    /etc/ld.so.* /etc/ld-musl* /etc/localtime /etc/timezone /etc/java* /etc/.java /etc/python3* \
    /etc/crypto-policies /etc/clang* /etc/matplotlibrc \
    /usr/share/zoneinfo /usr/share/locale /usr/share/node* /usr/share/java* /usr/share/icu \
    /usr/share/python* /usr/share/crypto-policies /usr/share/matplotlib \
    /usr/share/terminfo /dev/zero /dev/random /dev/urandom \
    /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu";
/// The versions of Landlock that change what the filter must do, the newest first.
const STEPS: [ABI; 5] = [ABI::V9, ABI::V6, ABI::V3, ABI::V2, ABI::V1];
/// How many more threads and processes the user may have while a program runs.
const MORE_TASKS: u64 = 2000;

#[cfg(test)]
thread_local! {
    /// Lets a test see what an older kernel would do.
    static NEWEST: std::cell::Cell<ABI> = const { std::cell::Cell::new(ABI::V9) };
}

pub fn wrapper(_: &Cell) -> Vec<OsString> {
    Vec::new()
}

/// Rules that allow nothing, under the newest Landlock that the kernel has in full.
fn closed() -> io::Result<(ABI, RulesetCreated)> {
    let under = |abi| {
        let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let files = strict.handle_access(AccessFs::from_all(abi))?;
        if abi >= ABI::V6 { files.scope(Scope::from_all(abi))? } else { files }.create()
    };
    let steps = STEPS.into_iter();
    #[cfg(test)]
    let steps = steps.filter(|&abi| abi <= NEWEST.get());
    let mut rulesets = steps.filter_map(|abi| Some((abi, under(abi).ok()?)));
    rulesets.next().ok_or(io::ErrorKind::Unsupported.into())
}

impl Cell<'_> {
    fn open(&self, abi: ABI, rules: RulesetCreated) -> Result<RulesetCreated, RulesetError> {
        let readable = self.readable.iter().map(PathBuf::as_path).chain([self.build]);
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        rules
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(abi)))?
            .add_rules(path_beneath_rules(["/dev/null"], AccessFs::ReadFile | AccessFs::WriteFile))?
            .add_rules(path_beneath_rules([self.scratch], AccessFs::from_all(abi) & !devices))
    }

    /// Has the process confine itself before it runs anything. If it cannot, it does not start.
    pub fn enclose(&self, command: &mut Command) -> io::Result<()> {
        let (abi, rules) = closed()?;
        let mut rules = Some(self.open(abi, rules).map_err(io::Error::other)?);
        let mut filter = Filter::new(abi).map_err(io::Error::other)?;
        let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
        let tasks = load.split(['/', ' ']).nth(4).and_then(|it| it.parse::<u64>().ok());
        let most_tasks = tasks.filter(|&it| it > 0).map(|it| it + MORE_TASKS);
        let confine = move || {
            let refused = || io::Error::from(io::ErrorKind::PermissionDenied);
            let mut rules = rules.take().ok_or_else(refused)?;
            // Its own folder in /proc, and no other's, tells a program how much memory it uses.
            if let Ok(own) =
                rustix::fs::open(c"/proc/self", OFlags::PATH | OFlags::CLOEXEC, Mode::empty())
            {
                let rule = PathBeneath::new(own, AccessFs::ReadFile | AccessFs::ReadDir);
                rules = rules.add_rule(rule).map_err(|_| refused())?;
            }
            _ = setrlimit(Resource::Nproc, Rlimit { current: most_tasks, maximum: most_tasks });
            let none = CapabilitySet::empty();
            set_capabilities(
                None,
                CapabilitySets { effective: none, permitted: none, inheritable: none },
            )?;
            set_parent_process_death_signal(Some(Signal::KILL))?;
            // Files that our own parent left open would be open to the program too.
            // SAFETY: The call takes only numbers, and closes nothing before the program starts.
            unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
            match rules.restrict_self() {
                Ok(status) if status.ruleset == RulesetStatus::FullyEnforced => {
                    filter.apply(getpid())
                }
                _ => Err(refused()),
            }
        };
        // SAFETY: `confine` only makes system calls. It allocates nothing and takes no lock.
        unsafe { command.pre_exec(confine) };
        Ok(())
    }
}
