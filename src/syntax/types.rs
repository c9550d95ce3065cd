//! The types of expressions, as far as they are plain to see. They keep edits from failing to compile.

use tree_sitter::Node;

use super::Kind;
use super::variables::{BOOLEAN, FUNCTION, INTEGER, Variable, Variables};

const ARITHMETIC: [&str; 7] = ["+", "-", "*", "/", "%", "//", "&"];

impl<'t> Variables<'_, 't> {
    pub fn type_of(&self, node: Node<'t>) -> Option<String> {
        let code = self.code;
        let node = code.bare(node);
        let is_typed = code.dialect.has_types;
        let first = || self.type_of(*code.parts(node).first()?);
        match code.kind(node) {
            Kind::Name => Some(self.of(node)?.type_name.clone()),
            _ if is_typed && code.text(node) == "this" => {
                Some(code.name_text(code.nearest(node, &[Kind::Class])?).into())
            }
            Kind::Number => Some(INTEGER.into()),
            Kind::Boolean if is_typed => Some(BOOLEAN.into()),
            Kind::Boolean => Some(INTEGER.into()),
            Kind::Binary | Kind::Unary if ARITHMETIC.contains(&code.operator(node)) => {
                let mut parts = code.parts(node).into_iter();
                let is_integer = parts.all(|part| self.type_of(part).as_deref() == Some(INTEGER));
                is_integer.then(|| INTEGER.into())
            }
            // With no types to go by, an element is a number unless the program looks into it.
            Kind::Index | Kind::Field if !is_typed => (!code.is_base(node)).then(|| INTEGER.into()),
            Kind::Index => element(&first()?),
            Kind::Field => self.field_type(first().as_deref(), code.text(code.sides(node)?.1)),
            Kind::Call if is_typed => {
                match (code.name_text(node), node.child_by_field_name("object")) {
                    (class, _) if node.child_by_field_name("type").is_some() => Some(class.into()),
                    ("get" | "poll" | "peek", Some(list)) => element(&self.type_of(list)?),
                    ("clone", Some(original)) => self.type_of(original),
                    ("size" | "parseInt" | "nextInt", Some(_)) => Some(INTEGER.into()),
                    ("max" | "min", _) => self.type_of(*code.arguments(node).first()?),
                    _ => self.result_of(code.callee(node)?),
                }
            }
            _ => None,
        }
    }

    pub fn is_integer(&self, node: Node<'t>) -> bool {
        self.type_of(node).as_deref() == Some(INTEGER)
    }

    pub fn result_of(&self, function: Node<'t>) -> Option<String> {
        let result = self.code.text(function.child_by_field_name("type")?);
        Some(result.replace(' ', "").replace("boolean", BOOLEAN))
    }

    /// Whether a `return` with no value would do at this node.
    pub fn may_return(&self, node: Node<'t>) -> bool {
        let function = self.code.nearest(node, &[Kind::Function, Kind::Lambda]);
        function.is_some_and(|function| match self.result_of(function) {
            Some(result) => result == "void",
            None => !self.code.dialect.has_types,
        })
    }

    /// Whether it is a call of one of the program's functions that gives something back.
    pub fn gives_value(&self, call: Node<'t>) -> bool {
        let code = self.code;
        code.callee(call).is_some_and(|function| {
            let mut returns = code.within(function, Kind::Return);
            self.result_of(function).is_none_or(|it| it != "void")
                && returns.any(|it| it.named_child_count() > 0)
        })
    }

    /// The fields that each object of the class with this name has.
    pub fn fields(&self, class: &str) -> Vec<&Variable<'t>> {
        let is_named = |owner| self.code.name_text(owner) == class;
        let all = self.all.iter();
        all.filter(|it| it.owner.is_some_and(is_named)).collect()
    }

    pub fn parameters(&self, function: Node<'t>) -> Vec<&Variable<'t>> {
        let body = function.child_by_field_name("body").unwrap_or(function);
        let head = function.start_byte()..body.start_byte();
        let all = self.all.iter();
        all.filter(|variable| {
            head.contains(&variable.declared.start_byte()) && variable.type_name != FUNCTION
        })
        .collect()
    }

    /// `class` may be unknown, or be known by another name.
    pub fn field_type(&self, class: Option<&str>, field: &str) -> Option<String> {
        if let Some(inner) = class.and_then(|class| class.strip_prefix("pair<")?.strip_suffix('>'))
        {
            let (first, second) = inner
                .split_once(',')
                .filter(|(first, _)| !first.contains('<'))?;
            return Some(if field == "first" { first } else { second }.into());
        }
        match self.member(class, field) {
            Some(member) => Some(member.type_name.clone()),
            None if class.is_some_and(|it| it.starts_with("auto")) => None,
            None => ["first", "second", "length"]
                .contains(&field)
                .then(|| INTEGER.into()),
        }
    }

    fn member(&self, class: Option<&str>, field: &str) -> Option<&Variable<'t>> {
        let named = (self.all.iter()).filter(|it| it.name == field && it.owner.is_some());
        named.min_by_key(|it| it.owner.map(|owner| self.code.name_text(owner)) != class)
    }

    /// The other fields of the object in `base.field`, with their types.
    pub fn siblings(&self, access: Node<'t>) -> Vec<(&'t str, Option<String>)> {
        let code = self.code;
        let Some((base, field)) = code.sides(access) else {
            return Vec::new();
        };
        let (class, field) = (self.type_of(base), code.text(field));
        let mut names: Vec<&str> = match self.member(class.as_deref(), field) {
            Some(member) => (self.all.iter().filter(|it| it.owner == member.owner))
                .map(|it| it.name)
                .collect(),
            None if ["first", "second"].contains(&field) => vec!["first", "second"],
            None if code.dialect.has_types || code.is_under(access, &[Kind::Call]) => Vec::new(),
            None => (code.all(Kind::Field).filter_map(|it| code.sides(it)))
                .filter(|&(base, name)| {
                    code.text(base) == "self"
                        && !code
                            .parent(name)
                            .is_some_and(|it| code.is_under(it, &[Kind::Call]))
                })
                .map(|(_, name)| code.text(name))
                .collect(),
        };
        names.sort_unstable();
        names.dedup();
        names.retain(|&name| name != field);
        let typed = |name| match code.dialect.has_types {
            true => (name, self.field_type(class.as_deref(), name)),
            false => (name, self.type_of(access)),
        };
        names.into_iter().map(typed).collect()
    }
}

/// The type of what an array or a list holds.
fn element(container: &str) -> Option<String> {
    if let Some(open) = container
        .find('[')
        .filter(|&open| !container[open..].contains('>'))
    {
        // The first dimension goes, and the next one's length no longer matters.
        let rest = container[open..].splitn(3, ']').collect::<Vec<_>>();
        return Some(match rest[..] {
            [_, _, further] => format!("{}[]{further}", &container[..open]),
            _ => container[..open].into(),
        });
    }
    let (name, inner) = container.strip_suffix('>')?.split_once('<')?;
    match name {
        "array" => Some(inner.rsplit_once(',')?.0.into()),
        "vector" | "deque" | "List" | "ArrayList" | "LinkedList" | "Queue" | "PriorityQueue"
        | "Deque" | "ArrayDeque" | "Stack" => Some(inner.replace("Integer", INTEGER)),
        _ => None,
    }
}
