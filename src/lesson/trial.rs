//! Searches written in the ways that students write them, each with a place for a fault.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::grid::Grid;
use super::marks::Marks;
use crate::board::Square;
use crate::notation::Stray;

/// The recursive calls that one faulty search may make: enough for the classic method at N = 13.
const CALLS_ALLOWED: u64 = 5_000_000;
const CALLS_BETWEEN_POLLS: u64 = 4096;

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// The faulty program itself returned.
    Returned,
    /// It printed more boards than the student's program did.
    TooManyBoards,
    /// It used up its calls, or the caller asked to stop.
    Unfinished,
}

pub(super) type Flow = ControlFlow<Halt>;

/// One run of a faulty search, and what it printed.
pub(super) struct Trial<'a> {
    pub size: u32,
    /// How many boards it has printed.
    pub count: u128,
    /// Those boards, if they are wanted.
    pub boards: Option<Vec<Grid>>,
    /// The boards are all one object, and what is left in it depends on how the program tidies up.
    pub any_alike: bool,
    /// The first queen that fell off the board, and the index of the board that lacks it.
    pub stray: Option<(usize, Stray)>,
    most_boards: u128,
    calls: u64,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Trial<'a> {
    pub fn new(size: u32, most_boards: u128, keep: bool, stop: &'a dyn Fn() -> bool) -> Self {
        let boards = keep.then(Vec::new);
        Self { size, count: 0, boards, any_alike: false, stray: None, most_boards, calls: 0, stop }
    }

    pub fn print(&mut self, array: &[u32]) -> Flow {
        if let (Some(boards), None) = (&self.boards, self.stray) {
            let outside = (0..).zip(array).find(|&(_, &column)| column >= self.size);
            self.stray =
                outside.map(|(row, &column)| (boards.len(), Stray { row, column: column.into() }));
        }
        self.print_grid(|| Grid::from_columns(array))
    }

    fn print_grid(&mut self, grid: impl FnOnce() -> Grid) -> Flow {
        self.count += 1;
        if let Some(boards) = &mut self.boards {
            boards.push(grid());
        }
        if self.count > self.most_boards { Break(Halt::TooManyBoards) } else { Continue(()) }
    }

    fn enter_row(&mut self) -> Flow {
        self.calls += 1;
        let poll = self.calls.is_multiple_of(CALLS_BETWEEN_POLLS);
        if poll && (self.calls > CALLS_ALLOWED || (self.stop)()) {
            return Break(Halt::Unfinished);
        }
        Continue(())
    }

    /// The classic method, with `attacks(old, new)` as its comparison.
    pub fn comparing(&mut self, attacks: impl Fn(Square, Square) -> bool) -> Flow {
        let size = self.size;
        self.classic(|_| 0..size, |array, new| is_clear(array, new, &attacks), Self::print)
    }

    /// The classic method, with `columns(row)` as its loop and `found` called at each solution.
    pub fn looping(
        &mut self,
        columns: impl Fn(u32) -> Range<u32>,
        found: impl FnMut(&mut Self, &[u32]) -> Flow,
    ) -> Flow {
        self.classic(columns, |array, new| is_clear(array, new, attacks), found)
    }

    /// The classic method, with every part given.
    pub fn classic(
        &mut self,
        columns: impl Fn(u32) -> Range<u32>,
        is_safe: impl Fn(&[u32], Square) -> bool,
        mut found: impl FnMut(&mut Self, &[u32]) -> Flow,
    ) -> Flow {
        self.fill(0, &mut vec![0; self.size as usize], &columns, &is_safe, &mut found)
    }

    fn fill(
        &mut self,
        row: u32,
        array: &mut [u32],
        columns: &impl Fn(u32) -> Range<u32>,
        is_safe: &impl Fn(&[u32], Square) -> bool,
        found: &mut impl FnMut(&mut Self, &[u32]) -> Flow,
    ) -> Flow {
        if row == self.size {
            return found(self, array);
        }
        self.enter_row()?;
        for column in columns(row) {
            array[row as usize] = column;
            if is_safe(array, Square::new(row, column)) {
                self.fill(row + 1, array, columns, is_safe, found)?;
            }
        }
        Continue(())
    }

    /// A search that keeps `marks` for the queens that stand.
    pub fn marking(&mut self, mut marks: impl Marks) -> Flow {
        self.mark_row(0, &mut vec![0; self.size as usize], &mut marks)
    }

    fn mark_row(&mut self, row: u32, array: &mut [u32], marks: &mut impl Marks) -> Flow {
        if row == self.size {
            return self.print_grid(|| marks.printed(array));
        }
        self.enter_row()?;
        for column in 0..self.size {
            let square = Square::new(row, column);
            if marks.is_free(square) {
                array[row as usize] = column;
                marks.place(square);
                self.mark_row(row + 1, array, marks)?;
                marks.lift(square);
            }
        }
        Continue(())
    }
}

/// The right comparison.
pub(super) fn attacks(old: Square, new: Square) -> bool {
    old.column == new.column || old.row.abs_diff(new.row) == old.column.abs_diff(new.column)
}

fn is_clear(array: &[u32], new: Square, attacks: impl Fn(Square, Square) -> bool) -> bool {
    (0..new.row).zip(array).all(|(row, &column)| !attacks(Square::new(row, column), new))
}
