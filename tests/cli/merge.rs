//! `queens merge`.

use crate::journal::{Folder, plant, sealed};
use crate::support::{command, queens};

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
    for words in ["torn", "% of the work", "core time left", "out of 4: 1-2", "13-1-4.journal"] {
        assert!(ran.err.contains(words), "{words}: {ran:?}");
    }
    let json = queens(&["merge", &folder.path(""), "--json", "--shards", "1"]).json();
    assert!(json["solutions"].is_null() && json["shards_to_run"][0] == "0/1", "{json}");

    for line in ran.err.lines().filter_map(|line| line.strip_prefix("  queens ")) {
        let (flags, file) = line.split_once(" --journal ").unwrap();
        let file = match cfg!(windows) {
            true => file.trim_matches('"').to_owned(),
            false => shlex::split(file).unwrap().concat(),
        };
        let words: Vec<_> = flags.split(' ').chain(["--journal", &file]).collect();
        assert_eq!(queens(&words).status, 0);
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

#[test]
fn suggests_paths_in_the_quoting_of_this_system() {
    for (name, posix, windows) in [
        ("plain", "plain", "plain"),
        ("my count", "'my count'", r#""my count""#),
        ("it's", r#""it's""#, r#""it's""#),
        ("$q", "'$q'", "'$q'"),
        ("-q", "./-q", r".\-q"),
    ] {
        let folder = Folder::new();
        let text = std::fs::read(folder.counted("8", "0/1")).unwrap();
        std::fs::write(folder.path(name), &text[..text.len() - 5]).unwrap();
        let ran = command(&["merge", "--", name]).current_dir(folder.path("")).output().unwrap();
        let wanted = format!("--journal {}\n", if cfg!(windows) { windows } else { posix });
        assert!(String::from_utf8_lossy(&ran.stderr).ends_with(&wanted), "{ran:?}");
    }
}

#[test]
fn a_closed_pipe_does_not_make_an_incomplete_count_a_success() {
    let folder = Folder::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut merge = command(&["merge", &folder.counted("10", "0/2"), "--json"]);
    assert_eq!(merge.stdout(writer).output().unwrap().status.code(), Some(1));
}

#[test]
#[cfg(unix)]
fn a_named_pipe_in_a_folder_is_refused_but_one_that_is_named_is_read() {
    let folder = Folder::new();
    let (whole, pipe) = (folder.counted("8", "0/1"), folder.path("pipe.journal"));
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let dir = folder.path("");
    let submit = ["submit", "8", "--shards", "2", "--dry-run", "--dir", &dir];
    for args in [&["merge", &dir][..], &["audit", &dir], &submit] {
        let ran = queens(args);
        assert!(ran.status == 2 && ran.err.contains("pipe.journal is not a journal"), "{ran:?}");
    }
    let piped = std::fs::read(whole).unwrap();
    assert_eq!(crate::support::queens_reading(&["merge", "/dev/stdin"], piped).out, "92\n");
}

#[test]
fn device_time_is_kept_apart_from_core_time() {
    let folder = Folder::new();
    let path = folder.counted("12", "0/2");
    let text = std::fs::read_to_string(&path).unwrap();
    let lines: Vec<&str> = text.lines().collect();
    let merged_with = |on_devices: usize| {
        let records = lines[2..].iter().enumerate().map(|(at, line)| {
            let words: Vec<_> = line.split(' ').collect();
            let maker = if at < on_devices { "opencl 1000000" } else { "avx2 100000000" };
            sealed(12, &format!("{} {} {maker}", words[0], words[1])) + "\n"
        });
        std::fs::write(&path, format!("{}\n{}", lines[0], String::from_iter(records))).unwrap();
        let ran = queens(&["merge", &path, "--json"]);
        (ran.json(), ran.err)
    };
    let records = lines.len() - 2;

    let (json, said) = merged_with(0);
    assert!(json["device_seconds"] == 0.0 && json["device_seconds_left"].is_null(), "{json}");
    assert!(said.contains("core time left") && !said.contains("device"), "{said}");
    let left_on_cores = json["core_seconds_left"].as_f64().unwrap();

    let (json, said) = merged_with(2);
    assert_eq!(json["device_seconds"], 2.0);
    assert_eq!(json["core_seconds"], 100.0 * (records - 2) as f64);
    assert!(said.contains("core time left") && said.contains("or device time left"), "{said}");

    let (json, said) = merged_with(records);
    assert_eq!(json["core_seconds"], 0.0);
    assert!((json["device_seconds_left"].as_f64().unwrap() - left_on_cores / 100.0).abs() < 1e-3);
    assert!(!said.contains("core time") && said.contains("--device gpu"), "{said}");
}

#[test]
fn gives_layers_and_the_count_up_to_symmetry() {
    let folder = Folder::new();
    let half = folder.counted("12", "0/2");
    let ran = queens(&["merge", &half, "--unique", "--json"]);
    assert!(ran.status == 1 && ran.json()["layers"][0]["solutions"].is_null(), "{ran:?}");
    assert!(ran.json().get("unique_solutions").unwrap().is_null());

    folder.counted("12", "1/2");
    let ran = queens(&["merge", &folder.path(""), "--unique"]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "14200\n1787\n"));
    assert!(ran.err.contains("4 + 4    2 + 2") && ran.err.contains("mirror image"), "{ran:?}");

    let json = queens(&["merge", &folder.path(""), "--unique", "--json"]).json();
    let number = |value: &serde_json::Value| value.as_str().unwrap().parse::<u32>().unwrap();
    let layers = json["layers"].as_array().unwrap();
    assert_eq!(layers.iter().map(|layer| number(&layer["solutions"])).sum::<u32>(), 14200);
    assert_eq!(layers[1]["queens"].to_string(), r#"{"black":[4,4],"white":[2,2]}"#);
    let found =
        ["unique", "half_turn", "quarter_turn"].map(|it| number(&json[format!("{it}_solutions")]));
    assert_eq!(found, [1787, 80, 8]);
}
