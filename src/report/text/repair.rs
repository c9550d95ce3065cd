//! Words for a verified fix.

catalogue! {
    repair_label() { en: "help", ko: "도움말" }
    repair_passes(boards) {
        en: "with this change, your program passes all {boards} boards tried",
        ko: "이렇게 고치면 테스트 케이스 {boards}개를 모두 통과합니다",
    }
    repair_is_right(boards) {
        en: "with this change, your program gives the right answer on all {boards} boards tried. Take out its other output before you submit",
        ko: "이렇게 고치면 테스트 케이스 {boards}개에서 모두 정답이 나옵니다. 제출하기 전에 정답 외의 출력은 지우세요",
    }
    too_long_to_repair(limit) {
        en: "No fix was looked for, since the source is over {limit} KB.",
        ko: "소스 코드가 {limit} KB를 넘어서 고치는 방법은 찾지 않았습니다.",
    }
}
