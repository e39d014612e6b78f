//! The N-Queens problem: place N queens on an N by N board so that none attacks another.
//!
//! ```
//! use queens::Board;
//!
//! // Count the solutions.
//! assert_eq!(queens::count(8)?, 92);
//!
//! // List those of a puzzle, which may have given queens and blocked squares.
//! let puzzle = Board::new(8)?.with_queens([(0, 0)])?.with_blocked([(1, 6)])?;
//! let listed: Vec<_> = queens::solutions(&puzzle)?.map(|found| found.to_string()).collect();
//! assert_eq!(listed, ["0 4 7 5 2 6 1 3", "0 5 7 2 6 3 1 4"]);
//!
//! // Find one, on a board of any size.
//! let large = Board::new(10_000)?.with_queens([(0, 0)])?;
//! assert!(queens::solve(&large).solution().is_some());
//!
//! // Read a board however it is written, and check it.
//! let board = queens::notation::read_board("a2 b4 c1 d3")?;
//! assert!(board.check().is_valid());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to look
//!
//! | To | Start with | For more control |
//! |---|---|---|
//! | Count solutions | [`count()`] | [`count::Counter`] |
//! | Count on GPUs | `count::Devices` | |
//! | Resume a count, or share it among machines | [`journal::Journal`] | [`journal::Ledger`], [`journal::Audit`] |
//! | List solutions in order | [`solutions`] | [`search::Listing`] |
//! | Find one, or prove that there is none | [`solve()`] | [`solve::Solver`] |
//! | Make puzzles with one completion | [`generate`] | |
//! | Check a board | [`Board::check`] | [`board::Verdict`] |
//! | Read and write boards | [`notation::read_board`] | [`notation::ReadOptions`], [`notation::Writer`] |
//! | Draw boards | [`draw::Text`] | [`draw::Picture`] |
//! | Follow the classic search | [`lesson::backtrack`] | |
//! | Follow the methods after backtracking | [`methods::Search`] | [`methods::Trials`], [`methods::Comparison`] |
//! | Find the mistake in a student's output | [`lesson::diagnose`] | [`lesson::Diagnoser`] |
//! | Build, run and mark students' programs | `marking::Marker` | |
//!
//! # Conventions
//!
//! - A [`Board`] is whatever was read or set up, legal or not. A [`Solution`] is known to be legal.
//! - A [`Square`] is (row, column). Rows count from the top and columns from the left, from 0.
//! - Sizes, rows and columns are `u32`, and counts of solutions are `u128`.
//! - Long work has a builder that ends in `run`. It uses all cores unless `threads` says otherwise,
//!   reports to `on_progress`, and ends early once `stop_when` gives true.
//! - Outside `cli`, the library never prints or exits, and only `marking` reads the environment,
//!   to find compilers. Its errors are typed.
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `cli` | Yes | The `queens` command, and every other feature |
//! | `json` | With `cli` | Results as JSON |
//! | `marking` | With `cli` | Building, running and marking students' programs |
//! | `opencl` | With `cli` | Counting on GPUs |
//! | `page` | With `cli` | The answers to the web page's questions |
//! | `png` | With `cli` | PNG output from [`draw::Picture`] |
//!
//! For the library alone, depend on it with `default-features = false`.

pub mod board;
#[cfg(feature = "cli")]
pub mod cli;
pub mod count;
pub mod draw;
#[cfg(test)]
mod effort;
mod execution;
pub mod generate;
pub mod journal;
mod language;
pub mod lesson;
#[cfg(feature = "marking")]
pub mod marking;
pub mod methods;
mod names;
pub mod notation;
#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "marking")]
mod programs;
mod random;
pub mod search;
mod settings;
pub mod solve;
mod threads;

pub use board::{Board, Solution, Square};
pub use count::count;
pub use language::Language;
pub use search::solutions;
pub use solve::solve;

/// The code in the READMEs runs with the other examples.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../README.zh.md")]
struct Readmes;
