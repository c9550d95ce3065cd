//! Comparing debug output with the rules.

catalogue! {
    about_diff() {
        en: "Find the first wrong grid in your debug output",
        ko: "디버그 출력에서 처음으로 틀린 격자를 찾습니다",
    }
    help_diff_board() { en: "A file with the board that your program was given", ko: "프로그램에 넣은 보드가 담긴 파일" }
    help_log() { en: "What it printed; `-` or none is standard input", ko: "프로그램의 출력. `-`이거나 없으면 표준 입력" }
    help_zero_based() { en: "The log numbers the fish 0 to 15", ko: "출력의 물고기 번호가 0~15임" }
    both_from_stdin() {
        en: "the board and the log cannot both come from standard input",
        ko: "보드와 출력을 둘 다 표준 입력에서 읽을 수는 없습니다",
    }
    log_too_big(file, limit) {
        en: "{file} is longer than the limit of {limit} MB for a log",
        ko: "{file} 파일이 출력 크기 제한({limit} MB)을 넘습니다",
    }
    no_grid(file) {
        en: "{file} holds no 4×4 grid of fish ids. Print yours after the fish move, with a line like this:",
        ko: "{file} 파일에 물고기 번호의 4×4 격자가 없습니다. 물고기가 움직인 뒤에 이런 줄을 넣어 출력하세요:",
    }
    all_grids_right(grids) {
        en_one: "The {grids} grid found is one that the rules produce.",
        en: "All {grids} grids are ones that the rules produce.",
        ko: "격자 {grids}개 모두 규칙대로 나올 수 있는 것입니다.",
    }
    look_beyond_grids() {
        en: "If the answer is wrong, look at which jumps are tried, and at how the total is kept.",
        ko: "그래도 답이 틀린다면 어떤 이동을 시도하는지, 합계를 어떻게 관리하는지 살펴보세요.",
    }
    wrong_grid(number, line) {
        en: "Grid {number}, at line {line} of the output, is the first that the rules cannot produce.",
        ko: "{number}번째 격자(출력의 {line}행)가 규칙으로는 나올 수 없는 첫 격자입니다.",
    }
    grids_heading() { en: "The grids that it prints on the board below", ko: "아래 반례에서 프로그램이 출력한 격자" }
    ids_from_zero() {
        en: "Its ids run from 0, and are shown here from 1.",
        ko: "출력의 번호는 0부터이지만 여기서는 1부터로 표시합니다.",
    }
    your_grid() { en: "Yours", ko: "내 격자" }
    closest_grid() { en: "Closest by the rules", ko: "규칙상 가장 가까운 격자" }
    closest_at_meal(path) {
        en: "The closest is the sea just after eating {path}.",
        ko: "가장 가까운 것은 {path}번까지 먹은 직후의 바다입니다.",
    }
    closest_in_round(path, fish) {
        en: "The closest is the sea after eating {path}, once fish {fish} has moved.",
        ko: "가장 가까운 것은 {path}번까지 먹고 {fish}번 물고기까지 움직인 바다입니다.",
    }
    closest_after_round(path) {
        en: "The closest is the sea after eating {path}, once every fish has moved.",
        ko: "가장 가까운 것은 {path}번까지 먹은 뒤 물고기가 모두 움직인 바다입니다.",
    }
    fish_twice(fish) {
        en: "Fish {fish} is in yours twice: a cell that it left was not updated.",
        ko: "{fish}번이 두 군데에 있습니다. 떠난 칸을 갱신하지 않았습니다.",
    }
    fish_missing(fish) {
        en: "Fish {fish} is missing from yours: it was overwritten, or eaten and not put back.",
        ko: "{fish}번이 사라졌습니다. 덮어썼거나, 먹은 뒤 되돌리지 않았습니다.",
    }
    fish_uneaten(fish) { en: "Fish {fish} has been eaten, but is still in yours.", ko: "{fish}번은 이미 먹혔는데 아직 남아 있습니다." }
    parts_at_move(fish, rule) {
        en: "They part at the move of fish {fish}. By the rules: {rule}",
        ko: "{fish}번의 이동에서 어긋납니다. 규칙대로라면 {rule}",
    }
    parts_at_moves(count, fish, rule) {
        en: "{count} wrong moves would give yours, starting with that of fish {fish}. By the rules: {rule}",
        ko: "{fish}번의 이동부터 모두 {count}차례 어긋나면 내 격자가 됩니다. 규칙대로라면 {rule}",
    }
    parts_near_move(fish, rule) {
        en: "The first move to touch a marked cell is that of fish {fish}. By the rules: {rule}",
        ko: "표시된 칸을 처음 건드리는 것은 {fish}번의 이동입니다. 규칙대로라면 {rule}",
    }
    parts_before_moves() {
        en: "No fish has moved in the marked cells since that meal.",
        ko: "그 식사 뒤로 표시된 칸에서 움직인 물고기는 없습니다.",
    }
    follows_backtrack() {
        en: "The grid before it was on another branch, so check what is restored when the search goes back.",
        ko: "바로 앞 격자는 다른 갈래의 것입니다. 탐색이 되돌아올 때 무엇을 복원하는지 확인하세요.",
    }
}
