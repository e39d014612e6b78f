//! Cuts the text into passages: usually lines, but a list wrapped inside its brackets is joined, and
//! a very long line is cut, so that memory stays bounded.

use std::io::{self, Read};

use super::characters::{has_bracket, is_bracket, opens};
use super::plain::{Encoding, Plain, drop_colours};
use super::respell::{escaped_lines, respell};

/// Room for one row of the widest grid, with separators. Tests cut lines sooner.
const LONGEST: usize = if cfg!(test) { 1 << 16 } else { 1 << 18 };

/// The notation and the base are decided from this many bytes. Tests pass it sooner.
pub const SAMPLE: usize = if cfg!(test) { 1 << 18 } else { 1 << 20 };
/// A line of the sample takes memory however short it is, so it counts as at least this long.
const SHORTEST_LINE: usize = 8;

/// Programs that wrap a list with no commas, as NumPy does, fill at least this much of a line.
const WRAPPED_LINE: usize = 60;

/// A line, a wrapped list, or a part of a very long line.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    pub text: String,
    /// The number of its first line, from 1.
    pub line: u64,
    /// Whether the line goes on in the next passage.
    pub is_cut: bool,
    /// Whether it is the empty passage that follows the text.
    pub is_end: bool,
    /// Where the joined lines end.
    breaks: Vec<usize>,
}

impl Passage {
    /// The number of the line that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> u64 {
        debug_assert!(offset <= self.text.len());
        self.line + self.breaks.partition_point(|&end| end < offset) as u64
    }

    /// The line that holds the byte at `offset`, or the text from there if the line is long.
    pub fn text_at(&self, offset: usize) -> &str {
        let index = self.breaks.partition_point(|&end| end < offset);
        let start = index.checked_sub(1).map_or(0, |before| self.breaks[before] + 1);
        let end = self.breaks.get(index).copied().unwrap_or(self.text.len());
        &self.text[if offset - start > 40 { offset } else { start }..end]
    }

    /// Its lines, with their numbers.
    pub fn lines(&self) -> impl Iterator<Item = (u64, &str)> + Clone {
        (self.line..).zip(self.text.split('\n'))
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// Whether it has nothing but the brackets and commas of a list.
    pub fn is_punctuation(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || c == ',' || is_bracket(c))
    }
}

pub struct Passages<R> {
    input: Plain<R>,
    text: String,
    used: usize,
    more: bool,
    line: u64,
    /// The rest of a line in which `\n` stands for the end of a line.
    escaped: std::vec::IntoIter<String>,
}

impl<R: Read> Passages<R> {
    pub fn new(input: R, encoding: Option<Encoding>) -> Self {
        let (input, escaped) = (Plain::new(input, encoding), Vec::new().into_iter());
        Self { input, text: String::new(), used: 0, more: true, line: 1, escaped }
    }

    /// The start of the text, and its end if that comes soon.
    pub fn sample(&mut self) -> io::Result<Vec<Passage>> {
        let (mut sample, mut passage, mut length) = (Vec::new(), Passage::default(), 0);
        while length < SAMPLE && !passage.is_end {
            self.read(&mut passage)?;
            length += (passage.text.len() + 1).max(SHORTEST_LINE);
            sample.push(passage.clone());
        }
        Ok(sample)
    }

    /// Puts the next passage in `passage`, whose memory it takes over.
    pub fn read(&mut self, passage: &mut Passage) -> io::Result<()> {
        if let Some(text) = self.escaped.next() {
            *passage = Passage { text, line: self.line - 1, ..Passage::default() };
            return Ok(());
        }
        let (mut line_start, mut searched, mut in_list) = (0, 0, false);
        let (length, is_cut) = loop {
            let rest = &self.text[self.used..];
            let window = &rest[..rest.floor_char_boundary(LONGEST)];
            if let Some(end) = window[searched..].find('\n').map(|found| searched + found) {
                let line = window[line_start..end].trim_end();
                let may_wrap =
                    line.ends_with(|c| c == ',' || opens(c)) || line.len() >= WRAPPED_LINE;
                if may_wrap && has_bracket(line) && !line.contains('\x1b') {
                    in_list = line.chars().rfind(|&c| is_bracket(c)).map_or(in_list, opens);
                }
                if !(may_wrap && in_list) {
                    break (end, false);
                }
                (line_start, searched) = (end + 1, end + 1);
            } else if window.len() < rest.len() {
                break (cut(window), true);
            } else if self.more {
                searched = window.len();
                self.text.drain(..std::mem::take(&mut self.used));
                self.more = self.input.append_to(&mut self.text)?;
            } else {
                break (rest.len(), false);
            }
        };
        debug_assert!(length <= LONGEST && (length > 0 || !is_cut), "a cut makes headway");
        passage.text.clear();
        passage.text.push_str(&self.text[self.used..self.used + length]);
        drop_colours(&mut passage.text);
        respell(&mut passage.text);
        if !is_cut && let Some(lines) = escaped_lines(&passage.text) {
            self.escaped = lines.into_iter();
            passage.text = self.escaped.next().unwrap_or_default();
        }
        passage.breaks.clear();
        if line_start > 0 {
            passage.breaks.extend(passage.text.match_indices('\n').map(|(offset, _)| offset));
        }
        (passage.line, passage.is_cut) = (self.line, is_cut);
        passage.is_end = self.used == self.text.len();
        self.line += passage.breaks.len() as u64 + u64::from(!is_cut);
        self.used = self.text.len().min(self.used + length + usize::from(!is_cut));
        Ok(())
    }
}

/// Where to cut a long line: between two boards if possible, and never inside a token.
fn cut(text: &str) -> usize {
    let after = |marks: &[&str]| marks.iter().filter_map(|mark| text.rfind(mark)).max();
    // `{0: 1, 1: 3}` must not be cut after a colon, nor `0,1 1,3` after a comma.
    let marks = [&["]", ")", "}"][..], &[", "], &[" ", "\t"], &[",", ";", "/", "|"]];
    marks.into_iter().find_map(after).map_or(text.len(), |mark| mark + 1)
}
