//! The marks as a table for a terminal.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use console::{Alignment, measure_text_width, pad_str};

use crate::Language;
use crate::lesson::Verdict;
use crate::marking::{Mark, headings};

/// Writes a line for each mark. Its likely mistakes follow under the reason, a line each.
pub fn write(out: &mut dyn Write, marks: &[Mark], language: Language) -> io::Result<()> {
    let mut rows = vec![(headings(language).map(String::from), Style::new())];
    for mark in marks {
        let colour = match mark.verdict() {
            Verdict::Correct => AnsiColor::Green,
            Verdict::Wrong => AnsiColor::Red,
            _ => AnsiColor::Yellow,
        };
        rows.push((mark.row(language), colour.on_default()));
        for mistake in mark.likely.iter().map(|it| it.mistake) {
            let line = format!("[{}] {}", mistake.id(), mistake.description(language));
            rows.push((["", "", "", &line].map(String::from), Style::new()));
        }
    }
    let width = |column: usize| rows.iter().map(|(row, _)| measure_text_width(&row[column])).max();
    let widths = [0, 1, 2].map(|column| width(column).unwrap_or(0));
    for (row, style) in &rows {
        let [name, verdict, job] =
            [0, 1, 2].map(|at| pad_str(&row[at], widths[at], Alignment::Left, None));
        writeln!(out, "{name}  {style}{verdict}{style:#}  {job}  {}", row[3])?;
    }
    Ok(())
}
