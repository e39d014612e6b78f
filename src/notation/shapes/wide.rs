//! Large grids of nothing but `.`, `x` and `Q`, as this program writes them. They need no survey,
//! and are read at a few nanoseconds a square.

use super::survey::{Claim, Drafts, Sample, Shape, Taken};
use crate::notation::draft::{Body, Origin};
use crate::notation::tokens::Passage;
use crate::notation::{Cause, Format, MAX_GRID_SIZE, MAX_SQUARES, Purpose};
use crate::{Board, Square};

/// A narrower line could be a whole board, and takes no time anyway.
const NARROWEST: usize = 17;

fn is_row(text: &str) -> bool {
    !text.is_empty()
        && text.bytes().fold(true, |all, byte| all & matches!(byte, b'.' | b'x' | b'Q'))
}

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let (options, rows) = (sample.options, sample.passages);
    let rows = rows.split_last().filter(|(last, _)| last.is_blank()).map_or(rows, |(_, rest)| rest);
    let size = rows.first()?.text.len();
    let fits = (NARROWEST..=MAX_GRID_SIZE as usize).contains(&size)
        && (rows.len() == size || (sample.is_partial && rows.len() < size))
        && (options.queen_symbol, options.blocked_symbol) == (None, None)
        && options.purpose != Purpose::Solutions
        && rows.iter().all(|row| row.text.len() == size && is_row(&row.text))
        && rows.iter().any(|row| row.text.contains('.'));
    Claim::new(fits.into(), Format::Grid, Wide { size: size as u32, ..Wide::default() })
}

#[derive(Default)]
struct Wide {
    size: u32,
    start: Origin,
    rows: u32,
    queens: Vec<Square>,
    blocked: Vec<Square>,
}

impl Shape for Wide {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        let text = passage.text.trim();
        if !is_row(text) {
            if !text.is_empty() {
                self.finish(drafts);
            }
            return Taken::Remark;
        }
        if self.rows == 0 {
            self.start = Origin::new(passage, 0);
        }
        let mut fault = |cause| drafts.push(Origin::new(passage, 0), Body::Fault(cause));
        if text.len() != self.size as usize {
            fault(Cause::GridWidth { found: text.len(), size: self.size });
        } else if self.queens.len() + self.blocked.len() > MAX_SQUARES {
            fault(Cause::TooManySquares { limit: MAX_SQUARES });
        }
        for (symbol, squares) in [(b'Q', &mut self.queens), (b'x', &mut self.blocked)] {
            if text.as_bytes().contains(&symbol) {
                let columns = (0..self.size).zip(text.bytes()).filter(|&(_, it)| it == symbol);
                squares.extend(columns.map(|(column, _)| Square::new(self.rows, column)));
            }
        }
        self.rows += 1;
        if self.rows == self.size {
            self.finish(drafts);
        }
        Taken::Board
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        let size = self.size;
        let Self { start, rows, queens, blocked, .. } =
            std::mem::replace(self, Self { size, ..Self::default() });
        let board =
            Board::new(size).and_then(|board| board.with_queens(queens)?.with_blocked(blocked));
        match board {
            _ if rows == 0 => {}
            Ok(board) if rows == size => drafts.push(start, Body::Board(board)),
            _ => drafts.push(start, Body::Fault(Cause::GridHeight { found: rows, size })),
        }
    }
}
