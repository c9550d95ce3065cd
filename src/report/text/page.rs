//! The page's own labels.

catalogue! {
    page_title() { en: "Teenage Shark", ko: "청소년 상어" }
    page_answer(total) { en: "Best total {total}", ko: "최댓값 {total}" }
    page_other_language() { en: "한국어", ko: "English" }
    page_theme() { en: "Switch light and dark", ko: "밝게·어둡게 전환" }
    page_keys() { en: "Keys", ko: "단축키" }
    page_close() { en: "Close", ko: "닫기" }
    page_sea() { en: "The sea", ko: "바다" }
    page_start() {
        en: "The board as given. The shark is about to enter at (0,0).",
        ko: "입력 그대로의 보드입니다. 상어가 곧 (0,0) 칸으로 들어옵니다.",
    }
    page_choose(reach) {
        en: "The fish have moved. In the shark's reach: {reach}. Pick one to play the shark yourself.",
        ko: "물고기가 모두 움직였습니다. 상어가 닿는 물고기: {reach}. 하나를 골라 직접 먹어 보세요.",
    }
    page_eat(fish, best) { en: "Eat fish {fish}: at most {best} in total", ko: "{fish}번 먹기: 합계 최대 {best}" }
    page_eaten() { en: "Eaten", ko: "먹은 물고기" }
    page_loses(cost) { en: "loses {cost}", ko: "{cost}점 손해" }
    page_first() { en: "To the start", ko: "처음으로" }
    page_last() { en: "To the end", ko: "끝으로" }
    page_previous_meal() { en: "Back one meal", ko: "이전 식사" }
    page_next_meal() { en: "Forward one meal", ko: "다음 식사" }
    page_previous_step() { en: "Back one fish", ko: "이전 물고기" }
    page_next_step() { en: "Forward one fish", ko: "다음 물고기" }
    page_play() { en: "Play", ko: "재생" }
    page_pause() { en: "Pause", ko: "일시 정지" }
    page_speed() { en: "Speed", ko: "속도" }
    page_step() { en: "Step", ko: "단계" }
    page_tree() { en: "Search tree", ko: "탐색 트리" }
    page_tree_hint(positions) {
        en: "Positions: {positions}. Click any meal; ★ marks the best hunt.",
        ko: "상태 {positions}개. 아무 식사나 눌러 보세요. ★ 표시가 최선의 사냥입니다.",
    }
    page_compare() { en: "Why not the biggest fish?", ko: "가장 큰 물고기를 먹으면 왜 안 될까요?" }
    page_compare_parts(meal, biggest, greedy, fish, best) {
        en: "They part after meal {meal}. Fish {biggest} is the biggest in reach, but that hunt ends at {greedy}. Fish {fish} leads on to {best}.",
        ko: "{meal}번째 식사 뒤에 갈립니다. 닿는 물고기 중 {biggest}번이 가장 크지만 그 사냥은 {greedy}점으로 끝납니다. {fish}번을 먹으면 {best}점까지 갑니다.",
    }
    page_compare_ties() {
        en: "On this board the biggest fish happen to give the best total. That is luck, not a rule.",
        ko: "이 보드에서는 가장 큰 물고기만 먹어도 최댓값이 나옵니다. 우연일 뿐 늘 그렇지는 않습니다.",
    }
    page_show_parting() { en: "Go to where it goes wrong", ko: "틀리기 시작하는 곳으로 가기" }
    page_key_step() { en: "Step by one fish", ko: "물고기 한 마리씩 이동" }
    page_key_meal() { en: "Step by one meal", ko: "식사 한 번씩 이동" }
    page_key_branch() { en: "Choose a branch", ko: "갈래 고르기" }
    page_key_ends() { en: "To the start or the end", ko: "처음 또는 끝으로" }
    page_key_play() { en: "Play or pause", ko: "재생 또는 일시 정지" }
    page_key_language() { en: "Switch language", ko: "언어 전환" }
}
