//! The learner's own boards, notebooks, languages that we do not build, and writing a fix into a file.

catalogue! {
    own_all_pass(boards) {
        en_one: "Your {boards} board passes.",
        en: "All {boards} of your boards pass.",
        ko: "내 입력 {boards}개는 모두 맞았습니다.",
    }
    own_one_fails() { en: "Your board fails.", ko: "직접 넣은 입력에서 틀렸습니다." }
    own_some_pass(passed, boards, first) {
        en: "Your boards: {passed} of {boards} pass. The first that fails is board {first}.",
        ko: "내 입력 {boards}개 중 {passed}개를 맞혔습니다. 처음 틀린 것은 {first}번째 입력입니다.",
    }
    own_some_tried(passed, tried, boards, first) {
        en: "Your boards: {passed} of the first {tried} pass. The first that fails is board {first}. The rest of the {boards} were not run, since runs meet a limit.",
        ko: "내 입력 {boards}개 중 앞의 {tried}개에서 {passed}개를 맞혔습니다. 처음 틀린 것은 {first}번째 입력입니다. 제한을 넘는 실행이 있어서 나머지는 돌리지 않았습니다.",
    }
    own_board_heading(number) { en: "Your board {number}", ko: "내 입력 {number}번" }
    too_many_boards(limit) {
        en: "`--input` takes at most {limit} boards",
        ko: "`--input` 옵션에는 입력을 {limit}개까지 줄 수 있습니다",
    }
    boards_need_a_program(file) {
        en: "{file} holds boards, and no program is named. Use `shark judge SOURCE --input FILE`",
        ko: "{file} 파일은 입력이고, 채점할 코드는 지정되지 않았습니다. `shark judge 소스 --input 입력` 형태로 실행하세요",
    }
    taken_as_boards(file) { en: "{file} holds boards, and is taken as `--input`.", ko: "{file} 파일은 입력이라 `--input`으로 사용합니다." }
    passed_over(file) {
        en: "{file} is neither a program nor a file of boards, and is left out. If it is meant as boards, `--input` says what is wrong with it.",
        ko: "{file} 파일은 코드도 입력도 아니어서 건너뜁니다. 입력 파일이라면 `--input` 옵션으로 넘겨 보세요. 어디가 잘못되었는지 알려 줍니다.",
    }
    one_standard_input() {
        en: "only one of the source, the boards and the other version can come from standard input",
        ko: "소스, 입력, 다른 버전 중 하나만 표준 입력으로 줄 수 있습니다",
    }

    line_of_cell(line, cell) { en: "{line} of cell {cell}", ko: "{cell}번 셀의 {line}" }
    cell_number(cell) { en: "cell {cell}", ko: "{cell}번 셀" }
    damaged_notebook(file, reason) {
        en: "{file} cannot be read as a notebook; is it saved whole? ({reason})",
        ko: "{file} 파일을 노트북으로 읽을 수 없습니다. 끝까지 저장되었는지 확인하세요. ({reason})",
    }
    foreign_notebook(file, language) {
        en: "{file} is a notebook for {language}, and only those for Python are judged",
        ko: "{file} 파일은 {language} 노트북입니다. Python 노트북만 채점할 수 있습니다",
    }
    notebook_has_no_code(file) { en: "{file} is a notebook with no code in it", ko: "{file} 노트북에 코드가 없습니다" }
    foreign_language(language, commands) {
        en: "not judged: shark does not build {language}. To judge it as a command, run {commands}",
        ko: "채점하지 않음: {language} 코드는 직접 빌드하지 못합니다. 다음과 같이 명령으로 채점하세요: {commands}",
    }
    and_then(first, second) { en: "`{first}` and then `{second}`", ko: "`{first}` 실행 후 `{second}`" }

    change_replace_one(code) { en: "Change this line to `{code}`", ko: "이 줄을 이렇게 바꾸세요: `{code}`" }
    change_replace(lines, code) {
        en: "Change {lines} lines to `{code}`",
        ko: "여기서부터 {lines}줄을 이렇게 바꾸세요: `{code}`",
    }
    change_remove(lines) { en_one: "Remove {lines} line", en: "Remove {lines} lines", ko: "여기서부터 {lines}줄을 지우세요" }
    change_add_after(code) { en: "After this line, add `{code}`", ko: "이 줄 다음에 추가하세요: `{code}`" }
    change_add_before(code) { en: "Before this line, add `{code}`", ko: "이 줄 앞에 추가하세요: `{code}`" }

    fix_written(file, old) { en: "The fix is written into {file}. The old file is {old}.", ko: "{file} 파일에 수정안을 적용했습니다. 원래 파일은 {old}입니다." }
    lines_changed(count, lines) {
        en_one: "It changes {count} place, at line {lines}.",
        en: "It changes {count} places, at lines {lines}.",
        ko: "고친 곳은 {count}군데({lines}번째 줄)입니다.",
    }
    old_file_is(reason, old) {
        en: "{reason}. If it has been harmed, its old contents are in {old}",
        ko: "{reason}. 파일이 손상되었다면 원래 내용은 {old}에 있습니다",
    }
    no_whole_fix(file) { en: "No whole fix was found, so {file} is as it was.", ko: "끝까지 고치는 방법을 찾지 못해서 {file} 파일은 그대로 두었습니다." }
    fix_not_written(file, reason) { en: "the fix is not written into {file}: {reason}", ko: "{file} 파일에 수정안을 적용하지 못했습니다: {reason}" }
    changed_meanwhile() { en: "it has changed since it was read", ko: "채점하는 동안 파일이 바뀌었습니다" }
    is_read_only() { en: "it is read-only", ko: "읽기 전용 파일입니다" }
    cannot_encode(encoding) {
        en: "a line that changes cannot be saved as {encoding} without loss",
        ko: "고칠 줄을 {encoding} 인코딩으로 저장하면 글자가 깨집니다",
    }
}
