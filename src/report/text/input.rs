//! Reading boards.

catalogue! {
    line_and_column(line, column) { en: "line {line}, column {column}", ko: "{line}행 {column}열" }
    standard_input() { en: "<stdin>", ko: "<표준 입력>" }
    type_a_board(keys) {
        en: "Type or paste a board: 4 lines of 4 `id heading` pairs.\n{keys} quits; `shark --help` lists the commands.",
        ko: "보드를 입력하거나 붙여 넣으세요. 한 줄에 `번호 방향` 4쌍씩 4줄입니다.\n끝내려면 {keys}, 명령 목록은 `shark --help`.",
    }
    cannot_read(file, reason) { en: "cannot read {file}: {reason}", ko: "{file} 파일을 읽을 수 없습니다: {reason}" }
    cannot_write(file, reason) { en: "cannot write {file}: {reason}", ko: "{file} 파일을 쓸 수 없습니다: {reason}" }
    cannot_print(reason) { en: "cannot write the output: {reason}", ko: "결과를 출력할 수 없습니다: {reason}" }
    no_such_file() { en: "no such file or folder", ko: "그런 파일이나 폴더가 없습니다" }
    no_permission() { en: "permission denied", ko: "권한이 없습니다" }
    is_a_folder() { en: "it is a folder", ko: "파일이 아니라 폴더입니다" }

    no_board() {
        en: "the input holds no board; a board is 4 lines of 4 `id heading` pairs",
        ko: "입력에 보드가 없습니다. 보드는 한 줄에 `번호 방향` 4쌍씩 4줄입니다",
    }
    several_boards() {
        en: "the input holds several boards, and only one is wanted here",
        ko: "입력에 보드가 여러 개 있습니다. 여기에는 하나만 넣어 주세요",
    }
    binary_input() {
        en: "this is binary data, not text; save the board as UTF-8 text",
        ko: "텍스트가 아니라 바이너리 데이터입니다. 보드를 UTF-8 텍스트로 저장하세요",
    }
    long_line(limit) {
        en: "this line is longer than the limit of {limit} bytes",
        ko: "이 줄은 길이 제한인 {limit}바이트를 넘습니다",
    }
    too_many_lines(limit) {
        en: "no board within the limit of {limit} lines",
        ko: "보드 없이 이어지는 줄이 제한인 {limit}줄을 넘습니다",
    }
    stray_word(word) { en: "expected a number, found `{word}`", ko: "숫자가 올 자리에 글자가 있습니다: `{word}`" }
    text_inside_board(word, numbers) {
        en: "the word `{word}` cuts a board short, after {numbers} of its 32 numbers",
        ko: "숫자 32개 중 {numbers}개 뒤에 글자가 나와 보드가 끊겼습니다: `{word}`",
    }
    negative_number(word) {
        en: "{word} is negative; ids are 1 to 16 and headings 1 to 8",
        ko: "음수는 쓸 수 없습니다: {word}. 번호는 1~16, 방향은 1~8입니다",
    }
    decimal_number(word) {
        en: "{word} is a decimal; ids and headings are whole numbers",
        ko: "소수는 쓸 수 없습니다: {word}. 번호와 방향은 정수입니다",
    }
    id_out_of_range(word) {
        en: "id {word} is out of range; ids are 1 to 16",
        ko: "물고기 번호가 범위를 벗어났습니다: {word}. 번호는 1~16입니다",
    }
    zero_id() {
        en: "id 0 is out of range; ids are 1 to 16, so if yours are 0-based, add 1 to each",
        ko: "물고기 번호 0은 범위를 벗어납니다. 번호는 1~16이니, 0부터 셌다면 모두 1씩 더하세요",
    }
    heading_out_of_range(word) {
        en: "heading {word} is out of range; headings are 1 to 8",
        ko: "방향이 범위를 벗어났습니다: {word}. 방향은 1~8입니다",
    }
    zero_heading() {
        en: "heading 0 is out of range; these headings look 0-based, so add 1 to each (1 is ↑, 8 is ↗)",
        ko: "방향 0은 범위를 벗어납니다. 방향을 0부터 센 것 같으니 모두 1씩 더하세요 (1은 ↑, 8은 ↗)",
    }
    repeated_id(id, missing) {
        en: "id {id} is repeated; missing from this board: {missing}",
        ko: "{id}번 물고기가 중복됩니다. 이 보드에 빠진 번호: {missing}",
    }
    odd_row(numbers) {
        en: "this row has {numbers} numbers, so an id or a heading is missing or extra; a row has 8",
        ko: "이 줄에는 숫자가 {numbers}개여서 번호나 방향이 빠졌거나 남습니다. 한 줄은 8개입니다",
    }
    cut_short(numbers) {
        en: "the board is cut short after {numbers} of its 32 numbers",
        ko: "숫자 32개 중 {numbers}개만 있어 보드가 중간에 끊겼습니다",
    }
    lone_number(word) {
        en: "the lone number {word} is not part of a board; if it is a pasted answer or a count, remove it",
        ko: "보드에 속하지 않는 숫자가 하나 있습니다: {word}. 함께 붙여 넣은 정답이나 개수라면 지우세요",
    }
}
