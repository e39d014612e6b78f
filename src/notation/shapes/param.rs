//! CSPLib's `.param` files: keys, each with a number or a list of pairs.

use std::collections::BTreeMap;

use super::survey::{Claim, Sample, Shape};
use crate::Board;
use crate::board::Diagonal;
use crate::notation::cause::because;
use crate::notation::draft::{Drafts, Origin};
use crate::notation::tokens::Passage;
use crate::notation::{Cause, MAX_SQUARES, Purpose, Role};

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

/// The entries under each key, with the index of each one's line. A number is an entry too.
type Settings = BTreeMap<&'static str, Vec<(usize, [i64; 2])>>;

impl Param {
    /// Parses the text, and leaves in `at` the index of the line that it has reached.
    fn settings(&self, at: &mut usize) -> Result<Settings, Cause> {
        let lines = self.lines.iter().map(|(_, text)| text.trim_start()).enumerate();
        let lines = lines.filter(|(_, text)| !text.starts_with("language"));
        let all = lines.flat_map(|(at, text)| tokens(text).map(move |token| (at, token)));
        let mut all = all.filter(|(_, token)| !["letting", "be", "="].contains(token));
        let mut settings = Settings::new();
        while let Some((line, word)) = all.next() {
            *at = line;
            let key = key(word).filter(|key| !settings.contains_key(key));
            let key = key.ok_or_else(|| because!(
                "a .param file may set only n, blocks, init, numdiags and diags, each once, and not {word:.40}",
                ".param 文件只能设置 n、blocks、init、numdiags 和 diags 各一次，不能再设置 {word:.40}"
            ))?;
            let entries = settings.entry(key).or_default();
            let unfinished =
                || because!("the file ends before this value does", "这个值还没写完，文件就结束了");
            let mut next = || all.next().ok_or_else(unfinished);
            let first = next()?.1;
            if matches!(key, "n" | "numdiags") {
                let number = first.parse().ok().filter(|&number| number >= 0);
                let number = number
                    .ok_or_else(|| because!("expected a whole number", "这里应该是一个整数"))?;
                entries.push((line, [number, 0]));
                continue;
            }
            while let (line, opening) = next()?
                && (first, opening) != ("[", "]")
            {
                let (("[", "["), Ok(one), Ok(other), "]") =
                    ((first, opening), next()?.1.parse(), next()?.1.parse(), next()?.1)
                else {
                    *at = line;
                    return Err(because!(
                        "expected a list of pairs of whole numbers, such as [[1, 2], [3, 4]]",
                        "这里应该是整数对的列表，如 [[1, 2], [3, 4]]"
                    ));
                };
                entries.push((line, [one, other]));
            }
        }
        Ok(settings)
    }

    /// The board. It leaves in `at` the index of the line that is at fault, or else gives the size.
    fn board(&self, at: &mut usize) -> Result<Board, Cause> {
        let settings = self.settings(at)?;
        let entries = |key| settings.get(key).into_iter().flatten().copied();
        let no_size = || because!("the file does not set n, the size", "文件没有给出棋盘的大小 n");
        let (start, [size, _]) = entries("n").next().ok_or_else(no_size)?;
        *at = start;
        let board = Board::new(size.try_into().unwrap_or(u32::MAX))?;
        let (mut squares, mut barred, most) = ([Vec::new(), Vec::new()], Vec::new(), 2 * size - 2);
        for (first, key) in (0..).zip(["init", "blocks"]) {
            for (line, pair) in entries(key) {
                *at = line;
                if !pair.iter().all(|it| (first..first + size).contains(it)) {
                    return Err(because!(
                        "the square {pair:?} is off the {size} by {size} board; this list counts from {first}",
                        "{pair:?} 超出了 {size} × {size} 的棋盘，这个列表从 {first} 开始编号"
                    ));
                }
                squares[first as usize].push(((pair[0] - first) as u32, (pair[1] - first) as u32));
            }
        }
        for (line, pair @ [index, kind]) in entries("diags") {
            *at = line;
            if !(0..=most).contains(&index) || !matches!(kind, 0 | 1) {
                return Err(because!(
                    "a diagonal is a number up to {most}, then 0 or 1, and not {pair:?}",
                    "斜线要写成一个不超过 {most} 的数，后面跟 0 或 1，而不是 {pair:?}"
                ));
            }
            barred.push(
                [Diagonal::Falling(index - (size - 1)), Diagonal::Rising(index)][kind as usize],
            );
        }
        let (count, [queens, blocked]) = (barred.len(), squares);
        if let Some((line, _)) = entries("numdiags").find(|it| it.1[0] != count as i64) {
            *at = line;
            return Err(because!(
                "diags has {count} entries, not this many",
                "diags 有 {count} 项，和这个数不符"
            ));
        }
        *at = start;
        Ok(board.with_queens(queens)?.with_blocked(blocked)?.with_barred(barred)?)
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
        let mut at = 0;
        let board = self.board(&mut at);
        drafts.board(Origin::quoting(self.lines[at].0, &self.lines[at].1), board);
    }
}
