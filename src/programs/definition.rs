//! The functions that a file defines, seen alike in every language.

use super::{Node, Source};
use crate::notation::words::holds_any;

const FUNCTIONS: &str = "function_definition|function_declaration|generator_function_declaration|\
    method_declaration|method_definition|constructor_declaration";
/// These are functions with a name once they are assigned to one.
const VALUES: &str = "function_expression|generator_function|arrow_function|lambda";
const CLASSES: &str = "class_definition|class_declaration|class_specifier|struct_specifier|\
    record_declaration|enum_declaration|interface_declaration";

/// A function that is not inside another.
#[derive(Clone)]
pub(super) struct Definition<'a> {
    pub file: &'a Source,
    pub node: Node<'a>,
    /// A constructor has the name of its class.
    pub name: &'a str,
    pub class: Option<&'a str>,
    /// Without Python's `self` and C's `void`.
    pub parameters: Vec<Node<'a>>,
    pub body: Node<'a>,
}

pub(super) fn all_in(file: &Source) -> impl Iterator<Item = Definition<'_>> {
    let mut last: Option<Node> = None;
    file.root().nodes().filter_map(move |node| {
        let is_nested = last.is_some_and(|last| last.holds(node));
        let definition = if is_nested { None } else { Definition::at(file, node) }?;
        last = Some(definition.node);
        Some(definition)
    })
}

pub(super) fn is_class(node: &Node) -> bool {
    node.is(CLASSES) && node.child("body").is_some()
}

pub(super) fn name_of<'a>(parameter: &Node<'a>) -> Option<&'a str> {
    parameter.tokens().find(|it| it.kind() == "identifier").map(Node::text)
}

/// Whether a name is one that people give to N.
pub fn is_size_name(name: &str) -> bool {
    let name = name.trim_matches('_').to_lowercase();
    ["n", "num", "dim"].contains(&&*name)
        || holds_any(&name, "size|queen|dimension")
            && !holds_any(&name, "pop|cell|font|square|tile|window")
}

impl<'a> Definition<'a> {
    fn at(file: &'a Source, function: Node<'a>) -> Option<Self> {
        let (mut node, mut header) = (function, function);
        let named = if node.is(FUNCTIONS) {
            while header.child("parameters").is_none() {
                header = header.children().find(|it| it.kind().ends_with("_declarator"))?;
            }
            header.child("name").or(header.child("declarator"))?
        } else if node.is(VALUES) {
            node = node.parent();
            node.child("name").or(node.child("left")).filter(|it| !it.holds(function))?
        } else {
            return None;
        };
        let class = node.ancestors().take(4).find(is_class).and_then(|it| it.child("name"));
        let class = class.or(named.child("scope")).map(Node::text);
        let name = match named.tokens().next_back()?.text() {
            "__init__" | "constructor" => class?,
            name => name,
        };
        let parameters = header.child("parameters").into_iter().flat_map(Node::children);
        let parameters = parameters.filter(|it| !["self", "cls", "void"].contains(&it.text()));
        let parameters = parameters.chain(header.child("parameter")).collect();
        Some(Self { file, node, name, class, parameters, body: function.child("body")? })
    }

    pub fn is_main(&self) -> bool {
        ["main", "_tmain"].contains(&self.name)
    }

    pub fn is_leetcode(&self) -> bool {
        ["solvenqueens", "totalnqueens"].contains(&&*self.name.replace('_', "").to_lowercase())
    }

    /// The type that it is declared to return, in a language that declares one.
    pub fn returns(&self) -> Option<&'a str> {
        self.node.child("type").map(Node::text)
    }

    /// A call with more arguments than it takes is to an overload.
    fn calls_itself(&self) -> bool {
        self.body.nodes().filter(|it| it.role() == "arguments").any(|arguments| {
            let mut before = arguments.parent().tokens().filter(|&it| !arguments.holds(it));
            before.next_back().is_some_and(|it| it.text() == self.name)
                && arguments.children().count() <= self.parameters.len()
        })
    }

    /// Whether a call gives it N, or nothing, if it can be called with either.
    pub fn takes_size(&self) -> Option<bool> {
        let optional = "default|optional|assignment|splat|rest|separator";
        let required = self.parameters.iter().filter(|it| !holds_any(it.kind(), optional)).count();
        let is_size = self.parameters.first().is_some_and(|first| {
            let name = name_of(first).unwrap_or_default();
            let kind = first.child("type").map_or("int".into(), |it| it.text().to_lowercase());
            // A function that calls itself, and has nothing else to go by, is given a row.
            let calls_itself = self.calls_itself();
            holds_any(&kind, "int|long|short|unsigned|size_t")
                && !first.says("[|*|<")
                && !self.body.says(&format!("{name} [|len ( {name} )|in {name}"))
                && (is_size_name(name) || required == 1 && !calls_itself)
                && (self.parameters.len() > 1 || !calls_itself)
        });
        let is_tucked_away =
            self.node.ancestors().any(|it| it.is(VALUES) || it.is("object|namespace_definition"))
                || self.node.child("left").is_some_and(|it| it.says("prototype|this"));
        (required <= usize::from(is_size) && !is_tucked_away).then_some(is_size)
    }
}
