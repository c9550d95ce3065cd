//! A statement that is superfluous, in the wrong place or block, or needed once more.

use tree_sitter::Node;

use super::roles::words;
use super::spot::Spot;
use super::{Change, Cost, Kind, Proposals};
use crate::syntax::gaps::JUMPS;
use crate::syntax::variables::are_among;

/// A statement is moved or repeated within this many lines. One of a single line is repeated anywhere.
const FURTHEST: u32 = 40;

impl<'t> Proposals<'_, 't> {
    /// Deletes a statement, moves it, or repeats it elsewhere as it is or for the other coordinate.
    pub fn relocate(&mut self, statement: Node<'t>, spots: &[Spot<'_, 't>]) {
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
}
