//! The openings of each row and column, in the order in which the lanes look at them.

use std::cmp::Reverse;

use crate::solve::openings::{Opening, Openings};

/// Each step looks at every opening, so with more than this a step is too slow to be worth it.
const MAX_OPENINGS: usize = 4096;
/// A line's openings must fit in a word.
const MAX_LENGTH: usize = 64;

pub(in crate::solve) struct Table<'a> {
    pub(super) openings: &'a Openings,
    /// Those whose queens do most harm come first, which settles ties between them.
    pub(super) lines: Vec<MainLine>,
}

pub(super) struct MainLine {
    pub number: usize,
    /// The least harmful is last, and so is tried first.
    pub entries: Vec<Entry>,
}

/// An opening, seen from its row or from its column.
pub(super) struct Entry {
    /// Its place in the list of openings.
    pub index: u16,
    crossing: u32,
    pub diagonals: [u32; 2],
}

impl Entry {
    #[inline(always)]
    pub fn other_lines(&self) -> [usize; 3] {
        [self.crossing as usize, self.diagonals[0] as usize, self.diagonals[1] as usize]
    }
}

impl<'a> Table<'a> {
    /// `None` if there are too many openings, in all or on one line.
    pub fn new(openings: &'a Openings) -> Option<Self> {
        if openings.all.len() > MAX_OPENINGS {
            return None;
        }
        let mut lengths = vec![0; openings.line_count];
        openings.all.iter().flatten().for_each(|&line| lengths[line as usize] += 1);
        if lengths[..2 * openings.size].iter().any(|&length| length > MAX_LENGTH) {
            return None;
        }
        let empty = |number| MainLine { number, entries: Vec::with_capacity(lengths[number]) };
        let mut lines: Vec<_> = (0..2 * openings.size).map(empty).collect();
        for (index, &[row, column, rising, falling]) in (0..).zip(&openings.all) {
            for (line, crossing) in [(row, column), (column, row)] {
                let entry = Entry { index, crossing, diagonals: [rising, falling] };
                lines[line as usize].entries.push(entry);
            }
        }
        // A queen's harm is the number of openings that she closes.
        let harm =
            |entry: &Entry| entry.other_lines().map(|line| lengths[line]).iter().sum::<usize>();
        for line in &mut lines {
            line.entries.sort_by_key(|entry| Reverse(harm(entry)));
        }
        lines.sort_by_cached_key(|MainLine { entries, .. }| {
            Reverse(entries.iter().map(harm).sum::<usize>() * 16 / entries.len().max(1))
        });
        Some(Self { openings, lines })
    }

    #[inline(always)]
    pub(super) fn opening(&self, index: u16) -> &Opening {
        &self.openings.all[usize::from(index)]
    }

    /// The `chosen` queens and those that they force, which must be a whole solution.
    pub(super) fn complete(&self, chosen: &[u16]) -> Vec<Opening> {
        let mut queens: Vec<Opening> = chosen.iter().map(|&index| *self.opening(index)).collect();
        let mut taken = vec![false; self.openings.line_count];
        queens.iter().flatten().for_each(|&line| taken[line as usize] = true);
        while queens.len() < self.openings.size {
            let before = queens.len();
            for line in &self.lines {
                let openings = line.entries.iter().map(|entry| *self.opening(entry.index));
                let mut open = openings.filter(|at| at.iter().all(|&line| !taken[line as usize]));
                if let (Some(queen), None) = (open.next(), open.next()) {
                    queen.iter().for_each(|&line| taken[line as usize] = true);
                    queens.push(queen);
                }
            }
            assert!(queens.len() > before, "the rest of a lane's solution is forced");
        }
        queens
    }
}
