//! Turning a block's counters into a row of small numbers for each placement, and adding that to
//! its owner's. So nothing is paid for each pair that fits.
//!
//! Four lines of counters make one byte of each row: they are one class with four planes, or two
//! classes with two. An owner's *narrow* tallies have twice the counters' bits, so that they stay in
//! the cache, and are emptied into the table when one is half full.

use std::ops::Range;

use super::pairs::Meeting;
use super::tallies::Tallies;
use crate::count::kernel::{LINE, Lanes, Line, MOST_PARTS, RUN};

/// The narrow tallies of more owners than this leave the second cache, and are fetched ahead.
const NEAR_OWNERS: usize = 3000;

/// A 1 in each byte.
const EACH: u64 = u64::MAX / 255;

/// Empties `counters`, whose first `classes` are in use, into `narrow`. That has a line for each
/// owner, and then another for each 64 further bytes.
pub(super) fn flush<L: Lanes, const P: usize>(
    lanes: L,
    Meeting { owners, next, .. }: Meeting<'_>,
    (counters, classes): (&mut [Line], usize),
    narrow: &mut [Line],
    tallies: &mut Tallies<'_>,
) {
    lanes.enter(
        #[inline(always)]
        move || {
            let mut ahead = next.0.iter();
            let registers = (classes * P).div_ceil(4 * L::BYTES);
            let counters = &mut counters.as_chunks_mut::<4>().0[..registers * L::BYTES];
            let lines = counters.chunks_mut(LINE).zip(narrow.chunks_mut(tallies.owners));
            let mut turned = [[Line::ZERO; 4]; RUN];
            for (line, (counters, narrow)) in lines.enumerate() {
                let parts = counters.len() / L::BYTES;
                for (run, owners) in owners.as_chunks::<{ 8 * RUN }>().0.iter().enumerate() {
                    for (plane, owners) in owners.as_chunks::<{ 2 * RUN }>().0.iter().enumerate() {
                        for line in ahead.by_ref().take(5) {
                            lanes.prefetch::<false>(line);
                        }
                        if narrow.len() > NEAR_OWNERS {
                            for &owner in owners {
                                lanes.prefetch::<true>(narrow.as_ptr().wrapping_add(owner.into()));
                            }
                        }
                        for (part, counters) in
                            counters.chunks_exact(L::BYTES).take(L::PARTS).enumerate()
                        {
                            let mut rows = [lanes.splat(0); RUN];
                            for (at, row) in rows.iter_mut().enumerate() {
                                let of = |later: usize| {
                                    let line = &counters[(at + later * RUN) % L::BYTES][plane];
                                    &line.0.as_chunks().0[run]
                                };
                                *row = lanes.of_runs([of(0), of(1), of(2), of(3)]);
                            }
                            let columns = lanes.transpose(rows);
                            for byte in 0..RUN {
                                lanes.set(&mut turned[byte][plane], part, columns[byte]);
                            }
                        }
                    }
                    if parts == L::PARTS {
                        add_rows::<L, P>(
                            lanes,
                            (&turned, owners),
                            (narrow, line, 0..L::PARTS),
                            tallies,
                        );
                    } else {
                        for part in 0..parts {
                            add_rows::<L, P>(
                                lanes,
                                (&turned, owners),
                                (narrow, line, part..part + 1),
                                tallies,
                            );
                        }
                    }
                }
                counters.fill([Line::ZERO; 4]);
            }
        },
    );
}

#[inline(always)]
fn add_rows<L: Lanes, const P: usize>(
    lanes: L,
    (turned, owners): (&[[Line; 4]; RUN], &[u16; 8 * RUN]),
    (narrow, line, parts): (&mut [Line], usize, Range<usize>),
    tallies: &mut Tallies<'_>,
) {
    for (bits, owners) in turned.iter().zip(owners.as_chunks::<8>().0) {
        let (mut more, mut seen) = ([[lanes.splat(0); 8]; MOST_PARTS], lanes.splat(0));
        for (more, part) in more.iter_mut().zip(parts.clone()) {
            *more = rows::<L, P>(lanes, bits, part);
        }
        for (bit, &owner) in owners.iter().enumerate() {
            let narrow = &mut narrow[usize::from(owner)];
            for (more, part) in more.iter().zip(parts.clone()) {
                seen = lanes.or(seen, add(lanes, narrow, part, more[bit]));
            }
        }
        if is_half_full::<L, P>(lanes, seen) {
            add_again::<L, P>(lanes, (bits, owners), (narrow, line, parts.clone()), tallies);
        }
    }
}

