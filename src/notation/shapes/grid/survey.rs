//! Finds the grids in a sample: how their lines are cut, how wide they are, and what stands between.

use std::collections::BTreeMap;

use super::cells::{Row, Scanner, Spacing, is_border};
use super::fields::{coordinate, fields};
use super::legend::Legend;
use super::places::Places;
use super::stack::Grid;
use crate::notation::shapes::runs::is_permutation;
use crate::notation::shapes::survey::{Claim, Sample};
use crate::notation::tokens::{is_queen, numbers, opens};
use crate::notation::{Format, MAX_GRID_SIZE, Note};

/// Coordinates and numbered queens are looked for in this many lines.
const FIRST_LINES: usize = 80;

pub fn survey(sample: &Sample) -> Option<Claim> {
    let named = [sample.options.queen_symbol, sample.options.blocked_symbol];
    let lines = sample.texts().filter(|text| !is_border(text)).take(FIRST_LINES);
    let lines: Vec<_> = lines.map(|text| fields(text, named)).collect();
    let plain = Scanner { named, margins: margins(&lines), ..Scanner::default() };
    let is_numbered = plain.margins == [false; 2] && has_numbered_queens(sample);
    let numbered = is_numbered.then(|| Scanner { is_numbered, ..plain.clone() });
    let placed = Places::of(sample).map(|it| Scanner { places: Some(it), ..plain.clone() });
    // The other two explain the same text better, where they fit at all.
    [placed, numbered, Some(plain)]
        .into_iter()
        .flatten()
        .filter_map(|it| claim(sample, it))
        .rev()
        .max_by_key(|it| it.weight)
}

/// Whether three like lines in a row start, and end, with coordinates that count up or down.
fn margins(lines: &[Vec<&str>]) -> [bool; 2] {
    let count = |lines: &[Vec<&str>], side: usize| {
        let width = Some(lines[0].len()).filter(|&width| width > 1)?;
        let at = |row: usize| coordinate(lines[row].get(side * (width - 1))?);
        let (a, b, c) = (at(0)?, at(1)?, at(2)?);
        Some(lines.iter().all(|it| it.len() == width) && (b - a).abs() == 1 && c - b == b - a)
    };
    [0, 1].map(|side| lines.windows(3).any(|lines| count(lines, side) == Some(true)))
}

/// Whether the first rows have one number each among their empty squares, and these count the queens.
fn has_numbered_queens(sample: &Sample) -> bool {
    let rows = sample.texts().take(FIRST_LINES).flat_map(|text| text.split([']', '}', ':', '=']));
    let number = |row: &str| {
        let mut all: Vec<_> = numbers(row).filter_map(|number| number.value).collect();
        if all.len() > 1 {
            all.retain(|&number| number != 0);
        }
        (all.len() == 1 && fields(row, [None; 2]).len() >= 4).then(|| all[0])
    };
    let queens: Vec<_> = rows.take(4 * FIRST_LINES).filter_map(number).collect();
    (4..=queens.len()).any(|size| is_permutation(&queens[..size]))
}

/// The rows of one width, and the heights of the evenly spaced stacks that they form.
#[derive(Default)]
struct Tally {
    rows: Vec<Row>,
    spacing: Spacing,
    stacks: Vec<usize>,
}

impl Tally {
    /// The tally with most cells that looks like grids.
    fn best(sample: &Sample, mut scanner: Scanner) -> Option<Self> {
        let mut tallies = BTreeMap::<usize, Self>::new();
        for row in sample.passages.iter().filter_map(|it| scanner.scan(it)).flatten() {
            let tally = tallies.entry(row.cells.len()).or_default();
            if tally.rows.is_empty() || !tally.spacing.admits(&row) {
                tally.spacing = Spacing::after(&row);
                tally.stacks.push(0);
            }
            *tally.stacks.last_mut()? += 1;
            tally.rows.push(row);
        }
        let grids = tallies.into_iter().filter(|(width, tally)| tally.is_grid(*width, sample));
        grids.max_by_key(|(width, tally)| width * tally.rows.len()).map(|(_, tally)| tally)
    }

    fn is_grid(&self, width: usize, sample: &Sample) -> bool {
        let mixed = || self.rows.iter().filter(|row| !row.is_uniform());
        // With the size known, a scrap of another width is a count, such as 10.
        let is_other = |size: u32| ![size, size.saturating_mul(size)].contains(&(width as u32));
        let is_flat = self.rows.len() == 1 && root(width) > Some(3);
        match width {
            _ if sample.options.size.is_some_and(is_other) && width.min(self.rows.len()) < 3 => {
                false
            }
            1 => self
                .rows
                .iter()
                .any(|row| "Qq♛♕".contains(row.cells[0]) || (row.cells == ['.'] && row.is_alone)),
            _ if self.is_tall(width, sample) => true,
            _ if mixed().any(|row| row.cells.iter().any(|&cell| is_queen(cell))) => true,
            _ => mixed().next().is_some() && (is_flat || self.stacks.iter().any(|&it| it > 1)),
        }
    }

