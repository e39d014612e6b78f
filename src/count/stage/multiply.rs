//! Multiplying the two colours' tallies, eight units at a time.
//!
//! A colour's tally for a cell may lie anywhere in its table, but at the same place for every unit.
//! So eight units' lines are first interleaved into *granules*, each with their tallies for one cell.

use super::cells::Square;
use crate::count::halves::{ByColour, Colour};
use crate::count::kernel::{Lanes, Line};

pub(super) const UNITS: usize = 8;

/// So many products add up in 32 bits, if all the factors are below `SMALL`.
const PRODUCTS: usize = 1 << 6;
const SMALL: u64 = 1 << 13;
const _: () = assert!(PRODUCTS as u64 * SMALL * SMALL <= 1 << 32);

pub(super) struct Multiplier {
    granules: ByColour<Vec<u64>>,
}

/// Any 16-bit number of a granule stays within these, once they are aligned to a line.
const WORDS: usize = (1 << 16) + 16;

impl Default for Multiplier {
    fn default() -> Self {
        Self { granules: ByColour::from_fn(|_| vec![0; WORDS]) }
    }
}

impl Multiplier {
    /// For the units whose lines are at `starts`, the sums of their products on a square. `None` if
    /// a tally is too large for this way.
    pub fn multiply<L: Lanes>(
        &mut self,
        lanes: L,
        square: &Square,
        tables: &[Line],
        starts: &ByColour<[usize; UNITS]>,
    ) -> Option<[u64; UNITS]> {
        for colour in Colour::BOTH {
            let (lines, granules) = (&square.lines[colour][..], &mut self.granules[colour]);
            let granules = bytemuck::pod_align_to_mut::<_, Line>(granules).1.as_chunks_mut().0;
            interleave(lanes, (tables, starts[colour]), lines, granules).then_some(())?;
        }
        let ByColour { black, white } = self.granules.each_ref().map(|it| {
            bytemuck::cast_slice::<_, u64>(bytemuck::pod_align_to::<_, Line>(it).1)
                .first_chunk::<{ (1 << 16) + 1 }>()
                .unwrap()
        });
        let cells = &square.cells[..];
        Some(lanes.enter(
            #[inline(always)]
            move || {
                // A square has fewer than 2¹⁶ cells, so the totals stay below 2⁴².
                let mut totals = [0; UNITS];
                for some in cells.chunks(PRODUCTS) {
                    let mut sums = [0u32; UNITS];
                    for &[ours, theirs] in some {
                        let (a, b): (&[u16], &[u16]) = (
                            bytemuck::cast_slice(&black[usize::from(ours)..][..2]),
                            bytemuck::cast_slice(&white[usize::from(theirs)..][..2]),
                        );
                        for unit in 0..UNITS {
                            sums[unit] += u32::from(a[unit]) * u32::from(b[unit]);
                        }
                    }
                    // Seeing them widened, the compiler would add them in half registers.
                    let sums = std::hint::black_box(sums);
                    for unit in 0..UNITS {
                        totals[unit] += u64::from(sums[unit]);
                    }
                }
                totals
            },
        ))
    }
}

/// False if a tally is not [`SMALL`].
fn interleave<L: Lanes>(
    lanes: L,
    (tables, starts): (&[Line], [usize; UNITS]),
    lines: &[u32],
    granules: &mut [[Line; UNITS]],
) -> bool {
    lanes.enter(
        #[inline(always)]
        move || {
            let length = tables.len() - starts.into_iter().max().expect("there are units");
            // Written out, so that the compiler sees one length, and checks each line once.
            let of = |unit: usize| &tables[starts[unit]..][..length];
            let tables: [_; UNITS] = [of(0), of(1), of(2), of(3), of(4), of(5), of(6), of(7)];
            let mut seen = lanes.splat(0);
            for (at, (&line, granules)) in lines.iter().zip(granules).enumerate() {
                if let Some(&later) = lines.get(at + 6) {
                    for table in tables {
                        lanes.prefetch::<true>(table.as_ptr().wrapping_add(later as usize));
                    }
                }
                for part in 0..L::PARTS {
                    let mut rows = [lanes.splat(0); UNITS];
                    for (row, table) in rows.iter_mut().zip(tables) {
                        *row = lanes.get(&table[line as usize], part);
                        seen = lanes.or(seen, *row);
                    }
                    for (granules, &column) in granules.iter_mut().zip(&lanes.transpose(rows)) {
                        lanes.set(granules, part, column);
                    }
                }
            }
            let large = u64::from_ne_bytes(bytemuck::cast([!(SMALL as u16 - 1); 4]));
            !lanes.meet(seen, lanes.splat(large.to_le()))
        },
    )
}
