//! Accepts connections, and bounds their number, their buffers and the time for their headers.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Mutex;

use super::room::{Room, unless};

/// A browser opens six.
static CONNECTIONS: Room = Room::new(256);

/// This also closes a connection that lies idle between requests.
const HEADER_TIME_LIMIT: Duration = Duration::from_secs(5);

/// The most that one connection holds unread, and so the longest head of a request.
const MAX_BUFFER_BYTES: usize = 64 << 10;

/// Each request carries its connection's, and locks it while the server works on the answer.
pub type Working = Arc<Mutex<()>>;

pub async fn serve(listener: TcpListener, router: Router) -> Infallible {
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The system may allow fewer open files than there are places.
            CONNECTIONS.knock().await;
            continue;
        };
        let (place, working) = (CONNECTIONS.enter().await, Working::default());
        let router = router.clone().layer(Extension(working.clone()));
        tokio::spawn(async move {
            unless(turned_out(&working), answer(stream, router)).await;
            drop(place);
        });
    }
}

/// Only the time that a connection keeps the server waiting counts against it.
async fn turned_out(working: &Working) {
    loop {
        CONNECTIONS.turned_out().await;
        if working.try_lock().is_ok() {
            return;
        }
        drop(working.lock().await);
    }
}

async fn answer(stream: TcpStream, router: Router) {
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME_LIMIT)
        .max_buf_size(MAX_BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    // A client that goes away, or speaks no HTTP, is nobody else's concern.
    let _ = connection.await;
}
