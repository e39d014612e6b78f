//! The `PUZZLE` and `BOARDS` arguments.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, bail};
use queens::board::MAX_SIZE;
use queens::notation::{
    self, Base, Cause, Entry, Format, Purpose, ReadError, ReadOptions, Reader, Summary,
};
use queens::{Board, Square};

use crate::output::{base_parser, format_parser};

/// The flags that settle how text is read.
#[derive(clap::Args)]
pub struct ReadFlags {
    /// Size of the board, where the text does not give it
    #[arg(long, value_name = "N", value_parser = parse_size, help_heading = "Reading")]
    pub size: Option<u32>,
    /// Number of the first row and column in the text [default: worked out]
    #[arg(long, value_name = "BASE", value_parser = base_parser(), help_heading = "Reading")]
    input_base: Option<Base>,
    /// Notation of the text, named as for --format [default: worked out]
    #[arg(long, value_name = "NAME", value_parser = format_parser(), help_heading = "Reading")]
    #[arg(hide_possible_values = true, ignore_case = true)]
    input_format: Option<Format>,
    /// Symbol that is a queen in a grid
    #[arg(long, value_name = "SYMBOL", help_heading = "Reading")]
    queen_symbol: Option<char>,
    /// Symbol that is a blocked square in a grid
    #[arg(long, value_name = "SYMBOL", help_heading = "Reading")]
    blocked_symbol: Option<char>,
}

impl ReadFlags {
    /// The reader's settings.
    pub fn options(&self, purpose: Purpose) -> anyhow::Result<ReadOptions> {
        if self.queen_symbol.is_some() && self.queen_symbol == self.blocked_symbol {
            bail!("--queen-symbol and --blocked-symbol must differ");
        }
        Ok(ReadOptions::new()
            .purpose(purpose)
            .size(self.size)
            .base(self.input_base)
            .format(self.input_format)
            .queen_symbol(self.queen_symbol)
            .blocked_symbol(self.blocked_symbol))
    }
}

/// Reads a size, and refuses one past the limit.
pub fn parse_size(text: &str) -> Result<u32, String> {
    let size = text.parse().ok().filter(|&size| size <= MAX_SIZE);
    size.ok_or_else(|| format!("a size is a whole number from 0 to the limit of {MAX_SIZE}"))
}

/// `--place` and `--block`.
#[derive(clap::Args)]
pub struct SquareFlags {
    /// Add given queens, as d8 or ROW,COLUMN from 0; repeat it, or put spaces between squares
    #[arg(long, value_name = "SQUARES")]
    place: Vec<String>,
    /// Add blocked squares, written as for --place
    #[arg(long, value_name = "SQUARES")]
    block: Vec<String>,
}

impl SquareFlags {
    /// Whether neither flag was given.
    pub fn is_empty(&self) -> bool {
        self.place.is_empty() && self.block.is_empty()
    }

    /// Adds the squares to `board`.
    pub fn add_to(&self, board: Board) -> anyhow::Result<Board> {
        if self.is_empty() {
            return Ok(board);
        }
        let queens = squares("--place", &self.place, board.size())?;
        let blocked = squares("--block", &self.block, board.size())?;
        Ok(board.with_queens(queens)?.with_blocked(blocked)?)
    }
}

/// The squares in a flag's values: `d8 a1`, `d8,a1`, `0,3 7,0` or `(0, 3), (7, 0)`.
fn squares(flag: &str, values: &[String], size: u32) -> anyhow::Result<Vec<Square>> {
    let mut squares = Vec::new();
    for value in values {
        let is_gap = |c: char| c.is_whitespace() || ",;()[]，；、（）".contains(c);
        let mut words = value.split(is_gap).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let is_row = word.starts_with(|c: char| c.is_ascii_digit());
            let name = match is_row.then(|| words.next()).flatten() {
                Some(column) => format!("{word},{column}"),
                None => word.to_owned(),
            };
            let square = notation::parse_square(&name, size);
            squares.push(square.with_context(|| format!("{flag} {name:?}"))?);
        }
    }
    Ok(squares)
}

