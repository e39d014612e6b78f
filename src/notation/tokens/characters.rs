//! The kinds of character that matter to every notation.

pub fn opens(character: char) -> bool {
    matches!(character, '[' | '(' | '{')
}

pub fn closes(character: char) -> bool {
    matches!(character, ']' | ')' | '}')
}

pub fn is_bracket(character: char) -> bool {
    opens(character) || closes(character)
}

/// Whether `text` has a bracket. It never stops early, so that it compiles to vector instructions.
pub fn has_bracket(text: &str) -> bool {
    text.bytes().fold(false, |any, byte| any | is_bracket(byte.into()))
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn start_of(part: &str, text: &str) -> usize {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    debug_assert!(start + part.len() <= text.len());
    start
}

/// Whether it belongs to a word. A label in another encoding arrives as replacement characters.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

pub fn is_queen(character: char) -> bool {
    matches!(character, 'Q' | 'q' | '♛' | '♕' | '1' | '👑' | '👸')
}
