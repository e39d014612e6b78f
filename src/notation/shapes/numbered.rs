//! Grids in which each queen is drawn as its number. They are read as grids, with Q for each.

use std::ops::Range;

use super::grid;
use super::survey::{Claim, Drafts, Sample, Shape, Taken, is_permutation};
use crate::notation::tokens::{Passage, closes, is_bracket, is_letter, numbers, start_of};

/// The first board is looked for in this many passages.
const FIRST_PASSAGES: usize = 80;

/// A queen's number, where it stands in the passage, and whether it begins or ends its row.
struct Queen {
    number: i64,
    range: Range<usize>,
    edges: [bool; 2],
}

pub(super) fn survey(sample: &Sample) -> Option<Claim> {
    let rows: Vec<_> = sample
        .passages
        .iter()
        .take(FIRST_PASSAGES)
        .flat_map(|passage| queens(&passage.text))
        .collect();
    let is_board = |rows: &[Queen]| {
        let numbers: Vec<_> = rows.iter().map(|queen| queen.number).collect();
        // Numbers that keep to one edge are coordinates.
        is_permutation(&numbers) && (0..2).all(|side| !rows.iter().all(|queen| queen.edges[side]))
    };
    if !(4..=rows.len().min(FIRST_PASSAGES)).any(|size| is_board(&rows[..size])) {
        return None;
    }
    let passages: Vec<_> = sample.passages.iter().map(with_symbols).collect();
    let claim = grid::survey(&Sample { passages: &passages, ..*sample })?;
    // Its rows are lists of columns too, which must lose.
    Some(Claim { weight: 3 * claim.weight, shape: Box::new(Numbered(claim.shape)), ..claim })
}

/// The queen of each row that has just one number among its empty squares.
fn queens(text: &str) -> Vec<Queen> {
    let rows =
        text.split(|c| c == '\n' || closes(c)).filter_map(|row| row.rsplit([':', '=']).next());
    let queen = |row: &str| {
        let has_zeros = numbers(row).filter(|number| number.value == Some(0)).count() > 1;
        let mut all = numbers(row).filter(|number| !has_zeros || number.value != Some(0));
        let number = all.next().filter(|_| all.next().is_none())?;
        // A dash before it is an empty square.
        let before = &row[..number.start + usize::from(number.text.starts_with('-'))];
        let before = before.strip_suffix(['Q', 'q']).unwrap_or(before);
        let is_square = |c: &char| !c.is_whitespace() && !is_bracket(*c) && !",'\"|".contains(*c);
        let sides = [before, &row[number.end()..]];
        let counts = sides.map(|side| side.chars().filter(is_square).count());
        let start = start_of(row, text);
        let is_empty_row = number.value == Some(-1) && has_zeros;
        let is_row = !is_empty_row
            && counts[0] + counts[1] >= 3
            && !sides.iter().any(|side| side.contains(|c| is_letter(c) && c != 'x'));
        let (range, edges) =
            (start + before.len()..start + number.end(), counts.map(|count| count == 0));
        is_row.then_some(Queen { number: number.value?.checked_abs()?, range, edges })
    };
    rows.filter_map(queen).collect()
}

/// The passage with Q for each number, padded so that no offset changes.
fn with_symbols(passage: &Passage) -> Passage {
    let mut plain = passage.clone();
    for Queen { range, .. } in queens(&passage.text) {
        plain.text.replace_range(range.clone(), &format!("{:1$}", "Q", range.len()));
    }
    // Empty squares may be as wide as `Q1`.
    if plain.text.contains('Q') && plain.text.split_whitespace().all(|it| matches!(it, "--" | "Q"))
    {
        plain.text = plain.text.replace("--", "- ");
    }
    plain
}

struct Numbered(Box<dyn Shape>);

impl Shape for Numbered {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Taken {
        self.0.feed(&with_symbols(passage), drafts)
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        self.0.finish(drafts);
    }
}
