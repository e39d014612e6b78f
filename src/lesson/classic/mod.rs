//! Backtracking as it is taught, step by step.

mod recursion;
mod step;

pub use recursion::backtrack;
pub use step::{Counters, Event, Step};
