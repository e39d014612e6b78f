//! Squares written as a row and a column: `(0, 3)`, `0: 3`, `q[0] = 3` or `row 0, column 3`.

use super::claim::{Claim, Sample};
use super::lists::{Found, Spelling, axes, known_size};
use super::rows::digit_count;
use super::runs::is_solution;
use crate::notation::draft::Draft;
use crate::notation::tokens::{Joint, Number, is_letter, numbers, opens};
use crate::notation::words::is_one_of;
use crate::notation::{Format, Purpose};

const PAIRS: Spelling = Spelling { format: Format::Pairs, find, draft };

pub fn survey(sample: &Sample) -> Option<Claim> {
    let options = sample.options.size(known_size(sample));
    if let Some((number, squares)) = number_above_squares(sample) {
        // The number is the size, unless it could count the squares.
        let size = Some(number).filter(|&number| number as usize != squares);
        return PAIRS.claim(usize::MAX, options.size(options.size.or(size)));
    }
    // Two numbers by themselves may be anything, so one or two such lines are not enough.
    let lines: Vec<_> = sample.texts().filter_map(|text| Some((text, find(text)?))).collect();
    let is_clear = |(text, pairs): &(&str, Found)| {
        let is_marked =
            options.purpose != Purpose::Solutions || text.contains(|c| c == ',' || is_letter(c));
        let is_sized = options.size.is_some_and(|size| size != 2) && is_marked;
        pairs.len() > 1 || (pairs.len() == 1 && (is_sized || text.matches(opens).count() > 1))
    };
    let is_clear = options.format.is_some() || lines.iter().any(is_clear);
    let all = || lines.iter().flat_map(|(_, pairs)| pairs).map(|it| it.0);
    let count = all().count() as i64;
    let limit = options.size.map_or(if is_clear { i64::MAX } else { count }, i64::from);
    let fitting = all().filter(|pair| pair[0].max(pair[1]) <= limit).flatten();
    let weight: usize = fitting.map(|it| digit_count(&it)).sum();
    PAIRS
        .claim(weight.max((is_clear && count > 1).into()), options)
        .filter(|_| is_clear || count > 2)
}

/// Variables may count from 1 and their values from 0, as in `q1 = 0`. Only a solution shows that.
fn draft(pairs: Vec<[i64; 2]>, size: Option<u32>) -> Draft {
    let are_from_one = size.is_none_or(|size| size as usize == pairs.len())
        && pairs.iter().zip(1..).all(|(pair, row)| pair[0] == row);
    let columns: Vec<_> = pairs.iter().take_while(|_| are_from_one).map(|pair| pair[1]).collect();
    if is_solution(&columns) { Draft::Columns(columns) } else { Draft::Pairs(pairs) }
}

/// The number and the count of squares, in a puzzle that has a line for each, as judges set them.
fn number_above_squares(sample: &Sample) -> Option<(u32, usize)> {
    let mut texts = sample.texts();
    let number = texts.next()?.trim().parse().ok()?;
    let is_square = |text: &str| !text.contains(is_letter) && numbers(text).count() == 2;
    let squares = texts.try_fold(0, |count, text| is_square(text).then_some(count + 1))?;
    let is_matrix = (number, squares) == (2, 2)
        && sample.texts().skip(1).flat_map(numbers).all(|it| it.value <= Some(1));
    (sample.options.purpose == Purpose::Puzzle && squares > 0 && !is_matrix)
        .then_some((number, squares))
}

/// The pairs of a line, which up to two numbers of a label may come before.
fn find(text: &str) -> Option<Found> {
    let all: Vec<_> = numbers(text).filter(|it| !it.gap.trim_end().ends_with("\"n\":")).collect();
    let fits = |&labels: &usize| match &all[labels..] {
        rest if rest.iter().any(|number| number.value.is_none()) => false,
        [] | [_] => false,
        [row, column] => {
            (labels == 0 || Joint::of(row.gap) == Joint::Break) && is_pair(text, row, column)
        }
        // Among words, four numbers may well be something else.
        [_, inner, _, _]
            if labels == 0 && Joint::of(inner.gap) == Joint::Break && text.contains(is_letter) =>
        {
            false
        }
        rest => alternate(rest),
    };
    let Some(labels) = (0..all.len().min(3)).find(fits) else {
        let is_near = all.len() >= 7 || (all.len() >= 5 && text.matches(opens).count() >= 3);
        return (!is_near).then(Vec::new);
    };
    let pairs = all[labels..].chunks_exact(2).map(|pair| {
        let [first, second] = [pair[0], pair[1]].map(|number| number.value.unwrap_or_default());
        let is_reversed = is_row(pair[1].gap) == Some(true);
        (if is_reversed { [second, first] } else { [first, second] }, pair[0].start..pair[1].end())
    });
    Some(pairs.collect())
}

/// Whether the text inside each two numbers is alike, and unlike the text between them.
fn alternate(numbers: &[Number]) -> bool {
    let visible = |index: usize| numbers[index].gap.chars().filter(|c| !c.is_whitespace());
    let inner: String = visible(1).collect();
    numbers.len().is_multiple_of(2)
        && (2..numbers.len()).all(|index| visible(index).eq(inner.chars()) == (index % 2 == 1))
}

/// Whether the last two numbers of a line are a square.
fn is_pair(text: &str, row: &Number, column: &Number) -> bool {
    let (before, between, after) = (row.gap, column.gap, &text[column.end()..]);
    // A table may have a further column of words.
    let is_last = !after.contains(is_letter);
    let has_field = matches!(between, "," | ";" | "\t") && after.starts_with(between);
    let is_bare = !before.contains(is_letter) && Joint::of(between) != Joint::Break;
    let is_bracketed = before.trim_end().ends_with(opens) && between.trim() == ",";
    let is_entry = before.ends_with('[') && between.replace(' ', "") == "]=";
    let sign = between.trim_start_matches([']', ')']).trim();
    let is_assigned = ["=", ":", "->", "=>", ":=", "\":"].contains(&sign) && is_variable(before);
    (is_bare && has_field)
        || (is_last && (is_bare || is_assigned))
        || is_bracketed
        || is_entry
        || is_row(between).is_some()
        || (between.contains("皇后") && after.trim_start().starts_with('列'))
}

/// Whether the text before a row's number names a variable, as in `v1 = 2;` or `Row 1 -> 2`.
fn is_variable(before: &str) -> bool {
    let name = before.trim_end_matches([' ', '_', '[', '(']);
    let name = name.rsplit(|c| !is_letter(c)).next().unwrap_or_default();
    is_one_of(name, "row|queen|queens|col|column|pos|var|皇后")
        || before.trim().is_empty()
        || (name.len() == 1 && !is_one_of(name, "n") && !before.ends_with([' ', '(']))
}

/// Whether the second number of a pair is the row, if the words before it say what it is.
fn is_row(gap: &str) -> Option<bool> {
    let [row, column] = gap.contains(is_letter).then(|| axes(gap))?;
    // In `第1行第2列` the word comes after its number, and in `行 1 列 2` before it.
    let follows = gap.contains('第') || gap.starts_with(['行', '列']);
    row.or(column).map(|_| (row > column) != follows)
}
