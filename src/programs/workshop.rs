//! Building submissions, each in a temporary folder, with compilers that are known to work.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::installation::Installation;
use super::obstacle::obstacle;
use super::program::Build;
use super::recipe::{COMPILER, DRIVER, FOLDER, Recipe};
use super::room::{Room, stops_writes};
use super::toolchain::{TOOLCHAINS, Toolchain};
use super::{Ending, Input, Limits, Obstacle, Program, Sources, Unbuilt, process};
use crate::notation::words::holds_any;
use crate::settings::Stop;

/// Builds programs. The threads that mark a class share one.
#[derive(Debug)]
pub struct Workshop {
    is_confined: bool,
    hidden: Option<PathBuf>,
    /// What is known of each toolchain, once it has been tried.
    benches: [Mutex<Option<Result<Installation, Obstacle>>>; TOOLCHAINS.len()],
}

impl Workshop {
    /// One whose compilers and programs are confined, or else have all the user's rights.
    pub fn new(is_confined: bool) -> Self {
        Self { is_confined, hidden: None, benches: Default::default() }
    }

    /// One that keeps programs from reading `path` even if it lies among a toolchain's own files.
    /// That is always so for the folder that their sources were read from.
    #[must_use]
    pub fn hiding(&self, path: &Path) -> Self {
        Self { hidden: Some(path.to_owned()), ..Self::new(self.is_confined) }
    }

    /// Builds the sources. Where there are several functions to call, `prefers_count` chooses.
    pub fn build(
        &self,
        sources: &Sources,
        prefers_count: bool,
        stop: Stop,
    ) -> Result<Program, Unbuilt> {
        let installation = self.installation(sources, stop)?;
        self.follow(
            &Recipe::of(sources, prefers_count, &installation)?,
            sources,
            &installation,
            stop,
        )
    }

    pub(super) fn installation(
        &self,
        sources: &Sources,
        stop: Stop,
    ) -> Result<Installation, Obstacle> {
        let toolchain = sources.toolchain;
        let bench = &self.benches[toolchain.kind as usize];
        let mut bench = bench.lock().unwrap_or_else(PoisonError::into_inner);
        let known = bench.clone().unwrap_or_else(|| self.try_out(toolchain, stop));
        // A trial that was cut off proves nothing.
        *bench = bench.take().or((!stop()).then(|| known.clone()));
        known
    }

    /// Finds the compiler, and has it build and run a right program.
    fn try_out(&self, toolchain: &Toolchain, stop: Stop) -> Result<Installation, Obstacle> {
        let (language, names) = (toolchain.name, toolchain.compilers.join(", "));
        let installation = Installation::find(toolchain, stop)?.ok_or(obstacle!(
            "This computer cannot run {language}: found none of these on PATH: {names}. That is not the student's fault.",
            "这台电脑无法运行 {language} 程序：PATH 里找不到 {names}。这不是学生的问题。"
        ))?;
        if self.is_confined && !stops_writes(stop)? {
            let why = obstacle!(
                "This system cannot keep a program from writing to your files, so none was run.",
                "这个系统无法阻止程序改写你的文件，所以没有运行。"
            );
            return Err(Obstacle { is_unconfinable: true, ..why });
        }
        let path = format!("sample.{}", toolchain.extensions[0]);
        let sample = Sources::from_files(vec![(path.into(), toolchain.sample.into())], None)?;
        let built =
            self.follow(&Recipe::of(&sample, false, &installation)?, &sample, &installation, stop);
        let words =
            match built.and_then(|it| Ok(it.run(&[], Input::Whole("7"), Limits::BUILD, stop)?)) {
                Ok(run) if run.output.trim_ascii() == b"7" && run.ending == Ending::Normal => {
                    return Ok(installation);
                }
                Ok(run) => run.error_output,
                Err(Unbuilt::Refused(words)) => words,
                Err(Unbuilt::Obstacle(it)) => format!("{}\n{}", it.sentences[0], it.words),
            };
        let why = obstacle!(
            "Even a right {language} program fails on this computer. That is not the student's fault.",
            "在这台电脑上，连正确的 {language} 程序也无法运行。这不是学生的问题。"
        );
        Err(why.quoting(words))
    }

