//! A puzzle that is only a size: `8`, `8x8`, `1,000,000`, `1e6`, `10^6` or `8 queens`.

use super::claim::{Claim, Sample};
use super::runs::is_permutation;
use crate::Board;
use crate::notation::draft::Origin;
use crate::notation::tokens::numbers;
use crate::notation::words::{has_only, stated_size};
use crate::notation::{Cause, Purpose, Role};

pub fn survey(sample: &Sample) -> Option<Claim> {
    let mut texts = sample.texts().filter(|_| sample.options.purpose == Purpose::Puzzle);
    let text = texts.next().filter(|_| texts.next().is_none())?.trim();
    let digits: Vec<_> = text.bytes().map(|digit| i64::from(digit) - i64::from(b'0')).collect();
    let size = match whole(text) {
        Some(_) if digits.len() >= 4 && is_permutation(&digits) => return None,
        // Once the size is known, `5,100` is a square.
        None if sample.options.size.is_none() => spelt_out(text).or_else(|| in_words(text))?,
        plain => plain?,
    };
    Claim::new(1, move |passage, drafts| {
        let board = (!passage.is_blank()).then(|| Board::new(size).map_err(Cause::from))?;
        drafts.board(Origin::new(passage, 0), board);
        Some(Role::Board)
    })
}

/// A number that is nothing but digits. It saturates.
fn whole(text: &str) -> Option<u32> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u32::MAX))
}

fn spelt_out(text: &str) -> Option<u32> {
    if let Some((factor, power)) = text.split_once(['e', 'E']) {
        return Some(whole(factor)?.saturating_mul(10u32.saturating_pow(whole(power)?)));
    } else if let Some((base, power)) = text.split_once('^') {
        return Some(whole(base)?.saturating_pow(whole(power)?));
    } else if let Some((rows, columns)) = text.split_once(['x', 'X', '×']) {
        return whole(rows.trim()).filter(|&rows| rows > 1 && whole(columns.trim()) == Some(rows));
    }
    let groups: Vec<_> = text.split([',', '_', ' ', '\'']).collect();
    let are_thousands = (1..=3).contains(&groups[0].len())
        && (2..=7).contains(&groups.len())
        && groups[1..].iter().all(|group| group.len() == 3);
    whole(&groups.concat()).filter(|_| are_thousands && !text.starts_with('0'))
}

/// Any other word could make it another puzzle.
fn in_words(text: &str) -> Option<u32> {
    let is_plain =
        has_only(text, "n|size|int|board|queens|queen|x|by|个皇后") && !text.contains(['[', '(']);
    stated_size(text)
        .filter(|&size| is_plain && numbers(text).all(|it| it.value == Some(size.into())))
}
