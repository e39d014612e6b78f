//! A mistake, in words.

use crate::Language;

/// A mistake that students make.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub(super) id: &'static str,
    pub(super) what: &'static str,
    pub(super) what_zh: &'static str,
    pub(super) mend: &'static str,
    pub(super) mend_zh: &'static str,
}

impl Mistake {
    /// A fixed name for scripts, such as `one-diagonal`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What the program does wrong.
    pub fn description(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.what,
            Language::Chinese => self.what_zh,
        }
    }

    /// How to mend it.
    pub fn advice(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.mend,
            Language::Chinese => self.mend_zh,
        }
    }
}
