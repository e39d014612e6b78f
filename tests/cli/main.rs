//! The `queens` command, run as its users run it. One binary, because linking is slow.

mod audit;
mod backtrack;
mod check;
mod count;
mod devices;
mod diagnose;
#[path = "../../src/effort.rs"]
mod effort;
mod files;
mod generate;
mod help;
mod journal;
mod learn;
mod list;
mod mark;
mod merge;
mod readme;
mod serve;
mod show;
mod solve;
mod submit;
mod support;
