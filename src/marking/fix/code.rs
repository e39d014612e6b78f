//! A source file, with its parts sorted as `parts.txt` says.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::rules::{Kind, Rule, own_lines};
use crate::programs::{Node, Source, Sources, is_size_name};

/// This many parts are offered for a free letter of a rule.
const MOST_CHOICES: usize = 12;

pub(super) struct Code<'a> {
    pub sources: &'a Sources,
    pub file: usize,
    pub source: &'a Source,
    pub rules: Vec<Rule>,
    /// Each node is followed by its parts.
    pub nodes: Vec<Node<'a>>,
    sorts: HashMap<String, BTreeSet<usize>>,
}

/// Each word of a pattern, and the node that it matched.
pub(super) type Bound<'a> = Vec<(&'a str, Node<'a>)>;

impl<'a> Code<'a> {
    pub fn new(sources: &'a Sources, file: usize) -> Self {
        let (source, language) = (&sources.files()[file], sources.language());
        let rules = Kind::all().flat_map(|it| it.rules(language)).collect();
        let nodes = source.root().nodes().collect();
        let mut code = Self { sources, file, source, rules, nodes, sorts: HashMap::new() };
        for line in own_lines(include_str!("parts.txt"), language) {
            let (name, tests) = line.split_once(' ').expect("a sort has a test");
            let own = Vec::from_iter(source.root().nodes().filter(|&it| code.is(it, tests)));
            code.sorts.entry(name.into()).or_default().extend(own.into_iter().map(Node::index));
        }
        code
    }

    pub fn all(&self, sort: &str) -> impl Iterator<Item = Node<'a>> {
        self.sorts[sort].iter().map(|&it| self.nodes[it])
    }

    /// Whether `node` passes these tests, which are written as in `parts.txt`.
    pub fn is(&self, node: Node, tests: &str) -> bool {
        tests.split('¦').any(|all| all.split_whitespace().all(|it| self.passes(node, it)))
    }

    fn passes(&self, node: Node, test: &str) -> bool {
        let (word, rest) = test.split_at(test.find([':', ',']).unwrap_or(test.len()));
        let (rest, parent) = (rest.get(1..).unwrap_or_default(), node.parent());
        let is_it = match word {
            _ if test.starts_with('!') && test.len() > 1 => return !self.passes(node, &test[1..]),
            "in" if !rest.is_empty() => return self.passes(parent, rest),
            "under" => return node.ancestors().any(|it| self.passes(it, rest)),
            "with" => return node.nodes().any(|it| it.parent() == node && self.passes(it, rest)),
            "has" => return node.nodes().any(|it| self.passes(it, rest)),
            "as" => return rest.split(',').any(|it| it == node.role()),
            "is" => return rest.split(',').any(|it| it == node.text()),
            "like" => return self.all(rest).any(|it| it.text() == node.text()),
            "Named" => node.is_named(),
            "Short" => node.text().chars().count() <= 3,
            "First" => parent.children().next() == Some(node),
            "Last" => parent.children().last() == Some(node),
            "Output" => node.is("identifier|field_identifier") && self.sources.prints(node),
            "Size-name" => node.text().rsplit('.').next().is_some_and(is_size_name),
            _ => self.sorts.get(word).map_or(node.kind() == word, |it| it.contains(&node.index())),
        };
        is_it || !rest.is_empty() && self.passes(node, rest)
    }

    /// What `pattern` matched, if it covers all of `nodes`, in which each is followed by its parts.
    pub fn fit(&self, pattern: &'a [String], nodes: &[Node<'a>]) -> Option<Bound<'a>> {
        let ([word, rest @ ..], [node, ..]) = (pattern, nodes) else {
            // JavaScript can do without its semicolons.
            let is_done = nodes.is_empty() && pattern.iter().all(|it| it == ";" || it == "…");
            return is_done.then(Vec::new);
        };
        let is_match = match word.strip_prefix('$') {
            _ if word == "…" => return Some(Vec::new()),
            _ if rest == [";"] && node.text().ends_with(';') => false,
            Some(letter) if self.sorts.contains_key(letter) => self.passes(*node, letter),
            Some(_) => node.is_named(),
            None => node.text() == word,
        };
        let length = node.nodes().len();
        let after = is_match.then(|| self.fit(rest, &nodes[length..])).flatten();
        let whole = after.map(|it| [vec![(&**word, *node)], it].concat());
        whole.or_else(|| self.fit(pattern, nodes.get(1..).filter(|_| length > 1)?))
    }

    /// Whether the variables in `part` can be used at the byte `place`, which is in `parent`.
    pub fn is_known(&self, part: Node, parent: Node, place: usize) -> bool {
        let reaches = |name: Node| {
            let scope = name.ancestors().find(|&it| self.is(it, "Scope")).unwrap_or(self.nodes[0]);
            part != name && part.holds(name) && self.is(name, "Declared")
                || self.is(name, "Mine")
                || scope.holds(parent) && (name.range().end <= place || self.is(scope, "Whole"))
        };
        let mut variables = part.nodes().filter(|&it| self.is(it, "v,l"));
        variables.all(|own| self.all("Defined").any(|it| it.text() == own.text() && reaches(it)))
    }

    /// The other parts of this sort that could stand at `node`, the nearest first.
    pub fn choices(&self, sort: &str, node: Node) -> Vec<String> {
        let (mut all, place) = (Vec::from_iter(self.all(sort)), node.range().start);
        all.sort_by_key(|it| it.range().start.abs_diff(place));
        let mut seen = HashSet::from([node.text()]);
        all.retain(|&it| seen.insert(it.text()) && self.is_known(it, node.parent(), place));
        all.iter().take(MOST_CHOICES).map(|it| it.text().into()).collect()
    }
}
