//! What each symbol of a grid means.

use std::collections::BTreeMap;

use crate::notation::cause::because;
use crate::notation::tokens::is_queen;
use crate::notation::{Cause, Note, Purpose, ReadOptions, Setting};

const EMPTY: &str = " ._-0·∙⋅‧・□◻▢☐⬜口囗○◯〇+";
const BLOCKED: &str = "xX#×✗";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Empty,
    Queen,
    Blocked,
}

/// The symbols of the grids, commonest first. One with no meaning is an error where it occurs.
pub struct Legend {
    meanings: Vec<(char, Option<Meaning>)>,
    pub note: Option<Note>,
}

impl Legend {
    /// Works out the meanings from whole boards' rows, in order.
    pub fn new(rows: &[&[char]], options: &ReadOptions) -> Self {
        debug_assert!(rows.iter().all(|row| row.len() == rows[0].len()));
        let (purpose, size, mut counts) =
            (options.purpose, rows[0].len(), BTreeMap::<char, usize>::new());
        rows.iter().copied().flatten().for_each(|&symbol| *counts.entry(symbol).or_default() += 1);
        let mut symbols: Vec<_> = counts.keys().copied().collect();
        symbols.sort_by_key(|symbol| std::cmp::Reverse(counts[symbol]));
        symbols.truncate(16);
        // Ones on most squares of a puzzle are a mask of the free squares.
        let is_mask = || purpose == Purpose::Puzzle && counts[&'1'] > rows.len() * size.max(4) / 2;
        let named = |symbol| match Some(symbol) {
            given if given == options.queen_symbol => Some(Meaning::Queen),
            given if given == options.blocked_symbol => Some(Meaning::Blocked),
            Some('1') if is_mask() => None,
            _ => is_queen(symbol).then_some(Meaning::Queen),
        };
        let mut others: Vec<_> =
            symbols.iter().copied().filter(|&it| named(it).is_none()).collect();
        let has_queens = options.queen_symbol.is_some()
            || symbols.iter().any(|&it| named(it) == Some(Meaning::Queen));
        let may_be_queen = |&symbol: &char| {
            let is_once_a_row =
                rows.iter().all(|row| row.iter().filter(|&&it| it == symbol).count() == 1);
            match purpose {
                _ if has_queens || others.len() < 2 || EMPTY.contains(symbol) => false,
                Purpose::Puzzle => false,
                Purpose::Any => is_once_a_row && !BLOCKED.contains(symbol),
                Purpose::Solutions if is_once_a_row || BLOCKED.contains(symbol) => is_once_a_row,
                Purpose::Solutions => others.len() == 2 && counts[&symbol] <= 2 * rows.len(),
            }
        };
        let mut candidates = others.iter().copied().filter(may_be_queen);
        let queen_assumed = candidates.next().filter(|_| candidates.next().is_none());
        others.retain(|&symbol| Some(symbol) != queen_assumed);

        let has_queens = has_queens || queen_assumed.is_some();
        let empty = if others.iter().any(|&it| EMPTY.contains(it)) { EMPTY } else { "oO" };
        let has_empty = others.iter().any(|&symbol| empty.contains(symbol));
        let meaning = |symbol: char| match symbol {
            _ if Some(symbol) == queen_assumed => Some(Meaning::Queen),
            _ if !others.contains(&symbol) => named(symbol),
            // With no queen and no other symbol, x has only its usual meaning, and # has two.
            'x' | 'X' if symbols.len() == 1 && purpose != Purpose::Solutions => {
                Some(Meaning::Blocked)
            }
            '#' if symbols.len() == 1 && purpose == Purpose::Puzzle => None,
            '1' if options.blocked_symbol.is_none() => None,
            _ if others.len() == 1 || empty.contains(symbol) => Some(Meaning::Empty),
            _ if has_empty && BLOCKED.contains(symbol) => Some(Meaning::Blocked),
            // Blocked, free or shaded, it holds no queen, and the verdict is the same.
            _ if has_queens && purpose == Purpose::Solutions => {
                (symbol == '*' || counts[&symbol] >= rows.len()).then_some(Meaning::Empty)
            }
            _ => None,
        };
        let mut meanings: Vec<_> =
            symbols.iter().map(|&symbol| (symbol, meaning(symbol))).collect();
        // These may turn up after the sample.
        let late = "Qq♛♕".chars().chain(options.queen_symbol).chain(options.blocked_symbol);
        meanings.extend(late.map(|symbol| (symbol, named(symbol))));
        meanings.extend("xX".chars().filter(|_| has_empty).map(|it| (it, Some(Meaning::Blocked))));
        let note =
            |it| because!("took {it:?} for the queen", "这里把 {it:?} 当作皇后", Setting::Symbols);
        Self { meanings, note: queen_assumed.map(note) }
    }

    pub fn meaning(&self, symbol: char) -> Result<Meaning, Cause> {
        self.meanings.iter().find(|it| it.0 == symbol).and_then(|it| it.1).ok_or_else(|| {
            because!(
                "{symbol:?} could be a queen, a blocked square or a free one",
                "{symbol:?} 可能是皇后、障碍或空格",
                Setting::Symbols
            )
        })
    }

    /// Whether the symbol belongs to these grids, even if its meaning is in doubt.
    pub fn has(&self, symbol: char) -> bool {
        self.meanings.iter().any(|(known, _)| *known == symbol)
    }
}
