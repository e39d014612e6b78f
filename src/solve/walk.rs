//! Local search for tight puzzles, where a queen can seldom move without pushing others off.
//!
//! Each step fills an empty row or column and lifts the queens in the way. A line gains weight each
//! time it is found empty, so the walk learns which queens are hard to put back.

use super::openings::{Opening, Openings};
use super::race::{Runner, Turn};
use super::random::Random;

const NONE: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Walk<'a> {
    by_main_line: &'a [Vec<Opening>],
    /// The last queen of each row, which stands only if it is the row's `holder`.
    queens: Vec<Opening>,
    /// For each line, the row of the queen on it.
    holder: Vec<u32>,
    /// Every empty main line, and perhaps some that have since been filled.
    empty: Vec<u32>,
    is_listed: Vec<bool>,
    weights: Vec<i64>,
    /// The step at which each row's queen was placed.
    placed_at: Vec<u64>,
    moves: u64,
    steps: u64,
    random: Random,
}

impl<'a> Walk<'a> {
    pub fn new(openings: &Openings, by_main_line: &'a [Vec<Opening>], random: Random) -> Self {
        let size = openings.size;
        Self {
            by_main_line,
            queens: vec![[NONE; 4]; size],
            holder: vec![NONE; openings.line_count],
            empty: (0..2 * size as u32).collect(),
            is_listed: vec![true; 2 * size],
            weights: vec![1; 2 * size],
            placed_at: vec![0; size],
            moves: 0,
            steps: 0,
            random,
        }
    }

    /// The weight of the lines that a queen on `opening` would empty, less that of those it fills.
    fn cost(&self, opening: Opening) -> i64 {
        let weight = |opening: Opening| {
            self.weights[opening[0] as usize] + self.weights[opening[1] as usize]
        };
        let mut cost = -weight(opening);
        for line in opening {
            let row = self.holder[line as usize];
            if row != NONE {
                let is_new = self.moves - self.placed_at[row as usize] < 3;
                cost += weight(self.queens[row as usize]) << if is_new { 8 } else { 0 };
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
        self.placed_at[row as usize] = self.moves;
    }

    fn lift(&mut self, queen: Opening) {
        for line in queen {
            self.holder[line as usize] = NONE;
        }
        for &line in &queen[..2] {
            if !std::mem::replace(&mut self.is_listed[line as usize], true) {
                self.empty.push(line);
            }
        }
    }
}

impl Runner for Walk<'_> {
    fn run(&mut self, steps: u64) -> Turn {
        let end = self.steps + steps;
        while self.steps < end {
            if self.empty.is_empty() {
                return Turn::Solved(self.queens.clone());
            }
            let line = self.empty.swap_remove(self.random.below(self.empty.len())) as usize;
            self.is_listed[line] = false;
            if self.holder[line] != NONE {
                continue;
            }
            let choices = &self.by_main_line[line];
            let (back, front) = choices.split_at(self.random.below(choices.len()));
            let cheapest = front.iter().chain(back).min_by_key(|&&opening| self.cost(opening));
            let Some(&opening) = cheapest else { return Turn::Exhausted };
            self.place(opening);
            self.weights[line] += 1;
            self.moves += 1;
            self.steps += 4 * choices.len() as u64 + 16;
            if self.moves % (50 * self.queens.len() as u64) == 0 {
                self.weights.iter_mut().for_each(|weight| *weight = *weight / 2 + 1);
            }
        }
        Turn::Unfinished
    }

    fn split(&mut self) -> Option<Self> {
        Some(Self { random: self.random.fork(), ..self.clone() })
    }

    fn setbacks(&self) -> u64 {
        self.moves / (64 * self.queens.len() as u64)
    }
}
