//! Backtracking that weighs the whole board before each choice: put a queen on the likeliest
//! opening, and if that fails, close the opening.
//!
//! It is slow, but its [`Prices`] see crowding that no amount of placing queens would show.

use super::openings::{Opening, Openings};
use super::prices::Prices;
use super::team::{Credit, Runner, Turn};
use crate::random::Random;

const NONE: u32 = u32::MAX;
/// Prices carry over from one choice to the next, so only the first needs much scaling.
const FIRST_SCALING: Scaling = Scaling { passes: 300, tolerance: 0.001 };
const LATER_SCALING: Scaling = Scaling { passes: 3, tolerance: 0.05 };
/// If the first scaling is this slow, the diagonals have little or no room even for fractions.
const CROWDED: Scaling = Scaling { passes: 50, tolerance: 0.02 };
/// What a main line's weight gains when it is found empty.
const BLAME: f64 = 0.1;

/// When to stop scaling prices and make a choice.
#[derive(Clone, Copy)]
struct Scaling {
    passes: u32,
    tolerance: f64,
}

#[derive(Clone)]
pub(super) struct Balanced {
    size: usize,
    /// The first `live` are live, and that includes the queens. Closing an opening only reorders
    /// these, so restoring `live` undoes it.
    openings: Vec<Opening>,
    live: usize,
    /// The choices whose other branch is still to come, oldest first, and what was live before each.
    untried: Vec<(usize, Opening)>,
    dead_ends: u64,
    is_crowded: bool,
    /// Whether every forced queen is placed.
    is_settled: bool,
    scaling: Scaling,
    prices: Prices,
    /// For each main line, its live openings, and a weight that draws choices to it.
    counts: Vec<u32>,
    weights: Vec<f64>,
    /// For each line, the index of a forced queen on it.
    claims: Vec<u32>,
    random: Random,
}

impl Balanced {
    pub fn new(openings: &Openings, random: Random) -> Self {
        Self {
            size: openings.size,
            openings: openings.all.clone(),
            live: openings.all.len(),
            untried: Vec::new(),
            dead_ends: 0,
            is_crowded: false,
            is_settled: false,
            scaling: FIRST_SCALING,
            prices: Prices::new(openings),
            counts: vec![0; 2 * openings.size],
            weights: vec![1.0; 2 * openings.size],
            claims: vec![NONE; openings.line_count],
            random,
        }
    }

    fn retain(&mut self, keep: impl Fn(&Self, u32, Opening) -> bool) {
        let mut kept = 0;
        for index in 0..self.live {
            if keep(self, index as u32, self.openings[index]) {
                self.openings.swap(kept, index);
                kept += 1;
            }
        }
        self.is_settled = kept == self.live;
        self.live = kept;
    }

    /// Closes whatever is attacked by the last opening of a row or column.
    fn place_forced(&mut self) -> Turn {
        self.counts.fill(0);
        for opening in &self.openings[..self.live] {
            self.counts[opening[0] as usize] += 1;
            self.counts[opening[1] as usize] += 1;
        }
        if let Some(line) = self.counts.iter().position(|&count| count == 0) {
            self.weights[line] += BLAME;
            return self.go_back();
        }
        self.claims.fill(NONE);
        for (index, opening) in (0..).zip(&self.openings[..self.live]) {
            if self.counts[opening[0] as usize] == 1 || self.counts[opening[1] as usize] == 1 {
                opening.iter().for_each(|&line| self.claims[line as usize] = index);
            }
        }
        self.retain(|this, index, opening| {
            opening.iter().all(|&line| [NONE, index].contains(&this.claims[line as usize]))
        });
        if self.is_settled && self.live == self.size {
            return Turn::Solved(self.openings[..self.live].to_vec());
        }
        Turn::Unfinished
    }

    /// The likeliest opening, leaning to lines that were found empty, with a little luck.
    fn choose(&mut self) -> Opening {
        let mut best = (f64::MIN, self.openings[0]);
        for opening in &self.openings[..self.live] {
            let [row, column] = [opening[0] as usize, opening[1] as usize];
            if self.counts[row] > 1 {
                let luck = 1.0 + self.random.below(1024) as f64 / 8192.0;
                let weight = self.weights[row] + self.weights[column];
                let score = self.prices.share(opening) * weight * luck;
                if score > best.0 {
                    best = (score, *opening);
                }
            }
        }
        best.1
    }

    fn branch(&mut self) {
        let choice = self.choose();
        self.untried.push((self.live, choice));
        self.scaling = LATER_SCALING;
        self.retain(|_, _, opening| opening == choice || (0..4).all(|i| opening[i] != choice[i]));
        debug_assert!(!self.is_settled, "a choice closes the rest of its row");
    }

    fn go_back(&mut self) -> Turn {
        self.dead_ends += 1;
        let Some((live, choice)) = self.untried.pop() else { return Turn::Exhausted };
        self.close(live, choice);
        Turn::Unfinished
    }

    fn close(&mut self, live: usize, choice: Opening) {
        (self.scaling, self.live) = (LATER_SCALING, live);
        self.retain(|_, _, opening| opening != choice);
        debug_assert_eq!(self.live + 1, live, "the choice was live when it was made");
    }
}

impl Runner for Balanced {
    fn work(&mut self, credit: &mut Credit) -> Turn {
        let sweep = (self.live + self.claims.len()) as u64;
        if !self.is_settled {
            credit.spend(sweep.max(1));
            return self.place_forced();
        }
        credit.spend(3 * sweep);
        let live = &self.openings[..self.live];
        let error = self.prices.scale(live);
        let passes = FIRST_SCALING.passes - self.scaling.passes;
        self.is_crowded |= passes == CROWDED.passes && error > CROWDED.tolerance;
        if self.prices.rule_out(live) {
            return self.go_back();
        } else if self.scaling.passes > 0 && error > self.scaling.tolerance {
            self.scaling.passes -= 1;
        } else {
            self.branch();
        }
        Turn::Unfinished
    }

    /// Gives away the oldest untried branch, which is likely to be the largest.
    fn split(&mut self) -> Option<Self> {
        let (live, choice) = (!self.untried.is_empty()).then(|| self.untried.remove(0))?;
        let mut other = Self { untried: Vec::new(), dead_ends: 0, ..self.clone() };
        other.close(live, choice);
        Some(other)
    }

    fn setbacks(&self) -> u64 {
        self.dead_ends
    }

    fn is_promising(&self) -> bool {
        self.is_crowded
    }
}
