//! The ways to ask for a diagnosis.

use std::fmt;
use std::io::{self, Read};

use super::answer::Answer;
use super::judge::judge;
use super::message::Message;
use super::program::{Examiner, Execution};
use super::suspects::Lineup;
use super::{Diagnosis, MAX_DIAGNOSED_SIZE};
use crate::Language;
use crate::notation::{ReadError, ReadOptions};

/// Diagnoses what a program printed for `size` queens: boards in any notation, a total, or both.
///
/// ```
/// let diagnosis = queens::lesson::diagnose(8, "0 4 7 5 2 6 1 3")?;
/// assert_eq!((diagnosis.is_correct(), diagnosis.missing), (false, 91));
/// assert_eq!(diagnosis.likely[0].mistake.id(), "stops-at-first");
/// # Ok::<(), queens::lesson::DiagnoseError>(())
/// ```
pub fn diagnose(size: u32, output: &str) -> Result<Diagnosis, DiagnoseError> {
    Diagnoser::output(size, output.as_bytes()).run()
}

/// A diagnosis of an output, a count or a program, with its settings.
///
/// ```
/// let diagnosis = queens::lesson::Diagnoser::count(8, 5242).run()?;
/// assert_eq!(diagnosis.likely[0].mistake.id(), "previous-row-only");
/// # Ok::<(), queens::lesson::DiagnoseError>(())
/// ```
#[must_use]
pub struct Diagnoser<'a> {
    subject: Subject<'a>,
    options: ReadOptions,
    stop: Box<dyn Fn() -> bool + 'a>,
}

enum Subject<'a> {
    Output(u32, Box<dyn Read + 'a>),
    Count(u32, u128),
    Program(Option<u32>, Box<dyn FnMut(u32) -> io::Result<Execution> + 'a>),
}

impl<'a> Diagnoser<'a> {
    /// For what a program printed for `size` queens.
    pub fn output(size: u32, output: impl Read + 'a) -> Self {
        Self::of(Subject::Output(size, Box::new(output)))
    }

    /// For the number of solutions that a program found for `size` queens.
    pub fn count(size: u32, count: u128) -> Self {
        Self::of(Subject::Count(size, count))
    }

    /// For a program, which `execute` runs for the size that it is given: at `size` alone, or else
    /// from 1 up to 9, until it is clear what is wrong.
    pub fn program(
        size: Option<u32>,
        execute: impl FnMut(u32) -> io::Result<Execution> + 'a,
    ) -> Self {
        Self::of(Subject::Program(size, Box::new(execute)))
    }

    fn of(subject: Subject<'a>) -> Self {
        Self { subject, options: ReadOptions::new(), stop: Box::new(|| false) }
    }

    /// Settles the base, the notation or the symbols, where the output leaves them open.
    pub fn read_options(self, options: ReadOptions) -> Self {
        Self { options, ..self }
    }

    /// Gives up with [`DiagnoseError::Stopped`] soon after `stop` turns true.
    pub fn stop_when(self, stop: impl Fn() -> bool + Sync + 'a) -> Self {
        Self { stop: Box::new(stop), ..self }
    }

    /// Makes the diagnosis.
    pub fn run(self) -> Result<Diagnosis, DiagnoseError> {
        let Self { subject, options, stop } = self;
        let answer = match subject {
            Subject::Output(size, output) => Answer::read(in_range(size)?, output, options, &stop)?,
            Subject::Count(size, count) => Answer::of_total(in_range(size)?, Some(count)),
            Subject::Program(size, mut execute) => {
                let examiner = Examiner { execute: &mut execute, options, stop: &stop };
                return examiner.examine(size.map(in_range).transpose()?);
            }
        };
        if stop() {
            return Err(DiagnoseError::Stopped);
        }
        let mut diagnosis = judge(&answer);
        if !diagnosis.is_correct() {
            Lineup::of(&[&answer], &stop)?.explain(&mut diagnosis);
        }
        Ok(diagnosis)
    }
}

impl fmt::Debug for Diagnoser<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Diagnoser").field("options", &self.options).finish_non_exhaustive()
    }
}

fn in_range(size: u32) -> Result<u32, DiagnoseError> {
    (1..=MAX_DIAGNOSED_SIZE).contains(&size).then_some(size).ok_or(DiagnoseError::Size(size))
}

/// Why there is no diagnosis.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.sentence(Language::English))]
#[non_exhaustive]
pub enum DiagnoseError {
    /// The size is 0, or past [`MAX_DIAGNOSED_SIZE`].
    Size(u32),
    /// A part of the output cannot be read.
    Unreadable {
        /// The size for which it was printed.
        size: u32,
        /// The cause and the place.
        error: ReadError,
    },
    /// The output goes on at some length, but holds neither a board nor a total.
    NoAnswer {
        /// The size for which it was printed.
        size: u32,
    },
    /// The output is past [`MAX_DIAGNOSED_BOARDS`](super::MAX_DIAGNOSED_BOARDS).
    TooManyBoards,
    /// The program could not be run.
    CannotRun(io::Error),
    /// The caller asked to stop.
    Stopped,
}

impl DiagnoseError {
    /// The error, in words. A cause that comes from the reader or the system stays in English.
    pub fn sentence(&self, language: Language) -> String {
        let message = match *self {
            Self::Size(size) => Message::SizeOutOfRange(size),
            Self::Unreadable { size, ref error } => Message::Unreadable(size, error.to_string()),
            Self::NoAnswer { size } => Message::NoAnswer(size),
            Self::TooManyBoards => Message::TooManyBoards,
            Self::CannotRun(ref error) => Message::CannotRun(error.to_string()),
            Self::Stopped => Message::Stopped,
        };
        message.sentence(language)
    }
}
