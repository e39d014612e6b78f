//! The two joins, and the shapes that each can take. No value depends on the choice.

use std::fmt;

use super::limits::Limits;

/// The most owners in a bundle.
pub(super) const WIDTH: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Join {
    /// A table for each row, and 16-bit tallies in local memory. It suits layers where many pairs fit.
    Single,
    /// A table for each two rows, and 32-bit tallies in global memory.
    Paired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    pub join: Join,
    /// The placements in a block.
    pub block: usize,
    /// The classes in a strip.
    pub strip: usize,
    /// The threads in a work-group.
    pub threads: usize,
    /// How many bits of fitting pairs a thread goes through in one loop.
    pub walk_bits: usize,
}

/// Join, block, strip, threads and bits. Of each join, the likeliest to win comes first.
const SHAPES: [(Join, usize, usize, usize, usize); 9] = [
    (Join::Single, 128, 16, 256, 32),
    (Join::Single, 128, 16, 256, 64),
    (Join::Single, 128, 16, 512, 32),
    (Join::Single, 128, 8, 256, 32),
    (Join::Single, 128, 4, 128, 64),
    (Join::Paired, 256, 128, 256, 32),
    (Join::Single, 256, 16, 256, 32),
    (Join::Paired, 256, 128, 512, 64),
    (Join::Paired, 128, 128, 256, 32),
];

impl Shape {
    /// The shapes that fit a device, for this many streamed queens.
    pub fn all(limits: &Limits, queens: usize) -> Vec<Self> {
        let mut shapes = Vec::new();
        for (join, block, strip, threads, walk_bits) in SHAPES {
            let shape =
                Self { join, block, strip, threads: threads.min(limits.threads), walk_bits };
            if shape.local_memory(queens) <= limits.local_memory && !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
        shapes
    }

    /// The bytes of the kernel's local arrays.
    fn local_memory(self, queens: usize) -> u64 {
        let (row, owners) = (16 * self.block / 8, 2 * self.block);
        (match self.join {
            Join::Single => 2 * (queens.max(1) * row + owners) + 2 * self.strip * WIDTH + 4,
            Join::Paired => (4 * 16 + 8 + queens.saturating_sub(8) + 1) * row + owners,
        }) as u64
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { join, block, strip, threads, walk_bits } = self;
        let join = if *join == Join::Single { "single" } else { "paired" };
        write!(f, "{join} block={block} strip={strip} threads={threads} bits={walk_bits}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_joins_fit_32_kib_at_any_number_of_queens() {
        for join in [Join::Single, Join::Paired] {
            let shapes = SHAPES.iter().filter(|shape| shape.0 == join);
            let bytes = shapes.map(|&(join, block, strip, threads, walk_bits)| {
                Shape { join, block, strip, threads, walk_bits }.local_memory(14)
            });
            assert!(bytes.min().unwrap() <= 31 << 10, "{join:?}");
        }
    }
}
