//! A position that looks at the whole board before each choice.
//!
//! Every line has a *price*, and an opening's *share* of a queen is the product of the prices of
//! its four lines. Prices are scaled in turn (Sinkhorn's method) until each main line holds one
//! queen's worth and no diagonal holds more. The largest share is the likeliest choice.
//!
//! The prices also prove dead ends. A solution uses each main line once and each diagonal at most
//! once, and no diagonal's price is above 1. So the product of its shares is at least the product
//! of all prices. If even the largest share of each row falls short of that, there is no solution.
//! That holds for any prices, and so catches every kind of crowding that counting can show.
//!
//! Only `+`, `*` and `/` touch the prices, and those round alike on every platform.

use super::{Finding, Position};
use crate::solve::openings::{Opening, Openings};
use crate::solve::random::Random;

const NONE: u32 = u32::MAX;
/// Prices stay between this and its inverse, so that a product of four is an ordinary number.
const MAX_PRICE: f64 = 1e60;

#[derive(Clone)]
pub(in crate::solve) struct Balanced {
    size: usize,
    /// The first `live` are live, and that includes the queens. Closing an opening only reorders
    /// these, so restoring `live` undoes it.
    openings: Vec<Opening>,
    live: usize,
    prices: Vec<f64>,
    /// How often each main line has been part of a dead end.
    weights: Vec<f64>,
    /// Passes of scaling that this position may still have. `None` until forced queens are placed.
    passes_left: Option<u32>,
    is_root: bool,
    random: Random,
    // Room to work in: for each line, for each line, for each line, and for each live opening.
    counts: Vec<u32>,
    claims: Vec<u32>,
    loads: Vec<f64>,
    shares: Vec<f64>,
}

impl Balanced {
    pub fn new(openings: &Openings, random: &mut Random) -> Self {
        Self {
            size: openings.size,
            openings: openings.all.clone(),
            live: openings.all.len(),
            prices: vec![1.0; openings.line_count],
            weights: vec![1.0; 2 * openings.size],
            passes_left: None,
            is_root: true,
            random: random.fork(),
            counts: vec![0; 2 * openings.size],
            claims: vec![NONE; openings.line_count],
            loads: vec![0.0; openings.line_count],
            shares: Vec::new(),
        }
    }

    fn retain(&mut self, keep: impl Fn(&Self, usize, Opening) -> bool) {
        let mut kept = 0;
        for index in 0..self.live {
            if keep(self, index, self.openings[index]) {
                self.openings.swap(kept, index);
                kept += 1;
            }
        }
        self.live = kept;
    }

    /// Closes what is attacked by an opening that is the last of its row or column.
    fn place_forced(&mut self) -> Finding<Opening> {
        self.counts.fill(0);
        for opening in &self.openings[..self.live] {
            self.counts[opening[0] as usize] += 1;
            self.counts[opening[1] as usize] += 1;
        }
        if let Some(line) = self.counts.iter().position(|&count| count == 0) {
            self.weights[line] += 0.1_f64;
            return Finding::DeadEnd;
        }
        self.claims.fill(NONE);
        for (index, opening) in (0..).zip(&self.openings[..self.live]) {
            if self.counts[opening[0] as usize] == 1 || self.counts[opening[1] as usize] == 1 {
                opening.iter().for_each(|&line| self.claims[line as usize] = index);
            }
        }
        let before = self.live;
        self.retain(|this, index, opening| {
            opening.iter().all(|&line| [NONE, index as u32].contains(&this.claims[line as usize]))
        });
        if self.live == before {
            if self.live == self.size {
                return Finding::Solved(self.openings[..self.live].to_vec());
            }
            self.passes_left = Some(if self.is_root { 300.0_f64 } else { 10.0_f64 } as u32);
        }
        Finding::Unfinished
    }

