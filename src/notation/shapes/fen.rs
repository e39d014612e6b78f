//! Boards in Forsyth-Edwards notation: rows between slashes, with numbers for empty squares.

use std::mem::take;

use super::claim::{Claim, Sample};
use crate::notation::draft::{Drafts, Origin};
use crate::notation::tokens::{Passage, start_of};
use crate::notation::{Cause, Role};
use crate::{Board, Square};

pub fn survey(sample: &Sample) -> Option<Claim> {
    // `Solution 2/2` is no empty board.
    let is_board = |text, word| is_fen(word) && (start_of(word, text) == 0 || word != "2/2");
    let texts = sample.texts().filter(|text| text.contains('/'));
    let boards = texts.flat_map(|text| words(text).filter(move |word| is_board(text, word)));
    // The board so far, which a cut line may leave unfinished.
    let (mut origin, mut queens, mut widths) = (Origin::default(), Vec::new(), Vec::new());
    let feed = move |passage: &Passage, drafts: &mut Drafts| {
        let mut role = None;
        for word in words(&passage.text) {
            let start = start_of(word, &passage.text);
            if widths.is_empty() {
                let is_near = word.matches('/').count() >= 3 && word.contains('Q');
                if !is_near && !is_fen(word) {
                    continue;
                }
                origin = Origin::new(passage, start);
            }
            for row in word.split_terminator('/') {
                widths.push(read_row(row, widths.len() as u32, &mut queens));
            }
            drafts.limit(&origin, queens.len().max(widths.len()));
            if !passage.is_cut || start + word.len() < passage.text.len() {
                drafts.board(take(&mut origin), board(take(&mut queens), take(&mut widths)));
            }
            role = Some(Role::Board);
        }
        role
    };
    // No other notation looks like this by chance, while `10/10` could be a matrix.
    Claim::new(4 * boards.map(str::len).sum::<usize>(), feed)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c != '/' && !c.is_ascii_alphanumeric())
}

fn is_fen(word: &str) -> bool {
    let Some((top, _)) = word.split_once('/') else { return false };
    // The sample may hold only the start of a long one.
    let is_empty_board = || {
        (top.parse() == Ok(word.split('/').count()) || word.ends_with('/'))
            && word.split_terminator('/').all(|row| row == top)
    };
    let has_only_rows = word.bytes().all(|byte| b"0123456789Qq/".contains(&byte));
    !top.is_empty() && has_only_rows && (word.contains(['Q', 'q']) || is_empty_board())
}

/// Adds the queens of a row, and gives its width if it can be read.
fn read_row(text: &str, row: u32, queens: &mut Vec<Square>) -> Option<u32> {
    text.split(['Q', 'q']).enumerate().try_fold(0u32, |column, (index, gap)| {
        queens.extend((index > 0).then(|| Square::new(row, column)));
        let empty = if gap.is_empty() { 0 } else { gap.parse().ok()? };
        column.checked_add(empty)?.checked_add((index > 0).into())
    })
}

fn board(queens: Vec<Square>, widths: Vec<Option<u32>>) -> Result<Board, Cause> {
    let size = widths.len() as u32;
    match widths.into_iter().find(|&width| width != Some(size)) {
        Some(Some(width)) => Err(Cause::row_length(width as usize, size as usize)),
        Some(None) => Err(Cause::GARBLED),
        None => Ok(Board::new(size)?.with_queens(queens)?),
    }
}
