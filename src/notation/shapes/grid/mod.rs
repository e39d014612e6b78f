//! Boards with a symbol for every square. A text is cut into rows of `cells`, by its `fields` or by
//! `places`; a `legend` gives each symbol its meaning; and the rows `stack` up into boards.

mod cells;
mod fields;
mod legend;
mod places;
mod stack;
mod survey;

pub use survey::survey;
