//! `queens mark`. Programs in real languages are marked by `.ci/checks/submissions`.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, command};

const NAMES: [&str; 5] = ["=1+1.c", "a&b #1.js", "index", "notes.txt", "张三.py"];

/// A folder that holds the folder `class`.
fn desk() -> TempDir {
    let desk = tempfile::tempdir().unwrap();
    fs::create_dir_all(desk.path().join("class/.git")).unwrap();
    for name in NAMES {
        fs::write(desk.path().join("class").join(name), "int main() { print(console.log); }")
            .unwrap();
    }
    desk
}

/// Runs the command on a machine that has no compiler at all.
fn mark(desk: &Path, args: &[&str]) -> Ran {
    let mut command = command(&[&["mark"], args].concat());
    let output = command.current_dir(desk).env("PATH", desk).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

#[test]
fn a_missing_compiler_is_not_the_students_fault() {
    let ran = mark(desk().path(), &["class", "--json", "--lang", "en"]);
    assert_eq!(ran.status, 0);
    let marks: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(marks.iter().map(|mark| &mark["name"]).collect::<Vec<_>>(), NAMES);
    assert!(marks.iter().all(|mark| mark["verdict"] == "unjudged" && mark["likely"] == json!([])));
    let pythons = if cfg!(windows) { "py or python or python3" } else { "python3 or python" };
    let reason = marks[4]["reason"].as_str().unwrap();
    assert!(reason.contains(pythons) && reason.contains("not the student's fault"), "{reason}");
}

#[test]
fn names_stay_text_in_the_table_the_spreadsheet_and_the_pages() {
    let desk = desk();
    let ran =
        mark(desk.path(), &["class", "--csv", "marks.csv", "--report", "out", "--lang", "zh"]);
    assert!(ran.status == 0 && ran.out.contains("张三.py    待人工"), "{ran:?}");
    let read = |path: &str| fs::read_to_string(desk.path().join(path)).unwrap();
    let csv = read("marks.csv");
    assert!(
        csv.starts_with("\u{feff}name,verdict,likely,reason,job\r\n'=1+1.c,unjudged,"),
        "{csv}"
    );
    assert!(csv.contains("\r\n张三.py,unjudged,,"));
    assert!(read("out/index.html").contains(r#"<a href="a%26b%20%231.js.html">a&amp;b #1.js</a>"#));
    assert!(read("out/index-2.html").contains("index 的批改意见"));
    assert!(!read("out/张三.py.html").contains("notes.txt"));
    assert_eq!(fs::read_dir(desk.path().join("class")).unwrap().count(), NAMES.len() + 1);
}

#[test]
fn bad_usage_is_refused_before_anything_runs() {
    let desk = desk();
    for (args, words) in [
        (&["class/notes.txt"][..], "queens diagnose FILE"),
        (&["class/.git"], "no submissions"),
        (&["class", "--csv", "class/marks.csv"], "class"),
        (&["class", "--report", "class/../class/a/b"], "class"),
        (&["class", "--csv", "nowhere/marks.csv"], "nowhere"),
        (&["class", "--size", "9..4"], "4..9"),
        (&["class", "--size", "4..9", "--place", "a1"], "one size"),
    ] {
        let ran = mark(desk.path(), args);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(words), "{ran:?}");
    }
    assert_eq!(fs::read_dir(desk.path().join("class")).unwrap().count(), NAMES.len() + 1);
}

#[test]
fn a_closed_pipe_loses_no_marks() {
    let desk = desk();
    let mut command = command(&["mark", "class", "--csv", "marks.csv"]);
    command.current_dir(&desk).env("PATH", desk.path()).stderr(Stdio::null());
    assert!(command.stdout(std::io::pipe().unwrap().1).status().unwrap().success());
    let csv = fs::read_to_string(desk.path().join("marks.csv")).unwrap();
    assert_eq!(csv.lines().count(), NAMES.len() + 1);
}
