//! Keeps other sites away from the server, and the page away from other sites.

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::IntoResponse;
use tower_http::set_header::SetResponseHeaderLayer;
use tower_http::validate_request::ValidateRequestHeaderLayer;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    // The next server on this port may be another version.
    ("cache-control", "no-cache"),
];

/// Refuses requests from elsewhere, and adds the protective headers to every response.
pub fn guarded(router: Router) -> Router {
    let admit =
        |request: &mut Request| refusal(request).map_or(Ok(()), |no| Err(no.into_response()));
    let router = router.layer(ValidateRequestHeaderLayer::custom(admit));
    HEADERS.into_iter().fold(router, |router, (name, value)| {
        let (name, value) = (HeaderName::from_static(name), HeaderValue::from_static(value));
        router.layer(SetResponseHeaderLayer::overriding(name, value))
    })
}

fn refusal(request: &Request) -> Option<(StatusCode, &'static str)> {
    let headers = request.headers();
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let own = format!("http://{}", text(header::HOST));
    if !names_this_computer(text(header::HOST)) {
        Some((StatusCode::FORBIDDEN, "this server answers only at 127.0.0.1 and localhost"))
    } else if headers.get_all(header::ORIGIN).iter().any(|origin| *origin != own) {
        Some((StatusCode::FORBIDDEN, "this server answers only its own page"))
    } else if request.method() == Method::POST && text(header::CONTENT_TYPE) != "application/json" {
        // Another site's form can post any type but this.
        Some((StatusCode::UNSUPPORTED_MEDIA_TYPE, "a question must be application/json"))
    } else {
        None
    }
}

/// Any port will do, so that a forwarded one works. It is the name that another site cannot have.
fn names_this_computer(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    port.parse::<u16>().is_ok() && (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}
