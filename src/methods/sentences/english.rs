//! The methods' sentences in English.

use super::{Message, percent, squares_in};
use crate::methods::{Counters, Ending, Event, Method, Outcome, SearchError, Step, Tally};

pub(super) fn say(message: Message) -> String {
    match message {
        Message::Step(step) => of_step(step),
        Message::Ending(outcome) => of_ending(outcome),
        Message::Work(Outcome { search, counters, .. }) => {
            let Counters { steps, comparisons, restarts, .. } = counters;
            let mut line = format!("Steps: {steps}, comparisons: {comparisons}");
            if *restarts > 0 {
                line += &format!(", restarts: {restarts}");
            }
            if search.method.is_random() {
                line += &format!(", seed: {}", search.seed);
            }
            line
        }
        Message::Tally(tally, method) => of_tally(tally, method),
        Message::Title(method) => title(method),
        Message::Unit => {
            "Comparisons (do two squares attack each other?) up to the first solution".into()
        }
        Message::Measure(table) => format!(
            "Random methods: the median of {}, each starting afresh until it succeeds.",
            some(table.trials, "trial")
        ),
        Message::Error(error) => match error {
            SearchError::Size { size, least, most } => {
                format!("N must be from {least} to {most} here, not {size}")
            }
            SearchError::Temperature => "the temperature must be from 0.01 to 1000".into(),
            SearchError::Cooling => "the cooling must be between 0 and 1, such as 0.999".into(),
            SearchError::Population => "the population must be from 2 to 1000".into(),
            SearchError::Mutation => "the chance of mutation must be from 0 to 1".into(),
        },
    }
}

fn some(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

fn of_step(&Step { event, score, left, counters, .. }: &Step) -> String {
    let pairs = some(score, "attacking pair");
    match event {
        Event::Empty => "The board is empty, so every row has all its squares left.".into(),
        Event::Choose { row, fewest } => format!(
            "Fill row {row} next: it has {} left{}.",
            some(left[row as usize].len(), "square"),
            if fewest { ", and no empty row has fewer" } else { "" },
        ),
        Event::Place { square, struck } => format!(
            "Place a queen in row {}, column {}. It strikes out {}.",
            square.row,
            square.column,
            some(squares_in(struck), "square"),
        ),
        Event::DeadEnd { row } => format!("A dead end: row {row} has no squares left."),
        Event::Solution => format!("Solution {}: every row has a queen.", counters.solutions),
        Event::Back { square } => format!(
            "Lift the queen from row {}, column {}, and bring back what it struck out.",
            square.row, square.column
        ),
        Event::Start { greedy: false } => {
            format!("Start with a queen in each row, at random: {pairs}.")
        }
        Event::Start { greedy: true } => {
            format!("Start with each queen where the fewest above attack it: {pairs}.")
        }
        Event::Restart => {
            format!("Stuck, so start again at random (restart {}): {pairs}.", counters.restarts)
        }
        Event::Pick { queen, conflicts } => format!(
            "Pick the queen in row {}, which has {}. The best square in its row has {}.",
            queen.row,
            some(conflicts[queen.column as usize], "conflict"),
            some(conflicts.iter().min().unwrap_or(&0), "conflict"),
        ),
        Event::Weigh { best, .. } => format!(
            "The best move would leave {}, which is {}.",
            some(best, "attacking pair"),
            match best.cmp(&score) {
                std::cmp::Ordering::Less => "better",
                std::cmp::Ordering::Equal => "no better",
                std::cmp::Ordering::Greater => "worse",
            },
        ),
        Event::Move { from, to, .. } if from == to => {
            format!("The queen in row {} stays in column {}: still {pairs}.", to.row, to.column)
        }
        Event::Move { from, to, change } => format!(
            "Move the queen in row {} from column {} to {}: {}{pairs}.",
            to.row,
            from.column,
            to.column,
            if change == 0 { "a sideways move, still " } else { "" },
        ),
        Event::Propose { to, change, temperature, chance, taken, .. } => format!(
            "Row {} to column {} is {}: {}.",
            to.row,
            to.column,
            match change {
                ..0 => format!("better by {}", -change),
                0 => "no worse".into(),
                1.. => format!(
                    "worse by {change}, so at temperature {temperature:.2} its chance is {}",
                    percent(chance)
                ),
            },
            if taken { "taken" } else { "refused" },
        ),
        Event::Generation { population } => format!(
            "Generation {}: the best of its {} boards has {pairs}.",
            counters.steps,
            population.len()
        ),
        Event::Child { parents: [first, second], cut, mutated } => format!(
            "Cross board {first} with board {second} at row {cut}{}: {pairs}.",
            mutated.map(|row| format!(", then mutate row {row}")).unwrap_or_default(),
        ),
    }
}

fn of_ending(&Outcome { size, ending, score, counters, search, .. }: &Outcome) -> String {
    let step = match search.method {
        Method::ForwardChecking { .. } => "placement",
        Method::MinConflicts { .. } => "repair",
        Method::HillClimbing { .. } => "move",
        Method::SimulatedAnnealing { .. } => "proposal",
        Method::Genetic { .. } => "generation",
    };
    let steps = some(counters.steps, step);
    let state = if search.method.is_random() {
        some(score, "attacking pair")
    } else {
        format!("{} so far", some(counters.solutions, "solution"))
    };
    match ending {
        Ending::Solved if counters.steps == 0 => {
            format!("Solved in {steps}: it started on a solution.")
        }
        Ending::Solved => format!("Solved in {steps}."),
        Ending::Exhausted if counters.solutions == 0 => {
            format!("Every square has been tried: there is no solution for N = {size}.")
        }
        Ending::Exhausted => format!(
            "Every square has been tried: {} in {steps}.",
            some(counters.solutions, "solution")
        ),
        Ending::Stuck => format!("Stuck after {steps}, with {state}: no move is better."),
        Ending::Frozen => format!("Frozen after {steps}, with {state}."),
        Ending::OutOfSteps => format!("Gave up at the limit of {steps}, with {state}."),
        Ending::Stopped => format!("Stopped after {steps}, with {state}."),
    }
}

fn of_tally(tally: &Tally, method: Method) -> String {
    let Tally { trials, solved, .. } = *tally;
    let has_restarts = matches!(method, Method::HillClimbing { restarts: 1.., .. });
    let means = [
        ("steps when solved", tally.mean_steps_solved()),
        ("steps when stuck", tally.mean_steps_stuck()),
        ("restarts", tally.mean_restarts().filter(|_| has_restarts)),
        ("comparisons", tally.mean_comparisons()),
    ];
    let lines = means.map(|(name, mean)| Some(format!("\nMean {name}: {:.2}", mean?)));
    let lines: String = lines.into_iter().flatten().collect();
    format!("Solved {solved} of {} ({:.1}%){lines}", some(trials, "trial"), tally.percent_solved())
}

fn title(method: Option<Method>) -> String {
    match method {
        None => "Backtracking".into(),
        Some(Method::ForwardChecking { fewest_first: false, .. }) => "Forward checking".into(),
        Some(Method::ForwardChecking { .. }) => "Forward checking, fewest first".into(),
        Some(Method::MinConflicts { .. }) => "Min-conflicts".into(),
        Some(Method::HillClimbing { sideways: 0, .. }) => "Hill climbing".into(),
        Some(Method::HillClimbing { sideways, .. }) => {
            format!("Hill climbing, {sideways} sideways")
        }
        Some(Method::SimulatedAnnealing { .. }) => "Simulated annealing".into(),
        Some(Method::Genetic { .. }) => "Genetic algorithm".into(),
    }
}
