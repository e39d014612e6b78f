//! The mistakes that can be named, and what to tell the student of each. The faulty programs that
//! make them are in `slips`.

use std::sync::LazyLock;

use crate::Language;

/// A mistake that students make.
#[derive(Clone, Debug)]
pub struct Mistake {
    id: &'static str,
    /// What it is and how to mend it, in each language.
    words: [[&'static str; 2]; 2],
}

impl Mistake {
    /// A fixed name for scripts, such as `one-diagonal`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// What the program does wrong.
    pub fn description(&self, language: Language) -> &'static str {
        self.words[language as usize][0]
    }

    /// How to mend it.
    pub fn advice(&self, language: Language) -> &'static str {
        self.words[language as usize][1]
    }

    /// Every mistake that a diagnosis can name.
    pub fn all() -> &'static [Mistake] {
        static ALL: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
            let lines = include_str!("mistakes.txt").lines();
            let lines = Vec::from_iter(lines.filter(|it| !it.is_empty() && !it.starts_with('#')));
            let mistake = |entry: &[&'static str]| {
                let word =
                    |at: usize| entry[at].strip_prefix("    ").expect("an id has four lines");
                Mistake { id: entry[0], words: [[1, 2], [3, 4]].map(|it| it.map(word)) }
            };
            lines.chunks(5).map(mistake).collect()
        });
        &ALL
    }

    /// Whether it can only be made in a program that looks for more than one solution.
    pub(super) fn needs_many_solutions(&self) -> bool {
        self.id.starts_with("mirror-") || ["solution-dropped", "shared-board"].contains(&self.id)
    }
}
