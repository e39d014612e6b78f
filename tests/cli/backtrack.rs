//! `queens backtrack`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{command, queens};

#[test]
fn chinese_output_is_the_classic_programs() {
    let ran = queens(&["backtrack", "--lang", "zh"]);
    assert!(ran.out.starts_with("0 4 7 5 2 6 1 3 \n0 5 7 2 6 3 1 4 \n"));
    assert!(ran.out.ends_with("7 3 0 2 5 1 6 4 \n8皇后总共有92种摆法\n总共判断次数为:15720\n"));
    assert_eq!((ran.status, ran.out.lines().count(), ran.err.as_str()), (0, 94, ""));
}

#[test]
fn a_limit_stops_the_search_and_says_so() {
    let totals = queens(&["backtrack", "--limit", "1", "--json"]).json();
    assert_eq!([&totals["checks"], &totals["placements"]], ["876", "113"]);
    assert_eq!(totals["complete"], false);
    assert!(queens(&["backtrack", "--limit", "2"]).out.contains("Stopped"));
    assert_eq!(queens(&["backtrack", "--limit", "0", "--json"]).json()["checks"], "0");
    assert_eq!(queens(&["backtrack", "--limit", "93", "--json"]).json()["complete"], true);
}

#[test]
fn steps_go_on_past_the_first_solution() {
    let ran = queens(&["backtrack", "4", "--steps", "--json"]);
    let steps: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    let count = |event| steps.iter().filter(|step| step["event"] == event).count();
    assert_eq!(["try", "reject", "place", "back", "solution"].map(count), [60, 44, 16, 16, 2]);
    let rejected = ["square", "attacker", "line", "depth", "checks"].map(|key| &steps[5][key]);
    assert_eq!(json!(rejected), json!([[1, 1], [0, 0], "diagonal", 1, "3"]));
}

#[test]
fn a_slow_size_gets_a_hint_and_a_closed_pipe_ends_it() {
    let mut command = command(&["backtrack", "17"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with("0 2 4 1 7 10 14 "));
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success());
    assert!(String::from_utf8_lossy(&ended.stderr).contains("queens count 17"));
}

#[test]
fn sizes_past_the_limits_are_refused() {
    for size in ["0", "33", "eight"] {
        let ran = queens(&["backtrack", size]);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    }
}
