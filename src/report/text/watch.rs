//! Where a watched program parts from the rules. `hunt` is the ids eaten so far, as `2 → 1`.

catalogue! {
    watch_long_source(kilobytes) {
        en: "Its variables were not watched: the source is over {kilobytes} KB.",
        ko: "소스가 {kilobytes}KB를 넘어 변수 추적은 건너뛰었습니다.",
    }
    watch_long_trace() {
        en: "Its variables were not watched to the end: the run is too long to record.",
        ko: "실행이 너무 길어 변수를 끝까지 추적하지 못했습니다.",
    }
    watch_no_probe() {
        en: "Its variables could not be watched: the copy that records them did not build.",
        ko: "변수 기록용 복사본이 빌드되지 않아 변수를 추적하지 못했습니다.",
    }
    watch_unlike() {
        en: "Its variables could not be watched: the copy that records them gave another result.",
        ko: "변수 기록용 복사본의 실행 결과가 원본과 달라 변수를 추적하지 못했습니다.",
    }
    watch_no_sea() {
        en: "It could not be followed: no variable was seen to hold the input's fish and then move them.",
        ko: "입력받은 물고기를 담아 이동시키는 변수를 찾지 못해 실행을 따라가지 못했습니다.",
    }
    watch_unexplained() {
        en: "Watching its variables did not show where it goes wrong.",
        ko: "변수를 추적했지만 어디서 틀리는지는 찾지 못했습니다.",
    }

    watch_row_of(fish) { en: "Fish {fish}'s row", ko: "{fish}번 물고기의 행" }
    watch_col_of(fish) { en: "Fish {fish}'s column", ko: "{fish}번 물고기의 열" }
    watch_place_of(fish) { en: "Fish {fish}'s cell", ko: "{fish}번 물고기의 위치" }
    watch_heading_of(fish) { en: "Fish {fish}'s heading", ko: "{fish}번 물고기의 방향" }
    watch_flag_of(fish) { en: "Fish {fish}'s eaten flag", ko: "{fish}번 물고기의 생존 여부" }
    watch_cell(cell) { en: "Cell {cell}", ko: "{cell} 칸" }

    watch_misread_title(what) { en: "{what} is wrong before any fish moves", ko: "{what} 값이 물고기가 움직이기 전부터 틀립니다" }
    watch_unrestored_title(what) { en: "{what} is not restored for the next branch", ko: "{what} 값이 다음 분기 전에 원상복구되지 않습니다" }
    watch_after_jump_title(what) { en: "{what} is wrong after the shark's jump", ko: "상어가 이동한 뒤 {what} 값이 틀립니다" }
    watch_miswritten_title(what) { en: "{what} is set wrongly", ko: "{what}에 잘못된 값이 들어갑니다" }
    watch_unwritten_title(what) { en: "{what} is not updated", ko: "{what} 값이 갱신되지 않습니다" }
    watch_blocked_title(cell) { en: "Cell {cell} stays blocked after the shark has left", ko: "상어가 떠난 {cell} 칸이 계속 막혀 있습니다" }
    watch_shifted_title() { en: "Headings and the table of steps are one apart", ko: "방향 번호와 dx, dy 배열의 인덱스가 하나씩 어긋납니다" }
    watch_offset_title(arrow) { en: "The step for heading {arrow} is wrong", ko: "{arrow} 방향의 dx, dy 값이 틀립니다" }

    watch_at_input() { en: "Once the input is read and the first fish eaten", ko: "입력을 읽고 첫 물고기를 먹은 시점에" }
    watch_at_start(hunt) { en: "In the branch that eats {hunt}", ko: "{hunt}번 물고기를 먹는 분기에서" }
    watch_at_move(hunt, fish) { en: "After the shark eats {hunt}, as fish {fish} moves", ko: "상어가 {hunt}번 물고기를 먹은 뒤 {fish}번 물고기가 이동할 때" }
    watch_became(when, element, value, line, truth) {
        en: "{when}, `{element}` became {value} at line {line}, but {truth}.",
        ko: "{when} {line}번째 줄에서 바꾼 `{element}` 값은 {value}인데, {truth}.",
    }
    watch_is_since(when, element, value, line, truth) {
        en: "{when}, `{element}` is {value}, as line {line} left it, but {truth}.",
        ko: "{when} `{element}` 값이 {line}번째 줄에서 넣은 {value} 그대로인데, {truth}.",
    }
    watch_is(when, element, value, truth) {
        en: "{when}, `{element}` is {value}, but {truth}.",
        ko: "{when} `{element}` 값이 {value}인데, {truth}.",
    }
    watch_no_value() { en: "empty", ko: "빈 값" }
    watch_was_swapped(fish, cell) { en: "fish {fish} was swapped into {cell}", ko: "{fish}번 물고기는 자리를 바꿔 {cell} 칸에 있어야 합니다" }
    watch_has_moved(fish, cell) { en: "fish {fish} moved to {cell}", ko: "{fish}번 물고기는 {cell} 칸으로 이동해야 합니다" }
    watch_is_in(fish, cell) { en: "fish {fish} is in {cell}", ko: "{fish}번 물고기는 {cell} 칸에 있어야 합니다" }
    watch_has_turned(fish, arrow) { en: "fish {fish} turned to {arrow} and keeps that heading", ko: "{fish}번 물고기는 회전한 {arrow} 방향을 유지해야 합니다" }
    watch_faces(fish, arrow) { en: "fish {fish} faces {arrow}", ko: "{fish}번 물고기는 {arrow} 방향이어야 합니다" }
    watch_is_alive(fish) { en: "fish {fish} is alive", ko: "{fish}번 물고기는 살아 있어야 합니다" }
    watch_is_eaten(fish) { en: "fish {fish} has been eaten", ko: "{fish}번 물고기는 이미 먹혔습니다" }
    watch_no_fish(cell) { en: "there is no fish in {cell}", ko: "{cell} 칸에는 물고기가 없어야 합니다" }
    watch_blocked(element, value, cell) {
        en: "{cell} is empty, but `{element}` is {value}, the same as the shark's own cell.",
        ko: "{cell} 칸은 빈칸인데 `{element}` 값이 상어가 있는 칸과 똑같이 {value}입니다.",
    }
    watch_shifted(arrow, number, element, means) {
        en: "Heading {arrow} is stored as {number}, but `{element}` is the step for {means}.",
        ko: "{arrow} 방향을 저장한 값은 {number}인데, `{element}` 값은 {means} 방향의 것입니다.",
    }
    watch_offset(element, value, arrow, right) {
        en: "`{element}` is {value}, but the step for {arrow} is {right}.",
        ko: "`{element}` 값이 {value}인데, {arrow} 방향이면 {right}이어야 합니다.",
    }

    watch_set_note(element, value) { en: "sets {element} to {value}", ko: "여기서 {element} = {value}" }
    watch_should_be_note(note, right) { en: "{note}; it should be {right}", ko: "{note} (맞는 값은 {right})" }
    watch_last_line_note() { en: "the last line seen to run", ko: "마지막으로 실행된 줄" }
    watch_guess_note() { en: "look here first", ko: "먼저 살펴볼 줄" }

    watch_after(hunt, sentence) { en: "After the shark eats {hunt}, {sentence}", ko: "상어가 {hunt}번 물고기를 먹은 뒤, {sentence}" }
    watch_then(sentence) { en: "Later, {sentence}", ko: "그 뒤 {sentence}" }
    watch_goes(fish, from, arrow, to) {
        en: "fish {fish}{arrow} in {from} should move to {to}.",
        ko: "{from} 칸의 {fish}번 물고기({arrow})는 {to} 칸으로 가야 합니다.",
    }
    watch_turns_and_goes(fish, from, faced, arrow, to) {
        en: "fish {fish}{faced} in {from} should turn to {arrow} and move to {to}.",
        ko: "{from} 칸의 {fish}번 물고기({faced})는 {arrow} 방향으로 회전해 {to} 칸으로 가야 합니다.",
    }
    watch_wrong_way_title(fish) { en: "Fish {fish} moves to the wrong cell", ko: "{fish}번 물고기가 엉뚱한 칸으로 이동합니다" }
    watch_wrong_way(cell) { en: "It ends up in {cell}.", ko: "그런데 {cell} 칸으로 갑니다." }
    watch_onto_shark(cell) { en: "It ends up in {cell}, where the shark is.", ko: "그런데 상어가 있는 {cell} 칸으로 갑니다." }
    watch_outside_title(fish) { en: "Fish {fish} moves out of the sea", ko: "{fish}번 물고기가 맵 밖으로 나갑니다" }
    watch_outside(element, value) { en: "It is moved with `{element}` at {value}, which is outside.", ko: "그런데 `{element}` 값이 범위 밖인 {value}인 채로 이동합니다." }
    watch_garbled_title(fish) { en: "The sea goes wrong at fish {fish}'s move", ko: "{fish}번 물고기가 이동할 차례에 맵이 어긋납니다" }
    watch_garbled() { en: "The program's sea never shows that move.", ko: "그런데 맵이 그 상태가 되지 않습니다." }
    watch_stays_title(fish) { en: "Fish {fish} misses its move", ko: "{fish}번 물고기가 자기 차례에 이동하지 않습니다" }
    watch_stays() { en: "It stays where it is.", ko: "그런데 제자리에 있습니다." }
    watch_again_title(fish) { en: "Fish {fish} moves twice", ko: "{fish}번 물고기가 두 번 이동합니다" }
    watch_again(fish) { en: "Instead fish {fish}, which has just moved, moves again.", ko: "그런데 방금 이동한 {fish}번 물고기가 또 움직입니다." }
    watch_eaten_title(fish) { en: "Fish {fish} moves after it has been eaten", ko: "이미 먹힌 {fish}번 물고기가 이동합니다" }
    watch_eaten(fish) { en: "Instead the eaten fish {fish} is moved.", ko: "그런데 이미 먹힌 {fish}번 물고기가 움직입니다." }
    watch_out_of_turn_title(fish) { en: "Fish {fish} is moved out of turn", ko: "{fish}번 물고기가 자기 차례가 아닌데 이동합니다" }
    watch_out_of_turn(fish) { en: "Instead fish {fish} is moved.", ko: "그런데 {fish}번 물고기가 움직입니다." }

    watch_later_start_title() { en: "A later branch starts from a changed sea", ko: "다음 분기가 원상복구되지 않은 맵에서 시작합니다" }
    watch_wrong_start_title() { en: "The sea is wrong after the shark's jump", ko: "상어가 이동한 뒤의 맵이 틀립니다" }
    watch_wrong_start() {
        en: "a round of moves starts from a sea that no jump leads to.",
        ko: "상어가 어디로 이동해도 나올 수 없는 맵에서 물고기들이 움직이기 시작합니다.",
    }
    watch_wrong_meal_title(fish) { en: "Fish {fish} is eaten, though it is out of reach", ko: "먹을 수 없는 {fish}번 물고기를 먹습니다" }
    watch_shark_faces(cell, arrow) { en: "it is in {cell}, facing {arrow}.", ko: "상어는 {cell} 칸에서 {arrow} 방향을 보고 있습니다." }
    watch_wrong_meal(fish, cell) {
        en: "Yet when the fish next move, fish {fish} in {cell} is gone.",
        ko: "그런데 물고기들이 다시 움직일 때 {cell} 칸의 {fish}번 물고기가 없어져 있습니다.",
    }
    watch_no_meal_title() { en: "The fish move again with none eaten", ko: "아무것도 먹지 않았는데 물고기들이 다시 움직입니다" }
    watch_no_meal() {
        en: "The fish then move once more, though none has been taken from the sea.",
        ko: "그런데 맵에서 없어진 물고기가 없는 채로 물고기들이 다시 움직입니다.",
    }
    watch_on_empty_title(cell) { en: "The shark lands on the empty cell {cell}", ko: "상어가 빈칸 {cell}에 들어갑니다" }
    watch_skipped_title(fish) { en: "The jump to fish {fish} is not tried", ko: "{fish}번 물고기를 먹는 경우를 탐색하지 않습니다" }
    watch_skipped(fish, cell) {
        en: "The best hunt goes on to fish {fish} in {cell}, and the program is never seen to.",
        ko: "최댓값은 {cell} 칸의 {fish}번 물고기를 먹어야 나오는데, 그 분기로 들어가지 않습니다.",
    }
    watch_no_round_title(fish) { en: "The hunt stops early, at fish {fish}", ko: "{fish}번 물고기를 먹고 탐색이 너무 일찍 끝납니다" }
    watch_no_round(fish) {
        en: "the fish should move, which puts fish {fish} in reach. They are never seen to.",
        ko: "물고기들이 이동하면 {fish}번 물고기를 먹을 수 있는데, 그 이동이 일어나지 않습니다.",
    }
    watch_not_kept_title(total) { en: "The best total, {total}, is reached but not kept", ko: "최댓값 {total}까지 도달하지만 답에 반영되지 않습니다" }
    watch_not_kept(hunt, element, total) {
        en: "The best hunt eats {hunt}. `{element}` does become {total}, but a smaller number is printed.",
        ko: "{hunt}번 물고기를 먹으면 최댓값입니다. `{element}` 값이 {total}까지 가는데도 더 작은 수를 출력합니다.",
    }
    watch_wrong_total_title() { en: "A total goes wrong", ko: "합계가 틀립니다" }
    watch_wrong_total(element, value) {
        en: "No fish was seen to move wrongly, but `{element}` becomes {value}, which no hunt adds up to.",
        ko: "물고기의 이동에서는 틀린 곳이 보이지 않는데, `{element}` 값이 어떤 순서로 먹어도 나올 수 없는 {value}입니다.",
    }
    watch_ends_title() { en: "It makes no wrong move before it fails", ko: "실행이 멈출 때까지 잘못된 이동은 없습니다" }
    watch_ends_in_move_title(fish) { en: "It does not get past fish {fish}'s move", ko: "{fish}번 물고기의 이동을 끝내지 못합니다" }
    watch_ends_in_move() { en: "The run gets no further.", ko: "실행이 여기서 더 나아가지 못합니다." }
    watch_ends(hunt) {
        en: "The last round of moves seen is the one after the shark eats {hunt}.",
        ko: "마지막으로 확인된 것은 상어가 {hunt}번 물고기를 먹은 뒤의 물고기 이동입니다.",
    }

    watch_yours() { en: "Your program", ko: "내 코드" }
    watch_rules() { en: "The rules", ko: "올바른 맵" }
}
