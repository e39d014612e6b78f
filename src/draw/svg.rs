//! The pieces of an SVG file, and the colours of every picture.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use super::glyphs;
use crate::Square;

pub(super) const LIGHT_SQUARE: &str = "#f4ead5";
pub(super) const DARK_SQUARE: &str = "#d2b48c";
pub(super) const FRAME: &str = "#6b5840";
pub(super) const BLOCKED: &str = "#7d8590";
pub(super) const QUEEN: &str = "#22252b";
pub(super) const GIVEN: &str = "#1557c0";
pub(super) const ATTACK: &str = "#cf2330";
pub(super) const REACH: &str = "#0f7b6c";
const LABEL: &str = "#55504a";

/// A number to two decimal places, without needless zeros.
pub(super) struct Short(pub f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 100.0).round() / 100.0)
    }
}

/// A path of lines from centre to centre, on squares `cell` wide. A line of no length is a dot.
pub(super) fn lines(ends: impl Iterator<Item = (Square, Square)>, cell: f64) -> String {
    let centre = |place: u32| Short((f64::from(place) + 0.5) * cell);
    let mut path = String::new();
    for (from, to) in ends {
        let _ = write!(path, "M{} {}", centre(from.column), centre(from.row));
        let _ = if from == to {
            write!(path, "h.01")
        } else {
            write!(path, " {} {}", centre(to.column), centre(to.row))
        };
    }
    path
}

/// A picture in the making.
#[derive(Default)]
pub(super) struct Svg {
    body: String,
    /// Only the characters that are used go into the file.
    characters: BTreeSet<u8>,
}

impl Svg {
    pub fn add(&mut self, element: fmt::Arguments) {
        let _ = writeln!(self.body, "{element}");
    }

    pub fn fill(&mut self, path: &str, colour: &str, opacity: f64) {
        if !path.is_empty() {
            self.add(format_args!(r#"<path d="{path}" fill="{colour}" opacity="{opacity}"/>"#));
        }
    }

    pub fn stroke(&mut self, path: &str, colour: &str, width: f64, opacity: f64) {
        if !path.is_empty() {
            let pen = format!(r#"stroke="{colour}" stroke-width="{}""#, Short(width));
            self.add(format_args!(r#"<path d="{path}" {pen} opacity="{opacity}"/>"#));
        }
    }

    /// Writes digits and small letters around the point (`x`, `y`).
    pub fn label(&mut self, text: &str, x: f64, y: f64, height: f64) {
        let (left, top) = (x - label_width(text.len(), height) / 2.0, y - height / 2.0);
        let scale = Short(height / glyphs::HEIGHT);
        let place = format!("translate({} {}) scale({scale})", Short(left), Short(top));
        let _ = write!(self.body, r#"<g transform="{place}" stroke="{LABEL}" stroke-width="1.3">"#);
        for (index, character) in text.bytes().enumerate() {
            self.characters.insert(character);
            let (name, x) = (char::from(character), Short(index as f64 * glyphs::ADVANCE));
            let _ = write!(self.body, r##"<use xlink:href="#glyph-{name}" x="{x}"/>"##);
        }
        self.add(format_args!("</g>"));
    }

    /// The whole file, shown `pixels` wide unless its user says otherwise.
    pub fn finish(self, title: &str, (width, height): (f64, f64), pixels: u32) -> String {
        let pixels_high = Short(f64::from(pixels) * height / width);
        let (width, height, queen) = (Short(width), Short(height), glyphs::QUEEN);
        let characters = self.characters.iter().map(|&character| {
            let (name, strokes) = (char::from(character), glyphs::strokes(character));
            format!("<path id=\"glyph-{name}\" d=\"{strokes}\"/>\n")
        });
        let (characters, body) = (characters.collect::<String>(), self.body);
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 width="{pixels}" height="{pixels_high}" viewBox="0 0 {width} {height}" role="img"
 fill="none" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<defs>
<g id="queen">{queen}</g>
{characters}</defs>
<rect width="{width}" height="{height}" fill="#fff"/>
{body}</svg>
"##
        )
    }
}

/// The width of a label of this many characters.
pub(super) fn label_width(characters: usize, height: f64) -> f64 {
    let advances = characters.saturating_sub(1) as f64;
    (advances * glyphs::ADVANCE + glyphs::WIDTH) * height / glyphs::HEIGHT
}
