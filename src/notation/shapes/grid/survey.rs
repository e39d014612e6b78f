//! Finds the grids in a sample: their width, their margins and their symbols.

use std::collections::{BTreeMap, BTreeSet};

use super::legend::Legend;
use super::stack::{Grid, Layout, Spacing, is_uniform, scan};
use crate::notation::shapes::survey::{Claim, Sample};
use crate::notation::tokens::{Margins, Passage, Row, Style, is_queen, opens};
use crate::notation::{Format, MAX_GRID_SIZE};

/// The margins are chosen from this many passages.
const MARGIN_SAMPLE: usize = 300;

/// The rows of one width.
#[derive(Default)]
struct Tally {
    rows: Vec<Row>,
    /// The lengths of the stacks that they form.
    stacks: Vec<usize>,
}

impl Tally {
    fn whole_rows(&self, width: usize, is_partial: bool) -> usize {
        match self.stacks[..] {
            [only] if is_partial && only > 1 => only,
            _ => self.stacks.iter().map(|length| length / width * width).sum(),
        }
    }

    /// The number of cells, of which those outside whole boards count half.
    fn weight(&self, width: usize, is_partial: bool) -> usize {
        let whole = self.whole_rows(width, is_partial);
        let mixed = || self.rows.iter().filter(|row| !is_uniform(&row.cells));
        let has_queen = |row: &Row| row.cells.iter().any(|&cell| is_queen(cell));
        let is_grid = match width {
            1 => self.rows.iter().all(|row| matches!(row.cells[0], 'Q' | 'q' | '♛' | '♕' | '.')),
            _ if whole > 0 || mixed().any(has_queen) => true,
            _ => {
                mixed().next().is_some()
                    && (self.stacks.iter().any(|&length| length > 1)
                        || (self.rows.len() == 1 && root(width) > Some(3)))
            }
        };
        if is_grid { (width * (whole + self.rows.len())).div_ceil(2) } else { 0 }
    }
}

fn root(width: usize) -> Option<usize> {
    Some(width.isqrt()).filter(|root| root * root == width)
}

/// The heaviest tally and its weight.
fn best_tally(passages: &[Passage], sample: &Sample, margins: Margins) -> Option<(usize, Tally)> {
    let mut tallies = BTreeMap::<(usize, bool), Tally>::new();
    let (mut spacing, mut last) = (Spacing::default(), None);
    let mut coordinates = [None; 2];
    for passage in passages {
        let cells = scan(passage, margins, sample.options);
        let has_wide_row = cells.rows.iter().any(|row| row.cells.len() > 1);
        if cells.wordy && !has_wide_row {
            last = None;
        }
        for row in cells.rows {
            let is_lone_queen = row.cells == ['Q'] && passage.text.contains(opens);
            if row.cells.len() == 1 && (has_wide_row || (cells.wordy && !is_lone_queen)) {
                continue;
            }
            let key = (row.cells.len(), row.style == Style::Framed);
            let tally = tallies.entry(key).or_default();
            // What stands in a margin must count up or down.
            let counts_on = match (coordinates, cells.coordinate) {
                ([before, Some(last)], Some(this)) => {
                    i64::abs(this - last) == 1 && before != Some(this)
                }
                _ => true,
            };
            coordinates = [coordinates[1], cells.coordinate];
            let is_even = spacing.is_even_at(&row) && counts_on;
            match tally.stacks.last_mut() {
                Some(length) if is_even && last == Some(key) => *length += 1,
                _ => {
                    tally.stacks.push(1);
                    spacing.restart();
                    coordinates[0] = None;
                }
            }
            tally.rows.push(row);
            last = Some(key);
        }
        spacing.end_passage(passage, cells.closed);
    }
    let is_partial = sample.is_partial || passages.len() < sample.passages.len();
    let is_sound = |width: usize, tally: &Tally| {
        // With the size known, a scrap of another width is a count, such as 10.
        let is_other = |size: u32| ![size, size.saturating_mul(size)].contains(&(width as u32));
        if sample.options.size.is_some_and(is_other) && (width < 3 || tally.rows.len() < 3) {
            return false;
        }

        let is_tiny_matrix = width < 3 && tally.rows[0].cells[0].is_ascii_digit();
        !(margins.left || margins.right)
            || (tally.whole_rows(width, is_partial) > 0 && !is_tiny_matrix)
    };
    let sound = tallies.into_iter().filter(|((width, _), tally)| is_sound(*width, tally));
    let weighed = sound.map(|((width, _), tally)| (tally.weight(width, is_partial), tally));
    weighed.filter(|&(weight, _)| weight > 0).max_by_key(|&(weight, _)| weight)
}

