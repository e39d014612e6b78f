//! What every method needs: dice, a count of its work, and someone to tell.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Columns, Counters, Ending, Event, Outcome, Search, Step};
use crate::random::Random;
use crate::{Solution, Square};

/// A `?` on this ends the search, when the observer or the limit on steps says so.
pub(super) type Flow<T = ()> = ControlFlow<Ending, T>;

pub(super) struct Run<'a> {
    pub size: u32,
    pub random: Random,
    pub counters: Counters,
    max_steps: u64,
    observer: &'a mut dyn FnMut(Step<'_>) -> ControlFlow<()>,
    /// The board of the latest step.
    pub queens: Vec<Square>,
    score: u32,
    first_solution: Option<Solution>,
}

impl<'a> Run<'a> {
    pub fn new(
        size: u32,
        seed: u64,
        max_steps: u64,
        observer: &'a mut dyn FnMut(Step<'_>) -> ControlFlow<()>,
    ) -> Self {
        let (random, counters, queens) = (Random::new(seed), Counters::default(), Vec::new());
        Self { size, random, counters, max_steps, observer, queens, score: 0, first_solution: None }
    }

    /// Whether two squares in different rows attack each other. This is the unit of work.
    fn attacks(&mut self, one: Square, other: Square) -> bool {
        self.counters.comparisons += 1;
        let gap = one.column.abs_diff(other.column);
        (gap == 0) | (gap == one.row.abs_diff(other.row))
    }

    /// How many queens in other rows attack `square`.
    pub fn conflicts(&mut self, columns: &[u32], square: Square) -> u32 {
        let others = squares(columns).filter(|queen| queen.row != square.row);
        others.filter(|&queen| self.attacks(queen, square)).count() as u32
    }

    /// [`Self::conflicts`] for each of many squares. It counts the same comparisons as work, but
    /// saves making them by first counting the queens on each line.
    pub fn conflicts_of_each(
        &mut self,
        columns: &[u32],
        wanted: impl Iterator<Item = Square>,
    ) -> Vec<u32> {
        let size = self.size;
        let lines = |Square { row, column }| {
            [column, size + row + column, 4 * size + row - column].map(|line| line as usize)
        };
        let mut queens = vec![0; 5 * size as usize];
        squares(columns).flat_map(lines).for_each(|line| queens[line] += 1);
        let conflicts = |square: Square| {
            let in_its_row = columns.get(square.row as usize);
            self.counters.comparisons += (columns.len() - usize::from(in_its_row.is_some())) as u64;
            let own = if in_its_row == Some(&square.column) { 3 } else { 0 };
            lines(square).iter().map(|&line| queens[line]).sum::<u32>() - own
        };
        wanted.map(conflicts).collect()
    }

    /// The number of attacking pairs.
    pub fn score(&mut self, columns: &[u32]) -> u32 {
        squares(columns).map(|queen| self.conflicts(&columns[..queen.row as usize], queen)).sum()
    }

    /// A random number in `0..bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.random.below(bound as usize) as u32
    }

    /// A queen in each row, in a random column.
    pub fn random_board(&mut self) -> Vec<u32> {
        (0..self.size).map(|_| self.below(self.size)).collect()
    }

    /// Any column but this one.
    pub fn other_column(&mut self, column: u32) -> u32 {
        (column + 1 + self.below(self.size - 1)) % self.size
    }

    /// One of `choices`, at random.
    pub fn any<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        let mut choices: Vec<T> = choices.into_iter().collect();
        choices.swap_remove(self.random.below(choices.len()))
    }

    /// Counts a step that is about to be taken, unless there have been too many.
    pub fn count_step(&mut self) -> Flow {
        if self.counters.steps == self.max_steps {
            return Break(Ending::OutOfSteps);
        }
        self.counters.steps += 1;
        Continue(())
    }

    /// Tells the observer of a board with a queen in every row.
    pub fn tell(&mut self, event: Event, columns: &[u32], score: u32) -> Flow {
        self.queens.splice(.., squares(columns));
        self.score = score;
        self.call_observer(event, &[])
    }

    /// Tells the observer of `queens` as they stand, and of the columns left in each row.
    pub fn call_observer(&mut self, event: Event, left: &[Columns]) -> Flow {
        let Self { queens, score, counters, .. } = self;
        let step = Step { event, queens, score: *score, left, counters: *counters };
        (self.observer)(step).map_break(|()| Ending::Stopped)
    }

    /// Counts a solution. The first passes through the checker, which shares nothing with us.
    pub fn found(&mut self, columns: &[u32]) -> Ending {
        self.counters.solutions += 1;
        let checked = || Solution::new(columns.to_vec()).expect("a method kept a wrong score");
        self.first_solution.get_or_insert_with(checked);
        Ending::Solved
    }

    pub fn finish(self, search: Search, ending: Ending) -> Outcome {
        let Self { size, first_solution: solution, queens, score, counters, .. } = self;
        Outcome { search, size, ending, solution, queens, score, counters }
    }
}

/// The queens of an array whose entry r is the column of the queen in row r.
pub(super) fn squares(columns: &[u32]) -> impl Iterator<Item = Square> {
    columns.iter().enumerate().map(|(row, &column)| Square::new(row as u32, column))
}
