//! Changes to whole statements: moved, dropped or missing.

use super::changes::Changer;
use super::code::{
    DECLARATIONS, LOOPS, function_around, is_block, is_declared, is_simple, is_statement,
    is_variable, siblings,
};
use super::layout::Side;
use crate::programs::Node;

impl<'a> Changer<'a> {
    pub fn change_statement(&mut self, node: Node<'a>) {
        if self.code.is_at("test", node) {
            self.add_test(node);
        } else if node.text() == "else" && !self.code.is_python {
            self.replace("jump", 4, node, String::new());
        }
        if !is_statement(node) {
            return;
        }
        let all = siblings(node);
        let at = all.iter().position(|it| *it == node).expect("it is among its siblings");
        let is_plain = |it: &&Node| is_simple(**it) && !self.code.calls(**it);
        let plain = &all[at..at + all[at..].iter().take_while(is_plain).count()];
        let is_first = at == 0 || !is_plain(&&all[at - 1]);
        let mut runs = vec![&all[at..=at]];
        runs.extend(
            [plain]
                .into_iter()
                .filter(|it| it.len() > 1 && (is_first || at + it.len() == all.len())),
        );
        runs.extend([&all[at..]].into_iter().filter(|it| (2..5).contains(&it.len()) && at > 0));
        runs.dedup();
        for run in runs {
            self.shift(run);
            if run.iter().all(|&it| is_simple(it)) {
                self.add_twins(run, &all, at);
            }
        }
        if !self.prints(node) && !node.is(DECLARATIONS) {
            self.add("drop", if node.is(LOOPS) { 6 } else { 4 }, node, vec![self.removal(&[node])]);
        }
        // A stray semicolon takes the place of what follows it, so the change reaches that far.
        if node.text() == ";"
            && let Some(next) =
                node.parent().parent().children().find(|it| it.range().start >= node.range().end)
        {
            let rest = self.source.text[node.range().end..next.range().end].into();
            self.add("drop", 0, node, vec![(node.range().start..next.range().end, rest)]);
        }
        self.add_missing(node, &all, at);
    }

    /// Whether it prints, by itself or through a function that does nothing else.
    pub fn prints(&self, node: Node) -> bool {
        let prints = |it: Node| self.code.sources.prints(it);
        let is_printer =
            |&(name, it): &(&str, Node)| node.says(name) && prints(it) && !it.holds(node);
        prints(node) || self.code.functions.iter().any(is_printer)
    }

    /// Moves some statements to each place that is near.
    fn shift(&mut self, run: &[Node<'a>]) {
        let (first, span) = (run[0], run[0].range().start..run[run.len() - 1].range().end);
        let function = function_around(first);
        let is_outside = |it: &Node| !span.contains(&it.range().start);
        let is_own = |it: &Node| is_statement(*it) && function_around(*it) == function;
        let body = function.unwrap_or(self.source.root());
        let others = Vec::from_iter(body.nodes().filter(is_outside).filter(is_own));
        let depth = |node: Node| node.ancestors().filter(|&it| is_statement(it)).count();
        let reach = if is_simple(first) && run.len() == 1 { 3 } else { 2 };
        for (anchor, side) in others.iter().flat_map(|&it| [(it, Side::Before), (it, Side::After)])
        {
            let place =
                if side == Side::Before { anchor.range().start } else { anchor.range().end };
            let between = place.min(span.end)..place.max(span.start);
            let is_passed =
                |it: Node| between.start <= it.range().start && it.range().end <= between.end;
            let outermost = |it: &&Node| {
                is_passed(**it) && !it.ancestors().any(|it| is_own(&it) && is_passed(it))
            };
            let passed = others.iter().filter(outermost).count();
            let distance = passed + depth(anchor).abs_diff(depth(first));
            // The place before a statement is also the place after the one before it.
            let is_twice =
                side == Side::Before && siblings(anchor)[0] != anchor || anchor.text() == ";";
            let moves = distance > 0 || anchor.parent() != first.parent();
            if !is_twice && moves && distance <= reach && self.keeps_scopes(run, anchor, place) {
                let (removal, text) = (self.removal(run), self.text_of(run));
                let inside = anchor.holds(first).then(|| removal.clone());
                let mut edits = vec![self.insertion(anchor, side, &text, inside.clone())];
                edits.extend(inside.is_none().then_some(removal));
                let is_large = run.len() > 1 || first.is(LOOPS);
                self.add(
                    "move",
                    (2 + 2 * passed + distance) as i32 + i32::from(is_large),
                    first,
                    edits,
                );
            }
        }
    }

    /// Whether each name is still declared where it is used, once `run` is at `place` by `anchor`.
    /// A C compiler reports only the first that is not, so each would cost a build.
    fn keeps_scopes(&self, run: &[Node<'a>], anchor: Node, place: usize) -> bool {
        let is_moved = |node: Node| run.iter().any(|it| it.holds(node));
        let block = if is_block(anchor.parent()) { anchor.parent() } else { anchor };
        let mut names =
            run[0].ancestors().filter(|&it| is_block(it) || it.is(LOOPS)).flat_map(|scope| {
                let own = scope.children().filter(|it| it.is(DECLARATIONS)).flat_map(Node::nodes);
                own.filter(|&it| is_variable(it) && is_declared(it)).map(move |it| (it, scope))
            });
        let is_kept = |(name, scope): (Node, Node)| {
            let mut uses = scope.tokens().filter(|it| it.text() == name.text());
            match is_moved(name) {
                true => uses.all(|it| is_moved(it) || block.holds(it) && it.range().start >= place),
                false => {
                    !uses.any(is_moved)
                        || scope != anchor && scope.holds(anchor) && name.range().end <= place
                }
            }
        };
        names.all(is_kept)
    }
}
