//! CSPLib's `.param` files: keys, each with a number or a list of pairs.

use std::collections::BTreeMap;

use super::survey::{Claim, Sample, Shape};
use crate::board::Diagonal;
use crate::notation::cause::because;
use crate::notation::draft::{Draft, Drafts, Origin};
use crate::notation::tokens::Passage;
use crate::notation::{Cause, MAX_SQUARES, Purpose, Role};
use crate::{Board, Square};

const KEYS: [&str; 5] = ["n", "numdiags", "init", "blocks", "diags"];
/// Lists by these names are in some other notation.
const BOARD_NAMES: [&str; 7] = ["queens", "q", "given", "board", "grid", "solution", "placed"];
/// A file is held whole, so its text is bounded.
const LONGEST: usize = 1 << 30;

fn key(word: &str) -> Option<&'static str> {
    KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))
}

/// The words, numbers and marks of a line, without its comment.
fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line.split('$').next().unwrap_or_default();
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        let word = rest.find(|c: char| !c.is_alphanumeric() && !"-_.".contains(c));
        let length = word.unwrap_or(rest.len()).max(rest.chars().next()?.len_utf8());
        let token;
        (token, rest) = rest.split_at(length);
        Some(token)
    })
}

pub fn survey(sample: &Sample) -> Option<Claim> {
    let lines = || sample.texts().flat_map(str::lines);
    let settings = lines().filter(|line| line.contains('=') || line.contains("letting"));
    let all: Vec<_> = settings.flat_map(|line| tokens(line).take(256)).collect();
    let sets = |it: &[&str]| {
        it[0] == "letting" || (it[1] == "=" && key(it[0]).is_some_and(|key| key != "n"))
    };
    let is_only_size =
        matches!(lines().flat_map(tokens).take(4).collect::<Vec<_>>()[..], ["n" | "N", "=", _]);
    // Beside n, a list by another name must not be taken for the queens of a puzzle.
    let has_other_list = sample.options.purpose == Purpose::Puzzle
        && all.windows(2).any(|it| matches!(it, ["n" | "N", "="]))
        && all
            .windows(4)
            .any(|it| matches!(it, [name, "=", "[", "["] if !BOARD_NAMES.contains(name)));
    let is_param = is_only_size || has_other_list || all.windows(2).any(sets);
    Claim::new(is_param.into(), None, Param::default())
}

/// The text, as numbered lines.
#[derive(Default)]
struct Param {
    lines: Vec<(u64, String)>,
    length: usize,
    was_cut: bool,
}

/// A value, or what is wrong and the index of its line.
type Parsed<T> = Result<T, (usize, Cause)>;
/// The index of a key's line, and of each of its entries. A number is an entry too.
type Setting = (usize, Vec<(usize, [i64; 2])>);

/// Reads the value of `key`, which stands on the line `at`.
fn value<'a>(
    key: &str,
    at: usize,
    tokens: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Parsed<Setting> {
    let unfinished =
        || (at, because!("the file ends before this value does", "这个值还没写完，文件就结束了"));
    let (mut next, mut entries) = (|| tokens.next().ok_or_else(unfinished), Vec::new());
    let (line, first) = next()?;
    if matches!(key, "n" | "numdiags") {
        let number = first
            .parse()
            .map_err(|_| (line, because!("expected a whole number", "这里应该是一个整数")))?;
        return Ok((at, vec![(line, [number, 0])]));
    }
    let no_list = because!(
        "expected a list of pairs of whole numbers, such as [[1, 2], [3, 4]]",
        "这里应该是整数对的列表，如 [[1, 2], [3, 4]]"
    );
    if first != "[" {
        return Err((line, no_list));
    }
    loop {
        let (line, opening) = next()?;
        if opening == "]" {
            return Ok((at, entries));
        }
        match (opening, next()?.1.parse(), next()?.1.parse(), next()?.1) {
            ("[", Ok(one), Ok(other), "]") => entries.push((line, [one, other])),
            _ => return Err((line, no_list)),
        }
    }
}

