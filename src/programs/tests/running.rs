//! Limits, endings and calls, on programs in C.

use std::sync::LazyLock;
use std::time::Duration;

use super::{LIMITS, can_confine, sources};
use crate::programs::family::MEMORY_LIMIT;
use crate::programs::{Ending, Execution, Input, Limits, Program, Workshop};

const BRIEF: Limits = Limits { time: Duration::from_millis(100), ..LIMITS };
static WORKSHOP: LazyLock<Workshop> = LazyLock::new(|| Workshop::new(can_confine()));

fn built(workshop: &Workshop, text: &str) -> Program {
    workshop.build(&sources(&[("a.c", text)]), false, &|| false).unwrap()
}

fn overstepper(workshop: &Workshop) -> impl Fn(&str, Input, Limits) -> Execution + use<> {
    let program = built(workshop, include_str!("../../../tests/overstep/limits.c"));
    move |deed, input, limits| program.run(&[deed.into()], input, limits, &|| false).unwrap()
}

#[test]
fn a_crash_keeps_the_start_and_the_end_of_its_error_output() {
    let run = overstepper(&WORKSHOP);
    assert_eq!(run("status", Input::Whole(""), LIMITS).ending, Ending::Status(3));
    let Execution { ending, error_output, .. } = run("abort", Input::Whole(""), LIMITS);
    assert_eq!(ending, Ending::Signal(libc::SIGABRT));
    assert!(
        error_output.starts_with("first")
            && error_output.ends_with("last")
            && error_output.len() < 70_000
    );
}

#[test]
fn the_limit_is_on_processor_time_and_waiting_has_a_looser_one() {
    let run = overstepper(&WORKSHOP);
    let run = |deed| run(deed, Input::Whole(""), BRIEF);
    let spun = run("spin-in-child");
    assert!(spun.ending == Ending::TimeLimit(BRIEF.time) && spun.time > BRIEF.time, "{spun:?}");
    assert_eq!(run("nap").ending, Ending::Normal);
    assert!(matches!(run("sleep").ending, Ending::Waiting(_)));
}

#[test]
#[cfg_attr(not(optimised), ignore = "fills a gibibyte, so it is left to the thorough run")]
fn output_and_memory_are_limited_and_shared_pages_count_once() {
    let run = overstepper(&WORKSHOP);
    let ending = |deed| run(deed, Input::Whole(""), LIMITS).ending;
    assert_eq!(ending("print"), Ending::OutputLimit(LIMITS.output));
    assert_eq!(ending("hold"), Ending::MemoryLimit(MEMORY_LIMIT));
    assert_eq!(ending("breed"), Ending::MemoryLimit(MEMORY_LIMIT));
    assert_eq!(ending("share"), Ending::Normal);
}

#[test]
fn input_may_be_long_unread_or_unfinished() {
    let (run, long) = (overstepper(&WORKSHOP), "8\n".repeat(50_000));
    assert!(run("status", Input::Whole(&long), LIMITS).input_unread);
    let read = run("ask", Input::Whole(&long), LIMITS);
    assert!(!read.input_unread && read.output.len() == 50_000 * "N? 8 ".len() + "N? ".len());
    // Only Linux shows what a program waits for. Elsewhere a share of the limit must pass.
    let time = if cfg!(target_os = "linux") { Duration::from_secs(100) } else { BRIEF.time };
    let asked = run("ask", Input::Unfinished("4\n"), Limits { time, ..LIMITS });
    assert!(
        matches!(asked.ending, Ending::Waiting(it) if it < Duration::from_secs(40)),
        "{asked:?}"
    );
    assert_eq!(asked.output, b"N? 4 N? ");
    assert_eq!(run("nap", Input::Unfinished(""), LIMITS).ending, Ending::Normal);
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_outlives_a_run() {
    for workshop in [&*WORKSHOP, &Workshop::new(false)] {
        let pid = overstepper(workshop)("linger", Input::Whole(""), LIMITS).output;
        let words = std::fs::read(format!("/proc/{}/cmdline", str::from_utf8(&pid).unwrap()));
        assert!(!words.unwrap_or_default().ends_with(b"linger\0"));
    }
}

#[test]
fn calls_share_a_process_and_each_has_its_own_output_and_limit() {
    let text = "int calls; int ways(int n) { if (n == 5) printf(\"five\"); if (n == 6) exit(0); \
                clock_t began = clock(); while (n == 7 && clock() < began + CLOCKS_PER_SEC / 10) {} \
                while (n == 9) {} return ++calls; }";
    let limits = Limits { time: Duration::from_millis(350), ..LIMITS };
    let calls =
        built(&WORKSHOP, text).call(&[4, 5, 6, 7, 7, 7, 7, 7, 9, 4], limits, &|| false).unwrap();
    let outputs: Vec<_> = calls.iter().map(|it| str::from_utf8(&it.output).unwrap()).collect();
    assert_eq!(outputs, ["1\n", "five\n2\n", "", "1\n", "2\n", "3\n", "4\n", "5\n", ""]);
    assert_eq!(calls[8].ending, Ending::TimeLimit(limits.time));
}

#[test]
fn a_command_runs_as_it_is_and_can_be_stopped() {
    let shell =
        |script: &str| Program::command("sh".as_ref(), &["-c".into(), script.into()], false);
    let run = shell("ls Cargo.toml").run(&[], Input::Whole(""), LIMITS, &|| false);
    assert_eq!(run.unwrap().output, b"Cargo.toml\n");
    let stopped = shell("sleep 60").run(&[], Input::Whole(""), LIMITS, &|| true);
    assert_eq!(stopped.unwrap_err().kind(), std::io::ErrorKind::Interrupted);
    let missing = Program::command("no such program".as_ref(), &[], false);
    let error = missing.run(&[], Input::Whole(""), LIMITS, &|| false).unwrap_err();
    assert!(missing.obstacle(error).sentences[0].contains("was not found"));
}
