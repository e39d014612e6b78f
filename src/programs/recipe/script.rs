//! Python and JavaScript, whose programs start at the top of a file.
//!
//! Starting an interpreter costs as much as most runs do, so one is asked to check the syntax only
//! where the tree gives cause. An error that this misses shows as a crash.

use super::steps::{COMPILER, DRIVER, FOLDER, Recipe, driver, words};
use crate::notation::words::holds_any;
use crate::programs::roles::imports;
use crate::programs::start::Start;
use crate::programs::{Edit, Node, Source, Sources, notebook};

/// The modules of Python's own library that exercises use most.
const STANDARD: &str = "sys|os|math|time|random|copy|itertools|functools|collections|typing|re|\
    argparse|dataclasses|datetime|timeit|heapq|operator|pprint|string|enum";

pub(super) fn python(sources: &Sources, start: &Start) -> Recipe {
    let mut recipe = Recipe { run: vec![COMPILER.into()], ..Recipe::default() };
    for file in &sources.files {
        // The copy is in UTF-8, whatever its first lines declare.
        let heading = file
            .text
            .split_inclusive('\n')
            .take(2)
            .take_while(|it| it.trim_start().starts_with('#') || it.trim().is_empty());
        let (heading, rest) = file.text.split_at(heading.map(str::len).sum());
        let text = heading.replace("coding", "      ") + rest;
        recipe.files.push((file.path.clone(), text));
    }
    let (file, mut launcher) = (start.file, String::new());
    // Where `joblib` gets no semaphore, it works in one process by itself.
    if sources.says("multiprocessing|concurrent") && !sources.says("joblib") {
        launcher += include_str!("../drivers/processes.py");
    }
    if notebook::is_notebook(file.path.as_ref()) {
        launcher += include_str!("../drivers/notebook.py");
    }
    let call = start.callee.as_ref().map_or(String::new(), |callee| {
        let [made_with, given] = callee.arguments("queens_size");
        let owner = callee.definition.class.map(|class| format!("{class}({made_with})."));
        format!("{}{}({given})", owner.unwrap_or_default(), callee.definition.name)
    });
    // Looking for installed packages can take longer than the run. It also defines `exit`.
    let mut modules =
        sources.files.iter().flat_map(imports).flat_map(|it| match it.child("module_name") {
            Some(module) => vec![module],
            None => it.children().collect(),
        });
    let is_standard = |it: Node| it.tokens().next().is_some_and(|it| it.says(STANDARD));
    if modules.all(is_standard) && !sources.says("exit|quit|help|__import__") {
        recipe.run.push("-S".into());
    }
    if !launcher.is_empty() || !call.is_empty() || file.path.contains('/') || file.says("from .") {
        launcher += &driver(include_str!("../drivers/driver.py"), &call);
        recipe.files.push((format!("{DRIVER}/start.py"), launcher));
        recipe.run.push(format!("{FOLDER}/{DRIVER}/start.py"));
    }
    recipe.run.push(format!("{FOLDER}/{}", file.path));

    let versioned = "print_statement|exec_statement|<>|match_statement|type_parameter|\
        type_alias_statement|named_expression";
    let is_versioned = |it: Node| it.is(versioned) || it.kind() == "interpolation" && is_nested(it);
    let has_version = file.root().nodes().any(is_versioned);
    let is_ragged = file.root().nodes().any(|it| is_ragged(file, it));
    if file.has_error || has_version || is_ragged {
        let check = "import sys; sys.tracebacklimit = 0; \
            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let path = format!("./{}", file.path);
        recipe.builds.push(
            [words(&format!("{COMPILER} -I -S -X utf8 -c")), vec![check.into(), path]].concat(),
        );
    }
    if file.root().nodes().any(|it| it.kind() == "print_statement") {
        recipe.other_version = "Error";
    } else if has_version && !file.has_error {
        recipe.other_version = "SyntaxError";
    }
    recipe
}

