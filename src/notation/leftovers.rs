//! The lines that hold no board. One that may be an unread board is refused.
//!
//! They are gathered into patterns as they pass, in bounded memory, and reviewed once the boards have
//! run out.

use std::collections::{BTreeSet, HashMap};

use super::cause::because;
use super::chess::Name;
use super::draft::Origin;
use super::foreign;
use super::tokens::{Joint, Passage, has_digit, is_queen, numbers};
use super::words::{Sense, has_any, is_banner, outline, senses, stated_size};
use super::{Cause, Purpose, ReadOptions, Role, Setting, Summary};
use crate::Board;

/// Past this many, all further patterns count as one.
const MAX_PATTERNS: usize = 1024;
/// A line that holds no board is read as far as this.
const LONGEST_LINE: usize = 2000;
/// A line with this many columns or squares may be a board.
const SHORTEST_LIST: usize = 4;

/// Lines that differ only in their numbers.
#[derive(Default)]
struct Pattern {
    first: Origin,
    last: Origin,
    count: u64,
    /// The numbers of lines of boards above the first and the last.
    above: [u64; 2],
    /// How many of its lines stand together at present, where one that is not the same counts twice.
    crowd: u8,
    is_crowded: bool,
    /// Whether its lines are lists, which may give each board again in another notation.
    is_list: bool,
    /// The sizes that its lines state.
    sizes: BTreeSet<u32>,
}

/// What has been seen around the boards.
#[derive(Default)]
pub struct Leftovers {
    patterns: HashMap<String, Pattern>,
    boards: u64,
    board_lines: u64,
    first_board: Option<Origin>,
    sizes: BTreeSet<u32>,
    /// Whether a list is no solution, and whether a board that was read since is none either.
    lists_a_fault: bool,
    has_faulty_board: bool,
    /// The number of each line, and its role or else its pattern, if an explanation is wanted.
    pub lines: Option<Vec<(u64, Result<Role, String>)>>,
}

impl Leftovers {
    /// Takes a board that was read, which is not held if it is very long.
    pub fn add_board(&mut self, size: u32, board: Option<&Board>) {
        self.boards += 1;
        self.sizes.insert(size);
        if self.lists_a_fault && !self.has_faulty_board {
            self.has_faulty_board = board.is_some_and(|board| !board.check_up_to(0).is_valid());
        }
    }

    /// Takes a passage, and the role that the shape gave it. `is_solution` reads a list by itself.
    pub fn add(
        &mut self,
        passage: &Passage,
        role: Option<Role>,
        is_solution: impl Fn(&str) -> bool,
    ) {
        let role = match role {
            Some(role) => Ok(role),
            None if passage.is_blank() => Ok(Role::Harmless),
            None if passage.is_punctuation() && !passage.text.contains("[]") => Ok(Role::Label),
            None => Err(self.add_to_pattern(passage, is_solution)),
        };
        if role == Ok(Role::Board) {
            self.first_board.get_or_insert_with(|| Origin::new(passage, 0));
            self.board_lines += 1;
        }
        if let Some(lines) = &mut self.lines {
            lines.extend(passage.lines().map(|(line, _)| (line, role.clone())));
        }
    }

    fn add_to_pattern(&mut self, passage: &Passage, is_solution: impl Fn(&str) -> bool) -> String {
        let text = &passage.text[..passage.text.floor_char_boundary(LONGEST_LINE)];
        let mut key = outline(text);
        if self.patterns.len() >= MAX_PATTERNS && !self.patterns.contains_key(&key) {
            key.clear();
        }
        let (origin, above) = (Origin::quoting(passage.line, text), self.board_lines);
        let it = self.patterns.entry(key.clone()).or_insert_with(|| Pattern {
            first: origin.clone(),
            above: [above, u64::MAX],
            is_list: passage.text.len() > LONGEST_LINE || is_list(text),
            ..Pattern::default()
        });
        // Rules may stand together, and so may a size, a label and a total that have no words.
        let step = match text.contains(char::is_alphanumeric) {
            true if key == "#" || it.last.text == origin.text => 1,
            true => 2,
            false => 0,
        };
        it.crowd = if it.above[1] == above { it.crowd.saturating_add(step) } else { 0 };
        it.is_crowded |= it.crowd >= 2;
        self.lists_a_fault = self.lists_a_fault || (it.is_list && !is_solution(text));
        if it.count == 0 || (1..64).contains(&it.sizes.len()) {
            it.sizes.extend(stated_size(text));
        }
        (it.last, it.above[1], it.count) = (origin, above, it.count + 1);
        key
    }

