//! Numbers in a table of columns that are not columns: a heading of row numbers above, and a number
//! before each list.

use super::claim::Sample;
use super::runs::{Run, counts_up, is_permutation, is_solution};
use crate::notation::Purpose;
use crate::notation::tokens::{Joint, is_letter, numbers, opens};
use crate::notation::words::is_one_of;

const LABELS: &str = "#|no|row|rows|col|column|queen|index|i|行|行号|列|皇后|序号";

/// After how many lists a heading comes again, if `runs`, which have one length, start with one.
/// A list that counts up may also be a wrong board, so something must set it apart.
pub fn heading_period(runs: &[Run], sample: &Sample) -> Option<usize> {
    let [first, second] = runs.first_chunk().filter(|it| counts_up(&it[0].values))?;
    let label = |run: &Run| run.origin.text.replace(|c| !is_letter(c) && c != '#', "");
    let line =
        |number| sample.passages.iter().find(|it| it.line == number).map_or("", |it| &it.text);
    let is_rule = |text: &str| text.len() >= 4 && text.chars().all(|c| "-=+|: ─".contains(c));
    let is_ruled = |run: &Run| is_rule(line(run.origin.line + 1));
    let is_indented = line(first.origin.line).starts_with([' ', '\t']);
    let is_set_apart = match label(first) == label(second) {
        true => is_ruled(first) && !is_ruled(second),
        false => is_one_of(&label(first), LABELS) || (is_indented && label(first).is_empty()),
    };
    let is_headed = |pair: &[Run]| matches!(pair, [heading, _] if counts_up(&heading.values));
    let differ = runs.iter().any(|run| !counts_up(&run.values));
    let alternate = runs.len() >= 4 && runs.chunks(2).all(is_headed) && differ;
    alternate.then_some(2).or((first.values.len() >= 4 && is_set_apart).then_some(usize::MAX))
}

/// What the first number of each list is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum FirstEntry {
    #[default]
    Column,
    /// It counts the boards, as in `Solution 1 1 3 0 2`, or is unused, as in `[0, 2, 4, 1, 3]`.
    Extra,
    /// It could be a column, or unused.
    Doubtful,
}

impl FirstEntry {
    /// What it is in `runs`, which have one length, and may stand under a shorter heading.
    pub fn of(runs: &[Run], has_heading: bool, sample: &Sample) -> Self {
        let (rest, text) = (runs[0].values.len() - 1, &runs[0].origin.text);
        let count = |from: usize, fits: fn(&[i64]) -> bool| {
            runs.iter().filter(|run| fits(&run.values[from..])).count()
        };
        let firsts: Vec<_> = runs.iter().map(|run| run.values[0]).collect();
        let may_be_unused = rest >= 4
            && firsts.iter().all(|&it| it <= 0)
            && count(1, |list| list.iter().all(|&it| it > 0)) == runs.len();
        let mut gaps = numbers(text).map(|it| it.gap);
        let follows_word =
            gaps.next().is_some_and(|it| it.trim_end_matches([' ', '#', '.']).ends_with(is_letter))
                && gaps.next().is_some_and(|it| Joint::of(it).is_plain());
        let may_count = counts_up(&firsts) && (runs.len() > 1 || has_heading || follows_word);
        let is_extra = match sample.size() {
            Some(size) => size == rest && (may_be_unused || may_count),
            None if has_heading || runs.len() > rest + 2 => may_count,
            None => may_count && rest >= 4 && count(1, is_permutation) > count(0, is_permutation),
        };
        let options = &sample.options;
        let is_doubtful = may_be_unused
            && (options.purpose, options.size, options.base) == (Purpose::Solutions, None, None)
            && text.contains(opens)
            && count(0, is_solution) < count(1, is_solution);
        match () {
            _ if is_extra => Self::Extra,
            _ if is_doubtful && count(1, is_solution) == runs.len() => Self::Doubtful,
            _ => Self::Column,
        }
    }
}
