//! Every address that the server answers, and the limits on a request.

use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Path, Request};
use axum::http::{StatusCode, header};
use axum::middleware::{Next, from_fn};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::workers::{self, Abandoned};
use super::{assets, gallery, game, guard, report, steps};

const MAX_BODY_BYTES: usize = 2 << 20;

/// For all of a request: reading its body, waiting for a turn, and searching.
const TIME_LIMIT: Duration = Duration::from_secs(10);

pub fn router() -> Router {
    Router::new()
        .route("/", get(Html(assets::PAGE)))
        .route("/assets/{*name}", get(asset))
        // The limit on N keeps the first four short, so only the last need watch the time.
        .route("/api/steps", search(|question, _| Ok(steps::answer(question))))
        .route("/api/outlook", search(|question, _| game::outlook(question)))
        .route("/api/challenge", search(|question, _| Ok(game::challenge(question))))
        .route("/api/solutions", search(|question, _| Ok(gallery::answer(question))))
        .route("/api/check", search(|question, stop| Ok(report::answer(question, stop))))
        .fallback(async || not_found())
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(from_fn(|request: Request, next: Next| {
            workers::within(TIME_LIMIT, next.run(request))
        }))
        .layer(from_fn(guard::guard))
}

async fn asset(Path(name): Path<String>) -> Response {
    assets::find(&name).map_or_else(not_found, |(media_type, text)| {
        ([(header::CONTENT_TYPE, media_type)], text).into_response()
    })
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "there is nothing here; the page is at /").into_response()
}

/// A route that takes a question in JSON, and answers it on a worker's thread.
fn search<Question, Answer>(
    answer: fn(Question, Abandoned) -> anyhow::Result<Answer>,
) -> MethodRouter
where
    Question: DeserializeOwned + Send + 'static,
    Answer: Serialize + 'static,
{
    post(move |Json(question): Json<Question>| {
        workers::run(move |abandoned| match answer(question, abandoned) {
            Ok(answer) => Json(answer).into_response(),
            Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, error.to_string()).into_response(),
        })
    })
}