    pub(super) fn follow(
        &self,
        recipe: &Recipe,
        sources: &Sources,
        installation: &Installation,
        stop: Stop,
    ) -> Result<Program, Unbuilt> {
        let hidden = self.hidden.iter().chain(&sources.origin);
        let room = Room::new(installation, self.is_confined, hidden);
        let folder = room.scratch()?;
        for (path, text) in &recipe.files {
            let path = folder.path().join(path);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, text)?;
        }
        let fill_in = |word: &String| match word.strip_prefix(FOLDER) {
            Some(inside) => folder.path().join(PathBuf::from_iter(inside.split('/'))).into(),
            None if word == COMPILER => installation.compiler.clone().into(),
            None if word == "java" => installation.beside(word).into(),
            None => word.into(),
        };
        let filled_in = |words: &Vec<String>| words.iter().map(fill_in).collect::<Vec<OsString>>();
        let mut refusals = Vec::new();
        let is_open = |index| sources.dialect.get().is_none_or(|&it| it == index);
        for (index, words) in recipe.builds.iter().enumerate().filter(|it| is_open(it.0)) {
            let (command, cell) = room.command(&filled_in(words), folder.path(), folder.path());
            let reply = process::run(command, cell, Input::Whole(""), Limits::BUILD, stop)?;
            // No other dialect mends a missing header or semicolon.
            let is_final = refusals.is_empty()
                && holds_any(first_error(&reply.error_output), "fatal error: |expected ‘;’");
            match reply.ending {
                Ending::Normal => {
                    refusals.clear();
                    _ = sources.dialect.set(index);
                }
                Ending::Status(_) => refusals.push(reply.error_output),
                _ => return Err(blame(String::new(), sources, recipe)),
            }
            if refusals.is_empty() || is_final {
                break;
            }
        }
        let run = filled_in(&recipe.run);
        let build = Build { toolchain: sources.toolchain, room, folder, run };
        // The dialect with the fewest errors is likely to be the student's, if the compiler knows it.
        let distance =
            |words: &&String| (words.contains("-std=gnu"), words.matches("error").count());
        match refusals.iter().min_by_key(distance) {
            Some(words) => Err(blame(build.without_folder(words), sources, recipe)),
            None => Ok(Program::built(build.sealed()?, recipe.function.clone(), sources.habits())),
        }
    }
}

fn first_error(words: &str) -> &str {
    words.lines().find(|line| line.contains("error")).unwrap_or_default()
}

/// Whose fault it is that the compiler refused the sources with these words.
fn blame(words: String, sources: &Sources, recipe: &Recipe) -> Unbuilt {
    let may_be_misread = sources.files.iter().any(|file| file.form.is_guessed)
        && holds_any(&words, "character|stray");
    // Visual C++ 6 and Turbo C++ let a loop's variable outlive the loop.
    let error = first_error(&words);
    let outlives_loop = error.split(['\'', '‘', '’']).nth(1).is_some_and(|name| {
        holds_any(error, "not declared|undeclared")
            && ["int ", ""].iter().all(|kind| sources.says(&format!("for ( {kind}{name} =")))
    });
    // Headers take names such as `time` and `count` here that were free elsewhere.
    let takes_a_name =
        holds_any(error, "different kind of|is ambiguous") && words.contains("include");
    if outlives_loop || takes_a_name || holds_any(&words, recipe.other_version) {
        Obstacle::other_version(sources.language()).quoting(words).into()
    } else if holds_any(&words, sources.toolchain.signs.lack) || holds_any(&words, recipe.lack) {
        obstacle!(
            "It needs a library or a file that is not on this computer.",
            "程序需要的库或文件不在这台电脑上。"
        )
        .quoting(words)
        .into()
    } else if may_be_misread || words.contains(char::REPLACEMENT_CHARACTER) {
        let why = obstacle!(
            "It does not compile, but that may be because it was read in the wrong encoding.",
            "编译没有通过，但原因可能是读取源文件时用错了编码。"
        );
        why.quoting(words).into()
    } else if error.trim_start_matches("./").starts_with(&format!("{DRIVER}:")) {
        Obstacle::no_start().into()
    } else if words.is_empty()
        || holds_any(&words, "No space left|internal compiler error|Killed signal")
    {
        obstacle!(
            "The compiler crashed, or ran out of time or memory.",
            "编译器崩溃了，或者超出了时间或内存上限。"
        )
        .into()
    } else {
        Unbuilt::Refused(words)
    }
}
