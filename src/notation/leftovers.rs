//! The lines that hold no board. One that may be an unread board is refused.
//!
//! They are gathered into patterns as they pass, in bounded memory, and reviewed once the boards have
//! run out.

use std::collections::{BTreeSet, HashMap};

use super::chess::Name;
use super::draft::Origin;
use super::tokens::{Joint, Passage, is_queen, numbers};
use super::words::{Sense, has_any, outline, senses, stated_size};
use super::{Cause, Doubt, Purpose, ReadOptions, Role, Summary, foreign};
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
    gaps: [u64; 2],
    /// How many of its lines stand together at present, where one that is not the same counts twice.
    crowd: u8,
    is_crowded: bool,
    /// Whether its lines are lists, which may give each board again in another notation.
    is_list: bool,
    /// Whether one of those is not a solution.
    lists_a_fault: bool,
    sizes: BTreeSet<u32>,
}

/// What has been seen around the boards.
#[derive(Default)]
pub(super) struct Leftovers {
    patterns: HashMap<String, Pattern>,
    gap: u64,
    first_board: Option<Origin>,
    sizes: BTreeSet<u32>,
    lists_a_fault: bool,
    has_faulty_board: bool,
    /// The number and the pattern of every line, if an explanation is wanted.
    pub lines: Option<Vec<(u64, Result<Role, String>)>>,
}

impl Leftovers {
    /// Takes a board that was read, which is not held if it is very long.
    pub fn add_board(&mut self, size: u32, board: Option<&Board>) {
        self.sizes.insert(size);
        if self.lists_a_fault && !self.has_faulty_board {
            self.has_faulty_board = board.is_some_and(|board| !board.check_up_to(0).is_valid());
        }
    }

    /// Takes a passage that is a board, or needs no review.
    pub fn add_known(&mut self, passage: &Passage, role: Role) {
        if role == Role::Board {
            self.first_board.get_or_insert_with(|| Origin::new(passage, 0));
            self.gap += 1;
        }
        if let Some(lines) = &mut self.lines {
            let numbers = passage.line..=passage.line_at(passage.text.len());
            lines.extend(numbers.map(|line| (line, Ok(role))));
        }
    }

    /// Takes a line that holds no board. `is_solution` reads a list by itself.
    pub fn add(&mut self, line: u64, text: &str, is_solution: impl Fn(&str) -> bool) {
        let is_long = text.len() > LONGEST_LINE;
        let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
        let mut key = outline(text);
        if self.patterns.len() >= MAX_PATTERNS && !self.patterns.contains_key(&key) {
            key.clear();
        }
        self.lines.iter_mut().for_each(|lines| lines.push((line, Err(key.clone()))));
        // Rules may stand together, and so may a size, a label and a total that have no words.
        let step = if key == "#" { 1 } else { 2 * u8::from(text.contains(char::is_alphanumeric)) };
        let (origin, gap) = (Origin::quoting(line, text), self.gap);
        let pattern = self.patterns.entry(key).or_insert_with(|| Pattern {
            first: origin.clone(),
            gaps: [gap, u64::MAX],
            is_list: is_long || is_list(text),
            ..Pattern::default()
        });
        let step = if pattern.last.text() == origin.text() { step.min(1) } else { step };
        pattern.crowd = if pattern.gaps[1] == gap { pattern.crowd.saturating_add(step) } else { 0 };
        pattern.is_crowded |= pattern.crowd >= 2;
        if pattern.is_list && !pattern.lists_a_fault && !is_solution(text) {
            (pattern.lists_a_fault, self.lists_a_fault) = (true, true);
        }
        if pattern.sizes.len() < 64 && (pattern.count == 0 || !pattern.sizes.is_empty()) {
            pattern.sizes.extend(stated_size(text));
        }
        (pattern.last, pattern.gaps[1], pattern.count) = (origin, gap, pattern.count + 1);
    }

    /// Notes the total in `summary`, and gives the first line that could change the answer.
    pub fn review(&self, options: &ReadOptions, summary: &mut Summary) -> Option<(Origin, Cause)> {
        let patterns = || self.patterns.values();
        let totals = patterns().filter_map(|it| Some((it.last.line, self.total(it, summary)?)));
        summary.total = totals.max().map(|(_, total)| total);
        let doubts = patterns().filter_map(|it| self.doubt(it, options, summary));
        let doubt = doubts.min_by_key(|(at, cause)| (cause.setting().is_some(), at.line));
        // Almost anything could be a board of one square, so nothing else may stand beside it.
        let is_explained = |it| self.role(it, options, summary) != Role::Harmless;
        let is_doubtful = options.size.is_none()
            && self.sizes.iter().eq(&[1])
            && !patterns().any(|it| it.sizes.contains(&1))
            && ((options.purpose == Purpose::Solutions && summary.boards > 1)
                || summary.total.is_some_and(|total| total != 1)
                || !patterns().all(is_explained));
        let first_board = self.first_board.clone().filter(|_| is_doubtful);
        doubt.or(first_board.map(|origin| (origin, Cause::SizeUnknown)))
    }

    /// The role of each line, which may come several times for a long one.
    pub fn roles(&self, options: &ReadOptions, summary: &Summary) -> Vec<(u64, Role)> {
        let role = |key| self.role(&self.patterns[key], options, summary);
        let roles: HashMap<_, _> = self.patterns.keys().map(|key| (key, role(key))).collect();
        let lines = self.lines.iter().flatten();
        lines
            .map(|(line, it)| (*line, it.as_ref().map_or_else(|key| roles[key], |it| *it)))
            .collect()
    }

