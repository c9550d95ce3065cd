//! Reading declarations, and writing the expression that describes a variable's type at run time.
//! In C++ a template does most of that. In C it is put together from the declarations.

use std::collections::HashMap;

use tree_sitter::Node;

use super::child;
use crate::syntax::{Code, Variables};

/// How far a C type is described. A struct that points to its own kind has no end.
const DEEPEST_TYPE: usize = 6;
/// Of one C type, counting the fields of its fields.
const MOST_FIELDS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Array,
    Pointer,
    Reference,
}

#[derive(Clone)]
pub struct Declared<'t> {
    pub name: &'t str,
    /// From the name outwards: `int *a[4]` is an array of pointers.
    pub layers: Vec<Layer>,
    pub base: Node<'t>,
    pub has_initialiser: bool,
}

pub struct Types<'c, 't> {
    code: &'c Code<'t>,
    pub is_cpp: bool,
    /// Definitions, by tag.
    pub structs: HashMap<&'t str, Node<'t>>,
    pub aliases: HashMap<&'t str, Declared<'t>>,
    variables: &'c Variables<'c, 't>,
}

impl<'c, 't> Types<'c, 't> {
    pub fn new(variables: &'c Variables<'c, 't>, is_cpp: bool) -> Self {
        Self {
            code: variables.code,
            is_cpp,
            structs: HashMap::new(),
            aliases: HashMap::new(),
            variables,
        }
    }

