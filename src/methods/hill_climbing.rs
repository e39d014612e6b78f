//! Hill climbing by steepest ascent: of all the moves along a row, make the one that scores best.

use std::ops::ControlFlow::Continue;

use super::run::{Flow, Run, squares};
use super::{Ending, Event};
use crate::Square;

pub(super) fn search(run: &mut Run, sideways: u32, restarts: u32) -> Flow<Ending> {
    let mut ending = climb(run, Event::Start { greedy: false }, sideways)?;
    while ending == Ending::Stuck && run.counters.restarts < u64::from(restarts) {
        run.counters.restarts += 1;
        ending = climb(run, Event::Restart, sideways)?;
    }
    Continue(ending)
}

/// Climbs from a random board until it is solved or stuck.
fn climb(run: &mut Run, start: Event, sideways: u32) -> Flow<Ending> {
    let mut columns = run.random_board();
    let mut score = run.score(&columns);
    let mut sideways_in_succession = 0;
    run.tell(start, &columns, score)?;

    while score > 0 {
        let scores = weigh(run, &columns, score);
        let score_after = |to: Square| scores[to.row as usize][to.column as usize];
        let best = moves(&columns).map(score_after).min().expect("two queens have moves");
        run.tell(Event::Weigh { scores: &scores, best }, &columns, score)?;

        if best < score {
            sideways_in_succession = 0;
        } else if best == score && sideways_in_succession < sideways {
            sideways_in_succession += 1;
        } else {
            return Continue(Ending::Stuck);
        }
        run.count_step()?;
        let to = run.any(moves(&columns).filter(|&to| score_after(to) == best));
        let from = Square::new(to.row, columns[to.row as usize]);
        let change = best as i32 - score as i32;
        columns[to.row as usize] = to.column;
        score = best;
        run.tell(Event::Move { from, to, change }, &columns, score)?;
    }
    Continue(run.found(&columns))
}

/// The N (N − 1) squares to which a queen can move along its row.
fn moves(columns: &[u32]) -> impl Iterator<Item = Square> {
    squares(columns).flat_map(|queen| {
        let others = (0..columns.len() as u32).filter(move |&column| column != queen.column);
        others.map(move |column| Square::new(queen.row, column))
    })
}

/// For every square, the score if its row's queen stood there: it would leave its present
/// conflicts behind, and gain those of the square.
fn weigh(run: &mut Run, columns: &[u32], score: u32) -> Vec<Vec<u32>> {
    let size = run.size;
    let every_square = (0..size * size).map(|at| Square::new(at / size, at % size));
    let conflicts = run.conflicts_of_each(columns, every_square);
    let along_row = |(conflicts, &column): (&[u32], &u32)| {
        let without_queen = score - conflicts[column as usize];
        conflicts.iter().map(|gained| without_queen + gained).collect()
    };
    conflicts.chunks(size as usize).zip(columns).map(along_row).collect()
}
