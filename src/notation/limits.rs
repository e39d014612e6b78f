//! The largest boards in text.

/// The side of the largest board that is read or written square by square.
pub const MAX_GRID_SIZE: u32 = 30_000;

/// The most queens, or blocked squares, that the reader holds for one board.
pub const MAX_SQUARES: usize = 100_000_000;
