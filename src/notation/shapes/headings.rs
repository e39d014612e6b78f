//! Numbers in a list of columns that are not columns: a heading of row numbers, and an unused
//! entry 0.

use super::runs::Run;
use super::survey::{Sample, stands_alone};
use crate::notation::draft::NO_QUEEN;
use crate::notation::tokens::is_letter;
use crate::notation::{Purpose, ReadOptions};

const HEADING_WORDS: [&str; 10] =
    ["", "#", "no", "row", "rows", "col", "column", "queen", "index", "i"];
const CHINESE_HEADING_WORDS: [&str; 5] = ["行", "行号", "列", "皇后", "序号"];

/// Whether `values` count from 0 or from 1.
pub(super) fn counts_up(values: &[i64]) -> bool {
    matches!(values.first(), Some(&first @ (0 | 1)) if values.iter().copied().eq(first..first + values.len() as i64))
}

/// Whether a list that counts up stands above each of several others.
pub(super) fn heads_each(runs: &[&Run]) -> bool {
    let is_headed = |pair: &[&Run]| matches!(pair, [heading, _] if counts_up(&heading.values));
    runs.len() >= 4
        && runs.chunks(2).all(is_headed)
        && !runs.iter().all(|run| counts_up(&run.values))
}

/// What stands before the run on its line, without any number.
pub(super) fn label(run: &Run) -> String {
    let text = run.origin.text();
    let before = text.trim_end().trim_end_matches(|c: char| !is_letter(c) && c != '#');
    before.chars().filter(|&c| is_letter(c) || c == '#').flat_map(char::to_lowercase).collect()
}

/// The label under which lists that count up are headings. A search with no check of the diagonals
/// prints such a list too, but labels it as it does the others.
pub(super) fn heading_label(runs: &[&Run], sample: &Sample) -> Option<String> {
    let first = runs.first().filter(|run| run.values.len() >= 4 && counts_up(&run.values))?;
    let heading = label(first);
    let (alike, others): (Vec<&&Run>, Vec<_>) = runs.iter().partition(|run| label(run) == heading);
    if heading.is_empty() && others.is_empty() {
        // Only a rule beneath it, and beneath no other, sets it apart.
        let is_rule = |text: &str| text.len() >= 4 && text.chars().all(|c| "-=+|: ─".contains(c));
        let rules: Vec<_> = sample
            .passages
            .iter()
            .filter(|it| !it.is_blank() && is_rule(&it.text))
            .map(|it| it.line)
            .collect();
        let is_ruled = |run: &Run| rules.contains(&(run.origin.line + 1));
        return (is_ruled(first) && runs.len() > 1 && !is_ruled(runs[1])).then_some(heading);
    }
    let is_known = HEADING_WORDS.contains(&&*heading) || CHINESE_HEADING_WORDS.contains(&&*heading);
    let is_indented = || {
        sample
            .passages
            .iter()
            .any(|it| it.line == first.origin.line && it.text.starts_with([' ', '\t']))
    };
    let fits = is_known && !others.is_empty() && (!heading.is_empty() || is_indented());
    (fits && alike.iter().all(|run| counts_up(&run.values))).then_some(heading)
}

/// What an entry before the columns is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FirstEntry {
    Column,
    /// It counts the boards: `Solution 1 1 3 0 2`.
    Number,
    /// The columns count from 1, and so do the entries.
    Unused,
    /// It could be a column, or unused.
    Doubtful,
}

/// Whether each of `runs`, which have one length, could leave entry 0 unused.
pub(super) fn first_entry(runs: &[&Run], options: &ReadOptions) -> FirstEntry {
    let (first, size) = (runs[0].values[0], runs[0].values.len() - 1);
    let fits = |run: &&Run| {
        run.values[0] == first && run.values[1..].iter().all(|it| (1..=size as i64).contains(it))
    };
    if !matches!(first, 0 | NO_QUEEN) || size < 4 || !runs.iter().all(fits) {
        return FirstEntry::Column;
    }
    let solves =
        |from: usize| runs.iter().all(|run| stands_alone(&run.values[from..], &ReadOptions::new()));
    match options.size {
        Some(wanted) if wanted as usize != size => FirstEntry::Column,
        Some(_) => FirstEntry::Unused,
        None if options.purpose != Purpose::Solutions || options.base.is_some() => {
            FirstEntry::Column
        }
        None if !solves(0) && solves(1) && runs[0].origin.text().contains(['[', '{', '(']) => {
            FirstEntry::Doubtful
        }
        None => FirstEntry::Column,
    }
}
