//! From an argument to boards: a file, standard input or the text itself, named in any error.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail};

use super::advice::{print_note, refusal};
use super::flags::{NotationFlags, ReadFlags};
use crate::Language;
use crate::notation::{
    Cause, Entry, Explanation, Purpose, ReadError, ReadOptions, Reader, Summary,
};

const STANDARD_INPUT: &str = "standard input";
/// Text to be explained is held in memory, to be read a second time.
const MAX_EXPLAINED_BYTES: u64 = 64 << 20;

/// Text that has been opened, and the settings for reading it.
pub struct Source {
    input: Box<dyn Read>,
    options: ReadOptions,
    named: Named,
}

/// Where the text came from, and the flags that came with it.
struct Named {
    /// The file's name, "standard input", or `None` for the argument's own text.
    name: Option<String>,
    argument: String,
    flags: NotationFlags,
}

impl Source {
    /// Opens a file, standard input for `-`, or else the argument's own text.
    pub fn open(argument: &OsStr, flags: &ReadFlags, purpose: Purpose) -> anyhow::Result<Self> {
        let options = flags.options(purpose)?;
        let (input, name) = open_source(argument)?;
        // The system has decoded an argument already.
        let options = ReadOptions { encoding: name.as_ref().and(options.encoding), ..options };
        let (argument, flags) = (argument.to_string_lossy().into_owned(), flags.notation.clone());
        Ok(Self { input, options, named: Named { name, argument, flags } })
    }

    /// What each line is taken for. The text can still be read afterwards.
    pub fn explain(&mut self) -> anyhow::Result<Explanation> {
        let mut bytes = Vec::new();
        self.input.by_ref().take(MAX_EXPLAINED_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_EXPLAINED_BYTES {
            bail!("--explain takes text up to the limit of {} MiB", MAX_EXPLAINED_BYTES >> 20);
        }
        let explanation = self.options.explain(&bytes[..]);
        self.input = Box::new(io::Cursor::new(bytes));
        Ok(explanation)
    }

    /// Its boards, whose errors and notes will be in `language`.
    pub fn into_boards(self, language: Language) -> Boards {
        Boards { reader: self.options.read(self.input), named: self.named, language, ended: false }
    }
}

/// The boards of a `BOARDS` argument. As an iterator it gives an error if there is no board, and
/// prints the reader's notes at the end.
pub struct Boards {
    /// For a command that wants neither of those; pass its errors through [`Boards::explain`].
    pub reader: Reader<Box<dyn Read>>,
    named: Named,
    language: Language,
    ended: bool,
}

impl Boards {
    /// What the reader has learnt so far.
    pub fn summary(&self) -> &Summary {
        self.reader.summary()
    }

    /// Adds the source, and the flag that settles it, to one of the reader's errors.
    pub fn explain(&self, error: ReadError) -> anyhow::Error {
        let Named { name, argument, .. } = &self.named;
        let is_word =
            !argument.contains(char::is_whitespace) && error.cause() == Some(&Cause::NO_BOARD);
        let text = refusal(&error, self.language);
        match (name.as_deref(), self.language) {
            (Some(STANDARD_INPUT), Language::Chinese) => anyhow!("标准输入：{text}"),
            (Some(name), Language::Chinese) => anyhow!("{name}：{text}"),
            (Some(name), Language::English) => anyhow!("{name}: {text}"),
            (None, Language::Chinese) if is_word => {
                anyhow!("{argument:?} 既不是存在的文件，也不是棋盘")
            }
            (None, Language::English) if is_word => {
                anyhow!("{argument:?} is neither a file that exists nor a board")
            }
            (None, _) => anyhow!(text),
        }
    }

    /// Prints the reader's notes, and warns of flags that had no effect.
    pub fn print_notes(&self) {
        self.named.flags.warn_of_unused(self.summary(), self.named.name.is_none(), self.language);
        self.summary().notes.iter().for_each(|remark| print_note(remark, self.language));
    }
}

impl Iterator for Boards {
    type Item = anyhow::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let next = match self.summary().boards {
            0 => Some(self.reader.first()),
            _ => self.reader.next(),
        };
        self.ended = !matches!(next, Some(Ok(_)));
        if next.is_none() {
            self.print_notes();
        }
        next.map(|entry| entry.map_err(|error| self.explain(error)))
    }
}

/// The text that an argument names, and what to call it: nothing, if it is the argument itself.
pub fn open_source(argument: impl AsRef<OsStr>) -> anyhow::Result<(Box<dyn Read>, Option<String>)> {
    let path = Path::new(argument.as_ref());
    let argument = &*path.to_string_lossy();
    let (input, source): (Box<dyn Read>, _) = if argument == "-" {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note!("note: type or paste the board, then press {keys} on a new line");
        }
        (Box::new(io::stdin().lock()), Some(STANDARD_INPUT.to_owned()))
    } else if path.is_dir() {
        bail!("{argument:?} is a folder; name a file in it");
    } else if path.exists() || looks_like_a_path(argument) {
        let file = File::open(path).with_context(|| format!("cannot open {argument:?}"))?;
        (Box::new(file), Some(argument.escape_debug().to_string()))
    } else {
        (Box::new(io::Cursor::new(argument.to_owned())), None)
    };
    Ok((input, source))
}

/// Whether a missing file is likelier than a board: `out1.txt`, or `runs/a1`.
fn looks_like_a_path(argument: &str) -> bool {
    let is_word = |part: &str| {
        let plain = part.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        plain && part.contains(|c: char| c.is_ascii_alphabetic() && !"QqXxOoWw".contains(c))
    };
    let has_extension = argument.rsplit_once('.').is_some_and(|(_, end)| is_word(end));
    let has_folder = argument.contains('/') && argument.split('/').any(is_word);
    !argument.contains('\n') && (has_extension || has_folder)
}
