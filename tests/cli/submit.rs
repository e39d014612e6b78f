//! `queens submit`, against stand-ins for Slurm's programs. `.ci/checks/slurm` uses the real ones.
#![cfg(unix)]

use std::fs;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::{Command, Output};

use crate::journal::Folder;
use crate::support::command;

const AWKWARD: &str = r#"it's a "$(folder)" `x`; 100%"#;

/// Notes its arguments and variables, and runs the job at once unless the file `hold` exists. The
/// file `answer` may change how it ends.
const SBATCH: &str = r#"
echo "$*" $(env | grep ^SBATCH_) >>calls
for word; do
    case $word in
        --array=*) indices=${word#*=} ;;
        --clusters=*) cluster=${word##*[=,]} ;;
        *.sh) script=$word ;;
    esac
done
for range in $(echo "${indices:-0}" | tr , ' '); do
    for index in $(seq "${range%-*}" "${range#*-}"); do
        [ -e hold ] || SLURM_ARRAY_TASK_ID=$index SLURM_CPUS_ON_NODE=3 sh "$script" "$word"
    done
done
job=$(($(wc -l <calls)))
[ ! -e answer ] || . ./answer
echo "$job${cluster:+;$cluster}"
"#;

/// Each cluster has a file for its queue. A variable that would filter it makes it fail.
const SQUEUE: &str = r#"
! env | grep -E '^(SQUEUE_|SLURM_CLUSTERS)' >&2 || exit 1
case $1 in --clusters=*) echo "CLUSTER: ${1#*=}" && cat "queue-${1#*=}" ;; *) cat queue ;; esac
"#;

const SCONTROL: &str = r#"case $1 in --clusters=*) cat "conf-${1#*=}" ;; *) cat conf ;; esac"#;

struct Cluster(Folder);

impl Cluster {
    fn new(settings: &str) -> Self {
        let cluster = Self(Folder::new());
        for (name, body) in [("sbatch", SBATCH), ("scontrol", SCONTROL), ("squeue", SQUEUE)] {
            // Written by a child, lest another test's fork hold the file open while it is run.
            let write = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#;
            let arguments = ["-c", write, &cluster.0.path(name), body];
            assert!(Command::new("sh").args(arguments).status().unwrap().success());
        }
        cluster.write("conf", settings);
        cluster.write("queue", "");
        cluster
    }

    /// One on which no job starts.
    fn holding() -> Self {
        let cluster = Self::new("");
        cluster.write("hold", "");
        cluster
    }

    fn records(&self) -> String {
        fs::read_to_string(self.inside("jobs.jsonl")).unwrap()
    }

    fn run(&self, mut command: Command) -> Output {
        let path = format!("{}:{}", self.0.path(""), std::env::var("PATH").unwrap());
        command.env("PATH", path).current_dir(self.0.path("")).output().unwrap()
    }

    /// The exit status, and the output followed by the notes.
    fn submit(&self, size: &str, shards: &str, more: &[&str]) -> (i32, String) {
        self.submit_with(&[], size, shards, more)
    }

    fn submit_with(
        &self,
        variables: &[(&str, &str)],
        size: &str,
        shards: &str,
        more: &[&str],
    ) -> (i32, String) {
        let args = [&["submit", size, "--shards", shards, "--dir", AWKWARD], more].concat();
        let mut command = command(&args);
        command.envs(variables.iter().copied());
        let Output { status, stdout, stderr } = self.run(command);
        (status.code().unwrap(), String::from_utf8([stdout, stderr].concat()).unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path(name), text).unwrap();
    }

    fn calls(&self) -> Vec<String> {
        let text = fs::read_to_string(self.0.path("calls")).unwrap_or_default();
        text.lines().map(String::from).collect()
    }

    fn inside(&self, name: &str) -> String {
        self.0.path(&format!("{AWKWARD}/{name}"))
    }

    fn result(&self) -> Option<String> {
        fs::read_to_string(self.inside("result.txt")).ok()
    }
}

