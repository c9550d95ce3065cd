//! Making code that was written in Visual Studio build anywhere, without moving a line.

use std::ops::Range;

use tree_sitter::Node;

use super::compilers::{LAST_HEADERS, Standard};
use super::headers;
use super::outline::{Mention, Outline, words};
use crate::language::{File, Remark, Source, System, regex};
use crate::syntax::{descendants, field_text, is_inside, replaced};

/// Microsoft's names, each with the rest of a `#define` that stands in for it.
const NAMES: [(&str, &str); 16] = [
    ("scanf_s", " scanf"),
    ("sscanf_s", " sscanf"),
    ("fscanf_s", " fscanf"),
    ("printf_s", " printf"),
    ("fprintf_s", " fprintf"),
    ("fopen_s", "(file, ...) (!(*(file) = fopen(__VA_ARGS__)))"),
    (
        "freopen_s",
        "(file, ...) (!(*(file) = freopen(__VA_ARGS__)))",
    ),
    (
        "memcpy_s",
        "(to, room, from, size) (!memcpy(to, from, size))",
    ),
    ("errno_t", " int"),
    ("__int64", " long long"),
    ("__max", "(a, b) ((a) > (b) ? (a) : (b))"),
    ("__min", "(a, b) ((a) < (b) ? (a) : (b))"),
    ("_countof", "(array) (sizeof(array) / sizeof(*(array)))"),
    ("_tmain", " main"),
    ("_TCHAR", " char"),
    ("Sleep", "(milliseconds) ((void)0)"),
];
/// Macros of Microsoft's `<stdlib.h>`, in C alone.
const C_NAMES: [(&str, &str); 2] = [
    ("max", "(a, b) ((a) > (b) ? (a) : (b))"),
    ("min", "(a, b) ((a) < (b) ? (a) : (b))"),
];
/// A project's precompiled header, which is often not saved with the source.
const PROJECT_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];
const WINDOWS_HEADERS: [&str; 6] = [
    "conio.h",
    "crtdbg.h",
    "SDKDDKVer.h",
    "tchar.h",
    "windows.h",
    "Windows.h",
];
/// What those bring in that a solution may lean on.
const BASIC_HEADERS: [&str; 3] = ["stdio.h", "stdlib.h", "string.h"];

type Edit = (Range<usize>, String);

#[derive(Default)]
pub struct Adapted {
    pub text: String,
    pub prelude: String,
    /// They stand in for Microsoft's.
    pub headers: Vec<File>,
    pub remarks: Vec<Remark>,
}

