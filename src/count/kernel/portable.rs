//! The back end for any processor: plain loops, shaped so that the compiler can vectorise them.

use super::{Bytes, LANES, Lanes};

#[derive(Clone, Copy)]
pub(super) struct Portable;

#[inline(always)]
fn lane_by_lane(mut a: Bytes, b: Bytes, combine: impl Fn(u8, u8) -> u8) -> Bytes {
    for lane in 0..LANES {
        a.0[lane] = combine(a.0[lane], b.0[lane]);
    }
    a
}

impl Lanes for Portable {
    type Vector = Bytes;

    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn load(self, bytes: &[u8; LANES]) -> Bytes {
        Bytes(*bytes)
    }

    #[inline(always)]
    fn bytes(self, vector: Bytes) -> Bytes {
        vector
    }

    #[inline(always)]
    fn and(self, a: Bytes, b: Bytes) -> Bytes {
        lane_by_lane(a, b, |a, b| a & b)
    }

    #[inline(always)]
    fn add_ones(self, sums: Bytes, bits: Bytes) -> Bytes {
        lane_by_lane(sums, bits, |sum, bits| sum.wrapping_add(bits.count_ones() as u8))
    }

    #[inline(always)]
    fn subtract(self, a: Bytes, b: Bytes) -> Bytes {
        lane_by_lane(a, b, u8::wrapping_sub)
    }

    #[inline(always)]
    fn add_eights(self, mut totals: Bytes, bytes: Bytes) -> Bytes {
        for (total, eight) in totals.0.as_chunks_mut().0.iter_mut().zip(bytes.0.chunks_exact(8)) {
            let sum: u64 = eight.iter().map(|&byte| u64::from(byte)).sum();
            *total = (u64::from_le_bytes(*total) + sum).to_le_bytes();
        }
        totals
    }

    #[inline(always)]
    fn zip(self, a: Bytes, b: Bytes) -> [Bytes; 2] {
        let mut zipped = [Bytes::ZERO; 2];
        for run in (0..LANES).step_by(16) {
            let mut both = [0; 32];
            for i in 0..16 {
                (both[2 * i], both[2 * i + 1]) = (a.0[run + i], b.0[run + i]);
            }
            zipped[0].0[run..run + 16].copy_from_slice(&both[..16]);
            zipped[1].0[run..run + 16].copy_from_slice(&both[16..]);
        }
        zipped
    }
}
