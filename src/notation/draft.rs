//! A board as the text gave it, before the base and the size are applied.

use super::chess::Name;
use super::error::excerpt;
use super::tokens::Passage;
use super::{Base, Cause, Entry, Purpose, ReadError, ReadOptions};
use crate::board::{BoardError, MAX_SIZE};
use crate::{Board, Square};

/// The number that stands for a row with no queen, in either base.
pub(super) const NO_QUEEN: i64 = -1;

/// Where something starts in the text.
#[derive(Clone, Debug, Default)]
pub(super) struct Origin {
    pub line: u64,
    text: String,
}

impl Origin {
    pub fn new(passage: &Passage, offset: usize) -> Self {
        Self::quoting(passage.line_at(offset), passage.text_at(offset))
    }

    pub fn quoting(line: u64, text: &str) -> Self {
        let text = text.trim_start();
        Self { line, text: text[..text.floor_char_boundary(240)].to_owned() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn blame(&self, cause: impl Into<Cause>) -> ReadError {
        let is_undecodable = self.text.contains(char::REPLACEMENT_CHARACTER);
        let cause = match cause.into() {
            Cause::NoBoard | Cause::Garbled | Cause::Symbol(_) | Cause::Unexplained(_)
                if is_undecodable =>
            {
                Cause::Undecodable
            }
            cause => cause,
        };
        ReadError::Line { line: self.line, cause, excerpt: excerpt(&self.text) }
    }
}

pub(super) struct Draft {
    pub origin: Origin,
    pub body: Body,
}

pub(super) enum Body {
    /// Each row's column, after those of any parts before.
    Columns(Vec<i64>),
    /// Some columns of a row so long that more follow.
    Part(Vec<i64>),
    Pairs(Vec<[i64; 2]>),
    Names(Vec<Name>),
    Board(Board),
    Fault(Cause),
}

/// What the numbers of one board say about the base.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub count: usize,
    has_zero: bool,
    least: i64,
    most: i64,
}

impl Span {
    pub fn add(&mut self, numbers: &[i64]) {
        self.count += numbers.len();
        for &number in numbers {
            self.has_zero |= number == 0;
            (self.least, self.most) = (self.least.min(number), self.most.max(number));
        }
    }

    /// The base that a 0 shows, or else a number that is too large for it.
    pub fn base(&self) -> Option<Base> {
        match self.has_zero {
            true => Some(Base::Zero),
            false => (self.most >= self.count as i64).then_some(Base::One),
        }
    }

    pub fn has_queens(&self) -> bool {
        self.has_zero || self.most > 0
    }

    /// The size of a board with these columns, if none is off it.
    pub fn size(&self, base: Base, wanted: Option<u32>) -> Result<u32, Cause> {
        let size = size_of(self.count, wanted)?;
        let number = match base {
            _ if self.least < NO_QUEEN => self.least,
            Base::One if self.has_zero => 0,
            _ if self.most >= i64::from(size + base.first()) => self.most,
            _ => return Ok(size),
        };
        Err(Cause::NumberOutside { number, size, base })
    }
}

fn size_of(count: usize, wanted: Option<u32>) -> Result<u32, Cause> {
    match wanted {
        Some(size) if size as usize != count => Err(Cause::RowLength { found: count, size }),
        _ if count > MAX_SIZE as usize => Err(BoardError::TooLarge(count as u64).into()),
        _ => Ok(count as u32),
    }
}

impl Body {
    /// The span of its numbers, if it has any that depend on the base.
    pub fn span(&self, size: Option<u32>) -> Option<Span> {
        let mut span = Span::default();
        match self {
            Self::Columns(columns) => span.add(columns),
            Self::Pairs(pairs) => {
                span.add(pairs.as_flattened());
                span.count = size.map_or(pairs.len(), |size| size as usize);
                // Rows from 1 to N show the base, and a 0 beside them is off the board.
                let rows = pairs.iter().map(|pair| pair[0]);
                span.has_zero &= !(size.is_some() && rows.eq(1..=span.count as i64));
            }
            _ => return None,
        }
        Some(span)
    }
}

impl Draft {
    pub fn into_entry(self, base: Base, options: &ReadOptions) -> Result<Entry, ReadError> {
        match build(self.body, base, options) {
            Ok(board) => Ok(Entry { board, line: self.origin.line }),
            Err(cause) => Err(self.origin.blame(cause)),
        }
    }

    /// The squares that these rows and columns name on a board of `size`.
    pub fn squares(
        pairs: impl IntoIterator<Item = [i64; 2]>,
        size: u32,
        base: Base,
    ) -> Result<Vec<Square>, Cause> {
        let (first, pairs, mut squares) = (i64::from(base.first()), pairs.into_iter(), Vec::new());
        let most = pairs.size_hint().1.unwrap_or(0);
        squares.try_reserve_exact(most).map_err(|_| Cause::OutOfMemory)?;
        for pair in pairs {
            match pair.into_iter().find(|it| !(first..first + i64::from(size)).contains(it)) {
                Some(number) => return Err(Cause::NumberOutside { number, size, base }),
                None => {
                    squares.push(Square::new((pair[0] - first) as u32, (pair[1] - first) as u32))
                }
            }
        }
        Ok(squares)
    }
}

/// Whether a puzzle such as `1 5 0 0 0 0 0 0` may count from 1, and have 0 for an empty row.
fn zero_may_be_empty(columns: &[i64], options: &ReadOptions) -> bool {
    options.purpose == Purpose::Puzzle
        && options.base.is_none()
        && (3..columns.len()).contains(&columns.iter().filter(|&&column| column == 0).count())
        && !columns.contains(&NO_QUEEN)
}

fn build(body: Body, base: Base, options: &ReadOptions) -> Result<Board, Cause> {
    let first = i64::from(base.first());
    // Without a size, a list of squares must have as many squares as it spans.
    let size_of_list = |count: usize, extent: Option<i64>| {
        options
            .size
            .or((extent == Some(count as i64)).then_some(count as u32))
            .ok_or(Cause::SizeUnknown)
    };
    let (size, queens) = match body {
        Body::Columns(columns) if zero_may_be_empty(&columns, options) => {
            return Err(Cause::ZeroMayBeEmpty);
        }
        Body::Columns(columns) | Body::Part(columns) => {
            let size = size_of(columns.len(), options.size)?;
            let rows = (first..).zip(columns).filter(|&(_, column)| column != NO_QUEEN);
            (size, Draft::squares(rows.map(<[i64; 2]>::from), size, base)?)
        }
        Body::Pairs(pairs) => {
            let extent =
                pairs.as_flattened().iter().max().map(|most| most.saturating_add(1 - first));
            let size = size_of_list(pairs.len(), extent)?;
            (size, Draft::squares(pairs.into_iter().filter(|it| it[1] != NO_QUEEN), size, base)?)
        }
        Body::Names(names) => {
            let likely_size = options.size.unwrap_or(names.len() as u32);
            let names = names.into_iter().map(|name| name.without_piece(likely_size));
            let extent =
                names.clone().map(|name| i64::from(name.rank).max(i64::from(name.file) + 1)).max();
            let size = size_of_list(names.len(), extent)?;
            let queens = names.map(|name| name.on_board(size)).collect::<Option<_>>();
            (size, queens.ok_or(Cause::SquareOutside { size })?)
        }
        Body::Board(board) => {
            return match options.size {
                Some(size) if size != board.size() => {
                    Err(Cause::OtherSize { found: board.size(), size })
                }
                _ => Ok(board),
            };
        }
        Body::Fault(cause) => return Err(cause),
    };
    Ok(Board::new(size)?.with_queens(queens)?)
}
