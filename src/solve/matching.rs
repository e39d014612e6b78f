//! Short proofs that there is no solution: lines that cannot each have a crossing line to
//! themselves (Hall's condition). Only short lines are listed, so this works at any size.

use std::ops::Range;

use super::lines::{ShortLine, ShortLines};
use super::reason::Reason;
use super::swaps::Swaps;
use super::watch::{Meter, Unsolved};
use crate::board::{Diagonal, Remainder};
use crate::{Board, Square};

const NONE: u32 = u32::MAX;

/// Fails with a reason if there is a short one. The queens of `swaps` give it a head start.
pub(super) fn refute(
    puzzle: &Board,
    left: &Remainder,
    short: &ShortLines,
    swaps: &Swaps,
    meter: &mut Meter,
) -> Result<(), Unsolved> {
    let queens = || swaps.squares().filter_map(|(square, placed)| placed.then_some(square));
    let is_open = |row, column| left.is_open(Square::new(row, column));

    let pairs = queens().map(|queen| (queen.row, queen.column));
    if let Some((rows, columns)) =
        shortage(&left.rows, &left.columns, pairs, is_open, &short.rows, meter)?
    {
        // Some columns must lack rows too, and that may be shorter to say.
        let pairs = queens().map(|queen| (queen.column, queen.row));
        let is_open = |column, row| is_open(row, column);
        return Err(
            match shortage(&left.columns, &left.rows, pairs, is_open, &short.columns, meter)? {
                Some((columns, few)) if columns.len() < rows.len() => {
                    Reason::TooFewRows { columns, rows: few }
                }
                _ => Reason::TooFewColumns { rows, columns },
            }
            .into(),
        );
    }

    // With few free rows on a wide board, diagonals are too many to run short, and to go through.
    let size = i64::from(puzzle.size());
    if size > 8 * left.rows.len() as i64 {
        return Ok(());
    }
    let falling = |number: i64| Diagonal::Falling(number - size + 1);
    for (side, diagonal) in
        [&falling as &dyn Fn(i64) -> Diagonal, &Diagonal::Rising].iter().enumerate()
    {
        let all: Vec<Diagonal> = (0..2 * size - 1).map(diagonal).collect();
        let pairs = queens().map(|queen| (queen.row, queen.diagonals()[side]));
        let crosses = |row: u32, diagonal| {
            let column = match diagonal {
                Diagonal::Falling(difference) => i64::from(row) - difference,
                Diagonal::Rising(sum) => sum - i64::from(row),
            };
            (0..size).contains(&column) && is_open(row, column as u32)
        };
        let on_diagonals = |ShortLine { index, crossings }: &ShortLine| {
            let row = left.rows[*index as usize];
            let number = |&crossing: &u32| {
                let diagonal = Square::new(row, left.columns[crossing as usize]).diagonals()[side];
                all.partition_point(|&other| other < diagonal) as u32
            };
            ShortLine { index: *index, crossings: crossings.iter().map(number).collect() }
        };
        let short: Vec<ShortLine> = short.rows.iter().map(on_diagonals).collect();
        if let Some((rows, diagonals)) = shortage(&left.rows, &all, pairs, crosses, &short, meter)?
        {
            return Err(Reason::TooFewDiagonals { rows, diagonals }.into());
        }
    }
    Ok(())
}

/// Fails if a line has no open square. It would have to pass through a hole.
pub(super) fn find_closed_line(
    left: &Remainder,
    swaps: &Swaps,
    meter: &mut Meter,
) -> Result<(), Unsolved> {
    let holes = || swaps.squares().filter_map(|(square, placed)| (!placed).then_some(square));
    for Square { row, .. } in holes() {
        let open = left.columns.iter().position(|&column| left.is_open(Square::new(row, column)));
        meter.add(open.ok_or(Reason::ClosedRow(row))?)?;
    }
    let mut columns: Vec<u32> = holes().map(|hole| hole.column).collect();
    columns.sort_unstable();
    for column in columns {
        let open = left.rows.iter().position(|&row| left.is_open(Square::new(row, column)));
        meter.add(open.ok_or(Reason::ClosedColumn(column))?)?;
    }
    Ok(())
}

/// Some lines, and the fewer partners that cross them at open squares.
type Shortage<P> = (Vec<u32>, Vec<P>);

