//! The flags that settle how text is read, and the one that shows how it was.

use anyhow::bail;

use super::advice::{Need, warn_unused};
use super::parse_size;
use crate::Language;
use crate::cli::output::{base_parser, format_parser};
use crate::cli::print;
use crate::cli::status::Status;
use crate::notation::{Base, Encoding, Explanation, Format, Purpose, ReadOptions, Summary};

/// `--size`, and the [`NotationFlags`].
#[derive(clap::Args)]
pub struct ReadFlags {
    /// Size of the board, where the text does not give it
    #[arg(long, value_name = "N", value_parser = parse_size, help_heading = "Reading")]
    pub size: Option<u32>,
    #[command(flatten)]
    pub notation: NotationFlags,
}

impl ReadFlags {
    /// The reader's settings.
    pub fn options(&self, purpose: Purpose) -> anyhow::Result<ReadOptions> {
        Ok(self.notation.options(purpose)?.size(self.size))
    }
}

/// The flags that settle how text is read, whatever its size.
#[derive(Clone, clap::Args)]
pub struct NotationFlags {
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
    /// Encoding of the text, such as gbk [default: UTF-8 or as a byte-order mark says; guessed for a program's source]
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    pub encoding: Option<Encoding>,
    /// Pass over lines that cannot be explained, though they could change the answer
    #[arg(long, help_heading = "Reading")]
    skip_unexplained: bool,
}

impl NotationFlags {
    /// The reader's settings.
    pub fn options(&self, purpose: Purpose) -> anyhow::Result<ReadOptions> {
        if self.queen_symbol.is_some() && self.queen_symbol == self.blocked_symbol {
            bail!("--queen-symbol and --blocked-symbol must differ");
        }
        Ok(ReadOptions {
            purpose,
            size: None,
            base: self.input_base,
            format: self.input_format,
            queen_symbol: self.queen_symbol,
            blocked_symbol: self.blocked_symbol,
            encoding: self.encoding,
            skip_unexplained: self.skip_unexplained,
        })
    }

    /// Warns of each flag that was given, where there is no text to read.
    pub fn warn_of_all(&self, language: Language) {
        let flags = [
            ("--input-base", self.input_base.is_some()),
            ("--input-format", self.input_format.is_some()),
            ("--queen-symbol", self.queen_symbol.is_some()),
            ("--blocked-symbol", self.blocked_symbol.is_some()),
            ("--encoding", self.encoding.is_some()),
            ("--skip-unexplained", self.skip_unexplained),
        ];
        for (flag, _) in flags.into_iter().filter(|&(_, is_given)| is_given) {
            warn_unused(flag, Need::Text, language);
        }
    }

    /// Warns of each flag that had no effect on the text that was read.
    pub(super) fn warn_of_unused(&self, summary: &Summary, is_typed: bool, language: Language) {
        let is_grid = matches!(
            summary.format,
            Some(Format::Grid | Format::Matrix | Format::Leetcode | Format::Board)
        );
        let flags = [
            ("--input-base", self.input_base.is_some() && summary.base.is_none(), Need::Numbers),
            ("--queen-symbol", self.queen_symbol.is_some() && !is_grid, Need::Grid),
            ("--blocked-symbol", self.blocked_symbol.is_some() && !is_grid, Need::Grid),
            ("--encoding", self.encoding.is_some() && is_typed, Need::File),
        ];
        for (flag, _, need) in flags.into_iter().filter(|&(_, is_unused, _)| is_unused) {
            warn_unused(flag, need, language);
        }
    }
}

/// `--explain`.
#[derive(clap::Args)]
pub struct ExplainFlag {
    /// First print the text, with what each line was taken for
    #[arg(long, help_heading = "Reading")]
    pub explain: bool,
}

impl ExplainFlag {
    /// Prints the explanation, if it was asked for. It keeps out of the way of JSON.
    pub fn print(
        &self,
        explanation: &Explanation,
        language: Language,
        json: bool,
    ) -> anyhow::Result<()> {
        if self.explain && json {
            note!("{}", explanation.to_text(language));
        } else if self.explain {
            print::result(Status::Done, |out| {
                Ok(writeln!(out, "{}", explanation.to_text(language))?)
            })?;
        }
        Ok(())
    }
}
