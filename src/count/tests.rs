//! The colour method against backtracking.
