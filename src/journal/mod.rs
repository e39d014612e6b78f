//! Counts that outlive one run.
//!
//! The count of an empty board is a fixed list of pieces. A [`Journal`] computes them, or one
//! [`Shard`] of them, and keeps each in a file. A [`Ledger`] merges such files and gives the total,
//! and an [`Audit`] computes some of its pieces again. `docs/long-runs.md` gives the file's format.
//!
//! ```
//! use queens::journal::{Audit, Journal, Ledger, Shard};
//!
//! # let folder = tempfile::tempdir()?;
//! # let files = ["a.journal", "b.journal"].map(|name| folder.path().join(name));
//! Journal::open(&files[0], 10)?.shard(Shard::new(0, 2)?).run()?;
//! Journal::open(&files[1], 10)?.shard(Shard::new(1, 2)?).run()?;
//!
//! let ledger = Ledger::merge(&files)?;
//! assert_eq!(ledger.total()?, 724);
//! assert!(Audit::sample(&ledger, 5, 2024).run()?.differences.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appender;
mod audit;
mod error;
mod format;
mod ledger;
mod lock;
mod merge;
mod neighbours;
mod outlook;
mod reader;
mod run;
mod shard;
#[cfg(test)]
mod tests;

pub use crate::count::{Scheme, Subtotal};
pub use audit::{Audit, Difference, Findings};
pub use error::{JournalError, NoTotal, Refusal};
pub use ledger::{Ledger, Place, Record};
pub use merge::files_in;
pub use outlook::Outlook;
pub use run::Journal;
pub use shard::{Shard, ShardError};
