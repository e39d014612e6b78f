//! `queens show`.
