//! Gathers squares into boards, however each square is spelt.

use std::ops::Range;

use super::survey::{Drafts, Shape, Taken};
use crate::notation::draft::{Body, Origin};
use crate::notation::tokens::{Passage, closes, is_letter, numbers, opens};
use crate::notation::{Cause, MAX_SQUARES, Purpose, ReadOptions};

/// Squares, each with the text that it covers; `None` for a line that is nearly a list of them.
pub(super) type Found<T> = Option<Vec<(T, Range<usize>)>>;

/// Squares under these words are not queens.
#[rustfmt::skip]
const BLOCKED: &[&str] = &[
    "block", "forbid", "obstacle", "hole", "wall", "barred", "without", "except", "no queen",
    "障碍", "禁", "不能",
];
/// In a puzzle, only these words and single letters may stand beside the given queens.
#[rustfmt::skip]
const GIVEN: &[&str] = &[
    "queen", "queens", "given", "fixed", "place", "placed", "init", "initial", "at", "on", "row",
    "col", "column", "size", "board", "puzzle", "solution", "positions", "and", "with", "is", "are",
];
const CHINESE_GIVEN: &str = "皇后已有给定放置在第行列个位于固预先初始棋盘大小和的是为坐标解";

fn has_unknown_word(label: &str) -> bool {
    let mut words = label.split(|c: char| !c.is_ascii_alphabetic());
    words.any(|word| word.len() > 1 && !GIVEN.contains(&word))
        || label
            .contains(|c: char| c.is_alphabetic() && !c.is_ascii() && !CHINESE_GIVEN.contains(c))
}

/// Whether the words of a line let its squares, or those below it, be taken for queens.
fn labels_queens<T>(text: &str, squares: &[(T, Range<usize>)], purpose: Purpose) -> bool {
    let starts = [0].into_iter().chain(squares.iter().map(|(_, range)| range.end));
    let ends = squares.iter().map(|(_, range)| range.start).chain([text.len()]);
    // Beside an answer, words after the first square may be about anything.
    let wanted = if purpose == Purpose::Solutions { 1 } else { usize::MAX };
    let labels = starts.zip(ends).map(|(start, end)| &text[start..end]).take(wanted);
    let heads_squares = !squares.is_empty() || text.trim_end().ends_with([':', '=']);
    labels.filter(|label| label.contains(is_letter)).all(|label| {
        let label = label.to_lowercase();
        let is_blocked = BLOCKED.iter().any(|word| label.contains(word));
        match purpose {
            Purpose::Puzzle => !(is_blocked || (heads_squares && has_unknown_word(&label))),
            Purpose::Any => !is_blocked,
            Purpose::Solutions => !(is_blocked && heads_squares),
        }
    })
}

/// Whether the column comes first, if `text` is a heading such as `row,column`.
fn heading(text: &str) -> Option<bool> {
    if text.len() > 40 || text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let text = text.to_lowercase();
    let words: Vec<_> = text.split(|c| !is_letter(c)).filter(|word| !word.is_empty()).collect();
    let find = |names: &[&str]| words.iter().position(|word| names.contains(word));
    Some(
        find(&["col", "column", "cols", "columns", "列", "列号"])?
            < find(&["row", "rows", "行", "行号"])?,
    )
}

/// A way to write one square.
pub(super) trait Spelling: Copy + PartialEq + Send + 'static {
    fn find(text: &str) -> Found<Self>;
    /// The coordinate by which programs sort such squares.
    fn order(self) -> i64;
    fn body(squares: Vec<Self>) -> Body;
    /// Brings a board's rows and columns to one base.
    fn align(_squares: &mut [Self], _options: &ReadOptions) {}
    /// The square as it is meant under a heading that puts the column first.
    fn column_first(self) -> Self {
        self
    }
}

/// A board ends at a wider gap than the one after its first square, where each
/// closing bracket, line end and empty line widens a gap.
pub(super) struct List<T> {
    options: ReadOptions,
    squares: Vec<T>,
    origin: Origin,
    usual_gap: Option<usize>,
    closed: usize,
    line_ends: usize,
    depth: usize,
    /// Whether the squares so far have come in order, one for each row or file.
    in_order: bool,
    is_column_first: bool,
}

