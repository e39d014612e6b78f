//! `queens count`.

use crate::support::{command, queens, queens_reading};

#[test]
fn prints_the_number_alone_or_a_line_for_each_size() {
    let ran = queens(&["count", "12"]);
    assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, "14200\n", ""));
    assert_eq!(queens(&["count", "0..4"]).out, "0\t1\n1\t1\n2\t0\n3\t0\n4\t2\n");
    assert_eq!(queens(&["count", "7..=8", "--unique"]).out, "7\t6\n8\t12\n");
}

#[test]
fn json_names_the_method_and_keeps_the_count_a_string() {
    let json = queens(&["count", "9", "--json", "--kernel", "portable", "--threads", "3"]).json();
    assert_eq!((&json["n"], &json["solutions"]), (&9.into(), &"352".into()));
    assert_eq!((&json["method"], &json["kernel"]), (&"colour".into(), &"portable".into()));
    assert_eq!(json["threads"], 3);
    assert!(json["seconds"].is_f64());
    assert_eq!(
        queens(&["count", "9", "--json", "--method", "backtrack"]).json()["method"],
        "backtrack"
    );
}

#[test]
fn counts_puzzles_by_either_method() {
    for method in ["auto", "colour", "backtrack"] {
        assert_eq!(queens(&["count", "8", "--place", "d8", "--method", method]).out, "18\n");
        assert_eq!(
            queens_reading(&["count", "-", "--method", method], "..x.\n....\n....\n....\n").out,
            "1\n"
        );
        let clash = queens(&["count", "8", "--place", "a1 h8", "--method", method]);
        assert_eq!((clash.status, clash.out.as_str()), (0, "0\n"));
        assert!(clash.err.contains("attack"), "{clash:?}");
    }
    assert_eq!(queens(&["count", "100", "--place", "a1 a2"]).out, "0\n");
}

#[test]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_large_puzzle_goes_to_the_colour_method() {
    assert_eq!(queens(&["count", "15", "--block", "a1", "--json"]).json()["method"], "colour");
}

#[test]
fn refuses_what_it_cannot_count_before_it_starts() {
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    for (args, words) in [
        (&["33"][..], "32"),
        (&["1000000000"], "32"),
        (&["4..33"], "32"),
        (&["4..99999999999999999999"], "32"),
        (&["8..4"], "backwards"),
        (&["8", "--kernel", foreign], "cannot run"),
        (&["8", "--threads", "0"], "from 1"),
        (&["8", "--place", "a1", "--unique"], "empty board"),
        (&["8", "--memory", "8"], "M, G or T"),
        (&["8", "--memory", "1M"], "at least 64M"),
        (&["8", "--scheme", "3", "--estimate"], "1 or 2"),
        (&["8", "--scheme", "1"], "--journal"),
        (&["8", "--time-limit", "1"], "--estimate"),
        (&["8", "--estimate", "--method", "backtrack"], "colour method"),
    ] {
        let ran = queens(&[&["count"], args].concat());
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{args:?}");
        assert!(ran.err.contains(words), "{args:?}: {ran:?}");
    }
}

#[test]
fn memory_is_bounded_by_the_least_of_the_flag_and_slurm() {
    let mebibytes = |variables: &[(&str, &str)], more: &[&str]| {
        let mut command = command(&[&["count", "6", "--json"], more].concat());
        let out = command.envs(variables.iter().copied()).output().unwrap().stdout;
        serde_json::from_slice::<serde_json::Value>(&out).unwrap()["memory_bytes"].as_u64().unwrap()
            >> 20
    };
    let of_machine = mebibytes(&[], &[]);
    assert!((200..1 << 30).contains(&of_machine), "{of_machine}");
    assert_eq!(mebibytes(&[("SLURM_MEM_PER_NODE", "0")], &["--memory", "900T"]), of_machine);
    assert_eq!(mebibytes(&[("SLURM_MEM_PER_NODE", "200")], &[]), 150);
    assert_eq!(mebibytes(&[("SLURM_MEM_PER_CPU", "50"), ("SLURM_CPUS_ON_NODE", "4")], &[]), 150);
    assert_eq!(mebibytes(&[("SLURM_MEM_PER_NODE", "200")], &["--memory", "0.125 GiB"]), 128);
}

#[test]
fn an_estimate_has_numbers_and_errors() {
    let json = queens(&["count", "14", "--estimate", "--time-limit", "0.2", "--json"]).json();
    let figure = |name: &str| json[name].as_f64().unwrap();
    assert!((figure("solutions_estimate") - 365_596.0).abs() <= 3.0 * figure("solutions_error"));
    assert!(figure("core_seconds") > 0.0 && figure("core_seconds_error") > 0.0);
    assert!(queens(&["count", "14", "--estimate", "--time-limit", "0"]).out.contains("projected"));
}

#[test]
#[cfg(unix)]
fn a_long_count_suggests_a_journal_and_ends_on_ctrl_c() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut command = command(&["count", "28"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(child.stderr.take().unwrap()).read_line(&mut line).unwrap();
    crate::support::signal(&child, "INT");
    let ended = child.wait_with_output().unwrap();
    assert!(line.contains("--journal"), "{line}");
    assert_eq!((ended.status.code(), ended.stdout.len()), (Some(130), 0));
}
