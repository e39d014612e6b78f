//! A layer: the solutions with a given number of queens in each quadrant.
//!
//! It knows which choices of rows and columns the symmetries leave, and what each one weighs.

use std::ops::Range;

use super::sets::{Family, reversed};
use crate::count::geometry::{BLACK, Geometry, Set, WHITE, full, members};

/// Every weight is this many times too large, so that a tie of three is a whole number.
pub(in crate::count) const SCALE: u32 = 3;

/// What may be assumed about the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::count) enum Symmetries {
    /// It is empty and its size is even.
    Even,
    /// It is empty and its size is odd.
    Odd,
    /// Nothing: it is a puzzle.
    None,
}

/// Black's even and odd rows. White has the others.
pub(in crate::count) type Unit = [Set; 2];

pub(in crate::count) struct Layer {
    pub symmetries: Symmetries,
    /// Whether swapping the colours maps the layer to itself.
    pub balanced: bool,
    /// Black's sets of even rows, and of odd rows.
    pub rows: [Family; 2],
    /// Black's sets of even columns, and of odd columns.
    pub columns: [Family; 2],
    /// The numbers of even and odd rows.
    pub row_lines: [usize; 2],
    /// The numbers of even and odd columns.
    pub column_lines: [usize; 2],
    /// For each colour, its queens on even rows and on odd rows.
    pub queens: [[usize; 2]; 2],
    /// A rough guess at the seconds that one unit takes for each choice of columns.
    pub cell_cost: f64,
    /// For each colour, the least spread that its rows can have: see [`Layer::can_hold`].
    least_spread: [i128; 2],
}

impl Layer {
    /// The layers that may hold a solution, less the mirror images of others.
    pub fn all(geometry: &Geometry, symmetries: Symmetries) -> Vec<Layer> {
        (0..=geometry.rows[0].len()).filter_map(|k| Self::new(geometry, symmetries, k)).collect()
    }

    fn new(geometry: &Geometry, symmetries: Symmetries, black_even: usize) -> Option<Self> {
        let row_lines = geometry.rows.each_ref().map(Vec::len);
        let column_lines = geometry.columns.each_ref().map(Vec::len);
        let white_odd = column_lines[0].checked_sub(black_even)?;
        let black = [black_even, row_lines[1].checked_sub(white_odd)?];
        let white = [row_lines[0] - black_even, white_odd];
        if symmetries == Symmetries::Even && black < white {
            return None;
        }
        let balanced = symmetries == Symmetries::Even && black == white;
        let [on_black, on_white] = geometry.colours.each_ref().map(|c| [&c.sliced, &c.streamed]);
        let rows = [0, 1].map(|p| match symmetries {
            Symmetries::None => {
                let (inside, outside) = (on_black[p].usable_rows(), on_white[p].usable_rows());
                Family::restricted(row_lines[p], black[p], inside, outside)
            }
            _ => Family::symmetric(row_lines[p], black[p], balanced),
        });
        let columns = [0, 1].map(|p| match symmetries {
            Symmetries::None => {
                let (inside, outside) = (on_black[p], on_white[1 - p]);
                let (inside, outside) = (inside.usable_columns(), outside.usable_columns());
                Family::restricted(column_lines[p], black[p], inside, outside)
            }
            Symmetries::Odd if p == 1 => Family::one_way(column_lines[p], black[p]),
            _ => rows[p].clone(),
        });
        let queens = [black, white];
        let mut least_spread = [0; 2];
        for colour in [BLACK, WHITE] {
            let count = (queens[colour][0] + queens[colour][1]) as i128;
            let needed = count * count * (count * count - 1) / 3;
            least_spread[colour] = needed - widest(&geometry.columns, &columns, colour, count)?;
            if widest(&geometry.rows, &rows, colour, count)? < least_spread[colour] {
                return None;
            }
        }
        Some(Self {
            symmetries,
            balanced,
            rows,
            columns,
            row_lines,
            column_lines,
            queens,
            cell_cost: cell_cost(geometry, symmetries, queens),
            least_spread,
        })
    }

    /// Roughly how many placements a class of the fullest quadrant holds.
    pub fn largest_class(&self, geometry: &Geometry) -> f64 {
        let sizes = geometry.colours.iter().zip(self.queens).flat_map(|(colour, [even, odd])| {
            [colour.sliced.class_size(even), colour.streamed.class_size(odd)]
        });
        sizes.fold(0.0, f64::max)
    }

    /// The colour with at least three queens more than the other, if there is one.
    pub fn far_heavier(&self) -> Option<usize> {
        let [black, white] = self.queens.map(|[even, odd]| even + odd);
        (black.abs_diff(white) >= 3).then_some(if black > white { BLACK } else { WHITE })
    }

    /// One colour's even and odd rows in a unit.
    pub fn rows_of(&self, colour: usize, unit: Unit) -> [Set; 2] {
        [0, 1].map(|p| own(colour, unit[p], self.row_lines[p]))
    }

