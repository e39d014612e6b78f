//! Java, with its packages and its rule that a file is named after its public class.

use std::ops::Range;

use super::steps::{COMPILER, DRIVER, FOLDER, Recipe, driver, words};
use crate::programs::definition::{self, is_class};
use crate::programs::installation::Installation;
use crate::programs::roles::{main_in, uses};
use crate::programs::start::Start;
use crate::programs::{Node, Obstacle, Source, Sources};

/// What LeetCode imports unasked.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*;";
/// The library's usual classes, for which an import may have been forgotten.
const LIBRARY_CLASSES: &str = "java String StringBuilder StringBuffer Scanner ArrayList LinkedList \
    Vector Stack ArrayDeque PriorityQueue HashSet LinkedHashSet TreeSet HashMap TreeMap Random \
    BufferedReader InputStreamReader StringTokenizer";
/// A quick start matters more than a fast finish, and messages are in UTF-8 and English.
const OPTIONS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx512m \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Duser.language=en \
    -Djava.awt.headless=true";
/// From this version on, `main` needs no class, no `static` and no parameter.
const SIMPLE_MAIN: u32 = 25;

pub(super) fn host(recipe: &mut Recipe) {
    let path = recipe.add_host("Host.java", include_str!("../hosts/Host.java"));
    recipe.builds[0].extend(words(&format!("-Xmaxerrs 1000 -XDshould-stop.ifError=FLOW {path}")));
    recipe.run_through(&["queenshost.Host"]);
}

pub(super) fn recipe(
    sources: &Sources,
    start: &Start,
    java: &Installation,
) -> Result<Recipe, Obstacle> {
    let mut recipe = Recipe::default();
    let package = start.file.root().children().find(|it| it.kind() == "package_declaration");
    let package_name = package.and_then(|it| it.children().last());
    let prefix =
        package_name.map_or(String::new(), |it| it.tokens().map(Node::text).chain(["."]).collect());
    let (mut own_edits, mut run) = (Vec::new(), words(&format!("java {OPTIONS} -cp {FOLDER}")));
    if let Some(callee) = &start.callee {
        let after_package = package.map_or(0, |it| it.range().end);
        own_edits.push((after_package..after_package, IMPORTS.to_owned()));
        let class = class_around(callee.definition.node).unwrap_or_else(|| {
            let (first, end) = (first_member(start.file), start.file.text.len());
            own_edits
                .extend([(first..first, "class Solution { ".into()), (end..end, "\n}".into())]);
            "Solution".into()
        });
        let text = driver(include_str!("../drivers/Driver.java"), callee.definition.name);
        recipe.files.push((format!("{DRIVER}.java"), text));
        let counts =
            [callee.class_takes_size, callee.takes_size].map(|it| u8::from(it).to_string());
        run.extend([DRIVER.into(), prefix + &class].into_iter().chain(counts));
    } else {
        let main = definition::all_in(start.file).find(|it| it.is_main());
        let is_simple = main.is_some_and(|it| it.parameters.is_empty() || !it.node.says("static"));
        if java.version < SIMPLE_MAIN && is_simple {
            let words =
                format!("This main needs Java {SIMPLE_MAIN}, and javac is {}.", java.version);
            return Err(Obstacle::other_version(sources.language()).quoting(words));
        }
        let class = main_in(start.file).and_then(|[_, main]| class_around(main));
        run.push(
            prefix + &class.filter(|_| !is_compact(start.file)).unwrap_or(file_name(start.file)),
        );
    }
    recipe.run = run;

    // Only what the start needs is compiled, so that an old draft beside it does no harm.
    let (mut needed, mut others) = (vec![start.file], Vec::from_iter(&sources.files));
    others.retain(|it| it.path != start.file.path);
    for next in 0..sources.files.len() {
        let user = needed.get(next).copied();
        needed.extend(others.extract_if(.., |it| user.is_some_and(|user| uses(user, it))));
    }
    for (index, file) in needed.into_iter().enumerate() {
        let edits = unused_parts(file).chain(own_edits.drain(..));
        // Two packages may each have a class of this name.
        let name = format!("{}.java", file_name(file));
        let is_taken = recipe.files.iter().any(|(other, _)| other.eq_ignore_ascii_case(&name));
        let mut edits: Vec<_> = edits.collect();
        edits.sort_by_key(|(range, _)| range.end);
        recipe
            .files
            .push((if is_taken { format!("{index}/{name}") } else { name }, file.replacing(edits)));
    }
    // Joining strings the old way saves each run some hundredths of a second.
    let mut build = words(&format!(
        "{COMPILER} -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -cp . -d ."
    ));
    build.extend(words(OPTIONS).iter().map(|option| format!("-J{option}")));
    build.extend(recipe.files.iter().map(|(path, _)| format!("./{path}")));
    recipe.builds.push(build);
    recipe.lack =
        if lacks_a_file(sources) { "duplicate class|symbol:   class" } else { "duplicate class" };
    if java.version < SIMPLE_MAIN {
        recipe.other_version = "preview feature|not supported in|import module|variable IO|\
            class var|'_' is a keyword|method getFirst(|method getLast(|method addFirst(|\
            method addLast(|method removeFirst(|method removeLast(|method reversed(|\
            method toList(|method repeat(|method of(";
    }
    Ok(recipe)
}

