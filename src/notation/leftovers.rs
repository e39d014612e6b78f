//! The lines that hold no board. One that may be an unread board is refused.
//!
//! Each is judged as it passes, beside the others between the same two boards, so memory is bounded.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::take;

use super::cause::because;
use super::chess::Name;
use super::draft::Origin;
use super::foreign;
use super::tokens::{Joint, Passage, is_queen, numbers, opens};
use super::words::{Sense, holds_any, outline, senses, stated_size};
use super::{Cause, Purpose, ReadOptions, Role, Setting, Summary};
use crate::Board;

/// Past this many between two boards, all further lines count as alike.
const MOST_KINDS: usize = 1024;
/// A line that holds no board is read as far as this.
const LONGEST_LINE: usize = 2000;
/// A line with this many columns or squares may be a board.
const SHORTEST_LIST: usize = 4;

/// What has been seen around the boards.
#[derive(Default)]
pub struct Leftovers {
    lines: u64,
    has_words: bool,
    /// The harmless lines below the last board, and those above it, by their outlines. Each has a
    /// weight, to which a line adds 1 if it is the same again, and otherwise 2.
    below: HashMap<String, (Origin, u8)>,
    above: HashMap<String, (Origin, u8)>,
    /// The last total, and whether a board stands above it.
    total: Option<(u128, bool)>,
    stated_sizes: BTreeMap<u32, Origin>,
    /// The first list and the number of lists. They may give each board again in another notation.
    lists: Option<(Origin, u64)>,
    /// Whether a list is no solution, and whether a board that was read since is none either.
    lists_a_fault: bool,
    has_faulty_board: bool,
    doubt: Option<(Origin, Cause)>,
    first_board: Option<Origin>,
    sizes: BTreeSet<u32>,
}

impl Leftovers {
    /// Takes a board that was read, which is not held if it is very long.
    pub fn add_board(&mut self, size: u32, board: Option<&Board>) {
        self.sizes.insert(size);
        if self.lists_a_fault && !self.has_faulty_board {
            self.has_faulty_board = board.is_some_and(|board| !board.check_up_to(0).is_valid());
        }
    }

    /// Takes a line of a board.
    pub fn pass_board(&mut self, passage: &Passage) {
        self.first_board.get_or_insert_with(|| Origin::new(passage, 0));
        if !self.below.is_empty() {
            self.above = take(&mut self.below);
            // A number between two boards only counts them.
            self.total.take_if(|it| it.1);
        }
    }

    /// Takes any other line, and gives its role. `is_solution` reads a list by itself.
    pub fn add(
        &mut self,
        passage: &Passage,
        options: &ReadOptions,
        is_solution: impl Fn(&str) -> bool,
    ) -> Role {
        let text = &passage.text[..passage.text.floor_char_boundary(LONGEST_LINE)];
        let (origin, has_words) = (Origin::new(passage, 0), text.contains(char::is_alphanumeric));
        (self.lines, self.has_words) = (self.lines + 1, self.has_words || has_words);
        let key = if self.below.len() < MOST_KINDS { outline(text) } else { String::new() };
        let role = match self.above.contains_key(&key) {
            true => Role::Label,
            false if passage.text.len() > LONGEST_LINE || is_list(text) => {
                self.lists.get_or_insert((origin, 0)).1 += 1;
                self.lists_a_fault = self.lists_a_fault || !is_solution(text);
                return Role::Label;
            }
            false => match self.role(text, &origin, options) {
                Ok(role @ (Role::Harmless | Role::Total)) => role,
                Ok(role) => return role,
                Err(cause) => return self.refuse(origin, cause),
            },
        };
        // Rules may stand together, and so may a size, a label and a total that have no words.
        let is_bare = key == "#";
        let (first, weight) = self.below.entry(key).or_insert_with(|| (origin.clone(), 0));
        *weight = weight.saturating_add(if is_bare || first.text == origin.text { 1 } else { 2 });
        if *weight < 3 || !has_words {
            return role;
        }
        let cause = because!(
            "lines like this one repeat, but are neither boards nor their labels, so boards may have gone unread; remove them, or write each board as `1 3 0 2` or as a grid",
            "这样的行反复出现，既不是棋盘也不是棋盘的标题，可能有棋盘没有读到。请删掉它们，或者把每个棋盘写成 `1 3 0 2` 或方阵",
            Setting::SkipUnexplained
        );
        self.refuse(origin, cause)
    }

    /// What a line is by itself, or why it could change the answer.
    fn role(&mut self, text: &str, origin: &Origin, options: &ReadOptions) -> Result<Role, Cause> {
        let (senses, is_puzzle) = (senses(text), options.purpose == Purpose::Puzzle);
        let said = |sense| senses.iter().filter(move |it| it.1 == sense).map(|it| it.0.value);
        if let Some(cause) = foreign::in_line(text) {
            return Err(cause);
        } else if has_queens(text)
            || is_shuffled_heading(text)
            || (self.first_board.is_some() && text.contains("[]"))
            || (is_puzzle && (said(Sense::Unknown).count() > 1 || squares(text) > 0))
        {
            return Err(holds_queens());
        }
        // A bare number is the total below the boards, and the size beside a puzzle.
        let bare = text.trim().parse().ok();
        let total = said(Sense::Total).find_map(|it| it?.try_into().ok());
        let total = total.or(bare.filter(|_| self.first_board.is_some()));
        self.total = total.zip(Some(self.first_board.is_some())).or(self.total);
        let bare = bare.filter(|_| is_puzzle && options.size.is_none());
        let size = stated_size(text).or(bare.and_then(|it| it.try_into().ok()));
        if let Some(size) = size.filter(|_| self.stated_sizes.len() < MOST_KINDS) {
            self.stated_sizes.entry(size).or_insert_with(|| origin.clone());
            return Ok(Role::Size);
        }
        Ok(if total.is_some() { Role::Total } else { Role::Harmless })
    }

