//! The classic method: one array, one recursion, one check. It is written to be read, not to be fast.

use std::ops::ControlFlow;

use super::{Counters, Event, Step};
use crate::board::{Line, Square};

/// Finds every solution for `size` queens, and tells `observer` each step on the way.
///
/// The observer stops the search by returning [`ControlFlow::Break`]. The recursion goes `size`
/// calls deep.
///
/// ```
/// use std::ops::ControlFlow;
/// use queens::lesson::{Event, backtrack};
///
/// let counters = backtrack(8, |step| match step.event {
///     Event::Solution => ControlFlow::Break(()),
///     _ => ControlFlow::Continue(()),
/// });
/// assert_eq!((counters.checks, counters.placements), (876, 113));
/// ```
pub fn backtrack(size: u32, observer: impl FnMut(Step<'_>) -> ControlFlow<()>) -> Counters {
    let array = vec![0; size as usize];
    let mut search = Search { size, array, counters: Counters::default(), observer };
    let _ = search.place(0);
    search.counters
}

struct Search<Observer> {
    size: u32,
    /// The whole board: entry r is the column of the queen in row r.
    array: Vec<u32>,
    counters: Counters,
    observer: Observer,
}

impl<Observer: FnMut(Step<'_>) -> ControlFlow<()>> Search<Observer> {
    /// Fills `row` and the rows below it in every possible way. Each `?` lets the observer stop us.
    fn place(&mut self, row: u32) -> ControlFlow<()> {
        if row == self.size {
            self.counters.solutions += 1;
            return self.tell(Event::Solution, row);
        }
        for column in 0..self.size {
            self.array[row as usize] = column;
            self.tell(Event::Try, row)?;
            if let Some((attacker, line)) = self.check(row) {
                self.tell(Event::Reject { attacker, line }, row)?;
            } else {
                self.counters.placements += 1;
                self.tell(Event::Place, row)?;
                self.place(row + 1)?;
                // Nothing needs undoing: the next column overwrites this one.
                self.tell(Event::Back, row)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The first queen above `row` that attacks the queen in `row`, and along which line.
    fn check(&mut self, row: u32) -> Option<(Square, Line)> {
        self.counters.checks += 1;
        let new = Square::new(row, self.array[row as usize]);
        for earlier_row in 0..row {
            self.counters.comparisons += 1;
            let old = Square::new(earlier_row, self.array[earlier_row as usize]);
            if old.column == new.column {
                return Some((old, Line::Column));
            }
            if old.row.abs_diff(new.row) == old.column.abs_diff(new.column) {
                let diagonal = if old.column < new.column { Line::Falling } else { Line::Rising };
                return Some((old, diagonal));
            }
        }
        None
    }

    fn tell(&mut self, event: Event, depth: u32) -> ControlFlow<()> {
        (self.observer)(Step { event, depth, array: &self.array, counters: self.counters })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn totals(size: u32) -> [u64; 4] {
        let found = backtrack(size, |_| ControlFlow::Continue(()));
        [found.solutions, found.checks, found.placements, found.comparisons]
    }

    #[test]
    fn counters_are_the_textbook_ones() {
        assert_eq!(totals(1), [1, 1, 1, 0]);
        assert_eq!(totals(3), [0, 18, 5, 17]);
        assert_eq!(totals(8), [92, 15_720, 2_056, 46_752]);
    }

    #[test]
    fn the_events_alone_rebuild_the_search() {
        let mut standing: Vec<Square> = Vec::new();
        let mut tried = None;
        let mut solutions = Vec::new();
        backtrack(6, |step| {
            let first_attack = |square: Square| {
                standing.iter().find_map(|&queen| Some((queen, queen.line_to(square)?)))
            };
            match step.event {
                Event::Try => tried = step.square(),
                Event::Reject { attacker, line } => {
                    assert_eq!(first_attack(tried.take().unwrap()), Some((attacker, line)));
                }
                Event::Place => {
                    assert_eq!(first_attack(tried.unwrap()), None);
                    standing.push(tried.take().unwrap());
                }
                Event::Solution => solutions.push(crate::Solution::new(step.array.to_vec())),
                Event::Back => assert_eq!(standing.pop(), step.square()),
            }
            assert!(standing.iter().map(|queen| &queen.column).eq(step.standing()));
            ControlFlow::Continue(())
        });
        assert_eq!(solutions.iter().flatten().count(), 4);
        assert!(standing.is_empty());
    }

    #[test]
    fn no_step_follows_a_stop() {
        for last in 1..100 {
            let mut steps = 0;
            backtrack(4, |_| {
                steps += 1;
                if steps >= last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            assert_eq!(steps, last);
        }
    }
}
