//! What an assignment asks a program to print.

use crate::names::names;

/// One of the three jobs that a program may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Task {
    /// Every solution. A total may come with them.
    All,
    /// The number of solutions. Some or all of them may come with it.
    Count,
    /// Any one solution, which is the last board printed.
    One,
}

names!(Task: All "all", Count "count", One "one");

/// The tasks of which a program must do one. If none is named, any will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tasks(u8);

impl Tasks {
    /// Whether any task is named.
    pub fn are_named(self) -> bool {
        self.0 != 0
    }

    /// Whether doing `task` will do.
    pub fn allow(self, task: Task) -> bool {
        !self.are_named() || self.0 >> task as u8 & 1 == 1
    }

    /// The tasks that will do, the most demanding first.
    pub fn iter(self) -> impl Iterator<Item = Task> {
        Task::ALL.iter().copied().filter(move |&task| self.allow(task))
    }
}

impl From<Task> for Tasks {
    fn from(task: Task) -> Self {
        Self(1 << task as u8)
    }
}

impl FromIterator<Task> for Tasks {
    fn from_iter<All: IntoIterator<Item = Task>>(all: All) -> Self {
        Self(all.into_iter().fold(0, |bits, task| bits | Self::from(task).0))
    }
}
