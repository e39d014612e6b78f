//! Boards with a symbol for every square. A text is cut into rows of `cells`, by its fields or by
//! `places`; a `legend` gives each symbol its meaning; and the rows `stack` up into boards.

mod cells;
mod legend;
mod places;
mod stack;

use std::collections::BTreeMap;

use super::claim::{Claim, Sample};
use crate::notation::tokens::{is_queen, opens};
use crate::notation::{Format, MAX_GRID_SIZE};
use cells::{Row, Scanner};
use legend::Legend;
use stack::Grid;

pub fn survey(sample: &Sample) -> Option<Claim> {
    Scanner::all(sample).filter_map(|it| claim(sample, it)).max_by_key(|it| it.weight)
}

/// The claim of the rows of one width that look most like grids.
fn claim(sample: &Sample, mut scanner: Scanner) -> Option<Claim> {
    let (mut widths, mut trial) = (BTreeMap::<usize, Vec<Row>>::new(), scanner.clone());
    for row in sample.passages.iter().flat_map(|it| trial.scan(it)) {
        widths.entry(row.cells.len()).or_default().push(row);
    }
    let grids = widths.into_iter().filter(|(width, rows)| is_grid(rows, *width, sample));
    let (width, all) = grids.max_by_key(|(width, rows)| width * rows.len())?;
    let is_tight = all.iter().find(|row| !row.is_uniform()).unwrap_or(&all[0]).is_tight;
    let alike = all.iter().filter(|row| !row.is_uniform() || row.is_tight == is_tight);
    let mut rows: Vec<_> = alike.map(|row| &row.cells[..]).collect();
    let divider = divider(&rows, sample.is_partial);
    rows.retain(|row| !row.iter().all(|&it| Some(it) == divider));
    let is_numeric = rows.iter().all(|row| row.iter().all(|cell| matches!(cell, '0' | '1')));
    let size = flat_size(&rows, is_numeric, sample).unwrap_or(width);
    let rows: Vec<_> = rows.iter().flat_map(|row| row.chunks(size)).collect();

    let has_brackets = sample.texts().any(|text| text.contains(opens));
    let format =
        if is_tight && has_brackets && !is_numeric { Format::Leetcode } else { Format::Grid };
    // Lines of zeros and ones may also be a list of columns each, or pairs: `[[0, 0], [1, 1]]`.
    let is_matrix = size < width
        || (rows.len() > 1 && 2 * rows.iter().filter(|row| queens(row) == 1).count() > rows.len())
        || heights(&all, sample).any(|height| height.is_multiple_of(width));
    let factor = match is_numeric && sample.options.format.is_none() {
        true if !is_matrix || size > MAX_GRID_SIZE as usize || (size == 2 && has_brackets) => 0,
        false if scanner.is_plain() => 1,
        _ => 3,
    };
    let legend = Legend::new(&rows, &sample.options);
    let note = legend.note.clone();
    // Within the only board, an empty line is a stray.
    scanner.ignores_blank_lines = rows.len() == size;
    let mut grid =
        Grid { scanner, legend, size, width, is_tight, is_numeric, divider, stack: None };
    let claim = Claim::new(factor * size * rows.len(), move |it, drafts| grid.feed(it, drafts))?;
    Some(Claim { note, format: Some(format), ..claim })
}

/// How many of these rows stand together, label by label. The last few of a sample may go on.
fn heights(rows: &[Row], sample: &Sample) -> impl Iterator<Item = usize> {
    let stacks = rows.chunk_by(|one, next| one.passed.labels == next.passed.labels);
    let goes_on = sample.is_partial && rows.len() > 1 && stacks.clone().count() == 1;
    stacks.map(<[_]>::len).chain(goes_on.then_some(rows[0].cells.len()))
}

fn is_grid(rows: &[Row], width: usize, sample: &Sample) -> bool {
    let mut mixed = rows.iter().filter(|row| !row.is_uniform()).peekable();
    let tallest = heights(rows, sample).max().unwrap_or(0);
    // With the size known, a scrap of another width is a count, such as 10.
    let is_other =
        sample.size().is_some_and(|size| width != size && width != size.saturating_mul(size));
    let is_flat = rows.len() == 1 && width > 9 && width.isqrt().pow(2) == width;
    !(is_other && width.min(rows.len()) < 3)
        && (tallest >= width
            || (mixed.peek().is_some() && (is_flat || tallest > 1))
            || mixed.any(|row| queens(&row.cells) > 0))
}

fn queens(row: &[char]) -> usize {
    row.iter().filter(|&&cell| is_queen(cell)).count()
}

/// The symbol of a line that is as wide as the rows, and stands only between whole boards.
fn divider(rows: &[&[char]], is_partial: bool) -> Option<char> {
    "-_*#~+ ".chars().find(|&symbol| {
        let parts = rows.split(|row| row.iter().all(|&cell| cell == symbol));
        let heights: Vec<_> = parts.map(<[_]>::len).collect();
        let whole = &heights[..heights.len() - usize::from(is_partial)];
        // Several in a row would be an empty board, but a spreadsheet may end in blank rows.
        heights.len() > 1
            && whole.iter().all(|height| height.is_multiple_of(rows[0].len()))
            && whole.iter().any(|&height| height > 0)
            && (symbol == ' ' || !heights.windows(2).any(|pair| pair == [0, 0]))
    })
}

/// The size of the boards, if each is written on one line.
fn flat_size(rows: &[&[char]], is_numeric: bool, sample: &Sample) -> Option<usize> {
    let (width, is_tall) = (rows[0].len(), rows.len() >= rows[0].len());
    let size = Some(width.isqrt()).filter(|size| size * size == width)?;
    let all_have = |least, most| rows.iter().all(|row| (least..=most).contains(&queens(row)));
    let is_flat = match sample.size() {
        // Rows with a queen each are those of a larger board, which must not be cut up.
        Some(wanted) => wanted == size && !(is_tall && all_have(0, 1)),
        None if size < 3 + usize::from(is_numeric || is_tall) => false,
        None if is_tall => all_have(size, size),
        None => all_have(2, 2 * size) || (rows.len() == 1 && !is_numeric),
    };
    is_flat.then_some(size)
}
