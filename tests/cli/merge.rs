//! `queens merge`.
