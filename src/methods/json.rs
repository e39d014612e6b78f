//! Steps and results as JSON, for `--json` and for the page. `docs/methods.md` lists the fields.

use serde_json::{Value, json};

use super::{Columns, Counters, Ending, Event, Outcome, Search, Step, Table, Tally};
use crate::{Language, Square};

impl Step<'_> {
    /// This step, as `queens learn --steps --json` prints it.
    pub fn to_json(&self, language: Language) -> Value {
        let left: Vec<Vec<u32>> = self.left.iter().map(|row| row.iter().collect()).collect();
        let left = if left.is_empty() { json!({}) } else { json!({ "left": left }) };
        let board = json!({ "queens": pairs(self.queens), "score": self.score });
        let sentence = json!({ "sentence": self.sentence(language) });
        joined([event(self.event), board, left, counters(self.counters), sentence])
    }
}

impl Outcome {
    /// The outcome, as `queens learn --json` prints it.
    pub fn to_json(&self, language: Language) -> Value {
        let ending = match self.ending {
            Ending::Solved => "solved",
            Ending::Exhausted => "exhausted",
            Ending::Stuck => "stuck",
            Ending::Frozen => "frozen",
            Ending::OutOfSteps => "out-of-steps",
            Ending::Stopped => "stopped",
        };
        let result = json!({
            "solved": self.solution.is_some(),
            "ending": ending,
            "solution": self.solution.as_ref().map(|solution| solution.columns()),
            "queens": pairs(&self.queens),
            "score": self.score,
        });
        let sentence = json!({ "sentence": self.sentence(language) });
        joined([self.search.to_json(self.size), result, counters(self.counters), sentence])
    }
}

impl Tally {
    /// These trials of `search` with `size` queens, as `queens learn --trials --json` prints them.
    pub fn to_json(&self, search: Search, size: u32) -> Value {
        let tally = json!({
            "trials": self.trials,
            "solved": self.solved,
            "mean_steps_solved": self.mean_steps_solved(),
            "mean_steps_stuck": self.mean_steps_stuck(),
            "mean_restarts": self.mean_restarts(),
            "mean_comparisons": self.mean_comparisons(),
        });
        joined([search.to_json(size), tally])
    }
}

impl Table {
    /// The lines of `queens learn compare --json`: one for each cell, and then a summary.
    pub fn to_json(&self) -> Vec<Value> {
        let mut lines = Vec::new();
        for series in &self.series {
            let classic = json!({ "method": "backtracking", "settings": {} });
            let method = series.method.map_or(classic, |method| json!(method));
            for (size, work) in self.sizes.iter().zip(&series.comparisons) {
                let cell = json!({ "n": size, "comparisons": work.map(|work| work.to_string()) });
                lines.push(joined([method.clone(), cell]));
            }
        }
        let (trials, budget) = (self.trials, self.budget.to_string());
        lines.push(json!({ "unit": "comparisons", "trials": trials, "budget": budget }));
        lines
    }
}

impl Search {
    fn to_json(self, size: u32) -> Value {
        joined([json!(self.method), json!({ "n": size, "seed": self.seed })])
    }
}

fn event(event: Event) -> Value {
    match event {
        Event::Empty | Event::Start { .. } => json!({ "event": "start" }),
        Event::Choose { row, .. } => json!({ "event": "choose", "row": row }),
        Event::Place { square, struck } => {
            let in_row = |(row, columns): (u32, &Columns)| columns.iter().map(move |it| [row, it]);
            let struck: Vec<_> = (0..).zip(struck).flat_map(in_row).collect();
            json!({ "event": "place", "square": pair(square), "struck": struck })
        }
        Event::DeadEnd { row } => json!({ "event": "dead-end", "row": row }),
        Event::Solution => json!({ "event": "solution" }),
        Event::Back { square } => json!({ "event": "back", "square": pair(square) }),
        Event::Restart => json!({ "event": "restart" }),
        Event::Pick { queen, conflicts } => {
            json!({ "event": "pick", "square": pair(queen), "conflicts": conflicts })
        }
        Event::Weigh { scores, best } => {
            json!({ "event": "weigh", "scores": scores, "best": best })
        }
        Event::Move { from, to, change } => {
            json!({ "event": "move", "from": pair(from), "to": pair(to), "change": change })
        }
        Event::Propose { from, to, change, temperature, chance, taken } => json!({
            "event": "propose", "from": pair(from), "to": pair(to), "change": change,
            "temperature": temperature, "chance": chance, "taken": taken,
        }),
        Event::Generation { population } => {
            let boards: Vec<_> = population.iter().map(|board| &board.columns).collect();
            let scores: Vec<_> = population.iter().map(|board| board.score).collect();
            json!({ "event": "generation", "population": boards, "population_scores": scores })
        }
        Event::Child { parents, cut, mutated } => {
            json!({ "event": "child", "parents": parents, "cut": cut, "mutated": mutated })
        }
    }
}

fn counters(Counters { steps, comparisons, restarts, solutions }: Counters) -> Value {
    json!({
        "steps": steps.to_string(),
        "comparisons": comparisons.to_string(),
        "restarts": restarts.to_string(),
        "solutions": solutions.to_string(),
    })
}

fn pair(square: Square) -> [u32; 2] {
    [square.row, square.column]
}

fn pairs(squares: &[Square]) -> Vec<[u32; 2]> {
    squares.iter().copied().map(pair).collect()
}

/// One object with the fields of all these.
fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = objects.into_iter().flat_map(|object| match object {
        Value::Object(fields) => fields,
        _ => unreachable!("only objects are joined"),
    });
    Value::Object(fields.collect())
}
