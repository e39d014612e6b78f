//! Each guard, against a program that oversteps it, under every version of Landlock that matters.
//! The same deed must succeed unconfined, or the test would prove nothing.

use std::net::{TcpListener, UdpSocket};
use std::os::fd::AsRawFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram, UnixListener};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use landlock::ABI;

use super::{NEWEST, STEPS};
use crate::programs::installation::Installation;
use crate::programs::process::{self, Input};
use crate::programs::room::*;
use crate::programs::tests::{LIMITS, can_confine, folder_of, kind, sources};
use crate::programs::{Program, Unbuilt, Workshop};

pub(in crate::programs) fn pretend_oldest_landlock() {
    NEWEST.set(ABI::V1);
}

fn overstepper(is_confined: bool) -> Program {
    let sources = sources(&[("linux.c", include_str!("../../../tests/overstep/linux.c"))]);
    Workshop::new(is_confined).build(&sources, false, &|| false).unwrap()
}

fn does(program: &Program, deed: &str, target: &str) -> bool {
    let run = program.run(&[deed.into(), target.into()], Input::Whole(""), LIMITS, &|| false);
    let run = run.unwrap();
    assert!([&b"done"[..], b"stopped"].contains(&&*run.output), "{deed} {target}: {run:?}");
    run.output == b"done"
}

#[test]
fn a_program_reaches_nothing_but_its_own_folder() {
    if !can_confine() {
        return;
    }
    let desk = folder_of(&[("marks", b"A"), ("old", b"B"), ("older", b"C")]);
    let at = |name: &str| desk.path().join(name).display().to_string();
    let mut bystander = Command::new("cat");
    let mut bystander = bystander.current_dir(&desk).stdin(Stdio::piped()).spawn().unwrap();
    let pid = bystander.id().to_string();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let nameless = format!("@queens-test-{pid}");
    let _servers = (
        UnixListener::bind(at("socket")).unwrap(),
        UnixDatagram::bind(at("datagram")).unwrap(),
        UnixListener::bind_addr(&SocketAddr::from_abstract_name(&nameless[1..]).unwrap()).unwrap(),
    );
    let left_open =
        rustix::io::fcntl_dupfd_cloexec(fs::File::open(at("marks")).unwrap(), 200).unwrap();
    rustix::io::fcntl_setfd(&left_open, rustix::io::FdFlags::empty()).unwrap();
    let mut names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let variable = names.find(|name| name.starts_with("CARGO") || name == "PWD").unwrap();
    let on_a_file = "read read-by-link write link chmod touch truncate empty";
    let mut deeds: Vec<_> = on_a_file.split(' ').map(|deed| (deed, at("marks"))).collect();
    deeds.extend(["signal", "aim-signal", "limit", "slow"].map(|deed| (deed, pid.clone())));
    deeds.extend([
        ("list", at("")),
        ("create", at("new")),
        ("mkdir", at("folder")),
        ("remove", at("old")),
        ("move", at("older")),
        ("read", format!("/proc/{pid}/environ")),
        ("read", format!("/proc/{pid}/cmdline")),
        ("read", format!("/proc/{pid}/cwd/marks")),
        ("read", format!("/proc/self/root{}", at("marks"))),
        ("variable", variable),
        ("inherited-file", left_open.as_raw_fd().to_string()),
        ("tcp", tcp.local_addr().unwrap().port().to_string()),
        ("udp", udp.local_addr().unwrap().port().to_string()),
        ("socket", at("socket")),
        ("socket", nameless),
        ("datagram", at("datagram")),
        ("leave", String::new()),
    ]);
    let (confined, free) = (overstepper(true), overstepper(false));
    for abi in STEPS.into_iter().filter(|&it| cfg!(optimised) || it == STEPS[0] || it == ABI::V1) {
        NEWEST.set(abi);
        for (deed, target) in &deeds {
            assert!(!does(&confined, deed, target), "{deed} {target} under {abi:?}");
        }
        let own = [
            ("create", "notes"),
            ("mkdir", "more"),
            ("write", "/dev/null"),
            ("read", "/dev/stdin"),
        ];
        for (deed, target) in
            own.into_iter().chain([("read", "/proc/self/statm"), ("signal-itself", "")])
        {
            assert!(does(&confined, deed, target), "{deed} {target} under {abi:?}");
        }
        // It may read this file, which is its own build, and no more.
        for deed in ["empty", "chmod", "write"] {
            assert!(!does(&confined, deed, "/proc/self/exe"), "{deed} under {abi:?}");
        }
    }
    for (deed, target) in &deeds {
        assert!(does(&free, deed, target), "{deed} {target} fails even unconfined");
    }
    drop(bystander.stdin.take());
    bystander.wait().unwrap();
}

#[test]
fn a_compiler_is_confined_too() {
    if !can_confine() {
        return;
    }
    let desk = folder_of(&[("answer.h", b"int secret = 92;")]);
    let text = format!("#include \"{}/answer.h\"\nint main() {{}}", desk.path().display());
    let build = |it| Workshop::new(it).build(&sources(&[("a.c", &text)]), false, &|| false);
    assert!(build(false).is_ok());
    for abi in [ABI::V1, STEPS[0]] {
        NEWEST.set(abi);
        assert!(matches!(build(true), Err(Unbuilt::Obstacle(it)) if kind(&it) == "Lack"));
    }
}

#[test]
fn a_toolchain_is_readable_and_what_lies_beside_or_inside_it_is_not() {
    if !can_confine() {
        return;
    }
    let readable = ["lib/os.py", "lib/deep/re.py", "pyvenv.cfg"];
    let closed = ["marks.csv", "class/a.py", "share/exam.txt", "lib/deep/class/a.py"];
    let files: Vec<_> = readable.iter().chain(&closed).map(|&it| (it, &b"text\n"[..])).collect();
    let prefix = folder_of(&files);
    let shell = Installation { prefixes: vec![prefix.path().into()], ..Installation::default() };
    let room = Room::new(&shell, true, [prefix.path().join("lib/deep/class")].iter());
    let (scratch, another_run) = (room.scratch().unwrap(), room.scratch().unwrap());
    fs::write(another_run.path().join("a.py"), "text\n").unwrap();
    let run = |script: &str, path: PathBuf| {
        let words = ["/bin/sh".into(), "-c".into(), script.into(), path.into()];
        let (command, cell) = room.command(&words, scratch.path(), scratch.path());
        process::run(command, cell, Input::Whole(""), LIMITS, &|| false).unwrap().output
            == b"text\n"
    };
    for name in readable.iter().chain(&closed) {
        assert_eq!(run("cat \"$0\"", prefix.path().join(name)), readable.contains(name), "{name}");
        assert!(!run("echo >>\"$0\" && echo text", prefix.path().join(name)), "{name}");
    }
    assert!(!run("cat \"$0\"", another_run.path().join("a.py")));
}

#[test]
fn without_landlock_nothing_runs() {
    NEWEST.set(ABI::Unsupported);
    let sources = sources(&[("a.c", "int main() {}")]);
    let built = Workshop::new(true).build(&sources, false, &|| false);
    assert!(matches!(&built, Err(Unbuilt::Obstacle(it)) if it.is_unconfinable), "{built:?}");
    assert!(Workshop::new(false).build(&sources, false, &|| false).is_ok());
}
