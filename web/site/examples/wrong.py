import copy

dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, -1, -1, -1, 0, 1, 1, 1]
Sea = list[list[list[int]]]


def find(sea: Sea, fish: int) -> tuple[int, int]:
    for r in range(4):
        for c in range(4):
            if sea[r][c][0] == fish:
                return r, c
    return -1, -1


def move_fish(sea: Sea, shark: tuple[int, int]) -> None:
    for fish in range(1, 16):
        r, c = find(sea, fish)
        if r < 0:
            continue
        d = sea[r][c][1]
        for _ in range(8):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                sea[r][c][1] = d
                sea[r][c], sea[nr][nc] = sea[nr][nc], sea[r][c]
                break
            d = (d + 1) % 8


def dfs(sea: Sea, r: int, c: int, total: int) -> int:
    sea = copy.deepcopy(sea)
    total += sea[r][c][0]
    d = sea[r][c][1]
    sea[r][c][0] = 0
    move_fish(sea, (r, c))
    best = total
    for step in range(1, 4):
        nr, nc = r + dr[d] * step, c + dc[d] * step
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0] > 0:
            best = max(best, dfs(sea, nr, nc, total))
    return best


board = []
for _ in range(4):
    row = list(map(int, input().split()))
    board.append([[row[2 * c], row[2 * c + 1] - 1] for c in range(4)])
print(dfs(board, 0, 0, 0))
