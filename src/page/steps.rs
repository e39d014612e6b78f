//! The classic method's steps for the Learn view, a stretch at a time.
//!
//! Step 0 is the start, the library's events follow, and the last step is the end. A whole search
//! takes milliseconds, so each request runs it afresh and the server keeps nothing.

use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use crate::Language;
use crate::lesson::{Counters, Event, Step, backtrack};
use serde::{Deserialize, Serialize};

use super::size::Size;

const STRETCH_STEPS: u32 = 2000;

/// The most leaves of the search tree that the page draws.
const TREE_LEAVES: usize = 48;

#[derive(Deserialize)]
pub struct Question {
    /// At most 10, so that a column is one digit.
    n: Size<10>,
    /// A step that the stretch must hold. Past the end means the last.
    from: u32,
}

/// `web/src/learn/routes.js` describes the fields.
#[derive(Default, Serialize)]
pub struct Stretch {
    n: u32,
    last: u32,
    solutions: Vec<u32>,
    from: u32,
    steps: Vec<Packed>,
    sentences: Vec<Sentence>,
    tree: Vec<Placement>,
}

/// The event, the depth, the array, the counters, the attacker's row and the sentence's index.
#[derive(Serialize)]
struct Packed(&'static str, u32, String, [u64; 4], Option<u32>, Option<usize>);

#[derive(Serialize)]
struct Sentence {
    en: String,
    zh: String,
}

/// The step, the row and the column.
type Placement = (u32, u32, u32);

pub fn answer(Question { n, from }: Question) -> Stretch {
    let around = |step: u32| {
        let first = step - step % STRETCH_STEPS;
        stretch(n.get(), first..first.saturating_add(STRETCH_STEPS))
    };
    let found = around(from);
    if found.steps.is_empty() { around(found.last) } else { found }
}

/// The steps in `wanted`, and the outline of the whole search.
pub fn stretch(size: u32, wanted: Range<u32>) -> Stretch {
    let mut stretch = Stretch { n: size, from: wanted.start, ..Stretch::default() };
    let mut sentences = HashMap::new();
    let (mut number, mut rows_reached, mut array) = (0, 0, Vec::new());
    if wanted.contains(&0) {
        stretch.steps.push(Packed("start", 0, String::new(), [0; 4], None, None));
    }
    let totals = backtrack(size, |step| {
        number += 1;
        rows_reached = rows_reached.max(size.min(step.depth + 1));
        match (step.event, step.square()) {
            (Event::Solution, _) => stretch.solutions.push(number),
            (Event::Place, Some(queen)) if number < wanted.end => {
                stretch.tree.push((number, queen.row, queen.column));
            }
            _ => {}
        }
        // The end shows the array of the step before it, which may lie just outside the stretch.
        if wanted.contains(&number) || wanted.contains(&(number + 1)) {
            array = step.array[..rows_reached as usize].to_vec();
        }
        if wanted.contains(&number) {
            let sentence =
                *sentences.entry(step.sentence(Language::English)).or_insert_with_key(|en| {
                    let zh = step.sentence(Language::Chinese);
                    stretch.sentences.push(Sentence { en: en.clone(), zh });
                    stretch.sentences.len() - 1
                });
            stretch.steps.push(pack(&step, &array, sentence));
        }
        ControlFlow::Continue(())
    });
    stretch.last = number + 1;
    if wanted.contains(&stretch.last) {
        stretch.steps.push(Packed("end", 0, digits(&array), listed(totals), None, None));
    }
    stretch.tree = recent(&stretch.tree, wanted.start, TREE_LEAVES * size as usize);
    stretch
}

fn pack(step: &Step, array: &[u32], sentence: usize) -> Packed {
    let (event, attacker) = match step.event {
        Event::Try => ("try", None),
        Event::Reject { attacker, .. } => ("reject", Some(attacker.row)),
        Event::Place => ("place", None),
        Event::Solution => ("solution", None),
        Event::Back => ("back", None),
    };
    Packed(event, step.depth, digits(array), listed(step.counters), attacker, Some(sentence))
}

fn digits(array: &[u32]) -> String {
    array.iter().map(u32::to_string).collect()
}

fn listed(counters: Counters) -> [u64; 4] {
    [counters.solutions, counters.checks, counters.placements, counters.comparisons]
}

/// The placements from step `from` on, the `past` ones before them, and the ancestors of all.
fn recent(tree: &[Placement], from: u32, past: usize) -> Vec<Placement> {
    let cut = tree.partition_point(|&(step, ..)| step < from).saturating_sub(past);
    let (older, kept) = tree.split_at(cut);
    let depth = kept.first().map_or(0, |&(_, row, _)| row);
    let ancestor = |depth| older.iter().rfind(|&&(_, row, _)| row == depth);
    (0..depth).filter_map(ancestor).chain(kept).copied().collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// The steps, with each sentence in place of its index.
    fn spelt_out(stretch: &Stretch) -> Vec<Value> {
        let spell = |Packed(event, depth, array, counters, attacker, sentence): &Packed| {
            let sentence = sentence.map(|index| &stretch.sentences[index]);
            json!([event, depth, array, counters, attacker, sentence])
        };
        stretch.steps.iter().map(spell).collect()
    }

    #[test]
    fn stretches_of_any_length_join_into_the_whole_search() {
        let whole = stretch(4, 0..u32::MAX);
        for length in [1, 7, whole.last] {
            let firsts = (0..=whole.last).step_by(length as usize);
            let joined = firsts.flat_map(|first| spelt_out(&stretch(4, first..first + length)));
            assert_eq!(joined.collect::<Vec<_>>(), spelt_out(&whole));
        }
    }

    #[test]
    fn a_cut_tree_keeps_the_path_to_every_placement() {
        let paths = |tree: &[Placement]| {
            let mut path = Vec::new();
            let walk = tree.iter().map(|&(step, row, column)| {
                path.splice(row as usize.., [(step, column)]);
                path.clone()
            });
            walk.collect::<Vec<_>>()
        };
        let whole = paths(&stretch(8, 0..u32::MAX).tree);
        for from in [10_000, 20_000, 33_000] {
            let cut = paths(&stretch(8, from..from + 100).tree);
            assert!((TREE_LEAVES * 8..500).contains(&cut.len()));
            assert!(cut.iter().all(|path| whole.contains(path)));
        }
    }
}
