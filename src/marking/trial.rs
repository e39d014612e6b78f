//! One program's way to its verdict, with all the evidence that its source can give.

use std::io;
use std::time::Duration;

use super::runner::{OUTPUT_LIMIT, Runner, Subject};
use super::way::{InputKind, Way};
use crate::lesson::examiner::{at_each_size, at_own_size, judged, keeps_state};
use crate::lesson::judge::{CLASSIC_SIZE, FIRST_PLAIN_SIZE, Judge, MAX_DIAGNOSED_SIZE};
use crate::lesson::transcript::{Run, read};
use crate::lesson::verdict::{Circumstances, Doubt, Grounds, Note, Witness};
use crate::lesson::{Diagnosis, Task, Verdict};
use crate::notation::numbers;
use crate::programs::{Limits, Program, Sources, Unbuilt, Workshop};

/// A program that has its own N is run at the first two of these that are not that.
const SIZES_OF_COPIES: [u32; 3] = [5, 6, 4];
const SIZE_WITH_NO_SOLUTION: u32 = 3;
/// A smaller total stands in a source for many other reasons.
const TELLING_COUNT: u128 = 40;

/// What is needed to try a program, or a changed copy of it.
pub(super) struct Trial<'a> {
    pub judge: &'a Judge<'a>,
    pub workshop: &'a Workshop,
    pub time_limit: Duration,
    pub input: Option<InputKind>,
    /// Is told each size before it is tried.
    pub report: &'a (dyn Fn(u32) + Sync),
}

