//! `mistakes`, `gen` and `stats`.

catalogue! {
    about_mistakes() { en: "List common mistakes, or explain one", ko: "자주 하는 실수와 고치는 법을 보여 줍니다" }
    help_mistake_id() { en: "The mistake to explain", ko: "자세히 볼 실수" }
    help_solve_mistake() {
        en: "Answer as a program with this mistake would",
        ko: "이 실수를 넣은 코드의 출력 보기",
    }
    help_explain_mistake() {
        en: "Show where this mistake parts from the rules",
        ko: "이 실수를 하면 어디서부터 틀리는지 보기",
    }
    group_shark() { en: "The shark's jump", ko: "상어 이동" }
    group_backtracking() { en: "Backtracking", ko: "백트래킹" }
    group_fish() { en: "The fishes' moves", ko: "물고기 이동" }
    group_headings() { en: "Headings and turning", ko: "방향과 회전" }
    group_scoring() { en: "The total", ko: "점수 계산" }
    mistakes_hint() {
        en: "`shark mistakes ID` explains one, with its fix and a board that shows it.",
        ko: "고치는 법과 반례는 `shark mistakes ID`로 볼 수 있습니다.",
    }
    why_heading() { en: "Why it is wrong", ko: "틀리는 이유" }
    fix_heading() { en: "How to fix it", ko: "고치는 법" }
    example_heading() { en: "A board that shows it", ko: "반례" }
    parting_heading() { en: "Where it goes wrong", ko: "처음 틀리는 곳" }
    mistake_answers(answer, got) {
        en: "The answer is {answer}; with this mistake a program prints {got}.",
        ko: "정답은 {answer}인데, 이 실수를 하면 출력이 {got}입니다.",
    }
    mistake_crashes(answer) {
        en: "The answer is {answer}; with this mistake a program crashes.",
        ko: "정답은 {answer}인데, 이 실수를 하면 런타임 에러가 납니다.",
    }
    mistake_never_ends(answer) {
        en: "The answer is {answer}; with this mistake the search never ends, or overflows the stack.",
        ko: "정답은 {answer}인데, 이 실수를 하면 재귀가 끝나지 않아 시간 초과나 스택 오버플로가 납니다.",
    }
    mistake_hides(answer, id) {
        en: "On this board the mistake still gives the right answer, {answer}. `shark gen --exposes {id}` finds a board where it does not.",
        ko: "이 입력에서는 이 실수를 해도 정답({answer})이 나옵니다. 반례는 `shark gen --exposes {id}` 명령으로 찾을 수 있습니다.",
    }
    by_the_rules() { en: "By the rules", ko: "올바른 맵" }
    with_the_mistake() { en: "With the mistake", ko: "실수했을 때" }
    after_eating(path) { en: "After eating {path}:", ko: "{path}번 물고기를 먹은 뒤:" }
    parts_at_meal() {
        en: "the sea is already wrong, before any fish moves.",
        ko: "물고기가 이동하기 전인데 맵이 벌써 다릅니다.",
    }
    parts_at_swim(rule) { en: "a move goes wrong. By the rules: {rule}", ko: "물고기 이동이 틀립니다. 원래는 이렇게 이동해야 합니다. {rule}" }
    parts_at_restore(fish) {
        en: "it tries fish {fish} and comes back, but the sea is not as it was.",
        ko: "{fish}번을 먹는 분기에서 돌아온 뒤 맵이 원상복구되지 않습니다.",
    }
    parts_at_total(got, total) {
        en: "it holds a total of {got}, not {total}.",
        ko: "점수가 {total}점이어야 하는데 {got}점입니다.",
    }
    parts_by_skipping(fish, cell, best) {
        en: "it never tries fish {fish} at {cell}, which leads to {best}.",
        ko: "{cell}의 {fish}번을 먹는 경우를 탐색하지 않습니다. 그쪽으로 가면 {best}점까지 나옵니다.",
    }
    parts_by_jumping(cell) {
        en: "it jumps to {cell}, where the shark cannot go.",
        ko: "상어가 갈 수 없는 {cell} 칸으로 이동합니다.",
    }
    parts_by_losing(total) {
        en: "the best hunt ends here at {total}, but that total does not become its answer.",
        ko: "최적 경로가 여기서 {total}점으로 끝나는데, 이 점수로 최댓값을 갱신하지 않습니다.",
    }
    parts_by_failing() { en: "it fails here, with no answer.", ko: "여기서 답을 내지 못합니다." }

    about_gen() { en: "Print seeded random boards", ko: "랜덤 테스트 케이스를 만듭니다" }
    help_gen_count() { en: "How many boards", ko: "만들 개수" }
    help_seed() { en: "The same seed gives the same boards", ko: "랜덤 시드. 시드가 같으면 결과도 같음" }
    help_score() { en: "Only boards with this answer", ko: "정답이 N인 케이스만" }
    help_min_meals() {
        en: "Only boards whose best hunt has at least this many meals",
        ko: "최적 경로에서 N마리 이상 먹는 케이스만",
    }
    help_exposes() { en: "Only boards that this mistake gets wrong", ko: "이 실수의 반례만" }
    impossible_filter(meals, least, score) {
        en: "no such board exists: {meals} meals add up to at least {least}, which is more than {score}",
        ko: "그런 케이스는 없습니다. {meals}마리를 먹으면 최소 {least}점이라 {score}점이 될 수 없습니다",
    }
    no_match(tried, found) {
        en: "gave up after {tried} boards in a row did not match ({found} found); such boards are very rare or do not exist",
        ko: "{tried}개를 연달아 만들어도 조건에 맞는 케이스가 없어 중단합니다 ({found}개 찾음). 아주 드물거나 불가능한 조건입니다",
    }
    progress_searching() { en: "Searching", ko: "찾는 중" }

    about_stats() {
        en: "Show how answers are spread, and how often each mistake bites",
        ko: "정답 분포와 실수별 오답률을 보여 줍니다",
    }
    help_stats_count() { en: "How many random boards to solve", ko: "풀어 볼 랜덤 케이스 개수" }
    help_sample() {
        en: "How many of them to run the mistakes on",
        ko: "그중 실수를 넣은 코드로도 돌려 볼 개수",
    }
    stats_answers(boards, seed) {
        en: "Answers on uniform random boards (boards: {boards}, seed: {seed})",
        ko: "랜덤 케이스의 정답 분포 ({boards}개, 시드 {seed})",
    }
    stats_mean(mean, low, high, count) {
        en: "Mean {mean}, lowest {low}, highest {high}. Boards with the highest: {count}.",
        ko: "평균 {mean}, 최솟값 {low}, 최댓값 {high} (최댓값이 나온 케이스 {count}개)",
    }
    stats_mistakes(boards) {
        en: "How often each mistake gives a wrong outcome (boards: {boards})",
        ko: "실수별 오답률 (케이스 {boards}개)",
    }
    one_in(number) { en: "1 in {number}", ko: "{number}개에 1개꼴" }
    never_seen() { en: "not seen", ko: "안 나옴" }
}
