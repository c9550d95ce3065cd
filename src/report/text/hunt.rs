//! Explaining a hunt. The terminal and the page share these sentences.

catalogue! {
    about_explain() { en: "Show the best hunt, move by move", ko: "최선의 사냥을 한 수씩 보여 줍니다" }
    help_board_file() {
        en: "A file with one board; `-` or none is standard input",
        ko: "보드 하나가 담긴 파일. `-`이거나 없으면 표준 입력",
    }
    help_moves() { en: "Also show every single fish's move", ko: "물고기 한 마리 한 마리의 이동도 표시" }
    help_tree() { en: "Show the whole search tree", ko: "탐색 트리 전체를 표시" }
    help_path() {
        en: "Follow your own choice of fish, such as 14,3,9",
        ko: "직접 고른 순서대로 먹기 (예: 14,3,9)",
    }
    help_html() { en: "Write an interactive page to this file", ko: "조작할 수 있는 웹 페이지를 이 파일에 저장" }
    help_open() { en: "Open the page in a browser", ko: "페이지를 브라우저로 열기" }
    expected_ids() {
        en: "expected fish ids from 1 to 16, separated by commas",
        ko: "1~16 사이의 물고기 번호를 쉼표로 구분해 적어 주세요",
    }
    wrote_page(file) { en: "Wrote {file}; open it in a browser.", ko: "{file} 파일을 만들었습니다. 브라우저로 열어 보세요." }
    not_our_page(file) {
        en: "{file} exists and is not a page written by shark, so it was left alone; choose another name",
        ko: "{file} 파일이 이미 있고 shark가 만든 페이지가 아니어서 그대로 두었습니다. 다른 이름을 쓰세요",
    }
    cannot_open_browser(file) {
        en: "no browser could be started; open {file} yourself",
        ko: "브라우저를 실행하지 못했습니다. {file} 파일을 직접 열어 주세요",
    }
    out_of_reach(fish, path, reach) {
        en: "fish {fish} is not in reach after {path}; in reach: {reach}",
        ko: "{path} 다음에는 {fish}번 물고기에 닿을 수 없습니다. 닿는 물고기: {reach}",
    }
    nothing_in_reach(fish, path) {
        en: "fish {fish} is not in reach after {path}; nothing is, and the hunt is over",
        ko: "{path} 다음에는 {fish}번 물고기에 닿을 수 없습니다. 닿는 물고기가 없어 사냥이 끝납니다",
    }

    best_summary(total, path) { en: "Best total: {total}, by eating {path}.", ko: "최댓값: {total} (먹는 순서 {path})" }
    greedy_summary(total, path) {
        en: "Always taking the biggest fish gives only {total}: {path}.",
        ko: "매번 가장 큰 물고기를 먹으면 {total}점에 그칩니다: {path}",
    }
    path_summary(total, path) { en: "Your path: {total}, by eating {path}.", ko: "고른 경로: {total}점 (먹는 순서 {path})" }
    path_keeps_best() { en: "It gives nothing away.", ko: "최댓값을 놓치지 않는 경로입니다." }
    path_costs(best, cost) {
        en: "It can end at {best} at most, {cost} below the best.",
        ko: "이 경로로는 많아야 {best}점으로, 최댓값보다 {cost}점 적습니다.",
    }
    grid_legend() {
        en: "S shark   · empty   [ ] in reach   ★ best jump   cells are (row,col) from 0",
        ko: "S 상어   · 빈칸   [ ] 닿는 물고기   ★ 최선의 선택   칸은 0부터 센 (행,열)",
    }
    meal_number(number) { en: "Meal {number}", ko: "{number}번째 식사" }
    shark_eats(fish, cell, heading, total) {
        en: "The shark eats fish {fish} at {cell} and faces {heading}. Total {total}.",
        ko: "상어가 {cell}의 {fish}번 물고기를 먹고 {heading} 방향을 봅니다. 합계 {total}.",
    }
    after_the_meal() { en: "After the meal", ko: "먹은 직후" }
    after_the_fish_move() { en: "After the fish move", ko: "물고기가 움직인 뒤" }
    jumps_heading() { en: "Jumps and their best totals", ko: "선택지와 그 뒤의 최댓값" }
    jump_to(fish, cell) { en: "{fish} at {cell}", ko: "{cell}의 {fish}번" }
    biggest_tag() { en: "biggest", ko: "가장 큼" }
    best_tag() { en: "best", ko: "최선" }
    no_jumps() { en: "None", ko: "없음" }
    ends_at_wall(total) {
        en: "The shark faces the wall. The hunt ends at {total}.",
        ko: "상어 앞이 벽입니다. 사냥은 {total}점으로 끝납니다.",
    }
    ends_at_empty(total) {
        en: "Only empty cells lie ahead. The hunt ends at {total}.",
        ko: "상어 앞에 빈칸뿐입니다. 사냥은 {total}점으로 끝납니다.",
    }

    after_fish(fish) { en: "After fish {fish}", ko: "{fish}번이 움직인 뒤" }
    fish_faces(fish, cell, heading) {
        en: "Fish {fish} at {cell} faces {heading}.",
        ko: "{cell}의 {fish}번 물고기는 {heading} 방향을 봅니다.",
    }
    fish_turns(fish, cell, faced, obstacle, degrees, heading) {
        en: "Fish {fish} at {cell} faces {faced}, is blocked by {obstacle}, and turns {degrees}° to {heading}.",
        ko: "{cell}의 {fish}번 물고기는 {faced} 방향에서 {obstacle}에 막혀 {degrees}° 돌아 {heading} 방향을 봅니다.",
    }
    the_wall() { en: "the wall", ko: "벽" }
    the_shark() { en: "the shark", ko: "상어" }
    the_wall_and_shark() { en: "the wall and the shark", ko: "벽과 상어" }
    it_swaps(other, cell) { en: "It swaps with fish {other} at {cell}.", ko: "{cell}의 {other}번과 자리를 바꿉니다." }
    it_moves(cell) { en: "It moves into the empty cell {cell}.", ko: "비어 있는 {cell} 칸으로 이동합니다." }

    tree_legend(positions) {
        en_one: "{positions} position. Each line is a meal; ★ marks the best hunt.",
        en: "{positions} positions. Each line is a meal; ★ marks the best hunt.",
        ko: "상태 {positions}개. 한 줄이 식사 한 번이고, ★ 표시가 최선의 사냥입니다.",
    }
    tree_goes_on(total, best) { en: "total {total}, best {best}", ko: "합계 {total}, 최대 {best}" }
    tree_ends(total) { en: "ends at {total}", ko: "{total}점으로 끝" }
}
