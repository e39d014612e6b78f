//! The open squares of a tight puzzle, listed, with the lines through them numbered from 0.

use super::watch::{Meter, Unsolved};
use crate::Square;
use crate::board::Remainder;
use crate::random::Random;

/// A puzzle with more open squares than this is too large to list.
pub(super) const MAX_OPENINGS: usize = 1 << 22;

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
        left: &Remainder,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Unsolved> {
        let mut squares = Vec::new();
        for (row_index, &row) in (0..).zip(&left.rows) {
            let open = (0..)
                .zip(&left.columns)
                .filter(|&(_, &column)| left.is_open(Square::new(row, column)));
            squares.extend(open.take(MAX_OPENINGS + 1).map(|(index, _)| (row_index, index)));
            meter.add(left.columns.len())?;
            if squares.len() > MAX_OPENINGS {
                return Ok(None);
            }
        }
        let mut openings = Self::of(&left.rows, &left.columns, &squares);
        random.shuffle(&mut openings.all);
        Ok(Some(openings))
    }

    /// These open squares, each as the indices of its free row and its free column.
    pub fn of(rows: &[u32], columns: &[u32], squares: &[(u32, u32)]) -> Self {
        debug_assert!(rows.len() == columns.len() && rows.is_sorted() && columns.is_sorted());
        let size = rows.len() as u32;
        let side = rows.last().max(columns.last()).map_or(0, |&last| last as usize + 1);
        let mut line_count = 2 * size;
        let mut numbers = vec![0; 4 * side];
        let mut number = |diagonal: usize| {
            if numbers[diagonal] == 0 {
                numbers[diagonal] = line_count;
                line_count += 1;
            }
            numbers[diagonal]
        };
        let opening = |&(row_index, column_index): &(u32, u32)| {
            let row = rows[row_index as usize] as usize;
            let column = columns[column_index as usize] as usize;
            [row_index, size + column_index, number(row + column), number(3 * side + row - column)]
        };
        let all = squares.iter().map(opening).collect();
        Self { size: size as usize, line_count: line_count as usize, all }
    }

    /// Where `opening` lies on the board.
    pub fn square(&self, left: &Remainder, opening: &Opening) -> Square {
        Square::new(left.rows[opening[0] as usize], left.columns[opening[1] as usize - self.size])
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

    /// Whether these queens fill every main line, with no two on any line.
    pub fn is_solution(&self, queens: &[Opening]) -> bool {
        let mut taken = vec![false; self.line_count];
        let is_first = |&line: &u32| !std::mem::replace(&mut taken[line as usize], true);
        queens.len() == self.size && queens.iter().flatten().all(is_first)
    }

    /// The board's column for each free row, given a solution.
    pub fn columns(&self, left: &Remainder, mut solution: Vec<Opening>) -> Vec<u32> {
        solution.sort_unstable();
        solution.iter().map(|opening| self.square(left, opening).column).collect()
    }
}
