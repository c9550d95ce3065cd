//! Sorting out what a C or C++ compiler says.

use regex_lite::Captures;

use crate::language::regex;

/// The warnings of Microsoft's compiler that bear on a failure, with gcc's names for them.
pub const MICROSOFT_WARNINGS: [(&str, &str); 8] = [
    ("4552", "unused-value"),
    ("4553", "unused-value"),
    ("4700", "uninitialized"),
    ("4701", "maybe-uninitialized"),
    ("4715", "return-type"),
    ("4716", "return-type"),
    ("4717", "infinite-recursion"),
    ("4789", "array-bounds"),
];

/// With the messages of Microsoft's compiler written as gcc's and clang's are.
pub fn in_gnu_form(said: &str) -> String {
    // Its optimiser gives the whole path, and no column.
    let message =
        regex(r"(?m)^(\S.*?)\((\d+)(?:,(\d+))?\) ?: (?:note|[^:\r\n]*? C(\d{4})) ?: ([^\r\n]*)");
    let rewrite = |found: &Captures<'_>| {
        let column = found.get(3).map_or("1", |column| column.as_str());
        // The word before a code may be in any language.
        let level = match found.get(4).map(|code| code.as_str().as_bytes()[0]) {
            None => "note",
            Some(b'4' | b'5') => "warning",
            Some(_) => "error",
        };
        let tag = found.get(4).map_or(String::new(), |code| {
            let known = MICROSOFT_WARNINGS
                .iter()
                .find(|(known, _)| *known == code.as_str());
            known.map_or(format!(" [C{}]", code.as_str()), |(_, flag)| {
                format!(" [-W{flag}]")
            })
        });
        format!(
            "{}:{}:{column}: {level}: {}{tag}",
            &found[1], &found[2], &found[5]
        )
    };
    message.replace_all(said, rewrite).into_owned()
}

/// A warning goes with the lines that lead up to it, its excerpt and its notes.
pub fn without_warnings(said: &str) -> String {
    let message = regex(r"^\S.*?: (warning|error|fatal error|note): ");
    let context = regex(
        r"^(In file included from |In .* function |In function |\s+(inlined )?from .*:\d+.*[,:]$|\S.*: (In|At) .*:$|\S.*:\d+:   )",
    );
    // These come from the linker, or after the last message.
    let other = regex(r"^\S*\bld\S*: |undefined reference|^Undefined symbols|error LNK");
    // Microsoft's compiler names each unit as it begins, and says when it generates code.
    let chatter =
        regex(r"^(\d+ warnings? (generated\.|and )|[\w.-]+\.(c|cpp)$|[^\s:|][^:|]*\.\.\.$)");
    let (mut kept, mut leading) = (String::new(), String::new());
    let (mut is_in_warning, mut is_leading_stale) = (false, false);
    for line in said.split_inclusive('\n') {
        let bare = line.trim_end();
        if context.is_match(bare) {
            if std::mem::take(&mut is_leading_stale) {
                leading.clear();
            }
            leading += line;
            continue;
        }
        match message.captures(bare).as_ref().map(|found| &found[1]) {
            Some("warning") => is_in_warning = true,
            Some("note") => {}
            Some(_) => is_in_warning = false,
            None => is_in_warning &= !other.is_match(bare),
        }
        // gcc names a function once, so an error after a warning in it still needs that line.
        is_leading_stale = true;
        if !is_in_warning && !chatter.is_match(bare) {
            kept += &std::mem::take(&mut leading);
            kept += line;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_errors_are_left() {
        let [function, warning, error] = [
            "a.cpp: In function 'int f()':\n",
            "a.cpp:2:5: warning: no effect [-Wunused-value]\n    2 | a == 1;\n      | ^\na.cpp:1:1: note: here\n",
            "a.cpp:3:1: error: 'x' was not declared\n    3 | x;\na.cpp:3:1: note: try 'y'\n",
        ];
        let other = "a.cpp: In function 'int g()':\n";
        let linker = "/usr/bin/ld: a.o: in function `main':\na.cpp:(.text+0x5): undefined reference to `g()'\n";
        for (said, left) in [
            (
                &[other, warning, function, warning, error, warning][..],
                &[function, error][..],
            ),
            (&[function, warning, linker], &[linker]),
        ] {
            let result = without_warnings(&said.concat());
            assert!(
                result.ends_with(&left.concat()) && !result.contains("warning"),
                "{result}"
            );
            assert!(!result.contains("int g()"), "{result}");
        }
    }

    #[test]
    fn microsofts_messages_are_read_without_the_english_language_pack() {
        let said =
            in_gnu_form("a.cpp(9): 경고 C4700: 초기화되지 않은 'x' 지역 변수를 사용했습니다.\r\n");
        let warnings = crate::language::Source::of("a.cpp", "").compiler_warnings(&said);
        assert!(
            warnings[0].line == 9 && warnings[0].is_about_unset_variable(),
            "{said}"
        );
    }

    #[test]
    fn microsofts_account_of_its_progress_is_left_out() {
        let error = "main.cpp:3:7: error: 'x' [C2065]\r\n";
        let said = format!("judge_guard.cpp\r\nmain.cpp\r\n{error}코드를 생성하고 있습니다...\r\n");
        assert_eq!(without_warnings(&said), error);
    }

    #[test]
    fn microsofts_messages_are_written_as_gccs() {
        assert_eq!(
            in_gnu_form(
                "a.cpp(12) : warning C4715: 'f': not all paths return\r\na.cpp(3,7): error C2065: 'x'\r\n"
            ),
            "a.cpp:12:1: warning: 'f': not all paths return [-Wreturn-type]\r\na.cpp:3:7: error: 'x' [C2065]\r\n"
        );
    }
}