    /// Keeps the first doubt, or else the first that cannot be skipped.
    fn refuse(&mut self, origin: Origin, cause: Cause) -> Role {
        self.doubt.take_if(|it| it.1.setting().is_some() && cause.setting().is_none());
        self.doubt.get_or_insert((origin, cause));
        Role::Unexplained
    }

    /// Completes `summary`, and gives a line that could change the answer.
    pub fn review(self, options: &ReadOptions, summary: &mut Summary) -> Option<(Origin, Cause)> {
        let (lines, boards) = (self.lines, summary.boards);
        let noun = if lines == 1 { "line that holds" } else { "lines that hold" };
        let skipped = because!("skipped {lines} {noun} no board", "有 {lines} 行不是棋盘，已跳过");
        summary.notes.extend((lines > 0).then_some(skipped));
        summary.total = self.total.map(|it| it.0);

        // Lists that give each board again can hide no fault, if the boards show one too.
        let hides_a_fault = self.lists_a_fault && !self.has_faulty_board;
        let list = self.lists.filter(|it| it.1 != boards || hides_a_fault);
        let list = list.map(|(origin, _)| (origin, holds_queens()));

        // Except in a puzzle, 2 and 3 may be said to have no board.
        let needs_none = |size| options.purpose != Purpose::Puzzle && matches!(size, 2 | 3);
        let is_other = |size| boards > 0 && !self.sizes.contains(&size) && !needs_none(size);
        let size = self.stated_sizes.iter().find(|it| is_other(*it.0)).map(|(size, origin)| {
            let cause = because!(
                "this line states the size {size}, which is not the size being read; mend or remove it",
                "这一行说 N 是 {size}，和正在读的大小不符。请改正或删掉",
                Setting::SkipUnexplained
            );
            (origin.clone(), cause)
        });

        let labels =
            self.below.into_iter().filter(|it| it.0 != "#" && self.above.contains_key(&it.0));
        let next = (Some(boards as i64 + 1), Sense::Unknown);
        let is_next =
            |it: &Origin| senses(&it.text).first().is_some_and(|it| (it.0.value, it.1) == next);
        let label = labels.map(|it| it.1.0).filter(is_next).min_by_key(|it| it.line);
        let label = label.zip(Some(because!(
            "this line labels a board that was not read; write the board as `1 3 0 2` or as a grid, or remove the label",
            "这一行是标题，但没有读到它的棋盘。请把棋盘写成 `1 3 0 2` 或方阵，或者删掉标题",
            Setting::SkipUnexplained
        )));

        // Almost anything could be a board of one square, so nothing else may stand beside it.
        let is_doubtful = options.size.is_none()
            && self.sizes.iter().eq(&[1])
            && !self.stated_sizes.contains_key(&1)
            && (self.has_words || (options.purpose == Purpose::Solutions && boards > 1));
        let single = self.first_board.zip(is_doubtful.then_some(Cause::SIZE_UNKNOWN));
        self.doubt.or(list).or(size).or(label).or(single)
    }
}

fn holds_queens() -> Cause {
    because!(
        "this line seems to hold queens, but was not read as part of a board; write it as the boards are written, or remove it",
        "这一行像是含有皇后，却没有被读成棋盘的一部分。请把它写成和棋盘一样的格式，或者删掉",
        Setting::SkipUnexplained
    )
}

/// How many chess squares a line names. Later letters name variables, as in `q1,q2,q3,q4`.
fn squares(text: &str) -> usize {
    let names = text.split(|c: char| !c.is_alphanumeric()).filter_map(Name::parse);
    names.filter(|name| name.without_piece(26).file < 16 && name.rank <= 16).count()
}

/// Whether a line names the rows out of order, as `q2,q1,q3,q4` does.
fn is_shuffled_heading(text: &str) -> bool {
    let all: Vec<_> = numbers(text).collect();
    all.len() >= SHORTEST_LIST
        && all.iter().all(|it| it.gap.trim_matches([',', ';', '\t', ' ']) == all[0].gap.trim())
        && !all.is_sorted_by_key(|it| it.value)
}

/// Whether a line lists columns, squares or letters.
fn is_list(text: &str) -> bool {
    let is_plain = |gap: &str| Joint::of(gap).is_plain() || gap.contains(opens);
    let small = || numbers(text).filter(|it| it.text.len() <= 2);
    let lost = text.matches("NaN").count() + text.matches("undefined").count();
    let letters = text.rsplit(':').next().unwrap_or_default().replace([' ', ','], "");
    let is_column = |letter: u8| (b'A'..b'A' + letters.len() as u8).contains(&letter);
    small().count().min(small().filter(|it| is_plain(it.gap)).count() + 1) + lost >= SHORTEST_LIST
        || squares(text) >= SHORTEST_LIST
        || ((SHORTEST_LIST..=12).contains(&letters.len()) && letters.bytes().all(is_column))
}

/// Whether a queen's symbol stands by itself, or among the symbols of empty squares.
fn has_queens(text: &str) -> bool {
    // `Q(8)` and `q[8]` are names.
    let text = text.to_lowercase().replace("q(", "(").replace("q[", "[");
    let is_symbol = |c: char| is_queen(c) && c != '1';
    let is_row = |word: &str| {
        word.contains(is_symbol) && word.chars().all(|c| is_symbol(c) || "xo0".contains(c))
    };
    let explains_it = holds_any(&text, "queen|皇后|quit|exit|退出");
    !explains_it && text.split(|c: char| !c.is_alphanumeric() && !is_symbol(c)).any(is_row)
}
