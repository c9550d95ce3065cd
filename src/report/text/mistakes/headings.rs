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
            title: "상어의 첫 방향이 표를 벗어남",
            does: "물고기의 방향은 8칸짜리 표에 맞게 나머지를 취하지만 상어의 첫 방향은 읽은 그대로 씁니다.",
            why: "(0,0)의 방향이 8이면 표의 범위를 넘습니다.",
            fix: "입력을 읽을 때 모든 방향을 한 번에 0~7로 바꾸세요.",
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
            title: "모든 방향이 45° 어긋남",
            does: "0번이 ↑인 표에 1~8의 방향을 그대로 넣습니다.",
            why: "방향 1이 ↑이므로 모든 물고기가 한 번 더 돈 채로 시작합니다.",
            fix: "읽을 때 방향에서 1을 빼세요.",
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
            title: "방향 표가 시계 방향임",
            does: "방향 표의 순서가 ↑ ↗ → ↘ ↓ ↙ ← ↖입니다.",
            why: "올바른 순서는 ↑ ↖ ← ↙ ↓ ↘ → ↗이므로 좌우가 뒤집힙니다.",
            fix: "열 변화량의 부호를 뒤집으세요.",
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
            title: "행과 열이 뒤바뀜",
            does: "행에 열의 변화량을, 열에 행의 변화량을 더합니다.",
            why: "그러면 ↑가 ←가 되고 회전 방향도 반대가 됩니다.",
            fix: "처음부터 끝까지 한 가지 순서를 쓰세요. x, y 대신 row, col로 이름을 붙이면 덜 헷갈립니다.",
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
            title: "옆으로 나가면 다른 행으로 넘어감",
            does: "칸에 0~15의 번호를 붙이고 그 범위만 확인합니다.",
            why: "3번 칸에 1을 더하면 벽이어야 하는데 다음 행의 반대쪽 끝인 4번 칸이 됩니다.",
            fix: "행과 열을 따로 확인하세요.",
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
            title: "물고기가 시계 방향으로 돎",
            does: "막힌 물고기가 번호가 하나 작은 방향을 시도합니다.",
            why: "물고기는 반시계 방향으로 돌고, 방향 번호가 이미 그 순서입니다.",
            fix: "회전할 때 1을 더하세요.",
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
            title: "회전량이 누적됨",
            does: "이미 바꾼 방향에 반복 변수를 또 더합니다.",
            why: "0, 1, 3, 6, 2, 7, 5, 4만큼 돈 방향을 차례로 보게 되어 갈 수 있는 방향을 건너뜁니다.",
            fix: "원래 방향에 반복 변수를 더하거나, 매번 1만 더하세요.",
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
            title: "보기도 전에 먼저 회전함",
            does: "물고기가 첫 시도 전에 45° 돕니다.",
            why: "앞이 열려 있는 물고기는 돌지 않습니다.",
            fix: "지금 방향을 먼저 확인하고, 막혔을 때만 회전하세요.",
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
            title: "막힌 물고기가 제자리에 있음",
            does: "벽이나 상어를 마주한 물고기가 이동을 포기합니다.",
            why: "갈 수 있을 때까지 돌아야 하고, 갈 수 있는 방향은 항상 있습니다.",
            fix: "여덟 방향을 모두 돌고, 이동한 뒤에만 반복문을 빠져나오세요.",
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
            does: "물고기가 돌아서 이동하기는 하지만 방향은 예전 그대로입니다.",
            why: "바뀐 방향은 물고기에게 남고, 그 물고기를 먹은 상어에게도 넘어갑니다.",
            fix: "자리를 바꾸기 전에 새 방향을 저장하세요.",
        },
        wrong: "swap(r, c, nr, nc)",
        right: "heading[fish] = nd\nswap(r, c, nr, nc)",
    },
];
