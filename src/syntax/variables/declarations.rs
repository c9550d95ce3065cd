//! Finding where each variable begins, and its type.

use std::ops::Range;

use tree_sitter::Node;

use super::{BOOLEAN, FUNCTION, INTEGER, Kind, OBJECT, Variable, Variables};

impl<'t> Variables<'_, 't> {
    /// Notes what a node declares, in a language with types.
    pub(super) fn declare(&mut self, node: Node<'t>) {
        let code = self.code;
        let field = |name| node.child_by_field_name(name);
        if node.kind() == "preproc_def"
            && let Some((name, value)) = field("name").zip(field("value"))
            && code
                .text(value)
                .split('/')
                .next()
                .is_some_and(|text| text.trim().parse::<i32>().is_ok())
        {
            self.add(name, INTEGER.into(), node.end_byte()..usize::MAX)
                .is_constant = true;
        }
        if code.kind(node) == Kind::Function
            && field("declarator").is_some()
            && code.nearest(node, &[Kind::Class]).is_none()
        {
            let mut names = code.all(Kind::Name);
            if let Some(first) = names.find(|&it| code.text(it) == code.name_text(node)) {
                self.add(first, FUNCTION.into(), first.end_byte()..usize::MAX)
                    .is_constant = true;
            }
        }
        let is_declaring = code.is(node, &[Kind::Declaration, Kind::Parameter, Kind::Loop]);
        let Some(base) = field("type").filter(|_| is_declaring) else {
            return;
        };
        let holders = [
            Kind::Block,
            Kind::Conditional,
            Kind::If,
            Kind::Switch,
            Kind::Loop,
            Kind::Function,
            Kind::Lambda,
            Kind::Class,
        ];
        let holder = match code.kind(node) {
            Kind::Loop => node,
            _ => code.nearest(node, &holders).unwrap_or(code.root),
        };
        let is_member = code.kind(holder) == Kind::Class;
        // The field of a class with no name is not in the scope around that class.
        let around = code.nearest(node, &[Kind::Class, Kind::Call]);
        if node.kind() == "field_declaration" && around != Some(holder) {
            return;
        }
        if code.kind(node) == Kind::Parameter
            && !code.is(holder, &[Kind::Function, Kind::Lambda])
            && !is_member
        {
            return;
        }
        let head = &code.source[node.start_byte()..base.start_byte()];
        let base = match code.kind(base) {
            Kind::Class => code.name_text(base).to_owned(),
            _ => code
                .text(base)
                .replace("std::", "")
                .replace("boolean", BOOLEAN),
        };
        let mut declarators: Vec<_> = node
            .children_by_field_name("declarator", &mut node.walk())
            .collect();
        if declarators.is_empty() {
            declarators.push(node);
        }
        for declarator in declarators {
            let value = declarator.child_by_field_name("value");
            for (name, suffix) in self.declared_by(declarator) {
                let type_name = match base.as_str() {
                    _ if code
                        .parent(name)
                        .is_some_and(|list| list.kind() == "structured_binding_declarator") =>
                    {
                        INTEGER.into()
                    }
                    "auto" | "var" => (value.and_then(|value| self.type_of(value)))
                        .unwrap_or_else(|| format!("auto{}", name.start_byte())),
                    _ => base.replace(' ', "") + &suffix,
                };
                let start = match code.kind(node) {
                    _ if is_member => holder.start_byte(),
                    Kind::Loop => field("body").unwrap_or(node).start_byte(),
                    _ => declarator.end_byte(),
                };
                let is_empty = code.kind(node) == Kind::Declaration
                    && code.is(holder, &[Kind::Block, Kind::Loop])
                    && value.is_none()
                    && (code.dialect.checks_assignment || type_name == INTEGER);
                let variable = self.add(name, type_name, start..holder.end_byte());
                variable.is_constant = head.contains("const") || head.contains("final");
                variable.ready = is_empty.then(Vec::new);
                variable.owner = Some(holder).filter(|_| is_member && !head.contains("static"));
            }
        }
    }

    /// The names in a declarator, each with what it adds to the type.
    fn declared_by(&self, node: Node<'t>) -> Vec<(Node<'t>, String)> {
        let (code, field) = (self.code, |name| node.child_by_field_name(name));
        let inner = match node.kind() {
            "identifier" | "field_identifier" => return vec![(node, String::new())],
            // In a block, `Sea next(sea);` only looks like a function.
            "function_declarator" if code.nearest(node, &[Kind::Block]).is_none() => Vec::new(),
            _ => field("declarator")
                .or(field("name"))
                .map_or(code.parts(node), |one| vec![one]),
        };
        let mut names: Vec<_> = inner
            .into_iter()
            .flat_map(|one| self.declared_by(one))
            .collect();
        for (_, suffix) in &mut names {
            *suffix += &match (node.kind(), field("size")) {
                // Arrays whose rows differ in length are not alike.
                ("array_declarator", Some(size)) if !suffix.is_empty() => {
                    format!("[{}]", code.text(size).replace(' ', ""))
                }
                ("array_declarator" | "pointer_declarator", _) => "[]".into(),
                _ => field("dimensions")
                    .map_or("", |it| code.text(it))
                    .replace(' ', ""),
            };
        }
        names
    }

    /// Notes the variables that a node first gives a value, in a language with no declarations.
    pub(super) fn bind(&mut self, node: Node<'t>) {
        let code = self.code;
        let function = code
            .nearest(node, &[Kind::Function, Kind::Lambda])
            .unwrap_or(code.root);
        let (target, scope) = match (node.kind(), node.child_by_field_name("left")) {
            ("parameters" | "lambda_parameters", _) => (node, node.end_byte()..function.end_byte()),
            ("for_in_clause", Some(left)) => (left, code.parent(node).unwrap_or(node).byte_range()),
            ("for_statement", Some(left)) => (left, left.end_byte()..function.end_byte()),
            ("assignment", Some(left)) => (left, node.end_byte()..function.end_byte()),
            ("as_pattern_target" | "case_pattern", _) => {
                (node, node.end_byte()..function.end_byte())
            }
            ("named_expression", _) => (code.parts(node)[0], node.end_byte()..function.end_byte()),
            _ => return,
        };
        let is_shared = |name: &str| {
            let mut statements = code
                .inside(function)
                .iter()
                .filter(|&&it| code.kind(it) == Kind::Import);
            function != code.root
                && statements.any(|&it| code.parts(it).iter().any(|&part| code.text(part) == name))
        };
        for &name in code.inside(target) {
            let mut within = code.above(name).take_while(|&above| above != node);
            let is_bound = code.kind(name) == Kind::Name
                && !within.any(|above| code.is(above, &[Kind::Index, Kind::Field]));
            let is_known = |known: &Variable<'t>| {
                known.name == code.text(name)
                    && known.scope.end == scope.end
                    && code.function_of(known.declared) == code.function_of(name)
            };
            // In a pattern, a class or a dotted name is only compared with.
            let is_compared = code.parent(name).is_some_and(|it| {
                it.kind() == "dotted_name" && code.source[name.end_byte()..].starts_with(['.', '('])
            });
            if is_bound
                && !is_compared
                && !is_shared(code.text(name))
                && !self.all.iter().any(is_known)
            {
                let is_object = code.assigned(node).into_iter().any(|(target, value)| {
                    target == name
                        && code.is(value, &[Kind::Table, Kind::Comprehension, Kind::Text])
                });
                self.add(
                    name,
                    if is_object { OBJECT } else { INTEGER }.into(),
                    scope.clone(),
                );
            }
        }
    }

    fn add(
        &mut self,
        declared: Node<'t>,
        type_name: String,
        scope: Range<usize>,
    ) -> &mut Variable<'t> {
        self.all.push_mut(Variable {
            name: self.code.text(declared),
            type_name,
            declared,
            scope,
            is_constant: false,
            ready: None,
            owner: None,
        })
    }
}