#[test]
fn runs_the_shards_and_a_merge_and_then_only_what_is_unfinished() {
    let cluster = Cluster::new("");
    let (status, said) = cluster.submit("13", "4", &["--", "--partition=long"]);
    assert!(status == 0 && said.starts_with("1\n2\n"), "{said}");
    assert_eq!(cluster.result().unwrap(), "73712\n");
    assert!(fs::read_to_string(cluster.inside("shard-2-of-4.log")).unwrap().contains("threads 3"));
    let calls = cluster.calls();
    assert!(calls[0].contains("--array=0-3 ") && calls[1].contains("afterany:1 "), "{calls:?}");
    assert!(calls.iter().all(|call| call.starts_with("--partition=long")));

    fs::remove_file(cluster.inside("shard-2-of-4.journal")).unwrap();
    cluster.write("hold", "");
    assert_eq!(cluster.submit("13", "4", &[]).0, 0);
    assert!(cluster.calls()[2].contains("--array=2 "));
    let mut merge = Command::new("sh");
    merge.arg(cluster.inside("merge.sh"));
    assert_eq!((cluster.run(merge).status.code(), cluster.result()), (Some(1), None));

    let (status, said) = cluster.submit("12", "4", &[]);
    assert!(status == 2 && said.contains("N = 13"), "{said}");
}

#[test]
fn shards_still_in_the_queue_are_waited_for_and_not_submitted_again() {
    let cluster = Cluster::holding();
    cluster.submit("13", "4", &[]);
    cluster.write(
        "queue",
        "1 0 RUNNING\n1 1 COMPLETING\n1 2 PENDING\n1 3 CANCELLED\n2 N/A PENDING\n9 3 RUNNING\n",
    );
    let filters = [("SQUEUE_STATES", "all"), ("SQUEUE_PARTITION", "other")];
    assert_eq!(cluster.submit_with(&filters, "13", "4", &[]).0, 0);
    let calls = cluster.calls();
    assert!(calls[2].contains("--array=1,3 ") && calls[3].contains("afterany:1:3 "), "{calls:?}");
    let (status, said) = cluster.submit("13", "5", &[]);
    assert!(status == 2 && said.contains("job 1 is still counting"), "{said}");
}

#[test]
fn a_count_keeps_the_scheme_that_it_began_in() {
    let script = |cluster: &Cluster| fs::read_to_string(cluster.inside("shard.sh")).unwrap();
    let cluster = Cluster::new("");
    assert_eq!(cluster.submit("9", "2", &["--scheme", "2"]).0, 0);
    fs::remove_file(cluster.inside("shard-1-of-2.journal")).unwrap();
    let (status, said) = cluster.submit("9", "2", &["--scheme", "1"]);
    assert!(status == 2 && said.contains("one scheme"), "{said}");
    assert_eq!((cluster.submit("9", "2", &[]).0, cluster.result().unwrap()), (0, "352\n".into()));

    // The first release left this folder, with one shard still in the queue and none begun.
    let cluster = Cluster::holding();
    cluster.submit("21", "3", &["--device", "gpu"]);
    assert!(script(&cluster).contains(" --scheme 2 "));
    fs::write(cluster.inside("shard.sh"), script(&cluster).replace(" --scheme 2", "")).unwrap();
    cluster.write("queue", "1 0 PENDING\n");
    assert_eq!(cluster.submit("21", "3", &["--scheme", "2"]).0, 2);
    assert_eq!(cluster.submit("21", "3", &[]).0, 0);
    assert!(script(&cluster).contains(" --scheme 1 "));
    let header = fs::read_to_string(cluster.inside("shard-1-of-3.journal")).unwrap();
    assert!(header.starts_with("queens-journal 1 n=21 scheme=1 "), "{header}");
    cluster.write("queue", "");
    assert_eq!(cluster.submit("21", "3", &[]).0, 0);
    assert!(script(&cluster).contains(" --scheme 1 "));
}

#[test]
fn warns_of_shards_that_would_outlast_their_time() {
    let cluster = Cluster::holding();
    fs::create_dir(cluster.inside("")).unwrap();
    // By this record, the whole count takes a core some weeks.
    let record = crate::journal::sealed(15, "40 0 avx2 20000000000");
    let header = include_str!("../fixtures/half-of-15.journal").lines().next().unwrap();
    fs::write(cluster.inside("old.journal"), format!("{header}\n{record}\n")).unwrap();
    let said = |options: &str| {
        let words: Vec<&str> = ["--dry-run", "--"].into_iter().chain(options.split(' ')).collect();
        cluster.submit("15", "2", &words).1
    };
    for (options, limit) in
        [("--time=90", "90 minutes"), ("-t 2:30", "2.5 minutes"), ("--time 1-12 -c2", "36 hours")]
    {
        let said = said(options);
        assert!(
            said.contains("warning: ") && said.contains(&format!("--time ({limit})")),
            "{said}"
        );
    }
    for options in
        ["--time=999-0", "--time=0", "--time=UNLIMITED", "--time=9:00:00 -c 9999", "--time-min=1"]
    {
        assert!(!said(options).contains("warning"), "{options}");
    }
    assert!(said("--time=90 --exclusive").contains("needs a node of about"));
}

