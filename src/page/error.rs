//! Why a question has no answer.

/// Why a question has no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PageError {
    /// There is no route of that name.
    #[error("there is no such route")]
    NoSuchRoute,
    /// The question is not JSON of the route's shape.
    #[error(transparent)]
    Malformed(#[from] serde_json::Error),
    /// The question asks what cannot be answered.
    #[error("{0}")]
    Refused(String),
}

impl From<crate::board::BoardError> for PageError {
    fn from(error: crate::board::BoardError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<crate::solve::TooLarge> for PageError {
    fn from(error: crate::solve::TooLarge) -> Self {
        Self::Refused(error.to_string())
    }
}
