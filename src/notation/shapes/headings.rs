//! Numbers in a table of columns that are not columns: a heading of row numbers above, and a number
//! before each list.

use super::runs::{Run, counts_up, is_permutation, is_solution};
use super::survey::Sample;
use crate::notation::draft::NO_QUEEN;
use crate::notation::tokens::is_letter;
use crate::notation::{Purpose, ReadOptions};

const LABELS: &str = "# no row rows col column queen index i 行 行号 列 皇后 序号";

/// Which lists that count up are headings. Such a list may also be a wrong board.
#[derive(Default)]
pub enum Headings {
    #[default]
    None,
    /// The one above all boards.
    First,
    /// Every other list.
    Alternate,
}

impl Headings {
    /// What sets headings apart in `runs`, which have one length.
    pub fn of(runs: &[&Run], sample: &Sample) -> Self {
        let Some([first, second]) = runs.first_chunk() else { return Self::None };
        let line = |number| sample.passages.iter().find(|it| it.line == number);
        let is_rule = |text: &str| text.len() >= 4 && text.chars().all(|c| "-=+|: ─".contains(c));
        let is_ruled = |run: &Run| line(run.origin.line + 1).is_some_and(|it| is_rule(&it.text));
        let is_indented =
            line(first.origin.line).is_some_and(|it| it.text.starts_with([' ', '\t']));
        let label = |run: &Run| run.origin.text.replace(|c| !is_letter(c) && c != '#', "");
        let is_set_apart = match &*label(first).to_lowercase() {
            _ if label(first) == label(second) => is_ruled(first) && !is_ruled(second),
            "" => is_indented,
            word => LABELS.split(' ').any(|known| known == word),
        };
        let is_headed = |pair: &[&Run]| matches!(pair, [heading, _] if counts_up(&heading.values));
        let differ = runs.iter().any(|run| !counts_up(&run.values));
        match counts_up(&first.values) {
            true if runs.len() >= 4 && runs.chunks(2).all(is_headed) && differ => Self::Alternate,
            true if first.values.len() >= 4 && is_set_apart => Self::First,
            _ => Self::None,
        }
    }
}

/// What the first number of each list is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FirstEntry {
    #[default]
    Column,
    /// It counts the boards: `Solution 1 1 3 0 2`.
    Number,
    /// The columns count from 1, and so do the entries.
    Unused,
    /// It could be a column, or unused.
    Doubtful,
}

impl FirstEntry {
    /// What it is in `runs`, which have one length, and may stand under a shorter heading.
    pub fn of(runs: &[&Run], has_heading: bool, options: &ReadOptions) -> Self {
        let (first, rest) = (runs[0].values[0], runs[0].values.len() - 1);
        debug_assert!(runs.iter().all(|run| run.values.len() == rest + 1));
        let wanted = options.size.map(|size| size as usize);
        let share = |from: usize, fits: fn(&[i64]) -> bool| {
            runs.iter().filter(|run| fits(&run.values[from..])).count()
        };
        let is_from_one = |run: &&Run| {
            run.values[0] == first
                && run.values[1..].iter().all(|it| (1..=rest as i64).contains(it))
        };
        let may_be_unused =
            matches!(first, 0 | NO_QUEEN) && rest >= 4 && runs.iter().all(is_from_one);
        let is_doubtful = || {
            (options.purpose, wanted, options.base) == (Purpose::Solutions, None, None)
                && share(0, is_solution) < runs.len()
                && share(1, is_solution) == runs.len()
                && runs[0].origin.text.contains(['[', '{', '('])
        };
        let mostly_permute = |from| 2 * share(from, is_permutation) > runs.len();
        let is_labelled = || runs[0].follows_word && (first == 1 || !mostly_permute(0));
        let counts = counts_up(&runs.iter().map(|run| run.values[0]).collect::<Vec<_>>())
            && (runs.len() > 1 || has_heading || is_labelled());
        let cannot_be_column = || {
            wanted == Some(rest)
                || has_heading
                || runs.len() > rest + 2
                || (rest >= 4 && mostly_permute(1) && !mostly_permute(0))
        };
        match () {
            _ if wanted == Some(rest + 1) => Self::Column,
            _ if may_be_unused && wanted == Some(rest) => Self::Unused,
            _ if may_be_unused && is_doubtful() => Self::Doubtful,
            _ if counts && cannot_be_column() => Self::Number,
            _ => Self::Column,
        }
    }
}
