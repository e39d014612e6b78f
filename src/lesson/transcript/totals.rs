//! The place in a program's output where its total stands, if it has one.
//!
//! That is the number which follows the true count from size to size, or the number of boards. Words
//! only choose between numbers where that shows nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::{Piece, Sheet};
use crate::lesson::judge::TELLING_COUNT;
use crate::notation::numbers;
use crate::notation::words::{Sense, outline, senses};

/// A total is among this many last lines of its kind.
const LAST_LINES: usize = 3;
const MOST_KINDS: usize = 200;

/// The outline of a line, and how many such lines and numbers on it follow.
type Place = (String, usize, usize);

/// A number in an output.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stated {
    pub value: i128,
    pub line: u64,
    sense: Sense,
    /// Whether it has no words, and is not one of so many that they may be a board's squares.
    is_bare: bool,
    /// Whether its line comes with the boards, and not after them.
    is_label: bool,
    is_below_boards: bool,
    /// Whether it is on one of several such lines, or in a long row, where any small number turns up.
    is_in_trace: bool,
}

/// One output's numbers, and what they are held against.
pub(super) struct Figures {
    size: u32,
    count: u128,
    boards: i128,
    /// Whether its boards are all different solutions.
    is_clean: bool,
    /// Whether it can show where the total stands.
    is_telling: bool,
    places: BTreeMap<Place, Stated>,
}

impl Figures {
    pub fn new(sheet: &Sheet, count: u128, boards: u64, is_clean: bool, is_telling: bool) -> Self {
        let (mut places, mut later) = (BTreeMap::new(), vec![0; sheet.kinds.len()]);
        let size = sheet.run.size;
        // A board that is shown again in another layout may hold the count by chance.
        let may_hold_total = |piece: &&Piece| match numbers(piece.text).count() {
            0 => false,
            many => boards == 0 || many < size.max(4) as usize || sheet.has_words(piece),
        };
        for piece in sheet.pieces.iter().rev().filter(may_hold_total) {
            let kind = &sheet.kinds[piece.kind];
            let is_label = kind.count > 1
                && (kind.is_between || [boards as usize, sheet.boards.len()].contains(&kind.count));
            let lines_after = later[piece.kind];
            later[piece.kind] += 1;
            if lines_after >= if is_label { 1 } else { LAST_LINES } || places.len() > MOST_KINDS {
                continue;
            }
            let text = without_thousands(piece.text, size);
            let outline = outline(&text);
            for (after, (number, sense)) in senses(&text).into_iter().rev().enumerate() {
                let Ok(value) = number.text.trim_end_matches(".0").parse() else { continue };
                // After the prompt `N = `, the total looks like the size.
                let is_size =
                    value == i128::from(size) && (sense == Sense::Size || value as u128 != count);
                let sense = match sense {
                    _ if is_size && sense < Sense::Total => Sense::Size,
                    Sense::Size => Sense::Unknown,
                    sense => sense,
                };
                let is_bare = !kind.has_words && (is_label || kind.count < size.max(4) as usize);
                let is_below_boards = piece.gap == sheet.boards.len();
                let is_in_trace = kind.count > 1 || numbers(&text).nth(3).is_some();
                let line = piece.line;
                let stated =
                    Stated { value, line, sense, is_bare, is_label, is_below_boards, is_in_trace };
                places.entry((outline.clone(), lines_after, after)).or_insert(stated);
            }
        }
        Self { size, count, boards: boards.into(), is_clean, is_telling, places }
    }

    fn at(&self, place: &Place) -> Option<Stated> {
        // Where there is no board, a prompt may run into the line.
        let is_joined = |(it, _): &(&Place, _)| {
            self.boards == 0 && it.0.ends_with(&place.0) && (it.1, it.2) == (place.1, place.2)
        };
        let joined =
            || self.places.iter().filter(|_| place.0.len() > 3).find(is_joined).map(|it| it.1);
        self.places.get(place).or_else(joined).copied()
    }

    fn is_right(&self, stated: &Stated) -> bool {
        u128::try_from(stated.value) == Ok(self.count)
    }
}

/// `14,200` as one number, unless it is a size and a total.
fn without_thousands(text: &str, size: u32) -> String {
    let groups = |at: usize| {
        let digits = text[at + 1..].bytes().take_while(u8::is_ascii_digit).count();
        digits == 3
            && text[..at].ends_with(|c: char| c.is_ascii_digit())
            && text[..at].trim() != size.to_string()
    };
    text.char_indices().filter(|&(at, c)| c != ',' || !groups(at)).map(|(_, c)| c).collect()
}

/// How surely a place holds the total. The greatest is the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Proof {
    /// The labels end with the true count. That can only help.
    RightLabel,
    /// It may be a wrong total, or something else.
    Doubtful,
    /// There is no list, so something must be the answer.
    Likeliest(Sense),
    /// It is the true count, which chance could explain.
    RightByChance,
    /// It stays close to the number of boards, or to the true count.
    Follows,
    Right,
}

/// Each output's total, and whether they are in doubt.
pub(super) fn totals(all: &[Figures]) -> (Vec<Option<Stated>>, bool) {
    let telling: Vec<_> = all.iter().filter(|it| it.is_telling).collect();
    let places: BTreeSet<_> = telling.iter().flat_map(|it| it.places.keys()).collect();
    let mut proofs: Vec<_> = places
        .into_iter()
        .filter_map(|place| Some((proof(place, &telling, all)?, place)))
        .collect();
    proofs.sort();
    let Some(&(best, place)) = proofs.last() else { return (vec![None; all.len()], false) };
    let values =
        |place: &Place| telling.iter().map(|it| Some(it.at(place)?.value)).collect::<Vec<_>>();
    let is_rival = |&(proof, other): &(Proof, &Place)| {
        let is_as_likely = match best {
            Proof::Likeliest(_) => proof == best,
            Proof::RightByChance => proof >= Proof::Likeliest(Sense::Total),
            _ => false,
        };
        is_as_likely && values(other) != values(place)
    };
    let is_in_doubt = best == Proof::Doubtful || proofs.iter().any(is_rival);
    (all.iter().map(|it| it.at(place)).collect(), is_in_doubt)
}

