//! `queens merge --unique`: the count up to symmetry, from the total.

use std::num::NonZeroUsize;

use serde_json::Value;

use crate::cli::progress::{Progress, time_in_words};
use crate::cli::published;
use crate::count::{Comparison, CountError, Counter, Unique};

/// The count, unless it is known to be wrong. A wrong one is explained.
pub fn checked(
    size: u32,
    total: u128,
    threads: NonZeroUsize,
) -> anyhow::Result<Option<(Unique, Comparison)>> {
    let progress = Progress::logged();
    let counted = (Counter::new(size).threads(threads))
        .on_progress(|now| {
            let left = || time_in_words(now.time_left.as_secs_f64());
            progress.update(Some(now.done), || format!("about {} left for --unique", left()));
        })
        .unique_among(total);
    drop(progress);
    if counted == Err(CountError::Inconsistent) {
        note!(
            "error: the total {total} does not fit the number of symmetric solutions, so some record \
             is wrong; `queens audit --sample all --kernel auto` finds it"
        );
        return Ok(None);
    }
    let unique = counted?;
    let comparison = published::compare(size, unique.solutions, true);
    Ok((!comparison.is_wrong()).then_some((unique, comparison)))
}

pub fn in_words(Unique { half_turn, quarter_turn, .. }: Unique) -> String {
    format!(
        "the next number is up to symmetry; solutions that a half turn leaves the same: \
         {half_turn}, and a quarter turn: {quarter_turn}"
    )
}

pub fn add_json(object: &mut Value, unique: Option<Unique>) {
    let text = |number: fn(Unique) -> u128| unique.map(|it| number(it).to_string()).into();
    object["unique_solutions"] = text(|it| it.solutions);
    object["half_turn_solutions"] = text(|it| it.half_turn);
    object["quarter_turn_solutions"] = text(|it| it.quarter_turn);
}
