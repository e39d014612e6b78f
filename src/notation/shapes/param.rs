//! CSPLib's `.param` files.

use super::survey::{Claim, Drafts, Sample, Shape, Taken};
use crate::board::{BoardError, Diagonal};
use crate::notation::draft::{Body, Origin};
use crate::notation::error::excerpt;
use crate::notation::tokens::Passage;
use crate::notation::{Cause, MAX_SQUARES, ParamFault, Purpose};
use crate::{Board, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Key {
    Size,
    DiagonalCount,
    Blocks,
    Queens,
    Diagonals,
}

const KEYS: [(&str, Key); 5] = [
    ("n", Key::Size),
    ("numdiags", Key::DiagonalCount),
    ("blocks", Key::Blocks),
    ("init", Key::Queens),
    ("diags", Key::Diagonals),
];

/// Lists by these names are in some other notation.
const BOARD_NAMES: [&str; 7] = ["queens", "q", "given", "board", "grid", "solution", "placed"];
/// Keys are looked for among this many tokens of a line.
const FIRST_TOKENS: usize = 256;

fn key(word: &str) -> Option<Key> {
    KEYS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, key)| key)
}

/// The words, numbers and marks of a line, without its comment.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line.split('$').next().unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        let word =
            rest.find(|c: char| !c.is_alphanumeric() && !"-_.".contains(c)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(rest.chars().next()?.len_utf8()));
        rest = after;
        Some(token)
    })
}

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let lines = || sample.passages.iter().flat_map(|passage| passage.text.split('\n'));
    let is_puzzle = sample.options.purpose == Purpose::Puzzle;
    let (mut sets_size, mut sets_key, mut sets_list) = (false, false, false);
    for line in lines().filter(|line| line.contains('=') || line.contains("letting")) {
        let tokens: Vec<_> = tokens(line).take(FIRST_TOKENS).collect();
        sets_key |= tokens.len() > 1 && tokens[0] == "letting";
        for (index, pair) in tokens.windows(2).enumerate().filter(|(_, pair)| pair[1] == "=") {
            sets_size |= key(pair[0]) == Some(Key::Size);
            sets_key |= key(pair[0]).is_some_and(|key| key != Key::Size);
            sets_list |=
                !BOARD_NAMES.contains(&pair[0]) && tokens[index + 2..].starts_with(&["[", "["]);
        }
    }
    let first_tokens: Vec<_> = lines().flat_map(tokens).filter(|&it| it != ";").take(4).collect();
    let is_only_size = matches!(first_tokens[..], ["n" | "N", "=", _]);
    // Beside n, a list by another name must not be taken for the queens of a puzzle.
    let is_param = is_only_size || sets_key || (is_puzzle && sets_size && sets_list);
    Claim::new(usize::from(is_param), None, Param::default())
}

#[derive(Default)]
struct Param {
    key: Option<Key>,
    /// Where each key was set.
    origins: Vec<(Key, Origin)>,
    size: Option<i64>,
    diagonal_count: Option<i64>,
    depth: usize,
    numbers: Vec<i64>,
    /// Each pair, with its key and its line.
    pairs: Vec<(Key, [i64; 2], u64)>,
    in_comment: bool,
    has_failed: bool,
}

impl Param {
    fn take(
        &mut self,
        token: &str,
        origin: impl Fn() -> Origin,
        line: u64,
    ) -> Result<(), ParamFault> {
        let list = self.key.filter(|key| !matches!(key, Key::Size | Key::DiagonalCount));
        match (token, token.parse::<i64>(), self.depth, list) {
            ("letting" | "=" | "be" | ";", _, 0, _) => {}
            ("[", _, 0 | 1, Some(_)) => self.depth += 1,
            ("]", _, 1, _) => (self.depth, self.key) = (0, None),
            ("]", _, 2, Some(key)) => {
                let pair = self.numbers[..].try_into().map_err(|_| ParamFault::NotAPair)?;
                self.pairs.push((key, pair, line));
                self.numbers.clear();
                self.depth = 1;
            }
            (_, Ok(number), 2, _) if self.numbers.len() < 3 => self.numbers.push(number),
            (_, Ok(number), 0, _) if self.key == Some(Key::Size) => {
                (self.size, self.key) = (Some(number), None)
            }
            (_, Ok(number), 0, _) if self.key == Some(Key::DiagonalCount) => {
                (self.diagonal_count, self.key) = (Some(number), None);
            }
            (_, _, 0, _) if self.key.is_none() => {
                let key = key(token).ok_or_else(|| ParamFault::UnknownKey(excerpt(token)))?;
                if self.origins.iter().any(|&(other, _)| other == key) {
                    return Err(ParamFault::SetTwice(token.to_owned()));
                }
                self.key = Some(key);
                self.origins.push((key, origin()));
            }
            (_, _, _, None) => return Err(ParamFault::NotANumber),
            _ => return Err(ParamFault::NotAList),
        }
        Ok(())
    }

