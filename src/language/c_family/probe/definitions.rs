//! What a source defines: globals, types, functions and lambdas.

use tree_sitter::Node;

use super::Pass;
use super::types::{Declared, members};
use crate::language::probe::rewriting::{child, parts};
use crate::syntax::descendants;

impl<'t> Pass<'t> {
    /// `namespace` is empty, or ends in `::`.
    pub(super) fn top_level(&mut self, node: Node<'t>, namespace: &str) {
        for part in parts(node) {
            match (part.kind(), part.child_by_field_name("body")) {
                ("namespace_definition", Some(body)) => {
                    let name = part.child_by_field_name("name");
                    let name =
                        name.map_or(String::new(), |name| format!("{}::", self.out.text(name)));
                    self.top_level(body, &format!("{namespace}{name}"));
                }
                ("declaration", _) if !part.has_error() && !self.types.is(part, "extern") => {
                    self.search(part);
                    for global in self.types.declared(part) {
                        self.types.values.insert(global.name);
                        let name = format!("{namespace}{}", global.name);
                        // The standard library's `map` is in view too.
                        let root = if self.types.is_cpp { "::" } else { "" };
                        let full = format!("{root}{name}");
                        let described = self.types.describe(&full, &global, false);
                        self.globals +=
                            &format!("shark_global(\"{name}\", &{full}, {described});\n");
                    }
                }
                _ => self.search(part),
            }
        }
    }

    /// Looks for definitions and allocations in what is not itself a statement.
    pub(super) fn search(&mut self, node: Node<'t>) {
        match node.kind() {
            "function_definition" => {
                self.function(node);
                return;
            }
            "lambda_expression" => {
                self.lambda(node);
                return;
            }
            "struct_specifier" | "class_specifier" => _ = self.class(node),
            "type_definition" => {
                for alias in self.types.declared(node) {
                    self.types.aliases.insert(alias.name, alias);
                }
            }
            "enumerator" | "preproc_def" => {
                let is_number = |value| self.out.text(value).trim().parse::<i64>().is_ok();
                let is_value = node.kind() == "enumerator"
                    || node.child_by_field_name("value").is_some_and(is_number);
                let name = node.child_by_field_name("name").filter(|_| is_value);
                self.types
                    .values
                    .extend(name.map(|name| self.out.text(name)));
            }
            _ => {}
        }
        let ending = self.note_heap(node);
        for part in parts(node) {
            self.search(part);
        }
        if let Some(ending) = ending {
            self.out.after(node, ending);
        }
    }

    fn class(&mut self, node: Node<'t>) -> Option<()> {
        let body = node
            .child_by_field_name("body")
            .filter(|_| !node.has_error())?;
        match node.child_by_field_name("name") {
            Some(name) => _ = self.types.structs.insert(self.out.text(name), node),
            None => {
                // One that declares nothing lends its fields to the struct around it.
                node.parent()?.child_by_field_name("declarator")?;
                self.out
                    .after(node.child(0)?, format!(" {}", self.types.tag(node)));
            }
        }
        if !self.types.is_cpp {
            return Some(());
        }
        let mut added = String::new();
        for member in members(node)? {
            if self.types.is(member, "static") {
                added = "friend void ::shark_globals(); ".into();
                let method = function_declarator(member).and_then(name_of);
                self.static_methods
                    .extend(method.map(|name| self.out.text(name)));
            }
        }
        added += "public: void shark_fields(shark_value *shark_into) const { ";
        for base in child(node, "base_class_clause")
            .map(parts)
            .unwrap_or_default()
        {
            if base.kind() == "type_identifier" {
                added += &format!("shark_base<{}>(shark_into, *this); ", self.out.text(base));
            }
        }
        for Declared { name, .. } in self.types.fields_of(node) {
            self.types.values.insert(name);
            added += &format!("shark_field(shark_into, \"{name}\", this->{name}); ");
        }
        self.out.insert(body.end_byte() - 1, added + "} ");
        Some(())
    }

