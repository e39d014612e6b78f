//! Drawings that suit standard output, for every command that prints one.

use std::io;

use queens::Board;
use queens::draw::{Coordinates, Text};
use queens::notation::Base;

/// What standard output can show.
pub struct Screen {
    base: Base,
    colour: bool,
    width: Option<usize>,
}

impl Screen {
    /// Looks at standard output. Rows and columns will be numbered from `base`.
    pub fn new(base: Base) -> Self {
        let colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let width = console::Term::stdout().size_checked().map(|(_, width)| width.into());
        Self { base, colour, width }
    }

    /// Whether a board of any size can be drawn, shrunk to a terminal's width.
    pub fn is_terminal(&self) -> bool {
        self.width.is_some()
    }

    /// A drawing that suits it.
    pub fn draw<'a>(&self, board: &'a Board) -> Text<'a> {
        let numbers =
            if self.base == Base::One { Coordinates::FromOne } else { Coordinates::FromZero };
        Text::new(board)
            .coordinates(numbers)
            .colour(self.colour)
            .width(self.width.unwrap_or(usize::MAX))
    }
}
