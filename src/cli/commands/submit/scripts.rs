//! The two job scripts, and the arguments with which sbatch gets them.

use std::num::NonZeroU32;
use std::path::Path;

use anyhow::bail;

use super::options::{self, Options};
use super::slurm::Job;
use crate::cli::commands::merge::quote::for_posix as quote;
use crate::cli::commands::merge::report::ranges;
use crate::cli::device::Choice;
use crate::journal::Scheme;

pub const RESULT: &str = "result.txt";
pub const SHARD_SCRIPT: &str = "shard.sh";
const MERGE_SCRIPT: &str = "merge.sh";

/// The largest merge takes seconds. The lower bound lets it into a partition with a shorter limit.
const MERGE_MINUTES: [&str; 2] = ["--time=15", "--time-min=2"];

/// One job array. Its indices start from 0 whichever shards it runs, since Slurm limits them.
pub struct Array {
    /// The shard that index 0 stands for.
    pub first: u32,
    pub indices: Vec<u32>,
}

impl Array {
    /// Ascending shards, in as few arrays as will hold them.
    pub fn all(shards: &[u32], array_size: NonZeroU32) -> Vec<Self> {
        let array = |shards: &[u32]| {
            let first = shards[0] - shards[0] % array_size;
            Self { first, indices: shards.iter().map(|shard| shard - first).collect() }
        };
        shards.chunk_by(|&a, &b| a / array_size == b / array_size).map(array).collect()
    }
}

pub struct Scripts<'a> {
    pub size: u32,
    pub shards: NonZeroU32,
    pub scheme: Scheme,
    pub pieces: u32,
    pub device: &'a Choice,
    /// The folder and this program, as absolute paths.
    pub folder: &'a str,
    pub program: &'a str,
    pub options: &'a Options,
}

impl Scripts<'_> {
    /// The path and the text of each.
    pub fn files(&self) -> [(String, String); 2] {
        [(self.path(SHARD_SCRIPT), self.shard()), (self.path(MERGE_SCRIPT), self.merge())]
    }

    pub fn array_job(&self, array: &Array) -> Job {
        let indices = format!("--array={}", ranges(&array.indices).join(","));
        Job {
            options: self.after(self.options.for_shards(), [indices]),
            script: vec![self.path(SHARD_SCRIPT), array.first.to_string()],
            hidden: vec!["SBATCH_WAIT".to_owned()],
        }
    }

    pub fn merge_job(&self) -> Job {
        // Some sites refuse any request for memory, so there is one only if the user made one.
        let megabytes = 256 + self.pieces / 4096;
        let memory = self.options.asks_for_memory().then(|| format!("--mem={megabytes}M"));
        let own = memory.into_iter().chain(["--cpus-per-task=1".to_owned()]);
        self.merge_job_with(self.options.for_merge(), own, options::resource_variables())
    }

    /// For a partition that takes no job without, say, a GPU. `None` if the shards ask for nothing.
    pub fn merge_job_with_resources(&self) -> Option<Job> {
        let all = self.options.all();
        let differs = all != self.options.for_merge() || !options::resource_variables().is_empty();
        differs.then(|| self.merge_job_with(all, [], Vec::new()))
    }

    fn merge_job_with(
        &self,
        users: Vec<String>,
        own: impl IntoIterator<Item = String>,
        mut hidden: Vec<String>,
    ) -> Job {
        hidden.push("SBATCH_ARRAY_INX".to_owned());
        let options = self.after(users, own.into_iter().chain(MERGE_MINUTES.map(str::to_owned)));
        Job { options, script: vec![self.path(MERGE_SCRIPT)], hidden }
    }

    /// The user's options override the scripts' own, and those here override both.
    fn after(&self, users: Vec<String>, own: impl IntoIterator<Item = String>) -> Vec<String> {
        let common = ["--parsable".to_owned(), format!("--chdir={}", self.folder)];
        users.into_iter().chain(common).chain(own).collect()
    }

    fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.folder)
    }

    fn opening(&self, name: &str) -> String {
        // Slurm reads % and \ in the name of its own log as patterns, and may do so in the folder's.
        let log = if self.folder.contains(['%', '\\']) { "/dev/null" } else { "slurm.log" };
        format!(
            "#!/bin/sh
#SBATCH --job-name=queens-{size}{name}
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --output={log}
#SBATCH --open-mode=append
set -eu
cd {folder}
queens={program}
",
            size = self.size,
            folder = quote(self.folder),
            program = quote(self.program),
        )
    }

    fn shard(&self) -> String {
        let Self { size, shards, scheme, device, .. } = self;
        let device =
            if **device == Choice::Cpu { String::new() } else { format!(" --device {device}") };
        format!(
            r#"{opening}shard=$((${{1:-0}} + SLURM_ARRAY_TASK_ID))
threads=${{SLURM_CPUS_ON_NODE:-${{SLURM_CPUS_PER_TASK:-1}}}}
name=shard-$shard-of-{shards}
exec >>"$name.log" 2>&1
echo "$(date): shard $shard/{shards} starts on $(uname -n) with --threads $threads"
# By exec, Slurm's SIGTERM reaches the count, which then saves.
exec "$queens" count {size} --scheme {scheme} --shard "$shard/{shards}" --journal "$name.journal" --threads "$threads"{device}
"#,
            opening = self.opening(""),
        )
    }

    fn merge(&self) -> String {
        format!(
            r#"{opening}# Two submissions' merges may run at once, so each works in files of its own.
# {RESULT} appears only when it holds the total, and merge.log gets whole reports.
job=${{SLURM_JOB_ID:-$$}}
draft={RESULT}.$job
report=merge.log.$job
trap 'cat "$report" >>merge.log; rm -f "$draft" "$report"' EXIT
trap 'exit 143' TERM
exec 2>"$report"
echo "$(date): merging" >&2
"$queens" merge . >"$draft"
mv "$draft" {RESULT}
"#,
            opening = self.opening("-merge"),
        )
    }
}

/// The scheme of the tasks that were submitted with the script in a folder. One that names none is
/// from a release that had only the first.
pub fn scheme_in(folder: &Path) -> Option<Scheme> {
    let path = Some(folder.join(SHARD_SCRIPT)).filter(|path| path.is_file())?;
    let script = std::fs::read_to_string(path).ok()?;
    let is_named = |scheme: &Scheme| script.contains(&format!(" --scheme {scheme} "));
    Some(Scheme::ALL.iter().copied().find(is_named).unwrap_or(Scheme::One))
}

/// A path as text that a script can hold on one line.
pub fn plain(path: &Path) -> anyhow::Result<&str> {
    match path.to_str() {
        Some(text) if !text.contains(char::is_control) => Ok(text),
        _ => bail!("the path {path:?} has a control character, or is not valid text"),
    }
}
