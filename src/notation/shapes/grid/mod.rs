//! Boards with a symbol for every square.

mod legend;
mod stack;
mod survey;

pub(super) use survey::survey;
