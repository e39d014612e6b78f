//! `queens submit`.
