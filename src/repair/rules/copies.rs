//! Things that are shared and should be copied, or the other way round.

use tree_sitter::Node;

use super::{Kind, Proposals};
use crate::syntax::variables::{BOOLEAN, INTEGER, OBJECT};

impl<'t> Proposals<'_, 't> {
    pub fn change_copy(&mut self, node: Node<'t>) {
        let code = self.code;
        if code
            .dialect
            .compiled
            .as_ref()
            .is_some_and(|it| it.has_references)
        {
            return self.change_reference(node);
        }
        let Some(parent) = node.parent() else { return };
        let is_given = code.kind(parent) == Kind::Arguments
            || code.is(parent, &[Kind::Return, Kind::Table]) && self.is_read(node)
            || ["right", "value"]
                .iter()
                .any(|field| parent.child_by_field_name(field) == Some(node))
                && (code.kind(parent) == Kind::Assignment
                    || parent.kind() == "variable_declarator");
        if !is_given {
            return;
        }
        // `[[0] * 4] * 4` is four names for one row.
        if let Some((list, count)) = code.sides(node).filter(|_| code.operator(node) == "*")
            && let [row] = code.parts(list)[..]
            && code.is(row, &[Kind::Binary, Kind::Table, Kind::Comprehension])
        {
            self.replace(
                4,
                node,
                format!("[{} for _ in range({})]", code.text(row), code.text(count)),
            );
        }
        let original = self.copied_by(node);
        let (cost, value) = original.map_or((22, node), |original| (8, original));
        let type_name = self.variables.type_of(value);
        let is_element = code.dialect.compiled.is_none() && code.kind(value) == Kind::Index;
        let type_name = match type_name.as_deref() {
            _ if is_element || original.is_some() && code.dialect.compiled.is_none() => OBJECT,
            Some(INTEGER | BOOLEAN) | None => return,
            Some(type_name) => type_name,
        };
        if !code.is(value, &[Kind::Name, Kind::Index, Kind::Field, Kind::Call]) {
            return;
        }
        let text = code.text(value);
        let mut copies = self.own_copies(text, type_name);
        copies.extend(code.idioms(code.dialect.copies, type_name, &[text]));
        let cost = cost
            + if is_element && original.is_none() {
                8
            } else {
                0
            };
        for (copy, rank) in copies.into_iter().zip(0..) {
            self.replace(cost + 2 * rank, node, copy);
        }
        if original.is_some() {
            self.replace(28, node, text);
        }
    }

    /// What it copies, if it looks like a copy.
    fn copied_by(&self, node: Node<'t>) -> Option<Node<'t>> {
        let code = self.code;
        match code.kind(node) {
            Kind::Index => code
                .sides(node)
                .filter(|&(_, index)| code.text(index) == ":")
                .map(|(base, _)| base),
            Kind::Comprehension => {
                let original = code.parts(node).get(1)?.child_by_field_name("right");
                original.filter(|&original| code.kind(original) != Kind::Call)
            }
            Kind::Call => {
                let name = code.name_text(node).to_lowercase();
                let object = node
                    .child_by_field_name("function")
                    .unwrap_or(node)
                    .child_by_field_name("object");
                let is_copy =
                    name.contains("copy") || ["clone", "list", "dict"].contains(&name.as_str());
                code.arguments(node)
                    .first()
                    .copied()
                    .or(object)
                    .filter(|_| is_copy)
            }
            _ => None,
        }
    }

    /// Copies of `value` by the program's own functions and constructors.
    fn own_copies(&self, value: &str, type_name: &str) -> Vec<String> {
        let code = self.code;
        let mut copies = Vec::new();
        for function in code.all(Kind::Function).filter(|&it| !code.is_frozen(it)) {
            let (name, parameters) = (
                code.name_text(function),
                self.variables.parameters(function),
            );
            let takes_one = matches!(parameters[..], [only] if only.type_name == type_name);
            let is_field = |name| self.variables.field_type(Some(type_name), name).is_some();
            let gives_one = match code.dialect.compiled {
                Some(_) => self.variables.result_of(function).as_deref() == Some(type_name),
                None => name.to_lowercase().contains("copy"),
            };
            if name == type_name && takes_one {
                copies.push(format!("new {name}({value})"));
            } else if name == type_name
                && !parameters.is_empty()
                && parameters.iter().all(|it| is_field(it.name))
            {
                let fields: Vec<_> = parameters
                    .iter()
                    .map(|it| format!("{value}.{}", it.name))
                    .collect();
                copies.push(format!("new {name}({})", fields.join(", ")));
            } else if takes_one && gives_one {
                copies.push(format!("{name}({value})"));
            }
        }
        if let Some(class) = type_name
            .strip_suffix("[]")
            .filter(|class| !class.contains('['))
        {
            let each = self.own_copies("one", class).into_iter();
            copies.extend(each.map(|copy| {
                format!("java.util.Arrays.stream({value}).map(one -> one == null ? null : {copy}).toArray({class}[]::new)")
            }));
        }
        copies
    }

    /// `&` added to a copy that is written to, or taken from a parameter of a recursive function.
    fn change_reference(&mut self, name: Node<'t>) {
        let code = self.code;
        let Some(variable) = self.variables.all.iter().find(|it| it.declared == name) else {
            return;
        };
        let (Some(parent), Some(function)) = (name.parent(), code.function_of(name)) else {
            return;
        };
        let is_written = |&node: &Node<'t>| {
            let place = std::iter::successors(Some(node), |&inner| {
                inner.parent().filter(|&outer| {
                    code.is(outer, &[Kind::Index, Kind::Field]) && inner.prev_sibling().is_none()
                })
            });
            self.variables
                .of(node)
                .is_some_and(|it| it.declared == name)
                && place.last().is_some_and(|place| !self.is_read(place))
        };
        let is_recursive = code.is_recursive(function);
        let is_object = ![INTEGER, BOOLEAN].contains(&variable.type_name.as_str());
        let is_copy = code.kind(parent) == Kind::Parameter && !is_recursive
            || parent
                .child_by_field_name("value")
                .is_some_and(|value| code.kind(value) == Kind::Index)
            || code.kind(parent) == Kind::Loop;
        if parent.kind() == "reference_declarator" {
            self.replace(
                if is_recursive { 14 } else { 26 },
                parent,
                match code.source[..parent.start_byte()].ends_with(' ') {
                    true => variable.name.to_owned(),
                    false => format!(" {}", variable.name),
                },
            );
        } else if is_copy && code.inside(function).iter().any(is_written) {
            self.replace(
                if is_object { 10 } else { 24 },
                name,
                format!("&{}", variable.name),
            );
        }
    }
}
