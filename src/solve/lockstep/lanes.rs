//! One bit for each of 512 searches, so that an instruction or two ask the same question of them all.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// Fewer would repay their loops less well, and more would leave the first cache.
pub(super) const LANES: usize = 512;
const WORDS: usize = LANES / 64;

/// A set of lanes.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes([u64; WORDS]);

impl Lanes {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([!0; WORDS]);

    #[inline(always)]
    pub fn any(self) -> bool {
        let [a, b, c, d, e, f, g, h] = self.0;
        a | b | c | d | e | f | g | h != 0
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    pub fn has(&self, lane: usize) -> bool {
        self.0[lane / 64 % WORDS] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, lane: usize) {
        self.insert_if(true, lane);
    }

    #[inline(always)]
    pub fn insert_if(&mut self, is_wanted: bool, lane: usize) {
        self.0[lane / 64 % WORDS] |= u64::from(is_wanted) << (lane % 64);
    }

    /// The lanes, ascending.
    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut words = self.0;
        // One loop serves all the words, since the end of each loop is mispredicted.
        let mut filled = (0..WORDS).fold(0u32, |mask, w| mask | u32::from(words[w] != 0) << w);
        std::iter::from_fn(move || {
            let word = (filled != 0).then(|| filled.trailing_zeros() as usize % WORDS)?;
            let lane = 64 * word + words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            filled &= filled - u32::from(words[word] == 0);
            Some(lane)
        })
    }
}

/// The words are spelt out, as a loop would make a build for tests many times slower.
macro_rules! operator {
    ($sign:tt $trait:ident $method:ident $(, $assign_trait:ident $assign:ident)?) => {
        impl $trait for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let (Self([a, b, c, d, e, f, g, h]), Self([s, t, u, v, w, x, y, z])) = (self, other);
                Self([a $sign s, b $sign t, c $sign u, d $sign v, e $sign w, f $sign x, g $sign y, h $sign z])
            }
        }
        $(impl $assign_trait for Lanes {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

operator!(& BitAnd bitand, BitAndAssign bitand_assign);
operator!(| BitOr bitor, BitOrAssign bitor_assign);
operator!(^ BitXor bitxor);

impl Not for Lanes {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// A small number for each lane, as its binary digits from the lowest. The top digit stays once it
/// is set, so a number that is too large still reads as a large one.
#[derive(Clone, Copy)]
pub(super) struct Tally<const DIGITS: usize>(pub [Lanes; DIGITS]);

impl<const DIGITS: usize> Tally<DIGITS> {
    pub const ZERO: Self = Self([Lanes::NONE; DIGITS]);

    /// Adds 1 in these lanes.
    #[inline(always)]
    pub fn add(&mut self, mut carry: Lanes) {
        for digit in &mut self.0[..DIGITS - 1] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        self.0[DIGITS - 1] |= carry;
    }
}
