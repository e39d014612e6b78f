//! One output, read in a layout: its boards, and the pieces of text that are left over.

use std::collections::{HashMap, HashSet};

use super::answer::Run;
use crate::notation::layouts::{Found, Queens};
use crate::notation::numbers;
use crate::notation::words::outline;

pub(super) struct Shown {
    pub queens: Queens,
    /// Its first line and its last.
    pub lines: [u64; 2],
    pub is_solution: bool,
}

/// A line that holds no board, or what stands beside a board on its line.
pub(super) struct Piece<'a> {
    pub text: &'a str,
    pub line: u64,
    /// The index of its outline.
    pub kind: usize,
    /// The number of boards above it.
    pub gap: usize,
}

/// Pieces that differ only in their numbers.
#[derive(Default)]
pub(super) struct Kind {
    pub outline: String,
    pub count: usize,
    pub has_words: bool,
    /// Whether one of them stands between boards.
    pub is_between: bool,
}

pub(super) struct Sheet<'a> {
    pub run: &'a Run,
    pub boards: Vec<Shown>,
    pub pieces: Vec<Piece<'a>>,
    pub kinds: Vec<Kind>,
    pub empty_lines: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(run: &'a Run, found: Vec<Found>) -> Self {
        let mut sheet =
            Self { run, boards: Vec::new(), pieces: Vec::new(), kinds: Vec::new(), empty_lines: 0 };
        let (mut known, mut line, mut from) = (HashMap::new(), run.lines_above + 1, 0);
        for found in found.into_iter().map(Some).chain([None]) {
            let until = found.as_ref().map_or(run.text.len(), |it| it.span.start.max(from));
            for (index, text) in run.text[from..until].split('\n').enumerate() {
                line += u64::from(index > 0);
                if text.trim().is_empty() {
                    sheet.empty_lines += 1;
                    continue;
                }
                let kind = *known.entry(outline(text)).or_insert_with_key(|outline| {
                    let has_words =
                        outline.contains(|c: char| c.is_alphabetic() || c == '\u{fffd}');
                    let outline = outline.clone();
                    sheet.kinds.push(Kind { outline, has_words, ..Kind::default() });
                    sheet.kinds.len() - 1
                });
                sheet.kinds[kind].count += 1;
                sheet.kinds[kind].is_between |= found.is_some() && !sheet.boards.is_empty();
                sheet.pieces.push(Piece { text, line, kind, gap: sheet.boards.len() });
            }
            let Some(Found { queens, span }) = found else { break };
            from = span.end.max(until);
            let lines = [line, line + run.text[until..from].matches('\n').count() as u64];
            sheet.boards.push(Shown { is_solution: queens.is_solution(run.size), queens, lines });
            line = lines[1];
        }
        sheet.part_prompt();
        sheet
    }

    /// What was typed is not echoed, so a prompt runs into the first label.
    fn part_prompt(&mut self) {
        let Some(at) = self.pieces.iter().rposition(|it| it.gap == 0 && self.has_words(it)) else {
            return;
        };
        let own = self.pieces[at].kind;
        let is_label = |&(index, kind): &(usize, &Kind)| {
            index != own && kind.has_words && self.kinds[own].outline.ends_with(&kind.outline)
        };
        if let Some((label, _)) = self.kinds.iter().enumerate().find(is_label) {
            (self.kinds[own].count, self.pieces[at].kind) = (self.kinds[own].count - 1, label);
            self.kinds[label].count += 1;
        }
    }

    /// The different solutions among these boards.
    pub fn solutions(&self, boards: &[usize]) -> HashSet<&Queens> {
        let boards = boards.iter().map(|&it| &self.boards[it]);
        boards.filter(|it| it.is_solution).map(|it| &it.queens).collect()
    }

    pub fn is_partial(&self, board: usize) -> bool {
        (1..self.run.size as usize).contains(&self.boards[board].queens.len())
    }

    pub fn has_words(&self, piece: &Piece) -> bool {
        self.kinds[piece.kind].has_words
    }

    /// The pieces between the board with this index and the one before it.
    pub fn gap(&self, index: usize) -> &[Piece<'a>] {
        let start = |gap| self.pieces.partition_point(|it| it.gap < gap);
        &self.pieces[start(index)..start(index + 1)]
    }

    /// The outline of the last words above a board.
    pub fn label(&self, board: usize) -> &str {
        let piece = self.gap(board).iter().rfind(|it| self.has_words(it));
        piece.map_or("", |it| &self.kinds[it.kind].outline)
    }

    /// The outline of the first words below a board.
    pub fn trailer(&self, board: usize) -> &str {
        let piece = self.gap(board + 1).iter().find(|it| self.has_words(it));
        piece.map_or("", |it| &self.kinds[it.kind].outline)
    }

    /// Whether its boards are lines that stand in blocks of N, as the rows of grids do, and are not in
    /// the order of a search.
    pub fn is_stacked(&self) -> bool {
        let steps =
            Vec::from_iter(self.boards.windows(2).map(|it| it[1].lines[1] - it[0].lines[1]));
        let size = self.run.size as usize;
        self.boards.len() >= size.max(4)
            && self.boards.len().is_multiple_of(size)
            && self.boards[0].lines[0] == self.boards[0].lines[1]
            && !self.boards.is_sorted_by(|one, next| one.queens < next.queens)
            && (1..).zip(&steps).all(|(at, &step)| (step == steps[0]) == (at % size > 0))
    }

    /// The pieces that could be a board or a row of one, in a layout that is unknown.
    pub fn board_like(&self) -> impl Iterator<Item = &Piece<'a>> {
        let size = self.run.size.max(3) as usize;
        self.pieces.iter().filter(move |piece| {
            let symbols =
                || piece.text.chars().filter(|&c| !c.is_whitespace() && !"[](),".contains(c));
            let is_rule = symbols().all(|c| "-=+*#_~|".contains(c) || ('─'..='╿').contains(&c));
            let letters = symbols().filter(|c| c.is_alphanumeric()).count();
            let is_drawn =
                !is_rule && symbols().count() >= size && 2 * letters <= symbols().count();
            let is_small = |digits: &str| digits.len() <= size.ilog10() as usize + 1;
            let listed = numbers(piece.text).filter(|it| is_small(it.text)).count();
            let is_long = |text: &str| text.len() >= size.max(6) && !text.contains('.');
            is_drawn
                || listed >= size
                || numbers(piece.text).any(|it| is_long(it.text) && letters == it.text.len())
        })
    }

    /// The first of the pieces that, all together, have room for a board.
    pub fn room_for_a_board(&self) -> Option<&Piece<'a>> {
        let size = self.run.size.max(3) as usize;
        let is_label = |piece: &Piece| self.kinds[piece.kind].count <= self.boards.len().max(1);
        // What comes before a last grid with queens on it is a trace.
        let grid = self.boards.last().filter(|it| it.lines[0] < it.lines[1] && it.queens.len() > 1);
        let is_later = |piece: &&Piece| grid.is_none() || piece.gap == self.boards.len();
        let repeated = || self.pieces.iter().filter(is_later).filter(|it| !is_label(it));
        let has_room =
            repeated().filter(|it| it.text.contains(char::is_alphanumeric)).count() >= size;
        let is_once_each = |piece: &&Piece| self.kinds[piece.kind].count == self.boards.len();
        self.board_like().find(|it| !is_once_each(it)).or(repeated().next().filter(|_| has_room))
    }
}
