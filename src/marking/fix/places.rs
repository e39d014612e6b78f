//! The places in a program to which a rule can be confined.

use super::code::*;
use crate::programs::Node;

const BRACKETS: &str = "parenthesized_expression|condition_clause";

impl Code<'_> {
    /// Whether `node` is at one of the places that rules name.
    pub fn is_at(&self, place: &str, node: Node) -> bool {
        let (parent, role) = (node.parent(), node.role());
        let is_sum = |it: Node| {
            has_operator(it, "+ - *")
                && !it.nodes().any(|it| it.kind().contains("string") || it.is("list"))
        };
        let is_given =
            ["value", "right"].contains(&role) && !parent.is(BINARY) && !parent.is(SUBSCRIPTS);
        let is_dimension = || {
            role == "size"
                || parent.is("dimensions_expr")
                || operator(parent) == "*" && parent.text().starts_with('[')
                || parent.is(ARGUMENTS)
                    && (parent.parent().is("new_expression|init_declarator")
                        || parent.parent().says("Array|assign|resize|calloc|vector"))
        };
        let is_key = || {
            parent
                .ancestors()
                .take(1)
                .chain([parent])
                .any(|it| list_and_key(it).is_some_and(|it| it[1] == node))
        };
        let is_number = || {
            let is_plain = is_variable(node) && !self.is_list(node) && !is_declared(node);
            (is_plain
                || is_sum(node)
                || node.is(SUBSCRIPTS) && !is_given
                || node.is(CALLS) && node.says("len|abs|size")
                || node.text().ends_with(".length"))
                && (is_given
                    || parent.is(ARGUMENTS)
                    || is_key()
                    || is_dimension()
                    || parent.is("return_statement|slice")
                    || has_operator(parent, "< <= > >= == != === !== << >>")
                    || parent.is("parenthesized_expression") && is_sum(node))
        };
        match place {
            "any" => !node.is("expression_statement") && node.is_named(),
            "word" => {
                node.nodes().len() == 1
                    && !parent.kind().contains("string")
                    && !parent.is(
                        "template_argument_list|type_arguments|template_parameter_list|asterisk",
                    )
                    && !parent.kind().ends_with("declarator")
                    && !parent.is("keyword_argument|pointer_expression")
                    && !node.is(INTEGERS)
            }
            "statement" => is_statement(node),
            "in-loop" => is_statement(node) && node.ancestors().any(|it| it.is(LOOPS)),
            // A `continue` at the end of a turn does nothing.
            "before-the-end" => {
                let mut inside =
                    [node].into_iter().chain(node.ancestors()).take_while(|it| !it.is(LOOPS));
                self.is_at("in-loop", node) && inside.any(|it| siblings(it).last() != Some(&it))
            }
            "call" => {
                is_statement(node)
                    && node.children().last().is_some_and(|it| it.is(CALLS) && self.calls(it))
                    && !self.sources.prints(node)
            }
            "argument" => parent.is(ARGUMENTS),
            "parameter" => {
                parent.is("parameter_declaration")
                    && role == "declarator"
                    && parent.parent().parent().parent().is(FUNCTIONS)
            }
            "number" => is_number(),
            "index" => is_number() && (is_key() || is_given && is_sum(node)),
            "size" => (is_number() || node.is(INTEGERS)) && is_dimension(),
            "term" => {
                is_sum(node)
                    || node.is("parenthesized_expression") && parent.is(BINARY)
                    || has_operator(node, "<< >> | &")
            }
            "bits" => has_operator(node, "|") && !has_operator(parent, "|"),
            "literal" => {
                node.is(INTEGERS)
                    && role != "size"
                    && (node.text().len() > 1
                        || node.text() > "2"
                        || parent.is(BINARY) && !is_sum(parent)
                        || is_given)
            }
            "start" => is_number() && (is_given || parent.parent().text().starts_with("range")),
            "start-of-loop" => parent.is(LOOPS) && role.starts_with("init"),
            "flag" => {
                !parent.is(BINARY)
                    && !is_key()
                    && !parent.kind().starts_with("unary")
                    && !parent.is("augmented_assignment")
            }
            "list" => {
                is_variable(node)
                    && self.is_list(node)
                    && (is_given && !parent.is(LOOPS)
                        || parent.is(ARGUMENTS)
                        || parent.is("yield|yield_expression|return_statement")
                        || role == "right" && parent.is(LOOPS))
            }
            "stored" => self.is_at("list", node) && (is_given || !self.calls(parent.parent())),
            "test" => {
                !is_logic(node) && !node.is(BRACKETS) && node.is_named() && self.is_tested(node)
            }
            "guarded" => {
                self.is_tested(node)
                    || parent.is(BINARY) && role != "right" && self.is_tested(parent)
            }
            _ => unreachable!("there is no place {place}"),
        }
    }

    fn is_tested(&self, node: Node) -> bool {
        let parent = node.parent();
        node.role() == "condition"
            || is_logic(parent)
            || parent.is("if_clause")
            || parent.is(BRACKETS) && self.is_tested(parent)
            || has_operator(node, "== != === !== in")
    }
}
