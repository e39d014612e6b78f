//! The ways to ask for a diagnosis.

use std::fmt;
use std::io::{self, Read};

use super::diagnosis::Diagnosis;
use super::examiner::{at_each_size, of_output};
use super::judge::{
    Assignment, FIRST_PLAIN_SIZE, Judge, MAX_DIAGNOSED_SIZE, MAX_JUDGED_SIZE, assignment_setters,
};
use super::own_size::at_own_size;
use super::task::Task;
use super::transcript::{Answer, Run, read};
use super::verdict::{Grounds, Verdict};
use super::voice::{Remark, remark};
use crate::execution::Execution;
use crate::language::say;
use crate::settings::{Settings, setters};
use crate::{Board, Language};

/// The most bytes of output that are judged.
pub const MAX_OUTPUT: u64 = 128 << 20;

/// Diagnoses what a program printed for `size` queens: boards in any layout, a total, or both.
///
/// ```
/// let diagnosis = queens::lesson::diagnose(4, "0 3 1 2\n1 3 0 2\n2 0 3 1\nTotal: 3")?;
/// assert_eq!((diagnosis.is_correct(), diagnosis.invalid), (false, 1));
/// # Ok::<(), queens::lesson::DiagnoseError>(())
/// ```
pub fn diagnose(size: u32, output: &str) -> Result<Diagnosis, DiagnoseError> {
    Diagnoser::output(size, output.as_bytes()).run()
}

/// A diagnosis of an output, a count or a function, with its settings. Its progress is the size
/// that is being run.
///
/// ```
/// let diagnosis = queens::lesson::Diagnoser::count(8, 5242).run()?;
/// assert_eq!(diagnosis.likely[0].mistake.id(), "previous-row-only");
/// # Ok::<(), queens::lesson::DiagnoseError>(())
/// ```
#[must_use]
pub struct Diagnoser<'a> {
    subject: Subject<'a>,
    assignment: Assignment,
    effort: f64,
    settings: Settings<'a, u32>,
}

enum Subject<'a> {
    Output(Box<dyn Read + 'a>),
    Count(u128),
    /// With whether it takes N.
    Function(bool, Box<dyn FnMut(u32) -> io::Result<Execution> + 'a>),
}

impl<'a> Diagnoser<'a> {
    /// For what a program printed for `size` queens. With no size, the text must show one.
    pub fn output(size: impl Into<Option<u32>>, output: impl Read + 'a) -> Self {
        Self::of(Subject::Output(Box::new(output)), size.into())
    }

    /// For the number of solutions that a program found for `size` queens.
    pub fn count(size: u32, count: u128) -> Self {
        Self::of(Subject::Count(count), Some(size))
    }

    /// For a function, which `call` runs in one process for each size from 1 to 9. One that takes no
    /// size is judged at its own.
    pub fn function(takes_size: bool, call: impl FnMut(u32) -> io::Result<Execution> + 'a) -> Self {
        Self::of(Subject::Function(takes_size, Box::new(call)), None)
    }

    fn of(subject: Subject<'a>, size: Option<u32>) -> Self {
        let assignment = Assignment { sizes: size.map(|it| vec![it]), ..Assignment::default() };
        Self { subject, assignment, effort: 1.0, settings: Settings::default() }
    }

    /// Calls a function at these sizes. An output or a count keeps the size that it was given.
    pub fn sizes(mut self, sizes: impl IntoIterator<Item = u32>) -> Self {
        if let Subject::Function(..) = self.subject {
            self.assignment.set_sizes(sizes);
        }
        self
    }

    assignment_setters!();
    setters!(u32);

    /// Gives the verdict and names the likely mistakes. It is an error if there is no verdict.
    pub fn run(mut self) -> Result<Diagnosis, DiagnoseError> {
        let mut diagnosis = self.verdict()?;
        diagnosis.find_mistakes(self.effort, self.settings.threads, &self.settings.stop);
        match diagnosis.verdict() {
            _ if (self.settings.stop)() => Err(DiagnoseError::Stopped),
            Verdict::Unjudged => Err(DiagnoseError::Unjudged(Box::new(diagnosis))),
            _ => Ok(diagnosis),
        }
    }

    /// Gives the verdict at once, whichever it is, and leaves [`Diagnosis::find_mistakes`] for later.
    pub fn verdict(&mut self) -> Result<Diagnosis, DiagnoseError> {
        let Self { subject, assignment, settings, .. } = self;
        DiagnoseError::check(assignment)?;
        let judge = Judge::new(assignment, settings.threads, &*settings.stop);
        let size = assignment.asked().map(|sizes| sizes[0]);
        let diagnosis = match subject {
            Subject::Output(input) => {
                let mut output = Vec::new();
                while input.take(1 << 20).read_to_end(&mut output)? > 0 && !(judge.stop)() {
                    if output.len() as u64 > MAX_OUTPUT {
                        return Err(DiagnoseError::TooLong);
                    }
                }
                of_output(&judge, size, output)
            }
            Subject::Count(count) => {
                let answer = Answer::of_total(size.expect("a count has a size"), Some(*count));
                Diagnosis::of(&judge, vec![answer], false)
            }
            Subject::Function(takes_size, call) => {
                let mut call = |size| {
                    (settings.progress)(size);
                    call(size)
                };
                let no_copies = &mut |_, _: &[u32]| Ok(Vec::new());
                let mut diagnosis = match takes_size {
                    true => at_each_size(&judge, false, &mut call)?,
                    false => at_own_size(&judge, false, &[], &mut || call(0), no_copies)?,
                };
                let mut sizes = diagnosis.sizes().iter().map(|it| it.size);
                let size = sizes.find(|&it| it >= FIRST_PLAIN_SIZE).unwrap_or(diagnosis.size);
                // Boards that are left over from other sizes may also have gone unread.
                let may_keep_state = diagnosis.job() != Some(Task::One)
                    && diagnosis.failure().is_none()
                    && (diagnosis.verdict() == Verdict::Wrong || diagnosis.sizes().len() > 1);
                if may_keep_state && keeps_state(&judge, size, [call(size)?, call(size)?]) {
                    diagnosis.overrule(Grounds::doubt(kept_state()));
                }
                diagnosis
            }
        };
        if (judge.stop)() { Err(DiagnoseError::Stopped) } else { Ok(diagnosis) }
    }
}

/// Whether two calls for one size, in one process, claim different numbers of solutions.
fn keeps_state(judge: &Judge, size: u32, calls: [Execution; 2]) -> bool {
    let runs = calls.map(|it| judge.run(size, it));
    let [first, second] = [0, 1].map(|at| read(judge, &runs[at..=at], false).remove(0));
    let is_list = |it: &Answer| it.total.is_some() || it.solutions().count() == it.boards.len();
    let start = runs[0].text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let is_added_to = !start.is_empty() && runs[1].text.starts_with(start);
    runs.iter().all(Run::has_ended)
        && (is_list(&first) && is_list(&second) || is_added_to)
        && (first.printed, first.total) != (second.printed, second.total)
}

pub(crate) fn kept_state() -> Remark {
    remark!(
        "The function gives another answer when it is called again with the same N, so it probably collects results in a global variable or a default argument. Empty that at the start of each call.",
        "用同一个 N 再次调用时，函数给出了不同的答案，可能是把结果累积在全局变量或默认参数里。请在每次调用开始时把它清空。"
    )
}

impl fmt::Debug for Diagnoser<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Diagnoser").field("assignment", &self.assignment).finish_non_exhaustive()
    }
}

