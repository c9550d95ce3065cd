//! Words for another version of a program, and for the assistant that may have written it.

use super::Lang;

impl Lang {
    /// It begins a sentence. In Korean it has its particle.
    pub fn other_version(self, is_assistants: bool) -> &'static str {
        self.pick(match is_assistants {
            true => ("The assistant's version", "AI가 준 코드는"),
            false => ("The other version", "다른 버전은"),
        })
    }

    pub fn other_mends(self, whose: &str, changes: usize, needed: usize) -> String {
        match (changes, needed) {
            (1, _) => self.other_mends_by_one(whose),
            _ if changes <= needed => self.other_mends_by_all(whose, changes),
            _ => self.other_mends_by_some(whose, changes, needed),
        }
    }
}

catalogue! {
    help_against() {
        en: "Take the steps from another version of the program, or from a chat reply that holds one",
        ko: "코드의 다른 버전이나 AI의 답변을 검증해서, 꼭 필요한 수정만 단계별로 보여 줍니다",
    }
    help_prompt() { en: "Print a message for any assistant, in place of the report", ko: "채점 결과 대신 AI에게 보낼 질문을 출력합니다" }
    help_assistant() {
        en: "If no whole fix is found, send that message, with your source, to this command, and check its reply",
        ko: "고치는 방법을 찾지 못하면 코드가 담긴 질문을 이 명령에 보내고, 그 답변을 검증합니다",
    }
    help_assistant_time() { en: "How long to wait for each of its replies", ko: "답변 하나를 기다리는 시간" }
    expected_command() { en: "expected a command, such as \"ollama run MODEL\"", ko: "\"ollama run MODEL\" 같은 명령이어야 합니다" }
    progress_comparing() { en: "Finding the changes that are needed", ko: "필요한 수정을 고르는 중" }
    nothing_to_ask() { en: "The program is accepted, so there is nothing to ask.", ko: "코드가 통과해서 물어볼 것이 없습니다." }
    reply_too_big(file, kilobytes) { en: "{file} is over {kilobytes} KB, which is too long for a reply", ko: "{file}: {kilobytes} KB를 넘어서 답변으로 읽을 수 없습니다" }
    reply_has_no_code(file, language) {
        en: "found no {language} code in {file} that is a whole program, or that fits into yours",
        ko: "{file}에서 {language} 코드 전체나 내 코드에 끼워 넣을 수 있는 부분을 찾지 못했습니다",
    }
    ask_an_assistant() {
        en: "For a message to give an assistant, whose reply `--against FILE` then checks:",
        ko: "AI에게 보낼 질문을 만들려면 (답변은 `--against 파일`로 검증합니다):",
    }

    other_mends_by_one(whose) { en: "{whose} is right. It changes one statement.", ko: "{whose} 맞습니다. 바뀐 문장은 하나입니다." }
    other_mends_by_all(whose, changes) {
        en: "{whose} is right. It changes {changes} statements, and your program needs each of them.",
        ko: "{whose} 맞습니다. 바뀐 문장 {changes}개가 모두 필요합니다.",
    }
    other_mends_by_some(whose, changes, needed) {
        en: "{whose} is right. It changes {changes} statements, and your program needs {needed} of them.",
        ko: "{whose} 맞습니다. 바뀐 문장 {changes}개 중 꼭 필요한 것은 {needed}개입니다.",
    }
    other_is_wrong(whose, code, title) { en: "{whose} is rejected: {code} {title}", ko: "{whose} 통과하지 못합니다: {code} {title}" }
    other_is_another(whose) {
        en: "{whose} is right, but it is another program and not yours mended, so it gives no steps.",
        ko: "{whose} 맞지만, 내 코드를 고친 것이 아니라 다른 풀이라서 수정 단계로 만들 수 없습니다.",
    }
    start_from_rules() { en: "To mend yours, start from the broken rules above.", ko: "내 코드는 위에 나온 어긴 규칙부터 고쳐 보세요." }
    other_is_unsound(whose) {
        en: "{whose} gives the right answers here, but has undefined behaviour, so it is no safe fix.",
        ko: "{whose} 여기서는 정답을 내지만 정의되지 않은 동작이 있어서 안전한 수정이 아닙니다.",
    }
    other_is_not_needed(whose) { en: "{whose} is right too. Your program needs none of its changes.", ko: "{whose} 역시 맞습니다. 내 코드는 고칠 필요가 없습니다." }
    other_is_same() { en: "It changes nothing but names, comments or layout.", ko: "이름, 주석, 줄 배치 말고는 바뀐 것이 없습니다." }
    other_is_pieced() {
        en: "The reply has only parts, which were put into your program where they fit best.",
        ko: "답변에 코드의 일부만 있어서, 내 코드에서 가장 잘 맞는 자리에 끼워 넣고 채점했습니다.",
    }
    other_mended() { en: "mended", ko: "고쳐짐" }
    other_broke() { en: "newly broken", ko: "새로 틀림" }
    other_left() { en: "still broken", ko: "아직 틀림" }
    other_got_label() { en: "Got", ko: "출력" }
    other_fails_on() { en: "It fails on this board:", ko: "이 입력에서 틀립니다." }

    waiting_for_assistant(name, round, most) {
        en: "Waiting for {name} (round {round} of at most {most}). Ctrl-C ends it.",
        ko: "{name}의 답변을 기다리는 중입니다 (최대 {most}번 중 {round}번째). Ctrl-C로 그만둘 수 있습니다.",
    }
    assistant_rounds(rounds) {
        en: "It was asked {rounds} times, and told what was wrong with each reply.",
        ko: "답변마다 틀린 점을 알려 주며 {rounds}번 물었습니다.",
    }
    assistant_is_missing(name) { en: "The assistant's command `{name}` was not found.", ko: "AI 명령을 찾을 수 없습니다: `{name}`" }
    assistant_fails() { en: "The assistant's command failed, and did not say why.", ko: "AI 명령이 아무 설명 없이 실패했습니다." }
    assistant_fails_saying(said) { en: "The assistant's command failed: {said}", ko: "AI 명령이 실패했습니다: {said}" }
    assistant_hangs(seconds) {
        en: "The assistant did not reply within {seconds} s. `--assistant-time` gives it longer.",
        ko: "AI가 {seconds}초 안에 답하지 않았습니다. `--assistant-time`으로 시간을 늘릴 수 있습니다.",
    }
    assistant_floods(kilobytes) { en: "The assistant printed over {kilobytes} KB, and was stopped.", ko: "AI가 {kilobytes} KB 넘게 출력해서 중단했습니다." }
    assistant_has_no_code() {
        en: "The assistant's reply has no code that is a whole program, or that fits into yours.",
        ko: "AI의 답변에 코드 전체도, 내 코드에 끼워 넣을 수 있는 부분도 없습니다.",
    }
}
