//! What `/proc` tells of a family.

use std::fs;
use std::io::PipeReader;
use std::os::fd::AsRawFd;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use super::usage::{MEMORY_LIMIT, Usage};

/// The line of a process or a thread in `stat`.
struct Stat {
    state: u8,
    parent: i32,
    session: i32,
    usage: Usage,
}

fn stat(folder: &str) -> Option<Stat> {
    let line = fs::read(format!("{folder}/stat")).ok()?;
    let after_name = line.rsplit(|&byte| byte == b')').next()?;
    let fields: Vec<_> = str::from_utf8(after_name).ok()?.split_whitespace().collect();
    let number = |at: usize| fields.get(at)?.parse::<u64>().ok();
    // Its own time, and that of the children that it has waited for.
    let ticks = (11..15).map(number).sum::<Option<u64>>()?;
    let time = Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
    let usage = Usage { time, memory: number(21)? * page_size() as u64 };
    // A process whose first thread has ended may still have others.
    let state = if fields[0] == "Z" && number(17)? > 1 { b'S' } else { fields[0].as_bytes()[0] };
    Some(Stat { state, parent: number(1)? as i32, session: number(3)? as i32, usage })
}

fn numbers_in(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// The living processes that are known, in the session of `first`, wear the badge, or descend from
/// any such. It also tells whether all showed an environment, as none does while it starts.
pub(super) fn members(first: Pid, badge: Option<&str>, known: &[Pid]) -> (Vec<Pid>, bool) {
    // Numbers are given out in a circle, so only those from `first` to the newest can be members.
    let all: Vec<i32> = numbers_in("/proc").collect();
    let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let newest = load.split_whitespace().next_back().and_then(|it| it.parse().ok()).unwrap_or(0);
    let age = |pid: i32| pid.wrapping_sub(first.as_raw_pid()).cast_unsigned();
    let mut younger: Vec<Pid> =
        all.into_iter().filter(|&it| age(it) <= age(newest)).filter_map(Pid::from_raw).collect();
    younger.extend(known.iter().filter(|it| age(it.as_raw_pid()) > age(newest)));
    younger.sort_by_key(|it| age(it.as_raw_pid()));
    let (mut members, mut is_clear) = (Vec::<Pid>::new(), true);
    for pid in younger {
        let Some(stat) = stat(&format!("/proc/{pid}")).filter(|it| !b"ZX".contains(&it.state))
        else {
            continue;
        };
        let mut wears = |badge: &str| {
            let environment = fs::read(format!("/proc/{pid}/environ"));
            is_clear &= stat.session == 0 || !environment.as_ref().is_ok_and(Vec::is_empty);
            environment.is_ok_and(|it| it.split(|&byte| byte == 0).any(|it| it == badge.as_bytes()))
        };
        if stat.session == first.as_raw_pid()
            || known.contains(&pid)
            || members.iter().any(|member| member.as_raw_pid() == stat.parent)
            || badge.is_some_and(&mut wears)
        {
            members.push(pid);
        }
    }
    (members, is_clear)
}

pub(super) fn usage(members: &[Pid]) -> Usage {
    let each = members.iter().filter_map(|pid| Some((pid, stat(&format!("/proc/{pid}"))?.usage)));
    let each: Vec<_> = each.collect();
    let resident: Usage = each.iter().map(|(_, usage)| *usage).sum();
    if resident.memory <= MEMORY_LIMIT {
        return resident;
    }
    // That counted a shared page once for each worker. Their true shares take longer to find.
    let share = |pid: &Pid| {
        let sums = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).ok()?;
        let kibibytes = sums.lines().find_map(|line| line.strip_prefix("Pss:"))?;
        Some(kibibytes.split_whitespace().next()?.parse::<u64>().ok()? << 10)
    };
    let memory = |pid| share(pid).or_else(|| Some(stat(&format!("/proc/{pid}"))?.usage.memory));
    each.iter().map(|(pid, usage)| Usage { memory: memory(pid).unwrap_or(0), ..*usage }).sum()
}

pub(super) fn is_stuck_reading(members: &[Pid], input: &PipeReader) -> bool {
    let pipe = fs::read_link(format!("/proc/self/fd/{}", input.as_raw_fd())).ok();
    let mut is_read = false;
    for pid in members {
        for thread in numbers_in(&format!("/proc/{pid}/task")) {
            let folder = format!("/proc/{pid}/task/{thread}");
            if stat(&folder).is_none_or(|it| it.state != b'S') {
                return false;
            }
            let call = fs::read_to_string(format!("{folder}/syscall")).unwrap_or_default();
            let words: Vec<_> = call.split(' ').collect();
            let argument =
                |at: usize| u64::from_str_radix(words.get(at)?.strip_prefix("0x")?, 16).ok();
            let is_input = |file| fs::read_link(format!("/proc/{pid}/fd/{file}")).ok() == pipe;
            // Node waits for all its files at once, until its next timer. Its own timers are far off.
            let waits_long = argument(4).is_some_and(|milliseconds| milliseconds as u32 > 10_000);
            let watches_input = |poller| {
                let watched =
                    fs::read_to_string(format!("/proc/{pid}/fdinfo/{poller}")).unwrap_or_default();
                let mut files = watched.lines().filter_map(|it| {
                    it.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok()
                });
                files.any(is_input)
            };
            is_read |= match words[0].parse() {
                Ok(libc::SYS_read | libc::SYS_readv) => argument(1).is_some_and(is_input),
                _ => waits_long && argument(1).is_some_and(watches_input),
            };
        }
    }
    is_read && rustix::io::ioctl_fionread(input) == Ok(0)
}
