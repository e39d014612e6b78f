//! The free squares of a board, sorted into two colours of two quadrants each.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Index;

use super::halves::{ByColour, ByParity, BySide, Colour, Parity, Side};
use crate::board::{Diagonal, Remainder, Square};

/// The most free rows, or columns, of one parity.
pub(super) const MAX_LINES: usize = 16;

/// A set of the free rows, or columns, of one parity.
pub(super) type Set = u16;

/// On an empty board of odd size, so many of the lowest bits are left for [marks](super::join::Shape::marks).
pub(super) const SHIFT_MARKS: usize = 2;

/// The squares of one colour on the rows of one parity.
pub(super) struct Quadrant {
    pub columns: usize,
    /// For each row, its open columns.
    pub open: [Set; MAX_LINES],
    /// For each square, a bit for each of its diagonals that another open square shares.
    pub diagonals: [[u64; MAX_LINES]; MAX_LINES],
    /// For each square, the numbers of those bits, or 64 for want of one.
    pub planes: [[[u8; 2]; MAX_LINES]; MAX_LINES],
    /// For each diagonal and row, the column where they cross, as a set.
    crossings: [[Set; MAX_LINES]; 64],
    /// The number of open squares on each diagonal.
    lengths: [u8; 64],
    rows: usize,
}

/// The two quadrants of a colour, which share diagonals, but no row and no column. The longest
/// diagonals have the lowest bits.
pub(super) struct Quadrants {
    /// The quadrant on even rows.
    pub sliced: Quadrant,
    /// The quadrant on odd rows.
    pub streamed: Quadrant,
}

pub(super) struct Geometry {
    /// The parity that the first row and column are taken to have.
    pub first: Parity,
    /// The free rows.
    pub rows: ByParity<Vec<u32>>,
    /// The free columns.
    pub columns: ByParity<Vec<u32>>,
    /// Boxed, since copies of them on the stack would be much of a small count.
    pub quadrants: ByColour<Box<Quadrants>>,
}

impl Geometry {
    /// `None` if the free lines of one parity, or the diagonals of one colour, are too many. The
    /// lowest `spare` bits stand for no diagonal, and the first line has the parity `first`.
    pub fn new(remainder: &Remainder<'_>, spare: usize, first: Parity) -> Option<Self> {
        let by_parity = |lines: &[u32]| {
            let (even, odd): (Vec<u32>, Vec<u32>) =
                lines.iter().partition(|&line| line % 2 == first as u32);
            (even.len().max(odd.len()) <= MAX_LINES).then_some(ByParity { even, odd })
        };
        let (rows, columns) = (by_parity(&remainder.rows)?, by_parity(&remainder.columns)?);
        let of = |colour: Colour| {
            let lines =
                BySide::from_fn(|side| (&rows[side.rows()], &columns[colour.columns(side)]));
            Quadrants::new(remainder, lines, spare).map(Box::new)
        };
        let quadrants = ByColour { black: of(Colour::Black)?, white: of(Colour::White)? };
        Some(Self { first, rows, columns, quadrants })
    }
}

impl Index<Side> for Quadrants {
    type Output = Quadrant;

    fn index(&self, side: Side) -> &Quadrant {
        if side == Side::Sliced { &self.sliced } else { &self.streamed }
    }
}

