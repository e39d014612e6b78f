//! Where a submission starts: in which file, and at its main program or at a function of N.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::definition::{self, Definition};
use super::obstacle::obstacle;
use super::roles::{has_main, is_test, uses};
use super::{Node, Obstacle, Source, Sources, habits};
use crate::notation::words::holds_any;

/// More functions than any exercise has. Choosing among them may take cubic time.
const MOST_FUNCTIONS: usize = 100;

/// The function that is called in work with no main program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// Whether it is given N. If not, it has a size of its own.
    pub takes_size: bool,
    /// Whether it has LeetCode's name, and so must bear being called again in one process.
    pub is_leetcode: bool,
    /// Whether its name says that it is the one that answers.
    pub is_named: bool,
    /// Whether it returns true or false, and so may keep its board for other code to show.
    pub returns_truth: bool,
}

pub(super) struct Start<'a> {
    pub file: &'a Source,
    pub callee: Option<Callee<'a>>,
}

/// A function for a driver to call, and whether N goes to it and to its class's constructor.
pub(super) struct Callee<'a> {
    pub definition: Definition<'a>,
    pub takes_size: bool,
    pub class_takes_size: bool,
    /// Whether another function's name suits the job as well.
    has_rival: bool,
}

impl Callee<'_> {
    pub fn function(&self) -> Function {
        let Self { definition, takes_size, class_takes_size, has_rival } = self;
        // A `return true` above that is an inner function's.
        let last = definition.body.nodes().rfind(|it| it.is("return_statement"));
        let returns_its_list = definition.is_leetcode()
            && last.is_some_and(|it| it.children().any(|it| it.is("identifier")));
        Function {
            name: definition.name.into(),
            takes_size: *takes_size || *class_takes_size,
            is_leetcode: definition.is_leetcode(),
            is_named: !has_rival
                && holds_any(&definition.name.to_lowercase(), "queen|sol|count|total"),
            returns_truth: matches!(definition.returns(), Some("bool" | "boolean"))
                || definition.body.says("return True|return true") && !returns_its_list,
        }
    }

    /// The arguments of the constructor and of the function, where N is written as `size`.
    pub fn arguments<'a>(&self, size: &'a str) -> [&'a str; 2] {
        [self.class_takes_size, self.takes_size].map(|takes| if takes { size } else { "" })
    }
}

pub(super) fn find(sources: &Sources, prefers_count: bool) -> Result<Start<'_>, Obstacle> {
    let definitions: Vec<_> = sources.files.iter().flat_map(definition::all_in).collect();
    let names: HashSet<_> = definitions.iter().map(|it| it.name).collect();
    let mains: Vec<_> = sources.files.iter().filter(|file| has_main(file)).collect();
    let active: Vec<_> = mains.iter().copied().filter(|file| !is_idle(file, &names)).collect();
    let signs = &sources.toolchain.signs;
    let is_silent = !sources.says(signs.output) && !sources.says(signs.elsewhere);
    if active.is_empty() || is_silent || sources.skips_main {
        let best = callees(&definitions, prefers_count);
        let files: Vec<_> = best.iter().map(|it| it.definition.file).collect();
        if !files.is_empty() {
            let file = choose(&files)?;
            let callee = best.into_iter().find(|it| it.definition.file.path == file.path);
            return Ok(Start { file, callee });
        }
        let is_sound = sources.files.iter().all(|file| !file.has_error);
        let does_nothing = if active.is_empty() {
            is_silent || definitions.len() > 1
        } else {
            !sources.says(signs.input)
        };
        if sources.toolchain.is_script() && is_sound && does_nothing {
            return Err(Obstacle::no_start());
        }
    }
    Ok(Start { file: choose(if active.is_empty() { &mains } else { &active })?, callee: None })
}

/// Whether a main program reads nothing, loops over nothing and calls none of these functions.
fn is_idle(file: &Source, names: &HashSet<&str>) -> bool {
    let (mains, others): (Vec<_>, Vec<_>) =
        definition::all_in(file).partition(|it| it.is_main() && !file.toolchain.is_script());
    let start = mains.first().map_or(file.root(), |main| main.body);
    let mut skipped: Option<Node> = None;
    let mut others = others.iter().peekable();
    let mut run = start.nodes().filter(|&node| {
        let is_listing = node.is("import_statement|import_from_statement|export_clause")
            || node.kind() == "export_statement" && node.child("declaration").is_none()
            || node.kind() == "assignment_expression" && node.text().contains("exports");
        let is_definition =
            others.next_if(|it| node.holds(it.node) && it.node.holds(node)).is_some();
        skipped =
            skipped.filter(|it| it.holds(node)).or((is_listing || is_definition).then_some(node));
        skipped.is_none()
    });
    let loops = "for_statement|while_statement|do_statement|for_in_statement";
    let calls = |it: Node| {
        it.kind().ends_with("identifier")
            && names.contains(it.text())
            && !definition::is_class(&it.parent())
    };
    !file.says(file.toolchain.signs.input)
        && !habits::takes_arguments(file)
        && !run.any(|node| node.is(loops) || calls(node))
}

