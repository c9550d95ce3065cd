//! Reading boards.

use super::Lang;
use crate::display::{join, thousands};
use crate::game::ParseBoardError;
use crate::game::read::{Cause, MAX_LINE_BYTES, MAX_LINES_WITHOUT_BOARD};

catalogue! {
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
}

impl Lang {
    /// What is wrong with a board's text, without the place.
    pub fn bad_board(self, error: &ParseBoardError) -> String {
        if self == Self::En {
            return error.message();
        }
        let word = error.word();
        match &error.cause {
        Cause::NoBoard => "입력에 보드가 없습니다. 보드는 한 줄에 `번호 방향` 4쌍씩 4줄입니다".into(),
        Cause::SeveralBoards => "입력에 보드가 여러 개 있습니다. 여기에는 하나만 넣어 주세요".into(),
        Cause::Binary => "텍스트가 아니라 바이너리 데이터입니다. 보드를 UTF-8 텍스트로 저장하세요".into(),
        Cause::LongLine => format!("이 줄은 길이 제한인 {}바이트를 넘습니다", thousands(MAX_LINE_BYTES as u64)),
        Cause::TooManyLines => format!("보드 없이 이어지는 줄이 제한인 {}줄을 넘습니다", thousands(MAX_LINES_WITHOUT_BOARD)),
        Cause::StrayWord => format!("숫자가 올 자리에 글자가 있습니다: `{word}`"),
        Cause::TextInsideBoard { numbers } => format!("숫자 32개 중 {numbers}개 뒤에 글자가 나와 보드가 끊겼습니다: `{word}`"),
        Cause::Negative => format!("음수는 쓸 수 없습니다: {word}. 번호는 1~16, 방향은 1~8입니다"),
        Cause::Decimal => format!("소수는 쓸 수 없습니다: {word}. 번호와 방향은 정수입니다"),
        Cause::IdOutOfRange => format!("물고기 번호가 범위를 벗어났습니다: {word}. 번호는 1~16입니다"),
        Cause::ZeroId => "물고기 번호 0은 범위를 벗어납니다. 번호는 1~16이니, 0부터 셌다면 모두 1씩 더하세요".into(),
        Cause::HeadingOutOfRange => format!("방향이 범위를 벗어났습니다: {word}. 방향은 1~8입니다"),
        Cause::ZeroHeading => "방향 0은 범위를 벗어납니다. 방향을 0부터 센 것 같으니 모두 1씩 더하세요 (1은 ↑, 8은 ↗)".into(),
        Cause::RepeatedId { missing } => format!("{word}번 물고기가 중복됩니다. 이 보드에 빠진 번호: {}", join(missing, ", ")),
        Cause::OddRow { numbers } => format!("이 줄에는 숫자가 {numbers}개여서 번호나 방향이 빠졌거나 남습니다. 한 줄은 8개입니다"),
        Cause::CutShort { numbers } => format!("숫자 32개 중 {numbers}개만 있어 보드가 중간에 끊겼습니다"),
        Cause::LoneNumber => format!("보드에 속하지 않는 숫자가 하나 있습니다: {word}. 함께 붙여 넣은 정답이나 개수라면 지우세요"),
        }
    }
}
