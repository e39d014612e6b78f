//! Who a report speaks to.

use crate::Language;
use crate::notation::Setting;

/// A setting that could change or settle a verdict. Each front end has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Asking for all the solutions.
    TaskAll,
    /// Naming the task.
    Task,
    /// One of the reader's.
    Reading(Setting),
    /// Saying how the program takes N.
    Input,
    /// More time for the program.
    TimeLimit,
    /// The share of its runs that a program must solve.
    PassRate,
    /// More work on the search for the mistake.
    Effort,
    /// Running programs with all the user's rights.
    Unconfined,
}

/// A language, and a front end's way to apply each remedy. A bare [`Language`] gives no advice.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    /// The language of every sentence.
    pub language: Language,
    /// A sentence that says how to apply a remedy, if the front end has a way.
    pub advise: fn(Remedy, Language) -> Option<String>,
}

impl From<Language> for Voice {
    fn from(language: Language) -> Self {
        Self { language, advise: |_, _| None }
    }
}

impl Voice {
    /// Sentences, one after another.
    pub(crate) fn join(self, sentences: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(sentences).join(if self.language == Language::Chinese { "" } else { " " })
    }

    /// A sentence, and the advice that goes with it.
    pub(crate) fn advising(self, sentence: String, remedy: Option<Remedy>) -> String {
        self.join(
            [sentence].into_iter().chain(remedy.and_then(|it| (self.advise)(it, self.language))),
        )
    }
}
