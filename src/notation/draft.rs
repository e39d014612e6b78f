//! A board as the text gave it, before the base and the size are applied.

use std::collections::VecDeque;

use super::cause::because;
use super::error::printable;
use super::tokens::Passage;
use super::{Base, Cause, Purpose, ReadError, ReadOptions, Setting};
use crate::{Board, Square};

/// The number that stands for a row with no queen, in either base.
pub const NO_QUEEN: i64 = -1;

/// Where something starts in the text.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub line: u64,
    /// The start of the line, to quote.
    pub text: String,
}

impl Origin {
    pub fn new(passage: &Passage, offset: usize) -> Self {
        Self::quoting(passage.line_at(offset), passage.text_at(offset))
    }

    pub fn quoting(line: u64, text: &str) -> Self {
        let text = text.trim_start();
        Self { line, text: text[..text.floor_char_boundary(240)].to_owned() }
    }

    pub fn blame(&self, cause: Cause) -> ReadError {
        let is_unread = matches!(cause, Cause::NoBoard | Cause::Garbled | Cause::Symbol(_))
            || cause.setting() == Some(Setting::SkipUnexplained);
        let is_undecodable = is_unread && self.text.contains(char::REPLACEMENT_CHARACTER);
        let cause = if is_undecodable { Cause::Undecodable } else { cause };
        ReadError::Line { line: self.line, cause, excerpt: printable(self.text.trim(), 72) }
    }
}

/// The drafts that are ready, in the order of the text.
#[derive(Default)]
pub struct Drafts(pub VecDeque<(Origin, Draft)>);

impl Drafts {
    pub fn push(&mut self, origin: Origin, draft: Draft) {
        self.0.push_back((origin, draft));
    }

    /// Adds a board that does not depend on the base, or why there is none.
    pub fn board(&mut self, origin: Origin, board: Result<Board, Cause>) {
        self.push(origin, board.map_or_else(Draft::Fault, Draft::Board));
    }

    pub fn fault(&mut self, origin: Origin, cause: Cause) {
        self.push(origin, Draft::Fault(cause));
    }
}

pub enum Draft {
    /// Each row's column, after those of any parts before.
    Columns(Vec<i64>),
    /// Some columns of a row so long that more follow.
    Part(Vec<i64>),
    Pairs(Vec<[i64; 2]>),
    /// A board that does not depend on the base.
    Board(Board),
    Fault(Cause),
}

impl Draft {
    /// The span of its numbers, if it has any that depend on the base.
    pub fn span(&self, size: Option<u32>) -> Option<Span> {
        let mut span = Span::default();
        match self {
            Self::Columns(columns) => span.add(columns),
            Self::Pairs(pairs) => {
                span.add(pairs.as_flattened());
                span.count = size.map_or(pairs.len(), |size| size as usize);
            }
            _ => return None,
        }
        Some(span)
    }

    pub fn into_board(self, base: Base, options: &ReadOptions) -> Result<Board, Cause> {
        let first = i64::from(base.first());
        let (size, queens) = match self {
            Self::Columns(columns) if zero_may_be_empty(&columns, options) => {
                return Err(because!(
                    "0 could be the first column or an empty row; write an empty row as -1",
                    "0 可能是第一列，也可能表示空行。空行请写成 -1",
                    Setting::Base
                ));
            }
            Self::Columns(columns) => {
                let size = size_of_row(columns.len(), options.size)?;
                (size, squares(by_rows(columns, base), size, base)?)
            }
            Self::Pairs(pairs) => {
                let most = pairs.as_flattened().iter().max();
                let extent = most.map(|most| most.saturating_add(1 - first));
                let size = size_of_list(pairs.len(), extent, options.size)?;
                (size, squares(pairs.into_iter().filter(|it| it[1] != NO_QUEEN), size, base)?)
            }
            Self::Board(board) if options.size.is_none_or(|size| size == board.size()) => {
                return Ok(board);
            }
            Self::Board(board) => {
                let (found, size) = (board.size(), options.size.unwrap_or_default());
                return Err(because!(
                    "this board has size {found}, but the size should be {size}",
                    "这个棋盘的 N 是 {found}，应该是 {size}"
                ));
            }
            Self::Fault(cause) => return Err(cause),
            Self::Part(_) => unreachable!("the reader joins the parts of a row"),
        };
        Ok(Board::new(size)?.with_queens(queens)?)
    }
}

