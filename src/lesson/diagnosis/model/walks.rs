//! The checks that walk over a grid: up it to look for queens, or down it to mark what they attack.

use super::spot::{Cell, SIDE, Spot};

/// The queens on a grid, one bit for each square.
pub type Drawn = [u32; SIDE];
/// How many queens attack each square.
pub type Attackers = [[i8; SIDE]; SIDE];
/// Along the column, to the left and to the right; then any that a right program can spare.
pub type Walks = [Option<Walk>; 8];

/// A loop along one line from a square.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    /// The first square, in rows and columns from the new queen.
    pub start: (i32, i32),
    pub step: (i32, i32),
    /// How far short it stops of the top, the bottom, the left and the right edge.
    pub margins: [i32; 4],
    /// Whether a negative index counts from the end, as in Python.
    pub wraps: bool,
    pub most_steps: fn(&Spot) -> i32,
    /// The square that it reads or marks, given the one that it has reached.
    pub touches: fn(&Spot, i32, i32) -> (i32, i32),
}

impl Walk {
    pub const TOP: usize = 0;
    pub const BOTTOM: usize = 1;
    pub const LEFT: usize = 2;
    pub const RIGHT: usize = 3;

    /// From the next square in this direction to the edge.
    pub fn along(step: (i32, i32)) -> Self {
        let (touches, most_steps) = (|_: &Spot, row, column| (row, column), |it: &Spot| it.size);
        Self { start: step, step, margins: [0; 4], wraps: false, most_steps, touches }
    }

    /// The column and both diagonals, going this many rows at a step.
    pub fn lines(rows: i32) -> Walks {
        std::array::from_fn(|line| {
            [0, -1, 1].get(line).map(|&columns| Self::along((rows, columns)))
        })
    }

    /// Visits squares until `visit` gives true. Otherwise gives where it ended. `from` overrules its start.
    fn visit(
        &self,
        spot: &Spot,
        from: Option<(i32, i32)>,
        mut visit: impl FnMut(usize, usize) -> bool,
    ) -> Option<(i32, i32)> {
        let [top, bottom, left, right] = self.margins;
        let (mut row, mut column) =
            from.unwrap_or((spot.row + self.start.0, spot.column + self.start.1));
        let mut steps = (self.most_steps)(spot);
        while steps > 0
            && (row >= top && row < spot.size - bottom)
            && (column >= left && column < spot.size - right)
        {
            let (i, j) = (self.touches)(spot, row, column);
            let wrapped = |index| if self.wraps && index < 0 { index + spot.size } else { index };
            let (i, j) = (wrapped(i), wrapped(j));
            if inside(i, j) && visit(i as usize, j as usize) {
                return None;
            }
            (row, column, steps) = (row + self.step.0, column + self.step.1, steps - 1);
        }
        Some((row, column))
    }
}

fn inside(row: i32, column: i32) -> bool {
    row >= 0 && column >= 0 && row < SIDE as i32 && column < SIDE as i32
}

/// Puts a queen on the grid at `cell`, or wipes it.
pub(super) fn draw(queens: &mut Drawn, cell: Cell, spot: &Spot, shares_rows: bool, is_on: bool) {
    let (row, column) = cell(spot.row, spot.column);
    if inside(row, column) {
        let rows = if shares_rows { 0..SIDE } else { row as usize..row as usize + 1 };
        for bits in &mut queens[rows] {
            *bits = *bits & !(1 << column) | u32::from(is_on) << column;
        }
    }
}

/// Whether no walk from `spot` meets a queen.
pub(super) fn are_clear(
    walks: &Walks,
    carries_on: Option<usize>,
    queens: &Drawn,
    spot: &Spot,
) -> bool {
    let mut all =
        walks.iter().enumerate().filter_map(|(index, walk)| Some((index, walk.as_ref()?)));
    let end = all.try_fold((0, 0), |end, (index, walk)| {
        let from = (carries_on == Some(index)).then_some(end);
        walk.visit(spot, from, |row, column| queens[row] >> column & 1 == 1)
    });
    end.is_some()
}

/// Updates the mark of each square on the walks from `spot`.
pub(super) fn mark(walks: &Walks, update: fn(i8) -> i8, attackers: &mut Attackers, spot: &Spot) {
    for walk in walks.iter().flatten() {
        walk.visit(spot, None, |row, column| {
            attackers[row][column] = update(attackers[row][column]);
            false
        });
    }
}
