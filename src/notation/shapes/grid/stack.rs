//! Rows of one width, stacked until they make a square.

use super::cells::{Row, Scanner, Spacing, is_ruler};
use super::legend::{Legend, Meaning};
use crate::notation::cause::because;
use crate::notation::draft::{Drafts, Origin};
use crate::notation::shapes::survey::Shape;
use crate::notation::tokens::Passage;
use crate::notation::{Cause, MAX_GRID_SIZE, MAX_SQUARES, Role};
use crate::{Board, Square};

/// Reads grids that are set out as the sample's are.
pub struct Grid {
    pub scanner: Scanner,
    pub legend: Legend,
    pub size: usize,
    /// The cells in a row of the text, which may be a whole board.
    pub width: usize,
    /// The rows of a board, if the only one has too many.
    pub height: Option<usize>,
    pub is_tight: bool,
    pub is_numeric: bool,
    /// The symbol of a line between the boards that looks like an empty row.
    pub divider: Option<char>,
    pub stack: Option<Stack>,
}

/// The rows of the present board so far.
#[derive(Default)]
pub struct Stack {
    origin: Origin,
    spacing: Spacing,
    size: usize,
    rows: usize,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    /// Whether a fault in it has been reported. Its other rows are still taken, but not read.
    is_faulty: bool,
}

impl Stack {
    fn add(&mut self, cells: &[char], legend: &Legend) -> Result<(), Cause> {
        debug_assert!(!self.is_faulty, "a board has one fault reported at most");
        if cells.len() > MAX_GRID_SIZE as usize {
            return Err(Cause::GridTooLarge);
        } else if self.queens.len() + self.blocked.len() > MAX_SQUARES {
            return Err(Cause::TooManySquares { limit: MAX_SQUARES });
        } else if cells.len() != self.size {
            return Err(Cause::RowLength { found: cells.len(), size: self.size as u32 });
        }
        for (column, &cell) in (0..).zip(cells) {
            match legend.meaning(cell) {
                None => return Err(Cause::Symbol(cell)),
                Some(Meaning::Empty) => {}
                Some(Meaning::Queen) => self.queens.push(Square::new(self.rows as u32, column)),
                Some(Meaning::Blocked) => self.blocked.push(Square::new(self.rows as u32, column)),
            }
        }
        Ok(())
    }

    fn into_board(self) -> Result<Board, Cause> {
        if self.rows != self.size {
            let Self { rows, size, .. } = self;
            return Err(because!(
                "the board that starts here is not square: it is {size} wide and {rows} high",
                "从这里开始的棋盘有 {rows} 行、{size} 列，不是正方形"
            ));
        }
        Ok(Board::new(self.size as u32)?.with_queens(self.queens)?.with_blocked(self.blocked)?)
    }
}

impl Grid {
    /// Whether `row` is meant as a row of a board, and not as a label or a dividing line.
    fn is_meant(&self, row: &Row, text: &str) -> bool {
        let (width, is_alike) = (row.cells.len(), row.is_tight == self.is_tight);
        let known = row.cells.iter().filter(|&&cell| self.legend.has(cell)).count();
        let is_blank =
            row.is_uniform() && self.legend.meaning(row.cells[0]) != Some(Meaning::Queen);
        match &self.stack {
            _ if 2 * known <= width => false,
            // One symbol may be anything, unless it stands alone or as in `[["Q"], [".Q..", …]]`.
            _ if width == 1 => {
                let before = text[..row.start].trim_end_matches(['"', '\'']);
                let is_listed = before.ends_with("[[") && (self.size == 1 || !is_blank);
                is_listed
                    || (self.size == 1
                        && row.is_alone
                        && text.len() < 40
                        && !text.trim().contains("  "))
            }
            Some(stack) if width == stack.size => true,
            None if width == self.width => {
                !is_blank || (is_alike && self.divider != Some(row.cells[0]))
            }
            _ if !row.is_alone => false,
            Some(stack) => !is_blank || (is_alike && width.abs_diff(stack.size) <= 2),
            None => {
                !is_blank
                    && known == width
                    && is_alike
                    && (!self.is_numeric || 2 * width > self.size)
            }
        }
    }

    fn add(&mut self, row: &Row, passage: &Passage, drafts: &mut Drafts) {
        debug_assert!(self.width == self.size || self.width == self.size * self.size);
        let origin = || Origin::new(passage, row.start);
        if self.stack.as_mut().is_some_and(|stack| !stack.spacing.admits(row)) {
            self.finish(drafts);
        }
        let width = if row.cells.len() == self.width { self.size } else { row.cells.len() };
        for cells in row.cells.chunks(width) {
            let stack = self.stack.get_or_insert_with(|| Stack {
                origin: origin(),
                spacing: Spacing::after(row),
                size: width,
                ..Stack::default()
            });
            // If the second row has the usual width and the first has not, the first is at fault.
            let fault = match stack.rows == 1 && width == self.size && width != stack.size {
                _ if stack.is_faulty => None,
                true => {
                    let found = std::mem::replace(&mut stack.size, width);
                    Some((stack.origin.clone(), Cause::RowLength { found, size: width as u32 }))
                }
                false => stack.add(cells, &self.legend).err().map(|cause| (origin(), cause)),
            };
            (stack.rows, stack.is_faulty) = (stack.rows + 1, stack.is_faulty || fault.is_some());
            fault.into_iter().for_each(|(origin, cause)| drafts.fault(origin, cause));
            if stack.rows >= self.height.filter(|_| stack.size == self.size).unwrap_or(stack.size) {
                self.finish(drafts);
            }
        }
    }
}

impl Shape for Grid {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let (text, mut role) = (passage.text.as_str(), None);
        let is_tiny_ruler = self.size < 3 && !self.is_numeric && is_ruler(text, 1);
        let Some(rows) = self.scanner.scan(passage).filter(|_| !is_tiny_ruler) else {
            return Some(Role::Label);
        };
        for row in rows {
            if self.is_meant(&row, text) {
                self.add(&row, passage, drafts);
                role = Some(Role::Board);
            }
        }
        if role.is_none() && text.contains(char::is_alphanumeric) {
            let symbols = text.chars().filter(|&c| c != ' ' && self.legend.has(c)).count();
            let visible = text.split_whitespace().map(str::len).sum::<usize>();
            let is_near = self.size >= 3 && symbols + 1 >= self.size && visible <= 2 * symbols;
            if is_near && self.stack.take().is_some() {
                drafts.fault(Origin::new(passage, 0), Cause::Garbled);
            }
            self.finish(drafts);
        }
        role
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        if let Some(mut stack) = self.stack.take().filter(|stack| !stack.is_faulty) {
            drafts.board(std::mem::take(&mut stack.origin), stack.into_board());
        }
    }
}
