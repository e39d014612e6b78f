//! The rows of symbols in a passage of text, however they are spaced, quoted or boxed. What the
//! symbols mean is decided later.

use super::characters::{closes, is_bracket, is_letter, is_queen, opens, start_of};

/// How a row's cells are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::notation) enum Style {
    Tight,
    Spaced,
    Framed,
}

/// Symbols that could be a row of a grid.
#[derive(Debug)]
pub(in crate::notation) struct Row {
    pub cells: Vec<char>,
    pub style: Style,
    pub start: usize,
    /// The closing brackets before it in the passage.
    pub closed: usize,
}

/// The sides on which coordinates stand with no frame to mark them off.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::notation) struct Margins {
    pub left: bool,
    pub right: bool,
}

/// What a passage of text offers to a grid.
#[derive(Debug, Default)]
pub(in crate::notation) struct Cells {
    pub rows: Vec<Row>,
    /// Whether there are words as well.
    pub wordy: bool,
    /// Whether it is a border, or a line of coordinates.
    pub is_frame: bool,
    /// The coordinate in its margin.
    pub coordinate: Option<i64>,
    /// The number of closing brackets.
    pub closed: usize,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    /// Text with no separator in it.
    Chunk(&'a str),
    Cell(char),
    Break,
    Close,
}

type Items<'a> = Vec<(usize, Item<'a>)>;

impl Cells {
    /// `named` are the symbols that the user gave a meaning.
    pub fn scan(text: &str, margins: Margins, named: [Option<char>; 2]) -> Self {
        if is_border(text) || is_ruler(text, 3) {
            return Self { is_frame: true, ..Self::default() };
        }
        let mut items = Vec::new();
        let framed = split_at_bars(text, &mut items);
        if !framed && !split_spreadsheet_row(text, &mut items) {
            split(text, 0, named, &mut items);
        }
        let label = |item: Option<&(usize, Item)>| match item {
            Some((_, Item::Chunk(text))) if items.len() > 1 => coordinate(text),
            _ => None,
        };
        let left = label(items.first()).filter(|_| margins.left);
        let right = label(items.last()).filter(|_| margins.right);
        let items = &items[usize::from(left.is_some())..items.len() - usize::from(right.is_some())];

        let (mut found, mut in_row) =
            (Self { coordinate: left.or(right), ..Self::default() }, false);
        for &(start, item) in items {
            let mut begin = |cells, style| {
                let style = if framed { Style::Framed } else { style };
                found.rows.push(Row { cells, style, start, closed: found.closed });
            };
            let cell = match item {
                Item::Cell(cell) => Some(cell),
                Item::Chunk(text) => one_cell(text, named),
                Item::Break | Item::Close => None,
            };
            match (cell, item) {
                (Some(cell), _) if !in_row => begin(vec![cell], Style::Spaced),
                (Some(cell), _) => {
                    found.rows.last_mut().into_iter().for_each(|row| row.cells.push(cell))
                }
                (_, Item::Chunk(text)) if is_word(text, named) => found.wordy = true,
                (_, Item::Chunk(text)) => begin(text.chars().collect(), Style::Tight),
                (_, Item::Close) => found.closed += 1,
                _ => {}
            }
            in_row = cell.is_some();
        }
        // The zeros and ones among other numbers are not cells.
        let is_number = |&(start, item): &(usize, Item)| match item {
            Item::Chunk(chunk) => {
                let is_label = text[start..]
                    .strip_prefix(chunk)
                    .is_some_and(|rest| rest.starts_with(": ") || rest.starts_with(",]"));
                chunk == "-1"
                    || (!is_label
                        && chunk.contains(|c| matches!(c, '2'..='9') && !named.contains(&Some(c))))
            }
            _ => false,
        };
        let has_digits = |row: &Row| row.cells.iter().any(char::is_ascii_digit);
        if found.rows.iter().any(has_digits) && items.iter().any(is_number) {
            (found.rows, found.wordy) = (Vec::new(), true);
        }

        found
    }

