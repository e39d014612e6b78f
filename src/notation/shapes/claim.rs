//! What a shape is shown, and what it offers in return.

use crate::notation::draft::Drafts;
use crate::notation::tokens::Passage;
use crate::notation::{Format, Note, ReadOptions, Role};

/// A file that is held whole counts as a square for every so many bytes, and is bounded as they are.
pub const SQUARE_LENGTH: usize = 10;

/// Turns each passage into drafts of boards, and gives its role if it is a board or a board's frame.
pub type Shape = Box<dyn FnMut(&Passage, &mut Drafts) -> Option<Role> + Send>;

/// The start of the text.
pub struct Sample<'a> {
    pub passages: &'a [Passage],
    /// Whether more text follows.
    pub is_partial: bool,
    pub options: ReadOptions,
}

impl Sample<'_> {
    /// The size that was given.
    pub fn size(&self) -> Option<usize> {
        self.options.size.map(|size| size as usize)
    }

    /// The text of each passage that has any.
    pub fn texts(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.passages.iter().filter(|it| !it.is_blank()).map(|it| it.text.as_str())
    }
}

/// A shape's offer to read the text.
pub struct Claim {
    /// About how many of the sample's characters it explains.
    pub weight: usize,
    pub format: Option<Format>,
    /// What the shape had to assume.
    pub note: Option<Note>,
    /// The size of the boards, if the text states it.
    pub size: Option<u32>,
    pub shape: Shape,
}

impl Claim {
    /// A claim, if it has any weight.
    pub fn new(
        weight: usize,
        shape: impl FnMut(&Passage, &mut Drafts) -> Option<Role> + Send + 'static,
    ) -> Option<Self> {
        let shape = Box::new(shape);
        (weight > 0).then(|| Self { weight, format: None, note: None, size: None, shape })
    }
}
