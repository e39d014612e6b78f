//! What the sample says of itself before any shape is chosen: its size.

use super::survey::Sample;
use crate::notation::tokens::{Passage, is_letter, numbers};
use crate::notation::words::stated_size;
use crate::notation::{Format, Purpose, ReadOptions};

/// The size is looked for in this many passages at each end of the sample.
const OUTER_PASSAGES: usize = 32;

/// The size that the text names, as in `n = 8`, if it names just one.
pub(super) fn named_size(sample: &Sample) -> Option<u32> {
    let all = sample.passages.iter();
    let outer = all.clone().take(OUTER_PASSAGES).chain(all.rev().take(OUTER_PASSAGES));
    let mut sizes = outer.filter_map(|passage| stated_size(&passage.text));
    let size = sizes.next()?;
    sizes.all(|other| other == size).then_some(size)
}

/// The settings for a puzzle that is a number, then a square on each line, as judges set them. The
/// number is the size, unless it could count the squares.
pub(super) fn number_then_squares(sample: &Sample) -> Option<ReadOptions> {
    let options = *sample.options;
    let values = |passage: &Passage| -> Option<Vec<i64>> {
        numbers(&passage.text)
            .map(|number| number.value)
            .collect::<Option<_>>()
            .filter(|_| !passage.text.contains(is_letter))
    };
    let mut lines = sample.passages.iter().filter(|passage| !passage.is_blank()).map(values);
    let [number] = lines.next()??[..] else { return None };
    let squares: Vec<[i64; 2]> = lines.map(|line| line?.try_into().ok()).collect::<Option<_>>()?;
    let is_matrix =
        number == 2 && squares.len() == 2 && squares.as_flattened().iter().all(|&it| it < 2);
    let size = u32::try_from(number).ok().filter(|_| number != squares.len() as i64);
    let fits = options.purpose == Purpose::Puzzle
        && options.format.is_none()
        && !squares.is_empty()
        && !is_matrix;
    fits.then(|| options.format(Format::Pairs).size(options.size.or(size)))
}
