//! The vector back ends: the only unsafe code in the crate.
//!
//! The join is written once over [`Lanes`]. Each back end is a token that can be made only on a
//! processor with its instructions, so holding one proves that they are safe to run.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod choice;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(test)]
mod tests;

pub use choice::Kernel;
pub(super) use choice::WithLanes;

/// Byte lanes in a vector.
pub(super) const LANES: usize = 64;

/// Entries past the end of its result that a sift may scribble on.
pub(super) const SLACK: usize = 16;

/// A vector in memory, on a cache line of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Bytes(pub [u8; LANES]);

impl Bytes {
    pub const ZERO: Self = Self([0; LANES]);
}

/// Placements as two parallel slices: diagonals, then columns.
pub(super) type Pairs<'a> = [&'a [u64]; 2];

/// Operations on 64 byte lanes. Every method must be inlined into a call of [`Lanes::enter`].
pub(super) trait Lanes: Copy + Send + 'static {
    type Vector: Copy;

    /// Runs `work`, compiled with this back end's instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    fn load(self, bytes: &[u8; LANES]) -> Self::Vector;

    fn bytes(self, vector: Self::Vector) -> Bytes;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Adds the number of set bits in each lane of `bits` to that lane of `sums`, wrapping.
    fn add_ones(self, sums: Self::Vector, bits: Self::Vector) -> Self::Vector;

    /// The same for the low and the high half of each lane apart. The sums start at zero, and are
    /// in whatever form suits the back end until [`Lanes::nibble_ones`] reads them.
    #[inline(always)]
    fn add_nibble_ones(
        self,
        [low, high]: [Self::Vector; 2],
        bits: Self::Vector,
    ) -> [Self::Vector; 2] {
        [
            self.add_ones(low, self.and(bits, self.load(&[0x0f; LANES]))),
            self.add_ones(high, self.and(bits, self.load(&[0xf0; LANES]))),
        ]
    }

    /// The counts for the low and the high halves, from sums that [`Lanes::add_nibble_ones`] made.
    #[inline(always)]
    fn nibble_ones(self, sums: [Self::Vector; 2]) -> [Self::Vector; 2] {
        sums
    }

    /// Subtracts lane by lane, wrapping.
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Adds each run of eight lanes of `bytes` to the 64-bit number in that place in `totals`.
    fn add_eights(self, totals: Self::Vector, bytes: Self::Vector) -> Self::Vector;

    /// Within each run of 16 lanes, interleaves the first halves of `a` and `b`, then the second.
    fn zip(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// Copies to `out` the values whose key has no `forbidden` bit, and says how many there are.
    /// `out` must have room for all of them and [`SLACK`] more.
    #[inline(always)]
    fn sift(self, keys: &[u32], values: &[u32], forbidden: u32, out: &mut [u32]) -> usize {
        sift_one_by_one(keys, values, forbidden, out)
    }

    /// Adds the queens `added` (diagonals, columns) to each placement of `from` that they do not
    /// attack, writes those to `out`, and says how many there are. Room as for [`Lanes::sift`].
    #[inline(always)]
    fn extend(self, from: Pairs<'_>, added: [u64; 2], out: [&mut [u64]; 2]) -> usize {
        let [out_diagonals, out_columns] = out;
        let mut kept = 0;
        for (&diagonals, &columns) in from[0].iter().zip(from[1]) {
            out_diagonals[kept] = diagonals | added[0];
            out_columns[kept] = columns | added[1];
            kept += usize::from(diagonals & added[0] == 0);
        }
        kept
    }

    /// Byte number `byte` of `word`, as an index of vectors.
    #[inline(always)]
    fn byte(self, word: u64, byte: usize) -> usize {
        usize::from((word >> (8 * byte)) as u8)
    }

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        self.load(&[0; LANES])
    }

    /// Adds run number `run` of 16 lanes of each half to that half of `cells`, saturating.
    #[inline(always)]
    fn add_run(self, cells: &mut [u16; 32], halves: [Self::Vector; 2], run: usize) {
        for (cells, &half) in cells.as_chunks_mut::<16>().0.iter_mut().zip(&halves) {
            let half = self.bytes(half);
            for (cell, &added) in cells.iter_mut().zip(&half.0.as_chunks::<16>().0[run]) {
                *cell = cell.saturating_add(added.into());
            }
        }
    }

    /// Transposes four 16 by 16 matrices of bytes that lie side by side.
    #[inline(always)]
    fn transpose(self, rows: [Self::Vector; 16]) -> [Self::Vector; 16] {
        self.riffle(self.riffle(self.riffle(self.riffle(rows))))
    }

    /// Zips each row with the one eight below. Written out, so that the rows stay in registers.
    #[inline(always)]
    fn riffle(self, rows: [Self::Vector; 16]) -> [Self::Vector; 16] {
        let ([a, b], [c, d]) = (self.zip(rows[0], rows[8]), self.zip(rows[1], rows[9]));
        let ([e, f], [g, h]) = (self.zip(rows[2], rows[10]), self.zip(rows[3], rows[11]));
        let ([i, j], [k, l]) = (self.zip(rows[4], rows[12]), self.zip(rows[5], rows[13]));
        let ([m, n], [o, p]) = (self.zip(rows[6], rows[14]), self.zip(rows[7], rows[15]));
        [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]
    }
}

#[inline(always)]
fn sift_one_by_one(keys: &[u32], values: &[u32], forbidden: u32, out: &mut [u32]) -> usize {
    let mut kept = 0;
    for (&key, &value) in keys.iter().zip(values) {
        out[kept] = value;
        kept += usize::from(key & forbidden == 0);
    }
    kept
}

/// [`Lanes::byte`] in two instructions, the scaling of the index included. Left to itself, the
/// compiler shifts a copy instead of rotating, which takes a third.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn byte_by_rotation(word: u64, byte: usize) -> usize {
    let mut rotated = word.rotate_right(8 * byte as u32).rotate_left(6);
    // SAFETY: the block has no instructions.
    unsafe {
        std::arch::asm!("/* {0} */", inout(reg) rotated, options(pure, nomem, nostack, preserves_flags))
    };
    usize::from((rotated >> 6) as u8)
}
