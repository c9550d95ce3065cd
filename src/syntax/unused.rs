//! The functions and classes that a program never uses. A use is any mention of the name.

use std::collections::{HashMap, HashSet};

use tree_sitter::Node;

use super::{Code, Kind, words};

/// An online judge, the language or its library calls these by itself.
const CALLED_BY_NAME: [&str; 11] = [
    "Main",
    "main",
    "_tmain",
    "compareTo",
    "compare",
    "equals",
    "hashCode",
    "clone",
    "run",
    "call",
    "close",
];

impl<'t> Code<'t> {
    /// The outermost of them, in the order of the text. A mention in one of them is no use.
    pub fn unused_definitions(&self) -> Vec<Node<'t>> {
        let is_definition = |node| self.is(node, &[Kind::Function, Kind::Class]);
        // What each definition holds outside those within it. None is the top level.
        let mut held: HashMap<Option<Node<'t>>, Vec<Node<'t>>> = HashMap::new();
        for &node in &self.nodes {
            let holder = self.above(node).find(|&it| is_definition(it));
            held.entry(holder).or_default().push(node);
        }
        let mut mentioned = HashSet::from(CALLED_BY_NAME);
        let mut waiting: HashMap<&str, Vec<Node<'t>>> = HashMap::new();
        let mut open = vec![None];
        while let Some(used) = open.pop() {
            for node in held.remove(&used).unwrap_or_default() {
                if is_definition(node) {
                    let name = self.name_text(node);
                    match mentioned.contains(name) || self.is_used_unnamed(node) {
                        true => open.push(Some(node)),
                        false => waiting.entry(name).or_default().push(node),
                    }
                } else if self.may_mention(node) {
                    for word in words(self.text(node)).filter(|&word| mentioned.insert(word)) {
                        open.extend(waiting.remove(word).into_iter().flatten().map(Some));
                    }
                }
            }
        }
        let mut unused = Vec::from_iter(waiting.into_values().flatten());
        unused.sort_by_key(Node::start_byte);
        unused
    }

    /// A function's prototype is no use of it.
    fn may_mention(&self, node: Node<'t>) -> bool {
        (node.child_count() == 0 || self.is(node, &[Kind::Import, Kind::Text]))
            && self
                .parent(node)
                .is_none_or(|it| it.kind() != "function_declarator")
    }

    fn is_used_unnamed(&self, definition: Node<'t>) -> bool {
        let name = self.name_text(definition);
        let is_declaring = |it: Node<'t>| it.child_by_field_name("declarator").is_some();
        name.is_empty()
            || name.starts_with("__")
            || self
                .parent(definition)
                .is_some_and(|it| is_declaring(it) || it.kind() == "decorated_definition")
            || self.text(definition).starts_with("@Override")
            || (self.within(definition, Kind::Function)).any(|it| self.name_text(it) == "main")
    }
}

#[cfg(test)]
mod tests {
    use crate::language::Source;

    #[test]
    fn what_only_unused_code_mentions_is_unused() {
        for (name, text) in [
            (
                "a.py",
                "def a(): b()\ndef b(): a()\nclass c:\n def go(self): pass\ndef go(): f'{on()}'\ndef on(): 0\ngo()",
            ),
            (
                "a.cpp",
                "void a(); void a() { b(); } void b() {} struct c { c() {} }; struct S { int x; } s;\n\
                 struct P { bool operator<(P) { return on(); } }; int on() {} int main() { P p; }",
            ),
            (
                "A.java",
                "class A { void a() { b(); } void b() {} class c { c() {} } void main() { A.f(A::on); } void on() {} }",
            ),
        ] {
            let source = Source::of(name, text);
            let tree = source.parse();
            let code = source.code(&tree).unwrap();
            let unused = code.unused_definitions().into_iter();
            assert_eq!(
                Vec::from_iter(unused.map(|it| code.name_text(it))),
                ["a", "b", "c"],
                "{name}"
            );
        }
    }
}
