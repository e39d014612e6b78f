//! Numbers in a table of columns that are not columns: a heading of row numbers above, and a number
//! before each list.

use super::claim::Sample;
use super::runs::{Run, counts_up, is_permutation, is_solution};
use crate::notation::draft::NO_QUEEN;
use crate::notation::tokens::is_letter;
use crate::notation::words::is_one_of;
use crate::notation::{Purpose, ReadOptions};

const LABELS: &str = "# no row rows col column queen index i 行 行号 列 皇后 序号";

/// After how many lists a heading comes again, if `runs`, which have one length, start with one.
/// A list that counts up may also be a wrong board, so something must set it apart.
pub fn heading_period(runs: &[&Run], sample: &Sample) -> Option<usize> {
    let [first, second] = runs.first_chunk().filter(|it| counts_up(&it[0].values))?;
    let line =
        |number| sample.passages.iter().find(|it| it.line == number).map_or("", |it| &it.text);
    let is_rule = |text: &str| text.len() >= 4 && text.chars().all(|c| "-=+|: ─".contains(c));
    let is_ruled = |run: &Run| is_rule(line(run.origin.line + 1));
    let label = |run: &Run| run.origin.text.replace(|c| !is_letter(c) && c != '#', "");
    let is_set_apart = match &*label(first) {
        same if same == label(second) => is_ruled(first) && !is_ruled(second),
        "" => line(first.origin.line).starts_with([' ', '\t']),
        word => is_one_of(word, LABELS),
    };
    let is_headed = |pair: &[&Run]| matches!(pair, [heading, _] if counts_up(&heading.values));
    let differ = runs.iter().any(|run| !counts_up(&run.values));
    let alternate = runs.len() >= 4 && runs.chunks(2).all(is_headed) && differ;
    alternate.then_some(2).or((first.values.len() >= 4 && is_set_apart).then_some(usize::MAX))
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
        let (first, rest, text) =
            (runs[0].values[0], runs[0].values.len() - 1, &runs[0].origin.text);
        let wanted = options.size.map(|size| size as usize);
        let share = |from: usize, fits: fn(&[i64]) -> bool| {
            runs.iter().filter(|run| fits(&run.values[from..])).count()
        };
        let is_from_one = |list: &[i64]| list.iter().all(|it| (1..=list.len() as i64).contains(it));
        let firsts: Vec<_> = runs.iter().map(|run| run.values[0]).collect();
        let may_be_unused = matches!(first, 0 | NO_QUEEN)
            && rest >= 4
            && firsts.iter().all(|&it| it == first)
            && share(1, is_from_one) == runs.len();
        let is_doubtful = (options.purpose, wanted, options.base)
            == (Purpose::Solutions, None, None)
            && text.contains(['[', '{', '(']);
        let mostly_permute = |from| 2 * share(from, is_permutation) > runs.len();
        let is_labelled =
            || runs.len() > 1 || (runs[0].follows_word && (first == 1 || !mostly_permute(0)));
        let cannot_be_column = || {
            wanted == Some(rest)
                || runs.len() > rest + 2
                || (rest >= 4 && mostly_permute(1) && !mostly_permute(0))
        };
        match () {
            _ if wanted == Some(rest + 1) => Self::Column,
            _ if may_be_unused && wanted == Some(rest) => Self::Unused,
            _ if may_be_unused
                && is_doubtful
                && share(0, is_solution) < runs.len()
                && share(1, is_solution) == runs.len() =>
            {
                Self::Doubtful
            }
            _ if counts_up(&firsts) && (has_heading || (is_labelled() && cannot_be_column())) => {
                Self::Number
            }
            _ => Self::Column,
        }
    }
}
