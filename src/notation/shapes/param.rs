//! CSPLib's `.param` files.

use super::{Claim, Drafts, Role, Sample, Shape};
use crate::board::{BoardError, Diagonal, MAX_SIZE};
use crate::notation::draft::{Body, Place};
use crate::notation::tokens::Piece;
use crate::notation::{Cause, MAX_SQUARES};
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
    let lines = || sample.pieces.iter().flat_map(|piece| piece.text.split('\n'));
    let sets_key = |line| match tokens(line).take(2).collect::<Vec<_>>()[..] {
        ["letting", _] => true,
        [word, "="] => key(word).is_some_and(|key| key != Key::Size),
        _ => false,
    };
    let first_tokens: Vec<_> = lines().flat_map(tokens).take(4).collect();
    let is_param = matches!(first_tokens[..], ["n" | "N", "=", _]) || lines().any(sets_key);
    Claim::new(usize::from(is_param), None, Param::default())
}

#[derive(Default)]
struct Param {
    key: Option<Key>,
    /// Where each key was set.
    places: Vec<(Key, Place)>,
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
    fn take(&mut self, token: &str, place: impl Fn() -> Place, line: u64) -> Result<(), String> {
        let list = self.key.filter(|key| !matches!(key, Key::Size | Key::DiagonalCount));
        match (token, token.parse::<i64>(), self.depth, list) {
            ("letting" | "=" | "be" | ";", _, 0, _) => {}
            ("[", _, 0 | 1, Some(_)) => self.depth += 1,
            ("]", _, 1, _) => (self.depth, self.key) = (0, None),
            ("]", _, 2, Some(key)) => {
                let pair =
                    self.numbers[..].try_into().map_err(|_| "each entry needs two numbers")?;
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
                let key = key(token)
                    .ok_or("a .param file may set only n, blocks, init, numdiags and diags")?;
                if self.places.iter().any(|&(other, _)| other == key) {
                    return Err(format!("{token} is set a second time"));
                }
                self.key = Some(key);
                self.places.push((key, place()));
            }
            (_, _, _, None) => {
                return Err(format!("expected a whole number up to the limit of {MAX_SIZE}"));
            }
            _ => {
                return Err(
                    "expected a list of pairs of whole numbers, such as [[1, 2], [3, 4]]".into()
                );
            }
        }
        Ok(())
    }

    fn place(&self, key: Key) -> Place {
        let set = self.places.iter().find(|&&(other, _)| other == key).or(self.places.first());
        set.map_or_else(|| Place::quoting(1, ""), |(_, place)| place.clone())
    }

    fn board(&self) -> Result<Board, (Place, Cause)> {
        let fault = |key, message: &str| (self.place(key), Cause::Param(message.to_owned()));
        if let Some(key) = self.key {
            return Err(fault(key, "the file ends before this value does"));
        }
        let size =
            self.size.ok_or_else(|| fault(Key::Size, "the file does not set n, the size"))?;
        let size = u64::try_from(size).map_err(|_| fault(Key::Size, "n cannot be negative"))?;
        let at_size = |error: BoardError| (self.place(Key::Size), Cause::from(error));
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
                    let message = match key {
                        Key::Diagonals => {
                            format!("a diagonal is a number up to {}, then 0 or 1", 2 * size - 2)
                        }
                        _ => format!(
                            "this square is off the {size} by {size} board; this list counts from {first}"
                        ),
                    };
                    return Err((
                        Place::quoting(line, &format!("[{a}, {b}]")),
                        Cause::Param(message),
                    ));
                }
            }
        }
        if self.diagonal_count.is_some_and(|count| count != barred.len() as i64) {
            return Err(fault(
                Key::DiagonalCount,
                &format!("diags has {} entries, not this many", barred.len()),
            ));
        }
        board
            .with_queens(queens)
            .and_then(|board| board.with_blocked(blocked)?.with_barred(barred))
            .map_err(at_size)
    }
}

impl Shape for Param {
    fn feed(&mut self, piece: &Piece, drafts: &mut Drafts) -> Role {
        for (line, text) in (piece.line..).zip(piece.text.split('\n')) {
            let is_skipped = (self.in_comment && line == piece.line)
                || text.trim_start().starts_with("language");
            self.in_comment = is_skipped || text.contains('$');
            if is_skipped || self.has_failed {
                continue;
            }
            let place = || Place::quoting(line, text);
            let taken = tokens(text)
                .try_for_each(|token| self.take(token, place, line))
                .map_err(Cause::Param);
            let too_many = (self.pairs.len() > MAX_SQUARES)
                .then_some(Cause::TooManySquares { limit: MAX_SQUARES });
            if let Some(cause) = taken.err().or(too_many) {
                self.has_failed = true;
                drafts.push(place(), Body::Fault(cause));
            }
        }
        self.in_comment &= piece.is_cut;
        Role::Board
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        match self.board() {
            _ if self.has_failed => {}
            Ok(board) => drafts.push(self.place(Key::Size), Body::Board(board)),
            Err((place, cause)) => drafts.push(place, Body::Fault(cause)),
        }
    }
}
