//! Gathers squares into boards, however each square is spelt.

use std::mem::take;
use std::ops::Range;

use super::survey::{Claim, Sample, Shape};
use crate::notation::draft::{Draft, Drafts, Origin};
use crate::notation::tokens::{Passage, closes, is_letter, opens};
use crate::notation::words::stated_size;
use crate::notation::{Cause, Format, MAX_SQUARES, Purpose, ReadOptions, Role};

/// Squares, each with the text that it covers. Programs sort them by their first coordinate.
pub type Found = Vec<([i64; 2], Range<usize>)>;

/// A way to write one square.
pub struct Spelling {
    pub format: Format,
    /// The squares of a line; `None` if it is nearly a list of them.
    pub find: fn(&str) -> Option<Found>,
    /// A board's draft, from its squares and any size that is known.
    pub draft: fn(Vec<[i64; 2]>, Option<u32>) -> Draft,
}

impl Spelling {
    pub fn claim(self, weight: usize, options: ReadOptions) -> Option<Claim> {
        let (board, format) = (Gathered::default(), Some(self.format));
        let list =
            List { spelling: self, options, board, gap: [0; 2], depth: 0, is_column_first: false };
        Some(Claim { size: options.size, ..Claim::new(weight, format, list)? })
    }
}

/// The size that was given, or else the one that the ends of the text state, as in `n = 8`.
pub fn known_size(sample: &Sample) -> Option<u32> {
    let ends = sample.texts().take(32).chain(sample.texts().rev().take(32));
    let mut sizes = ends.filter_map(stated_size);
    sample.options.size.or_else(|| sizes.next().filter(|&size| sizes.all(|it| it == size)))
}

/// Squares under these words are not queens.
const BLOCKED: &str = "block,forbid,obstacle,hole,wall,barred,without,except,no queen,障碍,禁,不能";
/// In a puzzle, only these words and single letters may stand beside the given queens.
const GIVEN: &str = "queen queens given fixed place placed init initial at on row col column size \
                     board puzzle solution positions and with is are";
const CHINESE_GIVEN: &str = "皇后已有给定放置在第行列个位于固预先初始棋盘大小和的是为坐标解";

/// Whether the words of a line let its squares, or those below it, be taken for queens.
fn labels_queens(text: &str, squares: &Found, purpose: Purpose) -> bool {
    let starts = [0].into_iter().chain(squares.iter().map(|(_, range)| range.end));
    let ends = squares.iter().map(|(_, range)| range.start).chain([text.len()]);
    // Beside an answer, words after the first square may be about anything.
    let wanted = if purpose == Purpose::Solutions { 1 } else { usize::MAX };
    let labels = starts.zip(ends).map(|(start, end)| &text[start..end]).take(wanted);
    let heads_squares = !squares.is_empty() || text.trim_end().ends_with([':', '=']);
    labels.filter(|label| label.contains(is_letter)).map(str::to_lowercase).all(|label| {
        let is_blocked = BLOCKED.split(',').any(|word| label.contains(word));
        let is_known = |word: &str| word.len() < 2 || GIVEN.split(' ').any(|it| it == word);
        let is_given = label.split(|c: char| !c.is_ascii_alphabetic()).all(is_known)
            && label
                .chars()
                .all(|c| c.is_ascii() || !c.is_alphabetic() || CHINESE_GIVEN.contains(c));
        match purpose {
            Purpose::Puzzle => !is_blocked && (is_given || !heads_squares),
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
    let find = |names: &[&str]| text.split(|c| !is_letter(c)).position(|it| names.contains(&it));
    let column = find(&["col", "column", "cols", "columns", "列", "列号"])?;
    Some(column < find(&["row", "rows", "行", "行号"])?)
}

/// A board ends at a wider gap than the one after its first square, or where its rows start again.
struct List {
    spelling: Spelling,
    options: ReadOptions,
    board: Gathered,
    /// The closing brackets since the last square, and the widest break between lines.
    gap: [usize; 2],
    /// The number of open brackets.
    depth: usize,
    is_column_first: bool,
}

#[derive(Default)]
struct Gathered {
    origin: Origin,
    squares: Vec<[i64; 2]>,
    usual_gap: Option<usize>,
    /// Whether the squares have not come one for each row, in order.
    is_shuffled: bool,
}

impl List {
    fn starts_another(&mut self, square: [i64; 2]) -> bool {
        let (gap, board) = (take(&mut self.gap).iter().sum(), &mut self.board);
        let (Some(&first), count) = (board.squares.first(), board.squares.len()) else {
            return true;
        };
        let is_full = self.options.size.map(|size| count >= size as usize);
        // A puzzle's squares may be spread over lines in any way.
        if self.options.purpose == Purpose::Puzzle && is_full == Some(false) {
            return false;
        }
        let restarts = !board.is_shuffled
            && square[0] == first[0]
            && is_full.unwrap_or(count >= 4 || square == first);
        board.is_shuffled |= first[0].checked_add(count as i64) != Some(square[0]);
        restarts || gap > *board.usual_gap.get_or_insert(gap)
    }
}

impl Shape for List {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let (text, mut end) = (passage.text.as_str(), 0);
        if let Some(is_column_first) = heading(text) {
            self.finish(drafts);
            self.is_column_first = is_column_first && self.spelling.format == Format::Pairs;
            return Some(Role::Label);
        }
        let found = (self.spelling.find)(text);
        let Some(found) = found.filter(|it| labels_queens(text, it, self.options.purpose)) else {
            self.finish(drafts);
            drafts.fault(Origin::new(passage, 0), Cause::Garbled);
            return Some(Role::Board);
        };
        for (square, range) in &found {
            self.gap[0] += text[end..range.start].matches(closes).count();
            if self.starts_another(*square) {
                self.finish(drafts);
                self.board.origin = Origin::new(passage, range.start);
            }
            self.board.squares.push(*square);
            end = range.end;
        }
        self.gap[0] += text[end..].matches(closes).count();
        self.depth += text.matches(opens).count();
        self.depth = self.depth.saturating_sub(text.matches(closes).count());
        self.gap[1] = self.gap[1].max(match () {
            _ if passage.is_blank() => 2,
            _ if found.is_empty() && !passage.is_punctuation() => usize::MAX / 2,
            _ if passage.is_cut || (self.depth > 0 && text.trim_end().ends_with(',')) => 0,
            _ => 1,
        });
        if self.board.squares.len() > MAX_SQUARES {
            let fault = Draft::Fault(Cause::TooManySquares { limit: MAX_SQUARES });
            drafts.push(take(&mut self.board).origin, fault);
        }
        (!found.is_empty()).then_some(Role::Board)
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        let Gathered { origin, mut squares, .. } = take(&mut self.board);
        squares.iter_mut().filter(|_| self.is_column_first).for_each(|square| square.reverse());
        if !squares.is_empty() {
            drafts.push(origin, (self.spelling.draft)(squares, self.options.size));
        }
    }
}
