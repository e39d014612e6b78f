//! Running one program for a size.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;
use std::time::Duration;

use super::way::{InputKind, Way};
use crate::execution::{Ending, Execution};
use crate::lesson::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge};
use crate::lesson::transcript::Run;
use crate::programs::{Input, Limits, Program};

const OUTPUT_LIMIT: usize = 64 << 20;
/// A probe gets this share of the time limit, so that an endless loop is not paid for many times.
const SHARE_FOR_A_PROBE: u32 = 5;
const PROBED_OUTPUT: usize = 1 << 20;

/// Runs one program, and keeps its probes for the verdict.
pub(super) struct Runner<'a> {
    pub judge: &'a Judge<'a>,
    pub program: &'a Program,
    pub time_limit: Duration,
    /// Whether the file that it writes is taken for its output.
    pub reads_file: bool,
    /// Whether some run has left a file.
    pub has_written: Cell<bool>,
    probes: RefCell<HashMap<(Way, u32), Execution>>,
}

impl<'a> Runner<'a> {
    pub fn new(judge: &'a Judge<'a>, program: &'a Program, time_limit: Duration) -> Self {
        let (reads_file, has_written, probes) = Default::default();
        Self { judge, program, time_limit, reads_file, has_written, probes }
    }

    /// Runs the program for a verdict.
    pub fn execute(&self, way: Way, size: u32) -> io::Result<Execution> {
        let probe = self.probes.borrow_mut().remove(&(way, size));
        if let Some(probe @ Execution { ending: Ending::Normal, .. }) = probe {
            return Ok(probe);
        }
        let is_tiny = size < FIRST_PLAIN_SIZE && way.kind() != InputKind::None;
        let execution =
            self.run(way, size, if is_tiny { self.probing() } else { self.limits() })?;
        // One that asks again for a size that it likes would go on asking.
        if let Way::Input(before, after) = way
            && execution.ending.is_stopped()
            && (is_tiny || size > CLASSIC_SIZE)
            && !self.program.habits.is_random
        {
            let twice = format!("{before}{size}\n{FIRST_PLAIN_SIZE}\n{after}");
            if let Ending::Normal | Ending::Status(_) =
                self.try_with(&[], Input::Whole(&twice))?.ending
            {
                return Ok(Execution { ending: Ending::EndOfInput, ..Execution::default() });
            }
        }
        Ok(execution)
    }

    pub fn probed_size(&self, step: u32) -> u32 {
        self.judge.assignment.puzzle.as_ref().map_or(FIRST_PLAIN_SIZE + step, |it| it.size())
    }

    pub fn limits(&self) -> Limits {
        Limits { time: self.time_limit, output: OUTPUT_LIMIT }
    }

    fn probing(&self) -> Limits {
        let share = (self.time_limit / SHARE_FOR_A_PROBE).max(Duration::from_secs(2));
        let small = Limits { time: share.min(self.time_limit), output: PROBED_OUTPUT };
        if self.judge.assignment.puzzle.is_some() { self.limits() } else { small }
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
        Ok(self.judge.run(self.probed_size(step), self.probe(way, step)?))
    }

    /// Whether it waits for more after `typed`, and its run until then.
    pub fn waits(&self, typed: &str) -> io::Result<(bool, Execution)> {
        let execution = self.try_with(&[], Input::Unfinished(typed))?;
        Ok((matches!(execution.ending, Ending::Waiting(_)), execution))
    }

    /// A probe with these arguments and this input.
    pub fn try_with(&self, arguments: &[String], input: Input) -> io::Result<Execution> {
        self.launch(arguments, input, self.probing())
    }

    fn run(&self, way: Way, size: u32, limits: Limits) -> io::Result<Execution> {
        let (arguments, typed) = way.telling(size);
        match self.program.function {
            Some(_) => Ok(self.program.call(&[size], limits, self.judge.stop)?.remove(0)),
            None => self.launch(&arguments, Input::Whole(&typed), limits),
        }
    }

    fn launch(&self, arguments: &[String], input: Input, limits: Limits) -> io::Result<Execution> {
        let mut run = self.program.run(arguments, input, limits, self.judge.stop)?;
        let written = std::mem::take(&mut run.written);
        self.has_written.update(|it| it || !written.is_empty());
        Ok(if self.reads_file { Execution { output: written, ..run } } else { run })
    }
}
