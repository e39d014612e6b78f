//! Counts that outlive one run.
