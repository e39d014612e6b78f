//! Students' programs as programs: their sources, their syntax, and building and running them
//! confined. Nothing here knows what a right answer is.
//!
//! [`Sources`] are read, a [`Workshop`] builds them, and the [`Program`] gives an [`Execution`] for
//! each run. A [`Batch`] tries many variants of it at little cost.

mod batch;
mod confinement;
mod constants;
mod definition;
mod family;
mod habits;
mod installation;
mod notebook;
mod obstacle;
mod pauses;
mod process;
mod program;
mod recipe;
mod roles;
mod room;
mod schema;
mod sources;
mod start;
mod syntax;
#[cfg(test)]
mod tests;
mod toolchain;
mod workshop;

pub use crate::execution::{Ending, Execution};
pub use batch::{Batch, FIRST_VARIANT};
pub use definition::is_size_name;
pub use habits::Habits;
pub use obstacle::{Obstacle, Unbuilt};
pub use process::{Input, Limits};
pub use program::Program;
pub use sources::{Edit, Sources, guess, is_litter, is_source};
pub use start::Function;
pub use syntax::{Node, Source};
pub use workshop::Workshop;
