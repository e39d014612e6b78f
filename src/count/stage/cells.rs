//! The choices of columns in a patch: which classes are joined, and where each cell's tallies are.

use std::ops::Range;

use super::layout::Layout;
use super::multiply::UNITS;
use crate::count::fold::{folded, is_kept};
use crate::count::geometry::Set;
use crate::count::halves::{ByColour, ByParity, BySide, Colour, Parity, Side};
use crate::count::join::CELLS;
use crate::count::order::holder;
use crate::count::plan::sets::{reversed, rotated};
use crate::count::plan::{Layer, Symmetries};

/// The most sets of columns along a square's side, so that its granules stay in the cache.
const SIDE: usize = if cfg!(test) { 20 } else { 96 };

/// On a board of odd size a colour halves its streamed classes, unless that leaves fewer than this.
const LEAST_STREAMED: usize = 64;

/// With so many queens, listing the stream costs more than a flush of few classes wastes.
const DEAR_STREAM: usize = 7;

/// The most lines of one colour in a square, so that 16 bits number its granules.
const MOST_LINES: usize = if cfg!(test) { 30 } else { (1 << 15) / CELLS };

/// The classes that the joins of a rectangle of black's sets of columns take.
pub(super) struct Classes {
    pub joined: ByColour<BySide<Vec<Set>>>,
    /// If tallies are found at [`folded`] columns, the parity that each colour takes one way round.
    pub fold: Option<ByColour<Parity>>,
    /// Whether white's tallies are black's on the mirrored columns, so that white needs no join.
    pub mirrored: bool,
}

impl Classes {
    pub fn new(layer: &Layer, columns: &ByParity<Range<usize>>) -> Self {
        let lines = layer.column_lines;
        let sets_of = |colour: Colour, both_ways: bool| {
            ByParity::from_fn(|parity| {
                let mut sets = layer.columns_of(colour, parity, columns[parity].clone());
                let turned: Vec<Set> =
                    sets.iter().map(|&set| reversed(set, lines[parity])).collect();
                sets.extend(turned.into_iter().filter(|_| both_ways));
                sets
            })
        };
        // Moves stay within whole bands, of which a board of odd size may list one way round.
        let fold = layer.symmetries != Symmetries::None
            && Parity::BOTH.into_iter().all(|parity| {
                let one_way = layer.symmetries == Symmetries::Odd && parity == Parity::Odd;
                let mut sets = sets_of(Colour::Black, one_way)[parity].clone();
                sets.sort_unstable();
                let moves = |&set| [rotated(set, lines[parity]), reversed(set, lines[parity])];
                sets.iter().flat_map(moves).all(|moved| sets.binary_search(&moved).is_ok())
            });
        let sorted = |mut sets: Vec<Set>| {
            sets.sort_unstable();
            sets
        };
        let mirrored = layer.balanced
            && fold
            && columns.even == columns.odd
            && sorted(sets_of(Colour::Black, false).even)
                == sorted(sets_of(Colour::White, false).even);
        let one_way = ByColour::from_fn(|colour| {
            let parity = colour.columns(Side::Streamed);
            let streamed = columns[parity].len() / if parity == Parity::Even { 2 } else { 1 };
            let is_few = streamed < LEAST_STREAMED && layer.queens[colour].odd < DEAR_STREAM;
            if is_few { parity.other() } else { parity }
        });
        let joined = ByColour::from_fn(|colour| {
            let sets = sets_of(colour, fold);
            BySide::from_fn(|side| {
                let parity = colour.columns(side);
                let mut seen = vec![holder(colour, mirrored) != colour; 1 << lines[parity]];
                let is_joined = |&set: &Set| {
                    !std::mem::replace(&mut seen[usize::from(set)], true)
                        && (!fold
                            || is_kept(
                                layer.symmetries,
                                (set, lines[parity]),
                                parity,
                                one_way[colour],
                            ))
                };
                let mut classes: Vec<Set> =
                    sets[parity].iter().copied().filter(is_joined).collect();
                if fold && layer.symmetries == Symmetries::Odd && side == Side::Streamed {
                    // Marked classes go last, so that a flush can leave them out.
                    classes.sort_by_key(|&set| set & 1 == 0);
                }
                classes
            })
        });
        Self { joined, fold: fold.then_some(one_way), mirrored }
    }
}

