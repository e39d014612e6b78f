//! `queens count --journal`, and what the tests of `merge`, `audit` and `submit` share with it.

use std::fs;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::effort::effort;
use crate::support::{command, queens};

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// A journal of one finished shard.
    pub fn counted(&self, size: &str, shard: &str) -> String {
        let path = self.path(&format!("{size}-{}.journal", shard.replace('/', "-")));
        let ran = queens(&["count", size, "--journal", &path, "--shard", shard]);
        assert_eq!(ran.status, 0, "{ran:?}");
        path
    }
}

/// A line with the checksum that the manual describes.
pub fn sealed(size: u32, body: &str) -> String {
    format!("{body} {:08x}", crc32fast::hash(format!("n={size} scheme=1 {body}").as_bytes()))
}

/// Adds to the value on a line, from 1, and gives it a valid checksum. Returns its piece.
pub fn plant(path: &str, size: u32, line: usize, more: u128) -> String {
    let mut lines: Vec<_> = fs::read_to_string(path).unwrap().lines().map(String::from).collect();
    let words: Vec<_> = lines[line - 1].split(' ').map(String::from).collect();
    let value = words[1].parse::<u128>().unwrap() + more;
    lines[line - 1] = sealed(size, &format!("{} {value} {} {}", words[0], words[2], words[3]));
    fs::write(path, lines.join("\n") + "\n").unwrap();
    words[0].clone()
}

fn lines(path: &str) -> usize {
    fs::read(path).unwrap_or_default().iter().filter(|&&byte| byte == b'\n').count()
}

/// Starts a count, and returns once its journal has grown by some lines or it has ended.
fn running(args: &[&str], path: &str, more_lines: usize) -> Child {
    let (wanted, started) = (lines(path) + more_lines, Instant::now());
    let mut command = command(&[&["count", "--journal", path], args].concat());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while lines(path) < wanted && child.try_wait().unwrap().is_none() {
        if started.elapsed() > Duration::from_secs(120) {
            child.kill().unwrap();
            panic!("the journal did not grow");
        }
        std::thread::sleep(Duration::from_micros(500));
    }
    child
}

#[test]
fn prints_the_total_and_computes_nothing_twice() {
    let folder = Folder::new();
    let path = folder.counted("12", "0/2");
    let ran = queens(&["count", "12", "--journal", &path]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "14200\n"));
    assert!(ran.err.contains("resuming"), "{ran:?}");
    let finished = fs::read(&path).unwrap();
    let json = queens(&["count", "12", "--journal", &path, "--json"]).json();
    assert_eq!((&json["n"], &json["solutions"]), (&12.into(), &"14200".into()));
    assert_eq!(fs::read(&path).unwrap(), finished);
    assert_eq!(queens(&["merge", &path, "--json"]).json()["repeats"], 0);
}

#[test]
fn a_shard_prints_nothing_like_a_total() {
    let folder = Folder::new();
    let args = ["count", "12", "--journal", &folder.path("j"), "--shard", "0/1", "--json"];
    assert!(queens(&args[..6]).out.starts_with("shard 0/1 is finished"));
    let json = queens(&args).json();
    assert_eq!((&json["shard"], json.get("solutions")), (&"0/1".into(), None));
}

#[test]
fn survives_kills_at_random_moments_with_other_threads_and_kernels() {
    let folder = Folder::new();
    let path = folder.path("j");
    let kernels: Vec<_> = queens::count::Kernel::available().map(|it| it.name()).collect();
    let (size, total) = effort(("13", "73712\n"), ("17", "95815104\n"));
    let mut random = 17usize;
    for round in 0..effort(4, 12) {
        random = (random * 1103 + 12_345) % 65_537;
        let (threads, kernel) = ((1 + round % 3).to_string(), kernels[random % kernels.len()]);
        let mut child = running(&[size, "--threads", &threads, "--kernel", kernel], &path, round);
        std::thread::sleep(Duration::from_micros(random as u64 % 3000));
        let seen = lines(&path);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(lines(&path) >= seen);
    }
    assert_eq!(queens(&["count", size, "--journal", &path]).out, total);
    assert_eq!(queens(&["merge", &path, "--json"]).json()["repeats"], 0);
}

