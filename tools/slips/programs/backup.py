import sys

read = sys.stdin.readline
SHARK = -1
# part: move
dr = [0, -1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 0, -1, -1, -1, 0, 1, 1, 1]

# part: reading
grid = [[0] * 4 for _ in range(4)]
fish = [[0, 0, 0] for _ in range(17)]
alive = [True] * 17
for r in range(4):
    line = list(map(int, read().split()))
    for c in range(4):
        n = line[c * 2]
        grid[r][c] = n
        fish[n] = [r, c, line[c * 2 + 1]]
# part: score
best = 0


# part: bounds
def inside(r: int, c: int) -> bool:
    return 0 <= r < 4 and 0 <= c < 4


# part: move
def swim() -> None:
    for n in range(1, 17):
        if not alive[n]:
            continue
        r, c, d = fish[n]
        nr, nc = r + dr[d], c + dc[d]
        while not inside(nr, nc) or grid[nr][nc] == SHARK:
            d = d % 8 + 1
            nr, nc = r + dr[d], c + dc[d]
        other = grid[nr][nc]
        if other != 0:
            fish[other][0] = r
            fish[other][1] = c
        grid[r][c] = other
        grid[nr][nc] = n
        fish[n][0] = nr
        fish[n][1] = nc
        fish[n][2] = d


def hunt(r: int, c: int, d: int, score: int) -> None:
    global best, grid, fish
    # part: score
    if score > best:
        best = score
    # part: restore
    old_grid = [row[:] for row in grid]
    old_fish = [one[:] for one in fish]
    # part: move
    swim()
    # part: jump
    nr, nc = r + dr[d], c + dc[d]
    while inside(nr, nc):
        prey = grid[nr][nc]
        if prey > 0:
            grid[r][c] = 0
            grid[nr][nc] = SHARK
            alive[prey] = False
            hunt(nr, nc, fish[prey][2], score + prey)
            # part: restore
            alive[prey] = True
            grid[nr][nc] = prey
            grid[r][c] = SHARK
        # part: jump
        nr += dr[d]
        nc += dc[d]
    # part: restore
    grid = old_grid
    fish = old_fish


# part: jump
first = grid[0][0]
alive[first] = False
grid[0][0] = SHARK
hunt(0, 0, fish[first][2], first)
# part: score
print(best)
