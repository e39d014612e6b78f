//! C and C++, taken as leniently as the compilers that students write for.

use super::steps::{COMPILER, DRIVER, FOLDER, Recipe, driver, words};
use crate::notation::words::holds_any;
use crate::programs::installation::Installation;
use crate::programs::roles::{includes, main_in};
use crate::programs::start::{Callee, Start};
use crate::programs::toolchain::{HEADERS, Kind, has_extension};
use crate::programs::{Node, Source, Sources, definition};

const C_DRIVER: &str = include_str!("../drivers/driver.c");
const CPP_DRIVER: &str = include_str!("../drivers/driver.cpp");
const LIBRARY: &str = include_str!("../drivers/library.h");
const CONSOLE: &str = include_str!("../drivers/console.h");
const WINDOWS: &str = include_str!("../drivers/windows.h");
/// Stand-ins for headers that only some compilers have. Those in `first` hide the compiler's own.
const STAND_INS: [(&str, &str); 12] = [
    ("first/conio.h", ""),
    ("first/dos.h", ""),
    ("last/alloc.h", "#include <stdlib.h>\n"),
    ("last/malloc.h", "#include <stdlib.h>\n"),
    ("last/process.h", "#include <stdlib.h>\n"),
    ("last/windows.h", WINDOWS),
    ("last/Windows.h", WINDOWS),
    ("last/stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("last/tchar.h", "#define _tmain main\n#define _TCHAR char\n"),
    ("last/pch.h", ""),
    ("last/SDKDDKVer.h", ""),
    ("last/bits/stdc++.h", LIBRARY),
];
/// Headers of which we have only a part, or whose libraries are not linked.
const FOREIGN: &str = "conio|dos.h|windows|iostream.h|stdafx|curses|graphics|gl/|mpi.h";
/// Newer compilers refuse what older ones, and so many courses, allow.
const LENIENT: &str = "-w -fpermissive -Wno-narrowing";
/// What it takes to say the same to Clang.
const LENIENT_CLANG: &str = "-Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch \
    -Wno-register -Wno-reserved-user-defined-literal -fno-strict-return";
/// A variant that steps outside an array could be right by luck, so it is stopped.
const CHECKED: &str = "-fsanitize=bounds -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS";

pub(super) fn host(recipe: &mut Recipe) {
    let header = recipe.add_host("host.h", "extern int queensVariant;\n");
    let path = recipe.add_host("host.c", include_str!("../hosts/host.c"));
    let more = words(&format!("{CHECKED} -include {header} {path}"));
    recipe.builds.iter_mut().for_each(|build| build.extend(more.clone()));
}

pub(super) fn recipe(sources: &Sources, start: &Start, compiler: &Installation) -> Recipe {
    let is_cpp = sources.toolchain.kind == Kind::Cpp;
    let mut recipe = Recipe { run: vec![format!("{FOLDER}/program.exe")], ..Recipe::default() };
    let mut add =
        |path: &str, text: &str| recipe.files.push((format!("{DRIVER}/{path}"), text.into()));
    STAND_INS.iter().for_each(|(path, text)| add(path, text));
    for name in ["iostream", "iomanip", "fstream"] {
        add(&format!("last/{name}.h"), &format!("#include <{name}>\nusing namespace std;\n"));
    }
    let is_wanted = |line: &&str| line.split_once("// ").is_none_or(|it| sources.says(it.1.trim()));
    add("lean/bits/stdc++.h", &LIBRARY.split_inclusive('\n').filter(is_wanted).collect::<String>());
    add(
        "library.h",
        "#include <bits/stdc++.h>\n#ifdef __cplusplus\nusing namespace std;\n#endif\n",
    );
    add("console.h", &console_for(sources));
    add("keyboard.c", include_str!("../drivers/keyboard.c"));

    let mut options = words(&format!(
        "{LENIENT} -pipe -o program.exe -I {DRIVER}/first -idirafter {DRIVER}/last -include {DRIVER}/console.h"
    ));
    let included: Vec<_> = sources.files.iter().flat_map(includes).collect();
    for file in &sources.files {
        let is_start = file.path == start.file.path;
        let text = if is_start { startable(start, is_cpp) } else { file.text.clone() };
        let text = if is_cpp || !compiler.is_clang { text } else { announced(file) + &text };
        // Editors for DOS end a file with Ctrl-Z.
        recipe.files.push((file.path.clone(), text.replace('\x1a', "")));
        let folder = file.path.rsplit_once('/').map(|(folder, _)| format!("-I./{folder}"));
        options.extend(folder.filter(|folder| !options.contains(folder)));
        let is_included =
            included.iter().any(|it| it.split(['"', '/']).any(|it| it == file.name()));
        let is_header = has_extension(file.path.as_ref(), &HEADERS);
        if is_start || !is_header && !is_included && main_in(file).is_none() {
            options.push(format!("./{}", file.path));
        }
    }
    options.push(format!("{DRIVER}/keyboard.c"));
    // Old code defines variables in headers. The flag moves them, which can hide an overrun.
    options.extend((sources.files.len() > 1).then(|| "-fcommon".into()));
    options.extend(included.contains(&"<omp.h>").then(|| "-fopenmp".into()));
    options.extend(included.iter().any(|it| it.contains("thread")).then(|| "-pthread".into()));
    // A function that ends with no `return` used to be harmless if nobody wanted its value.
    match compiler.version {
        _ if compiler.is_clang => options.extend(words(LENIENT_CLANG)),
        13.. => options.push("-fno-unreachable-traps".into()),
        _ => {}
    }
    options.push("-lm".into());
    options.extend(sources.says("CLK_TCK").then(|| "-DCLK_TCK=CLOCKS_PER_SEC".into()));

    // A name such as `size` is free in an old standard and taken in a new one. Headers bring others
    // with them, but not the same ones everywhere, and LeetCode includes them all unasked.
    let is_bare = start.callee.is_some() && !included.iter().any(|it| it.starts_with('<'));
    let (lean, library) = (format!("-I {DRIVER}/lean"), format!("-include {DRIVER}/library.h"));
    let both = format!("{lean} {library}");
    let first = if is_bare { &*both } else { &lean };
    let dialects = match is_cpp {
        true => [("++17", first), ("++17", &library)]
            .into_iter()
            .chain(["++11", "++2b", "++2a", "++98"].map(|it| (it, "")))
            .collect(),
        false => vec![("11", first), ("11", &both), ("2x", ""), ("89", "")],
    };
    let language = if is_cpp { "c++" } else { "c" };
    for (standard, library) in dialects {
        let build = words(&format!("{COMPILER} -x {language} -std=gnu{standard} {library}"));
        recipe.builds.push([build, options.clone()].concat());
    }
    let is_foreign = included.iter().any(|it| holds_any(&it.to_lowercase(), FOREIGN));
    recipe.lack = match is_foreign {
        true => "multiple definition|undeclared|not declared|unknown type|not name a type|ndefined",
        false => "multiple definition|duplicate symbol",
    };
    recipe.other_version = "is not a member of 'std|is not a member of ‘std|in namespace 'std";
    recipe
}

/// The stand-ins for what the sources call and do not define.
fn console_for(sources: &Sources) -> String {
    let defined: Vec<_> =
        sources.files.iter().flat_map(definition::all_in).map(|it| it.name).collect();
    let is_wanted = |line: &&str| {
        let name = line.strip_prefix("#define ").and_then(|it| it.split(['(', ' ']).next());
        name.is_none_or(|name| !defined.contains(&name) && sources.says(&format!("{name} (")))
    };
    CONSOLE.split_inclusive('\n').filter(is_wanted).collect()
}

/// Declares the `void` functions that are called before they are defined, which only GCC forgives.
fn announced(file: &Source) -> String {
    let first_mention = |name| file.root().tokens().find(|it| it.text() == name);
    let is_early = |name| first_mention(name).is_some_and(|it| it.parent().is("call_expression"));
    let late =
        definition::all_in(file).filter(|it| it.returns() == Some("void") && is_early(it.name));
    late.map(|it| format!("void {}(); ", it.name)).chain(["\n#line 1\n".into()]).collect()
}

/// The text of the file where the program starts, with a `main` that returns a number.
fn startable(start: &Start, is_cpp: bool) -> String {
    let Start { file, callee } = start;
    let mut edits = Vec::new();
    if let Some([before, main]) = main_in(file) {
        if callee.is_some() {
            edits.push((main.range(), "queens_idle_main"));
        } else if before.text() == "void" {
            edits.push((before.range(), "int"));
            let body = main.ancestors().find_map(|it| it.child("body"));
            let is_bare = |it: &Node| it.kind() == "return_statement" && it.children().count() == 0;
            let in_lambda = |it: &Node| it.ancestors().any(|it| it.kind() == "lambda_expression");
            let returns = body.into_iter().flat_map(Node::nodes).filter(is_bare);
            edits.extend(returns.filter(|it| !in_lambda(it)).map(|it| (it.range(), "return 0;")));
        } else if is_cpp
            && main.parent().parent().child("type").is_none()
            && !before.is("primitive_type")
        {
            edits.push((main.range(), "int main"));
        }
    }
    // InterviewBit declares the class of its one function.
    let declared = callee.as_ref().map(|it| &it.definition).and_then(|it| {
        let class = it.class.filter(|it| !file.says(&format!("class {it}|struct {it}")))?;
        let (start, has_header) =
            (it.node.range().start, includes(file).any(|it| it.starts_with('"')));
        let heading = file.text[start..it.body.range().start].replace(&format!("{class}::"), "");
        let heading = heading.replace(['\r', '\n'], " ");
        (!has_header).then(|| (start..start, format!("struct {class} {{ {heading}; }}; ")))
    });
    edits.extend(declared.iter().map(|it| (it.0.clone(), &*it.1)));
    let text = file.replacing(edits);
    let Some(callee) = callee else { return text };
    let template = if is_cpp { CPP_DRIVER } else { C_DRIVER };
    // The 42 school's marker supplies this.
    let lacks_putchar =
        file.says("ft_putchar") && definition::all_in(file).all(|it| it.name != "ft_putchar");
    let putchar = if lacks_putchar { "void ft_putchar(char c) { putchar(c); }" } else { "" };
    format!("{text}\n#line 1 \"{DRIVER}\"\n{}{putchar}\n", driver(template, &call(callee, is_cpp)))
}

/// The statement that calls the function, and shows what it returns.
fn call(callee: &Callee, is_cpp: bool) -> String {
    let (definition, [made_with, mut given]) =
        (&callee.definition, callee.arguments("queens_size"));
    let owner = definition.class.map(|class| format!("(new {class}({made_with}))->"));
    let returns_boards = !is_cpp && definition.returns() == Some("char");
    if returns_boards {
        given = "queens_size, &queens_total, &queens_rows";
    }
    let call = format!("{}{}({given})", owner.unwrap_or_default(), definition.name);
    match definition.returns() {
        Some("void" | "bool" | "_Bool") => format!("{call}, queens_returned()"),
        _ if returns_boards => format!("queens_boards({call})"),
        _ => format!("queens_answer({call})"),
    }
}
