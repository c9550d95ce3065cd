//! Finding the smallest piece of code around each change that can be chosen at run time.

use std::collections::BTreeSet;
use std::ops::Range;

use regex_lite::Regex;
use tree_sitter::Node;

use crate::syntax::{Change, Code, Edit, Gap, Kind, Splice, Variables, regex, spliced};

#[derive(Clone, Copy, PartialEq)]
pub enum Span<'t> {
    Expression(Node<'t>),
    Statement(Node<'t>),
    Gap(Gap<'t>),
    /// From this statement to the end of its block, which is as far as a declaration reaches.
    Rest(Node<'t>),
}

impl<'t> Span<'t> {
    pub fn node(self) -> Node<'t> {
        match self {
            Self::Expression(node) | Self::Statement(node) | Self::Rest(node) => node,
            Self::Gap(gap) => gap.beside(),
        }
    }

    pub fn range(self) -> Range<usize> {
        match self {
            Self::Expression(node) | Self::Statement(node) => node.byte_range(),
            Self::Gap(gap) => gap.at()..gap.at(),
            Self::Rest(first) => first.start_byte()..contents(first.parent().unwrap_or(first)).end,
        }
    }
}

/// What is between a body's braces, or after a case's label, or else all of it.
pub fn contents(body: Node<'_>) -> Range<usize> {
    let children = Vec::from_iter(body.children(&mut body.walk()));
    let colon = children.iter().find(|it| it.kind() == ":");
    match (children.first().map(Node::kind), colon) {
        (Some("{"), _) => body.start_byte() + 1..body.end_byte() - 1,
        (Some("case" | "default" | "switch_label"), Some(colon)) => {
            colon.end_byte()..body.end_byte()
        }
        _ => body.byte_range(),
    }
}

pub struct Spans<'c, 't> {
    code: &'c Code<'t>,
    has_computed_globals: bool,
    /// The ids of the statements that the compiler insists on, and that so cannot be made optional.
    needed: BTreeSet<usize>,
    declaration: Regex,
    /// The scope of each local that may not be assigned again, as a lambda reads it, and what would do so.
    captured: Vec<(Range<usize>, Regex)>,
}

impl<'c, 't> Spans<'c, 't> {
    pub fn new(variables: &Variables<'c, 't>, has_computed_globals: bool) -> Self {
        let code = variables.code;
        let is_needed = |&&node: &&Node<'t>| match code.kind(node) {
            Kind::Return => {
                !code.parts(node).is_empty()
                    && (code.is_last(node) || code.nearest(node, &[Kind::Switch]).is_some())
            }
            Kind::Assignment if code.dialect.checks_assignment && code.operator(node) == "=" => {
                let target = code.parts(node)[0];
                let name = code.text(target).trim_start_matches("this.");
                let mut all = variables.all.iter();
                let is_first = |ready: &Vec<Range<usize>>| {
                    !ready.iter().any(|it| it.contains(&node.start_byte()))
                };
                all.any(|it| {
                    it.name == name && it.is_constant && code.function_of(it.declared).is_none()
                }) || (variables.of(target))
                    .is_some_and(|it| it.ready.as_ref().is_some_and(is_first))
            }
            _ => {
                code.is_under(node, &[Kind::Label])
                    || (code.parent(node))
                        .is_some_and(|it| code.is_value(it) && code.parts(it).last() == Some(&node))
            }
        };
        let mut needed = BTreeSet::from_iter(code.all(Kind::Declaration).map(|it| it.id()));
        for &node in code.nodes.iter().filter(is_needed) {
            needed.extend(code.above(node).chain([node]).map(|it| it.id()));
        }
        let holder = |node| code.nearest(node, &[Kind::Function, Kind::Lambda]);
        let captured = variables.all.iter().filter(|it| {
            let is_captured = |own| {
                (variables.mentions(it, own).into_iter()).any(|name| holder(name) != Some(own))
            };
            code.dialect.checks_assignment && holder(it.declared).is_some_and(is_captured)
        });
        let write = |name: &str| {
            let name = regex_lite::escape(name);
            regex(&format!(
                r"(^|[^.\w]){name}\s*([-+*/%]?=[^=]|\+\+|--)|(\+\+|--){name}\b"
            ))
        };
        Self {
            code,
            has_computed_globals,
            captured: captured
                .map(|it| (it.scope.clone(), write(it.name)))
                .collect(),
            needed,
            declaration: regex(r"(?m)^[\w:]+(<.*>)?(\[\])*[ *&]+\w+\s*[=;,\[(]"),
        }
    }

    /// The spans that an edit changes, each with its new text. None if it changes what is outside any
    /// block: a signature, or a global's type or size.
    pub fn variants(&self, edit: &Edit<'t>) -> Option<Vec<(Span<'t>, String)>> {
        (self.small_variants(edit)).or_else(|| Some(vec![self.rest(edit)?]))
    }

    /// Whether a variant assigns to a local that a lambda reads. The compiler would blame the lambda.
    pub fn writes_captured(&self, (span, text): &(Span<'t>, String)) -> bool {
        let range = span.range();
        self.captured.iter().any(|(scope, write)| {
            let count = |text| write.find_iter(text).count();
            scope.contains(&range.start) && count(text) > count(&self.code.source[range.clone()])
        })
    }

    fn small_variants(&self, edit: &Edit<'t>) -> Option<Vec<(Span<'t>, String)>> {
        let code = self.code;
        let mut variants = Vec::new();
        let mut replaced: Vec<(Span<'t>, Vec<Splice>)> = Vec::new();
        let statement =
            |node: Node<'t>| (!self.needed.contains(&node.id())).then_some(Span::Statement(node));
        for change in edit.changes.iter().filter(|it| !self.is_in_macro(it)) {
            let (range, text) = match change {
                // Another change may use what it declares.
                Change::Insert { text, .. } | Change::Replace(_, text)
                    if edit.changes.len() > 1
                        && !text.starts_with("return")
                        && self.declaration.is_match(text) =>
                {
                    return None;
                }
                Change::Insert { gap, text, .. } => {
                    code.nearest(gap.beside(), &[Kind::Function])?;
                    variants.push((Span::Gap(*gap), text.clone()));
                    continue;
                }
                Change::Delete(node) => {
                    variants.push((statement(*node)?, String::new()));
                    continue;
                }
                Change::Replace(range, text) => (range, text),
            };
            let node = code
                .root
                .named_descendant_for_byte_range(range.start, range.end)?;
            if code.kind(node) == Kind::Block && *range != node.byte_range() {
                let (mut text, parts) = (Some(text.clone()), code.parts(node));
                for &part in parts.iter().filter(|it| range.contains(&it.start_byte())) {
                    variants.push((statement(part)?, text.take().unwrap_or_default()));
                }
                text.is_none().then_some(())?;
                continue;
            }
            let (span, splice) = (self.around(node)?, (range.clone(), text.clone()));
            match replaced.iter_mut().find(|(known, _)| *known == span) {
                Some((_, splices)) => splices.push(splice),
                None => replaced.push((span, vec![splice])),
            }
        }
        let whole =
            |(span, splices): (Span<'t>, _)| (span, spliced(code.source, span.range(), splices));
        variants.extend(replaced.into_iter().map(whole));
        // A switch inside another's span is not reached when that one is on.
        let hides = |outer: &Span<'t>, inner: &Span<'t>| {
            let (outer, inner) = (outer.range(), inner.range());
            outer == inner
                || outer.start <= inner.start
                    && inner.end <= outer.end
                    && (!inner.is_empty() || outer.start < inner.start && inner.end < outer.end)
        };
        let is_clear = |(span, _): &(Span<'t>, String)| {
            variants
                .iter()
                .filter(|(other, _)| hides(other, span))
                .count()
                == 1
        };
        (!variants.is_empty() && variants.iter().all(is_clear)).then(|| variants.clone())
    }

    /// Whether it changes the definition of a macro that is written out, and so does not bear on the run.
    fn is_in_macro(&self, change: &Change<'t>) -> bool {
        let Change::Replace(range, _) = change else {
            return false;
        };
        let node = (self.code.root).named_descendant_for_byte_range(range.start, range.end);
        node.is_some_and(|it| it.kind() == "preproc_arg" && self.code.number(it).is_none())
    }

    fn rest(&self, edit: &Edit<'t>) -> Option<(Span<'t>, String)> {
        let code = self.code;
        let splices: Vec<Splice> = edit
            .changes
            .iter()
            .filter(|change| !self.is_in_macro(change))
            .flat_map(|change| code.splices(change))
            .collect();
        let start = splices.iter().map(|(range, _)| range.start).min()?;
        let end = splices.iter().map(|(range, _)| range.end).max()?;
        let blocks = code.all(Kind::Block).filter(|&it| {
            code.holds_statements(it)
                && !code.is_value(it)
                && contents(it).start <= start
                && end <= contents(it).end
        });
        let first = code
            .parts(blocks.last()?)
            .into_iter()
            .find(|it| it.end_byte() > start)?;
        let range = Span::Rest(first).range();
        Some((
            Span::Rest(first),
            spliced(code.source, range.start.min(start)..range.end, splices),
        ))
    }

    fn around(&self, start: Node<'t>) -> Option<Span<'t>> {
        let code = self.code;
        let mut value = None;
        for node in std::iter::once(start).chain(code.above(start)) {
            let parent = code.parent(node)?;
            let is = |field| parent.child_by_field_name(field) == Some(node);
            let is_whole = match code.kind(parent) {
                _ if code.is(node, &[Kind::Table, Kind::Arguments]) => false,
                Kind::Return | Kind::Table => true,
                Kind::Arguments => (code.parent(parent)).is_some_and(|it| {
                    it.kind() == "init_declarator" || code.kind(it) == Kind::Declaration
                }),
                Kind::Loop if is("update") => true,
                // The value after an arrow only looks like a statement.
                Kind::Simple => {
                    code.parent(parent)
                        .is_some_and(|it| it.kind() == "switch_rule")
                        && !code.is_body(parent)
                }
                Kind::Assignment if is("right") => {
                    value = Some(node);
                    false
                }
                _ => is("value") && parent.kind().ends_with("_declarator"),
            };
            let tested = [Some(parent), code.parent(parent)].into_iter().flatten();
            let is_condition = (tested.filter(|&it| code.is(it, &[Kind::If, Kind::Loop])))
                .any(|it| code.condition(it) == Some(node));
            if (is_whole || is_condition) && self.may_vary(node) {
                return Some(Span::Expression(node));
            }
            match code.kind(node) {
                Kind::Declaration | Kind::Function | Kind::Parameter => return None,
                Kind::Loop if value.is_some() => return value.map(Span::Expression),
                _ if code.is_statement(node)
                    || code.is_body(node)
                    || code.kind(node) == Kind::Simple =>
                {
                    return match self.needed.contains(&node.id()) {
                        true => value.map(Span::Expression),
                        false => Some(Span::Statement(node)),
                    };
                }
                _ => {}
            }
        }
        None
    }

    /// Whether it can be chosen at run time, and mean the same.
    fn may_vary(&self, node: Node<'t>) -> bool {
        let code = self.code;
        // Java lets only one arm bind a name.
        let binds = |it: &Node<'t>| {
            it.kind() == "instanceof_expression" && it.child_by_field_name("name").is_some()
        };
        if code.inside(node).iter().any(binds) {
            return false;
        }
        let holder = code.nearest(node, &[Kind::Declaration, Kind::Block]);
        let Some(declaration) = holder.filter(|&it| code.kind(it) == Kind::Declaration) else {
            return true;
        };
        let head = code.text(declaration).split('=').next().unwrap_or("");
        let is_static = code.function_of(node).is_none() || head.contains("static ");
        let may_be_a_size = head.contains("const ")
            && code.number(node).is_some()
            && !code.is_under(node, &[Kind::Table]);
        // One arm that is no variable would have a reference bind to a copy.
        let declarator = code
            .parent(node)
            .and_then(|it| it.child_by_field_name("declarator"));
        let is_reference = declarator.is_some_and(|it| code.text(it).starts_with('&'));
        !is_reference
            && !head.contains("constexpr")
            && !may_be_a_size
            && (self.has_computed_globals || !is_static)
    }
}
