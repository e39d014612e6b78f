//! The N-Queens problem: place N queens on an N by N board so that none attacks another.

pub mod board;
pub mod count;
pub mod draw;
pub mod journal;
mod language;
pub mod lesson;
pub mod notation;
mod random;
pub mod search;
pub mod solve;
mod threads;

pub use board::{Board, Solution, Square};
pub use count::count;
pub use language::Language;
