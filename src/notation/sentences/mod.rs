//! Everything that the reader can say, in each language. None of it names a flag or a field: a front
//! end adds its own name for the [`Setting`](super::Setting).

mod chinese;
mod english;

use std::{error, fmt};

use super::{Account, Cause, Explanation, Note, ReadError, Role};
use crate::Language;

impl ReadError {
    /// The line and the cause, without the [`excerpt`](Self::excerpt) and with no full stop. An
    /// error of the system stays in the system's words.
    pub fn sentence(&self, language: Language) -> String {
        let (line, cause) = match (self, language) {
            (Self::Io(error), _) => return error.to_string(),
            (Self::Empty, Language::English) => return english::EMPTY.into(),
            (Self::Empty, Language::Chinese) => return chinese::EMPTY.into(),
            (Self::Line { line, cause, .. }, _) => (line, cause.sentence(language)),
        };
        match language {
            Language::English => format!("line {line}: {cause}"),
            Language::Chinese => format!("文本第 {line} 行：{cause}"),
        }
    }
}

impl Cause {
    /// The cause in words, with no full stop.
    pub fn sentence(&self, language: Language) -> String {
        match language {
            Language::English => english::cause(self),
            Language::Chinese => chinese::cause(self),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(Language::English))?;
        self.excerpt().map_or(Ok(()), |excerpt| write!(f, "\n    {excerpt}"))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(Language::English))
    }
}

impl error::Error for ReadError {}
impl error::Error for Cause {}

impl Note {
    /// The note in words, with no full stop.
    pub fn sentence(self, language: Language) -> String {
        match language {
            Language::English => english::note(self),
            Language::Chinese => chinese::note(self),
        }
    }
}

impl Role {
    /// A word for it.
    pub fn word(self, language: Language) -> &'static str {
        match language {
            Language::English => self.name(),
            Language::Chinese => chinese::role(self),
        }
    }
}

impl Explanation {
    /// A table of each line's number, role and text.
    pub fn to_text(&self, language: Language) -> String {
        let digits = self.lines.len().to_string().len();
        let row = |Account { line, role, text }: &Account| {
            let word = if text.trim().is_empty() { "" } else { role.word(language) };
            // A Chinese character is as wide as two letters.
            let padding = match language {
                Language::English => 11 - word.len(),
                Language::Chinese => 6 - 2 * word.chars().count(),
            };
            let row = format!("{line:>digits$}  {word}{:padding$} | {text}", "");
            format!("{}\n", row.trim_end())
        };
        self.lines.iter().map(row).collect()
    }
}
