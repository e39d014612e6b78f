//! What each file of a submission is to the others: a main program, a part that they use, or an aside.

use super::toolchain::Kind;
use super::{Node, Source, definition};
use crate::notation::words::holds_any;

/// An editor's "Hello, world" has fewer tokens than this.
const TEMPLATE_TOKENS: usize = 100;

/// Leaves out tests, and the untouched templates of editors, unless there is nothing else.
pub(super) fn without_asides(files: Vec<Source>) -> Vec<Source> {
    let is_aside = |file: &Source| {
        let stem = file.stem().to_lowercase();

        let is_tool = ["setup", "module-info"].contains(&&*stem) || stem.ends_with(".config");
        let is_exported = file.path.ends_with(".ipynb")
            && files.iter().any(|other| other.path == file.path.replace(".ipynb", ".py"));
        let is_template = || {
            let tokens: Vec<_> = file.root().tokens().map(Node::text).collect();
            let loops = tokens.iter().filter(|it| ["for", "while"].contains(it)).count();
            // No diagonal is checked without a subtraction.
            (tokens.len() < TEMPLATE_TOKENS && loops < 2 && !tokens.contains(&"-"))
                && has_main(file)
                && !files.iter().any(|other| uses(file, other))
        };
        let has_tests = file.says("@ Test|unittest|pytest|assert|expect (");
        (is_tool || is_exported || is_test(file) && has_tests || is_template())
            && !files.iter().any(|other| uses(other, file))
    };
    let asides: Vec<bool> = files.iter().map(is_aside).collect();
    let keeps_all = asides.iter().all(|&is_aside| is_aside);
    files.into_iter().zip(asides).filter(|it| keeps_all || !it.1).map(|it| it.0).collect()
}

pub(super) fn is_test(file: &Source) -> bool {
    holds_any(&format!("/{}/", file.stem().to_lowercase()), "/test|test/|.spec/")
}

/// Whether `file` imports `other`, by the name of the file or of a class in it.
pub(super) fn uses(file: &Source, other: &Source) -> bool {
    let classes = other.root().children().filter(definition::is_class);
    let mut names = classes.filter_map(|it| it.child("name")).map(Node::text).chain([other.stem()]);
    file.path != other.path && names.any(|name| file.text.contains(name) && draws_on(file, name))
}

/// The tokens of a C or Java file from the one before `main` on. They are there even where the
/// grammar is lost, as in old C.
pub(super) fn main_in(file: &Source) -> Option<[Node<'_>; 2]> {
    let tokens: Vec<_> = file.root().tokens().collect();
    let is_main = |&at: &usize| {
        let mut rest = tokens[at + 1..].iter().map(|it| it.text());
        // The main diagonals are often a variable `main`, which C++ builds with brackets too.
        let starts_body = |it: &str| {
            it == "->"
                || it.starts_with(|first: char| first.is_alphabetic() || "{#/_".contains(first))
        };
        ["main", "_tmain"].contains(&tokens[at].text())
            && ![":", ","].contains(&tokens[at.saturating_sub(1)].text())
            && rest.next() == Some("(")
            && rest.take(64).skip_while(|it| *it != ")").nth(1).is_some_and(starts_body)
    };
    (0..tokens.len()).find(is_main).map(|at| [tokens[at.saturating_sub(1)], tokens[at]])
}

pub(super) fn has_main(file: &Source) -> bool {
    file.toolchain.is_script() || main_in(file).is_some()
}

/// Whether a file uses the one with this name, less its extension.
pub(super) fn draws_on(file: &Source, name: &str) -> bool {
    let named = |phrases: &str| phrases.replace('#', name);
    match file.toolchain.kind {
        Kind::Python => imports(file).any(|import| import.says(name)),
        Kind::Java => file.says(name) && !file.says(&named("class #|interface #|enum #|record #")),
        Kind::C | Kind::Cpp => includes(file).any(|it| it.starts_with(&named("\"#."))),
        Kind::JavaScript => holds_any(&file.text, &named("/#'|/#\"|/#.js|/#.mjs|/#.cjs")),
    }
}

/// The names of the headers that a file includes, with their quotes or brackets.
pub(super) fn includes(file: &Source) -> impl Iterator<Item = &str> {
    let lines = file.text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    lines.filter_map(|line| Some(line.trim_start().strip_prefix("include")?.trim()))
}

/// The imports of a Python file.
pub(super) fn imports(file: &Source) -> impl Iterator<Item = Node<'_>> {
    file.root().nodes().filter(|it| it.is("import_statement|import_from_statement"))
}
