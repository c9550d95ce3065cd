//! The words for `mistakes/catalogue/shark.rs`.

use super::{Entry, Words};

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "greedy",
        en: Words {
            title: "Always eats the biggest fish in reach",
            does: "At each jump it takes the largest id and never tries the others.",
            why: "A small fish can face a long run of meals, and a big one can face the wall.",
            fix: "Try every fish in reach, each on its own copy of the sea, and keep the best total.",
        },
        ko: Words {
            title: "가장 큰 물고기만 먹음 (그리디)",
            does: "매번 번호가 가장 큰 물고기를 먹고 나머지 경우는 탐색하지 않습니다.",
            why: "작은 물고기를 먹어야 더 많이 먹을 수도 있고, 큰 물고기를 먹으면 벽을 보고 바로 끝날 수도 있습니다.",
            fix: "먹을 수 있는 물고기마다 맵을 복사해서 완전 탐색하고 최댓값을 구하세요.",
        },
        wrong: "r, c = max(targets, key=fish_id)",
        right: "for r, c in targets:\n    dfs(copy.deepcopy(sea), r, c, total)",
    },
    Entry {
        id: "nearest-only",
        en: Words {
            title: "Tries only the nearest fish",
            does: "It stops looking after the first fish along the shark's heading.",
            why: "The shark may jump over fish, and a farther one may lead to more.",
            fix: "Go on along the heading until the wall; do not break or return after the first jump.",
        },
        ko: Words {
            title: "가장 가까운 물고기만 먹음",
            does: "상어 방향에서 첫 물고기를 찾으면 그 뒤는 보지 않습니다.",
            why: "상어는 물고기를 지나쳐 갈 수 있고, 먼 물고기를 먹는 쪽이 점수가 더 클 수 있습니다.",
            fix: "범위를 벗어날 때까지 계속 보세요. 첫 재귀 호출 뒤에 break나 return을 하면 안 됩니다.",
        },
        wrong: "if grid[r][c]:\n    return dfs(r, c)",
        right: "if grid[r][c]:\n    best = max(best, dfs(r, c))",
    },
    Entry {
        id: "short-reach",
        en: Words {
            title: "Never jumps three cells",
            does: "It tries distances 1 and 2 only.",
            why: "From the edge, the shark reaches three cells.",
            fix: "Let the distance run from 1 to 3 inclusive.",
        },
        ko: Words {
            title: "상어의 3칸 이동 누락",
            does: "상어가 1칸, 2칸 이동하는 경우만 탐색합니다.",
            why: "가장자리에 있는 상어는 3칸까지 갈 수 있습니다.",
            fix: "반복문 범위에 3도 넣으세요.",
        },
        wrong: "for k in range(1, 3):",
        right: "for k in range(1, 4):",
    },
    Entry {
        id: "empty-blocks-shark",
        en: Words {
            title: "An empty cell stops the shark",
            does: "It gives up on a heading at the first empty cell.",
            why: "The shark cannot land on an empty cell, but it can jump over one.",
            fix: "Skip an empty cell and go on; stop only at the wall.",
        },
        ko: Words {
            title: "상어가 빈칸을 지나가지 못함",
            does: "빈칸이 나오면 그 뒤의 칸은 보지 않습니다.",
            why: "상어는 빈칸에 멈출 수 없을 뿐이고 지나갈 수는 있습니다.",
            fix: "빈칸에서는 continue하고, 범위를 벗어날 때만 break하세요.",
        },
        wrong: "if grid[r][c] == 0:\n    break",
        right: "if grid[r][c] == 0:\n    continue",
    },
    Entry {
        id: "lands-on-empty",
        en: Words {
            title: "The shark lands on empty cells",
            does: "It jumps to an empty cell, eats nothing, and lets the fish move again.",
            why: "The shark may go only to a cell with a fish. Waiting in an empty one opens hunts that do not exist.",
            fix: "Search a cell only if a fish is in it.",
        },
        ko: Words {
            title: "상어가 빈칸으로 이동함",
            does: "상어가 빈칸으로 가서 아무것도 안 먹고, 물고기가 또 이동합니다.",
            why: "상어는 물고기가 있는 칸으로만 갈 수 있습니다. 빈칸으로 가면 불가능한 경우까지 탐색하게 됩니다.",
            fix: "물고기가 있는 칸에서만 재귀 호출하세요.",
        },
        wrong: "if inside(r, c):\n    dfs(r, c)",
        right: "if inside(r, c) and grid[r][c]:\n    dfs(r, c)",
    },
    Entry {
        id: "shark-keeps-heading",
        en: Words {
            title: "The shark keeps its first heading",
            does: "After the first meal, its heading never changes.",
            why: "After every meal the shark faces the way its prey did.",
            fix: "Take the heading from the fish just eaten.",
        },
        ko: Words {
            title: "상어 방향 갱신 누락",
            does: "상어가 처음 먹은 물고기의 방향을 끝까지 씁니다.",
            why: "상어는 물고기를 먹을 때마다 그 물고기의 방향이 됩니다.",
            fix: "방금 먹은 물고기의 방향을 넘기세요.",
        },
        wrong: "dfs(r, c, shark_dir)",
        right: "dfs(r, c, heading[prey])",
    },
    Entry {
        id: "wrong-cell-cleared",
        en: Words {
            title: "A long jump clears the wrong cell",
            does: "It clears the cell just before the target, not the one the shark left.",
            why: "The two are the same only for a jump of one. Otherwise a fish vanishes from the grid, and the old cell stays a wall.",
            fix: "Keep the shark's own cell in variables that the loop does not advance.",
        },
        ko: Words {
            title: "2칸 이상 이동할 때 다른 칸을 비움",
            does: "상어가 있던 칸이 아니라 도착하기 바로 전 칸을 비웁니다.",
            why: "1칸 이동할 때만 두 칸이 같습니다. 더 멀리 가면 중간의 물고기가 맵에서 사라지고, 원래 칸에는 상어 표시가 남습니다.",
            fix: "상어의 원래 좌표는 반복문에서 바꾸지 말고 따로 두세요.",
        },
        wrong: "grid[r - dr[d]][c - dc[d]] = 0",
        right: "grid[shark_r][shark_c] = 0",
    },
];
