//! The message for an assistant. It speaks as the learner.

catalogue! {
    prompt_opening(language) {
        en: "My {language} program for the puzzle below is rejected. Please mend it with the smallest change.",
        ko: "아래 문제를 푼 제 {language} 코드가 통과하지 못합니다. 최소한만 바꿔서 고쳐 주세요.",
    }
    prompt_rules() {
        en: "## The puzzle\n\n\
             The input is four lines of four `id heading` pairs, one for each cell of a 4×4 grid, row by row from the top. \
             The ids are 1 to 16. Headings 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗.\n\n\
             1. The shark eats a fish, and takes its cell and its heading. It begins with the fish at the top left.\n\
             2. The living fish move once each, lowest id first. While the cell ahead is off the grid or holds the shark, a fish \
             turns 45° anticlockwise, and it keeps the heading that it ends with. It then trades places with what is ahead: \
             an empty cell, or another fish, whose heading stays.\n\
             3. The shark jumps along its heading to any cell with a fish, passing over fish and empty cells, and its old cell is \
             empty. Go back to 1 with that fish. With no fish along its heading, the hunt ends.\n\n\
             Print the largest sum of eaten ids that any hunt reaches, and nothing else.",
        ko: "## 문제\n\n\
             입력은 4줄이고, 줄마다 `번호 방향`이 4쌍 있습니다. 4×4 격자의 칸을 맨 윗줄부터 차례로 나타냅니다. \
             번호는 1~16이고, 방향 1~8은 ↑ ↖ ← ↙ ↓ ↘ → ↗입니다.\n\n\
             1. 상어는 물고기를 먹고 그 칸과 방향을 이어받습니다. 맨 처음에는 왼쪽 위 칸의 물고기를 먹습니다.\n\
             2. 살아 있는 물고기가 번호 순서대로 한 칸씩 갑니다. 앞 칸이 범위 밖이거나 상어가 있으면 갈 수 있을 때까지 반시계로 45°씩 돌고, \
             바뀐 방향은 유지됩니다. 앞 칸이 비었으면 그리로 가고, 다른 물고기가 있으면 자리를 바꿉니다. 상대의 방향은 그대로입니다.\n\
             3. 상어는 자기 방향에 있는 물고기 중 하나를 골라 1번으로 돌아갑니다. 중간의 물고기와 빈칸은 지나가고, 있던 칸은 빈칸이 됩니다. \
             그 방향에 물고기가 없으면 끝납니다.\n\n\
             먹은 번호의 합의 최댓값만 출력합니다.",
    }
    prompt_my_program() { en: "## My program", ko: "## 제 코드" }
    prompt_findings() {
        en: "## What a judge found by running it\n\nCells are (row,column), from 0. There may be more faults than it found.",
        ko: "## 채점기가 실행해서 확인한 것\n\n좌표는 (행,열)이고 0부터 셉니다. 찾지 못한 실수가 더 있을 수 있습니다.",
    }
    prompt_board(expected) { en: "The answer for this input is {expected}:", ko: "다음 입력의 정답은 {expected}입니다." }
    prompt_stdout() { en: "The program prints:", ko: "코드의 출력:" }
    prompt_stderr() { en: "On standard error:", ko: "표준 오류:" }
    prompt_right_stages(stages) { en: "No fault was seen in: {stages}", ko: "틀린 곳이 보이지 않은 단계: {stages}" }
    prompt_last_try() { en: "## A fix that was tried, and did not do", ko: "## 이미 해 봤지만 안 된 수정" }
    prompt_keep_my_design() {
        en: "It was another program, and not mine mended.",
        ko: "제 코드를 고친 것이 아니라 다른 코드였습니다.",
    }
    prompt_request() {
        en: "## What I need\n\nChange as little as you can. Keep my design, names and comments, and take out any debug prints. \
             Reply with the whole mended file in one code block.",
        ko: "## 부탁\n\n꼭 필요한 곳만 바꿔 주세요. 풀이 방식과 변수 이름, 주석은 그대로 두고 디버그 출력은 지워 주세요. \
             고친 파일 전체를 코드 블록 하나로 답해 주세요.",
    }
}
