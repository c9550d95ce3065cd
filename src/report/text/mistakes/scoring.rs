//! The words for `mistakes/catalogue/scoring.rs`.

use super::{Entry, Words};

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "score-only-at-wall",
        en: Words {
            title: "The total counts only when a step leaves the sea",
            does: "It tries distances 1 to 3, and records the total only when one is outside.",
            why: "From an edge, all three cells are inside. If they are all empty, the hunt ends and its total is lost.",
            fix: "Record the total after every meal.",
        },
        ko: Words {
            title: "범위를 벗어날 때만 최댓값을 갱신함",
            does: "1~3칸을 가 보다가 범위를 벗어날 때만 최댓값을 갱신합니다.",
            why: "상어가 가장자리에 있으면 3칸이 모두 범위 안일 수 있습니다. 그 3칸이 다 빈칸이면 갱신 없이 끝납니다.",
            fix: "물고기를 먹을 때마다 최댓값을 갱신하세요.",
        },
        wrong: "if not inside(r, c):\n    best = max(best, total)",
        right: "total += prey\nbest = max(best, total)",
    },
    Entry {
        id: "last-meal-unscored",
        en: Words {
            title: "Eating every fish is not scored",
            does: "When no fish is left, it returns before recording the total.",
            why: "The hunt that eats all 16 is the best there is, at 136.",
            fix: "Record the total before any early return.",
        },
        ko: Words {
            title: "16마리를 다 먹은 경우를 놓침",
            does: "남은 물고기가 없으면 최댓값을 갱신하기 전에 return합니다.",
            why: "16마리를 다 먹으면 136점이고, 그것이 정답입니다.",
            fix: "return보다 먼저 최댓값을 갱신하세요.",
        },
        wrong: "if not any(alive):\n    return\nbest = max(best, total)",
        right: "best = max(best, total)\nif not any(alive):\n    return",
    },
    Entry {
        id: "last-hunt-wins",
        en: Words {
            title: "The last hunt overwrites the best",
            does: "It stores each hunt's total without comparing.",
            why: "The answer is the largest total, not the last one found.",
            fix: "Keep the maximum.",
        },
        ko: Words {
            title: "최댓값을 비교 없이 덮어씀",
            does: "경로가 끝날 때마다 그 점수를 그대로 답에 대입합니다.",
            why: "정답은 마지막으로 탐색한 점수가 아니라 가장 큰 점수입니다.",
            fix: "max로 갱신하세요.",
        },
        wrong: "best = total",
        right: "best = max(best, total)",
    },
    Entry {
        id: "first-meal-uncounted",
        en: Words {
            title: "The first fish is not counted",
            does: "It removes the fish at (0,0) but starts the total at 0.",
            why: "That fish is the shark's first meal, and counts.",
            fix: "Read its id before clearing the cell, and start the total with it.",
        },
        ko: Words {
            title: "처음 먹은 물고기를 점수에 안 더함",
            does: "(0,0)의 물고기를 없애기만 하고 점수는 0에서 시작합니다.",
            why: "(0,0)의 물고기도 상어가 먹은 것이라 점수에 들어갑니다.",
            fix: "칸을 비우기 전에 번호를 저장해서 시작 점수로 넘기세요.",
        },
        wrong: "grid[0][0] = 0\ndfs(0, 0, total=0)",
        right: "first, grid[0][0] = grid[0][0], 0\ndfs(0, 0, total=first)",
    },
    Entry {
        id: "score-not-restored",
        en: Words {
            title: "The total carries over between branches",
            does: "It adds every meal to one running total and never takes it back.",
            why: "Meals from different branches are alternatives, and no hunt eats them all.",
            fix: "Pass the new total as an argument, and leave the caller's as it is.",
        },
        ko: Words {
            title: "점수 원상복구 누락",
            does: "먹을 때마다 같은 변수에 점수를 더하고, 돌아와서 빼지 않습니다.",
            why: "다른 분기에서 먹은 물고기까지 합쳐져서 나올 수 없는 점수가 됩니다.",
            fix: "변수는 그대로 두고, 더한 값을 재귀 함수의 인자로 넘기세요.",
        },
        wrong: "total += prey\ndfs(r, c)",
        right: "dfs(r, c, total + prey)",
    },
];
