//! Verdicts as sentences, drawings or JSON.

use std::io::{self, Write};

use crate::board::{Line, Verdict};
use crate::notation::{Base, ReadError};
use crate::{Board, Language, Square};
use serde_json::json;

use crate::cli::input::refusal;
use crate::cli::screen::Screen;

/// On a terminal, boards up to this size are drawn, and only this many of them.
const LARGEST_DRAWN: u32 = 32;
const MOST_DRAWN: u32 = 10;

/// This many verdicts wait for the end of the text, in case it proves to have been misread.
const MOST_WAITING: usize = 1000;

pub struct Checked {
    line: u64,
    verdict: Verdict,
    /// What the text counts from, if it is in numbers.
    base: Option<Base>,
    board: Option<Board>,
}

impl Checked {
    pub fn new(line: u64, verdict: Verdict, base: Option<Base>, board: Option<Board>) -> Self {
        Self { line, verdict, base, board: board.filter(|board| board.size() <= LARGEST_DRAWN) }
    }
}

pub struct Report {
    json: bool,
    quiet: bool,
    language: Language,
    screen: Screen,
    waiting: Vec<Checked>,
    boards: u64,
    invalid: u64,
    written: u64,
    drawn: u32,
    /// Whether squares were named by numbers that the text did not use.
    has_own_numbers: bool,
    is_finished: bool,
    first_error: Option<String>,
}

impl Report {
    pub fn new(json: bool, quiet: bool, language: Language) -> Self {
        Self {
            json,
            quiet,
            language,
            screen: Screen::new(Base::Zero),
            waiting: Vec::new(),
            boards: 0,
            invalid: 0,
            written: 0,
            drawn: 0,
            has_own_numbers: false,
            is_finished: false,
            first_error: None,
        }
    }

    pub fn add(&mut self, checked: Checked, out: &mut dyn Write) -> io::Result<()> {
        self.boards += 1;
        self.invalid += u64::from(!checked.verdict.is_valid());
        let is_heavy = self.boards > 1 && checked.verdict.attacks().len() > MOST_WAITING;
        self.waiting.push(checked);
        if self.has_written() || is_heavy || self.waiting.len() > MOST_WAITING {
            self.write_waiting(out)?;
        }
        Ok(())
    }

    /// Writes, as JSON, why a board could not be read.
    pub fn add_error(&mut self, error: &ReadError, out: &mut dyn Write) -> io::Result<()> {
        self.write_waiting(out)?;
        self.first_error.get_or_insert_with(|| refusal(error, self.language));
        let line = if let ReadError::Line { line, .. } = error { Some(line) } else { None };
        writeln!(
            out,
            "{}",
            json!({ "line": line, "error": error.sentence(self.language), "text": error.excerpt() })
        )
    }

    pub fn first_error(&self) -> Option<&str> {
        self.first_error.as_deref()
    }

    pub fn is_empty(&self) -> bool {
        self.boards == 0 && self.first_error.is_none()
    }

    /// Drops the verdicts that wait, since the text is at fault.
    pub fn break_off(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.waiting.clear();
        out.flush()
    }

    pub fn all_valid(&self) -> bool {
        self.invalid == 0
    }

    pub fn has_written(&self) -> bool {
        self.written > 0
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Writes the verdicts that wait, and the tally.
    pub fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.is_finished = true;
        self.write_waiting(out)?;
        if self.boards > 1 && !self.json {
            writeln!(out, "{}", Verdict::tally(self.boards, self.invalid, self.language))?;
        }
        out.flush()
    }

    pub fn print_notes(&self) {
        if self.has_own_numbers {
            note!("{}", Verdict::numbering(self.language));
        }
    }

    fn write_waiting(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut waiting = std::mem::take(&mut self.waiting);
        for checked in waiting.drain(..) {
            self.written += 1;
            // A lone board needs no number, and is drawn even if it is valid.
            self.write(&checked, Some(self.written).filter(|_| self.boards > 1), out)?;
        }
        self.waiting = waiting;
        if self.screen.is_terminal() { out.flush() } else { Ok(()) }
    }

    fn write(
        &mut self,
        checked: &Checked,
        number: Option<u64>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Checked { line, verdict, base, board } = checked;
        let is_valid = verdict.is_valid();
        if self.quiet && is_valid {
            return Ok(());
        }
        if self.json {
            return writeln!(out, "{}", as_json(*line, verdict));
        }
        let style = self.screen.verdict_style(is_valid);
        let heading = number.map(|number| Verdict::heading(number, *line, self.language));
        let headline = verdict.headline(self.language);
        writeln!(out, "{}{style}{headline}{style:#}", heading.unwrap_or_default())?;
        self.has_own_numbers |= !is_valid && base.is_none();
        let base = base.unwrap_or_default();
        for reason in verdict.reasons(base.first(), self.language) {
            writeln!(out, "  {reason}")?;
        }
        let is_wanted =
            self.screen.is_terminal() && self.drawn < MOST_DRAWN && (!is_valid || number.is_none());
        if let Some(board) = board.as_ref().filter(|_| is_wanted) {
            self.drawn += 1;
            write!(out, "{}", Screen::new(base).draw(board).attacks(true))?;
        }
        Ok(())
    }
}

fn as_json(line: u64, verdict: &Verdict) -> serde_json::Value {
    let pair = |square: Square| [square.row, square.column];
    let attacks = verdict.attacks().iter();
    let lines = attacks.clone().map(|attack| match attack.line {
        Line::Row => "row",
        Line::Column => "column",
        Line::Falling => "falling",
        Line::Rising => "rising",
    });
    json!({
        "valid": verdict.is_valid(),
        "n": verdict.size(),
        "line": line,
        "attacks": attacks.map(|attack| [pair(attack.upper), pair(attack.lower)]).collect::<Vec<_>>(),
        "along": lines.collect::<Vec<_>>(),
        "attacking_pairs": verdict.attacking_pairs(),
        "more_attacks": verdict.has_more_attacks(),
        "empty_rows": verdict.empty_rows(),
        "empty_row_count": verdict.empty_row_count(),
        "on_blocked": verdict.on_blocked().iter().copied().map(pair).collect::<Vec<_>>(),
        "missing_given": verdict.missing_given().iter().copied().map(pair).collect::<Vec<_>>(),
    })
}
