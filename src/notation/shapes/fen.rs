//! Boards in Forsyth-Edwards notation: rows between slashes, with numbers for empty squares.

use std::mem::take;

use super::survey::{Claim, Sample, Shape};
use crate::notation::draft::{Drafts, Origin};
use crate::notation::tokens::{Passage, start_of};
use crate::notation::{Cause, Format, MAX_SQUARES, Role};
use crate::{Board, Square};

pub fn survey(sample: &Sample) -> Option<Claim> {
    // `Solution 2/2` is no empty board.
    let is_board = |text, word| is_fen(word) && (start_of(word, text) == 0 || word != "2/2");
    let texts = sample.texts().filter(|text| text.contains('/'));
    let boards = texts.flat_map(|text| words(text).filter(move |word| is_board(text, word)));
    // No other notation looks like this by chance, while `10/10` could be a matrix.
    Claim::new(4 * boards.map(str::len).sum::<usize>(), Some(Format::Fen), Fen::default())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c != '/' && !c.is_ascii_alphanumeric())
}

fn has_only_rows(word: &str) -> bool {
    word.bytes().all(|byte| b"0123456789Qq/".contains(&byte))
}

fn is_fen(word: &str) -> bool {
    let Some((top, _)) = word.split_once('/') else { return false };
    // The sample may hold only the start of a long one.
    let is_empty_board = || {
        (top.parse() == Ok(word.split('/').count()) || word.ends_with('/'))
            && word.split_terminator('/').all(|row| row == top)
    };
    !top.is_empty() && has_only_rows(word) && (word.contains(['Q', 'q']) || is_empty_board())
}

/// The board so far, which a cut line may leave unfinished.
#[derive(Default)]
struct Fen {
    origin: Origin,
    queens: Vec<Square>,
    widths: Vec<u32>,
}

impl Fen {
    fn add_row(&mut self, row: &str) {
        let mut column = 0u32;
        for (index, gap) in row.split(['Q', 'q']).enumerate() {
            self.queens.extend((index > 0).then(|| Square::new(self.widths.len() as u32, column)));
            let empty = if gap.is_empty() { 0 } else { gap.parse().unwrap_or(u32::MAX) };
            column = column.saturating_add(empty).saturating_add((index > 0).into());
        }
        self.widths.push(column);
    }

    fn into_board(self) -> Result<Board, Cause> {
        let size = self.widths.len() as u32;
        match self.widths.into_iter().find(|&width| width != size) {
            _ if self.queens.len().max(size as usize) > MAX_SQUARES => {
                Err(Cause::TooManySquares { limit: MAX_SQUARES })
            }
            Some(width) => Err(Cause::RowLength { found: width as usize, size }),
            None => Ok(Board::new(size)?.with_queens(self.queens)?),
        }
    }
}

impl Shape for Fen {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let mut role = None;
        for word in words(&passage.text) {
            let (start, goes_on) = (start_of(word, &passage.text), !self.widths.is_empty());
            debug_assert!(!goes_on || start == 0, "only a cut leaves a board unfinished");
            if is_fen(word) || (goes_on && has_only_rows(word)) {
                if !goes_on {
                    self.origin = Origin::new(passage, start);
                }
                word.split_terminator('/').for_each(|row| self.add_row(row));
                let is_cut = passage.is_cut && start + word.len() == passage.text.len();
                if !is_cut || self.queens.len().max(self.widths.len()) > MAX_SQUARES {
                    drafts.board(take(&mut self.origin), take(self).into_board());
                }
            } else if goes_on || (word.matches('/').count() >= 3 && word.contains('Q')) {
                *self = Self::default();
                drafts.fault(Origin::new(passage, start), Cause::Garbled);
            } else {
                continue;
            }
            role = Some(Role::Board);
        }
        role
    }
}
