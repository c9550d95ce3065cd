//! What must change in a source before it is submitted.

use super::Lang;
use crate::language::{Remark, Typo};
use crate::report::join;

catalogue! {
    java_package() {
        en: "Remove the `package` line before you submit; it was ignored here.",
        ko: "제출하기 전에 `package` 줄을 지우세요. 여기서는 무시했습니다.",
    }
    java_class(name) {
        en: "Most online judges want the class to be called Main, not {name}.",
        ko: "온라인 저지는 대개 클래스 이름이 Main이어야 합니다. 지금 이름은 {name}입니다.",
    }
    compiled_as_cpp() {
        en: "This builds as C++ but not as C, so submit it as C++.",
        ko: "C로는 컴파일되지 않고 C++로는 됩니다. 언어를 C++로 골라 제출하세요.",
    }
    uses_sibling(path) {
        en: "It uses {path}, which was taken from beside it. An online judge takes one file, so copy in what it needs before you submit.",
        ko: "같은 폴더의 {path} 파일을 함께 사용해 채점했습니다. 온라인 저지에는 파일을 하나만 낼 수 있으니 제출 전에 필요한 코드를 한 파일로 합치세요.",
    }
    missing_headers(lines) {
        en: "It did not build as it is, and did with {lines} added. Another compiler may do without, by chance; add that before you submit.",
        ko: "헤더가 빠져 컴파일되지 않아서 다음을 넣고 채점했습니다: {lines}. 컴파일러에 따라 없어도 되는 경우가 있지만 제출 전에 추가하세요.",
    }
    microsoft_only(line, name) {
        en: "Line {line} has `{name}`, which comes with Visual Studio or Windows. It is not in an online judge's gcc, so replace or remove it before you submit.",
        ko: "{line}번째 줄에 Visual Studio나 Windows 전용인 `{name}` 코드가 있습니다. 온라인 저지의 gcc에서는 컴파일 에러가 나니 제출 전에 바꾸거나 지우세요.",
    }
    void_main(line) {
        en: "Line {line} has `void main`. An online judge's gcc refuses that in C++, and in C leaves the exit status to chance. Write `int main`, and return 0.",
        ko: "{line}번째 줄의 `void main`은 온라인 저지에서 C++이면 컴파일 에러, C이면 런타임 에러가 날 수 있습니다. `int main`으로 바꾸고 0을 반환하세요.",
    }
    console_call(line, call) {
        en: "Line {line} has `{call}`, which is for the Windows console and was left out here. Remove it before you submit.",
        ko: "{line}번째 줄의 `{call}` 호출은 Windows 콘솔용이라 빼고 채점했습니다. 제출 전에 지우세요.",
    }
    other_standard(standard, usual) {
        en: "It builds as {standard}, but not as {usual}. Choose {standard} when you submit.",
        ko: "{usual} 기준으로는 컴파일되지 않고 {standard} 기준으로는 됩니다. 제출할 때 언어 버전을 맞춰서 고르세요.",
    }
    byte_order_mark() {
        en: "The file starts with a byte order mark, which `javac` refuses, so an online judge may too. Save it as UTF-8 without one.",
        ko: "파일 맨 앞에 BOM이 있습니다. `javac`는 BOM이 있으면 컴파일 에러를 내니, BOM 없는 UTF-8로 저장해서 제출하세요.",
    }
    third_party(line, library) {
        en: "Line {line} uses `{library}`, which is not in the standard library. Most online judges do not have it, and would refuse the program.",
        ko: "{line}번째 줄의 `{library}` 라이브러리는 표준 라이브러리가 아닙니다. 대부분의 온라인 저지에는 없어서 제출하면 에러가 납니다.",
    }
    notebook() {
        en: "This is a notebook, and its code cells were judged as one program. An online judge takes only plain code.",
        ko: "노트북 파일이라 코드 셀을 순서대로 이어서 채점했습니다. 온라인 저지에는 코드만 낼 수 있습니다.",
    }
    typo_missing(line, mark) {
        en: "A `{mark}` seems to be missing at line {line}.",
        ko: "{line}번째 줄에 `{mark}` 기호가 빠진 것 같습니다.",
    }
    typo_unclosed(line) {
        en: "A bracket or a quote is opened and not closed, at line {line} or before it.",
        ko: "{line}번째 줄이나 그 앞에 열고 닫지 않은 괄호나 따옴표가 있습니다.",
    }
    typo_unopened(line) {
        en: "There is one closing bracket too many, at line {line} or before it.",
        ko: "{line}번째 줄이나 그 앞에 짝이 없는 닫는 괄호가 있습니다.",
    }
    typo_name(line, name) {
        en: "The name `{name}` is not known at line {line}. Check its spelling, and that it is declared or imported.",
        ko: "{line}번째 줄의 `{name}` 이름을 찾을 수 없습니다. 철자가 맞는지, 선언이나 include, import를 빠뜨리지 않았는지 확인하세요.",
    }
    typo_indentation(line) {
        en: "The indentation of line {line} does not fit the lines before it.",
        ko: "{line}번째 줄의 들여쓰기가 앞의 줄과 맞지 않습니다.",
    }
    mixed_readers_title() { en: "`cin` and C's input are mixed", ko: "`cin`과 C 입력 함수를 섞어 씁니다" }
    mixed_readers(line, reader) {
        en: "Line {line} calls `sync_with_stdio(false)`, and the program reads with both `cin` and `{reader}`. With an online judge's gcc, whichever reads first then takes all the input. Remove that call, or read in one way only.",
        ko: "{line}번째 줄에서 `sync_with_stdio(false)`를 호출한 뒤 `cin`과 `{reader}` 함수를 함께 씁니다. 온라인 저지의 gcc에서는 먼저 읽는 쪽이 입력을 모두 가져갑니다. 그 호출을 지우거나 한 가지 방법으로만 읽으세요.",
    }
    check_fails(words) {
        en: "Built with run-time checks, it is stopped by this one, which gives no line: `{words}`.",
        ko: "실행 중 검사를 켜고 돌리면 다음 검사에 걸립니다(줄 번호는 알 수 없습니다): `{words}`.",
    }

    remedy_notebook() { en: "copy the code cells into one program", ko: "코드 셀을 하나로 합쳐 복사하기" }
    remedy_package() { en: "remove the `package` line", ko: "`package` 줄 지우기" }
    remedy_class() { en: "call the class Main", ko: "클래스 이름을 Main으로 바꾸기" }
    remedy_language(name) { en: "choose {name} as the language", ko: "제출 언어로 {name} 고르기" }
    remedy_sibling(path) { en: "copy in what it needs from {path}", ko: "{path} 내용을 한 파일로 합치기" }
    remedy_headers(lines) { en: "add {lines}", ko: "{lines} 추가하기" }
    remedy_name(line, name) { en: "do without `{name}` at line {line}", ko: "{line}번째 줄의 `{name}` 빼기" }
    remedy_void_main(line) { en: "write `int main` at line {line}", ko: "{line}번째 줄을 `int main`으로 바꾸기" }
    remedy_mark() { en: "save it without a byte order mark", ko: "BOM 없이 저장하기" }
    remedy_file(line) { en: "read standard input at line {line}", ko: "{line}번째 줄에서 표준 입력 읽기" }
    remedy_undefined(line) { en: "fix the undefined behaviour at line {line}", ko: "{line}번째 줄의 정의되지 않은 동작 고치기" }
    remedy_check() { en: "fix the undefined behaviour", ko: "정의되지 않은 동작 고치기" }
    remedy_unset() { en: "set all memory before reading it", ko: "메모리를 읽기 전에 초기화하기" }
}

