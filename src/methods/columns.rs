//! A set of columns as the bits of one number, so that a queen strikes out a row's squares at once.

use std::fmt;

/// Some of the columns of one row.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Columns(u128);

impl Columns {
    pub(super) const NONE: Self = Self(0);

    /// Every column of a board.
    pub(super) fn all(size: u32) -> Self {
        debug_assert!(size < u128::BITS);
        Self((1 << size) - 1)
    }

    pub(super) fn only(column: u32) -> Self {
        Self(1 << column)
    }

    /// Those that a queen in `column` attacks from `gap` rows away.
    pub(super) fn attacked_from(self, column: u32, gap: u32) -> Self {
        let straight = 1 << column;
        Self(self.0 & (straight | straight << gap | straight >> gap))
    }

    pub(super) fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// How many there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The columns, from the left.
    pub fn iter(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let column = (!self.is_empty()).then(|| self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            Some(column)
        })
    }
}

/// As a list, such as `[1, 3]`.
impl fmt::Debug for Columns {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.iter()).finish()
    }
}