    /// Whether a stack makes a square, or may do so after the sample.
    fn is_tall(&self, width: usize, sample: &Sample) -> bool {
        self.stacks.iter().any(|&height| height >= width)
            || (sample.is_partial && matches!(self.stacks[..], [height] if height > 1))
    }
}

fn root(width: usize) -> Option<usize> {
    Some(width.isqrt()).filter(|root| root * root == width)
}

fn queens(row: &[char]) -> usize {
    row.iter().filter(|&&cell| is_queen(cell)).count()
}

fn claim(sample: &Sample, mut scanner: Scanner) -> Option<Claim> {
    let tally = Tally::best(sample, scanner.clone())?;
    let (all, width) = (&tally.rows, tally.rows[0].cells.len());
    let is_tight = all.iter().find(|row| !row.is_uniform()).unwrap_or(&all[0]).is_tight;
    let alike: Vec<_> = all
        .iter()
        .filter(|row| !row.is_uniform() || row.is_tight == is_tight)
        .map(|row| &row.cells[..])
        .collect();
    let divider = divider(&alike, sample.is_partial);
    let rows: Vec<_> =
        alike.into_iter().filter(|row| !row.iter().all(|&it| Some(it) == divider)).collect();
    let is_numeric = rows.iter().all(|row| row.iter().all(|cell| matches!(cell, '0' | '1')));
    let size = flat_size(&rows, tally.is_tall(width, sample), is_numeric, sample).unwrap_or(width);
    let rows: Vec<_> = rows.iter().flat_map(|row| row.chunks(size)).collect();

    let has = |mark: fn(char) -> bool| sample.texts().any(|text| text.contains(mark));
    // Lines of zeros and ones may also be a list of columns each, or pairs: `[[0, 0], [1, 1]]`.
    let is_matrix = size < width
        || (rows.len() > 1 && 2 * rows.iter().filter(|row| queens(row) == 1).count() > rows.len())
        || tally.stacks.iter().any(|height| height.is_multiple_of(width))
        || (sample.is_partial
            && matches!(tally.stacks[..], [height] if (2..width).contains(&height)));
    let factor = match is_numeric && sample.options.format.is_none() {
        true if !is_matrix || size > MAX_GRID_SIZE as usize || (size == 2 && has(opens)) => 0,
        true => 3,
        false if scanner.is_numbered || scanner.places.is_some() => 3,
        false => 1,
    };
    let format = match () {
        _ if has(|mark| mark == '|') => Format::Board,
        _ if is_numeric => Format::Matrix,
        _ if is_tight && has(opens) => Format::Leetcode,
        _ => Format::Grid,
    };
    let legend = Legend::new(&rows, &sample.options);
    let note = legend.queen_assumed.map(Note::QueenAssumed);
    let is_one_stack = !sample.is_partial && size > 2 && tally.stacks == [rows.len()];
    let height = Some(rows.len()).filter(|it| is_one_stack && (size..2 * size).contains(it));
    // Within the only board, an empty line is a stray.
    scanner.ignores_blank_lines = rows.len() == size;
    let grid =
        Grid { scanner, legend, size, width, height, is_tight, is_numeric, divider, stack: None };
    Some(Claim { note, ..Claim::new(factor * size * rows.len(), Some(format), grid)? })
}

/// The symbol of a line that is as wide as the rows, and stands only between whole boards.
fn divider(rows: &[&[char]], is_partial: bool) -> Option<char> {
    let width = rows[0].len();
    "-_*#~+ ".chars().filter(|_| width > 1).find(|&symbol| {
        let parts = rows.split(|row| row.iter().all(|&cell| cell == symbol));
        let heights: Vec<_> = parts.map(<[_]>::len).collect();
        let whole = &heights[..heights.len() - usize::from(is_partial)];
        // Several in a row would be an empty board, but a spreadsheet may end in blank rows.
        heights.len() > 1
            && whole.iter().all(|height| height.is_multiple_of(width))
            && whole.iter().any(|&height| height > 0)
            && (symbol == ' ' || !heights.windows(2).any(|pair| pair == [0, 0]))
    })
}

/// The size of the boards, if each is written on one line.
fn flat_size(rows: &[&[char]], is_tall: bool, is_numeric: bool, sample: &Sample) -> Option<usize> {
    let size = root(rows[0].len()).filter(|&size| size > 1)?;
    let all_have = |counts: std::ops::RangeInclusive<usize>| {
        rows.iter().all(|row| counts.contains(&queens(row)))
    };
    let is_flat = match sample.options.size {
        // Rows with a queen each are those of a larger board, which must not be cut up.
        Some(wanted) => wanted as usize == size && !(is_tall && all_have(0..=1)),
        None if size < 3 + usize::from(is_numeric || is_tall) => false,
        None if is_tall => all_have(size..=size),
        None => all_have(2..=2 * size) || (rows.len() == 1 && !is_numeric),
    };
    is_flat.then_some(size)
}
