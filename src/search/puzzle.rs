//! A board made ready for listing, and the way back from bit masks to its rows and columns.

use super::jobs::{Jobs, Order};
use super::rules::{Position, Rules, SIDE, bits};
use super::sweep::Sweep;
use super::{MAX_FREE_ROWS, SearchError};
use crate::board::Remainder;
use crate::{Board, Square};

/// What a listing needs of a board, and shares between its threads.
#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub rules: Rules,
    /// The board's row and column for each of the search's.
    pub rows: Vec<u32>,
    columns: Vec<u32>,
    /// The column of each row's given queen, and 0 in the free rows.
    pub given: Vec<u32>,
    unique: bool,
}

impl Puzzle {
    /// `None` if the given queens already break the rules.
    pub fn new(board: &Board, unique: bool) -> Result<Option<Self>, SearchError> {
        let free_rows = (board.size() as usize).saturating_sub(board.queens().len()) as u32;
        if free_rows > MAX_FREE_ROWS {
            return Err(SearchError::TooManyFreeRows(free_rows));
        }
        if unique && !board.is_empty() {
            return Err(SearchError::UniqueNeedsEmptyBoard);
        }
        let Some(left) = Remainder::new(board) else { return Ok(None) };
        let mut rules = Rules::new(&left);
        if unique {
            rules.favour_least();
        }
        let mut given = vec![0; board.size() as usize];
        for queen in board.queens() {
            given[queen.row as usize] = queen.column;
        }
        Ok(Some(Self { rules, rows: left.rows, columns: left.columns, given, unique }))
    }

    pub fn jobs(&self) -> Jobs {
        Jobs::new(&self.rules, Order::Ascending)
    }

    /// The queens that the search has placed to reach `position`.
    pub fn placed(&self, position: &Position) -> impl Iterator<Item = Square> {
        bits(self.rules.start.rows & !position.rows).map(|row| {
            Square::new(self.rows[row], self.columns[position.open[row].trailing_zeros() as usize])
        })
    }
}

/// One thread's way through the solutions of a job.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    sweep: Sweep,
    /// The solutions of the sweep's last step that are still to come.
    found: std::ops::Range<usize>,
    columns: Vec<u32>,
}

impl Cursor {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { sweep: Sweep::default(), found: 0..0, columns: puzzle.given.clone() }
    }

    pub fn start(&mut self, puzzle: &Puzzle, top: &Position) {
        self.sweep.start(&puzzle.rules, top, Order::Ascending);
        self.found = 0..0;
    }

    /// Searches for a moment. False at the end of the job.
    pub fn step(&mut self) -> bool {
        self.sweep.step().map(|found| self.found = 0..found).is_some()
    }

    /// The next of the solutions that the last step found.
    pub fn next(&mut self, puzzle: &Puzzle) -> Option<&[u32]> {
        loop {
            let solution = self.sweep.solution(self.found.next()?);
            for (&row, &column) in puzzle.rows.iter().zip(solution) {
                self.columns[row as usize] = puzzle.columns[usize::from(column)];
            }
            if !puzzle.unique || is_least(&self.columns) {
                return Some(&self.columns);
            }
        }
    }

    /// The number of solutions below `top`, or `None` if stopped.
    pub fn count(
        &mut self,
        puzzle: &Puzzle,
        top: &Position,
        stop: &dyn Fn() -> bool,
    ) -> Option<u128> {
        self.start(puzzle, top);
        if !puzzle.unique {
            return self.sweep.count(stop);
        }
        let mut total = 0;
        while self.step() {
            while self.next(puzzle).is_some() {
                total += 1;
            }
            if stop() {
                return None;
            }
        }
        Some(total)
    }
}

/// Whether no turn or flip makes this solution, of at most [`SIDE`] queens, a lesser one.
fn is_least(columns: &[u32]) -> bool {
    let size = columns.len();
    let mut rows = [0; SIDE];
    for (row, &column) in columns.iter().enumerate() {
        rows[column as usize] = row as u32;
    }
    // The eight symmetries are a choice each of transposing, flipping and mirroring.
    (1..8).all(|symmetry| {
        let source = if symmetry & 1 == 0 { columns } else { &rows[..size] };
        let image = (0..size).map(|row| {
            let column = source[if symmetry & 2 == 0 { row } else { size - 1 - row }];
            if symmetry & 4 == 0 { column } else { size as u32 - 1 - column }
        });
        image.ge(columns.iter().copied())
    })
}
