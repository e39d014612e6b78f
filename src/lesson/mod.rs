//! The classic method, and what goes wrong with it.
