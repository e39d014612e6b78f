//! The rows of symbols in a text. What the symbols mean is decided later.
//!
//! A line is cut into fields, however they are spaced, quoted or boxed. Each is a square, a row of
//! squares, a word, or a mark that ends a row. An empty one is a blank square.

use super::places::Places;
use crate::notation::shapes::claim::Sample;
use crate::notation::shapes::runs::is_permutation;
use crate::notation::tokens::{Passage, closes, has_digit, start_of};
use crate::notation::tokens::{is_bracket, is_letter, is_queen};
use crate::notation::words::is_measure;

/// Coordinates and numbered queens are looked for in this many lines.
const FIRST_LINES: usize = 80;

/// Symbols that could be a row of a grid.
pub struct Row {
    pub cells: Vec<char>,
    /// Whether nothing stands between its cells.
    pub is_tight: bool,
    /// Where it starts in its passage.
    pub start: usize,
    pub passed: Passed,
}

/// How many of each thing that can part two boards have come so far.
#[derive(Clone, Copy, Default)]
pub struct Passed {
    pub brackets: usize,
    pub blank_lines: usize,
    pub labels: usize,
}

impl Row {
    pub fn is_uniform(&self) -> bool {
        self.cells.iter().all(|&cell| cell == self.cells[0])
    }
}

/// Cuts the passages of a text into rows, in order.
#[derive(Clone, Default)]
pub struct Scanner {
    /// The symbols that the user gave a meaning, which never separate.
    named: [Option<char>; 2],
    /// Whether coordinates stand on the left and on the right, with no frame to mark them off.
    margins: [bool; 2],
    /// Whether each queen is drawn as its number.
    is_numbered: bool,
    places: Option<Places>,
    pub ignores_blank_lines: bool,
    passed: Passed,
}

impl Scanner {
    /// The ways to cut the sample. The later explain the same text better, where they fit at all.
    pub fn all(sample: &Sample) -> impl Iterator<Item = Self> {
        let named = [sample.options.queen_symbol, sample.options.blocked_symbol];
        let mut plain = Self { named, ..Self::default() };
        let texts = sample.texts().filter(|text| !is_border(text)).take(FIRST_LINES);
        let lines: Vec<_> = texts.map(|text| plain.fields(text)).collect();
        plain.margins = [0, 1].map(|side| lines.windows(3).any(|it| is_margin(it, side)));
        let rows = lines.iter().flat_map(|fields| plain.inside(fields).split(|it| ends_row(it)));
        let queens: Vec<_> = rows.filter_map(only_number).take(FIRST_LINES).collect();
        let is_numbered = (4..=queens.len()).any(|size| is_permutation(&queens[..size]));
        let numbered = is_numbered.then(|| Self { is_numbered, ..plain.clone() });
        let placed = Places::of(sample).map(|it| Self { places: Some(it), ..plain.clone() });
        [Some(plain), numbered, placed].into_iter().flatten()
    }

    pub fn is_plain(&self) -> bool {
        !self.is_numbered && self.places.is_none()
    }

    pub fn scan(&mut self, passage: &Passage) -> Vec<Row> {
        let (text, passed) = (passage.text.as_str(), self.passed);
        let whole = |cells, is_tight| Row { cells, is_tight, start: 0, passed };
        let is_tight =
            || text.bytes().fold(true, |all, byte| all & matches!(byte, b'.' | b'x' | b'Q'));
        let is_spaced = |pair: &[u8]| matches!(pair, [b'0' | b'1'] | [b'0' | b'1', b' ']);
        let is_bare = text.len() > 2 && self.margins == [false; 2] && !self.is_numbered;
        let rows = match &self.places {
            Some(places) => Vec::from_iter(places.cells(text).map(|cells| whole(cells, true))),
            // Grids and matrices, as this program writes them, need not be cut into fields.
            None if is_bare && is_tight() => {
                vec![whole(text.bytes().map(char::from).collect(), true)]
            }
            None if is_bare && text.as_bytes().chunks(2).all(is_spaced) => {
                vec![whole(text.bytes().step_by(2).map(char::from).collect(), false)]
            }
            None if is_border(text) || is_ruler(text, 3) => return Vec::new(),
            None => self.cut(text),
        };
        if rows.is_empty() {
            self.passed.blank_lines += usize::from(passage.is_blank() && !self.ignores_blank_lines);
            self.passed.labels += usize::from(text.contains(char::is_alphanumeric));
        }
        rows
    }

