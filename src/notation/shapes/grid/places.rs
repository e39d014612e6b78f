//! Grids whose empty squares are spaces, so that only a queen's distance from the margin shows its
//! column. The dark squares may have a symbol.

use std::collections::BTreeSet;

use crate::notation::Purpose;
use crate::notation::shapes::claim::Sample;
use crate::notation::tokens::is_queen;

const SHADES: &str = " .#*-_·█░▒";
const OTHER_QUEENS: &str = "*X#@O●";
/// A short line stands for a whole row, so a sample could otherwise grow as the square of its length.
const MOST_CELLS: usize = 1 << 24;

/// The symbols of such grids, and where their squares stand.
#[derive(Clone, Copy)]
pub struct Places {
    /// `None` for any of the usual ones.
    queen: Option<char>,
    shade: char,
    margin: usize,
    step: usize,
    size: usize,
}

impl Places {
    pub fn of(sample: &Sample) -> Option<Self> {
        let (queen, purpose) = (sample.options.queen_symbol, sample.options.purpose);
        let others = OTHER_QUEENS.chars().filter(|_| queen.is_none() && purpose != Purpose::Puzzle);
        let symbols =
            SHADES.chars().map(|shade| (queen, shade)).chain(others.map(|it| (Some(it), ' ')));
        let mut all =
            symbols.map(|(queen, shade)| Self { queen, shade, margin: 0, step: 1, size: 0 });
        all.find_map(|places| places.measure(sample))
    }

    fn is_queen(&self, symbol: char) -> bool {
        self.queen.map_or(is_queen(symbol) && symbol != '1', |queen| queen == symbol)
    }

    /// A few stray spaces are an empty line, and not an empty row.
    fn is_row(&self, text: &str) -> bool {
        text.chars().all(|c| [' ', '\t', self.shade].contains(&c) || self.is_queen(c))
            && (text.len() >= 3 || !text.trim().is_empty())
    }

    /// Works out the places, if the sample has such grids.
    fn measure(self, sample: &Sample) -> Option<Self> {
        let has_queen = |text: &str| text.contains(|c| self.is_queen(c));
        let blocks = sample.passages.split(|it| !self.is_row(&it.text));
        let blocks: Vec<_> =
            blocks.filter(|it| it.iter().filter(|it| has_queen(&it.text)).count() > 1).collect();
        let rows = || blocks.iter().flat_map(|block| block.iter().map(|it| &*it.text).enumerate());
        let places: BTreeSet<_> = rows().flat_map(|(_, text)| marks(text)).map(|it| it.0).collect();
        let (&first, &last) = (places.first()?, places.last()?);
        let step =
            places.iter().fold(0, |step, place| greatest_divisor(step, place - first)).max(1);
        let (span, height) = ((last - first) / step + 1, blocks[0].len());
        let sizes = [Some(span).filter(|&it| it >= 4), sample.options.size.map(|it| it as usize)];
        let size =
            sizes.into_iter().flatten().find(|&it| height.is_multiple_of(it)).unwrap_or(height);
        let shades = rows().flat_map(|(row, text)| {
            marks(text).filter(|it| it.1 == self.shade).map(move |it| (row, it.0))
        });
        let colours: BTreeSet<_> =
            shades.map(|(row, place)| (row % size + (place - first) / step) % 2).collect();
        // Queens that do not reach across the board are no solution, whichever columns they are in.
        let fits = match sample.options.purpose {
            _ if span == size => size > 1,
            _ if span > size || self.queen != sample.options.queen_symbol => false,
            Purpose::Puzzle => rows().all(|(_, text)| text.chars().count() == size),
            // A column of Qs is also how boards of one square are written.
            Purpose::Any => last > 0,
            Purpose::Solutions => true,
        };
        let is_chequered = self.shade == ' ' || (size >= 4 && colours.len() == 1);
        let (margin, step) = if span == size { (first, step) } else { (0, last / size + 1) };
        let is_small = size * sample.passages.len() <= MOST_CELLS;
        (fits && is_chequered && is_small).then_some(Self { margin, step, size, ..self })
    }

    /// The cells of a line, if it is a row. A queen past either edge makes the row too long.
    pub fn cells(&self, text: &str) -> Option<Vec<char>> {
        let mut cells = self.is_row(text).then(|| vec![' '; self.size])?;
        for (place, queen) in marks(text).filter(|it| self.is_queen(it.1)) {
            match place.checked_sub(self.margin).and_then(|it| cells.get_mut(it / self.step)) {
                Some(cell) => *cell = queen,
                None => cells.push(queen),
            }
        }
        Some(cells)
    }
}

/// Each symbol of a line and its place, counted in characters, or in tabs if it has any.
fn marks(text: &str) -> impl Iterator<Item = (usize, char)> {
    let (by_tabs, mut place) = (text.contains('\t'), 0);
    text.chars().filter_map(move |symbol| {
        let mark = (!symbol.is_whitespace()).then_some((place, symbol));
        place += usize::from(!by_tabs || symbol == '\t');
        mark
    })
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}
