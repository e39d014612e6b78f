//! How a program is told N.

use std::sync::LazyLock;

use crate::names::names;

/// For "press Enter", which may come after each board. They fit in the smallest pipe.
pub(super) const ENTERS: &str = match str::from_utf8(&[b'\n'; 3000]) {
    Ok(enters) => enters,
    Err(_) => unreachable!(),
};

/// How many solutions are wanted, and then the number of each, as OpenJudge 1756 asks for them.
pub(super) static QUERIES: LazyLock<String> =
    LazyLock::new(|| [92].into_iter().chain(1..=92).map(|it| format!("{it}\n")).collect());

/// Where a program is told N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InputKind {
    /// On standard input.
    Stdin,
    /// As an argument, of the program or of its function.
    Argument,
    /// Nowhere: it has its own.
    None,
}

names!(InputKind: Stdin "stdin", Argument "argument", None "none");

/// How a program is told the size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Way {
    /// On a line of standard input, between these two texts.
    Input(&'static str, &'static str),
    /// As an argument, after these.
    Argument(&'static [&'static str]),
    /// As the argument of its function.
    Call,
    /// Not at all. It gets this text, since it may wait for a key.
    Fixed(&'static str),
}

impl Way {
    pub const PLAIN: Self = Self::Input("", "");
    /// Online judges give the number of cases first.
    pub const ONE_CASE: Self = Self::Input("1\n", "");

    /// The arguments and the input that tell a program `size`.
    pub fn telling(self, size: u32) -> (Vec<String>, String) {
        match self {
            Self::Input(before, "") => (Vec::new(), format!("{before}{size}\n")),
            Self::Input(before, after) => (Vec::new(), format!("{before}{size}\n{after}{ENTERS}")),
            Self::Argument(before) => (words(before, size), ENTERS.into()),
            Self::Call => (words(&[], size), String::new()),
            Self::Fixed(typed) => (Vec::new(), typed.into()),
        }
    }

    pub fn kind(self) -> InputKind {
        match self {
            Self::Input(..) => InputKind::Stdin,
            Self::Argument(_) | Self::Call => InputKind::Argument,
            Self::Fixed(_) => InputKind::None,
        }
    }
}

/// The arguments that tell a program `size`.
pub(super) fn words(before: &[&str], size: u32) -> Vec<String> {
    before.iter().map(|it| it.to_string()).chain([size.to_string()]).collect()
}