    /// One pass of scaling, rows last. Returns the furthest that a main line was from one queen.
    fn scale(&mut self) -> f64 {
        let live = &self.openings[..self.live];
        let mut worst: f64 = 0.0;
        for kind in [3, 2, 1, 0] {
            for opening in live {
                let [row, column, rising, falling] = opening.map(|line| self.prices[line as usize]);
                self.loads[opening[kind] as usize] += (row * column) * (rising * falling);
            }
            let lines = if kind < 2 {
                kind * self.size..(kind + 1) * self.size
            } else {
                2 * self.size..self.prices.len()
            };
            let ceiling = if kind < 2 { MAX_PRICE } else { 1.0 };
            for (price, load) in self.prices[lines.clone()].iter_mut().zip(&mut self.loads[lines]) {
                if *load > 0.0 {
                    if kind < 2 {
                        worst = worst.max((*load - 1.0).abs());
                    }
                    *price = (*price / *load).clamp(1.0 / MAX_PRICE, ceiling);
                    *load = 0.0;
                }
            }
        }
        worst
    }

    /// Whether the prices prove that there is no solution.
    fn is_overpriced(&mut self) -> bool {
        let live = &self.openings[..self.live];
        self.shares.clear();
        for opening in live {
            let share: f64 = opening.iter().map(|&line| self.prices[line as usize]).product();
            self.shares.push(share);
            for line in opening {
                self.loads[*line as usize] = self.loads[*line as usize].max(share);
            }
        }
        let mut ratio = Product::ONE;
        for (line, (load, &price)) in self.loads.iter_mut().zip(&self.prices).enumerate() {
            let largest = std::mem::take(load);
            if largest > 0.0 {
                ratio.multiply(price);
            }
            if line < self.size {
                ratio.multiply(1.0 / largest);
            }
        }
        ratio.is_clearly_above_one()
    }

    fn choose(&mut self) -> Opening {
        let mut best = (f64::MIN, self.openings[0]);
        for (&opening, &share) in self.openings.iter().zip(&self.shares) {
            let [row, column] = [opening[0] as usize, opening[1] as usize];
            if self.counts[row] > 1 {
                let luck = 1.0 + self.random.below(1024) as f64 / 8192.0_f64;
                let score = share * (self.weights[row] + self.weights[column]) * luck;
                if score > best.0 {
                    best = (score, opening);
                }
            }
        }
        best.1
    }
}

impl Position for Balanced {
    type Choice = Opening;
    type Mark = usize;
    const DEAD_ENDS_PER_SETBACK: u64 = 1;

    fn examine(&mut self, steps: &mut u64) -> Finding<Opening> {
        let sweep = (self.live + self.prices.len()) as u64;
        let Some(passes_left) = self.passes_left else {
            *steps += 2 * sweep;
            return self.place_forced();
        };
        *steps += 4 * sweep;
        let worst = self.scale();
        if self.is_overpriced() {
            Finding::DeadEnd
        } else if passes_left > 0 && worst > if self.is_root { 0.001 } else { 0.05_f64 } {
            self.passes_left = Some(passes_left - 1);
            Finding::Unfinished
        } else {
            Finding::Branch(self.choose())
        }
    }

    fn mark(&self) -> usize {
        self.live
    }

    fn place(&mut self, choice: Opening) {
        (self.passes_left, self.is_root) = (None, false);
        self.retain(|_, _, opening| opening == choice || (0..4).all(|i| opening[i] != choice[i]));
    }

    fn close(&mut self, live: usize, choice: Opening) {
        (self.passes_left, self.live) = (None, live);
        self.retain(|_, _, opening| opening != choice);
    }
}

/// A product of very many factors: `value` times `STEP` to the power `steps`.
struct Product {
    value: f64,
    steps: i64,
}

impl Product {
    const ONE: Self = Self { value: 1.0, steps: 0 };
    const STEP: f64 = 1e20;

    fn multiply(&mut self, factor: f64) {
        self.value *= factor;
        while self.value > Self::STEP {
            (self.value, self.steps) = (self.value / Self::STEP, self.steps + 1);
        }
        while self.value < 1.0 / Self::STEP {
            (self.value, self.steps) = (self.value * Self::STEP, self.steps - 1);
        }
    }

    /// The margin is far more than all the rounding of a few million factors.
    fn is_clearly_above_one(&self) -> bool {
        match self.steps {
            ..0 => false,
            0 => self.value > 1.001,
            1 => self.value * Self::STEP > 1.001,
            2.. => true,
        }
    }
}
