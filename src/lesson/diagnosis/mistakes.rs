//! The mistakes that can be named, and what to tell the student of each. The faulty programs that
//! make them are in `slips`.

mod bounds;
mod misreadings;
mod mistake;
mod omissions;
mod results;
mod returns;

use std::sync::LazyLock;

pub use mistake::Mistake;

const KINDS: [&[Mistake]; 5] = [
    omissions::MISTAKES,
    misreadings::MISTAKES,
    bounds::MISTAKES,
    returns::MISTAKES,
    results::MISTAKES,
];

impl Mistake {
    /// Every mistake that a diagnosis can name.
    pub fn all() -> &'static [Mistake] {
        static ALL: LazyLock<Vec<Mistake>> = LazyLock::new(|| KINDS.concat());
        &ALL
    }

    /// Whether it can only be made in a program that looks for more than one solution.
    pub(super) fn needs_many_solutions(&self) -> bool {
        self.id.starts_with("mirror-") || ["solution-dropped", "shared-board"].contains(&self.id)
    }
}
