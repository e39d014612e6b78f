//! One run of one method, from its settings to its outcome.

use std::ops::ControlFlow::{self, Break, Continue};

use super::run::Run;
use super::{Method, Outcome, Step};
use super::{annealing, forward_checking, genetic, hill_climbing, min_conflicts};

/// A method with its seed. The same search always takes the same steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    pub(crate) method: Method,
    pub(crate) seed: u64,
    pub(crate) max_steps: Option<u64>,
}

/// A size or a setting that is out of range. [`sentence`](Self::sentence) says it in Chinese too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence(crate::Language::English))]
#[non_exhaustive]
pub enum SearchError {
    /// Too few queens, or too many.
    Size {
        /// The number asked for.
        size: u32,
        /// The fewest that will do.
        least: u32,
        /// The most that will do.
        most: u32,
    },
    /// The first temperature of simulated annealing.
    Temperature,
    /// The cooling of simulated annealing.
    Cooling,
    /// The population of the genetic algorithm.
    Population,
    /// The chance of mutation in the genetic algorithm.
    Mutation,
}

impl Search {
    /// A search with seed 1.
    pub fn new(method: Method) -> Self {
        Self { method, seed: 1, max_steps: None }
    }

    /// Fixes the random choices.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Gives up after this many steps. Otherwise min-conflicts gives up after 100 N, the genetic
    /// algorithm after 1000, and the others after ten million.
    pub fn max_steps(self, steps: u64) -> Self {
        Self { max_steps: Some(steps), ..self }
    }

    /// If this seed starts on a solution by luck, and so shows nothing of the method, the first
    /// seed that does not.
    pub fn better_seed(self, size: u32) -> Option<u64> {
        let is_lucky = |seed| {
            self.seed(seed).max_steps(0).run(size).is_ok_and(|start| start.solution.is_some())
        };
        is_lucky(self.seed).then(|| (1..=100).find(|&seed| !is_lucky(seed)))?
    }

    /// Searches for `size` queens.
    pub fn run(self, size: u32) -> Result<Outcome, SearchError> {
        self.observe(size, |_| Continue(()))
    }

    /// Searches for `size` queens, and tells `observer` each step on the way. The observer stops
    /// the search by returning [`ControlFlow::Break`].
    pub fn observe(
        self,
        size: u32,
        mut observer: impl FnMut(Step<'_>) -> ControlFlow<()>,
    ) -> Result<Outcome, SearchError> {
        self.method.admit(size)?;
        let max_steps = self.max_steps.unwrap_or(self.method.usual_max_steps(size));
        let mut run = Run::new(size, self.seed, max_steps, &mut observer);
        let (Continue(ending) | Break(ending)) = match self.method {
            Method::ForwardChecking { fewest_first, all } => {
                forward_checking::search(&mut run, fewest_first, all)
            }
            Method::MinConflicts { greedy_start } => min_conflicts::search(&mut run, greedy_start),
            Method::HillClimbing { sideways, restarts } => {
                hill_climbing::search(&mut run, sideways, restarts)
            }
            Method::SimulatedAnnealing { temperature, cooling } => {
                let usual = 1.0 - 1.0 / f64::from(20 * size * size);
                annealing::search(&mut run, temperature, cooling.unwrap_or(usual))
            }
            Method::Genetic { population, mutation } => {
                genetic::search(&mut run, population as usize, mutation)
            }
        };
        Ok(run.finish(self, ending))
    }
}
