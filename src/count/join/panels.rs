//! The join for small classes, where sifting would spare less than a flush costs.
//!
//! A *panel* has 64 owners of about one size, and each has the same byte of every one of the panel's
//! blocks. So counting the bits of each byte gives 64 tallies at once.
//!
//! ```text
//!            byte 0              byte 1             ...
//! block 0    owner 17: 0 to 7    owner 940: 0 to 7
//! block 1    owner 17: 8 to 15   owner 940: 8 to 15
//! ```

use std::ops::Range;

use super::block::{self, BLOCK_LINES, Loose, PLANES, loose};
use super::narrow::fetch;
use super::placements::Lister;
use super::pool::Contents;
use super::tables::Tables;
use super::tallies::{CELLS, Tallies};
use super::{Stopped, Strip, check};
use crate::count::geometry::Quadrant;
use crate::count::kernel::{LINE, Lanes, Line, MOST_PARTS, RUN};
use crate::settings::Stop;

/// The placements of one owner in a block.
const BYTE: usize = 8;

/// So many entries cannot make a byte wrap.
const AT_ONCE: usize = u8::MAX as usize / BYTE;

/// The most tables that an entry may need.
pub(super) const MOST_TABLES: usize = 3;

/// One class's tallies with the owners of a panel.
pub(super) type Sums = [Line; LINE / CELLS];

pub(in crate::count) struct Panels {
    /// The last plane has a bit for each slot that is not padding, whose owner would count it.
    blocks: Vec<[Line; PLANES + 1]>,
    list: Vec<Panel>,
}

struct Panel {
    /// In the order of their sums: those of the even bytes, and then those of the odd ones.
    owners: [u16; LINE],
    blocks: Range<usize>,
    /// A bit for each set of even rows that has an owner here.
    even_sets: u64,
    /// Those that all its owners have.
    marks: u64,
}

/// A streamed class: its entries, and its marks.
pub(super) struct Class {
    pub entries: Range<usize>,
    pub marks: u64,
}

impl Panels {
    /// Lists and slices. `None` if the placements are too many.
    pub(super) fn new<L: Lanes>(
        lanes: L,
        lister: &mut Lister<1>,
        (quadrant, contents): (&Quadrant, &Contents),
        stop: Stop<'_>,
    ) -> Result<Option<Self>, Stopped> {
        struct Owner {
            number: u16,
            even_set: usize,
            marks: u64,
            placements: Range<usize>,
        }
        let (mut placements, mut owners) = (Vec::new(), Vec::new());
        for (even_set, &rows) in contents.even_sets.iter().enumerate() {
            lister.start(lanes, quadrant, rows, contents.portion);
            for &class in &contents.classes.sliced {
                check(stop)?;
                let (start, marks) = (placements.len(), contents.shape.marks(rows, class));
                placements.extend_from_slice(lister.list(lanes, quadrant, class)[0]);
                let (number, placements) = (owners.len() as u16, start..placements.len());
                owners.push(Owner { number, even_set, marks, placements });
            }
            if placements.len() > contents.room {
                return Ok(None);
            }
        }
        owners.sort_by_key(|Owner { even_set, marks, placements, .. }| {
            (placements.len().div_ceil(BYTE), contents.apart.then_some(*even_set), *marks)
        });

        let mut panels = Self { blocks: Vec::new(), list: Vec::new() };
        let mut lines = [Line::ZERO; BLOCK_LINES];
        for owners in owners.rchunks(LINE) {
            check(stop)?;
            let first = panels.blocks.len();
            for from in (0..owners[owners.len() - 1].placements.len()).step_by(BYTE) {
                let slots: &mut [[Loose; BYTE]] = bytemuck::cast_slice_mut(&mut lines);
                slots.fill([loose(u64::MAX, 0); BYTE]);
                let mut filled = Line::ZERO;
                for ((slots, owner), filled) in slots.iter_mut().zip(owners).zip(&mut filled.0) {
                    let own = placements[owner.placements.clone()].iter().skip(from);
                    *filled = ((1u16 << own.len().min(BYTE)) - 1) as u8;
                    slots.iter_mut().zip(own).for_each(|(slot, &it)| *slot = loose(it, 0));
                }
                block::slice(lanes, &mut lines);
                lines[PLANES] = filled;
                panels.blocks.push(*lines.first_chunk().expect("the planes come first"));
            }
            let padding = (contents.owners() - 1) as u16;
            panels.list.push(Panel {
                owners: std::array::from_fn(|at| {
                    owners.get(at % 32 * 2 + at / 32).map_or(padding, |it| it.number)
                }),
                blocks: first..panels.blocks.len(),
                even_sets: owners.iter().fold(0, |sets, owner| sets | 1 << owner.even_set),
                marks: owners.iter().fold(u64::MAX, |marks, owner| marks & owner.marks),
            });
        }
        Ok(Some(panels))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.blocks) + size_of_val(&*self.list)
    }

    /// Takes all the `classes` of a strip past each panel. Tallies that are not wanted may stay as
    /// they were.
    pub(super) fn join<L: Lanes>(
        &self,
        lanes: L,
        (strip, classes, entries): (&Strip<'_>, &[Class], &[u64]),
        (tables, sums): (&mut Tables, &mut Vec<Sums>),
        tallies: &mut Tallies<'_>,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        sums.resize(sums.len().max(classes.len().next_multiple_of(CELLS)), [Line::ZERO; _]);
        for panel in self.list.iter().filter(|panel| panel.even_sets & strip.even_sets != 0) {
            check(stop)?;
            let is_wanted = |class: &Class| class.marks & panel.marks == 0;
            let Some(last) = classes.iter().rposition(is_wanted) else { continue };
            let classes = &classes[..=last];
            let sums = &mut sums[..classes.len().next_multiple_of(CELLS)];
            // Their tallies arrive while the pairs are counted.
            for slab in tallies.lines.chunks(tallies.owners).take(sums.len() / CELLS) {
                fetch::<L, false>(lanes, slab, &panel.owners);
            }
            // Two blocks at a time share the reading of each entry.
            for first in panel.blocks.clone().step_by(2) {
                let blocks = first..panel.blocks.end.min(first + 2);
                for (half, block) in blocks.clone().enumerate() {
                    let next = self.blocks.get(block + 1).map_or(&[][..], |it| it);
                    let planes = (&self.blocks[block][..], 0);
                    tables.build(lanes, &strip.quadrants.streamed, planes, half, next);
                }
                let count = match (strip.contents.shape.tables, blocks.len()) {
                    (..=2, 1) => count::<L, 2, 1>,
                    (..=2, _) => count::<L, 2, 2>,
                    (_, 1) => count::<L, MOST_TABLES, 1>,
                    (_, _) => count::<L, MOST_TABLES, 2>,
                };
                count(lanes, tables, (classes, entries), sums);
            }
            turn(lanes, sums, &panel.owners, tallies);
        }
        Ok(())
    }
}

