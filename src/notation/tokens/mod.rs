//! From bytes to tokens: plain characters, then passages of bounded length, then numbers or cells.

mod cells;
mod characters;
mod numbers;
mod passages;
mod plain;
mod respell;

pub(super) use cells::{Cells, Margins, Row, Style};
pub(crate) use characters::{closes, is_bracket, is_letter, is_queen, opens, start_of};
pub(crate) use numbers::{Joint, Number, numbers};
pub(super) use passages::{Passage, Passages};
pub(super) use plain::plain_form;
pub(crate) use plain::plain_text;
pub(super) use respell::{escaped_lines, respell};