    fn role(&self, pattern: &Pattern, options: &ReadOptions, summary: &Summary) -> Role {
        let is_label = (pattern.count == summary.boards && pattern.gaps[1] < self.gap)
            || (summary.boards > 1 && pattern.count + 1 >= summary.boards && pattern.count > 1)
            || !pattern.first.text().contains(char::is_alphanumeric);
        match () {
            _ if self.doubt(pattern, options, summary).is_some() => Role::Unexplained,
            _ if self.total(pattern, summary).is_some() => Role::Total,
            _ if !pattern.sizes.is_empty() => Role::Size,
            _ if is_label && (pattern.count > 1 || has_number(pattern)) => Role::Label,
            _ => Role::Harmless,
        }
    }

    /// The total that a line gives in words, or alone below the boards.
    fn total(&self, pattern: &Pattern, summary: &Summary) -> Option<u128> {
        let text = pattern.last.text().trim();
        let said = senses(text).into_iter().find(|&(_, sense)| sense == Sense::Total);
        let bare = text.parse().ok().filter(|_| pattern.gaps[1] == self.gap);
        let total = said.and_then(|(number, _)| number.value?.try_into().ok()).or(bare);
        total.filter(|_| pattern.count == 1 || pattern.count != summary.boards)
    }

    fn doubt(&self, it: &Pattern, options: &ReadOptions, all: &Summary) -> Option<(Origin, Cause)> {
        let text = it.first.text();
        if let Some(cause) = foreign::in_line(text) {
            return Some((it.first.clone(), cause));
        }
        let is_puzzle = options.purpose == Purpose::Puzzle;
        let has_one_each = it.count == all.boards && !it.is_crowded;
        // Above a puzzle, a bare number is its size, or counts its queens.
        let bare = text.trim().parse().ok().filter(|_| is_puzzle && options.size.is_none());
        let stated = || it.sizes.iter().copied().chain(bare);
        let lacks_boards = |size: &u32| all.boards > 0 && !self.sizes.contains(size);
        // A program that tries several sizes says so of those that have no solution, too.
        let other_size =
            stated().filter(|size| is_puzzle || !matches!(size, 2 | 3)).find(lacks_boards);
        let loose = || senses(text).iter().filter(|(_, sense)| *sense == Sense::Unknown).count();
        let doubt = match other_size {
            _ if is_shuffled(text) => Some(Doubt::Board),
            // A list that gives each board again can hide no fault, if the boards show one too.
            _ if it.is_list && has_one_each && (!it.lists_a_fault || self.has_faulty_board) => None,
            _ if it.is_list || (all.boards > 0 && text.contains("[]") && !has_one_each) => {
                Some(Doubt::Board)
            }
            _ if has_queens(text) && !(has_one_each && has_number(it)) => Some(Doubt::Board),
            _ if is_puzzle && (loose() > 1 || squares(text) > 0) => Some(Doubt::Board),
            Some(size) => Some(Doubt::Size(size)),
            None if it.is_crowded && it.sizes.is_empty() => Some(Doubt::Repeats),
            None if it.gaps == [0, self.gap] && self.labels_one_more(it, all) => {
                return Some((it.last.clone(), Cause::Unexplained(Doubt::Label)));
            }
            None => None,
        };
        doubt.map(|doubt| (it.first.clone(), Cause::Unexplained(doubt)))
    }

    /// Whether worded lines number one board more than there is.
    fn labels_one_more(&self, pattern: &Pattern, summary: &Summary) -> bool {
        let senses = senses(pattern.last.text());
        let next = (summary.boards + 1).to_string();
        pattern.count == summary.boards + 1
            && pattern.last.text().contains(char::is_alphabetic)
            && senses.iter().any(|(it, sense)| *sense == Sense::Unknown && it.text == next)
    }
}

fn has_number(pattern: &Pattern) -> bool {
    pattern.first.text().contains(|c: char| c.is_ascii_digit())
}

/// How many chess squares a line names. Later letters name variables, as in `q1,q2,q3,q4`.
fn squares(text: &str) -> usize {
    let names = text.split(|c: char| !c.is_alphanumeric()).filter_map(Name::parse);
    names.filter(|name| name.without_piece(26).file < 16 && name.rank <= 16).count()
}

/// Whether a line lists columns, squares or letters.
fn is_list(text: &str) -> bool {
    let senses = senses(text);
    let small = senses.iter().map(|(number, _)| number).filter(|it| it.text.len() <= 2);
    let is_plain = |gap: &str| Joint::of(gap).is_plain() || gap.contains(['(', '[', '{']);
    let lost = text.matches("NaN").count() + text.matches("undefined").count();
    let listed = small.filter(|number| is_plain(number.gap)).count() + lost;
    let label = text.rsplit(':').next().unwrap_or_default();
    let letters: String = label.chars().filter(|c| c.is_alphanumeric()).collect();
    let is_column = |letter: u8| (b'A'..b'A' + letters.len().min(26) as u8).contains(&letter);
    (listed + 1 >= SHORTEST_LIST && senses.len() + lost >= SHORTEST_LIST)
        || squares(text) >= SHORTEST_LIST
        || ((SHORTEST_LIST..=12).contains(&letters.len()) && letters.bytes().all(is_column))
}

/// Whether a line heads columns that are out of order.
fn is_shuffled(text: &str) -> bool {
    let all: Vec<_> = numbers(text).collect();
    let name = |index: usize| all[index].gap.trim_start_matches([',', ';', '\t', ' ']);
    all.len() >= SHORTEST_LIST
        && text.starts_with(char::is_alphabetic)
        && (1..all.len()).all(|index| name(index) == name(0))
        && !all.is_sorted_by_key(|number| number.value)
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
