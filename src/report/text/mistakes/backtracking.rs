//! The words for `mistakes/catalogue/backtracking.rs`.

use super::{Entry, Words};

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "shared-fish",
        en: Words {
            title: "Branches share the fish (shallow copy)",
            does: "It copies the grid and the list of fish, but not the fish in the list.",
            why: "Both lists hold the same objects, so one branch's moves and turns are still there when the next begins.",
            fix: "Copy each fish. In Java, `addAll`, `clone` and `new ArrayList<>(list)` copy only the references.",
        },
        ko: Words {
            title: "물고기 객체를 얕게 복사함",
            does: "맵과 물고기 리스트는 복사하지만 리스트 안의 물고기 객체는 복사하지 않습니다.",
            why: "두 리스트가 같은 객체를 가리켜서, 이전 분기에서 바뀐 위치와 방향이 다음 분기에도 남습니다.",
            fix: "물고기 객체까지 깊은 복사를 하세요. Java의 `addAll`, `clone`, `new ArrayList<>(list)`는 참조만 복사합니다.",
        },
        wrong: "saved = list(fish)",
        right: "saved = [copy.copy(f) for f in fish]",
    },
    Entry {
        id: "shared-grid",
        en: Words {
            title: "Branches share the grid",
            does: "It copies the table of fish, but every branch writes to one grid.",
            why: "The next branch starts on the grid that the last one left, which no longer agrees with the table.",
            fix: "Copy every row of the grid for each branch.",
        },
        ko: Words {
            title: "맵을 복사하지 않고 같이 씀",
            does: "물고기 배열은 복사하지만 맵은 모든 분기가 하나를 같이 씁니다.",
            why: "이전 분기가 바꿔 놓은 맵에서 다음 분기가 시작해서, 맵과 물고기 배열이 서로 안 맞게 됩니다.",
            fix: "분기마다 맵을 행까지 깊은 복사하세요.",
        },
        wrong: "new_grid = grid[:]",
        right: "new_grid = [row[:] for row in grid]",
    },
    Entry {
        id: "headings-not-restored",
        en: Words {
            title: "Backtracking forgets the headings",
            does: "After a branch it puts the fish back in their cells, but not back to their headings.",
            why: "Fish turn as they move, so the next branch starts with turns from the last.",
            fix: "Back up and restore the headings with the positions.",
        },
        ko: Words {
            title: "방향 원상복구 누락",
            does: "재귀에서 돌아온 뒤 물고기 위치만 복구하고 방향은 복구하지 않습니다.",
            why: "물고기는 이동하면서 회전도 하므로, 이전 분기에서 바뀐 방향이 다음 분기에 남습니다.",
            fix: "위치를 백업하고 복구할 때 방향도 같이 하세요.",
        },
        wrong: "dfs(deepcopy(grid), heading)",
        right: "dfs(deepcopy(grid), deepcopy(heading))",
    },
    Entry {
        id: "eaten-not-restored",
        en: Words {
            title: "An eaten fish stays eaten in other branches",
            does: "It restores the grid, but not the flags that say which fish are alive.",
            why: "A fish eaten in one branch is alive in the next, and must move there.",
            fix: "Mark the prey alive again after its branch, or copy the flags too.",
        },
        ko: Words {
            title: "먹은 물고기 원상복구 누락",
            does: "맵은 복구하지만 물고기의 생존 여부는 복구하지 않습니다.",
            why: "이전 분기에서 먹은 물고기도 다음 분기에서는 살아 있으니 이동해야 합니다.",
            fix: "재귀에서 돌아오면 먹은 물고기를 다시 살리거나, 생존 여부 배열도 복사하세요.",
        },
        wrong: "alive[prey] = False\ndfs(r, c)",
        right: "alive[prey] = False\ndfs(r, c)\nalive[prey] = True",
    },
    Entry {
        id: "single-backup",
        en: Words {
            title: "One backup for the whole search",
            does: "It keeps its backup in a global, which each deeper call overwrites.",
            why: "A restore then loads the deepest snapshot, not this call's.",
            fix: "Make the backup a local variable of the recursive function.",
        },
        ko: Words {
            title: "백업 배열을 전역 변수로 둠",
            does: "백업 배열이 전역 변수라서 다음 재귀 호출이 덮어씁니다.",
            why: "복구하면 지금 깊이의 상태가 아니라 더 깊은 호출이 저장한 상태로 돌아갑니다.",
            fix: "백업 배열을 재귀 함수 안의 지역 변수로 선언하세요.",
        },
        wrong: "def dfs(r, c):\n    global backup\n    backup = deepcopy(sea)",
        right: "def dfs(r, c):\n    backup = deepcopy(sea)",
    },
    Entry {
        id: "early-snapshot",
        en: Words {
            title: "The backup is taken before the fish move",
            does: "Between jumps it restores the sea to before this round's moves.",
            why: "Every jump from one position starts from the sea after the fish have moved.",
            fix: "Take the backup after moving the fish.",
        },
        ko: Words {
            title: "물고기 이동 전에 백업함",
            does: "다음 분기로 넘어갈 때 물고기가 이동하기 전의 맵으로 복구합니다.",
            why: "상어가 어느 칸으로 가든, 물고기 이동이 끝난 맵에서 시작해야 합니다.",
            fix: "물고기를 이동시킨 다음에 백업하세요.",
        },
        wrong: "backup = deepcopy(sea)\nmove_fish(sea)",
        right: "move_fish(sea)\nbackup = deepcopy(sea)",
    },
    Entry {
        id: "no-backtracking",
        en: Words {
            title: "Nothing is undone between branches",
            does: "It tries the next jump on whatever sea the last branch left.",
            why: "Each jump is an alternative to the others, so each must start from the same sea.",
            fix: "Give each branch a deep copy, or restore everything after it.",
        },
        ko: Words {
            title: "백트래킹 원상복구 누락",
            does: "이전 분기가 바꿔 놓은 맵 그대로 다음 분기를 탐색합니다.",
            why: "각 분기는 서로 다른 경우의 수라서 모두 같은 맵에서 시작해야 합니다.",
            fix: "깊은 복사한 맵을 넘기거나, 재귀에서 돌아온 뒤 전부 원상복구하세요.",
        },
        wrong: "dfs(sea, r, c, total)",
        right: "dfs(copy.deepcopy(sea), r, c, total)",
    },
];
