//! Solutions of large boards, kept small while they wait for the output.
//!
//! The text of one such solution can take megabytes. So the workers send only the free rows, and
//! the caller's thread makes the text of one solution at a time.

use std::io::{self, Write};

use super::run::Format;
use crate::search::puzzle::Puzzle;

/// Appends the columns of the free rows, and a last word so that no solution is empty.
pub(super) fn pack(puzzle: &Puzzle, columns: &[u32], bytes: &mut Vec<u8>) {
    let words = puzzle.rules.rows.iter().map(|&row| columns[row as usize]).chain([0]);
    bytes.extend(words.flat_map(u32::to_ne_bytes));
}

/// Takes whole packed solutions, and writes their text.
pub(super) struct Unpacker<'a> {
    pub rows: &'a [u32],
    pub columns: Vec<u32>,
    pub format: &'a Format<'a>,
    pub separator: &'a str,
    pub output: &'a mut dyn Write,
    /// The next solution's text so far: nothing before the first, and then the separator.
    pub text: Vec<u8>,
}

impl Write for Unpacker<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        debug_assert!(bytes.len().is_multiple_of(size_of::<u32>() * (self.rows.len() + 1)));
        for words in bytes.as_chunks().0.chunks(self.rows.len() + 1) {
            for (&row, &word) in self.rows.iter().zip(words) {
                self.columns[row as usize] = u32::from_ne_bytes(word);
            }
            (self.format)(&self.columns, &mut self.text);
            self.output.write_all(&self.text)?;
            self.text.clear();
            self.text.extend_from_slice(self.separator.as_bytes());
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
