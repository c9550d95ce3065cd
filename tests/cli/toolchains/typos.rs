//! The sentence that comes before a compiler's own words.

use crate::harness::{folder_of, has_hangul, judge_in, stdout, unwrapped};

const MISSING: &str = "A `;` seems to be missing at line 2.";
const UNCLOSED: &str = "opened and not closed";

/// Each source does not compile, and its report begins with a sentence that has these words.
fn assert_told(name: &str, cases: &[(&str, &str)], path: Option<&std::path::Path>) {
    for (source, words) in cases {
        let folder = folder_of(&[(name, source)]);
        let judge = judge_in(&folder, &[name]).envs(path.map(|path| ("PATH", path)));
        let report = stdout(judge, 1);
        let lead = report.lines().skip(1).take_while(|it| !it.starts_with(' '));
        let lead = unwrapped(&Vec::from_iter(lead).join(" "));
        assert!(report.starts_with("CE") && lead.contains(words), "{report}");
    }
}

const IN_C: [(&str, &str); 5] = [
    ("int main() {\n\tint a = 1\n\n\treturn a;\n}", MISSING),
    ("int main() {\nif (1 > 0 { return 0; }\n}", "A `)` seems"),
    ("int main() {\nif (1) {\nreturn 0;\n}", UNCLOSED),
    (
        "int main() {\n}\n}",
        "one closing bracket too many, at line 3",
    ),
    (
        "int main() {\nreturn anser;\n}",
        "`anser` is not known at line 2",
    ),
];

#[test]
#[ignore = "needs gcc and g++"]
fn gcc() {
    assert_told("a.cpp", &IN_C, None);
    assert_told("a.c", &IN_C[..1], None);
}

#[cfg(unix)]
#[test]
#[ignore = "needs clang"]
fn clang() {
    let bin = tempfile::tempdir().unwrap();
    let real = super::installed("clang++");
    let script = format!("PATH=/usr/bin:/bin exec {} \"$@\"", real.display());
    super::write_script(&bin.path().join("clang++"), &script);
    assert_told("a.cpp", &IN_C, Some(bin.path()));
}

#[cfg(unix)]
#[test]
#[ignore = "needs gcc and g++"]
fn what_is_windowss_own_is_named() {
    let told = |name| format!("Line 2 has `{name}`, which comes with Visual Studio or Windows");
    let console = "#include <windows.h>\nint main() { COORD at; }";
    assert_told("a.cpp", &[(console, &told("COORD"))], None);
    let unlinked = "char text[9];\nint main() { strrev(text); }";
    assert_told("a.c", &[(unlinked, &told("strrev"))], None);
}

#[test]
#[ignore = "needs a JDK"]
fn javac() {
    let cases = [
        ("class Main {\nint a = 1\n}", MISSING),
        ("class Main {\nvoid f() {\n}", UNCLOSED),
        (
            "class Main {\nScanner in;\n}",
            "`Scanner` is not known at line 2",
        ),
    ];
    assert_told("Main.java", &cases, None);
}

#[test]
#[ignore = "needs Python 3.10 or later"]
fn python_in_both_languages() {
    let cases = [
        (
            "a = 1\nif a\n  pass",
            "A `:` seems to be missing at line 2.",
        ),
        ("a = [1,\nb = 2", UNCLOSED),
        ("a = (1))", "one closing bracket too many"),
        ("a = 1\n  b = 2", "The indentation of line 2"),
    ];
    assert_told("a.py", &cases, None);
    let folder = folder_of(&[("a.py", cases[0].0)]);
    let told = |args: &[&str]| stdout(judge_in(&folder, &[&["--lang", "ko"], args].concat()), 1);
    assert!(has_hangul(told(&["a.py"]).lines().nth(1).unwrap()));
    assert!(told(&["a.py", "--concise"]).contains("컴파일 에러. 2번째 줄에 `:`"));
}
