//! Something that can be run, whether it was built here or given as a command.

use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use memchr::memmem;
use tempfile::TempDir;

use super::obstacle::obstacle;
use super::recipe::{CALLED, RETURNED};
use super::room::Room;
use super::toolchain::{Signs, TOOLCHAINS, Toolchain};
use super::{Ending, Execution, Function, Habits, Input, Limits, Obstacle, process};
use crate::notation::words::holds_any;
use crate::settings::Stop;

const PLACEHOLDER: &str = "{n}";

/// A program that is ready to run, from any number of threads.
#[derive(Debug)]
pub struct Program {
    kind: Kind,
    /// The function to [`call`](Self::call), if the work has no main program.
    pub function: Option<Function>,
    pub habits: Habits,
}

#[derive(Debug)]
enum Kind {
    Built(Build),
    Command { program: OsString, arguments: Vec<OsString>, asks_for_utf8: bool },
}

/// What a workshop made. Its folder goes when it is dropped.
#[derive(Debug)]
pub(super) struct Build {
    pub toolchain: &'static Toolchain,
    pub room: Room,
    pub folder: TempDir,
    pub run: Vec<OsString>,
}

impl Build {
    /// Makes it ready to run, and closes its folder to programs.
    pub fn sealed(self) -> io::Result<Self> {
        self.room.seal(self.folder.path(), self.run[0].as_ref())?;
        Ok(self)
    }

    /// A message with the build's folder taken out of its paths, as it means nothing to the reader.
    pub fn without_folder(&self, message: &str) -> String {
        message.replace(&*self.folder.path().join("").to_string_lossy(), "")
    }
}

impl Program {
    pub(super) fn built(build: Build, function: Option<Function>, habits: Habits) -> Self {
        Self { kind: Kind::Built(build), function, habits }
    }

    /// A user's own command. It runs as it is, in the current folder, with limits and no shell. If it
    /// turns out to be Python, it may be asked to print in UTF-8, as built programs always do.
    pub fn command(program: &OsStr, arguments: &[OsString], asks_for_utf8: bool) -> Self {
        let takes_arguments = arguments.iter().any(|it| it.to_string_lossy().contains(PLACEHOLDER));
        let (reads_input, reads_to_the_end) = (!takes_arguments, true);
        let habits = Habits { reads_input, reads_to_the_end, takes_arguments, ..Habits::default() };
        let (program, arguments) = (program.into(), arguments.into());
        Self { kind: Kind::Command { program, arguments, asks_for_utf8 }, function: None, habits }
    }

    /// Whether it is a command with `{n}` in its arguments, which that of a run then replaces.
    pub fn has_placeholder(&self) -> bool {
        matches!(self.kind, Kind::Command { .. }) && self.habits.takes_arguments
    }

    /// Runs it once, with these arguments after its own. The error is `Interrupted` once `stop` is.
    pub fn run(
        &self,
        arguments: &[String],
        input: Input,
        limits: Limits,
        stop: Stop,
    ) -> io::Result<Execution> {
        let mut laps = self.laps(arguments, "", input, limits, None, stop)?;
        Ok(laps.pop().expect("a run has a last lap"))
    }

    /// Calls its function for each size in one process, as LeetCode does, with `limits` for each.
    /// The list ends with the first call that fails.
    ///
    /// A call's output is what the function returned. If that is nothing, true or false, it is what
    /// the function printed, and if it is a number, both.
    pub fn call(&self, sizes: &[u32], limits: Limits, stop: Stop) -> io::Result<Vec<Execution>> {
        assert!(self.function.is_some(), "only a function can be called");
        let mut calls: Vec<Execution> = Vec::new();
        // A function may end the process when it has its answer. Another then takes the rest.
        while calls.len() < sizes.len() && calls.iter().all(|it| it.ending == Ending::Normal) {
            let rest: Vec<_> = sizes[calls.len()..].iter().map(u32::to_string).collect();
            let laps =
                self.laps(&rest, "", Input::Whole(""), limits, Some((CALLED, rest.len())), stop)?;
            calls.extend(laps.into_iter().take(rest.len()).map(with_its_answer));
        }
        Ok(calls)
    }

    /// What to say when running it gave this error.
    pub fn obstacle(&self, error: io::Error) -> Obstacle {
        let Kind::Command { program, .. } = &self.kind else { return error.into() };
        let name = program.to_string_lossy();
        match error.kind() {
            io::ErrorKind::Interrupted => error.into(),
            _ if Path::new(program).is_file() => obstacle!(
                "Cannot run {name:?}: {error}. Give the whole command that runs it, such as `./queens` or `python3 queens.py`.",
                "无法运行 {name:?}：{error}。请写出能运行它的完整命令，例如 `./queens` 或 `python3 queens.py`。"
            ),
            io::ErrorKind::NotFound => obstacle!(
                "The program {name:?} was not found. No shell is used, so keep its arguments apart.",
                "找不到程序 {name:?}。这里不经过 shell，程序名和各个参数要分开写。"
            ),
            _ => error.into(),
        }
    }

