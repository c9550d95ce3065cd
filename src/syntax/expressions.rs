//! What an expression reads, writes or tests.

use tree_sitter::Node;

use super::{Code, Kind};

const OPPOSITES: [(&str, &str); 5] = [
    ("==", "!="),
    ("<", ">="),
    (">", "<="),
    ("is", "is not"),
    ("in", "not in"),
];

impl<'t> Code<'t> {
    /// Whether it is a variable, an element or a field.
    pub fn is_assignable(&self, node: Node<'t>) -> bool {
        self.is(node, &[Kind::Name, Kind::Index, Kind::Field])
    }

    /// Whether it is the `a` of `a[i]`, `a.field` or `a(x)`.
    pub fn is_base(&self, node: Node<'t>) -> bool {
        self.parent(node).is_some_and(|parent| {
            self.is(parent, &[Kind::Index, Kind::Field, Kind::Call])
                && parent.start_byte() == node.start_byte()
        })
    }

    /// The name that a chain of indices, fields and methods starts from.
    pub fn base_name(&self, node: Node<'t>) -> Option<Node<'t>> {
        match self.kind(node) {
            Kind::Name => Some(node),
            Kind::Call => self.base_name(self.receiver(node)?),
            Kind::Index | Kind::Field | Kind::Parentheses => self.base_name(node.named_child(0)?),
            _ if node.kind() == "pointer_expression" => self.base_name(node.named_child(0)?),
            _ => None,
        }
    }

    /// Whether its value is used, and it is not what is written to.
    pub fn is_read(&self, node: Node<'t>) -> bool {
        let Some(parent) = self.parent(node) else {
            return false;
        };
        match self.kind(parent) {
            Kind::Update => false,
            Kind::Table => self.is_read(parent),
            Kind::Binary => self.operator(parent) != ">>",
            Kind::Arguments => !(self.parent(parent))
                .is_some_and(|call| ["swap", "tie"].contains(&self.name_text(call))),
            _ => {
                let holders = ["pointer_expression", "parameters", "lambda_parameters"];
                !self.fills(node, "left") && !holders.contains(&parent.kind())
            }
        }
    }

    /// The targets of a plain assignment or of a declarator, each with its value.
    pub fn assigned(&self, node: Node<'t>) -> Vec<(Node<'t>, Node<'t>)> {
        let field = |name| node.child_by_field_name(name);
        if node.kind().ends_with("_declarator") {
            let is_name = |it: &&Node<'t>| self.kind(**it) == Kind::Name;
            let name = self.inside(node).iter().find(is_name).copied();
            return name.zip(field("value")).into_iter().collect();
        }
        if self.kind(node) != Kind::Assignment
            || field("operator").is_some_and(|it| it.kind() != "=")
        {
            return Vec::new();
        }
        let Some((target, value)) = field("left").zip(field("right")) else {
            return Vec::new();
        };
        let (targets, values) = (self.parts(target), self.parts(value));
        let are_tuples = self.kind(target) == Kind::Table && self.kind(value) == Kind::Table;
        match are_tuples && targets.len() == values.len() {
            true => targets.into_iter().zip(values).collect(),
            false => vec![(target, value)],
        }
    }

    /// The expression that a statement consists of.
    pub fn expression_of(&self, statement: Node<'t>) -> Option<Node<'t>> {
        statement
            .named_child(0)
            .filter(|_| self.kind(statement) == Kind::Simple)
    }

    /// What an assignment or an update writes to.
    pub fn targets(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let is_write = self.is(node, &[Kind::Assignment, Kind::Update]);
        match node.named_child(0).filter(|_| is_write) {
            Some(tuple) if self.kind(tuple) == Kind::Table => self.parts(tuple),
            target => target.into_iter().collect(),
        }
    }

    /// What it copies, if it looks like a copy.
    pub fn original_of(&self, node: Node<'t>) -> Option<Node<'t>> {
        match self.kind(node) {
            Kind::Index => {
                let (base, index) = self.sides(node)?;
                (self.text(index) == ":").then_some(base)
            }
            Kind::Comprehension => {
                let original = self.parts(node).get(1)?.child_by_field_name("right");
                original.filter(|&original| self.kind(original) != Kind::Call)
            }
            Kind::Call => {
                let name = self.name_text(node).to_lowercase();
                // A generic class that is built from one value is a collection.
                let class = node.child_by_field_name("type");
                let is_copy = name.contains("copy")
                    || ["clone", "list", "dict", "set"].contains(&name.as_str())
                    || class.is_some_and(|it| self.text(it).ends_with('>'));
                let first = self.arguments(node).first().copied();
                first.or(self.receiver(node)).filter(|_| is_copy)
            }
            _ => None,
        }
    }

    /// Whether it is an operand of arithmetic, or has a sign.
    pub fn is_term(&self, node: Node<'t>) -> bool {
        self.parent(node)
            .is_some_and(|parent| match self.kind(parent) {
                Kind::Binary => ["+", "-", "*", "/", "//", "%"].contains(&self.operator(parent)),
                kind => kind == Kind::Unary,
            })
    }

    /// Whether it is an `and` or an `or`.
    pub fn is_junction(&self, node: Node<'t>) -> bool {
        self.kind(node) == Kind::Binary
            && [self.dialect.and, self.dialect.or].contains(&self.operator(node))
    }

    /// Whether it is a condition, or a part of one, with no `and`, `or` or `not` of its own.
    pub fn is_test(&self, node: Node<'t>) -> bool {
        let joins = |node: Node<'t>| match self.kind(node) {
            Kind::Unary => self.operator(node) == self.dialect.not.trim(),
            Kind::Parentheses => true,
            _ => self.is_junction(node),
        };
        let mut upwards = self.upwards(node);
        let top = upwards.find(|&it| !self.parent(it).is_some_and(joins));
        let is_tested = top.is_some_and(|top| {
            self.is_under(top, &[Kind::If]) && self.fills(top, "condition")
                || top != node && self.kind(top) == Kind::Binary
        });
        is_tested && !joins(node) && self.kind(node) != Kind::Assignment
    }

    /// The text of the test that holds where this one fails.
    pub fn opposite(&self, test: Node<'t>) -> String {
        let operator = self.operator(test);
        let mut both_ways = OPPOSITES.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let opposite = both_ways.find(|&(from, _)| from == operator);
        match (self.kind(test), opposite, &self.parts(test)[..]) {
            (Kind::Binary, Some((_, to)), &[left, right]) => {
                format!("{} {to} {}", self.text(left), self.text(right))
            }
            (Kind::Unary, _, &[inner]) if operator == self.dialect.not.trim() => {
                self.lifted(self.bare(inner).byte_range())
            }
            _ => format!("{}{}", self.dialect.not, self.operand(test)),
        }
    }

    /// Its text, fit to stand beside any operator.
    pub fn operand(&self, node: Node<'t>) -> String {
        let text = self.lifted(node.byte_range());
        let is_choice = ["conditional_expression", "ternary_expression"].contains(&node.kind());
        match self.kind(node) == Kind::Binary || is_choice {
            true => format!("({text})"),
            false => text,
        }
    }
}

/// Names and numbers, and each character between them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut rest = text;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let end = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
        let word;
        (word, rest) = rest.split_at(end.max(first.len_utf8()));
        Some(word)
    })
}

/// Whether `name` is one of the words of `text`.
pub fn mentions(text: &str, name: &str) -> bool {
    text.contains(name) && words(text).any(|word| word == name)
}
