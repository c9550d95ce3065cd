//! The page's own labels, and what a mistake does to the fish and on a chosen path.

catalogue! {
    page_title() { en: "Teenage Shark", ko: "청소년 상어" }
    page_answer(total) { en: "Best total {total}", ko: "최댓값 {total}" }
    page_other_language() { en: "한국어", ko: "English" }
    page_theme() { en: "Switch light and dark", ko: "라이트/다크 모드 전환" }
    page_close() { en: "Close", ko: "닫기" }
    page_copy() { en: "Copy", ko: "복사" }
    page_copied() { en: "Copied", ko: "복사됨" }
    page_show_line(line) { en: "Show line {line}", ko: "{line}번째 줄 보기" }
    page_whole_output() { en: "Show all of it", ko: "전체 보기" }
    page_show_fault() { en: "Go to where it goes wrong", ko: "틀리는 지점 보기" }

    page_sea() { en: "The sea", ko: "맵" }
    page_start() {
        en: "The board as given. The shark is about to enter at (0,0).",
        ko: "입력받은 직후의 맵입니다. 상어는 (0,0)에서 시작합니다.",
    }
    page_choose(reach) {
        en: "The fish have moved. In the shark's reach: {reach}. Pick one to play the shark yourself.",
        ko: "물고기 이동이 끝났습니다. 상어가 먹을 수 있는 물고기는 {reach}번입니다. 먹을 물고기를 골라 보세요.",
    }
    page_eat(fish, best) { en: "Eat fish {fish}: at most {best} in total", ko: "{fish}번 물고기 먹기 (최대 {best}점)" }
    page_marks() {
        en: "The sea follows the rules. ✗ marks what the program has or does instead.",
        ko: "맵은 올바른 상태이고, ✗ 표시가 틀린 코드에서의 값입니다.",
    }
    page_empty() { en: "empty", ko: "빈칸" }
    page_mark_total(total) { en: "total {total}", ko: "합계 {total}" }
    page_mark_skipped() { en: "never tried", ko: "탐색 안 함" }
    page_mark_jumps() { en: "jumps here", ko: "여기로 이동" }
    page_mark_lost() { en: "not counted", ko: "답 갱신 누락" }

    page_eaten() { en: "Eaten", ko: "먹은 물고기" }
    page_back_to_best() { en: "Back to the best hunt", ko: "최적 경로로 돌아가기" }
    page_jumps_now() { en: "Jumps, and their best totals", ko: "먹을 수 있는 물고기와 최대 점수" }
    page_jumps_later() {
        en: "Jumps once all the fish have moved",
        ko: "물고기 이동이 끝나면 먹을 수 있는 물고기",
    }
    page_no_jumps() { en: "None: the hunt ends with this meal.", ko: "없습니다. 이 경로는 여기서 끝납니다." }
    page_loses(cost) { en: "loses {cost}", ko: "{cost}점 손해" }
    page_best_from_here() { en: "best from here", ko: "이 중 최대" }

    page_first() { en: "To the start", ko: "처음으로" }
    page_last() { en: "To the end", ko: "끝으로" }
    page_previous_meal() { en: "Back one meal", ko: "이전 단계" }
    page_next_meal() { en: "Forward one meal", ko: "다음 단계" }
    page_previous_step() { en: "Back one step", ko: "이전 동작" }
    page_next_step() { en: "Forward one step", ko: "다음 동작" }
    page_play() { en: "Play", ko: "재생" }
    page_pause() { en: "Pause", ko: "일시 정지" }
    page_speed() { en: "Speed", ko: "재생 속도" }
    page_step() { en: "Step", ko: "진행 위치" }

    page_tree() { en: "Search tree", ko: "탐색 트리" }
    page_tree_hint() {
        en: "Each box is a fish eaten: click one to go there. ★ marks the best hunt.",
        ko: "숫자는 먹은 물고기 번호이고 ★ 표시가 최적 경로입니다. 누르면 그 시점으로 이동합니다.",
    }
    page_tree_fault() { en: "goes wrong here", ko: "여기서 틀림" }

    page_compare() { en: "Why not the biggest fish?", ko: "그리디로는 왜 안 될까요?" }
    page_compare_no_choice() {
        en: "On this board there is no choice to make: the shark never has two fish in reach.",
        ko: "이 입력에서는 먹을 수 있는 물고기가 둘 이상인 때가 없어서 고를 것이 없습니다.",
    }
    page_compare_ties() {
        en: "On this board the biggest fish happen to give the best total. That is luck, not a rule.",
        ko: "이 입력에서는 번호가 가장 큰 물고기만 먹어도 우연히 최댓값이 나옵니다. 다른 입력에는 반례가 있습니다.",
    }
    page_compare_fork(path, biggest, reachable, fish, best) {
        en: "After the shark eats {path}, fish {biggest} is the biggest in reach, but leads to {reachable} at most. Fish {fish} leads to {best}.",
        ko: "{path}번을 먹은 뒤, 먹을 수 있는 것 중 번호가 가장 큰 {biggest}번을 먹으면 최대 {reachable}점이지만, {fish}번을 먹으면 {best}점까지 나옵니다.",
    }
    page_compare_goes_on(biggest, greedy) {
        en: "A shark that takes fish {biggest}, and then always the biggest, ends at {greedy}.",
        ko: "{biggest}번을 먹고 그 뒤로도 가장 큰 번호만 먹으면 {greedy}점으로 끝납니다.",
    }

    page_hunt() { en: "The right hunt", ko: "올바른 풀이 과정" }
    page_run() { en: "Your run", ko: "내 코드 실행 과정" }
    page_yours() { en: "In your variables", ko: "내 코드의 맵" }
    page_source() { en: "Your source", ko: "내 코드" }
    page_run_step(step, total, line) { en: "Line {line} (step {step} of {total})", ko: "{line}번째 줄 ({step}/{total})" }
    page_run_cut(first, last) {
        en: "The run is long, so only steps {first} to {last} are here.",
        ko: "실행 과정이 길어 {first}~{last}번째 동작만 담았습니다.",
    }
    page_run_suspect() { en: "A line to look at", ko: "확인해 볼 줄" }
    page_run_at_meal(path) {
        en: "By the rules, the shark has just eaten {path}.",
        ko: "올바른 맵은 {path}번 물고기를 먹은 직후입니다.",
    }
    page_run_in_round(path, fish) {
        en: "By the rules, the shark has eaten {path} and fish {fish} has just moved.",
        ko: "올바른 맵은 {path}번 물고기를 먹고 {fish}번까지 이동한 상태입니다.",
    }
    page_run_first() { en: "This is the first difference.", ko: "여기서 처음 달라집니다." }
    page_run_next() { en: "The first difference comes after this.", ko: "이 다음에 처음 달라집니다." }
    page_run_legend() {
        en: "The two may differ in the middle of a move. Only red cells are wrong.",
        ko: "자리를 바꾸는 도중에는 두 맵이 잠깐 다를 수 있습니다. 실제로 틀린 칸만 빨간색으로 표시합니다.",
    }
    page_first_difference() { en: "Go to the first difference", ko: "처음 달라지는 곳 보기" }

    page_keys() { en: "Keys", ko: "단축키" }
    page_key_step() { en: "Step by one fish, or one line", ko: "한 동작씩 이동" }
    page_key_meal() { en: "Step by one meal", ko: "한 단계씩 이동" }
    page_key_branch() { en: "Choose a branch", ko: "분기 고르기" }
    page_key_eat() { en: "Eat the chosen fish", ko: "고른 물고기 먹기" }
    page_key_ends() { en: "To the start or the end", ko: "처음으로 / 끝으로" }
    page_key_play() { en: "Play or pause", ko: "재생 / 일시 정지" }
    page_key_language() { en: "Switch language", ko: "언어 바꾸기" }

    eaten_fish_moves(fish, cell) {
        en: "fish {fish} has been eaten, yet takes its turn and moves to {cell}.",
        ko: "이미 먹힌 {fish}번 물고기가 {cell} 칸으로 이동합니다.",
    }
    instead(changes) { en: "With the mistake: {changes}.", ko: "이 실수가 있으면 이렇게 됩니다: {changes}." }
    instead_stays(fish) {
        en: "With the mistake, fish {fish} neither turns nor moves.",
        ko: "이 실수가 있으면 {fish}번 물고기는 돌지도 움직이지도 않습니다.",
    }
    fish_ends_up(fish, cell, heading) { en: "fish {fish} is at {cell} facing {heading}", ko: "{fish}번은 {cell}에서 {heading} 방향" }
    fish_vanishes(fish) { en: "fish {fish} is gone", ko: "{fish}번은 사라짐" }

    path_heading() { en: "On your path", ko: "고른 경로에서는" }
    path_never_starts() {
        en: "With this mistake a program fails before the first meal.",
        ko: "이 실수가 있으면 첫 물고기를 먹기도 전에 오류가 납니다.",
    }
    path_is_left(meal, cell) {
        en: "With this mistake a program jumps to the same cells up to meal {meal}, but never from there to {cell}.",
        ko: "이 실수가 있으면 {meal}마리째까지는 같은 칸으로 이동하지만, 그다음 {cell} 칸으로는 가지 않습니다.",
    }
    path_totals(got, total) {
        en: "With this mistake a program jumps to the same cells, and then holds a total of {got}. By the rules it is {total}.",
        ko: "이 실수가 있어도 같은 칸들로 이동하며, 그때의 합계는 {got}점입니다. 올바른 합계는 {total}점입니다.",
    }
}
