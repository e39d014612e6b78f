//! The ways in which boards of a known size may stand in a text that holds anything else too.
//!
//! Nothing here knows a word. Text that is read in the wrong layout next to never gives a solution,
//! so a caller tries each that is [proposed](Layout::proposed), and keeps the one that finds most.

mod found;
mod grids;
mod layout;
mod lists;
mod marks;

pub(crate) use found::{Found, Queens};
pub(crate) use layout::{Layout, prepared};
