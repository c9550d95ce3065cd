WALL = -2
SHARK = -1
EMPTY = 0
# part: move
di = (-1, -1, 0, 1, 1, 1, 0, -1)
dj = (0, -1, -1, -1, 0, 1, 1, 1)


class Fish:
    def __init__(self, i: int, j: int, way: int) -> None:
        # part: reading
        self.i = i
        self.j = j
        self.way = way


class Sea:
    def __init__(self) -> None:
        self.cells = [[WALL] * 6 for _ in range(6)]
        self.school: list[Fish | None] = [None] * 17

    # part: restore
    def clone(self) -> "Sea":
        twin = Sea()
        twin.cells = [line[:] for line in self.cells]
        for no in range(1, 17):
            f = self.school[no]
            if f is not None:
                twin.school[no] = Fish(f.i, f.j, f.way)
        return twin

    # part: move
    def move(self) -> None:
        for no in range(1, 17):
            f = self.school[no]
            if f is None:
                continue
            while self.cells[f.i + di[f.way]][f.j + dj[f.way]] < EMPTY:
                f.way = (f.way + 1) % 8
            ni = f.i + di[f.way]
            nj = f.j + dj[f.way]
            g = self.school[self.cells[ni][nj]]
            if g is not None:
                g.i = f.i
                g.j = f.j
            self.cells[f.i][f.j] = self.cells[ni][nj]
            self.cells[ni][nj] = no
            f.i = ni
            f.j = nj


def eat(sea: Sea, i: int, j: int) -> int:
    # part: jump
    no = sea.cells[i][j]
    prey = sea.school[no]
    way = prey.way if prey else 0
    sea.school[no] = None
    sea.cells[i][j] = SHARK
    # part: move
    sea.move()
    # part: jump
    sea.cells[i][j] = EMPTY
    # part: score
    most = 0
    # part: jump
    while True:
        i += di[way]
        j += dj[way]
        # part: bounds
        if sea.cells[i][j] == WALL:
            break
        # part: jump
        if sea.cells[i][j] == EMPTY:
            continue
        # part: restore
        branch = sea.clone()
        # part: score
        most = max(most, eat(branch, i, j))
    return no + most


# part: reading
start = Sea()
for i in range(1, 5):
    values = [int(word) for word in input().split()]
    for j in range(1, 5):
        no, way = values[2 * j - 2], values[2 * j - 1]
        start.cells[i][j] = no
        start.school[no] = Fish(i, j, way - 1)
# part: jump
print(eat(start, 1, 1))
