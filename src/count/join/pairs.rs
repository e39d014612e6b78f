//! The hot loops: counting the pairs of a stream and a block that fit, 512 at a time.
//!
//! An entry is whole, or only its code if that is short.

use super::block::{BLOCK, Block};
use super::carries::{BATCH, Carries, has_bits};
use super::stream::{STEP, class_after, gaps_left, is_gap};
use super::tables::{Built, Tables};
use super::tallies::Tallies;
use crate::count::geometry::members;
use crate::count::kernel::{Lanes, Line, MOST_PARTS, Parts};

/// The narrow tallies of more owners than this leave the second cache, and are fetched ahead.
const NEAR_OWNERS: usize = 3000;

/// A block, with its tables built.
#[derive(Clone, Copy)]
pub(super) struct Meeting<'a> {
    pub tables: &'a Tables,
    pub owners: &'a [u16; BLOCK],
    /// The block that comes next, to be fetched meanwhile.
    pub next: Block<'a>,
}

/// Adds each pair to its tally. `numbers` has the column of each class.
pub(super) fn count_singly<L: Lanes, const T: usize>(
    lanes: L,
    (Meeting { tables, owners, next }, entries): (Meeting<'_>, &[impl Copy + Into<u64>]),
    numbers: &[u16],
    (carries, tallies): (&mut Carries, &mut Tallies<'_>),
) {
    lanes.enter(
        #[inline(always)]
        move || {
            let (built, mut ahead) = (tables.built(), next.0.iter());
            let class_of = |entry| numbers[usize::from(tables.class_of(entry))].into();
            for some in entries.chunks(BATCH) {
                for line in ahead.by_ref().take(16) {
                    lanes.prefetch::<false>(line);
                }
                // Testing each line as it is made would keep the next look-ups waiting.
                for (at, entry) in (0..BATCH).zip(some.iter().map(|&entry| entry.into())) {
                    carries.note(lanes, at, built.fits::<L, T>(lanes, entry), entry);
                }
                let lines = members(carries.with_bits(lanes, some.len()));
                carries.add(lanes, (lines, 1), (owners, class_of), tallies);
            }
        },
    );
}

/// Counts the pairs of each class in `P` bit planes, and gives the class after the last. A carry out
/// of the top plane is rare, and goes straight to its tally.
pub(super) fn count_in_planes<L: Lanes, const T: usize, const P: usize>(
    lanes: L,
    (Meeting { tables, owners, .. }, entries): (Meeting<'_>, &[impl Copy + Into<u64>]),
    (counters, first_class, narrow): (&mut [Line], usize, &[Line]),
    (carries, tallies): (&mut Carries, &mut Tallies<'_>),
) -> usize {
    lanes.enter(
        #[inline(always)]
        move || {
            let (built, counters) = (tables.built(), counters.as_chunks_mut::<P>().0);
            let (mut rest, mut class, mut noted) = (entries, first_class, 0);
            let far = if tallies.owners > NEAR_OWNERS { &owners[..] } else { &[] };
            let (mut ahead, empty) = (far.as_chunks::<4>().0.iter(), [lanes.splat(0); MOST_PARTS]);
            let mut planes = [empty; P];
            counters[..first_class].fill([Line::ZERO; P]);
            while !rest.is_empty() {
                while noted < BATCH
                    && let Some(step) = rest.first_chunk().filter(|step| !is_gap(step[0].into()))
                {
                    let carry =
                        add_step::<L, T, P>(lanes, built, step.map(Into::into), &mut planes);
                    carries.note(lanes, noted, carry, class as u64);
                    noted += usize::from(has_bits(lanes, carry));
                    rest = &rest[STEP..];
                }
                for (line, plane) in counters[class].iter_mut().zip(planes) {
                    lanes.set_all(line, plane);
                }
                if noted == BATCH {
                    carries.add(lanes, (0..noted, 1 << P), (owners, |it| it as usize), tallies);
                    // Reading them back spares the loop above their registers.
                    for (plane, line) in planes.iter_mut().zip(&counters[class]) {
                        *plane = lanes.get_all(line);
                    }
                    noted = 0;
                    continue;
                }
                if let Some(owners) = ahead.next() {
                    for line in 0..P / 2 {
                        let lines = narrow.as_ptr().wrapping_add(line * tallies.owners);
                        for &owner in owners {
                            lanes.prefetch::<false>(lines.wrapping_add(owner.into()));
                        }
                    }
                }
                let gap = rest[0].into();
                (class, rest, planes) = (class_after(gap), &rest[gaps_left(gap)..], [empty; P]);
            }
            carries.add(lanes, (0..noted, 1 << P), (owners, |it| it as usize), tallies);
            class
        },
    )
}

/// Gives the carry out of the top plane.
#[inline(always)]
fn add_step<L: Lanes, const T: usize, const P: usize>(
    lanes: L,
    built: Built<'_>,
    [a, b, c, d]: [u64; STEP],
    planes: &mut [Parts<L>; P],
) -> Parts<L> {
    let fits = [built.fits::<L, T>(lanes, a), built.fits::<L, T>(lanes, b)];
    let first = add_two(lanes, &mut planes[0], fits);
    let fits = [built.fits::<L, T>(lanes, c), built.fits::<L, T>(lanes, d)];
    let second = add_two(lanes, &mut planes[0], fits);
    let mut carry = add_two(lanes, &mut planes[1], [first, second]);
    for plane in &mut planes[2..] {
        for (plane, carry) in plane.iter_mut().zip(&mut carry).take(L::PARTS) {
            (*plane, *carry) = (lanes.settle(lanes.xor(*plane, *carry)), lanes.and(*plane, *carry));
        }
    }
    carry
}

/// Adds two lines to a plane, and gives the carry.
#[inline(always)]
fn add_two<L: Lanes>(lanes: L, plane: &mut Parts<L>, [a, mut b]: [Parts<L>; 2]) -> Parts<L> {
    for part in 0..L::PARTS {
        let [sum, carry] = lanes.add_three([plane[part], a[part], b[part]]);
        (plane[part], b[part]) = (lanes.settle(sum), lanes.settle(carry));
    }
    b
}
