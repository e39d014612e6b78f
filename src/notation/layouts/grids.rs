//! Boards as grids: runs of N symbols from a small alphabet, stacked N high.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::found::Found;
use crate::notation::tokens::{is_queen, start_of};

/// What may stand around a cell.
const DRESS: &str = ",;'\"[](){}|&";
/// A row has no more kinds of cell: the queen, and light, dark or attacked squares.
const MOST_SYMBOLS: usize = 3;
/// A row's coordinate or margin may be written in its own symbols.
const MOST_EXTRA: usize = 2;
/// With blank squares, any short line may be a whole row. Wider rows would take quadratic time.
const MOST_PLACES: usize = 64;

/// How a line is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Cut {
    Characters,
    Words,
    /// The same, with all numbers from this one up as one symbol.
    Numbered(u8),
    /// At this character, so that a cell may be blank.
    Walls(char),
    /// After every so many characters, so that a cell may be blank and have no walls.
    Places(usize),
}

impl Cut {
    #[rustfmt::skip]
    const ALL: [Self; 12] = [
        Self::Characters, Self::Words, Self::Numbered(1), Self::Numbered(0),
        Self::Walls('|'), Self::Walls(','), Self::Walls('\t'), Self::Walls(']'),
        Self::Places(1), Self::Places(2), Self::Places(3), Self::Places(4),
    ];

