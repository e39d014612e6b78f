//! Min-conflicts: repair a full board, one attacked queen at a time.

use std::ops::ControlFlow::Continue;

use super::run::{Flow, Run, squares};
use super::{Ending, Event};
use crate::Square;

pub(super) fn search(run: &mut Run, greedy_start: bool) -> Flow<Ending> {
    let mut columns = if greedy_start { greedy_board(run) } else { run.random_board() };
    let mut score = run.score(&columns);
    run.tell(Event::Start { greedy: greedy_start }, &columns, score)?;

    while score > 0 {
        run.count_step()?;
        let conflicts = run.conflicts_of_each(&columns, squares(&columns));
        let from = run.any(squares(&columns).filter(|queen| conflicts[queen.row as usize] > 0));
        let conflicts = conflicts_along(run, &columns, from.row);
        run.tell(Event::Pick { queen: from, conflicts: &conflicts }, &columns, score)?;

        let to = Square::new(from.row, least_attacked(run, &conflicts));
        let change = conflicts[to.column as usize] as i32 - conflicts[from.column as usize] as i32;
        columns[to.row as usize] = to.column;
        score = score.strict_add_signed(change);
        run.tell(Event::Move { from, to, change }, &columns, score)?;
    }
    Continue(run.found(&columns))
}

/// Fills the rows from the top, each where the fewest queens above attack it.
fn greedy_board(run: &mut Run) -> Vec<u32> {
    let mut columns = Vec::new();
    for row in 0..run.size {
        let conflicts = conflicts_along(run, &columns, row);
        columns.push(least_attacked(run, &conflicts));
    }
    columns
}

/// How many queens attack each square of `row`.
fn conflicts_along(run: &mut Run, columns: &[u32], row: u32) -> Vec<u32> {
    run.conflicts_of_each(columns, (0..run.size).map(|column| Square::new(row, column)))
}

/// Ties are broken at random. Always taking the first would go round in circles.
fn least_attacked(run: &mut Run, conflicts: &[u32]) -> u32 {
    let fewest = conflicts.iter().min();
    run.any((0..run.size).filter(|&column| conflicts.get(column as usize) == fewest))
}
