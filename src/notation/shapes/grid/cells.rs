//! The rows of symbols in a text. What the symbols mean is decided later.

use std::cell::LazyCell;

use super::fields::{Named, coordinate, ends_row, fields};
use super::places::Places;
use crate::notation::tokens::{Passage, closes, is_letter, is_queen, start_of};
use crate::notation::words::is_measure;

/// Symbols that could be a row of a grid.
#[derive(Debug)]
pub struct Row {
    pub cells: Vec<char>,
    /// Whether nothing stands between its cells.
    pub is_tight: bool,
    /// Whether its line has no words.
    pub is_alone: bool,
    /// Where it starts in its passage.
    pub start: usize,
    pub passed: Passed,
}

impl Row {
    pub fn is_uniform(&self) -> bool {
        self.cells.iter().all(|&cell| cell == self.cells[0])
    }
}

/// How many of each thing that can part two boards have come so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Passed {
    brackets: usize,
    blank_lines: usize,
    labels: usize,
}

/// The rows of one board are evenly spaced: the same brackets and empty lines part them, and no label.
#[derive(Default)]
pub struct Spacing {
    last: Passed,
    usual: Option<(usize, bool)>,
}

impl Spacing {
    /// The spacing of a board that starts with `row`.
    pub fn after(row: &Row) -> Self {
        Self { last: row.passed, usual: None }
    }

    /// Takes the next row, and says whether it can belong with those before it.
    pub fn admits(&mut self, row: &Row) -> bool {
        let (last, this) = (std::mem::replace(&mut self.last, row.passed), row.passed);
        let gap = (this.brackets - last.brackets, this.blank_lines > last.blank_lines);
        this.labels == last.labels && *self.usual.get_or_insert(gap) == gap
    }
}

/// Cuts the passages of a text into rows, in order.
#[derive(Clone, Default)]
pub struct Scanner {
    pub named: Named,
    /// Whether coordinates stand on the left and on the right, with no frame to mark them off.
    pub margins: [bool; 2],
    /// Whether each queen is drawn as its number.
    pub is_numbered: bool,
    pub places: Option<Places>,
    pub ignores_blank_lines: bool,
    pub passed: Passed,
}

impl Scanner {
    /// The rows of a passage; `None` if it is a border or a line of coordinates.
    pub fn scan(&mut self, passage: &Passage) -> Option<Vec<Row>> {
        let (text, passed) = (passage.text.as_str(), self.passed);
        let whole = |cells, is_tight| Row { cells, is_tight, is_alone: true, start: 0, passed };
        let is_plain = |byte| matches!(byte, b'.' | b'x' | b'Q');
        let is_spaced = |pair: &[u8]| matches!(pair, [b'0' | b'1'] | [b'0' | b'1', b' ']);
        let is_bare = self.margins == [false; 2] && !self.is_numbered;
        let (rows, has_words) = match &self.places {
            Some(places) => (
                Vec::from_iter(places.cells(text).map(|cells| whole(cells, true))),
                text.contains(char::is_alphanumeric),
            ),
            // Grids and matrices, as this program writes them, need none of the rest.
            None if text.len() > 1 && text.bytes().fold(true, |all, byte| all & is_plain(byte)) => {
                return Some(vec![whole(text.bytes().map(char::from).collect(), true)]);
            }
            None if text.len() > 2 && is_bare && text.as_bytes().chunks(2).all(is_spaced) => {
                return Some(vec![whole(text.bytes().step_by(2).map(char::from).collect(), false)]);
            }
            None if is_border(text) || is_ruler(text, 3) => return None,
            None => self.cut(text),
        };
        let is_blank = rows.is_empty() && passage.is_blank() && !self.ignores_blank_lines;
        self.passed.blank_lines += usize::from(is_blank);
        self.passed.labels += usize::from(has_words && rows.iter().all(|it| it.cells.len() == 1));
        Some(rows)
    }

