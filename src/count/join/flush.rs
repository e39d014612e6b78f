//! Turning a block's counters into a row of small numbers for each placement, and adding that to
//! its owner's. So nothing is paid for each pair that fits.
//!
//! Four lines of counters make one byte of each row: they are one class with four planes, or two
//! classes with two.

use super::narrow::{EACH, Full, fetch, is_half_full};
use super::pairs::Meeting;
use super::tallies::Tallies;
use crate::count::kernel::{LINE, Lanes, Line, MOST_PARTS, RUN};

/// Adds the `counters` of the first `classes` to the `narrow` tallies.
pub(super) fn flush<L: Lanes, const P: usize>(
    lanes: L,
    Meeting { owners, .. }: Meeting<'_>,
    (counters, classes): (&mut [Line], usize),
    (narrow, full): (&mut [Line], &mut Full),
    tallies: &mut Tallies<'_>,
) {
    lanes.enter(
        #[inline(always)]
        move || {
            let registers = (classes * P).div_ceil(4 * L::BYTES);
            counters[classes * P..registers * L::BYTES * 4].fill(Line::ZERO);
            let counters = &mut counters.as_chunks_mut::<4>().0[..registers * L::BYTES];
            let lines = counters.chunks_mut(LINE).zip(narrow.chunks_mut(tallies.owners));
            let mut turned = [[Line::ZERO; 4]; RUN];
            for (line, (counters, narrow)) in lines.enumerate() {
                let parts = counters.len() / L::BYTES;
                for (run, owners) in owners.as_chunks::<{ 8 * RUN }>().0.iter().enumerate() {
                    for (plane, owners) in owners.as_chunks::<{ 2 * RUN }>().0.iter().enumerate() {
                        // Their lines arrive while the counters are turned.
                        fetch::<L, true>(lanes, narrow, owners);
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
                    for (bits, owners) in turned.iter().zip(owners.as_chunks::<8>().0) {
                        if parts == L::PARTS {
                            add_rows::<L, P, true>(lanes, (bits, owners), (narrow, 0), full);
                            continue;
                        }
                        for part in 0..parts {
                            add_rows::<L, P, false>(lanes, (bits, owners), (narrow, part), full);
                        }
                    }
                }
                full.fetch::<L, P>(lanes, line, tallies);
                full.spill::<P>(line, tallies);
            }
        },
    );
}

/// Adds eight placements' rows to their owners' lines: the `WHOLE` of each, or its part `first`.
#[inline(always)]
fn add_rows<L: Lanes, const P: usize, const WHOLE: bool>(
    lanes: L,
    (bits, owners): (&[Line; 4], &[u16; 8]),
    (narrow, first): (&mut [Line], usize),
    full: &mut Full,
) {
    let parts = if WHOLE { L::PARTS } else { 1 };
    // The compiler would not unroll these loops, and the rows would then leave their registers.
    macro_rules! of_parts {
        ($($part:literal)*) => { [$(rows::<L, P>(lanes, bits, first + $part % parts)),*] };
    }
    let more: [_; MOST_PARTS] = of_parts!(0 1 2 3);
    // So many adds cannot wrap a tally that is under half full, even if all have one owner.
    let (unchecked, mut seen) = (if P == 4 { 8 } else { 2 }, lanes.splat(0));
    macro_rules! add {
        ($($row:literal)*) => {$(
            if $row % unchecked == 0 {
                seen = lanes.splat(0);
            }
            let line = &mut narrow[usize::from(owners[$row])];
            for part in 0..parts {
                let sum = lanes.add(lanes.get(line, first + part), more[part][$row]);
                lanes.set(line, first + part, sum);
                seen = lanes.or(seen, sum);
            }
            if ($row + 1) % unchecked == 0 && is_half_full::<L, P>(lanes, seen) {
                full.take::<L, P>(lanes, &owners[$row + 1 - unchecked..=$row], narrow);
            }
        )*};
    }
    add!(0 1 2 3 4 5 6 7);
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