    /// The fields of a line without its coordinates.
    fn inside<'a>(&self, all: &'a [&'a str]) -> &'a [&'a str] {
        let margin = |side: usize| {
            self.margins[side] && all.len() > 1 && coordinate(all[side * (all.len() - 1)]).is_some()
        };
        &all[usize::from(margin(0))..all.len() - usize::from(margin(1))]
    }

    /// The rows among the fields of a line.
    fn cut(&mut self, text: &str) -> Vec<Row> {
        let (all, mut rows) = (self.fields(text), Vec::new());
        // One symbol may be anything, unless it has at most a number before it.
        let unnumbered = all.iter().skip_while(|it| it.parse::<u32>().is_ok());
        let is_alone =
            unnumbered.filter(|it| !ends_row(it)).nth(1).is_none() && !text.trim().contains("  ");
        let is_measure = text.contains(is_letter) && is_measure(text);
        let is_mark = |field: &&str| ends_row(field) && !self.named.contains(&field.chars().next());
        for part in self.inside(&all).split_inclusive(is_mark) {
            let squares = part.iter().filter(|it| !is_mark(it));
            let cells: Vec<_> = squares.map(|&field| (field, self.cell(field, part))).collect();
            // Zeros and ones among other numbers are not cells, and nor are they in `Nodes: 1010`.
            let is_number = |it: &str| it == "-1" || it.contains(|c| matches!(c, '2'..='9'));
            let has_numbers =
                is_measure || cells.iter().any(|it| it.1.is_none() && is_number(it.0));
            for group in cells.chunk_by(|one, next| one.1.is_some() && next.1.is_some()) {
                let (field, is_tight) = (group[0].0, group[0].1.is_none());
                let cells: Vec<_> = match is_tight {
                    true => field.chars().collect(),
                    false => group.iter().filter_map(|it| it.1).collect(),
                };
                let is_numeric = has_numbers && cells.iter().any(char::is_ascii_digit);
                let start = start_of(field, text);
                let is_listed = || {
                    text[..start].trim_end_matches(['"', '\'']).ends_with("[[")
                        && !text[start + field.len()..].starts_with(',')
                };
                let is_row =
                    cells.len() > 1 || ("Qq♛♕.x".contains(cells[0]) && (is_alone || is_listed()));
                if is_row && !is_numeric && !(is_tight && self.is_word(field)) {
                    rows.push(Row { cells, is_tight, start, passed: self.passed });
                }
            }
            self.passed.brackets += usize::from(part[part.len() - 1].starts_with(closes));
        }
        rows
    }

    /// The symbol, if a field is a single cell: one character, a truth value, or a number for one.
    fn cell(&self, field: &str, row: &[&str]) -> Option<char> {
        // A lone 0 among other symbols is the first queen.
        let is_queens =
            |number: u32| number > 0 || row.iter().filter(|&&it| it == field).nth(1).is_none();
        let is_numbered = || field.trim_start_matches(['Q', 'q']).parse().is_ok_and(is_queens);
        let mut characters = field.chars();
        match (characters.next(), characters.next()) {
            _ if self.is_numbered && row.len() >= 4 && is_numbered() => Some('Q'),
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
            field.chars().filter(|&c| (is_letter(c) || c.is_numeric()) && !is_usual(c));
        let is_foreign = |c: char| c.is_ascii_digit() || c == char::REPLACEMENT_CHARACTER;
        field.contains("->")
            || matches!(field, "#1" | "1x1")
            || others.next().is_some_and(|first| is_foreign(first) || others.any(|c| c != first))
    }

    fn fields<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let is_margin = |part: &str| part.is_empty() || coordinate(part).is_some();
        match &text.split('|').map(str::trim).collect::<Vec<_>>()[..] {
            [_] => spreadsheet_row(text).unwrap_or_else(|| self.split(text)),
            // `4 | . Q . . |` has a frame, and `| |Q| | |` a wall around each square.
            [left, inside] if is_margin(left) && inside.len() > 1 => self.split(inside),
            [left, inside, right] if is_margin(left) && is_margin(right) => self.split(inside),
            ["", squares @ .., ""] | ["", squares @ ..] | [squares @ .., ""] | squares => {
                squares.iter().map(|it| it.trim_matches(|c| c == '_' || is_bracket(c))).collect()
            }
        }
    }

    /// Splits at spaces, separators, brackets and quotes, but for those around one square.
    fn split<'a>(&self, mut rest: &'a str) -> Vec<&'a str> {
        let is_usual = |c: char| c.is_whitespace() || is_bracket(c) || ",;/\\&:=\"'`".contains(c);
        let separates = |c| is_usual(c) && !self.named.contains(&Some(c));
        let (mut fields, mut is_quoted) = (Vec::new(), false);
        while !rest.is_empty() {
            let mut length =
                rest.find(separates).unwrap_or(rest.len()).max(rest.ceil_char_boundary(1));
            if let Some(inside) = wrapped(rest).filter(|_| !is_quoted) {
                length = inside.len() + 2;
                fields.push(if rest.starts_with(is_bracket) { inside.trim() } else { inside });
            } else if !rest.starts_with(separates) || ends_row(&rest[..length]) {
                fields.push(&rest[..length]);
                is_quoted ^= rest.starts_with(['"', '\'']);
            }
            rest = &rest[length..];
        }
        fields
    }
}

