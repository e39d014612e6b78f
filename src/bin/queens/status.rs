//! The exit statuses that scripts rely on.

use std::process::ExitCode;

/// How a command ended. After a caught signal, the signal's status replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Done, or yes.
    Done = 0,
    /// A definite no.
    No = 1,
    /// Bad usage, bad input or an I/O error.
    Failed = 2,
    /// Stopped before there was an answer.
    GaveUp = 3,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        ExitCode::from(status as u8)
    }
}
