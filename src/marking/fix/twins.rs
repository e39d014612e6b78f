//! What a program lacks, made from what it has: a mark, an undo, a test or a step.

use super::changes::Changer;
use super::code::{
    DECLARATIONS, FUNCTIONS, LOOPS, function_around, is_logic, is_simple, is_statement,
    is_variable, list_and_key, operator,
};
use super::layout::Side;
use super::rules::spelt;
use crate::programs::Node;

impl<'a> Changer<'a> {
    /// Adds the inverse of a run on the other side of a call, the like of it for another list, or itself again.
    pub fn add_twins(&mut self, run: &[Node<'a>], all: &[Node<'a>], at: usize) {
        let inverses = Vec::from_iter(run.iter().map(|&it| self.inverses(it)));
        let each = |choice: usize| {
            Vec::from_iter(inverses.iter().map(|it| &*it[choice.min(it.len() - 1)])).join("\n")
        };
        let choices = if run.len() == 1 { inverses[0].len() } else { 2 };
        let reset = Vec::from_iter(run.iter().map(|&it| self.assignment(it))).join("\n");
        for (index, &other) in all.iter().enumerate().filter(|it| !run.contains(it.1)) {
            let side = if index > at { Side::After } else { Side::Before };
            if self.code.calls(other)
                && function_around(other).is_some()
                && !run[0].is(DECLARATIONS)
                && !self.prints(run[0])
            {
                for choice in 0..choices {
                    self.insert(
                        "undo",
                        2 + (choice as i32).min(3) + i32::from(index < at),
                        other,
                        side,
                        &each(choice),
                    );
                }
            }
            if other.is("while_statement") && index > at && run.len() == 1 && reset.contains('=') {
                let name = run[0].nodes().find(|&it| is_variable(it)).map_or("=", Node::text);
                for user in other.nodes().filter(|&it| is_simple(it) && it.says(name)) {
                    self.insert("step", 4, user, Side::After, &reset);
                }
            }
            if other.is(LOOPS) && index > at + run.len() && run.iter().all(|it| it.says("=")) {
                // One declaration may set several names, of which only one needs it again.
                let parts = reset.split_inclusive(';').map(str::trim).filter(|_| run.len() == 1);
                for text in [&*reset].into_iter().chain(parts) {
                    self.insert("step", 1, other, Side::Before, text);
                }
            }
        }
        if let [one] = *run {
            self.for_other_lists(one)
                .iter()
                .for_each(|it| self.insert("undo", 3, one, Side::After, it));
            let code = self.code;
            let is_list = |it: &Node| is_variable(*it) && code.is_list(*it);
            let first =
                one.nodes().find(is_list).filter(|it| it.range().start == one.range().start);
            for list in first.into_iter().filter(|_| !code.sources.prints(one)) {
                for other in code.known_at(one).into_iter().filter(is_list) {
                    let twin = one.replacing([(list.range(), other.text())]);
                    self.insert("step", 5, one, Side::After, &twin);
                }
            }
        }
    }

    /// What could take a statement back, the likeliest first. A swap takes back itself.
    fn inverses(&self, statement: Node<'a>) -> Vec<String> {
        let mut texts = Vec::new();
        for node in statement.nodes().rev() {
            let rules = self.rules.iter().filter(|it| it.kind == "inverse");
            let mut others = Vec::from_iter(rules.flat_map(|it| it.apply(self.code, node, None)));
            if node.is("string|char_literal|character_literal") && node.text().len() == 3 {
                others.extend(self.squares_but(node).into_iter().map(String::from));
            } else if self.code.functions.iter().any(|it| it.0 == node.text()) {
                others.extend(self.code.functions.iter().map(|it| it.0.to_owned()));
            }
            let alike = || {
                statement.nodes().filter(|it| {
                    it.text() == node.text() && it.parent().kind() == node.parent().kind()
                })
            };
            texts.extend(
                others.iter().map(|text| statement.replacing(alike().map(|it| (it.range(), text)))),
            );
        }
        texts.insert(texts.len().min(2), statement.text().into());
        texts
    }

    /// The same mark or test, for each other list and key that the program uses together.
    fn for_other_lists(&self, node: Node<'a>) -> Vec<String> {
        let Some([list, key]) = node.nodes().filter_map(list_and_key).find(|it| is_variable(it[0]))
        else {
            return Vec::new();
        };
        let known = self.code.known_at(node);
        let is_known =
            |it: Node| !is_variable(it) || known.iter().any(|name| name.text() == it.text());
        let pairs = self.source.root().nodes().filter_map(list_and_key);
        let twin = |[other, its_key]: [Node<'a>; 2]| {
            let lists = node
                .nodes()
                .filter(|it| it.text() == list.text())
                .map(|it| (it.range(), other.text()));
            node.replacing(lists.chain([(key.range(), its_key.text())]))
        };
        pairs
            .filter(|it| {
                is_variable(it[0])
                    && it[0].text() != list.text()
                    && is_known(it[0])
                    && it[1].nodes().all(is_known)
            })
            .map(twin)
            .collect()
    }

