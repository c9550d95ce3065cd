//! Whole statements: superfluous, in the wrong place or block, needed once more, or the wrong jump.

use tree_sitter::Node;

use super::super::gaps::JUMPS;
use super::super::roles::{Fit, words};
use super::super::variables::{INTEGER, are_among};
use super::spot::Spot;
use super::{Change, Cost, Kind, Proposals};

/// A statement is moved or repeated within this many lines. One of a single line is repeated anywhere.
const FURTHEST: u32 = 40;
/// Of one function at one gap.
const MOST_CALLS: usize = 6;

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

    /// Deletes a statement, moves it, or repeats it elsewhere as it is or for the other coordinate.
    fn relocate(&mut self, statement: Node<'t>, spots: &[Spot<'_, 't>]) {
        let code = self.code;
        let Some(block) = statement.parent() else {
            return;
        };
        let siblings = code.statements(block);
        let can_go = code.kind(block) == Kind::Block && siblings.len() > 1;
        let is_jump = JUMPS.contains(&code.kind(statement));
        let lines = (statement.end_position().row - statement.start_position().row) as Cost;
        if can_go {
            self.push(
                if is_jump { 16 } else { 20 + lines },
                vec![Change::Delete(statement)],
            );
        } else if let Some(other) = block.parent().filter(|&it| code.kind(it) == Kind::Else) {
            match code.dialect.compiled {
                None => self.push(18, vec![Change::Delete(other)]),
                Some(_) => self.push(18, vec![Change::Delete(statement)]),
            }
        }
        let needed = self.variables.needed_by(statement);
        let (text, function) = (
            code.lifted(statement.byte_range()),
            code.function_of(statement),
        );
        let comment = code
            .rest_of_line(statement)
            .filter(|_| code.starts_line(statement))
            .unwrap_or("");
        let leaves_loop = code.inside(statement).iter().any(|&it| {
            code.is(it, &[Kind::Break, Kind::Continue])
                && code
                    .nearest(it, &[Kind::Loop])
                    .is_none_or(|it| it.start_byte() < statement.start_byte())
        });
        let returns = code
            .inside(statement)
            .iter()
            .any(|&it| code.kind(it) == Kind::Return);
        let twin = self.roles.mirrored(&text);
        for spot in spots {
            let gap = spot.gap;
            let is_within =
                statement.byte_range().contains(&gap.body.start_byte()) && gap.body != block;
            let is_beside = gap.neighbours().any(|it| it == statement);
            let is_near = code.function_of(gap.beside()) == function
                && code.line(gap.beside()).abs_diff(code.line(statement)) <= FURTHEST;
            if is_within && !is_beside
                || leaves_loop && !self.is_in_loop(gap.beside())
                || returns && !is_near
                || !code.can_finish(statement) && gap.before.is_some()
                || !are_among(&needed, &spot.visible)
            {
                continue;
            }
            if gap.after == Some(statement)
                && twin != text
                && lines < 3
                && code.kind(statement) != Kind::Loop
                && !code.text(block).contains(&twin)
            {
                let is_known = |word: &str| {
                    words(&text).any(|it| it == word)
                        || spot.visible.iter().any(|it| it.name == word)
                        || twin.contains(&format!(".{word}"))
                };
                if words(&twin).all(is_known) {
                    self.insert(12, gap, twin.clone());
                }
            }
            if is_beside {
                continue;
            }
            if !is_jump && (is_near || lines == 0) {
                let cost = if is_near { 31 } else { 34 } + self.gap_cost(spot) + 2 * lines;
                self.insert(cost, gap, text.clone());
            }
            if can_go && is_near {
                let index = |node| {
                    siblings
                        .iter()
                        .position(|&it| Some(it) == node)
                        .map(|it| it as Cost)
                };
                let own = index(Some(statement)).unwrap_or(0);
                let owner = code
                    .statement_of(block.parent().unwrap_or(block))
                    .filter(|_| block != code.root);
                let host = gap.body.parent().and_then(|it| code.statement_of(it));
                let is_end = own + 1 == siblings.len() as Cost;
                let cost = match (index(gap.after), index(gap.before), index(host)) {
                    (_, Some(before), _) if before < own => 17 + 2 * (own - before),
                    (Some(after), _, _) => 17 + 2 * (after - own),
                    // Indented too much, or too little.
                    _ if owner.is_some() && gap.after == owner => {
                        if is_end {
                            13
                        } else {
                            24
                        }
                    }
                    _ if owner.is_some() && gap.before == owner => {
                        if own == 0 {
                            18
                        } else {
                            24
                        }
                    }
                    (_, _, Some(host)) if host + 1 == own && gap.before.is_none() => 13,
                    (_, _, Some(host)) if host == own + 1 && gap.after.is_none() => 18,
                    (_, _, Some(host)) => 24 + 2 * (host - own).abs() + self.gap_cost(spot),
                    _ => 32 + self.gap_cost(spot),
                };
                let text = text.clone();
                self.push(
                    cost + lines.min(4),
                    vec![
                        Change::Delete(statement),
                        Change::Insert { gap, text, comment },
                    ],
                );
            }
        }
        self.reindent_the_rest(statement, &siblings, spots);
    }

    /// The last few statements of a block belong after it, or the few after a block belong in it.
    fn reindent_the_rest(
        &mut self,
        first: Node<'t>,
        siblings: &[Node<'t>],
        spots: &[Spot<'_, 't>],
    ) {
        let code = self.code;
        let Some(index) = siblings
            .iter()
            .position(|&it| it == first)
            .filter(|&index| index > 0)
        else {
            return;
        };
        let owner = first
            .parent()
            .and_then(|block| code.statement_of(block.parent()?));
        for count in 2..=(siblings.len() - index).min(6) {
            let run = &siblings[index..index + count];
            if run.iter().any(|&it| {
                code.is_frozen(it)
                    || code.is(it, &[Kind::Declaration, Kind::Function])
                    || !code.starts_line(it)
            }) {
                return;
            }
            for spot in spots {
                let gap = spot.gap;
                let is_out =
                    index + count == siblings.len() && owner.is_some() && gap.after == owner;
                let is_in = gap.before.is_none()
                    && gap.body.parent().and_then(|it| code.statement_of(it))
                        == Some(siblings[index - 1]);
                let fits = |&it: &Node<'t>| {
                    are_among(&self.variables.needed_by(it), &spot.visible)
                        && (code.can_finish(it) || is_in)
                };
                if (is_out || is_in) && run.iter().all(fits) {
                    let text = code.lifted(first.start_byte()..run[count - 1].end_byte());
                    let comment = code.rest_of_line(run[count - 1]).unwrap_or("");
                    let deletions = run.iter().map(|&it| Change::Delete(it));
                    self.push(
                        20 + count as Cost,
                        deletions
                            .chain([Change::Insert { gap, text, comment }])
                            .collect(),
                    );
                }
            }
        }
    }

    /// A call of one of the program's functions, above all of one that nothing calls.
    fn add_calls(&mut self, spot: &Spot<'_, 't>) {
        let code = self.code;
        let here = code.function_of(spot.gap.beside());
        for function in code.all(Kind::Function) {
            let name = code.name_text(function);
            let gives_nothing = function
                .child_by_field_name("body")
                .is_some_and(|body| self.may_return(body));
            let is_reachable = here.is_none_or(|here| here.parent() == function.parent())
                && self.variables.is_declared(name, spot.gap.at());
            if !gives_nothing
                || !is_reachable
                || code.is_frozen(function)
                || here == Some(function)
                || name == "main"
                || code.text(function).contains("print") && !code.text(function).contains(" = ")
            {
                continue;
            }
            let mut calls = vec![(0, Vec::new())];
            for (index, parameter) in self.variables.parameters(function).into_iter().enumerate() {
                let options = spot
                    .visible
                    .iter()
                    .filter(|it| it.type_name == parameter.type_name)
                    .filter_map(|it| {
                        let fit = self.roles.fit(code, it.name, &format!("{name}#{index}"));
                        let is_plausible = fit < Fit::Unrelated || it.type_name != INTEGER;
                        is_plausible
                            .then(|| (fit.cost().min(6) / 2 + spot.distance(it.name) / 2, it.name))
                    });
                let options: Vec<_> = options.collect();
                let longer = calls.iter().flat_map(|(cost, given): &(Cost, Vec<&str>)| {
                    let unused = options.iter().filter(|(_, name)| !given.contains(name));
                    unused.map(move |&(extra, name)| (cost + extra, [&given[..], &[name]].concat()))
                });
                calls = longer.collect();
                calls.sort();
                calls.truncate(MOST_CALLS);
            }
            let base = if self.is_used(function) { 34 } else { 14 } + self.gap_cost(spot) / 2;
            for (cost, given) in calls {
                self.insert(
                    base + cost,
                    spot.gap,
                    code.dialect
                        .statement(&format!("{name}({})", given.join(", "))),
                );
            }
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
