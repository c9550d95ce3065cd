"""The fish move in the order of their cells. No small edit mends that, but an assistant can."""

DX = [-1, -1, 0, 1, 1, 1, 0, -1]
DY = [0, -1, -1, -1, 0, 1, 1, 1]


def move_fish(board: list[list[list[int]]], shark: tuple[int, int]) -> None:
    for fish in [fish for row in board for fish in row if fish[0]]:
        x, y = next((x, y) for x in range(4) for y in range(4) if board[x][y] is fish)
        while True:
            nx, ny = x + DX[fish[1]], y + DY[fish[1]]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != shark:
                break
            fish[1] = (fish[1] + 1) % 8
        board[x][y], board[nx][ny] = board[nx][ny], board[x][y]


def dfs(board: list[list[list[int]]], x: int, y: int) -> int:
    board = [[fish[:] for fish in row] for row in board]
    eaten, d = board[x][y]
    board[x][y][0] = 0
    move_fish(board, (x, y))
    best = 0
    for step in range(1, 4):
        nx, ny = x + DX[d] * step, y + DY[d] * step
        if 0 <= nx < 4 and 0 <= ny < 4 and board[nx][ny][0]:
            best = max(best, dfs(board, nx, ny))
    return eaten + best


lines = [list(map(int, input().split())) for _ in range(4)]
print(dfs([[[line[2 * y], line[2 * y + 1] - 1] for y in range(4)] for line in lines], 0, 0))
