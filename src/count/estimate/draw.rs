//! One draw: what a random unit, on a random part of its columns, says of its whole piece.

use std::collections::HashSet;

use crate::count::geometry::{BLACK, WHITE};
use crate::count::join::{STREAM_BYTES, Stop, Stopped};
use crate::count::patch::Patch;
use crate::count::plan::{Piece, Plan, SCALE, Unit};
use crate::count::worker::{Weighed, Work};
use crate::random::Random;

/// A timed draw on a lopsided layer is trimmed to about this many seconds of joining.
const TIMED_DRAW: f64 = 0.1;

/// Solutions vary far more with the rows than with the columns, so their draws are this short.
const COUNTED_DRAW: f64 = 1e-4;

pub(super) fn solutions(
    plan: &Plan,
    worker: &mut dyn Work,
    number: u32,
    random: &mut Random,
    stop: Stop<'_>,
) -> Result<f64, Stopped> {
    let piece = plan.piece(number);
    let mut patch = Patch { columns: piece.tile.columns.clone(), fold: false, bulky: None };
    let units = plan.units(&piece, &patch);
    let Some(&(unit, images)) = units.get(random.below(units.len())) else { return Ok(0.0) };
    let side = (COUNTED_DRAW / piece.layer.cell_cost).sqrt() as usize;
    let parts = [0, 1].map(|parity| trim(&piece, &mut patch, parity, side, random));
    let value = worker.unit(&piece, &patch, unit, stop)?.value as f64;
    Ok(value * f64::from(images) / f64::from(SCALE) * units.len() as f64 * parts[0] * parts[1])
}

/// The unit runs on a patch of the real size and from cold. Each part of its time is then scaled by
/// how often a run repeats that part.
pub(super) fn seconds(
    plan: &Plan,
    worker: &mut dyn Work,
    number: u32,
    random: &mut Random,
    stop: Stop<'_>,
) -> Result<f64, Stopped> {
    let piece = plan.piece(number);
    let patches = plan.patches(&piece);
    let mut patch = patches[random.below(patches.len())].clone();
    let units = plan.units(&piece, &patch);
    let at = random.below(units.len());
    let Some(&(unit, _)) = units.get(at) else { return Ok(0.0) };
    let mut parts = [1.0; 2];
    if let Some(heavy) = piece.layer.far_heavier() {
        // The time is even in the length of the heavy colour's stream, unlike that of its blocks.
        let most = TIMED_DRAW / piece.layer.cell_cost / patch.columns[heavy].len() as f64;
        parts[1 - heavy] = trim(&piece, &mut patch, 1 - heavy, most as usize, random);
    }
    worker.forget();
    let Weighed { joins, weighing, .. } = worker.unit(&piece, &patch, unit, stop)?;

    let [slicings, listings] = set_ups(plan, &piece, patches.len() == 1 && patch.bulky.is_none());
    let stream_bytes = |colour: usize| joins[colour].listed_bytes as f64 * parts[1 - colour];
    let band = piece.layer.rows[1].band(piece.ranks[1]).len() as f64;
    let shelved =
        (STREAM_BYTES as f64 / band / (stream_bytes(BLACK) + stream_bytes(WHITE))).min(1.0);
    let mut seconds = weighing.as_secs_f64() * units.len() as f64 * parts[0] * parts[1];
    for colour in [BLACK, WHITE] {
        let shape = piece.layer.shape(colour, unit);
        let same = |(other, _): &&(Unit, u32)| piece.layer.shape(colour, *other) == shape;
        let (before, after) = (units[..at].iter().rev(), units[at..].iter());
        let sharers = before.take_while(same).count() + after.take_while(same).count();
        let (spent, repeats) = (joins[colour], units.len() as f64 / sharers as f64);
        let listings = shelved * listings + (1.0 - shelved) * repeats;
        seconds += spent.joining.as_secs_f64() * repeats * parts[0] * parts[1]
            + spent.slicing.as_secs_f64() * slicings * parts[colour]
            + spent.listing.as_secs_f64() * listings * parts[1 - colour];
    }
    Ok(seconds * patches.len() as f64)
}

/// Narrows one side of a patch to a random part of about `most` classes, and says of how many.
fn trim(
    piece: &Piece<'_>,
    patch: &mut Patch,
    parity: usize,
    most: usize,
    random: &mut Random,
) -> f64 {
    let parts = piece.layer.cut(parity, patch.columns[parity].clone(), most, patch.fold);
    patch.columns[parity] = parts[random.below(parts.len())].clone();
    parts.len() as f64
}

/// A piece's share of the slicings and of the listings that a run makes for each patch. If they
/// are `kept`, they serve the following pieces too.
fn set_ups(plan: &Plan, piece: &Piece<'_>, kept: bool) -> [f64; 2] {
    let walks = piece.layer.walks(piece.ranks);
    let [evens, odds] = [0, 1].map(|parity| {
        let sets = walks.iter().flat_map(|walk| &walk.units).map(|unit| unit[parity]);
        sets.collect::<HashSet<_>>().len() as f64
    });
    if kept {
        [evens / piece.tile.pieces.len() as f64, odds / plan.hands as f64]
    } else {
        [evens, odds]
    }
}
