//! The AVX2 back end: a line is two registers.

use std::arch::asm;
use std::arch::x86_64::*;

use super::pack::{self, Pack};
use super::{Lanes, Line, MOST_PARTS, RUN};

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

/// For each set of four words, the positions of its members' halves.
static HALVES: [[u32; 8]; 16] = {
    let mut table = [[0; 8]; 16];
    let mut at = 0;
    while at < 16 * 8 {
        let (set, half) = (at / 8, at % 8);
        if set >> (half / 2) & 1 == 1 {
            let before = (set & ((1usize << (half / 2)) - 1)).count_ones() as usize;
            table[set][2 * before + half % 2] = half as u32;
        }
        at += 1;
    }
    table
};

/// For each set of eight words, where a shuffle of their two registers puts its members' halves.
static WORDS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut word, mut kept) = (0, 0);
        while word < 8 {
            table[set][kept] = SHUFFLED[word];
            kept += set >> word & 1;
            word += 1;
        }
        set += 1;
    }
    table
};

/// Where a shuffle of two registers puts a half of each of their words.
const SHUFFLED: [u32; 8] = [0, 1, 4, 5, 2, 3, 6, 7];

impl Pack for Avx2 {
    #[inline(always)]
    fn pack_halves(self, entries: [__m256i; 2], forbidden: u32) -> (__m256i, u32) {
        let [a, b] = bytemuck::cast(entries);
        // SAFETY: `self` proves AVX2.
        unsafe {
            let (low, high) = (_mm256_shuffle_ps::<0x88>(a, b), _mm256_shuffle_ps::<0xdd>(a, b));
            let clashes = self.and(_mm256_castps_si256(high), _mm256_set1_epi32(forbidden as i32));
            let free = _mm256_cmpeq_epi32(clashes, self.splat(0));
            let in_order = _mm256_castsi256_ps(_mm256_permute4x64_epi64::<0xd8>(free));
            let free = _mm256_movemask_ps(in_order) as usize % 256;
            let packed = _mm256_permutevar8x32_ps(low, bytemuck::cast(WORDS[free]));
            (bytemuck::cast(packed), free as u32)
        }
    }

    #[inline(always)]
    fn pack(self, words: __m256i, kept: u32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_permutevar8x32_epi32(words, bytemuck::cast(HALVES[kept as usize % 16])) }
    }
}

// SAFETY: the register is plain bytes, and a line holds a whole number of them.
unsafe impl Lanes for Avx2 {
    type Register = __m256i;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set1_epi64x(word as i64) }
    }

    #[inline(always)]
    fn of_runs(self, runs: [&[u8; RUN]; MOST_PARTS]) -> __m256i {
        // SAFETY: `self` proves AVX2, and each load is of one run.
        unsafe { _mm256_loadu2_m128i(runs[1].as_ptr().cast(), runs[0].as_ptr().cast()) }
    }

    #[inline(always)]
    fn and(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_and_si256(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_or_si256(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_xor_si256(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi64(a, b) }
    }

    #[inline(always)]
    fn up(self, a: __m256i, bits: u32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_sll_epi64(a, _mm_cvtsi32_si128(bits as i32)) }
    }

    #[inline(always)]
    fn down(self, a: __m256i, bits: u32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_srl_epi64(a, _mm_cvtsi32_si128(bits as i32)) }
    }

    #[inline(always)]
    fn ones(self, a: __m256i) -> __m256i {
        let table = bytemuck::cast([[0u8, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4]; 2]);
        let nibbles = self.splat(0x0f0f_0f0f_0f0f_0f0f);
        let (low, high) = (self.and(a, nibbles), self.and(self.down(a, 4), nibbles));
        // SAFETY: `self` proves AVX2.
        unsafe { self.add(_mm256_shuffle_epi8(table, low), _mm256_shuffle_epi8(table, high)) }
    }

    #[inline(always)]
    fn settle(self, a: __m256i) -> __m256i {
        #[inline]
        #[target_feature(enable = "avx")]
        fn settled(mut a: __m256i) -> __m256i {
            // SAFETY: the block has no instructions.
            unsafe { asm!("/* {0} */", inout(ymm_reg) a, options(nostack, preserves_flags)) };
            a
        }
        // SAFETY: `self` proves AVX.
        unsafe { settled(a) }
    }

    #[inline(always)]
    fn meet(self, a: __m256i, b: __m256i) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(a, b) == 0 }
    }

    #[inline(always)]
    fn zero_words(self, a: __m256i) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(a, self.splat(0)))) as u32
        }
    }

    #[inline(always)]
    fn transpose<const ROWS: usize>(self, rows: [__m256i; ROWS]) -> [__m256i; ROWS] {
        super::transpose_by_zips(
            rows,
            #[inline(always)]
            |a, b| {
                // SAFETY: `self` proves AVX2.
                unsafe {
                    if ROWS == RUN {
                        [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)]
                    } else {
                        [_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)]
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn prefetch<const NEAR: bool>(self, line: *const Line) {
        pack::prefetch::<NEAR>(line);
    }

    #[inline(always)]
    fn sift(self, from: (&[u64], usize), forbidden: u64, out: &mut [u64]) -> usize {
        pack::sift(self, from, forbidden, out)
    }

    #[inline(always)]
    fn sift_halves(self, from: (&[u64], usize), forbidden: u32, out: &mut [u32]) -> usize {
        pack::sift_halves(self, from, forbidden, out)
    }

    #[inline(always)]
    fn extend<const K: usize>(
        self,
        from: ([&[u64]; K], usize),
        added: [u64; K],
        out: [&mut [u64]; K],
    ) -> usize {
        pack::extend(self, from, added, out)
    }

    #[inline(always)]
    fn look_up(self, table: &[Line; 256], word: u64, byte: (usize, u8)) -> &Line {
        pack::look_up(table, word, byte)
    }

    #[inline(always)]
    fn hide<T>(self, whole: &T) -> &T {
        pack::hide(whole)
    }
}
