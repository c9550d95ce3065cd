//! What the judge has found out about a failure.

catalogue! {
    evidence(boards, wrong) {
        en: "A model of this mistake matches your program on {boards} of {boards} boards, {wrong} of them wrong.",
        ko: "이 실수의 모델이 보드 {boards}개 중 {boards}개에서 프로그램과 같은 결과를 냅니다. 그중 {wrong}개가 오답입니다.",
    }
    evidence_for_both(boards, wrong) {
        en: "A model with both mistakes matches your program on {boards} of {boards} boards, {wrong} of them wrong. Neither does alone.",
        ko: "두 실수를 함께 넣은 모델이 보드 {boards}개 중 {boards}개에서 프로그램과 같은 결과를 냅니다. 그중 {wrong}개가 오답입니다. 하나만으로는 맞지 않습니다.",
    }
    parting_below_heading() { en: "Where it goes wrong on the board below", ko: "아래 반례에서 어긋나는 곳" }
    no_name() {
        en: "No mistake in the catalogue matches it, so here is only what its runs show.",
        ko: "목록에 있는 실수와는 일치하지 않아, 실행 결과로 확인된 것만 적습니다.",
    }
    no_pattern() {
        en: "No mistake in the catalogue matches it, and its failures show no clear pattern.",
        ko: "목록에 있는 실수와 일치하지 않고, 틀리는 보드에 뚜렷한 공통점도 없습니다.",
    }
    print_your_grid() {
        en: "To find the first wrong move, print your grid of ids after the fish move and judge it again.",
        ko: "처음 어긋나는 이동을 찾으려면, 물고기가 움직인 뒤의 번호 격자를 출력하게 해서 다시 채점해 보세요.",
    }

    same_everywhere_title() { en: "It does the same on every board", ko: "어떤 보드에서도 결과가 같음" }
    same_everywhere(boards) {
        en: "All {boards} boards ended alike. Check that it reads the board, 4 lines with no count before them, from standard input, and gets as far as printing the answer.",
        ko: "보드 {boards}개의 결과가 모두 같습니다. 표준 입력에서 보드(개수 줄 없이 4줄)를 읽는지, 답을 출력하는 데까지 가는지 확인하세요.",
    }
    before_shark_moves_title() { en: "Wrong before the shark ever moves", ko: "상어가 움직이기도 전에 틀림" }
    before_shark_moves(failures, boards) {
        en: "It fails {failures} of {boards} boards on which the shark starts facing a wall, where the answer is the first fish. Check that a jump cannot leave the sea on any side, how it reads ids and headings, the first meal, and what it prints last.",
        ko: "상어가 처음부터 벽을 보고 있어 첫 물고기가 곧 답인 보드 {boards}개 중 {failures}개에서 틀립니다. 상어가 바다 밖으로 나가지 못하게 하는 범위 검사, 번호와 방향을 읽는 부분, 첫 식사, 마지막 출력을 확인하세요.",
    }
    no_choice_title() { en: "Wrong with no choice to make", ko: "고를 것이 없어도 틀림" }
    no_choice(failures, boards) {
        en: "It is too low on {failures} of {boards} boards whose best hunt needs no backtracking, as it always takes the nearest fish or always the farthest. So even one hunt is played wrongly. Check the fishes' moves first, then the jump.",
        ko: "매번 가장 가까운(또는 가장 먼) 물고기만 먹으면 되어 되돌아갈 필요가 없는 보드 {boards}개 중 {failures}개에서 답이 작습니다. 사냥 하나를 진행하는 것부터 어긋납니다. 물고기의 이동을 먼저, 그다음 상어의 이동을 확인하세요.",
    }
    state_leaks_title() { en: "Right until the search branches: state leaks", ko: "탐색이 갈라지기 전까지는 맞음: 상태가 다른 갈래로 샘" }
    state_leaks(first, failures, later) {
        en: "It never falls short on {first} boards whose best hunt is the first one searched, but does on {failures} of {later} others. So a later branch seems to start from a sea that an earlier one changed. Copy or restore everything, deeply: the grid, each fish's cell and heading, who is eaten, the shark and the total.",
        ko: "최선의 사냥이 맨 처음 탐색되는 보드 {first}개에서는 모자란 적이 없는데, 그 밖의 보드 {later}개 중 {failures}개에서는 그 답에 이르지 못합니다. 앞 갈래가 바꿔 놓은 바다에서 다음 갈래가 시작되는 것으로 보입니다. 격자, 물고기마다의 위치와 방향, 먹혔는지 여부, 상어, 합계를 빠짐없이 깊은 복사하거나 되돌리세요.",
    }
    choice_unexplored_title() { en: "A legal hunt, but not the best", ko: "가능한 사냥이지만 최선이 아님" }
    choice_unexplored(failures) {
        en: "Each of its {failures} wrong answers is the total of a legal hunt, so a choice goes unexplored or unscored. Look for a `break`, an early `return`, a visited set or pruning.",
        ko: "오답 {failures}개가 모두 실제로 가능한 사냥의 합계입니다. 시도하지 않거나 기록하지 않는 선택지가 있습니다. `break`, 이른 `return`, 방문 표시, 가지치기를 살펴보세요.",
    }
    only_counts(failures, inside, others) {
        en: "It fails {failures} of {inside} such boards, and none of the {others} others.",
        ko: "그런 보드 {inside}개 중 {failures}개에서 틀리고, 나머지 {others}개에서는 모두 맞습니다.",
    }
    only_all_eaten_title() { en: "Wrong only when every fish is eaten", ko: "물고기를 전부 먹을 때만 틀림" }
    only_three_empty_title() {
        en: "Wrong only when the best hunt ends facing three empty cells",
        ko: "최선의 사냥이 빈칸 세 개를 앞에 두고 끝날 때만 틀림",
    }
    only_empty_ending_title() {
        en: "Wrong only when the best hunt ends facing empty cells",
        ko: "최선의 사냥이 빈칸을 앞에 두고 끝날 때만 틀림",
    }
    only_wall_ending_title() { en: "Wrong only when the best hunt ends facing a wall", ko: "최선의 사냥이 벽을 보고 끝날 때만 틀림" }
    check_ending() { en: "Check that the total is recorded however a hunt ends.", ko: "사냥이 어떻게 끝나든 합계가 기록되는지 확인하세요." }
    only_gap_title() { en: "Wrong only when the best hunt jumps over an empty cell", ko: "최선의 사냥이 빈칸을 뛰어넘을 때만 틀림" }
    only_three_title() { en: "Wrong only when the best hunt jumps three cells", ko: "최선의 사냥이 세 칸을 한 번에 갈 때만 틀림" }
    check_jump() { en: "Check the loop over the shark's distances.", ko: "상어의 이동 거리를 도는 반복문을 확인하세요." }
    only_long_title(meals) { en: "Wrong only on long hunts, of {meals} meals or more", ko: "{meals}마리 이상 먹는 긴 사냥에서만 틀림" }
    check_long() {
        en: "Check for a limit on depth, an array that is too short, or a type too small for 136.",
        ko: "깊이 제한, 너무 짧은 배열, 136을 담지 못하는 자료형이 있는지 확인하세요.",
    }
    only_empty_title() { en: "Wrong only once cells are empty", ko: "빈칸이 생긴 뒤에만 틀림" }
    check_empty() {
        en: "Check a fish's move into an empty cell, the cell that the shark leaves, and whatever one round hands to the next.",
        ko: "물고기가 빈칸으로 가는 경우, 상어가 떠난 칸, 다음 라운드로 넘어가는 값을 확인하세요.",
    }
    only_moving_title() { en: "Wrong only once the shark moves", ko: "상어가 움직인 뒤에만 틀림" }
    check_moving() { en: "The first meal, at least, is right.", ko: "적어도 첫 식사는 맞습니다." }
    too_low_title() { en: "Always too low", ko: "틀릴 때는 늘 작게 나옴" }
    too_low(failures) {
        en: "All {failures} wrong answers are below the best total.",
        ko: "오답 {failures}개가 모두 최댓값보다 작습니다.",
    }
    too_high_title() { en: "Higher than any legal hunt", ko: "어떤 사냥으로도 나올 수 없을 만큼 큼" }
    too_high(failures) {
        en: "All {failures} wrong answers are above the best total. Look for a jump that the rules forbid, or a fish counted twice or in the wrong branch.",
        ko: "오답 {failures}개가 모두 최댓값보다 큽니다. 규칙에 없는 이동을 하거나, 한 물고기를 두 번 또는 다른 갈래에서 더하는지 살펴보세요.",
    }
}
