//! Placements in blocks of 512, with a bit plane for each diagonal.
//!
//! ```text
//!            bit 0   bit 1   ...  bit 511
//! plane d    1       0       ...  1          whether that placement leaves diagonal d free
//! owner      17      9040    ...  240
//! ```

use crate::count::kernel::{LINE, Lanes, Line};

/// Placements in a block.
pub(super) const BLOCK: usize = 8 * LINE;

pub(super) const PLANES: usize = 64;

/// Lines in a block. It takes the very memory that its loose placements had, so a pool needs no
/// second copy.
pub(super) const BLOCK_LINES: usize = BLOCK * size_of::<Loose>() / LINE;

/// A sliced placement before it is in a block: its diagonals, and then its owner.
pub(super) type Loose = [u8; 10];

#[inline(always)]
pub(super) fn loose(diagonals: u64, owner: u16) -> Loose {
    let mut loose = Loose::default();
    loose[..8].copy_from_slice(&diagonals.to_le_bytes());
    loose[8..].copy_from_slice(&owner.to_ne_bytes());
    loose
}

/// The longest 32 diagonals of a placement, which alone are worth sharing.
#[inline(always)]
pub(super) fn key(placement: &Loose) -> u32 {
    u32::from_le_bytes([placement[0], placement[1], placement[2], placement[3]])
}

#[derive(Clone, Copy)]
pub(super) struct Block<'a>(pub &'a [Line; BLOCK_LINES]);

impl<'a> Block<'a> {
    #[inline(always)]
    pub fn planes(self) -> &'a [Line; PLANES] {
        self.0.first_chunk().expect("it has more lines")
    }

    #[inline(always)]
    pub fn owners(self) -> &'a [u16; BLOCK] {
        bytemuck::cast_slice(&self.0[PLANES..]).try_into().expect("the other lines hold them")
    }
}

/// Turns loose placements into a block. Returns the part of their keys that they all share.
pub(super) fn slice<L: Lanes>(lanes: L, lines: &mut [Line; BLOCK_LINES]) -> u32 {
    // This is outside `enter`, where the compiler would use AVX-512's slow gathers and scatters.
    let (mut words, mut owners, mut shared) = ([[0u64; 8]; PLANES], [[0; 2]; BLOCK], u32::MAX);
    for (at, placement) in bytemuck::cast_slice::<_, Loose>(&lines[..]).iter().enumerate() {
        words[at % 64][at / 64] = !bytemuck::pod_read_unaligned::<u64>(&placement[..8]);
        owners[at] = [placement[8], placement[9]];
        shared &= key(placement);
    }
    let (planes, rest) = lines.split_first_chunk_mut::<PLANES>().expect("it has more lines");
    bytemuck::cast_slice_mut(&mut planes[..]).copy_from_slice(&words);
    bytemuck::cast_slice_mut(rest).copy_from_slice(&owners);
    lanes.enter(
        #[inline(always)]
        move || transpose(lanes, planes),
    );
    shared
}

/// Eight matrices of 64 by 64 bits lie side by side. Trading ever smaller squares transposes them.
#[inline(always)]
fn transpose<L: Lanes>(lanes: L, planes: &mut [Line; PLANES]) {
    for round in 0..6 {
        let side = 32 >> round;
        for pair in 0..PLANES / 2 {
            let top = (pair + (pair & !(side - 1))) % PLANES;
            let bottom = (top + side) % PLANES;
            for part in 0..L::PARTS {
                let both = [lanes.get(&planes[top], part), lanes.get(&planes[bottom], part)];
                let [upper, lower] = lanes.trade(both, side as u32, u64::MAX / ((1 << side) + 1));
                lanes.set(&mut planes[top], part, upper);
                lanes.set(&mut planes[bottom], part, lower);
            }
        }
    }
}
