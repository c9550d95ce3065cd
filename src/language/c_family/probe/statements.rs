//! The calls inside a function: one before each statement, and one after each declaration.

use tree_sitter::Node;

use super::Pass;
use super::types::{Declared, Layer};
use crate::language::probe::rewriting::{child, line, parts};

impl<'t> Pass<'t> {
    pub(super) fn statements(&mut self, statements: &[Node<'t>]) {
        let outer = self.scope.len();
        for &statement in statements {
            self.statement(statement);
        }
        self.scope.truncate(outer);
    }

    /// Whether the parser has found where each statement in `node` begins and ends. It may have
    /// stumbled inside a simple one.
    pub(super) fn is_readable(&self, node: Node<'_>) -> bool {
        if !node.has_error() {
            return true;
        }
        if matches!(
            node.kind(),
            "declaration" | "expression_statement" | "return_statement"
        ) {
            let text = self.out.text(node);
            return text.find(';') == Some(text.len().wrapping_sub(1));
        }
        let mut cursor = node.walk();
        let mut children = node.children(&mut cursor);
        !node.is_error() && !node.is_missing() && children.all(|child| self.is_readable(child))
    }

    fn statement(&mut self, node: Node<'t>) -> Option<()> {
        let kind = node.kind();
        match kind {
            "compound_statement" => self.statements(&parts(node)),
            "case_statement" => {
                let has_value = node.child_by_field_name("value").is_some();
                self.statements(&parts(node)[usize::from(has_value)..]);
            }
            "labeled_statement" => self.statement(*parts(node).get(1)?)?,
            "preproc_if" | "preproc_ifdef" | "preproc_else" | "preproc_elif" => {
                self.statements(&parts(node));
            }
            _ if kind.ends_with("_statement")
                || matches!(kind, "declaration" | "for_range_loop") =>
            {
                self.out.before(node, format!("{}; ", self.step(node)));
                if !node.has_error() || !matches!(kind, "declaration" | "expression_statement") {
                    self.inside(node);
                }
            }
            _ => self.search(node),
        }
        Some(())
    }

    /// A branch or a loop's body, which may have no braces. `variables` are the loop's own.
    fn body(&mut self, body: Node<'t>, mut first: String, variables: Vec<Declared<'t>>) {
        let outer = self.scope.len();
        for variable in variables {
            first += &self.announce(variable, false);
        }
        self.out.before(body, format!("{{ {first}"));
        self.statement(body);
        self.out.after(body, " }");
        self.scope.truncate(outer);
    }

    fn inside(&mut self, node: Node<'t>) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        let step = self.step(node);
        match node.kind() {
            "declaration" => self.declare(node),
            "if_statement" => {
                self.search(field("condition")?);
                self.body(field("consequence")?, String::new(), Vec::new());
                let otherwise = *parts(field("alternative")?).last()?;
                self.body(otherwise, String::new(), Vec::new());
            }
            // `for` has a place for a call that leaves the condition as it is.
            "while_statement" => {
                let condition = field("condition")?;
                self.out.replace(child(node, "while")?, "for");
                self.out.after(child(condition, "(")?, ";");
                self.out.before(child(condition, ")")?, format!("; {step}"));
                self.body(field("body")?, String::new(), Vec::new());
            }
            "for_statement" => {
                let declared = field("initializer").filter(|start| start.kind() == "declaration");
                let variables = declared.map_or(Vec::new(), |start| self.types.declared(start));
                let step = format!(
                    "shark_at({}, {})",
                    line(node),
                    self.scope.len() + variables.len()
                );
                match field("update") {
                    Some(update) => self.out.before(update, format!("{step}, ")),
                    None => self.out.before(child(node, ")")?, step),
                }
                self.body(field("body")?, String::new(), variables);
            }
            "for_range_loop" => {
                let mut variables = self.types.declared(node);
                // The loop keeps its item alive.
                variables.iter_mut().for_each(|item| item.layers.clear());
                self.body(field("body")?, format!("{step}; "), variables);
            }
            "do_statement" => {
                self.body(field("body")?, String::new(), Vec::new());
                let condition = field("condition")?;
                let step = format!("{}, ", self.step(condition));
                self.out.after(child(condition, "(")?, step);
            }
            "switch_statement" => self.statement(field("body")?)?,
            "try_statement" => {
                for part in parts(node) {
                    self.statement(part.child_by_field_name("body").unwrap_or(part));
                }
            }
            _ => self.search(node),
        }
        Some(())
    }

    fn declare(&mut self, declaration: Node<'t>) {
        self.search(declaration);
        if self.types.is(declaration, "extern") {
            return;
        }
        let mut calls = String::from(" ");
        for variable in self.types.declared(declaration) {
            let name = variable.name;
            if self.types.is(declaration, "static") {
                let described = self.types.describe(name, &variable, false);
                calls += &format!("shark_global(\"{name}\", &{name}, {described}); ");
                continue;
            }
            if !variable.has_initialiser {
                let arrays = variable
                    .layers
                    .iter()
                    .take_while(|&&layer| layer == Layer::Array);
                if self.types.is_cpp {
                    calls += &format!(
                        "if (shark_is_blank({name}{})) ",
                        "[0]".repeat(arrays.count())
                    );
                }
                calls += &format!("shark_clear(&{name}, sizeof {name}); ");
            }
            calls += &self.announce(variable, false);
        }
        self.out.after(declaration, calls);
    }

    /// Brings a variable into scope, and returns the call that says so.
    pub(super) fn announce(&mut self, variable: Declared<'t>, is_parameter: bool) -> String {
        let (slot, name) = (self.scope.len(), variable.name);
        let mut described = self.types.describe(name, &variable, is_parameter);
        // It may outlive what it refers to, as after a queue's `pop`.
        if !is_parameter && variable.layers.first() == Some(&Layer::Reference) {
            described = format!("shark_type_is(SHARK_REFERENCE, 0, {described})");
        }
        self.types.values.insert(name);
        self.scope.push((variable, is_parameter));
        format!("shark_local({slot}, \"{name}\", &{name}, {described}); ")
    }

    fn step(&self, node: Node<'_>) -> String {
        format!("shark_at({}, {})", line(node), self.scope.len())
    }
}
