//! Gathers squares into boards, however each square is spelt.

use std::mem::take;
use std::ops::Range;

use super::claim::{Claim, Sample};
use crate::notation::draft::{Draft, Drafts, Origin};
use crate::notation::tokens::{Passage, closes, has_digit, is_letter};
use crate::notation::words::{has_only, holds_any, stated_size};
use crate::notation::{Cause, Format, Purpose, ReadOptions, Role};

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
        let board = Gathered::default();
        let mut list = List { spelling: self, options, board, gap: [0; 2], is_column_first: false };
        let claim = Claim::new(weight, move |passage, drafts| list.feed(passage, drafts))?;
        Some(Claim { size: options.size, ..claim })
    }
}

/// The size that was given, or else the one that the ends of the text state, as in `n = 8`.
pub fn known_size(sample: &Sample) -> Option<u32> {
    let ends = sample.texts().take(32).chain(sample.texts().rev().take(32));
    let mut sizes = ends.filter_map(stated_size);
    sample.options.size.or_else(|| sizes.next().filter(|&size| sizes.all(|it| it == size)))
}

/// Squares under these words are not queens.
const BLOCKED: &str = "block|forbid|obstacle|hole|wall|barred|without|except|no queen|障碍|禁|不能";
/// In a puzzle, only these words and single letters may stand beside the given queens.
const GIVEN: &str = "queen|queens|given|fixed|place|placed|init|initial|at|on|row|col|column|size|\
    board|puzzle|solution|positions|and|with|is|are|a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|w|x|y|z|\
    皇后已有给定放置在第行列个位于固预先初始棋盘大小和的是为坐标解";

/// Whether the words of a line let its squares, or those below it, be taken for queens.
fn labels_queens(text: &str, squares: &Found, purpose: Purpose) -> bool {
    let starts = [0].into_iter().chain(squares.iter().map(|(_, range)| range.end));
    let ends = squares.iter().map(|(_, range)| range.start).chain([text.len()]);
    // Beside an answer, words after the first square may be about anything.
    let wanted = if purpose == Purpose::Solutions { 1 } else { usize::MAX };
    let labels = starts.zip(ends).map(|(start, end)| &text[start..end]).take(wanted);
    let heads_squares = !squares.is_empty() || text.trim_end().ends_with([':', '=']);
    labels.filter(|label| label.contains(is_letter)).map(str::to_lowercase).all(|label| {
        match purpose {
            Purpose::Puzzle if heads_squares => has_only(&label, GIVEN),
            Purpose::Solutions if !heads_squares => true,
            _ => !holds_any(&label, BLOCKED),
        }
    })
}

/// Where `text` last names the row, and where the column.
pub fn axes(text: &str) -> [Option<usize>; 2] {
    let text = text.to_lowercase();
    [("row", '行'), ("col", '列')].map(|(word, sign)| text.rfind(word).or(text.rfind(sign)))
}

/// A board ends at a wider gap than the one after its first square, or where its rows start again.
struct List {
    spelling: Spelling,
    options: ReadOptions,
    board: Gathered,
    /// The closing brackets since the last square, and the widest break between lines.
    gap: [usize; 2],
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

    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let (text, mut end) = (passage.text.as_str(), 0);
        // A heading such as `row,column` says which comes first.
        let may_head = text.len() <= 40 && !has_digit(text);
        if let Some([Some(row), Some(column)]) = may_head.then(|| axes(text)) {
            self.finish(drafts);
            self.is_column_first = column < row && self.spelling.format == Format::Pairs;
            return Some(Role::Label);
        }
        let found = (self.spelling.find)(text);
        let Some(found) = found.filter(|it| labels_queens(text, it, self.options.purpose)) else {
            self.finish(drafts);
            drafts.fault(Origin::new(passage, 0), Cause::GARBLED);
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
        let is_wrapped = self.board.squares.len() > 1 && text.trim_end().ends_with(',');
        self.gap[1] = self.gap[1].max(match () {
            _ if passage.is_blank() => 2,
            _ if found.is_empty() && !passage.is_punctuation() => usize::MAX / 2,
            _ if passage.is_cut || is_wrapped => 0,
            _ => 1,
        });
        drafts.limit(&self.board.origin, self.board.squares.len());
        if passage.is_end {
            self.finish(drafts);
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
