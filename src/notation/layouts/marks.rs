//! A text as a stream of small numbers, each with what stands before it.

use std::hash::{DefaultHasher, Hasher};

use crate::notation::tokens::{is_letter, numbers};

/// What is taken for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Spelling {
    Numbers,
    /// Each digit by itself, as in `15863724`.
    Digits,
    /// Numbers, and lone letters from 1 for a, as in `d8`.
    Letters,
    /// Powers of two, each as the place of its bit.
    Masks,
}

/// Stands for the text between two numbers, whatever its spaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Gap {
    digest: u64,
    pub has_word: bool,
    pub ends_line: bool,
}

impl Gap {
    fn of(text: &str) -> Self {
        if let Some(digest) = ["", " ", ", ", "\n"].iter().position(|&usual| usual == text) {
            return Self { digest: digest as u64, has_word: false, ends_line: text == "\n" };
        }
        let has_word = text.contains(is_letter);
        // A list that goes on after a comma may be wrapped.
        let is_wrapped = !has_word && text.contains(',');
        let kept = text.chars().filter(|&c| !c.is_whitespace() || (c == '\n' && !is_wrapped));
        match &*kept.collect::<String>() {
            "" => Self::of(" "),
            "," => Self::of(", "),
            "\n" => Self::of("\n"),
            kept => {
                let mut hasher = DefaultHasher::new();
                hasher.write(kept.as_bytes());
                Self { digest: hasher.finish(), has_word, ends_line: kept.contains('\n') }
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    /// `i32::MIN` for a fraction, or a number that is too large for any board.
    pub value: i32,
    pub gap: Gap,
    pub start: usize,
    pub end: usize,
}

/// Calls `take` with each mark of `text`, for a board of `size`.
pub(super) fn marks(text: &str, spelling: Spelling, size: u32, mut take: impl FnMut(Mark)) {
    let mut last_end = 0;
    let mut add = |value: Option<i64>, start: usize, end: usize| {
        let value = value.and_then(|value| value.try_into().ok()).unwrap_or(i32::MIN);
        take(Mark { value, gap: Gap::of(&text[last_end..start]), start, end });
        last_end = end;
    };
    let mut from = 0;
    for number in numbers(text).map(Some).chain([None]) {
        let gap = from..number.map_or(text.len(), |number| number.start);
        for at in gap.filter(|_| spelling == Spelling::Letters) {
            let is_alphabetic = |at| text.as_bytes().get(at).is_some_and(u8::is_ascii_alphabetic);
            let file = u32::from(text.as_bytes()[at].to_ascii_lowercase()).wrapping_sub(96);
            let has_piece = at > 0 && text.as_bytes()[at - 1] == b'Q';
            let is_alone =
                (has_piece || !is_alphabetic(at.wrapping_sub(1))) && !is_alphabetic(at + 1);
            // One file past the edge shows that the board is larger.
            if is_alone && (1..=size.min(15) + 1).contains(&file) {
                add(Some(file.into()), at, at + 1);
            }
        }
        let Some(number) = number else { break };
        from = number.end();
        if spelling == Spelling::Digits && number.text.bytes().all(|it| it.is_ascii_digit()) {
            for (at, digit) in (number.start..).zip(number.text.bytes()) {
                add(Some((digit - b'0').into()), at, at + 1);
            }
        } else if spelling == Spelling::Masks {
            let bit = number.value.filter(|it| it.count_ones() == 1).map(i64::trailing_zeros);
            add(bit.map(i64::from), number.start, number.end());
        } else {
            add(number.value, number.start, number.end());
        }
    }
}
