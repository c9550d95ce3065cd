//! Causes that have nothing to do with the rules. Each sentence says what was seen, and no more.

catalogue! {
    fails_after_answer_title() { en: "It fails after printing its answer", ko: "답을 출력한 뒤에 에러가 납니다" }
    fails_after_answer(right, boards) {
        en: "On {right} of {boards} boards tried it prints the right answer, and only then fails. An online judge rejects that too.",
        ko: "돌려 본 입력 {boards}개 중 {right}개에서 정답을 출력하고 나서 비정상 종료합니다. 채점 서버도 이것을 런타임 에러로 처리합니다.",
    }
    end_with_zero() { en: "End with status 0, as `return 0;` in `int main()` does.", ko: "`int main()`의 `return 0;`처럼 종료 코드 0으로 끝나게 하세요." }
    writes_file_title() { en: "It writes its output to a file", ko: "출력이 파일로 나갑니다" }
    writes_file(line, path, right, boards) {
        en: "Line {line} names {path}. Its output goes there, with the right answer on {right} of {boards} boards tried, and no number goes to standard output. An online judge reads only standard output.",
        ko: "{line}번째 줄의 {path} 파일에 출력하고, 표준 출력으로는 숫자가 나오지 않습니다. 그 파일에 쓴 답은 입력 {boards}개 중 {right}개에서 맞습니다. 채점 서버는 표준 출력만 읽습니다.",
    }
    unflushed_title() { en: "Its output is never flushed", ko: "flush를 하지 않았습니다" }
    unflushed(boards, writer) {
        en: "It prints no number on any of {boards} boards. What is written to a {writer} is lost unless `flush()` or `close()` is called before the program ends.",
        ko: "입력 {boards}개 모두에서 숫자가 출력되지 않습니다. {writer}에 쓴 내용은 끝나기 전에 `flush()`나 `close()`를 호출해야 출력됩니다.",
    }
    unflushed_note() { en: "neither is called on this by name", ko: "이 변수에 둘 다 호출하지 않습니다" }
    reads_count_title() { en: "It reads a count of test cases first", ko: "테스트 케이스 개수를 먼저 읽습니다" }
    reads_count(right, boards) {
        en: "It fails as it is, but with a line `1` put before the board it runs to its end, and is right on {right} of {boards} boards tried. This problem's input has no count: it is the 4 lines of one board.",
        ko: "그대로는 틀리지만, 입력 맨 앞에 `1` 한 줄을 넣어 주면 끝까지 실행되고 {boards}개 중 {right}개를 맞힙니다. 이 문제의 입력은 개수 없이 맵 4줄뿐입니다.",
    }
    ignores_input_title() { en: "It does not read its input", ko: "입력을 읽지 않습니다" }
    ignores_input(answer, boards) {
        en: "It leaves standard input unread, and prints {answer} on all {boards} boards tried, and with no input at all. If the board is pasted into the source or comes from a file, read standard input instead.",
        ko: "표준 입력을 읽지 않고, 입력 {boards}개 모두에서, 그리고 입력이 아예 없어도 같은 값({answer})을 출력합니다. 예제를 코드에 붙여 넣었거나 파일에서 읽고 있다면 표준 입력을 읽도록 바꾸세요.",
    }

    undefined_title() { en: "Undefined behaviour", ko: "정의되지 않은 동작(UB)" }
    sanitizer_stops(line) {
        en: "Built with the compiler's run-time checks, it is stopped at line {line}.",
        ko: "컴파일러의 실행 중 검사(sanitizer)를 켜고 돌리면 {line}번째 줄에서 걸립니다.",
    }
    unset_variable() {
        en: "It uses a variable that was never set: filling such variables with other values changes its outcome.",
        ko: "초기화하지 않은 변수를 읽습니다. 그런 변수에 다른 값을 채워 두고 돌리면 결과가 달라집니다.",
    }
    optimisation_matters(optimised, unoptimised) {
        en: "On one board it gives {optimised} when built with `-O2`, as online judges do, and {unoptimised} with `-O0`, as an IDE's debug build does.",
        ko: "같은 입력의 결과가 채점 서버처럼 `-O2`로 빌드하면 {optimised}, IDE의 디버그 빌드처럼 `-O0`으로 빌드하면 {unoptimised}입니다.",
    }
    filling_matters(usual, filled) {
        en: "On one board it gives {usual} when built as online judges do, and {filled} when memory that it never set is filled with other values.",
        ko: "같은 입력의 결과가 채점 서버처럼 빌드하면 {usual}, 초기화하지 않은 메모리에 다른 값을 채워 두면 {filled}입니다.",
    }
    right_by_luck() {
        en: "Our optimised build is right on every board, but only by luck: another build is wrong on the board below, and so another judge may be.",
        ko: "최적화 빌드에서는 모든 입력을 맞히지만 우연입니다. 다르게 빌드하면 아래 입력에서 틀리므로 채점 서버에서도 틀릴 수 있습니다.",
    }
    undefined_but_right() {
        en: "It has undefined behaviour, so another compiler may give other answers.",
        ko: "정의되지 않은 동작(UB)이 있어서 컴파일러가 바뀌면 답이 달라질 수 있습니다.",
    }
    hash_order_title() { en: "Its answer depends on the order of a set", ko: "set의 순서에 따라 답이 달라집니다" }
    hash_order(usual, seed, other) {
        en: "On the board below it gives {usual} with `PYTHONHASHSEED=0`, and {other} with `PYTHONHASHSEED={seed}`. The hashes of strings, and so the order of a set of them, change on every run at an online judge. Use a list, or `sorted`.",
        ko: "아래 입력의 결과가 `PYTHONHASHSEED=0`이면 {usual}, `PYTHONHASHSEED={seed}`이면 {other}입니다. 채점 서버에서는 문자열의 해시값과 set의 순서가 실행할 때마다 바뀝니다. 리스트나 `sorted`를 쓰세요.",
    }
    hash_order_note() { en: "this makes a set, or takes a hash", ko: "여기서 set이나 해시값을 씁니다" }
    never_reads_title() { en: "It never reads its input, and prints no answer", ko: "입력을 읽지 않고, 답도 출력하지 않습니다" }
    never_reads(boards) {
        en: "On all {boards} boards tried it never reads its input, and prints nothing that could be an answer. A function alone is not enough here: read the board from standard input, call the function, and print the result.",
        ko: "입력 {boards}개 모두에서 표준 입력을 읽지 않고, 답도 출력하지 않습니다. 함수만 정의해서는 채점되지 않습니다. 표준 입력에서 맵을 읽고, 함수를 호출해서, 그 결과를 출력하세요.",
    }
    prints_nothing_title() { en: "It prints nothing", ko: "아무것도 출력하지 않습니다" }
    prints_nothing(boards) {
        en: "It ends normally on all {boards} boards tried, but prints nothing on standard output. Print the best total at the end.",
        ko: "입력 {boards}개 모두에서 정상 종료하지만 표준 출력이 비어 있습니다. 마지막에 최댓값을 출력하세요.",
    }
    no_answer_title() { en: "No answer is printed", ko: "답이 출력되지 않습니다" }
    no_answer(boards) {
        en: "On all {boards} boards tried it prints other things, but no answer: no line holds just a number. Print the best total on a line of its own.",
        ko: "디버그 출력만 있고 답은 없습니다(입력 {boards}개에서 확인). 최댓값을 한 줄에 따로 출력하세요.",
    }
    thrown_title() { en: "An exception keeps it from printing its answer", ko: "예외가 나서 답을 출력하지 못합니다" }
    thrown(line) {
        en: "It seems to end normally only because an exception is caught, or ends just one thread (line {line}). The code that prints the answer is skipped.",
        ko: "예외({line}번째 줄)가 코드에서 잡히거나 스레드 하나만 끝내기 때문에 정상 종료한 것처럼 보일 뿐입니다. 답을 출력하는 코드는 실행되지 않습니다.",
    }
    thrown_before_answer_title() { en: "An exception is hidden", ko: "예외가 났는데 그냥 넘어갑니다" }
    thrown_before_answer(line) {
        en: "An exception is caught, or ends just one thread (line {line}). The work that it cut short is left undone, and a number is printed all the same.",
        ko: "예외({line}번째 줄)가 코드에서 잡히거나 스레드 하나만 끝냅니다. 하던 계산은 끝나지 않았는데 숫자는 그대로 출력합니다.",
    }
    pointer_size_title() { en: "`sizeof` measures a pointer, and not the array", ko: "`sizeof`가 배열이 아니라 포인터의 크기를 잽니다" }
    pointer_size(name) {
        en: "`{name}` is a pointer, as an array parameter is even with its sizes written. So `sizeof({name})` is only 8 bytes or fewer, and the rest of the array is not copied or cleared.",
        ko: "`{name}` 변수는 포인터입니다. 배열 매개변수는 크기를 적어 두어도 포인터로 전달됩니다. 그래서 `sizeof({name})`의 값은 8바이트 이하이고, 배열의 나머지는 복사되거나 초기화되지 않습니다.",
    }
    pointer_size_note(name) { en: "the size of the pointer `{name}`", ko: "포인터 `{name}`의 크기" }
    several_readers_title() { en: "One reader swallows all the input", ko: "처음 만든 입력 객체가 입력을 모두 가져갑니다" }
    several_readers(line) {
        en: "It reads standard input through more than one reader; line {line} makes one. The first takes all the input into its buffer, so the next finds none. Make one reader at the start, and use it for every line.",
        ko: "표준 입력을 읽는 객체를 여러 번 만듭니다({line}번째 줄). 처음 만든 객체가 입력 전체를 버퍼로 가져가서 다음 객체는 읽을 것이 없습니다. 맨 처음에 하나만 만들어서 계속 쓰세요.",
    }
    several_readers_note() { en: "a new reader, with a buffer of its own", ko: "버퍼를 따로 가진 새 입력 객체" }
}
