//! `queens submit`, against stand-ins for Slurm's programs. `.ci/checks/slurm` uses the real ones.
#![cfg(unix)]

use std::fs;
use std::process::{Command, Output};

use crate::journal::Folder;
use crate::support::command;

const AWKWARD: &str = r#"it's a "$(folder)" `x`; 100%"#;

/// Notes its arguments, and runs the job at once unless the file `hold` exists.
const SBATCH: &str = r#"
echo "$*" >>calls
for word; do
    case $word in --array=*) indices=${word#*=} ;; *.sh) script=$word ;; esac
done
for range in $(echo "${indices:-0}" | tr , ' '); do
    for index in $(seq "${range%-*}" "${range#*-}"); do
        [ -e hold ] || SLURM_ARRAY_TASK_ID=$index SLURM_CPUS_ON_NODE=3 sh "$script" "$word"
    done
done
echo "$(($(wc -l <calls)));cluster"
"#;

struct Cluster(Folder);

impl Cluster {
    fn new(settings: &str) -> Self {
        let cluster = Self(Folder::new());
        for (name, body) in [("sbatch", SBATCH), ("scontrol", "cat conf"), ("squeue", "cat queue")]
        {
            // Written by a child, lest another test's fork hold the file open while it is run.
            let write = r#"printf '#!/bin/sh\n%s\n' "$1" >"$0" && chmod +x "$0""#;
            let arguments = ["-c", write, &cluster.0.path(name), body];
            assert!(Command::new("sh").args(arguments).status().unwrap().success());
        }
        cluster.write("conf", settings);
        cluster.write("queue", "");
        cluster
    }

    fn run(&self, mut command: Command) -> Output {
        let path = format!("{}:{}", self.0.path(""), std::env::var("PATH").unwrap());
        command.env("PATH", path).current_dir(self.0.path("")).output().unwrap()
    }

    /// The exit status, and the output followed by the notes.
    fn submit(&self, size: &str, shards: &str, more: &[&str]) -> (i32, String) {
        let args = [&["submit", size, "--shards", shards, "--dir", AWKWARD], more].concat();
        let Output { status, stdout, stderr } = self.run(command(&args));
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
    let cluster = Cluster::new("");
    cluster.write("hold", "");
    cluster.submit("13", "4", &[]);
    cluster
        .write("queue", "1 0 RUNNING\n1 1 COMPLETING\n1 2 PENDING\n2 N/A PENDING\n9 3 RUNNING\n");
    assert_eq!(cluster.submit("13", "4", &[]).0, 0);
    let calls = cluster.calls();
    assert!(calls[2].contains("--array=1,3 ") && calls[3].contains("afterany:1:3 "), "{calls:?}");
    let (status, said) = cluster.submit("13", "5", &[]);
    assert!(status == 2 && said.contains("job 1 is still counting"), "{said}");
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
    ] {
        let (status, said) = cluster.submit(size, shards, more);
        assert!(status == 2 && said.contains(words), "{said}");
    }
    assert!(cluster.calls().is_empty());
}
