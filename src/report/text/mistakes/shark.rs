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
            title: "가장 큰 물고기만 먹음",
            does: "매번 번호가 가장 큰 물고기를 고르고 나머지는 시도하지 않습니다.",
            why: "작은 물고기를 먹어야 길게 이어질 수도 있고, 큰 물고기가 벽을 보고 있을 수도 있습니다.",
            fix: "닿는 물고기를 모두 각자의 복사본에서 시도하고 최댓값을 고르세요.",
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
            title: "가장 가까운 물고기만 시도함",
            does: "상어의 방향에서 첫 물고기를 만나면 더 보지 않습니다.",
            why: "상어는 물고기를 뛰어넘을 수 있고, 먼 물고기가 더 나을 수 있습니다.",
            fix: "벽에 닿을 때까지 계속 보세요. 첫 시도 뒤에 break나 return을 하면 안 됩니다.",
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
            title: "세 칸 이동을 빠뜨림",
            does: "거리 1과 2만 시도합니다.",
            why: "가장자리에 있는 상어는 세 칸까지 갈 수 있습니다.",
            fix: "거리를 1부터 3까지, 3을 포함해 도세요.",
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
            title: "빈칸에서 상어가 멈춤",
            does: "빈칸을 만나면 그 너머를 보지 않습니다.",
            why: "상어는 빈칸에 설 수 없을 뿐, 빈칸을 지나갈 수는 있습니다.",
            fix: "빈칸은 건너뛰고 계속 보세요. 벽에서만 멈춥니다.",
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
            does: "빈칸으로 가서 아무것도 먹지 않고 물고기를 다시 움직입니다.",
            why: "상어는 물고기가 있는 칸으로만 갈 수 있습니다. 빈칸에서 기다리면 있을 수 없는 사냥이 생깁니다.",
            fix: "물고기가 있는 칸만 탐색하세요.",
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
            title: "상어의 방향이 바뀌지 않음",
            does: "첫 식사 뒤로 상어의 방향이 그대로입니다.",
            why: "상어는 먹을 때마다 그 물고기의 방향을 가집니다.",
            fix: "방금 먹은 물고기의 방향을 넘겨주세요.",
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
            title: "멀리 뛸 때 엉뚱한 칸을 비움",
            does: "상어가 있던 칸이 아니라 도착 칸의 바로 앞 칸을 비웁니다.",
            why: "두 칸은 한 칸 이동일 때만 같습니다. 그 밖에는 물고기 하나가 사라지고 원래 칸은 벽으로 남습니다.",
            fix: "상어의 원래 위치는 반복문이 바꾸지 않는 변수에 두세요.",
        },
        wrong: "grid[r - dr[d]][c - dc[d]] = 0",
        right: "grid[shark_r][shark_c] = 0",
    },
];
