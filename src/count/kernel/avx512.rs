//! The AVX-512 back end: a vector is one register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Bytes, LANES, Lanes, Pairs, SLACK};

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

impl Lanes for Avx512 {
    type Vector = __m512i;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8; LANES]) -> __m512i {
        // SAFETY: both types are 64 bytes, and any bits are valid in either.
        unsafe { transmute::<[u8; LANES], __m512i>(*bytes) }
    }

    #[inline(always)]
    fn bytes(self, vector: __m512i) -> Bytes {
        // SAFETY: both types are 64 bytes, and any bits are valid in either.
        unsafe { transmute::<__m512i, Bytes>(vector) }
    }

    #[inline(always)]
    fn and(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 F.
        unsafe { _mm512_and_si512(a, b) }
    }

    #[inline(always)]
    fn add_ones(self, sums: __m512i, bits: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 BW and BITALG.
        unsafe { _mm512_add_epi8(sums, _mm512_popcnt_epi8(bits)) }
    }

    /// Sums the low halves and the whole lanes, which takes no masking.
    #[inline(always)]
    fn add_nibble_ones(self, [low, whole]: [__m512i; 2], bits: __m512i) -> [__m512i; 2] {
        // SAFETY: `self` proves AVX-512 BW and VBMI.
        let low = unsafe {
            let ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            _mm512_add_epi8(low, _mm512_permutexvar_epi8(bits, _mm512_broadcast_i32x4(ones)))
        };
        [low, self.add_ones(whole, bits)]
    }

    #[inline(always)]
    fn nibble_ones(self, [low, whole]: [__m512i; 2]) -> [__m512i; 2] {
        [low, self.subtract(whole, low)]
    }

    #[inline(always)]
    fn subtract(self, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 BW.
        unsafe { _mm512_sub_epi8(a, b) }
    }

    #[inline(always)]
    fn add_eights(self, totals: __m512i, bytes: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 BW.
        unsafe { _mm512_add_epi64(totals, _mm512_sad_epu8(bytes, _mm512_setzero_si512())) }
    }

    #[inline(always)]
    fn byte(self, word: u64, byte: usize) -> usize {
        super::byte_by_rotation(word, byte)
    }

    #[inline(always)]
    fn zip(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
        // SAFETY: `self` proves AVX-512 BW.
        unsafe { [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)] }
    }

    #[inline(always)]
    fn add_run(self, cells: &mut [u16; 32], [a, b]: [__m512i; 2], run: usize) {
        const FIRST_RUNS: [u16; 32] = [
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, // from `a`
            64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, // from `b`
        ];
        // SAFETY: `self` proves AVX-512 BW and VBMI, and both arrays are 64 bytes.
        unsafe {
            let first_runs = _mm512_loadu_si512(FIRST_RUNS.as_ptr().cast());
            let picked = _mm512_add_epi16(first_runs, _mm512_set1_epi16(16 * run as i16));
            let widened = _mm512_maskz_permutex2var_epi8(0x5555_5555_5555_5555, a, picked, b);
            let sums = _mm512_adds_epu16(_mm512_loadu_si512(cells.as_ptr().cast()), widened);
            _mm512_storeu_si512(cells.as_mut_ptr().cast(), sums);
        }
    }

    #[inline(always)]
    fn sift(self, keys: &[u32], values: &[u32], forbidden: u32, out: &mut [u32]) -> usize {
        assert!(values.len() >= keys.len() && out.len() >= keys.len() + SLACK);
        let (whole, mut kept) = (keys.len() / 16 * 16, 0);
        // SAFETY: `self` proves AVX-512 F. The loads cover entries below `keys.len()`, the last
        // by its mask. As `kept <= at <= keys.len()`, a store of 16 ends within the slack.
        unsafe {
            let forbidden = _mm512_set1_epi32(forbidden as i32);
            for at in (0..whole).step_by(16) {
                let key = _mm512_loadu_si512(keys.as_ptr().add(at).cast());
                let value = _mm512_loadu_si512(values.as_ptr().add(at).cast());
                let free = _mm512_testn_epi32_mask(key, forbidden);
                let packed = _mm512_mask_compress_epi32(value, free, value);
                _mm512_storeu_si512(out.as_mut_ptr().add(kept).cast(), packed);
                kept += free.count_ones() as usize;
            }
            let tail = ((1u32 << (keys.len() - whole)) - 1) as u16;
            let key = _mm512_maskz_loadu_epi32(tail, keys.as_ptr().add(whole).cast());
            let value = _mm512_maskz_loadu_epi32(tail, values.as_ptr().add(whole).cast());
            let free = _mm512_mask_testn_epi32_mask(tail, key, forbidden);
            let packed = _mm512_mask_compress_epi32(value, free, value);
            _mm512_storeu_si512(out.as_mut_ptr().add(kept).cast(), packed);
            kept + free.count_ones() as usize
        }
    }

    #[inline(always)]
    fn extend(self, from: Pairs<'_>, added: [u64; 2], out: [&mut [u64]; 2]) -> usize {
        let length = from[0].len();
        assert!(from[1].len() == length && out[0].len().min(out[1].len()) >= length + SLACK);
        let mut kept = 0;
        for at in (0..length).step_by(8) {
            let inside = ((1u32 << (length - at).min(8)) - 1) as u8;
            // SAFETY: `self` proves AVX-512 F. The mask keeps the loads below `length`. As
            // `kept <= at < length`, a store of 8 ends within the slack.
            unsafe {
                let diagonals = _mm512_maskz_loadu_epi64(inside, from[0].as_ptr().add(at).cast());
                let columns = _mm512_maskz_loadu_epi64(inside, from[1].as_ptr().add(at).cast());
                let attacked = _mm512_set1_epi64(added[0] as i64);
                let free = _mm512_mask_testn_epi64_mask(inside, diagonals, attacked);
                for (side, old) in [diagonals, columns].into_iter().enumerate() {
                    let new = _mm512_or_si512(old, _mm512_set1_epi64(added[side] as i64));
                    let packed = _mm512_mask_compress_epi64(new, free, new);
                    _mm512_storeu_si512(out[side].as_mut_ptr().add(kept).cast(), packed);
                }
                kept += free.count_ones() as usize;
            }
        }
        kept
    }
}
