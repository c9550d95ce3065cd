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
            title: "바다 밖으로 나갈 때만 점수를 기록함",
            does: "거리 1~3을 시도하다가 범위를 벗어날 때만 합계를 기록합니다.",
            why: "가장자리에서는 세 칸이 모두 바다 안입니다. 세 칸이 다 비어 있으면 사냥이 끝나는데도 합계가 기록되지 않습니다.",
            fix: "먹을 때마다 합계를 기록하세요.",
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
            title: "전부 먹은 경우를 기록하지 않음",
            does: "남은 물고기가 없으면 합계를 기록하기 전에 반환합니다.",
            why: "16마리를 모두 먹는 사냥이 136점으로 가장 좋은 경우입니다.",
            fix: "어떤 return보다도 먼저 합계를 기록하세요.",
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
            title: "마지막 사냥이 최댓값을 덮어씀",
            does: "사냥의 합계를 비교하지 않고 그대로 저장합니다.",
            why: "답은 마지막에 찾은 합계가 아니라 가장 큰 합계입니다.",
            fix: "최댓값을 유지하세요.",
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
            title: "첫 물고기를 합계에서 빠뜨림",
            does: "(0,0)의 물고기를 없애면서 합계는 0에서 시작합니다.",
            why: "그 물고기도 상어가 먹은 것이므로 합계에 들어갑니다.",
            fix: "칸을 비우기 전에 번호를 읽어 합계의 시작값으로 쓰세요.",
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
            title: "합계가 다른 갈래로 넘어감",
            does: "먹을 때마다 하나의 합계에 더하고 다시 빼지 않습니다.",
            why: "서로 다른 갈래의 식사는 대안일 뿐, 한 사냥에서 모두 먹는 것이 아닙니다.",
            fix: "새 합계는 인자로 넘기고 원래 합계는 그대로 두세요.",
        },
        wrong: "total += prey\ndfs(r, c)",
        right: "dfs(r, c, total + prey)",
    },
];
