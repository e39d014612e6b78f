//! A CSV file in which some cells can be changed, while every other byte stays.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::programs::guess;

#[derive(Debug)]
pub struct Sheet {
    /// The whole file, with its byte-order mark.
    text: String,
    encoding: &'static encoding_rs::Encoding,
    pub separator: u8,
    pub headings: Row,
    /// Those under the headings that are not blank.
    pub rows: Vec<Row>,
}

#[derive(Debug, Default)]
pub struct Row {
    pub line: u64,
    /// Each cell's value, and where it stands in the text, with its quotes.
    pub cells: Vec<(String, Range<usize>)>,
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |it| it.0.trim())
    }

    pub fn position(&self, names: &[&str]) -> Option<usize> {
        self.cells
            .iter()
            .position(|it| names.iter().any(|name| it.0.trim().eq_ignore_ascii_case(name)))
    }

    fn filled(&self) -> usize {
        self.cells.iter().filter(|it| !it.0.trim().is_empty()).count()
    }
}

impl Sheet {
    /// `None` if it is no table, or could not be written back as it is.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let guessed = || encoding_rs::Encoding::for_label(guess(bytes, None).name().as_bytes());
        let encoding =
            encoding_rs::Encoding::for_bom(bytes).map(|it| it.0).or_else(guessed).unwrap_or(UTF_8);
        let text = encoding.decode_without_bom_handling(bytes).0.into_owned();
        let tables = [b'\t', b';', b','].map(|separator| {
            // A spreadsheet may have put a title above the headings.
            let mut rows = rows(&text, separator).into_iter().skip_while(|it| it.filled() < 3);
            let headings = rows.next().unwrap_or_default();
            (separator, headings, Vec::from_iter(rows.filter(|it| it.filled() > 0)))
        });
        let rank = |headings: &Row| {
            (headings.line > 0, std::cmp::Reverse(headings.line), headings.filled())
        };
        let (separator, headings, rows) = tables.into_iter().max_by_key(|it| rank(&it.1))?;
        let sheet = Self { text, encoding, separator, headings, rows };
        (!sheet.rows.is_empty() && sheet.with(&[]) == bytes).then_some(sheet)
    }

    /// The file, with new values at these places, which are in order.
    pub fn with(&self, values: &[(Range<usize>, String)]) -> Vec<u8> {
        let (mut text, mut done) = (String::new(), 0);
        for (place, value) in values {
            text += &self.text[done..place.start];
            let is_quoted = self.text[place.clone()].starts_with('"');
            text += &match is_quoted || value.contains([self.separator.into(), '"']) {
                true => format!("\"{}\"", value.replace('"', "\"\"")),
                false => value.clone(),
            };
            done = place.end;
        }
        text += &self.text[done..];
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            it => it.encode(&text).0.into_owned(),
        }
    }
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rows, mut row, mut value) = (Vec::new(), Row::default(), vec![0; text.len() + 1]);
    let (mut start, mut at, mut length) = (0, 0, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&text.as_bytes()[at..], &mut value[length..]);
        (at, length) = (at + read, length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // What ends the cell was read with it, unless that is the end of the file.
                let cell = String::from_utf8_lossy(&value[..length]).into_owned();
                row.line = if row.cells.is_empty() { reader.line() } else { row.line };
                row.cells.push((cell, start..at - usize::from(read > 0)));
                rows.extend(record_end.then(|| std::mem::take(&mut row)));
                (start, length) = (at, 0);
            }
            ReadFieldResult::End => return rows,
            _ => {}
        }
    }
}