fn proof(place: &Place, telling: &[&Figures], all: &[Figures]) -> Option<Proof> {
    let seen: Vec<_> = telling.iter().filter_map(|it| Some((*it, it.at(place)?))).collect();
    let every = |test: &dyn Fn(&Figures, &Stated) -> bool| seen.iter().all(|(it, at)| test(it, at));
    let varies = |key: &dyn Fn(&Figures, &Stated) -> i128| {
        seen.iter().any(|(it, at)| key(it, at) != key(seen[0].0, &seen[0].1))
    };
    let (first, Stated { sense, is_bare, is_below_boards, is_in_trace, .. }) = *seen.first()?;
    let is_several = varies(&|it, _| it.size.into());
    let is_size =
        every(&|it, at| at.sense == Sense::Size || is_several && at.value == it.size.into());
    if is_size || 2 * seen.len() < telling.len() {
        return None;
    }
    let is_label = seen.iter().any(|(_, at)| at.is_label);
    if every(&|it, at| it.is_right(at)) {
        let is_sure = is_several
            || first.count >= TELLING_COUNT && sense != Sense::Measure
            || sense >= Sense::Hinted;
        // For 4 and 6 queens the count is N - 2, which many a trace holds.
        let is_weak = !is_sure || sense < Sense::Hinted && every(&|it, _| it.count <= 4);
        return match () {
            _ if is_in_trace && !is_bare && first.boards == 1 && first.is_clean && is_weak => None,
            _ if is_label && sense < Sense::Total => Some(Proof::RightLabel),
            _ if is_sure && (is_several || sense == Sense::Total) => Some(Proof::Right),
            _ => (sense != Sense::Measure || first.count >= TELLING_COUNT)
                .then_some(Proof::RightByChance),
        };
    }
    if is_label {
        return None;
    }
    let right_at: BTreeSet<_> =
        seen.iter().filter(|(it, at)| it.is_right(at)).map(|it| it.0.size).collect();
    let follows = |key: &dyn Fn(&Figures) -> i128| {
        let is_apart = |times| !varies(&|it, at| at.value - times * key(it));
        varies(&|it, _| key(it)) && (is_apart(1) || is_apart(2))
    };
    let is_often_right = right_at.len() > 1 && right_at.iter().any(|&size| !matches!(size, 4 | 6));
    if is_often_right || follows(&|it| it.boards) || follows(&|it| it.count as i128) {
        return Some(Proof::Follows);
    }
    let most_boards = seen.iter().map(|(it, _)| it.boards).max().unwrap_or(0);
    let is_near = every(&|it, at| (0..=2 * it.boards + 1).contains(&at.value));
    let is_one_off = every(&|it, at| at.value == it.boards + 1);
    let is_right_for = |count| {
        all.iter().any(|it| it.count == count && it.at(place).is_some_and(|at| it.is_right(&at)))
    };
    let is_zero_with_none = is_right_for(0);
    let is_constant = is_several && !varies(&|_, at| at.value);
    let is_sample =
        every(&|it, _| it.is_clean && (it.boards as u128) < it.count.min(4)) && !is_near;
    let may_be_total = sense >= Sense::Hinted || (is_bare && !is_several);
    // Fewer than the boards may count anything, if those are the steps of a search.
    let counts_bad_boards = !every(&|it, _| it.is_clean)
        && (sense >= Sense::Hinted || every(&|it, at| at.value + 1 >= it.boards));
    let counts_rows = every(&|it, at| (at.value - it.boards * i128::from(it.size)).abs() <= 1);
    // A counter that never grows says 0 in any language.
    let ends_line = place.0.ends_with('#') && place.2 == 0 && !is_in_trace;
    let is_lost = ends_line && every(&|_, at| at.value == 0);
    let counts_tiny_boards = is_zero_with_none && is_right_for(1);
    Some(match most_boards {
        _ if sense == Sense::Measure => return None,
        // A 1 at every larger size may only say that there is a solution.
        0 if counts_tiny_boards && !every(&|_, at| at.value == 1) => Proof::Likeliest(sense),
        0 if is_constant && !is_bare && sense < Sense::Hinted => return None,
        0 if !is_bare && sense < Sense::Hinted && right_at.is_empty() => Proof::Doubtful,
        0 => Proof::Likeliest(sense),
        1 if every(&|_, at| at.value == 1) => match sense {
            Sense::Total => Proof::Follows,
            Sense::Hinted if is_zero_with_none => Proof::Follows,
            Sense::Hinted => Proof::Doubtful,
            _ => (is_zero_with_none || is_bare && is_below_boards).then_some(Proof::Doubtful)?,
        },
        1 => (sense == Sense::Total && !is_several).then_some(Proof::Doubtful)?,
        _ if sense == Sense::Total && is_near => Proof::Follows,
        _ if is_bare && is_one_off && !is_several => Proof::Likeliest(sense),
        _ if (may_be_total || is_bare) && (is_sample || counts_bad_boards) => {
            Proof::Likeliest(sense)
        }
        _ if counts_tiny_boards && is_near || is_bare && counts_rows || is_lost => Proof::Doubtful,
        _ => (may_be_total && (is_near || sense == Sense::Total) || is_one_off && !is_several)
            .then_some(Proof::Doubtful)?,
    })
}
