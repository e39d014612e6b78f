//! The join: one colour's tallies, from the placements on its two quadrants.
//!
//! Nothing here may change a result, so all of it is free to be tuned.

mod block;
mod carries;
mod flush;
mod group;
mod joiner;
mod narrow;
mod pairs;
mod panels;
mod placements;
mod pool;
mod portion;
mod shape;
mod shelf;
mod stream;
mod tables;
mod tallies;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(super) use joiner::{Joiner, MOST_STRIP_LINES, strips};
pub(super) use pool::{Contents, MOST_OWNERS, Pool};
pub(super) use portion::Portion;
pub(super) use shape::Shape;
pub(super) use shelf::Shelf;
pub(super) use tallies::{CELLS, FULL};

use super::geometry::{Quadrants, Set};
use super::halves::Colour;
use crate::settings::Stop;

/// The work was stopped.
#[derive(Debug)]
pub(crate) struct Stopped;

#[inline(always)]
pub(super) fn check(stop: Stop<'_>) -> Result<(), Stopped> {
    if stop() { Err(Stopped) } else { Ok(()) }
}

/// Some columns of a table of tallies, to be computed.
pub(super) struct Strip<'a> {
    pub colour: Colour,
    pub quadrants: &'a Quadrants,
    pub contents: &'a Contents,
    pub pool: &'a Pool,
    pub odd_rows: Set,
    /// A bit for each of the pool's sets of even rows whose tallies are wanted.
    pub even_sets: u64,
    /// One of [`strips`].
    pub classes: Range<usize>,
    /// A stream takes no further class once it has this many entries.
    pub most_entries: usize,
}
