//! The steps of a method after backtracking, for the Learn view, a stretch at a time.
//!
//! The library's steps count from 0, and the outcome follows as the last. A search takes
//! milliseconds and its seed repeats it, so each request runs it afresh.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::PageError;
use super::size::Size;
use crate::Language;
use crate::methods::{Ending, Event, Method, Outcome, Search, SearchError, Step};

/// The largest board whose panels a class can read.
pub const MAX_SIZE: u32 = 10;

/// Bounds the work of a request. No search that the page's menus offer is as long.
const MAX_STEPS: u32 = 100_000;

const STRETCH_STEPS: u32 = 500;

/// About the most points of the curve that the page draws.
const CURVE_POINTS: usize = 3000;

#[derive(Deserialize)]
pub struct Question {
    n: Size<MAX_SIZE>,
    #[serde(flatten)]
    method: Method,
    seed: u64,
    /// A step that the stretch must hold. Past the end means the last.
    from: u32,
}

/// `web/src/learn/routes.js` describes the fields.
#[derive(Serialize)]
pub struct Stretch {
    n: u32,
    #[serde(flatten)]
    method: Method,
    seed: String,
    max_steps: Option<String>,
    better_seed: Option<u64>,
    last: u32,
    solutions: Vec<u32>,
    curve: Vec<Point>,
    from: u32,
    steps: Vec<Value>,
}

/// A step, its score (or its queens, in forward checking), and a temperature or a mean score.
type Point = (u32, u32, Option<f64>);

pub fn answer(Question { n, method, seed, from }: Question) -> Result<Stretch, PageError> {
    let outline = Outline::of(Search::new(method).seed(seed), n.get(), MAX_STEPS)
        .map_err(|error| PageError::Refused(error.to_string()))?
        .ok_or_else(|| PageError::Refused(format!("the search has over {MAX_STEPS} steps")))?;
    let first = from.min(outline.last) / STRETCH_STEPS * STRETCH_STEPS;
    Ok(outline.stretch(first..first + STRETCH_STEPS))
}

/// What the page knows of a whole search.
pub struct Outline {
    outcome: Outcome,
    last: u32,
    solutions: Vec<u32>,
    /// A point for each step that can be drawn without those before it.
    curve: Vec<Point>,
}

impl Outline {
    /// `None` if the search has more than `most` steps.
    pub fn of(search: Search, size: u32, most: u32) -> Result<Option<Self>, SearchError> {
        let (mut number, mut solutions, mut curve) = (0, Vec::new(), Vec::new());
        let outcome = search.observe(size, |step| {
            if step.event == Event::Solution {
                solutions.push(number);
            }
            curve.extend(point(number, &step));
            number += 1;
            if number > most { Break(()) } else { Continue(()) }
        })?;
        if outcome.ending == Ending::Solved && solutions.is_empty() {
            solutions.push(number);
        }
        Ok((number <= most).then_some(Self { outcome, last: number, solutions, curve }))
    }

    /// The steps in `wanted`, after those that are needed to draw its first: a child needs its
    /// generation and elder siblings, and the end needs the step before it.
    pub fn stretch(self, wanted: Range<u32>) -> Stretch {
        let Self { outcome, last, solutions, curve } = self;
        let Outcome { search, size, .. } = outcome;
        let from = curve.iter().rfind(|point| point.0 <= wanted.start).map_or(0, |point| point.0);
        let (mut number, mut steps) = (0, Vec::new());
        let _ = search.observe(size, |step| {
            if number >= from {
                let chinese = step.sentence(Language::Chinese);
                steps.push(bilingual(step.to_json(Language::English), chinese));
            }
            number += 1;
            if number < wanted.end { Continue(()) } else { Break(()) }
        });
        if wanted.contains(&last) {
            let mut end = outcome.to_json(Language::English);
            end["event"] = json!("end");
            steps.push(bilingual(end, outcome.sentence(Language::Chinese)));
        }
        let curve = curve.iter().step_by(curve.len().div_ceil(CURVE_POINTS)).copied().collect();
        let (method, seed) = (search.method, search.seed.to_string());
        let max_steps = search.max_steps.map(|steps| steps.to_string());
        let better_seed = search.better_seed(size);
        Stretch {
            n: size,
            method,
            seed,
            max_steps,
            better_seed,
            last,
            solutions,
            curve,
            from,
            steps,
        }
    }
}

fn point(number: u32, step: &Step) -> Option<Point> {
    let second = match step.event {
        Event::Child { .. } => return None,
        Event::Propose { temperature, .. } => Some(temperature),
        Event::Generation { population } => {
            let total: u32 = population.iter().map(|board| board.score).sum();
            Some(f64::from(total) / population.len() as f64)
        }
        _ => None,
    };
    Some((number, if step.left.is_empty() { step.score } else { step.queens.len() as u32 }, second))
}

fn bilingual(mut step: Value, chinese: String) -> Value {
    step["sentence"] = json!({ "en": step["sentence"], "zh": chinese });
    step
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stretch_is_part_of_the_whole_and_can_be_drawn_alone() {
        for &method in Method::ALL {
            let search = Search::new(method).max_steps(3);
            let stretch = |wanted| Outline::of(search, 6, 100).unwrap().unwrap().stretch(wanted);
            let whole = stretch(0..u32::MAX);
            assert_eq!(whole.steps.len(), whole.last as usize + 1);
            for wanted in 0..=whole.last {
                let Stretch { from, steps, .. } = stretch(wanted..wanted + 1);
                assert_eq!(steps, whole.steps[from as usize..=wanted as usize]);
                assert!(steps[0]["event"] != "child" && steps[0]["event"] != "end");
            }
        }
    }

    #[test]
    fn a_question_is_bounded() {
        let ask = |n: u32, cooling: f64| {
            let settings = json!({ "temperature": 1000, "cooling": cooling });
            let method = "simulated-annealing";
            let question = json!({ "n": n, "method": method, "settings": settings, "seed": 1, "from": 99_999 });
            crate::page::answer("method", question.to_string().as_bytes(), &|| false)
        };
        assert!(ask(10, 0.9).unwrap().contains(r#""event":"end""#));
        assert!(ask(10, 0.999_999).unwrap_err().to_string().contains("over 100000 steps"));
        assert!(ask(10, 2.0).is_err() && ask(11, 0.9).is_err());
    }
}
