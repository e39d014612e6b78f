//! A layer: the solutions with a given number of queens in each quadrant.
//!
//! It knows which choices of rows and columns the symmetries leave, and what each one weighs.

use std::ops::Range;

use super::sets::{Family, reversed};
use super::{SCALE, Scheme, scheme};
use crate::count::geometry::{Geometry, Set, full, members};
use crate::count::halves::{ByColour, ByParity, Colour, Parity, Side};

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
pub(in crate::count) type Unit = ByParity<Set>;

pub(in crate::count) struct Layer {
    pub symmetries: Symmetries,
    /// [`Geometry::first`].
    pub first: Parity,
    /// Whether swapping the colours maps the layer to itself.
    pub balanced: bool,
    /// Black's sets of even rows, and of odd rows.
    pub rows: ByParity<Family>,
    /// Black's sets of even columns, and of odd columns.
    pub columns: ByParity<Family>,
    /// The numbers of even and odd rows.
    pub row_lines: ByParity<usize>,
    /// The numbers of even and odd columns.
    pub column_lines: ByParity<usize>,
    /// For each colour, its queens on even rows and on odd rows.
    pub queens: ByColour<ByParity<usize>>,
    /// False if its queens lie too close together, whatever their lines.
    pub possible: bool,
    /// A rough guess at the seconds that one unit takes for each choice of columns.
    pub cell_cost: f64,
    /// For each colour, the least spread that its rows can have: see [`Layer::can_hold`].
    least_spread: ByColour<i128>,
}

impl Layer {
    /// The layers, less the mirror images of others. Scheme 1 has only those that are possible.
    pub fn all(geometry: &Geometry, symmetries: Symmetries, scheme: Scheme) -> Vec<Layer> {
        let all = (0..=geometry.rows.even.len())
            .filter_map(|k| Self::new(geometry, symmetries, scheme, k));
        all.filter(|layer| layer.possible || scheme != Scheme::One).collect()
    }

    fn new(
        geometry: &Geometry,
        symmetries: Symmetries,
        scheme: Scheme,
        black_even: usize,
    ) -> Option<Self> {
        let row_lines = geometry.rows.each_ref().map(Vec::len);
        let column_lines = geometry.columns.each_ref().map(Vec::len);
        let white_odd = column_lines.even.checked_sub(black_even)?;
        let black = ByParity { even: black_even, odd: row_lines.odd.checked_sub(white_odd)? };
        let white = ByParity { even: row_lines.even - black_even, odd: white_odd };
        if symmetries == Symmetries::Even && black < white {
            return None;
        }
        let balanced = symmetries == Symmetries::Even && black == white;
        let sides = ByParity { even: Side::Sliced, odd: Side::Streamed };
        let rows = ByParity::from_fn(|p| match symmetries {
            Symmetries::None => {
                let [inside, outside] =
                    Colour::BOTH.map(|colour| geometry.quadrants[colour][sides[p]].usable_rows());
                Family::restricted(row_lines[p], black[p], inside, outside)
            }
            Symmetries::Odd if p == Parity::Even && scheme == Scheme::Two => {
                let family = Family::symmetric(row_lines[p], black[p], false);
                if scheme::pairs(row_lines.sum(), family.ranks()) {
                    family.paired()
                } else {
                    family
                }
            }
            _ => Family::symmetric(row_lines[p], black[p], balanced),
        });
        let columns = ByParity::from_fn(|p| match symmetries {
            Symmetries::None => {
                let [inside, outside] = Colour::BOTH
                    .map(|colour| geometry.quadrants[colour][colour.side_with(p)].usable_columns());
                Family::restricted(column_lines[p], black[p], inside, outside)
            }
            Symmetries::Odd if p == Parity::Odd => match scheme {
                Scheme::One => Family::one_way(column_lines[p], black[p]),
                Scheme::Two => rows[p].halved(column_lines[p]),
            },
            _ => rows[p].clone(),
        });
        let queens = ByColour { black, white };
        let (mut least_spread, mut possible) = (ByColour::default(), true);
        for colour in Colour::BOTH {
            let count = queens[colour].sum() as i128;
            let needed = count * count * (count * count - 1) / 3;
            least_spread[colour] = needed - widest(&geometry.columns, &columns, colour, count)?;
            possible &= widest(&geometry.rows, &rows, colour, count)? >= least_spread[colour];
        }
        Some(Self {
            symmetries,
            first: geometry.first,
            balanced,
            rows,
            columns,
            row_lines,
            column_lines,
            queens,
            possible,
            cell_cost: if possible { cell_cost(geometry, symmetries, queens) } else { 0.0 },
            least_spread,
        })
    }

    /// Roughly how many placements a class of the fullest quadrant holds.
    pub fn largest_class(&self, geometry: &Geometry) -> f64 {
        let sizes = Colour::BOTH.into_iter().flat_map(|colour| {
            let queens = self.queens[colour].by_side();
            Side::BOTH.map(|side| geometry.quadrants[colour][side].class_size(queens[side]))
        });
        sizes.fold(0.0, f64::max)
    }

    /// Of an empty board's lines counted from 0, the parity of those that the plan gives `parity`.
    pub fn on_board(&self, parity: Parity) -> Parity {
        if self.first == Parity::Even { parity } else { parity.other() }
    }

    /// One colour's even and odd rows in a unit.
    pub fn rows_of(&self, colour: Colour, unit: Unit) -> ByParity<Set> {
        ByParity::from_fn(|p| own(colour, unit[p], self.row_lines[p]))
    }

