//! Boards written as lists of squares: pairs of numbers, or chess names.

use std::ops::Range;

use super::{Claim, Drafts, Role, Sample, Shape};
use crate::notation::chess::Name;
use crate::notation::draft::{Body, Place};
use crate::notation::tokens::{Joint, Number, Piece, closes, is_letter, numbers, opens};
use crate::notation::{Cause, Format, MAX_SQUARES, Purpose, ReadOptions};

/// Squares, each with the text that it covers; `None` for a line that is nearly a list of them.
type Found<T> = Option<Vec<(T, Range<usize>)>>;

/// A way to write one square.
trait Spelling: Copy + PartialEq + Send + 'static {
    fn find(text: &str) -> Found<Self>;
    /// The coordinate by which programs sort such squares.
    fn order(self) -> i64;
    fn body(squares: Vec<Self>) -> Body;
}

pub(super) fn survey_pairs(sample: &Sample) -> Option<Claim> {
    let (options, mut found) = (sample.options, Vec::new());
    let mut is_clear = options.format.is_some();
    for piece in sample.pieces {
        let pairs = <[i64; 2]>::find(&piece.text).unwrap_or_default();
        let text = piece.text.as_str();
        let is_marked =
            options.purpose != Purpose::Solutions || text.contains(|c| c == ',' || is_letter(c));
        is_clear |= match pairs.len() {
            0 => false,
            1 => {
                text.matches(opens).count() > 1
                    || (options.size.is_some_and(|size| size != 2) && is_marked)
            }
            _ => true,
        };
        found.extend(
            pairs.into_iter().map(|(pair, range)| {
                (pair, text[range].bytes().filter(u8::is_ascii_digit).count())
            }),
        );
    }
    let limit =
        options.size.map_or(if is_clear { i64::MAX } else { found.len() as i64 }, i64::from);
    let fitting = found.iter().filter(|(pair, _)| pair.iter().all(|&number| number <= limit));
    let weight = fitting
        .map(|(_, digits)| digits)
        .sum::<usize>()
        .max(usize::from(is_clear && found.len() > 1));
    Claim::new(weight, Format::Pairs, List::<[i64; 2]>::new(options))
        .filter(|_| is_clear || found.len() > 2)
}

pub(super) fn survey_names(sample: &Sample) -> Option<Claim> {
    let mut weight = 0;
    for piece in sample.pieces {
        let Some(names) = Name::find(&piece.text) else {
            weight = weight.max(1);
            continue;
        };
        let files = sample.options.size.unwrap_or(0).max(26).max(if piece.is_cut {
            u32::MAX
        } else {
            names.len() as u32
        });
        // `q1,q2,q3,q4` heads a table.
        let is_heading = names.len() > 2
            && names
                .iter()
                .all(|(name, _)| name.file == names[0].0.file && name.file as usize >= names.len());
        let likely = names.iter().filter(|(name, _)| name.without_piece(files).file < files);
        let length = likely.map(|(_, range)| range.len()).sum::<usize>();
        weight += if is_heading && sample.pieces.len() > 1 { 0 } else { length };
    }
    Claim::new(weight, Format::Squares, List::<Name>::new(sample.options))
}

