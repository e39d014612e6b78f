//! Copies of a program with code of ours put in: one that holds many variants and chooses among them
//! as it runs, one that counts its steps, and one that tells which statements run.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Edit, Node, Sources};

/// A variant's number is this much more than its index, so that it is like no other in a source.
pub(super) const FIRST_NUMBER: usize = 7_310_000;
const BLOCKS: &str = "block|constructor_body|compound_statement|statement_block";

impl Sources {
    /// Whether the variant with these edits can be built together with others.
    pub fn can_share(&self, edits: &[Edit]) -> bool {
        self.toolchain.is_script() || edits.iter().all(|it| site(self, it).is_some())
    }

    /// A copy in which each of these statements, with the index of its file, says [`ran`] on standard
    /// error when it is first reached.
    pub fn traced(&self, statements: &[(usize, Node)]) -> Self {
        let trace = match self.language() {
            "Python" => "# in globals() or globals().update({#: __import__('os').write(2, b#)})",
            "Java" => "if (System.setProperty(#, \"\") == null) System.err.append(#).flush();",
            "JavaScript" => "if (!globalThis[#]) console.error(globalThis[#] = #);",
            _ => "{ static int queensRan; if (!queensRan) perror(#); queensRan = 1; }",
        };
        let headed = (0..self.files.len()).filter(|_| self.language().starts_with('C'));
        let mut edits = Vec::from_iter(headed.map(|it| Edit::at(it, 0, "#include <stdio.h>\n")));
        for (index, &(file, node)) in statements.iter().enumerate() {
            edits.extend(self.ahead(file, node, &trace.replace('#', &format!("{:?}", ran(index)))));
        }
        self.edited(&edits)
    }

    /// The edits that run `code` before a statement, or first in a block.
    fn ahead(&self, file: usize, node: Node, code: &str) -> Vec<Edit> {
        let (source, Range { start, end }) = (&self.files[file], node.range());
        if self.language() == "Python" {
            vec![Edit::at(file, start, &format!("{code}{}", source.margin(start).unwrap_or("; ")))]
        } else if node.is(BLOCKS) {
            vec![Edit::at(file, start + 1, code)]
        } else if node.parent().is(BLOCKS) {
            vec![Edit::at(file, start, code)]
        } else {
            vec![Edit::at(file, start, &format!("{{{code}")), Edit::at(file, end, "}")]
        }
    }
}

/// What the [traced](Sources::traced) statement with this index says. The source has the tab as an
/// escape, so a line that an error message quotes is not taken for this.
pub fn ran(index: usize) -> String {
    format!("<ran\t{index}>")
}

/// The smallest part around an edit that can be chosen at run time. A declaration cannot.
fn site<'a>(sources: &'a Sources, edit: &Edit) -> Option<Node<'a>> {
    let is_site = |it: &Node| {
        let is_statement = it.kind().ends_with("_statement") && !it.is("case_statement")
            || it.is("for_range_loop");
        let is_field = it.role() == "value"
            && it.parent().parent().is("field_declaration")
            && !it.is("array_initializer");
        // A stray semicolon takes the place of what follows it, so a change to it reaches further.
        let is_stray = it
            .nodes()
            .last()
            .is_some_and(|it| it.is(";") && (!it.role().is_empty() || it.parent().text() == ";"));
        // What is put beside a statement, or after a body, can share its braces only in a block.
        let is_inside = it.is(BLOCKS) && edit.range.start < it.range().end;
        let holds_edit = !edit.range.is_empty() || is_inside || it.parent().is(BLOCKS);
        (it.is(BLOCKS) || is_statement || is_field)
            && holds_edit
            && !is_stray
            && !it.parent().is("labeled_statement|switch_statement|translation_unit")
            && !it.ancestors().any(|it| it.is("preproc_arg"))
    };
    let file = &sources.files[edit.file];
    let old = &file.text[edit.range.clone()];
    let start = edit.range.end - old.trim_start().len();
    let inner = file.root().around(start..start + old.trim().len());
    let site = [inner].into_iter().chain(inner.ancestors()).find(is_site);
    site.filter(|it| !it.nodes().any(|it| it.kind().starts_with("preproc")))
}

