//! Words for the steps of a fix, and for lines to look at.

catalogue! {
    repair_label() { en: "help", ko: "도움말" }
    note_label() { en: "note", ko: "참고" }
    lines_heading() { en: "Lines to look at", ko: "확인할 줄" }
    with_this() { en: "With this", ko: "이렇게 고치면" }
    with_both() { en: "With both", ko: "둘 다 고치면" }
    with_all(count) { en: "With all {count}", ko: "{count}곳을 모두 고치면" }
    repair_passes(with, boards) {
        en: "{with}, your program passes all {boards} boards tried.",
        ko: "{with} 테스트 케이스 {boards}개를 모두 통과합니다.",
    }
    repair_is_right(with, boards) {
        en: "{with}, your program gives the right answer on all {boards} boards tried. Take out its other output before you submit.",
        ko: "{with} 테스트 케이스 {boards}개에서 모두 정답이 나옵니다. 제출하기 전에 정답 외의 출력은 지우세요.",
    }
    more_is_wrong() {
        en: "More is wrong, and no change was found for it. Make the changes above, and judge it again.",
        ko: "틀린 곳이 더 있지만 고치는 방법은 찾지 못했습니다. 위의 내용을 고친 뒤 다시 채점해 보세요.",
    }
    more_is_wrong_in(stage) {
        en: "More is wrong, first in this stage: {stage}. No change was found for it. Make the changes above, and judge it again.",
        ko: "{stage} 단계에 틀린 곳이 더 있지만 고치는 방법은 찾지 못했습니다. 위의 내용을 고친 뒤 다시 채점해 보세요.",
    }
    search_cut_short() {
        en: "The search for a fix ran out of time. A longer one, or an assistant, can go further.",
        ko: "고치는 방법을 찾다가 시간이 다 되었습니다. 더 오래 찾거나 AI에게 물어보면 나올 수 있습니다.",
    }
    search_longer() { en: "Search for longer:", ko: "더 오래 찾아보기:" }
    not_all_needed() {
        en: "Time ran out before each of these changes was seen to be needed.",
        ko: "시간이 모자라서 이 수정이 하나하나 다 필요한지는 확인하지 못했습니다.",
    }
    hint_only_change() { en: "a change at this line passes every board tried", ko: "이 줄을 고치면 테스트 케이스를 모두 통과합니다" }
    hint_one_change() { en: "one of the changes that it needs is here", ko: "고쳐야 할 곳 중 하나입니다" }
}