impl Spelling for [i64; 2] {
    /// Numbers are pairs if the text inside each is alike, and unlike the text between them.
    fn find(text: &str) -> Found<Self> {
        let all: Vec<_> = numbers(text).collect();
        let alike = |a: &Number, b: &Number| {
            let visible = |c: &char| !c.is_whitespace();
            a.gap.chars().filter(visible).eq(b.gap.chars().filter(visible))
        };
        let are_pairs = |numbers: &[Number], label: Option<&Number>| match numbers {
            [] | [_] => false,
            [row, column] => {
                let is_set_off = label.is_none() || Joint::of(row.gap) == Joint::Break;
                let is_bare = !text.contains(is_letter) && Joint::of(column.gap) != Joint::Break;
                let is_bracketed = row.gap.trim_end().ends_with(opens) && column.gap.trim() == ",";
                is_set_off && (is_bare || is_bracketed || axis(column.gap).is_some())
            }
            [_, inner, rest @ ..] => {
                let is_inner = |(index, number)| alike(inner, number) == (index % 2 == 1);
                numbers.len().is_multiple_of(2)
                    && rest.iter().enumerate().all(is_inner)
                    && (label.is_some()
                        || !text.contains(is_letter)
                        || Joint::of(inner.gap) != Joint::Break
                        || rest.len() > 2)
            }
        };
        let fits = |&labels: &usize| {
            let numbers = all.get(labels..).unwrap_or_default();
            numbers.iter().all(|number| number.value.is_some())
                && are_pairs(numbers, all[..labels.min(all.len())].last())
        };
        let Some(labels) = (0..3).find(fits) else {
            let is_near = all.len() >= 5 && text.matches(opens).count() >= 3 || all.len() >= 7;
            return (!is_near).then(Vec::new);
        };
        let pairs = all[labels..].chunks_exact(2).map(|pair| {
            let mut values = [&pair[0], &pair[1]].map(|number| number.value.unwrap_or_default());
            if axis(pair[1].gap) == Some(Axis::Row) {
                values.reverse();
            }
            (values, pair[0].start..pair[1].end())
        });
        Some(pairs.collect())
    }

    fn order(self) -> i64 {
        self[0]
    }

    fn body(squares: Vec<Self>) -> Body {
        Body::Pairs(squares)
    }
}

#[derive(PartialEq)]
enum Axis {
    Row,
    Column,
}

/// What the second number of a pair is, if the words before it say.
fn axis(gap: &str) -> Option<Axis> {
    if !gap.contains(is_letter) {
        return None;
    }
    let gap = gap.to_lowercase();
    // In `第1行第2列` the word comes after its number, and in `行 1 列 2` before it.
    let follows = gap.contains('第') || gap.starts_with(['行', '列']);
    let (row, column) = if follows { ('列', '行') } else { ('行', '列') };
    if gap.contains("col") || gap.contains(column) {
        Some(Axis::Column)
    } else {
        (gap.contains("row") || gap.contains(row)).then_some(Axis::Row)
    }
}

impl Spelling for Name {
    fn find(text: &str) -> Found<Self> {
        let (mut names, mut is_garbled, mut has_other) = (Vec::new(), false, false);
        for number in numbers(text) {
            let before = number.gap.trim_end_matches(|c: char| c.is_ascii_alphabetic());
            let range = number.start - (number.gap.len() - before.len())..number.end();
            let is_label = text[range.end..].trim_start().starts_with([':', '=']);
            match Name::parse(&text[range.clone()]).filter(|name| name.rank > 0 && !is_label) {
                Some(name) => {
                    is_garbled |= !names.is_empty() && (has_other || before.contains(is_letter));
                    has_other = false;
                    names.push((name, range));
                }
                None => has_other = !is_label,
            }
        }
        if let [(_, range)] = &names[..] {
            // One name among words is a square only in a line such as `Queen at d8`.
            let others = [&text[..range.start], &text[range.end..]].concat().to_lowercase();
            let mut words = others.split(|c| !is_letter(c));
            let known = ["", "q", "queen", "at", "on", "place", "placed", "solution", "皇后"];
            if !words.all(|word| known.contains(&word)) {
                names.clear();
            }
        }
        match is_garbled {
            true => (names.len() < 3).then(Vec::new),
            false => Some(names),
        }
    }

    fn order(self) -> i64 {
        self.file.into()
    }

    fn body(squares: Vec<Self>) -> Body {
        Body::Names(squares)
    }
}

