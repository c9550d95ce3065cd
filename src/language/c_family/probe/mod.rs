//! Instrumenting C and C++.
//!
//! Each variable is announced with its address and its type, and each site says which are in scope.
//! The runtime then reads them from memory.

mod definitions;
mod heap;
mod locals;
mod types;

use std::collections::HashSet;

use regex_lite::Captures;
use tree_sitter::{Node, Tree};

use super::{CPP, macros};
use crate::language::Source;
use crate::language::probe::{Calls, Form, Probe, Switcher};
use crate::syntax::{Code, Gap, Variables, regex};
use types::Types;

pub static CPP_PROBE: Probe = probe(true);
pub static C_PROBE: Probe = probe(false);

const fn probe(has_computed_globals: bool) -> Probe {
    Probe {
        expand,
        fold: macros::fold,
        parse,
        runtime: RUNTIME,
        step: "shark_step",
        form: Form::Switched(Switcher {
            prelude: "#define SHARK_SITES $SITES\n#define SHARK_SWITCHES $SWITCHES\n#include \"shark_probe.h\"\n",
            postlude: "\n\nvoid shark_globals(void) {\n$CALLS}\n",
            calls,
            chosen: "shark_chosen",
            discard: "",
            room_in_function: usize::MAX,
            has_computed_globals,
        }),
    }
}

const RUNTIME: &[(&str, &str)] = &[
    ("shark_probe.h", include_str!("shark_probe.h")),
    ("shark_read.h", include_str!("shark_read.h")),
    ("shark_classes.h", include_str!("shark_classes.h")),
];

fn expand(source: &Source) -> Source {
    let mut expanded = source.with_text(macros::expand(source));
    // Some editors save C++ as `.c`.
    if source.matches(r"#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|using namespace") {
        expanded.language = &CPP;
    }
    expanded
}

/// The grammar cannot read `new int *[n]`, and has no need of the stars.
fn parse(source: &Source) -> Tree {
    let unstar = |found: &Captures<'_>| found[0].replace('*', " ");
    let text = regex(r"\bnew\s+[\w:]+[\s*]+\[").replace_all(&source.text, unstar);
    source.with_text(text.into()).parse()
}

/// One pass over a source, in the order of its text.
struct Pass<'c, 't> {
    code: &'c Code<'t>,
    types: Types<'c, 't>,
    calls: Calls,
    static_methods: HashSet<&'t str>,
    /// The functions and lambdas that tell the runtime when they begin, and so may have sites.
    entered: HashSet<usize>,
}

fn calls<'t>(source: &Source, variables: &Variables<'_, 't>, sites: &[Gap<'t>]) -> Calls {
    let code = variables.code;
    let mut pass = Pass {
        code,
        types: Types::new(variables, source.language == &CPP),
        calls: Calls::default(),
        static_methods: HashSet::new(),
        entered: HashSet::new(),
    };
    pass.top_level(code.root, "");
    pass.calls.at_sites = pass.at_sites(variables, sites);
    pass.calls
}

impl Pass<'_, '_> {
    fn wrap(&mut self, node: Node<'_>, before: impl Into<String>, after: impl Into<String>) {
        (self.calls.around).push((node.byte_range(), before.into(), after.into()));
    }

    /// Just inside the braces of `body`.
    fn wrap_inside(&mut self, body: Node<'_>, first: String, last: String) {
        (self.calls.around).push((body.start_byte() + 1..body.end_byte() - 1, first, last));
    }
}

fn child<'t>(node: Node<'t>, kind: &str) -> Option<Node<'t>> {
    (node.children(&mut node.walk())).find(|child| child.kind() == kind)
}
