//! The output flags, and boards written as they ask.

use std::io::{self, Write};

use crate::Board;
use crate::notation::{Base, Export, Format, Writer};
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// `--format` and `--base`.
#[derive(clap::Args)]
pub struct OutputArgs {
    /// Notation to write
    #[arg(long, value_name = "NAME", value_parser = format_parser(), ignore_case = true)]
    pub format: Option<Format>,
    /// Number of the first row and column in what is written
    #[arg(long, value_name = "BASE", value_parser = base_parser(), default_value = "0")]
    pub base: Base,
}

impl OutputArgs {
    /// A writer for the format asked for, or else for `default`.
    pub fn writer(&self, default: Format) -> Writer {
        Writer::new(self.format.unwrap_or(default)).base(self.base)
    }
}

/// Reads the name of a format.
pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| Format::named(&name).ok_or("there is no such format"))
}

/// What `show` can write.
#[derive(Clone, Copy)]
pub enum Notation {
    Format(Format),
    Export(Export),
}

/// Reads the name of a format or an export.
pub fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    let formats = Format::ALL.iter().map(|format| format.name());
    let names = formats.chain(Export::ALL.iter().map(|export| export.name()));
    PossibleValuesParser::new(names).try_map(|name| {
        let export = Export::named(&name).map(Notation::Export);
        export.or(Format::named(&name).map(Notation::Format)).ok_or("there is no such format")
    })
}

/// Reads 0 or 1.
pub fn base_parser() -> impl TypedValueParser<Value = Base> {
    PossibleValuesParser::new(["0", "1"])
        .map(|text| if text == "0" { Base::Zero } else { Base::One })
}

/// Whether standard output is a file, as against a terminal or a pipe.
pub fn goes_to_file() -> bool {
    #[cfg(unix)]
    return rustix::fs::fstat(io::stdout())
        .is_ok_and(|stat| rustix::fs::FileType::from_raw_mode(stat.st_mode).is_file());
    #[cfg(not(unix))]
    false
}

/// Boards on their way out, with the format's separator between them.
pub struct BoardOutput<'a> {
    writer: Writer,
    output: &'a mut dyn Write,
    started: bool,
    size_noted: bool,
}

impl<'a> BoardOutput<'a> {
    pub fn new(writer: Writer, output: &'a mut dyn Write) -> Self {
        Self { writer, output, started: false, size_noted: false }
    }

    /// Writes any board.
    pub fn board(&mut self, board: &Board) -> anyhow::Result<()> {
        let (format, size) = (self.writer.format(), board.size());
        self.writer.check_board(board)?;
        let hides_size = matches!(format, Format::Pairs | Format::Squares)
            && board.queens().len() != size as usize;
        if hides_size && !std::mem::replace(&mut self.size_noted, true) {
            note!("note: `{format}` does not record the size; read this back with --size {size}");
        }
        self.separate()?;
        Ok(self.writer.write_board(board, &mut self.output)?)
    }

    fn separate(&mut self) -> io::Result<()> {
        let started = std::mem::replace(&mut self.started, true);
        self.output.write_all(if started {
            self.writer.format().separator().as_bytes()
        } else {
            b""
        })
    }
}