/// Gathers squares into boards. A board ends at a wider gap than the one after its first square,
/// where each closing bracket, line end and empty line widens a gap.
struct List<T> {
    options: ReadOptions,
    squares: Vec<T>,
    place: Place,
    usual_gap: Option<usize>,
    closed: usize,
    line_ends: usize,
    depth: usize,
    /// Whether the squares so far have come in order, one for each row or file.
    in_order: bool,
}

impl<T: Spelling> List<T> {
    fn new(options: &ReadOptions) -> Self {
        let (options, squares, place) = (*options, Vec::new(), Place::default());
        Self {
            options,
            squares,
            place,
            usual_gap: None,
            closed: 0,
            line_ends: 0,
            depth: 0,
            in_order: true,
        }
    }

    fn pass_over(&mut self, text: &str) {
        for character in text.chars() {
            self.closed += usize::from(closes(character));
            self.depth = (self.depth + usize::from(opens(character)))
                .saturating_sub(usize::from(closes(character)));
        }
    }

    fn starts_another(&mut self, square: T) -> bool {
        let gap = std::mem::take(&mut self.closed) + std::mem::take(&mut self.line_ends);
        let (Some(&first), count) = (self.squares.first(), self.squares.len()) else { return true };
        let is_full = self.options.size.map(|size| count >= size as usize);
        // A puzzle's squares may be spread over lines in any way.
        if self.options.purpose == Purpose::Puzzle && is_full == Some(false) {
            return false;
        }
        let restarts = self.in_order
            && square.order() == first.order()
            && is_full.unwrap_or(count >= 4 || square == first);
        self.in_order &= first.order().checked_add(count as i64) == Some(square.order());
        restarts || gap > *self.usual_gap.get_or_insert(gap)
    }
}

impl<T: Spelling> Shape for List<T> {
    fn feed(&mut self, piece: &Piece, drafts: &mut Drafts) -> Role {
        let text = piece.text.as_str();
        let found = T::find(text);
        let size = self.options.size.map_or(i64::MAX, i64::from);
        // A lone `8 92` is the size and the total.
        let is_heading = |squares: &Vec<(T, _)>| {
            self.squares.is_empty()
                && size < i64::MAX
                && squares.len() == 1
                && numbers(text).any(|number| number.value > Some(size))
                && !text.contains(|c| c == ',' || opens(c) || is_letter(c))
        };
        let Some(squares) =
            found.map(|squares| if is_heading(&squares) { Vec::new() } else { squares })
        else {
            self.finish(drafts);
            drafts.push(Place::new(piece, 0), Body::Fault(Cause::Garbled));
            return Role::Board;
        };
        let (role, mut end) = (if squares.is_empty() { Role::Remark } else { Role::Board }, 0);
        for (square, range) in squares {
            self.pass_over(&text[end..range.start]);
            if self.starts_another(square) {
                self.finish(drafts);
                self.place = Place::new(piece, range.start);
            }
            self.depth = self.depth.saturating_sub(text[range.clone()].matches(closes).count());
            self.squares.push(square);
            end = range.end;
        }
        self.pass_over(&text[end..]);
        let is_wrapped = piece.is_cut || (self.depth > 0 && text.trim_end().ends_with(','));
        if role == Role::Remark && (piece.is_blank() || !piece.is_punctuation()) {
            self.line_ends = if piece.is_blank() { 2 } else { usize::MAX / 2 }.max(self.line_ends);
        } else if !is_wrapped {
            self.line_ends = self.line_ends.max(1);
        }
        if self.squares.len() > MAX_SQUARES {
            self.squares = Vec::new();
            drafts.push(
                self.place.clone(),
                Body::Fault(Cause::TooManySquares { limit: MAX_SQUARES }),
            );
        }
        role
    }

    fn finish(&mut self, drafts: &mut Drafts) {
        (self.usual_gap, self.in_order) = (None, true);
        if !self.squares.is_empty() {
            drafts
                .push(std::mem::take(&mut self.place), T::body(std::mem::take(&mut self.squares)));
        }
    }
}
