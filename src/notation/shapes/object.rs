//! JSON objects that list squares by name, as `show --json` and `generate --json` print them.

use std::collections::BTreeMap;
use std::mem::take;

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::claim::{Claim, SQUARE_LENGTH, Sample};
use crate::Board;
use crate::board::Diagonal;
use crate::notation::cause::because;
use crate::notation::draft::{Origin, by_rows, squares};
use crate::notation::tokens::closes;
use crate::notation::words::{holds_any, outline};
use crate::notation::{Base, Cause, ReadOptions, Role};

pub fn survey(sample: &Sample) -> Option<Claim> {
    // A fence or a comment may come first.
    let texts = sample.texts().skip_while(|text| !text.trim_start().starts_with(['{', '[']));
    let text = texts.map(outline).collect::<String>().replace('"', "'");
    // With columns alone, or a grid, it is left to the shape that reads those.
    let is_object = holds_any(&text, "'blocked':[|'blocks':[|'barred':[")
        || (holds_any(&text, "'n':|'size':") && holds_any(&text, "'queens':[]|'queens':[[#,#]"));
    // The text from a brace to its partner.
    let (options, mut origin, mut text, mut braces) =
        (sample.options, Origin::default(), String::new(), 0);
    Claim::new(is_object.into(), move |passage, drafts| {
        let role = (braces > 0 || passage.text.contains('{')).then_some(Role::Board);
        for (offset, character) in passage.text.char_indices() {
            if braces == 0 && character != '{' {
                continue;
            } else if braces == 0 {
                origin = Origin::new(passage, offset);
            }
            braces += i64::from(character == '{') - i64::from(character == '}');
            text.push(character);
            if braces == 0 {
                drafts.board(take(&mut origin), board(&take(&mut text), &options));
            }
        }
        text.extend((braces > 0 && !passage.is_cut).then_some('\n'));
        drafts.limit(&origin, text.len() / SQUARE_LENGTH);
        if passage.is_end && braces > 0 {
            drafts.fault(take(&mut origin), Cause::CUT_SHORT);
        }
        role
    })
}

#[derive(Deserialize)]
struct Object {
    #[serde(alias = "size")]
    n: Option<u32>,
    columns: Option<Vec<i64>>,
    queens: Option<Vec<[i64; 2]>>,
    blocked: Option<Vec<[i64; 2]>>,
    /// The name that they have in a `.param` file, where they count from 1.
    blocks: Option<Vec<[i64; 2]>>,
    barred: Option<Vec<String>>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

/// Python prints a dictionary with the other quotes, and people leave a comma after the last entry.
pub fn from_json<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    let is_kept =
        |&(at, c): &(usize, char)| c != ',' || !text[at + 1..].trim_start().starts_with(closes);
    let kept: String = text.char_indices().filter(is_kept).map(|it| it.1).collect();
    serde_json::from_str(&kept.replace('\'', "\""))
}

fn board(text: &str, options: &ReadOptions) -> Result<Board, Cause> {
    let no_board = |why: String| {
        because!(
            "the JSON object that starts here is no board: {why}",
            "从这里开始的 JSON 对象不是棋盘：{why}"
        )
    };
    let Object { n, columns, queens, blocked, blocks, barred, others } =
        from_json(text).map_err(|error| no_board(error.to_string()))?;
    // A list under another name may be a part of the puzzle, but for its answer.
    let is_list = |value: &Value| value.is_array() || value.is_object();
    if let Some((key, _)) = others.iter().find(|it| is_list(it.1) && it.0 != "solution") {
        return Err(no_board(format!("unknown field `{}`", key.escape_debug())));
    }
    let (size, has_blocks) = (n.or(options.size).ok_or(Cause::SIZE_UNKNOWN)?, blocks.is_some());
    let (mut queens, columns) = (queens.unwrap_or_default(), columns.unwrap_or_default());
    let blocked = [blocked, blocks].map(Option::unwrap_or_default).concat();
    let mut all = queens.iter().chain(&blocked).flatten().chain(&columns);
    let counts_from_one = all.clone().all(|&number| number != 0)
        && (has_blocks || all.any(|&number| number == i64::from(size)));
    let base = options.base.unwrap_or(if counts_from_one { Base::One } else { Base::Zero });
    queens.extend(by_rows(columns, base));
    let diagonal = |name: String| match name.split_once(" = ")? {
        ("row - column", number) => number.parse().ok().map(Diagonal::Falling),
        (sum, number) => {
            number.parse().ok().filter(|_| sum == "row + column").map(Diagonal::Rising)
        }
    };
    let barred: Option<Vec<_>> = barred.into_iter().flatten().map(diagonal).collect();
    let board = Board::new(size)?.with_queens(squares(queens, size, base)?)?;
    Ok(board
        .with_blocked(squares(blocked, size, base)?)?
        .with_barred(barred.ok_or(Cause::GARBLED)?)?)
}
