//! The shapes that tokens can make. Each surveys the start of the text, and the one that explains
//! most of it reads the whole. To add a notation, add its survey to [`choose`].

mod claim;
mod fen;
mod grid;
mod headings;
mod lists;
mod model;
mod names;
mod object;
mod pairs;
mod param;
mod rows;
mod runs;
mod size;

pub use claim::{Sample, Shape};

use super::Format;
use claim::Claim;
use runs::Spelling;

type Survey = fn(&Sample) -> Option<Claim>;

/// These are known at sight, and need no weighing.
const FILES: [Survey; 4] = [size::survey, param::survey, object::survey, model::survey];

/// Of equal claims, the later wins.
const NOTATIONS: [(Format, Survey); 8] = [
    (Format::Row, rows::survey_single),
    (Format::Row, |sample| rows::survey(sample, Spelling::Upright)),
    (Format::Row, |sample| rows::survey(sample, Spelling::Across)),
    (Format::Digits, |sample| rows::survey(sample, Spelling::Digits)),
    (Format::Pairs, pairs::survey),
    (Format::Grid, grid::survey),
    (Format::Squares, names::survey),
    (Format::Fen, fen::survey),
];

/// The best claim, if there is any.
pub fn choose(sample: &Sample) -> Option<Claim> {
    let wanted = sample.options.format.map(|it| if it.is_grid() { Format::Grid } else { it });
    let file = FILES.iter().filter(|_| wanted.is_none()).find_map(|survey| survey(sample));
    let allowed = NOTATIONS.iter().filter(|(format, _)| wanted.is_none_or(|it| it == *format));
    let claims = allowed.filter_map(|&(format, survey)| {
        survey(sample).map(|claim| Claim { format: claim.format.or(Some(format)), ..claim })
    });
    file.or_else(|| claims.max_by_key(|it| it.weight))
}
