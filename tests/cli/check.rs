//! `queens check`.
