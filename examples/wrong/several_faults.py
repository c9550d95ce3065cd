"""A first try at the puzzle, with three faults. `shark judge` mends them one after another."""

DX = [-1, -1, 0, 1, 1, 1, 0, -1]
DY = [0, -1, -1, -1, 0, 1, 1, 1]


def find_fish(board: list[list[list[int]]], number: int) -> tuple[int, int]:
    for x in range(4):
        for y in range(4):
            if board[x][y][0] == number:
                return x, y
    return -1, -1


def move_fish(board: list[list[list[int]]], shark_x: int, shark_y: int) -> None:
    for number in range(1, 16):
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


def dfs(board: list[list[list[int]]], x: int, y: int, total: int) -> None:
    global answer
    board = [[fish[:] for fish in row] for row in board]
    total += board[x][y][0]
    d = board[x][y][1]
    board[x][y][0] = 0
    answer = total
    move_fish(board, x, y)
    for step in range(1, 4):
        nx, ny = x + DX[d] * step, y + DY[d] * step
        if not (0 <= nx < 4 and 0 <= ny < 4):
            break
        if board[nx][ny][0] == 0:
            break
        dfs(board, nx, ny, total)


board = []
for _ in range(4):
    line = list(map(int, input().split()))
    board.append([[line[2 * y], line[2 * y + 1] - 1] for y in range(4)])

answer = 0
dfs(board, 0, 0, 0)
print(answer)
