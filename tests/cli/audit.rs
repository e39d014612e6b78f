//! `queens audit`.

use std::fs;

use crate::journal::{Folder, plant};
use crate::support::queens;

#[test]
fn sound_records_agree_and_the_seed_is_shown() {
    let folder = Folder::new();
    let path = folder.counted("12", "0/1");
    let ran = queens(&["audit", &path, "--sample", "3", "--seed", "5"]);
    let line = "computed 3 of 12 recorded pieces again by the scalar routine (seed 5): all agree\n";
    assert_eq!((ran.status, ran.out.as_str()), (0, line));
    let json = queens(&["audit", &path, "--json", "--kernel", "auto"]).json();
    assert!(json["checked"] == 10 && json["differences"] == 0 && json["seed"].is_string());
    let only_kernel = queens::count::Kernel::available().count() == 1;
    assert_eq!(json["kernel"] == queens::count::Kernel::fastest().name(), only_kernel);
}

#[test]
fn a_planted_value_is_named_and_can_be_replaced() {
    let folder = Folder::new();
    let path = folder.counted("12", "0/1");
    let piece = plant(&path, 12, 6, 3);
    for how in [["--sample", "all"], ["--sample", "1000"], ["--piece", &piece]] {
        let ran = queens(&["audit", &path, how[0], how[1]]);
        assert_eq!(ran.status, 1);
        assert!(ran.out.starts_with(&format!("piece {piece} differs: {path} line 6 ")), "{ran:?}");
    }
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace(text.split_inclusive('\n').nth(5).unwrap(), "")).unwrap();
    assert_eq!(queens(&["count", "12", "--journal", &path]).out, "14200\n");
    assert_eq!(queens(&["audit", &path, "--sample", "all"]).status, 0);
}

#[test]
fn an_audit_of_nothing_is_no_pass() {
    let folder = Folder::new();
    let (some, none) = (folder.counted("12", "0/2"), folder.counted("12", "1/1000"));
    for args in [&[&*none][..], &[&some, "--sample", "0"], &[&some, "--piece", "1"]] {
        let ran = queens(&[&["audit"], args].concat());
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{args:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_long_audit_says_so_first_and_offers_a_kernel() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use crate::journal::sealed;

    let folder = Folder::new();
    let path = folder.path("q27.journal");
    queens(&["count", "27", "--journal", &path, "--scheme", "1", "--shard", "1/4000000000"]);
    let records = (0..20_000).map(|piece| sealed(27, &format!("{piece} 3 avx512 9")) + "\n");
    fs::write(&path, fs::read_to_string(&path).unwrap() + &records.collect::<String>()).unwrap();
    let mut command = crate::support::command(&["audit", &path, "--sample", "all", "--threads=1"]);
    let mut child = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines();
    let said: Vec<_> = lines.take(2).flatten().collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(said[0].contains("projected to take") && said[1].contains("--kernel"), "{said:?}");
}
