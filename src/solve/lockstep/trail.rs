//! One lane's way down the tree: the queens that it chose, and the openings still to try.

/// Openings are indices into their list.
#[derive(Default)]
pub(super) struct Trail {
    pub chosen: Vec<u16>,
    /// Each with the number of chosen queens that come before it. The next to try is last.
    untried: Vec<(u16, u16)>,
    /// The choices that have not come to their last opening, counting any that was given away.
    pub levels: usize,
}

impl Trail {
    /// Opens a level with these openings of one line, and chooses the last of them.
    #[inline(always)]
    pub fn branch(&mut self, openings: &[u16]) -> u16 {
        let (&queen, others) = openings.split_last().expect("a living line has an opening");
        let depth = self.chosen.len() as u16;
        self.untried.extend(others.iter().map(|&opening| (opening, depth)));
        debug_assert!(self.has_untried_at(depth), "a choice is between two openings or more");
        self.chosen.push(queen);
        self.levels += 1;
        queen
    }

    /// Goes back to the last level, and gives its next opening and whether that closes the level.
    /// With nothing left to try, it forgets its queens.
    #[inline(always)]
    pub fn go_back(&mut self) -> Option<(u16, bool)> {
        let Some((queen, depth)) = self.untried.pop() else {
            self.chosen.clear();
            self.levels = 0;
            return None;
        };
        self.chosen.truncate(depth.into());
        self.chosen.push(queen);
        let is_last = !self.has_untried_at(depth);
        self.levels -= usize::from(is_last);
        Some((queen, is_last))
    }

    /// Hands the oldest untried opening, which likely leads to the most work, to an empty trail.
    ///
    /// If that was its level's last, the level stays open here. No harm comes of it, since nothing
    /// older is left to go back to.
    pub fn give(&mut self, to: &mut Self) {
        debug_assert!(to.chosen.is_empty() && !to.can_give());
        let (queen, depth) = self.untried.remove(0);
        to.chosen.extend(&self.chosen[..depth.into()]);
        to.chosen.push(queen);
    }

    /// How many chosen queens come before the opening that it would give.
    pub fn oldest_depth(&self) -> Option<u16> {
        self.untried.first().map(|&(_, depth)| depth)
    }

    pub fn can_give(&self) -> bool {
        !self.untried.is_empty()
    }

    #[inline(always)]
    fn has_untried_at(&self, depth: u16) -> bool {
        self.untried.last().is_some_and(|&(_, other)| other == depth)
    }
}
