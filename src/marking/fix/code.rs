//! What the parts of a program are, in words that suit every language.

use std::collections::HashSet;

use crate::programs::{Node, Sources, is_size_name};

const BLOCKS: &str = "block|compound_statement|statement_block|constructor_body|module|program";
pub(super) const LOOPS: &str = "for_statement|for_in_statement|enhanced_for_statement|\
    for_range_loop|while_statement|do_statement";
pub(super) const FUNCTIONS: &str = "function_definition|function_declaration|function_expression|\
    generator_function_declaration|method_declaration|method_definition|constructor_declaration|\
    arrow_function|lambda|lambda_expression";
pub(super) const DECLARATIONS: &str =
    "declaration|local_variable_declaration|lexical_declaration|variable_declaration";
pub(super) const INTEGERS: &str = "integer|number|number_literal|decimal_integer_literal";
pub(super) const ARGUMENTS: &str = "argument_list|arguments";
pub(super) const CALLS: &str = "call|call_expression|method_invocation";
pub(super) const SUBSCRIPTS: &str = "subscript|subscript_expression|array_access";
const MEMBERS: &str = "attribute|member_expression|field_access|field_expression";
pub(super) const BINARY: &str =
    "binary_expression|binary_operator|boolean_operator|comparison_operator";
const PARAMETERS: &str = "parameters|formal_parameters|lambda_parameters|typed_parameter|\
    pattern_list|tuple_pattern|array_pattern|reference_declarator|preproc_params";

/// A program, and what is known of its names.
pub(super) struct Code<'a> {
    pub sources: &'a Sources,
    pub is_python: bool,
    /// Each name that is given a value, and the part in which it is known.
    variables: Vec<(Node<'a>, Node<'a>)>,
    /// The names of arrays, lists and sets.
    lists: HashSet<&'a str>,
    /// The names of its own functions, and their definitions.
    pub functions: Vec<(&'a str, Node<'a>)>,
}

pub(super) fn operator<'a>(node: Node<'a>) -> &'a str {
    let is_own = |it: &Node| it.role().starts_with("operator") && it.parent() == node;
    node.is(BINARY).then(|| node.nodes().find(is_own)).flatten().map_or("", Node::text)
}

pub(super) fn has_operator(node: Node, operators: &str) -> bool {
    let own = operator(node);
    operators.split(' ').any(|it| it == own)
}

pub(super) fn is_logic(node: Node) -> bool {
    has_operator(node, "&& || and or")
}

/// Whether it names a variable, or a field of the object at hand.
pub(super) fn is_variable(node: Node) -> bool {
    let (parent, role) = (node.parent(), node.role());
    let is_own_field = node.is(MEMBERS) && node.nodes().len() == 4 && node.says("self|this");
    let is_other = ["function", "attribute", "field", "type", "constructor"].contains(&role)
        || role == "name" && parent.is("method_invocation|keyword_argument|qualified_identifier")
        || parent.is("function_declarator")
        || role == "name" && (parent.is(FUNCTIONS) || parent.kind().starts_with("class"));
    (node.is("identifier|field_identifier") && node.text() != "self" || is_own_field) && !is_other
}

/// Whether it names a field of some other object, as the `x` of `queen.x` does.
pub(super) fn is_field(node: Node) -> bool {
    let member = node.parent();
    ["attribute", "field", "property"].contains(&node.role())
        && !is_variable(member)
        && !["function", "object"].contains(&member.role())
        && !node.says("length|argv|stdin|stdout|in|out|err")
}

/// Whether a variable is being declared there.
pub(super) fn is_declared(node: Node) -> bool {
    ["name", "declarator", "parameter"].contains(&node.role()) || node.parent().is(PARAMETERS)
}

pub(super) fn is_block(node: Node) -> bool {
    node.is(BLOCKS)
}

pub(super) fn is_statement(node: Node) -> bool {
    let is_kind = node.kind().ends_with("_statement") && !node.kind().contains("import");
    let is_body = ["body", "consequence", "alternative"].contains(&node.role());
    (is_kind && !is_block(node) || node.is(DECLARATIONS) || node.is(LOOPS))
        && (is_block(node.parent()) || is_body || node.parent().is("else_clause"))
        && !node.children().next().is_some_and(|it| it.is("string"))
}

pub(super) fn is_simple(node: Node) -> bool {
    node.is("expression_statement") || node.is(DECLARATIONS)
}

pub(super) fn siblings(node: Node) -> Vec<Node> {
    if is_block(node.parent()) { node.parent().children().collect() } else { vec![node] }
}

pub(super) fn function_around(node: Node) -> Option<Node> {
    node.ancestors().find(|it| it.is(FUNCTIONS))
}

