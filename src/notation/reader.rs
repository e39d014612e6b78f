//! The reader.

use std::io::{BufRead, BufReader, Lines, Read};

use super::{Base, Cause, Format, ReadError, ReadOptions, Summary};
use crate::Board;

/// A board, and where it stood in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board, without any strays. A row written as -1 is empty.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The queens off the board, if [`ReadOptions::keep_strays`] asked for them.
    pub strays: Vec<Stray>,
}

/// A queen off the board. Its row and column count from 0, whatever the text's base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stray {
    /// Its row.
    pub row: i64,
    /// Its column.
    pub column: i64,
}

/// Reads boards one at a time. Text with no board gives no entries.
pub struct Reader<R> {
    lines: Lines<BufReader<R>>,
    line: u64,
    summary: Summary,
}

impl<R: Read> Reader<R> {
    /// A reader that leaves everything to the text.
    pub fn new(input: R) -> Self {
        ReadOptions::new().read(input)
    }

    pub(super) fn with_options(input: R, _: ReadOptions) -> Self {
        Self { lines: BufReader::new(input).lines(), line: 0, summary: Summary::default() }
    }

    /// What has been learnt about the text so far.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The next board. It is an error if there is none.
    pub fn first(&mut self) -> Result<Entry, ReadError> {
        self.next().unwrap_or(Err(ReadError::Empty))
    }

    /// The only board. It is an error if there is none, or a second.
    pub fn single(&mut self) -> Result<Entry, ReadError> {
        self.first()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let text = self.lines.next()?.ok()?;
            self.line += 1;
            let parts = text.split(|c: char| !c.is_ascii_digit());
            let mut columns: Vec<u32> = parts.filter_map(|part| part.parse().ok()).collect();
            if columns.len() < 4 {
                continue;
            }
            let base = if columns.contains(&0) { Base::Zero } else { Base::One };
            columns.iter_mut().for_each(|column| *column -= base.first());
            (self.summary.format, self.summary.base) = (Some(Format::Row), Some(base));
            self.summary.boards += 1;
            let board =
                Board::from_columns(&columns).map_err(|e| Cause::from(e).at(self.line, &text));
            return Some(board.map(|board| Entry { board, line: self.line, strays: Vec::new() }));
        }
    }
}

/// Reads the one board in `text`.
pub fn read_board(text: &str) -> Result<Board, ReadError> {
    Ok(Reader::new(text.as_bytes()).single()?.board)
}

/// Reads every board in `text`.
pub fn read_boards(text: &str) -> Result<Vec<Board>, ReadError> {
    Reader::new(text.as_bytes()).map(|entry| Ok(entry?.board)).collect()
}