/// A puzzle, and the flags that add to it.
#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// A size N, a file, or - for standard input
    #[arg(value_name = "PUZZLE")]
    pub puzzle: String,
    #[command(flatten)]
    pub squares: SquareFlags,
    #[command(flatten)]
    pub reading: ReadFlags,
}

impl PuzzleArgs {
    /// Reads the puzzle that the argument names.
    pub fn read(&self) -> anyhow::Result<Board> {
        let text = self.puzzle.trim();
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let size = parse_size(text).map_err(anyhow::Error::msg)?;
            if let Some(other) = self.reading.size.filter(|&other| other != size) {
                bail!("the size is given twice, as {size} and as --size {other}");
            }
            return self.complete(Board::new(size)?);
        }
        let mut boards = Boards::open(&self.puzzle, self.reading.options(Purpose::Puzzle)?)?;
        let entry = boards.reader.single().map_err(|error| boards.explain(error))?;
        boards.print_notes();
        self.complete(entry.board)
    }

    /// Adds what the flags give to `board`.
    pub fn complete(&self, board: Board) -> anyhow::Result<Board> {
        self.squares.add_to(board)
    }
}

/// Boards, and the flags that settle how they are read.
#[derive(clap::Args)]
pub struct BoardsArgs {
    /// A file, - for standard input, or the board's text itself, in quotes
    #[arg(value_name = "BOARDS", allow_hyphen_values = true)]
    pub boards: String,
    #[command(flatten)]
    pub reading: ReadFlags,
}

impl BoardsArgs {
    /// Opens the boards that the argument names.
    pub fn open(&self, purpose: Purpose) -> anyhow::Result<Boards> {
        Boards::open(&self.boards, self.reading.options(purpose)?)
    }
}

/// The boards of a `BOARDS` argument. As an iterator it gives an error if there is no board, and
/// prints the reader's notes at the end.
pub struct Boards {
    /// For a command that wants neither of those; pass its errors through [`Boards::explain`].
    pub reader: Reader<Box<dyn Read>>,
    /// The file's name, "standard input", or `None` for the argument's own text.
    source: Option<String>,
    argument: String,
    ended: bool,
}

impl Boards {
    /// Opens a file, standard input for `-`, or else the argument's own text.
    pub fn open(argument: &str, options: ReadOptions) -> anyhow::Result<Self> {
        let (input, source) = open_source(argument)?;
        Ok(Self {
            reader: options.read(input),
            source,
            argument: argument.to_owned(),
            ended: false,
        })
    }

    /// What the reader has learnt so far.
    pub fn summary(&self) -> &Summary {
        self.reader.summary()
    }

    /// Adds the source to one of the reader's errors.
    pub fn explain(&self, error: ReadError) -> anyhow::Error {
        let is_no_board = matches!(error, ReadError::Line { cause: Cause::NoBoard, .. });
        match &self.source {
            Some(source) => anyhow::Error::new(error).context(source.clone()),
            None if !self.argument.contains(char::is_whitespace) && is_no_board => {
                anyhow::anyhow!("{:?} is neither a file that exists nor a board", self.argument)
            }
            None => error.into(),
        }
    }

    /// Prints the reader's notes.
    pub fn print_notes(&self) {
        for text in self.summary().notes() {
            note!("note: {text}");
        }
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
pub fn open_source(argument: &str) -> anyhow::Result<(Box<dyn Read>, Option<String>)> {
    let path = Path::new(argument);
    let (input, source): (Box<dyn Read>, _) = if argument == "-" {
        if io::stdin().is_terminal() {
            note!("note: type or paste the board, then press Ctrl-D on a new line");
        }
        (Box::new(io::stdin().lock()), Some("standard input".to_owned()))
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
