//! The solver against independent answers.
