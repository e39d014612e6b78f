//! Copies of a program with code of ours put in: one that holds many variants and chooses among them
//! as it runs, and one in which each statement first tells of itself.

use super::{Edit, Node, Sources};

const BLOCKS: &str = "block|constructor_body|compound_statement|statement_block";

impl Sources {
    /// Whether the variant with these edits can be built together with others.
    pub fn can_share(&self, edits: &[Edit]) -> bool {
        let is_inside = |Edit { file, range, .. }: &Edit| {
            let holds = |it: Node| it.range().start <= range.start && range.end <= it.range().end;
            self.files[*file].root().nodes().any(|it| holds(it) && is_site(it))
        };
        self.toolchain.is_script() || edits.iter().all(is_inside)
    }

    /// A copy with a choice at each site of these variants, which come with their numbers.
    pub(super) fn schema(&self, variants: &[(usize, &[Edit])]) -> Self {
        let is_java = self.language() == "Java";
        let chosen = if is_java { "queenshost.Host.variant" } else { "queensVariant" };
        let mut choices = Vec::new();
        for (file, site) in self.nodes().filter(|it| is_site(it.1)) {
            let mut all = String::new();
            for (number, edits) in variants.iter().filter(|it| it.1[0].file == file) {
                let text = site.replacing(edits.iter().map(|it| (it.range.clone(), &it.text)));
                let choice = match site.is(BLOCKS) {
                    _ if text == site.text() => continue,
                    true => format!("if ({chosen} == {number}) {text} else"),
                    false => format!("{chosen} == {number} ? {text} :"),
                };
                // A compiler quotes the lines that it refuses, so each names its variant.
                all.extend(choice.lines().map(|it| format!("{it} // {number}\n")));
            }
            // Java would refuse a whole method for one path without a `return`.
            let kind = site.parent().child("type").filter(|it| is_java && it.text() != "void");
            let end = if kind.is_some() { "throw null; }" } else { "}" };
            let (start, end) = if site.is(BLOCKS) { ("{ if (1 > 0)", end) } else { ("", "") };
            choices.extend(around(file, site, &format!("{start}\n{all}"), end));
        }
        self.edited(&choices)
    }

    /// A copy in which each statement first runs the `code` for its index, and those statements.
    pub fn probed(&self, code: impl Fn(usize) -> String) -> (Self, Vec<Node<'_>>) {
        let headed = (0..self.files.len()).filter(|_| self.language().starts_with('C'));
        let mut edits = Vec::from_iter(headed.map(|it| Edit::at(it, 0, "#include <stdio.h>\n")));
        let statements = Vec::from_iter(self.nodes().filter(|it| is_statement(it.1)));
        for (index, &(file, node)) in statements.iter().enumerate() {
            let (code, margin) = (code(index), self.files[file].margin(node.range().start));
            edits.extend(match margin.filter(|_| self.language() == "Python") {
                _ if !node.parent().is(BLOCKS) => around(file, node, &format!("{{{code}"), "}"),
                margin => around(file, node, &(code + margin.unwrap_or("")), ""),
            });
        }
        (self.edited(&edits), statements.into_iter().map(|it| it.1).collect())
    }
}

/// Whether it can be chosen at run time: a function's body, or the value of a Java field.
fn is_site(node: Node) -> bool {
    let is_field = node.role() == "value" && node.parent().parent().is("field_declaration");
    (node.is(BLOCKS) || is_field && !node.is("array_initializer"))
        && !node.ancestors().any(|it| it.is(BLOCKS) || it.is("preproc_arg"))
}

/// Whether it is a statement of a block, or a body by itself. A block counts only if it is empty.
fn is_statement(node: Node) -> bool {
    let is_body = ["body", "consequence", "alternative"].contains(&node.role());
    let is_code = ["_statement", "declaration", "_loop"].iter().any(|it| node.kind().ends_with(it));
    (if node.is(BLOCKS) { node.children().next().is_none() } else { is_code })
        && (is_body || node.parent().is(BLOCKS) || node.parent().is("else_clause"))
        && !node.parent().is("labeled_statement")
        && !node.ancestors().any(|it| it.is("preproc_arg"))
}

fn around(file: usize, node: Node, before: &str, after: &str) -> [Edit; 2] {
    [Edit::at(file, node.range().start, before), Edit::at(file, node.range().end, after)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources(text: &str) -> Sources {
        Sources::from_files(vec![("a.c".into(), text.into())], None).unwrap()
    }

    #[test]
    fn each_line_of_a_variant_names_it_for_the_compiler_to_quote() {
        let text = "void f() {\n  if (a)\n    g();\n}";
        let edit = Edit::at(0, text.find("a)").unwrap(), "!");
        let both = sources(text).schema(&[(7310005, &[edit])]);
        let own =
            Vec::from_iter(both.files[0].text.lines().filter(|it| it.ends_with("// 7310005")));
        assert!(own[1].contains("if (!a)") && own[2].contains("g();"), "{own:?}");
    }

    #[test]
    fn only_a_change_inside_a_function_shares_a_build() {
        let text = "int a[8];\nvoid f(int n) { g(n); }";
        let shares = |at| sources(text).can_share(&[Edit::at(0, text.find(at).unwrap(), "")]);
        assert_eq!(["8", "n)", "g(", "}"].map(shares), [false, false, true, true]);
    }
}
