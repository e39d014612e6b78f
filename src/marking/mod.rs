//! Marking students' programs.
//!
//! A [`Marker`] holds the assignment. It takes work as it was handed in, in Python, Java, C, C++ or
//! JavaScript, and gives a [`Mark`] for each piece, which [`write_csv`] and [`pages`] lay out.
//!
//! ```no_run
//! use queens::marking::Marker;
//! use queens::{Language, lesson::Task};
//!
//! for mark in Marker::new().task(Task::All).sizes(4..=9).run("handed-in".as_ref())? {
//!     println!("{}: {}", mark.name, mark.reason(Language::English));
//! }
//! # Ok::<(), queens::marking::MarkError>(())
//! ```

mod class;
mod mark;
mod marker;
mod pages;
mod probing;
mod runner;
mod spreadsheet;
mod submission;
mod trial;
mod way;

pub use class::{headings, summary};
pub use mark::Mark;
pub use marker::{MarkError, Marker, Progress};
pub use pages::pages;
pub use spreadsheet::write_csv;
pub use way::InputKind;
