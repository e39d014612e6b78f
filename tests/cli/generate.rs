//! `queens generate`.

use std::collections::HashSet;
use std::fs;

use crate::support::{command, queens, queens_reading};

#[test]
fn every_notation_that_holds_a_puzzle_reads_back_with_one_completion() {
    for format in ["pairs", "squares", "fen", "leetcode", "grid", "matrix", "board"] {
        let ran = queens(&["generate", "9", "--seed", "4", "--format", format]);
        let counted = queens_reading(&["count", "-", "--size", "9", "--input-base", "0"], ran.out);
        assert_eq!(counted.out, "1\n", "{format}: {counted:?}");
    }
}

#[test]
fn the_puzzles_differ_and_a_seed_repeats_them() {
    let first = queens(&["generate", "8", "--count", "50", "--format", "fen"]);
    assert_eq!(first.out.lines().collect::<HashSet<_>>().len(), 50);
    let seed = first.err.split(' ').nth(2).unwrap();
    let again = queens(&["generate", "8", "--count", "50", "--format", "fen", "--seed", seed]);
    assert_eq!((again.out, &*again.err), (first.out, ""));
}

#[test]
fn json_has_the_solution() {
    let made = queens(&["generate", "14", "--seed", "2", "--json"]).json();
    let puzzle = queens(&["generate", "14", "--seed", "2"]).out;
    let solved = queens_reading(&["solve", "-", "--json"], puzzle).json();
    assert!(made["solution"].is_array() && made["solution"] == solved["columns"]);
}

#[test]
fn the_sheet_holds_no_answers_and_the_key_is_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let generate = |flags: &[&str]| {
        let mut command = command(&["generate", "8", "--count", "3", "--seed", "4321"]);
        assert!(command.args(flags).current_dir(&folder).output().unwrap().status.success());
    };
    generate(&["--sheet", "5.b.html"]);
    let (sheet, key) = (read("5.b.html"), read("5.b-key.html"));
    assert!(sheet.matches("#queen").count() < 12 && !sheet.contains("4321"));
    assert!(key.matches("#queen").count() == 3 * 8 && key.contains("Seed 4321"));
    generate(&["--sheet", "5.b.html", "--key", "key.html", "--lang", "zh"]);
    assert!(read("5.b.html").contains("第 3 题") && read("key.html").contains("答案："));
}

#[test]
fn threads_are_not_puzzles() {
    assert_eq!(queens(&["generate", "8", "--threads", "3", "--json"]).out.lines().count(), 1);
}

#[test]
fn refuses_what_it_cannot_make() {
    for (args, cause) in [
        (&["3"][..], "from 4 to 100"),
        (&["4", "--count", "9"], "only 8 different"),
        (&["8", "--count", "0"], "--count"),
        (&["8", "--format", "row"], "`grid`"),
        (&["8", "--sheet", "-"], ".html"),
        (&["40", "--sheet", "large.html"], "up to 32"),
        (&["8", "--sheet", "one.html", "--key", "./one.html"], "same file"),
    ] {
        let ran = queens(&[&["generate"], args].concat());
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}
