//! The vector back ends: the only unsafe code in the join.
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
#[cfg(target_arch = "x86_64")]
mod pack;
mod portable;
#[cfg(test)]
mod tests;

pub use choice::Kernel;
pub(super) use choice::WithLanes;

/// Bytes in a line.
pub(super) const LINE: usize = 64;

/// Bytes in a run, the span within which a register's bytes are shuffled.
pub(super) const RUN: usize = 16;

/// The most registers that a line takes.
pub(super) const MOST_PARTS: usize = LINE / RUN;

/// Words past the end of its input, and of its result, that a sifting may touch.
pub(super) const SLACK: usize = 128;

/// 512 bits, on a cache line of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Line(pub [u8; LINE]);

// SAFETY: it is 64 bytes with no padding, and any bits are valid.
unsafe impl bytemuck::Zeroable for Line {}
// SAFETY: as above.
unsafe impl bytemuck::Pod for Line {}

impl Line {
    pub const ZERO: Self = Self([0; LINE]);
}

/// A line in registers, of which the first [`Lanes::PARTS`] are in use.
pub(super) type Parts<L> = [<L as Lanes>::Register; MOST_PARTS];

/// Operations on one register. Every method must be inlined into a call of [`Lanes::enter`].
///
/// # Safety
///
/// A register must be plain bytes, of which a line holds a whole number.
pub(super) unsafe trait Lanes: Copy + Send + 'static {
    type Register: Copy;

    /// Bytes in a register.
    const BYTES: usize = size_of::<Self::Register>();

    /// Registers in a line.
    const PARTS: usize = LINE / Self::BYTES;

    /// Runs `work`, compiled with this back end's instructions.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// A register with this in every 64-bit word.
    fn splat(self, word: u64) -> Self::Register;

    /// A register from as many of `runs` as it holds.
    fn of_runs(self, runs: [&[u8; RUN]; MOST_PARTS]) -> Self::Register;

    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;

    fn or(self, a: Self::Register, b: Self::Register) -> Self::Register;

    fn xor(self, a: Self::Register, b: Self::Register) -> Self::Register;

    /// Adds word by word, wrapping.
    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;

    /// Shifts each word towards its top.
    fn up(self, a: Self::Register, bits: u32) -> Self::Register;

    /// Shifts each word towards its bottom.
    fn down(self, a: Self::Register, bits: u32) -> Self::Register;

    /// The number of ones in each byte.
    fn ones(self, a: Self::Register) -> Self::Register;

    /// Whether the two have a bit in common.
    fn meet(self, a: Self::Register, b: Self::Register) -> bool;

    /// A bit for each word that is zero.
    fn zero_words(self, a: Self::Register) -> u32;

    /// Transposes the square matrices that lie side by side, a run for each row. A cell is a byte
    /// if there are 16 rows, and two if there are 8.
    fn transpose<const ROWS: usize>(self, rows: [Self::Register; ROWS]) -> [Self::Register; ROWS];

    /// Hints that a line will be needed: at once if `NEAR`. It need not exist.
    #[inline(always)]
    fn prefetch<const NEAR: bool>(self, _line: *const Line) {}

    /// Takes so many words of an array, copies to `out` those that have no `forbidden` bit, and says
    /// how many they are. Both arrays must be [`SLACK`] longer.
    #[inline(always)]
    fn sift(self, from: (&[u64], usize), forbidden: u64, out: &mut [u64]) -> usize {
        sift_one_by_one(&from.0[..from.1], forbidden, out, |entry| entry)
    }

    /// The same, but it tests their high halves, and copies their low ones.
    #[inline(always)]
    fn sift_halves(self, from: (&[u64], usize), forbidden: u32, out: &mut [u32]) -> usize {
        sift_one_by_one(&from.0[..from.1], u64::from(forbidden) << 32, out, |entry| entry as u32)
    }

    /// Takes the first `length` words of parallel arrays, and writes those whose first word has no
    /// bit of the first of `added` to `out`, with `added` added. Says how many there are. All the
    /// arrays must be [`SLACK`] longer than `length`.
    #[inline(always)]
    fn extend<const K: usize>(
        self,
        (from, length): ([&[u64]; K], usize),
        added: [u64; K],
        out: [&mut [u64]; K],
    ) -> usize {
        let mut kept = 0;
        for (at, &first) in from[0][..length].iter().enumerate() {
            for array in 0..K {
                out[array][kept] = from[array][at].wrapping_add(added[array]);
            }
            kept += usize::from(first & added[0] == 0);
        }
        kept
    }

    /// The line of `table` whose number is byte `byte` of `word`, less the bits that `mask` lacks.
    #[inline(always)]
    fn look_up(self, table: &[Line; 256], word: u64, (byte, mask): (usize, u8)) -> &Line {
        &table[usize::from((word >> (8 * byte)) as u8 & mask)]
    }

    /// The same reference. Told nothing of it, the compiler cannot give the address of each of its
    /// parts a register ahead of a loop, and run out of them.
    #[inline(always)]
    fn hide<T>(self, whole: &T) -> &T {
        whole
    }

    /// Has `a` computed by now. Where registers are few, the compiler would put that off, and run
    /// out of them.
    #[inline(always)]
    fn settle(self, a: Self::Register) -> Self::Register {
        a
    }

    /// One of the registers of a line.
    #[inline(always)]
    fn get(self, line: &Line, part: usize) -> Self::Register {
        assert!(part < Self::PARTS);
        // SAFETY: a register is plain bytes, and this one lies within the line, which is aligned.
        unsafe { *(line as *const Line).cast::<Self::Register>().add(part) }
    }

    #[inline(always)]
    fn set(self, line: &mut Line, part: usize, value: Self::Register) {
        assert!(part < Self::PARTS);
        // SAFETY: as for `get`.
        unsafe { *(line as *mut Line).cast::<Self::Register>().add(part) = value }
    }

    #[inline(always)]
    fn get_all(self, line: &Line) -> Parts<Self> {
        std::array::from_fn(|part| self.get(line, part % Self::PARTS))
    }

    #[inline(always)]
    fn set_all(self, line: &mut Line, parts: Parts<Self>) {
        for (part, &value) in parts[..Self::PARTS].iter().enumerate() {
            self.set(line, part, value);
        }
    }

    /// A carry-save adder: each bit's sum, and its carry.
    #[inline(always)]
    fn add_three(self, [a, b, c]: [Self::Register; 3]) -> [Self::Register; 2] {
        let odd = self.xor(b, c);
        [self.xor(a, odd), self.or(self.and(b, c), self.and(a, odd))]
    }

    /// Trades the bits of `high` that `mask` picks for those of `low` that lie `by` places above.
    #[inline(always)]
    fn trade(self, [low, high]: [Self::Register; 2], by: u32, mask: u64) -> [Self::Register; 2] {
        let moved = self.and(self.xor(self.down(low, by), high), self.splat(mask));
        [self.xor(low, self.up(moved, by)), self.xor(high, moved)]
    }
}

#[inline(always)]
fn sift_one_by_one<E>(entries: &[u64], forbidden: u64, out: &mut [E], part: fn(u64) -> E) -> usize {
    let mut kept = 0;
    for &entry in entries {
        out[kept] = part(entry);
        kept += usize::from(entry & forbidden == 0);
    }
    kept
}

/// [`Lanes::transpose`] from `zip`, which interleaves the cells of two rows' first halves, and then
/// of their second.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
fn transpose_by_zips<R: Copy, const ROWS: usize>(
    mut rows: [R; ROWS],
    zip: impl Fn(R, R) -> [R; 2],
) -> [R; ROWS] {
    for _ in 0..ROWS.ilog2() {
        let old = rows;
        for row in 0..ROWS / 2 {
            [rows[2 * row], rows[2 * row + 1]] = zip(old[row], old[row + ROWS / 2]);
        }
    }
    rows
}
