//! The output flags, and boards written as they ask.
