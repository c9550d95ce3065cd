//! The words for `mistakes/catalogue/fish.rs`.

use super::{Entry, Words};

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "empty-blocks-fish",
        en: Words {
            title: "Fish avoid empty cells",
            does: "A fish turns away from an empty cell as from a wall. Leaving the shark's mark on the cell that it left does just the same.",
            why: "Only the wall and the shark block a fish. It moves into an empty cell.",
            fix: "Clear the shark's old cell on every jump, and turn a fish only for the wall or the shark.",
        },
        ko: Words {
            title: "물고기가 빈칸으로 이동하지 않음",
            does: "물고기가 빈칸을 벽처럼 보고 회전합니다. 상어가 떠난 칸의 상어 표시를 안 지워도 결과가 같습니다.",
            why: "물고기가 못 가는 곳은 범위 밖과 상어가 있는 칸뿐입니다. 빈칸으로는 갈 수 있습니다.",
            fix: "상어가 이동하면 원래 칸을 빈칸으로 바꾸고, 물고기는 범위 밖이거나 상어가 있을 때만 회전시키세요.",
        },
        wrong: "if inside(r, c) and grid[r][c] > 0:",
        right: "if inside(r, c) and (r, c) != shark:",
    },
    Entry {
        id: "fish-ignore-shark",
        en: Words {
            title: "Fish swim into the shark's cell",
            does: "It treats the shark's cell as any empty cell.",
            why: "A fish may not enter the shark's cell; it turns instead.",
            fix: "Pass the shark's cell to the function that moves the fish, and check it.",
        },
        ko: Words {
            title: "물고기가 상어 칸으로 이동함",
            does: "상어가 있는 칸을 그냥 빈칸으로 처리합니다.",
            why: "물고기는 상어가 있는 칸으로 갈 수 없고 회전해야 합니다.",
            fix: "물고기 이동 함수에 상어 좌표를 넘겨서 검사하세요.",
        },
        wrong: "if inside(r, c):",
        right: "if inside(r, c) and (r, c) != shark:",
    },
    Entry {
        id: "cell-order",
        en: Words {
            title: "Fish move in grid order",
            does: "It moves the fish row by row, as it finds them.",
            why: "They move in id order, and each swap changes where later fish start.",
            fix: "Loop over the ids, and look up each fish's cell when its turn comes.",
        },
        ko: Words {
            title: "물고기를 번호 순서로 이동시키지 않음",
            does: "맵을 위에서부터 돌면서 나오는 순서대로 물고기를 이동시킵니다.",
            why: "번호가 작은 물고기부터 이동해야 합니다. 자리를 바꿀 때마다 다음 물고기의 위치가 달라져서 순서가 중요합니다.",
            fix: "1번부터 16번까지 반복문을 돌리고, 위치는 그 물고기 차례에 찾으세요.",
        },
        wrong: "for row in grid:\n    for fish in row:",
        right: "for fish in range(1, 17):\n    r, c = find(fish)",
    },
    Entry {
        id: "last-fish-skipped",
        en: Words {
            title: "Fish 16 never moves",
            does: "Its loop over the fish stops at 15.",
            why: "Ids run from 1 to 16 inclusive.",
            fix: "End the loop after 16.",
        },
        ko: Words {
            title: "16번 물고기가 이동하지 않음",
            does: "물고기 반복문이 15번까지만 돕니다.",
            why: "물고기는 1번부터 16번까지 있습니다.",
            fix: "반복문 범위에 16도 넣으세요.",
        },
        wrong: "for fish in range(1, 16):",
        right: "for fish in range(1, 17):",
    },
    Entry {
        id: "eaten-fish-swims",
        en: Words {
            title: "Eaten fish keep moving",
            does: "It moves every fish in its table, eaten or not.",
            why: "An eaten fish is gone. Moving it puts it back on the grid, to be eaten again.",
            fix: "Mark a fish as eaten, and skip it.",
        },
        ko: Words {
            title: "먹힌 물고기가 계속 이동함",
            does: "먹혔는지 확인하지 않고 배열의 물고기를 전부 이동시킵니다.",
            why: "먹힌 물고기를 이동시키면 맵에 다시 생겨서 상어가 또 먹게 됩니다.",
            fix: "먹힌 물고기는 표시해 두고 건너뛰세요.",
        },
        wrong: "for fish in range(1, 17):\n    move(fish)",
        right: "for fish in range(1, 17):\n    if alive[fish]:\n        move(fish)",
    },
    Entry {
        id: "stale-position",
        en: Words {
            title: "A move into an empty cell is not recorded",
            does: "It updates the table of positions after a swap, but not after a move into an empty cell.",
            why: "Next round the fish starts from a cell that it has left.",
            fix: "Update the mover's position in both cases.",
        },
        ko: Words {
            title: "빈칸으로 이동할 때 좌표 갱신 누락",
            does: "다른 물고기와 자리를 바꿀 때만 좌표를 갱신하고, 빈칸으로 갈 때는 갱신하지 않습니다.",
            why: "다음 차례에 그 물고기가 예전 좌표에서 출발합니다.",
            fix: "빈칸으로 갈 때도 물고기 좌표를 갱신하세요.",
        },
        wrong: "if other:\n    pos[fish], pos[other] = new, old",
        right: "pos[fish] = new\nif other:\n    pos[other] = old",
    },
    Entry {
        id: "swapped-fish-stale",
        en: Words {
            title: "The swapped fish's position is not recorded",
            does: "After a swap it updates the mover's position, but not the other fish's.",
            why: "The other fish then starts its own move from its old cell.",
            fix: "Update both positions.",
        },
        ko: Words {
            title: "자리를 바꾼 상대의 좌표 갱신 누락",
            does: "자리를 바꾼 뒤 이동한 물고기의 좌표만 갱신하고 상대 물고기의 좌표는 그대로 둡니다.",
            why: "상대 물고기가 자기 차례에 예전 좌표에서 출발합니다.",
            fix: "두 물고기의 좌표를 모두 갱신하세요.",
        },
        wrong: "pos[fish] = new",
        right: "pos[fish] = new\nif other:\n    pos[other] = old",
    },
    Entry {
        id: "headings-not-swapped",
        en: Words {
            title: "Swapping fish trade headings",
            does: "When two fish swap, the ids change cells and the headings stay behind.",
            why: "A heading belongs to the fish, not to the cell.",
            fix: "Swap the headings with the ids, or store them by fish.",
        },
        ko: Words {
            title: "자리를 바꿀 때 방향은 안 옮김",
            does: "두 물고기의 번호만 swap하고 방향은 원래 칸에 그대로 둡니다.",
            why: "물고기는 자리를 바꿔도 자기 방향을 그대로 가져갑니다.",
            fix: "방향도 같이 swap하거나, 방향을 물고기 번호별로 저장하세요.",
        },
        wrong: "ids[a], ids[b] = ids[b], ids[a]",
        right: "ids[a], ids[b] = ids[b], ids[a]\ndirs[a], dirs[b] = dirs[b], dirs[a]",
    },
];
