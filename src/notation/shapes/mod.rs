//! The shapes that tokens can make. Each surveys the start of the text, and the one that explains
//! most of it reads the whole. To add a notation, add a shape to [`heaviest`].

mod digits;
mod fen;
mod grid;
mod headings;
mod hints;
mod lists;
mod model;
mod names;
mod numbered;
mod object;
mod pairs;
mod param;
mod rows;
mod runs;
mod size;
mod sparse;
mod survey;
mod wide;

use super::{Format, Purpose, ReadOptions};
use survey::Claim;
pub(super) use survey::{Drafts, Sample, Shape, Taken};

/// The best claim, if there is any.
pub(super) fn choose(sample: &Sample) -> Option<Claim> {
    let sized = |options: ReadOptions| {
        heaviest(&Sample { options: &options, ..*sample })
            .map(|claim| Claim { size: options.size, ..claim })
    };
    if let Some(options) = hints::number_then_squares(sample) {
        return sized(options);
    }
    let lists_squares =
        |claim: &Claim| matches!(claim.format, Some(Format::Pairs | Format::Squares));
    let size = || sample.options.size.is_none().then(|| hints::named_size(sample)).flatten();
    // With no size, `(0, 0)` would be a board of two rows.
    let may_be_square = sample.options.purpose == Purpose::Puzzle
        && sample.passages.iter().any(|passage| passage.text.contains('('));
    match heaviest(sample) {
        Some(claim) if lists_squares(&claim) => match size() {
            Some(size) => sized(sample.options.format(claim.format).size(size)),
            None => Some(claim),
        },
        claim if may_be_square => {
            size().and_then(|size| sized(sample.options.size(size))).filter(lists_squares).or(claim)
        }
        claim => claim,
    }
}

fn heaviest(sample: &Sample) -> Option<Claim> {
    type Survey = fn(&Sample) -> Option<Claim>;
    // Of equal claims, the later wins.
    let surveys: [(Format, Survey); 9] = [
        (Format::Row, rows::survey_upright),
        (Format::Row, rows::survey),
        (Format::Digits, digits::survey),
        (Format::Pairs, pairs::survey),
        (Format::Grid, numbered::survey),
        (Format::Grid, grid::survey),
        (Format::Grid, sparse::survey),
        (Format::Squares, names::survey),
        (Format::Fen, fen::survey),
    ];
    let wanted =
        sample.options.format.map(|format| if format.is_grid() { Format::Grid } else { format });
    let allowed =
        surveys.into_iter().filter(|&(format, _)| wanted.is_none_or(|wanted| wanted == format));
    // These are known at sight, and need no weighing.
    let files: [Survey; 5] =
        [wide::survey, size::survey, param::survey, object::survey, model::survey];
    let file = files.into_iter().filter(|_| wanted.is_none()).find_map(|survey| survey(sample));
    file.or_else(|| {
        allowed.filter_map(|(_, survey)| survey(sample)).max_by_key(|claim| claim.weight)
    })
}
