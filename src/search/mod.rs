//! Listing solutions by backtracking.
