//! The `queens` command: it reads the arguments, runs one command, and turns the outcome into an
//! exit status.

/// Writes a line to standard error. Unlike `eprintln!`, it never panics.
macro_rules! note {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        let _ = writeln!(anstream::stderr(), $($argument)*);
    }};
}

mod cli;
mod commands;
mod conflicts;
mod flags;
mod input;
mod output;
mod progress;
mod published;
mod screen;
mod signals;
mod status;

use std::io;
use std::process::ExitCode;

use status::Status;

fn main() -> ExitCode {
    _ = signals::fail_on_abort();
    let status = cli::run().unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return Status::Done;
        }
        note!("error: {error:#}");
        Status::Failed
    });
    signals::exit_code().unwrap_or(status.into())
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    io_errors.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
