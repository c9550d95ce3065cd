"""Values that a probe must record. Each `sees:` lists some, with two spaces between them."""

from __future__ import annotations

import threading
from collections import deque, namedtuple

Point = namedtuple("Point", "x y")


class 물고기:
    __slots__ = ("행",)

    def __init__(self, 행: int) -> None:
        self.행 = 행


class Node:
    def __init__(self) -> None:
        self.value, self.next = 3, self


def main() -> None:
    grid = [[1, (2, True)], ["7"]]  # sees: grid[0][1][1]=1  grid[1][0]=7
    places = {(0, 1): 물고기(4), "up": 5.0}  # sees: places[(0, 1)].행=4  places["up"]=5
    queue = deque([Point(8, 9), 3 + 6j])  # sees: queue[0][1]=9  queue[1].imag=6
    loop = Node()  # sees: loop.next.value=3
    many = list(range(100_000))  # sees: many[39]=39
    print(grid, len(places), queue, loop.value, len(many))


threading.Thread(target=main).start()