    /// Completes `summary`, and gives the first line that could change the answer.
    pub fn review(&self, options: &ReadOptions, summary: &mut Summary) -> Option<(Origin, Cause)> {
        debug_assert_eq!(self.boards, summary.boards, "every board has been taken");
        let patterns = || self.patterns.values();
        let lines: u64 = patterns().map(|it| it.count).sum();
        let noun = if lines == 1 { "line that holds" } else { "lines that hold" };
        let skipped = because!("skipped {lines} {noun} no board", "有 {lines} 行不是棋盘，已跳过");
        summary.notes.extend((lines > 0).then_some(skipped));
        let totals = patterns().filter_map(|it| Some((it.last.line, self.total(it)?)));
        summary.total = totals.max().map(|(_, total)| total);
        let doubts = patterns().filter_map(|it| self.doubt(it, options));
        let doubt = doubts.min_by_key(|(at, cause)| (cause.setting().is_some(), at.line));
        // Almost anything could be a board of one square, so nothing else may stand beside it.
        let is_unrelated = |it: &Pattern| {
            it.first.text.contains(char::is_alphanumeric)
                && self.role(it, options) == Role::Harmless
        };
        let is_doubtful = options.size.is_none()
            && self.sizes.iter().eq(&[1])
            && !patterns().any(|it| it.sizes.contains(&1))
            && ((options.purpose == Purpose::Solutions && self.boards > 1)
                || summary.total.is_some_and(|total| total != 1)
                || patterns().any(is_unrelated));
        let first_board = self.first_board.clone().filter(|_| is_doubtful);
        doubt.or(first_board.map(|origin| (origin, Cause::SIZE_UNKNOWN)))
    }

    /// The role of each line, which may come several times for a long one.
    pub fn roles(&self, options: &ReadOptions) -> Vec<(u64, Role)> {
        let roles: HashMap<_, _> =
            self.patterns.iter().map(|(key, it)| (key, self.role(it, options))).collect();
        let role = |it: &Result<Role, String>| it.clone().unwrap_or_else(|key| roles[&key]);
        self.lines.iter().flatten().map(|(line, it)| (*line, role(it))).collect()
    }

    fn role(&self, it: &Pattern, options: &ReadOptions) -> Role {
        let heads_each = it.count == self.boards && it.above[1] < self.board_lines;
        let parts_each = self.boards > 1 && it.count > 1 && it.count + 1 >= self.boards;
        match () {
            _ if self.doubt(it, options).is_some() => Role::Unexplained,
            _ if self.total(it).is_some() => Role::Total,
            _ if !it.sizes.is_empty() => Role::Size,
            _ if parts_each || (heads_each && has_digit(&it.first.text)) => Role::Label,
            _ => Role::Harmless,
        }
    }

    /// The total that a line gives in words, or alone below the boards.
    fn total(&self, it: &Pattern) -> Option<u128> {
        let text = it.last.text.trim();
        let said = senses(text).into_iter().find(|&(_, sense)| sense == Sense::Total);
        let bare = text.parse().ok().filter(|_| it.above[1] == self.board_lines);
        let total = said.and_then(|(number, _)| number.value?.try_into().ok()).or(bare);
        total.filter(|_| it.count == 1 || it.count != self.boards)
    }

