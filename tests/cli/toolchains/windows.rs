//! What only Windows has: job objects, exceptions, code pages and the size of a stack in a file.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use super::{C, SOLUTION, one, wait_until};
use crate::harness::{changed, has_hangul, process, shark, stdout, verdict_of};
use crate::languages::{CPP, assert_ran};

/// These tests are of the job object, so their programs find these functions past the guard.
const UNGUARDED: &str = r#"
#define FOUND(library, name) ((__typeof__(&name))GetProcAddress(LoadLibraryA(library), #name))
#define CreateProcessA FOUND("kernel32", CreateProcessA)
#define CreateFileA FOUND("kernel32", CreateFileA)
"#;

fn in_main(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <windows.h>{UNGUARDED}int main(int count, char** words) {{ {body} }}"
    )
}

#[test]
#[ignore = "needs MinGW"]
fn the_limits_are_told_apart() {
    for (body, options, verdict) in [
        // Wine counts no CPU time, so there the wall limit ends it.
        (
            "for (volatile int i = 0;;) i++;",
            &["--time-limit", "0.2", "--wall-limit", "2"][..],
            "TLE",
        ),
        ("Sleep(600000);", &["--wall-limit", "1"], "TLE"),
        (
            "volatile char* a = malloc(200 << 20); for (int i = 0; i < 200 << 20; i += 999) a[i] = 1; Sleep(600000);",
            &["--memory-limit", "100", "--wall-limit", "120"],
            "MLE",
        ),
        (
            "for (;;) printf(\"%9999d\", 1);",
            &["--output-limit", "1", "--wall-limit", "120"],
            "OLE",
        ),
    ] {
        let project = one("a.c", &in_main(body));
        let judge = shark(&[
            "judge",
            "--json",
            "--budget",
            "0",
            "--jobs",
            "1",
            &project.main,
        ]);
        assert_eq!(
            verdict_of(judge.args(options))["verdict"],
            verdict,
            "{body}"
        );
    }
}

#[test]
#[ignore = "needs MinGW"]
fn a_crash_is_named_and_opens_no_dialog() {
    let body = "if (GetErrorMode() & SEM_NOGPFAULTERRORBOX) *(volatile int*)8 = 1;";
    let json = one("a.c", &in_main(body)).verdict();
    assert_eq!(json["counterexample"]["signal"], "STATUS_ACCESS_VIOLATION");
}

/// A program whose child holds `lock` open, so that nothing else can open it, for as long as it lives.
fn locker(lock: &Path, ending: &str) -> String {
    in_main(&format!(
        r#"const char* lock = {lock:?};
        while (count > 1) Sleep(CreateFileA(lock, GENERIC_READ, 0, 0, OPEN_EXISTING, 0, 0) == INVALID_HANDLE_VALUE ? 10 : 600000);
        STARTUPINFOA startup = {{sizeof startup}}; PROCESS_INFORMATION child; char line[] = "a child";
        CreateProcessA(words[0], line, 0, 0, 0, 0, 0, 0, &startup, &child);
        for (HANDLE file; (file = CreateFileA(lock, GENERIC_READ, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0)) != INVALID_HANDLE_VALUE; Sleep(10)) CloseHandle(file);
        {ending}"#
    ))
}

#[test]
#[ignore = "needs MinGW"]
fn no_descendant_outlives_a_run_or_a_killed_judge() {
    let folder = tempfile::tempdir().unwrap();
    let lock = folder.path().join("lock");
    fs::write(&lock, "").unwrap();
    let is_held = || fs::File::open(&lock).is_err();
    assert_eq!(
        one("a.c", &locker(&lock, "puts(\"999\");")).verdict()["verdict"],
        "WA"
    );
    wait_until(|| !is_held());

    let project = one("a.c", &locker(&lock, "Sleep(600000);"));
    let mut judge = process(&["judge", "--jobs", "1", "--wall-limit", "600", &project.main]);
    let mut judge = judge
        .env("TMP", folder.path())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(is_held);
    judge.kill().unwrap();
    judge.wait().unwrap();
    wait_until(|| !is_held());
}

#[test]
#[ignore = "needs MinGW"]
fn korean_paths_and_output_come_through() {
    // `상어` in CP949.
    let prints = C.replace("{ int id", r#"{ fputs("\xbb\xf3\xbe\xee", stderr); int id"#);
    let project = one("내 문서/청소년 상어.c", &prints);
    let temporary = project.folder.path().join("임시");
    fs::create_dir(&temporary).unwrap();
    let json = verdict_of(project.judge().env("TMP", &temporary));
    assert_ran(&json);
    assert_eq!(json["counterexample"]["stderr"], "상어");

    let broken = one("내 문서/청소년 상어.c", "\nint main() { oops; }");
    let report = stdout(shark(&["--lang", "ko", "judge", &broken.main]), 1);
    assert!(report.contains("청소년 상어.c:2:"), "{report}");
    assert!(has_hangul(report.lines().next().unwrap()), "{report}");
}

#[test]
#[ignore = "needs MinGW"]
fn a_program_needs_no_library_from_the_path() {
    let project = one("a.cpp", &format!("#include <bits/stdc++.h>\n{CPP}"));
    assert_eq!(project.assert_runs(), [""; 0]);
}

#[test]
#[ignore = "needs MinGW"]
fn the_memory_of_a_launchers_child_counts() {
    let body = r#"if (count > 1) { volatile char* a = malloc(200 << 20); for (int i = 0; i < 200 << 20; i += 999) a[i] = 1; Sleep(600000); }
        STARTUPINFOA startup = {sizeof startup}; PROCESS_INFORMATION child; char line[] = "a child";
        CreateProcessA(words[0], line, 0, 0, 0, 0, 0, 0, &startup, &child); Sleep(600000);"#;
    let project = one("a.c", &in_main(body));
    let json = verdict_of(project.judge().args(["--memory-limit", "100"]));
    assert_eq!(json["verdict"], "MLE");
}

#[test]
#[ignore = "needs MinGW"]
fn a_wrong_program_is_mended() {
    one("a.cpp", &changed(SOLUTION, "length <= 3", "length <= 2")).assert_mended(|judge| judge);
}

#[test]
#[ignore = "needs MinGW"]
fn an_index_out_of_range_is_found_with_its_line_and_one_in_range_is_not() {
    let lawful = "static int grid[4][4]; std::fill(grid[0], grid[4], 0); std::fill(&grid[0][0], &grid[3][4], 0); \
        std::string text; std::map<int, int> seen; seen[9] = text[0]; int n = 1, *row = grid[n]; seen[row[3]]++;";
    for (statements, words) in [
        ("at = grid[0][at];", "index 4 out of bounds"),
        (
            "std::vector<int> row(9); row.resize(4); at = row[at];",
            "index 4 out of bounds",
        ),
    ] {
        let start = format!(
            "#include <map>\n#include <string>\n#include <vector>\nint main() {{ {lawful}\n{{ volatile int at = 4; {statements} }}"
        );
        let source = changed(SOLUTION, "int main() {", &start);
        let line = 1 + source
            .lines()
            .position(|it| it.contains("volatile"))
            .unwrap();
        let json = one("a.cpp", &source).verdict();
        let told = format!("undefined-behaviour: Line {line}: {words}");
        assert!(json["warnings"].to_string().contains(&told), "{json}");
        assert_eq!(json["submittable"], false);
    }
}
