//! What the C and C++ compilers are made to put up with.

use super::{C, Project, one};
#[cfg(unix)]
use super::{SOLUTION, installed, write_script};
#[cfg(unix)]
use crate::harness::changed;
use crate::harness::verdict_of;
use crate::languages::{CPP, assert_ran};

#[test]
#[ignore = "needs gcc and g++"]
fn headers_beside_the_file_build() {
    let project = Project::of(&[
        ("풀이.cpp", "#include \"lib/sea.h\"\nint main() { show(); }"),
        (
            "lib/sea.h",
            "#pragma once\n#include \"../main.h\"\nvoid show();",
        ),
        (
            "lib/sea.cpp",
            "#include \"sea.h\"\nvoid show() { int id; scanf(\"%d\", &id); printf(\"%d\", id); }",
        ),
        ("main.h", "#include <cstdio>"),
        ("main.cpp", "int main() {}"),
    ]);
    assert_eq!(project.assert_runs(), ["sibling-file"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn code_from_visual_studio_is_judged_with_warnings() {
    let source = "#include \"stdafx.h\"\n#pragma warning(disable: 4996)\nvoid main() {\n\
        char none; __int64 id; sscanf_s(\"a 0\", \"%c %lld\", &none, 1, &id); scanf_s(\"%lld\", &id);\n\
        printf(\"%lld\", id); system(\"pause\"); return; }";
    let json = one("a.cpp", source).verdict();
    let mut warnings = assert_ran(&json);
    warnings.dedup();
    assert_eq!(warnings, ["visual-studio", "void-main", "console-call"]);
    assert_eq!(json["counterexample"]["stderr"], "");
    let in_c = C.replace("\", id)", "\", max(id, 0))");
    assert_eq!(one("a.c", &in_c).assert_runs(), ["visual-studio"]);
    assert!(
        json["warnings"][0]
            .as_str()
            .unwrap()
            .contains("Line 1 has `stdafx.h`")
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_forgotten_header_is_a_warning() {
    let source = format!(
        "{CPP}\nusing namespace std; int map[4]; bitset<4> bits; int f() {{ return map[0]; }}"
    );
    let json = one("a.cpp", &source).verdict();
    assert_eq!(assert_ran(&json), ["missing-header"]);
    assert!(
        json["warnings"][0]
            .as_str()
            .unwrap()
            .contains("with `#include <bitset>` added")
    );
    let in_c = format!("{C}\nint most = INT_MAX;");
    assert_eq!(one("a.c", &in_c).assert_runs(), ["missing-header"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_compile_error_is_an_online_judges_and_shows_no_warning() {
    let source =
        "#ifdef BOJ\nint f(int a) { a == 1; }\nchar narrow[] = {1000};\n#endif\nint main() {}";
    let json = one("a.cpp", source).verdict();
    let said = json["compiler_output"].as_str().unwrap();
    assert!(
        said.contains("a.cpp:3:") && said.contains("narrow") && !said.contains("warning"),
        "{said}"
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs clang"]
fn clang_takes_what_gcc_takes_whatever_it_is_called() {
    let narrows = "#include <stdio.h>\nint main() { register long id; long read; scanf(\"%ld\", &read); \
        id = read; int fish[] = {id}; printf(\"%d\", *fish); }";
    let no_header = format!("{C}\nf() {{ char a[1]; memset(a, 0, 1); return; }}");
    for (name, alias, real, source) in [
        ("a.cpp", "g++", "clang++", narrows),
        ("a.c", "gcc", "clang", &no_header),
    ] {
        let project = one(name, source);
        let bin = project.folder.path().join("bin");
        let script = format!(
            "PATH=/usr/bin:/bin exec {} \"$@\"",
            installed(real).display()
        );
        write_script(&bin.join(alias), &script);
        assert_eq!(
            assert_ran(&verdict_of(project.judge().env("PATH", bin))),
            [""; 0]
        );
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_stack_of_a_built_program_may_use_the_memory_limit() {
    let with_local = |bytes: &str| {
        let local = format!(
            "{{ volatile char big[{bytes}]; for (int i = sizeof big; (i -= 4096) >= 0;) big[i] = 1; int id"
        );
        one("a.c", &C.replace("{ int id", &local))
    };
    with_local("100 << 20").assert_runs();
    let over = verdict_of(
        with_local("100 << 20")
            .judge()
            .args(["--memory-limit", "64"]),
    );
    assert!(
        over["verdict"] == "MLE" || over["verdict"] == "RE",
        "{over}"
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn endless_recursion_overflows_the_stack() {
    let endless = one(
        "a.c",
        "int main() { volatile char a[999]; a[0] = 0; return main() + a[0]; }",
    );
    let json = verdict_of(endless.judge().args(["--memory-limit", "64"]));
    assert!(
        json["verdict"] == "MLE" || json["verdict"] == "RE",
        "{json}"
    );
}

#[test]
#[ignore = "needs gcc and g++"]
fn what_is_windowss_own_is_judged_and_named() {
    let reads = "int id; scanf(\"%d\", &id);";
    for (name, source, own) in [
        (
            "a.cpp",
            format!(
                "#include \"stdafx.h\"\nint _tmain(int n, _TCHAR* a[]) {{ {reads} _tprintf(_T(\"%d\"), id); return 0; }}"
            ),
            "`_tmain`",
        ),
        // Under Wine the compiler's own files are not Windows's, and their case matters.
        #[cfg(unix)]
        (
            "a.c",
            format!(
                "#include <Windows.h>\n#include <STDIO.H>\nint main() {{ DWORD t = GetTickCount(); LARGE_INTEGER at; QueryPerformanceCounter(&at); {reads} printf(\"%d\", id); }}"
            ),
            "`STDIO.H`",
        ),
        (
            "a.cpp",
            format!(
                "#include <stdio.h>\n#include <stdlib.h>\nint main() {{ {reads} char text[9]; puts(itoa(-id, text, 10) + 1); }}"
            ),
            "`itoa`",
        ),
    ] {
        let json = one(name, &source).verdict();
        assert!(assert_ran(&json).iter().all(|id| id == "visual-studio"));
        assert!(json["warnings"].to_string().contains(own), "{json}");
    }
}

/// Microsoft's library refuses a keyword that is a macro, and on macOS a constructor's priority counts
/// only within its own unit.
#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_program_is_mended_by_a_compiler_with_the_ways_of_visual_studio_and_macos() {
    let project = one("a.cpp", &changed(SOLUTION, "length <= 3", "length <= 2"));
    let bin = project.folder.path().join("bin");
    let script = format!(
        r#"PATH=/usr/bin:/bin
[ "$1" = --version ] || printf '#ifdef register\n#error\n#endif\n#include_next <algorithm>\n' >algorithm
exec {} -I . '-Dconstructor(priority)=constructor' "$@""#,
        installed("g++").display()
    );
    write_script(&bin.join("g++"), &script);
    project.assert_mended(|judge| judge.env("PATH", bin));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn cin_and_scanf_out_of_step_are_the_cause_or_else_a_warning() {
    let unsynced = "#include <iostream>\nint main() { std::ios::sync_with_stdio(false);";
    let mixed = changed(SOLUTION, "int main() {", unsynced);
    let line = 1 + mixed
        .lines()
        .position(|it| it.contains("sync_with"))
        .unwrap();
    let both = "std::cin >> fish.id; std::scanf(\"%d\", &fish.heading);";
    let failing = changed(
        &mixed,
        "if (std::scanf(",
        &format!("{both} if (false && std::scanf("),
    );
    let unused = format!("{mixed}void unused(int id) {{ std::cin >> id; }}");
    for (source, is_accepted) in [(failing, false), (unused, true)] {
        let project = one("a.cpp", &source);
        let json = verdict_of(crate::harness::judge_in(
            &project.folder,
            &["--json", "a.cpp"],
        ));
        assert_eq!(json["verdict"] == "AC", is_accepted, "{json}");
        assert_eq!(crate::languages::warnings(&json), ["mixed-readers"]);
        assert!(
            json["warnings"]
                .to_string()
                .contains(&format!("Line {line} "))
        );
        assert!(is_accepted || json["lines"][0] == line, "{json}");
    }
}
