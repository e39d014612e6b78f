//! The labels along a board's edges.

use crate::board::push_file;

/// How a drawing names its rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Coordinates {
    /// Numbers from 0 at the top left, as in the row notation.
    FromZero,
    /// Numbers from 1 at the top left.
    FromOne,
    /// Letters and numbers, with a1 at the bottom left. After z come aa, ab and so on.
    Chess,
    /// No labels.
    None,
}

impl Coordinates {
    /// The rows whose numbers are multiples of `step`, with their labels.
    pub(super) fn rows(self, size: u32, step: u32) -> impl Iterator<Item = (u32, String)> {
        (0..=size).step_by(step as usize).filter_map(move |number| {
            let row = match self {
                Self::FromZero => number,
                Self::FromOne => number.checked_sub(1)?,
                Self::Chess => size - number,
                Self::None => return None,
            };
            (row < size).then(|| (row, number.to_string()))
        })
    }

    /// Every `step`-th column from the left, with its label.
    pub(super) fn columns(self, size: u32, step: u32) -> impl Iterator<Item = (u32, String)> {
        let is_chess = self == Self::Chess;
        let numbered = if is_chess { Self::FromZero } else { self }.rows(size, step);
        numbered
            .map(move |(column, number)| (column, if is_chess { letters(column) } else { number }))
    }

    /// The characters in the longest row label, and in the longest column label.
    pub(super) fn lengths(self, size: u32) -> (usize, usize) {
        let digits = |number: u32| number.to_string().len();
        match self {
            _ if size == 0 => (0, 0),
            Self::FromZero => (digits(size - 1), digits(size - 1)),
            Self::FromOne => (digits(size), digits(size)),
            Self::Chess => (digits(size), letters(size - 1).len()),
            Self::None => (0, 0),
        }
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
pub(super) fn round_step(least: f64) -> u32 {
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    steps.into_iter().find(|&step| f64::from(step) >= least).unwrap_or(1_000_000_000)
}

fn letters(column: u32) -> String {
    let mut letters = Vec::new();
    push_file(column, &mut letters);
    letters.into_iter().map(char::from).collect()
}
