//! Help, and errors in the command line.

catalogue! {
    error_label() { en: "error", ko: "오류" }
    warning_label() { en: "warning", ko: "경고" }
    usage_heading() { en: "Usage:", ko: "사용법:" }
    commands_heading() { en: "Commands", ko: "명령어" }
    arguments_heading() { en: "Arguments", ko: "인자" }
    options_heading() { en: "Options", ko: "옵션" }
    common_options_heading() { en: "Common options", ko: "공통 옵션" }
    default_is(value) { en: "[default: {value}]", ko: "[기본값: {value}]" }

    about_shark() {
        en: "Solve, explain and judge the Teenage Shark puzzle.\nWith no command, it reads boards from standard input and prints their answers.",
        ko: "청소년 상어 문제의 풀이를 채점하고, 반례와 정답 과정을 보여 줍니다.\n명령어 없이 실행하면 표준 입력으로 받은 테스트 케이스의 정답을 출력합니다.",
    }
    help_json() { en: "Print the result as JSON", ko: "결과를 JSON으로 출력" }
    help_lang() { en: "Language of messages [default: from the locale]", ko: "메시지 언어 [기본값: 시스템 언어]" }
    help_jobs() { en: "How many cores to use [default: all]", ko: "사용할 코어 수 [기본값: 전부]" }
    help_help() { en: "Print help", ko: "도움말 출력" }
    help_version() { en: "Print the version", ko: "버전 출력" }

    about_help() { en: "Print help for a command", ko: "명령어의 도움말을 보여 줍니다" }
    about_solve() { en: "Print the answer to each board", ko: "테스트 케이스마다 정답을 한 줄씩 출력합니다" }
    help_solve_files() {
        en: "Files of boards; `-` or none is standard input",
        ko: "입력 파일. 생략하거나 `-`이면 표준 입력",
    }
    about_completions() { en: "Print a completion script for a shell", ko: "셸 자동 완성 스크립트를 출력합니다" }
    help_shell() { en: "bash, elvish, fish, powershell or zsh", ko: "bash, elvish, fish, powershell, zsh 중 하나" }

    unknown_command(name) { en: "there is no command `{name}`", ko: "없는 명령어입니다: `{name}`" }
    unknown_argument(name) { en: "unexpected argument `{name}`", ko: "알 수 없는 인자입니다: `{name}`" }
    missing_argument(name) { en: "missing {name}", ko: "인자가 빠졌습니다: {name}" }
    missing_value(name) { en: "{name} needs a value", ko: "{name}에 값이 필요합니다" }
    repeated_argument(name) { en: "{name} is given twice", ko: "같은 인자를 두 번 썼습니다: {name}" }
    bad_value(value, name) { en: "`{value}` is not valid for {name}", ko: "{name}에 쓸 수 없는 값입니다: `{value}`" }
    conflicting_arguments(name, other) {
        en: "{name} cannot be used with {other}",
        ko: "함께 쓸 수 없는 인자입니다: {name}, {other}",
    }
    bad_usage() { en: "these arguments cannot be understood", ko: "인자가 올바르지 않습니다" }
    expected_whole_number(low, high) {
        en: "expected a whole number from {low} to {high}",
        ko: "{low} 이상 {high} 이하의 정수여야 합니다",
    }
    possible_values(values) { en: "Possible values: {values}", ko: "가능한 값: {values}" }
    did_you_mean(name) { en: "Did you mean `{name}`?", ko: "비슷한 이름: `{name}`" }
    to_use_a_file() {
        en: "Use `shark solve FILE` for boards, or `shark judge FILE` for a program.",
        ko: "코드 채점은 `shark judge FILE`, 입력 파일의 정답 확인은 `shark solve FILE`입니다.",
    }
    see_help() { en: "For more, add `--help`.", ko: "사용법은 `--help`를 붙이면 볼 수 있습니다." }
    cannot_start_threads(reason) { en: "cannot start threads: {reason}", ko: "스레드를 시작할 수 없습니다: {reason}" }

    progress_solving() { en: "Solving", ko: "푸는 중" }
}
