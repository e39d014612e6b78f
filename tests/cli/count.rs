//! `queens count`.
