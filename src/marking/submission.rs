//! From a student's files, or a command, to a mark.

use std::ffi::{OsStr, OsString};

use super::mark::Mark;
use super::runner::Subject;
use super::trial::Trial;
use super::way::Way;
use crate::Language;
use crate::lesson::Diagnosis;
use crate::lesson::verdict::{Doubt, Grounds, Witness};
use crate::programs::{Obstacle, Program, Sources, Unbuilt};

/// Later errors of a compiler mostly follow from the first.
const COMPILER_LINES: usize = 10;

impl Trial<'_> {
    /// Builds and marks sources, if they could be read.
    pub fn mark_sources(&self, name: &str, sources: Result<Sources, Obstacle>) -> Mark {
        let sources = match sources {
            Ok(sources) => sources,
            Err(obstacle) => return self.mark(name, Err(obstacle.into()), None),
        };
        let examined = self.build(&sources).and_then(|program| {
            Ok(self.examine(Subject::Built(&program, sources.habits()), Some(&sources))?)
        });
        self.mark(name, examined, Some(sources))
    }

    /// Marks a program that is ready to run.
    pub fn mark_command(
        &self,
        program: &OsStr,
        arguments: &[OsString],
        asks_for_utf8: bool,
    ) -> Mark {
        let examined = self.examine(Subject::Command(program, arguments, asks_for_utf8), None);
        let examined =
            examined.map_err(|error| Program::command(program, arguments).obstacle(error).into());
        self.mark(&program.to_string_lossy(), examined, None)
    }

    fn mark(
        &self,
        name: &str,
        examined: Result<(Diagnosis, Option<Way>), Unbuilt>,
        sources: Option<Sources>,
    ) -> Mark {
        let on = |grounds, words: &str| {
            let quote = Vec::from_iter(words.lines().take(COMPILER_LINES)).join("\n");
            (Diagnosis::on(grounds, self.judge.assignment, &quote), None)
        };
        let (diagnosis, way) = examined.unwrap_or_else(|unbuilt| match unbuilt {
            Unbuilt::Refused(words) => on(Grounds::Wrong(Witness::CompileError), &words),
            Unbuilt::Obstacle(Obstacle::Unconfinable) => {
                on(Grounds::Doubt(Doubt::Unconfinable), "")
            }
            Unbuilt::Obstacle(it) => {
                let sentences =
                    [Language::English, Language::Chinese].map(|language| it.sentence(language));
                on(Grounds::Doubt(Doubt::Obstacle(sentences)), it.words())
            }
        });
        let (toolchain, input) = (sources.as_ref().map(Sources::language), way.map(Way::kind));
        // A puzzle has one size, which is too few to prove a fix by.
        let work = sources.zip(way).filter(|_| self.judge.assignment.puzzle.is_none());
        Mark { name: name.into(), toolchain, input, diagnosis, fix: None, work }
    }
}
