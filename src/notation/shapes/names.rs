//! Squares written as in chess: `d8` or `Qd8`.

use super::lists::{Found, Spelling, known_size};
use super::survey::{Claim, Sample};
use crate::Board;
use crate::notation::chess::Name;
use crate::notation::draft::{Draft, size_of_list};
use crate::notation::tokens::{is_letter, numbers};
use crate::notation::{Cause, Format};

const NAMES: Spelling = Spelling {
    format: Format::Squares,
    find,
    draft: |names, size| board(names, size).map_or_else(Draft::Fault, Draft::Board),
};

pub fn survey(sample: &Sample) -> Option<Claim> {
    let (size, mut weight) = (known_size(sample), 0);
    for passage in sample.passages {
        let Some(names) = find(&passage.text) else {
            weight = weight.max(1);
            continue;
        };
        let listed = if passage.is_cut { u32::MAX } else { names.len() as u32 };
        let files = size.unwrap_or(0).max(26).max(listed);
        // `q1,q2,q3,q4` heads a table.
        let is_heading = sample.passages.len() > 1
            && names.len() > 2
            && names
                .iter()
                .all(|&([file, _], _)| file == names[0].0[0] && file >= i64::from(listed));
        let likely = names.iter().filter(|(it, _)| !is_heading && name(*it, files).file < files);
        weight += likely.map(|(_, range)| range.len()).sum::<usize>();
    }
    NAMES.claim(weight, sample.options.size(size))
}

fn name([file, rank]: [i64; 2], size: u32) -> Name {
    Name { file: file as u32, rank: rank as u32 }.without_piece(size)
}

fn board(squares: Vec<[i64; 2]>, size: Option<u32>) -> Result<Board, Cause> {
    let names = squares.iter().map(|&it| name(it, size.unwrap_or(squares.len() as u32)));
    let extent = names.clone().map(|it| i64::from(it.rank).max(i64::from(it.file) + 1)).max();
    let size = size_of_list(squares.len(), extent, size)?;
    let queens: Option<Vec<_>> = names.map(|name| name.on_board(size)).collect();
    Ok(Board::new(size)?.with_queens(queens.ok_or(Cause::SquareOutside { size })?)?)
}

/// Each name's file and rank.
fn find(text: &str) -> Option<Found> {
    let has_only = |text: &str, known: &[&str]| {
        let mut words = text.split(|c| !is_letter(c)).filter(|word| !word.is_empty());
        words.all(|word| known.contains(&&*word.to_lowercase()))
    };
    let (mut names, mut is_garbled, mut follows_number) = (Found::new(), false, false);
    for number in numbers(text) {
        let before = number.gap.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let range = number.start - (number.gap.len() - before.len())..number.end();
        let is_label = text[range.end..].trim_start().starts_with([':', '=']);
        let is_size = follows_number && matches!(number.gap, "x" | "X");
        match Name::parse(&text[range.clone()]).filter(|it| it.rank > 0 && !is_label && !is_size) {
            Some(Name { file, rank }) => {
                is_garbled |=
                    !names.is_empty() && (follows_number || !has_only(before, &["and", "和"]));
                follows_number = false;
                names.push(([file.into(), rank.into()], range));
            }
            // A move's number, as in `2. Qb4`, may stand between two.
            None => follows_number = !is_label && !text[range.end..].starts_with('.'),
        }
    }
    match &names[..] {
        // One name among words is a square only in a line such as `Queen at d8`.
        [(_, range)] => {
            let known = ["q", "queen", "at", "on", "place", "placed", "solution", "皇后"];
            let fits =
                has_only(&text[..range.start], &known) && has_only(&text[range.end..], &known);
            Some(if fits { names } else { Vec::new() })
        }
        _ if is_garbled => (names.len() < 3).then(Vec::new),
        _ => Some(names),
    }
}
