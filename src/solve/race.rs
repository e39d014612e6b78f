//! Runs several methods on a tight puzzle, by turns, until one of them has the answer.

use std::num::NonZeroUsize;

use super::balanced::Balanced;
use super::learner::Learner;
use super::lines::ShortLines;
use super::lockstep::{Lockstep, Table};
use super::openings::{MAX_OPENINGS, Opening, Openings};
use super::repair::Repair;
use super::scarce::Scarce;
use super::team::{Team, team};
use super::watch::{Stage, Unsolved, Watch};
use crate::Board;
use crate::board::Remainder;
use crate::random::Random;
use crate::settings::{Settings, Stop};

/// The most free rows of a small puzzle.
const SMALL: usize = 72;
/// About what it takes to list an opening and set the methods up with it.
const STEPS_AN_OPENING: u64 = 32;
/// With more openings than this, clauses are learnt only about the scarce lines.
const MAX_LEARNT_OPENINGS: usize = 1 << 16;

/// Each method's share of the steps.
struct Shares {
    scarce: u64,
    learner: u64,
    lockstep: u64,
    repair: u64,
    balanced: u64,
}

/// Lockstep search settles most small puzzles, but beyond them it seldom ends.
const SMALL_SHARES: Shares =
    Shares { scarce: 1, learner: 2, lockstep: 120, repair: 4, balanced: 1 };
const LARGE_SHARES: Shares = Shares { scarce: 8, learner: 6, lockstep: 3, repair: 6, balanced: 2 };

/// The column of each free row, or a proof that there is no solution.
pub(super) fn race(
    puzzle: &Board,
    left: &Remainder,
    short: &ShortLines,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<u32>, Unsolved> {
    // The scarce lines get as long as the others would take to start.
    let mut scarce = Scarce::new(puzzle, left, short, random.fork());
    let expected = (left.rows.len() as u64 * short.mean_length as u64).min(MAX_OPENINGS as u64);
    while scarce.has_lines() && scarce.steps < STEPS_AN_OPENING * expected {
        if let Some(columns) = scarce.round(watch)? {
            return Ok(columns);
        }
    }

    let Some(openings) = Openings::list(left, random, &mut watch.meter(Stage::Reasoning))? else {
        loop {
            if let Some(columns) = scarce.round(watch)? {
                return Ok(columns);
            }
        }
    };
    let share = shares(&openings).scarce;
    let mut by_scarce = None;
    let found = by_turns(&openings, random, watch, |clock| {
        while by_scarce.is_none() && scarce.has_lines() && scarce.steps / share < clock {
            by_scarce = scarce.round(watch)?;
        }
        Ok(by_scarce.is_none())
    })?;
    let columns = found.map(|solution| openings.columns(left, solution)).or(by_scarce);
    Ok(columns.expect("the race ends only with an answer"))
}

/// Whether it is proved, before `stop` turns true, that the `rows` and `columns` cannot all have a
/// queen. Both ascend, and each of the open `squares` is an index into each.
///
/// This is the race alone, whose work does not depend on the rest of the board.
pub(crate) fn refutes(
    rows: &[u32],
    columns: &[u32],
    squares: &[(u32, u32)],
    threads: usize,
    stop: Stop,
) -> bool {
    let threads = NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN);
    let settings = Settings { threads, progress: Box::new(|_| ()), stop: Box::new(stop) };
    let openings = Openings::of(rows, columns, squares);
    let ended = by_turns(&openings, &mut Random::new(0), &Watch::new(&settings), |_| Ok(true));
    matches!(ended, Err(Unsolved::Impossible(_)))
}

fn shares(openings: &Openings) -> Shares {
    if openings.size <= SMALL { SMALL_SHARES } else { LARGE_SHARES }
}

/// Gives each round to the team that is furthest behind its share. Before it, `goes_on` hears how
/// far that team has come, and can end the race with `None`.
fn by_turns(
    openings: &Openings,
    random: &mut Random,
    watch: &Watch,
    mut goes_on: impl FnMut(u64) -> Result<bool, Unsolved>,
) -> Result<Option<Vec<Opening>>, Unsolved> {
    let (shares, table) = (shares(openings), Table::new(openings));
    let by_main_line = openings.by_main_line();
    let mut teams: Vec<(Box<dyn Team>, u64)> = Vec::new();
    teams.extend(table.iter().map(|table| (team(Lockstep::new(table), openings), shares.lockstep)));
    if openings.all.len() <= MAX_LEARNT_OPENINGS {
        let learner = Learner::new(openings, (0..2 * openings.size as u32).collect());
        teams.push((team(learner, openings), shares.learner));
    }
    let repair = Repair::new(openings, &by_main_line, random.fork());
    teams.push((team(repair, openings), shares.repair));
    teams.push((team(Balanced::new(openings, random.fork()), openings), shares.balanced));
    loop {
        let next = teams.iter_mut().min_by_key(|(team, share)| team.paid() / share);
        let (team, share) = next.expect("there are teams");
        if !goes_on(team.paid() / *share)? {
            return Ok(None);
        } else if let Some(solution) = team.round(watch)? {
            debug_assert!(openings.is_solution(&solution));
            return Ok(Some(solution));
        }
    }
}
