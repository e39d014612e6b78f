//! Every flag that writes a file keeps to one rule.

#[path = "../../src/cli/files/kind.rs"]
mod kind;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Output, Stdio};

use crate::support::command;
use kind::Kind;

/// A command line, and a file that it writes.
const WRITERS: [(&str, &str); 11] = [
    ("show 1302 -o a.svg", "a.svg"),
    ("show 1302 --width 16 -o a.png", "a.png"),
    ("generate 4 --sheet a.html", "a.html"),
    ("generate 4 --sheet a.html", "a-key.html"),
    ("backtrack 1 --html a.html", "a.html"),
    ("learn min-conflicts 4 --html a.html", "a.html"),
    ("learn compare 4 --trials 1 --chart a.svg", "a.svg"),
    ("manual --dir .", "queens-solve.1"),
    ("mark CLASS --csv a.csv", "a.csv"),
    ("mark CLASS --report .", "index.html"),
    ("mark CLASS --gradescope a.json", "a.json"),
];

fn run(line: &str, folder: &Path) -> Output {
    let class = tempfile::tempdir().unwrap();
    fs::write(class.path().join("notes.txt"), "").unwrap();
    let words = line.split(' ').map(|it| if it == "CLASS" { class.path() } else { it.as_ref() });
    command(&[]).args(words).current_dir(folder).output().unwrap()
}

fn refusal(line: &str, folder: &Path) -> String {
    let ran = run(line, folder);
    assert_eq!(ran.status.code(), Some(2), "{line}");
    String::from_utf8(ran.stderr).unwrap()
}

#[test]
fn a_flag_replaces_its_own_kind_of_file_and_another_only_by_force() {
    for (line, name) in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        let (folder, file) = (folder.path(), folder.path().join(name));
        let mine = "<!doctype html>\n<title>Queens</title>\n<svg></svg>\n";
        fs::write(&file, mine).unwrap();
        assert!(refusal(line, folder).contains("--force"), "{line}");
        assert_eq!(fs::read_to_string(&file).unwrap(), mine);
        assert_eq!(folder.read_dir().unwrap().count(), 1, "{line} wrote some of its files");

        assert!(run(&format!("{line} --force"), folder).status.success(), "{line}");
        assert_ne!(fs::read(&file).unwrap(), mine.as_bytes());
        assert!(run(line, folder).status.success(), "{line}");
    }
}

#[test]
fn nothing_is_written_among_the_submissions() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), "").unwrap();
    for line in ["mark . --csv marks.csv", "mark . --report pages"] {
        assert!(refusal(line, folder.path()).contains("input"), "{line}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    assert!(run("show 1302 -o a.svg", folder.path()).status.success());
    let old = fs::read(folder.path().join("a.svg")).unwrap();
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" show 15863724 -o a.svg"]);
    let ran = limited.arg(env!("CARGO_BIN_EXE_queens")).current_dir(&folder).output().unwrap();
    assert_eq!(ran.status.code(), Some(2), "{ran:?}");
    assert_eq!(fs::read(folder.path().join("a.svg")).unwrap(), old);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_is_not_also_standard_input_or_output() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.svg");
    let show = |board| command(&["show", board, "-o", file.to_str().unwrap()]);
    let printed = show("1302").stdout(fs::File::create(&file).unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&printed.stderr).contains("the same file"), "{printed:?}");
    let read = show("-").stdin(fs::File::open(&file).unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&read.stderr).contains("is an input"), "{read:?}");
}

