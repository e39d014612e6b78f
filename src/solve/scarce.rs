//! The scarce lines first: those with far fewer open squares than the rest of the board has.
//!
//! They are searched as if the other lines needed no queen, so if they cannot be filled there is no
//! solution. If they can, their queens are fixed, and swaps try to fill the loose lines that are
//! left. Should the swaps stick, it starts again with other queens and more patience.

use super::learner::Learner;
use super::lines::{ShortLine, ShortLines};
use super::openings::{Opening, Openings};
use super::swaps::{Swaps, patience};
use super::team::{Team, team};
use super::watch::{Stage, Unsolved, Watch};
use crate::board::Remainder;
use crate::random::Random;
use crate::{Board, Square};

/// A line is scarce if the mean line has this many times its open squares.
const SCARCITY: usize = 4;

pub(super) struct Scarce<'a> {
    puzzle: &'a Board,
    left: &'a Remainder<'a>,
    /// The open squares of the scarce lines.
    openings: Openings,
    /// The scarce lines, as `openings` numbers them.
    lines: Vec<u32>,
    learner: Option<Box<dyn Team>>,
    attempts: u64,
    /// Its work so far.
    pub steps: u64,
    random: Random,
}

impl<'a> Scarce<'a> {
    pub fn new(
        puzzle: &'a Board,
        left: &'a Remainder<'a>,
        short: &ShortLines,
        random: Random,
    ) -> Self {
        let is_scarce = |line: &&ShortLine| SCARCITY * line.crossings.len() <= short.mean_length;
        let (mut squares, mut lines) = (Vec::new(), Vec::new());
        for row in short.rows.iter().filter(is_scarce) {
            squares.extend(row.crossings.iter().map(|&column| (row.index, column)));
            lines.push(row.index);
        }
        for column in short.columns.iter().filter(is_scarce) {
            squares.extend(column.crossings.iter().map(|&row| (row, column.index)));
            lines.push(left.rows.len() as u32 + column.index);
        }
        squares.sort_unstable();
        squares.dedup();
        let openings = Openings::of(&left.rows, &left.columns, &squares);
        Self { puzzle, left, openings, lines, learner: None, attempts: 0, steps: 0, random }
    }

    pub fn has_lines(&self) -> bool {
        !self.lines.is_empty()
    }

    /// Works for a while, and gives the column of each free row if that solves the puzzle.
    pub fn round(&mut self, watch: &Watch) -> Result<Option<Vec<u32>>, Unsolved> {
        let before = watch.steps();
        let learner = self.learner.get_or_insert_with(|| {
            self.random.shuffle(&mut self.openings.all);
            team(Learner::new(&self.openings, self.lines.clone()), &self.openings)
        });
        let columns = match learner.round(watch)? {
            Some(queens) => self.complete(&queens, watch)?,
            None => None,
        };
        self.steps += watch.steps() - before;
        Ok(columns)
    }

    fn complete(
        &mut self,
        queens: &[Opening],
        watch: &Watch,
    ) -> Result<Option<Vec<u32>>, Unsolved> {
        (self.learner, self.attempts) = (None, self.attempts + 1);
        let mut fixed: Vec<Square> =
            queens.iter().map(|queen| self.openings.square(self.left, queen)).collect();
        fixed.sort_unstable();
        let (rest, meter) = (self.left.with_queens(&fixed), &mut watch.meter(Stage::LocalSearch));
        let mut swaps = Swaps::new(self.puzzle, Some(&rest), &fixed, self.random.fork(), meter)?;
        if !swaps.mend(self.attempts * patience(rest.rows.len()), meter)? {
            return Ok(None);
        }
        let (mut fixed, mut loose) = (fixed.iter().peekable(), swaps.into_columns().into_iter());
        let column = |&row: &u32| match fixed.next_if(|queen| queen.row == row) {
            Some(queen) => Some(queen.column),
            None => loose.next(),
        };
        let columns: Option<Vec<u32>> = self.left.rows.iter().map(column).collect();
        debug_assert!(columns.is_some(), "each free row has a fixed queen or a loose one");
        Ok(columns)
    }
}
