//! `queens serve`: its guards, its limits and its answers. The tests in `web/` drive the page.

mod limits;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::support::{command, queens};

struct Server {
    child: Child,
    port: u16,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Reply {
    fn read(mut stream: TcpStream) -> Self {
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }
}

impl Server {
    fn start() -> Self {
        let mut serve = command(&["serve", "--port", "0"]);
        let mut child = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let port = line.strip_prefix("http://127.0.0.1:").and_then(|rest| rest.strip_suffix("/\n"));
        Self { child, port: port.expect(&line).parse().unwrap() }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> Reply {
        let length = body.len();
        let text = format!(
            "{request} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        let mut stream = self.connect();
        stream.write_all(text.as_bytes()).unwrap();
        Reply::read(stream)
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), "Host: localhost\r\n", "")
    }

    fn post(&self, route: &str, body: &str) -> Reply {
        let headers = "Host: localhost\r\nContent-Type: application/json\r\n";
        self.send(&format!("POST /api/{route}"), headers, body)
    }

    fn ask(&self, route: &str, question: Value) -> Value {
        let reply = self.post(route, &question.to_string());
        assert_eq!(reply.status, 200, "{}", reply.body);
        serde_json::from_str(&reply.body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn serves_the_page_and_its_files_under_a_policy() {
    let server = Server::start();
    for (path, status, media_type) in [
        ("/", 200, "text/html"),
        ("/assets/learn/view.js", 200, "text/javascript"),
        ("/assets/styles.css", 200, "text/css"),
        ("/assets/../package.json", 404, "text/plain"),
        ("/other", 404, "text/plain"),
    ] {
        let Reply { status: found, head, .. } = server.get(path);
        assert_eq!(found, status, "{path}");
        assert!(head.contains(&format!("content-type: {media_type}")), "{head}");
        assert!(head.contains("content-security-policy: default-src 'none'"), "{head}");
    }
}

#[test]
fn refuses_a_foreign_host_or_origin() {
    let server = Server::start();
    for (headers, status) in [
        ("Host: 127.0.0.1:9\r\nOrigin: http://127.0.0.1:9\r\n", 200),
        ("Host: LOCALHOST:9\r\n", 200),
        ("", 403),
        ("Host: other.example\r\n", 403),
        ("Host: localhost.other.example:9\r\n", 403),
        ("Host: localhost:9@other.example\r\n", 403),
        ("Host: localhost:9\r\nOrigin: http://other.example\r\n", 403),
        ("Host: localhost:9\r\nOrigin: http://localhost:10\r\n", 403),
        ("Host: localhost:9\r\nOrigin: null\r\n", 403),
    ] {
        assert_eq!(server.send("GET /", headers, "").status, status, "{headers}");
    }
}

#[test]
fn a_busy_port_is_named_with_a_way_out() {
    let server = Server::start();
    let ran = queens(&["serve", "--port", &server.port.to_string()]);
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains(&format!("port {} is in use", server.port)), "{}", ran.err);
    assert!(ran.err.contains("--port 0"));
}

#[test]
fn refuses_bad_questions_and_says_why() {
    let server = Server::start();
    let too_long = " ".repeat((2 << 20) + 1);
    for (route, body, status, reason) in [
        ("steps", r#"{"n":11,"from":0}"#, 422, "from 4 to 10"),
        ("solutions", r#"{"n":13,"page":1,"grouped":false}"#, 422, "from 4 to 12"),
        ("challenge", r#"{"n":3,"seed":0}"#, 422, "n: give a size from 4 to 12"),
        ("outlook", r#"{"n":8,"given":[],"placed":[[8,0]]}"#, 422, "off the 8 by 8 board"),
        ("outlook", "{", 422, "line 1 column 1"),
        ("check", &too_long, 413, "limit"),
    ] {
        let reply = server.post(route, body);
        assert_eq!(reply.status, status, "{route}: {}", reply.body);
        assert!(reply.body.contains(reason), "{route}: {}", reply.body);
    }
}

#[test]
fn a_question_must_be_posted_as_json() {
    let server = Server::start();
    assert_eq!(server.get("/api/challenge").status, 405);
    let untyped = server.send("POST /api/challenge", "Host: localhost\r\n", r#"{"n":4,"seed":0}"#);
    assert_eq!(untyped.status, 415);
    assert_eq!(server.post("other", "{}").status, 404);
}

#[test]
fn the_steps_are_those_of_the_backtrack_command() {
    let stretch = Server::start().ask("steps", json!({ "n": 5, "from": 0 }));
    let printed = queens(&["backtrack", "5", "--steps", "--json", "--lang", "zh"]).out;
    let events: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    let steps = stretch["steps"].as_array().unwrap();
    assert_eq!(steps.len(), events.len() + 1);
    for (step, event) in steps[1..steps.len() - 1].iter().zip(&events) {
        assert_eq!([&step[0], &step[1]], [&event["event"], &event["depth"]]);
        assert_eq!(step[3][1].to_string(), event["checks"]);
        assert_eq!(step[4], event["attacker"][0]);
        assert_eq!(
            stretch["sentences"][step[5].as_u64().unwrap() as usize]["zh"],
            event["sentence"]
        );
    }
}

#[test]
fn a_step_past_the_end_gives_the_last_stretch() {
    let stretch = Server::start().ask("steps", json!({ "n": 8, "from": u32::MAX }));
    let steps = stretch["steps"].as_array().unwrap();
    assert!(steps.len() <= 2000);
    assert_eq!(steps[steps.len() - 1][3], json!([92, 15_720, 2_056, 46_752]));
}

#[test]
fn the_pages_of_either_arrangement_hold_each_solution_once() {
    let server = Server::start();
    for grouped in [false, true] {
        let page =
            |page| server.ask("solutions", json!({ "n": 9, "page": page, "grouped": grouped }));
        let last = page(1000);
        assert_eq!(last["classes"], json!([[8, 42], [4, 4]]));
        let list = |value: &Value| value.as_array().unwrap().clone();
        let mut numbers: Vec<u64> = (1..=last["page"].as_u64().unwrap())
            .flat_map(|number| list(&page(number)["groups"]))
            .flat_map(|group| list(&group["members"]))
            .map(|member| member["number"].as_u64().unwrap())
            .collect();
        numbers.sort_unstable();
        assert!(numbers.into_iter().eq(1..=352));
    }
}

#[test]
fn pasted_text_gets_a_verdict_a_diagnosis_or_a_reason() {
    let (server, mut faults) = (Server::start(), Vec::new());
    for (mut question, verdict, words) in [
        (json!({ "text": "2 4 1 3" }), "correct", "A valid solution"),
        (json!({ "text": "a1 b2", "n": 8 }), "wrong", "attack each other"),
        (json!({ "text": "1 3 0 2\n2 0 3 1" }), "correct", "all the solutions"),
        (json!({ "text": "1 3 0 2", "task": "all" }), "wrong", "Solutions missing: 1"),
        (json!({ "text": "1 3 0 2\n0 1 2 3", "as": "boards" }), "wrong", "1 of the 2 boards"),
        (json!({ "text": "92", "n": 8 }), "correct", "92 is right"),
        (json!({ "text": "92" }), "correct", "92 is right for N = 8"),
        (json!({ "text": "0" }), "unjudged", "Fill in N"),
        (json!({ "text": "0", "n": 8 }), "wrong", "92 solutions"),
        (json!({ "text": "[]", "n": 3 }), "correct", "N = 3"),
        (json!({ "text": "92", "n": 14, "quick": true }), "wrong", "365596"),
        (json!({ "text": queens(&["list", "15", "--limit", "2"]).out }), "correct", "2 boards"),
        (json!({ "text": "a1 b3" }), "unjudged", "Fill in N"),
        (json!({ "text": "a1", "n": 1_000_000_000 }), "unjudged", "up to size"),
        (json!({ "text": "hello" }), "unjudged", "found no board"),
    ] {
        question["language"] = json!("en");
        let report = server.ask("check", question.clone());
        if report["verdict"] != verdict || !report.to_string().contains(words) {
            faults.push(format!("{question}: {report}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_handout_is_one_file_and_only_for_small_boards() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.html");
    let export =
        |size| queens(&["backtrack", size, "--html", path.to_str().unwrap(), "--lang", "zh"]);
    let refused = export("9");
    assert_eq!((refused.status, path.exists()), (2, false));
    assert!(refused.err.contains("N 最大为 8"), "{}", refused.err);
    assert_eq!(export("4").status, 0);
    let page = std::fs::read_to_string(&path).unwrap();
    assert!(page.contains(r#"<html lang="zh">"#) && page.contains("第 2 个解"));
    assert_eq!(page.matches(r#"href=""#).count(), page.matches(r#"href="data:"#).count());
    assert!(!page.contains(" src="));
}