    /// The rows among the fields of a line, and whether there are words as well.
    fn cut(&mut self, text: &str) -> (Vec<Row>, bool) {
        let all = fields(text, self.named);
        let has_margin = |side: usize, field: Option<&&str>| {
            usize::from(
                self.margins[side]
                    && all.len() > 1
                    && field.and_then(|it| coordinate(it)).is_some(),
            )
        };
        let inside = &all[has_margin(0, all.first())..all.len() - has_margin(1, all.last())];
        let (mut rows, mut has_words) = (Vec::new(), false);
        let is_measure = LazyCell::new(|| text.contains(is_letter) && is_measure(text));
        let is_square =
            |field: &&str| !ends_row(field) || self.named.contains(&field.chars().next());
        for part in inside.chunk_by(|one, next| is_square(one) && is_square(next)) {
            if !is_square(&part[0]) {
                self.passed.brackets += usize::from(part[0].starts_with(closes));
                continue;
            }
            let cells: Vec<_> = part.iter().map(|&field| (field, self.cell(field, part))).collect();
            // Zeros and ones among other numbers are not cells, and nor are they in `Nodes: 1010`.
            let is_number = |it: &(&str, Option<char>)| {
                it.1.is_none() && (it.0 == "-1" || it.0.contains(|c| matches!(c, '2'..='9')))
            };
            let has_numbers = cells.iter().any(is_number) || (has_words && *is_measure);
            for group in cells.chunk_by(|one, next| one.1.is_some() && next.1.is_some()) {
                let (field, is_tight) = (group[0].0, group[0].1.is_none());
                let cells: Vec<_> = if is_tight {
                    field.chars().collect()
                } else {
                    group.iter().filter_map(|it| it.1).collect()
                };
                if (is_tight && self.is_word(field))
                    || (has_numbers && cells.iter().any(char::is_ascii_digit))
                {
                    has_words = true;
                } else {
                    let (start, passed) = (start_of(field, text), self.passed);
                    rows.push(Row { cells, is_tight, is_alone: true, start, passed });
                }
            }
        }
        // Any other symbol by itself is a label or a dash.
        rows.retain(|row| row.cells.len() > 1 || "Qq♛♕.·x".contains(row.cells[0]));
        rows.iter_mut().for_each(|row| row.is_alone = !has_words);
        (rows, has_words)
    }

    /// The symbol, if a field is a single cell: one character, a truth value, or a number for one.
    fn cell(&self, field: &str, row: &[&str]) -> Option<char> {
        let number = field.trim_start_matches(['Q', 'q']).parse::<u32>().ok();
        // A lone 0 among other symbols is the first queen.
        let is_empty =
            || number == Some(0) && row.iter().filter(|&&it| it == field).nth(1).is_some();
        let mut characters = field.chars();
        match (characters.next(), characters.next()) {
            _ if self.is_numbered && row.len() >= 4 && number.is_some() && !is_empty() => Some('Q'),
            (None, _) => Some(' '),
            // Empty squares are as wide as `Q1`.
            (first, _) if self.is_numbered && matches!(field, "--" | ".." | "__") => first,
            (only, None) => {
                only.filter(|it| !matches!(it, '2'..='9') || self.named.contains(&only))
            }
            _ if field.eq_ignore_ascii_case("true") => Some('1'),
            _ if field.eq_ignore_ascii_case("false") => Some('0'),
            (digit @ Some('0' | '1'), Some('.' | 'e' | 'E')) => {
                digit.filter(|_| field.parse::<f64>().is_ok_and(|it| it == 0.0 || it == 1.0))
            }
            _ => None,
        }
    }

    /// A row has at most one letter besides those that grids commonly use, and is no arrow or label.
    fn is_word(&self, field: &str) -> bool {
        let is_usual =
            |c| is_queen(c) || "0xX口囗皇后王".contains(c) || self.named.contains(&Some(c));
        let mut others =
            field.chars().filter(|&c| (is_letter(c) || c.is_ascii_digit()) && !is_usual(c));
        let is_foreign = |c: char| c.is_ascii_digit() || c == char::REPLACEMENT_CHARACTER;
        field.contains("->")
            || matches!(field, "#1" | "1x1")
            || others.next().is_some_and(|first| is_foreign(first) || others.any(|c| c != first))
    }
}

pub fn is_border(text: &str) -> bool {
    let is_box = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    text.chars().all(|c| is_box(c) || "+-=|: \t".contains(c))
        && (text.contains(is_box)
            || text.contains("+-+")
            || (text.contains("--") && text.contains(['+', '|'])))
}

/// Whether `text` is at least `fewest` rising coordinates: `a b c`, `0 1 2` or `5 10 15`.
pub fn is_ruler(text: &str, fewest: usize) -> bool {
    let labels = text.split(|c: char| c.is_whitespace() || "|,;".contains(c));
    let labels: Vec<_> = labels.filter(|label| !label.is_empty()).collect();
    let are_all = |kind: fn(&u8) -> bool| {
        labels.iter().all(|it| it.len() <= 5 && it.as_bytes().iter().all(kind))
    };
    labels.len() >= fewest
        && ["0", "1", "5", "10", "a", "A"].contains(&labels[0])
        && labels.is_sorted_by(|one, next| (one.len(), one) < (next.len(), next))
        && (are_all(u8::is_ascii_digit) || are_all(u8::is_ascii_alphabetic))
}
