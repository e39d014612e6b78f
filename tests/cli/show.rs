//! `queens show`.

use std::fs;

use serde_json::json;

use crate::support::{command, queens, queens_reading};

#[test]
fn draws_by_default_and_converts_on_request() {
    let drawn = queens(&["show", "2 4 1 3", "--base", "1"]).out;
    assert!(drawn.starts_with("    1 2 3 4\n  +---------+\n1 | . Q . . |\n"), "{drawn}");
    assert_eq!(queens(&["show", "1 3 0 2", "--format", "fen"]).out, "1Q2/3Q/Q3/2Q1\n");
}

#[test]
fn every_kind_of_drawing_reads_back() {
    for size in ["4", "11", "40"] {
        let board = ["show", size, "--place", "0,1 2,3 3,0", "--block", "1,1"];
        let grid = queens(&[&board[..], &["--format", "grid"]].concat()).out;
        let flags =
            ["--base=0", "--base=1", "--no-attacks", "--coordinates=chess", "--coordinates=none"];
        for flag in flags {
            let drawn = queens(&[&board[..], &[flag]].concat()).out;
            let read = queens_reading(&["show", "-", "--format", "grid"], drawn.clone());
            assert_eq!(read.out, grid, "{drawn}{}", read.err);
        }
    }
}

#[test]
fn colour_is_off_in_a_pipe_unless_forced() {
    assert!(!queens(&["show", "1 3 0 2"]).out.contains('\x1b'));
    let mut show = command(&["show", "1 3 0 2"]);
    let forced = show.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(forced.stdout.contains(&0x1b));
    assert!(!show.env("NO_COLOR", "1").output().unwrap().stdout.contains(&0x1b));
}

#[test]
fn json_holds_the_whole_board() {
    let ran = queens(&["show", "4", "--place", "b4", "--block", "3,3", "--json"]);
    let expected = json!({ "n": 4, "columns": null, "queens": [[0, 1]], "blocked": [[3, 3]] });
    assert_eq!(ran.json(), expected);
}

#[test]
fn saves_pictures_and_sheets() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, png] = ["sheet.svg", "one.PNG"].map(|name| folder.path().join(name));
    let ran = queens_reading(&["show", "-", "-o", svg.to_str().unwrap()], "1 3 0 2\n2 0 3 1\n");
    assert_eq!((ran.status, &*ran.out), (0, ""));
    assert_eq!(fs::read_to_string(svg).unwrap().matches("#queen").count(), 8);
    queens(&["show", "1 3 0 2", "--output", png.to_str().unwrap(), "--width", "100"]);
    let file = fs::read(png).unwrap();
    assert_eq!((&file[1..4], &file[16..20]), (&b"PNG"[..], &100u32.to_be_bytes()[..]));
}

#[test]
fn a_refused_picture_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("old.txt", "1 3 0 2\n".to_owned(), "--width=100", ".svg or .png"),
        ("old.png", "1 3 0 2\n".to_owned(), "--width=30000", "--width"),
        ("old.svg", "1 3 0 2\n".repeat(1001), "--width=100", "1000 boards"),
        ("old.svg", "nothing\n".to_owned(), "--width=100", "board"),
    ];
    for (name, input, flag, cause) in cases {
        let file = folder.path().join(name);
        fs::write(&file, "old").unwrap();
        let ran =
            queens_reading(&["show", "-", flag, "--force", "-o", file.to_str().unwrap()], input);
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
        assert_eq!(fs::read_to_string(file).unwrap(), "old");
    }
}

#[test]
fn a_round_number_is_a_size_and_not_digits() {
    for (argument, size) in [("100", 100), ("10000", 10_000), ("1302", 4), ("021", 3)] {
        assert_eq!(queens(&["show", argument, "--json"]).json()["n"], size);
    }
}

#[test]
fn exports_one_puzzle_for_another_solver() {
    let export =
        |format| queens(&["show", "4", "--place", "b4", "--block", "d1", "--format", format]);
    let (cnf, minizinc) = (export("cnf").out, export("MiniZinc").out);
    assert!(cnf.contains("\np cnf 16 ") && cnf.contains("\n2 0\n-16 0\n"), "{cnf}");
    assert!(
        minizinc.contains("q[0] = 1;") && minizinc.contains("not (q[3] in {3});"),
        "{minizinc}"
    );
    for (boards, cause) in [("1 3 0 2\n2 0 3 1", "exactly one"), ("2000", "1 to 1000")] {
        let ran = queens(&["show", boards, "--format", "cnf"]);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}
