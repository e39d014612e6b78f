//! `queens list`.
