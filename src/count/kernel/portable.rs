//! The back end for any processor: plain loops, shaped so that the compiler can vectorise them.

use bytemuck::cast;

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
    fn add_nibble_ones(self, [low, high]: [Bytes; 2], bits: Bytes) -> [Bytes; 2] {
        let ones = lane_by_lane(bits, bits, |bits, _| {
            let twos = bits.wrapping_sub(bits >> 1 & 0x55);
            (twos & 0x33).wrapping_add(twos >> 2 & 0x33)
        });
        [
            lane_by_lane(low, ones, |sum, ones| sum.wrapping_add(ones & 15)),
            lane_by_lane(high, ones, |sum, ones| sum.wrapping_add(ones >> 4)),
        ]
    }

    #[inline(always)]
    fn subtract(self, a: Bytes, b: Bytes) -> Bytes {
        lane_by_lane(a, b, u8::wrapping_sub)
    }

    #[inline(always)]
    fn add_eights(self, totals: Bytes, bytes: Bytes) -> Bytes {
        let (mut totals, bytes): ([u64; 8], [u64; 8]) = (cast(totals.0), cast(bytes.0));
        for (total, word) in totals.iter_mut().zip(bytes) {
            let twos = (word & 0x00ff_00ff_00ff_00ff) + (word >> 8 & 0x00ff_00ff_00ff_00ff);
            let fours = twos + (twos >> 32);
            *total += (fours + (fours >> 16)) & 0xffff;
        }
        Bytes(cast(totals))
    }

    #[inline(always)]
    fn zip(self, a: Bytes, b: Bytes) -> [Bytes; 2] {
        let mut pairs = [0u16; LANES];
        for (pair, (a, b)) in pairs.iter_mut().zip(a.0.into_iter().zip(b.0)) {
            *pair = (u16::from(a) | u16::from(b) << 8).to_le();
        }
        let runs: [[u8; 16]; 8] = cast(pairs);
        [
            Bytes(cast([runs[0], runs[2], runs[4], runs[6]])),
            Bytes(cast([runs[1], runs[3], runs[5], runs[7]])),
        ]
    }

    /// By swapping ever smaller squares, since a compiler seldom finds the shuffles for zips.
    #[inline(never)]
    fn transpose(self, rows: [Bytes; 16]) -> [Bytes; 16] {
        let mut rows: [[u64; 8]; 16] = rows.map(|row| cast::<_, [u64; 8]>(row.0).map(u64::from_le));
        let (top, bottom) = rows.split_at_mut(8);
        for (upper, lower) in top.iter_mut().zip(bottom) {
            for run in 0..4 {
                std::mem::swap(&mut upper[2 * run + 1], &mut lower[2 * run]);
            }
        }
        swap_squares::<4>(&mut rows, 0x0000_0000_ffff_ffff);
        swap_squares::<2>(&mut rows, 0x0000_ffff_0000_ffff);
        swap_squares::<1>(&mut rows, 0x00ff_00ff_00ff_00ff);
        rows.map(|row| Bytes(cast(row.map(u64::to_le))))
    }
}

/// In each square of twice `SIDE` bytes, swaps the upper right and lower left quarters. `left` has
/// the bytes of the left quarters.
#[inline(always)]
fn swap_squares<const SIDE: usize>(rows: &mut [[u64; 8]; 16], left: u64) {
    for square in rows.chunks_exact_mut(2 * SIDE) {
        let (top, bottom) = square.split_at_mut(SIDE);
        for (upper, lower) in top.as_flattened_mut().iter_mut().zip(bottom.as_flattened_mut()) {
            let swapped = (*upper >> (8 * SIDE) ^ *lower) & left;
            *upper ^= swapped << (8 * SIDE);
            *lower ^= swapped;
        }
    }
}
