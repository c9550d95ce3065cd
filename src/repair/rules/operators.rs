//! An operator for another, an operand too many, and brackets in the wrong place.

use tree_sitter::Node;

use super::{Cost, Kind, Proposals};

/// For each operator, those that may have been meant.
const OPERATORS: &[(&str, &[(&str, Cost)])] = &[
    (
        "<",
        &[("<=", 10), (">", 22), (">=", 22), ("!=", 34), ("==", 32)],
    ),
    ("<=", &[("<", 10), (">=", 22), (">", 22), ("==", 30)]),
    (
        ">",
        &[(">=", 10), ("<", 22), ("<=", 22), ("!=", 26), ("==", 32)],
    ),
    (">=", &[(">", 10), ("<=", 22), ("<", 22), ("==", 30)]),
    (
        "==",
        &[("!=", 14), ("<=", 22), (">=", 22), (">", 28), ("<", 28)],
    ),
    (
        "!=",
        &[("==", 14), (">", 22), ("<", 26), (">=", 28), ("<=", 32)],
    ),
    ("is", &[("==", 14), ("is not", 14)]),
    ("is not", &[("!=", 14), ("is", 14)]),
    ("in", &[("not in", 14)]),
    ("not in", &[("in", 14)]),
    ("&&", &[("||", 14)]),
    ("||", &[("&&", 14)]),
    ("and", &[("or", 14)]),
    ("or", &[("and", 14)]),
    ("+", &[("-", 16), ("*", 26)]),
    ("-", &[("+", 16)]),
    ("*", &[("+", 22)]),
    ("/", &[("%", 20), ("*", 28)]),
    ("//", &[("%", 20), ("*", 28)]),
    ("%", &[("/", 28), ("//", 28)]),
    ("&", &[("%", 22)]),
    ("=", &[("+=", 26)]),
    ("+=", &[("=", 16), ("-=", 18)]),
    ("-=", &[("+=", 18), ("=", 24)]),
    ("++", &[("--", 24)]),
    ("--", &[("++", 20)]),
];

impl<'t> Proposals<'_, 't> {
    pub fn change_operators(&mut self, node: Node<'t>) {
        let code = self.code;
        let is_typed = code.dialect.compiled.is_some();
        let is_numeric = code
            .parts(node)
            .iter()
            .any(|&part| self.variables.is_integer(part));
        for operator in code.operators(node) {
            let old = code.text(operator);
            // A comparison whose result is thrown away.
            if old == "==" && code.is_under(node, &[Kind::Simple]) {
                self.replace(0, operator, "=");
            }
            if old == "="
                && code
                    .nearest(node, &[Kind::If, Kind::Simple])
                    .is_some_and(|it| code.kind(it) == Kind::If)
            {
                self.replace(0, operator, "==");
            }
            let others = OPERATORS.iter().filter(|(from, _)| *from == old);
            for &(new, cost) in others.flat_map(|(_, others)| *others) {
                let needs_numbers =
                    !["==", "!=", "&&", "||"].contains(&new) && (is_typed || new == "+=");
                let is_division = if is_typed { "//" } else { "/" } == new;
                if (is_numeric || !needs_numbers) && !is_division {
                    self.replace(cost, operator, new);
                }
            }
        }
    }

    pub fn drop_an_operand(&mut self, node: Node<'t>) {
        let code = self.code;
        let operator = code.operator(node);
        let is_logical = [code.dialect.and, code.dialect.or].contains(&operator);
        let Some((left, right)) = code
            .sides(node)
            .filter(|_| is_logical || self.variables.is_integer(node))
        else {
            return;
        };
        let cost = if code.number(right).is_some() { 18 } else { 24 };
        let whole = node.parent().filter(|parent| {
            parent.kind() == "parenthesized_expression"
                && !is_logical
                && code.is_under(*parent, &[Kind::Binary])
                && code.kind(left) != Kind::Binary
        });
        self.replace(cost, whole.unwrap_or(node), code.lifted(left.byte_range()));
        self.replace(26, node, code.lifted(right.byte_range()));
        if ["-", "/", "%"].contains(&operator) && code.number(right).is_none() {
            self.exchange(26, left, right);
        }
        // Brackets that were left out, or put in the wrong place.
        let text = |node: Node<'t>| code.lifted(node.byte_range());
        let inner = |node| code.sides(node).filter(|_| code.kind(node) == Kind::Binary);
        if let Some((first, second)) = inner(right).filter(|_| {
            !is_logical || [code.dialect.and, code.dialect.or].contains(&code.operator(right))
        }) {
            let regrouped = format!(
                "({} {operator} {}) {} {}",
                text(left),
                text(first),
                code.operator(right),
                text(second)
            );
            self.replace(
                if code.operator(right) == "%" { 12 } else { 24 },
                node,
                regrouped,
            );
        }
        if let Some((first, second)) = inner(code.bare(left)) {
            let between = code.operator(code.bare(left));
            // De Morgan's law, half applied.
            let opposite = if operator == code.dialect.or {
                code.dialect.and
            } else {
                code.dialect.or
            };
            let last = if is_logical && between == operator {
                opposite
            } else {
                operator
            };
            let is_alike = self.variables.is_integer(code.bare(left))
                || is_logical && [code.dialect.and, code.dialect.or].contains(&between);
            let are_twins = self.roles.mirrored(code.text(second)) == code.text(right);
            if is_alike {
                let regrouped = format!(
                    "{} {between} ({} {last} {})",
                    text(first),
                    text(second),
                    text(right)
                );
                self.replace(if are_twins { 14 } else { 28 }, node, regrouped);
            }
            if is_alike && left != code.bare(left) {
                self.replace(24, left, text(code.bare(left)));
            }
        }
    }
}
