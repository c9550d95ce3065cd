//! Comparing debug output with the rules.

catalogue! {
    about_diff() {
        en: "Find the first wrong grid in your debug output",
        ko: "디버그 출력에서 처음으로 틀린 맵을 찾습니다",
    }
    help_diff_board() { en: "A file with the board that your program was given", ko: "내 코드에 넣은 입력 파일" }
    help_log() { en: "What it printed; `-` or none is standard input", ko: "내 코드의 출력. `-`이거나 없으면 표준 입력" }
    help_zero_based() { en: "The log numbers the fish 0 to 15", ko: "출력의 물고기 번호가 0~15일 때" }
    both_from_stdin() {
        en: "the board and the log cannot both come from standard input",
        ko: "입력과 출력을 둘 다 표준 입력에서 읽을 수는 없습니다",
    }
    log_too_big(file, limit) {
        en: "{file} is longer than the limit of {limit} MB for a log",
        ko: "{file} 파일이 출력 크기 제한({limit} MB)을 넘습니다",
    }
    no_grid(file) {
        en: "{file} holds no 4×4 grid of fish ids. Print yours after the fish move, with a line like this:",
        ko: "{file} 파일에서 물고기 번호가 적힌 4×4 맵을 찾지 못했습니다. 물고기가 이동한 뒤에 이렇게 출력해 보세요:",
    }
    all_grids_right(grids) {
        en_one: "The {grids} grid found is one that the rules produce.",
        en: "All {grids} grids found are ones that the rules produce.",
        ko: "찾은 맵 {grids}개는 모두 규칙대로 나올 수 있는 것입니다.",
    }
    wrong_grid(number, line) {
        en: "Grid {number}, at line {line} of the output, is the first that the rules cannot produce.",
        ko: "{number}번째 격자(출력의 {line}번째 줄)부터 규칙대로는 나올 수 없는 맵입니다.",
    }
    grids_heading() { en: "The grids that it prints on the board below", ko: "아래 반례에서 내 코드가 출력한 맵" }
    ids_from_zero() {
        en: "Its ids run from 0, and are shown here from 1.",
        ko: "출력의 번호는 0부터지만 여기서는 1부터로 바꿔 보여 줍니다.",
    }
    your_grid() { en: "Yours", ko: "내 맵" }
    closest_grid() { en: "Closest by the rules", ko: "가장 비슷한 올바른 맵" }
    closest_at_meal(path) {
        en: "The closest is the sea just after eating {path}.",
        ko: "가장 비슷한 것은 {path}번 물고기를 먹은 직후의 맵입니다.",
    }
    closest_in_round(path, fish) {
        en: "The closest is the sea after eating {path}, once fish {fish} has moved.",
        ko: "가장 비슷한 것은 {path}번 물고기를 먹고, {fish}번 물고기가 이동한 직후의 맵입니다.",
    }
    closest_after_round(path) {
        en: "The closest is the sea after eating {path}, once every fish has moved.",
        ko: "가장 비슷한 것은 {path}번 물고기를 먹고, 물고기가 모두 이동한 뒤의 맵입니다.",
    }
    fish_twice(fish) { en: "Fish {fish} is in yours twice or more.", ko: "내 맵에는 {fish}번 물고기가 두 칸 이상에 있습니다." }
    fish_missing(fish) { en: "Fish {fish} is missing from yours.", ko: "내 맵에는 {fish}번 물고기가 없습니다." }
    fish_uneaten(fish) {
        en: "Fish {fish} has been eaten, but is still in yours.",
        ko: "{fish}번 물고기는 이미 먹혔는데 내 맵에 남아 있습니다.",
    }
    parts_at_move(fish, rule) {
        en: "One wrong move, by fish {fish}, would give yours. By the rules: {rule}",
        ko: "{fish}번 물고기 하나만 잘못 이동하면 내 맵처럼 됩니다. 규칙대로라면 {rule}",
    }
    parts_at_moves(count, fish, rule) {
        en: "{count} wrong moves would give yours, starting with that of fish {fish}. By the rules: {rule}",
        ko: "{fish}번 물고기부터 모두 {count}마리가 잘못 이동하면 내 맵처럼 됩니다. 규칙대로라면 {rule}",
    }
    parts_near_move(fish, rule) {
        en: "The first move to touch a marked cell is that of fish {fish}. By the rules: {rule}",
        ko: "표시된 칸을 처음 지나는 것은 {fish}번 물고기입니다. 규칙대로라면 {rule}",
    }
    parts_before_moves() {
        en: "By the rules, no fish has moved in the marked cells since that meal.",
        ko: "규칙대로라면 그 물고기를 먹은 뒤로 표시된 칸을 지난 물고기는 없습니다.",
    }
    follows_backtrack() {
        en: "The grid before it was on another branch.",
        ko: "바로 앞에 출력된 맵은 다른 분기의 것입니다.",
    }
}
