"""A grid of ids beside a table of where each fish is. One letter is wrong."""

from dataclasses import dataclass

DX = [-1, -1, 0, 1, 1, 1, 0, -1]
DY = [0, -1, -1, -1, 0, 1, 1, 1]


@dataclass
class Fish:
    x: int
    y: int
    d: int


def move_fish(grid: list[list[int]], fish: dict[int, Fish], shark: tuple[int, int]) -> None:
    for n in sorted(fish):
        x, y = fish[n].x, fish[n].y
        for turn in range(8):
            d = (fish[n].d + turn) % 8
            nx, ny = x + DX[d], y + DY[d]
            if not (0 <= nx < 4 and 0 <= ny < 4) or (nx, ny) == shark:
                continue
            other = grid[nx][ny]
            if other:
                fish[other].x = x
                fish[other].y = x
            grid[x][y], grid[nx][ny] = other, n
            fish[n] = Fish(nx, ny, d)
            break


def hunt(grid: list[list[int]], fish: dict[int, Fish], x: int, y: int) -> int:
    grid = [row[:] for row in grid]
    fish = {n: Fish(f.x, f.y, f.d) for n, f in fish.items()}
    meal = grid[x][y]
    d = fish.pop(meal).d
    grid[x][y] = 0
    move_fish(grid, fish, (x, y))
    best = 0
    for step in range(1, 4):
        nx, ny = x + DX[d] * step, y + DY[d] * step
        if 0 <= nx < 4 and 0 <= ny < 4 and grid[nx][ny]:
            best = max(best, hunt(grid, fish, nx, ny))
    return meal + best


rows = [list(map(int, input().split())) for _ in range(4)]
ids = [row[::2] for row in rows]
table = {ids[x][y]: Fish(x, y, rows[x][2 * y + 1] - 1) for x in range(4) for y in range(4)}
print(hunt(ids, table, 0, 0))
