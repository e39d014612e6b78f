//! The hot loops: counting the pairs of a stream and a block that fit, 512 at a time.
//!
//! An entry is whole, or only its code if that is short.

use super::block::BLOCK;
use super::carries::{BATCH, Carries, has_bits};
use super::narrow::fetch;
use super::stream::{STEP, class_after, gaps_left, is_gap};
use super::tables::{Built, Tables};
use super::tallies::Tallies;
use crate::count::geometry::members;
use crate::count::kernel::{Lanes, Line, MOST_PARTS, Parts};

/// The narrow tallies of more owners than this leave the second cache, and are fetched ahead.
const NEAR_OWNERS: usize = 3000;

/// The classes that there are counters for: all that a gap can name.
pub(super) const MOST_CLASSES: usize = 256;

/// The end of a class cannot be predicted. Planes in so few registers are saved at every step, which
/// costs less than the branch.
const MOST_SAVED: usize = 2;

/// Tells the compiler that a branch is seldom taken.
#[cold]
#[inline(always)]
fn cold_path() {}

/// A block, with its tables built.
#[derive(Clone, Copy)]
pub(super) struct Meeting<'a> {
    pub tables: &'a Tables,
    pub owners: &'a [u16; BLOCK],
}

/// Adds each pair to its tally. `numbers` has the column of each class.
pub(super) fn count_singly<L: Lanes, const T: usize>(
    lanes: L,
    (Meeting { tables, owners }, entries): (Meeting<'_>, &[impl Copy + Into<u64>]),
    numbers: &[u16],
    (carries, tallies): (&mut Carries, &mut Tallies<'_>),
) {
    lanes.enter(
        #[inline(always)]
        move || {
            let mut built = tables.built();
            let class_of = |entry| numbers[usize::from(tables.class_of(entry))].into();
            for some in entries.chunks(BATCH) {
                built.hide(lanes);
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
    (Meeting { tables, owners }, entries): (Meeting<'_>, &[impl Copy + Into<u64>]),
    (counters, first_class, narrow): (&mut [Line], usize, &[Line]),
    (carries, tallies): (&mut Carries, &mut Tallies<'_>),
) -> usize {
    lanes.enter(
        #[inline(always)]
        move || {
            let counters: &mut [_; MOST_CLASSES] =
                counters.as_chunks_mut::<P>().0.first_chunk_mut().expect("there is room");
            let far = if tallies.owners > NEAR_OWNERS { &owners[..] } else { &[] };
            let (mut built, mut ahead) = (tables.built(), far.as_chunks::<4>().0.iter());
            let lines = [narrow, narrow.get(tallies.owners..).unwrap_or(narrow)];
            let mut fetch_some = || {
                if let Some(owners) = ahead.next() {
                    lines[..P / 2].iter().for_each(|it| fetch::<L, false>(lanes, it, owners));
                }
            };
            let (mut rest, mut class, mut noted) = (entries, first_class, 0);
            let mut planes = [[lanes.splat(0); MOST_PARTS]; P];
            let saves_always = P * L::PARTS <= MOST_SAVED;
            counters[..=first_class].fill([Line::ZERO; P]);
            while let Some(step) = rest.first_chunk() {
                let step: [u64; STEP] = step.map(Into::into);
                let has_ended = is_gap(step[0]);
                if saves_always {
                    let kept = lanes.splat(u64::from(has_ended).wrapping_sub(1));
                    for plane in &mut planes {
                        for part in &mut plane[..L::PARTS] {
                            *part = lanes.and(*part, kept);
                        }
                    }
                    class += usize::from(has_ended);
                    if (rest.len() / STEP).is_multiple_of(4) {
                        fetch_some();
                    }
                    debug_assert!(!has_ended || class == class_after(step[0]), "none is missed");
                } else if has_ended {
                    save(lanes, planes, &mut counters[class % MOST_CLASSES]);
                    fetch_some();
                    planes = [[lanes.splat(0); MOST_PARTS]; P];
                    (class, rest) = (class_after(step[0]), &rest[gaps_left(step[0])..]);
                    continue;
                }
                built.hide(lanes);
                let carry = add_step::<L, T, P>(lanes, built, step, &mut planes);
                if saves_always {
                    save(lanes, planes, &mut counters[class % MOST_CLASSES]);
                }
                if has_bits(lanes, carry) {
                    cold_path();
                    carries.note(lanes, noted, carry, class as u64);
                    noted = (noted + 1) % BATCH;
                    if noted == 0 {
                        cold_path();
                        carries.add(lanes, (0..BATCH, 1 << P), (owners, |it| it as usize), tallies);
                    }
                }
                rest = &rest[STEP..];
            }
            save(lanes, planes, &mut counters[class % MOST_CLASSES]);
            carries.add(lanes, (0..noted, 1 << P), (owners, |it| it as usize), tallies);
            entries.last().map_or(first_class, |&gap| class_after(gap.into()))
        },
    )
}

#[inline(always)]
fn save<L: Lanes, const P: usize>(lanes: L, planes: [Parts<L>; P], lines: &mut [Line; P]) {
    for (line, plane) in lines.iter_mut().zip(planes) {
        lanes.set_all(line, plane);
    }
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
