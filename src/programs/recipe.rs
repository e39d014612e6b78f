//! How the sources of each language are built and run.

mod c;
mod java;
mod script;
mod steps;

pub(super) use steps::{CALLED, COMPILER, DRIVER, FOLDER, RETURNED, Recipe, TRIED, VARIANT};

use super::installation::Installation;
use super::toolchain::Kind;
use super::{Obstacle, Sources, start};

impl Recipe {
    pub fn of(
        sources: &Sources,
        prefers_count: bool,
        tool: &Installation,
    ) -> Result<Self, Obstacle> {
        let sources = &sources.without_console_commands().with_fresh_seeds();
        let start = start::find(sources, prefers_count)?;
        let recipe = match sources.toolchain.kind {
            Kind::Python => script::python(sources, &start),
            Kind::Java => java::recipe(sources, &start, tool)?,
            Kind::C | Kind::Cpp => c::recipe(sources, &start, tool),
            Kind::JavaScript => script::javascript(sources, &start),
        };
        Ok(Self { function: start.callee.map(|it| it.function()), ..recipe })
    }

    /// Turns a recipe for variants into one for the host that runs them in turn.
    pub fn host(&mut self, kind: Kind) {
        match kind {
            Kind::Python => self.host_scripts("host.py", include_str!("hosts/host.py")),
            Kind::Java => java::host(self),
            Kind::C | Kind::Cpp => c::host(self),
            Kind::JavaScript => self.host_scripts("host.cjs", include_str!("hosts/host.js")),
        }
    }
}
