//! A series of different puzzles from one seed.

use std::collections::HashSet;
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::recipe::{self, Challenge, Recipe};
use crate::settings::{Settings, setters};
use crate::{Board, threads};

/// The side of the smallest board that has puzzles.
pub const MIN_SIZE: u32 = 4;
/// The side of the largest board that a [`Generator`] takes.
pub const MAX_SIZE: u32 = 100;
/// The most puzzles in one series.
pub const MAX_COUNT: usize = 10_000;

/// Why there are no puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// This size is not from [`MIN_SIZE`] to [`MAX_SIZE`].
    #[error("puzzles have a size from {MIN_SIZE} to {MAX_SIZE}, not {0}")]
    Size(u32),
    /// This many puzzles are past [`MAX_COUNT`].
    #[error("{0} puzzles are past the limit of {MAX_COUNT}")]
    TooMany(usize),
    /// The board has fewer different puzzles than were asked for.
    #[error("a {size} by {size} board has only {puzzles} different puzzles")]
    TooFew {
        /// The board's size.
        size: u32,
        /// How many it has.
        puzzles: usize,
    },
    /// It was told to stop.
    #[error("stopped before the puzzles were made")]
    Stopped,
}

/// Makes different puzzles of one size. Its progress is the number made so far.
///
/// A longer series starts with the shorter one for the same seed, on any number of threads.
#[must_use]
pub struct Generator<'a> {
    size: u32,
    seed: u64,
    count: usize,
    settings: Settings<'a, usize>,
}

impl<'a> Generator<'a> {
    /// Makes one puzzle of this size, from the seed 0.
    pub fn new(size: u32) -> Self {
        Self { size, seed: 0, count: 1, settings: Settings::default() }
    }

    /// Chooses the series.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Makes this many puzzles.
    pub fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    setters!(usize);

    /// Makes the puzzles.
    pub fn run(&self) -> Result<Vec<Challenge>, GenerateError> {
        let Self { size, count, .. } = *self;
        let empty = Board::new(size).ok().filter(|_| (MIN_SIZE..=MAX_SIZE).contains(&size));
        let recipe = Recipe::new(empty.ok_or(GenerateError::Size(size))?);
        if count > MAX_COUNT {
            return Err(GenerateError::TooMany(count));
        } else if let Some(puzzles) = recipe.fewer_than(count) {
            return Err(GenerateError::TooFew { size, puzzles });
        }
        let (mut seeds, mut seen, mut made) =
            (recipe::seeds(self.seed), HashSet::new(), Vec::new());
        while made.len() < count {
            let batch = seeds.by_ref().take(count - made.len()).collect();
            let mut new = self.make(&recipe, batch, made.len()).ok_or(GenerateError::Stopped)?;
            new.retain(|challenge| seen.insert(challenge.puzzle.clone()));
            made.append(&mut new);
        }
        Ok(made)
    }

    /// The puzzle of each seed, in order, or `None` if it was stopped.
    fn make(&self, recipe: &Recipe, seeds: Vec<u64>, before: usize) -> Option<Vec<Challenge>> {
        let Settings { threads, progress, stop } = &self.settings;
        let done = AtomicUsize::new(before);
        let made = threads::map(*threads, &seeds, |&seed| {
            let made = (!stop()).then(|| recipe.challenge(seed, stop))?;
            progress(done.fetch_add(1, Ordering::Relaxed) + 1);
            made
        });
        made.into_iter().collect()
    }
}

impl fmt::Debug for Generator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Generator");
        fields.field("size", &self.size).field("seed", &self.seed).field("count", &self.count);
        fields.finish_non_exhaustive()
    }
}
