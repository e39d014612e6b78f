//! Backtracking as it is taught, and why a student's program goes wrong.
//!
//! [`backtrack`] is the classic recursion, which tells an observer each [`Step`].

mod classic;
mod step;

pub use classic::backtrack;
pub use step::{Counters, Event, Step};
