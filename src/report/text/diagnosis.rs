//! What the judge has found out about a failure. Each sentence says what was seen, and no more.

catalogue! {
    compiler_warns() { en: "The compiler warns", ko: "컴파일러 경고" }

    evidence(boards, wrong) {
        en: "A model of this mistake matches your program on {boards} of {boards} boards, {wrong} of them wrong.",
        ko: "같은 실수를 넣은 코드와 입력 {boards}개 모두에서 출력이 같습니다. 그중 {wrong}개는 틀린 답입니다.",
    }
    evidence_for_both(boards, wrong) {
        en: "A model with both mistakes matches your program on {boards} of {boards} boards, {wrong} of them wrong. Neither does alone.",
        ko: "두 실수를 함께 넣은 코드와 입력 {boards}개 모두에서 출력이 같습니다. 그중 {wrong}개는 틀린 답입니다. 하나만 넣어서는 같아지지 않습니다.",
    }
    parting_below_heading() { en: "Where that mistake goes wrong on the board below", ko: "아래 반례에서 이 실수가 드러나는 곳" }
    no_name() { en: "No mistake in the catalogue matches it.", ko: "자주 하는 실수 목록에는 같은 것이 없습니다." }
    unproven_name(ids, boards) {
        en: "It matches `{ids}` on the {boards} boards run, but those are not enough to name it. A larger `--budget` may settle that.",
        ko: "돌려 본 입력 {boards}개에서는 `{ids}` 실수와 출력이 같지만, 단정하기에는 부족합니다. `--budget`을 늘리면 가려질 수도 있습니다.",
    }
    print_your_grid() {
        en: "If it prints its grid of ids after the fish move, the judge compares each one with the rules.",
        ko: "물고기가 이동한 뒤의 맵(번호)을 출력하게 해 두면, 채점할 때 규칙대로인지 하나씩 비교해 줍니다.",
    }

    same_everywhere_title() { en: "It does the same on every board tried", ko: "어떤 입력을 넣어도 결과가 같습니다" }
    same_everywhere(boards) {
        en: "All {boards} boards ended alike, though their answers differ.",
        ko: "정답이 제각각인 입력 {boards}개에서 모두 같은 결과가 나왔습니다.",
    }
    before_shark_moves_title() { en: "Wrong even where the shark cannot move", ko: "상어가 움직일 수 없는 입력에서도 틀립니다" }
    before_shark_moves(failures, boards) {
        en: "It fails {failures} of {boards} boards on which the shark starts facing a wall, where the answer is the first fish.",
        ko: "상어가 처음부터 벽을 보고 있어서 첫 물고기 번호가 곧 답인 입력 {boards}개 중 {failures}개에서 틀립니다.",
    }
    no_choice_title() { en: "Wrong even where no backtracking is needed", ko: "백트래킹이 필요 없는 입력에서도 틀립니다" }
    no_choice(failures, boards) {
        en: "It fails {failures} of {boards} boards whose best hunt always takes the nearest fish, or always the farthest.",
        ko: "매번 가장 가까운(또는 가장 먼) 물고기만 먹으면 최댓값이 나오는 입력 {boards}개 중 {failures}개에서 틀립니다.",
    }
    state_leaks_title() { en: "It finds the first hunt, but loses later ones", ko: "첫 분기는 찾는데, 그 뒤의 분기를 놓칩니다" }
    state_leaks(first, failures, later) {
        en: "It never falls short on {first} boards whose best hunt comes first in a search from one end, but does on {failures} of {later} others. A copy or a restore that leaves something out gives this pattern.",
        ko: "최댓값이 탐색의 맨 첫 분기에서 나오는 입력 {first}개에서는 정답보다 작은 적이 없는데, 나머지 {later}개 중 {failures}개에서는 작게 나옵니다. 깊은 복사나 백트래킹 원상복구를 빠뜨렸을 때 이런 양상이 나타납니다.",
    }
    choice_unexplored_title() { en: "A legal hunt, but not the best", ko: "나올 수 있는 점수이지만 최댓값이 아닙니다" }
    choice_unexplored(failures) {
        en: "Each of its {failures} wrong answers is a total that some legal hunt passes through.",
        ko: "틀린 답 {failures}개가 모두, 규칙대로 먹다 보면 실제로 거치는 점수입니다.",
    }
    only_counts(failures, inside, others) {
        en: "It fails {failures} of {inside} such boards, and none of the {others} others tried.",
        ko: "그런 입력 {inside}개 중 {failures}개에서 틀리고, 돌려 본 나머지 {others}개는 모두 맞힙니다.",
    }
    only_all_eaten_title() { en: "It failed only where every fish is eaten", ko: "물고기를 전부 먹는 입력에서만 틀렸습니다" }
    only_three_empty_title() {
        en: "It failed only where the best hunt ends facing three empty cells",
        ko: "상어 앞이 빈칸 세 개라서 끝나는 입력에서만 틀렸습니다",
    }
    only_empty_ending_title() {
        en: "It failed only where the best hunt ends facing empty cells",
        ko: "상어 앞이 빈칸뿐이라서 끝나는 입력에서만 틀렸습니다",
    }
    only_wall_ending_title() {
        en: "It failed only where the best hunt ends facing a wall",
        ko: "상어가 벽을 보고 끝나는 입력에서만 틀렸습니다",
    }
    only_gap_title() {
        en: "It failed only where the best hunt jumps over an empty cell",
        ko: "상어가 빈칸을 건너뛰어야 하는 입력에서만 틀렸습니다",
    }
    only_three_title() {
        en: "It failed only where the best hunt jumps three cells",
        ko: "상어가 한 번에 세 칸을 가야 하는 입력에서만 틀렸습니다",
    }
    only_long_title(meals) {
        en: "It failed only on long hunts, of {meals} meals or more",
        ko: "{meals}마리 이상 먹는 입력에서만 틀렸습니다",
    }
    only_empty_title() {
        en: "It failed only where the shark can go on after its second meal",
        ko: "두 마리를 먹은 뒤에도 상어 앞에 칸이 남는 입력에서만 틀렸습니다",
    }
    only_moving_title() { en: "It failed only where the shark can move", ko: "상어가 움직일 수 있는 입력에서만 틀렸습니다" }
    too_low_title() { en: "Always too low", ko: "틀릴 때는 항상 정답보다 작습니다" }
    too_low(failures) {
        en: "All {failures} wrong answers are below the best total.",
        ko: "틀린 답 {failures}개가 모두 최댓값보다 작습니다.",
    }
    too_high_title() { en: "Higher than any legal hunt", ko: "규칙대로는 나올 수 없을 만큼 큽니다" }
    too_high(failures) {
        en: "All {failures} wrong answers are above the best total.",
        ko: "틀린 답 {failures}개가 모두 최댓값보다 큽니다.",
    }
}
