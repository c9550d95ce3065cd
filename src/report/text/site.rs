//! The site's own words. The command has no use for them.

#![cfg(feature = "internals")]

/// A catalogue that can also be handed to JavaScript whole.
macro_rules! site_catalogue {
    ($($name:ident($($arg:ident),*) $texts:tt)*) => {
        catalogue! { $($name($($arg),*) $texts)* }

        impl super::Lang {
            /// Each entry by its name, with `{name}` where the page fills in a value.
            pub fn site_words(self) -> Vec<(&'static str, String)> {
                let own = [$((stringify!($name), self.$name($(concat!("{", stringify!($arg), "}")),*))),*];
                own.into_iter().chain(self.shared_with_java()).collect()
            }
        }
    };
}

impl super::Lang {
    /// The command's own words that the file for Java users prints too.
    fn shared_with_java(self) -> [(&'static str, String); 14] {
        [
            ("AC", self.verdict_accepted()),
            ("WA", self.verdict_wrong()),
            ("PE", self.verdict_presentation()),
            ("RE", self.verdict_crash()),
            ("TLE", self.verdict_time()),
            ("MLE", self.verdict_memory()),
            ("OLE", self.verdict_output()),
            ("passed_suite", self.passed_suite("{boards}")),
            ("exits_with", self.exits_with("{status}")),
            ("simplest_heading", self.simplest_heading()),
            ("expected_label", self.expected_label()),
            ("stdout_heading", self.stdout_heading()),
            ("stderr_heading", self.stderr_heading()),
            ("see_the_hunt", self.see_the_hunt()),
        ]
    }
}

site_catalogue! {
    site_title() { en: "Teenage Shark", ko: "청소년 상어" }
    site_tab_judge() { en: "Judge", ko: "채점" }
    site_tab_board() { en: "Board", ko: "시뮬레이터" }
    site_tab_mistakes() { en: "Mistakes", ko: "실수 모음" }
    site_other_language() { en: "한국어", ko: "English" }
    site_theme() { en: "Switch light and dark", ko: "밝은 화면·어두운 화면 전환" }
    site_licences() { en: "Licences", ko: "오픈 소스 라이선스" }
    site_private() {
        en: "Everything runs in this browser. Your code is sent nowhere.",
        ko: "모든 채점은 이 브라우저 안에서 합니다. 코드는 어디에도 전송되지 않습니다.",
    }

    site_code() { en: "Your code", ko: "내 코드" }
    site_language() { en: "Language", ko: "언어" }
    site_paste() { en: "Paste your solution here, or drop its file.", ko: "여기에 코드를 붙여 넣거나 파일을 끌어다 놓으세요." }
    site_editor_keys() {
        en: "Ctrl+Enter judges. Esc, then Tab, leaves the editor.",
        ko: "Ctrl+Enter로 채점합니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
    }
    site_open() { en: "Open a file", ko: "파일 열기" }
    site_save() { en: "Save as a file", ko: "파일로 저장" }
    site_judge() { en: "Judge", ko: "채점하기" }
    site_tell() { en: "Tell me", ko: "알려 줄 범위" }
    site_level_fix() { en: "everything", ko: "수정안까지" }
    site_level_line() { en: "the line, but no fix", ko: "틀린 줄까지" }
    site_level_symptom() { en: "only the symptom", ko: "증상까지" }
    site_level_stage() { en: "only the stage", ko: "틀린 단계만" }
    site_open_symptom() { en: "Show the symptom", ko: "증상 보기" }
    site_open_line() { en: "Show the line", ko: "틀린 줄 보기" }
    site_open_fix() { en: "Show the rest", ko: "수정안까지 보기" }
    site_my_input() { en: "My input", ko: "내 입력" }
    site_run_input() { en: "Run on my input", ko: "내 입력으로 실행" }
    site_right_on_input(answer) { en: "Right on your input: {answer}", ko: "내 입력에서는 맞았습니다: 정답 {answer}" }
    site_stop() { en: "Stop", ko: "중단" }
    site_replaced() { en: "Your code was replaced.", ko: "편집기의 코드를 바꿨습니다." }
    site_bring_back() { en: "Bring it back", ko: "이전 코드로 되돌리기" }
    site_not_saved() {
        en: "This browser will not store your code, so a reload would lose it.",
        ko: "이 브라우저에는 코드를 저장할 수 없습니다. 새로 고치면 코드가 사라집니다.",
    }
    site_which_language(language) {
        en: "Its language was not recognised. If it is not {language}, choose it above.",
        ko: "어떤 언어인지 알아내지 못했습니다. {language} 코드가 아니라면 위에서 언어를 고르세요.",
    }
    site_no_code() { en: "Paste some code first.", ko: "먼저 코드를 붙여 넣으세요." }
    site_too_big() { en: "That is larger than the limit of 1 MB for a source file.", ko: "소스 코드의 크기 제한인 1 MB를 넘습니다." }
    site_not_source(file) { en: "{file} cannot be read as a source file.", ko: "{file} 파일은 소스 코드로 읽을 수 없습니다." }

    site_welcome() { en: "Why is my solution wrong?", ko: "맞왜틀? 반례부터 찾아 드립니다" }
    site_welcome_board() { en: "The simplest board that it fails", ko: "내 코드가 틀리는 가장 단순한 반례" }
    site_welcome_line() { en: "What is right so far, and the line to look at", ko: "어디까지 맞았는지, 어느 줄을 봐야 하는지" }
    site_welcome_fix() { en: "A tested fix where one is found, to apply a step at a time", ko: "고칠 방법을 찾으면, 하나씩 적용해 보는 검증된 수정안" }
    site_welcome_languages() {
        en: "For Python, C++, C and JavaScript. No code at hand? Try a wrong solution:",
        ko: "Python, C++, C, JavaScript를 채점합니다. 코드가 없다면 틀린 풀이로 체험해 보세요.",
    }
    site_example(language) { en: "{language} example", ko: "{language} 예제" }

    site_starting() { en: "Getting ready", ko: "준비하는 중" }
    site_downloading(name, done, total) {
        en: "Downloading {name}, just this once: {done} of {total} MB",
        ko: "{name} 내려받는 중 (처음 한 번만): {done} / {total} MB",
    }
    site_the_judge() { en: "the judge", ko: "채점기" }
    site_compiling() { en: "Compiling", ko: "컴파일하는 중" }
    site_repairing() { en: "Looking for a fix", ko: "고칠 방법을 찾는 중" }
    site_stopped() { en: "Stopped.", ko: "중단했습니다." }
    site_no_verdict() { en: "No verdict", ko: "채점하지 못했습니다" }
    site_failed(reason) {
        en: "The judge could not finish, which says nothing about your program. Try again. ({reason})",
        ko: "채점기가 끝까지 실행되지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다. 다시 시도해 주세요. ({reason})",
    }
    site_offline() {
        en: "The first judging in each language downloads its tools, and this site could not be reached. Check your connection and try again.",
        ko: "언어마다 처음 채점할 때는 채점 도구를 내려받아야 하는데 사이트에 연결하지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.",
    }

    site_apply() { en: "Apply the fix", ko: "수정안 적용" }
    site_undo() { en: "Undo the change", ko: "수정 되돌리기" }
    site_apply_step(step, steps) { en: "Apply step {step} of {steps}", ko: "수정 {step}/{steps} 적용" }
    site_apply_change() { en: "Apply the change", ko: "이 수정 적용" }
    site_undo_step(step) { en: "Undo step {step}", ko: "수정 {step} 되돌리기" }
    site_applied_step(step, steps) {
        en: "Your code now has {step} of the {steps} steps. The next one's line is marked.",
        ko: "수정 {steps}개 중 {step}개를 적용했습니다. 다음에 고칠 줄을 표시했습니다.",
    }
    site_applied_part() {
        en: "All that was found is in your code, and more is still to do. Judge it again to go on.",
        ko: "찾은 수정은 모두 적용했지만 아직 고칠 곳이 남았습니다. 다시 채점해 보세요.",
    }
    site_since_last_try() { en: "Since your last try", ko: "지난 채점과 달라진 점" }
    site_applied() { en: "The fix is in your code. Judge it again to check.", ko: "수정안을 적용했습니다. 다시 채점해 보세요." }
    site_stale() { en: "The code has changed since this verdict.", ko: "채점한 뒤에 코드가 바뀌었습니다." }
    site_stale_input() { en: "Your input has changed since this run.", ko: "실행한 뒤에 입력이 바뀌었습니다." }
    site_see_steps() { en: "Watch it run", ko: "실행 과정 보기" }
    site_steps_heading() { en: "This board, move by move", ko: "이 입력의 실행 과정" }
    site_more(boards) { en: "Try {boards} fresh boards", ko: "새 테스트 케이스 {boards}개 더 돌리기" }

    site_ask() { en: "Ask an assistant", ko: "AI에게 물어보기" }
    site_ask_lead() {
        en: "Give any chat assistant a message with the rules, your code and what was found. This site sends it nowhere.",
        ko: "규칙과 내 코드, 채점 결과가 담긴 질문을 복사해서 평소 쓰는 AI에게 보내세요. 이 사이트는 아무것도 전송하지 않습니다.",
    }
    site_ask_spoils() {
        en: "The message tells more than your hints, and a reply has the answer. To keep to hints, paste both unread.",
        ko: "질문에는 지금 힌트보다 많은 내용이, 답변에는 정답이 들어 있습니다. 힌트만 보려면 읽지 말고 붙여 넣으세요.",
    }
    site_copy_message() { en: "Copy for an assistant", ko: "질문 복사" }
    site_read_message() { en: "Read the message", ko: "질문 내용 보기" }
    site_message_copied() { en: "The message is copied.", ko: "질문을 복사했습니다." }
    site_copy_selected() { en: "The browser would not copy it. Copy the selected text below.", ko: "브라우저가 복사를 막았습니다. 아래에 선택된 글을 직접 복사하세요." }
    site_reply_lead() {
        en: "Paste its whole reply. Its code is tested here, and only the changes that you need become steps.",
        ko: "답변을 통째로 붙여 넣으세요. 답변의 코드를 여기서 채점하고, 꼭 필요한 수정만 단계별로 보여 줍니다.",
    }
    site_check_reply() { en: "Check the reply", ko: "답변 검증" }
    site_no_reply() { en: "Paste the reply first.", ko: "먼저 답변을 붙여 넣으세요." }
    site_pasted_text() { en: "The pasted text", ko: "붙여 넣은 글" }
    site_reply_mends() {
        en: "The reply is right. The changes that your code needs from it are now this report's fix.",
        ko: "답변이 맞습니다. 그중 내 코드에 꼭 필요한 수정만 골라 수정안을 만들었습니다.",
    }
    site_ask_again() {
        en: "The message now says this too. Copy it again for another try.",
        ko: "이 결과도 질문에 넣었습니다. 다시 복사해서 물어보세요.",
    }
    site_reply_lacks(name) {
        en: "The reply's code needs `{name}`, which is not to be had in this browser. Ask for a version without it.",
        ko: "답변의 코드가 쓰는 `{name}` 항목이 브라우저 채점 환경에는 없습니다. 그것을 쓰지 않는 코드를 달라고 해 보세요.",
    }
    site_reply_narrow_long() {
        en: "The reply's code needs a `long` of 64 bits, and it has 32 here. Ask for a version with `long long`.",
        ko: "답변의 코드는 64비트 `long`이 필요한데 여기서는 32비트입니다. `long long`을 쓰는 코드를 달라고 해 보세요.",
    }

    site_cannot_run(language) { en: "{language} cannot run in a browser.", ko: "{language} 코드는 브라우저에서 실행할 수 없습니다." }
    site_lacks(name) {
        en: "Your program needs `{name}`, which is not to be had in this browser.",
        ko: "코드에서 쓰는 `{name}` 항목이 브라우저 채점 환경에는 없습니다.",
    }
    site_no_exceptions() {
        en: "The compiler in this browser has no `try` or `throw`. Take them out to judge it here.",
        ko: "브라우저용 컴파일러는 `try`와 `throw`를 지원하지 않습니다. 그 부분을 빼면 여기서 채점할 수 있습니다.",
    }
    site_slow_compiler() {
        en: "The compiler ran out of time or memory in this browser. Close other tabs, or try on a computer.",
        ko: "브라우저에서 컴파일하기에는 시간이나 메모리가 부족합니다. 다른 탭을 닫거나 PC에서 다시 해 보세요.",
    }
    site_get_command() {
        en: "The `shark` command judges every language on your own computer. Download the file for your system:",
        ko: "`shark` 명령을 쓰면 모든 언어를 내 컴퓨터에서 채점할 수 있습니다. 내 운영체제에 맞는 파일을 내려받으세요.",
    }
    site_use_wheel() { en: "With Python, install the .whl file and judge:", ko: "Python이 있다면 .whl 파일을 설치하고 채점합니다." }
    site_use_archive() {
        en: "With an archive, unpack it, put your file in its folder, and judge there:",
        ko: "압축 파일은 압축을 풀고, 그 폴더에 내 코드를 넣은 뒤 채점합니다.",
    }

    site_java_heading() { en: "Judge it in your IDE", ko: "IDE에서 채점하세요" }
    site_java_lead() {
        en: "Java cannot run in a browser, but one file judges it on your computer, with Java 8 or later.",
        ko: "Java는 브라우저에서 실행할 수 없지만, 파일 하나만 받으면 내 컴퓨터에서 채점할 수 있습니다(Java 8 이상).",
    }
    site_java_download() { en: "Download SharkJudge.java", ko: "SharkJudge.java 내려받기" }
    site_java_put(class) { en: "Put it in the same folder as your class `{class}`.", ko: "내 `{class}` 클래스와 같은 폴더에 넣습니다." }
    site_java_run() { en: "Open it, and press your IDE's Run button.", ko: "그 파일을 열고 IDE의 실행 버튼을 누릅니다." }
    site_java_read() {
        en: "It prints the verdict, the simplest board that fails, and a link that plays that board here.",
        ko: "결과와 가장 간단한 반례, 그 반례를 여기서 재생하는 링크가 출력됩니다.",
    }
    site_java_own_first() { en: "This file tries your input first.", ko: "이 파일은 직접 넣은 입력부터 실행합니다." }
    site_java_unread() {
        en: "It did not read its standard input. If it reads a file, read System.in instead.",
        ko: "표준 입력을 읽지 않았습니다. 파일에서 읽고 있다면 System.in을 읽도록 바꾸세요.",
    }
    site_java_set_in() {
        en: "Its call of System.setIn was ignored. Remove that line before you submit.",
        ko: "System.setIn 호출은 무시하고 채점했습니다. 제출하기 전에 그 줄을 지우세요.",
    }
    site_java_unsupported(name) {
        en: "No verdict: a program that uses {name} cannot be judged by this file. Use System.in, System.out and System.exit.",
        ko: "채점하지 못했습니다. {name} 기능을 쓰는 코드는 이 파일로 채점할 수 없습니다. System.in, System.out, System.exit을 쓰세요.",
    }
    site_java_no_main(class) { en: "No verdict: {class} has no main method.", ko: "채점하지 못했습니다. {class} 클래스에 main 메서드가 없습니다." }
    site_narrow_long() {
        en: "`long` has 32 bits here, as on Windows, and your program needs the 64 that Linux gives it. With `long long` in its place, it gets every answer right.",
        ko: "여기서는 Windows처럼 `long`이 32비트인데, 이 코드는 Linux의 64비트 `long`이 필요합니다. `long long`으로 바꾸면 모든 테스트 케이스의 답이 맞습니다.",
    }

    site_in_a_browser() { en: "in a browser", ko: "브라우저 채점" }
    site_differs_heading() { en: "Where a verdict here can differ from an online judge's", ko: "온라인 저지와 결과가 다를 수 있는 경우" }
    site_differs_time() {
        en: "Time is measured by the clock, not in CPU time, and the limit is 2 s a board. A right solution needs a few milliseconds.",
        ko: "CPU 시간이 아니라 실제로 흐른 시간을 재며, 제한은 테스트 케이스 하나에 2초입니다. 맞는 풀이는 보통 몇 밀리초면 끝납니다.",
    }
    site_differs_compiler() {
        en: "C and C++ are built with clang and libc++, where `long` and pointers have 32 bits. They and g++ do not accept quite the same code.",
        ko: "C와 C++는 clang과 libc++로 컴파일하며 `long`과 포인터가 32비트입니다. 컴파일되는 코드가 g++와 조금 다를 수 있습니다.",
    }
    site_differs_stack() {
        en: "The stack holds some thousands of calls and 64 MB of local variables, which may be less than on your computer. This puzzle needs about 16 calls.",
        ko: "스택에는 함수 호출 수천 번과 지역 변수 64 MB까지만 들어가므로 내 컴퓨터보다 작을 수 있습니다. 이 문제에 필요한 재귀 깊이는 16 정도입니다.",
    }
    site_library_threw(name) {
        en: "The standard library threw `std::{name}`, which ends the program. With g++ it would end there too.",
        ko: "표준 라이브러리가 `std::{name}` 예외를 던져 프로그램이 종료됐습니다. g++로 컴파일해도 같은 곳에서 종료됩니다.",
    }
    site_differs_memory() {
        en: "In C and C++, the indices of arrays and containers are checked, but one that is out of range through a pointer may go unnoticed.",
        ko: "C와 C++에서 배열과 컨테이너의 인덱스는 검사하지만, 포인터를 통해 범위를 벗어나는 접근은 놓칠 수 있습니다.",
    }

    site_board_label() { en: "4 lines of 4 id-heading pairs", ko: "입력 (번호와 방향 4쌍씩 4줄)" }
    site_answer() { en: "Answer", ko: "정답" }
    site_random() { en: "Random", ko: "랜덤 입력" }
    site_share() { en: "Copy link", ko: "링크 복사" }
    site_copied() { en: "The link is copied. It holds this board, and no code.", ko: "링크를 복사했습니다. 링크에는 이 입력만 담기고 코드는 담기지 않습니다." }
    site_copy_address() { en: "Copy the address from the address bar.", ko: "주소창의 주소를 복사하세요." }
    site_edit() { en: "Move fish", ko: "맵에서 고치기" }
    site_edit_hint() {
        en: "Pick two fish to swap them. Pick one twice to turn it.",
        ko: "물고기 두 마리를 차례로 고르면 자리를 바꾸고, 같은 물고기를 다시 고르면 45° 돌립니다.",
    }
    site_edit_picked(fish) {
        en: "Fish {fish}: pick another to swap them, or pick it again to turn it.",
        ko: "{fish}번 물고기: 다른 물고기를 고르면 자리를 바꾸고, 다시 고르면 45° 돌립니다.",
    }
    site_edit_turned(fish) {
        en: "Fish {fish} has turned. Pick it again to turn it further.",
        ko: "{fish}번 물고기를 45° 돌렸습니다. 다시 고르면 더 돌립니다.",
    }
    site_deselect() { en: "Deselect", ko: "선택 해제" }

    site_mistakes_lead() {
        en: "Ways in which solutions go wrong. Pick one to play it on the simplest board that shows it.",
        ko: "이 문제에서 하기 쉬운 실수들입니다. 하나를 고르면 그 실수가 드러나는 가장 단순한 반례를 재생합니다.",
    }
    site_all_mistakes() { en: "← All mistakes", ko: "← 실수 목록" }
    site_open_board() { en: "Edit this board", ko: "이 입력 고쳐 보기" }
}