    /// One colour's sets for a range of black's sets of columns of one parity.
    pub fn columns_of(&self, colour: usize, parity: usize, range: Range<usize>) -> Vec<Set> {
        let sets = self.columns[parity].sets[range].iter();
        sets.map(|&set| own(colour, set, self.column_lines[parity])).collect()
    }

    /// False if the unit's rows lie too close together to hold a solution.
    ///
    /// Call the spread of m numbers m² times their variance. The spreads of row + column and of
    /// row - column add up to twice those of row and column. A colour's diagonals are distinct and
    /// two apart, so each of the first two is at least m²(m² - 1)/3.
    pub fn can_hold(&self, geometry: &Geometry, unit: Unit) -> bool {
        [BLACK, WHITE].into_iter().all(|colour| {
            let sets = self.rows_of(colour, unit);
            let rows = (0..2).flat_map(|p| members(sets[p]).map(move |i| geometry.rows[p][i]));
            let (count, sum, squares) = rows
                .map(i128::from)
                .fold((0, 0, 0), |(n, sum, squares), row| (n + 1, sum + row, squares + row * row));
            count * squares - sum * sum >= self.least_spread[colour]
        })
    }

    /// The ranks of odd rows that go with even rows of this rank: those below the result.
    pub fn odd_ranks(&self, rank: usize) -> usize {
        if self.symmetries == Symmetries::Even { rank + 1 } else { self.rows[1].ranks() }
    }

    /// The sets of columns of one parity that go with even rows of this rank: first those of full
    /// weight, then those that a symmetry maps to their like.
    pub fn column_ranges(&self, parity: usize, rank: usize) -> [Range<usize>; 2] {
        let family = &self.columns[parity];
        let all = family.sets.len();
        let ties = match self.symmetries {
            Symmetries::None => all..all,
            Symmetries::Odd if parity == 1 => {
                family.sets.partition_point(|&set| set != reversed(set, self.column_lines[1]))..all
            }
            _ => family.band(rank),
        };
        [0..ties.start, ties]
    }

    /// Cuts a range of sets of columns into about equal ranges of about `most`.
    pub fn cut(
        &self,
        parity: usize,
        range: Range<usize>,
        most: usize,
        whole_bands: bool,
    ) -> Vec<Range<usize>> {
        let most = most.clamp(1, range.len());
        if whole_bands {
            return self.columns[parity].cut(range, most);
        }
        let step = range.len().div_ceil(range.len().div_ceil(most));
        range.clone().step_by(step).map(|start| start..range.end.min(start + step)).collect()
    }

    /// The weight of a solution whose rows have these ranks, when `column_ties` of its two sets of
    /// columns are in the second of their [`Layer::column_ranges`]. It is at most 24.
    pub fn weight(&self, ranks: [usize; 2], column_ties: u32) -> u32 {
        match self.symmetries {
            Symmetries::Even => {
                let mirrors = if self.balanced { 1 } else { 2 };
                mirrors * SCALE * 4 / (1 + u32::from(ranks[0] == ranks[1]) + column_ties)
            }
            Symmetries::Odd => SCALE * (4 >> column_ties),
            Symmetries::None => SCALE,
        }
    }
}

/// One colour's lines, given black's.
fn own(colour: usize, black: Set, lines: usize) -> Set {
    if colour == BLACK { black } else { black ^ full(lines) }
}

/// A bound on the spread of a colour's `count` lines, or `None` if it has no sets to choose from.
fn widest(lines: &[Vec<u32>; 2], sets: &[Family; 2], colour: usize, count: i128) -> Option<i128> {
    let all = || lines.iter().flatten().map(|&line| i128::from(line));
    let twice_centre = all().min().unwrap_or(0) + all().max().unwrap_or(0);
    let mut bound = 0;
    for (lines, family) in lines.iter().zip(sets) {
        let moment = |&set: &Set| {
            let own = members(own(colour, set, lines.len()));
            own.map(|i| (2 * i128::from(lines[i]) - twice_centre).pow(2)).sum::<i128>()
        };
        bound += family.sets.iter().map(moment).max()?;
    }
    Some(count * bound / 4)
}

/// A model fitted to timings of the AVX-512 kernel. It steers progress bars and samples, never a
/// value.
fn cell_cost(geometry: &Geometry, symmetries: Symmetries, queens: [[usize; 2]; 2]) -> f64 {
    let join = |colour: usize| {
        let quadrants = &geometry.colours[colour];
        let lanes = quadrants.sliced.class_size(queens[colour][0]) / 8.0 + 0.5;
        let stream = quadrants.streamed.class_size(queens[colour][1]);
        lanes * (stream * (lanes / 2.0).max(1.0).powf(-0.55) + 4.0) * 0.024
    };
    let shared = match symmetries {
        Symmetries::Even => 0.4,
        Symmetries::Odd => 0.8,
        Symmetries::None => 1.0,
    };
    (0.5 + shared * (join(BLACK) + join(WHITE))) * 1e-9
}