/// The list and the key, where a node looks one up or puts one in.
pub(super) fn list_and_key(node: Node) -> Option<[Node; 2]> {
    let (first, last) = (node.children().next()?, node.children().last()?);
    let is_wrapped = last.is(ARGUMENTS) || last.is("subscript_argument_list");
    let key = if is_wrapped {
        last.children().next().filter(|_| last.children().count() == 1)?
    } else {
        last
    };
    match () {
        _ if node.is(SUBSCRIPTS) => Some([first, key]),
        _ if node.is(CALLS) && first.is(MEMBERS) => Some([first.children().next()?, key]),
        _ if node.is(CALLS) && first.role() == "object" => Some([first, key]),
        _ => operator(node).ends_with("in").then_some([last, first]),
    }
}

impl<'a> Code<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        let (is_python, (variables, lists, functions)) =
            (sources.language() == "Python", <_>::default());
        let mut code = Self { sources, is_python, variables, lists, functions };
        for (_, node) in sources.nodes() {
            let parent = node.parent();
            let is_set = node.role() == "left" && !parent.is(BINARY);
            if is_variable(node) && (is_declared(node) || is_set) {
                let is_scope = |it: &Node| match is_python {
                    _ if it.is(FUNCTIONS) || it.is("preproc_function_def|parameter_list") => {
                        !it.is("parameter_list")
                            || it.parent().parent().is("declaration|field_declaration")
                    }
                    true => it.kind().contains("comprehension") || it.is("generator_expression"),
                    false => {
                        is_block(*it) || it.is(LOOPS) || it.is("class_body|field_declaration_list")
                    }
                };
                let scope = node.ancestors().find(|it| is_scope(it) && !node.is(MEMBERS));
                code.variables.extend(scope.or(node.ancestors().last()).map(|it| (node, it)));
            }
            let is_used = parent.is(MEMBERS) && parent.range().start == node.range().start
                || ["object", "right"].contains(&node.role())
                    && parent.is("method_invocation|for_in_clause|for_in_statement")
                || parent.is("array_declarator|pointer_declarator") && is_declared(node)
                || node.role() == "right" && parent.is(LOOPS);
            code.lists.extend(
                list_and_key(node).map(|it| it[0]).or(is_used.then_some(node)).map(Node::text),
            );
            if node.is(FUNCTIONS) {
                let holder = if node.child("name").or(node.child("declarator")).is_some() {
                    node
                } else {
                    parent
                };
                let is_name = |it: &Node| {
                    ["name", "declarator", "left"].contains(&it.role())
                        && it.kind().ends_with("identifier")
                        && it.nodes().len() == 1
                };
                let is_own = !node.is("lambda") || holder.is("assignment");
                let name = holder.nodes().find(is_name).filter(|_| is_own && !holder.is(ARGUMENTS));
                code.functions.extend(name.map(|it| (it.text(), node)));
            }
        }
        code
    }

    pub fn is_list(&self, node: Node) -> bool {
        self.lists.contains(node.text())
    }

    /// The variables that are known at `node`.
    pub fn known_at(&self, node: Node) -> Vec<Node<'a>> {
        let (mut seen, function) = (HashSet::new(), function_around(node));
        let is_known = |(name, scope): &&(Node, Node)| {
            let is_early = name.range().end <= node.range().start
                || function_around(*name) != function && !scope.is("translation_unit")
                || scope.kind().contains("comprehension")
                || scope.is("generator_expression");
            scope.holds(node) && is_early && self.functions.iter().all(|it| it.0 != name.text())
        };
        let known = self.variables.iter().filter(is_known).map(|it| it.0);
        known.filter(|it| seen.insert(it.text())).collect()
    }

    pub fn numbers_at(&self, node: Node) -> Vec<&'a str> {
        self.known_at(node).into_iter().filter(|&it| !self.is_list(it)).map(Node::text).collect()
    }

    /// The ways in which the program says N that can be used at `node`.
    pub fn sizes_at(&self, node: Node) -> Vec<&'a str> {
        let known = self.known_at(node);
        let is_known = |it: Node| known.iter().any(|name| name.text() == it.text());
        let is_size = |it: &Node| match it.text().rsplit('.').next().unwrap_or_default() {
            name if is_variable(*it) => is_size_name(name) && is_known(*it) && !self.is_list(*it),
            "8" => true,
            _ => {
                it.says("len (|. length|. size (")
                    && it.nodes().len() < 9
                    && it.nodes().any(is_known)
                    && (it.is(CALLS) || it.is(MEMBERS))
            }
        };
        let mut sizes = Vec::from_iter(self.sources.nodes().map(|it| it.1).filter(is_size));
        sizes.sort_by_key(|&it| (!is_variable(it), it.is(INTEGERS), it.text()));
        sizes.dedup_by_key(|it| it.text());
        let named = sizes.iter().filter(|&&it| is_variable(it)).count();
        sizes.into_iter().take(if named > 0 { named } else { 2 }).map(Node::text).collect()
    }

    /// Whether it calls one of the program's own functions.
    pub fn calls(&self, node: Node) -> bool {
        let is_own =
            |it: Node| !is_variable(it) && self.functions.iter().any(|own| own.0 == it.text());
        node.tokens().any(is_own)
    }
}