    /// Whether `text` could be the coordinates of a board, even of a tiny one.
    pub fn could_be_ruler(text: &str) -> bool {
        is_ruler(text, 1)
    }
}

fn is_border(text: &str) -> bool {
    let is_box = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    text.chars().all(|c| is_box(c) || "+-=|: \t".contains(c))
        && (text.contains(is_box)
            || text.contains("+-+")
            || (text.contains("--") && text.contains(['+', '|'])))
}

/// Whether `text` is at least `fewest` rising coordinates: `a b c`, `0 1 2` or `0 5 10`.
fn is_ruler(text: &str, fewest: usize) -> bool {
    let mut labels = text
        .split(|c: char| c.is_whitespace() || "|,;".contains(c))
        .filter(|word| !word.is_empty());
    let Some(mut last) = labels.next().filter(|first| ["0", "1", "a", "A"].contains(first)) else {
        return false;
    };
    let kind = |label: &str| label.bytes().all(|byte| byte.is_ascii_digit());
    let mut count = 1;
    labels.all(|label| {
        let rises = (label.len(), label) > (last.len(), last) && kind(label) == kind(last);
        (last, count) = (label, count + 1);
        rises && label.len() <= 5 && label.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }) && count >= fewest
}

/// A number for the coordinate that `text` is, such that neighbours differ by 1.
fn coordinate(text: &str) -> Option<i64> {
    match text.trim_end_matches(['.', ':']) {
        letter if letter.len() == 1 && letter.starts_with(is_letter) => {
            Some(letter.as_bytes()[0].into())
        }
        number => number.parse::<u32>().ok().map(i64::from),
    }
}

/// The symbol, if `text` is a single cell: one character, a truth value, or 0 or 1 with decimals.
fn one_cell(text: &str, named: [Option<char>; 2]) -> Option<char> {
    let mut characters = text.chars();
    let first = characters.next()?;
    match characters.as_str() {
        "" => (!matches!(first, '2'..='9') || named.contains(&Some(first))).then_some(first),
        _ if text.eq_ignore_ascii_case("true") => Some('1'),
        _ if text.eq_ignore_ascii_case("false") => Some('0'),
        rest => {
            let zeros = match rest.strip_suffix("e+00").or_else(|| rest.strip_suffix("E+00")) {
                Some("") => "",
                fraction => fraction.unwrap_or(rest).strip_prefix('.')?,
            };
            (matches!(first, '0' | '1') && zeros.bytes().all(|byte| byte == b'0')).then_some(first)
        }
    }
}

/// A row has at most one letter besides those that grids commonly use, and is no arrow or file.
fn is_word(text: &str, named: [Option<char>; 2]) -> bool {
    let is_usual = |c: char| is_queen(c) || "0xX口囗皇后王".contains(c) || named.contains(&Some(c));
    let mut others = text.chars().filter(|&c| (is_letter(c) || c.is_ascii_digit()) && !is_usual(c));
    let is_file = text
        .rsplit_once('.')
        .is_some_and(|(_, end)| ["exe", "py", "c", "cpp", "js"].contains(&end));
    text.ends_with("->")
        || is_file
        || others.next().is_some_and(|first| {
            first.is_ascii_digit()
                || first == char::REPLACEMENT_CHARACTER
                || others.any(|c| c != first)
        })
}

/// Splits `| . Q . . |` or `| |Q| | |`, the first without any coordinates outside its frame.
fn split_at_bars<'a>(text: &'a str, items: &mut Items<'a>) -> bool {
    let parts: Vec<_> = text.split('|').map(str::trim).collect();
    let is_margin = |part: &str| part.is_empty() || coordinate(part).is_some();
    match parts[..] {
        [_] => return false,
        [left, inside] if is_margin(left) && inside.len() > 1 => {
            split(inside, start_of(inside, text), [None; 2], items)
        }
        [left, inside, right] if is_margin(left) && is_margin(right) => {
            split(inside, start_of(inside, text), [None; 2], items)
        }
        _ => {
            let inside = parts.strip_prefix(&[""]).unwrap_or(&parts);
            for &part in inside.strip_suffix(&[""]).unwrap_or(inside) {
                let bare = part.trim_matches(|c| c == '_' || is_bracket(c));
                let item = match (part, bare) {
                    ("", _) => Item::Cell(' '),
                    (_, "") => Item::Cell('_'),
                    _ => Item::Chunk(bare),
                };
                items.push((0, item));
            }
        }
    }
    true
}

