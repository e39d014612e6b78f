//! The row or column that each lane fills next.
//!
//! It is one with the fewest openings. Among those, it is the one whose openings lie on the most
//! *crowded* diagonals, which have two or more openings of short lines. A queen there soon forces
//! others, whichever opening she takes.

use super::lanes::{Lanes, Tally};
use super::table::Table;

pub(super) struct Choice {
    /// For each opening, the lanes in which it is open.
    pub open: Vec<Lanes>,
    /// For each main line, the lanes in which none is better. A lane may have several.
    pub best: Vec<Lanes>,
    /// For each main line, its open openings, and how many crowded diagonals they lie on.
    lengths: Vec<Tally<4>>,
    scores: Vec<Tally<3>>,
    /// For each main line, the lanes in which it has at most three openings.
    short: Vec<Lanes>,
    /// For each diagonal, the lanes in which it has an opening of a short line, and two.
    crowds: Vec<[Lanes; 2]>,
}

/// How the lanes stand. In those that are in none of these sets, a queen is still to be forced.
pub(super) struct Standing {
    pub solved: Lanes,
    pub dead: Lanes,
    pub choosing: Lanes,
}

impl Choice {
    pub fn new(table: &Table) -> Self {
        let (openings, main) = (table.openings, table.lines.len());
        Self {
            open: vec![Lanes::NONE; openings.all.len()],
            best: vec![Lanes::NONE; main],
            lengths: vec![Tally::ZERO; main],
            scores: vec![Tally::ZERO; main],
            short: vec![Lanes::NONE; main],
            crowds: vec![[Lanes::NONE; 2]; openings.line_count - main],
        }
    }

    /// Sorts the lanes that are `alive`, and finds the best lines for those that must choose.
    #[inline(always)]
    pub fn make(&mut self, table: &Table, taken: &[Lanes], alive: Lanes) -> Standing {
        let standing = self.measure(table, taken, alive);
        for (best, taken) in self.best.iter_mut().zip(taken) {
            *best = standing.choosing & !*taken;
        }
        for digit in (0..4).rev() {
            prefer(&mut self.best, &self.lengths, |length| !length.0[digit]);
        }
        self.score(table);
        for digit in (0..3).rev() {
            prefer(&mut self.best, &self.scores, |score| score.0[digit]);
        }
        standing
    }

    #[inline(always)]
    fn measure(&mut self, table: &Table, taken: &[Lanes], alive: Lanes) -> Standing {
        for (open, opening) in self.open.iter_mut().zip(&table.openings.all) {
            let line = |kind: usize| taken[opening[kind] as usize];
            *open = !(line(0) | line(1) | line(2) | line(3));
        }
        let (mut solved, mut dead, mut choosing) = (alive, Lanes::NONE, alive);
        for line in &table.lines {
            let mut length = Tally::ZERO;
            for entry in &line.entries {
                length.add(self.open[usize::from(entry.index)]);
            }
            let Tally([ones, twos, fours, eights]) = length;
            let short = !(taken[line.number] | fours | eights);
            solved &= taken[line.number];
            dead |= short & !(twos | ones);
            choosing &= twos | !short;
            (self.lengths[line.number], self.short[line.number]) = (length, short);
        }
        Standing { solved, dead: dead & alive, choosing: choosing & !solved }
    }

    #[inline(always)]
    fn score(&mut self, table: &Table) {
        let first_diagonal = table.lines.len();
        self.crowds.fill([Lanes::NONE; 2]);
        for (open, opening) in self.open.iter().zip(&table.openings.all) {
            let scarce =
                *open & (self.short[opening[0] as usize] | self.short[opening[1] as usize]);
            for &diagonal in &opening[2..] {
                let [one, two] = &mut self.crowds[diagonal as usize - first_diagonal];
                *two |= *one & scarce;
                *one |= scarce;
            }
        }
        for line in table.lines.iter().filter(|line| self.best[line.number].any()) {
            let mut score = Tally::ZERO;
            for entry in &line.entries {
                for diagonal in entry.diagonals {
                    let [_, crowded] = self.crowds[diagonal as usize - first_diagonal];
                    score.add(self.open[usize::from(entry.index)] & crowded);
                }
            }
            self.scores[line.number] = score;
        }
    }
}

/// In each lane, keeps only those of the `best` lines that are good, unless none of them is.
#[inline(always)]
fn prefer<T>(best: &mut [Lanes], measures: &[T], is_good: impl Fn(&T) -> Lanes) {
    let mut has_good = Lanes::NONE;
    for (best, measure) in best.iter().zip(measures) {
        has_good |= *best & is_good(measure);
    }
    for (best, measure) in best.iter_mut().zip(measures) {
        *best &= is_good(measure) | !has_good;
    }
}
