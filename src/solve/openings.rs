//! The open squares of a tight puzzle, listed, with the lines through them numbered from 0.

use super::watch::{Meter, Unsolved};
use crate::board::Remainder;
use crate::random::Random;
use crate::{Board, Square};

/// A puzzle with more open squares than this is left to local search and matching.
const MAX_OPENINGS: usize = 1 << 22;

/// An open square, as the numbers of its row, its column and its two diagonals.
pub(super) type Opening = [u32; 4];

/// A solution is `size` openings, no two on one line.
///
/// The free rows are lines `0..size` and the free columns `size..2 * size`. These *main* lines each
/// need a queen. The diagonals, which may go without, come after them.
pub(super) struct Openings {
    pub size: usize,
    pub line_count: usize,
    /// In random order, which is how a seed reaches the exact searches.
    pub all: Vec<Opening>,
}

impl Openings {
    /// `None` if there are too many.
    pub fn list(
        puzzle: &Board,
        left: &Remainder,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Unsolved> {
        let (size, side) = (left.rows.len() as u32, puzzle.size() as usize);
        let mut line_count = 2 * size;
        let mut numbers = vec![0; 4 * side];
        let mut number = |diagonal: usize| {
            if numbers[diagonal] == 0 {
                numbers[diagonal] = line_count;
                line_count += 1;
            }
            numbers[diagonal]
        };
        let mut all = Vec::new();
        for (row_line, &row) in (0..).zip(&left.rows) {
            for (column_line, &column) in (size..).zip(&left.columns) {
                meter.add(1)?;
                if !left.is_open(Square::new(row, column)) {
                    continue;
                } else if all.len() == MAX_OPENINGS {
                    return Ok(None);
                }
                let (row, column) = (row as usize, column as usize);
                all.push([
                    row_line,
                    column_line,
                    number(row + column),
                    number(3 * side + row - column),
                ]);
            }
        }
        random.shuffle(&mut all);
        Ok(Some(Self { size: size as usize, line_count: line_count as usize, all }))
    }

    /// The openings on each main line.
    pub fn by_main_line(&self) -> Vec<Vec<Opening>> {
        let mut lines = vec![Vec::new(); 2 * self.size];
        for &opening in &self.all {
            lines[opening[0] as usize].push(opening);
            lines[opening[1] as usize].push(opening);
        }
        lines
    }

    /// The board's column for each free row, given a solution.
    pub fn columns(&self, left: &Remainder, mut solution: Vec<Opening>) -> Vec<u32> {
        solution.sort_unstable();
        solution.iter().map(|opening| left.columns[opening[1] as usize - self.size]).collect()
    }
}
