//! One variable, field or cell for another, and values in the wrong order.

use tree_sitter::Node;

use super::roles::{Fit, coordinates, role};
use super::{Change, Kind, Proposals};
use crate::syntax::variables::{INTEGER, Variable, are_among};

impl<'t> Proposals<'_, 't> {
    pub fn change_name(&mut self, node: Node<'t>) {
        let code = self.code;
        match code.kind(node) {
            Kind::Arguments | Kind::Table => self.change_list(node),
            Kind::Field => self.change_field(node),
            _ => {}
        }
        if let Some((row, column)) = coordinates(code, node) {
            self.change_pair(row, column);
        }
        let is_whole = !code.is_under(node, &[Kind::Unary]) || code.kind(node) != Kind::Number;
        let is_value = code.is(
            node,
            &[
                Kind::Name,
                Kind::Number,
                Kind::Boolean,
                Kind::Null,
                Kind::Index,
                Kind::Field,
            ],
        ) || code.number(node).is_some();
        let is_in_code = code
            .statement_of(node)
            .is_some_and(|it| !code.is(it, &[Kind::Function, Kind::Class]));
        if is_value && is_whole && is_in_code {
            self.change_value(node);
        }
    }

    fn change_value(&mut self, node: Node<'t>) {
        let (code, variables) = (self.code, self.variables);
        let (old, role) = (code.text(node), role(code, node));
        let (own_type, is_read) = (variables.type_of(node), self.is_read(node));
        let is_set = !is_read && node.parent().is_some_and(|it| code.operator(it) == "=");
        let visible = match is_set {
            true => variables.in_scope(node, node.start_byte()),
            false => variables.visible(node, node.start_byte()),
        };
        let is_name = code.kind(node) == Kind::Name;
        let is_constant =
            code.kind(node) != Kind::Name && !code.is(node, &[Kind::Index, Kind::Field]);
        if is_name && variables.of(node).is_none()
            || code.is_under(node, &[Kind::Table]) && is_constant && role.is_none()
        {
            return;
        }
        let fit = |value| {
            role.as_ref()
                .map_or(Fit::Unrelated, |role| self.roles.fit(code, value, role))
        };
        let mut found = Vec::new();
        for variable in &visible {
            let name = variable.name;
            if Some(&variable.type_name) != own_type.as_ref()
                || variable.is_constant && !is_read
                || variable.type_name.contains("tring")
            {
                continue;
            }
            let are_kin = name.contains(old) || old.contains(name);
            let cost = match fit(name) {
                _ if self.roles.twin(old) == Some(name) => 13,
                Fit::Seen if is_name => 17,
                _ if is_name && self.roles.are_alike(old, name) => 21,
                _ if is_name
                    && variable.type_name != INTEGER
                    && code.dialect.compiled.is_some() =>
                {
                    20
                }
                _ if is_name && are_kin => 23,
                Fit::Seen => 24,
                Fit::Similar if is_name => 25,
                Fit::Similar => 32,
                Fit::Unrelated if is_name => 37,
                Fit::Unrelated => 43,
            };
            let is_far = variable.type_name == INTEGER
                && code.function_of(variable.declared) != code.function_of(node);
            found.push((cost + if is_far { 3 } else { 0 }, name.to_owned()));
        }
        // Whatever else the program puts here: a marker, an element, a sum.
        for &holder in role.iter().flat_map(|role| self.roles.holders(role)) {
            let is_marker = code.kind(node) == Kind::Null || code.kind(holder) == Kind::Null;
            let is_alike = variables.type_of(holder) == own_type
                || is_marker && role.as_ref().is_some_and(|role| role.starts_with('='));
            let is_plain = !code.is_frozen(holder)
                && !code.is(
                    holder,
                    &[Kind::Call, Kind::Assignment, Kind::Update, Kind::Text],
                );
            let fits_here =
                code.kind(holder) != Kind::Binary || !code.is_under(node, &[Kind::Binary]);
            if is_read
                && is_alike
                && is_plain
                && fits_here
                && variables.of(holder).is_none()
                && code.kind(holder) != Kind::Name
                && are_among(&variables.needed_by(holder), &visible)
            {
                let cost = if is_constant && variables.needed_by(holder).is_empty() {
                    18
                } else {
                    30
                };
                found.push((cost, code.lifted(holder.byte_range())));
            }
        }
        if is_read && !is_constant && own_type.as_deref() == Some(INTEGER) {
            found.extend([(40, "0".into()), (42, "1".into())]);
            // What it was copied from or to, of which one may be out of date.
            for &holder in self.roles.holders(&format!("={old}")) {
                if code.is(holder, &[Kind::Index, Kind::Field])
                    && variables.is_integer(holder)
                    && are_among(&variables.needed_by(holder), &visible)
                {
                    found.push((32, code.text(holder).into()));
                }
            }
        }
        for (cost, text) in found {
            self.replace(cost, node, text);
        }
    }

    fn change_field(&mut self, access: Node<'t>) {
        let Some((_, field)) = self.code.sides(access) else {
            return;
        };
        let own_type = self.variables.type_of(access);
        for (name, type_name) in self.variables.siblings(access) {
            if type_name == own_type {
                let is_twin = self.roles.twin(self.code.text(field)) == Some(name);
                self.replace(if is_twin { 13 } else { 26 }, field, name);
            }
        }
    }

    fn change_list(&mut self, list: Node<'t>) {
        let parts = self.code.parts(list);
        if parts.len() >= 8 {
            return;
        }
        for (index, &one) in parts.iter().enumerate() {
            for (distance, &other) in parts[index + 1..].iter().enumerate() {
                let are_alike = self.variables.type_of(one) == self.variables.type_of(other)
                    && (self.variables.type_of(one).is_some()
                        || self.code.dialect.compiled.is_none());
                if !are_alike {
                    continue;
                }
                if distance == 0
                    && self.roles.mirrored(self.code.text(one)) == self.code.text(other)
                {
                    self.change_pair(one, other);
                } else {
                    self.exchange(if distance == 0 { 20 } else { 28 }, one, other);
                }
            }
        }
    }

    /// A cell's coordinates: turned round, or another cell's.
    fn change_pair(&mut self, row: Node<'t>, column: Node<'t>) {
        let code = self.code;
        if self.variables.is_integer(row) && self.variables.is_integer(column) {
            self.exchange(
                if code.number(column).is_some() {
                    34
                } else {
                    15
                },
                row,
                column,
            );
        }
        let is_field = code.number(column).is_some() && code.number(row).is_none();
        if is_field || !self.variables.is_integer(row) {
            return;
        }
        let visible = self.variables.visible(row, row.start_byte());
        for (new_row, new_column) in self.pairs_among(&visible) {
            let put = |node: Node<'t>, name: &str| Change::Replace(node.byte_range(), name.into());
            self.push(19, vec![put(row, new_row), put(column, new_column)]);
        }
    }

    pub fn pairs_among(&self, visible: &[&Variable<'t>]) -> Vec<(&'t str, &'t str)> {
        let has = |name| {
            visible
                .iter()
                .any(|it| it.name == name && it.type_name == INTEGER)
        };
        let pairs = self.roles.pairs.iter().copied();
        pairs
            .filter(|&(row, column)| has(row) && has(column))
            .collect()
    }
}
