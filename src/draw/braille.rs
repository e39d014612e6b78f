//! A board too wide for the terminal, shrunk to a plot of braille dots.

use std::fmt;

use crate::Board;

/// A wider plot would scroll off most screens.
const MAX_CHARACTERS: usize = 80;
const BLANK: u32 = 0x2800;
/// The bit of each dot in a braille character, which is four dots high and two wide.
const DOT_BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

/// Plots the queens in a frame at most `width` characters wide.
pub(super) fn plot(f: &mut fmt::Formatter<'_>, board: &Board, width: usize) -> fmt::Result {
    let size = board.size() as usize;
    let scale = size.div_ceil(2 * width.saturating_sub(2).clamp(1, MAX_CHARACTERS));
    let dots = size.div_ceil(scale);
    let across = dots.div_ceil(2);
    let mut characters = vec![0; across * dots.div_ceil(4)];
    for queen in board.queens() {
        let (y, x) = (queen.row as usize / scale, queen.column as usize / scale);
        characters[y / 4 * across + x / 2] |= DOT_BITS[y % 4][x % 2];
    }
    writeln!(f, "┌{}┐", "─".repeat(across))?;
    for line in characters.chunks(across) {
        let line = line.iter().filter_map(|&bits| char::from_u32(BLANK + u32::from(bits)));
        writeln!(f, "│{}│", line.collect::<String>())?;
    }
    writeln!(f, "└{}┘", "─".repeat(across))?;
    writeln!(f, "{size} × {size}, • = {scale} × {scale}")
}
