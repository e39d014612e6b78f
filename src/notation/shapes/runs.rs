//! Gathers numbers that are joined alike into runs. `Solution 7: [1, 3, 0, 2]` has two.

use std::mem::take;

use crate::board::Checker;
use crate::notation::draft::Origin;
use crate::notation::tokens::{Joint, Passage, is_bracket, is_letter, numbers};
use crate::notation::words::{is_measure, is_statistic, names_board};

#[derive(Default)]
pub struct Run {
    pub values: Vec<i64>,
    pub origin: Origin,
    joint: Option<Joint>,
}

impl Run {
    /// Whether only spaces and commas join it.
    pub fn is_plain(&self) -> bool {
        self.joint.is_none_or(Joint::is_plain)
    }

    /// Whether a number after `joint` belongs to it.
    #[inline]
    fn admits(&mut self, joint: Joint) -> bool {
        let count = self.values.len();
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
                self.values.remove(0);
                true
            }
            Some(_) => false,
        };
        self.joint = if fits { Some(joint) } else { self.joint };
        fits
    }
}

/// What makes a run.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Spelling {
    /// Numbers on one line.
    #[default]
    Across,
    /// Numbers that have a line each.
    Upright,
    /// The digits of one number.
    Digits,
}

#[derive(Default)]
pub struct Runs {
    pub spelling: Spelling,
    pub ended: Vec<Run>,
    /// The run that may go on in the next passage, and what followed its last number.
    pub open: Run,
    pub gap: Option<String>,
}

impl Runs {
    /// The runs of these passages.
    pub fn all(passages: &[Passage], spelling: Spelling) -> Vec<Run> {
        let mut runs = Self { spelling, ..Self::default() };
        passages.iter().for_each(|passage| runs.feed(passage));
        runs.end();
        runs.ended
    }

    pub fn feed(&mut self, passage: &Passage) {
        let (text, mut end) = (passage.text.as_str(), 0);
        let is_dress = |c: char| c.is_whitespace() || is_bracket(c) || c == ',';
        if self.spelling == Spelling::Digits {
            return self.ended.extend(digits(passage));
        } else if self.spelling == Spelling::Upright
            && text.trim_matches(is_dress).parse::<i64>().is_err()
        {
            return self.end();
        }
        for number in numbers(text) {
            let joined = self.gap.take().map(|before| before + number.gap);
            let gap = joined.as_deref().unwrap_or(number.gap);
            // Each number may have brackets of its own, as in `[1][3][0][2]`.
            let is_boxed = gap.starts_with(']')
                && text[number.end()..].starts_with(']')
                && gap.chars().all(is_dress);
            let joint = if is_boxed { Joint::Mark(']') } else { Joint::of(gap) };
            if number.value.is_none() || !self.open.admits(joint) {
                self.end();
                self.open.values.reserve(16);
                self.open.origin = Origin::new(passage, number.start);
            }
            number.value.into_iter().for_each(|value| self.open.values.push(value));
            end = number.end();
        }
        match passage.is_cut || self.spelling == Spelling::Upright {
            true => self.gap = Some(text[end..].chars().take(8).collect()),
            false => self.end(),
        }
    }

    fn end(&mut self) {
        self.gap = None;
        if !self.open.values.is_empty() {
            self.ended.push(take(&mut self.open));
        }
    }
}

/// The digits of each number that is not plainly a label, a total, a date or a time.
fn digits(passage: &Passage) -> impl Iterator<Item = Run> {
    let text = passage.text.as_str();
    let says = |test: fn(&str) -> bool| text.contains(is_letter) && test(text);
    let [is_statistic, is_measure, names_board] = [is_statistic, is_measure, names_board].map(says);
    let is_fit = move |it: &str| {
        (4..=11).contains(&it.len()) || (matches!(it.len(), 2 | 3) && it == text.trim())
    };
    numbers(text).filter(move |it| is_fit(it.text)).filter_map(move |number| {
        let values = number.text.chars().map(|it| it.to_digit(10).map(i64::from));
        let values: Vec<_> = values.collect::<Option<_>>()?;
        let is_other = is_statistic
            || text[number.end()..].starts_with([':', '-'])
            || number.gap.ends_with(['-', '#'])
            || (number.gap.trim_end().ends_with(is_letter) && !names_board);
        let is_board = !is_other || (is_permutation(&values) && !is_measure);
        is_board.then(|| Run { values, origin: Origin::new(passage, number.start), joint: None })
    })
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
    let (first, mut checker) =
        (i64::from(!numbers.contains(&0)), Checker::new(numbers.len() as u32));
    let column = |number: &i64| number.saturating_sub(first).try_into().unwrap_or(u32::MAX);
    numbers.len() >= 4 && numbers.iter().all(|number| checker.push(column(number)))
}