impl Quadrants {
    /// `lines` has the rows and the columns of each.
    fn new(
        remainder: &Remainder<'_>,
        lines: BySide<(&Vec<u32>, &Vec<u32>)>,
        spare: usize,
    ) -> Option<Self> {
        let squares = lines.map(|(rows, columns)| {
            let all = (0..rows.len()).flat_map(|r| (0..columns.len()).map(move |c| (r, c)));
            all.map(|(r, c)| (r, c, Square::new(rows[r], columns[c])))
                .filter(|&(_, _, square)| remainder.is_open(square))
                .collect::<Vec<_>>()
        });
        let mut lengths = BTreeMap::<Diagonal, u32>::new();
        let all = squares.sliced.iter().chain(&squares.streamed);
        for diagonal in all.flat_map(|(_, _, square)| square.diagonals()) {
            *lengths.entry(diagonal).or_default() += 1;
        }
        let mut shared: Vec<Diagonal> = lengths.keys().copied().collect();
        shared.retain(|diagonal| lengths[diagonal] > 1);
        shared.sort_by_key(|diagonal| Reverse(lengths[diagonal]));
        if spare + shared.len() > 64 {
            return None;
        }
        let BySide { sliced, streamed } = BySide::from_fn(|side| {
            let mut quadrant = Quadrant {
                rows: lines[side].0.len(),
                columns: lines[side].1.len(),
                open: [0; MAX_LINES],
                diagonals: [[0; MAX_LINES]; MAX_LINES],
                planes: [[[64; 2]; MAX_LINES]; MAX_LINES],
                crossings: [[0; MAX_LINES]; 64],
                lengths: [0; 64],
            };
            for &(r, c, square) in &squares[side] {
                quadrant.open[r] |= 1 << c;
                for (way, diagonal) in square.diagonals().iter().enumerate() {
                    if let Some(at) = shared.iter().position(|other| other == diagonal) {
                        let bit = spare + at;
                        quadrant.diagonals[r][c] |= 1 << bit;
                        quadrant.planes[r][c][way] = bit as u8;
                        quadrant.crossings[bit][r] = 1 << c;
                        quadrant.lengths[bit] += 1;
                    }
                }
            }
            quadrant
        });
        Some(Self { sliced, streamed })
    }

    /// Roughly how often two placements with these queens share no diagonal: as if each way had
    /// some number of equal diagonals, from which both drew at random.
    pub fn chance_of_fitting(&self, queens: BySide<usize>) -> f64 {
        let both = self.sliced.lengths.iter().zip(&self.streamed.lengths);
        let in_line: f64 = both.map(|(&ours, &theirs)| f64::from(ours) * f64::from(theirs)).sum();
        let diagonals =
            2.0 * self.sliced.open_squares() * self.streamed.open_squares() / in_line.max(1.0);
        let misses =
            |placed: usize| 1.0 - queens.sliced as f64 / (diagonals - placed as f64).max(1.0);
        (0..queens.streamed).map(|placed| misses(placed).max(0.0).powi(2)).product()
    }
}

impl Quadrant {
    /// The rows with an open square.
    pub fn usable_rows(&self) -> Set {
        (0..self.rows).filter(|&row| self.open[row] != 0).map(|row| 1 << row).sum()
    }

    /// The columns with an open square.
    pub fn usable_columns(&self) -> Set {
        self.open.iter().fold(0, |all, open| all | open)
    }

    /// For each row, the open columns that lie on none of `diagonals`, which are among the longest 32.
    #[inline(always)]
    pub fn avoiding(&self, diagonals: u32) -> [Set; MAX_LINES] {
        let mut open = self.open;
        for diagonal in members(diagonals) {
            for (open, crossed) in open.iter_mut().zip(self.crossings[diagonal]) {
                *open &= !crossed;
            }
        }
        open
    }

    /// The longest diagonal with a square here, among the longest 32 less `these`.
    pub fn longest_but(&self, these: u32) -> Option<usize> {
        members(!these).find(|&diagonal| self.lengths[diagonal] > 0)
    }

    fn open_squares(&self) -> f64 {
        self.open.iter().map(|open| f64::from(open.count_ones())).sum::<f64>().max(1.0)
    }

    /// Roughly how often a placement of this many queens uses a diagonal.
    pub fn chance_of_using(&self, diagonal: usize, queens: usize) -> f64 {
        (0.85 * f64::from(self.lengths[diagonal]) * queens as f64 / self.open_squares()).min(0.8)
    }

    /// Roughly how many placements of this many queens a class holds.
    pub fn class_size(&self, queens: usize) -> f64 {
        let lines = self.usable_rows().count_ones() * self.usable_columns().count_ones();
        let (open, queens) = (self.open_squares(), queens as f64);
        let in_line: f64 = self.lengths.iter().map(|&n| f64::from(n) * (f64::from(n) - 1.0)).sum();
        // The factor was fitted to the empty boards from 19 to 27.
        let clashes = 1.42 * in_line / (open * open) * queens * (queens - 1.0) / 2.0;
        let orders: f64 = (1..=queens as u32).map(f64::from).product();
        orders * (open / f64::from(lines.max(1))).powf(queens) * (-clashes).exp()
    }
}

/// The members of a set, ascending.
#[inline(always)]
pub(super) fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest: u64 = set.into();
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        lowest
    })
}

/// The set of all of `lines` lines.
pub(super) fn full(lines: usize) -> Set {
    ((1u32 << lines) - 1) as Set
}
