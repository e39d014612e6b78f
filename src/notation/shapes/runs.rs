//! Gathers numbers that are joined alike into runs. `Solution 7: [1, 3, 0, 2]` has two.

use std::mem;

use super::survey::is_permutation;
use crate::notation::draft::Origin;
use crate::notation::tokens::{Joint, Passage, closes, is_bracket, is_letter, numbers};

/// A run of this many numbers is handed over in parts, and can only be a board.
pub(super) const LONG: usize = 1 << 14;

#[derive(Clone, Debug, Default)]
pub(super) struct Run {
    pub values: Vec<i64>,
    pub origin: Origin,
    pub joint: Option<Joint>,
    /// The number of digits in it.
    pub digits: usize,
    /// Whether a word stands directly before it, as a label's would.
    pub follows_word: bool,
    /// Whether parts of it have been handed over already.
    pub is_long: bool,
    /// Whether this is such a part, so that more follows.
    pub is_part: bool,
    /// Where it starts in the present passage, until `origin` is filled in.
    start: Option<usize>,
}

impl Run {
    pub fn is_plain(&self) -> bool {
        self.joint.is_none_or(Joint::is_plain)
    }
}

/// Decimals do not count, or a matrix of `0.000e+00` would weigh more as rows than as a grid.
fn digits(number: &str) -> usize {
    number.bytes().position(|byte| byte == b'.' || byte > b'9').unwrap_or(number.len())
}

/// What stands between the numbers of `[1][3][0][2]`.
const CELL_WALLS: Joint = Joint::Mark(']');

#[derive(Default)]
pub(super) struct Runs {
    /// Whether numbers that have a line each make a run.
    upright: bool,
    run: Run,
    /// What followed the last number, if the run may go on in this passage.
    pending_gap: Option<String>,
}

impl Runs {
    pub fn new(upright: bool) -> Self {
        Self { upright, ..Self::default() }
    }

    /// Calls `found` with each run that ends in `passage`, and with parts of a long one.
    pub fn feed(&mut self, passage: &Passage, found: &mut impl FnMut(Run)) {
        let text = passage.text.as_str();
        let is_lone = self.upright && text.trim().parse::<i64>().is_ok();
        if self.upright && !is_lone {
            return self.finish(found);
        }
        let mut end = 0;
        for number in numbers(text) {
            let mut joint = match self.pending_gap.take() {
                Some(before) => Joint::of(&(before + number.gap)),
                None => Joint::of(number.gap),
            };
            end = number.end();
            if joint == Joint::Break && self.has_walls(number.gap, &text[end..]) {
                joint = CELL_WALLS;
            }
            let Some(value) = number.value.filter(|_| self.admits(joint)) else {
                self.locate(passage);
                self.finish(found);
                self.run.values.extend(number.value);
                self.run.follows_word =
                    number.gap.trim_end_matches([' ', '#', '.']).ends_with(is_letter);
                (self.run.start, self.run.digits) = (Some(number.start), digits(number.text));
                continue;
            };
            self.run.values.push(value);
            self.run.digits += digits(number.text);
        }
        self.locate(passage);
        if passage.is_cut || is_lone {
            self.pending_gap = Some(text[end..].chars().take(8).collect());
            if self.run.values.len() >= LONG {
                self.run.is_long = true;
                let values = mem::take(&mut self.run.values);
                found(Run { values, is_part: true, ..self.run.clone() });
                self.run.digits = 0;
            }
        } else {
            self.finish(found);
        }
    }

    /// Whether the last run may go on in the next passage.
    pub fn goes_on(&self) -> bool {
        self.pending_gap.is_some()
    }

    pub fn finish(&mut self, found: &mut impl FnMut(Run)) {
        self.pending_gap = None;
        if !self.run.values.is_empty() || self.run.is_long {
            let room = self.run.values.len().min(64);
            found(mem::replace(
                &mut self.run,
                Run { values: Vec::with_capacity(room), ..Run::default() },
            ));
        }
    }

    fn locate(&mut self, passage: &Passage) {
        if let Some(start) = self.run.start.take() {
            self.run.origin = Origin::new(passage, start);
        }
    }

    fn has_walls(&self, before: &str, after: &str) -> bool {
        (self.run.values.len() == 1 || self.run.joint == Some(CELL_WALLS))
            && before.trim_start().starts_with(closes)
            && before.chars().filter(|&c| is_bracket(c)).count() == 2
            && !before.contains(is_letter)
            && after.trim_start().starts_with(closes)
    }

    /// Whether a number after `joint` belongs to the run.
    #[inline]
    fn admits(&mut self, joint: Joint) -> bool {
        let run = &mut self.run;
        match run.joint {
            Some(usual) if usual == joint => true,
            _ if joint == Joint::Break || (run.values.is_empty() && !run.is_long) => false,
            // Commas and spaces mix freely, except in `1 3 0 2, 2 0 3 1`.
            Some(usual) if usual.is_plain() && joint.is_plain() => {
                let ends_board = (4..=64).contains(&run.values.len())
                    && !run.is_long
                    && is_permutation(&run.values);
                run.joint = Some(joint).filter(|_| !ends_board).or(run.joint);
                !ends_board
            }
            // The first number was a label, as in `7. 1 3 0 2`.
            Some(_) if run.values.len() == 2 && !run.is_long && joint.is_plain() => {
                run.values.remove(0);
                (run.joint, run.digits, run.follows_word) = (Some(joint), 1, false);
                true
            }
            Some(_) => false,
            None => {
                run.joint = Some(joint);
                true
            }
        }
    }
}
