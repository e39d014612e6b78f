//! How much memory a count may take: three quarters of the least that anything allows.

use std::fs;
use std::path::Path;

/// With less than this, one class of the largest boards might not fit.
const LEAST: u64 = 64 << 20;

/// `--memory`.
#[derive(clap::Args)]
pub struct MemoryFlag {
    /// Use at most this much memory, such as 500M or 8G [default: three quarters of what the
    /// machine, its control group or Slurm allows, and at most 1G a thread]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    memory: Option<u64>,
}

impl MemoryFlag {
    /// In bytes.
    pub fn bound(&self) -> u64 {
        allowed().min(self.memory.unwrap_or(u64::MAX))
    }
}

/// The bytes that a count may take, when no flag lowers them.
pub fn allowed() -> u64 {
    let slurm = of_slurm(|name| std::env::var(name).ok());
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limits =
        [of_machine(), of_groups(&groups, Path::new("/sys/fs/cgroup")), slurm, of_addresses()];
    limits.into_iter().flatten().min().map_or(u64::MAX, |bytes| bytes / 4 * 3)
}

fn parse_size(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = ["M", "G", "T"].iter().position(|&it| unit.trim_end_matches(['I', 'B']) == it);
    let (Ok(number), Some(power)) = (number.trim().parse::<f64>(), power) else {
        return Err("give a number and M, G or T, such as 500M or 1.5G".to_owned());
    };
    let bytes = (number * 1024f64.powi(2 + power as i32)) as u64;
    (bytes >= LEAST).then_some(bytes).ok_or(format!("a count needs at least {}M", LEAST >> 20))
}

#[cfg(target_os = "linux")]
fn of_machine() -> Option<u64> {
    let report = fs::read_to_string("/proc/meminfo").ok()?;
    let kibibytes = report.strip_prefix("MemTotal:")?.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}

#[cfg(all(unix, not(target_os = "linux")))]
fn of_machine() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}

#[cfg(not(unix))]
fn of_machine() -> Option<u64> {
    None
}

/// The least limit of the control groups that `groups` lists, and of those above them.
fn of_groups(groups: &str, root: &Path) -> Option<u64> {
    let mut limits = Vec::new();
    for line in groups.lines() {
        let [_, controllers, group] = *line.splitn(3, ':').collect::<Vec<_>>() else { continue };
        let (folder, files): (_, &[_]) = match controllers {
            "" => (root.to_owned(), &["memory.max", "memory.high"]),
            _ if controllers.split(',').any(|it| it == "memory") => {
                (root.join(controllers), &["memory.limit_in_bytes"])
            }
            _ => continue,
        };
        // In a container the group's path may not exist, and the root is then its own.
        for above in Path::new(group.trim_start_matches('/')).ancestors() {
            let read = |file| {
                fs::read_to_string(folder.join(above).join(file)).ok()?.trim().parse::<u64>().ok()
            };
            limits.extend(files.iter().filter_map(read));
        }
    }
    limits.into_iter().min()
}

/// Slurm may watch a job's memory without a control group. It gives MiB, and 0 for no limit.
fn of_slurm(variable: impl Fn(&str) -> Option<String>) -> Option<u64> {
    let number = |name| variable(name)?.trim().parse::<u64>().ok().filter(|&it| it > 0);
    let cpus = number("SLURM_CPUS_ON_NODE").or(number("SLURM_CPUS_PER_TASK")).unwrap_or(1);
    let by_cpus = number("SLURM_MEM_PER_CPU").map(|each| each.saturating_mul(cpus));
    Some(number("SLURM_MEM_PER_NODE").or(by_cpus)?.saturating_mul(1 << 20))
}

/// Half of `ulimit -v`, since threads and buffers take addresses that they never fill.
fn of_addresses() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return rustix::process::getrlimit(rustix::process::Resource::As).current.map(|it| it / 2);
    #[cfg(not(target_os = "linux"))]
    None
}