/// Why there is no diagnosis.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.sentence(Language::English))]
#[non_exhaustive]
pub enum DiagnoseError {
    /// The size is 0, or too large for the task.
    Size(u32),
    /// The size that was asked for, and the puzzle's.
    PuzzleSize(u32, u32),
    /// The output could not be fetched, or the function called.
    Io(#[from] io::Error),
    /// The output is past [`MAX_OUTPUT`].
    TooLong,
    /// There is no proof either way. The diagnosis says what was seen.
    Unjudged(Box<Diagnosis>),
    /// The caller asked to stop.
    Stopped,
}

impl DiagnoseError {
    pub(crate) fn check(assignment: &Assignment) -> Result<(), Self> {
        let puzzle = assignment.puzzle.as_ref().map(Board::size);
        let is_one = assignment.tasks == Task::One.into() && puzzle.is_none();
        let range = 1..=if is_one { MAX_JUDGED_SIZE } else { MAX_DIAGNOSED_SIZE };
        assignment.sizes.iter().flatten().copied().chain(puzzle).try_for_each(|size| match puzzle {
            _ if !range.contains(&size) => Err(Self::Size(size)),
            Some(puzzle) if puzzle != size => Err(Self::PuzzleSize(size, puzzle)),
            _ => Ok(()),
        })
    }

    /// The error, in words. A cause that comes from the system stays in English.
    pub fn sentence(&self, language: Language) -> String {
        let limit = MAX_OUTPUT >> 20;
        match self {
            Self::Size(size) => say!(
                language,
                "N goes from 1 to {MAX_DIAGNOSED_SIZE}, or to {MAX_JUDGED_SIZE} if the only task is one solution, and cannot be {size}",
                "N 的范围是 1 到 {MAX_DIAGNOSED_SIZE}（只求一个解时可以到 {MAX_JUDGED_SIZE}），不能是 {size}"
            ),
            Self::PuzzleSize(size, puzzle) => say!(
                language,
                "the puzzle has size {puzzle}, so it cannot be judged at N = {size}",
                "题目的棋盘大小是 {puzzle}，不能按 N = {size} 评判"
            ),
            Self::Io(cause) => {
                say!(language, "cannot read the output: {cause}", "无法读取输出：{cause}")
            }
            Self::TooLong => say!(
                language,
                "the output is past the limit of {limit} MiB; try a smaller N",
                "输出超过了 {limit} MiB 的上限；请换一个小一点的 N"
            ),
            Self::Unjudged(diagnosis) => diagnosis.reason(language),
            Self::Stopped => {
                say!(language, "stopped before the diagnosis was made", "诊断尚未完成就被中止了")
            }
        }
    }
}