impl Param {
    fn settings(&self) -> Parsed<BTreeMap<&'static str, Setting>> {
        let lines = self.lines.iter().map(|(_, text)| text.trim_start()).enumerate();
        let lines = lines.filter(|(_, text)| !text.starts_with("language"));
        let all = lines.flat_map(|(at, text)| tokens(text).map(move |token| (at, token)));
        let mut all = all.filter(|(_, token)| !["letting", "be", "="].contains(token));
        let mut settings = BTreeMap::new();
        while let Some((at, word)) = all.next() {
            let Some(key) = key(word).filter(|key| !settings.contains_key(key)) else {
                return Err((
                    at,
                    because!(
                        "a .param file may set only n, blocks, init, numdiags and diags, each once, and not {word:.40}",
                        ".param 文件只能设置 n、blocks、init、numdiags 和 diags 各一次，不能再设置 {word:.40}"
                    ),
                ));
            };
            settings.insert(key, value(key, at, &mut all)?);
        }
        Ok(settings)
    }

    /// The board, and the index of the line that gives its size.
    fn board(&self) -> Parsed<(usize, Board)> {
        let settings = self.settings()?;
        let entries = |key| settings.get(key).into_iter().flat_map(|(_, entries)| entries).copied();
        let Some((at, [size, _])) = entries("n").find(|it| it.1[0] >= 0) else {
            let at = settings.get("n").or(settings.values().next()).map_or(0, |it| it.0);
            return Err((
                at,
                because!("the file does not set n to a size", "文件没有把 n 设为棋盘的大小"),
            ));
        };
        let board =
            Board::new(size.try_into().unwrap_or(u32::MAX)).map_err(|it| (at, it.into()))?;
        let squares = |key, first: i64| {
            let square = |(at, pair): (usize, [i64; 2])| match pair {
                [row, column] if pair.iter().all(|it| (first..first + size).contains(it)) => {
                    Ok(Square::new((row - first) as u32, (column - first) as u32))
                }
                _ => Err((
                    at,
                    because!(
                        "the square {pair:?} is off the {size} by {size} board; this list counts from {first}",
                        "{pair:?} 超出了 {size} × {size} 的棋盘，这个列表从 {first} 开始编号"
                    ),
                )),
            };
            entries(key).map(square).collect::<Parsed<Vec<_>>>()
        };
        let most = 2 * size - 2;
        let diagonal = |(at, pair): (usize, [i64; 2])| match pair {
            [index, 0] if (0..=most).contains(&index) => Ok(Diagonal::Falling(index - (size - 1))),
            [index, 1] if (0..=most).contains(&index) => Ok(Diagonal::Rising(index)),
            _ => Err((
                at,
                because!(
                    "a diagonal is a number up to {most}, then 0 or 1, and not {pair:?}",
                    "斜线要写成一个不超过 {most} 的数，后面跟 0 或 1，而不是 {pair:?}"
                ),
            )),
        };
        let barred = entries("diags").map(diagonal).collect::<Parsed<Vec<_>>>()?;
        let count = barred.len();
        if let Some((at, _)) = entries("numdiags").find(|it| it.1[0] != count as i64) {
            return Err((
                at,
                because!(
                    "diags has {count} entries, not this many",
                    "diags 有 {count} 项，和这个数不符"
                ),
            ));
        }
        let (queens, blocked) = (squares("init", 0)?, squares("blocks", 1)?);
        let board =
            board.with_queens(queens).and_then(|it| it.with_blocked(blocked)?.with_barred(barred));
        Ok((at, board.expect("every entry is on the board")))
    }
}

impl Shape for Param {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        for (line, text) in passage.lines() {
            match self.lines.last_mut() {
                Some((_, start)) if self.was_cut && line == passage.line => *start += text,
                _ => self.lines.push((line, text.to_owned())),
            }
            self.length += text.len() + size_of::<(u64, String)>();
        }
        self.was_cut = passage.is_cut;
        if self.length > LONGEST {
            let cause = Cause::TooManySquares { limit: MAX_SQUARES };
            drafts.fault(Origin::new(passage, 0), cause);
        }
        Some(Role::Board)
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        let (at, draft) = match self.board() {
            Ok((at, board)) => (at, Draft::Board(board)),
            Err((at, cause)) => (at, Draft::Fault(cause)),
        };
        drafts.push(Origin::quoting(self.lines[at].0, &self.lines[at].1), draft);
    }
}
