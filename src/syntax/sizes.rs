//! Each `sizeof` that is meant for a whole array, and measures only a pointer to it.

use tree_sitter::Node;

use super::{Kind, Variable, Variables, regex};

/// Their last argument is a number of bytes.
const BY_BYTES: [&str; 4] = ["memcpy", "memmove", "memset", "memcmp"];

pub struct PointerSize<'t> {
    pub measure: Node<'t>,
    /// Of the pointer.
    pub name: &'t str,
    /// An expression for the size of the array.
    pub whole: String,
}

impl<'t> Variables<'_, 't> {
    /// Those in code that is used, and for which the source shows the array's size.
    pub fn pointer_sizes(&self) -> Vec<PointerSize<'t>> {
        let code = self.code;
        let pointer_size = |call: Node<'t>| {
            let arguments = code.arguments(call);
            let (&measure, arrays) = arguments.split_last()?;
            let measured = code.bare(measure.child_by_field_name("value")?);
            let pointer = self.of(measured).filter(|it| self.is_pointer(it))?;
            (measure.kind() == "sizeof_expression").then_some(())?;
            let arrays = Vec::from_iter(arrays.iter().filter_map(|&it| self.of(it)));
            let is_whole =
                |it: &&&Variable<'t>| it.type_name.ends_with(']') && !self.is_pointer(it);
            let whole = match arrays.iter().find(is_whole) {
                Some(array) => format!("sizeof({})", array.name),
                None => (arrays.iter().find_map(|it| self.size_behind(it)))?,
            };
            let name = pointer.name;
            Some(PointerSize {
                measure,
                name,
                whole,
            })
        };
        let calls = code
            .all(Kind::Call)
            .filter(|&it| BY_BYTES.contains(&code.name_text(it)));
        let mut sizes = Vec::from_iter(calls.filter_map(pointer_size));
        for unused in code.unused_definitions() {
            sizes.retain(|it| !unused.byte_range().contains(&it.measure.start_byte()));
        }
        sizes
    }

    fn is_pointer(&self, variable: &Variable<'t>) -> bool {
        let code = self.code;
        let Some(declarator) = code.parent(variable.declared) else {
            return false;
        };
        let declaration = code.nearest(variable.declared, &[Kind::Parameter, Kind::Declaration]);
        let is_parameter = declaration.is_some_and(|it| code.kind(it) == Kind::Parameter);
        match declarator.kind() {
            "pointer_declarator" => true,
            "array_declarator" => is_parameter,
            _ => code.kind(declarator) == Kind::Parameter && self.names_array(&variable.type_name),
        }
    }

    /// Whether it is another name for an array's type.
    fn names_array(&self, type_name: &str) -> bool {
        let name = regex_lite::escape(type_name);
        regex(&format!(
            r"typedef[^;]*\b{name}\s*\[|using\s+{name}\s*=[^;]*\]\s*;"
        ))
        .is_match(self.code.source)
    }

    /// From its type, from the length that it is written with, or else from that of an array that it is given.
    fn size_behind(&self, pointer: &Variable<'t>) -> Option<String> {
        let code = self.code;
        if self.names_array(&pointer.type_name) {
            return Some(format!("sizeof({})", pointer.type_name));
        }
        let bindings = self.bindings().into_iter();
        let given = bindings.filter(|&(target, _)| target == pointer.declared);
        let mut arrays = [pointer]
            .into_iter()
            .chain(given.filter_map(|(_, value)| self.of(value)));
        let length = arrays.find_map(|it| code.parent(it.declared)?.child_by_field_name("size"))?;
        Some(format!(
            "{} * sizeof({}[0])",
            code.operand(length),
            pointer.name
        ))
    }
}