/// The best function to call, and those of the same name that are as good.
fn callees<'a>(definitions: &[Definition<'a>], prefers_count: bool) -> Vec<Callee<'a>> {
    let mut definitions: Vec<_> = definitions.iter().take(MOST_FUNCTIONS).collect();
    definitions.retain(|it| !it.name.to_lowercase().starts_with("test"));
    definitions.retain(|it| !it.is_main() || it.file.toolchain.is_script());
    let reaches = reaches(&definitions);
    let weight =
        |at: usize| reaches[at].iter().map(|&it| definitions[it].node.nodes().count()).sum();
    let heaviest: usize = (0..definitions.len()).map(weight).max().unwrap_or(0);
    let prints: Vec<_> =
        definitions.iter().map(|it| it.body.says(it.file.toolchain.signs.output)).collect();
    let answers = |at: usize| {
        let Definition { node, body, name, class, .. } = *definitions[at];
        let returns = |it: Node| it.kind() == "return_statement" && it.children().next().is_some();
        let is_expression = node.says("yield|lambda|=>");
        Some(name) != class
            && (reaches[at].iter().any(|&it| prints[it])
                || is_expression
                || body.nodes().any(returns))
    };
    let answering: Vec<usize> = (0..definitions.len()).filter(|&at| answers(at)).collect();
    let ranked = |&at: &usize| {
        let definition = definitions[at].clone();

        let is_leetcode = definition.is_leetcode();
        // Calls are followed by name, so overloads seem to call each other.
        let is_other = |it: usize| definitions[it].name != definition.name;
        let is_helper = answering.iter().any(|&it| is_other(it) && reaches[it].contains(&at));
        // LeetCode's C function has two more parameters, for its answer.
        let has_outputs = is_leetcode && definition.returns() == Some("char");
        let takes_size = if has_outputs { true } else { definition.takes_size()? };
        let constructors = definitions.iter().filter(|it| Some(it.name) == definition.class);
        let ways: Vec<_> = constructors.map(|it| it.takes_size()).collect();
        let class_takes_size = if ways.is_empty() { false } else { ways.into_iter().max()?? };
        let counts = holds_any(&definition.name.to_lowercase(), "total|count");
        let is_named = definition.name.to_lowercase().contains("queen");
        let rank = ([!is_leetcode, !is_named, counts != prefers_count], Reverse(weight(at)));
        let callee = Callee { definition, takes_size, class_takes_size, has_rival: false };
        (is_leetcode || !is_helper && 2 * weight(at) >= heaviest).then_some((rank, callee))
    };
    let mut ranked: Vec<_> = answering.iter().filter_map(ranked).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let best = ranked.first().map(|(rank, callee)| (rank.0, callee.definition.name));
    let Some((suits, name)) = best else { return Vec::new() };
    let has_rival = ranked.iter().any(|it| it.0.0 == suits && it.1.definition.name != name);
    ranked.retain(|it| it.1.definition.name == name);
    ranked.into_iter().map(|it| Callee { has_rival, ..it.1 }).collect()
}

/// For each function, the indices of those that a call of it may run, its own among them.
fn reaches(definitions: &[&Definition]) -> Vec<HashSet<usize>> {
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    definitions
        .iter()
        .enumerate()
        .for_each(|(at, it)| by_name.entry(it.name).or_default().push(at));
    let named = |it: &&Definition| {
        let names: HashSet<_> = it.body.tokens().map(Node::text).collect();
        names.iter().filter_map(|name| by_name.get(name)).flatten().copied().collect()
    };
    let named: Vec<Vec<usize>> = definitions.iter().map(named).collect();
    let reach = |first: usize| {
        let (mut reach, mut waiting) = (HashSet::from([first]), vec![first]);
        while let Some(next) = waiting.pop() {
            waiting.extend(named[next].iter().filter(|&&it| reach.insert(it)));
        }
        reach
    };
    (0..definitions.len()).map(reach).collect()
}

/// The only file that no other uses, or the one with a name that says so.
fn choose<'a>(files: &[&'a Source]) -> Result<&'a Source, Obstacle> {
    let mut free = files.to_vec();
    free.dedup_by_key(|file| &file.path);
    free.retain(|file| !is_test(file) || files.iter().all(|it| is_test(it)));
    let all = free.clone();
    free.retain(|file| !all.iter().any(|other| uses(other, file) && !uses(file, other)));
    let says_so = |file: &&&Source| {
        ["main", "__main__", "index"].iter().any(|name| file.stem().eq_ignore_ascii_case(name))
    };
    match (&free[..], &free.iter().filter(says_so).copied().collect::<Vec<_>>()[..]) {
        ([], _) => Err(Obstacle::no_start()),
        ([only], _) | (_, [only]) => Ok(only),
        _ => {
            let files = Vec::from_iter(free.iter().map(|it| &*it.path)).join(", ");
            Err(obstacle!(
                "It holds several programs ({files}), so it is not clear which to run.",
                "里面有多个程序（{files}），不知道该运行哪一个。"
            ))
        }
    }
}