    fn function(&mut self, node: Node<'t>) -> Option<()> {
        let declarator = function_declarator(node)?;
        let name = name_of(declarator)?;
        let text = self.out.text(name);
        let is_for_compiler = self.types.is(node, "constexpr") || self.types.is(node, "consteval");
        if is_for_compiler || !self.is_readable(node) || text.contains(['\n', '"']) {
            return None;
        }
        let body = child(node, "compound_statement")?;
        // These run while a container is half built or half gone.
        if matches!(name.kind(), "destructor_name" | "operator_name") && text != "operator()" {
            self.search(body);
            return None;
        }
        if let Some(initialisers) = child(node, "field_initializer_list") {
            self.search(initialisers);
        }
        let qualified = declarator.child_by_field_name("declarator")?;
        let owner = qualified.child_by_field_name("scope");
        let owner = owner.map(|owner| owner.child_by_field_name("name").unwrap_or(owner));
        let mut holder = node.parent()?;
        if holder.kind() == "template_declaration" {
            holder = holder.parent()?;
        }
        let has_this = match owner {
            Some(owner) => {
                self.types.structs.contains_key(self.out.text(owner))
                    && !self.static_methods.contains(text)
            }
            None => holder.kind() == "field_declaration_list" && !self.types.is(node, "static"),
        };
        // Visual Studio's old name for it.
        let text = if text == "_tmain" { "main" } else { text };
        self.has_main |= text == "main";
        self.call(text, has_this, Vec::new(), Some(declarator), body);
        Some(())
    }

    fn lambda(&mut self, node: Node<'t>) -> Option<()> {
        let captures = node
            .child_by_field_name("captures")
            .filter(|_| !node.has_error())?;
        let body = node.child_by_field_name("body")?;
        let takes_any = child(captures, "lambda_default_capture").is_some();
        let named = match takes_any {
            true => descendants(body).collect(),
            false => parts(captures),
        };
        let named: Vec<&str> = named
            .into_iter()
            .filter(|node| matches!(node.kind(), "identifier" | "this"))
            .map(|node| self.out.text(node))
            .collect();
        let mut captured = self.scope.clone();
        captured.retain(|(variable, _)| named.contains(&variable.name) && variable.name != "this");
        let declarator = node.child_by_field_name("declarator");
        self.call(
            "lambda",
            named.contains(&"this"),
            captured,
            declarator,
            body,
        );
        Some(())
    }

    fn call(
        &mut self,
        name: &str,
        has_this: bool,
        mut variables: Vec<(Declared<'t>, bool)>,
        declarator: Option<Node<'t>>,
        body: Node<'t>,
    ) {
        let outer = std::mem::take(&mut self.scope);
        let mut start = format!(" SHARK_ENTER(\"{name}\"); ");
        if has_this {
            start += "shark_local(0, \"this\", this, shark_type_of(*this)); ";
            let this = Declared {
                name: "this",
                layers: Vec::new(),
                base: body,
                has_initialiser: true,
            };
            self.scope.push((this, true));
        }
        let list = declarator.and_then(|declarator| declarator.child_by_field_name("parameters"));
        for parameter in list.map(parts).unwrap_or_default() {
            let declared = self.types.declared(parameter).into_iter();
            variables.extend(declared.map(|variable| (variable, true)));
        }
        for (variable, is_parameter) in variables {
            start += &self.announce(variable, is_parameter);
        }
        self.out.insert(body.start_byte() + 1, start);
        self.statements(&parts(body));
        self.out.insert(body.end_byte() - 1, " SHARK_LEAVE(); ");
        self.scope = outer;
    }
}

/// Under the `*` or `&` of the result's type.
fn function_declarator(declaration: Node<'_>) -> Option<Node<'_>> {
    let first = declaration.child_by_field_name("declarator");
    std::iter::successors(first, |&node| parts(node).last().copied())
        .find(|node| node.kind() == "function_declarator")
}

/// Without its class or namespace.
fn name_of(declarator: Node<'_>) -> Option<Node<'_>> {
    let first = declarator.child_by_field_name("declarator");
    std::iter::successors(first, |node| node.child_by_field_name("name")).last()
}
