//! The rows and columns that have few open squares, found without looking at the whole board.

use super::watch::{Meter, Unsolved};
use crate::board::Remainder;
use crate::{Board, Square};

/// A line is short if it has at most this many open squares.
const MAX_SQUARES: usize = 32;
/// A prime above every size. Hopping by it visits a whole line, and soon leaves a closed stretch.
const HOP: usize = 2_654_435_761;

/// A free row or column, and all its open squares, as indices among the free lines.
pub(super) struct ShortLine {
    pub index: u32,
    pub crossings: Vec<u32>,
}

pub(super) struct ShortLines {
    /// Ascending, as are the columns.
    pub rows: Vec<ShortLine>,
    pub columns: Vec<ShortLine>,
    /// About how many open squares a line has.
    pub mean_length: usize,
}

impl ShortLines {
    pub fn find(left: &Remainder, meter: &mut Meter) -> Result<Self, Unsolved> {
        let (count, mut squares) = (left.rows.len(), 0);
        let is_open = |row: usize, column: usize| {
            left.is_open(Square::new(left.rows[row], left.columns[column]))
        };
        let rows = short_lines(count, is_open, &mut squares, meter)?;
        let columns = short_lines(count, |column, row| is_open(row, column), &mut squares, meter)?;
        Ok(Self { rows, columns, mean_length: (squares / (2 * count as u64).max(1)) as usize })
    }
}

/// The short ones among `count` lines. Adds an estimate of all their open squares to `squares`.
fn short_lines(
    count: usize,
    is_open: impl Fn(usize, usize) -> bool,
    squares: &mut u64,
    meter: &mut Meter,
) -> Result<Vec<ShortLine>, Unsolved> {
    debug_assert!(count < HOP);
    let (mut lines, mut crossings, hop) = (Vec::new(), Vec::new(), HOP % count.max(1));
    for index in 0..count {
        let (mut other, mut looks) = (index, 0);
        crossings.clear();
        while looks < count && crossings.len() <= MAX_SQUARES {
            other = if other + hop < count { other + hop } else { other + hop - count };
            looks += 1;
            if is_open(index, other) {
                crossings.push(other as u32);
            }
        }
        meter.add(looks)?;
        *squares += crossings.len() as u64 * count as u64 / looks as u64;
        if crossings.len() <= MAX_SQUARES {
            lines.push(ShortLine { index: index as u32, crossings: crossings.clone() });
        }
    }
    Ok(lines)
}

/// Whether blocked squares nearly fill some row or column. It takes one pass over them.
pub(super) fn has_blocked_line(puzzle: &Board) -> bool {
    let (size, blocked) = (puzzle.size() as usize, puzzle.blocked());
    let nearly_all = size - (size / 8).min(MAX_SQUARES);
    // The squares are in reading order.
    let by_row = |(first, last): (&Square, &Square)| first.row == last.row;
    let by_column = || {
        let mut counts = vec![0u32; size];
        blocked.iter().for_each(|square| counts[square.column as usize] += 1);
        counts.iter().any(|&count| count as usize >= nearly_all)
    };
    (1..=blocked.len()).contains(&nearly_all)
        && (blocked.iter().zip(&blocked[nearly_all - 1..]).any(by_row) || by_column())
}
