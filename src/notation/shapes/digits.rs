//! Boards written as one number, with a digit for each row.

use super::claim::{Claim, Sample};
use super::runs::{is_permutation, is_solution, usual_length};
use crate::notation::draft::{Draft, Drafts, Origin};
use crate::notation::tokens::{Passage, is_letter, numbers};
use crate::notation::words::{has_any, is_measure, is_statistic};
use crate::notation::{Cause, Role};

pub fn survey(sample: &Sample) -> Option<Claim> {
    let wanted = sample.size();
    let boards: Vec<_> = (sample.texts().flat_map(candidates).map(|(_, digits)| digits))
        .filter(|digits| digits.len() <= 10 && wanted.is_none_or(|size| size == digits.len()))
        .filter(|digits| all_fit(digits, digits.len()))
        .collect();
    let size = usual_length(boards.iter().map(Vec::as_slice))?;
    // Short ones are likelier columns, as in `01 03 00 02`.
    let weight =
        boards.iter().filter(|it| it.len() == size).count() * if size < 4 { 1 } else { size };
    let feed = move |passage: &Passage, drafts: &mut Drafts| {
        let (text, before) = (passage.text.trim(), drafts.ready.len());
        let has_words = text.contains(is_letter);
        for (start, digits) in candidates(&passage.text) {
            let (found, fits) = (digits.len(), all_fit(&digits, size));
            let draft = match () {
                _ if found == size && (fits || !has_words) => Draft::Columns(digits),
                _ if wanted.is_none() && is_solution(&digits) => Draft::Columns(digits),
                _ if fits && found >= 3 && found.abs_diff(size) <= 1 + size / 8 => {
                    Draft::Board(Err(Cause::row_length(found, size)))
                }
                _ => continue,
            };
            drafts.push(Origin::new(passage, start), draft);
        }
        if drafts.ready.len() == before && is_mistyped(text, size) {
            drafts.fault(Origin::new(passage, 0), Cause::GARBLED);
        }
        (drafts.ready.len() > before).then_some(Role::Board)
    };
    Claim::new(weight, feed)
}

fn all_fit(digits: &[i64], size: usize) -> bool {
    digits.iter().all(|&digit| digit <= size as i64)
}

/// Whether one character is wrong, as in `15x63724`.
fn is_mistyped(text: &str, size: usize) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    size >= 4
        && (size - 1..text.len()).contains(&digits)
        && text.len() <= size + 1
        && !text.contains(['.', ':'])
}

/// The numbers that are not plainly labels, totals or times: where each starts, and its digits.
fn candidates(text: &str) -> impl Iterator<Item = (usize, Vec<i64>)> {
    let has_words = text.contains(is_letter);
    let is_measure = has_words && is_measure(text);
    // Among other words than these, `2024` is a year.
    let labels = ["olution", "No", "no", "oard", "解", "第", "\u{fffd}"];
    let names_board = has_words && has_any(text, &labels) && !is_statistic(text);
    let fit = numbers(text).filter(|it| (2..=11).contains(&it.text.len()));
    fit.filter_map(move |number| {
        let digits = number.text.chars().map(|digit| digit.to_digit(10).map(i64::from));
        let (digits, after) = (digits.collect::<Option<Vec<_>>>()?, &text[number.end()..]);
        let is_label = after.starts_with([':', '-'])
            || after.trim_start().starts_with(is_letter)
            || number.gap.ends_with(|c: char| c.is_ascii_alphabetic() || "-#".contains(c));
        let fits = match digits.len() {
            4.. if is_permutation(&digits) => !is_measure,
            4.. if has_words => !is_label && names_board,
            _ => !is_label && !has_words,
        };
        fits.then_some((number.start, digits))
    })
}
