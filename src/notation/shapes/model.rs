//! A SAT solver's model: `s SATISFIABLE`, then `v 1 -2 … 0`. Variable row × N + column + 1 is a
//! square, and those past N × N are auxiliary.

use super::survey::{Claim, Sample, Shape};
use crate::notation::cause::because;
use crate::notation::draft::{Drafts, Origin};
use crate::notation::tokens::Passage;
use crate::notation::{Cause, MAX_GRID_SIZE, MAX_SQUARES, Role};
use crate::{Board, Square};

/// Whether the line says that a model follows, or that there is none.
fn status(text: &str) -> Option<bool> {
    match text.trim() {
        "s SATISFIABLE" | "SAT" => Some(true),
        "s UNSATISFIABLE" | "UNSAT" | "=====UNSATISFIABLE=====" => Some(false),
        _ => None,
    }
}

fn literals(text: &str) -> Option<Vec<i64>> {
    let text = text.strip_prefix('v').unwrap_or(text);
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}

pub fn survey(sample: &Sample) -> Option<Claim> {
    // Other programs say `SAT` too, and then print a board.
    let has_status = sample.texts().any(|text| status(text).is_some());
    let is_model = sample.texts().any(|text| match text.chars().next() {
        Some('s' | '=') => status(text).is_some(),
        Some('v') => text.starts_with("v ") && text.contains(" -") && literals(text).is_some(),
        _ => has_status && (text.contains(" -2 ") || text.starts_with("-1 2 ")),
    });
    Claim::new(usize::from(is_model), None, Model { size: sample.options.size, ..Model::default() })
}

#[derive(Default)]
struct Model {
    size: Option<u32>,
    start: Option<Origin>,
    /// The variables that are true, counted from 0.
    chosen: Vec<u64>,
    variables: u64,
}

impl Model {
    fn board_of_size(&self, size: u32) -> Result<Board, Cause> {
        debug_assert!(self.chosen.is_sorted(), "the squares come before the other variables");
        let side = u64::from(size);
        let squares = self.chosen.iter().take_while(|&&variable| variable < side * side);
        let queens =
            squares.map(|variable| Square::new((variable / side) as u32, (variable % side) as u32));
        Ok(Board::new(size)?.with_queens(queens)?)
    }

    /// The size is the one that makes a solution, or else the one that leaves no auxiliary variable.
    fn board(&self) -> Result<Board, Cause> {
        if let Some(size) = self.size {
            return self.board_of_size(size);
        }
        let has_one_a_row = |&size: &u64| {
            let mut rows = self.chosen.iter().map(|variable| variable / size);
            (0..size).all(|row| rows.next() == Some(row))
                && rows.next().is_none_or(|row| row >= size)
        };
        let root = self.variables.isqrt();
        let sizes = (4..=root.min(MAX_GRID_SIZE.into()) + 1).rev().filter(has_one_a_row);
        let mut boards = sizes.filter_map(|size| self.board_of_size(size as u32).ok());
        match boards.find(|board| board.check_up_to(0).is_valid()) {
            Some(board) => Ok(board),
            None if root * root == self.variables && self.chosen.len() as u64 <= 2 * root => {
                self.board_of_size(root.try_into().map_err(|_| Cause::SizeTooLarge)?)
            }
            None => Err(Cause::SizeUnknown),
        }
    }

    fn end(&mut self, board: Result<Board, Cause>, drafts: &mut Drafts) {
        let ended = std::mem::replace(self, Self { size: self.size, ..Self::default() });
        drafts.board(ended.start.unwrap_or_default(), board);
    }
}

impl Shape for Model {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        let text = passage.text.as_str();
        if status(text) == Some(false) {
            let cause = because!(
                "the solver found no solution, so there is no board",
                "求解器说无解，所以没有棋盘"
            );
            drafts.fault(Origin::new(passage, 0), cause);
        }
        if status(text).is_some() || text.split_whitespace().next() == Some("c") {
            return Some(Role::Label);
        }
        for literal in literals(text).filter(|all| !all.is_empty())? {
            self.start.get_or_insert_with(|| Origin::new(passage, 0));
            self.variables = self.variables.max(literal.unsigned_abs());
            if literal > 0 {
                self.chosen.push(literal.unsigned_abs() - 1);
            } else if literal == 0 {
                self.chosen.sort_unstable();
                self.chosen.dedup();
                self.end(self.board(), drafts);
            }
        }
        if self.chosen.len() > MAX_SQUARES {
            self.end(Err(Cause::TooManySquares { limit: MAX_SQUARES }), drafts);
        }
        Some(Role::Board)
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        if self.start.is_some() {
            self.end(Err(Cause::CutShort), drafts);
        }
    }
}
