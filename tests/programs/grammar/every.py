# ruff: noqa
# fmt: off
"""A right solution that uses every statement and expression of the grammar."""
from __future__ import annotations

import contextlib
import sys
from dataclasses import dataclass

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
best = 0


# The functions begin.
@dataclass
class do_Meal:
    fish: int
    heading: int

    def __getattr__(self, name): raise KeyError(name)


def do_cells():
    yield from ((r, c) for r in range(4) for c in range(4))


async def do_same(value): return value


async def do_inside(r, c, /, *, size=4):
    return await do_same(0 <= r < size and not (c < 0 or c >= size))


def do_result(task):
    try:
        task.send(None)
    except StopIteration as stop:
        return stop.value
    else:
        print >> sys.stderr, f"{task!r:>9} " "is not done"
    finally:
        task.close()


def do_swim(sea, shark):
    moves, cells = 0, list(do_cells())

    def count(*_, **__):
        nonlocal moves; moves += 1;

    for fish in range(1, 17):
        places = {fish: (r, c) for r, c in cells if sea[r][c][0] == fish}
        if (place := places.get(fish)) is None: continue
        row, col = place
        turn = 0
        while turn < 8:
            heading = (sea[row][col][1] + turn) % 8
            r, c = row + STEPS[heading][0], \
                col + STEPS[heading][1]
            match 0 <= r < 4 and 0 <= c < 4, (r, c) in {shark}:
                case (False, _) | (_, True):
                    turn += 1
                case [True, is_shark] if not is_shark:
                    with contextlib.nullcontext() as _:
                        sea[row][col] = sea[r][c]
                        sea[r][c] = (fish, heading)
                    count(*[fish], **{"to": ...})
                    break
                case _: pass
        else:
            assert False, "a fish can always move"
        del places


def do_hunt(sea, row, col, total):
    global best
    sea = [line[:] for line in sea]
    meal = do_Meal(*sea[row][col])
    type(meal).last = None
    sea[row][col] = (0, 0)
    total += meal.fish
    best = (lambda a, b: a if a > b else b)(best, total)
    do_swim(sea, (row, col))
    for length in sorted({int(n * 1.0) for n in (1, 2, 3)}):
        r, c = row + STEPS[meal.heading][0] * length, col + STEPS[meal.heading][1] * length
        if not do_result(do_inside(r, c)):
            break
        elif sea[r][c][0] > 0:
            do_hunt(sea, r, c, total)
# The functions end.


lines = [[*map(int, input().split())] for _ in range(4)]
board = [[(line[2 * c], line[2 * c + 1] - 1) for c in range(4)] for line in lines]
do_hunt(board, 0, 0, 0)
print(best)
