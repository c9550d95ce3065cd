//! `mistakes`, `gen`, `stats` and `export`.

catalogue! {
    about_mistakes() { en: "List common mistakes, or explain one", ko: "흔한 실수를 나열하거나 하나를 설명합니다" }
    help_mistake_id() { en: "The mistake to explain", ko: "설명할 실수" }
    help_solve_mistake() {
        en: "Answer as a program with this mistake would",
        ko: "이 실수가 있는 프로그램처럼 답하기",
    }
    help_explain_mistake() {
        en: "Show where this mistake parts from the rules",
        ko: "이 실수가 규칙과 어긋나는 지점을 표시",
    }
    group_shark() { en: "The shark's jump", ko: "상어의 이동" }
    group_backtracking() { en: "Backtracking", ko: "백트래킹" }
    group_fish() { en: "The fishes' moves", ko: "물고기의 이동" }
    group_headings() { en: "Headings and turning", ko: "방향과 회전" }
    group_scoring() { en: "The total", ko: "합계" }
    mistakes_hint() {
        en: "`shark mistakes ID` explains one, with its fix and a board that shows it.",
        ko: "`shark mistakes ID`로 고치는 법과 반례를 볼 수 있습니다.",
    }
    why_heading() { en: "Why it is wrong", ko: "왜 틀렸나" }
    fix_heading() { en: "How to fix it", ko: "고치는 법" }
    example_heading() { en: "A board that shows it", ko: "반례" }
    parting_heading() { en: "Where it goes wrong", ko: "어긋나는 곳" }
    mistake_answers(answer, got) {
        en: "The answer is {answer}; with this mistake a program prints {got}.",
        ko: "정답은 {answer}, 이 실수가 있으면 출력은 {got}입니다.",
    }
    mistake_crashes(answer) {
        en: "The answer is {answer}; with this mistake a program crashes.",
        ko: "정답은 {answer}, 이 실수가 있으면 실행 중에 오류가 납니다.",
    }
    mistake_never_ends(answer) {
        en: "The answer is {answer}; with this mistake the search never ends, or overflows the stack.",
        ko: "정답은 {answer}, 이 실수가 있으면 탐색이 끝나지 않거나 스택이 넘칩니다.",
    }
    mistake_hides(answer, id) {
        en: "On this board the mistake still gives the right answer, {answer}. `shark gen --exposes {id}` finds a board where it does not.",
        ko: "이 보드에서는 실수가 있어도 정답({answer})이 나옵니다. 틀리는 보드는 `shark gen --exposes {id}` 명령으로 찾으세요.",
    }
    by_the_rules() { en: "By the rules", ko: "규칙대로라면" }
    with_the_mistake() { en: "With the mistake", ko: "실수가 있으면" }
    after_eating(path) { en: "After eating {path}:", ko: "{path}번까지 먹은 뒤:" }
    parts_at_meal() {
        en: "the sea is already wrong, before any fish moves.",
        ko: "물고기가 움직이기도 전에 바다가 이미 다릅니다.",
    }
    parts_at_swim(rule) { en: "a move goes wrong. By the rules: {rule}", ko: "물고기의 이동이 어긋납니다. 규칙대로라면 {rule}" }
    parts_at_restore(fish) {
        en: "it tries fish {fish} and comes back, but the sea is not as it was.",
        ko: "{fish}번을 먹어 보고 돌아왔는데 바다가 원래대로가 아닙니다.",
    }
    parts_at_total(got, total) {
        en: "it holds a total of {got}, not {total}.",
        ko: "합계가 {total}점이어야 하는데 {got}점입니다.",
    }
    parts_by_skipping(fish, cell, best) {
        en: "it never tries fish {fish} at {cell}, which leads to {best}.",
        ko: "{cell}의 {fish}번을 시도하지 않습니다. 그쪽으로 가면 {best}점입니다.",
    }
    parts_by_jumping(cell) {
        en: "it jumps to {cell}, where the shark cannot go.",
        ko: "상어가 갈 수 없는 {cell} 칸으로 이동합니다.",
    }
    parts_by_losing(total) {
        en: "the best hunt ends here at {total}, but that total does not become its answer.",
        ko: "최선의 사냥이 여기서 {total}점으로 끝나는데, 이 합계가 답에 반영되지 않습니다.",
    }
    parts_by_failing() { en: "it fails here, with no answer.", ko: "여기서 답을 내지 못하고 멈춥니다." }

    about_gen() { en: "Print seeded random boards", ko: "시드로 정해지는 무작위 보드를 출력합니다" }
    help_gen_count() { en: "How many boards", ko: "보드 개수" }
    help_seed() { en: "The same seed gives the same boards", ko: "시드가 같으면 같은 보드가 나옴" }
    help_score() { en: "Only boards with this answer", ko: "답이 이 값인 보드만" }
    help_min_meals() {
        en: "Only boards whose best hunt has at least this many meals",
        ko: "최선의 사냥에서 이만큼 이상 먹는 보드만",
    }
    help_exposes() { en: "Only boards that this mistake gets wrong", ko: "이 실수가 있으면 틀리는 보드만" }
    impossible_filter(meals, least, score) {
        en: "no such board exists: {meals} meals add up to at least {least}, which is more than {score}",
        ko: "그런 보드는 없습니다. {meals}마리를 먹으면 합계가 적어도 {least}점이어서 {score}점을 넘습니다",
    }
    no_match(tried, found) {
        en: "gave up after {tried} boards in a row did not match ({found} found); such boards are very rare or do not exist",
        ko: "연속으로 {tried}개의 보드가 조건에 맞지 않아 그만둡니다 ({found}개 찾음). 그런 보드는 매우 드물거나 없습니다",
    }
    progress_searching() { en: "Searching", ko: "찾는 중" }

    about_stats() {
        en: "Show how answers are spread, and how often each mistake bites",
        ko: "답의 분포와 실수별 오답 비율을 보여 줍니다",
    }
    help_stats_count() { en: "How many random boards to solve", ko: "풀어 볼 무작위 보드 개수" }
    help_sample() {
        en: "How many of them to run the mistakes on",
        ko: "그중 실수 모델을 돌려 볼 보드 개수",
    }
    stats_answers(boards, seed) {
        en: "Answers on uniform random boards (boards: {boards}, seed: {seed})",
        ko: "균등 무작위 보드의 답 (보드 {boards}개, 시드 {seed})",
    }
    stats_mean(mean, low, high, count) {
        en: "Mean {mean}, lowest {low}, highest {high}. Boards with the highest: {count}.",
        ko: "평균 {mean}, 최소 {low}, 최대 {high}. 최대가 나온 보드는 {count}개입니다.",
    }
    stats_mistakes(boards) {
        en: "How often each mistake gives a wrong outcome (boards: {boards})",
        ko: "실수별로 결과가 틀리는 비율 (보드 {boards}개)",
    }
    one_in(number) { en: "1 in {number}", ko: "{number}개 중 1개" }
    never_seen() { en: "not seen", ko: "없음" }

    about_export() { en: "Write the judge's test suite into a folder", ko: "채점용 테스트 케이스를 폴더에 저장합니다" }
    help_export_folder() { en: "The folder for NAME.in and NAME.out", ko: "NAME.in과 NAME.out을 저장할 폴더" }
    help_force() { en: "Replace files of the same names", ko: "이름이 같은 파일을 덮어쓰기" }
    would_overwrite(file) {
        en: "{file} already exists, so nothing was written; use another folder, or --force",
        ko: "{file} 파일이 이미 있어 아무것도 쓰지 않았습니다. 다른 폴더를 고르거나 --force를 붙이세요",
    }
    exported(cases, folder) {
        en: "Wrote {cases} test cases to {folder}.",
        ko: "{folder} 폴더에 테스트 케이스 {cases}개를 저장했습니다.",
    }
}
