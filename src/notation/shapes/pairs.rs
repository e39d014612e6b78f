//! Squares written as a row and a column: `(0, 3)`, `0: 3`, `q[0] = 3` or `row 0, column 3`.

use super::lists::{Found, List, Spelling};
use super::survey::{Claim, Sample};
use crate::notation::draft::Body;
use crate::notation::tokens::{Joint, Number, is_letter, numbers, opens};
use crate::notation::{Format, Purpose, ReadOptions, words};

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let (options, mut found) = (sample.options, Vec::new());
    let (mut is_clear, mut variables) = (options.format.is_some(), 0);
    for passage in sample.passages {
        let pairs = <[i64; 2]>::find(&passage.text).unwrap_or_default();
        let text = passage.text.as_str();
        let is_marked =
            options.purpose != Purpose::Solutions || text.contains(|c| c == ',' || is_letter(c));
        let is_variable = pairs.len() == 1
            && matches!(numbers(text).collect::<Vec<_>>()[..], [row, column] if is_variable(text, &row, &column));
        variables += usize::from(is_variable);
        is_clear |= match pairs.len() {
            0 => false,
            1 if is_variable => variables > 2,
            1 => {
                text.matches(opens).count() > 1
                    || (options.size.is_some_and(|size| size != 2) && is_marked)
            }
            _ => true,
        };
        found.extend(
            pairs.into_iter().map(|(pair, range)| {
                (pair, text[range].bytes().filter(u8::is_ascii_digit).count())
            }),
        );
    }
    let limit =
        options.size.map_or(if is_clear { i64::MAX } else { found.len() as i64 }, i64::from);
    let fitting = found.iter().filter(|(pair, _)| pair.iter().all(|&number| number <= limit));
    let weight = fitting
        .map(|(_, digits)| digits)
        .sum::<usize>()
        .max(usize::from(is_clear && found.len() > 1));
    let list = List::<[i64; 2]>::new(options);
    Claim::new(weight, Format::Pairs, list).filter(|_| is_clear || found.len() > 2)
}

impl Spelling for [i64; 2] {
    /// Numbers are pairs if the text inside each is alike, and unlike the text between them.
    fn find(text: &str) -> Found<Self> {
        let mut all: Vec<_> = numbers(text).collect();
        // Other fields may follow the list, as in `{"queens": [[0, 1], [1, 3]], "n": 4}`.
        let end = text.rfind("]]").max(text.rfind("}]"));
        let has_list = |text: &str| text.contains("[[") || text.contains("[{");
        if let Some(end) = end.filter(|&at| text[at..].contains(is_letter) && has_list(&text[..at]))
        {
            all.retain(|number| number.start < end);
        }
        let alike = |a: &Number, b: &Number| {
            let visible = |c: &char| !c.is_whitespace();
            a.gap.chars().filter(visible).eq(b.gap.chars().filter(visible))
        };
        let are_pairs = |numbers: &[Number], label: Option<&Number>| match numbers {
            [] | [_] => false,
            [row, column] => {
                let is_set_off = label.is_none() || Joint::of(row.gap) == Joint::Break;
                // A table may have a further column of words.
                let rest = &text[column.end()..];
                let is_bare = !row.gap.contains(is_letter)
                    && Joint::of(column.gap) != Joint::Break
                    && (!rest.contains(is_letter)
                        || (matches!(column.gap, "," | ";" | "\t")
                            && rest.starts_with(column.gap)));
                let is_bracketed = row.gap.trim_end().ends_with(opens) && column.gap.trim() == ",";
                let is_entry = row.gap.ends_with('[') && column.gap.replace(' ', "") == "]=";
                let is_queens_column = column.gap.contains("皇后")
                    && text[column.end()..].trim_start().starts_with('列');
                is_set_off
                    && (is_bare
                        || is_bracketed
                        || is_entry
                        || is_variable(text, row, column)
                        || is_queens_column
                        || axis(column.gap).is_some())
            }
            [_, inner, rest @ ..] => {
                let is_inner = |(index, number)| alike(inner, number) == (index % 2 == 1);
                numbers.len().is_multiple_of(2)
                    && rest.iter().enumerate().all(is_inner)
                    && (label.is_some()
                        || !text.contains(is_letter)
                        || Joint::of(inner.gap) != Joint::Break
                        || rest.len() > 2)
            }
        };
        let fits = |&labels: &usize| {
            let numbers = all.get(labels..).unwrap_or_default();
            numbers.iter().all(|number| number.value.is_some())
                && are_pairs(numbers, all[..labels.min(all.len())].last())
        };
        let Some(labels) = (0..3).find(fits) else {
            let is_near = all.len() >= 5 && text.matches(opens).count() >= 3 || all.len() >= 7;
            return (!is_near || words::is_banner(text)).then(Vec::new);
        };
        let pairs = all[labels..].chunks_exact(2).map(|pair| {
            let mut values = [&pair[0], &pair[1]].map(|number| number.value.unwrap_or_default());
            if axis(pair[1].gap) == Some(Axis::Row) {
                values.reverse();
            }
            (values, pair[0].start..pair[1].end())
        });
        Some(pairs.collect())
    }

    fn order(self) -> i64 {
        self[0]
    }

    fn column_first(self) -> Self {
        [self[1], self[0]]
    }

    /// In `queen 1: column 0`, the queens count from 1 and the columns from 0.
    fn align(squares: &mut [Self], options: &ReadOptions) {
        let size = squares.len() as i64;
        let range = |axis: usize| {
            let all = squares.iter().map(|square| square[axis]);
            all.clone().min().zip(all.max())
        };
        let is_full = size >= 4 && options.size.is_none_or(|wanted| size == i64::from(wanted));
        let from_one = (0..2)
            .find(|&axis| [range(axis), range(1 - axis)] == [Some((1, size)), Some((0, size - 1))]);
        if let Some(axis) = from_one.filter(|_| is_full && options.base.is_none()) {
            squares.iter_mut().for_each(|square| square[axis] -= 1);
        }
    }

    fn body(squares: Vec<Self>) -> Body {
        Body::Pairs(squares)
    }
}

/// Whether two numbers are a variable and its value: `v1 = 2;`, `q_1: 2` or `Row 1 -> 2`.
fn is_variable(text: &str, row: &Number, column: &Number) -> bool {
    let name = row.gap.trim_end_matches([' ', '_', '[', '(']);
    let name = name.rsplit(|c| !is_letter(c)).next().unwrap_or_default().to_lowercase();
    let is_known =
        ["row", "queen", "queens", "col", "column", "pos", "var", "皇后"].contains(&&*name);
    (is_known
        || row.gap.trim().is_empty()
        || (name.len() == 1 && name != "n" && !row.gap.ends_with([' ', '('])))
        && matches!(
            column.gap.trim_start_matches([']', ')']).trim(),
            "=" | ":" | "->" | "=>" | ":=" | "\":"
        )
        && !text[column.end()..].contains(is_letter)
}

#[derive(PartialEq)]
enum Axis {
    Row,
    Column,
}

/// What the second number of a pair is, if the words before it say.
fn axis(gap: &str) -> Option<Axis> {
    if !gap.contains(is_letter) {
        return None;
    }
    let gap = gap.to_lowercase();
    // In `第1行第2列` the word comes after its number, and in `行 1 列 2` before it.
    let follows = gap.contains('第') || gap.starts_with(['行', '列']);
    let (row, column) = if follows { ('列', '行') } else { ('行', '列') };
    if gap.contains("col") || gap.contains(column) {
        Some(Axis::Column)
    } else {
        (gap.contains("row") || gap.contains(row)).then_some(Axis::Row)
    }
}