impl Trial<'_> {
    /// The verdict on `subject`, and its way to take N. `sources` are what it was built from.
    pub fn examine(
        &self,
        subject: Subject,
        sources: Option<&Sources>,
    ) -> io::Result<(Diagnosis, Option<Way>)> {
        let runner = || Runner::new(self.judge, subject, self.time_limit);
        let on_screen = self.examine_with(runner(), sources)?;
        if !matches!(on_screen.0.ruling.grounds, Grounds::Doubt(Doubt::Elsewhere)) {
            return Ok(on_screen);
        }
        // The file may be only a log, so it counts for a program and never against it.
        let mut of_file = runner();
        of_file.reads_file = true;
        let mut in_file = self.examine_with(of_file, sources)?;
        in_file.0.ruling.notes.push(Note::ReadFromFile);
        Ok(if in_file.0.is_correct() { in_file } else { on_screen })
    }

    fn examine_with(
        &self,
        runner: Runner,
        sources: Option<&Sources>,
    ) -> io::Result<(Diagnosis, Option<Way>)> {
        let subject = runner.subject;
        let way = match runner.find_way(self.input)? {
            Ok(way) => way,
            Err(grounds) => return Ok((Diagnosis::on(grounds, self.judge.assignment, ""), None)),
        };
        let habits = subject.habits();
        let mut diagnosis = match (way, subject) {
            (Way::Fixed(_), _) => {
                let named = sources.map_or(Vec::new(), Sources::sizes);
                let copies =
                    &mut |own| sources.map_or(Ok(Vec::new()), |it| self.copies(it, way, own));
                at_own_size(
                    self.judge,
                    habits.is_random,
                    &named,
                    &mut || runner.execute(way, 0),
                    copies,
                )?
            }
            (_, Subject::Built(program, _))
                if program.function().is_some_and(|it| it.is_leetcode) =>
            {
                self.as_leetcode(&runner, program)?
            }
            _ => self.at_each_size(&runner, way)?,
        };

        let answers = &diagnosis.answers;
        let has_boards = answers.iter().any(|it| it.printed > 0 && it.size() > 1);
        let is_counted = answers.iter().any(|it| {
            it.size() >= FIRST_PLAIN_SIZE && it.total == Some(self.judge.count(it.size()))
        });
        let is_mute = !has_boards
            && (way.kind() == InputKind::None || answers.iter().all(|it| it.total.is_none()));
        let grounds = match diagnosis.verdict() {
            Verdict::Wrong if habits.works_elsewhere && is_mute && !is_counted => {
                Some(Grounds::Doubt(Doubt::Elsewhere))
            }
            Verdict::Wrong
                if self.input.is_none()
                    && runner.wants_other_input(way, has_boards || is_counted)? =>
            {
                Some(Grounds::Doubt(Doubt::OtherInput))
            }
            Verdict::Correct if !has_boards => {
                match sources.map(|it| self.looked_up(it, way, &diagnosis)).transpose()?.flatten() {
                    Some(total) => Some(Grounds::Wrong(Witness::LookedUp(total))),
                    None => (way == Way::Fixed("x\n")).then_some(Grounds::Doubt(Doubt::OtherInput)),
                }
            }
            _ => None,
        };
        grounds.into_iter().for_each(|it| diagnosis.overrule(it));
        let note = match subject {
            Subject::Built(program, _) => {
                program.function().map(|it| Note::Called(it.name.clone()))
            }
            _ => (way.kind() == InputKind::None && !subject.has_placeholder())
                .then_some(Note::WritePlaceholder),
        };
        diagnosis.ruling.notes.extend(note);
        Ok((diagnosis, Some(way)))
    }

    pub fn build(&self, sources: &Sources) -> Result<Program, Unbuilt> {
        self.workshop.build(
            sources,
            self.judge.assignment.tasks == Task::Count.into(),
            self.judge.stop,
        )
    }

    fn at_each_size(&self, runner: &Runner, way: Way) -> io::Result<Diagnosis> {
        at_each_size(self.judge, runner.subject.habits().is_random, &mut |size| {
            (self.report)(size);
            runner.execute(way, size)
        })
    }

    /// LeetCode calls a function many times in one process, so what one call leaves behind matters.
    fn as_leetcode(&self, runner: &Runner, program: &Program) -> io::Result<Diagnosis> {
        let limits = Limits { time: self.time_limit, output: OUTPUT_LIMIT };
        let mut diagnosis = self.at_each_size(runner, Way::Call)?;
        let Some(size) = diagnosis
            .sizes()
            .iter()
            .map(|it| it.size)
            .find(|&it| it >= FIRST_PLAIN_SIZE)
            .filter(|_| diagnosis.is_correct())
        else {
            return Ok(diagnosis);
        };
        let next = if self.judge.assignment.puzzle.is_some() {
            size
        } else {
            (size + 1).min(MAX_DIAGNOSED_SIZE)
        };
        let calls = program.call(&[size, next, size], limits, self.judge.stop)?;
        let options = &self.judge.assignment.options;
        let runs: Vec<_> = [size, next, size]
            .into_iter()
            .zip(calls.clone())
            .map(|(size, it)| Run::new(size, it, options))
            .collect();
        let differs = matches!(&calls[..], [first, _, last] if keeps_state(self.judge, size, [first.clone(), last.clone()]));
        if differs
            || judged(self.judge, &runs, Circumstances::default()).verdict() == Verdict::Wrong
                && !runner.subject.habits().is_random
        {
            diagnosis.overrule(Grounds::Wrong(Witness::KeepsState));
        }
        Ok(diagnosis)
    }

    /// A run of a changed copy, if it builds.
    fn run_copy(&self, sources: &Sources, way: Way, size: u32) -> io::Result<Option<Run>> {
        let Ok(program) = self.build(sources) else { return Ok(None) };
        let runner = Runner::new(
            self.judge,
            Subject::Built(&program, sources.habits()),
            self.time_limit / 5,
        );
        let run = Run::new(size, runner.execute(way, size)?, &self.judge.assignment.options);
        Ok(Some(Run { is_copy: true, ..run }).filter(Run::has_ended))
    }

    /// Runs at other sizes, of the first kind of copy whose answers follow its changed constant.
    fn copies(&self, sources: &Sources, way: Way, own: u32) -> io::Result<Vec<Run>> {
        let sizes: Vec<_> = SIZES_OF_COPIES.into_iter().filter(|&it| it != own).take(2).collect();
        for (index, copy) in sources.resized(own, sizes[0]).iter().enumerate() {
            let Some(first) = self.run_copy(copy, way, sizes[0])? else { continue };
            let answer = read(self.judge, std::slice::from_ref(&first), false).remove(0);
            let has_count =
                numbers(&first.text).any(|it| it.text == self.judge.count(sizes[0]).to_string());
            if answer.printed > 0 && answer.other_size.is_none() || has_count {
                let mut runs = vec![first];
                let shows_one = answer.printed == 1 || own < FIRST_PLAIN_SIZE;
                for size in [sizes[1]].into_iter().chain(
                    (shows_one && own != SIZE_WITH_NO_SOLUTION).then_some(SIZE_WITH_NO_SOLUTION),
                ) {
                    let copy = sources.resized(own, size).into_iter().nth(index);
                    runs.extend(
                        copy.map(|it| self.run_copy(&it, way, size)).transpose()?.flatten(),
                    );
                }
                return Ok(runs);
            }
        }
        Ok(Vec::new())
    }

    /// A total that changes with the same number in the source.
    fn looked_up(
        &self,
        sources: &Sources,
        way: Way,
        diagnosis: &Diagnosis,
    ) -> io::Result<Option<u128>> {
        let sizes = || diagnosis.sizes().iter().map(|it| it.size);
        let size = sizes().find(|&it| it == CLASSIC_SIZE).or(sizes().next_back()).unwrap_or(0);
        let (total, other) = (self.judge.count(size), self.judge.count(size) + 7);
        let Some(copy) =
            sources.with_literal(total as u64, other as u64).filter(|_| total >= TELLING_COUNT)
        else {
            return Ok(None);
        };
        let has =
            |run: &Run, number: u128| numbers(&run.text).any(|it| it.text == number.to_string());
        let run = self.run_copy(&copy, way, size)?;
        Ok(run.filter(|it| has(it, other) && !has(it, total)).map(|_| total))
    }
}