/// Some neighbouring cells of one weight.
pub(super) struct Square {
    /// How many of a cell's two sets of columns are ties.
    pub ties: u32,
    /// The lines of a table that hold their tallies, counted from a set of even rows' first.
    pub lines: ByColour<Vec<u32>>,
    /// For each cell, black's granule and white's.
    pub cells: Vec<[u16; 2]>,
}

impl Square {
    /// Every cell of a layout's patch.
    pub fn all(layout: &Layout<'_>) -> Vec<Self> {
        let (layer, lines) = (layout.layer, layout.layer.column_lines);
        let numbers = ByColour::from_fn(|colour| {
            BySide::from_fn(|side| {
                let mut numbers = vec![u32::MAX; 1 << lines[colour.columns(side)]];
                for (number, &class) in (0..).zip(&layout.contents[colour].classes[side]) {
                    numbers[usize::from(class)] = number;
                }
                numbers
            })
        });
        // For each colour, the number in the last square of the line for each slab and sliced class.
        let mut in_square = ByColour::from_fn(|colour| {
            let classes = &layout.contents[holder(colour, layout.mirrored)].classes;
            vec![0u16; classes.sliced.len() * classes.streamed.len().div_ceil(CELLS)]
        });
        let mut granule = |square: &mut Square, colour: Colour, black: ByParity<Set>| {
            let (mut sets, from) =
                (layer.columns_in(colour, black), holder(colour, layout.mirrored));
            if from != colour {
                sets = ByParity::from_fn(|parity| reversed(sets[parity.other()], lines.even));
            }
            if let Some(one_way) = layout.fold {
                sets = folded(layer.symmetries, (sets, lines), one_way[from]);
            }
            let BySide { sliced, streamed } = BySide::from_fn(|side| {
                numbers[from][side][usize::from(sets[from.columns(side)])] as usize
            });
            let (contents, slab, cell) =
                (&layout.contents[from], streamed / CELLS, streamed % CELLS);
            let (line, lines) =
                ((slab * contents.owners() + sliced) as u32, &mut square.lines[colour]);
            let number = &mut in_square[colour][slab * contents.classes.sliced.len() + sliced];
            if lines.get(usize::from(*number)) != Some(&line) {
                *number = lines.len() as u16;
                lines.push(line);
            }
            2 * (*number * CELLS as u16 + (cell % UNITS * (CELLS / UNITS) + cell / UNITS) as u16)
        };

        let sides = ByParity::from_fn(|parity| {
            let with_ties = |ties: u32| {
                let all = layout.patch.columns[parity].clone();
                let some =
                    all.filter(|&at| u32::from(layer.is_tie(parity, layout.rank, at)) == ties);
                let sets: Vec<Set> = some.map(|at| layer.columns[parity].sets[at]).collect();
                let side = sets.len().div_ceil(sets.len().div_ceil(SIDE).max(1)).max(1);
                sets.chunks(side).map(|sets| (ties, sets.to_vec())).collect::<Vec<_>>()
            };
            [with_ties(0), with_ties(1)].concat()
        });
        let mut squares = Vec::new();
        for ((even_tie, evens), (odd_tie, odds)) in
            sides.even.iter().flat_map(|it| sides.odd.iter().map(move |odd| (it, odd)))
        {
            let new = || Square {
                ties: even_tie + odd_tie,
                lines: ByColour::default(),
                cells: Vec::new(),
            };
            let mut square = new();
            square.cells.reserve_exact(evens.len() * odds.len());
            for sets in
                evens.iter().flat_map(|&even| odds.iter().map(move |&odd| ByParity { even, odd }))
            {
                if square.lines.black.len().max(square.lines.white.len()) == MOST_LINES {
                    squares.push(std::mem::replace(&mut square, new()));
                }
                let granules = [
                    granule(&mut square, Colour::Black, sets),
                    granule(&mut square, Colour::White, sets),
                ];
                square.cells.push(granules);
            }
            squares.push(square);
        }
        squares
    }

    /// The line of a granule, and its cell there.
    pub fn locate(&self, colour: Colour, granule: u16) -> (usize, usize) {
        let (number, at) = (usize::from(granule / 2) / CELLS, usize::from(granule / 2) % CELLS);
        (self.lines[colour][number] as usize, at % (CELLS / UNITS) * UNITS + at / (CELLS / UNITS))
    }
}
