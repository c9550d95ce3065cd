//! What a program was not allowed to do.

use super::Lang;
use crate::language::{Act, Refusal};

catalogue! {
    refused_read_title() { en: "It reads a file outside its own folder", ko: "실행 폴더 밖의 파일을 읽습니다" }
    refused_write_title() { en: "It writes a file outside its own folder", ko: "실행 폴더 밖에 파일을 씁니다" }
    refused_removal_title() { en: "It removes a file outside its own folder", ko: "실행 폴더 밖의 파일을 지웁니다" }
    refused_connection_title() { en: "It opens a network connection", ko: "네트워크에 연결하려고 합니다" }
    refused_signal_title() { en: "It signals another process", ko: "다른 프로세스에 시그널을 보냅니다" }
    refused_process_title() { en: "It starts another process, which confinement refuses", ko: "다른 프로세스를 실행하려다 격리에 막혔습니다" }
    refused_call_title() { en: "It asks the system for something that confinement refuses", ko: "격리된 환경에서 허용되지 않는 기능을 씁니다" }
    refused_include_title() { en: "It includes a file that is not its own", ko: "이 풀이의 것이 아닌 파일을 포함합니다" }
    refused_at(line) { en: "It was stopped at line {line}.", ko: "{line}번째 줄에서 실행을 중단했습니다." }
    refused_path(path) { en: "The path is {path}, and nothing there was changed.", ko: "경로는 {path}이며, 아무것도 바뀌지 않았습니다." }
    refused_read_path(path) { en: "The path is {path}, and nothing there was read.", ko: "경로는 {path}이며, 그 내용은 읽지 않았습니다." }
    refused_read_advice() {
        en: "An online judge has no such file. A solution gets its board from standard input, and has all its code in one file.",
        ko: "온라인 저지에는 그런 파일이 없습니다. 입력은 표준 입력에서 읽고, 코드는 모두 한 파일에 담으세요.",
    }
    refused_advice() {
        en: "An online judge does not allow this either, and may end the program with a runtime error. Remove it before you submit: a solution only reads standard input and prints its answer.",
        ko: "온라인 저지도 이런 동작을 허용하지 않아서 런타임 에러가 날 수 있습니다. 제출 전에 지우세요. 풀이는 표준 입력을 읽고 답을 출력하기만 하면 됩니다.",
    }
    not_confined(language) {
        en: "not judged: this system cannot keep a {language} program from your files and the network. If you trust its author, judge the file by itself.",
        ko: "채점하지 않음: 이 컴퓨터에서는 {language} 프로그램이 내 파일과 네트워크에 접근하는 것을 막을 수 없습니다. 믿을 수 있는 코드라면 그 파일만 따로 채점하세요.",
    }
    member_is_link() {
        en: "not judged: it is a link, which could lead to any file of yours. Put the file itself here.",
        ko: "채점하지 않음: 심볼릭 링크는 내 파일을 가리킬 수도 있어서 열지 않았습니다. 원본 파일을 넣어 주세요.",
    }
}

impl Lang {
    /// A title and a paragraph. `line` is its own, in words.
    pub fn refusal(self, refusal: &Refusal, line: Option<String>) -> (String, String) {
        let title = match refusal.act {
            Act::Read => self.refused_read_title(),
            Act::Write => self.refused_write_title(),
            Act::Removal => self.refused_removal_title(),
            Act::Connection => self.refused_connection_title(),
            Act::Signal => self.refused_signal_title(),
            Act::Process => self.refused_process_title(),
            Act::Call => self.refused_call_title(),
        };
        let path = refusal.path.as_ref();
        let (path, advice) = match refusal.act {
            Act::Read => (
                path.map(|it| self.refused_read_path(it)),
                self.refused_read_advice(),
            ),
            _ => (path.map(|it| self.refused_path(it)), self.refused_advice()),
        };
        let sentences = [line.map(|line| self.refused_at(line)), path, Some(advice)];
        let text = crate::report::join(sentences.into_iter().flatten(), " ");
        (title, text)
    }
}
