//! Cuts a line into fields, however they are spaced, quoted or boxed.
//!
//! Each field is a slice of the line: a square, a row of squares, a word, or a mark that ends a row.
//! An empty one is a blank square.

use crate::notation::tokens::{closes, is_bracket, is_letter, is_queen, opens};

/// The symbols that the user gave a meaning, which never separate.
pub type Named = [Option<char>; 2];

pub fn fields(text: &str, named: Named) -> Vec<&str> {
    let mut fields = Vec::new();
    let parts: Vec<_> = text.split('|').map(str::trim).collect();
    let is_margin = |part: &str| part.is_empty() || coordinate(part).is_some();
    match parts[..] {
        [_] => match spreadsheet_row(text) {
            Some(row) => return row,
            None => split(text, named, &mut fields),
        },
        // `4 | . Q . . |` has a frame, and `| |Q| | |` a wall around each square.
        [left, inside] if is_margin(left) && inside.len() > 1 => split(inside, named, &mut fields),
        [left, inside, right] if is_margin(left) && is_margin(right) => {
            split(inside, named, &mut fields)
        }
        _ => {
            let inside = parts.strip_prefix(&[""]).unwrap_or(&parts);
            let squares = inside.strip_suffix(&[""]).unwrap_or(inside).iter();
            fields.extend(squares.map(|part| part.trim_matches(|c| c == '_' || is_bracket(c))));
        }
    }
    fields
}

/// Whether a field is a mark that ends a row.
pub fn ends_row(field: &str) -> bool {
    matches!(field.as_bytes(), &[mark] if is_bracket(mark.into()) || b":=\"'".contains(&mark))
}

/// A number for the coordinate that a field is, such that neighbours differ by 1.
pub fn coordinate(field: &str) -> Option<i64> {
    match field.trim_end_matches(['.', ':']) {
        letter if letter.len() == 1 && letter.starts_with(is_letter) => {
            Some(letter.as_bytes()[0].into())
        }
        number => number.parse::<u32>().ok().map(i64::from),
    }
}

/// The fields of `,Q,,`, in which an empty one is an empty square.
fn spreadsheet_row(text: &str) -> Option<Vec<&str>> {
    let separator = [',', ';', '\t'].into_iter().find(|&mark| text.contains(mark))?;
    let fields: Vec<_> = text.split(separator).map(str::trim).collect();
    let is_mark = |it: &&&str| {
        it.chars().count() == 1 && it.starts_with(|c| is_queen(c) || "xX#*".contains(c))
    };
    let (marks, blanks) =
        (fields.iter().filter(is_mark).count(), fields.iter().filter(|it| it.is_empty()).count());
    // A separator may also come after every square, or a tab before it.
    let is_padded = (blanks == 1 && fields.ends_with(&[""]))
        || (separator == '\t' && marks >= 4 && text.trim().split('\t').count() == marks);
    (marks + blanks == fields.len() && blanks > 0 && !is_padded).then_some(fields)
}

/// Splits at spaces, separators, brackets and quotes.
fn split<'a>(mut rest: &'a str, named: Named, fields: &mut Vec<&'a str>) {
    let separates = |c: char| {
        (c.is_whitespace() || is_bracket(c) || ",;/\\&:=\"'`".contains(c))
            && !named.contains(&Some(c))
    };
    while let Some(first) = rest.chars().next() {
        let (mark, after) = rest.split_at(first.len_utf8());
        let mut length = mark.len();
        if !separates(first) {
            length = rest.find(separates).unwrap_or(rest.len());
            fields.push(&rest[..length]);
        } else if let Some(inside) = opens(first).then(|| bracketed_square(after)).flatten() {
            length += inside.len() + 1;
            fields.push(inside.trim());
        } else if let Some((quoted, _)) =
            "\"'".contains(first).then(|| after.split_once(first)).flatten()
        {
            length += quoted.len() + 1;
            if quoted.chars().nth(1).is_none() || quoted.chars().all(|c| c == ' ' || c == 'Q') {
                fields.push(quoted);
            } else {
                fields.push(mark);
                split(quoted, named, fields);
                fields.push(mark);
            }
        } else if ends_row(mark) {
            fields.push(mark);
        }
        rest = &rest[length..];
    }
}

/// The inside of `[Q]`, `[ ]` or `( Q )`, given the text after the first bracket.
fn bracketed_square(text: &str) -> Option<&str> {
    let (end, _) =
        text.char_indices().take(4).find(|it| is_bracket(it.1)).filter(|it| closes(it.1))?;
    Some(&text[..end]).filter(|inside| end > 0 && inside.trim().chars().count() <= 1)
}
