//! Many variants of one program, which share a compiler's run and a process.
//!
//! A variant that misbehaves can spoil the ones after it, so a batch is only a quick first look.

use std::io;
use std::time::Duration;

use super::program::with_its_answer;
use super::recipe::{CALLED, FOLDER, Recipe, TRIED, VARIANT};
use super::schema::{FIRST_NUMBER, counting_steps, schema};
use super::{Edit, Ending, Execution, Input, Limits, Program, Sources, Unbuilt, Workshop};
use crate::settings::Stop;

/// What a host may take to start, or to stop a variant, before it is itself ended.
const SLACK: Duration = Duration::from_secs(1);
const MOST_OUTPUT: usize = 4 << 20;

/// A program, and the changes that make its variants. Each is known by its index.
pub struct Variants<'a> {
    /// The program.
    pub sources: &'a Sources,
    /// The edits of each. One that [cannot share](Sources::can_share) a build must be the only one.
    pub edits: Vec<&'a [Edit]>,
    /// Its own N and another, if it is to be [resized](Sources::wholly_resized) too.
    pub resize: Option<[u32; 2]>,
    /// As for [`Workshop::build`].
    pub prefers_count: bool,
}

/// The hosts that were built, each with its variants.
pub struct Batch(Vec<(Program, Vec<usize>)>);

impl Workshop {
    /// Builds those of the `wanted` variants that the compiler accepts.
    pub fn batch(&self, variants: &Variants, wanted: &[usize], stop: Stop) -> io::Result<Batch> {
        let (mut hosts, mut groups) = (Vec::new(), vec![wanted.to_vec()]);
        while let Some(mut group) = groups.pop() {
            let words = match self.host(variants, &group, stop) {
                _ if stop() => return Err(io::ErrorKind::Interrupted.into()),
                Ok(program) => {
                    hosts.push((program, group));
                    continue;
                }
                Err(Unbuilt::Refused(words)) => words,
                Err(Unbuilt::Obstacle(obstacle)) => obstacle.words,
            };
            // A compiler quotes the lines that it refuses, and each names its variant.
            let before = group.len();
            group.retain(|it| !words.contains(&(FIRST_NUMBER + it).to_string()));
            let half = group.split_off(if group.len() == before { before / 2 } else { 0 });
            groups.extend([group, half].into_iter().filter(|it| (1..before).contains(&it.len())));
        }
        Ok(Batch(hosts))
    }

    fn host(&self, variants: &Variants, group: &[usize], stop: Stop) -> Result<Program, Unbuilt> {
        let Variants { sources, edits, resize, prefers_count } = variants;
        let (toolchain, installation) = (sources.toolchain, self.installation(sources, stop)?);
        let recipe_for = |changed: Sources| {
            let resized = resize.and_then(|[own, size]| changed.wholly_resized(own, size));
            Recipe::of(&counting_steps(resized.unwrap_or(changed)), *prefers_count, &installation)
        };
        let shared: Vec<_> = group.iter().map(|&it| (it, edits[it])).collect();
        let mut recipe = recipe_for(match shared[..] {
            _ if toolchain.is_script() => (*sources).clone(),
            [(_, only)] => sources.edited(only),
            _ => schema(sources, &shared),
        })?;
        if toolchain.is_script() {
            (recipe.files, recipe.builds) = Default::default();
            let own_folder = format!("{FOLDER}/{VARIANT}");
            recipe.run.iter_mut().for_each(|it| *it = it.replace(FOLDER, &own_folder));
            for (index, edits) in shared.into_iter().take_while(|_| !stop()) {
                let files = recipe_for(sources.edited(edits)).into_iter().flat_map(|it| it.files);
                let number = FIRST_NUMBER + index;
                recipe.files.extend(files.map(|(path, text)| (format!("{number}/{path}"), text)));
            }
        }
        recipe.host(toolchain.kind);
        self.follow(&recipe, sources, &installation, stop)
    }
}

impl Batch {
    /// Runs each of the `wanted` variants that was built, for about `budget` at most.
    pub fn run(
        &self,
        wanted: &[usize],
        (arguments, typed): (&[String], &str),
        budget: Duration,
        stop: Stop,
    ) -> io::Result<Vec<(usize, Execution)>> {
        let (limits, mut runs) = (Limits { time: budget + SLACK, output: MOST_OUTPUT }, Vec::new());
        for (host, built) in &self.0 {
            let mut rest = Vec::from_iter(built.iter().copied().filter(|it| wanted.contains(it)));
            // A variant may take its host down with it. Another then takes the rest.
            while !rest.is_empty() {
                let numbers: String =
                    rest.iter().map(|it| format!(" {}", FIRST_NUMBER + it)).collect();
                let plan = format!("{}{numbers}", budget.as_millis());
                let (marks, input) = (Some((TRIED, rest.len())), Input::Whole(typed));
                let mut laps = host.laps(arguments, &plan, input, limits, marks, stop)?;
                let last = laps.pop().expect("a run has a last lap");
                for lap in &mut laps {
                    lap.ending = match lap.output.pop() {
                        Some(b'0') => Ending::Normal,
                        Some(b'2') => Ending::TimeLimit(budget),
                        _ => Ending::Crash(1),
                    };
                }
                laps.extend((laps.len() < rest.len()).then_some(last));
                runs.extend(rest.drain(..laps.len()).zip(laps.into_iter().map(|mut lap| {
                    let call = lap.output.strip_suffix(CALLED.as_bytes()).unwrap_or(&lap.output);
                    lap.output.truncate(call.len());
                    with_its_answer(lap)
                })));
            }
        }
        Ok(runs)
    }
}
