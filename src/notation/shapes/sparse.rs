//! Grids whose empty squares are spaces, so that only a queen's distance from the margin shows its
//! column. The dark squares may have a symbol.

use std::collections::BTreeSet;

use super::survey::{Claim, Drafts, Sample, Shape, Taken};
use crate::notation::draft::{Body, Origin};
use crate::notation::tokens::{Passage, is_queen};
use crate::notation::{Cause, Format, MAX_GRID_SIZE, Purpose};
use crate::{Board, Square};

const SHADES: [char; 9] = ['.', '#', '*', '-', '_', '·', '█', '░', '▒'];
const OTHER_QUEENS: [char; 6] = ['*', 'X', '#', '@', 'O', '●'];

#[derive(Clone, Copy)]
struct Symbols {
    /// `None` for any of the usual ones.
    queen: Option<char>,
    shade: Option<char>,
}

/// Where the symbols of a line stand, counted in characters, or in tabs if it has any.
#[derive(Default)]
struct Row {
    queens: Vec<usize>,
    shades: Vec<usize>,
    length: usize,
}

impl Symbols {
    fn row(self, text: &str) -> Option<Row> {
        let (mut row, by_tabs) = (Row::default(), text.contains('\t'));
        for symbol in text.chars() {
            if self.queen.map_or(is_queen(symbol) && symbol != '1', |queen| queen == symbol) {
                row.queens.push(row.length);
            } else if Some(symbol) == self.shade {
                row.shades.push(row.length);
            } else if symbol != ' ' && symbol != '\t' {
                return None;
            }
            row.length += usize::from(!by_tabs || symbol == '\t');
        }
        // A few stray spaces are an empty line, and not an empty row.
        (row.length >= 3 || !text.trim().is_empty()).then_some(row)
    }
}

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let queen = sample.options.queen_symbol;
    let shaded = SHADES.map(|shade| Symbols { queen, shade: Some(shade) });
    let may_assume = queen.is_none() && sample.options.purpose != Purpose::Puzzle;
    let others = OTHER_QUEENS.into_iter().filter(|_| may_assume);
    let others = others.map(|queen| Symbols { queen: Some(queen), shade: None });
    let mut all = [Symbols { queen, shade: None }].into_iter().chain(shaded).chain(others);
    all.find_map(|symbols| survey_with(sample, symbols))
}

fn survey_with(sample: &Sample, symbols: Symbols) -> Option<Claim> {
    let rows: Vec<_> = sample.passages.iter().map(|passage| symbols.row(&passage.text)).collect();
    let blocks =
        rows.split(Option::is_none).map(|block| block.iter().flatten().collect::<Vec<_>>());
    let has_queens =
        |block: &Vec<&Row>| block.iter().filter(|row| !row.queens.is_empty()).count() > 1;
    let blocks: Vec<_> = blocks.filter(has_queens).collect();
    let rows = || blocks.iter().flatten();
    let marks: BTreeSet<_> =
        rows().flat_map(|row| row.queens.iter().chain(&row.shades)).copied().collect();
    let (&first, &last) = (marks.first()?, marks.last()?);
    let step = marks.iter().fold(0, |step, mark| greatest_divisor(step, mark - first)).max(1);
    let (span, height) = ((last - first) / step + 1, blocks[0].len());

    let is_stack = span >= 4 && height.is_multiple_of(span);
    let wanted = sample.options.size.map(|size| size as usize);
    let size = if is_stack {
        span
    } else {
        wanted.filter(|&it| it > 1 && height.is_multiple_of(it)).unwrap_or(height)
    };
    let is_even = rows().all(|row| row.length == size);
    // Queens that do not reach across the board are no solution, whichever columns they are in.
    let (margin, step) = if span == size { (first, step) } else { (0, last / size + 1) };

    let is_assumed = symbols.queen != sample.options.queen_symbol;
    let is_chequered = || {
        let colours =
            blocks.iter().flat_map(|block| block.iter().enumerate()).flat_map(|(index, row)| {
                row.shades.iter().map(move |shade| (index % size + (shade - first) / step) % 2)
            });
        size >= 4 && colours.collect::<BTreeSet<_>>().len() == 1
    };
    let fits = wanted != Some(1)
        && span <= size
        // A column of Qs is also how boards of one square are written.
        && (last > 0 || sample.options.purpose == Purpose::Solutions)
        && size <= MAX_GRID_SIZE as usize
        && (symbols.shade.is_none() || is_chequered())
        && (!is_assumed || (span >= 4 && rows().all(|row| row.queens.len() == 1)))
        && (sample.options.purpose != Purpose::Puzzle || span == size || is_even);
    let shape = Sparse {
        symbols,
        size,
        margin,
        step,
        start: Origin::default(),
        rows: 0,
        queens: Vec::new(),
    };
    // A spreadsheet's reading of tabs would find a further column, which must lose.
    let claim = Claim::new(2 * rows().count() * size, Format::Grid, shape).filter(|_| fits)?;
    Some(Claim { queen_assumed: symbols.queen.filter(|_| is_assumed), ..claim })
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}

struct Sparse {
    symbols: Symbols,
    size: usize,
    margin: usize,
    step: usize,
    start: Origin,
    rows: u32,
    queens: Vec<Square>,
}

impl Shape for Sparse {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        let is_row = |row: &Row| {
            self.rows > 0
                || !row.queens.is_empty()
                || row.length.abs_diff(self.size * self.step) < self.step
        };
        let Some(row) = self.symbols.row(&passage.text).filter(is_row) else {
            self.finish(drafts);
            return Taken::Remark;
        };
        if self.rows == 0 {
            self.start = Origin::new(passage, 0);
        }
        for queen in row.queens {
            match queen.checked_sub(self.margin).map(|offset| offset / self.step) {
                Some(column) if column < self.size => {
                    self.queens.push(Square::new(self.rows, column as u32))
                }
                _ => {
                    let cause = Cause::SquareOutside { size: self.size as u32 };
                    drafts.push(Origin::new(passage, 0), Body::Fault(cause));
                }
            }
        }
        self.rows += 1;
        if self.rows as usize == self.size {
            self.finish(drafts);
        }
        Taken::Board
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        let (rows, queens) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.queens));
        let body = match Board::new(rows).and_then(|board| board.with_queens(queens)) {
            Ok(board) if board.is_empty() && (rows as usize) < self.size => return,
            Ok(board) if rows as usize == self.size => Body::Board(board),
            _ => Body::Fault(Cause::GridHeight { found: rows, size: self.size as u32 }),
        };
        drafts.push(std::mem::take(&mut self.start), body);
    }
}
