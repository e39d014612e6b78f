//! From answers to a verdict, which needs proof: positive evidence at every size that is judged, or a
//! witness that can be shown to the student. With neither there is no verdict.

mod case;
mod decide;
mod doubts;
mod excuses;
mod notes;
mod proof;
mod ruling;
mod tally;

pub(crate) use case::for_job;
pub(crate) use decide::decide;
pub(crate) use notes::failure;
pub(crate) use ruling::{Doubt, Grounds, Ruling, Witness};
pub use ruling::{Runs, Verdict};
pub use tally::{Example, Flaw, Tally};