/// Whether it makes an object of a class that is not here, and that no import would bring.
fn lacks_a_file(sources: &Sources) -> bool {
    let made = sources.nodes().filter(|it| it.1.is("object_creation_expression"));
    let mut names = made.filter_map(|it| Some(it.1.child("type")?.tokens().next()?.text()));
    names.any(|name| {
        !LIBRARY_CLASSES.split(' ').any(|it| it == name)
            && !sources.says(&"class #|record #|interface #|. # ;".replace('#', name))
    })
}

/// Blanks for unit tests, and for the imports that only they use or that nothing does.
fn unused_parts(file: &Source) -> impl Iterator<Item = (Range<usize>, String)> {
    let marks = "@ Test|@ Before|@ After|@ BeforeEach|@ AfterEach|@ ParameterizedTest";
    let tests = definition::all_in(file).map(|it| it.node).filter(|it| it.says(marks));
    let mut parts: Vec<_> = tests.collect();
    let is_import = |it: &Node| it.kind() == "import_declaration";
    let code = file.root().children().filter(|it| !is_import(it)).flat_map(Node::tokens);
    let mut names: Vec<_> =
        code.filter(|&it| !parts.iter().any(|test| test.holds(it))).map(Node::text).collect();
    names.sort_unstable();
    parts.extend(file.root().children().filter(is_import).filter(|import| {
        match import.tokens().nth_back(1).map_or("", Node::text) {
            _ if import.says("import java .|import module") => false,
            "*" => import.says("junit") && !names.iter().any(|it| it.starts_with("assert")),
            name => names.binary_search(&name).is_err(),
        }
    }));
    parts.into_iter().map(|it| (it.range(), "\n".repeat(it.text().matches('\n').count())))
}

/// The name by which the runtime knows the class that holds `node`.
fn class_around(node: Node) -> Option<String> {
    let classes = node.ancestors().filter(is_class).filter_map(|it| it.child("name"));
    classes.map(|it| it.text().to_owned()).reduce(|inner, outer| format!("{outer}${inner}"))
}

/// Whether it has methods outside any class, as Java 25 allows and as LeetCode's are often pasted.
fn is_compact(file: &Source) -> bool {
    file.root().children().any(|it| it.is("method_declaration"))
}

fn first_member(file: &Source) -> usize {
    let is_heading = |it: &Node| it.is("import_declaration|package_declaration");
    file.root().children().find(|it| !is_heading(it)).map_or(0, |it| it.range().start)
}

/// The name that the compiler insists on. Work is often renamed when it is handed in.
fn file_name(file: &Source) -> String {
    let tokens: Vec<_> = file.root().tokens().map(Node::text).collect();
    let mut depth = 0;
    let outermost = tokens.iter().filter(|&&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        depth == 0
    });
    let from_public = outermost.skip_while(|it| **it != "public");
    let mut from_kind =
        from_public.skip_while(|it| !["class", "interface", "enum", "record"].contains(it));

    let is_name = file.stem().chars().all(char::is_alphabetic) && !file.says(file.stem());
    match from_kind.nth(1) {
        // A file with no class makes one of its own name.
        _ if is_compact(file) && !is_name => "QueensMain",
        Some(name) if !is_compact(file) => name,
        _ => file.stem(),
    }
    .into()
}