#[test]
fn a_script_of_the_users_own_is_not_replaced() {
    let cluster = Cluster::holding();
    fs::create_dir(cluster.inside("")).unwrap();
    fs::write(cluster.inside("merge.sh"), "mine").unwrap();
    assert_eq!((cluster.submit("9", "2", &[]).0, cluster.calls().len()), (2, 0));
    assert_eq!(fs::read_to_string(cluster.inside("merge.sh")).unwrap(), "mine");
    assert_eq!(cluster.submit("9", "2", &["--force"]).0, 0);
}

#[test]
fn merges_that_run_at_once_leave_whole_reports() {
    let cluster = Cluster::holding();
    cluster.submit("13", "4", &[]);
    // The first merge runs the second in the middle of its own report.
    let stand_in = r#"overlap() {
        echo "$SLURM_JOB_ID begins" >&2
        [ "$SLURM_JOB_ID" = 2 ] || SLURM_JOB_ID=2 sh merge.sh || true
        echo "$SLURM_JOB_ID ends" >&2
        return 1
    }"#;
    let script = fs::read_to_string(cluster.inside("merge.sh")).unwrap();
    let script = format!("{stand_in}\n{}", script.replace(r#""$queens" merge"#, "overlap"));
    fs::write(cluster.inside("merge.sh"), script).unwrap();
    let files = || fs::read_dir(cluster.inside("")).unwrap().count();
    let before = files();

    let mut merge = Command::new("sh");
    merge.arg(cluster.inside("merge.sh")).env("SLURM_JOB_ID", "1");
    assert_eq!(cluster.run(merge).status.code(), Some(1));
    let log = fs::read_to_string(cluster.inside("merge.log")).unwrap();
    let said: Vec<_> = log.lines().filter(|line| !line.ends_with("merging")).collect();
    assert_eq!(said, ["2 begins", "2 ends", "1 begins", "1 ends"]);
    assert_eq!(files(), before + 1, "only merge.log is new");
}

#[test]
fn notes_are_written_in_whole_lines() {
    // Each write becomes one datagram.
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    let mut submit = command(&["submit", "13", "--shards", "2", "--dir", AWKWARD, "--dry-run"]);
    theirs.set_nonblocking(true).unwrap();
    submit.stderr(OwnedFd::from(theirs));
    assert!(Cluster::holding().run(submit).status.success());
    let mut written = [0; 200];
    ours.set_nonblocking(true).unwrap();
    let length = ours.recv(&mut written).unwrap();
    assert_eq!(
        str::from_utf8(&written[..length]),
        Ok("note: 2 of 2 shards to submit, and a merge\n")
    );
}

#[test]
fn more_shards_than_an_array_holds_take_several_arrays() {
    let cluster = Cluster::new("MaxArraySize            = 2\nMaxJobCount = 8\n");
    assert_eq!(cluster.submit("13", "5", &[]).0, 0);
    assert_eq!(cluster.result().unwrap(), "73712\n");
    assert!(cluster.calls()[3].contains("afterany:1:2:3 "));

    let (status, said) = Cluster::new("MaxJobCount = 8\n").submit("13", "8", &[]);
    assert!(status == 2 && said.contains("use fewer shards"), "{said}");
}

#[test]
fn a_dry_run_changes_nothing_and_prints_a_script_that_does_the_same() {
    let cluster = Cluster::new("");
    let args = ["submit", "12", "--shards", "3", "--dir", AWKWARD, "--dry-run"];
    let script = String::from_utf8(cluster.run(command(&args)).stdout).unwrap();
    assert!(cluster.calls().is_empty() && !fs::exists(cluster.inside("")).unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]);
    assert!(cluster.run(shell).status.success());
    assert_eq!(cluster.result().unwrap(), "14200\n");
    assert!(cluster.calls()[1].contains("afterany:1 "));
    assert_eq!(cluster.records(), "{\"job\":1,\"n\":12,\"shards\":3,\"first\":0}\n");
}

