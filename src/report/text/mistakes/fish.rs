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
            title: "물고기가 빈칸을 피함",
            does: "물고기가 빈칸을 벽처럼 여기고 회전합니다. 상어가 떠난 칸에 상어 표시를 남겨 두어도 결과가 똑같습니다.",
            why: "물고기를 막는 것은 벽과 상어뿐입니다. 빈칸으로는 이동합니다.",
            fix: "이동할 때마다 상어가 있던 칸을 비우고, 물고기는 벽과 상어 앞에서만 회전시키세요.",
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
            title: "물고기가 상어의 칸으로 들어감",
            does: "상어가 있는 칸을 보통의 빈칸처럼 다룹니다.",
            why: "물고기는 상어의 칸에 들어갈 수 없고 회전해야 합니다.",
            fix: "물고기를 움직이는 함수에 상어의 위치를 넘겨 확인하세요.",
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
            title: "물고기가 칸 순서대로 움직임",
            does: "격자를 훑으며 만나는 순서대로 물고기를 움직입니다.",
            why: "물고기는 번호 순서로 움직이고, 자리를 바꿀 때마다 뒤 물고기의 출발 칸이 달라집니다.",
            fix: "번호 순으로 돌면서, 차례가 왔을 때 그 물고기의 위치를 찾으세요.",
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
            title: "16번 물고기가 움직이지 않음",
            does: "물고기 반복문이 15번에서 끝납니다.",
            why: "번호는 1부터 16까지이고 16도 포함됩니다.",
            fix: "16번까지 돌게 하세요.",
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
            title: "먹힌 물고기가 계속 움직임",
            does: "먹혔는지 보지 않고 표에 있는 물고기를 모두 움직입니다.",
            why: "먹힌 물고기는 사라집니다. 움직이게 두면 격자에 다시 나타나 또 먹힙니다.",
            fix: "먹힌 물고기를 표시하고 건너뛰세요.",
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
            title: "빈칸으로 간 위치를 기록하지 않음",
            does: "자리를 바꿀 때만 위치 표를 고치고 빈칸으로 갈 때는 고치지 않습니다.",
            why: "다음 차례에 물고기가 이미 떠난 칸에서 출발합니다.",
            fix: "두 경우 모두 움직인 물고기의 위치를 고치세요.",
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
            title: "밀려난 물고기의 위치를 기록하지 않음",
            does: "자리를 바꾼 뒤 움직인 물고기의 위치만 고치고 상대의 위치는 그대로 둡니다.",
            why: "상대 물고기가 자기 차례에 예전 칸에서 출발합니다.",
            fix: "두 물고기의 위치를 모두 고치세요.",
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
            title: "자리를 바꿀 때 방향이 뒤바뀜",
            does: "두 물고기가 자리를 바꿀 때 번호만 옮기고 방향은 칸에 남깁니다.",
            why: "방향은 칸이 아니라 물고기의 것입니다.",
            fix: "번호와 함께 방향도 바꾸거나, 방향을 물고기별로 저장하세요.",
        },
        wrong: "ids[a], ids[b] = ids[b], ids[a]",
        right: "ids[a], ids[b] = ids[b], ids[a]\ndirs[a], dirs[b] = dirs[b], dirs[a]",
    },
];
