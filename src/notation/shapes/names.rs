//! Squares written as in chess: `d8` or `Qd8`.

use super::claim::{Claim, Sample};
use super::lists::{Found, Spelling, known_size};
use crate::Board;
use crate::notation::chess::Name;
use crate::notation::draft::{Draft, size_of_list};
use crate::notation::tokens::{Passage, numbers};
use crate::notation::words::has_only;
use crate::notation::{Cause, Format};

/// One name among words is a square only if they are these, as in `Queen at d8`.
const BESIDE_ONE: &str = "q|queen|at|on|place|placed|solution|皇后";
const NAMES: Spelling = Spelling {
    format: Format::Squares,
    find,
    draft: |names, size| Draft::Board(board(names, size)),
};

pub fn survey(sample: &Sample) -> Option<Claim> {
    let size = known_size(sample);
    let weigh = |passage: &Passage| {
        let Some(names) = find(&passage.text) else { return 1 };
        // Later letters name variables, as in `q1,q2,q3,q4`, unless the board is that large.
        let listed = if passage.is_cut { u32::MAX } else { names.len() as u32 };
        let files = size.unwrap_or(0).max(16).max(listed);
        names.iter().filter(|it| name(it.0, files).file < files).map(|it| it.1.len()).sum()
    };
    NAMES.claim(sample.passages.iter().map(weigh).sum(), sample.options.size(size))
}

fn name([file, rank]: [i64; 2], size: u32) -> Name {
    Name { file: file as u32, rank: rank as u32 }.without_piece(size)
}

fn board(squares: Vec<[i64; 2]>, size: Option<u32>) -> Result<Board, Cause> {
    let names = squares.iter().map(|&it| name(it, size.unwrap_or(squares.len() as u32)));
    let extent = names.clone().map(|it| i64::from(it.rank).max(i64::from(it.file) + 1)).max();
    let size = size_of_list(squares.len(), extent, size)?;
    let queens: Result<Vec<_>, _> = names.map(|name| name.on_board(size)).collect();
    Ok(Board::new(size)?.with_queens(queens?)?)
}

/// Each name's file and rank.
fn find(text: &str) -> Option<Found> {
    let (mut names, mut is_garbled, mut follows_number) = (Found::new(), false, false);
    for number in numbers(text) {
        let before = number.gap.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let range = number.start - (number.gap.len() - before.len())..number.end();
        let is_label = text[range.end..].trim_start().starts_with([':', '=']);
        let is_size = follows_number && matches!(number.gap, "x" | "X");
        match Name::parse(&text[range.clone()]).filter(|it| it.rank > 0 && !is_label && !is_size) {
            Some(Name { file, rank }) => {
                is_garbled |= !names.is_empty() && (follows_number || !has_only(before, "and|和"));
                follows_number = false;
                names.push(([file.into(), rank.into()], range));
            }
            // A move's number, as in `2. Qb4`, may stand between two.
            None => follows_number = !is_label && !text[range.end..].starts_with('.'),
        }
    }
    let is_beside = |part| has_only(part, BESIDE_ONE);
    match &names[..] {
        [(_, at)] if !is_beside(&text[..at.start]) || !is_beside(&text[at.end..]) => Some(vec![]),
        _ if is_garbled => (names.len() < 3).then(Vec::new),
        _ => Some(names),
    }
}
