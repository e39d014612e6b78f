//! The programs that students write, described by their decision points.
//!
//! A [`Model`] is one loop over columns inside one recursion, with a [`Check`] for the squares and a
//! way to report. Each field is something that its author had to decide, so a slip is one changed
//! field. An explicit stack and a loop over permutations visit the same boards as this recursion, and
//! their slips are changes to the same fields.

mod compare;
mod flags;
mod program;
mod run;
mod spot;
mod state;
mod sum;
mod walks;

pub(super) use compare::{Clashes, Rows, Test, first_rows};
pub(super) use flags::{Flags, Key};
pub(super) use program::*;
pub(super) use run::{Halt, run};
pub(super) use spot::{Cell, Spot, Union};
pub(super) use sum::{Change, Sum, Term};
pub(super) use walks::{Walk, Walks};
