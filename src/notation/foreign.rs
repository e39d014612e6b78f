//! Text that is given in place of boards: source code, a crash, a cut list, or another puzzle.

use std::collections::BTreeSet;

use super::cause::because;
use super::draft::Origin;
use super::tokens::Passage;
use super::words::holds_any;
use super::{Cause, Setting};

const CRASHES: &str = "Traceback (most recent call last)|Exception in thread|Unhandled exception|\
    Segmentation fault|core dumped|stack smashing detected|terminate called|panicked at|\
    ERROR: AddressSanitizer|段错误";
const LONGEST_NAME: usize = 80;
const MOST_REGIONS: usize = 32;
const KEYWORDS: &str = "#include|import |from |using |package |def |class |public |private |\
    static |function |fn |func |void |bool |int main|for |for(|while |while(|if |if(|return |\
    print(|printf(|cout |System.out|console.log";

/// What the start of a text is, if it is plainly not an answer, and the line that shows it.
pub(super) fn recognise(passages: &[Passage]) -> Option<(Origin, Cause)> {
    let lines = passages.iter().flat_map(Passage::lines).filter(|it| !it.1.trim().is_empty());
    let first = lines.clone().next()?;
    let binary = because!(
        "this is not text; save the boards as plain text, in UTF-8",
        "这不是纯文本，请把棋盘存成 UTF-8 纯文本",
        Setting::Encoding
    );
    let regions = because!(
        "this is a grid of coloured regions, which belongs to another puzzle called Queens",
        "这是分成彩色区域的方阵，属于另一种也叫 Queens 的谜题"
    );
    let found = (lines.clone().find(|it| it.1.contains('\0')).zip(Some(binary)))
        .or_else(|| foreign_line(lines.clone()))
        .or_else(|| has_regions(lines.map(|it| it.1)).then_some((first, regions)));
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
        Some(((line, text), in_line(text).or(is_gap.then_some(Cause::CUT_SHORT))?))
    });
    // A stack trace quotes code, so it comes first.
    let mut code = lines.filter(|(_, text)| is_code(text));
    sign.or_else(|| Some((code.next().filter(|_| code.next().is_some())?, Cause::SOURCE_CODE)))
}

/// What a line shows by itself.
pub(super) fn in_line(text: &str) -> Option<Cause> {
    if text.len() > LONGEST_NAME && !text.contains(' ') {
        return None;
    }
    if text.contains("|...]") {
        return Some(Cause::CUT_SHORT);
    }
    if !text.contains(|c: char| c.is_lowercase() || c == '段') && !text.contains(" ... ") {
        return None;
    }
    let name = text.trim_start().split(": ").next().unwrap_or_default().trim_end();
    let is_exception = !name.contains(' ')
        && ["Error", "Exception"].iter().any(|end| name.len() > end.len() && name.ends_with(end));
    let is_frame = text.starts_with(char::is_whitespace)
        && text.trim_start().starts_with("at ")
        && holds_any(text, ".java:|.js:|.cs:|(node:");
    if is_exception || is_frame || holds_any(text, CRASHES) {
        return Some(Cause::STACK_TRACE);
    }
    let list_start = text.find('[').unwrap_or(text.len());
    let is_cut = |(at, _): (usize, &str)| {
        let (before, after) = (text[..at].trim_end_matches([' ', ',']), &text[at + 3..]);
        let rest = after.trim_start_matches([' ', ',']);
        let is_digit = |c: char| c.is_ascii_digit();
        rest.trim_start_matches(is_digit).starts_with(" more item")
            || (before.len() > list_start
                && before.ends_with(is_digit)
                && rest.starts_with(is_digit)
                && rest.len() < after.len())
    };
    (text.match_indices("...").any(is_cut) || text.contains("[Array]")).then_some(Cause::CUT_SHORT)
}

fn is_code(text: &str) -> bool {
    let (text, has_words) = (text.trim(), text.contains(char::is_lowercase));
    let keyword = KEYWORDS.split('|').take_while(|_| has_words).find(|it| text.starts_with(it));
    keyword.is_some_and(|keyword| match keyword {
        "#include" | "import " => true,
        "from " => text.contains(" import "),
        // `for n = 8:` is a heading.
        "for " if text.ends_with(':') => text.contains(" in "),
        _ => text.ends_with([':', ';', '{', '}', ')']),
    })
}

/// Whether N rows of N cells have N symbols, which cling together as regions do.
fn has_regions<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    let cells = |row: &'a str| {
        let words = row.split(|c: char| c.is_whitespace() || ",;[]\"'|".contains(c));
        match words.filter(|word| !word.is_empty()).collect::<Vec<_>>() {
            words if words.len() == 1 => words[0].matches(|_| true).collect(),
            words => words,
        }
    };
    let grid: Vec<Vec<_>> = rows.take(MOST_REGIONS + 1).map(cells).collect();
    let size = grid.len();
    if !(4..=MOST_REGIONS).contains(&size) || grid.iter().any(|row| row.len() != size) {
        return false;
    }
    let symbols: BTreeSet<_> = grid.iter().flatten().copied().collect();
    let across = grid.iter().flat_map(|row| row.iter().zip(&row[1..]));
    let down = grid.windows(2).flat_map(|rows| rows[0].iter().zip(&rows[1]));
    // A region of k cells has at least k - 1 pairs of neighbours.
    across.chain(down).filter(|(one, other)| one == other).count() >= size * size - size
        && symbols.len() == size
        && ![".", "_", "-", "·", "□"].iter().any(|empty| symbols.contains(empty))
        // Lists of columns in order start alike.
        && grid.iter().any(|row| row[..size - 2] != grid[0][..size - 2])
}
