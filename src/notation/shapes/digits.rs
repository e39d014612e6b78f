//! Boards written as one number, with a digit for each row.

use super::survey::{
    Claim, Drafts, Sample, Shape, Taken, is_permutation, stands_alone, usual_length,
};
use crate::notation::draft::{Body, Origin};
use crate::notation::tokens::{Passage, is_letter, numbers};
use crate::notation::words;
use crate::notation::{Cause, Format, ReadOptions};

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let wanted = sample.options.size.map(|size| size as usize);
    let boards: Vec<_> = (sample.passages.iter().flat_map(candidates).map(|(_, digits)| digits))
        .filter(|digits| digits.len() <= 10 && wanted.is_none_or(|size| size == digits.len()))
        .filter(|digits| all_fit(digits, digits.len()))
        .collect();
    let size = usual_length(boards.iter().map(Vec::as_slice))?;
    let weight = boards.iter().filter(|digits| digits.len() == size).count() * size;
    Claim::new(weight, Format::Digits, Digits { size, options: *sample.options })
}

fn all_fit(digits: &[i64], size: usize) -> bool {
    digits.iter().all(|&digit| digit <= size as i64)
}

/// The numbers that are not plainly labels, totals or times: where each starts, and its digits.
fn candidates(passage: &Passage) -> impl Iterator<Item = (usize, Vec<i64>)> {
    let text = passage.text.as_str();
    let wordy = text.contains(is_letter);
    let is_statistic = wordy && words::is_statistic(text);
    let is_measure = is_statistic && words::is_measure(text) && !text.starts_with("Case ");
    // Among other words, `2024` is a year.
    let names_board = wordy
        && ["olution", "No", "no", "oard", "解", "第", "\u{fffd}"]
            .iter()
            .any(|word| text.contains(word));
    numbers(text).filter_map(move |number| {
        if !(2..=11).contains(&number.text.len())
            || !number.text.bytes().all(|byte| byte.is_ascii_digit())
        {
            return None;
        }
        let digits: Vec<_> = number.text.bytes().map(|digit| i64::from(digit - b'0')).collect();
        let after = &text[number.end()..];
        let is_label = after.starts_with([':', '-']) || after.trim_start().starts_with(is_letter);
        let in_word = number.gap.ends_with(|c: char| c.is_ascii_alphabetic() || "-#".contains(c));
        let is_clear = digits.len() >= 4 && is_permutation(&digits);
        let is_doubtful =
            is_label || in_word || is_statistic || (wordy && (digits.len() < 4 || !names_board));
        ((is_clear && !is_measure) || !is_doubtful).then_some((number.start, digits))
    })
}

struct Digits {
    size: usize,
    options: ReadOptions,
}

impl Shape for Digits {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        let (size, mut taken) = (self.size, Taken::Remark);
        let is_bare = !passage.text.contains(is_letter);
        for (start, digits) in candidates(passage) {
            let (found, fits) = (digits.len(), all_fit(&digits, size));
            let body =
                if (found == size && (fits || is_bare)) || stands_alone(&digits, &self.options) {
                    Body::Columns(digits)
                } else if fits && found >= 3 && found.abs_diff(size) <= 1 + size / 8 {
                    Body::Fault(Cause::RowLength { found, size: size as u32 })
                } else {
                    continue;
                };
            drafts.push(Origin::new(passage, start), body);
            taken = Taken::Board;
        }
        // One mistyped character, as in `15x63724`.
        let word = passage.text.trim();
        let digits = word.bytes().filter(u8::is_ascii_digit).count();
        if taken == Taken::Remark
            && size >= 4
            && digits + 1 >= size
            && word.len() <= size + 1
            && !word.contains(['.', ':'])
            && digits < word.len()
        {
            drafts.push(Origin::new(passage, 0), Body::Fault(Cause::Garbled));
            taken = Taken::Board;
        }
        taken
    }
}
