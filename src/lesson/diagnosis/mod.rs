//! Which slip explains a wrong answer. The verdict is given first, and nothing here changes it.

mod evidence;
mod exposure;
mod fit;
mod mistakes;
mod model;
mod observed;
mod result;
mod slips;
mod suspects;
#[cfg(test)]
mod tests;

pub use exposure::Suspect;
pub use mistakes::Mistake;
pub use result::Diagnosis;