/// Whether a puzzle such as `1 5 0 0 0 0 0 0` may count from 1, and have 0 for an empty row.
fn zero_may_be_empty(columns: &[i64], options: &ReadOptions) -> bool {
    options.purpose == Purpose::Puzzle
        && options.base.is_none()
        && (3..columns.len()).contains(&columns.iter().filter(|&&column| column == 0).count())
        && !columns.contains(&NO_QUEEN)
}

fn size_of_row(count: usize, wanted: Option<u32>) -> Result<u32, Cause> {
    match wanted {
        Some(size) if size as usize != count => Err(Cause::RowLength { found: count, size }),
        _ => u32::try_from(count).map_err(|_| Cause::SizeTooLarge),
    }
}

/// Without a size, a list of squares must have as many squares as it spans.
pub fn size_of_list(count: usize, extent: Option<i64>, wanted: Option<u32>) -> Result<u32, Cause> {
    wanted.or((extent == Some(count as i64)).then_some(count as u32)).ok_or(Cause::SizeUnknown)
}

/// The row and the column of each queen in a list of columns.
pub fn by_rows(columns: Vec<i64>, base: Base) -> impl Iterator<Item = [i64; 2]> {
    (i64::from(base.first())..).zip(columns).filter(|it| it.1 != NO_QUEEN).map(<[i64; 2]>::from)
}

/// The squares that these rows and columns name on a board of `size`.
pub fn squares(
    pairs: impl IntoIterator<Item = [i64; 2]>,
    size: u32,
    base: Base,
) -> Result<Vec<Square>, Cause> {
    let (first, pairs, mut squares) = (i64::from(base.first()), pairs.into_iter(), Vec::new());
    squares.try_reserve_exact(pairs.size_hint().1.unwrap_or(0))?;
    for pair in pairs {
        match pair.into_iter().find(|it| !(first..first + i64::from(size)).contains(it)) {
            Some(number) => return Err(Cause::NumberOutside { number, size, base }),
            None => squares.push(Square::new((pair[0] - first) as u32, (pair[1] - first) as u32)),
        }
    }
    Ok(squares)
}

/// What the numbers of one board say about the base.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub count: usize,
    has_zero: bool,
    least: i64,
    most: i64,
}

impl Span {
    fn add(&mut self, numbers: &[i64]) {
        self.count += numbers.len();
        for &number in numbers {
            self.has_zero |= number == 0;
            (self.least, self.most) = (self.least.min(number), self.most.max(number));
        }
    }

    /// Adds a part of a long row, which must not outgrow its size or the `limit`.
    pub fn add_part(
        &mut self,
        numbers: &[i64],
        size: Option<u32>,
        limit: usize,
    ) -> Result<(), Cause> {
        self.add(numbers);
        match size {
            Some(size) if self.count > size as usize => Err(because!(
                "this has more columns than the {size} that a board of size {size} needs",
                "这里的列号太多了，应该只有 {size} 个"
            )),
            _ if self.count > limit => Err(Cause::TooManySquares { limit }),
            _ => Ok(()),
        }
    }

    /// The base that a 0 shows, or else a number that is too large for it.
    pub fn base(&self) -> Option<Base> {
        let is_past_the_edge = self.most >= self.count as i64;
        if self.has_zero { Some(Base::Zero) } else { is_past_the_edge.then_some(Base::One) }
    }

    pub fn has_queens(&self) -> bool {
        self.has_zero || self.most > 0
    }

    /// The size of a board with these columns, if none is off it.
    pub fn size(&self, base: Base, wanted: Option<u32>) -> Result<u32, Cause> {
        let size = size_of_row(self.count, wanted)?;
        let number = match base {
            _ if self.least < NO_QUEEN => self.least,
            Base::One if self.has_zero => 0,
            _ if self.most >= i64::from(size + base.first()) => self.most,
            _ => return Ok(size),
        };
        Err(Cause::NumberOutside { number, size, base })
    }
}
