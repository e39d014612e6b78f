//! Gathers numbers that are joined alike into runs. `Solution 7: [1, 3, 0, 2]` has two.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem::take;

use crate::board::Checker;
use crate::notation::draft::Origin;
use crate::notation::tokens::{Joint, Passage, is_letter, numbers};

/// A run of this many numbers is handed over in parts, and can only be a board.
pub const LONG: usize = 1 << 14;

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub values: Vec<i64>,
    pub origin: Origin,
    joint: Option<Joint>,
    /// Whether a word stands directly before it, as a label's would.
    pub follows_word: bool,
    /// Whether it is handed over in parts, and whether more of them follow.
    pub is_long: bool,
    pub is_part: bool,
}

impl Run {
    /// Whether only spaces and commas join it.
    pub fn is_plain(&self) -> bool {
        self.joint.is_none_or(Joint::is_plain)
    }

    /// Whether a number after `joint` belongs to it.
    #[inline]
    fn admits(&mut self, joint: Joint) -> bool {
        let count = if self.is_long { LONG } else { self.values.len() };
        let fits = match self.joint {
            Some(usual) if usual == joint => return true,
            _ if joint == Joint::Break || count == 0 => false,
            None => true,
            // Commas and spaces mix freely, except in `1 3 0 2, 2 0 3 1`.
            Some(usual) if usual.is_plain() && joint.is_plain() => {
                !((4..=64).contains(&count) && is_permutation(&self.values))
            }
            // The first number was a label, as in `7. 1 3 0 2`.
            Some(_) if count == 2 && joint.is_plain() => {
                (self.values, self.follows_word) = (self.values.split_off(1), false);
                true
            }
            Some(_) => false,
        };
        self.joint = if fits { Some(joint) } else { self.joint };
        fits
    }
}

#[derive(Default)]
pub struct Runs {
    /// Whether numbers that have a line each make a run.
    pub are_upright: bool,
    run: Run,
    /// What followed the last number, if the run may go on in the next passage.
    pub pending_gap: Option<String>,
}

impl Runs {
    pub fn new(are_upright: bool) -> Self {
        Self { are_upright, ..Self::default() }
    }

    /// Calls `found` with each run that ends in `passage`, and with parts of a long one.
    pub fn feed(&mut self, passage: &Passage, found: &mut impl FnMut(Run)) {
        let (text, mut end) = (passage.text.as_str(), 0);
        if self.are_upright && text.trim().parse::<i64>().is_err() {
            return self.finish(found);
        }
        for number in numbers(text) {
            let joint = match self.pending_gap.take() {
                Some(before) => Joint::of(&(before + number.gap)),
                None => Joint::of(number.gap),
            };
            if number.value.is_none() || !self.run.admits(joint) {
                self.finish(found);
                self.run.values.reserve(16);
                self.run.origin = Origin::new(passage, number.start);
                self.run.follows_word =
                    number.gap.trim_end_matches([' ', '#', '.']).ends_with(is_letter);
            }
            number.value.into_iter().for_each(|value| self.run.values.push(value));
            end = number.end();
        }
        if !passage.is_cut && !self.are_upright {
            return self.finish(found);
        }
        self.pending_gap = Some(text[end..].chars().take(8).collect());
        if self.run.values.len() >= LONG {
            self.run.is_long = true;
            let values = take(&mut self.run.values);
            found(Run { values, is_part: true, ..self.run.clone() });
        }
    }

    pub fn finish(&mut self, found: &mut impl FnMut(Run)) {
        self.pending_gap = None;
        if !self.run.values.is_empty() || self.run.is_long {
            found(take(&mut self.run));
        }
    }
}

/// Whether `numbers` count from 0 or from 1.
pub fn counts_up(numbers: &[i64]) -> bool {
    matches!(numbers, [0 | 1, ..]) && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

/// Whether `numbers` are each of 0 to N - 1, or each of 1 to N, once.
pub fn is_permutation(numbers: &[i64]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    counts_up(&sorted)
}

/// Whether `numbers` are the columns of a solution, and too many to be so by chance.
pub fn is_solution(numbers: &[i64]) -> bool {
    numbers.len() >= 4 && is_permutation(numbers) && {
        let first = i64::from(!numbers.contains(&0));
        let mut checker = Checker::new(numbers.len() as u32);
        numbers.iter().all(|number| checker.push((number - first) as u32))
    }
}

/// The commonest length among `lists`; of equals, the one with most permutations, then the first.
/// Lists of two and three come last, since so much else looks like them.
pub fn usual_length<'a>(lists: impl Iterator<Item = &'a [i64]>) -> Option<usize> {
    let mut tallies = BTreeMap::new();
    for (index, list) in lists.enumerate() {
        let (count, permutations, _) = tallies.entry(list.len()).or_insert((0, 0, Reverse(index)));
        *count += 1;
        *permutations += usize::from(is_permutation(list));
    }
    tallies.into_iter().max_by_key(|&(length, tally)| (length.min(4), tally)).map(|it| it.0)
}
