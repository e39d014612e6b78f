//! Everything that the methods say to a learner. Each language matches every [`Message`].

mod chinese;
mod english;

use super::{Columns, Method, Outcome, SearchError, Series, Step, Table, Tally};
use crate::Language;

#[derive(Clone, Copy)]
enum Message<'a> {
    Step(&'a Step<'a>),
    Ending(&'a Outcome),
    Work(&'a Outcome),
    Tally(&'a Tally, Method),
    /// `None` is the classic backtracking.
    Title(Option<Method>),
    Unit,
    Measure(&'a Table),
    Error(SearchError),
}

impl Message<'_> {
    fn say(self, language: Language) -> String {
        match language {
            Language::English => english::say(self),
            Language::Chinese => chinese::say(self),
        }
    }
}

impl Step<'_> {
    /// This step, as a sentence.
    pub fn sentence(&self, language: Language) -> String {
        Message::Step(self).say(language)
    }
}

impl Outcome {
    /// How the search ended, as a sentence.
    pub fn sentence(&self, language: Language) -> String {
        Message::Ending(self).say(language)
    }

    /// The counters and the seed, as a line.
    pub fn totals(&self, language: Language) -> String {
        Message::Work(self).say(language)
    }
}

impl Tally {
    /// What these trials of `method` came to, in a few lines.
    pub fn summary(&self, method: Method, language: Language) -> String {
        Message::Tally(self, method).say(language)
    }

    fn percent_solved(&self) -> f64 {
        100.0 * self.solved as f64 / self.trials.max(1) as f64
    }
}

impl Series {
    /// The method's name, with the settings that tell it from the others.
    pub fn title(&self, language: Language) -> String {
        Message::Title(self.method).say(language)
    }
}

impl Table {
    /// The unit of work, and how it was measured.
    pub fn caption(&self, language: Language) -> [String; 2] {
        [Message::Unit, Message::Measure(self)].map(|message| message.say(language))
    }
}

impl SearchError {
    /// What is out of range, and what the range is.
    pub fn sentence(&self, language: Language) -> String {
        Message::Error(*self).say(language)
    }
}

fn squares_in(rows: &[Columns]) -> usize {
    rows.iter().map(|row| row.len()).sum()
}

fn percent(chance: f64) -> String {
    match 100.0 * chance {
        percent if percent < 0.1 => "< 0.1%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}
