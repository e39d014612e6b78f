//! The one writer of a journal's file, which only ever adds whole lines to it.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use super::lock::open_alone;
use super::merge::refuse_unless_plain;
use super::reader::Reader;
use super::{JournalError, Ledger, Refusal};

pub(super) struct Appender {
    file: File,
    length: u64,
    lines: u64,
}

impl Appender {
    /// Locks the file, reads it into `ledger`, and makes it ready for another line. A file that is
    /// refused is not written to.
    pub fn open(path: &Path, ledger: &mut Ledger) -> Result<Self, JournalError> {
        let file = open_or_create(path)?;
        let mut reader = Reader::new(&file, path);
        let header = ledger.header.to_text();
        // The length to cut back to, the lines that then remain, and what they lack.
        let (cut, lines, lacking) = match reader.header()? {
            None if is_cut_header(&header, reader.text()) => (Some(0), 0, header.as_str()),
            None => return Err(Refusal::DamagedHeader.of(path)),
            Some(found) => match (ledger.read(found, &mut reader)?, reader.is_unended()) {
                (ending, false) => (None, ending.lines, ""),
                (ending, true) if ending.last_is_damaged => {
                    (Some(reader.ended_length), ending.lines - 1, "")
                }
                (ending, true) => (None, ending.lines - 1, "\n"),
            },
        };
        Self::mend(file, cut, lines, lacking).map_err(JournalError::writing(path))
    }

    fn mend(mut file: File, cut: Option<u64>, lines: u64, lacking: &str) -> io::Result<Self> {
        if let Some(length) = cut {
            file.set_len(length)?;
        }
        let mut appender = Self { length: file.seek(SeekFrom::End(0))?, file, lines };
        if !lacking.is_empty() {
            appender.append(lacking)?;
            // Records behind a header that a power cut has lost would be refused.
            appender.file.sync_all()?;
        }
        Ok(appender)
    }

    /// Hands a line to the system, where it outlives the process. Returns its number.
    pub fn append(&mut self, line: &str) -> io::Result<u64> {
        if let Err(error) = self.file.write_all(line.as_bytes()) {
            // If this fails too, the next run cuts the torn line off.
            let _ = self.file.set_len(self.length).and_then(|()| self.file.seek(SeekFrom::End(0)));
            return Err(error);
        }
        self.length += line.len() as u64;
        self.lines += 1;
        Ok(self.lines)
    }

    /// A second handle, through which the file can be synced without holding up the writer.
    pub fn handle(&self) -> io::Result<File> {
        self.file.try_clone()
    }
}

/// Whether `text` is the start of a header for the same board as `header`, in any scheme.
fn is_cut_header(header: &str, text: &[u8]) -> bool {
    let board = &header.as_bytes()[..header.find("scheme=").expect("a header names one")];
    board.starts_with(text) || text.starts_with(board)
}

fn open_or_create(path: &Path) -> Result<File, JournalError> {
    refuse_unless_plain(path)?;
    let file = open_alone(path)?;
    // A new name lasts only once its folder is synced, which not every system allows.
    if let Some(folder) = path.canonicalize().ok().as_deref().and_then(Path::parent) {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(file)
}
