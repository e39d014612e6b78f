//! Many variants of one program, which share a compiler's run and a process.
//!
//! A variant that misbehaves can spoil the ones after it, so a batch is only a quick first look.

use std::time::Duration;

use super::program::with_its_answer;
use super::recipe::{CALLED, FOLDER, Recipe, TRIED, VARIANT};
use super::{Edit, Ending, Execution, Input, Limits, Program, Sources, Unbuilt, Workshop};
use crate::settings::Stop;

/// What a host may take to start, or to stop a variant, before it is itself ended.
const SLACK: Duration = Duration::from_secs(1);
const MOST_OUTPUT: usize = 4 << 20;
/// Variants are numbered from here, so that their numbers are like no other in a source.
pub const FIRST_VARIANT: usize = 7_310_000;

/// A program whose variants are to be built.
pub struct Batch<'a> {
    pub workshop: &'a Workshop,
    pub sources: &'a Sources,
    /// Its own N and another, if it is to be [resized](Sources::wholly_resized) too.
    pub resize: Option<[u32; 2]>,
    /// As for [`Workshop::build`].
    pub prefers_count: bool,
    pub stop: Stop<'a>,
}

/// A program that runs the variants with these numbers in turn.
pub struct Host(Program, Vec<usize>);

impl Batch<'_> {
    /// Builds those variants that the compiler accepts, each from its number and its edits. One that
    /// [cannot share](Sources::can_share) a build must be the only one.
    pub fn build(&self, mut variants: Vec<(usize, &[Edit])>) -> Vec<Host> {
        let words = match self.host(&variants) {
            Ok(host) => return vec![Host(host, variants.iter().map(|it| it.0).collect())],
            Err(Unbuilt::Refused(words)) => words,
            Err(Unbuilt::Obstacle(obstacle)) => obstacle.words,
        };
        // A compiler quotes the lines that it refuses, and each names its variant.
        let before = variants.len();
        variants.retain(|it| !words.contains(&it.0.to_string()));
        let half = variants.split_off(if variants.len() == before { before / 2 } else { 0 });
        let is_due = |it: &Vec<_>| (1..before).contains(&it.len()) && !(self.stop)();
        [variants, half].into_iter().filter(is_due).flat_map(|it| self.build(it)).collect()
    }

    fn host(&self, variants: &[(usize, &[Edit])]) -> Result<Program, Unbuilt> {
        let Self { workshop, sources, resize, prefers_count, stop } = *self;
        let installation = workshop.installation(sources, stop)?;
        let recipe_for = |changed: Sources| {
            let resized = resize.and_then(|[own, size]| changed.wholly_resized(own, size));
            // Only the host for C and C++ can stop a variant from outside. The others hear of steps.
            let step = match sources.language() {
                "Java" => "queenshost.Host.step();",
                "Python" | "JavaScript" => "queensStep();",
                _ => return Recipe::of(&resized.unwrap_or(changed), prefers_count, &installation),
            };
            let counting = resized.unwrap_or(changed).probed(|_| step.into()).0;
            Recipe::of(&counting, prefers_count, &installation)
        };
        let mut recipe = match variants {
            _ if sources.toolchain.is_script() => {
                let run = recipe_for(sources.clone())?.run.into_iter();
                let run = run.map(|it| it.replace(FOLDER, &format!("{FOLDER}/{VARIANT}")));
                let mut files = Vec::new();
                for (number, edits) in variants.iter().take_while(|_| !stop()) {
                    let own = recipe_for(sources.edited(edits)).unwrap_or_default().files;
                    files.extend(own.into_iter().map(|it| (format!("{number}/{}", it.0), it.1)));
                }
                Recipe { run: run.collect(), files, ..Recipe::default() }
            }
            [(_, only)] => recipe_for(sources.edited(only))?,
            _ => recipe_for(sources.schema(variants))?,
        };
        // No variant may end the virtual machine, or be refused for a field that it leaves unset.
        for (_, text) in recipe.files.iter_mut().filter(|it| it.0.ends_with(".java")) {
            *text = text.replace("System.exit", "queenshost.Host.exit").replace(" final ", " ");
        }
        recipe.host(sources.toolchain.kind);
        workshop.follow(&recipe, sources, &installation, stop)
    }
}

impl Host {
    /// Runs each of its variants that is `wanted`, for about `budget` at most.
    pub fn run(
        &self,
        wanted: &[(usize, &[Edit])],
        (arguments, typed): &(Vec<String>, String),
        budget: Duration,
        stop: Stop,
    ) -> Vec<(usize, Execution)> {
        let (limits, mut runs) = (Limits { time: budget + SLACK, output: MOST_OUTPUT }, Vec::new());
        let numbers = Vec::from_iter(wanted.iter().map(|it| it.0).filter(|it| self.1.contains(it)));
        // A variant may take its host down with it. Another then takes the rest.
        while let rest @ [_, ..] = &numbers[runs.len()..] {
            let plan = rest.iter().fold(budget.as_millis().to_string(), |a, b| format!("{a} {b}"));
            let (marks, input) = (Some((TRIED, rest.len())), Input::Whole(typed));
            let laps = self.0.laps(arguments, &plan, input, limits, marks, stop);
            let Ok(mut laps) = laps else { break };
            let last = laps.len() - 1;
            for (at, lap) in laps.iter_mut().enumerate() {
                if at < last && lap.output.pop() != Some(b'0') {
                    lap.ending = Ending::Crash(1);
                }
                let call = lap.output.strip_suffix(CALLED.as_bytes()).unwrap_or(&lap.output);
                lap.output.truncate(call.len());
            }
            runs.extend(laps.into_iter().take(rest.len()).map(with_its_answer));
        }
        numbers.into_iter().zip(runs).collect()
    }
}
