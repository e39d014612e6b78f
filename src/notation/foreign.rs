//! Text that is given in place of boards: source code, a crash, a cut list, or another puzzle.

use std::collections::BTreeSet;

use super::Cause;
use super::draft::Origin;
use super::tokens::Passage;
use super::words::has_any;

#[rustfmt::skip]
const CRASHES: &[&str] = &[
    "Traceback (most recent call last)", "Exception in thread", "Unhandled exception",
    "Segmentation fault", "core dumped", "stack smashing detected", "terminate called",
    "panicked at", "ERROR: AddressSanitizer", "段错误",
];
/// The ends of the names of exceptions.
const EXCEPTIONS: &[&str] = &["Error", "Exception"];
const LONGEST_NAME: usize = 80;
#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "#include", "import ", "from ", "using ", "package ", "def ", "class ", "public ", "private ",
    "static ", "function ", "fn ", "func ", "void ", "bool ", "int main", "for ", "for(",
    "while ", "while(", "if ", "if(", "return ", "print(", "printf(", "cout ", "System.out",
    "console.log",
];

/// What the start of a text is, if it is plainly not an answer, and the line that shows it.
pub(super) fn recognise(passages: &[Passage]) -> Option<(Origin, Cause)> {
    let lines = passages.iter().flat_map(|passage| (passage.line..).zip(passage.text.split('\n')));
    let mut lines = lines.filter(|(_, text)| !text.trim().is_empty());
    let rows: Vec<_> = lines.clone().map(|(_, text)| text).take(MOST_REGIONS + 1).collect();
    let found = foreign_line(lines.clone())
        .or_else(|| Some((lines.next().filter(|_| has_regions(&rows))?, Cause::Regions)));
    found.map(|((line, text), cause)| (Origin::quoting(line, text), cause))
}

/// The first of these numbered lines that shows a crash, a list that was cut short, or source code.
pub(crate) fn foreign_line<'a>(
    lines: impl Iterator<Item = (u64, &'a str)> + Clone,
) -> Option<((u64, &'a str), Cause)> {
    let mut previous = "";
    let sign = lines.clone().find_map(|(line, text)| {
        // NumPy leaves a line of dots among the rows of a long array.
        let is_gap =
            matches!(text.trim(), "..." | "...,") && previous.trim_end_matches(',').ends_with(']');
        previous = text;
        Some(((line, text), in_line(text).or(is_gap.then_some(Cause::CutShort))?))
    });
    // A stack trace quotes code, so it comes first.
    let mut code = lines.filter(|(_, text)| is_code(text));
    sign.or_else(|| Some((code.next().filter(|_| code.next().is_some())?, Cause::SourceCode)))
}

/// What a line shows by itself.
pub(super) fn in_line(text: &str) -> Option<Cause> {
    if text.len() > LONGEST_NAME && !text.contains(' ') {
        return None;
    }
    if text.contains("|...]") {
        return Some(Cause::CutShort);
    }
    if !text.contains(|c: char| c.is_lowercase() || c == '段') && !text.contains(" ... ") {
        return None;
    }
    let name = text.trim_start().split(": ").next().unwrap_or_default().trim_end();
    let is_exception = !name.contains(' ')
        && EXCEPTIONS.iter().any(|end| name.len() > end.len() && name.ends_with(end));
    let is_frame = text.starts_with(char::is_whitespace)
        && text.trim_start().starts_with("at ")
        && has_any(text, &[".java:", ".js:", ".cs:", "(node:"]);
    if is_exception || is_frame || has_any(text, CRASHES) {
        return Some(Cause::StackTrace);
    }
    let is_cut = |(at, _): (usize, &str)| {
        let (before, after) = (text[..at].trim_end_matches([' ', ',']), &text[at + 3..]);
        let rest = after.trim_start_matches([' ', ',']);
        let is_digit = |c: char| c.is_ascii_digit();
        rest.trim_start_matches(is_digit).starts_with(" more item")
            || (before.contains('[')
                && before.ends_with(is_digit)
                && rest.starts_with(is_digit)
                && rest.len() < after.len())
    };
    (text.match_indices("...").any(is_cut) || text.contains("[Array]")).then_some(Cause::CutShort)
}

fn is_code(text: &str) -> bool {
    let text = text.trim();
    let keyword = KEYWORDS.iter().find(|keyword| text.starts_with(**keyword));
    keyword.is_some_and(|&keyword| match keyword {
        "#include" | "import " => true,
        "from " => text.contains(" import "),
        // `for n = 8:` is a heading.
        "for " if text.ends_with(':') => text.contains(" in "),
        _ => text.ends_with([':', ';', '{', '}', ')']),
    })
}

const MOST_REGIONS: usize = 32;

/// Whether N rows of N cells fall into N connected regions, each with a symbol of its own.
fn has_regions(rows: &[&str]) -> bool {
    let size = rows.len();
    if !(4..=MOST_REGIONS).contains(&size) || rows.iter().any(|row| row.len() > 16 * size) {
        return false;
    }
    let cells = |row: &&str| -> Vec<String> {
        let words = row.split(|c: char| c.is_whitespace() || ",;[]\"'|".contains(c));
        match words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
            [tight] => tight.chars().map(String::from).collect(),
            ref spaced => spaced.iter().map(ToString::to_string).collect(),
        }
    };
    let grid: Vec<_> = rows.iter().map(cells).collect();
    let symbols: BTreeSet<_> = grid.iter().flatten().collect();
    // Lists of columns that count upwards, as a search with no checks prints, are regions too.
    let is_striped = grid.iter().all(|row| row.iter().all(|cell| *cell == row[0]))
        || grid.iter().all(|row| *row == grid[0])
        || (symbols.iter().all(|symbol| symbol.parse::<u32>().is_ok())
            && grid.iter().all(|row| row.len() == size && row[..size - 2] == grid[0][..size - 2]));
    let is_board =
        symbols.iter().any(|symbol| [".", "_", "-", "·", "□"].contains(&symbol.as_str()));
    if is_board || symbols.len() != size || grid.iter().any(|row| row.len() != size) || is_striped {
        return false;
    }
    let mut unseen: BTreeSet<_> =
        (0..size).flat_map(|row| (0..size).map(move |it| (row, it))).collect();
    let mut regions = 0;
    while let Some(start) = unseen.pop_first() {
        regions += 1;
        let mut edge = vec![start];
        while let Some((row, column)) = edge.pop() {
            let near = [
                (row + 1, column),
                (row, column + 1),
                (row.wrapping_sub(1), column),
                (row, column.wrapping_sub(1)),
            ];
            for next in near {
                if unseen.contains(&next) && grid[next.0][next.1] == grid[row][column] {
                    unseen.remove(&next);
                    edge.push(next);
                }
            }
        }
    }
    regions == size
}
