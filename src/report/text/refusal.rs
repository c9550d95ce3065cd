//! What a program was not allowed to do.

use super::Lang;
use crate::language::{Act, Refusal};

catalogue! {
    refused_write_title() { en: "It writes a file outside its own folder", ko: "실행 폴더 밖에 파일을 씁니다" }
    refused_removal_title() { en: "It removes a file outside its own folder", ko: "실행 폴더 밖의 파일을 지웁니다" }
    refused_connection_title() { en: "It opens a network connection", ko: "네트워크에 연결하려고 합니다" }
    refused_signal_title() { en: "It signals another process", ko: "다른 프로세스에 시그널을 보냅니다" }
    refused_at(line) { en: "It was stopped at line {line}.", ko: "{line}번째 줄에서 실행을 중단했습니다." }
    refused_path(path) { en: "The path is {path}, and nothing there was changed.", ko: "경로는 {path}이며, 아무것도 바뀌지 않았습니다." }
    refused_advice() {
        en: "An online judge does not allow this either, and may end the program with a runtime error. Remove it before you submit: a solution only reads standard input and prints its answer.",
        ko: "온라인 저지도 이런 동작을 허용하지 않아서 런타임 에러가 날 수 있습니다. 제출 전에 지우세요. 풀이는 표준 입력을 읽고 답을 출력하기만 하면 됩니다.",
    }
    cannot_confine() {
        en: "This system cannot confine programs, so these will run with your rights. Go on only if you trust their authors; Ctrl-C stops.",
        ko: "이 컴퓨터에서는 프로그램을 격리할 수 없어서 내 권한으로 실행됩니다. 믿을 수 있는 사람의 코드만 채점하세요. 멈추려면 Ctrl-C를 누르세요.",
    }
}

impl Lang {
    /// A title and a paragraph. `line` is its own, in words.
    pub fn refusal(self, refusal: &Refusal, line: Option<String>) -> (String, String) {
        let title = match refusal.act {
            Act::Write => self.refused_write_title(),
            Act::Removal => self.refused_removal_title(),
            Act::Connection => self.refused_connection_title(),
            Act::Signal => self.refused_signal_title(),
        };
        let sentences = [
            line.map(|line| self.refused_at(line)),
            refusal.path.as_ref().map(|path| self.refused_path(path)),
            Some(self.refused_advice()),
        ];
        let text = crate::report::join(sentences.into_iter().flatten(), " ");
        (title, text)
    }
}
