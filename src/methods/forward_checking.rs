//! Forward checking: backtracking that keeps the safe squares of every row.
//!
//! A new queen strikes out what it attacks, so no square ever needs checking against earlier
//! queens, and a row that loses its last square shows a dead end long before the search gets there.

use std::ops::ControlFlow::{Break, Continue};

use super::run::{Flow, Run};
use super::{Columns, Ending, Event};
use crate::Square;

pub(super) fn search(run: &mut Run, fewest_first: bool, all: bool) -> Flow<Ending> {
    let size = run.size as usize;
    let (open, left) = ((0..run.size).collect(), vec![Columns::all(run.size); size]);
    let mut filler = Filler { run, fewest_first, all, open, left };
    filler.tell(Event::Empty)?;
    filler.fill(&mut vec![Columns::NONE; size * size])?;
    Continue(Ending::Exhausted)
}

struct Filler<'a, 'b> {
    run: &'a mut Run<'b>,
    fewest_first: bool,
    all: bool,
    /// The rows that have no queen, from the top.
    open: Vec<u32>,
    /// The safe columns of each row.
    left: Vec<Columns>,
}

impl Filler<'_, '_> {
    /// Fills the open rows in every possible way. `blank` has room for each of their queens to
    /// note what it strikes out of each row.
    fn fill(&mut self, blank: &mut [Columns]) -> Flow {
        let Some(place) = self.choose() else { return self.solution() };
        let row = self.open.remove(place);
        self.tell(Event::Choose { row, fewest: self.fewest_first })?;
        let (struck, blank) = blank.split_at_mut(self.left.len());
        let choices = self.left[row as usize];
        // A queen is compared with every square that is left, however many are done at once.
        let comparisons: usize = self.open.iter().map(|&row| self.left[row as usize].len()).sum();

        for column in choices.iter() {
            self.run.count_step()?;
            self.run.counters.comparisons += comparisons as u64;
            let square = Square::new(row, column);
            self.run.queens.push(square);
            self.left[row as usize] = Columns::only(column);
            let emptied = self.strike_out(square, struck);
            self.tell(Event::Place { square, struck })?;
            match emptied {
                Some(row) => self.tell(Event::DeadEnd { row })?,
                None => self.fill(blank)?,
            }
            self.bring_back(struck);
            self.left[row as usize] = choices;
            self.run.queens.pop();
            self.tell(Event::Back { square })?;
        }
        self.open.insert(place, row);
        Continue(())
    }

    /// The place in `open` of the row to fill next. Of rows with equally few squares, it is the
    /// topmost.
    fn choose(&self) -> Option<usize> {
        let mut places = 0..self.open.len();
        if self.fewest_first {
            places.min_by_key(|&place| self.left[self.open[place] as usize].len())
        } else {
            places.next()
        }
    }

    /// Moves what `queen` attacks from `left` to `struck`, and gives the first row left with nothing.
    fn strike_out(&mut self, queen: Square, struck: &mut [Columns]) -> Option<u32> {
        let mut emptied = None;
        for &row in self.open.iter().rev() {
            let left = &mut self.left[row as usize];
            struck[row as usize] = left.attacked_from(queen.column, row.abs_diff(queen.row));
            *left = left.without(struck[row as usize]);
            if left.is_empty() {
                emptied = Some(row);
            }
        }
        emptied
    }

    /// Undoes `strike_out`, which leaves `struck` blank again.
    fn bring_back(&mut self, struck: &mut [Columns]) {
        for &row in &self.open {
            let left = &mut self.left[row as usize];
            *left = left.with(std::mem::take(&mut struck[row as usize]));
        }
    }

    fn solution(&mut self) -> Flow {
        let columns: Vec<u32> = self.left.iter().flat_map(|only| only.iter()).collect();
        let ending = self.run.found(&columns);
        self.tell(Event::Solution)?;
        if self.all { Continue(()) } else { Break(ending) }
    }

    fn tell(&mut self, event: Event) -> Flow {
        self.run.call_observer(event, &self.left)
    }
}
