//! `queens merge`.

use crate::journal::{Folder, plant};
use crate::support::queens;

#[test]
fn the_commands_that_it_suggests_complete_the_count() {
    let folder = Folder::new();
    folder.counted("13", "0/4");
    folder.counted("13", "3/4");
    let torn = folder.counted("13", "1/4");
    let bytes = std::fs::read(&torn).unwrap();
    std::fs::write(&torn, &bytes[..bytes.len() - 5]).unwrap();

    let ran = queens(&["merge", &folder.path("")]);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    for words in ["torn", "% of the work", "core time left", "out of 4: 1-2", "13-1-4.journal\n"] {
        assert!(ran.err.contains(words), "{words}: {ran:?}");
    }
    let json = queens(&["merge", &folder.path(""), "--json", "--shards", "1"]).json();
    assert!(json["solutions"].is_null() && json["shards_to_run"][0] == "0/1", "{json}");

    for line in ran.err.lines().filter_map(|line| line.strip_prefix("  queens ")) {
        let words = shlex::split(line).unwrap();
        assert_eq!(queens(&words.iter().map(String::as_str).collect::<Vec<_>>()).status, 0);
    }
    let ran = queens(&["merge", &folder.path(""), &torn]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "73712\n"));
    assert!(ran.err.contains("agrees with the published value"), "{ran:?}");
}

#[test]
fn names_both_records_that_disagree() {
    let folder = Folder::new();
    let (whole, half) = (folder.counted("12", "0/1"), folder.counted("12", "1/2"));
    let piece = plant(&half, 12, 3, 3);
    let ran = queens(&["merge", &whole, &half]);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    for words in [format!("piece {piece} "), format!("{whole} line"), format!("{half} line 3")] {
        assert!(ran.err.contains(&words), "{words}: {ran:?}");
    }
    assert_eq!(queens(&["merge", &whole, &half, "--json"]).json()["conflicts"][0][1]["line"], 3);
}

#[test]
fn a_total_that_is_known_to_be_wrong_is_withheld() {
    for (more, words) in [(3, "14200"), (1, "impossible sum")] {
        let folder = Folder::new();
        let path = folder.counted("12", "0/1");
        plant(&path, 12, 3, more);
        for args in [&["merge", &path][..], &["count", "12", "--journal", &path]] {
            let ran = queens(args);
            assert_eq!((ran.status, ran.out.as_str()), (1, ""));
            assert!(ran.err.contains(words) && ran.err.contains("queens audit"), "{ran:?}");
        }
    }
}

#[test]
fn refuses_foreign_and_missing_files() {
    let folder = Folder::new();
    let ours = folder.counted("12", "0/1");
    for (other, words) in [
        (folder.counted("11", "0/2").as_str(), "N = 11"),
        (env!("CARGO_BIN_EXE_queens"), "not a journal"),
        (&folder.path("absent"), "cannot open"),
        (&Folder::new().path(""), "no *.journal files"),
    ] {
        let ran = queens(&["merge", &ours, other]);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{other}");
        assert!(ran.err.contains(other) && ran.err.contains(words), "{ran:?}");
    }
}
