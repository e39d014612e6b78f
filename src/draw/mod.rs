//! Boards as pictures.

mod attacks;
mod coordinates;
mod dots;
mod text;

pub use coordinates::Coordinates;
pub use text::Text;
