//! The hot loops: counting the pairs of a stream and a block that fit, 512 at a time.

use super::block::{BLOCK, Block};
use super::stream::{class_after, gap, latest_gap};
use super::tables::Tables;
use super::tallies::Tallies;
use crate::count::geometry::members;
use crate::count::kernel::{Lanes, Line, MOST_PARTS};

/// A block, with its tables built and a stream sifted for it.
#[derive(Clone, Copy)]
pub(super) struct Meeting<'a> {
    pub tables: &'a Tables,
    pub entries: &'a [u64],
    pub owners: &'a [u16; BLOCK],
    /// The block that comes next, to be fetched meanwhile.
    pub next: Block<'a>,
}

/// Adds each pair to its tally. `numbers` has the column of each class.
pub(super) fn count_singly<L: Lanes, const T: usize>(
    lanes: L,
    Meeting { tables, entries, owners, next }: Meeting<'_>,
    numbers: &[u16],
    tallies: &mut Tallies<'_>,
) {
    lanes.enter(
        #[inline(always)]
        move || {
            let (built, mut ahead) = (tables.built(), next.0.iter());
            for some in entries.chunks(32) {
                for line in ahead.by_ref().take(8) {
                    lanes.prefetch::<false>(line);
                }
                for &entry in some {
                    let fits = built.fits::<L, T>(lanes, entry);
                    if any(lanes, fits) {
                        let class = numbers[usize::from(tables.class_of(entry))];
                        carry_out(lanes, fits, owners, (tallies, class.into()), 1);
                    }
                }
            }
        },
    );
}

/// Adds the pairs of each class to its counters, which have `P` bit planes, `P` entries at a step.
/// A carry out of the top plane is rare, and goes straight to its tally.
pub(super) fn count_in_planes<L: Lanes, const T: usize, const P: usize>(
    lanes: L,
    Meeting { tables, entries, owners, .. }: Meeting<'_>,
    (counters, first_class): (&mut [Line], usize),
    tallies: &mut Tallies<'_>,
) {
    lanes.enter(
        #[inline(always)]
        move || {
            let (built, counters) = (tables.built(), counters.as_chunks_mut::<P>().0);
            let mut latest = gap(first_class);
            // What is left over is gaps.
            for step in entries.as_chunks::<P>().0 {
                // The gaps between two classes include the first or the last entry of some step.
                latest = latest_gap(step[0], latest);
                let class = class_after(latest);
                latest = latest_gap(step[P - 1], latest);
                let planes = &mut counters[class];
                let fits = |at: usize| step[at % P];
                let (a, b) =
                    (built.fits::<L, T>(lanes, fits(0)), built.fits::<L, T>(lanes, fits(1)));
                let (c, d) =
                    (built.fits::<L, T>(lanes, fits(2)), built.fits::<L, T>(lanes, fits(3)));
                let mut over = [lanes.splat(0); MOST_PARTS];
                for part in 0..L::PARTS {
                    let mut ones = lanes.get(&planes[0], part);
                    let mut carry = add_two(lanes, &mut ones, a[part], b[part]);
                    if P == 4 {
                        let mut twos = lanes.get(&planes[1], part);
                        let second = add_two(lanes, &mut ones, c[part], d[part]);
                        carry = add_two(lanes, &mut twos, carry, second);
                        lanes.set(&mut planes[1], part, twos);
                    }
                    lanes.set(&mut planes[0], part, ones);
                    for plane in &mut planes[P / 2..] {
                        let old = lanes.get(plane, part);
                        lanes.set(plane, part, lanes.xor(old, carry));
                        carry = lanes.and(old, carry);
                    }
                    over[part] = carry;
                }
                if any(lanes, over) {
                    carry_out(lanes, over, owners, (tallies, class), 1 << P);
                }
            }
        },
    );
}

/// A carry-save adder: adds two planes to `sum`, and returns the carries.
#[inline(always)]
fn add_two<L: Lanes>(
    lanes: L,
    sum: &mut L::Register,
    a: L::Register,
    b: L::Register,
) -> L::Register {
    let odd = lanes.xor(a, b);
    let carry = lanes.or(lanes.and(a, b), lanes.and(*sum, odd));
    *sum = lanes.xor(*sum, odd);
    carry
}

#[inline(always)]
fn any<L: Lanes>(lanes: L, bits: [L::Register; MOST_PARTS]) -> bool {
    let mut all = bits[0];
    for &part in &bits[1..L::PARTS] {
        all = lanes.or(all, part);
    }
    lanes.meet(all, all)
}

/// Adds `worth` to the tally of each placement that has a bit.
#[inline(always)]
fn carry_out<L: Lanes>(
    lanes: L,
    bits: [L::Register; MOST_PARTS],
    owners: &[u16; BLOCK],
    (tallies, class): (&mut Tallies<'_>, usize),
    worth: u16,
) {
    rare();
    let (mut line, mut zero) = (Line::ZERO, 0);
    for (part, &bits) in bits[..L::PARTS].iter().enumerate() {
        lanes.set(&mut line, part, bits);
        zero |= lanes.zero_words(bits) << (part * L::BYTES / 8);
    }
    let words: &[u64; 8] = bytemuck::cast_ref(&line);
    for at in members(!zero as u8) {
        let mut word = u64::from_le(words[at]);
        while word != 0 {
            tallies.add(owners[64 * at + word.trailing_zeros() as usize].into(), class, worth);
            word &= word - 1;
        }
    }
}

/// Tells the compiler to keep what follows out of the hot loop's way.
#[cold]
#[inline(always)]
fn rare() {}
