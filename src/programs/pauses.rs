//! The calls with which a program holds or clears its screen, or reads the clock, and copies that
//! change them.

use super::toolchain::Kind;
use super::{Edit, Node, Sources};

const CONSOLE_COMMANDS: &str = "pause|cls|clear|color|title|chcp|mode";

impl Sources {
    /// A copy in which each `sleep` ends at once, if it has any.
    pub fn without_pauses(&self) -> Option<Self> {
        let calls = self.calls_of("sleep|usleep|Sleep");
        let times = calls.map(|(file, it)| Edit { file, range: it.range(), text: "(0)".into() });
        Some(Vec::from_iter(times)).filter(|it| !it.is_empty()).map(|it| self.edited(&it))
    }

    /// A copy without `system("pause")` and the like. Each starts a shell, which on Windows would take
    /// the program's input, and print in the console's own encoding.
    pub(super) fn without_console_commands(&self) -> Self {
        let is_known = |it: &Node| {
            let mut strings = it.text().split(['"', '\'']).skip(1).step_by(2);
            let command = strings.next().and_then(|it| it.split([' ', '>']).next());
            command.is_some_and(|it| {
                CONSOLE_COMMANDS.split('|').any(|known| it.eq_ignore_ascii_case(known))
            })
        };
        let edits = self.calls_of("system").filter(|it| is_known(&it.1)).map(|(file, it)| {
            let lines = "\n".repeat(it.parent().text().matches('\n').count());
            Edit { file, range: it.parent().range(), text: format!("(0{lines})") }
        });
        self.edited(&Vec::from_iter(edits))
    }

    /// A copy in which a seed from the clock differs from run to run, as it would on other days. Many
    /// runs fit into one of its seconds.
    pub(super) fn with_fresh_seeds(&self) -> Self {
        let is_c = matches!(self.toolchain.kind, Kind::C | Kind::Cpp);
        let seeds = self.calls_of("srand").filter(|it| is_c && it.1.says("time ("));
        let edits =
            seeds.map(|(file, it)| Edit::at(file, it.range().start + 1, "queens_salt() + "));
        self.edited(&Vec::from_iter(edits))
    }

    /// The arguments of each call of a function with one of these names, and the index of its file.
    fn calls_of<'a>(&'a self, names: &'a str) -> impl Iterator<Item = (usize, Node<'a>)> {
        self.nodes().filter(|(_, node)| node.role() == "arguments").filter(move |(_, arguments)| {
            let name = arguments.parent().tokens().take_while(|&it| !arguments.holds(it)).last();
            name.is_some_and(|it| it.says(names))
        })
    }
}