impl Sources {
    /// A copy in Python 3, if it seems to be in Python 2. That is only a guess, to be tried.
    pub fn modernised(&self) -> Option<Self> {
        let edit = |(file, node): (usize, Node)| {
            let (range, is_last) = (node.range(), node.parent().range().end == node.range().end);
            let text = match node.text() {
                "print" if node.kind() == "print" => "print(",
                "print" if node.parent().is("expression_statement") => "print()",
                "," if is_last && node.parent().is("print_statement") => ", end=' '",
                "range" => "(lambda *all: list(range(*all)))",
                "xrange" => "range",
                "input" if node.role() == "function" => "(lambda *all: eval(input(*all)))",
                "raw_input" => "input",
                "/" => "//",
                "<>" => "!=",
                _ => return node.is("print_statement").then(|| Edit::at(file, range.end, ")")),
            };
            Some(Edit { file, range, text: text.into() })
        };
        let is_old =
            self.says("xrange|raw_input") || self.nodes().any(|it| it.1.is("print_statement"));
        if !is_old {
            return None;
        }
        let mut edits = Vec::from_iter(self.nodes().filter_map(edit));
        // Python 2 took a tab for eight spaces.
        for (file, source) in self.files.iter().enumerate() {
            let step = |width: usize, it| if it == b'\t' { width / 8 * 8 + 8 } else { width + 1 };
            for start in source.text.match_indices('\n').map(|it| it.0 + 1) {
                let margin = source.text[start..].bytes().take_while(|it| b" \t".contains(it));
                let range = start..start + margin.clone().count();
                let text = " ".repeat(margin.fold(0, step));
                edits.extend((!range.is_empty()).then_some(Edit { file, range, text }));
            }
        }
        Some(self.edited(&edits))
    }
}

/// Whether a placeholder holds what an f-string may hold only since Python 3.12.
fn is_nested(placeholder: Node) -> bool {
    let quote = placeholder.parent().children().last().map_or("\\", Node::text);
    holds_any(placeholder.text(), &format!("{quote}|\\|\n"))
}

/// Whether a block is empty or unevenly indented, or a jump has no place, which the grammar allows.
fn is_ragged(file: &Source, node: Node) -> bool {
    let margin = |statement: Node| {
        let before = file.text[..statement.range().start].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        starts_line.then(|| &file.text[before.len()..statement.range().start])
    };
    let is_inside = |kinds| node.ancestors().any(|it| it.is(kinds));
    let mut margins = node.children().filter_map(margin);
    match node.kind() {
        "module" => margins.any(|it| !it.is_empty()),
        "block" => {
            node.children().count() == 0
                || margins.next().is_some_and(|first| margins.any(|it| it != first))
        }
        "return_statement" => !is_inside("function_definition"),
        "break_statement" | "continue_statement" => !is_inside("for_statement|while_statement"),
        _ => false,
    }
}

pub(super) fn javascript(sources: &Sources, start: &Start) -> Recipe {
    let Start { file, callee } = start;
    let mut recipe = Recipe::default();
    recipe.files.extend(sources.files.iter().map(|it| (it.path.clone(), it.text.clone())));
    let is_module = file.root().children().any(|it| it.kind().ends_with("port_statement"));
    let kind = if is_module { "module" } else { "commonjs" };
    recipe.files.push(("package.json".into(), format!(r#"{{"type": "{kind}"}}"#)));
    // Node would show only the first hundred items of a list. Directives must stay first.
    let is_code = |it: &Node| !it.is("hash_bang_line") && !it.text().starts_with(['"', '\'']);
    let at = file.root().children().find(is_code).filter(|_| !is_module).map(|it| it.range().start);
    let whole = "require('util').inspect.defaultOptions.maxArrayLength = null; ";
    recipe.files.push((file.path.clone(), file.replacing(at.map(|at| (at..at, whole)))));
    if file.has_error {
        recipe.builds.push(vec![COMPILER.into(), "--check".into(), format!("./{}", file.path)]);
    }
    recipe.run = vec![COMPILER.into(), format!("{FOLDER}/{}", file.path)];
    if let Some(callee) = callee {
        let ([made_with, given], definition) = (callee.arguments("queensSize"), &callee.definition);
        let is_static = definition.node.text().starts_with("static");
        let target = match definition.class {
            Some(class) if is_static => format!("{class}.{}", definition.name),
            Some(class) => format!("new {class}({made_with}).{}", definition.name),
            None => definition.node.child("left").map_or(definition.name, Node::text).into(),
        };
        let window = if file.says("window .") { "globalThis.window = globalThis; " } else { "" };
        let text = driver(include_str!("../drivers/driver.js"), &format!("{target}({given})"));
        recipe.files.push((file.path.clone(), format!("{window}{}\n{text}", file.text)));
    }
    recipe
}
