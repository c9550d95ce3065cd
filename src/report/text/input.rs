//! Reading boards.

use super::Lang;
use crate::display::{join, thousands};
use crate::game::ParseBoardError;
use crate::game::read::{Cause, MAX_LINE_BYTES, MAX_LINES_WITHOUT_BOARD};

catalogue! {
    standard_input() { en: "<stdin>", ko: "<표준 입력>" }
    type_a_board(keys) {
        en: "Type or paste a board: 4 lines of 4 `id heading` pairs.\n{keys} quits; `shark --help` lists the commands.",
        ko: "테스트 케이스를 입력하거나 붙여 넣으세요 (한 줄에 `번호 방향` 4쌍씩 4줄).\n종료는 {keys}, 명령어 목록은 `shark --help`입니다.",
    }
    cannot_read(file, reason) { en: "cannot read {file}: {reason}", ko: "{file} 파일을 읽을 수 없습니다: {reason}" }
    cannot_write(file, reason) { en: "cannot write {file}: {reason}", ko: "{file} 파일을 쓸 수 없습니다: {reason}" }
    cannot_print(reason) { en: "cannot write the output: {reason}", ko: "결과를 출력할 수 없습니다: {reason}" }
    no_such_file() { en: "no such file or folder", ko: "파일이나 폴더가 없습니다" }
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
            Cause::NoBoard => {
                "테스트 케이스가 없습니다. 한 줄에 `번호 방향` 4쌍씩 4줄을 입력하세요".into()
            }
            Cause::SeveralBoards => "테스트 케이스가 여러 개입니다. 하나만 넣어 주세요".into(),
            Cause::Binary => "텍스트가 아닌 바이너리 파일입니다. UTF-8 텍스트로 저장하세요".into(),
            Cause::LongLine => format!(
                "줄이 너무 깁니다 (최대 {}바이트)",
                thousands(MAX_LINE_BYTES as u64)
            ),
            Cause::TooManyLines => format!(
                "{}줄 넘게 읽어도 테스트 케이스가 나오지 않습니다",
                thousands(MAX_LINES_WITHOUT_BOARD)
            ),
            Cause::StrayWord => format!("숫자가 와야 할 자리에 문자가 있습니다: `{word}`"),
            Cause::TextInsideBoard { numbers } => {
                format!("숫자 32개 중 {numbers}개만 읽었는데 문자가 나왔습니다: `{word}`")
            }
            Cause::Negative => {
                format!("음수는 쓸 수 없습니다: {word}. 번호는 1~16, 방향은 1~8입니다")
            }
            Cause::Decimal => format!("소수는 쓸 수 없습니다: {word}. 번호와 방향은 정수입니다"),
            Cause::IdOutOfRange => {
                format!("물고기 번호가 범위를 벗어났습니다: {word}. 번호는 1~16입니다")
            }
            Cause::ZeroId => {
                "0번 물고기는 없습니다. 번호는 1~16이니 0부터 셌다면 모두 1씩 더하세요".into()
            }
            Cause::HeadingOutOfRange => {
                format!("방향이 범위를 벗어났습니다: {word}. 방향은 1~8입니다")
            }
            Cause::ZeroHeading => {
                "방향은 1~8인데 0이 있습니다. 0부터 센 것 같으니 모두 1씩 더하세요 (1은 ↑, 8은 ↗)"
                    .into()
            }
            Cause::RepeatedId { missing } => format!(
                "{word}번 물고기가 중복됩니다. 빠진 번호: {}",
                join(missing, ", ")
            ),
            Cause::OddRow { numbers } => format!(
                "한 줄에 숫자가 8개여야 하는데 {numbers}개입니다. 번호나 방향이 빠지거나 더 들어갔는지 확인하세요"
            ),
            Cause::CutShort { numbers } => {
                format!("입력이 중간에 끊겼습니다. 숫자 32개 중 {numbers}개만 있습니다")
            }
            Cause::LoneNumber => format!(
                "숫자 하나가 남습니다: {word}. 예제 출력이나 테스트 케이스 개수를 같이 붙여 넣었다면 지우세요"
            ),
        }
    }
}
