//! Why text could not be read, and where.

use std::{error, fmt, io};

use super::{Cause, Setting};
use crate::Language;
use crate::language::say;

/// Why no more boards can be read.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed.
    Io(io::Error),
    /// There is nothing but white space.
    Empty,
    /// A line is at fault.
    #[non_exhaustive]
    Line {
        /// Its number, from 1.
        line: u64,
        /// What is wrong with it.
        cause: Cause,
        /// The offending text, shortened, with control characters escaped.
        excerpt: String,
    },
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl ReadError {
    /// What is wrong, if a line is at fault.
    pub fn cause(&self) -> Option<&Cause> {
        if let Self::Line { cause, .. } = self { Some(cause) } else { None }
    }

    /// The offending text, if a line is at fault.
    pub fn excerpt(&self) -> Option<&str> {
        if let Self::Line { excerpt, .. } = self { Some(excerpt) } else { None }
    }

    /// The setting that would settle it, if one would.
    pub fn setting(&self) -> Option<Setting> {
        self.cause()?.setting()
    }

    /// The line and the cause, without the [`excerpt`](Self::excerpt) and with no full stop. An
    /// error of the system stays in the system's words.
    pub fn sentence(&self, language: Language) -> String {
        match self {
            Self::Io(error) => error.to_string(),
            Self::Empty => {
                say!(language, "there is no board: the text is empty", "文本是空的，没有棋盘")
            }
            Self::Line { line, cause, .. } => {
                let cause = cause.sentence(language);
                say!(language, "line {line}: {cause}", "文本第 {line} 行：{cause}")
            }
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence(Language::English))?;
        self.excerpt().map_or(Ok(()), |excerpt| write!(f, "\n    {excerpt}"))
    }
}

impl error::Error for ReadError {}

/// At most `length` characters of `text`, with control characters escaped.
pub(crate) fn printable(text: &str, length: usize) -> String {
    let mut characters = text.chars();
    let mut shown = String::new();
    for character in characters.by_ref().take(length) {
        match character {
            '\t' | '\n' => shown.push(' '),
            ' '..='~' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}
