//! The text again, with what each line was taken for.

use super::error::printable;
use crate::Language;

/// Only this many lines are explained, and this many characters of each are shown.
pub(super) const MAX_LINES: usize = 100_000;
const MAX_LENGTH: usize = 200;

/// What a line was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Nothing that could change the answer, such as a prompt, a time or an empty line.
    Harmless,
    /// The label, frame or separator of a board that was read.
    Label,
    /// The size of the boards.
    Size,
    /// All or part of a board.
    Board,
    /// The number of solutions.
    Total,
    /// None of these, so that there is no definite answer.
    Unexplained,
}

impl Role {
    /// Its name in English and in JSON.
    pub fn name(self) -> &'static str {
        self.word(Language::English)
    }

    /// A word for it.
    pub fn word(self, language: Language) -> &'static str {
        let english = ["harmless", "label", "size", "board", "total", "unexplained"];
        let chinese = ["无关", "标题", "大小", "棋盘", "总数", "读不懂"];
        [english, chinese][language as usize][self as usize]
    }
}

/// One line, and what it was taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// Its number, from 1.
    pub line: u64,
    /// What it was taken for.
    pub role: Role,
    /// Its start, with control characters escaped.
    pub text: String,
}

/// What each line of a text was taken for.
///
/// ```
/// use queens::notation::{ReadOptions, Role};
///
/// let text = "No. 1\n1 3 0 2\nNo. 2\n2 0 3 1\nTotal: 2\nTime: 3 ms";
/// let lines = ReadOptions::new().explain(text.as_bytes()).lines;
/// let roles: Vec<_> = lines.iter().skip(2).map(|line| line.role).collect();
/// assert_eq!(roles, [Role::Label, Role::Board, Role::Total, Role::Harmless]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The first 100,000 lines.
    pub lines: Vec<Account>,
}

impl Explanation {
    /// Gives each line of `text` the weightiest of its `roles`, or else the `usual` one.
    pub(crate) fn new(text: &str, roles: impl Iterator<Item = (u64, Role)>, usual: Role) -> Self {
        let mut known = vec![None; text.lines().take(MAX_LINES).count()];
        for (line, role) in roles {
            known.get_mut(line as usize - 1).into_iter().for_each(|it| *it = Some(role).max(*it));
        }
        let lines = (1..).zip(text.lines()).zip(known).map(|((line, text), role)| {
            let role = role.unwrap_or(if text.trim().is_empty() { Role::Harmless } else { usual });
            Account { line, role, text: printable(text, MAX_LENGTH) }
        });
        Self { lines: lines.collect() }
    }

    /// A table of each line's number, role and text.
    pub fn to_text(&self, language: Language) -> String {
        let digits = self.lines.len().to_string().len();
        // A Chinese character is as wide as two letters.
        let (width, blank) = if language == Language::Chinese { (3, "  ") } else { (11, " ") };
        let row = |Account { line, role, text }: &Account| {
            let word = if text.trim().is_empty() { "" } else { role.word(language) };
            let padding = blank.repeat(width - word.chars().count());
            format!("{line:>digits$}  {word}{padding} | {text}").trim_end().to_owned() + "\n"
        };
        self.lines.iter().map(row).collect()
    }
}
