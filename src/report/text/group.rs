//! The page of a study group.

catalogue! {
    group_hide_names() { en: "Hide names", ko: "이름 가리기" }
    group_alias(number) { en: "Program {number}", ko: "풀이 {number}" }
    group_agenda() { en: "To go over together, the commonest first", ko: "함께 볼 실수 (많이 한 순서)" }
    group_no_agenda() { en: "No broken rule was found.", ko: "규칙을 어긴 곳을 찾지 못했습니다." }
    group_show_run() { en: "Show a run", ko: "실행 보기" }
    group_show_report() { en: "Show a report", ko: "결과 보기" }
    group_others(count) { en: "and {count} more", ko: "외 {count}명" }
    group_more_mistakes(count) { en: "{count} more", ko: "{count}개 더 보기" }
    group_stage_order(names) { en: "The marks are the stages: {names}", ko: "기호는 차례대로 다음 단계를 뜻합니다: {names}" }
    column_stage(name) { en: "stage: {name}", ko: "{name} 단계" }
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
