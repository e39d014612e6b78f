//! Boards as pictures.
