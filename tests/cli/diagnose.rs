//! `queens diagnose`.
