//! Operators, constants, operands too many or too few, and headings that are not wrapped.

use tree_sitter::Node;

use super::super::roles::{role, shape};
use super::super::variables::INTEGER;
use super::{Change, Cost, Kind, Proposals};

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

/// The puzzle's own numbers: a side, the headings and the fish, counted from 0 or from 1.
const SIZES: [i64; 7] = [3, 4, 7, 8, 9, 16, 17];

impl<'t> Proposals<'_, 't> {
    pub fn change_expression(&mut self, node: Node<'t>) {
        let code = self.code;
        if let Some(number) = code.number(node) {
            if node
                .parent()
                .and_then(|parent| code.number(parent))
                .is_none()
            {
                self.change_number(node, number);
            }
            return;
        }
        match code.kind(node) {
            Kind::Boolean
                if !code
                    .nearest(node, &[Kind::Loop])
                    .is_some_and(|it| code.condition(it) == Some(node)) =>
            {
                let [no, yes] = code.dialect.booleans;
                self.replace(
                    12,
                    node,
                    if code.text(node).eq_ignore_ascii_case("true") {
                        no
                    } else {
                        yes
                    },
                );
            }
            Kind::Binary => {
                self.change_operators(node);
                self.drop_an_operand(node);
            }
            Kind::Assignment | Kind::Update => {
                self.change_operators(node);
                self.change_assignment(node);
            }
            Kind::Unary => {
                if let [operand] = code.parts(node)[..] {
                    self.replace(16, node, code.lifted(operand.byte_range()));
                }
            }
            Kind::Call => self.change_call(node),
            _ => {}
        }
        if self.variables.is_integer(node)
            && self.is_read(node)
            && code.kind(node) != Kind::Parentheses
        {
            self.adjust(node);
        }
    }

    /// Whether it is a value, and not a place that is written to.
    pub fn is_read(&self, node: Node<'t>) -> bool {
        let code = self.code;
        let Some(parent) = node.parent() else {
            return false;
        };
        match code.kind(parent) {
            Kind::Update => false,
            Kind::Table => self.is_read(parent),
            Kind::Binary => code.operator(parent) != ">>",
            Kind::Arguments => !parent
                .parent()
                .is_some_and(|call| ["swap", "tie"].contains(&code.name_text(call))),
            _ => {
                parent.child_by_field_name("left") != Some(node)
                    && !["pointer_expression", "parameters", "lambda_parameters"]
                        .contains(&parent.kind())
            }
        }
    }

    fn change_number(&mut self, node: Node<'t>, number: i64) {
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

    fn change_operators(&mut self, node: Node<'t>) {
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

    fn drop_an_operand(&mut self, node: Node<'t>) {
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

    pub fn exchange(&mut self, cost: Cost, one: Node<'t>, other: Node<'t>) {
        let put = |from: Node<'t>, to: Node<'t>| {
            Change::Replace(to.byte_range(), self.code.lifted(from.byte_range()))
        };
        self.push(cost, vec![put(other, one), put(one, other)]);
    }

    fn change_assignment(&mut self, node: Node<'t>) {
        let code = self.code;
        let Some(&target) = code.parts(node).first() else {
            return;
        };
        let (name, value) = (code.text(target), code.sides(node).map(|(_, value)| value));
        match (code.operator(node), value) {
            ("=", Some(value)) => {
                let is_place = code.is(value, &[Kind::Name, Kind::Index, Kind::Field]);
                let is_constant = self.variables.of(value).is_some_and(|it| it.is_constant);
                if is_place
                    && !is_constant
                    && self.variables.type_of(target) == self.variables.type_of(value)
                {
                    self.exchange(24, target, value);
                }
                let are_numbers = self.variables.is_integer(target)
                    && (self.variables.is_integer(value)
                        || code.kind(value) == Kind::Call && code.dialect.compiled.is_none());
                if code.kind(target) == Kind::Name && are_numbers && code.number(value).is_none() {
                    self.replace(22, value, self.larger(name, code.text(value)));
                }
            }
            ("+=" | "++", _) if self.variables.is_integer(target) => {
                let step = value.map_or("1".into(), |value| self.operand(value));
                let cost = if self.is_heading(target) { 12 } else { 34 };
                self.replace(cost, node, format!("{name} = ({name} + {step}) % 8"));
                self.replace(cost + 2, node, format!("{name} = {name} % 8 + {step}"));
            }
            _ => {}
        }
    }

    fn change_call(&mut self, call: Node<'t>) {
        let code = self.code;
        let (Some(name), arguments) = (code.name(call), code.arguments(call)) else {
            return;
        };
        match (code.text(name), &arguments[..]) {
            ("min", _) => self.replace(10, name, "max"),
            ("max", _) => self.replace(30, name, "min"),
            ("range", &[end]) => self.replace(20, end, format!("1, {}", code.text(end))),
            ("range", &[start, end, ..]) if code.text(start) == "1" && arguments.len() == 2 => {
                self.replace_range(14, start.start_byte()..end.start_byte(), "");
            }
            _ => {}
        }
        // Another of the program's functions that takes the same things.
        let signature = |function| {
            let parameters = self.variables.parameters(function).into_iter();
            (
                Vec::from_iter(parameters.map(|it| it.type_name.clone())),
                self.variables.result_of(function),
            )
        };
        let own = code
            .all(Kind::Function)
            .find(|&it| code.name_text(it) == code.text(name));
        let others: Vec<_> = (code.all(Kind::Function))
            .filter(|&other| {
                !code.is_frozen(other)
                    && own.is_some_and(|own| {
                        own.parent() == other.parent() && signature(own) == signature(other)
                    })
            })
            .filter(|&other| {
                code.name_text(other) != "main"
                    && self
                        .variables
                        .is_declared(code.name_text(other), call.start_byte())
                    && code.function_of(call) != Some(other)
            })
            .collect();
        for other in others {
            self.replace(
                if self.is_used(other) { 26 } else { 8 },
                name,
                code.name_text(other),
            );
        }
    }

    fn is_heading(&self, node: Node<'t>) -> bool {
        self.headings.contains(&shape(self.code, node))
    }

    /// A number that is off by one, or lacks a wrap, a factor or a term.
    fn adjust(&mut self, node: Node<'t>) {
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
