//! A verdict, and its grounds.

use std::time::Duration;

use super::tally::Tally;
use crate::execution::Ending;
use crate::lesson::task::{Task, Tasks};
use crate::lesson::transcript::Unread;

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
}

impl Verdict {
    /// Its name in JSON, whatever the language.
    pub fn name(self) -> &'static str {
        ["correct", "wrong", "unjudged"][self as usize]
    }
}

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

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grounds {
    Right,
    Wrong(Witness),
    Doubt(Doubt),
}

/// What shows that a program is wrong.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "marking"), allow(dead_code, reason = "some need a source"))]
pub(crate) enum Witness {
    /// The tally.
    Answer,
    /// The tally, of boards that have this other size.
    OtherSize(u32),
    Ending(Ending),
    StackTrace,
    CompileError,
    /// With this number changed in its source, the total changes too.
    LookedUp(u128),
    /// It needs a number, and gives the same answer for any.
    IgnoresInput,
    /// It solves this size alone, though others were asked for.
    OnlyOwnSize(u32),
    KeepsState,
    /// It solved this many of that many runs.
    TooFewSolved(u32, u32),
}

/// Why there is no verdict.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "marking"), allow(dead_code, reason = "some need a source"))]
pub(crate) enum Doubt {
    /// With the number of the line.
    Unread(Unread, u64),
    /// It shows this many solutions at most, and no total.
    FirstFew(u64),
    /// It shows the solutions with a queen on this square.
    OneSquare([i32; 2]),
    UpToSymmetry,
    /// It solved this many of that many runs.
    GivesUp(u32, u32),
    /// It may give up, and shows a board where there is no solution.
    BestTry,
    /// It seems to turn down every size below this one.
    StartsAt(u32),
    SizeUnknown,
    TooLargeToCount,
    TooSlow,
    /// It wants more than N, or something else.
    OtherInput,
    /// It works with files or a window.
    Elsewhere,
    Lack,
    /// It is a function that could not be called afresh.
    KeepsState,
    Unconfinable,
    /// It could not be built or run, for this reason in English and in Chinese.
    Obstacle([String; 2]),
}

/// Why a size counts neither for a program nor against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skip {
    Declined,
    CutShort,
    InDoubt,
    Slow,
    /// It went on searching where there is no solution.
    RanOn,
}

/// A remark that does not change the verdict.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "marking"), allow(dead_code, reason = "some need a source"))]
pub(crate) enum Note {
    Skipped(Vec<u32>, Skip),
    IgnoresSize(u32),
    SizeGuessed(u32),
    /// It is right at these sizes too, once its constant is changed.
    RightInCopies(Vec<u32>),
    /// Its own size, this one, takes too long.
    JudgedInCopies(u32),
    RightForOwnSize(u32),
    RightBeforeFailing,
    LaterFailure(u32, Ending),
    Sample(u64),
    BaseOne,
    TotalLine(u128, u64),
    /// It solved this many of that many runs.
    Solved(u32, u32),
    SameBoard,
    /// This function was called, as there is no main program.
    Called(String),
    WritePlaceholder,
    /// Its answers are in a file, and not on the screen.
    ReadFromFile,
}

/// A verdict with all that it rests on.
#[derive(Clone, Debug)]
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
    pub notes: Vec<Note>,
}

impl Ruling {
    pub fn new(grounds: Grounds, tasks: Tasks) -> Self {
        let (tally, sizes, quote, notes) = Default::default();
        Self { grounds, tasks, job: None, tally, sizes, fixed_size: None, quote, notes }
    }

    pub fn verdict(&self) -> Verdict {
        match self.grounds {
            Grounds::Right => Verdict::Correct,
            Grounds::Wrong(_) => Verdict::Wrong,
            Grounds::Doubt(_) => Verdict::Unjudged,
        }
    }
}
