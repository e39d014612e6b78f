//! The table of `queens learn compare` for the Learn view, a size at a time, so that it can be
//! drawn as it grows and no question takes long.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::PageError;
use super::size::Size;
use crate::Language;
use crate::methods::{Comparison, Method, PENS, Series};
use crate::settings::Stop;

#[derive(Deserialize)]
pub struct Question {
    /// The largest size in the table.
    n: Size<100>,
    seed: u64,
    /// The place among the table's sizes of the one to measure.
    column: usize,
}

/// `web/src/learn/routes.js` describes the fields.
#[derive(Serialize)]
pub struct Column {
    sizes: Vec<u32>,
    budget: u64,
    caption: Value,
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    #[serde(flatten)]
    method: Option<Method>,
    title: Value,
    pen: (&'static str, &'static str),
    comparisons: Option<u64>,
}

pub fn answer(Question { n, seed, column }: Question, stop: Stop) -> Result<Column, PageError> {
    let refuse = |reason: &str| PageError::Refused(reason.into());
    let sizes = Comparison::sizes_up_to(n.get());
    let &size = sizes.get(column).ok_or_else(|| refuse("the table has no such column"))?;
    let table = Comparison::new([size]).seed(seed).stop_when(stop).run();
    let table = table.expect("the size is in range").ok_or_else(|| refuse("it was stopped"))?;
    let cell = |(series, pen): (&Series, _)| Cell {
        method: series.method,
        title: bilingual(|language| series.title(language)),
        pen,
        comparisons: series.comparisons[0],
    };
    let caption = bilingual(|language| table.caption(language));
    let cells = table.series.iter().zip(PENS).map(cell).collect();
    Ok(Column { sizes, budget: table.budget, caption, cells })
}

fn bilingual<Words: Serialize>(say: impl Fn(Language) -> Words) -> Value {
    json!({ "en": say(Language::English), "zh": say(Language::Chinese) })
}

#[cfg(test)]
mod tests {
    use crate::page::answer;

    #[test]
    fn a_question_is_bounded_and_can_be_stopped() {
        let ask = |n: u32, column: u32, stop: bool| {
            let question = format!(r#"{{"n":{n},"seed":1,"column":{column}}}"#);
            answer("comparison", question.as_bytes(), &|| stop)
        };
        assert!(ask(10, 0, false).unwrap().contains(r#""sizes":[4,8,10]"#));
        assert!(ask(10, 3, false).is_err() && ask(101, 0, false).is_err());
        assert!(ask(100, 9, true).is_err());
    }
}
