//! JSON objects that list squares by name, as `show --json` and `generate --json` print them.

use std::collections::BTreeMap;
use std::mem::take;

use serde::Deserialize;
use serde_json::Value;

use super::survey::{Claim, Sample, Shape};
use crate::Board;
use crate::board::Diagonal;
use crate::notation::cause::because;
use crate::notation::draft::{Drafts, Origin, by_rows, squares};
use crate::notation::tokens::{Passage, closes, numbers};
use crate::notation::{Base, Cause, MAX_SQUARES, ReadOptions, Role};

/// An object is held whole, so its text is bounded.
const LONGEST: usize = 1 << 30;

pub fn survey(sample: &Sample) -> Option<Claim> {
    // A fence or a comment may come first.
    let texts = sample.texts().skip_while(|text| !text.trim_start().starts_with(['{', '[']));
    let characters = texts.flat_map(str::chars).filter(|c| !c.is_whitespace());
    let text: String = characters.map(|c| if c == '\'' { '"' } else { c }).collect();
    let lists_pairs = |key: &str| {
        let list = text.split_once(&format!("\"{key}\":[")).map(|(_, list)| list);
        let entry = list.and_then(|list| list.split(']').next());
        entry.is_some_and(|entry| {
            entry.is_empty() || (entry.starts_with('[') && numbers(entry).count() == 2)
        })
    };
    let has_size = text.contains("\"n\":") || text.contains("\"size\":");
    let is_object = (has_size && lists_pairs("queens"))
        || lists_pairs("blocked")
        || lists_pairs("blocks")
        || text.contains("\"barred\":[");
    let objects = Objects { options: sample.options, ..Objects::default() };
    Claim::new(usize::from(is_object), None, objects)
}

#[derive(Deserialize)]
struct Object {
    #[serde(alias = "size")]
    n: Option<u32>,
    columns: Option<Vec<i64>>,
    queens: Option<Queens>,
    blocked: Option<Vec<[i64; 2]>>,
    /// The name that they have in a `.param` file, where they count from 1.
    blocks: Option<Vec<[i64; 2]>>,
    barred: Option<Vec<String>>,
    #[serde(flatten)]
    others: BTreeMap<String, Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Queens {
    Squares(Vec<[i64; 2]>),
    Columns(Vec<i64>),
}

fn no_board(why: String) -> Cause {
    because!(
        "the JSON object that starts here is no board: {why}",
        "从这里开始的 JSON 对象不是棋盘：{why}"
    )
}

impl Object {
    fn board(self, options: &ReadOptions) -> Result<Board, Cause> {
        // A list under another name may be a part of the puzzle, but for its answer.
        let is_list = |value: &Value| value.is_array() || value.is_object();
        if let Some((key, _)) = self.others.iter().find(|it| is_list(it.1) && it.0 != "solution") {
            return Err(no_board(format!("unknown field `{}`", key.escape_debug())));
        }
        let size = self.n.or(options.size).ok_or(Cause::SizeUnknown)?;
        let (mut queens, columns) = match self.queens {
            Some(Queens::Squares(squares)) => (squares, self.columns.unwrap_or_default()),
            Some(Queens::Columns(columns)) => (Vec::new(), columns),
            None => (Vec::new(), self.columns.unwrap_or_default()),
        };
        let has_blocks = self.blocks.is_some();
        let blocked = [self.blocked, self.blocks].map(Option::unwrap_or_default).concat();
        let mut all = queens.iter().chain(&blocked).flatten().chain(&columns);
        let counts_from_one = all.clone().all(|&number| number != 0)
            && (has_blocks || all.any(|&number| number == i64::from(size)));
        let base = options.base.unwrap_or(if counts_from_one { Base::One } else { Base::Zero });
        queens.extend(by_rows(columns, base));
        let diagonal = |name: String| {
            let number = |start| name.strip_prefix(start).and_then(|rest: &str| rest.parse().ok());
            (number("row - column = ").map(Diagonal::Falling))
                .or(number("row + column = ").map(Diagonal::Rising))
                .ok_or(Cause::Garbled)
        };
        let barred: Vec<_> =
            self.barred.into_iter().flatten().map(diagonal).collect::<Result<_, _>>()?;
        let board = Board::new(size)?.with_queens(squares(queens, size, base)?)?;
        Ok(board.with_blocked(squares(blocked, size, base)?)?.with_barred(barred)?)
    }
}

/// Gathers the text from a brace to its partner.
#[derive(Default)]
struct Objects {
    options: ReadOptions,
    start: Origin,
    text: String,
    braces: usize,
    is_quoted: bool,
}

impl Shape for Objects {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let mut taken = if self.braces > 0 { Some(Role::Board) } else { None };
        for (offset, character) in passage.text.char_indices() {
            if self.braces == 0 && character != '{' {
                continue;
            } else if self.braces == 0 {
                (self.start, taken) = (Origin::new(passage, offset), Some(Role::Board));
            }
            // People leave a comma after the last entry.
            if closes(character)
                && !self.is_quoted
                && let Some(kept) = self.text.trim_end().strip_suffix(',')
            {
                self.text.truncate(kept.len());
            }
            // Python prints a dictionary with the other quotes.
            let is_quote = "\"'".contains(character);
            self.text.push(if is_quote { '"' } else { character });
            self.is_quoted ^= is_quote;
            self.braces += usize::from(character == '{' && !self.is_quoted);
            self.braces -= usize::from(character == '}' && !self.is_quoted);
            if self.braces == 0 {
                let object = serde_json::from_str::<Object>(&take(&mut self.text));
                let object = object.map_err(|error| no_board(error.to_string()));
                let board = object.and_then(|object| object.board(&self.options));
                drafts.board(take(&mut self.start), board);
            }
        }
        self.text.extend((self.braces > 0 && !passage.is_cut).then_some('\n'));
        if self.text.len() > LONGEST {
            let cause = Cause::TooManySquares { limit: MAX_SQUARES };
            drafts.fault(self.start.clone(), cause);
        }
        taken
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        if self.braces > 0 {
            drafts.fault(take(&mut self.start), Cause::CutShort);
        }
    }
}
