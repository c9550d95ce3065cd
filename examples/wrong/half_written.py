"""A draft: the fish move, and the shark does not yet. `shark judge` says what is right so far."""

DX = [-1, -1, 0, 1, 1, 1, 0, -1]
DY = [0, -1, -1, -1, 0, 1, 1, 1]


def find_fish(board: list[list[list[int]]], number: int) -> tuple[int, int]:
    for x in range(4):
        for y in range(4):
            if board[x][y][0] == number:
                return x, y
    return -1, -1


def move_fish(board: list[list[list[int]]], shark_x: int, shark_y: int) -> None:
    for number in range(1, 17):
        x, y = find_fish(board, number)
        if x == -1:
            continue
        for turn in range(8):
            d = (board[x][y][1] + turn) % 8
            nx, ny = x + DX[d], y + DY[d]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != (shark_x, shark_y):
                board[x][y][1] = d
                board[x][y], board[nx][ny] = board[nx][ny], board[x][y]
                break


board = []
for _ in range(4):
    line = list(map(int, input().split()))
    board.append([[line[2 * y], line[2 * y + 1] - 1] for y in range(4)])

board[0][0][0] = 0
move_fish(board, 0, 0)
