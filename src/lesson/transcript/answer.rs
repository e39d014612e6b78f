//! What one run printed, and what it claims by that.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::board::Symmetry;
use crate::execution::{Ending, Execution};
use crate::lesson::judge::Judge;
use crate::notation::layouts::{Queens, prepared};
use crate::notation::{Base, Cause, Explanation, Role};

/// A program's run for one size.
#[derive(Clone, Debug, Default)]
pub(crate) struct Run {
    pub size: u32,
    /// Its output, ready to be read.
    pub text: Arc<str>,
    /// The number of the lines above it, if it is a part of a longer one.
    pub lines_above: u64,
    pub ending: Ending,
    pub error_output: String,
    pub time: Duration,
    /// Whether a copy of the source ran, with its constant changed. That shows nothing against it.
    pub is_copy: bool,
    /// Whether the output neither states its size nor has a solution for it.
    pub is_guess: bool,
}

impl Judge<'_> {
    /// A run for `size`, ready to be read.
    pub fn run(&self, size: u32, execution: Execution) -> Run {
        let Execution { output, error_output, ending, time, .. } = execution;
        let is_endless = matches!(ending, Ending::OutputLimit(_));
        let length = if is_endless { output.len().min(1 << 14) } else { output.len() };
        let text = prepared(&output[..length], &self.assignment.options).into();
        Run { size, text, ending, error_output, time, ..Run::default() }
    }
}

impl Run {
    /// Whether the program came to an end of its own.
    pub fn has_ended(&self) -> bool {
        matches!(self.ending, Ending::Normal | Ending::Status(_) | Ending::EndOfInput)
    }
}

/// Where a board first stood, and how often it came.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    pub index: u64,
    pub line: Option<u64>,
    pub times: u64,
}

/// A line that may change the answer, and was not read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unread {
    /// A runtime's own mark, source code, or bytes in another encoding.
    Foreign(Cause),
    /// It may hold boards, in a layout that is unknown.
    Boards,
    /// The same, and there are more such lines than were read.
    MostBoards,
    /// There is a block like it for each solution of a total.
    Blocks,
    /// It may give the total.
    Total,
    /// It holds a board that may be only a step of the search.
    Step,
    /// It says that the search gave up, or that there is no solution.
    GaveUp,
}

impl Unread {
    pub const CUT_SHORT: Self = Self::Foreign(Cause::CUT_SHORT);
}

/// What a run claims.
#[derive(Clone, Debug, Default)]
pub(crate) struct Answer {
    pub run: Run,
    pub boards: HashMap<Queens, Seen>,
    /// The number of boards, repeats included.
    pub printed: u64,
    /// The board that it ends with.
    pub last: Option<Queens>,
    /// Whether a number stands beside that board, which may say how far it is from a solution.
    pub has_score: bool,
    /// The lines below that board that say no to something.
    pub closing: Vec<u64>,
    /// Whether a solution or the right total shows that it is after N-Queens, and knows its N.
    pub is_vouched: bool,
    pub total: Option<u128>,
    pub total_line: Option<u64>,
    /// What was not read, each with its line.
    pub unread: Vec<(Unread, u64)>,
    pub base: Option<Base>,
    /// Whether ranks may count from the bottom, so that the boards may be any way up.
    pub may_be_turned: bool,
    /// The size of its boards, if that is not the run's.
    pub other_size: Option<u32>,
    pub roles: Vec<(u64, Role)>,
}

impl Answer {
    pub fn of_total(size: u32, total: Option<u128>) -> Self {
        Self { run: Run { size, ..Run::default() }, total, ..Self::default() }
    }

    pub fn size(&self) -> u32 {
        self.run.size
    }

    pub fn add(&mut self, board: Queens, line: Option<u64>, times: u64) {
        let first = Seen { index: self.printed, line, times: 0 };
        self.boards.entry(board).or_insert(first).times += times;
        self.printed += times;
    }

    /// The same with its last board alone, as the answer of a search for one solution.
    pub fn at_its_end(&self) -> Self {
        let (last, base, may_be_turned) = (self.last.clone(), self.base, self.may_be_turned);
        let mut answer = Self { last, base, may_be_turned, ..Self::of_total(self.size(), None) };
        self.last.iter().for_each(|last| answer.add(last.clone(), self.boards[last].line, 1));
        Self { other_size: self.other_size, ..answer }
    }

    pub fn solutions(&self) -> impl Iterator<Item = &Queens> {
        self.boards.keys().filter(|it| it.is_solution(self.size()))
    }

    /// How many solutions the program says there are.
    pub fn claimed(&self) -> u128 {
        self.total.unwrap_or(self.printed.into())
    }

    /// Whether the boards, if any, are meant as a few samples before the total. Nearly all of them
    /// is no sample: that program has lost the rest.
    pub fn is_sample(&self) -> bool {
        let printed = u128::from(self.printed);
        let is_few = |total: u128| printed < total && (printed <= 3 || printed * 3 / 2 <= total);
        self.total.is_some_and(|total| printed == 0 || is_few(total))
    }

    /// Whether it prints a list, and then all of it again.
    pub fn is_list_again(&self) -> bool {
        let count = self.boards.len() as u64;
        count > 1 && self.boards.values().all(|it| it.times == 2 && it.index < count)
    }

    /// The different boards, in the order in which they first came.
    pub fn in_order(&self) -> Vec<(&Queens, Seen)> {
        let mut boards: Vec<_> = self.boards.iter().map(|(board, &seen)| (board, seen)).collect();
        boards.sort_unstable_by_key(|(_, seen)| seen.index);
        boards
    }

    /// Those of the `views` under which its boards come in the order of the classic search.
    pub fn orderly(&self, views: &[Symmetry]) -> Vec<Symmetry> {
        let boards = self.in_order();
        let ascends =
            |&view: &_| boards.iter().map(|it| it.0.turned(view, self.size())).is_sorted();
        views.iter().copied().filter(ascends).collect()
    }

    /// Whether it gives neither a board nor a total.
    pub fn is_empty(&self) -> bool {
        self.printed == 0 && self.total.is_none()
    }

    /// Whether a "no" follows its boards, which only a run with no solution can explain.
    pub fn may_deny(&self) -> bool {
        self.printed > 0 && !self.closing.is_empty()
    }

    /// The line where something of this kind was not read.
    pub fn unread(&self, kind: &Unread) -> Option<u64> {
        self.unread.iter().find(|it| it.0 == *kind).map(|it| it.1)
    }

    /// The text of a line of the output.
    pub fn line(&self, number: u64) -> &str {
        self.run.text.lines().nth((number - self.run.lines_above - 1) as usize).unwrap_or_default()
    }

    /// What each line was taken for.
    pub fn explanation(&self) -> Explanation {
        let above = self.run.lines_above;
        let roles = self.roles.iter().map(|&(line, role)| (line - above, role));
        let mut explanation = Explanation::new(&self.run.text, roles, Role::Harmless);
        explanation.lines.iter_mut().for_each(|it| it.line += above);
        explanation
    }
}