impl Lang {
    /// `line` is its own, in words.
    pub fn remark(self, remark: &Remark, line: &str) -> String {
        match remark {
            Remark::JavaPackage => self.java_package(),
            Remark::JavaClass(name) => self.java_class(name),
            Remark::CompiledAsCpp => self.compiled_as_cpp(),
            Remark::Sibling(path) => self.uses_sibling(path),
            Remark::MissingHeaders(headers) => self.missing_headers(includes(headers)),
            Remark::MicrosoftOnly(_, name) => self.microsoft_only(line, name),
            Remark::VoidMain(_) => self.void_main(line),
            Remark::ConsoleCall(_, call) => self.console_call(line, call),
            Remark::Standard(standard, usual) => self.other_standard(standard, usual),
            Remark::ByteOrderMark => self.byte_order_mark(),
            Remark::ThirdParty(_, library) => self.third_party(line, library),
            Remark::Notebook => self.notebook(),
            Remark::MixedReaders(_, reader) => self.mixed_readers(line, reader),
        }
    }

    /// `line` is its own, in words.
    pub fn typo(self, typo: &Typo, line: &str) -> String {
        match typo {
            Typo::Missing(mark) => self.typo_missing(line, mark),
            Typo::Unclosed => self.typo_unclosed(line),
            Typo::Unopened => self.typo_unopened(line),
            Typo::UnknownName(name) => self.typo_name(line, name),
            Typo::WindowsName(name) => self.microsoft_only(line, name),
            Typo::Indentation => self.typo_indentation(line),
        }
    }

    /// What to do about it, in a few words.
    pub fn remedy(self, remark: &Remark, line: &str) -> String {
        match remark {
            Remark::JavaPackage => self.remedy_package(),
            Remark::JavaClass(_) => self.remedy_class(),
            Remark::CompiledAsCpp => self.remedy_language("C++"),
            Remark::Standard(standard, _) => self.remedy_language(standard),
            Remark::Sibling(path) => self.remedy_sibling(path),
            Remark::MissingHeaders(headers) => self.remedy_headers(includes(headers)),
            Remark::MicrosoftOnly(_, name)
            | Remark::ConsoleCall(_, name)
            | Remark::ThirdParty(_, name) => self.remedy_name(line, name),
            Remark::VoidMain(_) => self.remedy_void_main(line),
            Remark::Notebook => self.remedy_notebook(),
            Remark::MixedReaders(..) => self.remedy_name(line, "sync_with_stdio(false)"),
            Remark::ByteOrderMark => self.remedy_mark(),
        }
    }
}

fn includes(headers: &[String]) -> String {
    join(
        headers.iter().map(|name| format!("`#include <{name}>`")),
        ", ",
    )
}
