//! Backtracking as it is taught, and whether and why a student's program goes wrong.
//!
//! [`backtrack`] is the classic recursion, which tells an observer each [`Step`]. [`diagnose`]
//! judges what a program printed and names the likely [`Mistake`]; a [`Diagnoser`] also takes a
//! bare count, or a function to call at several sizes. A [`Report`] tells the student.
//!
//! Judging flows one way: `transcript`, `verdict`, `diagnosis`, `report`.

mod classic;
pub(crate) mod diagnoser;
mod diagnosis;
pub(crate) mod examiner;
pub(crate) mod judge;
pub(crate) mod own_size;
mod report;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod transcript;
pub(crate) mod verdict;
pub(crate) mod voice;

pub use crate::execution::{Ending, Execution};
pub use classic::{Counters, Event, Step, backtrack};
pub use diagnoser::{DiagnoseError, Diagnoser, MAX_OUTPUT, diagnose};
pub use diagnosis::{Diagnosis, Mistake, Suspect};
pub use judge::{MAX_DIAGNOSED_SIZE, MAX_JUDGED_SIZE};
pub use report::{Part, Report};
pub use task::{Task, Tasks};
pub use verdict::{Example, Flaw, Runs, Tally, Verdict};
pub use voice::{Remedy, Voice};
