//! The page of a study group.

catalogue! {
    group_hide_names() { en: "Hide names", ko: "이름 가리기" }
    group_alias(number) { en: "Program {number}", ko: "풀이 {number}" }
    group_shared() { en: "Mistakes that several share", ko: "여러 명이 한 실수" }
    group_none_shared() { en: "No two programs share a mistake.", ko: "겹치는 실수가 없습니다." }
    group_time() { en: "Time", ko: "시간" }
    group_submit() { en: "Can be submitted", ko: "제출 가능" }
    group_yes() { en: "yes", ko: "예" }
    group_no() { en: "no", ko: "아니요" }
    group_legend() {
        en: "✓ right · ✗ wrong · – not written yet · ? not known",
        ko: "✓ 맞음 · ✗ 틀림 · – 아직 작성하지 않음 · ? 알 수 없음",
    }
    group_back() { en: "← All programs", ko: "← 전체 풀이" }
    too_many_for_page(limit) {
        en: "a page takes at most {limit} programs; name a smaller folder",
        ko: "한 페이지에는 풀이를 {limit}개까지 담을 수 있습니다. 더 작은 폴더를 지정하세요",
    }
}