    /// Each cell's symbol, and its text.
    fn cells(self, line: &str, width: usize) -> Vec<(&str, &str)> {
        let is_dress = |c: char| c.is_whitespace() || DRESS.contains(c);
        let words = || line.split(|c| is_dress(c) || ":=".contains(c)).filter(|it| !it.is_empty());
        match self {
            // A list has -1 for a row with no queen.
            Self::Characters if line.contains("-1,") || line.contains("-1 -") => Vec::new(),
            Self::Characters => {
                // `[]` is an empty square.
                let is_cell = |it: &&str| {
                    !it.starts_with(is_dress) || line[start_of(it, line)..].starts_with("[]")
                };
                line.matches(|_| true).filter(is_cell).map(|it| (it, it)).collect()
            }
            Self::Words => words().map(|word| (word, word)).collect(),
            Self::Numbered(least) => {
                let number =
                    |word: &str| word.trim_start_matches(char::is_alphabetic).parse::<u32>();
                let is_high = |word| number(word).is_ok_and(|it| it >= least.into());
                words().map(|word| (if is_high(word) { "1" } else { word }, word)).collect()
            }
            Self::Walls(wall) if line.contains(wall) => {
                // A label may run into the first cell.
                let cell = |part| str::rsplit(part, [':', '[']).next().unwrap_or(part);
                line.split(wall).map(|it| (cell(it).trim_matches(is_dress), cell(it))).collect()
            }
            Self::Places(step)
                if width <= MOST_PLACES
                    && !line.contains(|c: char| c.is_lowercase() && !"qxo".contains(c)) =>
            {
                let line = line.trim_end();
                let starts = line.char_indices().step_by(step).map(|it| it.0);
                let starts: Vec<_> =
                    starts.chain(std::iter::repeat(line.len())).take(width + 1).collect();
                let is_row = !line.is_empty() && starts[width] == line.len();
                let cells = starts.windows(2).map(|it| &line[it[0]..it[1]]).filter(|_| is_row);
                // A row's number may stand in its first cell.
                let is_numbered = line.trim_start().contains(' ');
                let is_dress = |c: char| c == ' ' || is_numbered && c.is_ascii_digit();
                cells.map(|it| (it.trim_matches(is_dress).trim(), it)).collect()
            }
            Self::Walls(_) | Self::Places(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Grid {
    /// The symbols after a row, in its own alphabet.
    margin: usize,
    /// Whether rows with no queen only divide the boards.
    has_dividers: bool,
    /// Whether an empty line may stand anywhere in a board.
    is_loose: bool,
    cut: Cut,
    pub queen: String,
    others: BTreeSet<String>,
}

struct Row {
    queens: Vec<i32>,
    span: Range<usize>,
    /// How many more symbols stand before it.
    extra: i32,
    /// The lines since the row before, or `None` if one of them has a label.
    spacing: Option<usize>,
}

impl Grid {
    /// The layouts for the symbols that are rare among a few others, at either end of many lines.
    pub fn proposed(text: &str, size: u32) -> BTreeSet<Self> {
        let (width, mut grids) = (size as usize, BTreeSet::new());
        for cut in Cut::ALL {
            let mut votes = BTreeMap::<&str, (usize, BTreeMap<&str, usize>)>::new();
            for cells in text.lines().map(|line| cut.cells(line, width)) {
                let Some(last) = cells.len().checked_sub(width) else { continue };
                for start in BTreeSet::from([0, last.saturating_sub(1), last]) {
                    let mut counts = BTreeMap::<&str, usize>::new();
                    cells[start..][..width]
                        .iter()
                        .for_each(|it| *counts.entry(it.0).or_default() += 1);
                    let is_row = (2..=MOST_SYMBOLS).contains(&counts.len());
                    for (&queen, &count) in counts.iter().filter(|it| is_row && 2 * it.1 <= width) {
                        let (weight, others) = votes.entry(queen).or_default();
                        *weight += if count == 1 { 4 } else { 1 };
                        counts.keys().for_each(|other| *others.entry(other).or_default() += 1);
                    }
                }
            }
            let mut votes: Vec<_> = votes.into_iter().filter(|it| it.1.0 >= width).collect();
            votes.sort_by_key(|it| Reverse(it.1.0));
            for (queen, (_, seen)) in votes.into_iter().take(MOST_SYMBOLS) {
                for share in [2, 16] {
                    let is_usual =
                        |it: &(&&str, &usize)| *it.0 != queen && it.1 * share >= seen[queen];
                    let others = seen.iter().filter(is_usual).map(|it| it.0.to_string()).collect();
                    let queen = queen.to_owned();
                    let plain = Self {
                        margin: 0,
                        has_dividers: false,
                        is_loose: false,
                        cut,
                        queen,
                        others,
                    };
                    grids.insert(Self { is_loose: true, ..plain.clone() });
                    for (margin, has_dividers) in [(0, false), (0, true), (1, false), (1, true)] {
                        grids.insert(Self { margin, has_dividers, ..plain.clone() });
                    }
                }
            }
        }
        grids
    }

    /// Whether it needs no solution to vouch for it.
    pub fn is_plain(&self) -> bool {
        let has_walls = matches!(self.cut, Cut::Walls(_));
        let is_queen = |it: &String| it != "1" && it.contains(is_queen);
        self.others.len() == 1
            && !self.others.iter().any(is_queen)
            && (self.margin == 0 || has_walls)
            && !self.has_dividers
            && !self.is_loose
            && !matches!(self.cut, Cut::Places(_) | Cut::Numbered(_))
    }

    pub fn read(&self, text: &str, size: u32) -> Vec<Found> {
        let (width, mut found, mut stack) = (size as usize, Vec::new(), Vec::<Row>::new());
        // `memcmp` is slow on the dangling pointer of an empty `String`, so a blank is cut from the text.
        let symbols = self.others.iter().chain([&self.queen]);
        let alphabet =
            Vec::from_iter(symbols.map(|it| if it.is_empty() { &text[..0] } else { it }));
        let mut spacing = None;
        for line in text.lines() {
            let (cells, mut has_row) = (self.cut.cells(line, width), false);
            for run in cells.split(|it| !alphabet.contains(&it.0)) {
                let run = &run[..run.len().saturating_sub(self.margin)];
                let most = if run.len() < 2 * width { MOST_EXTRA.min(width / 2) } else { 0 };
                // Several rows on a line are whole boards, or are set apart.
                let gap = |at: usize| {
                    start_of(run[at].1, text) - start_of(run[at - 1].1, text) - run[at - 1].1.len()
                };
                let is_wider = run.len() >= 2 * width
                    && width > 1
                    && !run.len().is_multiple_of(width * width)
                    && !matches!(self.cut, Cut::Walls(_))
                    && gap(1) == gap(width);
                let extra = Some(run.len() % width).filter(|&extra| extra <= most && !is_wider);
                for cells in extra.into_iter().flat_map(|extra| run[extra..].chunks_exact(width)) {
                    let queens = Vec::from_iter(
                        (0..).zip(cells).filter(|it| it.1.0 == self.queen).map(|it| it.0),
                    );
                    if self.has_dividers && queens.is_empty() && extra == Some(0) {
                        continue;
                    }
                    // The rows of one board are evenly spaced.
                    let is_even = has_row
                        || self.is_loose
                        || stack.get(1).is_none_or(|second| second.spacing == spacing);
                    if spacing.is_none() || !is_even {
                        take_boards(&mut stack, width, &mut found);
                    }
                    let (first, last) = (cells[0].1, cells[width - 1].1);
                    let span = start_of(first, text)..start_of(last, text) + last.len();
                    stack.push(Row { queens, span, extra: extra.unwrap_or(0) as i32, spacing });
                    (has_row, spacing) = (true, Some(0));
                }
            }
            if !has_row {
                spacing =
                    spacing.filter(|_| !line.contains(char::is_alphanumeric)).map(|it| it + 1);
            }
        }
        take_boards(&mut stack, width, &mut found);
        found
    }
}

fn take_boards(stack: &mut Vec<Row>, width: usize, found: &mut Vec<Found>) {
    // With rows and columns both to spare, it is a larger board.
    let is_larger = !stack.len().is_multiple_of(width) && stack.iter().all(|row| row.extra > 0);
    let has_margin = 2 * stack.iter().filter(|row| row.extra > 0).count() > stack.len();
    // A grid that lacks its last row is still meant as a board.
    let is_board =
        |rows: &&[Row]| !is_larger && (rows.len() == width || width > 3 && rows.len() + 1 == width);
    for rows in stack.chunks(width).filter(is_board) {
        // A queen off the board makes its row longer than the others.
        let shift =
            |row: &Row| if has_margin || row.queens != [width as i32 - 1] { 0 } else { row.extra };
        let queens = (0..)
            .zip(rows)
            .flat_map(|(row, it)| it.queens.iter().map(move |&column| [row, column + shift(it)]));
        found.push(Found {
            queens: queens.collect(),
            span: rows[0].span.start..rows[rows.len() - 1].span.end,
        });
    }
    stack.clear();
}
