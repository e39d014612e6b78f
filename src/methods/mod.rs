//! The methods that courses teach after backtracking, written to be read.
//!
//! A [`Search`] runs one [`Method`] and tells an observer each [`Step`]. [`Trials`] finds how often
//! it succeeds, and a [`Comparison`] sets all the methods side by side.
//!
//! ```
//! use queens::methods::{Method, Search};
//!
//! let method = Method::HillClimbing { sideways: 100, restarts: 10 };
//! let outcome = Search::new(method).seed(7).run(8)?;
//! assert!(outcome.solution.is_some());
//! # Ok::<(), queens::methods::SearchError>(())
//! ```
//!
//! A board's *score* is the number of pairs of queens that attack each other, even through a third.
//! A solution scores 0.

mod annealing;
mod chart;
mod columns;
mod compare;
mod forward_checking;
mod genetic;
mod hill_climbing;
#[cfg(feature = "json")]
mod json;
mod method;
mod min_conflicts;
mod run;
mod search;
mod sentences;
mod step;
#[cfg(test)]
mod tests;
mod trials;

#[cfg(feature = "page")]
pub(crate) use chart::PENS;
pub use columns::Columns;
pub use compare::{Comparison, Series, Table};
pub use method::Method;
pub use search::{Search, SearchError};
pub use step::{Counters, Ending, Event, Individual, Outcome, Step};
pub use trials::{Tally, Trials};
