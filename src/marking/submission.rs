//! From a student's files, or a command, to a mark.

use super::download::{System, Unpacked, Work};
use super::mark::Mark;
use super::trial::Trial;
use super::way::Way;
use crate::lesson::verdict::{Grounds, Witness};
use crate::lesson::voice::{Remark, remark};
use crate::lesson::{Diagnosis, Remedy, Verdict};
use crate::notation::Encoding;
use crate::programs::{Obstacle, Program, Sources, Unbuilt};

/// Later errors of a compiler mostly follow from the first.
const COMPILER_LINES: usize = 10;

impl Trial<'_> {
    /// Marks what a student handed in.
    pub fn mark_work(
        &self,
        work: &Work,
        system: Option<System>,
        encoding: Option<Encoding>,
    ) -> Mark {
        let Unpacked { files, sources, may_be_garbled } = work.unpack(system, encoding);
        let lacking = |it| Diagnosis::on(Grounds::Doubt(it), self.judge.assignment, "");
        let mut mark = match sources {
            Ok(sources) => self.mark_sources(&work.name, Sources::from_files(sources, encoding)),
            Err(lack) => Mark::new(&work.name, lacking(lack)),
        };
        if may_be_garbled && matches!(mark.failure(), Some("compile-error" | "crash")) {
            mark.diagnosis.ruling.grounds = Grounds::doubt(remark!(
                "The pasted code does not run, but the page's editor may have changed it.",
                "粘贴的代码无法运行，但也可能是网页的编辑器改动了它。"
            ));
        }
        Mark { files, ..mark }
    }

    /// Builds and marks sources, if they could be read.
    pub fn mark_sources(&self, name: &str, sources: Result<Sources, Obstacle>) -> Mark {
        let sources = match sources {
            Ok(sources) => sources,
            Err(obstacle) => return self.mark(name, Err(obstacle.into()), None),
        };
        let examined = |it: &Sources| Ok(self.examine(&self.build(it)?, Some(it))?);
        let first = examined(&sources);
        if first.as_ref().is_ok_and(|it| it.0.verdict() != Verdict::Unjudged) {
            return self.mark(name, first, Some(sources));
        }
        let modern = remark!(
            "It is in Python 2, so a copy was put into Python 3.",
            "程序是用 Python 2 写的，所以在副本里改成 Python 3 之后评判。"
        );
        let brisk = remark!(
            "It pauses as it works, so a copy with no pauses was judged.",
            "程序运行时会停顿，所以评判的是去掉停顿的副本。"
        );
        // Our change may be at fault, so a copy counts for a program and never against it.
        for (copy, note) in [(sources.modernised(), modern), (sources.without_pauses(), brisk)] {
            if let Some(Ok((mut diagnosis, way))) = copy.as_ref().map(examined)
                && diagnosis.is_correct()
            {
                diagnosis.ruling.notes.push(note);
                return self.mark(name, Ok((diagnosis, way)), copy);
            }
        }
        self.mark(name, first, Some(sources))
    }

    /// Marks a program that is ready to run.
    pub fn mark_command(&self, name: &str, program: &Program) -> Mark {
        let examined = self.examine(program, None);
        self.mark(name, examined.map_err(|error| program.obstacle(error).into()), None)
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
            Unbuilt::Obstacle(it) => {
                let remedy = it.is_unconfinable.then_some(Remedy::Unconfined);
                on(Grounds::doubt(Remark::new(it.sentences).with(remedy)), &it.words)
            }
        });
        let (toolchain, input) = (sources.as_ref().map(Sources::language), way.map(Way::kind));
        // A puzzle has one size, which is too few to prove a fix by.
        let work = sources.zip(way).filter(|_| self.judge.assignment.puzzle.is_none());
        Mark { toolchain, input, work, ..Mark::new(name, diagnosis) }
    }
}
