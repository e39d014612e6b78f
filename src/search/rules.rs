//! Positions as bit masks, and what a queen on each square leaves of them.
//!
//! Rows and columns here are the puzzle's free ones, numbered from 0 without gaps. A table of
//! masks stands in for the diagonals, so the gaps that given queens leave cost nothing.

use std::iter;

use super::MAX_FREE_ROWS;
use crate::board::Remainder;
use crate::settings::Stop;
use crate::{Square, solve};

pub(super) const SIDE: usize = MAX_FREE_ROWS as usize;

/// A bit for each square: entry r holds the columns of row r.
pub(super) type Squares = [u32; SIDE];

/// The places of the bits that are set, lowest first.
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// A node of the search.
#[derive(Clone, Debug)]
pub(super) struct Position {
    /// Where a queen stands or still may.
    pub open: Squares,
    /// The rows without a queen.
    pub rows: u32,
    /// The columns without a queen.
    pub columns: u32,
}

impl Position {
    /// Whether every free row and every free column still has an open square.
    pub fn is_alive(&self) -> bool {
        let (filled, reached) = self.open.iter().enumerate().fold((0, 0), |sofar, (row, &open)| {
            (sofar.0 | u32::from(open != 0) << row, sofar.1 | open)
        });
        (self.rows & !filled) | (self.columns & !reached) == 0
    }
}

/// The start of a search, and its moves.
#[derive(Clone, Debug)]
pub(super) struct Rules {
    pub start: Position,
    /// The board's row and column for each of the search's.
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
    /// For each square, its own and those that a queen there does not attack.
    spared: Vec<[Squares; SIDE]>,
}

impl Rules {
    /// The rules of a puzzle with at most [`SIDE`] free rows.
    pub fn new(left: &Remainder) -> Self {
        let side = left.rows.len();
        assert!(side <= SIDE, "the caller refuses more free rows");
        let all = ((1u64 << side) - 1) as u32;
        let bit_of = |column| left.columns.binary_search(&column).map_or(0, |place| 1 << place);
        let mut start = Position { open: [0; SIDE], rows: all, columns: all };
        let mut spared = vec![[[0; SIDE]; SIDE]; side];
        for (r, &row) in left.rows.iter().enumerate() {
            for (c, &column) in left.columns.iter().enumerate() {
                start.open[r] |= u32::from(left.is_open(Square::new(row, column))) << c;
                for (mask, &other) in spared[r][c].iter_mut().zip(&left.rows) {
                    let gap = row.abs_diff(other);
                    *mask = !(1 << c | bit_of(column + gap) | bit_of(column.wrapping_sub(gap)));
                }
                spared[r][c][r] = 1 << c;
            }
        }
        Self { start, rows: left.rows.clone(), columns: left.columns.clone(), spared }
    }

    pub fn spared(&self, row: usize, column: usize) -> &Squares {
        &self.spared[row][column]
    }

    /// `position` with one more queen.
    pub fn place(&self, position: &Position, row: usize, column: usize) -> Position {
        debug_assert!(position.rows >> row & position.open[row] >> column & 1 == 1);
        Position {
            open: both(&position.open, self.spared(row, column)),
            rows: position.rows & !(1 << row),
            columns: position.columns & !(1 << column),
        }
    }

    /// Whether the solver proves, before it is stopped, that no solution lies below `position`.
    pub fn is_dead(&self, position: &Position, threads: usize, stop: Stop) -> bool {
        let on_board = |mask, lines: &[u32]| bits(mask).map(|at| lines[at]).collect::<Vec<_>>();
        let mut squares = Vec::new();
        for (row_index, row) in (0..).zip(bits(position.rows)) {
            let columns = (0..).zip(bits(position.columns));
            let open = columns.filter(|&(_, column)| position.open[row] >> column & 1 == 1);
            squares.extend(open.map(|(column_index, _)| (row_index, column_index)));
        }
        let rows = on_board(position.rows, &self.rows);
        solve::refutes(&rows, &on_board(position.columns, &self.columns), &squares, threads, stop)
    }

    /// On an empty board, makes each queen bring along its images under `quarters` quarter turns,
    /// so that only the solutions which that turn fixes are left.
    pub fn turning(&self, quarters: usize) -> Self {
        debug_assert!(matches!(quarters, 1 | 2));
        let side = self.spared.len();
        let mut turning = self.clone();
        for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
            let turns = iter::successors(Some((row, column)), |&(r, c)| Some((c, side - 1 - r)));
            let images = turns.take(4).step_by(quarters);
            turning.spared[row][column] =
                images.fold([!0; SIDE], |spared, (r, c)| both(&spared, self.spared(r, c)));
        }
        turning
    }

    /// On an empty board, cuts off most solutions that are not the least of their symmetry class:
    /// in the least, no queen on an edge is nearer to a corner than the top one is to the left.
    pub fn favour_least(&mut self) {
        let Some(last) = self.spared.len().checked_sub(1) else { return };
        self.start.open[0] &= (2 << (last / 2)) - 1;
        for (top, spared) in self.spared[0].iter_mut().enumerate().take(last / 2 + 1) {
            for near in 0..top {
                spared[near] &= !(1 | 1 << last);
                spared[last - near] &= !(1 | 1 << last);
                spared[last] &= !(1 << near | 1 << (last - near));
            }
        }
    }
}

fn both(a: &Squares, b: &Squares) -> Squares {
    std::array::from_fn(|row| a[row] & b[row])
}