#[test]
#[cfg(unix)]
#[cfg_attr(not(optimised), ignore = "slow unless optimised")]
fn a_second_process_is_refused_and_a_signal_saves() {
    let folder = Folder::new();
    let path = folder.path("j");
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let child = running(&["21", "--threads", "1"], &path, 3);
        let second = queens(&["count", "21", "--journal", &path]);
        crate::support::signal(&child, signal);
        let ended = child.wait_with_output().unwrap();
        assert!(second.status == 2 && second.err.contains("in use"), "{second:?}");
        assert_eq!((ended.status.code(), ended.stdout.len()), (Some(status), 0));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("saved"));
        let json = queens(&["merge", &path, "--json"]).json();
        assert_eq!((&json["recorded"], &json["damaged"]), (&(lines(&path) - 2).into(), &0.into()));
    }
}

/// A limit on the size of files fails a write part-way, as a full disk does.
#[test]
#[cfg(unix)]
fn a_failed_write_stops_the_run_and_leaves_a_sound_journal() {
    let folder = Folder::new();
    let path = folder.path("j");
    let script = r#"ulimit -f 1; exec "$0" count 15 --journal "$1""#;
    let arguments = ["-c", script, env!("CARGO_BIN_EXE_queens"), &path];
    let ended = std::process::Command::new("sh").args(arguments).output().unwrap();
    assert_eq!((ended.status.code(), ended.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("cannot write to"));
    let ran = queens(&["count", "15", "--journal", &path]);
    assert_eq!(ran.out, "2279184\n");
    assert!(ran.err.contains("resuming") && !ran.err.contains("damaged"), "{ran:?}");
}

#[test]
fn a_damaged_record_is_reported_and_counted_again() {
    let folder = Folder::new();
    let path = folder.counted("12", "0/1");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace(text.lines().nth(4).unwrap(), "oops")).unwrap();
    let ran = queens(&["count", "12", "--journal", &path]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "14200\n"));
    assert!(ran.err.contains("line 5 is torn or damaged"), "{ran:?}");
}

#[test]
fn refuses_what_a_journal_cannot_hold() {
    let folder = Folder::new();
    let (fresh, other) = (folder.path("fresh"), folder.counted("9", "0/1"));
    for (args, words) in [
        (&["8", "--journal", &other][..], "N = 9"),
        (&["8", "--journal", &folder.path("")], "not a journal"),
        (&["8", "--journal", &folder.path("no/such/folder")], "cannot open"),
        (&["8", "--journal", &fresh, "--place", "a1"], "empty board"),
        (&["8", "--journal", &fresh, "--unique"], "--unique"),
        (&["8", "--journal", &fresh, "--shard", "4/4"], "from 0"),
        (&["4..8", "--journal", &fresh], "one size"),
        (&["33", "--journal", &fresh], "32"),
        (&["8", "--shard", "0/2"], "--journal"),
    ] {
        let ran = queens(&[&["count"], args].concat());
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{args:?}");
        assert!(ran.err.contains(words), "{args:?}: {ran:?}");
    }
    assert!(!fs::exists(fresh).unwrap());
}

#[test]
fn a_journal_keeps_its_scheme_and_advice_names_one_that_is_not_the_default() {
    let folder = Folder::new();
    let [first, second] = ["a.journal", "b.journal"].map(|name| folder.path(name));
    let count = |path: &str, more: &[&str]| {
        queens(&[&["count", "9", "--json", "--journal", path], more].concat())
    };
    assert_eq!(count(&first, &["--shard", "0/2", "--scheme", "2"]).json()["scheme"], 2);
    assert!(queens(&["merge", &first]).err.contains("count 9 --shard 1/2 --scheme 2 --journal"));
    let refused = count(&first, &["--scheme", "1"]);
    assert!(refused.status == 2 && refused.err.contains("scheme 2"), "{refused:?}");
    assert_eq!(count(&second, &["--shard", "1/2"]).json()["scheme"], 2);
    let merged = queens(&["merge", &first, &second, "--json"]).json();
    assert_eq!((&merged["solutions"], &merged["scheme"]), (&"352".into(), &2.into()));
}
