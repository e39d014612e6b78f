//! How much memory a count may take: three quarters of the least that anything allows.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use super::system;

/// The bytes that a count may take: three quarters of what the machine, its control group or Slurm
/// allows. Off Linux the machine's own memory is known only with the feature `marking`.
pub fn allowed_memory() -> u64 {
    static BYTES: OnceLock<u64> = OnceLock::new();
    *BYTES.get_or_init(|| {
        let slurm = of_slurm(|name| std::env::var(name).ok());
        let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
        let groups = of_groups(&groups, Path::new("/sys/fs/cgroup"));
        // Threads and buffers take addresses that they never fill.
        let addresses = system::addresses().map(|bytes| bytes / 2);
        let least = [system::memory(), groups, slurm, addresses].into_iter().flatten().min();
        least.map_or(u64::MAX, |bytes| bytes / 4 * 3)
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_limit_of_a_group_and_those_above_it_holds() {
        let root = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("memory.max", "9000"),
            ("job/memory.max", "max"),
            ("job/memory.high", "5000"),
            ("job/step/memory.max", "7000"),
            ("memory/old/memory.limit_in_bytes", "3000"),
        ] {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{limit}\n")).unwrap();
        }
        let limit = |groups| of_groups(groups, root.path());
        assert_eq!(limit("0::/job/step"), Some(5000));
        assert_eq!(limit("0::/outside/the/container"), Some(9000));
        assert_eq!(limit("5:cpu:/job\n4:blkio,memory:/new\n3:memory:/old"), Some(3000));
        assert_eq!(limit("5:cpu:/job"), None);
    }
}
