//! Source files as people really save them.
//!
//! Most programs here only print the first fish. Failing where the shark first moves, with that fish
//! as the answer, shows that one was built, started and given its board, at the cost of a few runs.

use std::fs;

use serde_json::{Value, json};

use crate::harness::{shark, verdict_of};

/// `상어` in CP949.
const CP949: &[u8] = b"\xbb\xf3\xbe\xee";
const ODD_NAME: &str = "[풀이] 청소년 상어 '$(x)' -1";

/// On a busy machine, a run can take longer than the usual wall limit.
const UNHURRIED: &[&str] = &["--wall-limit", "120"];

pub const PYTHON: &str = "print(input().split()[0])";
pub const CPP: &str =
    "#include <iostream>\nint main() { int id; std::cin >> id; std::cout << id; }";

pub fn java(header: &str, body: &str) -> String {
    format!(
        "{header} {{\n public static void main(String[] args) throws Exception {{\n{body}\nSystem.out.println(new java.util.Scanner(System.in).nextInt()); }} }}"
    )
}

/// Each `@` becomes Korean in CP949.
fn in_cp949(source: &str) -> Vec<u8> {
    source
        .split('@')
        .map(str::as_bytes)
        .collect::<Vec<_>>()
        .join(CP949)
}

/// Judges `source` in the C locale, and sees that its folder is as it was.
fn judge(name: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Value {
    let (folder, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = folder.path().join(name);
    fs::write(&file, &source).unwrap();
    let judge = shark(
        &[
            &["judge", "--json", "--budget", "0", name],
            UNHURRIED,
            options,
        ]
        .concat(),
    );
    let json = verdict_of(
        judge
            .current_dir(folder.path())
            .env("LC_ALL", "C")
            .env("TMPDIR", scratch.path()),
    );
    assert_eq!(fs::read(file).unwrap(), source.as_ref());
    assert_eq!(
        [folder, scratch].map(|folder| fs::read_dir(folder.path()).unwrap().count()),
        [1, 0]
    );
    json
}

/// Gives the ids of its warnings.
fn assert_runs(name: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Vec<String> {
    assert_ran(&judge(name, source, options))
}

pub fn assert_ran(json: &Value) -> Vec<String> {
    let first_fish = json["counterexample"]["board"]
        .as_str()
        .and_then(|board| board.split(' ').next());
    assert!(
        json["verdict"] == "WA" && json["counterexample"]["got"].as_str() == first_fish,
        "{json}"
    );
    warnings(json)
}

pub fn warnings(json: &Value) -> Vec<String> {
    let warnings = json["warnings"].as_array().unwrap().iter();
    warnings
        .map(|warning| warning.as_str().unwrap().split(':').next().unwrap().into())
        .collect()
}

fn assert_says(json: &Value, verdict: &str, words: &str) {
    let said = json["compiler_output"]
        .as_str()
        .or(json["counterexample"]["stderr"].as_str())
        .unwrap();
    assert!(
        json["verdict"] == verdict && said.contains(words) && !said.contains("shark-"),
        "{json}"
    );
}

fn assert_accepted(file: &str) {
    let json = verdict_of(shark(&["judge", "--json", file]).args(UNHURRIED));
    assert_eq!(
        [&json["verdict"], &json["warnings"]],
        [&json!("AC"), &json!([])],
        "{json}"
    );
}

#[test]
fn rust() {
    assert_accepted("examples/solution.rs");
    assert_says(
        &judge("내 풀이.rs", "fn main() {\n    oops();\n}", &[]),
        "CE",
        "내 풀이.rs:2:5",
    );
    let panics = "fn main() {\n#[cfg(ONLINE_JUDGE)] panic!(\"here\"); }";
    assert_says(
        &judge(&format!("{ODD_NAME}.rs"), panics, &[]),
        "RE",
        &format!("{ODD_NAME}.rs:2"),
    );
}

#[test]
#[ignore = "needs Python"]
fn python() {
    assert_accepted("examples/solution.py");
    assert_runs(
        &format!("{ODD_NAME}.py"),
        format!("\u{feff}import copy\r\nprint('상어')\r\n{PYTHON}"),
        &[],
    );
    assert_runs(
        "copy.py",
        in_cp949(&format!(
            "# -*- coding: cp949 -*-\n# @\nimport copy\ncopy.deepcopy('@')\n{PYTHON}"
        )),
        &[],
    );
    assert_runs(
        "wide.txt",
        format!("\u{feff}{PYTHON}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
        &["--as", "python"],
    );
    assert_runs(
        "fast.py",
        "import os\nprint(int(os.read(0, os.fstat(0).st_size).split()[0]))",
        &[],
    );
    assert_says(
        &judge("풀이.py", "\nif x\n", &[]),
        "CE",
        "\"풀이.py\", line 2",
    );
    assert_says(
        &judge("풀이.py", "\n[][1]\n", &[]),
        "RE",
        "File \"풀이.py\", line 2",
    );

    let korean_name = in_cp949(&format!("@ = 1\n{PYTHON}"));
    let misread = judge("a.py", &korean_name, &["--encoding", "utf-8"]);
    assert_eq!(warnings(&misread), ["undecodable"]);
    assert_runs("a.py", &korean_name, &[]);
    assert_runs("a.py", korean_name, &["--encoding", "cp949"]);
}

#[test]
#[ignore = "needs Python"]
fn python_reading_a_file() {
    let reading = |path: &str| format!("import os, sys\nsys.stdin = open({path})\n{PYTHON}");
    for path in [
        "'s_input.txt'",
        "'input/19236.txt'",
        "os.path.join(os.path.dirname(__file__), 'input.txt')",
    ] {
        assert_eq!(assert_runs("a.py", reading(path), &[]), ["reads-file"]);
    }
    let guarded = format!(
        "import os, sys\nif 'ONLINE_JUDGE' not in os.environ: sys.stdin = open('input.txt')\n{PYTHON}"
    );
    assert_eq!(assert_runs("a.py", guarded, &[]), [""; 0]);

    let elsewhere = tempfile::tempdir().unwrap();
    let absolute = format!("r'{}'", elsewhere.path().join("input.txt").display());
    for path in ["'../../input.txt'", &absolute] {
        let json = judge("a.py", reading(path), &[]);
        assert!(
            json["verdict"] == "RE"
                && json["warnings"][0]
                    .as_str()
                    .unwrap()
                    .starts_with("outside-path: Line 2 "),
            "{json}"
        );
    }
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Python"]
fn python_running_away() {
    for (source, verdict) in [
        ("a = []\nwhile True: a.append([0] * 1000)", "MLE"),
        ("a = [0] * 10**14", "MLE"),
        ("while True: print(1, flush=True)", "OLE"),
        ("while True: pass", "TLE"),
    ] {
        assert_eq!(judge("a.py", source, &[])["verdict"], verdict, "{source}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn a_stub_in_place_of_python3_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let real = std::process::Command::new("python3")
        .args(["-c", "import sys; print(sys.executable, end='')"])
        .output()
        .unwrap();
    std::os::unix::fs::symlink("/bin/false", folder.path().join("python3")).unwrap();
    std::os::unix::fs::symlink(
        String::from_utf8(real.stdout).unwrap(),
        folder.path().join("python"),
    )
    .unwrap();
    let judge =
        shark(&["judge", "--json", "--budget", "0", "-", "--as", "py"]).env("PATH", folder.path());
    assert_eq!(verdict_of(judge.stdin(PYTHON))["verdict"], "WA");
}

#[test]
#[ignore = "needs a JDK"]
fn java_as_saved() {
    assert_accepted("examples/Main.java");
    let korean = java(
        "package 삼성.sw;\npublic class 청소년_상어",
        "class 물고기 {} new 물고기();",
    );
    assert_eq!(
        assert_runs(&format!("{ODD_NAME}.java"), korean, &[]),
        ["java-package", "java-class"]
    );
    assert_runs(
        "Main.java",
        java("class Fish {}\npublic class Solution", ""),
        &[],
    );
    assert_runs(
        "19236.java",
        in_cp949(&java("package @;\n// @\npublic class @", "")),
        &[],
    );
    let reads = java(
        "class Main",
        "System.setIn(new java.io.FileInputStream(\"src/입력.txt\"));",
    );
    assert_eq!(assert_runs("a.java", reads, &[]), ["reads-file"]);

    let broken = java("package a;\npublic class 상어", "없는것();");
    assert_says(&judge("풀이.java", &broken, &[]), "CE", "풀이.java:4");
    assert_says(&judge("풀이.java", &broken, &[]), "CE", "없는것();");
    let throws = java("public class 상어", "int[] a = {}; a[1] = 0;");
    assert_says(
        &judge("풀이.java", throws, &[]),
        "RE",
        "at 상어.main(풀이.java:3)",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_running_away() {
    assert_runs("a.java", java("class Main", ""), &["--memory-limit", "16"]);
    for (body, verdict) in [
        (
            "var a = new java.util.ArrayList<int[]>(); while (args != null) a.add(new int[1000]);",
            "MLE",
        ),
        (
            "var a = new java.util.LinkedList<Integer>(); while (args != null) a.add(1000);",
            "MLE",
        ),
        ("while (args != null) System.out.println(1);", "OLE"),
        ("while (args != null) args = new String[100];", "TLE"),
        ("main(args);", "RE"),
    ] {
        assert_eq!(
            judge("a.java", java("class Main", body), &[])["verdict"],
            verdict,
            "{body}"
        );
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp() {
    assert_accepted("examples/solution.cpp");
    assert_accepted("tests/programs/solution.c");
    assert_runs(
        &format!("{ODD_NAME}.cpp"),
        in_cp949(&format!("// @\n#include <bits/stdc++.h>\n{CPP}")),
        &[],
    );
    assert_runs(
        "new.cc",
        format!("#include <span>\nstd::span<int> span;\n{CPP}"),
        &[],
    );
    assert_eq!(assert_runs("a.c", CPP, &[]), ["compiled-as-cpp"]);
    let in_c = |first: &str| {
        format!(
            "#include <stdio.h>\nint main() {{\n{first}\nint id = 0; scanf(\"%d\", &id); printf(\"%d\", id); }}"
        )
    };
    assert_eq!(
        assert_runs("a.c", in_c("int a, &b = a;"), &[]),
        ["compiled-as-cpp"]
    );

    let reopens = "freopen(\"input.txt\", \"r\", stdin);";
    assert_eq!(assert_runs("a.c", in_c(reopens), &[]), ["reads-file"]);
    assert_eq!(
        assert_runs(
            "a.c",
            in_c(&format!("#ifndef ONLINE_JUDGE\n{reopens}\n#endif")),
            &[]
        ),
        [""; 0]
    );
    assert_says(
        &judge("내 풀이.cpp", in_c("oops;"), &[]),
        "CE",
        "내 풀이.cpp:3:",
    );
    let crashes = judge("a.c", in_c("*(volatile int*)8 = 1;"), &[]);
    assert_eq!(
        [&crashes["verdict"], &crashes["counterexample"]["signal"]],
        ["RE", "SIGSEGV"]
    );
    let fills_the_disk = in_c("freopen(\"log\", \"w\", stdout); for (;;) printf(\"%99999d\", 1);");
    assert_eq!(
        judge("a.c", fills_the_disk, &["--time-limit", "20"])["verdict"],
        "OLE"
    );
}

#[test]
#[ignore = "needs Node"]
fn javascript() {
    assert_accepted("tests/programs/solution.js");
    let module = "import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8').split(' ')[0]);";
    assert_runs(&format!("{ODD_NAME}.js"), module, &[]);
    assert_says(&judge("풀이.js", "\nlet = = 1;", &[]), "CE", "풀이.js:2");
    assert_eq!(
        judge(
            "a.js",
            "for (const a = []; ; ) a.push(Array(1000).fill(1.5));",
            &[]
        )["verdict"],
        "MLE"
    );
}

#[test]
#[ignore = "needs Python and g++"]
fn the_wrong_examples_get_their_diagnoses() {
    let judged = |name: &str| {
        verdict_of(shark(&[
            "judge",
            "--json",
            &format!("examples/wrong/{name}"),
        ]))
    };
    assert_eq!(judged("biggest_fish.py")["mistakes"], json!(["greedy"]));
    assert_eq!(
        judged("shallow_copy.py")["mistakes"],
        json!(["no-backtracking"])
    );
    assert_eq!(
        judged("rare_ending.cpp")["mistakes"],
        json!(["score-only-at-wall"])
    );
    // Fish 4 stays, and then fish 6 swaps with it, which looks like fish 4's own move.
    let unnamed = judged("debug_prints.py");
    let difference = &unnamed["difference"];
    assert_eq!(
        [
            &unnamed["mistakes"],
            &difference["kind"],
            &difference["fish"]
        ],
        [&json!([]), &json!("stays"), &json!(4)]
    );
}
