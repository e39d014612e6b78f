//! `queens audit`.
