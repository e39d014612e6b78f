//! Rows of one width, stacked until they make a square.

use super::legend::{Legend, Meaning};
use crate::notation::draft::{Body, Origin};
use crate::notation::shapes::survey::{Drafts, Shape, Taken};
use crate::notation::tokens::{Cells, Margins, Passage, Row, Style};
use crate::notation::{Cause, MAX_GRID_SIZE, MAX_SQUARES, ReadOptions, words};
use crate::{Board, Square};

pub(super) fn is_uniform(cells: &[char]) -> bool {
    cells.iter().all(|&cell| cell == cells[0])
}

pub(super) fn scan(passage: &Passage, margins: Margins, options: &ReadOptions) -> Cells {
    let text = passage.text.as_str();
    let mut cells = Cells::scan(text, margins, [options.queen_symbol, options.blocked_symbol]);
    // `Nodes: 1010` and `Time: 0.01` hold no rows.
    if let [row] = &cells.rows[..]
        && cells.wordy
        && row.style == Style::Tight
        && ((row.cells[0].is_ascii_digit() && words::is_measure(text)) || words::is_banner(text))
    {
        cells.rows.clear();
    }
    cells
}

/// The rows of one board are evenly spaced: the same closing brackets and empty lines part them.
#[derive(Default)]
pub(super) struct Spacing {
    usual: Option<(usize, bool)>,
    /// The closing brackets in earlier passages, and how many of all came before the last row.
    closed: usize,
    closed_at_row: usize,
    has_blank: bool,
    ignores_blanks: bool,
}

impl Spacing {
    pub fn is_even_at(&mut self, row: &Row) -> bool {
        let closed = self.closed + row.closed;
        let gap = (
            closed - std::mem::replace(&mut self.closed_at_row, closed),
            std::mem::take(&mut self.has_blank),
        );
        *self.usual.get_or_insert(gap) == gap
    }

    pub fn restart(&mut self) {
        self.usual = None;
    }

    pub fn end_passage(&mut self, passage: &Passage, closed: usize) {
        self.closed += closed;
        self.has_blank |= !self.ignores_blanks && passage.is_blank();
    }
}

/// How the sample's grids are set out.
pub(super) struct Layout {
    pub size: usize,
    /// The number of rows, if the only board has more than its width.
    pub height: Option<usize>,
    /// Whether a whole board is written as one row.
    pub is_flat: bool,
    /// Whether a line that looks like an empty row stands between boards.
    pub has_dividers: bool,
    pub style: Style,
    pub margins: Margins,
    pub is_numeric: bool,
    /// Whether the rows add up to whole boards, so that an empty line among them is a stray.
    pub adds_up: bool,
}

/// The rows of the present board so far.
struct Stack {
    origin: Origin,
    size: usize,
    rows: u32,
    queens: Vec<Square>,
    blocked: Vec<Square>,
    /// Whether a fault in it has been reported.
    is_faulty: bool,
}

pub(super) struct Grid {
    layout: Layout,
    legend: Legend,
    options: ReadOptions,
    spacing: Spacing,
    stack: Option<Stack>,
}

impl Grid {
    pub fn new(layout: Layout, legend: Legend, options: &ReadOptions) -> Self {
        let spacing = Spacing { ignores_blanks: layout.adds_up, ..Spacing::default() };
        Self { layout, legend, options: *options, spacing, stack: None }
    }

    /// Whether `row` is meant as a row of a board, and not as a label or a dividing line.
    fn is_meant(&self, row: &Row, is_alone: bool) -> bool {
        let Layout { size, style, is_flat, is_numeric, .. } = self.layout;
        let (cells, width) = (&row.cells[..], row.cells.len());
        let expected = self
            .stack
            .as_ref()
            .map_or(if is_flat { size * size } else { size }, |stack| stack.size);
        let known = cells.iter().filter(|&&cell| self.legend.has(cell)).count();
        let is_blank = is_uniform(cells) && self.legend.meaning(cells[0]) != Some(Meaning::Queen);
        match self.stack {
            _ if 2 * known <= width => false,
            Some(_) if width == expected => true,
            None if width == expected => {
                !is_blank || (row.style == style && !self.layout.has_dividers)
            }
            _ if width == 1 || !is_alone => false,
            Some(_) => !is_blank || (row.style == style && width.abs_diff(expected) <= 2),
            None => {
                !is_blank
                    && known == width
                    && row.style == style
                    && (!is_numeric || 2 * width > size)
            }
        }
    }

