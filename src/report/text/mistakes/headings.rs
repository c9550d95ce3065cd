//! The words for `mistakes/catalogue/headings.rs`.

use super::{Entry, Words};

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "start-heading-overflow",
        en: Words {
            title: "The shark's first heading overflows the table",
            does: "It wraps the fishes' headings into an 8-entry table, but uses the shark's first as read.",
            why: "With heading 8 at (0,0), it reads past the table's end.",
            fix: "Bring every heading into 0 to 7 once, as you read the board.",
        },
        ko: Words {
            title: "상어의 첫 방향이 배열 범위를 넘음",
            does: "물고기 방향은 크기 8인 dx, dy 배열에 맞추는데, 상어의 첫 방향은 입력값 그대로 씁니다.",
            why: "(0,0)의 방향이 8이면 인덱스가 배열 범위를 넘습니다.",
            fix: "입력받을 때 모든 방향을 0~7로 바꿔 두세요.",
        },
        wrong: "shark_dir = row[1]\nr += dr[shark_dir]",
        right: "shark_dir = row[1] % 8\nr += dr[shark_dir]",
    },
    Entry {
        id: "heading-off-by-one",
        en: Words {
            title: "Every heading is off by 45°",
            does: "It uses headings 1 to 8 as indices into a table that starts with ↑ at 0.",
            why: "Heading 1 is ↑, so every fish starts one turn too far.",
            fix: "Subtract 1 from each heading as you read it.",
        },
        ko: Words {
            title: "방향 인덱스가 1씩 밀림",
            does: "dx, dy 배열은 0번이 ↑인데 입력의 1~8을 그대로 인덱스로 씁니다.",
            why: "입력에서는 1이 ↑라서 모든 물고기가 45° 더 돌아간 채로 시작합니다.",
            fix: "입력받을 때 방향에서 1을 빼세요.",
        },
        wrong: "heading[fish] = d % 8",
        right: "heading[fish] = d - 1",
    },
    Entry {
        id: "mirrored-headings",
        en: Words {
            title: "The table of headings runs clockwise",
            does: "Its table is ↑ ↗ → ↘ ↓ ↙ ← ↖.",
            why: "The order is ↑ ↖ ← ↙ ↓ ↘ → ↗, so left and right are exchanged.",
            fix: "Flip the signs of the column offsets.",
        },
        ko: Words {
            title: "dx, dy 배열이 시계 방향임",
            does: "dx, dy 배열 순서가 ↑ ↗ → ↘ ↓ ↙ ← ↖입니다.",
            why: "맞는 순서는 ↑ ↖ ← ↙ ↓ ↘ → ↗라서 좌우가 반대로 됩니다.",
            fix: "열 쪽 배열의 부호를 반대로 바꾸세요.",
        },
        wrong: "dc = [0, 1, 1, 1, 0, -1, -1, -1]",
        right: "dc = [0, -1, -1, -1, 0, 1, 1, 1]",
    },
    Entry {
        id: "swapped-axes",
        en: Words {
            title: "Rows and columns are exchanged",
            does: "It adds the column offset to the row, and the row offset to the column.",
            why: "↑ then means ←, and fish turn the wrong way round.",
            fix: "Use one order throughout. Naming them row and col, not x and y, helps.",
        },
        ko: Words {
            title: "행과 열(x, y)을 반대로 씀",
            does: "행에 열 변화량을 더하고, 열에 행 변화량을 더합니다.",
            why: "↑가 ←로 바뀌고 회전 방향도 반대가 됩니다.",
            fix: "코드 전체에서 순서를 통일하세요. x, y 대신 r, c를 쓰면 덜 헷갈립니다.",
        },
        wrong: "r, c = r + dc[d], c + dr[d]",
        right: "r, c = r + dr[d], c + dc[d]",
    },
    Entry {
        id: "wraps-rows",
        en: Words {
            title: "A step off the side wraps into another row",
            does: "It numbers the cells 0 to 15 and checks only that range.",
            why: "Cell 3 plus one is cell 4, on the far side of the next row, where there should be a wall.",
            fix: "Check the row and the column separately.",
        },
        ko: Words {
            title: "좌우 범위 체크 누락",
            does: "칸을 0~15의 1차원 인덱스로 두고 그 범위만 검사합니다.",
            why: "3번 칸의 오른쪽은 범위 밖인데, 1을 더하면 다음 행의 첫 칸인 4번 칸이 됩니다.",
            fix: "행과 열의 범위를 따로 검사하세요.",
        },
        wrong: "if 0 <= cell + step[d] < 16:",
        right: "if 0 <= r + dr[d] < 4 and 0 <= c + dc[d] < 4:",
    },
    Entry {
        id: "turns-clockwise",
        en: Words {
            title: "Fish turn clockwise",
            does: "A blocked fish tries the heading before its own.",
            why: "Fish turn anticlockwise, and the headings are already numbered that way.",
            fix: "Add one to turn.",
        },
        ko: Words {
            title: "물고기가 시계 방향으로 회전함",
            does: "막혔을 때 방향에서 1을 뺍니다.",
            why: "물고기는 반시계 방향으로 회전하고, 방향 번호가 이미 반시계 순서입니다.",
            fix: "회전할 때는 1을 더하세요.",
        },
        wrong: "d = (d - 1) % 8",
        right: "d = (d + 1) % 8",
    },
    Entry {
        id: "cumulative-turn",
        en: Words {
            title: "Turns grow larger with each try",
            does: "It adds the loop counter to a heading that it has already changed.",
            why: "The offsets tried are 0, 1, 3, 6, 2, 7, 5, 4, so a fish skips open headings.",
            fix: "Add the counter to the original heading, or add 1 each time.",
        },
        ko: Words {
            title: "회전 값이 누적됨",
            does: "이미 회전한 방향에 반복 변수를 또 더합니다.",
            why: "처음 방향에 0, 1, 3, 6, 2, 7, 5, 4를 더한 순서로 보게 되어, 먼저 봐야 할 방향을 건너뜁니다.",
            fix: "처음 방향에 반복 변수를 더하거나, 매번 1씩만 더하세요.",
        },
        wrong: "for i in range(8):\n    d = (d + i) % 8",
        right: "for i in range(8):\n    nd = (d + i) % 8",
    },
    Entry {
        id: "turns-before-looking",
        en: Words {
            title: "Fish turn before they look",
            does: "A fish turns 45° before its first try.",
            why: "A fish whose way is open does not turn at all.",
            fix: "Try the current heading first, and turn only if it is blocked.",
        },
        ko: Words {
            title: "현재 방향을 확인하기 전에 회전함",
            does: "물고기가 일단 45° 회전한 다음에 갈 수 있는지 봅니다.",
            why: "현재 방향으로 갈 수 있으면 회전하지 않습니다.",
            fix: "현재 방향부터 확인하고, 막혔을 때만 회전하세요.",
        },
        wrong: "for i in range(8):\n    d = (d + 1) % 8",
        right: "for i in range(8):\n    nd = (d + i) % 8",
    },
    Entry {
        id: "never-turns",
        en: Words {
            title: "A blocked fish stays where it is",
            does: "A fish that faces the wall or the shark gives up its move.",
            why: "It must turn until its way is open, and there always is one.",
            fix: "Loop over all eight headings, and leave the loop only after a move.",
        },
        ko: Words {
            title: "막힌 물고기가 회전하지 않음",
            does: "앞이 벽이거나 상어이면 물고기가 제자리에 있습니다.",
            why: "갈 수 있는 칸이 나올 때까지 회전해야 하고, 그런 칸은 항상 있습니다.",
            fix: "8방향을 차례로 확인하고, 이동했을 때만 break하세요.",
        },
        wrong: "if blocked(r, c, d):\n    return",
        right: "while blocked(r, c, d):\n    d = (d + 1) % 8",
    },
    Entry {
        id: "turn-forgotten",
        en: Words {
            title: "A fish's turn is not saved",
            does: "A fish turns to find its way and moves, but keeps its old heading.",
            why: "The new heading stays with the fish, and passes to the shark that eats it.",
            fix: "Store the new heading before the swap.",
        },
        ko: Words {
            title: "회전한 방향을 저장하지 않음",
            does: "물고기가 회전해서 이동은 하지만 저장된 방향은 그대로입니다.",
            why: "회전한 방향은 계속 유지되고, 그 물고기를 먹은 상어도 그 방향이 됩니다.",
            fix: "자리를 바꾸기 전에 새 방향을 저장하세요.",
        },
        wrong: "swap(r, c, nr, nc)",
        right: "heading[fish] = nd\nswap(r, c, nr, nc)",
    },
];
