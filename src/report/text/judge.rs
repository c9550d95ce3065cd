//! `judge`: its options, verdicts and warnings.

catalogue! {
    about_judge() {
        en: "Judge your solution, and find the line that is wrong",
        ko: "내 풀이를 채점하고, 틀린 줄을 찾아 줍니다",
    }
    help_source() {
        en: "A Python, Java, C++, C, Kotlin, JavaScript or Rust file, or a notebook; or several, or folders",
        ko: "저장한 그대로의 Python, Java, C++, C, Kotlin, JavaScript, Rust 파일이나 노트북. 여러 개나 폴더도 됩니다",
    }
    help_command() { en: "Or, after `--`, any command that solves one board", ko: "또는 `--` 뒤에, 입력 하나를 받아 답을 출력하는 명령" }
    help_as() { en: "The source's language [default: from its extension]", ko: "소스의 언어 [기본값: 확장자로 판단]" }
    help_encoding() { en: "The source's encoding, such as cp949 [default: detected]", ko: "소스의 인코딩 (예: cp949) [기본값: 자동 감지]" }
    help_extra() { en: "After the suite, this many fresh deep boards", ko: "기본 테스트 케이스 다음에 더 돌릴 랜덤 케이스 개수" }
    help_budget() {
        en: "Runs to spend on the simplest board; 0 gives the verdict alone",
        ko: "간단한 반례를 찾는 데 쓸 실행 횟수. 0이면 채점만 합니다",
    }
    help_search_time() {
        en: "About how long to search for a fix; 0 for no search",
        ko: "고치는 방법을 찾는 데 쓸 대략의 시간. 0이면 찾지 않습니다",
    }
    help_hint() {
        en: "Tell only the `stage`, the `symptom` or the `line`, and not the fix [default: line]",
        ko: "고친 코드는 빼고 단계(`stage`), 증상(`symptom`), 줄(`line`)까지만 알려 줍니다 [기본값: line]",
    }
    help_input() { en: "Your own boards, which are run before the suite", ko: "먼저 돌려 볼 내 입력 파일 (예제 입력 등)" }
    help_fix() {
        en: "Write a whole, verified fix into the file, and keep the old file beside it",
        ko: "검증된 수정안을 파일에 바로 적용하고, 원래 파일은 옆에 남겨 둡니다",
    }
    help_concise() { en: "Print `file:line:col: message` lines, for an editor", ko: "편집기가 읽는 `파일:줄:열: 메시지` 형식으로 출력합니다" }
    help_fresh() { en: "Start a new process for every board", ko: "테스트 케이스마다 프로세스를 새로 실행합니다" }
    help_watch() { en: "Judge again on every save", ko: "저장할 때마다 다시 채점합니다" }
    help_csv() { en: "Print a sheet, with a row for each program", ko: "풀이마다 한 줄씩, 엑셀에서 열 수 있는 CSV로 출력합니다" }
    limits_heading() { en: "Limits on one run", ko: "실행 한 번의 제한" }
    help_time_limit() { en: "CPU time", ko: "CPU 시간" }
    help_wall_limit() { en: "Real time [default: 3 × CPU time + 2]", ko: "실제 시간 [기본값: CPU 시간 × 3 + 2]" }
    help_memory_limit() { en: "Memory", ko: "메모리" }
    help_output_limit() { en: "Standard output", ko: "표준 출력의 크기" }
    expected_seconds(most) { en: "expected seconds, from 0.01 to {most}", ko: "0.01에서 {most} 사이의 초를 적어 주세요" }
    expected_encoding() { en: "expected a name such as utf-8, cp949 or utf-16", ko: "utf-8, cp949, utf-16 같은 이름을 적어 주세요" }
    expected_language(names) { en: "expected one of {names}", ko: "다음 중 하나를 적어 주세요: {names}" }

    unknown_language(file, extensions) {
        en: "cannot tell the language of {file}. Name it with `--as` ({extensions}), or give a command: `shark judge -- COMMAND`",
        ko: "{file} 파일이 어떤 언어인지 알 수 없습니다. `--as` 옵션으로 알려 주거나({extensions}) `shark judge -- 명령` 형태로 실행하세요",
    }
    source_too_big(file, limit) {
        en: "{file} is larger than the limit of {limit} MB for a source file",
        ko: "{file} 파일이 소스 크기 제한({limit} MB)을 넘습니다",
    }
    source_is_empty(file) { en: "{file} is empty; has it been saved?", ko: "{file} 파일이 비어 있습니다. 저장했는지 확인하세요" }
    needs_one_file(option) { en: "`{option}` takes one source file", ko: "`{option}` 옵션에는 소스 파일을 하나만 줄 수 있습니다" }
    no_programs(extensions) {
        en: "found no program to judge; the extensions are {extensions}",
        ko: "채점할 소스 파일이 없습니다. 채점하는 확장자: {extensions}",
    }
    too_many_programs(limit) {
        en: "found more than the limit of {limit} programs; name a smaller folder",
        ko: "소스 파일이 한 번에 채점할 수 있는 {limit}개를 넘습니다. 더 작은 폴더를 지정하세요",
    }
    no_page() { en: "there is no failing board, so no page was written", ko: "반례가 없어서 페이지는 만들지 않았습니다" }
    progress_judging() { en: "Judging", ko: "채점 중" }
    progress_diagnosing() { en: "Looking for a simple board", ko: "간단한 반례 찾는 중" }
    progress_watching() { en: "Following its variables", ko: "변수 추적 중" }
    progress_repairing() { en: "Trying fixes", ko: "고칠 방법 찾는 중" }
    waiting_for_save(file) { en: "Waiting for {file} to be saved. Ctrl-C stops.", ko: "{file} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C." }

    column_file() { en: "File", ko: "파일" }
    column_verdict() { en: "Verdict", ko: "결과" }
    column_cause() { en: "Cause", ko: "원인" }
    column_line() { en: "Line", ko: "줄" }
    column_board() { en: "Board", ko: "반례" }
    accepted_of(accepted, programs) { en: "{accepted} of {programs} accepted", ko: "{programs}개 중 {accepted}개 통과" }
    not_judged(programs) { en: "{programs} not judged", ko: "{programs}개는 채점하지 못함" }
    at_line(line, cause) { en: "line {line}: {cause}", ko: "{line}번째 줄: {cause}" }
    brief_extra_output() { en: "prints more than the answer", ko: "답 말고 다른 출력이 있음" }
    brief_submittable() { en: "can be submitted as it is", ko: "그대로 제출 가능" }
    brief_change_first(steps) { en: "before submitting: {steps}", ko: "제출 전에: {steps}" }
    brief_answers(expected, got) { en: "expected {expected}, got {got}", ko: "정답 {expected}, 출력 {got}" }

    verdict_accepted() { en: "Accepted", ko: "맞았습니다" }
    verdict_wrong() { en: "Wrong answer", ko: "틀렸습니다" }
    verdict_presentation() { en: "Presentation error", ko: "출력 형식이 잘못되었습니다" }
    verdict_time() { en: "Time limit exceeded", ko: "시간 초과" }
    verdict_memory() { en: "Memory limit exceeded", ko: "메모리 초과" }
    verdict_output() { en: "Output limit exceeded", ko: "출력 초과" }
    verdict_crash() { en: "Runtime error", ko: "런타임 에러" }
    verdict_compile() { en: "Compile error", ko: "컴파일 에러" }
    on_board_number(verdict, number) { en: "{verdict} on board {number}", ko: "{verdict} ({number}번 테스트 케이스)" }
    passed_suite(boards) { en: "Right on all {boards} boards of the suite.", ko: "테스트 케이스 {boards}개를 모두 통과했습니다." }
    slowest_run(used, limit) { en: "Slowest run: {used} ms (limit {limit} ms)", ko: "가장 느린 실행: {used} ms (제한 {limit} ms)" }
    peak_memory(used, limit) { en: "Peak memory: {used} MB (limit {limit} MB)", ko: "최대 메모리: {used} MB (제한 {limit} MB)" }
    peak_memory_at_most(used, limit) {
        en: "Peak memory: at most {used} MB (limit {limit} MB)",
        ko: "최대 메모리: {used} MB 이하 (제한 {limit} MB)",
    }
    passed_extra(boards, meals, seed) {
        en: "Also right on the extra boards, where the shark eats {meals} fish or more (boards: {boards}, seed: {seed}).",
        ko: "{meals}마리 이상 먹는 랜덤 케이스 {boards}개(시드 {seed})도 통과했습니다.",
    }
    can_be_submitted() { en: "The file can be submitted as it is.", ko: "이 파일은 그대로 제출해도 됩니다." }
    change_first(steps) { en: "Before you submit it: {steps}.", ko: "제출하기 전에 할 일: {steps}." }
    answer_taken(number, line) {
        en: "The number taken as its answer is {number}, on line {line} of this output.",
        ko: "이 출력의 {line}번째 줄에 있는 수({number})를 답으로 보았습니다.",
    }
    answer_taken_from(number, line, text) {
        en: "The number taken as its answer is {number}, from `{text}` on line {line} of this output.",
        ko: "이 출력의 {line}번째 줄 `{text}`에 있는 수({number})를 답으로 보았습니다.",
    }
    prints_before_answer(boards) {
        en: "The answer is right on all {boards} boards, but there is other output beside it. An online judge wants the answer alone: keep only the number named below, and remove the debug prints, or send them to standard error.",
        ko: "테스트 케이스 {boards}개 모두 답은 맞지만 다른 출력이 섞여 있습니다. 제출할 때는 답만 출력해야 하니, 아래에 짚은 수만 남기고 디버그 출력을 지우거나 표준 에러로 보내세요.",
    }
    prints_after_answer(boards) {
        en: "The answer is right on all {boards} boards, but more is printed after it. An online judge wants the answer alone: remove what follows it.",
        ko: "테스트 케이스 {boards}개 모두 답은 맞지만 그 뒤에 출력이 더 있습니다. 제출할 때는 답만 출력해야 하니, 답 뒤의 출력을 지우세요.",
    }
    prints_other_form(boards, printed, answer) {
        en: "The value is right on all {boards} boards, but not how it is written. On the board below it prints `{printed}`, where an online judge wants exactly `{answer}`.",
        ko: "테스트 케이스 {boards}개 모두 값은 맞지만 출력 형식이 다릅니다. 아래 입력에서 출력해야 하는 것은 `{answer}`, 실제 출력은 `{printed}`입니다.",
    }
    build_stopped() {
        en: "The compiler was stopped for taking too much time or memory.",
        ko: "컴파일에 시간이나 메모리가 너무 많이 들어 중단했습니다.",
    }

    exits_with(status) { en: "It exits with status {status}, not 0.", ko: "종료 코드가 0이 아니라 {status}입니다." }
    killed_by(signal) { en: "It is killed by {signal}.", ko: "{signal} 때문에 강제 종료됩니다." }
    bad_access() { en: "That means that it used memory that is not its own.", ko: "접근하면 안 되는 메모리에 접근했다는 뜻입니다." }
    had_printed_answer() { en: "The last number that it had printed is the right answer.", ko: "그 전에 마지막으로 출력한 수는 정답과 같습니다." }
    out_of_cpu(seconds, positions) {
        en: "It uses more than {seconds} s of CPU. The whole search on this board has only {positions} to try.",
        ko: "CPU 시간이 {seconds}초를 넘습니다. 이 입력은 완전 탐색을 해도 {positions}밖에 안 됩니다.",
    }
    out_of_time(seconds, positions) {
        en: "It takes more than {seconds} s. The whole search on this board has only {positions} to try.",
        ko: "실행 시간이 {seconds}초를 넘습니다. 이 입력은 완전 탐색을 해도 {positions}밖에 안 됩니다.",
    }
    meals_to_try(count) { en_one: "{count} meal", en: "{count} meals", ko: "재귀 호출이 {count}번" }
    out_of_wall_time(seconds, cpu) {
        en: "It has not ended after {seconds} s of real time, in which it used {cpu} s of CPU.",
        ko: "{seconds}초가 지나도 끝나지 않습니다. 그동안 쓴 CPU 시간은 {cpu}초입니다.",
    }
    out_of_memory(megabytes) {
        en: "It needs more than {megabytes} MB of memory. The stack of a recursion counts too.",
        ko: "메모리를 {megabytes} MB보다 많이 씁니다. 재귀 호출이 쌓는 스택도 여기에 포함됩니다.",
    }
    too_much_output(megabytes) { en: "It prints more than {megabytes} MB.", ko: "출력이 {megabytes} MB를 넘습니다." }
    file_too_large(megabytes) { en: "It writes more than {megabytes} MB to a file.", ko: "파일에 {megabytes} MB보다 많이 씁니다." }
    still_printing() { en: "It is still printing when its time runs out.", ko: "제한 시간이 끝날 때까지 계속 출력합니다." }
    stdout_heading() { en: "Its output", ko: "내 코드의 출력" }
    stderr_heading() { en: "Its standard error", ko: "내 코드의 에러 출력" }
    lines_left_out(lines) { en_one: "… {lines} more line …", en: "… {lines} more lines …", ko: "… {lines}줄 생략 …" }

    board_heading() { en: "The board", ko: "입력" }
    simplest_heading() { en: "The simplest failing board found", ko: "찾은 반례 중 가장 간단한 것" }
    expected_label() { en: "Expected", ko: "정답" }
    column_got() { en: "Got", ko: "출력" }
    got_label() { en: "Got", ko: "내 출력" }
    no_number() { en: "no answer", ko: "(없음)" }
    over_all_fish(got) { en: "{got}, more than the 136 of all sixteen fish", ko: "{got} (16마리를 다 먹어도 136입니다)" }
    see_the_hunt() { en: "To see the shark's path, move by move:", ko: "이 입력의 시뮬레이션을 한 단계씩 보려면:" }
    see_whole_output() { en: "To see all of its output:", ko: "출력 전체를 보려면:" }
    see_the_symptom() { en: "To learn what goes wrong there:", ko: "어떤 증상인지 보려면:" }
    see_the_line() { en: "To learn the line:", ko: "어느 줄인지 보려면:" }
    hint_has_nothing() { en: "Nothing is known at this level of hint.", ko: "이 단계의 힌트로는 알려 줄 수 있는 것이 없습니다." }
    see_your_run() { en: "To step through your run beside the right one:", ko: "내 코드의 실행을 올바른 실행과 한 단계씩 비교하려면:" }

    invisible_character(count, line, column, name) {
        en: "Line {line} has a character that cannot be seen, {name}, at column {column}. Such characters come with code pasted from a web page, and this file has {count}. Delete each, or type a space in its place.",
        ko: "{line}번째 줄 {column}번째 글자가 눈에 보이지 않는 문자 {name}입니다. 웹에서 복사한 코드에 섞여 들어오며, 이 파일에는 {count}개 있습니다. 지우거나 일반 공백으로 바꾸세요.",
    }
    no_break_space() { en: "no-break space", ko: "줄 바꿈 없는 공백" }
    full_width_space() { en: "full-width space", ko: "전각 공백" }
    zero_width_space() { en: "zero-width space", ko: "폭 없는 공백" }
    special_space() { en: "a special space", ko: "특수 공백" }
    byte_order_mark_name() { en: "byte order mark", ko: "BOM" }
    hangul_filler() { en: "Hangul filler", ko: "한글 채움 문자" }
    control_character() { en: "a control character", ko: "제어 문자" }
    format_character() { en: "a formatting mark", ko: "서식 문자" }
    reads_file(line, path) {
        en: "Line {line} reads the file {path}. The board was put there for it, but an online judge would not supply it: read standard input before you submit.",
        ko: "{line}번째 줄에서 {path} 파일을 읽습니다. 여기서는 그 파일에 입력을 넣어 주었지만 채점 서버에는 그 파일이 없습니다. 제출하기 전에 표준 입력을 읽도록 바꾸세요.",
    }
    outside_path(line, path) {
        en: "Line {line} names {path}, which is outside the program's folder, so the board was not put there. Read standard input instead.",
        ko: "{line}번째 줄의 경로({path})는 소스 폴더 밖이라 입력을 넣어 줄 수 없습니다. 표준 입력을 읽도록 바꾸세요.",
    }
    undecodable() {
        en: "Part of the file could not be decoded. If that is the cause, name its encoding: `--encoding cp949` for a file saved on Korean Windows.",
        ko: "파일에 깨진 글자가 있습니다. 그 때문에 난 에러라면 인코딩을 알려 주세요. 한국어 Windows에서 저장한 파일은 `--encoding cp949`입니다.",
    }
    unsteady(first, second) {
        en: "The outcome changes between runs: the board below gave {first}, then {second}. So it depends on something besides its input.",
        ko: "실행할 때마다 결과가 다릅니다. 아래 입력에서 처음에는 {first}, 다음에는 {second}입니다. 입력이 아닌 다른 무언가가 결과를 바꾸고 있습니다.",
    }
}
