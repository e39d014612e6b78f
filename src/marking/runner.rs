//! Running one program for a size.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::time::Duration;

use super::way::{InputKind, Way};
use crate::execution::{Ending, Execution};
use crate::lesson::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge};
use crate::lesson::transcript::Run;
use crate::programs::{Habits, Input, Limits, Program};

pub(super) const OUTPUT_LIMIT: usize = 64 << 20;
/// Stands for the size in a command's arguments.
const PLACEHOLDER: &str = "{n}";
/// A probe gets this share of the time limit, so that an endless loop is not paid for many times.
const SHARE_FOR_A_PROBE: u32 = 5;
const PROBED_OUTPUT: usize = 1 << 20;

/// Something to run.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Built(&'a Program, Habits),
    /// A program, its arguments, and whether to ask it for UTF-8.
    Command(&'a OsStr, &'a [OsString], bool),
}

impl Subject<'_> {
    pub fn has_placeholder(self) -> bool {
        matches!(self, Self::Command(_, words, _) if words.iter().any(|it| it.to_string_lossy().contains(PLACEHOLDER)))
    }

    /// What its source shows, or else all that it might do.
    pub fn habits(self) -> Habits {
        let Self::Built(_, habits) = self else {
            let takes_arguments = self.has_placeholder();
            return Habits {
                reads_input: !takes_arguments,
                reads_to_the_end: true,
                takes_arguments,
                ..Habits::default()
            };
        };
        habits
    }
}

/// Runs one program, and keeps its probes for the verdict.
pub(super) struct Runner<'a> {
    pub judge: &'a Judge<'a>,
    pub subject: Subject<'a>,
    pub time_limit: Duration,
    /// Whether the file that it writes is taken for its output.
    pub reads_file: bool,
    probes: RefCell<HashMap<(Way, u32), Execution>>,
}

impl<'a> Runner<'a> {
    pub fn new(judge: &'a Judge<'a>, subject: Subject<'a>, time_limit: Duration) -> Self {
        Self { judge, subject, time_limit, reads_file: false, probes: RefCell::default() }
    }

    /// Runs the program for a verdict.
    pub fn execute(&self, way: Way, size: u32) -> io::Result<Execution> {
        if let Some(probe) =
            self.probes.borrow_mut().remove(&(way, size)).filter(|it| it.ending == Ending::Normal)
        {
            return Ok(probe);
        }
        let is_tiny = size < FIRST_PLAIN_SIZE && way.kind() != InputKind::None;
        let whole = Limits { time: self.time_limit, output: OUTPUT_LIMIT };
        let execution = self.run(way, size, if is_tiny { self.probing() } else { whole })?;
        // One that asks again for a size that it likes would go on asking.
        let is_stopped = matches!(execution.ending, Ending::TimeLimit(_) | Ending::OutputLimit(_));
        if let (Way::Input(before, after), true) =
            (way, is_stopped && (is_tiny || size > CLASSIC_SIZE))
            && !self.subject.habits().is_random
        {
            let twice = format!("{before}{size}\n{FIRST_PLAIN_SIZE}\n{after}");
            if self.launch(&[], Input::Whole(&twice), self.probing())?.ending == Ending::Normal {
                return Ok(Execution { ending: Ending::EndOfInput, ..Execution::default() });
            }
        }
        Ok(execution)
    }

    pub fn probed_size(&self, step: u32) -> u32 {
        self.judge.assignment.puzzle.as_ref().map_or(FIRST_PLAIN_SIZE + step, |it| it.size())
    }

    pub fn probing(&self) -> Limits {
        let is_large = self.judge.assignment.puzzle.is_some();
        let time =
            (self.time_limit / SHARE_FOR_A_PROBE).max(Duration::from_secs(2)).min(self.time_limit);
        Limits {
            time: if is_large { self.time_limit } else { time },
            output: if is_large { OUTPUT_LIMIT } else { PROBED_OUTPUT },
        }
    }

    /// Its run at the size that is `step` above the first to be probed.
    pub fn probe(&self, way: Way, step: u32) -> io::Result<Execution> {
        let key = (way, self.probed_size(step));
        if !self.probes.borrow().contains_key(&key) {
            let execution = self.run(way, key.1, self.probing())?;
            self.probes.borrow_mut().insert(key, execution);
        }
        Ok(self.probes.borrow()[&key].clone())
    }

    pub fn probed(&self, way: Way, step: u32) -> io::Result<Run> {
        Ok(Run::new(self.probed_size(step), self.probe(way, step)?, &self.judge.assignment.options))
    }

    /// Whether it waits for more after `typed`, and its run until then.
    pub fn waits(&self, typed: &str) -> io::Result<(bool, Execution)> {
        let execution = self.launch(&[], Input::Unfinished(typed), self.probing())?;
        Ok((matches!(execution.ending, Ending::Waiting(_)), execution))
    }

    fn run(&self, way: Way, size: u32, limits: Limits) -> io::Result<Execution> {
        if let Subject::Built(program, _) = self.subject
            && program.function().is_some()
        {
            return Ok(program.call(&[size], limits, self.judge.stop)?.remove(0));
        }
        let (arguments, typed) = way.telling(size);
        self.launch(&arguments, Input::Whole(&typed), limits)
    }

    pub fn launch(&self, more: &[String], input: Input, limits: Limits) -> io::Result<Execution> {
        let (program, words, asks_for_utf8) = match self.subject {
            Subject::Built(program, _) => {
                let mut run = program.run(more, input, limits, self.judge.stop)?;
                let written = std::mem::take(&mut run.written);
                return Ok(if self.reads_file {
                    Execution { output: written, ..run }
                } else {
                    run
                });
            }
            Subject::Command(program, words, asks_for_utf8) => (program, words, asks_for_utf8),
        };
        let filled_in = words.iter().filter_map(|word| match word.to_str() {
            Some(text) if text.contains(PLACEHOLDER) => {
                more.last().map(|size| text.replace(PLACEHOLDER, size).into())
            }
            _ => Some(word.clone()),
        });
        let program = Program::command(program, &filled_in.collect::<Vec<_>>())
            .asking_for_utf8(asks_for_utf8);
        program.run(
            if self.subject.has_placeholder() { &[] } else { more },
            input,
            limits,
            self.judge.stop,
        )
    }
}
