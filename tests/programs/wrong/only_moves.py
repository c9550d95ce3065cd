"""A draft: the fish move, and the shark does not yet."""

# Headings 0 to 7: up, then anticlockwise.
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
EMPTY = (0, 0)


def inside(row: int, col: int) -> bool:
    return 0 <= row < 4 and 0 <= col < 4


def move_fish(sea: list[list[tuple[int, int]]], shark: tuple[int, int]) -> None:
    for fish in range(1, 17):
        found = [(r, c) for r in range(4) for c in range(4) if sea[r][c][0] == fish]
        if not found:
            continue
        row, col = found[0]
        for turn in range(8):
            heading = (sea[row][col][1] + turn) % 8
            r, c = row + STEPS[heading][0], col + STEPS[heading][1]
            if inside(r, c) and (r, c) != shark:
                sea[row][col], sea[r][c] = sea[r][c], (fish, heading)
                break


def hunt(sea: list[list[tuple[int, int]]], row: int, col: int) -> int:
    """The best total from eating the fish at (row, col) onwards."""
    sea = [line[:] for line in sea]
    meal, heading = sea[row][col]
    sea[row][col] = EMPTY
    move_fish(sea, (row, col))
    return meal


lines = [list(map(int, input().split())) for _ in range(4)]
board = [[(line[2 * c], line[2 * c + 1] - 1) for c in range(4)] for line in lines]
hunt(board, 0, 0)
