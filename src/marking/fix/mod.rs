//! The search for a small change to a student's own source that makes the program right.
//!
//! `changes` proposes, `search` orders, `sift` weeds out and `proof` decides. Only the last has to be
//! right.

mod case;
mod changes;
mod code;
mod layout;
mod proof;
mod result;
mod rules;
mod search;
mod sift;
#[cfg(test)]
mod tests;

use super::mark::Mark;
use crate::lesson::transcript::Unread;
use crate::lesson::verdict::{Doubt, Grounds};
use crate::programs::Sources;
pub use result::Fix;

/// Larger sources are not searched. Exercises have a tenth of this.
const MOST_BYTES: usize = 64 << 10;

impl Mark {
    /// Whether a search for a [`Fix`] can work on it: it fails at some size, or it has no verdict
    /// because it never shows a solution or a right total.
    pub fn may_be_fixed(&self) -> bool {
        let is_small =
            |it: &Sources| it.files().iter().map(|it| it.text.len()).sum::<usize>() <= MOST_BYTES;
        let is_blank = matches!(
            self.ruling.grounds,
            Grounds::Doubt(Doubt::NoAnswer | Doubt::Unread(Unread::Total, _))
        );
        (self.first_failing_size().is_some() || is_blank && !self.is_vouched())
            && self.work.as_ref().is_some_and(|it| is_small(&it.0))
    }

    /// Takes what a search found. A named mistake is only a fit, so those go that it rules out.
    pub(super) fn set_fix(&mut self, fix: Option<Fix>) {
        if let Some(fix) = &fix {
            self.diagnosis.keep_mistakes(|it| fix.kinds.iter().any(|kind| kind.mends(it.id())));
        }
        self.fix = fix;
    }
}
