//! A SAT solver's model: `s SATISFIABLE`, then `v 1 -2 … 0`. Variable row × N + column + 1 is a
//! square, and those past N × N are auxiliary.

use std::collections::BTreeSet;
use std::mem::take;

use super::claim::{Claim, Sample};
use crate::Board;
use crate::notation::cause::because;
use crate::notation::draft::Origin;
use crate::notation::{Cause, MAX_GRID_SIZE, Role};

const SOLVED: [&str; 2] = ["s SATISFIABLE", "SAT"];
const UNSOLVED: [&str; 3] = ["s UNSATISFIABLE", "=====UNSATISFIABLE=====", "UNSAT"];

fn literals(text: &str) -> Option<Vec<i64>> {
    text.trim_start_matches('v').split_whitespace().map(|word| word.parse().ok()).collect()
}

pub fn survey(sample: &Sample) -> Option<Claim> {
    // Other programs say `SAT` and `UNSAT` too, and may then print a board.
    let has_status = sample.texts().any(|text| SOLVED.contains(&text.trim()));
    let is_model = sample.texts().any(|text| {
        [SOLVED[0], UNSOLVED[0], UNSOLVED[1]].contains(&text.trim())
            || (text.starts_with("v ") && text.contains(" -") && literals(text).is_some())
            || (has_status && (text.contains(" -2 ") || text.starts_with("-1 2 ")))
    });
    let (size, mut start, mut chosen, mut variables) =
        (sample.options.size, None, BTreeSet::new(), 0);
    Claim::new(is_model.into(), move |passage, drafts| {
        let (text, here) = (passage.text.trim(), || Origin::new(passage, 0));
        if UNSOLVED.contains(&text) {
            let cause = because!(
                "the solver found no solution, so there is no board",
                "求解器说无解，所以没有棋盘"
            );
            drafts.fault(here(), cause);
            return Some(Role::Label);
        } else if SOLVED.contains(&text) || text.split_whitespace().next() == Some("c") {
            return Some(Role::Label);
        } else if passage.is_end {
            drafts.fault(start.take()?, Cause::CUT_SHORT);
        }
        for literal in literals(text).filter(|all| !all.is_empty())? {
            drafts.limit(start.get_or_insert_with(here), chosen.len());
            variables = literal.unsigned_abs().max(variables);
            if literal > 0 {
                chosen.insert(literal.unsigned_abs() - 1);
            } else if literal == 0 {
                drafts.board(start.take()?, board(take(&mut chosen), take(&mut variables), size));
            }
        }
        Some(Role::Board)
    })
}

/// The board on which the `chosen` variables, counted from 0, are true. Unless it is given, its size
/// is the one that makes a solution, or else the one that leaves no auxiliary variable.
fn board(chosen: BTreeSet<u64>, variables: u64, size: Option<u32>) -> Result<Board, Cause> {
    let queens = |size: u64| {
        chosen.range(..size * size).map(move |it| ((it / size) as u32, (it % size) as u32))
    };
    let of_size = |size: u64| Board::new(size as u32)?.with_queens(queens(size));
    let has_one_a_row = |&size: &u64| queens(size).map(|it| it.0).eq(0..size as u32);
    let root = variables.isqrt();
    let mut sizes = (4..=root.min(MAX_GRID_SIZE.into()) + 1).rev().filter(has_one_a_row);
    let solved = || sizes.find(|&size| of_size(size).is_ok_and(|it| it.check_up_to(0).is_valid()));
    let square = (root * root == variables && chosen.len() as u64 <= 2 * root).then_some(root);
    Ok(of_size(size.map(u64::from).or_else(solved).or(square).ok_or(Cause::SIZE_UNKNOWN)?)?)
}