    fn text(&self, node: Node<'t>) -> &'t str {
        self.code.text(node)
    }

    /// The variables, fields or type names that a declaration introduces.
    pub fn declared(&self, declaration: Node<'t>) -> Vec<Declared<'t>> {
        let Some(base) = declaration.child_by_field_name("type") else {
            return Vec::new();
        };
        let mut all = Vec::new();
        for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk())
        {
            let blank = Declared {
                name: "",
                layers: Vec::new(),
                base,
                has_initialiser: false,
            };
            self.read(declarator, blank, &mut all);
        }
        all
    }

    fn read(
        &self,
        node: Node<'t>,
        mut declared: Declared<'t>,
        all: &mut Vec<Declared<'t>>,
    ) -> Option<()> {
        match node.kind() {
            "identifier" | "field_identifier" | "type_identifier" | "qualified_identifier" => {
                declared.name = self.text(node);
                all.extend((!declared.name.contains(['\n', '<'])).then_some(declared));
                return Some(());
            }
            "structured_binding_declarator" => {
                for name in self.code.parts(node) {
                    self.read(name, declared.clone(), all);
                }
                return Some(());
            }
            "array_declarator" => declared.layers.insert(0, Layer::Array),
            "pointer_declarator" => declared.layers.insert(0, Layer::Pointer),
            "reference_declarator" => declared.layers.insert(0, Layer::Reference),
            "init_declarator" => declared.has_initialiser = true,
            "function_declarator" => {
                let first = *self
                    .code
                    .parts(node.child_by_field_name("parameters")?)
                    .first()?;
                let first = self.text(first.child_by_field_name("type")?);
                // `T a(b);` only looks like a function if `b` is a variable.
                self.variables.all.iter().find(|it| it.name == first)?;
                declared.has_initialiser = true;
            }
            "parenthesized_declarator" => {}
            _ => return None,
        }
        let inner = node.child_by_field_name("declarator");
        self.read(
            inner.or(self.code.parts(node).last().copied())?,
            declared,
            all,
        )
    }

    /// A `const shark_type *` for a variable, which the code at hand calls `name`.
    pub fn describe(&self, name: &str, variable: &Declared<'t>, is_parameter: bool) -> String {
        if self.is_cpp {
            // No template takes an array whose length is a variable.
            let arrays = variable.layers.iter();
            let arrays = arrays.take_while(|&&layer| layer == Layer::Array && !is_parameter);
            let item = |depth| format!("{name}{}", "[0]".repeat(depth));
            let count = arrays.count();
            let innermost = format!("shark_type_of({})", item(count));
            return (0..count).rev().fold(innermost, |inner, depth| {
                format!(
                    "shark_type_is(SHARK_ARRAY, sizeof {}, {inner})",
                    item(depth)
                )
            });
        }
        let mut variable = self.without_aliases(variable);
        if is_parameter && let Some(first) = variable.layers.first_mut() {
            *first = Layer::Pointer;
        }
        self.describe_c(name, &variable, 0, &mut { MOST_FIELDS })
    }

    fn without_aliases(&self, declared: &Declared<'t>) -> Declared<'t> {
        let mut declared = declared.clone();
        for _ in 0..DEEPEST_TYPE {
            if let Some(alias) = self.aliases.get(self.text(declared.base)) {
                declared.layers.extend(&alias.layers);
                declared.base = alias.base;
            }
        }
        declared
    }

    /// `sample` is an expression of the type, for `sizeof` alone.
    fn describe_c(
        &self,
        sample: &str,
        declared: &Declared<'t>,
        depth: usize,
        fields_left: &mut usize,
    ) -> String {
        let described = |kind: &str, inner: &str| {
            format!("shark_type_is(SHARK_{kind}, sizeof {sample}, {inner})")
        };
        let opaque = "shark_type_is(SHARK_OPAQUE, 0, 0)".to_owned();
        let mut declared = self.without_aliases(declared);
        if depth > DEEPEST_TYPE {
            return opaque;
        }
        if !declared.layers.is_empty() {
            let is_array = declared.layers.remove(0) == Layer::Array;
            let inner = self.describe_c(&format!("{sample}[0]"), &declared, depth + 1, fields_left);
            return described(if is_array { "ARRAY" } else { "POINTER" }, &inner);
        }
        let base = self.text(declared.base);
        match declared.base.kind() {
            "enum_specifier" => described("SIGNED", "0"),
            "primitive_type" | "sized_type_specifier" | "type_identifier" if is_integer(base) => {
                described(
                    if base.starts_with('u') {
                        "UNSIGNED"
                    } else {
                        "SIGNED"
                    },
                    "0",
                )
            }
            "struct_specifier" => {
                let tag = self.tag(declared.base);
                let own = Some(declared.base).filter(|&own| self.members(own).is_some());
                let Some(definition) = own.or(self.structs.get(&*tag).copied()) else {
                    return opaque;
                };
                let mut all = self.fields_of(definition);
                all.truncate(*fields_left);
                *fields_left -= all.len();
                let list = all.iter().rev().fold("0".to_owned(), |next, field| {
                    let name = field.name;
                    let inner =
                        self.describe_c(&format!("{sample}.{name}"), field, depth + 1, fields_left);
                    let offset = format!("offsetof(struct {tag}, {name})");
                    format!("shark_describe(SHARK_FIELD, {offset}, {inner}, {next}, \"{name}\")")
                });
                described("STRUCT", &list)
            }
            _ => opaque,
        }
    }

    /// A struct with no name of its own is given this one.
    pub fn tag(&self, definition: Node<'t>) -> String {
        match definition.child_by_field_name("name") {
            Some(name) => self.text(name).to_owned(),
            None => format!("shark_struct_{}", definition.start_byte()),
        }
    }

    /// Those that each object has. In C, bit fields and arrays with no length have no size to give.
    pub fn fields_of(&self, definition: Node<'t>) -> Vec<Declared<'t>> {
        let is_sized = |member| {
            !self.text(member).contains("[]")
                && (self.is_cpp || child(member, "bitfield_clause").is_none())
        };
        let members = self.members(definition).unwrap_or_default().into_iter();
        members
            .filter(|&member| member.kind() == "field_declaration" && is_sized(member))
            .filter(|&member| !self.is(member, "static"))
            .flat_map(|member| self.declared(member))
            .collect()
    }

    /// Whether a declaration has a word such as `static` before its type.
    pub fn is(&self, declaration: Node<'t>, word: &str) -> bool {
        let mut words = self.code.parts(declaration).into_iter();
        words.any(|part| self.text(part) == word)
    }

    pub fn members(&self, definition: Node<'t>) -> Option<Vec<Node<'t>>> {
        Some(self.code.parts(definition.child_by_field_name("body")?))
    }
}

fn is_integer(name: &str) -> bool {
    let is_word = |word: &str| {
        let sized = word.trim_start_matches('u').starts_with("int") && word.ends_with("_t");
        let words = "signed unsigned char short int long bool _Bool size_t";
        sized || words.split(' ').any(|known| known == word)
    };
    name.split_whitespace().all(is_word)
}
