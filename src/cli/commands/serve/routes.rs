//! Every address that the server answers, and the limits on a request.

use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, Path, Request};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response, Result};
use axum::routing::{get, post};
use axum::{Extension, Router};
use tower_http::timeout::TimeoutLayer;

use super::connections::Working;
use super::room::{Room, unless};
use super::{guard, workers};
use crate::page::{self, PageError, assets};
use crate::settings::Stop;

const MAX_BODY_BYTES: usize = 2 << 20;

/// A longer body, or one of unstated length, needs a place in `UPLOADS` until it is answered.
const SMALL_BODY_BYTES: u64 = 32 << 10;

static UPLOADS: Room = Room::new(12);

/// For all of a request: reading its body, waiting for a turn, and searching.
const TIME_LIMIT: Duration = Duration::from_secs(10);

pub fn router() -> Router {
    let router = Router::new()
        .route("/", get(Html(assets::PAGE)))
        .route("/assets/{*name}", get(asset))
        .route("/api/{route}", post(search))
        .fallback(async || not_found())
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, TIME_LIMIT));
    guard::guarded(router)
}

async fn asset(Path(name): Path<String>) -> Response {
    assets::find(&name).map_or_else(not_found, |(media_type, text)| {
        ([(header::CONTENT_TYPE, media_type)], text).into_response()
    })
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "there is nothing here; the page is at /").into_response()
}

/// Takes a question in JSON, and answers it on a worker's thread.
async fn search(
    Path(route): Path<String>,
    Extension(working): Extension<Working>,
    request: Request,
) -> Result<Response> {
    let is_small = request.body().size_hint().upper().is_some_and(|most| most <= SMALL_BODY_BYTES);
    let body = Bytes::from_request(request, &());
    let (_place, question) = if is_small {
        (None, body.await?)
    } else {
        let stalled = (StatusCode::REQUEST_TIMEOUT, "the request stalled while others waited");
        (Some(UPLOADS.enter().await), unless(UPLOADS.turned_out(), body).await.ok_or(stalled)??)
    };
    let _working = working.lock().await;
    let search = move |stop: Stop| respond(page::answer(&route, &question, stop));
    Ok(if is_small { workers::quickly(search).await } else { workers::in_turn(search).await })
}

fn respond(answer: Result<String, PageError>) -> Response {
    match answer {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(PageError::NoSuchRoute) => not_found(),
        Err(refusal) => (StatusCode::UNPROCESSABLE_ENTITY, refusal.to_string()).into_response(),
    }
}
