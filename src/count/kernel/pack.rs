//! What the two x86 back ends share: above all, the loops that keep some of a register's words.

use std::arch::asm;
use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};

use super::{LINE, Lanes, Line, SLACK};

pub(super) trait Pack: Lanes {
    const WORDS: usize = Self::BYTES / 8;

    /// Moves the words that have a bit in `kept` to the front.
    fn pack(self, words: Self::Register, kept: u32) -> Self::Register;

    /// [`Lanes::sift_halves`] for two registers: the halves that are kept, and a bit for each.
    fn pack_halves(self, entries: [Self::Register; 2], forbidden: u32) -> (Self::Register, u32);
}

/// A sifting reads this many registers ahead of its writing. A load may wait to learn where every
/// earlier store goes, and here that depends on what was loaded before.
const AHEAD: usize = 8;

/// [`Lanes::sift`].
#[inline(always)]
pub(super) fn sift<L: Pack>(
    lanes: L,
    from: (&[u64], usize),
    forbidden: u64,
    out: &mut [u64],
) -> usize {
    sift_by::<L, _, 1, AHEAD>(
        from,
        out,
        #[inline(always)]
        |[words]| {
            let free = lanes.zero_words(lanes.and(words, lanes.splat(forbidden)));
            (lanes.pack(words, free), free)
        },
    )
}

/// [`Lanes::sift_halves`].
#[inline(always)]
pub(super) fn sift_halves<L: Pack>(
    lanes: L,
    from: (&[u64], usize),
    forbidden: u32,
    out: &mut [u32],
) -> usize {
    sift_by::<L, _, 2, { AHEAD / 2 }>(
        from,
        out,
        #[inline(always)]
        |words| lanes.pack_halves(words, forbidden),
    )
}

/// `keep` turns `K` registers into one, and says which of their words it kept.
#[inline(always)]
fn sift_by<L: Pack, E, const K: usize, const TIMES: usize>(
    (from, length): (&[u64], usize),
    out: &mut [E],
    keep: impl Fn([L::Register; K]) -> (L::Register, u32),
) -> usize {
    let (each, all) = (K * L::WORDS, TIMES * K * L::WORDS);
    assert!(each * size_of::<E>() == L::BYTES && 2 * all <= SLACK);
    assert!(from.len().min(out.len()) >= length + SLACK);
    // SAFETY: a register is plain bytes. No more than `2 * all` words past `length` are read.
    let read =
        |at: usize| unsafe { from.as_ptr().add(at).cast::<[L::Register; K]>().read_unaligned() };
    let (mut ahead, mut kept) = (std::array::from_fn::<_, TIMES, _>(|time| read(time * each)), 0);
    let mut sift = inlined(
        #[inline(always)]
        |at: usize, inside: u64| {
            for (time, words) in ahead.iter_mut().enumerate() {
                let (packed, free) = keep(std::mem::replace(words, read(at + all + time * each)));
                // SAFETY: the store starts within `length`, as no more are kept than were inside it.
                unsafe { out.as_mut_ptr().add(kept).cast::<L::Register>().write_unaligned(packed) };
                kept += (free & (inside >> (time * each)) as u32).count_ones() as usize;
            }
        },
    );
    for group in 0..length / all {
        sift(group * all, u64::MAX);
    }
    sift(length - length % all, (1 << (length % all)) - 1);
    kept
}

/// Only an argument can carry an attribute.
#[inline(always)]
fn inlined<F>(closure: F) -> F {
    closure
}

/// [`Lanes::extend`].
#[inline(always)]
pub(super) fn extend<L: Pack, const K: usize>(
    lanes: L,
    (from, length): ([&[u64]; K], usize),
    added: [u64; K],
    out: [&mut [u64]; K],
) -> usize {
    for array in 0..K {
        assert!(from[array].len().min(out[array].len()) >= length + SLACK);
    }
    let (mut at, mut kept) = (0, 0);
    while at < length {
        let inside = (1 << (length - at).min(L::WORDS)) - 1;
        // SAFETY: a register is plain bytes, and at most `SLACK` words. `kept <= at < length`.
        unsafe {
            let read = |array: usize| from[array].as_ptr().add(at).cast::<L::Register>();
            let clashes = lanes.and(read(0).read_unaligned(), lanes.splat(added[0]));
            let free = lanes.zero_words(clashes) & inside;
            for array in 0..K {
                let words = lanes.add(read(array).read_unaligned(), lanes.splat(added[array]));
                let to = out[array].as_mut_ptr().add(kept).cast::<L::Register>();
                to.write_unaligned(lanes.pack(words, free));
            }
            kept += free.count_ones() as usize;
        }
        at += L::WORDS;
    }
    kept
}

/// [`Lanes::prefetch`].
#[inline(always)]
pub(super) fn prefetch<const NEAR: bool>(line: *const Line) {
    // SAFETY: every x86-64 processor has the instruction, and it takes any address.
    unsafe {
        if NEAR {
            _mm_prefetch::<_MM_HINT_T0>(line.cast());
        } else {
            _mm_prefetch::<_MM_HINT_T1>(line.cast());
        }
    }
}

/// [`Lanes::look_up`] in two instructions. Left to itself, the compiler shifts a copy instead of
/// rotating, which takes a third.
#[inline(always)]
pub(super) fn look_up(table: &[Line; 256], word: u64, (byte, mask): (usize, u8)) -> &Line {
    let mut rotated = word.rotate_right(8 * byte as u32).rotate_left(LINE.ilog2());
    // SAFETY: the block has no instructions, and the offset is that of one of the 256 lines.
    unsafe {
        asm!("/* {0} */", inout(reg) rotated, options(pure, nomem, nostack, preserves_flags));
        &*table.as_ptr().byte_add(rotated as usize & (usize::from(mask) * LINE))
    }
}

/// [`Lanes::hide`].
#[inline(always)]
pub(super) fn hide<T>(whole: &T) -> &T {
    let mut pointer = std::ptr::from_ref(whole);
    // SAFETY: the block has no instructions, so the pointer is still that of `whole`.
    unsafe {
        asm!("/* {0} */", inout(reg) pointer, options(readonly, nostack, preserves_flags));
        &*pointer
    }
}
