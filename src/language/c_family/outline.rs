//! The headers that a C or C++ source includes, and the names that it takes from them.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::{Node, Tree};

use crate::language::Source;
use crate::syntax::{descendants, field_text};

pub struct Outline<'a> {
    pub tree: Tree,
    pub headers: Vec<Header<'a>>,
    /// The names that it uses and does not declare. A use under no condition is preferred.
    pub foreign: BTreeMap<&'a str, Mention>,
    /// The bytes at which each outermost `#if` begins and ends.
    conditions: Vec<(usize, usize)>,
}

pub struct Header<'a> {
    pub name: &'a str,
    pub is_quoted: bool,
    pub place: Mention,
}

#[derive(Clone, Copy)]
pub struct Mention {
    pub line: usize,
    /// It is under an `#if`, so an online judge may never see it.
    pub is_conditional: bool,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a Source) -> Self {
        let (tree, text) = (source.parse(), &*source.text);
        let mut outline = Self {
            tree: tree.clone(),
            headers: Vec::new(),
            foreign: BTreeMap::new(),
            conditions: Vec::new(),
        };
        let mut declared = BTreeSet::new();
        for node in descendants(tree.root_node()) {
            let place = outline.mention(node);
            declared.extend(declared_by(node, text));
            match node.kind() {
                "preproc_if" | "preproc_ifdef" if !place.is_conditional => {
                    outline
                        .conditions
                        .push((node.start_byte(), node.end_byte()));
                }
                "preproc_include" => {
                    let path = field_text(node, "path", text).unwrap_or_default();
                    outline.headers.push(Header {
                        name: path.trim_matches(['"', '<', '>']),
                        is_quoted: path.starts_with('"'),
                        place,
                    });
                }
                // The body of a macro is not parsed, and may never be used.
                "preproc_arg" => {
                    let place = Mention {
                        is_conditional: true,
                        ..place
                    };
                    words(&text[node.byte_range()]).for_each(|word| outline.note(word, place));
                }
                "identifier"
                | "type_identifier"
                | "namespace_identifier"
                | "primitive_type"
                | "null" => outline.note(&text[node.byte_range()], place),
                _ => {}
            }
        }
        outline.foreign.retain(|name, _| !declared.contains(name));
        outline
    }

    pub fn has_header(&self, name: &str) -> bool {
        self.headers.iter().any(|header| header.name == name)
    }

    pub fn mention(&self, node: Node<'_>) -> Mention {
        let at = node.start_byte();
        let before = self.conditions.partition_point(|&(start, _)| start <= at);
        Mention {
            line: node.start_position().row + 1,
            is_conditional: self.conditions[..before]
                .last()
                .is_some_and(|&(_, end)| at < end),
        }
    }

    fn note(&mut self, name: &'a str, place: Mention) {
        let known = self.foreign.entry(name).or_insert(place);
        if known.is_conditional && !place.is_conditional {
            *known = place;
        }
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
}

fn declared_by<'a>(node: Node<'_>, text: &'a str) -> Vec<&'a str> {
    match node.kind() {
        "preproc_def"
        | "preproc_function_def"
        | "struct_specifier"
        | "class_specifier"
        | "alias_declaration"
        | "enumerator" => Vec::from_iter(field_text(node, "name", text)),
        "reference_declarator" => Vec::from_iter(node.named_child(0))
            .into_iter()
            .map(|name| &text[name.byte_range()])
            .collect(),
        _ if node.child_count() == 0 => Vec::new(),
        // A member hides nothing outside its class.
        _ => Vec::from_iter(node.children_by_field_name("declarator", &mut node.walk()))
            .into_iter()
            .filter(|name| {
                matches!(
                    name.kind(),
                    "identifier" | "type_identifier" | "primitive_type"
                )
            })
            .map(|name| &text[name.byte_range()])
            .collect(),
    }
}
