//! A board as it stands in a text, legal or not.

use std::collections::HashSet;
use std::ops::Range;

use crate::Square;
use crate::board::{Checker, Symmetry};

/// Each queen's row and column from 0, in reading order. Some may be off the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Queens(Box<[[i32; 2]]>);

impl FromIterator<[i32; 2]> for Queens {
    fn from_iter<All: IntoIterator<Item = [i32; 2]>>(all: All) -> Self {
        let mut queens: Box<[_]> = all.into_iter().collect();
        queens.sort_unstable();
        Self(queens)
    }
}

impl std::ops::Deref for Queens {
    type Target = [[i32; 2]];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Queens {
    pub fn of_columns(columns: &[u32]) -> Self {
        (0..).zip(columns).map(|(row, &column)| [row, column as i32]).collect()
    }

    pub fn is_solution(&self, size: u32) -> bool {
        let mut checker = Checker::new(size);
        let mut fits = |(row, &[its_row, column]): (i32, &[i32; 2])| {
            row == its_row && (0..size as i32).contains(&column) && checker.push(column as u32)
        };
        self.len() == size as usize && (0..).zip(self.iter()).all(&mut fits)
    }

    /// Whether no two share a line, on a board that is large enough.
    pub fn are_at_peace(&self) -> bool {
        [[1, 0], [0, 1], [1, 1], [1, -1]].into_iter().all(|[down, across]: [i64; 2]| {
            let line = |it: &[i32; 2]| down * i64::from(it[0]) + across * i64::from(it[1]);
            HashSet::<i64>::from_iter(self.iter().map(line)).len() == self.len()
        })
    }

    /// Whether none is more than a step off a board of `size`.
    pub fn are_near(&self, size: u32) -> bool {
        self.as_flattened().iter().all(|at| (-1..=size as i32).contains(at))
    }

    /// Those that are on a board of `size`.
    pub fn squares(&self, size: u32) -> impl Iterator<Item = Square> {
        let all = self.iter().map(|it| Square::new(it[0] as u32, it[1] as u32));
        all.filter(move |it| it.row.max(it.column) < size)
    }

    /// The same, turned or flipped.
    pub fn turned(&self, view: Symmetry, size: u32) -> Self {
        let turned = self.squares(size).map(|it| view.square(it, size));
        turned.map(|it| [it.row as i32, it.column as i32]).collect()
    }

    /// Those that are off a board of `size`.
    pub fn strays(&self, size: u32) -> impl Iterator<Item = [i32; 2]> {
        self.iter().copied().filter(move |it| it.iter().any(|&at| !(0..size as i32).contains(&at)))
    }
}

/// A board, and the bytes of the text that it covers.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub queens: Queens,
    pub span: Range<usize>,
}