    fn origin(&self, key: Key) -> Origin {
        let set = self.origins.iter().find(|&&(other, _)| other == key).or(self.origins.first());
        set.map_or_else(|| Origin::quoting(1, ""), |(_, origin)| origin.clone())
    }

    fn board(&self) -> Result<Board, (Origin, Cause)> {
        let fault = |key, fault| (self.origin(key), Cause::Param(fault));
        if let Some(key) = self.key {
            return Err(fault(key, ParamFault::Unfinished));
        }
        let size = self.size.ok_or_else(|| fault(Key::Size, ParamFault::NoSize))?;
        let size = u64::try_from(size).map_err(|_| fault(Key::Size, ParamFault::NegativeSize))?;
        let at_size = |error: BoardError| (self.origin(Key::Size), Cause::from(error));
        let board = u32::try_from(size)
            .map_or(Err(BoardError::TooLarge(size)), Board::new)
            .map_err(at_size)?;
        let (size, mut queens, mut blocked, mut barred) =
            (size as i64, Vec::new(), Vec::new(), Vec::new());
        for &(key, [a, b], line) in &self.pairs {
            let first = i64::from(key == Key::Blocks);
            let on_board = [a, b].iter().all(|number| (first..first + size).contains(number));
            let square = || Square::new((a - first) as u32, (b - first) as u32);
            let is_diagonal = (0..2 * size - 1).contains(&a);
            match key {
                Key::Blocks if on_board => blocked.push(square()),
                Key::Queens if on_board => queens.push(square()),
                Key::Diagonals if is_diagonal && b == 0 => {
                    barred.push(Diagonal::Falling(a - (size - 1)))
                }
                Key::Diagonals if is_diagonal && b == 1 => barred.push(Diagonal::Rising(a)),
                _ => {
                    let fault = match key {
                        Key::Diagonals => ParamFault::DiagonalOutside { most: 2 * size - 2 },
                        _ => ParamFault::SquareOutside { size, first },
                    };
                    return Err((
                        Origin::quoting(line, &format!("[{a}, {b}]")),
                        Cause::Param(fault),
                    ));
                }
            }
        }
        if self.diagonal_count.is_some_and(|count| count != barred.len() as i64) {
            return Err(fault(Key::DiagonalCount, ParamFault::DiagonalCount(barred.len())));
        }
        board
            .with_queens(queens)
            .and_then(|board| board.with_blocked(blocked)?.with_barred(barred))
            .map_err(at_size)
    }
}

impl Shape for Param {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        for (line, text) in (passage.line..).zip(passage.text.split('\n')) {
            let is_skipped = (self.in_comment && line == passage.line)
                || text.trim_start().starts_with("language");
            self.in_comment = is_skipped || text.contains('$');
            if is_skipped || self.has_failed {
                continue;
            }
            let origin = || Origin::quoting(line, text);
            let taken = tokens(text)
                .try_for_each(|token| self.take(token, origin, line))
                .map_err(|fault| (origin(), Cause::Param(fault)));
            let too_many = (self.pairs.len() > MAX_SQUARES)
                .then(|| (origin(), Cause::TooManySquares { limit: MAX_SQUARES }));
            if let Some((origin, cause)) = taken.err().or(too_many) {
                self.has_failed = true;
                drafts.push(origin, Body::Fault(cause));
            }
        }
        self.in_comment &= passage.is_cut;
        Taken::Board
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        match self.board() {
            _ if self.has_failed => {}
            Ok(board) => drafts.push(self.origin(Key::Size), Body::Board(board)),
            Err((origin, cause)) => drafts.push(origin, Body::Fault(cause)),
        }
    }
}
