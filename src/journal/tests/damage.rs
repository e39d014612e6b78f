//! Files that are cut, corrupted, edited, or no journals at all.

use std::fs;

use super::{Folder, finish, refusal};
use crate::effort::effort;
use crate::journal::format::Header;
use crate::journal::{Journal, Ledger, NoTotal, Refusal, Shard};

fn small_journal(folder: &Folder) -> Vec<u8> {
    fs::read(folder.counted(8, "0/1")).unwrap()
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

#[test]
fn a_cut_at_any_byte_loses_only_what_was_cut() {
    let folder = Folder::new();
    let whole = small_journal(&folder);
    for length in (0..whole.len()).step_by(effort(7, 1)) {
        let path = folder.holding("cut", &whole[..length]);
        let journal = Journal::open(&path, 8).unwrap();
        let lines = line_ends(&whole[..=length]);
        let is_torn = lines > 0 && !whole[length - 1..=length].contains(&b'\n');
        let ledger = journal.ledger();
        assert_eq!(ledger.outlook(Shard::WHOLE).recorded as usize, lines.saturating_sub(2));
        assert_eq!(ledger.damaged_lines(), u64::from(is_torn), "cut at {length}");

        let finished = journal.run().unwrap();
        let again = Ledger::merge([&path]).unwrap();
        assert_eq!((again.total(), again.damaged_lines(), again.repeats()), (Ok(92), 0, 0));
        assert_eq!(finished.records.last().unwrap().place, again.records.last().unwrap().place);
    }
}

#[test]
fn a_fault_at_any_byte_is_reported_and_made_good() {
    let folder = Folder::new();
    let whole = small_journal(&folder);
    for at in (0..whole.len()).step_by(effort(7, 1)) {
        for byte in [whole[at] ^ 1, whole[at] ^ 0x80, b'\n'] {
            let mut bytes = whole.clone();
            if std::mem::replace(&mut bytes[at], byte) == byte {
                continue;
            }
            let (path, line) = (folder.holding("bad", &bytes), line_ends(&whole[..at]) + 1);
            if line == 1 {
                refusal(finish(&path, 8));
                refusal(Ledger::merge([&path]));
                assert_eq!(fs::read(&path).unwrap(), bytes);
                continue;
            }
            let ledger = finish(&path, 8).unwrap();
            let is_pushed_down = whole[at - 1] == b'\n' && byte == b'\n';
            assert_eq!(ledger.damage()[0].line, line as u64 + u64::from(is_pushed_down));
            assert_eq!(ledger.total(), Ok(92));
            assert_eq!(Ledger::merge([&path]).unwrap().total(), Ok(92));
        }
    }
}

#[test]
fn other_files_are_refused_and_left_untouched() {
    let folder = Folder::new();
    let header = Ledger::new(8).unwrap().header;
    for (bytes, reason) in [
        (fs::read(folder.counted(9, "0/1")).unwrap(), Refusal::OtherSize { found: 9, wanted: 8 }),
        (b"queens-journal 2 anything\nat all".to_vec(), Refusal::UnknownVersion(2)),
        (Header { scheme: 3, ..header }.to_text().into(), Refusal::UnknownScheme(3)),
        (Header { pieces: u32::MAX, ..header }.to_text().into(), Refusal::UnknownPieces),
        (b"queens-journal 1 n=9".to_vec(), Refusal::DamagedHeader),
        (b"my thesis".to_vec(), Refusal::NotAJournal),
        (b"\nmy thesis\n".to_vec(), Refusal::NotAJournal),
        (vec![0; 100_000], Refusal::NotAJournal),
    ] {
        let path = folder.holding("other", &bytes);
        assert_eq!(refusal(finish(&path, 8)), reason);
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    assert_eq!(refusal(finish(&folder.path(""), 8)), Refusal::NotAJournal);
}

#[test]
fn a_second_writer_is_refused_but_a_reader_is_not() {
    let folder = Folder::new();
    let path = folder.path("busy");
    let first = Journal::open(&path, 8).unwrap();
    assert_eq!(refusal(finish(&path, 8)), Refusal::InUse);
    assert_eq!(Ledger::merge([&path]).unwrap().total(), Err(NoTotal::Incomplete));
    drop(first);
    assert_eq!(finish(&path, 8).unwrap().total(), Ok(92));
}

#[test]
fn an_editor_s_line_ends_and_byte_order_mark_do_no_harm() {
    let folder = Folder::new();
    let text = String::from_utf8(small_journal(&folder)).unwrap().replace('\n', "\r\n\r\n");
    let ledger = Ledger::merge([folder.holding("edited", format!("\u{feff}{text}"))]).unwrap();
    assert_eq!((ledger.total(), ledger.damaged_lines()), (Ok(92), 0));
}

#[test]
fn a_long_run_of_zeros_is_one_damaged_line() {
    let folder = Folder::new();
    let start = fs::read(folder.counted(12, "0/2")).unwrap();
    let rest = fs::read(folder.counted(12, "1/2")).unwrap();
    for after in [&[][..], &rest] {
        let path = folder.holding("zeros", [&start[..], &vec![0; 200_000], after].concat());
        let ledger = finish(&path, 12).unwrap();
        assert_eq!((ledger.total(), ledger.damaged_lines()), (Ok(14_200), 1));
        assert_eq!(Ledger::merge([&path]).unwrap().total(), Ok(14_200));
    }
}
