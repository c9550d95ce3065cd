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
            title: "갈래끼리 물고기를 공유함 (얕은 복사)",
            does: "격자와 물고기 리스트는 복사하지만 리스트 안의 물고기는 복사하지 않습니다.",
            why: "두 리스트가 같은 객체를 가리키므로, 앞 갈래에서 바뀐 위치와 방향이 다음 갈래에 남습니다.",
            fix: "물고기를 하나하나 복사하세요. Java의 `addAll`, `clone`, `new ArrayList<>(list)`는 참조만 복사합니다.",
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
            title: "갈래끼리 격자를 공유함",
            does: "물고기 표는 복사하지만 격자는 모든 갈래가 하나를 함께 씁니다.",
            why: "다음 갈래가 앞 갈래가 남긴 격자에서 시작해 물고기 표와 어긋납니다.",
            fix: "갈래마다 격자의 모든 행을 복사하세요.",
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
            title: "되돌릴 때 방향을 빠뜨림",
            does: "한 갈래를 끝낸 뒤 물고기의 위치만 되돌리고 방향은 그대로 둡니다.",
            why: "물고기는 움직이며 회전하므로 앞 갈래의 회전이 다음 갈래에 남습니다.",
            fix: "위치와 함께 방향도 저장하고 되돌리세요.",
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
            title: "먹힌 표시를 되돌리지 않음",
            does: "격자는 되돌리지만 물고기의 생존 표시는 되돌리지 않습니다.",
            why: "한 갈래에서 먹힌 물고기도 다음 갈래에서는 살아서 움직여야 합니다.",
            fix: "갈래가 끝나면 먹은 물고기를 되살리거나 생존 표시도 복사하세요.",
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
            title: "백업 하나를 전체가 함께 씀",
            does: "백업을 전역 변수에 두어서 더 깊은 호출이 덮어씁니다.",
            why: "되돌릴 때 이 호출의 상태가 아니라 가장 깊은 곳의 상태가 돌아옵니다.",
            fix: "백업을 재귀 함수의 지역 변수로 만드세요.",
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
            title: "물고기가 움직이기 전에 백업함",
            does: "다음 선택지를 시도할 때 물고기가 움직이기 전의 바다로 되돌립니다.",
            why: "한 위치의 모든 선택지는 물고기가 움직인 뒤의 바다에서 시작해야 합니다.",
            fix: "물고기를 움직인 다음에 백업하세요.",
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
            title: "갈래 사이에 아무것도 되돌리지 않음",
            does: "앞 갈래가 남긴 바다에서 그대로 다음 선택지를 시도합니다.",
            why: "선택지는 서로 대안이므로 모두 같은 바다에서 시작해야 합니다.",
            fix: "갈래마다 깊은 복사본을 넘기거나, 끝난 뒤 전부 되돌리세요.",
        },
        wrong: "dfs(sea, r, c, total)",
        right: "dfs(copy.deepcopy(sea), r, c, total)",
    },
];
