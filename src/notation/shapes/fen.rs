//! Boards in Forsyth-Edwards notation: rows between slashes, with numbers for empty squares.

use super::survey::{Claim, Drafts, Sample, Shape, Taken};
use crate::notation::draft::{Body, Origin};
use crate::notation::tokens::{Passage, numbers, start_of};
use crate::notation::{Cause, Format, MAX_SQUARES};
use crate::{Board, Square};

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    // `Solution 2/2` is no empty board.
    let is_board = |&(start, word): &(usize, &str)| is_fen(word) && (start == 0 || word != "2/2");
    let words = sample.passages.iter().flat_map(words).filter(is_board);
    // No other notation looks like this by chance, while `10/10` could be a matrix.
    Claim::new(4 * words.map(|(_, word)| word.len()).sum::<usize>(), Format::Fen, Fen::default())
}

/// The words with a slash in them, and where each starts.
fn words(passage: &Passage) -> impl Iterator<Item = (usize, &str)> {
    let text = if passage.text.contains('/') { passage.text.as_str() } else { "" };
    let words = text.split(|c: char| c != '/' && !c.is_ascii_alphanumeric());

    words.filter(|word| word.contains('/')).map(move |word| (start_of(word, text), word))
}

fn is_fen(word: &str) -> bool {
    let rows = word.split('/');
    let is_empty_board = || {
        let size = word.split('/').next().and_then(|first| first.parse::<usize>().ok());
        let count = rows.clone().count();
        // The sample may hold only the start of a long one.
        (size == Some(count) || word.ends_with('/'))
            && rows.clone().all(|row| row.is_empty() || row.parse().ok() == size)
    };
    word.bytes().all(|byte| b"0123456789Qq/".contains(&byte))
        && !word.starts_with('/')
        && (word.contains(['Q', 'q']) || is_empty_board())
}

/// The board so far, which a cut line may leave unfinished.
#[derive(Default)]
struct Fen {
    origin: Origin,
    queens: Vec<Square>,
    rows: u32,
    first_width: u64,
    /// The width of the first row that is not as wide as the top one.
    misfit: Option<u64>,
}

impl Fen {
    fn add_row(&mut self, row: &str) {
        let mut column = 0u64;
        let mut add_queens = |column: &mut u64, letters: &str| {
            for _ in 0..letters.len() {
                self.queens
                    .push(Square::new(self.rows, u32::try_from(*column).unwrap_or(u32::MAX)));
                *column = column.saturating_add(1);
            }
        };
        let mut end = 0;
        for number in numbers(row) {
            add_queens(&mut column, number.gap);
            column = column.saturating_add(number.value.unwrap_or_default().unsigned_abs());
            end = number.end();
        }
        add_queens(&mut column, &row[end..]);
        if self.rows == 0 {
            self.first_width = column;
        } else if column != self.first_width && self.misfit.is_none() {
            self.misfit = Some(column);
        }
        self.rows += 1;
    }

    fn end_board(&mut self, drafts: &mut Drafts) {
        let Self { origin, queens, rows, first_width, misfit } = std::mem::take(self);
        let misfit = if first_width == u64::from(rows) { misfit } else { Some(first_width) };
        let body = match misfit {
            Some(width) => Body::Fault(Cause::GridWidth { found: width as usize, size: rows }),
            None => match Board::new(rows).and_then(|board| board.with_queens(queens)) {
                Ok(board) => Body::Board(board),
                Err(error) => Body::Fault(error.into()),
            },
        };
        drafts.push(origin, body);
    }
}

impl Shape for Fen {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        let (mut taken, mut from) = (Taken::Remark, 0);
        let goes_on = |end: usize| passage.is_cut && end == passage.text.len();
        if self.rows > 0 {
            from =
                passage.text.find(|c| !"0123456789Qq/".contains(c)).unwrap_or(passage.text.len());
            passage.text[..from].split_terminator('/').for_each(|row| self.add_row(row));
            taken = Taken::Board;
            if self.queens.len().max(self.rows as usize) > MAX_SQUARES {
                drafts.push(
                    std::mem::take(self).origin,
                    Body::Fault(Cause::TooManySquares { limit: MAX_SQUARES }),
                );
            } else if !goes_on(from) {
                self.end_board(drafts);
            }
        }
        for (start, word) in words(passage).filter(|&(start, _)| start >= from) {
            if is_fen(word) {
                self.origin = Origin::new(passage, start);
                word.split_terminator('/').for_each(|row| self.add_row(row));
                if !goes_on(start + word.len()) {
                    self.end_board(drafts);
                }
            } else if word.matches('/').count() >= 3 && word.contains('Q') {
                drafts.push(Origin::new(passage, start), Body::Fault(Cause::Garbled));
            } else {
                continue;
            }
            taken = Taken::Board;
        }
        taken
    }
}
