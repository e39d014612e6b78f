//! `queens learn`, and the handouts that it and `queens backtrack` write.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Ran, command, queens};

const METHODS: [&str; 5] =
    ["forward-checking", "min-conflicts", "hill-climbing", "simulated-annealing", "genetic"];

fn learn(line: &str) -> Ran {
    queens(&["learn"].into_iter().chain(line.split(' ')).collect::<Vec<_>>())
}

#[test]
fn what_a_method_prints_passes_the_checker() {
    for method in METHODS {
        let seeds = (1..50).map(|seed| learn(&format!("{method} 5 --seed {seed}")));
        let solved = { seeds }.find(|ran| ran.status == 0).unwrap();
        let board = solved.out.lines().next().unwrap();
        assert_eq!((board.len(), queens(&["check", board]).status), (9, 0), "{solved:?}");
    }
    assert_eq!(learn("forward-checking 6 --all --fewest-first").out.lines().count(), 4 + 2);
}

#[test]
fn a_seed_repeats_the_steps_in_each_form() {
    for method in METHODS {
        let run = |more: &str| learn(&format!("{method} 7 --steps --max-steps 5 {more}"));
        let ran = run("--json");
        assert_eq!(ran.out, run("--json --seed 1").out);
        let lines: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
        let text = run("--lang en").out;
        assert!(lines.iter().all(|line| text.contains(line["sentence"].as_str().unwrap())));
        assert!(lines.iter().all(|line| line["steps"].is_string()));
        assert_eq!((&ran.json()["method"], &ran.json()["n"]), (&json!(method), &json!(7)));
        assert!(!run("--lang zh").out.contains(|letter: char| letter.is_ascii_lowercase()));
        let first = |seed| run(seed).out.lines().next().map(str::to_owned);
        assert_eq!(first("--seed 1") == first("--seed 2"), method == "forward-checking");
    }
}

#[test]
fn the_status_tells_giving_up_from_no_solution_even_with_a_closed_pipe() {
    for (line, status) in [
        ("forward-checking 3", 1),
        ("hill-climbing 3 --json", 3),
        ("annealing 3 --steps", 3),
        ("min-conflicts 1", 0),
        ("hill-climbing 3 --trials 2", 0),
    ] {
        assert_eq!(learn(line).status, status, "{line}");
        let (_, closed) = std::io::pipe().unwrap();
        let ran = command(&["learn"]).args(line.split(' ')).stdout(closed).output().unwrap();
        assert_eq!((ran.status.code(), ran.stderr.len()), (Some(status), 0), "{line}");
    }
}

#[test]
fn a_seed_that_shows_nothing_of_the_method_gets_a_note() {
    for line in ["genetic 5", "genetic 5 --html -", "genetic 5 --lang zh"] {
        assert!(learn(line).err.contains("--seed 2"), "{line}");
    }
    assert_eq!(learn("genetic 5 --seed 2").err, "");
}

#[test]
fn trials_give_numbers() {
    let tally = learn("hill-climbing --trials 500 --json").json();
    assert_eq!(tally["settings"], json!({ "sideways": 0, "restarts": 0 }));
    assert!(tally["trials"] == 500 && (45..100).contains(&tally["solved"].as_u64().unwrap()));
    assert!(tally["mean_steps_solved"].as_f64() > tally["mean_steps_stuck"].as_f64());
    let hopeless = learn("hill-climbing 2 --trials 3 --json").json();
    assert!(hopeless["solved"] == 0 && hopeless["mean_steps_solved"].is_null());
}

#[test]
fn what_cannot_be_meant_is_refused_by_name() {
    for (line, cause) in [
        ("genetic --sideways 3", "--sideways does not go with genetic"),
        ("compare --steps", "--steps does not go with compare"),
        ("hill-climbing 0", "from 1 to 100"),
        ("min-conflicts 1001 --lang zh", "1 到 1000"),
        ("genetic --mutation 80", "from 0 to 1"),
        ("annealing --temperature nan --trials 2", "temperature"),
        ("genetic --trials 0", "from 1 to"),
        ("compare 3", "from 4 to 100"),
        ("compare --chart 20", ".svg"),
        ("genetic 11 --html -", "N up to 10"),
        ("forward-checking 10 --all --html -", "25000 steps"),
    ] {
        let ran = learn(line);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn compare_gives_the_same_figures_in_each_form() {
    let compare = |more: &str| learn(&format!("compare --sizes 8,4 --budget 3000 {more}")).out;
    let lines: Vec<Value> = compare("--json").lines().map(|line| line.parse().unwrap()).collect();
    let classic = queens(&["backtrack", "--limit", "1", "--json"]).json();
    assert_eq!((lines.len(), &lines[1]["comparisons"]), (17, &classic["comparisons"]));
    for text in [compare("--lang en"), compare("--chart")] {
        assert!(text.starts_with("Comparisons"));
        let figure = |cell: &Value| cell["comparisons"].as_str().unwrap_or(">3000").to_owned();
        assert!(lines[..16].iter().all(|cell| text.contains(&format!(" {}", figure(cell)))));
    }
    let chart = compare("--chart - --lang zh");
    assert!(chart.starts_with("<svg") && chart.contains("遗传算法") && !chart.contains("NaN"));
}

#[test]
fn a_handout_replaces_another_and_takes_a_dash_for_standard_output() {
    for start in [&["backtrack"][..], &["learn", "min-conflicts"]] {
        let folder = tempfile::tempdir().unwrap();
        let write = |file| {
            let ran = command(start).args(["4", "--html", file]).current_dir(&folder).output();
            let ran = ran.unwrap();
            assert!(ran.status.success());
            (ran.stdout, String::from_utf8(ran.stderr).unwrap())
        };
        let (page, _) = write("-");
        assert!(page.starts_with(b"<!DOCTYPE html>"));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
        assert_eq!(write("four.html"), (vec![], String::new()));
        assert_eq!(write("four.html").1, "");
        assert_eq!(fs::read(folder.path().join("four.html")).unwrap(), page);
    }
}
