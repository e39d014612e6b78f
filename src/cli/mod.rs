//! The `queens` command: it reads the arguments, runs one command, and turns the outcome into an
//! exit status.

/// Writes a line to standard error. Unlike `eprintln!`, it never panics, and it writes the line in
/// one piece, so that runs which share a log do not break into each other's words.
macro_rules! note {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        let _ = anstream::stderr().write_all((format!($($argument)*) + "\n").as_bytes());
    }};
}

mod arguments;
mod commands;
mod conflicts;
mod device;
mod files;
mod flags;
mod input;
mod output;
mod print;
mod progress;
mod published;
mod screen;
mod signals;
mod status;

use std::ffi::OsString;

use status::Status;

/// Runs a command line, whose first word is the program's name, and returns the exit status.
///
/// It prints, reads the environment and takes over signals, so it should be all that a process does.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    _ = signals::fail_on_abort();
    let status = arguments::run(args).unwrap_or_else(|error| {
        if print::is_closed_pipe(&error) {
            return Status::Done;
        }
        note!("error: {error:#}");
        Status::Failed
    });
    signals::exit_code().unwrap_or(status as u8)
}
