//! Journals put through what weeks of running do to them.

mod damage;
mod histories;
mod layers;
mod merging;
mod schemes;
mod stability;

use std::fs;
use std::path::{Path, PathBuf};

use super::format::Line;
use super::{Journal, JournalError, Ledger, Refusal, Shard};

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn holding(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    /// A journal of one finished shard.
    fn counted(&self, size: u32, shard: &str) -> PathBuf {
        let path = self.path(&format!("{size}-{}", shard.replace('/', "-")));
        Journal::open(&path, size).unwrap().shard(shard.parse().unwrap()).run().unwrap();
        path
    }
}

fn finish(path: &Path, size: u32) -> Result<Ledger, JournalError> {
    Journal::open(path, size)?.shard(Shard::WHOLE).run()
}

fn refusal<T: std::fmt::Debug>(result: Result<T, JournalError>) -> Refusal {
    match result {
        Err(JournalError::Refused { reason, .. }) => reason,
        other => panic!("not refused: {other:?}"),
    }
}

/// Changes the value on a line, from 1, and gives it a valid checksum. Returns its piece.
fn plant(path: &Path, line: usize, change: impl Fn(u128) -> u128) -> u32 {
    let seal = Ledger::merge([path]).unwrap().header.seal();
    let text = fs::read_to_string(path).unwrap();
    let mut lines: Vec<String> = text.split_inclusive('\n').map(String::from).collect();
    let Some(Line::Record { piece, value, kernel, device, time }) =
        Line::parse(lines[line - 1].trim_end().as_bytes(), &seal)
    else {
        panic!("line {line} is no record")
    };
    lines[line - 1] =
        Line::Record { piece, value: change(value), kernel, device, time }.to_text(&seal);
    fs::write(path, lines.concat()).unwrap();
    piece
}
