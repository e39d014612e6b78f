//! Random choices that a seed repeats on every platform.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Another generator, independent of this one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Shuffles `items[range]` in with the items before them, so that a long shuffle can pause.
    pub fn shuffle_in<T>(&mut self, items: &mut [T], range: std::ops::Range<usize>) {
        for index in range {
            items.swap(index, self.below(index + 1));
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_in(items, 0..items.len());
    }
}
