//! The AVX-512 back end: a line is one register.

use std::arch::x86_64::*;

use super::pack::{self, Pack};
use super::{Lanes, Line, MOST_PARTS, RUN};

/// Proof that the processor has every feature that [`enabled`] names.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub fn new() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

#[inline(never)]
#[target_feature(enable = "avx512bitalg,avx512bw,avx512dq,avx512vbmi,avx512vl,avx512vpopcntdq")]
#[target_feature(enable = "bmi1,bmi2,popcnt")]
fn enabled<R>(work: impl FnOnce() -> R) -> R {
    work()
}

impl Pack for Avx512 {
    #[inline(always)]
    fn pack_halves(self, [a, b]: [__m512i; 2], forbidden: u32) -> (__m512i, u32) {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let evens =
                _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
            let low = _mm512_permutex2var_epi32(a, evens, b);
            let high = _mm512_permutex2var_epi32(a, self.or(evens, _mm512_set1_epi32(1)), b);
            let free = _mm512_testn_epi32_mask(high, _mm512_set1_epi32(forbidden as i32));
            (_mm512_mask_compress_epi32(low, free, low), free.into())
        }
    }

    #[inline(always)]
    fn pack(self, words: __m512i, kept: u32) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_mask_compress_epi64(words, kept as u8, words) }
    }
}

// SAFETY: the register is plain bytes, and a line holds a whole number of them.
unsafe impl Lanes for Avx512 {
    type Register = __m512i;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, word: u64) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_set1_epi64(word as i64) }
    }

    #[inline(always)]
    fn of_runs(self, runs: [&[u8; RUN]; MOST_PARTS]) -> __m512i {
        // SAFETY: `self` proves AVX-512, and each load is of one run.
        unsafe {
            let low = _mm256_loadu2_m128i(runs[1].as_ptr().cast(), runs[0].as_ptr().cast());
            let high = _mm256_loadu2_m128i(runs[3].as_ptr().cast(), runs[2].as_ptr().cast());
            _mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high)
        }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn or(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_or_si512(a, b) }
    }

    #[inline(always)]
    fn xor(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_xor_si512(a, b) }
    }

    #[inline(always)]
    fn add(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_add_epi64(a, b) }
    }

    #[inline(always)]
    fn up(self, a: __m512i, bits: u32) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_sll_epi64(a, _mm_cvtsi32_si128(bits as i32)) }
    }

    #[inline(always)]
    fn down(self, a: __m512i, bits: u32) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_srl_epi64(a, _mm_cvtsi32_si128(bits as i32)) }
    }

    #[inline(always)]
    fn ones(self, a: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_popcnt_epi8(a) }
    }

    #[inline(always)]
    fn add_three(self, [a, b, c]: [__m512i; 3]) -> [__m512i; 2] {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            [_mm512_ternarylogic_epi32::<0x96>(a, b, c), _mm512_ternarylogic_epi32::<0xe8>(a, b, c)]
        }
    }

    #[inline(always)]
    fn trade(self, [low, high]: [__m512i; 2], by: u32, mask: u64) -> [__m512i; 2] {
        // SAFETY: `self` proves AVX-512.
        let pick =
            |mask, a, b| unsafe { _mm512_ternarylogic_epi64::<0xca>(self.splat(mask), a, b) };
        [pick(mask << by, self.up(high, by), low), pick(mask, self.down(low, by), high)]
    }

    #[inline(always)]
    fn meet(self, a: __m512i, b: __m512i) -> bool {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_test_epi32_mask(a, b) != 0 }
    }

    #[inline(always)]
    fn zero_words(self, a: __m512i) -> u32 {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_testn_epi64_mask(a, a).into() }
    }

    #[inline(always)]
    fn transpose<const ROWS: usize>(self, rows: [__m512i; ROWS]) -> [__m512i; ROWS] {
        super::transpose_by_zips(
            rows,
            #[inline(always)]
            |a, b| {
                // SAFETY: `self` proves AVX-512.
                unsafe {
                    if ROWS == RUN {
                        [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)]
                    } else {
                        [_mm512_unpacklo_epi16(a, b), _mm512_unpackhi_epi16(a, b)]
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
