//! Where the calls go, and which variables each may name.

use tree_sitter::Node;

use crate::language::probe::rewriting::{Rewriter, child, fields, line, parts};
use crate::syntax::descendants;

/// The innermost of those in scope. A method's code may not pass 64 KB, and each name costs bytes
/// at every statement.
const MOST_VARIABLES: usize = 48;

pub fn add(out: &mut Rewriter<'_>, root: Node<'_>) {
    let scope = Vec::new();
    Calls { out, scope }.search(root);
}

struct Calls<'r, 'a> {
    out: &'r mut Rewriter<'a>,
    /// The variables of the present call that surely have a value.
    scope: Vec<&'a str>,
}

impl<'a> Calls<'_, 'a> {
    /// Looks for code in what is not itself a statement.
    fn search(&mut self, node: Node<'_>) {
        let body = node.child_by_field_name("body");
        match (node.kind(), body) {
            ("method_declaration" | "constructor_declaration", Some(body)) => {
                let mut variables = self.declared(node.child_by_field_name("parameters"));
                if !has_modifier(node, "static") {
                    variables.insert(0, "this");
                }
                let name = self.declared(Some(node))[0];
                return self.function(name, variables, body);
            }
            ("lambda_expression", Some(body)) if body.kind() == "block" => {
                let mut variables = self.scope.clone();
                variables.retain(|name| self.uses(body, name));
                variables.extend(self.declared(node.child_by_field_name("parameters")));
                return self.function("lambda", variables, body);
            }
            ("static_initializer", _) => {
                return self.function("static", Vec::new(), parts(node)[0]);
            }
            ("class_declaration" | "record_declaration", Some(body))
                if may_start_up(node, body) =>
            {
                let name = self.declared(Some(node))[0];
                let call = format!(" static {{ SharkProbe.statics({name}.class); }}");
                self.out.insert(body.start_byte() + 1, call);
            }
            _ => {}
        }
        for part in parts(node) {
            self.search(part);
        }
    }

    fn function(&mut self, name: &str, variables: Vec<&'a str>, body: Node<'_>) {
        let mut statements = parts(body);
        let mut start = body.start_byte() + 1;
        let is_first = |node: &Node<'_>| node.kind() == "explicit_constructor_invocation";
        if let Some(index) = statements.iter().position(is_first) {
            start = statements[index].end_byte();
            statements.drain(..=index);
        }
        let outer = std::mem::replace(&mut self.scope, variables);
        let enter = format!(" SharkProbe.enter(\"{name}\"); try {{");
        self.out.insert(start, enter);
        self.statements(&statements);
        let leave = "} finally { SharkProbe.leave(); } ";
        self.out.insert(body.end_byte() - 1, leave);
        self.scope = outer;
    }

    fn statements(&mut self, statements: &[Node<'_>]) {
        let outer = self.scope.len();
        for &statement in statements {
            let kind = statement.kind();
            let is_type = kind.ends_with("_declaration") && kind != "local_variable_declaration";
            if !is_type && !matches!(kind, "block" | "switch_label") {
                self.out
                    .before(statement, format!("{}; ", self.step(statement)));
            }
            self.inside(statement);
        }
        self.scope.truncate(outer);
    }

    /// A branch or a loop's body, which may have no braces.
    fn body(&mut self, body: Node<'_>, first: &str) {
        self.out.before(body, format!("{{ {first}"));
        self.statements(&[body]);
        self.out.after(body, " }");
    }

    fn inside(&mut self, node: Node<'_>) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        let outer = self.scope.len();
        match node.kind() {
            "local_variable_declaration" => return self.declare(node),
            "block" => self.statements(&parts(node)),
            "labeled_statement" => self.inside(*parts(node).get(1)?)?,
            "if_statement" => {
                self.search(field("condition")?);
                self.body(field("consequence")?, "");
                self.body(field("alternative")?, "");
            }
            // `for` has a place for a call that leaves the condition as it is.
            "while_statement" => {
                let condition = field("condition")?;
                self.out.replace(child(node, "while")?, "for (;");
                self.search(condition);
                self.out.after(condition, format!("; {})", self.step(node)));
                self.body(field("body")?, "");
            }
            "for_statement" => {
                for start in fields(node, "init") {
                    self.inside(start);
                }
                match field("update") {
                    Some(update) => self.out.before(update, format!("{}, ", self.step(node))),
                    None => self.out.before(child(node, ")")?, self.step(node)),
                }
                self.body(field("body")?, "");
            }
            "enhanced_for_statement" => {
                self.search(field("value")?);
                let step = format!("{}; ", self.step(node));
                self.scope.push(self.out.text(field("name")?));
                self.body(field("body")?, &step);
            }
            "do_statement" => {
                self.body(field("body")?, "");
                let condition = field("condition")?;
                let matters_to_javac =
                    |node: Node<'_>| matches!(node.kind(), "true" | "assignment_expression");
                if !descendants(condition).any(matters_to_javac) {
                    self.out
                        .before(condition, format!("({} && ", self.step(condition)));
                    self.out.after(condition, ")");
                }
            }
            "switch_expression" => {
                for case in parts(field("body")?) {
                    match case.kind() {
                        "switch_rule" => self.body(*parts(case).last()?, ""),
                        _ => self.statements(&parts(case)),
                    }
                }
            }
            "try_statement"
            | "try_with_resources_statement"
            | "catch_clause"
            | "finally_clause"
            | "synchronized_statement" => {
                for part in parts(node) {
                    self.inside(part);
                }
            }
            _ => self.search(node),
        }
        self.scope.truncate(outer);
        Some(())
    }

    fn declare(&mut self, declaration: Node<'_>) -> Option<()> {
        let kind = declaration.child_by_field_name("type")?.kind();
        for declarator in fields(declaration, "declarator") {
            let name = self.out.text(declarator.child_by_field_name("name")?);
            if let Some(value) = declarator.child_by_field_name("value") {
                self.search(value);
            } else if self.must_be_final(declaration, name) {
                continue;
            } else {
                let zero = match (kind, declarator.child_by_field_name("dimensions")) {
                    ("integral_type" | "floating_point_type", None) => " = 0",
                    ("boolean_type", None) => " = false",
                    _ => " = null",
                };
                self.out.after(declarator, zero);
            }
            self.scope.push(name);
        }
        Some(())
    }

    fn must_be_final(&self, declaration: Node<'_>, name: &str) -> bool {
        let captures = |node: Node<'_>| {
            matches!(node.kind(), "lambda_expression" | "class_body") && self.uses(node, name)
        };
        let mut block = declaration.parent().into_iter().flat_map(descendants);
        has_modifier(declaration, "final") || block.any(captures)
    }

    /// Whether `code` names this variable, and not just a member that is spelt alike.
    fn uses(&self, code: Node<'_>, name: &str) -> bool {
        let is_member = |node: Node<'_>| {
            let member = |parent: Node<'_>| {
                ["field", "name"]
                    .iter()
                    .any(|field| parent.child_by_field_name(field) == Some(node))
            };
            node.parent().is_some_and(member)
        };
        descendants(code)
            .any(|node| node.child_count() == 0 && self.out.text(node) == name && !is_member(node))
    }

    /// The name that a node declares, or else those that its parts do.
    fn declared(&self, node: Option<Node<'_>>) -> Vec<&'a str> {
        let Some(node) = node else { return Vec::new() };
        let name = node.child_by_field_name("name");
        match name.unwrap_or(node) {
            name if name.kind() == "identifier" => vec![self.out.text(name)],
            _ if node.kind() == "modifiers" => Vec::new(),
            _ => parts(node)
                .into_iter()
                .flat_map(|part| self.declared(Some(part)))
                .collect(),
        }
    }

    fn step(&self, node: Node<'_>) -> String {
        if node.kind() == "labeled_statement"
            && let Some(&labelled) = parts(node).get(1)
        {
            return self.step(labelled);
        }
        let shown = &self.scope[self.scope.len().saturating_sub(MOST_VARIABLES)..];
        let shown = shown.iter().filter(|&&name| name != "_");
        let variables: String = shown.map(|name| format!(", \"{name}\", {name}")).collect();
        format!("SharkProbe.at({}{variables})", line(node))
    }
}

fn has_modifier(node: Node<'_>, modifier: &str) -> bool {
    child(node, "modifiers").is_some_and(|modifiers| child(modifiers, modifier).is_some())
}

/// Whether a class has statics, and may have a static block. Before Java 16 an inner class may not,
/// and its statics are all constants.
fn may_start_up(class: Node<'_>, body: Node<'_>) -> bool {
    let is_top = class.parent().is_some_and(|top| top.kind() == "program");
    let is_inner = !is_top && !has_modifier(class, "static");
    parts(body).into_iter().any(|member| {
        member.kind() == "field_declaration"
            && has_modifier(member, "static")
            && !(is_inner && has_modifier(member, "final"))
    })
}