    /// `plan` tells a host which variants to run.
    pub(super) fn laps(
        &self,
        more: &[String],
        plan: &str,
        input: Input,
        limits: Limits,
        marks: Option<(&str, usize)>,
        stop: Stop,
    ) -> io::Result<Vec<Execution>> {
        match &self.kind {
            Kind::Built(build) => {
                let scratch = build.room.scratch()?;
                let (mut command, cell) =
                    build.room.command(&build.run, build.folder.path(), scratch.path());
                command.args(more).envs((!plan.is_empty()).then_some(("QUEENS_PLAN", plan)));
                let is_typed = matches!(input, Input::Unfinished(_));
                command.envs(is_typed.then_some(("QUEENS_KEYBOARD", "1")));
                let mut laps = process::run_laps(command, cell, input, limits, marks, stop)?;
                for lap in &mut laps {
                    lap.error_output = build.without_folder(&lap.error_output);
                    lap.ending = explained(lap, &build.toolchain.signs);
                }
                if let [run] = &mut laps[..] {
                    run.written = lone_file(scratch.path(), limits.output).unwrap_or_default();
                }
                Ok(laps)
            }
            Kind::Command { program, arguments, asks_for_utf8 } => {
                let mut command = Command::new(located(program));
                let filled_in = arguments.iter().filter_map(|word| match word.to_str() {
                    Some(text) if text.contains(PLACEHOLDER) => {
                        Some(text.replace(PLACEHOLDER, more.last()?).into())
                    }
                    _ => Some(word.clone()),
                });
                command.args(filled_in).args(if self.has_placeholder() { &[] } else { more });
                command.envs(asks_for_utf8.then_some(("PYTHONIOENCODING", "utf-8")));
                let mut run = process::run(command, None, input, limits, stop)?;
                TOOLCHAINS.iter().for_each(|it| run.ending = explained(&run, &it.signs));
                Ok(vec![run])
            }
        }
    }
}

/// The one file in a folder, if it has at most `most` bytes. A link might lead to anybody's file.
fn lone_file(folder: &Path, most: usize) -> Option<Vec<u8>> {
    let is_file = |it: &DirEntry| it.file_type().is_ok_and(|kind| kind.is_file());
    let mut files = fs::read_dir(folder).ok()?.flatten().filter(is_file);
    let file = files.next().filter(|it| it.metadata().is_ok_and(|it| it.len() <= most as u64))?;
    files.next().is_none().then(|| fs::read(file.path()).ok())?
}

/// The ending, in the light of what the runtime said.
fn explained(run: &Execution, signs: &Signs) -> Ending {
    let Ending::Status(status) = run.ending else { return run.ending };
    let said = run.error_output.replace('\r', "");
    let is_crash = holds_any(&said, signs.crash);
    // Node quotes the line that makes an object of a class from some other file.
    let unknown = said.split("ReferenceError: ").nth(1).and_then(|it| it.split(' ').next());
    if holds_any(&said, signs.lack)
        || unknown.is_some_and(|it| said.contains(&format!("new {it}(")))
    {
        Ending::Lack
    } else if is_crash && holds_any(&said, signs.end_of_input) {
        Ending::EndOfInput
    } else if is_crash {
        Ending::Crash(status)
    } else {
        run.ending
    }
}

/// Chooses between what a function printed and what it returned.
pub(super) fn with_its_answer(mut call: Execution) -> Execution {
    let Some(at) = memmem::rfind(&call.output, RETURNED.as_bytes()) else { return call };
    let (printed, returned) = (&call.output[..at], &call.output[at + RETURNED.len()..]);
    let number = str::from_utf8(returned.trim_ascii()).is_ok_and(|it| it.parse::<f64>().is_ok());
    call.output = match returned {
        [] => printed.to_vec(),
        // A list that holds one number ends with a line of its own too.
        _ if !number || returned.iter().filter(|&&byte| byte == b'\n').count() > 1 => {
            returned.to_vec()
        }
        _ if printed.is_empty() || printed.ends_with(b"\n") => {
            [printed, returned.trim_ascii(), b"\n"].concat()
        }
        _ => [printed, b"\n", returned.trim_ascii(), b"\n"].concat(),
    };
    call
}

/// Windows users expect a name to be looked for in the current folder first, as their shell does.
fn located(program: &OsStr) -> PathBuf {
    let here = Path::new(".").join(program);
    let found = [here.with_added_extension("exe"), here].into_iter().find(|path| path.is_file());
    found.filter(|_| cfg!(windows)).unwrap_or_else(|| program.into())
}
