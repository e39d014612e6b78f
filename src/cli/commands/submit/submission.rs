//! Queuing the arrays and the merge, or printing a shell script that would.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};

use super::history::{History, Queued, RECORDS, Work};
use super::scripts::{Array, RESULT, Scripts};
use super::slurm::{self, Job, JobId, cluster_option};
use crate::Language;
use crate::cli::commands::merge::quote::for_posix as quote;
use crate::cli::files::{Force, Kind};

/// The jobs to be queued.
pub struct Submission<'a> {
    pub scripts: &'a Scripts<'a>,
    pub arrays: Vec<Array>,
    /// The earlier arrays, for which the merge waits too.
    pub earlier: Queued,
    /// Where sbatch may put the first job. The others follow it, since a job can wait only for jobs
    /// of its own cluster.
    pub clusters: Vec<Option<&'a str>>,
}

/// A job that Slurm has taken.
pub struct Accepted {
    pub job: u64,
    pub kind: &'static str,
    pub tasks: usize,
}

impl Submission<'_> {
    /// Writes the scripts, and moves aside a result that the journals no longer give.
    pub fn prepare(
        &self,
        history: &mut History,
        force: &Force,
        is_unfinished: bool,
    ) -> anyhow::Result<()> {
        let folder = Path::new(self.scripts.folder);
        // A cluster that cannot be asked could never say what became of a failed submission.
        for &cluster in self.clusters.iter().flatten() {
            slurm::live_tasks(Some(cluster))
                .with_context(|| format!("cannot reach the cluster {cluster}"))?;
        }
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        history.open()?;
        let (mut files, mut scripts) = (force.files(Language::English), Vec::new());
        for (path, text) in self.scripts.files() {
            ensure!(
                fs::metadata(&path).ok().is_none_or(|it| it.is_file()),
                "{path} is not a plain file"
            );
            scripts.push((files.file("--dir", Path::new(&path), Kind::Script)?, text));
        }
        scripts.iter().try_for_each(|(file, text)| file.write(text))?;
        let (result, stale) = (folder.join(RESULT), folder.join(format!("{RESULT}.old")));
        if is_unfinished && result.exists() {
            fs::rename(&result, &stale)
                .with_context(|| format!("cannot move {}", result.display()))?;
            note!("note: the journals no longer give {RESULT}, so it is now {}", stale.display());
        }
        Ok(())
    }

    /// Tells `accepted` of each job as soon as its id is known.
    pub fn run(
        &self,
        mut history: History,
        mut accepted: impl FnMut(Accepted),
    ) -> anyhow::Result<()> {
        let (mut after, mut cluster) = (self.earlier_jobs(), self.earlier.cluster.clone());
        for array in &self.arrays {
            let work =
                Work { n: self.scripts.size, shards: self.scripts.shards, first: array.first };
            let job = self.queue_array(array, work, cluster.as_deref(), &history)?;
            let recorded = history.record(&job, work);
            accepted(Accepted { job: job.number, kind: "shards", tasks: array.indices.len() });
            recorded?;
            after.push(job.number.to_string());
            cluster = job.cluster;
        }
        // With --wait, sbatch returns only when the merge has run.
        drop(history);
        let more = Vec::from_iter(
            cluster.as_deref().map(cluster_option).into_iter().chain(dependency(&after)),
        );
        let (light, heavy) = (self.scripts.merge_job(), self.scripts.merge_job_with_resources());
        let mut answer = slurm::sbatch(&light, &more)?;
        if let (None, status) = answer
            && !status.success()
            && let Some(heavy) = heavy
        {
            note!(
                "note: sbatch refused a merge without the shards' resources, so it asks for them"
            );
            answer = slurm::sbatch(&heavy, &more)?;
        }
        match answer {
            (Some(id), status) => {
                accepted(Accepted { job: id.number, kind: "merge", tasks: 1 });
                ensure!(status.success(), "the merge ended with no total; merge.log says why");
            }
            (None, status) if status.success() => note!("note: sbatch gave no id for the merge"),
            (None, status) => bail!(
                "sbatch refused the merge ({status}); the shards are recorded, and the same \
                 command submits only what is lacking"
            ),
        }
        Ok(())
    }

    fn queue_array(
        &self,
        array: &Array,
        work: Work,
        cluster: Option<&str>,
        history: &History,
    ) -> anyhow::Result<JobId> {
        let clusters = if cluster.is_some() { &[cluster] } else { &self.clusters[..] };
        history.note(work, clusters)?;
        let more = Vec::from_iter(cluster.map(cluster_option));
        let answer = slurm::sbatch(&self.scripts.array_job(array), &more);
        let (id, status) = answer.inspect_err(|_| history.drop_note())?;
        // When the controller is slow to answer, sbatch fails though the job was queued.
        match id.or_else(|| history.unrecorded(clusters).ok().flatten()) {
            Some(id) => Ok(id),
            None if status.success() => bail!(
                "sbatch gave no job id, and the queue shows none; the same command looks again, \
                 and submits only what is lacking"
            ),
            None => bail!("sbatch refused the job ({status})"),
        }
    }

    /// Prints a shell script that does the same.
    pub fn print(&self, out: &mut dyn Write) -> io::Result<()> {
        let Scripts { folder, size, shards, .. } = self.scripts;
        writeln!(out, "set -e\nmkdir -p {}", quote(folder))?;
        for (path, text) in self.scripts.files() {
            writeln!(out, "\ncat >{} <<'END'\n{text}END", quote(&path))?;
        }
        writeln!(
            out,
            r#"
cluster={cluster}
record() {{ # WHAT-SBATCH-PRINTED FIRST-SHARD
    case $1 in *\;*) cluster=${{1#*;}} ;; esac
    printf '{{"job":%s,"n":{size},"shards":{shards},"first":%s%s}}\n' \
        "${{1%;*}}" "$2" "${{cluster:+,\"cluster\":\"$cluster\"}}" >>{records}
}}
"#,
            cluster = quote(self.earlier.cluster.as_deref().unwrap_or_default()),
            records = quote(&format!("{folder}/{RECORDS}")),
        )?;
        let mut after = self.earlier_jobs();
        for (number, array) in self.arrays.iter().enumerate() {
            writeln!(out, "array{number}=$({})", command(&self.scripts.array_job(array), None))?;
            writeln!(out, "record \"$array{number}\" {}", array.first)?;
            after.push(format!("${{array{number}%;*}}"));
        }
        writeln!(out, "{}", command(&self.scripts.merge_job(), dependency(&after)))
    }

    fn earlier_jobs(&self) -> Vec<String> {
        self.earlier.jobs.iter().map(u64::to_string).collect()
    }
}

/// The merge runs however the arrays end. It then says what is missing, where a job that waited for
/// their success would wait for ever.
fn dependency(arrays: &[String]) -> Option<String> {
    (!arrays.is_empty()).then(|| format!("--dependency=afterany:{}", arrays.join(":")))
}

/// A call of sbatch for the shell, which fills in the cluster and the variables in `dependency`.
fn command(job: &Job, dependency: Option<String>) -> String {
    let is_set = |name: &&String| std::env::var_os(name).is_some();
    let unset = job.hidden.iter().filter(is_set).map(|name| format!("env -u {}", quote(name)));
    let mut words: Vec<String> = unset.chain(["sbatch".to_owned()]).collect();
    words.extend(job.options.iter().map(|option| quote(option)));
    words.push(r#"${cluster:+"--clusters=$cluster"}"#.to_owned());
    words.extend(dependency.map(|option| format!("\"{option}\"")));
    words.extend(job.script.iter().map(|word| quote(word)));
    words.join(" ")
}