/// Adds the pairs of `B` blocks and each class to its sums, which stick at their top value.
fn count<L: Lanes, const T: usize, const B: usize>(
    lanes: L,
    tables: &Tables,
    (classes, entries): (&[Class], &[u64]),
    sums: &mut [Sums],
) {
    lanes.enter(
        #[inline(always)]
        move || {
            let mut built = tables.built();
            for (class, sums) in classes.iter().zip(sums) {
                for some in entries[class.entries.clone()].chunks(AT_ONCE) {
                    let mut counts = [[lanes.splat(0); MOST_PARTS]; B];
                    built.hide(lanes);
                    for &entry in some {
                        for (half, counts) in counts.iter_mut().enumerate() {
                            let fits = built.fits_in::<L, T>(lanes, half, entry);
                            for part in 0..L::PARTS {
                                counts[part] = lanes.add(counts[part], lanes.ones(fits[part]));
                            }
                        }
                    }
                    let (mut wide, low) = ([Line::ZERO; 2], lanes.splat(0x00ff_00ff_00ff_00ff));
                    for part in 0..L::PARTS {
                        let (mut even, mut odd) = (lanes.splat(0), lanes.splat(0));
                        for counts in &counts {
                            even = lanes.add(even, lanes.and(counts[part], low));
                            odd = lanes.add(odd, lanes.and(lanes.down(counts[part], 8), low));
                        }
                        lanes.set(&mut wide[0], part, even);
                        lanes.set(&mut wide[1], part, odd);
                    }
                    let sums: &mut [u16; LINE] = bytemuck::cast_mut(sums);
                    for (sum, count) in sums.iter_mut().zip(bytemuck::cast::<_, [u16; LINE]>(wide))
                    {
                        *sum = sum.saturating_add(count);
                    }
                }
            }
        },
    );
}

/// From a row of sums for each class, to one of tallies for each owner. It leaves the sums zero.
fn turn<L: Lanes>(lanes: L, sums: &mut [Sums], owners: &[u16; LINE], tallies: &mut Tallies<'_>) {
    const SIDE: usize = RUN / 2;
    lanes.enter(
        #[inline(always)]
        move || {
            // Seeing zeros, the compiler would call a slower routine to store them.
            let zero = lanes.splat(std::hint::black_box(0));
            let slabs = tallies.lines.chunks_mut(tallies.owners);
            for (sums, slab) in sums.as_chunks_mut::<CELLS>().0.iter_mut().zip(slabs) {
                let runs: &[[[u8; RUN]; LINE / SIDE]; CELLS] = bytemuck::cast_ref(sums);
                for (run, owners) in owners.as_chunks::<SIDE>().0.iter().enumerate() {
                    for part in 0..L::PARTS {
                        let mut rows = [lanes.splat(0); SIDE];
                        for (at, row) in (part * L::BYTES / 2..).zip(&mut rows) {
                            let of = |later: usize| &runs[(at + later * SIDE) % CELLS][run];
                            *row = lanes.of_runs([of(0), of(1), of(2), of(3)]);
                        }
                        for (&owner, column) in owners.iter().zip(lanes.transpose(rows)) {
                            lanes.set(&mut slab[usize::from(owner)], part, column);
                        }
                    }
                }
                for line in sums.as_flattened_mut() {
                    lanes.set_all(line, [zero; MOST_PARTS]);
                }
            }
        },
    );
}
