//! `queens serve`.
