//! Making code that was written in Visual Studio build anywhere, without moving a line.

use std::collections::BTreeSet;
use std::ops::Range;

use tree_sitter::Node;

use super::compilers::{LAST_HEADERS, Standard};
use super::headers;
use super::outline::{Mention, Outline, words};
use crate::language::{File, Remark, Source, System, regex};
use crate::syntax::{descendants, field_text, is_inside, replaced};

/// Microsoft's names, each with the rest of a `#define` that stands in for it.
const NAMES: &[(&str, &str)] = &[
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
    ("TCHAR", " char"),
    ("_tprintf", " printf"),
    ("_tscanf", " scanf"),
    ("__int32", " int"),
    ("__forceinline", " inline"),
    ("_getchar_nolock", " getchar"),
    ("_putchar_nolock", " putchar"),
    ("itoa", " judge_itoa"),
    ("_itoa", " judge_itoa"),
    ("ltoa", " judge_itoa"),
    ("_ltoa", " judge_itoa"),
    ("Sleep", "(milliseconds) ((void)0)"),
];
const ITOA: &str = "static char *judge_itoa(long value, char *text, int base) {
    unsigned long rest = value < 0 && base == 10 ? 0 - (unsigned long)value : (unsigned)value;
    char digits[66], *first = digits + 65;
    *first = 0;
    do *--first = \"0123456789abcdefghijklmnopqrstuvwxyz\"[rest % base]; while (rest /= base);
    if (value < 0 && base == 10) *--first = '-';
    return strcpy(text, first);
}
";
/// More of them, which have no stand-in. Most have several forms.
const OTHER_NAMES: &str = "_access _atoi64 _CrtDumpMemoryLeaks _CrtSetDbgFlag _fileno _fread_nolock \
    _i64toa _itoa_s _kbhit _setmode _sleep _strdup _stricmp _strrev _ultoa __int8 __int16 __popcnt \
    _BitScanForward _BitScanReverse fread_s gets_s kbhit localtime_s memmove_s qsort_s rand_s sprintf_s \
    strcat_s strcpy_s stricmp strlwr strncpy_s strrev strtok_s strupr ultoa wmain WinMain";
/// Macros of Microsoft's `<stdlib.h>`, in C alone.
const C_NAMES: [(&str, &str); 2] = [
    ("max", "(a, b) ((a) > (b) ? (a) : (b))"),
    ("min", "(a, b) ((a) < (b) ? (a) : (b))"),
];
/// A project's precompiled header, which is often not saved with the source.
const PROJECT_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];
const WINDOWS_HEADERS: &str =
    "conio.h crtdbg.h direct.h intrin.h io.h process.h sdkddkver.h tchar.h windows.h";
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
        let texts = source.siblings.iter().map(|file| &file.text);
        let include = regex(r#"#\s*include\s*[<"]([\w.+/-]+)[>"]"#);
        let included = (texts.chain([&source.text])).flat_map(|text| include.captures_iter(text));
        for header in BTreeSet::from_iter(included.map(|found| found[1].to_owned())) {
            let is_theirs = source.siblings.iter().any(|file| file.path == header);
            let Some(text) = header_for(&header, &basics, system).filter(|_| !is_theirs) else {
                continue;
            };
            if system != System::Windows || PROJECT_HEADERS.contains(&&*header.to_lowercase()) {
                (self.headers).push(File::new(format!("{LAST_HEADERS}/{header}"), text));
            }
            let found = outline.headers.iter().find(|found| found.name == header);
            met.extend(found.map(|found| (found.place, found.name)));
        }
        for &(name, definition) in NAMES {
            let Some(place) = mention(outline, source, name) else {
                continue;
            };
            met.push((place, name));
            if system != System::Windows {
                if definition == " judge_itoa" && !self.prelude.contains(ITOA) {
                    self.prelude += ITOA;
                }
                self.prelude += &format!("#define {name}{definition}\n");
            }
        }
        let others = OTHER_NAMES.split(' ');
        met.extend(others.filter_map(|name| Some((mention(outline, source, name)?, name))));
        for (name, definition) in C_NAMES.into_iter().filter(|_| standard.is_c()) {
            if let Some(place) = mention(outline, source, name) {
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

/// Where the source uses one of Microsoft's names. The names of `main` are the only ones that it defines itself.
fn mention(outline: &Outline<'_>, source: &Source, name: &str) -> Option<Mention> {
    if !["_tmain", "wmain", "WinMain"].contains(&name) {
        // A name as plain as `itoa` may be one that they have written in another file.
        let is_theirs = !name.contains('_')
            && (source.siblings.iter()).any(|file| words(&file.text).any(|word| word == name));
        return outline.foreign.get(name).copied().filter(|_| !is_theirs);
    }
    let is_it = |node: &Node<'_>| {
        node.kind() == "function_declarator"
            && field_text(*node, "declarator", &source.text) == Some(name)
    };
    source.text.contains(name).then_some(())?;
    let declarator = descendants(outline.tree.root_node()).find(is_it)?;
    Some(outline.mention(declarator))
}

/// What stands in for a header that only Windows would find.
fn header_for(name: &str, basics: &str, system: System) -> Option<String> {
    match &*name.to_lowercase() {
        "windows.h" => Some(include_str!("windows.h").into()),
        // The one that Visual Studio writes for a new project has this.
        "stdafx.h" if system == System::Windows => Some(format!("{basics}#include <tchar.h>\n")),
        "stdafx.h" | "tchar.h" => Some(format!("{basics}#define _T(text) text\n")),
        lower if PROJECT_HEADERS.contains(&lower) => Some(basics.into()),
        lower if WINDOWS_HEADERS.split(' ').any(|it| it == lower) => Some(basics.into()),
        // Its files' names may be written in any case.
        lower if lower != name && headers::is_standard(lower) => {
            Some(format!("#include <{lower}>\n"))
        }
        _ => None,
    }
}

/// Whether a name that a compiler does not know is one of Windows's. Those of `<windows.h>` are too many
/// to list, and have a style of their own.
pub fn is_microsofts(source: &Source, name: &str) -> bool {
    let of_the_system = r"^((Get|Set|Create|Close|Query|Write|Read|Fill)(Console|Std|System|Local|Tick|Current|Async|Process|Thread|Performance|Handle|File|Memory)\w*|MessageBox[AW]?|Beep|HANDLE|HWND|COORD|SYSTEMTIME|FILETIME|STD_\w+_HANDLE|CONSOLE_\w+|LP[A-Z]+)$";
    let has_header = source.matches(r"(?i)include\s*.windows\.h");
    OTHER_NAMES.split(' ').any(|it| it == name) || has_header && regex(of_the_system).is_match(name)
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
