//! CSPLib's `.param` files: keys, each with a number or a list of pairs.

use std::collections::BTreeMap;

use super::claim::{Claim, SQUARE_LENGTH, Sample};
use super::object::from_json;
use crate::Board;
use crate::board::Diagonal;
use crate::notation::cause::because;
use crate::notation::draft::Origin;
use crate::notation::tokens::{is_letter, start_of};
use crate::notation::words::{is_one_of, outline};
use crate::notation::{Cause, Role};

const LISTS: &str = "init|blocks|diags|numdiags";

pub fn survey(sample: &Sample) -> Option<Claim> {
    sample.texts().find(|text| text.contains('=') || text.contains("letting"))?;
    let text = bare(sample.texts().flat_map(str::lines));
    let is_list = |(word, value): &(&str, &str)| is_one_of(word, LISTS) && value.starts_with('=');
    let is_param = outline(&text).trim_end_matches(';').eq_ignore_ascii_case("n=#")
        || settings(&text).iter().any(is_list)
        || sample.texts().any(|text| text.trim_start().starts_with("letting "));
    let mut file = String::new();
    Claim::new(is_param.into(), move |passage, drafts| {
        file.extend([passage.text.as_str(), if passage.is_cut { "" } else { "\n" }]);
        drafts.limit(&Origin::new(passage, 0), file.len() / SQUARE_LENGTH);
        if passage.is_end {
            let bare = bare(file.trim_end().lines());
            let board = board(&bare);
            let at = board.as_ref().err().map_or(bare.trim_start(), |fault| fault.0);
            let above = bare[..start_of(at, &bare)].matches('\n').count();
            let text = file.lines().nth(above).unwrap_or_default();
            drafts.board(Origin::quoting(above as u64 + 1, text), board.map_err(|fault| fault.1));
        }
        Some(Role::Board)
    })
}

/// These lines without their comments, and without the words that set nothing.
fn bare<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let code =
        lines.map(|line| line.split('$').next().filter(|it| !it.trim().starts_with("language")));
    code.map(|it| it.unwrap_or_default().replace("letting", "").replace(" be", "=") + "\n")
        .collect()
}

/// Each word, with the text up to the next one. What comes before the first counts as a word.
fn settings(text: &str) -> Vec<(&str, &str)> {
    let (mut rest, mut all) = (text.trim_start(), Vec::new());
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(|c| !is_letter(c)).unwrap_or(rest.len()));
        let (value, next) = after.split_at(after.find(is_letter).unwrap_or(after.len()));
        all.push((if word.is_empty() { value } else { word }, value.trim()));
        rest = next;
    }
    all
}

/// The board, or else the part of `text` that is at fault, and why.
fn board(text: &str) -> Result<Board, (&str, Cause)> {
    let mut values = BTreeMap::new();
    for (word, value) in settings(text) {
        let value = value.trim_matches(|c: char| c.is_whitespace() || "=,;".contains(c));
        let is_repeated = values.insert(word.to_lowercase(), value).is_some();
        if is_repeated || !(is_one_of(word, "n") || is_one_of(word, LISTS)) {
            let cause = because!(
                "a .param file may set only n, blocks, init, numdiags and diags, each once, and not {word:.40}",
                ".param 文件只能设置 n、blocks、init、numdiags 和 diags 各一次，不能再设置 {word:.40}"
            );
            return Err((word, cause));
        }
    }
    let no_size =
        because!("the file does not set n to a whole number", "文件没有把棋盘的大小 n 设为整数");
    let n = values.get("n").copied().unwrap_or(text.trim_start());
    let size = n.parse::<u64>().map_err(|_| (n, no_size))?.try_into().unwrap_or(u32::MAX);
    let board = Board::new(size).map_err(|error| (n, error.into()))?;

    let last = i64::from(size) - 1;
    let list = |key, least, most| pairs(values.get(key).unwrap_or(&"[]"), least, most);
    let (init, blocks) = (list("init", 0, [last; 2])?, list("blocks", 1, [last + 1; 2])?);
    let diags = list("diags", 0, [2 * last, 1])?;
    let count = diags.len();
    if let Some(stated) = values.get("numdiags").filter(|it| it.parse() != Ok(count)) {
        let cause = because!(
            "diags has {count} entries, not this many",
            "diags 有 {count} 项，和这个数不符"
        );
        return Err((stated, cause));
    }
    let square = |[row, column]: [i64; 2]| (row as u32, column as u32);
    let diagonal =
        |[k, t]: [i64; 2]| if t == 1 { Diagonal::Rising(k) } else { Diagonal::Falling(k - last) };
    let board = (board.with_queens(init.into_iter().map(square)))
        .and_then(|board| board.with_blocked(blocks.into_iter().map(square)))
        .and_then(|board| board.with_barred(diags.into_iter().map(diagonal)));
    board.map_err(|error| (n, error.into()))
}

/// The pairs of a list, counted from `least`. They may go up to `most`.
fn pairs(list: &str, least: i64, most: [i64; 2]) -> Result<Vec<[i64; 2]>, (&str, Cause)> {
    let pairs: Vec<[i64; 2]> = from_json(list).map_err(|error| {
        let cause = because!(
            "expected a list of pairs of whole numbers, such as [[1, 2], [3, 4]]",
            "这里应该是整数对的列表，如 [[1, 2], [3, 4]]"
        );
        (list.lines().nth(error.line().saturating_sub(1)).unwrap_or(list), cause)
    })?;
    let counted = |([one, other], at): ([i64; 2], _)| {
        let is_on = one.min(other) >= least && one <= most[0] && other <= most[1];
        is_on.then(|| [one - least, other - least]).ok_or_else(|| (at, because!(
            "[{one}, {other}] is off the board; in this list, pairs go from [{least}, {least}] to {most:?}",
            "[{one}, {other}] 超出了棋盘，这个列表的范围是从 [{least}, {least}] 到 {most:?}"
        )))
    };
    pairs.into_iter().zip(list.split('[').skip(2)).map(counted).collect()
}