/// From four planes whose bytes each hold eight placements, to the rows of those eight.
#[inline(always)]
fn rows<L: Lanes, const P: usize>(lanes: L, planes: &[Line; 4], part: usize) -> [L::Register; 8] {
    let planes = [
        lanes.get(&planes[0], part),
        lanes.get(&planes[1], part),
        lanes.get(&planes[2], part),
        lanes.get(&planes[3], part),
    ];
    let (by, mask, digits) = if P == 4 { (2, 0x33, 0x0f) } else { (4, 0x0f, 0x33) };
    let [a, b] = lanes.trade([planes[0], planes[1]], 1, 0x55 * EACH);
    let [c, d] = lanes.trade([planes[2], planes[3]], 1, 0x55 * EACH);
    let ([a, c], [b, d]) =
        (lanes.trade([a, c], by, mask * EACH), lanes.trade([b, d], by, mask * EACH));
    let mut rows = if P == 4 { [a, b, c, d, a, b, c, d] } else { [a, b, a, b, c, d, c, d] };
    for (bit, row) in rows.iter_mut().enumerate() {
        *row = lanes.and(lanes.down(*row, (bit & P) as u32), lanes.splat(digits * EACH));
    }
    rows
}

#[inline(always)]
fn add<L: Lanes>(lanes: L, line: &mut Line, part: usize, more: L::Register) -> L::Register {
    let sum = lanes.add(lanes.get(line, part), more);
    lanes.set(line, part, sum);
    sum
}

#[inline(always)]
fn is_half_full<L: Lanes, const P: usize>(lanes: L, tallies: L::Register) -> bool {
    lanes.meet(tallies, lanes.splat(if P == 4 { 0x80 } else { 0x88 } * EACH))
}

/// One add cannot wrap a tally that is under half full, but the next to the same owner might have.
/// So this takes all eight back, and makes them again with room made after each.
#[cold]
fn add_again<L: Lanes, const P: usize>(
    lanes: L,
    (bits, owners): (&[Line; 4], &[u16; 8]),
    (narrow, line, parts): (&mut [Line], usize, Range<usize>),
    tallies: &mut Tallies<'_>,
) {
    lanes.enter(
        #[inline(always)]
        move || {
            for part in parts.clone() {
                for (&more, &owner) in rows::<L, P>(lanes, bits, part).iter().zip(owners) {
                    let less = lanes.add(lanes.xor(more, lanes.splat(u64::MAX)), lanes.splat(1));
                    add(lanes, &mut narrow[usize::from(owner)], part, less);
                }
            }
            for part in parts {
                for (&more, &owner) in rows::<L, P>(lanes, bits, part).iter().zip(owners) {
                    let narrow = &mut narrow[usize::from(owner)];
                    if is_half_full::<L, P>(lanes, add(lanes, narrow, part, more)) {
                        tallies.spill::<P>(owner.into(), line, narrow);
                    }
                }
            }
        },
    );
}

/// Empties all the narrow tallies, after a strip's last block.
pub(super) fn spill_all<L: Lanes, const P: usize>(
    lanes: L,
    narrow: &mut [Line],
    tallies: &mut Tallies<'_>,
) {
    lanes.enter(
        #[inline(always)]
        move || {
            for (line, narrow) in narrow.chunks_mut(tallies.owners).enumerate() {
                for (owner, narrow) in narrow.iter_mut().enumerate() {
                    tallies.spill::<P>(owner, line, narrow);
                }
            }
        },
    );
}
