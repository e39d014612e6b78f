//! Stalled and heavy requests, and what the server still does for others. The time limit on
//! headers takes seconds to see, so its test is with the browser's, in `web/tests`.

use std::io::{ErrorKind, Write};
use std::net::TcpStream;

use serde_json::json;

use super::{Reply, Server};

const CHECK: &str = "POST /api/check HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\
                     Content-Type: application/json\r\n";

fn begin(server: &Server, text: &str) -> TcpStream {
    let mut stream = server.connect();
    stream.write_all(text.as_bytes()).unwrap();
    stream
}

/// Whether the server has neither answered nor hung up.
fn is_held(stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    let peeked = stream.peek(&mut [0]);
    stream.set_nonblocking(false).unwrap();
    peeked.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

/// A short question that takes a second or more.
fn heavy_request() -> String {
    let body = json!({ "n": 100, "seed": 1, "column": 9 }).to_string();
    format!("{}Content-Length: {}\r\n\r\n{body}", CHECK.replace("check", "comparison"), body.len())
}

fn verdict(server: &Server, text: &str) -> serde_json::Value {
    server.ask("check", json!({ "text": text, "language": "en" }))["verdict"].clone()
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "it opens more files than macOS allows by default")]
fn the_oldest_stalled_connections_make_way() {
    let server = Server::start();
    let stalled: Vec<_> = (0..300).map(|_| begin(&server, CHECK)).collect();
    assert_eq!(server.get("/").status, 200);
    assert!(stalled.iter().filter(|stream| is_held(stream)).count() < 256);
    assert!(!is_held(&stalled[0]) && is_held(&stalled[299]));
}

#[test]
fn few_stalled_uploads_are_kept_and_a_real_one_gets_through() {
    let server = Server::start();
    for length in ["Content-Length: 2000000", "Transfer-Encoding: chunked"] {
        let upload = format!("{CHECK}{length}\r\n\r\n");
        let stalled: Vec<_> = (0..30).map(|_| begin(&server, &upload)).collect();
        assert_eq!(verdict(&server, "1 3 0 2"), "correct");
        assert_eq!(verdict(&server, &format!("1 3 0 2{}", " ".repeat(40_000))), "correct");
        let first = stalled.into_iter().find(|stream| !is_held(stream)).expect("all were kept");
        assert_eq!(Reply::read(first).status, 408);
    }
}

#[test]
#[cfg_attr(not(optimised), ignore = "unless optimised, a small question may outlast its trial")]
fn a_small_question_passes_heavy_ones() {
    let server = Server::start();
    let heavy: Vec<_> = (0..24).map(|_| begin(&server, &heavy_request())).collect();
    assert_eq!(verdict(&server, "1 3 0 2"), "correct");
    // Taken in order, it would have come after all but the last few.
    assert!(heavy.iter().filter(|stream| is_held(stream)).count() > heavy.len() / 2);
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "it opens more files than macOS allows by default")]
fn a_connection_is_not_turned_out_while_the_server_works_for_it() {
    let server = Server::start();
    let stall = |count| Vec::from_iter((0..count).map(|_| begin(&server, CHECK)));
    let first = stall(245);
    let heavy: Vec<_> = (0..6).map(|_| begin(&server, &heavy_request())).collect();
    // Only a connection that has been there for a while is ever turned out.
    std::thread::sleep(std::time::Duration::from_millis(150));
    let _last = stall(20);
    assert_eq!(server.get("/").status, 200);
    assert!(!is_held(&first[0]));
    // On a slow day, some meet the time limit.
    let mut answered = heavy.into_iter().filter(|stream| !is_held(stream));
    assert!(answered.all(|stream| [200, 503].contains(&Reply::read(stream).status)));
}
