//! The count up to symmetry, from the total and the solutions that a turn leaves the same.
//!
//! A half turn keeps every square's colour, so the solutions that it leaves the same split by colour
//! as all solutions do. Their queens come in opposite pairs, so only the upper rows are filled.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::CountError;
use super::geometry::{Set, full, members};
use super::halves::Colour;
use super::pace::{Pace, Progress};
use super::plan::sets::subsets;
use crate::settings::{Settings, Stop};
use crate::threads;

/// The solutions of an empty board up to symmetry, and the counts that give them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unique {
    /// Their number, with turns and reflections of a solution counted as one.
    pub solutions: u128,
    /// The solutions that a half turn leaves the same.
    pub half_turn: u128,
    /// Those of them that a quarter turn leaves the same.
    pub quarter_turn: u128,
}

impl Unique {
    /// By Burnside's lemma. Past one queen no solution is its own reflection, which leaves the half
    /// turn and the two quarter turns.
    pub(super) fn new(
        size: u32,
        all: u128,
        (half_turn, quarter_turn): (u128, u128),
    ) -> Result<Self, CountError> {
        let reflected = if size <= 1 { 4 } else { 0 };
        let fixed = all.checked_add(half_turn + 2 * quarter_turn + reflected);
        let fixed =
            fixed.filter(|fixed| fixed.is_multiple_of(8)).ok_or(CountError::Inconsistent)?;
        Ok(Self { solutions: fixed / 8, half_turn, quarter_turn })
    }
}

/// The numbers of solutions that a half turn and a quarter turn leave the same, or `None` if stopped.
pub(super) fn count_symmetric(
    size: u32,
    settings: &Settings<'_, Progress>,
) -> Option<(u128, u128)> {
    let (size, stop) = (size as usize, &*settings.stop);
    let half = size / 2;
    // On a board of even size a mirror swaps the colours, so black may as well have the first row.
    let is_mirrored = size.is_multiple_of(2) && size > 0;
    let mut units: Vec<Set> = (0..=half).flat_map(|queens| subsets(half, queens)).collect();
    units.retain(|rows| !is_mirrored || rows & 1 == 1);
    // Scattered, so that the pace so far is a fair guide to the pace to come.
    units.sort_by_key(|&rows| u32::from(rows).wrapping_mul(0x9e37_79b9));
    let (next, pace) =
        (AtomicUsize::new(0), Pace::new(guessed_seconds(size), settings.threads.get()));
    let sums = threads::run(settings.threads.get().min(units.len()), || {
        let mut sum = 0;
        loop {
            let taken = next.fetch_add(1, Relaxed);
            let Some(&rows) = units.get(taken) else { return Some(sum) };
            if stop() {
                return None;
            }
            (settings.progress)(pace.at(taken as f64 / units.len() as f64));
            let black = tallies(size, Colour::Black, rows);
            let white = tallies(size, Colour::White, rows ^ full(half));
            // White's columns are those that black leaves, which stand as far from the other end.
            let products = black.iter().zip(white.iter().rev());
            sum += products.map(|(&black, &white)| u128::from(black * white)).sum::<u128>();
        }
    });
    let half_turn = sums.into_iter().sum::<Option<u128>>()? << u32::from(is_mirrored);
    Some((half_turn, quarter_turns(size, Taken::centre(size), stop)?))
}

/// The time on one core, fitted to the boards from 24 to 30.
fn guessed_seconds(size: usize) -> f64 {
    0.8 * 2.6f64.powi(size as i32 - 26)
}

/// For each set of the left half's columns, the ways to put opposite pairs of queens on one colour
/// that use those and some upper `rows`.
fn tallies(size: usize, colour: Colour, rows: Set) -> Vec<u64> {
    let of_colour = |row: usize| (row, 0x5555_5555 << ((row + colour as usize) % 2));
    // Those near the middle attack the most, so they come first.
    let mut rows: Vec<(usize, u32)> = members(rows).map(of_colour).collect();
    rows.reverse();
    let mut tallies = vec![0; 1 << (size / 2)];
    fill(size, &rows, Taken::centre(size), &mut tallies);
    tallies
}

/// `rows` has each row to fill, with its squares of the colour.
fn fill(size: usize, rows: &[(usize, u32)], taken: Taken, tallies: &mut [u64]) {
    let left_half = tallies.len() - 1;
    let Some((&(row, squares), rest)) = rows.split_first() else {
        tallies[taken.columns as usize & left_half] += 1;
        return;
    };
    for column in members(taken.open(size, row) & squares) {
        let taken = taken.with_pair(size, row, column);
        match *rest {
            [(last, squares)] => {
                for column in members(taken.open(size, last) & squares) {
                    tallies[taken.with_pair(size, last, column).columns as usize & left_half] += 1;
                }
            }
            _ => fill(size, rest, taken, tallies),
        }
    }
}

/// The ways to add queens four at a time. They use the same rows as columns.
fn quarter_turns(size: usize, taken: Taken, stop: Stop<'_>) -> Option<u128> {
    let row = taken.columns.trailing_ones() as usize;
    if row >= size {
        return Some(1);
    }
    if row <= 2 && stop() {
        return None;
    }
    let mut ways = 0;
    for column in members(taken.open(size, row)) {
        let (taken, turned) = (taken.with_pair(size, row, column), size - 1 - row);
        if taken.open(size, column) >> turned & 1 == 1 {
            ways += quarter_turns(size, taken.with_pair(size, column, turned), stop)?;
        }
    }
    Some(ways)
}

/// The lines that are closed to further queens.
#[derive(Clone, Copy)]
struct Taken {
    columns: u32,
    rising: u64,
    falling: u64,
}

impl Taken {
    /// The lines through the centre, on which a queen would attack the one opposite.
    fn centre(size: usize) -> Self {
        let long = 1 << size >> 1;
        Self { columns: (size as u32 % 2) << (size / 2), rising: long, falling: long }
    }

    fn open(self, size: usize, row: usize) -> u32 {
        let attacked = (self.rising >> row | self.falling >> (size - 1 - row)) as u32;
        u32::MAX >> (32 - size) & !(self.columns | attacked)
    }

    /// With a queen on this square, and one on the square opposite.
    fn with_pair(self, size: usize, row: usize, column: usize) -> Self {
        let (queen, opposite, up) = (1u64 << column, 1u64 << (size - 1 - column), size - 1 - row);
        Self {
            columns: self.columns | (queen | opposite) as u32,
            rising: self.rising | queen << row | opposite << up,
            falling: self.falling | queen << up | opposite << row,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::effort::effort;

    #[test]
    fn backtracking_finds_as_many_symmetric_solutions() {
        for size in 0..=effort(13, 21) {
            let slowly = crate::search::count_symmetric(size, 2, &|| false);
            assert_eq!(count_symmetric(size, &Settings::default()), slowly, "{size}");
        }
    }

    #[test]
    fn a_total_that_the_symmetric_solutions_do_not_fit_is_refused() {
        assert_eq!(Unique::new(8, 92, (4, 0)).map(|it| it.solutions), Ok(12));
        assert_eq!(Unique::new(8, 96, (4, 0)), Err(CountError::Inconsistent));
    }

    #[test]
    fn the_largest_board_stops() {
        let settings = Settings { stop: Box::new(|| true), ..Settings::default() };
        assert_eq!(count_symmetric(32, &settings), None);
        assert_eq!(quarter_turns(32, Taken::centre(32), &|| true), None);
    }
}
