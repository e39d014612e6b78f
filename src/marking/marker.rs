//! The assignment, and the marking of one submission or a class.

use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{fmt, io, panic};

use super::download::{Download, System, Work, name_of};
use super::mark::Mark;
use super::trial::Trial;
use super::way::InputKind;
use crate::lesson::judge::{Assignment, Judge, assignment_setters};
use crate::lesson::verdict::Grounds;
use crate::lesson::voice::remark;
use crate::lesson::{DiagnoseError, Diagnosis};
use crate::notation::{Encoding, ReadOptions};
use crate::programs::{Program, Sources, Workshop};
use crate::settings::{Settings, setters};
use crate::threads;

/// Marks students' programs against one assignment.
#[must_use]
pub struct Marker<'a> {
    assignment: Assignment,
    encoding: Option<Encoding>,
    time_limit: Duration,
    input: Option<InputKind>,
    effort: f64,
    fix_time: Duration,
    workshop: Workshop,
    settings: Settings<'a, Progress>,
}

/// How far the marking has come.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// The submissions that are marked.
    pub marked: usize,
    /// All the submissions.
    pub submissions: usize,
    /// The size at which one of them is about to run, if that is the news.
    pub size: Option<u32>,
    /// The changes that the search for a fix has tried, if that is the news.
    pub changes: Option<usize>,
}

