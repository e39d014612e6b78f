//! The check that keeps a set, or an array of flags, for the columns and for each kind of diagonal.

use super::spot::{Masks, Spot};
use super::sum::Sum;
use super::sum::Term::{Column, One, Row, Size};

/// The flags of three arrays. Index 0 is in the middle, since a set may hold negative keys.
pub type Marks = [u128; 3];
const MIDDLE: i32 = 48;

/// One flag: its array, and its index there.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub array: usize,
    pub index: Sum,
    pub is_modulo_size: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Flags {
    /// The flags of the column, the falling diagonal and the rising one, in each of their uses.
    pub keys: [[Option<Key>; 3]; 3],
    /// The length of the arrays, given the size, where a negative index counts from the end.
    pub length: Option<fn(i32) -> i32>,
    /// The arrays that an undo empties.
    pub emptied: [bool; 3],
    /// Whether each call gets a copy of the marks, so that there is nothing to clear.
    pub is_copied: bool,
}

impl Flags {
    /// The uses of a key, which index [`Flags::keys`].
    pub const TEST: usize = 0;
    pub const SET: usize = 1;
    pub const CLEAR: usize = 2;

    pub fn right() -> Self {
        Self::keyed(Sum::of(&[Row, Size], &[Column, One]))
    }

    /// Right flags, with this index for the falling diagonals.
    pub fn keyed(falling: Sum) -> Self {
        let indexes = [Sum::of(&[Column], &[]), falling, Sum::of(&[Row, Column], &[])];
        let key = |array: usize| Some(Key { array, index: indexes[array], is_modulo_size: false });
        Self { keys: [[0, 1, 2].map(key); 3], ..Self::default() }
    }

    /// Whether each of a square's three flags is set.
    pub(super) fn test(&self, marks: &Marks, spot: &Spot, base: i32) -> Masks {
        let is_set = |key: &Key| marks[key.array] & self.bit(key, spot, base) != 0;
        self.keys[Self::TEST].each_ref().map(|key| key.as_ref().is_some_and(is_set).into())
    }

    pub(super) fn place(&self, marks: &mut Marks, spot: &Spot, base: i32) {
        for key in self.keys[Self::SET].iter().flatten() {
            marks[key.array] |= self.bit(key, spot, base);
        }
    }

    pub(super) fn lift(&self, marks: &mut Marks, spot: &Spot, base: i32) {
        for key in self.keys[Self::CLEAR].iter().flatten() {
            marks[key.array] &=
                if self.emptied[key.array] { 0 } else { !self.bit(key, spot, base) };
        }
    }

    fn bit(&self, key: &Key, spot: &Spot, base: i32) -> u128 {
        let index = key.index.given(&spot.values(base))([0; 2]);
        let index = match self.length {
            _ if key.is_modulo_size => index.rem_euclid(spot.size.max(1)),
            Some(length) if index < 0 => index + length(spot.size),
            _ => index,
        };
        1 << (index + MIDDLE).clamp(0, 127)
    }
}
