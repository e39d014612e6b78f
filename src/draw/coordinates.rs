//! The labels along a board's edges.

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
    /// The label of `row`, if it has one when only every `step`-th row does.
    pub(super) fn row(self, row: u32, size: u32, step: u32) -> Option<String> {
        let number = match self {
            Self::FromZero => row,
            Self::FromOne => row + 1,
            Self::Chess => size - row,
            Self::None => return None,
        };
        number.is_multiple_of(step).then(|| number.to_string())
    }

    /// The label of `column`, if it has one when only every `step`-th column does.
    pub(super) fn column(self, column: u32, step: u32) -> Option<String> {
        match self {
            Self::Chess => column.is_multiple_of(step).then(|| letters(column)),
            _ => self.row(column, 0, step),
        }
    }

    /// The characters in the longest row label, and in the longest column label.
    pub(super) fn lengths(self, size: u32) -> (usize, usize) {
        let Some(last) = size.checked_sub(1) else { return (0, 0) };
        let length = |label: Option<String>| label.map_or(0, |label| label.len());
        let rows = length(self.row(0, size, 1)).max(length(self.row(last, size, 1)));
        (rows, length(self.column(last, 1)))
    }
}

/// The least of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
pub(super) fn round_step(least: f64) -> u32 {
    let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    steps.into_iter().find(|&step| f64::from(step) >= least).unwrap_or(1_000_000_000)
}

fn letters(column: u32) -> String {
    let last = char::from(b'a' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        before => format!("{}{last}", letters(before - 1)),
    }
}
