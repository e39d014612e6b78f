//! What a diagnosis can say about the cause of a wrong answer, apart from naming a mistake.

mod chinese;
mod english;
mod kinds;

use crate::Language;
pub(crate) use kinds::Clue;

impl Clue {
    pub fn sentence(&self, language: Language) -> String {
        match language {
            Language::English => english::sentence(self),
            Language::Chinese => chinese::sentence(self),
        }
    }
}
