//! One row of a class: who it is, what came, and its mark.

use serde_json::{Value, json};

use super::mark::Mark;
use crate::lesson::{self, Voice};

/// A student or a team, and the [`Mark`] for their work, whose fields and methods it has too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Student {
    /// The learning system's id for them.
    pub id: Option<String>,
    /// The files that they handed in, those in zips too.
    pub files: Vec<String>,
    /// Their name, and all that is known of their program.
    pub mark: Mark,
    pub(super) is_missing: bool,
}

/// What a student's work comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The program is right at every size that was judged.
    Correct,
    /// It does not compile, fails, or gives a wrong answer.
    Wrong,
    /// It could not be told, and a person should look.
    Unjudged,
    /// No program came.
    Missing,
}

impl Verdict {
    pub(super) const ALL: [Self; 4] = [Self::Correct, Self::Wrong, Self::Unjudged, Self::Missing];

    /// Its name in JSON, whatever the language.
    pub fn name(self) -> &'static str {
        ["correct", "wrong", "unjudged", "missing"][self as usize]
    }

    /// The share of full marks that it earns, if it settles that.
    pub(super) fn share(self, wrong_share: f64) -> Option<f64> {
        [Some(1.0), Some(wrong_share), None, None][self as usize]
    }
}

impl std::ops::Deref for Student {
    type Target = Mark;

    fn deref(&self) -> &Mark {
        &self.mark
    }
}

impl Student {
    /// The verdict on their program, if one came.
    pub fn verdict(&self) -> Verdict {
        match self.mark.verdict() {
            _ if self.is_missing => Verdict::Missing,
            lesson::Verdict::Correct => Verdict::Correct,
            lesson::Verdict::Wrong => Verdict::Wrong,
            lesson::Verdict::Unjudged => Verdict::Unjudged,
        }
    }

    /// Their name with their id, safe to print.
    pub fn label(&self) -> String {
        let id = self.id.iter().filter(|&it| *it != self.name).map(|it| format!(" ({it})"));
        crate::notation::printable(&(self.name.clone() + &String::from_iter(id)), 200)
    }

    /// The object that `queens mark --json` prints.
    pub fn to_json(&self, voice: impl Into<Voice>) -> Value {
        let mut object = self.mark.to_json(voice);
        object["verdict"] = json!(self.verdict().name());
        object["id"] = json!(self.id);
        object["files"] = json!(self.files);
        object
    }
}