/// Splits `,Q,,`, in which an empty field is an empty square.
fn split_spreadsheet_row<'a>(text: &'a str, items: &mut Items<'a>) -> bool {
    let Some(separator) = [',', ';', '\t'].into_iter().find(|&mark| text.contains(mark)) else {
        return false;
    };
    let fields = || text.split(separator).map(str::trim);
    let is_mark = |field: &str| {
        field.chars().count() == 1 && field.starts_with(|c| is_queen(c) || "xX#*".contains(c))
    };
    // A separator may come before or after every square.
    let is_padded = separator == '\t'
        && fields().count() > 4
        && text.trim().split('\t').all(|field| is_mark(field.trim()))
        && fields().filter(|field| field.is_empty()).count() <= 2
        && text.trim().len() > 1;
    let fits = !is_padded
        && fields().all(|field| field.is_empty() || is_mark(field))
        && fields().filter(|field| field.is_empty()).count()
            > usize::from(text.trim_end_matches(' ').ends_with(separator));
    if fits {
        items.extend(fields().map(|field| (0, Item::Cell(field.chars().next().unwrap_or(' ')))));
    }
    fits
}

/// Splits at spaces, separators, brackets and quotes. `offset` is where `text` starts in its passage.
fn split<'a>(text: &'a str, offset: usize, named: [Option<char>; 2], items: &mut Items<'a>) {
    let ends_chunk = |c: char| {
        (c.is_whitespace() || is_bracket(c) || ",;/\\&:=\"'`".contains(c))
            && !named.contains(&Some(c))
    };
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let start = offset + text.len() - rest.len();
        let after = &rest[first.len_utf8()..];
        let mut length = first.len_utf8();
        if !ends_chunk(first) {
            length = rest.find(ends_chunk).unwrap_or(rest.len());
            items.push((start, Item::Chunk(&rest[..length])));
        } else if let Some((cell, inside)) = opens(first).then(|| bracketed_cell(after)).flatten() {
            length += inside + 1;
            items.push((start, Item::Cell(cell)));
        } else if let Some((quoted, _)) =
            "\"'".contains(first).then(|| after.split_once(first)).flatten()
        {
            length += quoted.len() + 1;
            if quoted.chars().nth(1).is_none() {
                items.push((
                    start,
                    if quoted.is_empty() { Item::Cell(' ') } else { Item::Chunk(quoted) },
                ));
            } else if quoted.chars().all(|c| c == ' ' || c == 'Q') {
                items.push((start, Item::Chunk(quoted)));
            } else {
                items.push((start, Item::Break));
                split(quoted, start + 1, named, items);
                items.push((start, Item::Break));
            }
        } else if closes(first) {
            items.push((start, Item::Close));
        } else if opens(first) || ":=".contains(first) {
            items.push((start, Item::Break));
        }
        rest = &rest[length..];
    }
}

/// The symbol of `[Q]`, `[ ]` or `( Q )`, given the text after the bracket, and the length inside.
fn bracketed_cell(text: &str) -> Option<(char, usize)> {
    let (length, _) =
        text.char_indices().take(4).find(|&(_, c)| is_bracket(c)).filter(|&(_, c)| closes(c))?;
    let mut symbols = text[..length].trim().chars();
    let cell = symbols.next().unwrap_or(' ');
    (length > 0 && symbols.next().is_none() && !matches!(cell, '2'..='9')).then_some((cell, length))
}
