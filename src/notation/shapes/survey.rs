//! What every shape is, is shown and offers.

use std::collections::VecDeque;

use crate::board::Checker;
use crate::notation::draft::{Body, Draft, Origin};
use crate::notation::tokens::Passage;
use crate::notation::{Format, ReadOptions};

/// Turns passages of text into drafts of boards.
pub(in crate::notation) trait Shape: Send {
    /// Takes the next passage, and says what it was.
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken;

    /// Takes the end of the text.
    fn finish(&mut self, _drafts: &mut Drafts) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation) enum Taken {
    /// All or part of a board.
    Board,
    /// A border or coordinates.
    Frame,
    /// Anything else.
    Remark,
}

/// What a shape has made of the text so far.
#[derive(Default)]
pub(in crate::notation) struct Drafts {
    /// In the order of the text.
    pub queue: VecDeque<Draft>,
    /// Lines that were taken for the start of a board, and proved not to be.
    pub returned: Vec<Origin>,
}

impl Drafts {
    pub fn push(&mut self, origin: Origin, body: Body) {
        self.queue.push_back(Draft { origin, body });
    }
}

/// The start of the text.
pub(in crate::notation) struct Sample<'a> {
    pub passages: &'a [Passage],
    /// Whether more text follows.
    pub is_partial: bool,
    pub options: &'a ReadOptions,
}

/// A shape's offer to read the text.
pub(in crate::notation) struct Claim {
    /// About how many of the sample's characters it explains.
    pub(super) weight: usize,
    pub format: Option<Format>,
    pub queen_assumed: Option<char>,
    pub first_entry_unused: bool,
    /// The size of the boards, if the text gave it where the caller did not.
    pub size: Option<u32>,
    pub shape: Box<dyn Shape>,
}

impl Claim {
    pub(super) fn new(
        weight: usize,
        format: impl Into<Option<Format>>,
        shape: impl Shape + 'static,
    ) -> Option<Self> {
        (weight > 0).then(|| Self {
            weight,
            format: format.into(),
            queen_assumed: None,
            first_entry_unused: false,
            size: None,
            shape: Box::new(shape),
        })
    }
}

/// Whether `numbers` are each of 0 to N - 1, or each of 1 to N, once.
pub(super) fn is_permutation(numbers: &[i64]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    matches!(sorted.first(), Some(&first @ (0 | 1)) if sorted.iter().copied().eq(first..first + sorted.len() as i64))
}

/// A line of another length than its neighbours is a board only if it is a solution by itself.
pub(super) fn stands_alone(numbers: &[i64], options: &ReadOptions) -> bool {
    options.size.is_none() && numbers.len() >= 4 && is_permutation(numbers) && {
        let first = i64::from(!numbers.contains(&0));
        let mut checker = Checker::new(numbers.len() as u32);
        numbers.iter().all(|number| checker.push((number - first) as u32))
    }
}

/// The commonest length among `lists`; of equals, the one with most permutations, then the first.
pub(super) fn usual_length<'a>(lists: impl Iterator<Item = &'a [i64]>) -> Option<usize> {
    let mut tallies = std::collections::BTreeMap::new();
    for (index, list) in lists.enumerate() {
        let tally = tallies.entry(list.len()).or_insert((
            list.len().min(4),
            0,
            0,
            std::cmp::Reverse(index),
        ));
        tally.1 += 1;
        tally.2 += usize::from(is_permutation(list));
    }
    tallies.into_iter().max_by_key(|&(_, tally)| tally).map(|(length, _)| length)
}
