//! Recording a C or C++ program's variables.
//!
//! Each declaration is followed by a call that gives the variable's address and type, and each
//! statement is preceded by one that looks at them all. A function that the parser cannot read is
//! left as it is, and so runs as one step.

mod definitions;
mod heap;
mod statements;
#[cfg(test)]
mod tests;
mod types;

use std::collections::HashSet;

use regex_lite::Captures;

use super::{CPP, macros};
use crate::language::probe::rewriting::Rewriter;
use crate::language::{File, Source, regex};
use crate::syntax::descendants;
use types::{Declared, Types};

const RUNTIME: [(&str, &str); 4] = [
    ("shark_probe.h", include_str!("shark_probe.h")),
    ("shark_read.h", include_str!("shark_read.h")),
    ("shark_record.h", include_str!("shark_record.h")),
    ("shark_classes.h", include_str!("shark_classes.h")),
];

/// One pass over a source, in the order of its text.
struct Pass<'t> {
    out: Rewriter<'t>,
    types: Types<'t>,
    /// The variables of the present call, by slot. The flag is set for a parameter.
    scope: Vec<(Declared<'t>, bool)>,
    /// The calls that announce the globals.
    globals: String,
    static_methods: HashSet<&'t str>,
    has_main: bool,
}

pub fn probe(source: &Source) -> Option<Source> {
    let mut plain = source.with_text(macros::expand(&source.text));
    // Some editors save C++ as `.c`.
    if source.matches(r"#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|using namespace") {
        plain.language = &CPP;
    }
    // The grammar cannot read `new int *[n]`, and has no need of the stars.
    let starred = regex(r"\bnew\s+[\w:]+[\s*]+\[");
    let unstarred = starred.replace_all(&plain.text, |found: &Captures<'_>| {
        found[0].replace('*', " ")
    });
    let tree = plain.with_text(unstarred.into()).parse();
    let root = tree.root_node();
    let mut pass = Pass {
        out: Rewriter::new(&plain.text, root)?,
        types: Types {
            text: &plain.text,
            is_cpp: plain.language == &CPP,
            structs: Default::default(),
            aliases: Default::default(),
            values: Default::default(),
        },
        scope: Vec::new(),
        globals: String::new(),
        static_methods: HashSet::new(),
        has_main: false,
    };
    // C gives no address to such a variable.
    for keyword in descendants(root).filter(|node| node.kind() == "register") {
        pass.out.replace(keyword, "");
    }
    pass.top_level(root, "");

    let (text, globals) = (pass.out.finish(), pass.globals);
    let mut probe = source.copy(format!(
        "#include \"shark_probe.h\"\n#line 1\n{text}\n\nvoid shark_globals(void) {{\n{globals}}}\n"
    ));
    let runtime = RUNTIME.map(|(path, text)| File::new(path, text));
    probe.siblings.extend(runtime);
    pass.has_main.then_some(probe)
}