#[test]
fn a_board_without_pieces_still_gets_its_result() {
    let cluster = Cluster::new("");
    assert_eq!(cluster.submit("2", "4", &[]).0, 0);
    assert_eq!(cluster.result().unwrap(), "0\n");
}

#[test]
fn refuses_before_it_submits() {
    let cluster = Cluster::new("");
    for (size, shards, more, words) in [
        ("33", "4", &[][..], "32"),
        ("12", "0", &[], "from 1"),
        ("12", "4", &["--", "--array=1-2"], "leave out --array"),
        ("12", "4", &["--", "--arr", "1-2"], "leave out --arr 1-2"),
        ("12", "4", &["--", "-HD/tmp"], "leave out -D/tmp"),
        ("12", "4", &["--", "--test-only"], "queues nothing"),
        ("12", "4", &["--", "--mem=1G", "mine.sh"], "take it for the script"),
        ("12", "4", &["--", "-M", "typo"], "cannot reach the cluster typo"),
    ] {
        let (status, said) = cluster.submit(size, shards, more);
        assert!(status == 2 && said.contains(words), "{said}");
    }
    assert!(cluster.calls().is_empty());
}

#[test]
fn a_queue_or_a_record_that_cannot_be_read_is_not_taken_for_ended_jobs() {
    let cluster = Cluster::holding();
    cluster.submit("13", "4", &[]);
    let refuses = |words: &str| {
        let (status, said) = cluster.submit("13", "4", &[]);
        assert!(status == 2 && said.contains(words) && cluster.calls().len() == 2, "{said}");
    };
    cluster.write("queue", "1 [0-3] PENDING\n");
    refuses("cannot understand");
    fs::remove_file(cluster.0.path("queue")).unwrap();
    refuses("squeue failed");

    cluster.write("queue", "1 0 RUNNING\n");
    let (path, good) = (cluster.inside("jobs.jsonl"), cluster.records());
    fs::write(&path, format!("{good}\n{}", &good[..12])).unwrap();
    refuses("jobs.jsonl line 3 is damaged");
    // As an editor may leave it.
    fs::write(&path, format!("\u{feff}\r\n{}", good.trim_end())).unwrap();
    for _ in 0..2 {
        assert_eq!(cluster.submit("13", "4", &[]).0, 0);
    }
    assert!(cluster.calls()[4].contains("--array=1-3 "));
}

#[test]
fn jobs_stay_on_their_cluster_and_are_looked_for_there() {
    let cluster = Cluster::holding();
    for (name, text) in [("queue-near", ""), ("queue-far", ""), ("conf-far", "MaxArraySize=2")] {
        cluster.write(name, text);
    }
    assert_eq!(cluster.submit("13", "4", &["--", "--clusters=near,far"]).0, 0);
    assert_eq!(cluster.calls().len(), 3);
    assert!(cluster.calls()[1..].iter().all(|call| call.contains(" --clusters=far ")));

    // The local cluster has a job of the same number.
    cluster.write("queue", "1 0 RUNNING\n");
    cluster.write("queue-far", "1 1 RUNNING\n2 0 PENDING\n2 1 PENDING\n");
    let (status, said) = cluster.submit_with(&[("SLURM_CLUSTERS", "near")], "13", "4", &[]);
    assert!(status == 2 && said.contains("still queued on far"), "{said}");
    assert_eq!(cluster.submit("13", "4", &[]).0, 0);
    let calls = cluster.calls();
    assert!(calls[3].contains("--array=0 --clusters=far "), "{calls:?}");
    assert!(calls[4].contains("--clusters=far --dependency=afterany:1:2:4 "), "{calls:?}");
}

#[test]
fn an_array_is_recorded_whatever_becomes_of_sbatch_s_answer() {
    let queue = r#"[ -z "$indices" ] || { echo "$job 0 PENDING $script" >>queue;"#;
    // Silence, a failure after all was done, and the death of `submit` itself.
    for (ending, ends_well) in [("exit 0", true), ("exit 1", true), ("kill -9 $PPID", false)] {
        let cluster = Cluster::holding();
        cluster.write("answer", &format!("{queue} {ending}; }}"));
        let ran = cluster.run(command(&["submit", "13", "--shards", "1", "--dir", AWKWARD]));
        assert_eq!(ran.status.success(), ends_well, "{ran:?}");
        assert_eq!(cluster.submit("13", "1", &[]).0, 0);
        let calls = cluster.calls();
        assert!(calls[1..].iter().all(|call| call.contains("afterany:1 ")), "{calls:?}");
        assert!(
            cluster.records().starts_with("{\"job\":1,") && cluster.records().lines().count() == 1
        );
    }
}

