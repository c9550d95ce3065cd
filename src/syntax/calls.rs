//! Which of a program's functions call which. A call is matched by name and by number of arguments.

use std::collections::HashMap;

use tree_sitter::Node;

use super::{Code, Kind};

impl<'t> Code<'t> {
    /// The program's own function that a node calls, if it is such a call.
    pub fn callee(&self, call: Node<'t>) -> Option<Node<'t>> {
        self.callees.get(&call.id()).copied()
    }

    pub(super) fn find_callees(&self) -> HashMap<usize, Node<'t>> {
        let calls = self.all(Kind::Call);
        calls
            .filter_map(|call| Some((call.id(), self.find_callee(call)?)))
            .collect()
    }

    fn find_callee(&self, call: Node<'t>) -> Option<Node<'t>> {
        let name = self.name_text(call);
        let named = self.functions.iter().filter(|(it, _)| *it == name);
        let is_other = |&function: &Node<'t>| {
            let parameters = self.parameter_list(function).map(|it| self.parts(it).len());
            parameters != Some(self.arguments(call).len())
        };
        named.map(|&(_, function)| function).min_by_key(is_other)
    }

    /// Whether it holds a call of one of the program's functions.
    pub fn calls_any(&self, node: Node<'t>) -> bool {
        self.inside(node)
            .iter()
            .any(|&it| self.callee(it).is_some())
    }

    /// The brackets with a function's parameters.
    pub fn parameter_list(&self, function: Node<'t>) -> Option<Node<'t>> {
        let inner = || self.parameter_list(function.child_by_field_name("declarator")?);
        function.child_by_field_name("parameters").or_else(inner)
    }

    /// The object whose method a call calls.
    pub fn receiver(&self, call: Node<'t>) -> Option<Node<'t>> {
        match call.child_by_field_name("function") {
            Some(method) if self.kind(method) == Kind::Field => Some(self.sides(method)?.0),
            _ => call.child_by_field_name("object"),
        }
    }

    /// The functions that this code calls, directly or through others.
    pub fn reached_from(&self, nodes: &[Node<'t>]) -> Vec<Node<'t>> {
        let (mut reached, mut open) = (Vec::new(), nodes.to_vec());
        while let Some(node) = open.pop() {
            for function in self.inside(node).iter().filter_map(|&it| self.callee(it)) {
                if !reached.contains(&function) {
                    reached.push(function);
                    open.push(function);
                }
            }
        }
        reached
    }

    pub fn is_print(&self, statement: Node<'t>) -> bool {
        let head = self.text(statement).split(['(', '<', '=']).next();
        self.kind(statement) == Kind::Simple
            && super::words(head.unwrap_or("")).any(|word| self.dialect.printers.contains(&word))
    }

    /// Whether a function can come to call itself.
    pub fn recurses(&self, function: Node<'t>) -> bool {
        self.reached_from(&[function]).contains(&function)
    }

    /// The calls that can lead back to the function that they are in.
    pub fn recursive_calls(&self) -> Vec<Node<'t>> {
        let functions = self.functions.iter().map(|&(_, function)| function);
        let reached = Vec::from_iter(functions.map(|it| (it, self.reached_from(&[it]))));
        let leads_back = |&call: &Node<'t>| {
            let ends = self.callee(call).zip(self.function_of(call));
            ends.is_some_and(|(callee, caller)| {
                (reached.iter()).any(|(from, to)| *from == callee && to.contains(&caller))
            })
        };
        self.all(Kind::Call).filter(leads_back).collect()
    }
}