/// The sources with a choice at each site of these variants, which come with their indexes.
pub(super) fn schema(sources: &Sources, variants: &[(usize, &[Edit])]) -> Sources {
    let is_java = sources.language() == "Java";
    let chosen = if is_java { "queenshost.QueensHost.variant" } else { "queensVariant" };
    let mut choices = BTreeMap::<_, (Node, String)>::new();
    for &(index, edits) in variants {
        let mut sites: Vec<_> =
            edits.iter().filter_map(|it| Some((it.file, site(sources, it)?))).collect();
        sites.sort_by_key(|(file, it)| (*file, it.range().start, usize::MAX - it.range().end));
        sites.dedup_by(|inner, outer| inner.0 == outer.0 && outer.1.holds(inner.1));
        for (file, site) in sites {
            let own =
                edits.iter().filter(|it| it.file == file).map(|it| (it.range.clone(), &*it.text));
            let (number, text) = (FIRST_NUMBER + index, site.replacing(own).replace('\r', ""));
            let choice = match site.role() {
                "value" => format!("{chosen} == {number} ? {text} :\n"),
                _ => format!("if ({chosen} == {number}) {{ {text} }} else\n"),
            };
            let key = (file, site.range().start, usize::MAX - site.range().end);
            // A compiler quotes the lines that it refuses, so each names its variant.
            choices.entry(key).or_insert((site, "\n".into())).1 +=
                &choice.replace('\n', &format!(" // {number}\n"));
        }
    }
    let mut edits = Vec::new();
    // Where one site ends and the next begins, the end comes first.
    for (&(file, ..), (site, _)) in choices.iter().filter(|it| it.1.0.role() != "value") {
        edits.push(Edit::at(file, site.range().end, "}"));
    }
    for ((file, start, _), (site, choices)) in choices {
        let brace = if site.role() == "value" { "" } else { "{" };
        edits.push(Edit::at(file, start, &format!("{brace}{choices}")));
    }
    let schema = sources.edited(&edits);
    if is_java { with_any_flow(&schema) } else { schema }
}

/// Java refuses a whole method if one path through it lacks a value or a `return`.
fn with_any_flow(sources: &Sources) -> Sources {
    let edits = sources.nodes().flat_map(|(file, node)| {
        let (range, parent) = (node.range(), node.parent());
        let kind = || parent.child("type").map_or("", Node::text);
        match node.kind() {
            "final" => vec![Edit { file, range, text: String::new() }],
            "block" if parent.is("method_declaration") && kind() != "void" => vec![
                Edit::at(file, range.start, "{ if (true) "),
                Edit::at(file, range.end, " throw new Error(); }"),
            ],
            "variable_declarator"
                if parent.is("local_variable_declaration") && node.child("value").is_none() =>
            {
                let value = match kind() {
                    "int" | "long" | "char" | "double" if !node.says("[") => " = 0",
                    "boolean" if !node.says("[") => " = false",
                    "byte" | "short" | "float" => "",
                    _ => " = null",
                };
                vec![Edit::at(file, range.end, value)]
            }
            _ => Vec::new(),
        }
    });
    sources.edited(&Vec::from_iter(edits))
}

/// Java and JavaScript cannot stop a thread, so there each loop and call tells the host of itself.
pub(super) fn counting_steps(sources: Sources) -> Sources {
    let step = match sources.language() {
        "Java" => "queenshost.QueensHost.step();",
        "JavaScript" => "queensStep();",
        _ => return sources,
    };
    let edits = sources.nodes().flat_map(|(file, node)| {
        let is_code = node.is("block|statement_block") || node.kind().ends_with("_statement");
        if is_code && node.role() == "body" && !node.parent().is("labeled_statement") {
            sources.ahead(file, node, step)
        } else if node.text() == "System" && node.parent().text().starts_with("System.exit") {
            vec![Edit { file, range: node.range(), text: "queenshost.QueensHost".into() }]
        } else {
            Vec::new()
        }
    });
    sources.edited(&Vec::from_iter(edits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_of_a_variant_names_it_for_the_compiler_to_quote() {
        let text = "void f() {\n  if (a)\n    g();\n}";
        let sources = Sources::from_files(vec![("a.c".into(), text.into())], None).unwrap();
        let edit = Edit::at(0, text.find("a)").unwrap(), "!");
        let both = schema(&sources, &[(5, &[edit])]);
        let own =
            Vec::from_iter(both.files[0].text.lines().filter(|it| it.ends_with("// 7310005")));
        assert!(own[0].contains("if (!a)") && own[1].contains("g();"), "{own:?}");
    }

    #[test]
    fn what_is_put_after_a_body_stays_outside_it() {
        let text = "void f() { if (a) { g(); } }";
        let sources = Sources::from_files(vec![("a.c".into(), text.into())], None).unwrap();
        let edit = Edit::at(0, text.len() - 2, " h();");
        assert_eq!(site(&sources, &edit).map(Node::text), Some("if (a) { g(); }"));
    }
}
