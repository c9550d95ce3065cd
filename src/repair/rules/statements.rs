//! Whole statements: which edits each is open to, and those of jumps, `if` and `global`.

use tree_sitter::Node;

use super::spot::Spot;
use super::{Cost, Kind, Proposals};
use crate::syntax::gaps::JUMPS;

impl<'t> Proposals<'_, 't> {
    pub fn change_statements(&mut self, spots: &[Spot<'_, 't>]) {
        let code = self.code;
        for &node in &code.nodes {
            if !self.is_open(node) {
                continue;
            }
            match code.kind(node) {
                Kind::If => self.change_if(node),
                Kind::Function => self.share_globals(node, spots),
                kind if JUMPS.contains(&kind) => self.change_jump(node),
                _ => {}
            }
            let kinds = [
                Kind::Simple,
                Kind::If,
                Kind::Loop,
                Kind::Break,
                Kind::Continue,
                Kind::Return,
            ];
            if code.is(node, &kinds) && code.is_statement(node) {
                self.relocate(node, spots);
            }
        }
        for spot in spots {
            self.add_jumps(spot);
            self.add_calls(spot);
        }
    }

    /// Whether a `return` with no value would do here.
    pub fn may_return(&self, node: Node<'t>) -> bool {
        let function = self.code.nearest(node, &[Kind::Function, Kind::Lambda]);
        function.is_some_and(|function| match self.variables.result_of(function) {
            Some(result) => result == "void",
            None => self.code.dialect.compiled.is_none(),
        })
    }

    pub fn is_in_loop(&self, node: Node<'t>) -> bool {
        let nearest = self
            .code
            .nearest(node, &[Kind::Loop, Kind::Function, Kind::Lambda]);
        nearest.is_some_and(|it| self.code.kind(it) == Kind::Loop)
    }

    fn jumps_at(&self, node: Node<'t>) -> Vec<(Cost, String)> {
        let mut jumps = Vec::new();
        if self.is_in_loop(node) {
            jumps.extend([(0, "break"), (2, "continue")]);
        }
        if self.may_return(node) {
            jumps.push((4, "return"));
        }
        let statement = |(cost, jump)| (cost, self.code.dialect.statement(jump));
        jumps.into_iter().map(statement).collect()
    }

    fn change_jump(&mut self, jump: Node<'t>) {
        for (cost, other) in self.jumps_at(jump) {
            self.replace(9 + cost, jump, other);
        }
    }

    fn add_jumps(&mut self, spot: &Spot<'_, 't>) {
        let gap = spot.gap;
        if gap.before.is_none() {
            let is_in_if = self.code.is_under(gap.body, &[Kind::If, Kind::Else]);
            for (cost, jump) in self.jumps_at(gap.beside()) {
                self.insert(if is_in_if { 14 } else { 20 } + cost, gap, jump);
            }
        }
    }

    fn change_if(&mut self, node: Node<'t>) {
        let code = self.code;
        let (Some(word), Some(body)) = (node.child(0), node.child_by_field_name("consequence"))
        else {
            return;
        };
        if word.kind() == "elif" {
            return self.replace(22, word, "if");
        }
        let statements = code.statements(body);
        let Some((first, last)) = statements.first().zip(statements.last()) else {
            return;
        };
        if node.child_by_field_name("alternative").is_some() || !code.is_under(node, &[Kind::Block])
        {
            return;
        }
        if code.can_finish(body) {
            self.replace(22, node, code.lifted(first.start_byte()..last.end_byte()));
            self.replace(26, word, "while");
        }
        // The `if` after it should be its `else`.
        let next = node
            .next_named_sibling()
            .filter(|&it| code.kind(it) == Kind::If && !code.is_frozen(it));
        if let Some(next) = next.filter(|_| code.can_finish(body)) {
            let word = if code.dialect.compiled.is_some() {
                "else "
            } else {
                "el"
            };
            let text = code.lifted(node.start_byte()..next.start_byte())
                + word
                + &code.lifted(next.byte_range());
            self.replace_range(22, node.start_byte()..next.end_byte(), text);
        }
    }

    /// Without `global`, a Python function that assigns to a global makes a variable of its own.
    fn share_globals(&mut self, function: Node<'t>, spots: &[Spot<'_, 't>]) {
        let code = self.code;
        let body = function
            .child_by_field_name("body")
            .filter(|_| code.dialect.compiled.is_none());
        let Some(spot) = spots.iter().find(|spot| Some(spot.gap.body) == body) else {
            return;
        };
        let targets = (code
            .inside(function)
            .iter()
            .filter(|&&it| code.kind(it) == Kind::Assignment))
        .filter_map(|it| it.child_by_field_name("left"));
        for name in targets.map(|target| code.text(target)) {
            for outer in self.variables.all.iter().filter(|it| it.name == name) {
                match code.function_of(outer.declared) {
                    None => self.insert(16, spot.gap, format!("global {name}")),
                    own if own == code.function_of(function) => {
                        self.insert(16, spot.gap, format!("nonlocal {name}"))
                    }
                    _ => {}
                }
            }
        }
    }
}
