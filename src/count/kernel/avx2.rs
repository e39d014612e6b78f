//! The AVX2 back end: a vector is two registers, and bits are counted by looking up nibbles.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Bytes, LANES, Lanes, SLACK, sift_one_by_one};

/// Proof that the processor has every feature that [`enabled`] names.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn new() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn enabled<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// For each set of eight lanes, the positions of its members, one a byte.
static POSITIONS: [u64; 256] = {
    let mut table = [0; 256];
    let mut set = 1usize;
    while set < 256 {
        table[set] = table[set & (set - 1)] << 8 | set.trailing_zeros() as u64;
        set += 1;
    }
    table
};

impl Lanes for Avx2 {
    type Vector = [__m256i; 2];

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8; LANES]) -> Self::Vector {
        // SAFETY: both types are 64 bytes, and any bits are valid in either.
        unsafe { transmute::<[u8; LANES], Self::Vector>(*bytes) }
    }

    #[inline(always)]
    fn bytes(self, vector: Self::Vector) -> Bytes {
        // SAFETY: both types are 64 bytes, and any bits are valid in either.
        unsafe { transmute::<Self::Vector, Bytes>(vector) }
    }

    #[inline(always)]
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_and_si256(a[0], b[0]), _mm256_and_si256(a[1], b[1])] }
    }

    #[inline(always)]
    fn add_ones(self, sums: Self::Vector, bits: Self::Vector) -> Self::Vector {
        let [low, high] = self.add_nibble_ones([sums, self.zero()], bits);
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_add_epi8(low[0], high[0]), _mm256_add_epi8(low[1], high[1])] }
    }

    #[inline(always)]
    fn add_nibble_ones(
        self,
        [mut low, mut high]: [Self::Vector; 2],
        bits: Self::Vector,
    ) -> [Self::Vector; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let (ones, nibble) = (_mm256_broadcastsi128_si256(ones), _mm256_set1_epi8(15));
            for half in 0..2 {
                let lows = _mm256_and_si256(bits[half], nibble);
                let highs = _mm256_and_si256(_mm256_srli_epi16::<4>(bits[half]), nibble);
                low[half] = _mm256_add_epi8(low[half], _mm256_shuffle_epi8(ones, lows));
                high[half] = _mm256_add_epi8(high[half], _mm256_shuffle_epi8(ones, highs));
            }
        }
        [low, high]
    }

    #[inline(always)]
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: `self` proves AVX2.
        unsafe { [_mm256_sub_epi8(a[0], b[0]), _mm256_sub_epi8(a[1], b[1])] }
    }

    #[inline(always)]
    fn add_eights(self, mut totals: Self::Vector, bytes: Self::Vector) -> Self::Vector {
        for half in 0..2 {
            // SAFETY: `self` proves AVX2.
            totals[half] = unsafe {
                _mm256_add_epi64(totals[half], _mm256_sad_epu8(bytes[half], _mm256_setzero_si256()))
            };
        }
        totals
    }

    #[inline(always)]
    fn byte(self, word: u64, byte: usize) -> usize {
        super::byte_by_rotation(word, byte)
    }

    #[inline(always)]
    fn zip(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            [
                [_mm256_unpacklo_epi8(a[0], b[0]), _mm256_unpacklo_epi8(a[1], b[1])],
                [_mm256_unpackhi_epi8(a[0], b[0]), _mm256_unpackhi_epi8(a[1], b[1])],
            ]
        }
    }

    #[inline(always)]
    fn sift(self, keys: &[u32], values: &[u32], forbidden: u32, out: &mut [u32]) -> usize {
        assert!(values.len() >= keys.len() && out.len() >= keys.len() + SLACK);
        let (whole, mut kept) = (keys.len() / 8 * 8, 0);
        for at in (0..whole).step_by(8) {
            // SAFETY: `self` proves AVX2. The loads end at or before `keys.len()`, and so does
            // the store, as `kept <= at`.
            unsafe {
                let key = _mm256_loadu_si256(keys.as_ptr().add(at).cast());
                let value = _mm256_loadu_si256(values.as_ptr().add(at).cast());
                let clash = _mm256_and_si256(key, _mm256_set1_epi32(forbidden as i32));
                let free = _mm256_cmpeq_epi32(clash, _mm256_setzero_si256());
                let free = _mm256_movemask_ps(_mm256_castsi256_ps(free)) as u8;
                let order = _mm_cvtsi64_si128(POSITIONS[usize::from(free)] as i64);
                let packed = _mm256_permutevar8x32_epi32(value, _mm256_cvtepu8_epi32(order));
                _mm256_storeu_si256(out.as_mut_ptr().add(kept).cast(), packed);
                kept += free.count_ones() as usize;
            }
        }
        kept + sift_one_by_one(&keys[whole..], &values[whole..], forbidden, &mut out[kept..])
    }
}
