//! Constants, values that are off by one, and headings that are not wrapped.

use tree_sitter::Node;

use super::roles::{role, shape};
use super::{Kind, Proposals};
use crate::syntax::variables::INTEGER;

/// The puzzle's own numbers: a side, the headings and the fish, counted from 0 or from 1.
const SIZES: [i64; 7] = [3, 4, 7, 8, 9, 16, 17];

impl<'t> Proposals<'_, 't> {
    pub fn change_number(&mut self, node: Node<'t>, number: i64) {
        let code = self.code;
        let table = node
            .parent()
            .filter(|&parent| code.kind(parent) == Kind::Table);
        // A wrong entry in a table of directions is mended outright by `tables`.
        let extra = if table.is_some_and(|table| {
            code.parts(table).len() >= 8 || code.is_under(table, &[Kind::Table])
        }) {
            20
        } else {
            0
        };
        let is_index = role(code, node).is_some_and(|role| role.starts_with('['));
        let mut values = vec![
            (number + 1, 15),
            (number - 1, 15),
            (-number, 20),
            (0, 24),
            (1, 26),
        ];
        values.extend([(-1, 26), (number + 2, 30), (number - 2, 30)]);
        if number > 2 {
            values.extend(SIZES.map(|size| (size, 28)));
        }
        let range = node.start_byte()..node.start_byte() + code.text(node).trim_end().len();
        for (value, cost) in values {
            let follows_sign = code.is_under(node, &[Kind::Binary])
                && node
                    .prev_sibling()
                    .is_some_and(|it| "+-%*/".contains(it.kind()));
            if value >= 0 || !is_index && !follows_sign && number <= 1 {
                self.replace_range(cost + extra, range.clone(), value.to_string());
            }
        }
    }

    pub fn is_heading(&self, node: Node<'t>) -> bool {
        self.headings.contains(&shape(self.code, node))
    }

    /// A number that is off by one, or lacks a wrap, a factor or a term.
    pub fn adjust(&mut self, node: Node<'t>) {
        let code = self.code;
        let Some(parent) = node.parent() else { return };
        let (text, operand) = (code.lifted(node.byte_range()), self.operand(node));
        let operator = if code.kind(parent) == Kind::Binary {
            code.operator(parent)
        } else {
            ""
        };
        let role = role(code, node).unwrap_or_default();
        let is_in_table = self.tables.iter().any(|table| role == format!("[{table}"));
        let target = code
            .sides(parent)
            .filter(|_| role.starts_with('=') && operator.is_empty());
        let is_heading = is_in_table
            || self.is_heading(node)
            || target.is_some_and(|(target, _)| self.is_heading(target));
        let is_sum = code.kind(node) == Kind::Binary && code.operator(node) == "+";
        let is_heading = is_heading || is_sum && self.is_heading(code.parts(node)[0]);
        let bracketed = if parent.kind() == "parenthesized_expression" {
            parent
        } else {
            node
        };
        let is_inner = ["+", "-", "*", "/", "//", "%"].contains(&operator)
            || code.is_under(node, &[Kind::Unary]);
        let is_limit = role.starts_with("range#");
        if !is_inner {
            let cost = if is_heading || is_limit {
                20
            } else if operator.is_empty() {
                32
            } else {
                38
            };
            self.replace(cost, node, format!("{text} - 1"));
            self.replace(cost + 2, node, format!("{text} + 1"));
            match (is_heading, is_sum) {
                (true, true) => self.replace(10, bracketed, format!("{operand} % 8")),
                (true, false) => self.replace(24, node, format!("{operand} % 8")),
                (false, true) => self.replace(32, node, format!("{operand} % 8")),
                (false, false) => {}
            }
            if let Some((left, right)) = code.sides(node).filter(|_| is_heading && is_sum) {
                let (left, right) = (code.text(left), code.text(right));
                self.replace(16, node, format!("{left} % 8 + {right}"));
                self.replace(20, node, format!("({text} - 1) % 8 + 1"));
            }
        }
        let is_step = code.kind(node) == Kind::Index
            && self
                .tables
                .iter()
                .any(|table| shape(code, node).starts_with(&format!("{table}[")));
        let is_whole = operator.is_empty()
            && !role.starts_with('[')
            && code.is(node, &[Kind::Name, Kind::Index, Kind::Field]);
        for variable in self.variables.visible(node, node.start_byte()) {
            let (name, is_local) = (
                variable.name,
                code.function_of(variable.declared) == code.function_of(node),
            );
            if variable.type_name != INTEGER || variable.is_constant || !is_local || name == text {
                continue;
            }
            let is_counter = code
                .statement_of(variable.declared)
                .is_some_and(|it| code.kind(it) == Kind::Loop);
            if is_step && is_counter && operator != "*" {
                self.replace(18, node, format!("{text} * {name}"));
            } else if is_heading && is_counter && !is_inner {
                self.replace(30, node, format!("({text} + {name}) % 8"));
            } else if is_whole
                && !is_heading
                && self.roles.twin(name).is_none()
                && self.roles.twin(&text).is_none()
            {
                self.replace(38, node, format!("{text} + {name}"));
            }
        }
    }
}
