//! A mistake, in words.

/// A mistake that students make.
#[derive(Debug)]
pub struct Mistake {
    pub(super) id: &'static str,
    pub(super) english: Words,
    pub(super) chinese: Words,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Words {
    pub(super) what: &'static str,
    pub(super) mend: &'static str,
}