#[test]
fn each_kind_knows_the_first_releases_files_and_no_others() {
    let page = "<!doctype html>\n<html lang=\"en\">\n";
    let png =
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x06\x40\0\0\x06\x53\x08\x02\0\0\0+,i\xc5\0\0\xff\xdf";
    let policy = "content=\"default-src 'none'; script-src 'unsafe-inline' data:; style-src";
    let ours: [(Kind, Vec<u8>); 12] = [
        (Kind::Svg, "<svg xmlns=\"\">\n<title>Queens on 2 boards</title>".into()),
        (Kind::Png, [&png[..], b"IDAT"].concat()),
        (Kind::Chart, "<svg role=\"img\" font-size=\"15\" fill=\"#1f2a2b\">\n".into()),
        (Kind::Handout, format!("{page}<meta {policy}\">\n<title>Queens</title>").into()),
        (Kind::Worksheet, format!("{page}<style>\n/* A section is one page. Its").into()),
        (Kind::Report, format!("{page}:root {{ --rule: #ddd8cf; --quiet: #5d5a54; }}").into()),
        (Kind::Manual, ".el .ds Aq '\n.TH queens-count 1  \"queens 0.1.0\" \n".into()),
        (Kind::Script, "#!/bin/sh\n#SBATCH --job-name=queens-22-merge\n".into()),
        (Kind::ReportZip, "PK\x03\x04\x14\0A_7_assignsubmission_file/feedback.html".into()),
        (Kind::Marks, "\u{feff}name,verdict,likely,reason\r\n".into()),
        (Kind::Result, "{\n  \"score\": 10".into()),
        (Kind::Gradebook("\u{feff}\"ID\",\"Full name\"\r\n1,A".into()), "ID,Full name\r2,B".into()),
    ];
    let others: [Vec<u8>; 8] = [
        format!("{page}<title>Queens</title>").into(),
        "<svg xmlns=\"http://www.w3.org/2000/svg\"><title>Logo</title>".into(),
        [&png[..], b"sRGB"].concat(),
        ".\\\" Ours\n.TH queens 6\n".into(),
        "PK\x03\x04\x14\0A_7_assignsubmission_file/queens.py".into(),
        "\u{feff}name,email\r\n".into(),
        "{\"name\": \"site\", \"score\": 1}".into(),
        Vec::new(),
    ];
    for (row, (kind, _)) in ours.iter().enumerate() {
        assert!(!kind.is_name(Path::new("grades.xlsx")));
        for (column, start) in ours.iter().map(|(_, start)| start).chain(&others).enumerate() {
            assert_eq!(kind.starts_like(start), row == column, "{kind:?}, file {column}");
        }
    }
}

#[test]
fn a_file_needs_the_name_of_its_kind_too_unless_it_is_empty() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("a.py"), "").unwrap();
    assert!(run("backtrack 1 --html a.py", folder).status.success());
    assert!(refusal("backtrack 1 --html a.py", folder).contains("--force"));
    fs::rename(folder.join("a.py"), folder.join("a.HTM")).unwrap();
    assert!(run("backtrack 1 --html a.HTM", folder).status.success());
    assert!(refusal("generate 4 --sheet a.HTM --lang zh", folder).contains("已经存在"));
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("a.svg")).unwrap();
    // The work itself would be refused too, in other words.
    for (file, cause) in [("a.svg", "is a folder"), ("no/a.svg", "cannot write")] {
        let line = format!("learn compare --sizes 1000 --force --chart {file}");
        assert!(refusal(&line, folder.path()).contains(cause), "{file}");
    }
}

#[test]
fn a_file_that_appears_during_the_work_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut show = command(&["show", "-", "-o", "a.svg"]);
    show.current_dir(&folder).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut show = show.spawn().unwrap();
    // More than a pipe holds, so the work has begun.
    let boards = format!("1 3 0 2{:200}\n", "").repeat(500);
    show.stdin.as_mut().unwrap().write_all(boards.as_bytes()).unwrap();
    fs::write(folder.path().join("a.svg"), "mine").unwrap();
    assert!(String::from_utf8_lossy(&show.wait_with_output().unwrap().stderr).contains("--force"));
    assert_eq!(fs::read_to_string(folder.path().join("a.svg")).unwrap(), "mine");
}

#[test]
fn two_outputs_are_not_one_file_under_any_spelling() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::create_dir(at("site")).unwrap();
    fs::write(at("old.html"), "").unwrap();
    let plain = [("a", "site/../a"), ("a", "A"), ("old", "./old")];
    #[cfg(not(unix))]
    let linked = [];
    #[cfg(unix)]
    let linked = {
        std::os::unix::fs::symlink("a.html", at("soft.html")).unwrap();
        std::os::unix::fs::symlink(".", at("here")).unwrap();
        fs::hard_link(at("old.html"), at("hard.html")).unwrap();
        [("a", "soft"), ("a", "here/a"), ("old", "hard")]
    };
    for (sheet, key) in plain.into_iter().chain(linked) {
        let line = format!("generate 4 --force --sheet {sheet}.html --key {key}.html");
        assert!(refusal(&line, folder.path()).contains("the same file"), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn links_permissions_and_pipes_outlast_a_write() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, file] = ["link.html", "a.html"].map(|name| folder.path().join(name));
    fs::write(&file, "").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert!(run("backtrack 1 --html link.html", folder.path()).status.success());
    assert!(link.is_symlink());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    let piped = folder.path().join("piped");
    symlink("/dev/stdout", piped).unwrap();
    assert_eq!(run("backtrack 1 --html piped", folder.path()).stdout, fs::read(file).unwrap());
}
