import sys

Cell = tuple[int, int]
Field = list[list[Cell]]

# part: move
MOVES = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
BLANK = (0, 0)
HUNTER = (-1, 0)


# part: bounds
def on_field(i: int, j: int) -> bool:
    return i >= 0 and i < 4 and j >= 0 and j < 4


# part: move
def step(field: Field, number: int) -> None:
    for i in range(4):
        for j in range(4):
            piece, look = field[i][j]
            if piece != number:
                continue
            for extra in range(8):
                way = (look + extra) % 8
                ni, nj = i + MOVES[way][0], j + MOVES[way][1]
                if on_field(ni, nj) and field[ni][nj] != HUNTER:
                    field[i][j] = field[ni][nj]
                    field[ni][nj] = (piece, way)
                    return


# part: jump
def targets(field: Field, i: int, j: int, look: int) -> list[Cell]:
    found: list[Cell] = []
    while True:
        i += MOVES[look][0]
        j += MOVES[look][1]
        if not on_field(i, j):
            return found
        if field[i][j] != BLANK:
            found.append((i, j))


def play(before: Field, i: int, j: int) -> int:
    # part: restore
    field = [row[:] for row in before]
    # part: jump
    piece, look = field[i][j]
    field[i][j] = HUNTER
    # part: move
    for number in range(1, 17):
        step(field, number)
    # part: jump
    field[i][j] = BLANK
    # part: score
    later = 0
    # part: jump
    for ni, nj in targets(field, i, j, look):
        # part: score
        later = max(later, play(field, ni, nj))
    return piece + later


# part: reading
start = []
for _ in range(4):
    numbers = list(map(int, sys.stdin.readline().split()))
    start.append([(numbers[k], numbers[k + 1] - 1) for k in range(0, 8, 2)])
# part: score
print(play(start, 0, 0))
