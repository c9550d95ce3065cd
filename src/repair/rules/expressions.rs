//! Expressions: which edits each is open to, and those of assignments and truth values.

use tree_sitter::Node;

use super::{Change, Cost, Kind, Proposals};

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
}