pub fn adapt(
    source: &Source,
    outline: &Outline<'_>,
    standard: Standard,
    system: System,
) -> Adapted {
    let mut adapted = Adapted::default();
    adapted.stand_in(source, outline, standard, system);
    let (text, mut edits) = (&*source.text, Vec::new());
    let console =
        regex(r#"(?i)^(system\s*\(\s*"\s*(pause|cls)\b[^"]*"\s*\)|_?getche?\s*\(\s*\))$"#);
    let mut console_remark = None;
    for node in descendants(outline.tree.root_node()) {
        let place = outline.mention(node);
        let callee =
            field_text(node, "function", text).filter(|name| outline.foreign.contains_key(name));
        if callee.is_some() && console.is_match(&text[node.byte_range()]) {
            let is_alone = node.next_sibling().is_some_and(|next| next.kind() == ";")
                && node.prev_sibling().is_none();
            edits.push((
                node.byte_range(),
                if is_alone { "(void)0" } else { "0" }.into(),
            ));
            if !place.is_conditional {
                console_remark.get_or_insert(Remark::ConsoleCall(
                    place.line,
                    text[node.byte_range()].into(),
                ));
            }
        } else if callee.is_some_and(|name| name.ends_with("scanf_s")) && system != System::Windows
        {
            edits.extend(without_sizes(node, text));
        } else if is_void_main(node, text) {
            adapted
                .remarks
                .extend((!place.is_conditional).then_some(Remark::VoidMain(place.line)));
            // C takes it as it is, and its exit status is then part of the verdict.
            if !standard.is_c() {
                edits.extend(returning_int(node));
            }
        }
    }
    adapted.remarks.extend(console_remark);
    adapted.text = replaced(text, edits);
    adapted
}

impl Adapted {
    /// Supplies Microsoft's names and headers, and remarks on each that an online judge would meet.
    fn stand_in(
        &mut self,
        source: &Source,
        outline: &Outline<'_>,
        standard: Standard,
        system: System,
    ) {
        let basics = headers::includes(&BASIC_HEADERS.map(str::to_owned));
        let mut met: Vec<(Mention, &str)> = Vec::new();
        for header in PROJECT_HEADERS.into_iter().chain(WINDOWS_HEADERS) {
            let is_real = system == System::Windows && WINDOWS_HEADERS.contains(&header);
            let mut texts = source
                .siblings
                .iter()
                .map(|file| &file.text)
                .chain([&source.text]);
            if source.siblings.iter().any(|file| file.path == header) {
                continue;
            }
            if !is_real && texts.any(|text| text.contains(header)) {
                self.headers
                    .push(File::new(format!("{LAST_HEADERS}/{header}"), &basics));
            }
            let included = outline.headers.iter().filter(|found| found.name == header);
            met.extend(included.map(|found| (found.place, header)).take(1));
        }
        for (name, definition) in NAMES {
            let Some(&place) = outline.foreign.get(name) else {
                continue;
            };
            met.push((place, name));
            if system != System::Windows {
                self.prelude += &format!("#define {name}{definition}\n");
            }
        }
        for (name, definition) in C_NAMES.into_iter().filter(|_| standard.is_c()) {
            let is_theirs = source
                .siblings
                .iter()
                .any(|file| words(&file.text).any(|word| word == name));
            if let Some(&place) = outline.foreign.get(name).filter(|_| !is_theirs) {
                met.push((place, name));
                self.prelude += &format!("#ifndef {name}\n#define {name}{definition}\n#endif\n");
            }
        }
        if !self.prelude.is_empty() {
            self.prelude.insert_str(0, &basics);
        }
        met.retain(|(place, _)| !place.is_conditional);
        met.sort_by_key(|(place, _)| place.line);
        let remark =
            |(place, name): (Mention, &str)| Remark::MicrosoftOnly(place.line, name.into());
        self.remarks.extend(met.into_iter().map(remark));
    }
}

/// `scanf_s` takes a size after each buffer, which `scanf` would take for the next pointer.
fn without_sizes(call: Node<'_>, text: &str) -> Vec<Edit> {
    let Some(list) = call.child_by_field_name("arguments") else {
        return Vec::new();
    };
    let all = Vec::from_iter(list.named_children(&mut list.walk()));
    let mut arguments = all.iter().filter(|node| !node.is_extra());
    let Some(format) = arguments
        .by_ref()
        .find(|node| text[node.byte_range()].contains('%'))
    else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for conversion in regex(r"%(\*?)\d*[hlz]*(.)").captures_iter(&text[format.byte_range()]) {
        if conversion[1].is_empty()
            && &conversion[2] != "%"
            && let Some(buffer) = arguments.next()
            && "cs[".contains(&conversion[2])
            && let Some(size) = arguments.next()
        {
            edits.push((buffer.end_byte()..size.end_byte(), String::new()));
        }
    }
    edits
}

fn is_void_main(node: Node<'_>, text: &str) -> bool {
    let name = || field_text(node.child_by_field_name("declarator")?, "declarator", text);
    node.kind() == "function_definition"
        && field_text(node, "type", text) == Some("void")
        && matches!(name(), Some("main" | "_tmain"))
}

fn returning_int(main: Node<'_>) -> impl Iterator<Item = Edit> {
    let bare_returns = descendants(main).filter(|node| {
        node.kind() == "return_statement"
            && node.named_child_count() == 0
            && !is_inside(*node, &["lambda_expression", "field_declaration_list"])
    });
    let void = main.child_by_field_name("type");
    bare_returns
        .map(|node| (node.byte_range(), "return 0;".into()))
        .chain(void.map(|node| (node.byte_range(), "int ".into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapted(text: &str) -> Adapted {
        let source = Source::of("a.cpp", text);
        adapt(
            &source,
            &Outline::of(&source),
            Standard::Cpp17,
            System::Unix,
        )
    }

    #[test]
    fn what_an_online_judge_would_meet_is_adapted_and_remarked_on() {
        let result = adapted(
            "#include \"pch.h\"\nvoid main() {\nscanf_s(\"%c %*d %d\", &c,\n1, &n);\nsystem(\"PAUSE\"); [] { return; }; return; }",
        );
        assert_eq!(
            result.text,
            "#include \"pch.h\"\nint  main() {\nscanf_s(\"%c %*d %d\", &c\n, &n);\n(void)0; [] { return; }; return 0; }"
        );
        assert_eq!(
            result.remarks,
            [
                Remark::MicrosoftOnly(1, "pch.h".into()),
                Remark::MicrosoftOnly(3, "scanf_s".into()),
                Remark::VoidMain(2),
                Remark::ConsoleCall(5, "system(\"PAUSE\")".into()),
            ]
        );
    }

    #[test]
    fn what_it_would_not_meet_gets_no_remark() {
        for text in [
            "#pragma warning(disable: 4996)\nint main() { /* scanf_s */ }",
            "#define scanf_s scanf\nint main() { scanf_s(\"%d\", &n); }",
            "void Sleep(int) {}\nint main() { Sleep(1); }",
            "int main() {\n#ifdef _MSC_VER\nfreopen_s(&f, \"in\", \"r\", stdin); system(\"pause\");\n#endif\n}",
        ] {
            assert_eq!(adapted(text).remarks, [], "{text}");
        }
    }
}
