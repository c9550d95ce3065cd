//! What a watched program was seen to do. `when` is one of the two moments below.

catalogue! {
    stage_input() { en: "input", ko: "입력" }
    stage_fish_moves() { en: "fish moves", ko: "물고기 이동" }
    stage_jumps() { en: "jumps", ko: "상어 이동" }
    stage_branches() { en: "branches", ko: "분기" }
    stage_total() { en: "total", ko: "합계" }
    stage_output() { en: "output", ko: "출력" }
    stages_legend_missing() { en: "– not written yet", ko: "– 아직 작성하지 않음" }
    stages_legend_unknown() { en: "? not known", ko: "? 알 수 없음" }
    stages_now_right(stages) { en: "Now right: {stages}.", ko: "이제 맞는 단계: {stages}." }
    stages_broken(stages) { en: "Right before, and wrong now: {stages}.", ko: "전에는 맞았는데 지금은 틀린 단계: {stages}." }

    right_moves(moves, boards) {
        en: "Reading the input and moving the fish are right ({moves} moves on {boards} boards).",
        ko: "입력과 물고기 이동은 맞습니다(입력 {boards}개에서 이동 {moves}번 확인).",
    }
    missing_moves() { en: "The fish do not move yet", ko: "아직 물고기가 움직이지 않습니다" }
    missing_jumps() { en: "The shark does not move yet", ko: "아직 상어가 움직이지 않습니다" }
    missing_branches() {
        en: "The shark follows one path, and does not come back to try another fish yet",
        ko: "상어가 한 경로만 따라가고, 아직 되돌아와 다른 물고기를 시도하지 않습니다",
    }
    missing_output() { en: "It does not print an answer yet", ko: "아직 답을 출력하지 않습니다" }
    wrong_stage(stage) { en: "The first fault is in this stage: {stage}", ko: "{stage} 단계에 첫 오류가 있습니다" }
    wrong_stages(stages) { en: "A fault is in one of these stages: {stages}", ko: "다음 단계 중 하나에 오류가 있습니다: {stages}" }
    stages_by_steps() { en: "The steps show which stages are at fault:", ko: "고쳐 본 결과, 틀린 단계는 다음과 같습니다." }

    unobserved_long_source(kilobytes) {
        en: "The source is over {kilobytes} KB, so its variables were not watched and no fix was looked for.",
        ko: "소스가 {kilobytes}KB를 넘어서 변수를 추적하지 않았고, 고치는 방법도 찾지 않았습니다.",
    }
    unobserved_deep_source(levels) {
        en: "The source's syntax is nested over {levels} levels deep, as a very long chain of `else if` is. So its variables were not watched and no fix was looked for.",
        ko: "아주 긴 `else if` 사슬처럼 구문이 {levels}단계 넘게 중첩되어 있어서 변수를 추적하지 않았고, 고치는 방법도 찾지 않았습니다.",
    }
    too_large_to_mend(functions, nodes) {
        en: "No fix was looked for: the code that it uses has over {functions} functions, or over {nodes} names, numbers and other parts.",
        ko: "실제로 쓰는 코드의 함수가 {functions}개를 넘거나 이름, 숫자 같은 구문 요소가 {nodes}개를 넘어서 고치는 방법은 찾지 않았습니다.",
    }
    unobserved_not_built() {
        en: "Its variables could not be watched: our copy that records them did not build, or did not record the whole run.",
        ko: "변수 기록용 복사본이 빌드되지 않거나 실행을 다 기록하지 못해서 변수를 추적하지 못했습니다.",
    }
    unobserved_unlike() {
        en: "Its variables could not be watched: the copy that records them gave another result.",
        ko: "변수 기록용 복사본의 실행 결과가 원본과 달라 변수를 추적하지 못했습니다.",
    }
    unobserved_no_board() {
        en: "It could not be followed: no variable was seen to hold the input's fish.",
        ko: "입력받은 물고기를 담은 변수를 찾지 못해 실행을 따라가지 못했습니다.",
    }
    unobserved_no_moves() {
        en: "It could not be followed: the loop that moves the fish was not found.",
        ko: "물고기를 이동시키는 반복문을 찾지 못해 실행을 따라가지 못했습니다.",
    }

    when_one(fish) { en: "After the shark eats {fish}", ko: "{fish}번을 먹은 뒤" }
    when_several(earlier, last) { en: "After the shark eats {earlier} and then {last}", ko: "{earlier}, {last}번을 차례로 먹은 뒤" }
    eaten_fish(fish) { en: "{fish}", ko: "{fish}번" }

    seen_wrong_cell(when, fish, from, to, expected) {
        en: "{when}, fish {fish} should move from {from} to {expected}. In your program it goes to {to}.",
        ko: "{when} {fish}번 물고기는 {from}에서 {expected} 칸으로 가야 합니다. 그런데 내 코드에서는 {to} 칸으로 갑니다.",
    }
    seen_stays(when, fish, from, expected) {
        en: "{when}, fish {fish} should move from {from} to {expected}. In your program its turn passes with no move.",
        ko: "{when} {fish}번 물고기는 {from}에서 {expected} 칸으로 가야 합니다. 그런데 내 코드에서는 그 칸으로 가지 않습니다.",
    }
    seen_outside(when, fish, from, expected) {
        en: "{when}, fish {fish} should move from {from} to {expected}. Your program puts it outside the sea.",
        ko: "{when} {fish}번 물고기는 {from}에서 {expected} 칸으로 가야 합니다. 그런데 내 코드에서는 맵 밖으로 나갑니다.",
    }
    seen_move(when, fish, from, to) {
        en: "{when}, fish {fish} moves from {from} to {to}.",
        ko: "{when} {fish}번 물고기가 {from}에서 {to} 칸으로 갑니다.",
    }
    seen_swap(when, fish, from, other, to) {
        en: "{when}, fish {fish} in {from} swaps with fish {other} in {to}.",
        ko: "{when} {from} 칸의 {fish}번 물고기가 {to} 칸의 {other}번 물고기와 자리를 바꿉니다.",
    }
    seen_out_of_order(when, early, late) {
        en: "{when}, fish {early} moves before fish {late}.",
        ko: "{when} {early}번 물고기가 {late}번 물고기보다 먼저 이동합니다.",
    }
    seen_moves_again(when, fish) {
        en: "{when}, fish {fish} moves again when it has had its turn.",
        ko: "{when} {fish}번 물고기가 자기 차례가 끝났는데 또 이동합니다.",
    }
    seen_eaten_moves(when, fish) {
        en: "{when}, fish {fish} changes its cell, though it has been eaten.",
        ko: "{when} 이미 먹힌 {fish}번 물고기의 위치가 바뀝니다.",
    }
    seen_stops(when, fish) {
        en: "{when}, the run gets no further than the moves before fish {fish}'s.",
        ko: "{when} {fish}번 물고기의 이동을 마치지 못하고 실행이 끝납니다.",
    }
    seen_no_meal(when) {
        en: "{when} and the fish have moved, they move again with none of them eaten.",
        ko: "{when} 물고기가 모두 이동했는데, 한 마리도 먹히지 않은 채로 다시 이동이 시작됩니다.",
    }
    seen_wrong_meal(when, fish) {
        en: "{when} and the fish have moved, fish {fish} is not in its line. Yet the next moves start with that fish gone.",
        ko: "{when} 물고기가 모두 이동하면 {fish}번 물고기는 상어의 방향에 없습니다. 그런데 그 물고기가 사라진 채로 다음 이동이 시작됩니다.",
    }
    seen_wrong_jump(when, fish) {
        en: "{when} and the fish have moved, it jumps. Fish {fish} is then not as it was, though it is not the one eaten.",
        ko: "{when} 물고기가 모두 이동하고 상어가 이동합니다. 그러고 나면 먹히지 않은 {fish}번 물고기가 달라져 있습니다.",
    }
    seen_not_restored(when, fish) {
        en: "{when}, it tries one fish and comes back for another. Fish {fish} is then not as it was.",
        ko: "{when} 상어가 한 물고기를 시도하고 돌아와 다른 물고기를 시도합니다. 이때 {fish}번 물고기가 원래와 다릅니다.",
    }
    seen_skipped(when, fish, cell) {
        en: "{when} and the fish have moved, it can jump to fish {fish} in {cell}. No moves follow that meal in your program.",
        ko: "{when} 물고기가 모두 이동하면 상어는 {cell} 칸의 {fish}번 물고기를 먹을 수 있습니다. 그런데 내 코드에는 그 물고기를 먹고 이어지는 이동이 없습니다.",
    }
    seen_wrong_total(when, best) {
        en: "{when}, the total is {best}, the best that your search reaches. That is not what it prints.",
        ko: "{when}의 합이 {best}이고, 내 코드가 탐색한 것 중 가장 큽니다. 그런데 다른 수를 출력합니다.",
    }

    value_is(name, what, is, should) {
        en: "`{name}` ({what}) is {is}, and should be {should}.",
        ko: "`{name}`({what})의 값이 {is}인데, 올바른 값은 {should}입니다.",
    }
    value_none() { en: "no number", ko: "숫자가 아닌 값" }
    value_no_fish() { en: "empty", ko: "빈칸" }
    value_alive() { en: "alive", ko: "살아 있음" }
    value_fish(fish) { en: "fish {fish}", ko: "{fish}번 물고기" }
    value_row(row) { en: "row {row}", ko: "{row}행" }
    value_col(col) { en: "column {col}", ko: "{col}열" }
    what_row(fish) { en: "fish {fish}'s row", ko: "{fish}번 물고기의 행" }
    what_col(fish) { en: "fish {fish}'s column", ko: "{fish}번 물고기의 열" }
    what_heading(fish) { en: "fish {fish}'s heading", ko: "{fish}번 물고기의 방향" }
    what_flag(fish) { en: "whether fish {fish} is alive", ko: "{fish}번 물고기의 생존 여부" }
    what_cell(cell) { en: "cell {cell}", ko: "{cell} 칸" }

    grid_lacks(fish) { en: "Your grid then has no {fish}.", ko: "내 코드에서는 {fish}번이 사라집니다." }
    grid_has_twice(fish) { en: "Your grid then has {fish} in two cells.", ko: "내 코드에서는 {fish}번이 두 칸에 있습니다." }
    grid_has_instead(twice, lost) {
        en: "Your grid then has {twice} in two cells, and no {lost}.",
        ko: "내 코드에서는 {twice}번이 두 칸에 있고 {lost}번이 사라집니다.",
    }
    first_difference_heading() { en: "Just after the first difference", ko: "처음 달라진 직후의 맵" }
    grid_yours() { en: "Your grid", ko: "내 코드의 맵" }
    grid_right() { en: "The right grid", ko: "올바른 맵" }
}
