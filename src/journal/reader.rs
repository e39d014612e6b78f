//! Taking a file line by line, in bounded memory whatever it holds.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use super::format::{Header, MAGIC};
use super::{JournalError, Place, Refusal};

/// Several times the longest line that a journal has.
const LONGEST_LINE: u64 = 512;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) struct Reader<R> {
    pub path: Arc<Path>,
    source: BufReader<R>,
    line: Vec<u8>,
    number: u64,
    /// The bytes read so far.
    length: u64,
    /// The bytes up to the last line end.
    pub ended_length: u64,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, path: &Path) -> Self {
        let source = BufReader::with_capacity(1 << 16, source);
        Self { path: path.into(), source, line: Vec::new(), number: 0, length: 0, ended_length: 0 }
    }

    /// The header, or `None` if the file ends before it does, as when a run is killed at birth.
    pub fn header(&mut self) -> Result<Option<Header>, JournalError> {
        self.read_start().map_err(JournalError::reading(&self.path))?;
        let text = self.text();
        let is_cut = self.is_unended() && self.length < LONGEST_LINE;
        match Header::parse(text) {
            Ok(header) => Ok(Some(header)),
            Err(Refusal::DamagedHeader) if is_cut && text.split(|&b| b == b' ').count() <= 6 => {
                Ok(None)
            }
            Err(_) if self.ended_length == 0 && MAGIC.as_bytes().starts_with(&self.line) => {
                Ok(None)
            }
            Err(refusal) => Err(refusal.of(&self.path)),
        }
    }

    /// Moves to the next line. False at the end of the file.
    pub fn advance(&mut self) -> Result<bool, JournalError> {
        self.read_whole().map_err(JournalError::reading(&self.path))
    }

    /// The line, without what an editor or another system may have put around it.
    pub fn text(&self) -> &[u8] {
        self.line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.line).trim_ascii_end()
    }

    pub fn place(&self) -> Place {
        Place { path: Arc::clone(&self.path), line: self.number }
    }

    /// Whether anything has been read since the last line end.
    pub fn is_unended(&self) -> bool {
        self.length > self.ended_length
    }

    /// Reads as much of a line as a journal could need.
    fn read_start(&mut self) -> io::Result<bool> {
        self.line.clear();
        let read = self.source.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line)?;
        self.length += read as u64;
        self.number += 1;
        if self.line.ends_with(b"\n") {
            self.ended_length = self.length;
        }
        Ok(read > 0)
    }

    fn read_whole(&mut self) -> io::Result<bool> {
        let found = self.read_start()?;
        while found && self.is_unended() {
            let rest = self.source.fill_buf()?;
            let end = rest.iter().position(|&byte| byte == b'\n');
            let skipped = end.map_or(rest.len(), |end| end + 1);
            self.source.consume(skipped);
            self.length += skipped as u64;
            if end.is_some() {
                self.ended_length = self.length;
            } else if skipped == 0 {
                break;
            }
        }
        Ok(found)
    }
}
