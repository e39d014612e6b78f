//! The methods side by side, by the comparisons that each makes before its first solution.
//!
//! A random method that fails starts afresh, and pays for its failures. The figure is the median
//! of some trials, which stays exact when the worst of them are cut off at the budget.

use std::num::NonZeroU32;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Mutex;

use super::trials::seeds;
use super::{Method, Search, SearchError};
use crate::settings::{Settings, setters};
use crate::{lesson, threads};

/// Smaller boards have no solution to find, or nothing to search.
const LEAST_SIZE: u32 = 4;
const MOST_SIZE: u32 = 100;

const USUAL_SIZES: [u32; 10] = [4, 8, 12, 16, 20, 24, 32, 48, 64, 100];

/// Measures the classic backtracking and every [`Method`] at some sizes.
pub struct Comparison<'a> {
    sizes: Vec<u32>,
    trials: NonZeroU32,
    seed: u64,
    budget: u64,
    /// Progress is the share of the table that is filled.
    settings: Settings<'a, f64>,
}

/// The result of a [`Comparison`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// The sizes, in ascending order.
    pub sizes: Vec<u32>,
    /// The trials of each random method at each size.
    pub trials: u32,
    /// The comparisons after which a trial was cut off.
    pub budget: u64,
    /// A row for each method.
    pub series: Vec<Series>,
}

/// The work of one method.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Series {
    /// `None` is the classic backtracking.
    pub method: Option<Method>,
    /// The median comparisons at each size, or `None` where that is over the budget.
    pub comparisons: Vec<Option<u64>>,
}

impl<'a> Comparison<'a> {
    /// A comparison at `sizes`, each from 4 to 100, with 9 trials, seed 1 and a budget of
    /// 30 million comparisons.
    pub fn new(sizes: impl IntoIterator<Item = u32>) -> Self {
        let mut sizes: Vec<u32> = sizes.into_iter().collect();
        sizes.sort_unstable();
        sizes.dedup();
        let trials = NonZeroU32::new(9).unwrap();
        Self { sizes, trials, seed: 1, budget: 30_000_000, settings: Settings::default() }
    }

    /// The usual sizes below `largest`, and then that.
    pub fn sizes_up_to(largest: u32) -> Vec<u32> {
        USUAL_SIZES.into_iter().filter(|&size| size < largest).chain([largest]).collect()
    }

    /// Tries each random method this often at each size.
    pub fn trials(self, trials: NonZeroU32) -> Self {
        Self { trials, ..self }
    }

    /// Fixes the random choices.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Cuts a trial off after this many comparisons.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    setters!(f64);

    /// Fills the table, unless it is stopped.
    pub fn run(self) -> Result<Option<Table>, SearchError> {
        if let Some(&size) = self.sizes.iter().find(|it| !(LEAST_SIZE..=MOST_SIZE).contains(it)) {
            return Err(SearchError::Size { size, least: LEAST_SIZE, most: MOST_SIZE });
        }
        let blank = |method| Series { method, comparisons: vec![None; self.sizes.len()] };
        let mut series: Vec<Series> = compared_methods().map(blank).collect();
        let mut cells = Vec::new();
        for Series { method, comparisons } in &mut series {
            cells.extend(comparisons.iter_mut().zip(&self.sizes).map(|cell| (*method, cell)));
        }
        let (total, filled) = (cells.len(), Mutex::new(0));
        let cells = Mutex::new(cells);
        let next_cell = || cells.lock().unwrap().pop();
        threads::run(self.settings.threads.get(), || {
            while let Some((method, (cell, &size))) = next_cell() {
                *cell = self.median(method, size);
                let mut filled = filled.lock().unwrap();
                *filled += 1;
                (self.settings.progress)(f64::from(*filled) / total as f64);
            }
        });
        let Self { sizes, trials, budget, settings, .. } = self;
        Ok((!(settings.stop)()).then_some(Table { sizes, trials: trials.get(), budget, series }))
    }

    /// Of an even number of trials, it is the greater of the middle two.
    fn median(&self, method: Option<Method>, size: u32) -> Option<u64> {
        let Some(method) = method else { return self.backtracking(size) };
        let trials = if method.is_random() { self.trials.get() as usize } else { 1 };
        let (mut works, mut cut_off) = (Vec::new(), 0);
        for seed in seeds(self.seed).take(trials) {
            match self.until_solved(method, size, seed) {
                Some(work) => works.push(work),
                None => cut_off += 1,
            }
            if trials - cut_off <= trials / 2 {
                return None;
            }
        }
        works.sort_unstable();
        Some(works[trials / 2])
    }

    fn until_solved(&self, method: Method, size: u32, seed: u64) -> Option<u64> {
        let mut spent = 0;
        for seed in seeds(seed) {
            let search = Search::new(method).seed(seed);
            let search = if method.is_random() { search } else { search.max_steps(u64::MAX) };
            let outcome = search
                .observe(size, |step| self.may_go_on(spent + step.counters.comparisons))
                .expect("every method takes these sizes");
            spent += outcome.counters.comparisons;
            self.may_go_on(spent).continue_value()?;
            if outcome.solution.is_some() {
                break;
            }
        }
        Some(spent)
    }

    fn backtracking(&self, size: u32) -> Option<u64> {
        let counters = lesson::backtrack(size, |step| match step.event {
            lesson::Event::Solution => Break(()),
            _ => self.may_go_on(step.counters.comparisons),
        });
        (counters.solutions > 0).then_some(counters.comparisons)
    }

    fn may_go_on(&self, spent: u64) -> ControlFlow<()> {
        if spent > self.budget || (self.settings.stop)() { Break(()) } else { Continue(()) }
    }
}

impl Table {
    /// The most work in any cell that is within the budget, and at least 1.
    pub(crate) fn greatest(&self) -> u64 {
        let cells = self.series.iter().flat_map(|series| &series.comparisons);
        cells.flatten().copied().fold(1, u64::max)
    }
}

/// Each method with its usual settings, and with the refinement that courses teach for it.
fn compared_methods() -> impl Iterator<Item = Option<Method>> {
    let refined = |method| match method {
        Method::ForwardChecking { all, .. } => {
            Some(Method::ForwardChecking { fewest_first: true, all })
        }
        Method::HillClimbing { restarts, .. } => {
            Some(Method::HillClimbing { sideways: 100, restarts })
        }
        _ => None,
    };
    let methods = Method::ALL.iter().flat_map(move |&usual| [Some(usual), refined(usual)]);
    std::iter::once(None).chain(methods.flatten().map(Some))
}