    /// Joins a test with one that is its mirror image, or that is made of its parts.
    pub fn add_test(&mut self, test: Node<'a>) {
        let mut twins = self.for_other_lists(test);
        let rules = self.rules.iter().filter(|it| it.kind == "other test");
        twins.extend(rules.flat_map(|it| it.apply(self.code, test, None)));
        let flip = |it: Node| (it.range(), if it.text() == "+" { "-" } else { "+" });
        let signs = Vec::from_iter(test.tokens().filter(|it| it.is("+|-")).map(flip));
        twins.extend(
            signs
                .iter()
                .map(|it| vec![it.clone()])
                .chain((signs.len() > 1).then(|| signs.clone()))
                .map(|it| test.replacing(it)),
        );
        let differences = test
            .nodes()
            .filter(|&it| operator(it) == "-")
            .filter_map(|it| it.child("left").zip(it.child("right")));
        twins.extend(
            differences
                .map(|(a, b)| test.replacing([(a.range(), b.text()), (b.range(), a.text())])),
        );
        let both = spelt("OR AND", self.code.sources.language());
        let joint = if is_logic(test.parent()) { operator(test.parent()) } else { &both };
        for (twin, word) in twins.iter().flat_map(|it| joint.split(' ').map(move |word| (it, word)))
        {
            self.add(
                "test",
                4,
                test,
                vec![(test.range(), format!("{} {word} {twin}", test.text()))],
            );
        }
    }

    /// Adds what has no twin beside it: a jump, a step, a name's scope, or a walk in the other direction.
    pub fn add_missing(&mut self, node: Node<'a>, all: &[Node<'a>], at: usize) {
        let (code, function) = (self.code, function_around(node));
        let above = || node.ancestors().take_while(|it| !it.is(FUNCTIONS));
        let spell = |text: &str| spelt(text, code.sources.language());
        if at + 1 == all.len() && !node.is("return_statement|break_statement|continue_statement") {
            let jumps = if above().any(|it| it.is(LOOPS)) { "break|continue|" } else { "" };
            let returns =
                if function.is_some() { "return|return TRUE|return FALSE|return 1" } else { "" };
            for jump in format!("{jumps}{returns}").split_terminator('|') {
                self.insert("jump", 4, node, Side::After, &spell(&format!("{jump}END")));
            }
            for name in code
                .numbers_at(node)
                .into_iter()
                .filter(|_| code.is_python || !node.parent().parent().is(FUNCTIONS))
            {
                let tests = |it: Node| {
                    it.is("while_statement")
                        && it.child("condition").is_some_and(|it| it.says(name))
                };
                let weight = if above().take(2).any(tests) { 3 } else { 7 };
                for sign in ["+", "-"]
                    .into_iter()
                    .take(if above().any(|it| it.is("while_statement")) { 2 } else { 1 })
                {
                    self.insert(
                        "step",
                        weight,
                        node,
                        Side::After,
                        &format!("{name} {sign}= 1{}", spell("END")),
                    );
                }
            }
        }
        if code.is_python
            && function.is_some_and(|it| it == node.parent().parent())
            && !all[..at].iter().any(|&it| is_statement(it))
        {
            let set = node.parent().nodes().filter(|it| {
                it.is("identifier")
                    && it.role() == "left"
                    && it.parent().kind().contains("assignment")
            });
            for (name, word) in set.flat_map(|it| [(it.text(), "global"), (it.text(), "nonlocal")])
            {
                self.insert("scope", 4, node, Side::Before, &format!("{word} {name}"));
            }
        }
        if node.is(LOOPS) && node.says("return|break") && !code.calls(node) {
            let setting = all[..at]
                .iter()
                .rev()
                .take(2)
                .take_while(|it| is_simple(**it) && it.says("="))
                .count();
            let mut names =
                Vec::from_iter(node.nodes().filter(|&it| is_variable(it)).map(Node::text));
            names.sort_unstable();
            names.dedup();
            for name in names {
                let rules = || self.rules.iter().filter(|it| it.kind == "mirror");
                let mirrored = |it: Node| {
                    Some((
                        it.range(),
                        rules().flat_map(|rule| rule.apply(code, it, Some(name))).next()?,
                    ))
                };
                let image = |part: Node| part.replacing(part.nodes().filter_map(mirrored));
                let lines = all[at - setting..at].iter().map(|&it| self.undeclared(it, image(it)));
                let text =
                    Vec::from_iter(lines.chain([self.unindented(node, &image(node))])).join("\n");
                if node.nodes().filter_map(mirrored).count() > 0 {
                    self.insert("test", 5, node, Side::After, &text);
                }
            }
        }
    }

    fn assignment(&self, statement: Node) -> String {
        self.undeclared(statement, statement.text().into())
    }

    /// The text of a statement, which is an assignment if the statement is a declaration.
    fn undeclared(&self, statement: Node, text: String) -> String {
        let first = statement
            .children()
            .find(|it| it.kind().ends_with("declarator") && statement.is(DECLARATIONS));
        first.map_or(text.clone(), |it| {
            text[it.range().start - statement.range().start..].replace(',', ";")
        })
    }
}