pub(in crate::notation::shapes) fn survey(sample: &Sample) -> Option<Claim> {
    let start = &sample.passages[..sample.passages.len().min(MARGIN_SAMPLE)];
    let margins = [(true, true), (false, true), (true, false), (false, false)]
        .map(|(left, right)| Margins { left, right });
    let weight_with =
        |&margins: &Margins| best_tally(start, sample, margins).map(|(weight, _)| weight);
    let margins = margins.into_iter().max_by_key(weight_with)?;
    let (weight, tally) = best_tally(sample.passages, sample, margins)?;

    let width = tally.rows[0].cells.len();
    let mixed: Vec<_> = tally.rows.iter().filter(|row| !is_uniform(&row.cells)).collect();
    let style = mixed.first().map_or(tally.rows[0].style, |row| row.style);
    let in_mixed: BTreeSet<_> = mixed.iter().flat_map(|row| &row.cells).collect();
    // A line of dashes between boards may happen to be as wide as they are.
    let is_divider = |row: &&Row| {
        let symbol = row.cells[0];
        is_uniform(&row.cells)
            && mixed.len() >= width
            && (row.style != style || (!in_mixed.contains(&symbol) && "-~*#_+ ".contains(symbol)))
    };
    let rows: Vec<_> =
        tally.rows.iter().filter(|row| !is_divider(row)).map(|row| &row.cells[..]).collect();
    let has_dividers = has_dividers(&rows);
    let rows: Vec<_> = rows.into_iter().filter(|row| !(has_dividers && is_uniform(row))).collect();
    let is_numeric = rows.iter().all(|row| row.iter().all(|cell| matches!(cell, '0' | '1')));
    let flat_size = flat_size(&rows, &tally, is_numeric, sample);
    let size = flat_size.unwrap_or(width);
    let rows: Vec<_> = rows.iter().flat_map(|row| row.chunks(size)).collect();

    let has_brackets = sample.passages.iter().any(|passage| passage.text.contains(opens));
    let weight = match is_numeric && sample.options.format.is_none() {
        false => weight,
        // No matrix is so wide, so it is a list of columns.
        true if rows[0].len() > MAX_GRID_SIZE as usize => 0,
        // `[[0, 0], [1, 1]]` is a list of pairs.
        true if size == 2 && has_brackets => 0,
        true if flat_size.is_some() || is_matrix(&rows, &tally, sample) => 3 * weight,
        true => 1,
    };
    let format = match style {
        Style::Framed => Format::Board,
        _ if is_numeric => Format::Matrix,
        Style::Tight if has_brackets => Format::Leetcode,
        _ => Format::Grid,
    };
    let legend = Legend::new(&rows, sample.options);
    let queen_assumed = legend.queen_assumed;
    // Boards that all lack a row must not be pieced together.
    let are_all_short = size > 2 && tally.stacks.iter().all(|&length| length + 1 == size);
    let adds_up = !sample.is_partial && rows.len().is_multiple_of(size) && !are_all_short;
    let has_extra_rows = !sample.is_partial
        && flat_size.is_none()
        && size > 2
        && !adds_up
        && tally.stacks == [rows.len()]
        && (size..2 * size).contains(&rows.len());
    let height = has_extra_rows.then_some(rows.len());
    let layout = Layout {
        size,
        has_dividers,
        height,
        is_flat: flat_size.is_some(),
        style,
        margins,
        is_numeric,
        adds_up,
    };
    Claim::new(weight, format, Grid::new(layout, legend, sample.options))
        .map(|claim| Claim { queen_assumed, ..claim })
}

/// Whether a line of the empty symbol stands between boards, and is no row of them.
fn has_dividers(rows: &[&[char]]) -> bool {
    let Some(period) = rows.first().map(|row| row.len() + 1) else { return false };
    let divides_at = |offset: usize| {
        rows.iter().enumerate().all(|(index, row)| is_uniform(row) == (index % period == offset))
    };
    let left_over = rows.len() % period;
    period > 4
        && rows.len() >= period
        && "-_*# ".contains(rows[if is_uniform(rows[0]) { 0 } else { period - 1 }][0])
        && ((left_over <= 1 && divides_at(0))
            || ((left_over == 0 || left_over == period - 1) && divides_at(period - 1)))
}

/// The size of the boards, if each is written on one line.
fn flat_size(rows: &[&[char]], tally: &Tally, is_numeric: bool, sample: &Sample) -> Option<usize> {
    let width = rows.first()?.len();
    let size = root(width).filter(|&size| size > 1)?;
    let queens = |row: &[char]| row.iter().filter(|&&cell| is_queen(cell)).count();
    let is_flat = match sample.options.size {
        // Rows with a queen each are those of a larger board, which must not be cut up.
        Some(wanted) => {
            let is_stack = tally.stacks.iter().any(|&length| length >= width);
            wanted as usize == size && !(is_stack && rows.iter().all(|row| queens(row) < 2))
        }
        None if size < 3 + usize::from(is_numeric) => false,
        None if tally.whole_rows(width, sample.is_partial) > 0 => {
            size > 3 && rows.iter().all(|row| queens(row) == size)
        }
        None => {
            rows.iter().all(|row| (2..=2 * size).contains(&queens(row)))
                || (rows.len() == 1 && !is_numeric)
        }
    };
    is_flat.then_some(size)
}

/// Whether lines of zeros and ones are the rows of a matrix, and not a board each.
fn is_matrix(rows: &[&[char]], tally: &Tally, sample: &Sample) -> bool {
    let width = rows[0].len();
    let with_one_queen =
        rows.iter().filter(|row| row.iter().filter(|&&cell| cell == '1').count() == 1);
    let is_unfinished =
        sample.is_partial && matches!(tally.stacks[..], [length] if 1 < length && length < width);
    (rows.len() > 1 && 2 * with_one_queen.count() > rows.len())
        || tally.stacks.contains(&width)
        || is_unfinished
}
