//! Cutting a pool that is too large by its longest diagonals, and not by its owners.
//!
//! Grouping would begin with much the same cut, so the blocks share nearly as many diagonals as the
//! whole pool's would. Each portion gives a part of every tally, and so a part of every product.

use crate::count::geometry::Quadrant;

/// No pool is halved more often than this.
const MOST_CUTS: u32 = 8;

/// The placements that use some of the longest diagonals, and avoid some others. By default, all.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in crate::count) struct Portion {
    pub(super) used: u32,
    pub(super) avoided: u32,
}

impl Portion {
    /// Those that use the next diagonal, and those that avoid it.
    pub fn halves(self, quadrant: &Quadrant) -> Option<[Self; 2]> {
        let Self { used, avoided } = self;
        let next = 1 << quadrant.longest_but(used | avoided).filter(|_| self.cuts() < MOST_CUTS)?;
        Some([Self { used: used | next, avoided }, Self { used, avoided: avoided | next }])
    }

    /// A measure of its work. The half that avoids a diagonal has about two thirds.
    pub fn size(self) -> u64 {
        3u64.pow(MOST_CUTS - self.cuts()) << self.avoided.count_ones()
    }

    fn cuts(self) -> u32 {
        (self.used | self.avoided).count_ones()
    }

    /// The placements on the other quadrant that could fit one of these.
    pub(super) fn partners(self) -> Self {
        Self { used: 0, avoided: self.used }
    }
}
