//! `queens solve`.
