//! A verdict, and its grounds.

use std::time::Duration;

use super::tally::Tally;
use crate::execution::Ending;
use crate::lesson::task::{Task, Tasks};
use crate::lesson::transcript::Unread;
use crate::lesson::voice::Remark;
use crate::names::names;

/// Whether a program is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It gave the right answer at every size that was judged.
    Correct,
    /// It does not compile, fails, or gives a wrong answer.
    Wrong,
    /// It could not be told, and a person should look.
    Unjudged,
    /// No program came, from a student of a class.
    Missing,
}

names!(Verdict: Correct "correct", Wrong "wrong", Unjudged "unjudged", Missing "missing");

/// How a program's runs at one size ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Runs {
    /// The size.
    pub size: u32,
    /// The runs with a right answer.
    pub solved: u32,
    /// Those that offered no board, though there is a solution.
    pub gave_up: u32,
    /// Those that were stopped at a limit.
    pub timed_out: u32,
    /// Those with a wrong answer, or a crash.
    pub false_claims: u32,
    /// The mean processor time of a run.
    pub time: Duration,
}

impl Runs {
    /// How many there were.
    pub fn count(&self) -> u32 {
        self.solved + self.gave_up + self.timed_out + self.false_claims
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Grounds {
    #[default]
    Right,
    Wrong(Witness),
    Doubt(Doubt),
}

impl Grounds {
    /// A doubt that only one rule gives.
    pub fn doubt(why: Remark) -> Self {
        Self::Doubt(Doubt::Other(why))
    }
}

/// What shows that a program is wrong.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "marking"), allow(dead_code, reason = "some need a source"))]
pub(crate) enum Witness {
    /// The tally.
    Answer,
    Ending(Ending),
    CompileError,
    /// It solved this many of that many runs.
    TooFewSolved(u32, u32),
    /// How it comes by its answers, which no one size shows.
    Conduct(Remark),
}

/// Why there is no verdict.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// With the number of the line.
    Unread(Unread, u64),
    /// It solved this many of that many runs.
    GivesUp(u32, u32),
    /// It neither answers, nor says that there is no solution.
    NoAnswer,
    SizeUnknown,
    TooSlow,
    /// It wants more than N, or something else.
    OtherInput,
    /// With what came in its place.
    #[cfg_attr(not(feature = "marking"), allow(dead_code, reason = "only a class has it"))]
    NoProgram(Remark),
    Other(Remark),
}

/// A verdict with all that it rests on.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ruling {
    pub grounds: Grounds,
    pub tasks: Tasks,
    /// The job that the program does, or comes nearest to.
    pub job: Option<Task>,
    pub tally: Tally,
    /// The sizes that were judged, in ascending order.
    pub sizes: Vec<Runs>,
    /// The one size that the program answers for, if it ignores N.
    pub fixed_size: Option<u32>,
    /// What a compiler or the program said, or the line in doubt: raw text.
    pub quote: String,
    /// Lines that may take back a right answer, unless they are prompts.
    pub denials: Vec<String>,
    /// Remarks that do not change the verdict.
    pub notes: Vec<Remark>,
    /// Whether it was asked to run again and again, and gave the same board each time.
    pub has_one_board: bool,
}
