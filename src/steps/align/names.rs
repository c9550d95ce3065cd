//! Which words of a source are the same variable, function, type or field. It goes by the field names
//! that the grammars share, so it needs no dialect, and works on a source with errors.

use std::collections::HashMap;
use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::{DEEPEST, regex};

pub struct Name<'t> {
    pub text: &'t str,
    /// Where it can be written by itself. Empty for a member, which follows a dot.
    pub scope: Range<usize>,
    /// The offset of the outermost function that it is in.
    pub function: Option<usize>,
    /// The offsets of its words.
    pub mentions: Vec<usize>,
    /// The first of those that gives it a meaning. None for a library's.
    pub declared: Option<usize>,
    /// It is a library's or `main`, and so could not be called anything else.
    pub is_fixed: bool,
}

pub struct Names<'t> {
    pub all: Vec<Name<'t>>,
    /// For each word, by offset, its index in `all`.
    pub at: HashMap<usize, usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Mention,
    Declaration,
    /// It declares the name unless its function already has one.
    Assignment,
    Import,
    /// `global` or `nonlocal`.
    Outer,
}

#[derive(Clone)]
struct Word {
    range: Range<usize>,
    kind: Use,
    /// The scopes around it, the innermost last, and how many of them lie outside its function.
    scopes: Vec<Range<usize>>,
    outside: usize,
    function: Option<usize>,
}

impl Name<'_> {
    pub fn is_member(&self) -> bool {
        self.scope.is_empty()
    }

    /// Whether one of the two would hide the other if they were spelt alike.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let is_hidden_by = |outer: &Self, inner: &Self| match outer.function {
            Some(_) => outer.scope.contains(&inner.scope.start),
            None => outer.mentions.iter().any(|at| inner.scope.contains(at)),
        };
        let [outer, inner] = match self.scope.len() < other.scope.len() {
            true => [other, self],
            false => [self, other],
        };
        match (self.is_member(), other.is_member()) {
            (false, false) => is_hidden_by(outer, inner),
            (one, other) => one && other,
        }
    }
}

pub fn is_function(kind: &str) -> bool {
    let kinds = "function_definition function_declaration function_item method_declaration \
                 method_definition constructor_declaration";
    is_among(kind, kinds)
}

pub fn is_among(kind: &str, kinds: &str) -> bool {
    kinds.split_ascii_whitespace().any(|it| it == kind)
}

impl<'t> Names<'t> {
    /// None if it is nested too deeply.
    pub fn new(text: &'t str, root: Node<'_>, has_braces: bool) -> Option<Self> {
        let top = Word {
            range: 0..0,
            kind: Use::Mention,
            scopes: std::iter::once(0..text.len() + 1).collect(),
            outside: 0,
            function: None,
        };
        let mut words = Vec::new();
        collect(text, root, has_braces, top, 0, &mut words)?;
        let mut names = Self {
            all: Vec::new(),
            at: HashMap::new(),
        };
        // A name may be used above the line that declares it.
        words.sort_by_key(|word| (word.kind == Use::Mention, word.function.is_some()));
        let mut outer = Vec::new();
        for word in &words {
            let spelt = &text[word.range.clone()];
            outer.extend((word.kind == Use::Outer).then_some((word.function, spelt)));
            let is_outer = outer.contains(&(word.function, spelt));
            names.add(text, word, if is_outer { Use::Outer } else { word.kind });
        }
        // A member is the program's own if a class has a name like it.
        let own = |it: &&Name<'_>| it.function.is_none() && !it.is_fixed;
        let own = Vec::from_iter(names.all.iter().filter(own).map(|it| it.text));
        for name in names.all.iter_mut().filter(|it| it.is_member()) {
            name.is_fixed = !own.contains(&name.text);
        }
        Some(names)
    }

