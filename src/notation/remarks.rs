//! The lines around the boards, and the total that they claim.

use super::Summary;
use super::tokens::{Piece, numbers};

const TOTAL_WORDS: &[&str] = &[
    "total",
    "solutions",
    "count",
    "ways",
    "answer",
    "ans",
    "result",
    "number of sol",
    "共",
    "总",
    "解法数",
    "方案数",
    "解的",
    "解数",
];
/// Words that follow a total.
const COUNTED_WORDS: &[&str] = &["solution", "way", "arrangement", "placement", "种", "个", "组"];
/// Words that go with some other measure.
const OTHER_WORDS: &[&str] = &[
    "time",
    "elapsed",
    "took",
    "second",
    "check",
    "node",
    "call",
    "step",
    "compar",
    "iteration",
    "attempt",
    "tries",
    "backtrack",
    "unique",
    "fundamental",
    "exit",
    "次",
    "时",
    "秒",
];
const UNITS: &[&str] =
    &["queen", "皇后", "个皇后", "x", "×", "*", "by", "ms", "s ", "sec", "us", "µs", "ns", "毫秒"];

const KEPT_NUMBERS: usize = 32;

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// Whether the line reports a total, a time or the like.
pub(super) fn is_statistic(text: &str) -> bool {
    let text = text[..text.floor_char_boundary(200)].to_lowercase();
    has_any(&text, TOTAL_WORDS) || has_any(&text, OTHER_WORDS) || text.trim_end().ends_with("ms")
}

/// How clearly a line gives a number as the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Clarity {
    /// It ends a line of other words, such as a prompt.
    Possible,
    Bare,
    Named,
    Counted,
}

/// `1,234` as `1234`.
fn without_thousands_marks(text: &str) -> String {
    let bytes = text.as_bytes();
    let groups_digits = |at: usize| {
        let digits = bytes[at + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        at > 0 && bytes[at - 1].is_ascii_digit() && digits == 3
    };
    text.char_indices().filter(|&(at, c)| c != ',' || !groups_digits(at)).map(|(_, c)| c).collect()
}

fn claimed_total(text: &str) -> Option<(Clarity, u128)> {
    let text = format!("{} ", text.to_lowercase());
    let is_named = has_any(&text, TOTAL_WORDS);
    let mut best = None;
    for number in numbers(&text) {
        let Ok(value) = number.text.parse::<u128>() else { continue };
        let clause = |c| ",;(".contains(c);
        let before = number.gap.rsplit(clause).next().unwrap_or_default();
        let after = text[number.end()..]
            .split(|c: char| clause(c) || c.is_ascii_digit())
            .next()
            .unwrap_or_default();
        let unit = after.trim_start_matches([' ', '-']);
        let name =
            before.trim_end_matches([' ', '=']).rsplit(|c: char| !c.is_ascii_alphabetic()).next();
        let is_size_or_index = matches!(name, Some("n" | "x" | "by" | "size" | "solution"))
            || before.ends_with(['第', '#', '×', '*']);
        let clarity = match () {
            _ if is_size_or_index || UNITS.iter().any(|word| unit.starts_with(word)) => continue,
            _ if has_any(after, COUNTED_WORDS) && !has_any(after, &["unique", "fundamental"]) => {
                Clarity::Counted
            }
            _ if has_any(before, OTHER_WORDS)
                || OTHER_WORDS.iter().any(|word| unit.starts_with(word)) =>
            {
                continue;
            }
            _ if is_named => Clarity::Named,
            _ if text.trim() == number.text => Clarity::Bare,
            _ if text[number.end()..].trim().is_empty() && !has_any(&text, OTHER_WORDS) => {
                Clarity::Possible
            }
            _ => continue,
        };
        if best.is_none_or(|(best, _)| clarity >= best) {
            best = Some((clarity, value));
        }
    }
    best
}

/// What the lines that hold no board have said so far.
#[derive(Default)]
pub(super) struct Remarks {
    has_board: bool,
    /// The total claimed before the first board, and since the last.
    opening: Option<(Clarity, u128)>,
    closing: Option<(Clarity, u128)>,
    last_line: u64,
}

impl Remarks {
    pub fn note_board(&mut self, piece: &Piece, summary: &mut Summary) {
        let closing = self.closing.take();
        if !std::mem::replace(&mut self.has_board, true) {
            self.opening = closing.filter(|&(clarity, _)| clarity > Clarity::Possible);
        }
        self.last_line = piece.line;
        summary.closing_numbers.clear();
    }

    pub fn note(&mut self, piece: &Piece, summary: &mut Summary) {
        summary.empty_lists += piece.text.matches("[]").count() as u64;
        if piece.is_punctuation()
            || std::mem::replace(&mut self.last_line, piece.line) == piece.line
        {
            return;
        }
        summary.skipped_lines += 1;
        let text = without_thousands_marks(&piece.text[..piece.text.floor_char_boundary(400)]);
        let room = KEPT_NUMBERS - summary.closing_numbers.len();
        summary.closing_numbers.extend(
            numbers(&text).filter_map(|number| number.text.parse::<u128>().ok()).take(room),
        );
        // Of equally clear claims the first is the total, but a prompt comes before its answer.
        let outranks = |(clarity, _): &(Clarity, u128)| {
            self.closing.is_none_or(|(best, _)| {
                *clarity > best || (*clarity == best && best == Clarity::Possible)
            })
        };
        self.closing = claimed_total(&text).filter(outranks).or(self.closing);
    }

    /// The total, given the size of the boards. A bare number above them may be that size, or the
    /// first board's number.
    pub fn total(&self, size: Option<u32>) -> Option<u128> {
        let opening = self.opening.filter(|&(clarity, value)| {
            clarity > Clarity::Bare || (value > 1 && Some(value) != size.map(u128::from))
        });
        let closing =
            self.closing.filter(|&(clarity, _)| clarity > Clarity::Possible || opening.is_none());
        closing.or(opening).map(|(_, value)| value)
    }
}
