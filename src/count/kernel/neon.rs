//! The NEON back end: a vector is four registers.

use std::arch::aarch64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::{Bytes, LANES, Lanes, SLACK, sift_one_by_one};

/// Proof that the processor has NEON.
#[derive(Clone, Copy)]
pub(super) struct Neon(());

impl Neon {
    pub fn new() -> Option<Self> {
        // The casts between lane widths assume this byte order.
        let usable = cfg!(target_endian = "little");
        (usable && std::arch::is_aarch64_feature_detected!("neon")).then_some(Self(()))
    }
}

#[inline(never)]
#[target_feature(enable = "neon")]
fn enabled<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// For each set of four 32-bit lanes, the positions of its members' bytes.
static POSITIONS: [u128; 16] = {
    let mut table = [0; 16];
    let mut set = 1usize;
    while set < 16 {
        let first = 0x0302_0100 + 0x0404_0404 * set.trailing_zeros() as u128;
        table[set] = table[set & (set - 1)] << 32 | first;
        set += 1;
    }
    table
};

impl Lanes for Neon {
    type Vector = [uint8x16_t; 4];

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves NEON.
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
        // SAFETY: `self` proves NEON.
        from_fn(|i| unsafe { vandq_u8(a[i], b[i]) })
    }

    #[inline(always)]
    fn add_ones(self, sums: Self::Vector, bits: Self::Vector) -> Self::Vector {
        // SAFETY: `self` proves NEON.
        from_fn(|i| unsafe { vaddq_u8(sums[i], vcntq_u8(bits[i])) })
    }

    #[inline(always)]
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        // SAFETY: `self` proves NEON.
        from_fn(|i| unsafe { vsubq_u8(a[i], b[i]) })
    }

    #[inline(always)]
    fn add_eights(self, totals: Self::Vector, bytes: Self::Vector) -> Self::Vector {
        // SAFETY: `self` proves NEON.
        from_fn(|i| unsafe {
            let fours = vpaddlq_u16(vpaddlq_u8(bytes[i]));
            vreinterpretq_u8_u64(vpadalq_u32(vreinterpretq_u64_u8(totals[i]), fours))
        })
    }

    #[inline(always)]
    fn zip(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2] {
        // SAFETY: `self` proves NEON.
        unsafe { [from_fn(|i| vzip1q_u8(a[i], b[i])), from_fn(|i| vzip2q_u8(a[i], b[i]))] }
    }

    #[inline(always)]
    fn sift(self, keys: &[u32], values: &[u32], forbidden: u32, out: &mut [u32]) -> usize {
        assert!(values.len() >= keys.len() && out.len() >= keys.len() + SLACK);
        let (whole, mut kept) = (keys.len() / 4 * 4, 0);
        for at in (0..whole).step_by(4) {
            // SAFETY: `self` proves NEON. The loads end at or before `keys.len()`, and so does
            // the store, as `kept <= at`.
            unsafe {
                let clash = vtstq_u32(vld1q_u32(keys.as_ptr().add(at)), vdupq_n_u32(forbidden));
                let free = vaddvq_u32(vbicq_u32(vld1q_u32([1, 2, 4, 8].as_ptr()), clash));
                let order = vld1q_u8(POSITIONS[free as usize].to_le_bytes().as_ptr());
                let packed = vqtbl1q_u8(vld1q_u8(values.as_ptr().add(at).cast()), order);
                vst1q_u8(out.as_mut_ptr().add(kept).cast(), packed);
                kept += free.count_ones() as usize;
            }
        }
        kept + sift_one_by_one(&keys[whole..], &values[whole..], forbidden, &mut out[kept..])
    }
}
