//! One colour's tallies on one set of odd rows: a row for each owner, and a column for each
//! streamed class. They lie in slabs of 32 columns, a line for each owner.

use crate::count::kernel::{LINE, Lanes, Line};

/// Tallies stick at this value instead of wrapping. It means "this many or more: count again".
pub(in crate::count) const FULL: u16 = u16::MAX;

/// Tallies in a line.
pub(in crate::count) const CELLS: usize = LINE / 2;

/// Some slabs of a table.
pub(super) struct Tallies<'a> {
    pub lines: &'a mut [Line],
    pub owners: usize,
}

impl Tallies<'_> {
    #[inline(always)]
    pub fn add(&mut self, owner: usize, class: usize, more: u16) {
        let line = &mut self.lines[class / CELLS * self.owners + owner];
        let cell = &mut bytemuck::cast_mut::<_, [u16; CELLS]>(line)[class % CELLS];
        *cell = cell.saturating_add(more);
    }

    /// Hints that [`Self::spill`] is to come.
    #[inline(always)]
    pub fn fetch<L: Lanes, const P: usize>(&self, lanes: L, owner: usize, line: usize) {
        for slab in 8 / P * line..8 / P * (line + 1) {
            lanes.prefetch::<false>(self.lines.as_ptr().wrapping_add(slab * self.owners + owner));
        }
    }

    /// Adds line number `line` of an owner's narrow tallies, which have `2 * P` bits each.
    #[inline(always)]
    pub fn spill<const P: usize>(&mut self, owner: usize, line: usize, Line(narrow): Line) {
        let mut nibbles = [0u16; LINE];
        for (two, byte) in nibbles.iter_mut().zip(narrow) {
            *two = ((u16::from(byte) | u16::from(byte) << 4) & 0x0f0f).to_le();
        }
        let bytes: &[u8] = if P == 2 { bytemuck::cast_slice(&nibbles) } else { &narrow };
        for (slab, bytes) in (8 / P * line..).zip(bytes.as_chunks::<CELLS>().0) {
            let Some(wide) = self.lines.get_mut(slab * self.owners + owner) else { break };
            let mut sums: [u16; CELLS] = bytemuck::cast(*wide);
            for cell in 0..CELLS {
                sums[cell] = sums[cell].saturating_add(bytes[cell].into());
            }
            *wide = bytemuck::cast(sums);
        }
    }
}
