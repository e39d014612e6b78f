//! What the web page asks of the library, and the page's own files.
//!
//! `queens serve` and the WebAssembly build both pass the page's questions to [`answer`].

#[cfg(feature = "cli")]
pub(crate) mod assets;
mod comparison;
mod error;
mod gallery;
mod game;
#[cfg(feature = "cli")]
mod handout;
mod method;
mod report;
mod size;
mod steps;

use serde::Serialize;
use serde::de::{DeserializeOwned, Error as _};

use crate::settings::Stop;

pub use error::PageError;
#[cfg(feature = "cli")]
pub(crate) use handout::export;

/// Takes a question in JSON, and gives the answer in JSON.
type Route = fn(&[u8], Stop) -> Result<String, PageError>;

/// Each view's `routes.js` describes its questions and answers. The limit on N keeps most of them
/// short, so that they need not watch for a stop.
const ROUTES: &[(&str, Route)] = &[
    ("steps", |json, _| write(steps::answer(read(json)?))),
    ("method", |json, _| write(method::answer(read(json)?)?)),
    ("comparison", |json, stop| write(comparison::answer(read(json)?, stop)?)),
    ("outlook", |json, _| write(game::assess(read(json)?)?)),
    ("challenge", |json, _| write(game::challenge(read(json)?))),
    ("solutions", |json, _| write(gallery::answer(read(json)?))),
    ("check", |json, stop| write(report::answer(read(json)?, stop))),
];

/// Answers one of the page's questions, in JSON. The routes serve the page of the same version.
///
/// A long search ends early once `stop` is true, and its answer is then to be thrown away.
pub fn answer(
    route: &str,
    question: &[u8],
    stop: &(dyn Fn() -> bool + Sync),
) -> Result<String, PageError> {
    let (_, route) =
        ROUTES.iter().find(|(name, _)| *name == route).ok_or(PageError::NoSuchRoute)?;
    route(question, stop)
}

/// An error names the field at fault.
fn read<Question: DeserializeOwned>(json: &[u8]) -> serde_json::Result<Question> {
    let mut reader = serde_json::Deserializer::from_slice(json);
    let question =
        serde_path_to_error::deserialize(&mut reader).map_err(serde_json::Error::custom)?;
    reader.end().map(|()| question)
}

fn write(answer: impl Serialize) -> Result<String, PageError> {
    Ok(serde_json::to_string(&answer)?)
}
