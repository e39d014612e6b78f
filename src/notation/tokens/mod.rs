//! From bytes to tokens: plain characters, then passages of bounded length, then numbers.

mod characters;
mod numbers;
pub(super) mod passages;
mod plain;
mod respell;

pub use characters::{closes, has_digit, is_bracket, is_letter, is_queen, opens, start_of};
pub use numbers::{Joint, Number, numbers};
pub use passages::{Passage, Passages};
pub use plain::{Encoding, UnknownEncoding, plain_form, plain_text};
pub use respell::{escaped_lines, respell};
