//! What the reader settled on, and what it saw around the boards.

use super::{Base, Format, Setting};

/// What a [`Reader`](super::Reader) has learnt so far. It is whole once the boards have run out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The notation; `None` if there is no board, or for a `.param` file, a JSON object or a model.
    pub format: Option<Format>,
    /// The base, if the notation has one.
    pub base: Option<Base>,
    /// Whether both bases fit, so that 0 was assumed.
    pub base_assumed: bool,
    /// An unusual symbol that was taken for the queen.
    pub queen_assumed: Option<char>,
    /// Whether each list of columns began with an entry 0 that was taken to be unused.
    pub first_entry_unused: bool,
    /// The number of boards.
    pub boards: u64,
    /// The number of lines that held no board. Empty lines and a grid's frame do not count.
    pub skipped_lines: u64,
    /// The number of solutions that the text states, as in `Found 92 solutions`.
    pub total: Option<u128>,
    /// The first unexplained line.
    pub unexplained_line: Option<u64>,
}

/// Something that a user should be told about how the text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Both bases fit, and 0 was taken.
    BaseAssumed,
    /// This symbol was taken for the queen.
    QueenAssumed(char),
    /// Entry 0 of each list was taken to be unused.
    FirstEntryUnused,
    /// This many lines held no board.
    Skipped(u64),
    /// Unexplained text was passed over as asked, first on this line.
    Unexplained(u64),
}

impl Note {
    /// The setting that decides it, if one does.
    pub fn setting(self) -> Option<Setting> {
        match self {
            Self::BaseAssumed => Some(Setting::Base),
            Self::QueenAssumed(_) => Some(Setting::Symbols),
            Self::FirstEntryUnused | Self::Skipped(_) | Self::Unexplained(_) => None,
        }
    }
}

impl Summary {
    /// What a user should be told about how the text was read.
    pub fn notes(&self) -> Vec<Note> {
        let notes = [
            self.base_assumed.then_some(Note::BaseAssumed),
            self.queen_assumed.map(Note::QueenAssumed),
            self.first_entry_unused.then_some(Note::FirstEntryUnused),
            (self.skipped_lines > 0).then_some(Note::Skipped(self.skipped_lines)),
            self.unexplained_line.map(Note::Unexplained),
        ];
        notes.into_iter().flatten().collect()
    }
}
