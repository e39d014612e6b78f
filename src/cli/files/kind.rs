//! The kinds of file that the commands write, known by their names and their first lines.
//!
//! What a released version wrote must stay known, so marks are added here and never changed.

use std::path::Path;

/// The marks of a kind are within this many bytes of its start.
const FIRST_LINES: usize = 1024;

/// What a flag writes.
#[derive(Clone, Debug)]
pub enum Kind {
    /// Boards, as SVG.
    Svg,
    /// Boards, as PNG.
    Png,
    /// The methods' work, as a chart.
    Chart,
    /// The page that shows a search step by step.
    Handout,
    /// Puzzles to print, or their answer key.
    Worksheet,
    /// A page for `man`.
    Manual,
    /// A job script for Slurm.
    Script,
    /// A page of feedback, or the teacher's page of a class.
    Report,
    /// Pages of feedback, zipped for a learning system.
    ReportZip,
    /// A class's marks, for a spreadsheet.
    Marks,
    /// One submission's result, for Gradescope.
    Result,
    /// The gradebook that was exported with these bytes, filled in.
    Gradebook(Vec<u8>),
}

impl Kind {
    /// Whether the name ends as this kind's do.
    pub fn is_name(&self, path: &Path) -> bool {
        let endings: &[&str] = match self {
            Self::Svg | Self::Chart => &["svg"],
            Self::Png => &["png"],
            Self::Handout | Self::Worksheet | Self::Report => &["html", "htm"],
            Self::Manual => &["1"],
            Self::Script => &["sh"],
            Self::ReportZip => &["zip"],
            Self::Marks => &["csv"],
            // Blackboard calls its text with tabs an Excel file.
            Self::Gradebook(_) => &["csv", "tsv", "txt", "xls"],
            Self::Result => &["json"],
        };
        path.extension().is_some_and(|end| endings.iter().any(|it| end.eq_ignore_ascii_case(it)))
    }

    /// Whether a file that starts with these bytes is ours, and not merely in the same format.
    pub fn starts_like(&self, bytes: &[u8]) -> bool {
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(FIRST_LINES)]);
        let has = |mark: &str| text.contains(mark);
        let is_page = text.get(..15).is_some_and(|it| it.eq_ignore_ascii_case("<!doctype html>"));
        let made_by = |name| has(&format!(r#"<meta name="generator" content="queens {name}">"#));
        match self {
            Self::Svg => text.starts_with("<svg ") && has("<title>Queens on "),
            // Pixels straight after a header for plain RGB. Cameras and editors put more between.
            Self::Png => {
                bytes.starts_with(b"\x89PNG\r\n\x1a\n")
                    && bytes.get(24..29) == Some(&[8, 2, 0, 0, 0])
                    && bytes.get(37..41) == Some(b"IDAT")
            }
            Self::Chart => text.starts_with("<svg ") && has(r##"font-size="15" fill="#1f2a2b">"##),
            Self::Handout => {
                let is_first = has("<title>Queens</title>") && has("'unsafe-inline' data:;");
                is_page && (made_by("handout") || is_first)
            }
            Self::Worksheet => is_page && (made_by("worksheet") || has("/* A section is one page")),
            Self::Report => is_page && (made_by("report") || has("--rule: #ddd8cf; --quiet:")),
            Self::Manual => has("\n.TH queens") && has("\"queens "),
            Self::Script => text.starts_with("#!/bin/sh\n#SBATCH --job-name=queens-"),
            // The first entry's name tells it from a download, and an empty archive has no entry.
            Self::ReportZip => {
                text.starts_with("PK\x03\x04") && has("feedback.html")
                    || text.starts_with("PK\x05\x06")
            }
            Self::Marks => text.starts_with("\u{feff}name,verdict,"),
            Self::Result => text.starts_with("{\n  \"score\": "),
            Self::Gradebook(exported) => headings(bytes) == headings(exported),
        }
    }
}

/// The first line of a CSV file, without what two programs that save it may disagree on.
fn headings(bytes: &[u8]) -> String {
    let line = bytes.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    String::from_utf8_lossy(line).replace(['\u{feff}', '"'], "")
}