#[test]
fn nothing_is_queued_that_could_not_be_recorded() {
    let cluster = Cluster::holding();
    fs::create_dir(cluster.inside("")).unwrap();
    let records = fs::File::create(cluster.inside("jobs.jsonl")).unwrap();
    records.lock().unwrap();
    let (status, said) = cluster.submit("13", "4", &[]);
    assert!(status == 2 && said.contains("another submit") && cluster.calls().is_empty(), "{said}");
}

#[test]
fn a_closed_pipe_costs_no_job() {
    let cluster = Cluster::holding();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut submit = command(&["submit", "13", "--shards", "2", "--dir", AWKWARD]);
    submit.stdout(writer);
    assert!(cluster.run(submit).status.success());
    assert_eq!((cluster.calls().len(), cluster.records().lines().count()), (2, 1));
}

#[test]
fn the_merge_goes_where_the_shards_go_without_their_resources() {
    let cluster = Cluster::holding();
    let resources = "--exclusive --mem-per-cpu 9G -G2 --gres=gpu:1 --cpus-per-t=8 -t 48:00:00";
    let options = format!("-- -p long --quiet {resources} -QHW --site=x --exclude=n1");
    let variables = [("SBATCH_GPUS_PER_NODE", "4"), ("SBATCH_ACCOUNT", "maths")];
    let options: Vec<_> = options.split(' ').collect();
    assert_eq!(cluster.submit_with(&variables, "13", "4", &options).0, 0);
    let [shards, merge] = &cluster.calls()[..] else { panic!("{:?}", cluster.calls()) };
    assert!(
        shards.starts_with(&format!("-p long {resources} -H --site=x --exclude=n1 --parsable"))
    );
    assert!(shards.contains("SBATCH_GPUS_PER_NODE") && !merge.contains("SBATCH_GPUS"), "{merge}");
    assert!(merge.starts_with("-p long -H -W --site=x --exclude=n1 --parsable"), "{merge}");
    for words in ["--mem=256M", "--cpus-per-task=1", "--time=15", "SBATCH_ACCOUNT=maths"] {
        assert!(merge.contains(words), "{words}: {merge}");
    }
}

#[test]
fn a_partition_that_demands_a_gpu_still_gets_the_merge() {
    let cluster = Cluster::holding();
    cluster.write("answer", r#"case "$*" in *--gres*) ;; *) exit 1 ;; esac"#);
    let (status, said) = cluster.submit("13", "4", &["--", "--gres=gpu:1"]);
    assert!(status == 0 && said.starts_with("1\n3\n") && said.contains("asks for them"), "{said}");
}

#[test]
fn the_tasks_look_for_the_device_and_the_submitting_node_does_not() {
    let cluster = Cluster::holding();
    for (more, ending, note) in [
        (&["--device", "gpu", "--", "--gres=gpu:1"][..], " --device gpu\n", None),
        (&["--device", "gpu"], " --device gpu\n", Some("--gres=gpu:1")),
        (&["--device", "98,99"], " --device 98,99\n", None),
        (&["--", "-G1"], "\"$threads\"\n", Some("--device gpu")),
    ] {
        let (status, said) = cluster.submit("13", "2", more);
        assert!(
            status == 0 && note.map_or(!said.contains("GPU"), |it| said.contains(it)),
            "{said}"
        );
        assert!(fs::read_to_string(cluster.inside("shard.sh")).unwrap().ends_with(ending));
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn says_what_the_shards_of_a_long_count_cost() {
    let (status, said) = Cluster::holding().submit("20", "16", &["--dry-run"]);
    assert!(status == 0 && said.contains("16 shards take about"), "{said}");

    let args = ["count", "16", "--estimate", "--time-limit", "0", "--shards", "8", "--json"];
    let json = crate::support::queens(&args).json();
    assert!(json["sharded_core_seconds"].as_f64() > json["core_seconds"].as_f64(), "{json}");
}
