//! `queens backtrack`.
