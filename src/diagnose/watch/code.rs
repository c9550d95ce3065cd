//! What each line of a source mentions and does, as far as ranking lines needs to know.

use tree_sitter::Node;

use crate::language::Source;
use crate::syntax::descendants;

#[derive(Default)]
pub struct Line {
    pub words: Vec<String>,
    /// The variables that it assigns, whole or in part.
    pub assigned: Vec<String>,
    /// The variables, indices and fields in what it assigns to.
    pub target: Vec<String>,
    /// What it assigns, where that is made of literals and constants.
    pub constant: Option<String>,
    /// It has a statement that compares, and drops the result.
    pub is_idle: bool,
    pub adds: bool,
    pub subtracts: bool,
    pub is_test: bool,
    pub is_loop: bool,
    /// It has a `break`, a `continue` or a `return`.
    pub is_exit: bool,
    pub is_break: bool,
}

pub struct Code {
    /// The first stands for any line that the source lacks.
    lines: Vec<Line>,
}

impl Line {
    pub fn mentions(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    pub fn assigns(&self, word: &str) -> bool {
        self.assigned.iter().any(|own| own == word)
    }
}

impl Code {
    pub fn new(source: &Source) -> Self {
        let tree = source.parse();
        let count = tree.root_node().end_position().row + 2;
        let mut lines: Vec<Line> = (0..count).map(|_| Line::default()).collect();
        let text = |node: Node<'_>| source.text[node.byte_range()].to_owned();
        for node in descendants(tree.root_node()) {
            let line = &mut lines[node.start_position().row + 1];
            match node.kind() {
                "identifier" | "field_identifier" => line.words.push(text(node)),
                "if" | "elif" | "switch" | "?" => line.is_test = true,
                "while" => (line.is_test, line.is_loop) = (true, true),
                "+" | "+=" => line.adds = true,
                "==" => {
                    let holder = node.parent().and_then(|comparison| comparison.parent());
                    line.is_idle |=
                        holder.is_some_and(|holder| holder.kind() == "expression_statement");
                }
                "-" => line.subtracts = true,
                "for" => line.is_loop = true,
                "break" => (line.is_exit, line.is_break) = (true, true),
                "continue" | "return" => line.is_exit = true,
                _ => {}
            }
            if let Some(target) = target(node) {
                let names = descendants(target).filter(|node| node.kind().ends_with("identifier"));
                line.target.extend(names.map(text));
                line.assigned.extend(variables(target).map(text));
                let is_constant = |value: &Node<'_>| {
                    let names = descendants(*value).filter(|node| node.kind() == "identifier");
                    (names.map(text))
                        .all(|name| name == "make_pair" || !name.contains(char::is_lowercase))
                };
                let value = node.child_by_field_name("right").filter(is_constant);
                line.constant = value.map(text).or(line.constant.take());
            }
        }
        Self { lines }
    }

    pub fn line(&self, number: u32) -> &Line {
        self.lines.get(number as usize).unwrap_or(&self.lines[0])
    }

    pub fn lines(&self) -> impl Iterator<Item = (u32, &Line)> {
        (0..).zip(&self.lines).skip(1)
    }
}

/// What `node` assigns to, if it assigns.
fn target(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "assignment" | "augmented_assignment" | "assignment_expression" | "for_statement" => {
            node.child_by_field_name("left")
        }
        "init_declarator" | "for_range_loop" => node.child_by_field_name("declarator"),
        "variable_declarator" => (node.child_by_field_name("value")).and(node.named_child(0)),
        "enhanced_for_statement" | "named_expression" => node.child_by_field_name("name"),
        "update_expression" => node.named_child(0),
        _ => None,
    }
}

/// The variables that a target names: `a` and `b` in `a[i].x, b`.
fn variables(target: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let mut pending = vec![target];
    std::iter::from_fn(move || {
        loop {
            let node = pending.pop()?;
            match node.kind() {
                "identifier" => return Some(node),
                "pattern_list"
                | "tuple_pattern"
                | "list_pattern"
                | "argument_list"
                | "structured_binding_declarator" => {
                    pending.extend(node.named_children(&mut node.walk()));
                }
                // As in `tie(a, b)`.
                "call_expression" => pending.extend(node.child_by_field_name("arguments")),
                _ => pending.extend(node.named_child(0)),
            }
        }
    })
}