    /// One colour's even and odd columns, given black's.
    pub fn columns_in(&self, colour: Colour, black: ByParity<Set>) -> ByParity<Set> {
        ByParity::from_fn(|p| own(colour, black[p], self.column_lines[p]))
    }

    /// One colour's sets for a range of black's sets of columns of one parity.
    pub fn columns_of(&self, colour: Colour, parity: Parity, range: Range<usize>) -> Vec<Set> {
        let sets = self.columns[parity].sets[range].iter();
        sets.map(|&set| own(colour, set, self.column_lines[parity])).collect()
    }

    /// False if the unit's rows lie too close together to hold a solution.
    ///
    /// Call the spread of m numbers m² times their variance. The spreads of row + column and of
    /// row - column add up to twice those of row and column. A colour's diagonals are distinct and
    /// two apart, so each of the first two is at least m²(m² - 1)/3.
    pub fn can_hold(&self, geometry: &Geometry, unit: Unit) -> bool {
        Colour::BOTH.into_iter().filter(|&colour| self.least_spread[colour] > 0).all(|colour| {
            let sets = self.rows_of(colour, unit);
            let rows = Parity::BOTH
                .into_iter()
                .flat_map(|p| members(sets[p]).map(move |i| geometry.rows[p][i]));
            let (count, sum, squares) = rows
                .map(i128::from)
                .fold((0, 0, 0), |(n, sum, squares), row| (n + 1, sum + row, squares + row * row));
            count * squares - sum * sum >= self.least_spread[colour]
        })
    }

    /// The ranks of odd rows that go with even rows of this rank: those below the result.
    pub fn odd_ranks(&self, rank: usize) -> usize {
        if self.symmetries == Symmetries::Even { rank + 1 } else { self.rows.odd.ranks() }
    }

    /// The same for the columns of one parity.
    pub fn column_ranks(&self, parity: Parity, rank: usize) -> usize {
        match (self.symmetries, parity) {
            (Symmetries::None, _) | (Symmetries::Odd, Parity::Odd) => self.columns[parity].ranks(),
            _ => rank + 1,
        }
    }

    /// Whether a symmetry maps the set of columns at this position to its like, for even rows of
    /// this rank.
    pub fn is_tie(&self, parity: Parity, rank: usize, at: usize) -> bool {
        let family = &self.columns[parity];
        match (self.symmetries, parity) {
            (Symmetries::None, _) => false,
            (Symmetries::Odd, Parity::Odd) => {
                family.sets[at] == reversed(family.sets[at], self.column_lines.odd)
            }
            _ => family.band(rank).contains(&at),
        }
    }

    /// Cuts a range of sets of columns into about equal ranges of about `most`.
    pub fn cut(
        &self,
        parity: Parity,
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
    /// columns are [ties](Layer::is_tie). It is at most 24.
    pub fn weight(&self, ranks: ByParity<usize>, column_ties: u32) -> u32 {
        match self.symmetries {
            Symmetries::Even => {
                let mirrors = if self.balanced { 1 } else { 2 };
                mirrors * SCALE * 4 / (1 + u32::from(ranks.even == ranks.odd) + column_ties)
            }
            Symmetries::Odd => SCALE * (4 >> column_ties),
            Symmetries::None => SCALE,
        }
    }
}

/// One colour's lines, given black's.
fn own(colour: Colour, black: Set, lines: usize) -> Set {
    if colour == Colour::Black { black } else { black ^ full(lines) }
}

/// A bound on the spread of a colour's `count` lines, or `None` if it has no sets to choose from.
fn widest(
    lines: &ByParity<Vec<u32>>,
    sets: &ByParity<Family>,
    colour: Colour,
    count: i128,
) -> Option<i128> {
    let all = || lines.even.iter().chain(&lines.odd).map(|&line| i128::from(line));
    let twice_centre = all().min().unwrap_or(0) + all().max().unwrap_or(0);
    let mut bound = 0;
    for (lines, family) in Parity::BOTH.map(|p| (&lines[p], &sets[p])) {
        let moment = |&set: &Set| {
            let own = members(own(colour, set, lines.len()));
            own.map(|i| (2 * i128::from(lines[i]) - twice_centre).pow(2)).sum::<i128>()
        };
        bound += family.sets.iter().map(moment).max()?;
    }
    Some(count * bound / 4)
}

/// A model fitted to half the times of the AVX2 kernel, from N = 18 to 30. It steers progress bars
/// and samples, never a value.
fn cell_cost(
    geometry: &Geometry,
    symmetries: Symmetries,
    queens: ByColour<ByParity<usize>>,
) -> f64 {
    let join = |colour: Colour| {
        let quadrants = &geometry.quadrants[colour];
        let sliced = quadrants.sliced.class_size(queens[colour].even);
        let streamed = quadrants.streamed.class_size(queens[colour].odd);
        let fitting = quadrants.chance_of_fitting(queens[colour].by_side());
        // A flush for each sliced placement, and then the tests that grouping does not spare.
        0.031 * sliced + 0.007 * sliced.sqrt() * streamed.powf(1.17) * fitting.powf(0.23)
    };
    let shared = match symmetries {
        Symmetries::Even => 0.4,
        Symmetries::Odd => 0.9,
        Symmetries::None => 1.2,
    };
    (0.7 + shared * (join(Colour::Black) + join(Colour::White))) * 1e-9
}
