//! Local search for tight puzzles, where a queen can seldom move without pushing others off.
//!
//! Each move fills an empty row or column and lifts the queens in the way. A line gains weight each
//! time it is found empty, so the search learns which queens are hard to put back.

use super::openings::{Opening, Openings};
use super::team::{Credit, Runner, Turn};
use crate::random::Random;

const NONE: u32 = u32::MAX;
/// Large beside the 1 that a line gains, so that weights mostly break ties.
const BASE_WEIGHT: i64 = 200;
/// The toll of the diagonal with the most openings. Queens so keep to those that few others want,
/// as they must where nearly all the openings have one colour.
const HIGHEST_TOLL: i64 = 30;
/// What the weights have gained is halved after this many moves for each row.
const MEMORY: u64 = 1000;
/// This many moves for each row, with no solution, count as one setback.
const MOVES_PER_SETBACK: u64 = 64;

#[derive(Clone)]
pub(super) struct Repair<'a> {
    by_main_line: &'a [Vec<Opening>],
    /// The last queen of each row, which stands only if it is the row's `holder`.
    queens: Vec<Opening>,
    /// For each line, the row of the queen on it.
    holder: Vec<u32>,
    /// Every empty main line, and perhaps some that have since been filled.
    empty: Vec<u32>,
    is_listed: Vec<bool>,
    weights: Vec<i64>,
    /// For each diagonal, what a queen pays to stand on it.
    tolls: Vec<i64>,
    moves: u64,
    random: Random,
}

impl<'a> Repair<'a> {
    pub fn new(openings: &Openings, by_main_line: &'a [Vec<Opening>], random: Random) -> Self {
        let size = openings.size;
        let mut tolls = vec![0; openings.line_count];
        openings.all.iter().flat_map(|at| &at[2..]).for_each(|&line| tolls[line as usize] += 1);
        let longest = tolls.iter().copied().fold(1, i64::max);
        tolls.iter_mut().for_each(|toll| *toll = *toll * HIGHEST_TOLL / longest);
        Self {
            by_main_line,
            queens: vec![[NONE; 4]; size],
            holder: vec![NONE; openings.line_count],
            empty: (0..2 * size as u32).collect(),
            is_listed: vec![true; 2 * size],
            weights: vec![BASE_WEIGHT; 2 * size],
            tolls,
            moves: 0,
            random,
        }
    }

    /// The weight of the lines that a queen on `opening` would empty, less that of those it fills,
    /// and her tolls.
    fn cost(&self, opening: Opening) -> i64 {
        let weight = |opening: Opening| {
            self.weights[opening[0] as usize] + self.weights[opening[1] as usize]
        };
        let mut cost =
            self.tolls[opening[2] as usize] + self.tolls[opening[3] as usize] - weight(opening);
        for line in opening {
            let row = self.holder[line as usize];
            if row != NONE {
                cost += weight(self.queens[row as usize]);
            }
        }
        cost
    }

    fn place(&mut self, opening: Opening) {
        for line in opening {
            let row = self.holder[line as usize];
            if row != NONE {
                self.lift(self.queens[row as usize]);
            }
        }
        let row = opening[0];
        for line in opening {
            self.holder[line as usize] = row;
        }
        self.queens[row as usize] = opening;
    }

    fn lift(&mut self, queen: Opening) {
        for line in queen {
            debug_assert_eq!(self.holder[line as usize], queen[0], "a queen holds all her lines");
            self.holder[line as usize] = NONE;
        }
        for &line in &queen[..2] {
            if !std::mem::replace(&mut self.is_listed[line as usize], true) {
                self.empty.push(line);
            }
        }
    }
}

impl Runner for Repair<'_> {
    fn work(&mut self, credit: &mut Credit) -> Turn {
        let line = loop {
            if self.empty.is_empty() {
                return Turn::Solved(self.queens.clone());
            }
            let line = self.empty.swap_remove(self.random.below(self.empty.len())) as usize;
            self.is_listed[line] = false;
            if self.holder[line] == NONE {
                break line;
            }
        };
        let choices = &self.by_main_line[line];
        let (back, front) = choices.split_at(self.random.below(choices.len()));
        let cheapest = front.iter().chain(back).min_by_key(|&&opening| self.cost(opening));
        let Some(&opening) = cheapest else { return Turn::Exhausted };
        self.place(opening);
        self.weights[line] += 1;
        self.moves += 1;
        credit.spend(4 * choices.len() as u64 + 16);
        if self.moves.is_multiple_of(MEMORY * self.queens.len() as u64) {
            self.weights.iter_mut().for_each(|weight| *weight = weight.midpoint(BASE_WEIGHT));
        }
        Turn::Unfinished
    }

    fn split(&mut self) -> Option<Self> {
        Some(Self { random: self.random.fork(), ..self.clone() })
    }

    fn setbacks(&self) -> u64 {
        self.moves / (MOVES_PER_SETBACK * self.queens.len() as u64)
    }
}