    /// Whether `row` is a whole board of size 1 in a list of others, as in `[["Q"], [".Q..", …]]`.
    fn is_leftover(&self, row: &Row, text: &str) -> bool {
        let before = text.get(..row.start).unwrap_or_default().trim_end();
        row.cells.len() == 1
            && self.legend.meaning(row.cells[0]) == Some(Meaning::Queen)
            && (before.ends_with("[[") || (row.cells[0] != '1' && before.ends_with('[')))
            && !self.layout.margins.left
    }

    fn add(&mut self, cells: &[char], origin: impl Fn() -> Origin, drafts: &mut Drafts) {
        let stack = self.stack.get_or_insert_with(|| {
            self.spacing.restart();
            let (queens, blocked) = (Vec::new(), Vec::new());
            Stack {
                origin: origin(),
                size: cells.len(),
                rows: 0,
                queens,
                blocked,
                is_faulty: false,
            }
        });
        let too_wide = |found, size| Cause::GridWidth { found, size: size as u32 };
        let mut fault = None;
        if let Some(rows) = self.layout.height {
            fault = Some((origin(), Cause::NotSquare { rows, columns: stack.size }));
        } else if cells.len() > MAX_GRID_SIZE as usize {
            fault = Some((origin(), Cause::GridTooLarge));
        } else if stack.queens.len() + stack.blocked.len() > MAX_SQUARES {
            fault = Some((origin(), Cause::TooManySquares { limit: MAX_SQUARES }));
        } else if cells.len() != stack.size && stack.rows == 1 && cells.len() == self.layout.size {
            fault = Some((stack.origin.clone(), too_wide(stack.size, cells.len())));
            stack.size = cells.len();
        } else if cells.len() != stack.size {
            fault = Some((origin(), too_wide(cells.len(), stack.size)));
        } else if !stack.is_faulty {
            for (column, &cell) in (0..).zip(cells) {
                match self.legend.meaning(cell) {
                    Some(Meaning::Empty) => {}
                    Some(Meaning::Queen) => stack.queens.push(Square::new(stack.rows, column)),
                    Some(Meaning::Blocked) => stack.blocked.push(Square::new(stack.rows, column)),
                    None => _ = fault.get_or_insert_with(|| (origin(), Cause::Symbol(cell))),
                }
            }
        }
        // The rest of a faulty board is still taken, so that it is reported once.
        if let Some((origin, cause)) = fault.filter(|_| !stack.is_faulty) {
            drafts.push(origin, Body::Fault(cause));
            stack.is_faulty = true;
        }
        stack.rows += 1;
        if stack.rows as usize >= self.layout.height.unwrap_or(stack.size) {
            self.finish(drafts);
        }
    }
}

impl Shape for Grid {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        let Layout { size, margins, is_flat, is_numeric, .. } = self.layout;
        let cells = scan(passage, margins, &self.options);
        if cells.is_frame || (size < 3 && !is_numeric && Cells::could_be_ruler(&passage.text)) {
            return Taken::Frame;
        }
        let mut taken = Taken::Remark;
        for row in &cells.rows {
            if size > 1 && self.is_leftover(row, &passage.text) {
                let cause = Cause::OtherSize { found: 1, size: size as u32 };
                drafts.push(Origin::new(passage, row.start), Body::Fault(cause));
            }
            if !self.is_meant(row, !cells.wordy)
                || (size == 1 && cells.wordy && row.closed == cells.closed)
            {
                continue;
            }
            if !self.spacing.is_even_at(row) {
                self.finish(drafts);
            }
            let width =
                if is_flat && row.cells.len() == size * size { size } else { row.cells.len() };
            for cells in row.cells.chunks(width) {
                self.add(cells, || Origin::new(passage, row.start), drafts);
            }
            taken = Taken::Board;
        }
        self.spacing.end_passage(passage, cells.closed);
        if taken == Taken::Remark && passage.text.contains(char::is_alphanumeric) {
            let symbols = passage.text.chars().filter(|&c| c != ' ' && self.legend.has(c)).count();
            let is_near = size >= 3
                && symbols + 1 >= size
                && passage.text.split_whitespace().map(str::len).sum::<usize>() <= 2 * symbols;
            if is_near && self.stack.take().is_some() {
                drafts.push(Origin::new(passage, 0), Body::Fault(Cause::Garbled));
            }
            self.finish(drafts);
        }
        taken
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        let Some(stack) = self.stack.take().filter(|stack| !stack.is_faulty) else { return };
        let Stack { origin, size, rows, queens, blocked, .. } = stack;
        let body = if (rows as usize) < size {
            Body::Fault(Cause::GridHeight { found: rows, size: size as u32 })
        } else {
            let board =
                Board::new(rows).and_then(|board| board.with_queens(queens)?.with_blocked(blocked));
            board.map_or_else(|error| Body::Fault(error.into()), Body::Board)
        };
        drafts.push(origin, body);
    }
}
