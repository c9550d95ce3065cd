//! What a source defines: globals, types, functions and lambdas.

use tree_sitter::Node;

use super::types::Declared;
use super::{Pass, child};

impl<'t> Pass<'_, 't> {
    /// `namespace` is empty, or ends in `::`.
    pub(super) fn top_level(&mut self, node: Node<'t>, namespace: &str) {
        for part in self.code.parts(node) {
            match (part.kind(), part.child_by_field_name("body")) {
                ("namespace_definition", Some(body)) => {
                    let name = part.child_by_field_name("name");
                    let name =
                        name.map_or(String::new(), |name| format!("{}::", self.code.text(name)));
                    self.top_level(body, &format!("{namespace}{name}"));
                }
                ("linkage_specification", Some(body)) if body.kind() == "declaration_list" => {
                    self.top_level(body, namespace)
                }
                ("declaration", _) if !part.has_error() && !self.types.is(part, "extern") => {
                    self.search(part);
                    for global in self.types.declared(part) {
                        let name = format!("{namespace}{}", global.name);
                        // The standard library's `map` is in view too.
                        let root = if self.types.is_cpp { "::" } else { "" };
                        let full = format!("{root}{name}");
                        let described = self.types.describe(&full, &global, false);
                        let call = format!("shark_global(\"{name}\", &{full}, {described});");
                        self.calls.at_end.push(call);
                    }
                }
                _ => self.search(part),
            }
        }
    }

    /// Looks for definitions and allocations.
    pub(super) fn search(&mut self, node: Node<'t>) {
        match node.kind() {
            "function_definition" => _ = self.function(node),
            "lambda_expression" => _ = self.lambda(node),
            "struct_specifier" | "class_specifier" => _ = self.class(node),
            "type_definition" => {
                for alias in self.types.declared(node) {
                    self.types.aliases.insert(alias.name, alias);
                }
            }
            _ => _ = self.note_heap(node),
        }
        for part in self.code.parts(node) {
            self.search(part);
        }
    }

    fn class(&mut self, node: Node<'t>) -> Option<()> {
        let body = node
            .child_by_field_name("body")
            .filter(|_| !node.has_error())?;
        match node.child_by_field_name("name") {
            Some(name) => _ = self.types.structs.insert(self.code.text(name), node),
            None => {
                // One that declares nothing lends its fields to the struct around it.
                node.parent()?.child_by_field_name("declarator")?;
                self.wrap(node.child(0)?, "", format!(" {}", self.types.tag(node)));
            }
        }
        if !self.types.is_cpp {
            return Some(());
        }
        let mut added = String::new();
        for member in self.types.members(node)? {
            if self.types.is(member, "static") {
                added = "friend void ::shark_globals(); ".into();
                let method = function_declarator(member).and_then(name_of);
                self.static_methods
                    .extend(method.map(|name| self.code.text(name)));
            }
        }
        added += "public: void shark_fields() const { ";
        for base in child(node, "base_class_clause")
            .map(|it| self.code.parts(it))
            .unwrap_or_default()
        {
            if base.kind() == "type_identifier" {
                added += &format!("shark_base<{}>(*this); ", self.code.text(base));
            }
        }
        for Declared { name, .. } in self.types.fields_of(node) {
            added += &format!("shark_field(\"{name}\", this->{name}); ");
        }
        self.wrap_inside(body, String::new(), added + "} ");
        Some(())
    }

    fn function(&mut self, node: Node<'t>) -> Option<()> {
        let declarator = function_declarator(node)?;
        let name = name_of(declarator)?;
        let text = self.code.text(name);
        let is_for_compiler = self.types.is(node, "constexpr") || self.types.is(node, "consteval");
        if is_for_compiler || name.kind() == "destructor_name" {
            return None;
        }
        let body = child(
            child(node, "try_statement").unwrap_or(node),
            "compound_statement",
        )?;
        // An operator may run while a container is half built.
        if name.kind() == "operator_name" && text != "operator()" {
            return None;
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
                self.types.structs.contains_key(self.code.text(owner))
                    && !self.static_methods.contains(text)
            }
            None => holder.kind() == "field_declaration_list" && !self.types.is(node, "static"),
        };
        // The second is Visual Studio's old name for it.
        self.enter(node, body, matches!(text, "main" | "_tmain"), has_this);
        Some(())
    }

    fn lambda(&mut self, node: Node<'t>) -> Option<()> {
        let has_this = child(node.child_by_field_name("captures")?, "this").is_some();
        self.enter(node, node.child_by_field_name("body")?, false, has_this);
        Some(())
    }

    fn enter(&mut self, function: Node<'t>, body: Node<'t>, is_main: bool, has_this: bool) {
        // A coroutine's call does not end before its caller goes on.
        if (self.code.inside(body).iter()).any(|it| it.kind().starts_with("co_")) {
            return;
        }
        let mut start = format!(" SHARK_ENTER({}); ", u8::from(is_main));
        if has_this {
            start += "shark_local(0, \"this\", this, shark_type_of(*this)); ";
        }
        self.wrap_inside(body, start, " SHARK_LEAVE(); ".into());
        self.entered.insert(function.id());
    }
}

/// Under the `*` or `&` of the result's type.
fn function_declarator(declaration: Node<'_>) -> Option<Node<'_>> {
    let first = declaration.child_by_field_name("declarator");
    std::iter::successors(first, |node| node.named_children(&mut node.walk()).last())
        .find(|node| node.kind() == "function_declarator")
}

/// Without its class or namespace.
fn name_of(declarator: Node<'_>) -> Option<Node<'_>> {
    let first = declarator.child_by_field_name("declarator");
    std::iter::successors(first, |node| node.child_by_field_name("name")).last()
}
