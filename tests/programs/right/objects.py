"""Objects in a dictionary by id, a grid with walls around it, and a thread for the search."""

from __future__ import annotations

import copy
import sys
import threading

WALL = 99
STEPS = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1), 5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}


class 물고기:
    def __init__(self, r: int, c: int, d: int) -> None:
        self.r, self.c, self.d = r, c, d


def hunt(grid: list[list[int]], school: dict[int, 물고기], r: int, c: int, total: int) -> None:
    grid, school = copy.deepcopy((grid, school))
    total += grid[r][c]
    dr, dc = STEPS[school.pop(grid[r][c]).d]
    grid[r][c] = WALL
    for number in sorted(school):
        fish = school[number]
        while grid[fish.r + STEPS[fish.d][0]][fish.c + STEPS[fish.d][1]] == WALL:
            fish.d = fish.d % 8 + 1
        nr, nc = fish.r + STEPS[fish.d][0], fish.c + STEPS[fish.d][1]
        other = grid[nr][nc]
        if other:
            school[other].r = fish.r
            school[other].c = fish.c
        grid[fish.r][fish.c], grid[nr][nc] = other, number
        fish.r, fish.c = nr, nc
    grid[r][c] = 0
    totals.append(total)
    while grid[r + dr][c + dc] != WALL:
        r, c = r + dr, c + dc
        if grid[r][c]:
            hunt(grid, school, r, c, total)


def main() -> None:
    grid = [[WALL] * 6 for _ in range(6)]
    school = {}
    for r in range(1, 5):
        row = [int(word) for word in input().split()]
        for c in range(1, 5):
            grid[r][c] = row[2 * c - 2]
            school[grid[r][c]] = 물고기(r, c, row[2 * c - 1])
    hunt(grid, school, 1, 1, 0)
    print(max(totals))
    sys.exit()


totals: list[int] = []
threading.Thread(target=main).start()