/// Why the marking was not done. A fault in one submission is never an error, but a [`Mark`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MarkError {
    /// The folder or zip of submissions cannot be listed.
    #[error("cannot list the submissions in {0:?}")]
    Folder(PathBuf, #[source] io::Error),
    /// The sizes are out of range, or differ from the puzzle's.
    #[error(transparent)]
    Assignment(#[from] DiagnoseError),
    /// The caller asked to stop, when these marks were finished.
    #[error("stopped before the marking was done")]
    Stopped(Vec<Mark>),
}

impl Default for Marker<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Marker<'a> {
    /// Takes any of the three jobs, for N from 1 up to 9, with 10 seconds for each, confined.
    pub fn new() -> Self {
        let (assignment, encoding, input, fix_time, settings) = Default::default();
        let (time_limit, workshop) = (Duration::from_secs(10), Workshop::new(true));
        Self { assignment, encoding, time_limit, input, effort: 1.0, fix_time, workshop, settings }
    }

    /// Runs the programs at these sizes. With more than one, a program that ignores N is wrong.
    pub fn sizes(mut self, sizes: impl IntoIterator<Item = u32>) -> Self {
        self.assignment.set_sizes(sizes);
        self
    }

    /// Runs each program this often at each size. One that may give up must solve `pass_rate` of them.
    pub fn runs(mut self, runs: Option<u32>, pass_rate: Option<f64>) -> Self {
        (self.assignment.runs, self.assignment.pass_rate) = (runs, pass_rate);
        self
    }

    /// Names the encoding of source files and their names, or of a command's output.
    pub fn encoding(self, encoding: impl Into<Option<Encoding>>) -> Self {
        Self { encoding: encoding.into(), ..self }
    }

    /// Says where the programs take N, which is otherwise worked out for each.
    pub fn input(self, input: impl Into<Option<InputKind>>) -> Self {
        Self { input: input.into(), ..self }
    }

    /// Gives each program this much processor time for each size.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Searches this long for a [`Fix`](super::Fix) for each wrong program of a class.
    pub fn fixes(self, fix_time: Duration) -> Self {
        Self { fix_time, ..self }
    }

    /// With false, programs and their compilers have all the user's rights.
    pub fn confined(self, is_confined: bool) -> Self {
        Self { workshop: Workshop::new(is_confined), ..self }
    }

    assignment_setters!();
    setters!(Progress);

    /// Marks the [`Download`] at `path`, which is a zip or a folder.
    pub fn run(&self, path: &Path) -> Result<Vec<Mark>, MarkError> {
        let download = Download::open(path, self.encoding);
        self.class(&download.map_err(|it| MarkError::Folder(path.into(), it))?)
    }

    /// Marks the students' work side by side, and gives the marks in the order of the download.
    pub fn class(&self, download: &Download) -> Result<Vec<Mark>, MarkError> {
        DiagnoseError::check(&self.assignment)?;
        let (works, workshop) = (&download.works, self.workshop.hiding(&download.path));
        let (Settings { threads, stop, .. }, marked) = (&self.settings, AtomicUsize::new(0));
        let report = |size| self.report(marked.load(Ordering::Relaxed), works.len(), size, None);
        let marks = threads::map(*threads, works, |work| {
            let mark =
                |trial: &Trial| (!stop()).then(|| self.student(work, download.system, trial));
            let student = self.with_trial(&workshop, None, &|size| report(Some(size)), mark)?;
            marked.fetch_add(1, Ordering::Relaxed);
            report(None);
            (!stop()).then_some(student)
        });
        let marks = Vec::from_iter(marks.into_iter().flatten());
        if marks.len() < works.len() { Err(MarkError::Stopped(marks)) } else { Ok(marks) }
    }

    /// All that is done for one student of a class.
    fn student(&self, work: &Work, system: Option<System>, trial: &Trial) -> Mark {
        let whole = panic::AssertUnwindSafe(|| {
            let mut mark = trial.mark_work(work, system, self.encoding);
            mark.diagnosis.find_mistakes(self.effort, NonZeroUsize::MIN, &self.settings.stop);
            mark
        });
        // Even a fault of ours must not cost the rest of the class their marks.
        let mut mark = panic::catch_unwind(whole).unwrap_or_else(|_| {
            let why = remark!(
                "A fault in queens itself stopped its marking.",
                "queens 自身出了错，没能批改这份作业。"
            );
            Mark::new(&work.name, Diagnosis::on(Grounds::doubt(why), &self.assignment, ""))
        });
        // Nor must a fault in the search cost this student theirs.
        let search = panic::AssertUnwindSafe(|| {
            trial.find_fix(&mark, self.fix_time, NonZeroUsize::MIN, &|_| {})
        });
        let fix = panic::catch_unwind(search).unwrap_or_default();
        mark.set_fix(fix);
        mark.diagnosis.answers = Vec::new();
        Mark { id: work.id.clone(), work: None, ..mark }
    }

    /// The verdict on one source file, with the files beside it that it imports, or on one folder.
    /// It leaves [`find_mistakes`](crate::lesson::Diagnosis::find_mistakes) and
    /// [`find_fix`](Self::find_fix) for later.
    pub fn source(&self, path: &Path) -> Result<Mark, MarkError> {
        let sources = Sources::read(path, self.encoding).and_then(|mut sources| {
            let beside = path.parent().filter(|_| path.is_file());
            beside.map_or(Ok(()), |folder| sources.add_imported(folder, self.encoding))?;
            Ok(sources)
        });
        self.alone(None, |trial| trial.mark_sources(&name_of(path), sources))
    }

    /// The same for a program that is ready to run, as it is: in the current folder, unconfined and
    /// with no shell. The size replaces `{n}` in the arguments, or else goes to standard input.
    pub fn command(&self, program: &OsStr, arguments: &[OsString]) -> Result<Mark, MarkError> {
        let command = Program::command(program, arguments, self.encoding.is_none());
        self.alone(self.encoding, |it| it.mark_command(&program.to_string_lossy(), &command))
    }

    /// Searches for up to `time` for a small change that makes the work behind `mark` right. If
    /// there is one, only the likely mistakes that agree with it are kept.
    pub fn find_fix(&self, mark: &mut Mark, time: Duration) {
        let report = |changes| self.report(1, 1, None, Some(changes));
        let fix = self.with_trial(&self.workshop, None, &|_| {}, |it| {
            it.find_fix(mark, time, self.settings.threads, &report)
        });
        mark.set_fix(fix);
    }

    fn alone(
        &self,
        encoding: Option<Encoding>,
        mark: impl FnOnce(&Trial) -> Mark,
    ) -> Result<Mark, MarkError> {
        DiagnoseError::check(&self.assignment)?;
        let report = |size| self.report(0, 1, Some(size), None);
        let mark = self.with_trial(&self.workshop, encoding, &report, mark);
        if (self.settings.stop)() { Err(MarkError::Stopped(Vec::new())) } else { Ok(mark) }
    }

    /// `encoding` is that of the output. What is built here prints UTF-8, whatever its source was in.
    fn with_trial<T>(
        &self,
        workshop: &Workshop,
        encoding: Option<Encoding>,
        report: &(dyn Fn(u32) + Sync),
        work: impl FnOnce(&Trial) -> T,
    ) -> T {
        let options = ReadOptions { encoding, ..self.assignment.options };
        let assignment = Assignment { options, ..self.assignment.clone() };
        let judge = Judge::new(&assignment, NonZeroUsize::MIN, &*self.settings.stop);
        let Self { time_limit, input, .. } = *self;
        work(&Trial { judge: &judge, workshop, time_limit, input, report })
    }

    fn report(&self, marked: usize, submissions: usize, size: Option<u32>, changes: Option<usize>) {
        (self.settings.progress)(Progress { marked, submissions, size, changes });
    }
}

impl fmt::Debug for Marker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Marker").field("assignment", &self.assignment).finish_non_exhaustive()
    }
}
