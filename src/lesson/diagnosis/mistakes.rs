//! The mistakes that can be named, and what to tell the student of each. The faulty programs that
//! make them are in `slips`.

mod bounds;
mod misreadings;
mod mistake;
mod omissions;
mod results;
mod returns;

use std::sync::LazyLock;

use crate::Language;
pub use mistake::Mistake;
use mistake::Words;

impl Mistake {
    /// Every mistake that a diagnosis can name.
    pub fn all() -> &'static [Mistake] {
        static ALL: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
            let kinds = [
                omissions::MISTAKES,
                misreadings::MISTAKES,
                bounds::MISTAKES,
                returns::MISTAKES,
                results::MISTAKES,
            ];
            kinds
                .into_iter()
                .flatten()
                .map(|&Mistake { id, english, chinese }| Mistake { id, english, chinese })
                .collect()
        });
        &ALL
    }

    /// A fixed name for scripts, such as `one-diagonal`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What the program does wrong.
    pub fn description(&self, language: Language) -> &'static str {
        self.words(language).what
    }

    /// How to mend it.
    pub fn advice(&self, language: Language) -> &'static str {
        self.words(language).mend
    }

    /// Whether it can only be made in a program that looks for more than one solution.
    pub(super) fn needs_many_solutions(&self) -> bool {
        self.id.starts_with("mirror-") || ["solution-dropped", "shared-board"].contains(&self.id)
    }

    fn words(&self, language: Language) -> &Words {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }
}