/// The inside of `[Q]`, `( )` or `'.'`, or of a quoted row with spaces, if `text` starts with one.
fn wrapped(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(['[', '(', '{']) {
        let end = rest.bytes().take(7).position(|byte| is_bracket(byte.into()))?;
        let is_square = end > 0 && rest[..end].trim().chars().count() <= 1;
        return (is_square && rest[end..].starts_with(closes)).then_some(&rest[..end]);
    }
    let (inside, _) = text.strip_prefix(['"', '\''])?.split_once(['"', '\''])?;
    (inside.chars().nth(1).is_none() || inside.chars().all(|c| " Q".contains(c))).then_some(inside)
}

fn ends_row(field: &str) -> bool {
    matches!(field.as_bytes(), &[mark] if b"[](){}:=\"'".contains(&mark))
}

/// The fields of `,Q,,`, in which an empty one is an empty square.
fn spreadsheet_row(text: &str) -> Option<Vec<&str>> {
    let separator = [',', ';', '\t'].into_iter().find(|&mark| text.contains(mark))?;
    let fields: Vec<_> = text.split(separator).map(str::trim).collect();
    let is_mark = |it: &str| it.parse().is_ok_and(|c| is_queen(c) || "xX#*".contains(c));
    let blanks = fields.iter().filter(|it| it.is_empty()).count();
    // A separator may also come after every square, or a tab before it.
    let is_padded = (blanks == 1 && fields.ends_with(&[""]))
        || (separator == '\t' && fields.len() >= blanks + 4 && !text.trim().contains("\t\t"));
    (blanks > 0 && !is_padded && fields.iter().all(|it| it.is_empty() || is_mark(it)))
        .then_some(fields)
}

/// The number of the queen, if it is the only field of a row that differs from the others.
fn only_number(row: &[&str]) -> Option<i64> {
    let [first, second, third, _] = row.first_chunk()?;
    let mut queens = row.iter().filter(|&it| it != if first == second { first } else { third });
    queens.next().filter(|_| queens.next().is_none())?.trim_start_matches(['Q', 'q']).parse().ok()
}

/// A number for the coordinate that a field is, such that neighbours differ by 1.
fn coordinate(field: &str) -> Option<i64> {
    match field.trim_end_matches(['.', ':']).as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(letter.into()),
        _ => field.trim_end_matches(['.', ':']).parse::<u32>().ok().map(i64::from),
    }
}

/// Whether three like lines start, or end, with coordinates that count up or down.
fn is_margin(lines: &[Vec<&str>], side: usize) -> bool {
    let width = lines[0].len();
    let at = |row: usize| {
        (width > 1 && lines[row].len() == width)
            .then(|| coordinate(lines[row][side * (width - 1)]))?
    };
    matches!([0, 1, 2].map(at), [Some(a), Some(b), Some(c)] if (b - a).abs() == 1 && c - b == b - a)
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
    let labels = text.split([' ', '\t', '|', ',', ';']).filter(|label| !label.is_empty());
    let is_before = |one: &&str, next: &&str| {
        (one.len(), one) < (next.len(), next) && has_digit(one) == has_digit(next)
    };
    // Chess goes on from z to aa, but a few short words are no ruler.
    let is_past_z = |label: &str| {
        label.len() == 2 && label.bytes().all(|it| it.is_ascii_lowercase()) && text.len() > 26
    };
    let is_label =
        |label: &str| label.len() <= 5 && coordinate(label).is_some() || is_past_z(label);
    labels.clone().next().is_some_and(|first| ["0", "1", "5", "10", "a", "A"].contains(&first))
        && labels.clone().is_sorted_by(is_before)
        && labels.clone().all(is_label)
        && labels.count() >= fewest
}
