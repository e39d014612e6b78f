//! A board made ready for listing, and the way back from bit masks to its rows and columns.

use super::jobs::{Jobs, Order};
use super::rules::{Position, Rules, SIDE, bits};
use super::walk::Walk;
use super::{MAX_FREE_ROWS, SearchError};
use crate::board::Remainder;
use crate::settings::Stop;
use crate::{Board, Square};

/// What a listing needs of a board, and shares between its threads.
#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub rules: Rules,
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
        Ok(Some(Self { rules, given, unique }))
    }

    pub fn jobs(&self, threads: usize) -> Jobs {
        Jobs::new(&self.rules, Order::Ascending, threads)
    }

    /// The queens that the search has placed to reach `position`.
    pub fn placed(&self, position: &Position) -> impl Iterator<Item = Square> {
        bits(self.rules.start.rows & !position.rows).map(|row| {
            let queen = position.open[row];
            debug_assert!(queen.is_power_of_two(), "a filled row keeps only its queen");
            Square::new(self.rules.rows[row], self.rules.columns[queen.trailing_zeros() as usize])
        })
    }
}

/// One thread's way through the solutions of a job.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    walk: Walk,
    /// The solutions of the walk's last step that are still to come.
    found: std::ops::Range<usize>,
    columns: Vec<u32>,
}

impl Cursor {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { walk: Walk::new(Order::Ascending), found: 0..0, columns: puzzle.given.clone() }
    }

    pub fn start(&mut self, top: &Position) {
        self.walk.start(top);
        self.found = 0..0;
    }

    /// Searches for a while. False at the end of the job.
    pub fn step(&mut self, puzzle: &Puzzle, stop: Stop) -> bool {
        debug_assert!(self.found.is_empty(), "the next step overwrites these solutions");
        self.walk.step(&puzzle.rules, stop).map(|found| self.found = found).is_some()
    }

    /// Whether the next step may turn to the solver, and so take long.
    pub fn is_overdue(&self) -> bool {
        self.walk.is_overdue()
    }

    /// The next of the solutions that the last step found.
    pub fn next(&mut self, puzzle: &Puzzle) -> Option<&[u32]> {
        loop {
            let solution = self.walk.solution(self.found.next()?);
            for (&row, &column) in puzzle.rules.rows.iter().zip(solution) {
                self.columns[row as usize] = puzzle.rules.columns[usize::from(column)];
            }
            if !puzzle.unique || is_least(&self.columns) {
                return Some(&self.columns);
            }
        }
    }

    /// The number of solutions below `top`, or `None` if stopped.
    pub fn count(&mut self, puzzle: &Puzzle, top: &Position, stop: Stop) -> Option<u128> {
        self.start(top);
        if !puzzle.unique {
            return self.walk.count(&puzzle.rules, stop);
        }
        let mut total = 0;
        while self.step(puzzle, stop) {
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
