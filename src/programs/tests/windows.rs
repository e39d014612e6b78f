//! The job and the token, on this test program itself, as there may be no compiler.

use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use super::{LIMITS, can_confine, folder_of};
use crate::programs::installation::Installation;
use crate::programs::room::Room;
use crate::programs::{Ending, Execution, Input, Limits, process};

/// Asked for a child's processor time, Wine gives ours, which the other tests add to.
const PATIENT: Limits = Limits { time: Duration::from_secs(3600), ..LIMITS };
const DEED: &str = "QUEENS_TEST_DEED";
const ACTOR: [&str; 3] =
    ["--exact", "programs::tests::windows::a_job_has_limits_and_ends_whole", "--nocapture"];

fn confined(deed: &str, limits: Limits) -> Execution {
    let room = Room::new(&Installation::default(), true, [].iter());
    let scratch = room.scratch().unwrap();
    let words = [&[env::current_exe().unwrap().into()][..], &ACTOR.map(Into::into)].concat();
    let (mut command, cell) = room.command(&words, scratch.path(), scratch.path());
    command.env(DEED, deed);
    process::run(command, cell, Input::Whole(""), limits, &|| false).unwrap()
}

fn act(deed: &str) -> ! {
    let child =
        |deed| Command::new(env::current_exe().unwrap()).args(ACTOR).env(DEED, deed).spawn();
    match deed.split_once(' ').unwrap_or((deed, "")) {
        ("spin", _) => loop {
            std::hint::spin_loop();
        },
        ("await", deed) => _ = child(deed).unwrap().wait(),
        ("leave", deed) => drop(child(deed)),
        ("hold", _) => {
            _ = (std::hint::black_box(vec![1_u8; 1100 << 20]), thread::sleep(LIMITS.time))
        }
        ("write-late", path) => {
            _ = (thread::sleep(Duration::from_secs(2)), std::fs::write(path, ""))
        }
        ("write", path) => _ = std::fs::write(path, ""),
        _ => println!("{:?}", env::var("CARGO_PKG_NAME")),
    }
    std::process::exit(3)
}

#[test]
fn a_job_has_limits_and_ends_whole() {
    if let Ok(deed) = env::var(DEED) {
        act(&deed);
    }
    let brief = Limits { time: Duration::from_millis(500), ..LIMITS };
    match env::var_os("WINEPREFIX") {
        Some(_) => eprintln!("skipped in part: Wine gives no child's processor time"),
        None => assert_eq!(confined("await spin", brief).ending, Ending::TimeLimit(brief.time)),
    }
    assert!(matches!(confined("await hold", PATIENT).ending, Ending::MemoryLimit(_)));
    let plain = confined("look", PATIENT);
    assert!(
        plain.ending == Ending::Status(3)
            && String::from_utf8_lossy(&plain.output).contains("NotPresent")
    );

    let desk = folder_of(&[]);
    let (late, outside) = (desk.path().join("late"), desk.path().join("outside"));
    confined(&format!("leave write-late {}", late.display()), PATIENT);
    thread::sleep(Duration::from_secs(3));
    assert!(!late.exists());
    // Wine has no integrity levels, and there the trial must find that out.
    confined(&format!("write {}", outside.display()), PATIENT);
    assert_eq!(outside.exists(), !can_confine());
}
