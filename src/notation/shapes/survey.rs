//! What every shape is, is shown and offers.

use crate::notation::draft::Drafts;
use crate::notation::tokens::Passage;
use crate::notation::{Format, Note, ReadOptions, Role};

/// Turns passages of text into drafts of boards.
pub trait Shape: Send {
    /// Takes the next passage, and gives its role if it is a board or a board's frame.
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role>;

    /// Takes the end of the text.
    fn finish(&mut self, _drafts: &mut Drafts) {}
}

/// A shape whose boards each end with their line needs only its `feed`.
impl<Feed: FnMut(&Passage, &mut Drafts) -> Option<Role> + Send> Shape for Feed {
    fn feed(&mut self, passage: &Passage, drafts: &mut Drafts) -> Option<Role> {
        self(passage, drafts)
    }
}

/// The start of the text.
pub struct Sample<'a> {
    pub passages: &'a [Passage],
    /// Whether more text follows.
    pub is_partial: bool,
    pub options: ReadOptions,
}

impl Sample<'_> {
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
    pub shape: Box<dyn Shape>,
}

impl Claim {
    /// A claim, if it has any weight.
    pub fn new(weight: usize, format: Option<Format>, shape: impl Shape + 'static) -> Option<Self> {
        (weight > 0).then(|| Self {
            weight,
            format,
            note: None,
            size: None,
            shape: Box::new(shape),
        })
    }
}
