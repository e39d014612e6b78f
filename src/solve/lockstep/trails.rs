//! Each lane's way down the tree: the queens that it chose, and the openings still to try.
//!
//! Openings are indices into their list. The lanes' stacks are stored side by side, since lanes are
//! mostly at much the same depth.

use super::lanes::LANES;

/// A stack for each lane.
struct Stacks<T> {
    rows: Vec<[T; LANES]>,
    lengths: [u16; LANES],
}

impl<T: Copy + Default> Stacks<T> {
    fn new() -> Self {
        Self { rows: Vec::new(), lengths: [0; LANES] }
    }

    #[inline(always)]
    fn push(&mut self, lane: usize, item: T) {
        let length = &mut self.lengths[lane % LANES];
        if usize::from(*length) == self.rows.len() {
            self.rows.push([T::default(); LANES]);
        }
        self.rows[usize::from(*length)][lane % LANES] = item;
        *length += 1;
    }

    #[inline(always)]
    fn last(&self, lane: usize) -> Option<T> {
        let top = usize::from(self.lengths[lane % LANES]).wrapping_sub(1);
        Some(self.rows.get(top)?[lane % LANES])
    }

    #[inline(always)]
    fn pop(&mut self, lane: usize) -> Option<T> {
        self.last(lane).inspect(|_| self.lengths[lane % LANES] -= 1)
    }

    fn iter(&self, lane: usize) -> impl Iterator<Item = T> {
        self.rows[..self.lengths[lane].into()].iter().map(move |row| row[lane])
    }

    fn remove_first(&mut self, lane: usize) {
        self.lengths[lane] -= 1;
        for at in 0..self.lengths[lane].into() {
            self.rows[at][lane] = self.rows[at + 1][lane];
        }
    }
}

pub(super) struct Trails {
    chosen: Stacks<u16>,
    /// Each with the number of chosen queens that come before it. The next to try is on top.
    untried: Stacks<(u16, u16)>,
    /// The choices that have not come to their last opening, counting any that was given away.
    levels: [u16; LANES],
}

impl Trails {
    pub fn new() -> Self {
        Self { chosen: Stacks::new(), untried: Stacks::new(), levels: [0; LANES] }
    }

    pub fn chosen(&self, lane: usize) -> Vec<u16> {
        self.chosen.iter(lane).collect()
    }

    /// The most levels that any lane has.
    #[inline(always)]
    pub fn most_levels(&self) -> usize {
        self.levels.iter().copied().fold(0, u16::max).into()
    }

    /// Gives an idle lane these queens, and no way back from them.
    pub fn start(&mut self, lane: usize, queens: &[u16]) {
        debug_assert!(self.chosen.last(lane).is_none() && self.untried.last(lane).is_none());
        queens.iter().for_each(|&queen| self.chosen.push(lane, queen));
    }

    /// Opens a level with these openings of one line, and chooses the last of them.
    #[inline(always)]
    pub fn branch(&mut self, lane: usize, openings: impl Iterator<Item = u16>) -> u16 {
        let depth = self.chosen.lengths[lane % LANES];
        for opening in openings {
            self.untried.push(lane, (opening, depth));
        }
        let (queen, _) = self.untried.pop(lane).expect("a living line has an opening");
        debug_assert!(self.has_untried_at(lane, depth), "a choice is between two openings or more");
        self.chosen.push(lane, queen);
        self.levels[lane % LANES] += 1;
        queen
    }

    /// Goes back to the last level, and gives its next opening and whether that closes the level.
    /// With nothing left to try, the lane forgets its queens.
    #[inline(always)]
    pub fn go_back(&mut self, lane: usize) -> Option<(u16, bool)> {
        let Some((queen, depth)) = self.untried.pop(lane) else {
            (self.chosen.lengths[lane], self.levels[lane]) = (0, 0);
            return None;
        };
        self.chosen.lengths[lane % LANES] = depth;
        self.chosen.push(lane, queen);
        let is_last = !self.has_untried_at(lane, depth);
        self.levels[lane % LANES] -= u16::from(is_last);
        Some((queen, is_last))
    }

    /// How many chosen queens come before the opening that the lane would give, if it has one.
    pub fn oldest_depth(&self, lane: usize) -> Option<u16> {
        self.untried.iter(lane).next().map(|(_, depth)| depth)
    }

    /// Gives away the oldest untried opening, which likely leads to the most work, after the queens
    /// that come before it.
    ///
    /// If that was its level's last, the level stays open. No harm comes of it, since nothing older
    /// is left to go back to.
    pub fn give(&mut self, lane: usize) -> Option<Vec<u16>> {
        let (queen, depth) = self.untried.iter(lane).next()?;
        self.untried.remove_first(lane);
        Some(self.chosen.iter(lane).take(depth.into()).chain([queen]).collect())
    }

    #[inline(always)]
    fn has_untried_at(&self, lane: usize, depth: u16) -> bool {
        self.untried.last(lane).is_some_and(|(_, other)| other == depth)
    }
}
