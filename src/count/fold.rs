//! Where a tally is found, when shifting or reflecting one colour's lines gives an equal one.
//!
//! It is the same for rows as for columns, and every move keeps each set in its band.

use super::geometry::Set;
use super::halves::{ByParity, Parity};
use super::plan::Symmetries;
use super::plan::sets::{reflect_after_first, reflect_before_last, reversed};

/// The sets on which a colour is joined, for its tally on `sets` of these `lines`. On a board of odd
/// size, the set of parity `one_way` is taken one way round.
#[inline]
pub(super) fn folded(
    symmetries: Symmetries,
    (mut sets, lines): (ByParity<Set>, ByParity<usize>),
    one_way: Parity,
) -> ByParity<Set> {
    match symmetries {
        Symmetries::Even => {
            // The two moves trace a path, and each edge of it is taken one way only.
            let half = lines.even;
            while let Some(next) = fold_even(sets, half).or_else(|| fold_odd(sets, half)) {
                sets = next;
            }
            sets
        }
        Symmetries::Odd => {
            let at_top = |sets: ByParity<Set>| sets.map(|set| set >> lowest(sets.even | sets.odd));
            let (one, other) =
                (at_top(sets), at_top(ByParity::from_fn(|p| reversed(sets[p], lines[p]))));
            let order = |sets: ByParity<Set>| (way(sets[one_way]), sets[one_way.other()]);
            if order(one) <= order(other) { one } else { other }
        }
        Symmetries::None => sets,
    }
}

/// Whether [`folded`] can give this set of one parity.
pub(super) fn is_kept(
    symmetries: Symmetries,
    (set, lines): (Set, usize),
    parity: Parity,
    one_way: Parity,
) -> bool {
    let both = ByParity { even: set, odd: set };
    match symmetries {
        Symmetries::Even if parity == Parity::Even => fold_even(both, lines).is_none(),
        Symmetries::Even => fold_odd(both, lines).is_none(),
        Symmetries::Odd => parity != one_way || way(set) <= way(reversed(set, lines)),
        Symmetries::None => true,
    }
}

fn lowest(set: Set) -> u32 {
    set.trailing_zeros() % Set::BITS
}

/// Orders a set and its reverse, first by what no shift alters.
fn way(set: Set) -> (Set, Set) {
    (set >> lowest(set), set)
}

/// On a board of even size: lines with the same tally and a lesser even set, if the first line is
/// unused. The even set alone decides whether there are any.
#[inline]
fn fold_even(sets: ByParity<Set>, half: usize) -> Option<ByParity<Set>> {
    let moved = reflect_after_first(sets, half);
    (sets.even & 1 == 0 && moved.even < sets.even).then_some(moved)
}

/// The same for a lesser odd set, if the last line is unused.
#[inline]
fn fold_odd(sets: ByParity<Set>, half: usize) -> Option<ByParity<Set>> {
    let moved = reflect_before_last(sets, half);
    (sets.odd >> (half - 1) == 0 && moved.odd < sets.odd).then_some(moved)
}
