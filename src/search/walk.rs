//! One job's search, which turns to the solver when the next solution is long in coming.
//!
//! A job's size is a guess, and in a tight puzzle it can be a million times too small. So after a
//! long wait the sweep is dropped. If the solver finds the job dead, that is its end. If not, its
//! children are searched in turn, in the same way.

use std::ops::Range;

use super::jobs::Order;
use super::rules::{Position, Rules, SIDE};
use super::sweep::Sweep;
use crate::settings::Stop;

/// The sweep's steps that make a long wait: a few usual jobs' worth. Tests need many waits.
const PATIENCE: u64 = if cfg!(test) { 1 } else { 32 };

#[derive(Clone, Debug)]
pub(super) struct Walk {
    order: Order,
    sweep: Sweep,
    /// The part of the job that is being swept.
    part: Option<Part>,
    /// The parts to come. The next is last.
    waiting: Vec<Position>,
    /// How many solutions a dropped sweep gave already, and are still to be met again.
    repeats: u64,
}

#[derive(Clone, Debug)]
struct Part {
    top: Position,
    found: u64,
    /// The steps up to the last solution, and since.
    fruitful: u64,
    idle: u64,
}

impl Part {
    /// Starting again repeats the fruitful steps, so the wait must outweigh them.
    fn is_overdue(&self) -> bool {
        self.idle >= PATIENCE.max(self.fruitful)
    }
}

impl Walk {
    pub fn new(order: Order) -> Self {
        Self { order, sweep: Sweep::default(), part: None, waiting: Vec::new(), repeats: 0 }
    }

    /// Starts on the subtree below `top`.
    pub fn start(&mut self, top: &Position) {
        (self.part, self.repeats) = (None, 0);
        self.waiting.clear();
        self.waiting.push(top.clone());
    }

    /// Searches for a while, and gives the numbers of the new solutions, or `None` at the end. With
    /// the solver it may be a long while, which `stop` cuts short, but never to a wrong result.
    pub fn step(&mut self, rules: &Rules, stop: Stop) -> Option<Range<usize>> {
        let Some(part) = &mut self.part else {
            debug_assert!(!self.waiting.is_empty() || self.repeats == 0, "a solution was lost");
            let top = self.waiting.pop()?;
            self.sweep.start(rules, &top, self.order);
            self.part = Some(Part { top, found: 0, fruitful: 0, idle: 0 });
            return Some(0..0);
        };
        match self.sweep.step() {
            None => self.part = None,
            Some(0) if !part.is_overdue() => part.idle += 1,
            Some(0) => {
                if part.found > 0 || !rules.is_dead(&part.top, 1, stop) {
                    self.repeats += part.found;
                    self.waiting.extend(self.order.children(rules, &part.top).rev());
                }
                self.part = None;
            }
            Some(found) => {
                part.found += found as u64;
                part.fruitful += std::mem::take(&mut part.idle) + 1;
                let repeated = self.repeats.min(found as u64);
                self.repeats -= repeated;
                return Some(repeated as usize..found);
            }
        }
        Some(0..0)
    }

    /// Whether the next step may turn to the solver.
    pub fn is_overdue(&self) -> bool {
        self.part.as_ref().is_some_and(Part::is_overdue)
    }

    /// The number of solutions left, or `None` if stopped.
    pub fn count(&mut self, rules: &Rules, stop: Stop) -> Option<u128> {
        let (mut total, mut steps) = (0, 0u32);
        while let Some(found) = self.step(rules, stop) {
            total += found.len() as u128;
            if steps.is_multiple_of(64) && stop() {
                return None;
            }
            steps = steps.wrapping_add(1);
        }
        Some(total)
    }

    /// The column in each row of one of the solutions that the last step found.
    pub fn solution(&mut self, number: usize) -> &[u8; SIDE] {
        self.sweep.solution(number)
    }
}
