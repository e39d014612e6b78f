//! A board as the text gave it, before the base and the size are applied.

use std::collections::VecDeque;

use super::cause::because;
use super::error::printable;
use super::tokens::Passage;
use super::{Base, Cause, MAX_SQUARES, Purpose, ReadError, ReadOptions, Setting};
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
        let is_unread = [Cause::NO_BOARD, Cause::GARBLED].contains(&cause)
            || matches!(cause.setting(), Some(Setting::Symbols | Setting::SkipUnexplained));
        let is_undecodable = is_unread && self.text.contains(char::REPLACEMENT_CHARACTER);
        let cause = if is_undecodable { Cause::UNDECODABLE } else { cause };
        ReadError::Line { line: self.line, cause, excerpt: printable(self.text.trim(), 72) }
    }
}

/// The drafts that are ready, in the order of the text.
#[derive(Default)]
pub struct Drafts {
    pub ready: VecDeque<(Origin, Draft)>,
    /// Whether no more will come. Text that is past a limit may have no end.
    pub is_closed: bool,
}

impl Drafts {
    pub fn push(&mut self, origin: Origin, draft: Draft) {
        self.ready.extend((!self.is_closed).then_some((origin, draft)));
    }

    /// Adds a board that does not depend on the base, or why there is none.
    pub fn board(&mut self, origin: Origin, board: Result<Board, Cause>) {
        self.push(origin, Draft::Board(board));
    }

    pub fn fault(&mut self, origin: Origin, cause: Cause) {
        self.board(origin, Err(cause));
    }

    /// Ends the reading if the board at `origin` has come to hold too many `squares`.
    pub fn limit(&mut self, origin: &Origin, squares: usize) {
        if squares > MAX_SQUARES {
            self.fault(origin.clone(), Cause::too_many_squares(MAX_SQUARES));
            self.is_closed = true;
        }
    }
}

pub enum Draft {
    /// Each row's column.
    Columns(Vec<i64>),
    /// Some columns of a very long row, and whether they are the last.
    Part(Vec<i64>, bool),
    Pairs(Vec<[i64; 2]>),
    /// A board that does not depend on the base, or why there is none.
    Board(Result<Board, Cause>),
}

impl Draft {
    /// The span of its numbers, if it is whole and they depend on the base.
    pub fn span(&self, size: Option<u32>) -> Option<Span> {
        match self {
            Self::Columns(columns) => Some(Span::EMPTY.with(columns)),
            Self::Pairs(pairs) => {
                let count = size.map_or(pairs.len(), |size| size as usize);
                Some(Span { count, ..Span::EMPTY.with(pairs.as_flattened()) })
            }
            _ => None,
        }
    }

    pub fn into_board(self, base: Base, options: &ReadOptions) -> Result<Board, Cause> {
        let (size, queens) = match self {
            Self::Columns(columns) if zero_may_be_empty(&columns, options) => {
                return Err(because!(
                    "0 could be the first column or an empty row; write an empty row as -1",
                    "0 可能是第一列，也可能表示空行。空行请写成 -1",
                    Setting::Base
                ));
            }
            Self::Columns(columns) | Self::Part(columns, _) => {
                let size = size_of_row(columns.len(), options.size)?;
                (size, squares(by_rows(columns, base), size, base)?)
            }
            Self::Pairs(pairs) => {
                let most = pairs.as_flattened().iter().max();
                let extent = most.map(|most| most.saturating_add(1 - i64::from(base.first())));
                let size = size_of_list(pairs.len(), extent, options.size)?;
                (size, squares(pairs.into_iter().filter(|it| it[1] != NO_QUEEN), size, base)?)
            }
            Self::Board(board) => {
                return match (board.as_ref().map(Board::size), options.size) {
                    (Ok(found), Some(size)) if found != size => Err(because!(
                        "this board has size {found}, but the size should be {size}",
                        "这个棋盘的 N 是 {found}，应该是 {size}"
                    )),
                    _ => board,
                };
            }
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
        Some(size) if size as usize != count => Err(Cause::row_length(count, size as usize)),
        _ => Ok(count as u32),
    }
}

/// Without a size, a list of squares must have as many squares as it spans.
pub fn size_of_list(count: usize, extent: Option<i64>, wanted: Option<u32>) -> Result<u32, Cause> {
    wanted.or((extent == Some(count as i64)).then_some(count as u32)).ok_or(Cause::SIZE_UNKNOWN)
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
        if let Some(number) =
            pair.into_iter().find(|it| !(first..first + i64::from(size)).contains(it))
        {
            return Err(because!(
                "{number} is off the {size} by {size} board, whose rows and columns count from {base} here",
                "{number} 超出了 {size} × {size} 的棋盘，这里的行和列从 {base} 开始编号",
                Setting::Base
            ));
        }
        squares.push(Square::new((pair[0] - first) as u32, (pair[1] - first) as u32));
    }
    Ok(squares)
}

/// How many numbers a board has, and the least and the greatest that place a queen.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub count: usize,
    pub ends: Option<[i64; 2]>,
}

impl Span {
    pub const EMPTY: Self = Self { count: 0, ends: None };

    pub fn with(self, numbers: &[i64]) -> Self {
        let placed = numbers.iter().filter(|&&number| number != NO_QUEEN);
        let all = placed.chain(self.ends.iter().flatten()).map(|&number| [number; 2]);
        let ends = all.reduce(|[least, most], [number, _]| [least.min(number), most.max(number)]);
        Self { count: self.count + numbers.len(), ends }
    }

    /// The base that a 0 shows, or else a number that is too large for it.
    pub fn base(&self) -> Option<Base> {
        let [least, most] = self.ends?;
        if least <= 0 { Some(Base::Zero) } else { (most >= self.count as i64).then_some(Base::One) }
    }

    /// The size of a board with these columns, if none is off it.
    pub fn size(&self, base: Base, wanted: Option<u32>) -> Result<u32, Cause> {
        let size = size_of_row(self.count, wanted)?;
        squares(self.ends, size, base).map(|_| size)
    }
}
