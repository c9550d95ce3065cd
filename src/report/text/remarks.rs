//! What must change in a source before it is submitted.

use super::Lang;
use crate::language::Remark;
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
}

impl Lang {
    pub fn remark(self, remark: &Remark) -> String {
        match remark {
            Remark::JavaPackage => self.java_package(),
            Remark::JavaClass(name) => self.java_class(name),
            Remark::CompiledAsCpp => self.compiled_as_cpp(),
            Remark::Sibling(path) => self.uses_sibling(path),
            Remark::MissingHeaders(headers) => {
                let lines = headers.iter().map(|name| format!("`#include <{name}>`"));
                self.missing_headers(join(lines, ", "))
            }
            Remark::MicrosoftOnly(line, name) => self.microsoft_only(line, name),
            Remark::VoidMain(line) => self.void_main(line),
            Remark::ConsoleCall(line, call) => self.console_call(line, call),
        }
    }
}
