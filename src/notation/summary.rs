//! What the reader settled on, and what it saw around the boards.

use super::{Base, Format};

/// What a [`Reader`](super::Reader) has learnt so far. It is whole once the boards have run out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The notation; `None` if there is no board, or for a `.param` file.
    pub format: Option<Format>,
    /// The base, if the notation has one.
    pub base: Option<Base>,
    /// Whether both bases fit, so that 0 was assumed.
    pub base_assumed: bool,
    /// An unusual symbol that was taken for the queen.
    pub queen_assumed: Option<char>,
    /// The number of boards.
    pub boards: u64,
    /// The number of lines that held no board. Empty lines and a grid's frame do not count.
    pub skipped_lines: u64,
    /// The number of solutions that the text claims, as in `92` or `Found 92 solutions`.
    pub total: Option<u128>,
    /// The first few numbers on the skipped lines after the last board, whatever they mean.
    pub(crate) closing_numbers: Vec<u128>,
    /// How often `[]` occurs: once for "no solutions", or once for each board that a faulty
    /// program emptied.
    #[doc(hidden)] // For the `queens` command; not a promise.
    pub empty_lists: u64,
}

impl Summary {
    /// What a user should be told about how the text was read, in English.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.base_assumed {
            notes.push(
                "the numbers could count from 0 or from 1; took 0 (--input-base decides)".into(),
            );
        }
        if let Some(symbol) = self.queen_assumed {
            notes.push(format!(
                "took {symbol:?} for the queen (--queen-symbol and --blocked-symbol decide)"
            ));
        }
        match self.skipped_lines {
            0 => {}
            1 => notes.push("skipped 1 line that holds no board".into()),
            lines => notes.push(format!("skipped {lines} lines that hold no board")),
        }
        notes
    }
}
