//! Boards as text: one reader for whatever people paste, and a writer for each [`Format`].
//!
//! ```
//! use queens::notation::{self, Format, Writer};
//!
//! let board = notation::read_board("Solution 1: [2, 4, 1, 3]")?;
//! assert_eq!(Writer::new(Format::Fen).to_text(&board)?, "1Q2/3Q/Q3/2Q1\n");
//! assert_eq!("a2 b4 c1 d3".parse::<queens::Board>()?, board);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod chess;
mod draft;
mod error;
mod explanation;
mod export;
mod foreign;
mod format;
pub(crate) mod layouts;
mod leftovers;
mod options;
mod reader;
mod shapes;
mod summary;
#[cfg(test)]
mod tests;
mod tokens;
pub(crate) mod words;
mod writer;

pub use cause::{Cause, Setting};
pub use chess::parse_square;
pub use error::ReadError;
pub use explanation::{Account, Explanation, Role};
pub use export::{Export, ExportError};
pub use format::{Base, Format, MAX_GRID_SIZE, MAX_SQUARES};
pub use options::{Purpose, ReadOptions};
pub use reader::{Reader, read_board};
pub use summary::{Entry, Note, Streamed, Summary};
pub use tokens::{Encoding, UnknownEncoding};
pub use writer::{WriteError, Writer};
pub(crate) use {error::printable, foreign::foreign_line, tokens::numbers};
