//! The position in every lane: which lines have a queen, and since when.

use super::lanes::Lanes;
use super::table::Table;
use crate::solve::openings::Opening;

/// A *level* is a choice that has other openings left to try.
pub(super) struct Boards {
    /// For each line, the lanes in which a queen stands on it.
    pub taken: Vec<Lanes>,
    /// For each line, in `digits` binary digits from the lowest, the number of levels that were
    /// opened since it was taken. So going back to the last level frees the lines of age 0.
    ages: Vec<Lanes>,
    digits: usize,
}

/// What the lanes do between one position and the next.
pub(super) struct Moves {
    /// These open a level.
    pub deeper: Lanes,
    /// These go back to their last level.
    pub back: Lanes,
    /// Of those, these try its last opening, which closes it.
    pub closing: Lanes,
    /// These have nothing left to try, and start again from no queens.
    pub cleared: Lanes,
}

impl Boards {
    pub fn new(line_count: usize) -> Self {
        let none = vec![Lanes::NONE; line_count];
        Self { taken: none.clone(), ages: none, digits: 1 }
    }

    #[inline(always)]
    pub fn place(&mut self, lane: usize, queen: &Opening) {
        for &line in queen {
            debug_assert!(!self.taken[line as usize].has(lane), "a chosen opening is open");
            self.taken[line as usize].insert(lane);
        }
    }

    /// Goes along the main lines once, and places each queen that has only one place to go. Takes
    /// the lanes in which a line has none out of `alive`, and returns those that gained a queen.
    #[inline(always)]
    pub fn place_forced(&mut self, table: &Table, alive: &mut Lanes) -> Lanes {
        let (taken, mut gained, mut living) = (&mut self.taken[..], Lanes::NONE, *alive);
        for line in &table.lines {
            let (mut none, mut at_most_one) = (Lanes::ALL, living & !taken[line.number]);
            if !at_most_one.any() {
                continue;
            }
            for entry in &line.entries {
                let [a, b, c] = entry.other_lines();
                let closed = taken[a] | taken[b] | taken[c];
                at_most_one &= none | closed;
                none &= closed;
            }
            living &= !(at_most_one & none);
            let forced = at_most_one & !none;
            if !forced.any() {
                continue;
            }
            gained |= forced;
            taken[line.number] |= forced;
            for entry in &line.entries {
                let [a, b, c] = entry.other_lines();
                let before = [taken[a], taken[b], taken[c]];
                let queen = forced & !(before[0] | before[1] | before[2]);
                taken[a] = before[0] | queen;
                taken[b] = before[1] | queen;
                taken[c] = before[2] | queen;
            }
        }
        *alive = living;
        gained & living
    }

    /// Makes the moves, after which no lane has more than `levels`.
    #[inline(always)]
    pub fn make(&mut self, moves: &Moves, levels: usize) {
        while levels >> self.digits != 0 {
            let longer = self.ages.chunks(self.digits).flat_map(|age| [age, &[Lanes::NONE]]);
            self.ages = longer.collect::<Vec<_>>().concat();
            self.digits += 1;
        }
        let (counting, kept) = (moves.deeper | moves.closing, !moves.cleared);
        for (taken, age) in self.taken.iter_mut().zip(self.ages.chunks_exact_mut(self.digits)) {
            let mut stays = !moves.back;
            for digit in &*age {
                stays |= *digit;
            }
            *taken &= stays & kept;
            // Up by one where a level opens, and down by one where it closes.
            let mut carry = *taken & counting;
            for digit in age {
                (*digit, carry) = ((*digit ^ carry) & kept, carry & (*digit ^ moves.closing));
            }
            debug_assert!(!carry.any(), "an age has left its digits");
        }
    }
}
