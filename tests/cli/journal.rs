//! `queens journal`.
