//! Sets of rows or columns, ranked so that symmetric sets rank together.
//!
//! Journals depend on this order, so it is fixed within a scheme.

use std::cmp::Reverse;
use std::ops::Range;

use crate::count::geometry::{Set, full};
use crate::count::halves::ByParity;

/// Sets in a band of a puzzle, where no symmetry decides it.
const PUZZLE_BAND: usize = 32;

/// All the sets of some size that a layer needs, in bands. A set's rank is its band's number.
#[derive(Clone, Default)]
pub(in crate::count) struct Family {
    pub sets: Vec<Set>,
    /// Where each band starts, and where the last one ends.
    bounds: Vec<usize>,
}

impl Family {
    /// Bands of the sets that turn into each other when the lines are rotated or reversed, and
    /// if `with_complements`, complemented too.
    pub fn symmetric(lines: usize, size: usize, with_complements: bool) -> Self {
        let mut seen = vec![false; 1 << lines];
        let mut bands = Vec::new();
        for least in subsets(lines, size) {
            let mut seeds = vec![least, reversed(least, lines)];
            if with_complements {
                seeds.extend([seeds[0] ^ full(lines), seeds[1] ^ full(lines)]);
            }
            let mut band = Vec::new();
            for mut set in seeds {
                while !std::mem::replace(&mut seen[usize::from(set)], true) {
                    band.push(set);
                    set = rotated(set, lines);
                }
            }
            bands.push(band);
        }
        // Ties with the top rank waste work, so the high ranks go to the small bands.
        bands.sort_by_key(|band| Reverse(band.len()));
        Self::from_bands(bands)
    }

    /// The sets that are no greater than their reverse, in bands of one, palindromes last.
    pub fn one_way(lines: usize, size: usize) -> Self {
        let mut sets: Vec<Set> = subsets(lines, size).collect();
        sets.retain(|&set| set <= reversed(set, lines));
        sets.sort_by_key(|&set| set == reversed(set, lines));
        Self { bounds: (0..=sets.len()).collect(), sets }
    }

    /// The same sets, with each two bands as one. A pool holds one band, and so gets twice as deep.
    /// Long ones go with short ones, since even lengths waste least on ties. The longest get the high
    /// ranks, which have most columns.
    pub fn paired(self) -> Self {
        let (ranks, sets) = (self.ranks(), |rank| &self.sets[self.band(rank)]);
        let mut bands: Vec<Vec<Set>> = (0..ranks.div_ceil(2)).map(|it| sets(it).to_vec()).collect();
        for (band, rank) in bands.iter_mut().zip((ranks.div_ceil(2)..ranks).rev()) {
            band.extend(sets(rank));
        }
        bands.sort_by_key(Vec::len);
        Self::from_bands(bands)
    }

    /// The same bands, with only the sets that are no greater than their reverse.
    pub fn halved(&self, lines: usize) -> Self {
        let one_way = |rank| {
            let band = self.sets[self.band(rank)].iter().copied();
            band.filter(|&set| set <= reversed(set, lines)).collect()
        };
        Self::from_bands((0..self.ranks()).map(one_way))
    }

    /// The sets within `inside` whose complement is within `outside`.
    pub fn restricted(lines: usize, size: usize, inside: Set, outside: Set) -> Self {
        let fits = |&set: &Set| set & !inside == 0 && (set ^ full(lines)) & !outside == 0;
        let sets: Vec<Set> = subsets(lines, size).filter(fits).collect();
        Self::from_bands(sets.chunks(PUZZLE_BAND).map(<[Set]>::to_vec))
    }

    fn from_bands(bands: impl IntoIterator<Item = Vec<Set>>) -> Self {
        let mut family = Self { sets: Vec::new(), bounds: vec![0] };
        for band in bands.into_iter().filter(|band| !band.is_empty()) {
            family.sets.extend(band);
            family.bounds.push(family.sets.len());
        }
        family
    }

    pub fn ranks(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The positions of the sets of one rank.
    pub fn band(&self, rank: usize) -> Range<usize> {
        self.bounds[rank]..self.bounds[rank + 1]
    }

    /// The positions of the sets of some ranks.
    pub fn bands(&self, ranks: Range<usize>) -> Range<usize> {
        self.bounds[ranks.start]..self.bounds[ranks.end]
    }

    /// Cuts `range`, which is whole bands, into about equal ranges of whole bands. Each passes
    /// `most` sets by less than a band.
    pub fn cut(&self, range: Range<usize>, most: usize) -> Vec<Range<usize>> {
        let parts = range.len().div_ceil(most);
        let mut ends: Vec<usize> = (0..=parts)
            .map(|part| range.start + range.len() * part / parts.max(1))
            .map(|end| self.bounds[self.bounds.partition_point(|&bound| bound < end)])
            .collect();
        ends.dedup();
        ends.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }
}

/// The sets of `size` out of `lines` lines, ascending.
pub(in crate::count) fn subsets(lines: usize, size: usize) -> impl Iterator<Item = Set> {
    let next = |&set: &u32| {
        let carried = set + (set & set.wrapping_neg());
        (set != 0).then(|| carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1u32 << size) - 1), next)
        .take_while(move |&set| set < 1 << lines)
        .map(|set| set as Set)
}

pub(in crate::count) fn reversed(set: Set, lines: usize) -> Set {
    (u32::from(set.reverse_bits()) >> (16 - lines)) as Set
}

/// The set moved up by one line, the last coming round to the first.
pub(in crate::count) fn rotated(set: Set, lines: usize) -> Set {
    let doubled = u32::from(set) << 1;
    (doubled | doubled >> lines) as Set & full(lines)
}

/// On a board of even size with `half` lines of each parity: the even and odd lines of a colour
/// after reflecting all lines but the first. A colour without that line keeps its count.
pub(in crate::count) fn reflect_after_first(sets: ByParity<Set>, half: usize) -> ByParity<Set> {
    ByParity { even: rotated(reversed(sets.even, half), half), odd: reversed(sets.odd, half) }
}

/// The same for all lines but the last.
pub(in crate::count) fn reflect_before_last(sets: ByParity<Set>, half: usize) -> ByParity<Set> {
    ByParity { even: reversed(sets.even, half), odd: reversed(rotated(sets.odd, half), half) }
}
