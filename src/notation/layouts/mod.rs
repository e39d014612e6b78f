//! The ways in which boards of a known size may stand in a text that holds anything else too.
//!
//! Nothing here knows a word. Text that is read in the wrong layout next to never gives a solution,
//! so a caller tries each that is [proposed](Layout::proposed), and keeps the one that finds most.

mod found;
mod grids;
mod lists;
mod marks;

use crate::notation::tokens::{escaped_lines, plain_form, plain_text, respell, start_of};
use crate::notation::{Base, Format, Purpose, ReadOptions};
pub(crate) use found::{Found, Queens};
use grids::Grid;
use lists::List;
use marks::Spelling;

/// Of layouts that find the same boards, the least is the plainest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Layout(Kind);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Grid(Grid),
    List(List),
    /// Whatever notation the strict reader sees, if it finds no fault.
    Notation,
}

/// The text that layouts read: plain, and with what programming languages add to a list taken out.
pub(crate) fn prepared(bytes: &[u8], options: &ReadOptions) -> String {
    let (plain, mut line) = (plain_text(bytes, options.encoding), String::new());
    let mut text = String::with_capacity(plain.len() + 1);
    for original in plain.lines() {
        original.clone_into(&mut line);
        respell(&mut line);
        text += escaped_lines(&line).map(|lines| lines.join("\n")).as_ref().unwrap_or(&line);
        text.push('\n');
    }
    text
}

impl Layout {
    pub const NOTATION: Self = Self(Kind::Notation);

    /// The layouts that are worth trying on `text`, and that `options` allow.
    pub fn proposed(text: &str, size: u32, options: &ReadOptions) -> Vec<Self> {
        if options.format.is_some() {
            return Vec::new();
        }
        let has_base = |it: &List| options.base.is_none_or(|base| it.bases[1] == base as i32);
        let has_queen = |it: &Grid| {
            options.queen_symbol.is_none_or(|queen| it.queen.contains(plain_form(queen)))
        };
        let lists = List::proposed(text, size).into_iter().filter(has_base).map(Kind::List);
        let grids = Grid::proposed(text, size).into_iter().filter(has_queen).map(Kind::Grid);
        lists.chain(grids).map(Self).collect()
    }

    /// Whether boards of this shape are surely boards, even if none is a solution.
    pub fn is_plain(&self) -> bool {
        match &self.0 {
            Kind::Grid(grid) => grid.is_plain(),
            Kind::List(list) => list.is_plain(),
            Kind::Notation => true,
        }
    }

    /// Whether columns are letters, so that ranks may count from the bottom.
    pub fn has_letters(&self) -> bool {
        matches!(&self.0, Kind::List(list) if list.spelling == Spelling::Letters)
    }

    /// What its columns count from, if they are numbers.
    pub fn base(&self) -> Option<Base> {
        let Kind::List(list) = &self.0 else { return None };
        Some(if list.bases[1] == 0 { Base::Zero } else { Base::One })
    }

    /// The boards of `size` in `text`, in order.
    pub fn read(&self, text: &str, size: u32, options: &ReadOptions) -> Vec<Found> {
        match &self.0 {
            Kind::Grid(grid) => grid.read(text, size),
            Kind::List(list) => list.read(text, size),
            Kind::Notation => in_notation(text, size, options),
        }
    }
}

fn in_notation(text: &str, size: u32, options: &ReadOptions) -> Vec<Found> {
    let options = ReadOptions { encoding: None, skip_unexplained: true, ..*options };
    let mut reader = options.purpose(Purpose::Solutions).size(size).read(text.as_bytes());
    let entries: Vec<_> = reader.by_ref().collect::<Result<_, _>>().unwrap_or_default();
    let is_tall =
        matches!(reader.summary().format, Some(Format::Grid | Format::Matrix | Format::Board));
    let lines: Vec<_> = text.lines().collect();
    let found = entries.iter().filter_map(|entry| {
        let rows = lines.get(entry.line as usize - 1..)?.iter();
        let (first, last) =
            (rows.clone().next()?, rows.take(if is_tall { size as usize } else { 1 }).next_back()?);
        let queens = entry.board.queens().iter().map(|it| [it.row as i32, it.column as i32]);
        Some(Found {
            queens: queens.collect(),
            span: start_of(first, text)..start_of(last, text) + last.len(),
        })
    });
    found.collect()
}
