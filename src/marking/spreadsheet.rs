//! The marks as a CSV file that a spreadsheet opens rightly.

use std::io::{self, Write};

use super::mark::Mark;
use crate::Language;
use crate::lesson::Task;

/// Writes a row for each mark, under the headings `name`, `verdict`, `likely`, `reason` and `job`.
///
/// The headings and the verdicts are those of the JSON, so that formulas need not know `language`.
pub fn write_csv(marks: &[Mark], language: Language, mut out: impl Write) -> io::Result<()> {
    // Without a byte-order mark, Excel takes the file to be in the system's old encoding.
    out.write_all("\u{feff}".as_bytes())?;
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    table.write_record(["name", "verdict", "likely", "reason", "job"])?;
    for mark in marks {
        let likely = mark.likely.iter().map(|it| it.mistake.id()).collect::<Vec<_>>().join(" ");
        let (reason, job) = (mark.reason(language), mark.job().map_or("", Task::name));
        let cells = [&mark.name, mark.verdict().name(), &likely, &reason, job];
        table.write_record(cells.map(as_text))?;
    }
    table.flush()
}

/// A cell that no spreadsheet takes for a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}
