//! The five methods: one run, or many trials. The results are those of `queens learn --json`.

use std::ops::ControlFlow::{Break, Continue};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use queens::methods::{Method, Search, Step, Trials};
use serde_json::{Map, Value, json};

use crate::words::{Lang, bad_value};
use crate::work::{Waiter, Work};

/// A method as Python describes it.
#[derive(FromPyObject)]
pub struct Plan {
    method: String,
    /// Those that differ from the usual ones, as a JSON object.
    settings: String,
    n: u32,
    seed: u64,
    max_steps: Option<u64>,
    lang: Lang,
}

impl Plan {
    fn method(&self) -> PyResult<Method> {
        let name = &self.method;
        let usual = Method::named(name).ok_or_else(|| {
            let names = Vec::from_iter(Method::ALL.iter().map(|method| method.name())).join(", ");
            bad_value(format!("no method is called {name:?}; choose from {names}"))
        })?;
        let (mut method, mut described) = (usual, json!(usual));
        let settings: Map<String, Value> =
            serde_json::from_str(&self.settings).map_err(bad_value)?;
        for (key, value) in settings {
            let Some(setting) = described["settings"].get_mut(&key) else {
                let keys = described["settings"].as_object().into_iter().flat_map(Map::keys);
                let keys = Vec::from_iter(keys.map(String::as_str)).join(", ");
                return Err(PyTypeError::new_err(format!("{name} takes {keys}, and not {key}")));
            };
            *setting = value;
            let changed = serde_json::from_value(described.clone());
            method = changed.map_err(|error| bad_value(format!("{key}: {error}")))?;
        }
        Ok(method)
    }

    fn search(&self, method: Method) -> Search {
        self.max_steps.into_iter().fold(Search::new(method).seed(self.seed), Search::max_steps)
    }
}

/// The outcome of one run, which stays on the caller's thread, as `on_step` must.
#[pyfunction]
pub fn learn(
    py: Python<'_>,
    plan: Plan,
    on_step: Option<Py<PyAny>>,
    work: Work,
) -> PyResult<String> {
    let (search, language) = (plan.search(plan.method()?), plan.lang.0);
    let (mut waiter, mut failure) = (Waiter::new(), None);
    let mut observe = |step: Step| {
        if let Some(on_step) = &on_step {
            let step = step.to_json(language).to_string();
            Python::attach(|py| on_step.call1(py, (step,)).map(drop))?;
        }
        waiter.look_up_when_due(&work)
    };
    let outcome = py.detach(|| {
        search.observe(plan.n, |step| {
            failure = observe(step).err();
            if failure.is_some() { Break(()) } else { Continue(()) }
        })
    });
    let outcome = outcome.map_err(|error| bad_value(error.sentence(language)))?;
    failure.map_or_else(|| Ok(outcome.to_json(language).to_string()), Err)
}

/// What `count` trials came to, and that in words.
#[pyfunction]
pub fn trials(py: Python<'_>, plan: Plan, count: u64, work: Work) -> PyResult<(String, String)> {
    let (method, size, threads, language) = (plan.method()?, plan.n, work.threads, plan.lang.0);
    let search = plan.search(method);
    let tally = work.run(py, move |watch| {
        Trials::new(search, size, count)
            .threads(threads)
            .on_progress(|ended| watch.report(ended as f64 / count as f64))
            .stop_when(|| watch.is_stopped())
            .run()
    })?;
    let tally = tally.map_err(|error| bad_value(error.sentence(language)))?;
    Ok((tally.to_json(search, size).to_string(), tally.summary(method, language)))
}
