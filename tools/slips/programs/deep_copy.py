import copy

# part: move
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]
# part: score
answer = 0


# part: move
def find(sea: list[list[list[int]]], num: int) -> tuple[int, int]:
    for x in range(4):
        for y in range(4):
            if sea[x][y][0] == num:
                return x, y
    return -1, -1


def move_all(sea: list[list[list[int]]], sx: int, sy: int) -> None:
    for num in range(1, 17):
        x, y = find(sea, num)
        if x == -1:
            continue
        d = sea[x][y][1]
        for turn in range(8):
            nd = (d + turn) % 8
            nx = x + dx[nd]
            ny = y + dy[nd]
            # part: bounds
            if nx < 0 or nx >= 4 or ny < 0 or ny >= 4:
                continue
            # part: move
            if nx == sx and ny == sy:
                continue
            sea[x][y][1] = nd
            sea[x][y], sea[nx][ny] = sea[nx][ny], sea[x][y]
            break


def dfs(sea: list[list[list[int]]], x: int, y: int, total: int) -> None:
    global answer
    # part: restore
    sea = copy.deepcopy(sea)
    # part: score
    total += sea[x][y][0]
    answer = max(answer, total)
    # part: jump
    sea[x][y][0] = 0
    # part: move
    move_all(sea, x, y)
    # part: jump
    d = sea[x][y][1]
    for step in range(1, 4):
        nx = x + dx[d] * step
        ny = y + dy[d] * step
        # part: bounds
        if not (0 <= nx < 4 and 0 <= ny < 4):
            break
        # part: jump
        if sea[nx][ny][0] == 0:
            continue
        dfs(sea, nx, ny, total)


# part: reading
board = []
for _ in range(4):
    data = list(map(int, input().split()))
    row = []
    for j in range(4):
        row.append([data[2 * j], data[2 * j + 1] - 1])
    board.append(row)

# part: jump
dfs(board, 0, 0, 0)
# part: score
print(answer)
