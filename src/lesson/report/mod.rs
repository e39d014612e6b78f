//! A diagnosis in words and pictures, once for the terminal, the page, the feedback files and Python.

mod compose;
mod doubts;
#[cfg(feature = "json")]
mod json;
mod notes;
mod parts;
mod sentences;
mod voice;

pub use parts::{Part, Report};
pub use voice::{Remedy, Voice};
