//! The numbers in a passage of text, and what stands between them.

use super::characters::{is_bracket, is_letter};

/// A number, with the text since the number before.
#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    /// Its value, which saturates; `None` if it has a fraction.
    pub value: Option<i64>,
    pub text: &'a str,
    pub gap: &'a str,
    pub start: usize,
}

impl Number<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The numbers in `text`. `3.0` is whole, and in `1-3` or `1.3.0.2` the marks only separate.
pub fn numbers(text: &str) -> impl Iterator<Item = Number<'_>> {
    let bytes = text.as_bytes();
    let is = move |index: usize, test: fn(&u8) -> bool| bytes.get(index).is_some_and(test);
    let has_fraction = move |end: usize| is(end, |&b| b == b'.') && is(end + 1, u8::is_ascii_digit);
    let past_digits =
        move |from: usize| from + bytes[from..].iter().take_while(|b| b.is_ascii_digit()).count();
    let mut previous_end = 0;
    std::iter::from_fn(move || {
        let mut start = previous_end + bytes[previous_end..].iter().position(u8::is_ascii_digit)?;
        let (mut end, mut whole) = (start, 0i64);
        while let Some(digit) = bytes.get(end).filter(|byte| byte.is_ascii_digit()) {
            whole = whole.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
            end += 1;
        }
        let (mut value, digits_end) = (Some(whole), end);
        let in_chain = || previous_end > 0 && &bytes[previous_end..start] == b".";
        if has_fraction(end) && !in_chain() && !has_fraction(past_digits(end + 1)) {
            end = past_digits(end + 1);
        }
        if is(end, |b| b"eE".contains(b)) && is(end + 1, |b| b"+-".contains(b)) {
            end = past_digits(end + 2);
        }
        if end > digits_end {
            let real = text[start..end].parse::<f64>().ok();
            value = real.filter(|real| real.fract() == 0.0).map(|real| real as i64);
        }
        let joins = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-';
        if start > 0 && bytes[start - 1] == b'-' && !is(start.wrapping_sub(2), joins) {
            (start, value) = (start - 1, value.map(|value| -value));
        }
        let gap = &text[previous_end..start];
        previous_end = end;
        Some(Number { value, text: &text[start..end], gap, start })
    })
}

/// What the text between two numbers does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    Space,
    Comma,
    /// Other punctuation, known by its first character.
    Mark(char),
    /// A word, a bracket or a label's colon: the numbers are not in one list.
    Break,
}

impl Joint {
    #[inline]
    pub fn of(gap: &str) -> Self {
        if gap == " " {
            return Self::Space;
        }
        let breaks = |c: char| is_letter(c) || is_bracket(c) || c == '=' || c.is_ascii_digit();
        if gap.contains(breaks) || (gap.len() > 1 && gap.contains(':')) {
            return Self::Break;
        }
        match gap.chars().find(|&c| !c.is_whitespace() && c != ',') {
            Some(mark) => Self::Mark(mark),
            None if gap.contains(',') => Self::Comma,
            None => Self::Space,
        }
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Space | Self::Comma)
    }
}
