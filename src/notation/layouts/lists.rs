//! Boards as numbers: an entry for each queen, all written alike.
//!
//! An entry is a column, or a row and a column, or those and the queen's own number. Entries with the
//! same text between them make a chain, and a chain holds a board for every N of them.

use std::collections::BTreeSet;

use super::found::{Found, Queens};
use super::marks::{Gap, Mark, Spelling, marks};
use crate::notation::numbers;

const LONGEST_ENTRY: usize = 3;
/// At most this many numbers at either end of a chain are something else, such as a label or a score.
const MOST_EXTRA: usize = 2;
const NO_QUEEN: i32 = -1;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct List {
    /// The numbers before the boards of a chain, and after them.
    extra: [usize; 2],
    pub spelling: Spelling,
    /// What follows each number of an entry.
    gaps: Vec<Gap>,
    /// How many numbers of an entry follow its column.
    after_column: usize,
    /// The numbers of the first row and the first column.
    pub bases: [i32; 2],
}

impl List {
    /// The layouts in which some part of `text` has the shape of a board.
    pub fn proposed(text: &str, size: u32) -> BTreeSet<Self> {
        let mut lists = BTreeSet::new();
        // A running count passes 1302 on its way.
        if numbers(text).take(100).map(|it| it.value).eq((1..=100).map(Some)) {
            return lists;
        }
        for spelling in [Spelling::Numbers, Spelling::Digits, Spelling::Letters, Spelling::Masks] {
            let mut all = Vec::new();
            marks(text, spelling, size, |mark| all.push(mark));
            for period in 1..=LONGEST_ENTRY {
                let mut start = 0;
                for end in 1..=all.len() {
                    let goes_on =
                        |next: &Mark| end <= start + period || next.gap == all[end - period].gap;
                    if !all.get(end).is_some_and(goes_on) {
                        lists.extend(Self::of_chain(&all[start..end], spelling, period, size));
                        start = end.saturating_sub(period);
                    }
                }
            }
        }
        lists
    }

    fn of_chain(chain: &[Mark], spelling: Spelling, period: usize, size: u32) -> Vec<Self> {
        let (length, mut lists) = (period * size as usize, Vec::new());
        for skip in (0..=MOST_EXTRA).filter(|skip| skip + length <= chain.len() && size > 1) {
            let (board, rest) = (&chain[skip..skip + length], (chain.len() - skip) % length);
            let gaps: Vec<_> = board[1..=period].iter().map(|mark| mark.gap).collect();
            // Gaps that differ show where an entry starts.
            let extra = if gaps.iter().all(|&gap| gap == gaps[0]) { [skip, rest] } else { [0; 2] };
            for after_column in 0..period.max(2) - 1 {
                for bases in [[0, 0], [1, 1], [1, 0], [0, 1]].into_iter().take(2 * period) {
                    let list = Self { extra, spelling, gaps: gaps.clone(), after_column, bases };
                    let queens = list.queens(board).filter(|_| rest <= MOST_EXTRA);
                    let is_plain = list.is_plain();
                    let is_shaped =
                        |it: &Queens| (is_plain && it.are_near(size)) || it.is_solution(size);
                    lists.extend(queens.is_some_and(|it| is_shaped(&it)).then_some(list));
                }
            }
        }
        lists
    }

    /// Whether it needs no solution to vouch for it.
    pub fn is_plain(&self) -> bool {
        let is_upright = self.gaps.len() == 1 && (self.gaps[0].has_word || self.gaps[0].ends_line);
        self.extra == [0; 2]
            && self.bases[0] == self.bases[1]
            && self.gaps.len() < LONGEST_ENTRY
            && matches!(self.spelling, Spelling::Numbers | Spelling::Digits)
            && !is_upright
    }

    pub fn read(&self, text: &str, size: u32) -> Vec<Found> {
        let (mut found, mut chain) = (Vec::new(), Vec::<Mark>::new());
        marks(text, self.spelling, size, |mark| {
            if !chain.is_empty() && mark.gap != self.gaps[(chain.len() - 1) % self.gaps.len()] {
                self.take_chain(&chain, size, &mut found);
                chain.clear();
            }
            chain.push(mark);
        });
        self.take_chain(&chain, size, &mut found);
        found
    }

    fn take_chain(&self, chain: &[Mark], size: u32, found: &mut Vec<Found>) {
        let (period, [skip, rest]) = (self.gaps.len(), self.extra);
        let length = period * size as usize;
        let board = |marks: &[Mark]| {
            let span = marks[0].start..marks[length - 1].end;
            Some(Found { queens: self.queens(marks)?, span })
        };
        let Some(body) = chain.get(skip..).filter(|body| body.len() >= length) else { return };
        let (count, left) = (body.len() / length, body.len() % length);
        if count == 1 && (left == rest || left < period.min(2)) {
            found.extend(board(&body[..length]));
        } else if count > 1 && left <= MOST_EXTRA {
            // So long a chain may as well be a trace, or a table.
            let is_board = |it: &Found| it.queens.are_near(size);
            let boards = body.chunks_exact(length).map(|marks| board(marks).filter(is_board));
            found.extend(boards.collect::<Option<Vec<_>>>().unwrap_or_default());
        } else if found.is_empty() && left == rest + 1 {
            // A prompt that ends in a number runs into the first board.
            found.extend(board(&body[1..=length]).filter(|it| it.queens.is_solution(size)));
        }
    }

    /// The queens of these entries, unless they name both a row twice and a column twice.
    fn queens(&self, marks: &[Mark]) -> Option<Queens> {
        let period = self.gaps.len();
        let at = period - 1 - self.after_column;
        let entries = (self.bases[0]..).zip(marks.chunks_exact(period));
        let squares = entries.map(|(index, entry)| {
            [if period == 1 { index } else { entry[at - 1].value }, entry[at].value]
        });
        let is_unique = |axis: usize| {
            let lines: BTreeSet<_> = squares.clone().map(|square| square[axis]).collect();
            lines.len() == marks.len() / period
        };
        let is_board = marks.iter().all(|mark| mark.value > i32::MIN)
            && (period == 1 || is_unique(0) || is_unique(1));
        let placed = squares.clone().filter(|square| square[1] != NO_QUEEN);
        is_board.then(|| placed.map(|it| [0, 1].map(|axis| it[axis] - self.bases[axis])).collect())
    }
}
