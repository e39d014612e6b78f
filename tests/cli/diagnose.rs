//! `queens diagnose`. Programs in real languages are tried by `.ci/checks/students`.

use serde_json::json;

use crate::support::{queens, queens_reading};

#[test]
fn the_classic_output_is_right_in_both_languages() {
    for language in ["en", "zh"] {
        let output = queens(&["backtrack", "--lang", language]).out;
        let ran = queens_reading(&["diagnose", "8", "-", "--json"], output);
        assert_eq!((ran.status, &ran.json()["total"]), (0, &json!("92")));
    }
}

#[test]
fn a_wrong_output_is_drawn_and_explained() {
    let ran = queens(&["diagnose", "4", "0 1 2 3"]);
    assert_eq!(ran.status, 1);
    for words in ["(0, 0) and (1, 1)", "(Q)", "This solution is missing", "None of the known"] {
        assert!(ran.out.contains(words), "{words} in {}", ran.out);
    }
    let ran = queens(&["diagnose", "8", "--count", "5242", "--lang", "zh"]);
    assert!(ran.out.contains("[previous-row-only] 斜线") && ran.out.contains("N = 5"));
}

#[test]
fn bad_usage_says_what_to_do() {
    for (args, words) in [
        (&["8"][..], "--count"),
        (&["output.txt"], "queens diagnose 8 output.txt"),
        (&["17", "--count", "1"], "from 1 to 16"),
        (&["--count", "92"], "give N"),
        (&["8", "no-such-file.txt"], "no-such-file.txt"),
        (&["8", "output"], "not a file"),
        (&["8", "1 3 0 2"], "line 1"),
        (&["--", "no-such-program-anywhere"], "not found"),
    ] {
        let ran = queens(&[&["diagnose"], args].concat());
        assert!(ran.status == 2 && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn the_help_shows_the_placeholder() {
    assert!(queens(&["diagnose", "--help"]).out.contains("./queens {n}"));
}

#[test]
fn a_program_gets_the_size_as_an_argument() {
    let program = ["--", env!("CARGO_BIN_EXE_queens"), "backtrack", "{n}"];
    let ran = queens(&[&["diagnose", "--json"][..], &program].concat());
    assert_eq!((ran.status, &ran.json()["n"]), (0, &json!(9)));
    let ran = queens(&[&["diagnose", "--json", "--size", "5"][..], &program].concat());
    assert_eq!((ran.status, &ran.json()["n"]), (0, &json!(5)));
    let ran = queens(&[&["diagnose"], &program[..3]].concat());
    assert!(ran.status == 0 && ran.out.contains("judged at N = 8 alone"), "{ran:?}");
}

#[cfg(unix)]
mod scripts {
    use std::io::Read;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::support::{Ran, command, signal};

    fn diagnose(script: &str) -> Ran {
        queens(&["diagnose", "--json", "--", "sh", "-c", script])
    }

    #[test]
    fn a_program_gets_the_size_on_standard_input() {
        let result = diagnose("read n; set -- 1 0 0 2 14 90 646; shift $((n - 1)); echo $1").json();
        assert_eq!((&result["n"], &result["likely"]), (&json!(5), &json!(["previous-row-only"])));
    }

    #[test]
    fn a_crash_is_reported_with_its_words_made_safe() {
        let ran = diagnose(r"printf 'oh \033[2Jno' >&2; exit 7");
        assert_eq!((ran.status, &ran.json()["failure"]), (1, &json!("crash")));
        assert_eq!(ran.json()["error_output"], json!(["oh \u{fffd}[2Jno"]));
        assert!(diagnose("kill -KILL $$").out.contains("signal 9"));
    }

    #[test]
    fn endless_output_is_cut_off() {
        assert_eq!(diagnose("cat /dev/zero").json()["failure"], "output-limit");
    }

    /// The program's child holds a named pipe open, so the pipe ends only when that child has.
    #[test]
    fn children_end_with_the_program() {
        for (ending, limit, sent, status) in [
            ("echo 92", "60", None, 0),
            ("wait", "1", None, 1),
            ("wait", "60", Some("INT"), 130),
            ("wait", "60", Some("HUP"), 129),
            ("wait", "60", Some("QUIT"), 131),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let pipe = folder.path().join("pipe");
            assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
            let script = format!("exec 3>pipe; (sleep 20; echo survived >&3) & {ending}");
            let mut command =
                command(&["diagnose", "--time-limit", limit, "--", "sh", "-c", &script]);
            let mut child = command.current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
            let mut pipe = std::fs::File::open(pipe).unwrap();
            if let Some(name) = sent {
                signal(&child, name);
            }
            let mut heard = String::new();
            pipe.read_to_string(&mut heard).unwrap();
            assert_eq!((heard.as_str(), child.wait().unwrap().code()), ("", Some(status)));
        }
    }
}