impl<T: Spelling> List<T> {
    pub fn new(options: &ReadOptions) -> Self {
        let (options, squares, origin) = (*options, Vec::new(), Origin::default());
        Self {
            options,
            squares,
            origin,
            usual_gap: None,
            closed: 0,
            line_ends: 0,
            depth: 0,
            in_order: true,
            is_column_first: false,
        }
    }

    fn pass_over(&mut self, text: &str) {
        for character in text.chars() {
            self.closed += usize::from(closes(character));
            self.depth = (self.depth + usize::from(opens(character)))
                .saturating_sub(usize::from(closes(character)));
        }
    }

    fn starts_another(&mut self, square: T) -> bool {
        let gap = std::mem::take(&mut self.closed) + std::mem::take(&mut self.line_ends);
        let (Some(&first), count) = (self.squares.first(), self.squares.len()) else { return true };
        let is_full = self.options.size.map(|size| count >= size as usize);
        // A puzzle's squares may be spread over lines in any way.
        if self.options.purpose == Purpose::Puzzle && is_full == Some(false) {
            return false;
        }
        let restarts = self.in_order
            && square.order() == first.order()
            && is_full.unwrap_or(count >= 4 || square == first);
        self.in_order &= first.order().checked_add(count as i64) == Some(square.order());
        restarts || gap > *self.usual_gap.get_or_insert(gap)
    }
}

impl<T: Spelling> Shape for List<T> {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        let text = passage.text.as_str();
        let found =
            T::find(text).filter(|squares| labels_queens(text, squares, self.options.purpose));
        if let Some(is_column_first) = heading(text) {
            self.is_column_first = is_column_first;
            return Taken::Frame;
        }
        let size = self.options.size.map_or(i64::MAX, i64::from);
        // A lone `8 92` is the size and the total.
        let is_heading = |squares: &Vec<(T, _)>| {
            self.squares.is_empty()
                && size < i64::MAX
                && squares.len() == 1
                && numbers(text).any(|number| number.value > Some(size))
                && !text.contains(|c| c == ',' || opens(c) || is_letter(c))
        };
        let Some(squares) =
            found.map(|squares| if is_heading(&squares) { Vec::new() } else { squares })
        else {
            self.finish(drafts);
            drafts.push(Origin::new(passage, 0), Body::Fault(Cause::Garbled));
            return Taken::Board;
        };
        let (taken, mut end) = (if squares.is_empty() { Taken::Remark } else { Taken::Board }, 0);
        for (square, range) in squares {
            self.pass_over(&text[end..range.start]);
            if self.starts_another(square) {
                self.finish(drafts);
                self.origin = Origin::new(passage, range.start);
            }
            self.depth = self.depth.saturating_sub(text[range.clone()].matches(closes).count());
            self.squares.push(square);
            end = range.end;
        }
        self.pass_over(&text[end..]);
        let is_wrapped = passage.is_cut || (self.depth > 0 && text.trim_end().ends_with(','));
        if taken == Taken::Remark && (passage.is_blank() || !passage.is_punctuation()) {
            self.line_ends =
                if passage.is_blank() { 2 } else { usize::MAX / 2 }.max(self.line_ends);
        } else if !is_wrapped {
            self.line_ends = self.line_ends.max(1);
        }
        if self.squares.len() > MAX_SQUARES {
            self.squares = Vec::new();
            drafts.push(
                self.origin.clone(),
                Body::Fault(Cause::TooManySquares { limit: MAX_SQUARES }),
            );
        }
        taken
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        (self.usual_gap, self.in_order) = (None, true);
        if !self.squares.is_empty() {
            let mut squares = std::mem::take(&mut self.squares);
            if self.is_column_first {
                squares.iter_mut().for_each(|square| *square = square.column_first());
            }
            T::align(&mut squares, &self.options);
            drafts.push(std::mem::take(&mut self.origin), T::body(squares));
        }
    }
}