/// Extends `pairs` by augmenting paths until each of `lines` has a partner, or one cannot have.
/// Both lists are ascending.
fn shortage<P: Copy + Ord>(
    lines: &[u32],
    partners: &[P],
    pairs: impl Iterator<Item = (u32, P)>,
    crosses: impl Fn(u32, P) -> bool,
    short: &[ShortLine],
    meter: &mut Meter,
) -> Result<Option<Shortage<P>>, Unsolved> {
    let mut matching = Matching {
        meets: |line: u32, partner: u32| crosses(lines[line as usize], partners[partner as usize]),
        partner_of: vec![NONE; lines.len()],
        line_of: vec![NONE; partners.len()],
        reached_from: vec![NONE; partners.len()],
        short,
        order: (0..partners.len() as u32).collect(),
        slot_of: (0..partners.len() as u32).collect(),
        paired: 0,
    };
    for (line, partner) in pairs {
        let line = lines.partition_point(|&other| other < line);
        let partner = partners.partition_point(|&other| other < partner);
        debug_assert_eq!(matching.line_of[partner], NONE, "no two queens share a line");
        (matching.partner_of[line], matching.line_of[partner]) = (partner as u32, line as u32);
        matching.move_to(partner as u32, matching.paired);
        matching.paired += 1;
        meter.add(1)?;
    }

    for start in 0..lines.len() as u32 {
        if matching.partner_of[start as usize] == NONE
            && let Some(mut few) = matching.augment(start, meter)?
        {
            // Each partner within reach has a line, so with `start` the lines are one too many.
            debug_assert!(few.iter().all(|&partner| matching.line_of[partner as usize] != NONE));
            let holders = few.iter().map(|&partner| matching.line_of[partner as usize]);
            let mut many: Vec<u32> = holders.chain([start]).map(|i| lines[i as usize]).collect();
            many.sort_unstable();
            few.sort_unstable();
            return Ok(Some((many, few.iter().map(|&i| partners[i as usize]).collect())));
        }
    }
    Ok(None)
}

/// A bipartite matching between indices of lines and of partners.
struct Matching<'a, F> {
    meets: F,
    /// The lines whose partners are listed, which is quicker than asking `meets` about each.
    short: &'a [ShortLine],
    partner_of: Vec<u32>,
    line_of: Vec<u32>,
    /// The line from which the current search reached each partner.
    reached_from: Vec<u32>,
    /// The partners, of which the first `paired` have a line, and where each is in that order.
    order: Vec<u32>,
    slot_of: Vec<u32>,
    paired: usize,
}

impl<F: Fn(u32, u32) -> bool> Matching<'_, F> {
    /// Finds `start` a partner, breadth first, or returns all the partners within its reach.
    fn augment(&mut self, start: u32, meter: &mut Meter) -> Result<Option<Vec<u32>>, Unsolved> {
        if self.take_spare(start, meter)? {
            return Ok(None);
        }
        // The queue is `order[expanded..reached]`, so no partner is reached twice.
        let (mut line, mut expanded, mut reached) = (start, 0, 0);
        loop {
            let mut unseen = reached..self.paired;
            while let Some(partner) = self.next_met(line, &mut unseen, meter)? {
                self.reached_from[partner as usize] = line;
                self.move_to(partner, reached);
                reached += 1;
                if self.take_spare(self.line_of[partner as usize], meter)? {
                    return Ok(None);
                }
            }
            if expanded == reached {
                return Ok(Some(self.order[..reached].to_vec()));
            }
            line = self.line_of[self.order[expanded] as usize];
            expanded += 1;
        }
    }

    /// Gives `line` a spare partner if it meets one, and passes its old partner back along the path.
    fn take_spare(&mut self, mut line: u32, meter: &mut Meter) -> Result<bool, Unsolved> {
        let mut spare = self.paired..self.order.len();
        let Some(mut partner) = self.next_met(line, &mut spare, meter)? else { return Ok(false) };
        self.move_to(partner, self.paired);
        self.paired += 1;
        loop {
            self.line_of[partner as usize] = line;
            partner = std::mem::replace(&mut self.partner_of[line as usize], partner);
            if partner == NONE {
                return Ok(true);
            }
            line = self.reached_from[partner as usize];
        }
    }

    /// The first partner in these `slots` of the order that `line` meets. The slots up to it go.
    fn next_met(
        &self,
        line: u32,
        slots: &mut Range<usize>,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Unsolved> {
        let slot = if let Ok(at) = self.short.binary_search_by_key(&line, |short| short.index) {
            let crossings = &self.short[at].crossings;
            meter.add(crossings.len())?;
            let met = crossings.iter().map(|&partner| self.slot_of[partner as usize] as usize);
            met.filter(|slot| slots.contains(slot)).min()
        } else {
            let slot = slots.clone().find(|&slot| (self.meets)(line, self.order[slot]));
            meter.add(slot.unwrap_or(slots.end) - slots.start)?;
            slot
        };
        slots.start = slot.map_or(slots.end, |slot| slot + 1);
        Ok(slot.map(|slot| self.order[slot]))
    }

    /// Puts `partner` at `slot` in the order, and the one that was there where it was.
    fn move_to(&mut self, partner: u32, slot: usize) {
        let (other, old) = (self.order[slot], self.slot_of[partner as usize]);
        debug_assert_eq!(self.order[old as usize], partner, "`slot_of` undoes `order`");
        self.order.swap(slot, old as usize);
        self.slot_of.swap(partner as usize, other as usize);
    }
}
