//! Explaining a hunt. The terminal and the page share these sentences.

catalogue! {
    about_explain() { en: "Show the best hunt, move by move", ko: "정답이 나오는 과정을 단계별로 보여 줍니다" }
    help_board_file() {
        en: "A file with one board; `-` or none is standard input",
        ko: "테스트 케이스 하나가 든 파일. 생략하거나 `-`이면 표준 입력",
    }
    help_moves() { en: "Also show every single fish's move", ko: "물고기 이동도 한 마리씩 보기" }
    help_tree() { en: "Show the whole search tree", ko: "탐색 트리 전체 보기" }
    help_path() {
        en: "Follow your own choice of fish, such as 14,3,9",
        ko: "먹을 물고기를 직접 고르기 (예: 14,3,9)",
    }
    help_html() { en: "Write an interactive page to this file", ko: "시각화 페이지를 이 파일로 저장" }
    help_open() { en: "Open the page in a browser", ko: "시각화 페이지를 브라우저로 열기" }
    expected_ids() {
        en: "expected fish ids from 1 to 16, separated by commas",
        ko: "물고기 번호(1~16)를 쉼표로 구분해서 적어 주세요",
    }
    wrote_page(file) { en: "Wrote {file}; open it in a browser.", ko: "{file} 파일을 만들었습니다. 브라우저로 열어 보세요." }
    not_our_page(file) {
        en: "{file} exists and is not a page written by shark, so it was left alone; choose another name",
        ko: "{file} 파일이 이미 있습니다. shark가 만든 페이지가 아니라서 덮어쓰지 않았으니 다른 이름을 써 주세요",
    }
    cannot_open_browser(file) {
        en: "no browser could be started; open {file} yourself",
        ko: "브라우저를 실행하지 못했습니다. {file} 파일을 직접 열어 주세요",
    }
    out_of_reach(fish, path, reach) {
        en: "fish {fish} is not in reach after {path}; in reach: {reach}",
        ko: "{path}번 물고기를 먹은 뒤에는 {fish}번을 먹을 수 없습니다. 먹을 수 있는 물고기: {reach}",
    }
    nothing_in_reach(fish, path) {
        en: "fish {fish} is not in reach after {path}; nothing is, and the hunt is over",
        ko: "{path}번 물고기를 먹은 뒤에는 {fish}번을 먹을 수 없습니다. 더 먹을 물고기가 없어 거기서 끝납니다",
    }

    best_summary(total, path) { en: "Best total: {total}, by eating {path}.", ko: "정답: {total} (먹는 순서 {path})" }
    greedy_summary(total, path) {
        en: "Always taking the biggest fish gives only {total}: {path}.",
        ko: "매번 번호가 가장 큰 물고기를 먹으면 {total}점밖에 안 됩니다: {path}",
    }
    path_summary(total, path) { en: "Your path: {total}, by eating {path}.", ko: "고른 경로: {total}점 (먹는 순서 {path})" }
    path_keeps_best() { en: "It gives nothing away.", ko: "최댓값이 나오는 경로입니다." }
    path_costs(best, cost) {
        en: "It can end at {best} at most, {cost} below the best.",
        ko: "이 경로로는 최대 {best}점이라 정답보다 {cost}점 모자랍니다.",
    }
    grid_legend() {
        en: "S shark   · empty   [ ] in reach   ★ best jump   cells are (row,col) from 0",
        ko: "S 상어   · 빈칸   [ ] 먹을 수 있는 물고기   ★ 최적   좌표는 (행,열), 0부터",
    }
    meal_number(number) { en: "Meal {number}", ko: "{number}단계" }
    shark_eats(fish, cell, heading, total) {
        en: "The shark eats fish {fish} at {cell} and faces {heading}. Total {total}.",
        ko: "상어가 {cell}의 {fish}번 물고기를 먹고 {heading} 방향이 됩니다. 현재 {total}점.",
    }
    after_the_meal() { en: "After the meal", ko: "먹은 직후" }
    after_the_fish_move() { en: "After the fish move", ko: "물고기 이동 후" }
    jumps_heading() { en: "Jumps and their best totals", ko: "먹을 물고기별 최대 점수" }
    jump_to(fish, cell) { en: "{fish} at {cell}", ko: "{cell}의 {fish}번" }
    biggest_tag() { en: "biggest", ko: "가장 큼" }
    best_tag() { en: "best", ko: "최적" }
    ends_at_wall(total) {
        en: "The shark faces the wall. The hunt ends at {total}.",
        ko: "상어 앞이 벽이라 {total}점으로 끝납니다.",
    }
    ends_at_empty(total) {
        en: "Only empty cells lie ahead. The hunt ends at {total}.",
        ko: "상어 앞에 빈칸뿐이라 {total}점으로 끝납니다.",
    }

    after_fish(fish) { en: "After fish {fish}", ko: "{fish}번 이동 후" }
    fish_faces(fish, cell, heading) {
        en: "Fish {fish} at {cell} faces {heading}.",
        ko: "{cell}의 {fish}번 물고기는 {heading} 방향입니다.",
    }
    fish_turns(fish, cell, faced, obstacle, degrees, heading) {
        en: "Fish {fish} at {cell} faces {faced}, is blocked by {obstacle}, and turns {degrees}° to {heading}.",
        ko: "{cell}의 {fish}번 물고기는 {faced} 방향인데 {obstacle}에 막혀 {degrees}° 회전해서 {heading} 방향이 됩니다.",
    }
    the_wall() { en: "the wall", ko: "벽" }
    the_shark() { en: "the shark", ko: "상어" }
    the_wall_and_shark() { en: "the wall and the shark", ko: "벽과 상어" }
    it_swaps(other, cell) { en: "It swaps with fish {other} at {cell}.", ko: "{cell}의 {other}번과 자리를 바꿉니다." }
    it_moves(cell) { en: "It moves into the empty cell {cell}.", ko: "비어 있는 {cell} 칸으로 이동합니다." }

    tree_legend(positions) {
        en_one: "{positions} position. Each line is a meal; ★ marks the best hunt.",
        en: "{positions} positions. Each line is a meal; ★ marks the best hunt.",
        ko: "탐색 트리의 노드는 {positions}개입니다. 한 줄이 먹은 물고기 한 마리이고, ★이 최적 경로입니다.",
    }
    tree_goes_on(total, best) { en: "total {total}, best {best}", ko: "현재 {total}, 최대 {best}" }
    tree_ends(total) { en: "ends at {total}", ko: "{total}점으로 끝" }
}