    fn add(&mut self, text: &'t str, word: &Word, kind: Use) {
        let (at, spelt) = (word.range.start, &text[word.range.clone()]);
        let before = text[..at].trim_end();
        let is_member = kind != Use::Import
            && (before.ends_with('.') && !before.ends_with("..") || before.ends_with("->"))
            && before.len() == at;
        let alike = (0..self.all.len())
            .filter(|&it| self.all[it].text == spelt && self.all[it].is_member() == is_member);
        let within = |scopes: &[Range<usize>]| {
            let mut scopes = scopes.iter().rev();
            scopes.find_map(|scope| alike.clone().find(|&it| self.all[it].scope == *scope))
        };
        // Python's variables outlive their loops.
        let leaked = |function| alike.clone().rfind(|&it| self.all[it].function == function);
        let innermost = word.scopes.len() - 1;
        let known = match kind {
            _ if is_member => alike.clone().next(),
            Use::Declaration | Use::Import => within(&word.scopes[innermost..]),
            Use::Assignment => within(&word.scopes[word.outside..]),
            Use::Outer => within(&word.scopes[..word.outside]).or(leaked(None)),
            Use::Mention => (within(&word.scopes[word.outside..]))
                .or(leaked(word.function).filter(|_| word.function.is_some()))
                .or(within(&word.scopes))
                .or(leaked(None)),
        };
        let declares = kind != Use::Mention;
        let index = known.unwrap_or_else(|| {
            let level = match kind {
                Use::Declaration | Use::Import => innermost,
                Use::Assignment => word.outside,
                Use::Outer | Use::Mention => 0,
            };
            self.all.push(Name {
                text: spelt,
                scope: if is_member {
                    0..0
                } else {
                    word.scopes[level].clone()
                },
                function: word.function.filter(|_| level > 0 && !is_member),
                mentions: Vec::new(),
                declared: declares.then_some(at),
                is_fixed: !declares || kind == Use::Import || spelt == "main",
            });
            self.all.len() - 1
        });
        self.all[index].mentions.push(at);
        self.at.insert(at, index);
    }
}

/// `around` says what a word in `node` would be.
fn collect(
    text: &str,
    node: Node<'_>,
    has_braces: bool,
    around: Word,
    depth: usize,
    words: &mut Vec<Word>,
) -> Option<()> {
    let (kind, range) = (node.kind(), node.byte_range());
    (depth <= 2 * DEEPEST).then_some(())?;
    if kind == "preproc_arg" {
        let found = regex(r"\b[A-Za-z_]\w*");
        words.extend(found.find_iter(&text[range.clone()]).map(|it| Word {
            range: range.start + it.start()..range.start + it.end(),
            ..around.clone()
        }));
    } else if node.child_count() == 0 && kind.ends_with("identifier") && !range.is_empty() {
        words.push(Word { range, ..around });
        return Some(());
    }
    let mut inside = around.clone();
    if is_function(kind) {
        inside.outside = inside.scopes.len();
        inside.function = inside.function.or(Some(range.start));
    }
    if is_function(kind) || opens_scope(kind, has_braces) {
        inside.scopes.push(range);
    }
    let mut cursor = node.walk();
    for (index, child) in node.children(&mut cursor).enumerate() {
        let field = node.field_name_for_child(index as _);
        let mut word = Word {
            kind: use_of(node, field, around.kind),
            ..inside.clone()
        };
        // A function's own name stands outside it.
        let is_c_function = kind == "function_declarator" && field == Some("declarator");
        if is_function(kind) && field == Some("name") {
            (word.scopes, word.function) = (around.scopes.clone(), around.function);
        } else if is_c_function && word.outside + 1 == word.scopes.len() && word.outside > 0 {
            word.scopes.pop();
            word.function = None;
        }
        collect(text, child, has_braces, word, depth + 1, words)?;
    }
    Some(())
}

fn opens_scope(kind: &str, has_braces: bool) -> bool {
    let kinds = "for_statement for_range_loop enhanced_for_statement for_in_statement for_expression \
                 lambda lambda_expression arrow_function closure_expression generator_expression \
                 preproc_function_def";
    is_among(kind, kinds) || kind.ends_with("comprehension") || has_braces && is_block(kind)
}

pub fn is_block(kind: &str) -> bool {
    let kinds = "block compound_statement statement_block class_body constructor_body interface_body \
                 field_declaration_list declaration_list switch_block switch_body match_block";
    is_among(kind, kinds)
}

/// What the child in this field of `parent` does with its names, where `parent` does as `outer` says.
fn use_of(parent: Node<'_>, field: Option<&str>, outer: Use) -> Use {
    let kind = parent.kind();
    let ends = |endings: &str| endings.split(' ').any(|it| kind.ends_with(it));
    let has_body = || parent.child_by_field_name("body").is_some();
    match field {
        _ if outer == Use::Import || kind.starts_with("import") => Use::Import,
        _ if is_among(kind, "global_statement nonlocal_statement") => Use::Outer,
        Some("declarator" | "pattern" | "parameters" | "parameter") => Use::Declaration,
        Some("name")
            if ends("declarator declaration definition parameter _item _def enumerator") =>
        {
            Use::Declaration
        }
        Some("name") if has_body() => Use::Declaration,
        Some("left") if kind == "assignment" => Use::Assignment,
        Some("left") if kind.starts_with("for_") => Use::Declaration,
        Some("attribute") => outer,
        None if kind.contains("pattern") || ends("parameters parameter params declarator") => outer,
        _ => Use::Mention,
    }
}
