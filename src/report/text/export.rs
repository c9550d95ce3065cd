//! `export`, and the statement of its problem package.

use super::Lang;

catalogue! {
    about_export() {
        en: "Write the judge's test suite as files, or as a problem package",
        ko: "채점 데이터를 파일이나 문제 패키지로 저장합니다",
    }
    help_export_out() { en: "The folder to write, or with --zip the file", ko: "저장할 폴더. --zip을 붙이면 저장할 파일" }
    help_format() {
        en: "plain: NAME.in and NAME.out; icpc: a problem package",
        ko: "plain은 NAME.in과 NAME.out, icpc는 문제 패키지",
    }
    help_zip() { en: "Write one zip file", ko: "zip 파일 하나로 저장" }
    help_force() { en: "Replace files of the same names", ko: "이름이 같은 파일을 덮어쓰기" }
    would_overwrite(file) {
        en: "{file} already exists, so nothing was written; choose another name, or use --force",
        ko: "{file} 파일이 이미 있어서 저장하지 않았습니다. 다른 이름을 쓰거나 --force를 붙이세요",
    }
    not_a_file(path) {
        en: "{path} exists and is not a file, so nothing was written; choose another name",
        ko: "{path} 경로에 폴더나 특수 파일이 있어서 저장하지 않았습니다. 다른 이름을 써 주세요",
    }
    exported(cases, out) {
        en: "Wrote {cases} test cases to {out}.",
        ko: "{out}에 테스트 케이스 {cases}개를 저장했습니다.",
    }
    exported_package(cases, out) {
        en: "Wrote a problem package with {cases} test cases to {out}.",
        ko: "{out}에 문제 패키지를 저장했습니다 (테스트 케이스 {cases}개).",
    }
}

impl Lang {
    /// The problem, in LaTeX.
    pub const fn statement(self) -> &'static str {
        match self {
            Self::En => include_str!("statement/problem.en.tex"),
            Self::Ko => include_str!("statement/problem.ko.tex"),
        }
    }
}
