//! Who a report speaks to, and the remarks that it is made of.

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

    /// A remark, and the advice that goes with it.
    pub(crate) fn say(self, remark: &Remark) -> String {
        let advice = remark.remedy.and_then(|it| (self.advise)(it, self.language));
        self.join([remark.sentence(self.language)].into_iter().chain(advice))
    }
}

/// Something to say, in English and in Chinese, so that it can stand beside the rule that finds it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Remark {
    pub sentences: [String; 2],
    pub remedy: Option<Remedy>,
}

macro_rules! remark {
    ($english:literal, $chinese:literal) => {
        $crate::lesson::voice::Remark::new([format!($english), format!($chinese)])
    };
}

pub(crate) use remark;

impl Remark {
    pub fn new(sentences: [String; 2]) -> Self {
        Self { sentences, remedy: None }
    }

    pub fn of(sentence: impl Fn(Language) -> String) -> Self {
        Self::new([Language::English, Language::Chinese].map(sentence))
    }

    pub fn with(self, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    pub fn sentence(&self, language: Language) -> String {
        self.sentences[language as usize].clone()
    }
}

/// Sizes in ascending order, to follow "right for" and to come before "的结果".
pub(crate) fn spanned(sizes: &[u32]) -> [String; 2] {
    match sizes[..] {
        [first, _, .., last] if (first..=last).count() == sizes.len() => {
            [format!("every N from {first} to {last}"), format!("N 从 {first} 到 {last}")]
        }
        _ => listed(sizes).map(|it| format!("N = {it}")),
    }
}

/// A list in English and in Chinese.
pub(crate) fn listed(items: &[impl ToString]) -> [String; 2] {
    [", ", "、"].map(|between| Vec::from_iter(items.iter().map(ToString::to_string)).join(between))
}