    /// Why a pattern could change the answer, if it could.
    fn doubt(&self, it: &Pattern, options: &ReadOptions) -> Option<(Origin, Cause)> {
        let (text, is_puzzle) = (&*it.first.text, options.purpose == Purpose::Puzzle);
        let has_one_each = it.count == self.boards && !it.is_crowded;
        // A list that gives each board again can hide no fault, if the boards show one too.
        let is_echo = it.is_list && has_one_each && (!self.lists_a_fault || self.has_faulty_board);
        let unnamed = |text| senses(text).into_iter().filter(|it| it.1 == Sense::Unknown);
        let may_be_board = it.is_list
            || is_shuffled_heading(text)
            || (self.boards > 0 && text.contains("[]") && !has_one_each)
            || (has_queens(text) && !(has_one_each && has_digit(text)))
            || (is_puzzle && (unnamed(text).count() > 1 || squares(text) > 0));
        // Above a puzzle, a bare number is its size. Elsewhere, 2 and 3 may be said to have no board.
        let bare = text.trim().parse().ok().filter(|_| is_puzzle && options.size.is_none());
        let stated = it.sizes.iter().copied().chain(bare).filter(|_| self.boards > 0);
        let mut other_sizes = stated.filter(|size| is_puzzle || !matches!(size, 2 | 3));
        let labels_one_more = it.above == [0, self.board_lines]
            && it.count == self.boards + 1
            && it.last.text.contains(char::is_alphabetic)
            && unnamed(&it.last.text)
                .take(1)
                .any(|(number, _)| number.value == Some(it.count as i64));
        let cause = match other_sizes.find(|size| !self.sizes.contains(size)) {
            _ if foreign::in_line(text).is_some() => foreign::in_line(text)?,
            _ if is_echo => return None,
            _ if may_be_board => because!(
                "this line seems to hold queens, but was not read as part of a board; write it as the boards are written, or remove it",
                "这一行像是含有皇后，却没有被读成棋盘的一部分。请把它写成和棋盘一样的格式，或者删掉",
                Setting::SkipUnexplained
            ),
            Some(size) => because!(
                "this line states the size {size}, which is not the size being read; mend or remove it",
                "这一行说 N 是 {size}，和正在读的大小不符。请改正或删掉",
                Setting::SkipUnexplained
            ),
            None if it.is_crowded && it.sizes.is_empty() => because!(
                "lines like this one repeat, but are neither boards nor their labels, so boards may have gone unread; remove them, or write each board as `1 3 0 2` or as a grid",
                "这样的行反复出现，既不是棋盘也不是棋盘的标题，可能有棋盘没有读到。请删掉它们，或者把每个棋盘写成 `1 3 0 2` 或方阵",
                Setting::SkipUnexplained
            ),
            None if labels_one_more => {
                let cause = because!(
                    "this line labels a board that was not read; write the board as `1 3 0 2` or as a grid, or remove the label",
                    "这一行是标题，但没有读到它的棋盘。请把棋盘写成 `1 3 0 2` 或方阵，或者删掉标题",
                    Setting::SkipUnexplained
                );
                return Some((it.last.clone(), cause));
            }
            None => return None,
        };
        Some((it.first.clone(), cause))
    }
}

/// How many chess squares a line names. Later letters name variables, as in `q1,q2,q3,q4`.
fn squares(text: &str) -> usize {
    let names = text.split(|c: char| !c.is_alphanumeric()).filter_map(Name::parse);
    names.filter(|name| name.without_piece(26).file < 16 && name.rank <= 16).count()
}

/// Whether a line names the rows out of order, as `q2,q1,q3,q4` does.
fn is_shuffled_heading(text: &str) -> bool {
    let names: Vec<_> =
        numbers(text).map(|it| it.gap.trim_matches([',', ';', '\t', ' '])).collect();
    names.len() >= SHORTEST_LIST
        && names.iter().all(|name| *name == names[0])
        && !numbers(text).is_sorted_by_key(|number| number.value)
}

/// Whether a line lists columns, squares or letters.
fn is_list(text: &str) -> bool {
    let all: Vec<_> = numbers(text).collect();
    let is_plain = |gap: &str| Joint::of(gap).is_plain() || gap.contains(['(', '[', '{']);
    let listed = all.iter().filter(|it| it.text.len() <= 2 && is_plain(it.gap)).count();
    let lost = text.matches("NaN").count() + text.matches("undefined").count();

    let unlabelled = text.rsplit(':').next().unwrap_or_default();
    let letters: String = unlabelled.chars().filter(|c| c.is_alphanumeric()).collect();
    let is_column = |letter: u8| (b'A'..b'A' + letters.len() as u8).contains(&letter);
    (listed + lost + 1 >= SHORTEST_LIST && all.len() + lost >= SHORTEST_LIST && !is_banner(text))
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
    let explains_it = has_any(&text, &["queen", "皇后", "quit", "exit", "退出"]);
    !explains_it && text.split(|c: char| !c.is_alphanumeric() && !is_symbol(c)).any(is_row)
}
