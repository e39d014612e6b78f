//! Rows of one width, stacked until they make a square.

use super::cells::{Passed, Row, Scanner, is_border, is_ruler};
use super::legend::{Legend, Meaning};
use crate::notation::cause::because;
use crate::notation::draft::{Drafts, Origin};
use crate::notation::tokens::Passage;
use crate::notation::{Cause, MAX_GRID_SIZE, Role};
use crate::{Board, Square};

/// Reads grids that are set out as the sample's are.
pub struct Grid {
    pub scanner: Scanner,
    pub legend: Legend,
    pub size: usize,
    /// The cells in a row of the text, which may be a whole board.
    pub width: usize,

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
    size: usize,
    rows: usize,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    /// What came before the last row, and between the first two. The rows are evenly spaced.
    passed: Passed,
    gap: Option<(usize, bool)>,
    /// Whether a fault in it has been reported. Its other rows are still taken, but not read.
    is_faulty: bool,
}

impl Stack {
    /// Whether `row` is spaced as those before it are.
    fn admits(&mut self, row: &Row) -> bool {
        let last = std::mem::replace(&mut self.passed, row.passed);
        let gap = (row.passed.brackets - last.brackets, row.passed.blank_lines > last.blank_lines);
        *self.gap.get_or_insert(gap) == gap
    }

    fn add(&mut self, cells: &[char], legend: &Legend) -> Result<(), Cause> {
        if cells.len() > MAX_GRID_SIZE as usize {
            return Err(because!(
                "this grid is past the limit of {MAX_GRID_SIZE} squares a side",
                "方阵的边长超过了上限 {MAX_GRID_SIZE}"
            ));
        } else if cells.len() != self.size {
            return Err(Cause::row_length(cells.len(), self.size));
        }
        for (column, &cell) in (0..).zip(cells) {
            match legend.meaning(cell)? {
                Meaning::Empty => {}
                Meaning::Queen => self.queens.push(Square::new(self.rows as u32, column)),
                Meaning::Blocked => self.blocked.push(Square::new(self.rows as u32, column)),
            }
        }
        Ok(())
    }
}

impl Grid {
    /// Whether `row` is meant as a row of a board, and not as a label or a dividing line.
    fn is_meant(&self, row: &Row, text: &str) -> bool {
        let (width, is_alike) = (row.cells.len(), row.is_tight == self.is_tight);
        let known = row.cells.iter().filter(|&&cell| self.legend.has(cell)).count();
        let is_blank = row.is_uniform() && self.legend.meaning(row.cells[0]) != Ok(Meaning::Queen);
        match &self.stack {
            _ if 2 * known <= width => false,
            _ if width == 1 => self.size == 1 || (!is_blank && text.contains("[[")),
            Some(stack) => {
                !is_blank || width == stack.size || (is_alike && width.abs_diff(stack.size) <= 2)
            }
            None if is_blank => {
                width == self.width && is_alike && self.divider != Some(row.cells[0])
            }
            // A short one of zeros and ones is a count, such as 10.
            None => {
                width == self.width
                    || (known == width && is_alike && (!self.is_numeric || 2 * width > self.size))
            }
        }
    }

    fn add(&mut self, row: &Row, passage: &Passage, drafts: &mut Drafts) {
        if self.stack.as_mut().is_some_and(|stack| !stack.admits(row)) {
            self.finish(drafts);
        }
        let size = if row.cells.len() == self.width { self.size } else { row.cells.len() };
        let (origin, passed) = (|| Origin::new(passage, row.start), row.passed);
        for cells in row.cells.chunks(size) {
            let stack = self.stack.get_or_insert_with(|| Stack {
                origin: origin(),
                size,
                passed,
                ..Stack::default()
            });
            // If the second row has the usual width and the first has not, the first is at fault.
            if stack.rows == 1 && size == self.size && size != stack.size && !stack.is_faulty {
                drafts.fault(stack.origin.clone(), Cause::row_length(stack.size, size));
                (stack.size, stack.is_faulty) = (size, true);
            } else if !stack.is_faulty
                && let Err(cause) = stack.add(cells, &self.legend)
            {
                drafts.fault(origin(), cause);
                stack.is_faulty = true;
            }
            stack.rows += 1;
            drafts.is_closed |= size > MAX_GRID_SIZE as usize;
            drafts.limit(&stack.origin, stack.queens.len() + stack.blocked.len());
            if stack.rows >= stack.size {
                self.finish(drafts);
            }
        }
    }

    pub fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let (text, mut role) = (passage.text.as_str(), None);
        if self.size < 3 && !self.is_numeric && is_ruler(text, 1) {
            return Some(Role::Label);
        }
        for row in self.scanner.scan(passage) {
            if self.is_meant(&row, text) {
                self.add(&row, passage, drafts);
                role = Some(Role::Board);
            }
        }
        if role.is_none() && (is_border(text) || is_ruler(text, 3)) {
            return Some(Role::Label);
        } else if role.is_none() && (passage.is_end || text.contains(char::is_alphanumeric)) {
            let symbols = text.chars().filter(|&c| c != ' ' && self.legend.has(c)).count();
            let visible = text.split_whitespace().map(str::len).sum::<usize>();
            let is_near = self.size >= 3 && symbols + 1 >= self.size && visible <= 2 * symbols;
            if is_near && self.stack.take().is_some() {
                drafts.fault(Origin::new(passage, 0), Cause::GARBLED);
            }
            self.finish(drafts);
        }
        role
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        let Some(stack) = self.stack.take().filter(|stack| !stack.is_faulty) else { return };
        let Stack { origin, size, rows, queens, blocked, .. } = stack;
        let board = || match rows == size {
            true => Ok(Board::new(size as u32)?.with_queens(queens)?.with_blocked(blocked)?),
            false => Err(because!(
                "the board that starts here is not square: it is {size} wide and {rows} high",
                "从这里开始的棋盘有 {rows} 行、{size} 列，不是正方形"
            )),
        };
        drafts.board(origin, board());
    }
}
