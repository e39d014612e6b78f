//! What can go wrong with a journal.

use std::io;
use std::path::{Path, PathBuf};

use crate::count::{CountError, Scheme};

/// Why journals could not be read, written or finished.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JournalError {
    /// The file cannot serve as a journal of this count. It was left as it was.
    #[error("{} {reason}", path.display())]
    Refused {
        /// The file.
        path: PathBuf,
        /// What is the matter with it.
        reason: Refusal,
    },
    /// The file could not be opened or read.
    #[error("cannot open {}", path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// The file could not be written, as on a full disk. It keeps the records that it had.
    #[error("cannot write to {}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// None of the files has a header, so the size of the board is unknown.
    #[error("there is nothing in these journals yet")]
    NothingRecorded,
    /// A piece was asked for that no journal holds.
    #[error("these journals hold no record of piece {0}")]
    NotRecorded(u32),
    /// The count could not start, or was stopped.
    #[error(transparent)]
    Count(#[from] CountError),
}

/// Why a file was refused. Each message follows the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It does not start as a journal does.
    #[error("is not a journal")]
    NotAJournal,
    /// Its first line fails its checksum.
    #[error(
        "has a damaged header at line 1; to keep its records, replace that line with the first \
         line of another journal for the same N"
    )]
    DamagedHeader,
    /// It has this version of the format, which this release does not know.
    #[error("is a version {0} journal, which needs a newer release of queens")]
    UnknownVersion(u32),
    /// Its pieces are those of this scheme, which this release does not know.
    #[error("holds pieces of scheme {0}, which needs a newer release of queens")]
    UnknownScheme(u32),
    /// Its number of pieces is not the one that its size and scheme give.
    #[error("has a list of pieces that this release of queens does not know")]
    UnknownPieces,
    /// It belongs to the count of another board.
    #[error("is a journal for N = {found}, not for N = {wanted}")]
    OtherSize {
        /// The size in the file.
        found: u32,
        /// The size being counted.
        wanted: u32,
    },
    /// Its pieces are not those of this count, so their values cannot be added together.
    #[error(
        "holds pieces of scheme {found}, and this count those of scheme {wanted}; a count keeps to one scheme"
    )]
    OtherScheme {
        /// The scheme in the file.
        found: Scheme,
        /// That of the count.
        wanted: Scheme,
    },
    /// Another count is writing to it.
    #[error("is in use by another process")]
    InUse,
}

impl Refusal {
    pub(super) fn of(self, path: &Path) -> JournalError {
        JournalError::Refused { path: path.to_owned(), reason: self }
    }
}

impl JournalError {
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |source| Self::Read { path: path.to_owned(), source }
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        |source| Self::Write { path: path.to_owned(), source }
    }
}

/// Why a ledger gives no total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoTotal {
    /// Some piece has records with different values.
    #[error("some records disagree")]
    Conflicting,
    /// Some piece has no record.
    #[error("some pieces are missing")]
    Incomplete,
    /// The values add up to a sum that no count has, so some record is wrong.
    #[error("the values have an impossible sum, so some record is wrong")]
    Inconsistent,
}
