//! `judge`: its options, verdicts and warnings.

catalogue! {
    about_judge() {
        en: "Judge your solution, and find out what is wrong with it",
        ko: "내 풀이를 채점하고, 틀렸다면 원인을 찾아 줍니다",
    }
    help_source() {
        en: "A Python, Java, C++, C, JavaScript or Rust file, as you saved it",
        ko: "저장한 그대로의 Python, Java, C++, C, JavaScript, Rust 파일",
    }
    help_command() { en: "Or, after `--`, any command that solves one board", ko: "또는 `--` 뒤에 보드 하나를 푸는 명령" }
    help_as() { en: "The source's language [default: from its extension]", ko: "소스의 언어 [기본값: 확장자로 판단]" }
    help_encoding() { en: "The source's encoding, such as cp949", ko: "소스의 인코딩 (예: cp949)" }
    help_extra() { en: "After the suite, this many fresh deep boards", ko: "테스트 케이스 다음에 더 돌릴 깊은 보드 개수" }
    help_budget() { en: "Runs to spend on explaining a failure", ko: "원인과 단순한 반례를 찾는 데 쓸 실행 횟수" }
    limits_heading() { en: "Limits on one run", ko: "실행 한 번의 제한" }
    help_time_limit() { en: "CPU time", ko: "CPU 시간" }
    help_wall_limit() { en: "Real time [default: 3 × CPU time + 2]", ko: "실제 시간 [기본값: CPU 시간 × 3 + 2]" }
    help_memory_limit() { en: "Memory", ko: "메모리" }
    help_output_limit() { en: "Standard output", ko: "표준 출력의 크기" }
    expected_seconds(most) { en: "expected seconds, from 0.01 to {most}", ko: "0.01 이상 {most} 이하의 초 단위 수여야 합니다" }
    expected_encoding() { en: "expected a name such as utf-8, cp949 or utf-16", ko: "utf-8, cp949, utf-16 같은 이름이어야 합니다" }
    expected_language(names) { en: "expected one of {names}", ko: "다음 중 하나여야 합니다: {names}" }

    unknown_language(file, extensions) {
        en: "cannot tell the language of {file}. Name it with `--as` ({extensions}), or give a command: `shark judge -- COMMAND`",
        ko: "{file} 파일의 언어를 알 수 없습니다. `--as` 옵션으로 지정하거나({extensions}) `shark judge -- 명령` 형태로 실행하세요",
    }
    source_too_big(file, limit) {
        en: "{file} is larger than the limit of {limit} MB for a source file",
        ko: "{file} 파일이 소스 크기 제한({limit} MB)을 넘습니다",
    }
    source_is_empty(file) { en: "{file} is empty; has it been saved?", ko: "{file} 파일이 비어 있습니다. 저장했는지 확인하세요" }
    no_page() { en: "there is no failing board, so no page was written", ko: "반례가 없어 페이지를 만들지 않았습니다" }
    progress_judging() { en: "Judging", ko: "채점하는 중" }
    progress_diagnosing() { en: "Looking for the cause", ko: "원인을 찾는 중" }

    verdict_accepted() { en: "Accepted", ko: "정답" }
    verdict_wrong() { en: "Wrong answer", ko: "오답" }
    verdict_presentation() { en: "Presentation error", ko: "출력 형식 오류" }
    verdict_time() { en: "Time limit exceeded", ko: "시간 초과" }
    verdict_memory() { en: "Memory limit exceeded", ko: "메모리 초과" }
    verdict_output() { en: "Output limit exceeded", ko: "출력 초과" }
    verdict_crash() { en: "Runtime error", ko: "런타임 에러" }
    verdict_compile() { en: "Compile error", ko: "컴파일 에러" }
    on_board_number(verdict, number, total) {
        en: "{verdict} on board {number} of {total}",
        ko: "{verdict} (보드 {total}개 중 {number}번째)",
    }
    passed_suite(boards, milliseconds) {
        en: "Right on all {boards} boards of the suite, which covers every opening, jump and ending and the largest searches. The slowest run took {milliseconds} ms of CPU.",
        ko: "모든 시작, 이동, 끝나는 방식과 가장 큰 탐색을 담은 테스트 케이스 {boards}개를 전부 맞혔습니다. 가장 느린 실행의 CPU 시간은 {milliseconds} ms입니다.",
    }
    passed_extra(boards, meals, seed) {
        en: "Also right on the extra boards, with hunts of {meals} meals or more (boards: {boards}, seed: {seed}).",
        ko: "{meals}마리 이상 먹는 추가 보드 {boards}개(시드 {seed})도 맞혔습니다.",
    }
    not_a_proof() {
        en: "That is evidence, not proof. `--extra N` with `--seed` tries fresh boards.",
        ko: "옳다는 증명은 아닙니다. `--extra N`과 `--seed`로 새 보드를 더 돌려 볼 수 있습니다.",
    }
    only_the_answer(boards) {
        en: "The last number is right on all {boards} boards, but there is other output beside it. An online judge wants the answer alone: remove the debug prints, or send them to standard error.",
        ko: "보드 {boards}개 모두 마지막 수는 맞지만 다른 출력이 섞여 있습니다. 온라인 저지에는 답만 출력해야 합니다. 디버그 출력을 지우거나 표준 에러로 보내세요.",
    }
    build_stopped() {
        en: "The compiler was stopped for taking too much time or memory.",
        ko: "컴파일에 시간이나 메모리가 너무 많이 들어 중단했습니다.",
    }

    exits_with(status) { en: "It exits with status {status}, not 0.", ko: "종료 코드가 0이 아니라 {status}입니다." }
    killed_by(signal) { en: "It is killed by {signal}.", ko: "{signal} 때문에 종료됩니다." }
    bad_access_hint() {
        en: "That is usually an index out of range, or a recursion that never ends.",
        ko: "대개 인덱스가 범위를 벗어났거나 재귀가 끝나지 않는 경우입니다.",
    }
    fails_after_answer() {
        en: "It had already printed the right answer, so look at what runs after that.",
        ko: "정답은 이미 출력했으니 그 뒤에 실행되는 코드를 살펴보세요.",
    }
    out_of_cpu(seconds) {
        en: "It uses more than {seconds} s of CPU. The search is tiny, so look for a loop that never ends.",
        ko: "CPU 시간이 {seconds}초를 넘습니다. 탐색은 아주 작으니 끝나지 않는 반복이 있는지 살펴보세요.",
    }
    out_of_wall_time(seconds) {
        en: "It has not ended after {seconds} s, though it uses little CPU. It may be waiting for something.",
        ko: "CPU는 거의 쓰지 않으면서 {seconds}초가 지나도 끝나지 않습니다. 무언가를 기다리는 것 같습니다.",
    }
    out_of_memory(megabytes) { en: "It needs more than {megabytes} MB of memory.", ko: "메모리를 {megabytes} MB보다 많이 씁니다." }
    too_much_output(megabytes) { en: "It writes more than {megabytes} MB.", ko: "출력이 {megabytes} MB를 넘습니다." }
    file_too_large(megabytes) { en: "It writes more than {megabytes} MB to a file.", ko: "파일에 {megabytes} MB보다 많이 씁니다." }
    still_printing() { en: "It is still printing when its time runs out.", ko: "제한 시간이 끝날 때까지 계속 출력합니다." }
    stdout_heading() { en: "Its output", ko: "프로그램의 출력" }
    stderr_heading() { en: "Its standard error", ko: "프로그램의 표준 에러" }
    lines_left_out(lines) { en_one: "… {lines} more line …", en: "… {lines} more lines …", ko: "… {lines}줄 생략 …" }

    board_heading() { en: "The board", ko: "보드" }
    simplest_heading() { en: "The simplest failing board found", ko: "찾은 것 중 가장 단순한 반례" }
    board_size(positions) {
        en_one: "{positions} position",
        en: "{positions} positions",
        ko: "상태 {positions}개",
    }
    down_from(size, first) { en: "{size}, down from {first}", ko: "{size}, 처음에는 {first}개" }
    expected_label() { en: "Expected", ko: "정답" }
    got_label() { en: "Got", ko: "출력" }
    no_number() { en: "no number", ko: "수가 없음" }
    see_the_hunt() { en: "To see its hunt, move by move:", ko: "이 보드의 사냥을 한 수씩 보려면:" }

    reads_file(line, path) {
        en: "Line {line} reads the file {path}. The board was put there for it, but an online judge would not supply it: read standard input before you submit.",
        ko: "{line}행에서 {path} 파일을 읽습니다. 여기서는 그 자리에 보드를 넣어 주었지만 온라인 저지에는 그 파일이 없습니다. 제출하기 전에 표준 입력을 읽도록 바꾸세요.",
    }
    outside_path(line, path) {
        en: "Line {line} names {path}, which is outside the program's folder, so the board was not put there. Change that line to read standard input.",
        ko: "{line}행의 경로({path})는 프로그램 폴더 밖이어서 보드를 넣지 않았습니다. 그 줄을 표준 입력을 읽도록 고치세요.",
    }
    undecodable() {
        en: "Part of the file could not be decoded. If that is the cause, name its encoding: `--encoding cp949` for a file saved on Korean Windows.",
        ko: "파일의 일부를 해독하지 못했습니다. 그 때문이라면 인코딩을 지정하세요. 한국어 Windows에서 저장한 파일은 `--encoding cp949`입니다.",
    }
    unsteady(first, second) {
        en: "The outcome changes between runs: the board below gave {first}, then {second}. Look for a variable that is never set, an index out of range, or a dependence on chance, time or hash order.",
        ko: "실행할 때마다 결과가 다릅니다. 아래 보드에서 처음에는 {first}, 다음에는 {second}입니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수나 시간이나 해시 순서에 기대는 코드가 있는지 살펴보세요.",
    }
}
