//! Prices for lines, which show where queens are likely to stand and when they cannot all fit.
//!
//! An opening's *share* of a queen is the product of the prices of its four lines. The prices are
//! scaled in turn (Sinkhorn's method) until each main line holds one queen's worth, and no diagonal
//! holds more.
//!
//! A solution uses each main line once and each diagonal at most once, and no diagonal's price is
//! above 1. So the product of its shares is at least the product of all the prices. If even the
//! largest shares of the rows fall short of that, there is no solution. This holds for any prices,
//! however roughly they were scaled.
//!
//! Only `+`, `*` and `/` touch the prices, and those round alike on every platform.

use super::openings::{Opening, Openings};

/// Prices stay between this and its inverse, so that a product of four is an ordinary number.
const MAX_PRICE: f64 = 1e60;

#[derive(Clone)]
pub(super) struct Prices {
    size: usize,
    prices: Vec<f64>,
    /// Room for a number for each line. All are 0 between calls.
    loads: Vec<f64>,
}

impl Prices {
    pub fn new(openings: &Openings) -> Self {
        let count = openings.line_count;
        Self { size: openings.size, prices: vec![1.0; count], loads: vec![0.0; count] }
    }

    pub fn share(&self, opening: &Opening) -> f64 {
        let [row, column, rising, falling] = opening.map(|line| self.prices[line as usize]);
        (row * column) * (rising * falling)
    }

    /// Scales every price once, and returns the furthest that a main line was from one queen.
    pub fn scale(&mut self, live: &[Opening]) -> f64 {
        let (size, count) = (self.size, self.prices.len());
        let mut error: f64 = 0.0;
        for (kind, lines) in
            [(3, 2 * size..count), (2, 2 * size..count), (1, size..2 * size), (0, 0..size)]
        {
            for opening in live {
                self.loads[opening[kind] as usize] += self.share(opening);
            }
            let is_main = kind < 2;
            let ceiling = if is_main { MAX_PRICE } else { 1.0 };
            for line in lines {
                let load = std::mem::take(&mut self.loads[line]);
                if load > 0.0 {
                    self.prices[line] = (self.prices[line] / load).clamp(1.0 / MAX_PRICE, ceiling);
                }
                if is_main {
                    error = error.max((load - 1.0).abs());
                }
            }
        }
        error
    }

    /// Whether the prices prove that `live`, which has an opening in each row, holds no solution.
    pub fn rule_out(&mut self, live: &[Opening]) -> bool {
        debug_assert!(self.prices[2 * self.size..].iter().all(|&price| price <= 1.0));
        debug_assert!(self.loads.iter().all(|&load| load == 0.0));
        for opening in live {
            let share = self.share(opening);
            for &line in opening {
                self.loads[line as usize] = self.loads[line as usize].max(share);
            }
        }
        let mut ratio = Product::ONE;
        for (line, (load, &price)) in self.loads.iter_mut().zip(&self.prices).enumerate() {
            let largest_share = std::mem::take(load);
            if largest_share > 0.0 {
                ratio.multiply(price);
            }
            if line < self.size {
                ratio.multiply(1.0 / largest_share);
            }
        }
        ratio.is_clearly_above_one()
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
    /// Far more than all the rounding of some millions of factors.
    const MARGIN: f64 = 1.001;

    fn multiply(&mut self, factor: f64) {
        debug_assert!(factor.is_normal(), "the loops below would not end");
        self.value *= factor;
        while self.value > Self::STEP {
            (self.value, self.steps) = (self.value / Self::STEP, self.steps + 1);
        }
        while self.value < 1.0 / Self::STEP {
            (self.value, self.steps) = (self.value * Self::STEP, self.steps - 1);
        }
    }

    fn is_clearly_above_one(&self) -> bool {
        match self.steps {
            ..0 => false,
            0 => self.value > Self::MARGIN,
            1 => self.value * Self::STEP > Self::MARGIN,
            2.. => true,
        }
    }
}
