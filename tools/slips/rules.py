"""The puzzle's rules, written plainly and apart from the product's, as the list of every round of moves."""

from collections.abc import Iterator
from typing import NamedTuple

Cell = tuple[int, int]
# Where each fish that is alive is.
Places = dict[int, Cell]
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
CELLS = [(row, col) for row in range(4) for col in range(4)]


class Move(NamedTuple):
    fish: int
    before: Places
    after: Places


def rounds(board: str) -> list[list[Move]]:
    numbers = [int(word) for word in board.split()]
    places = dict(zip(numbers[::2], CELLS, strict=True))
    headings = {fish: heading - 1 for fish, heading in zip(numbers[::2], numbers[1::2], strict=True)}
    return list(rounds_after_eating(numbers[0], places, headings))


def rounds_after_eating(prey: int, places: Places, headings: dict[int, int]) -> Iterator[list[Move]]:
    places, headings = dict(places), dict(headings)
    shark = places.pop(prey)
    moves = []
    for fish in sorted(places):
        while (target := ahead(places[fish], headings[fish], 1)) not in CELLS or target == shark:
            headings[fish] = (headings[fish] + 1) % 8
        after = {other: places[fish] if cell == target else cell for other, cell in places.items()} | {fish: target}
        moves.append(Move(fish, places, after))
        places = after
    yield moves
    reach = [ahead(shark, headings[prey], length) for length in (1, 2, 3)]
    for fish, cell in places.items():
        if cell in reach:
            yield from rounds_after_eating(fish, places, headings)


def ahead(cell: Cell, heading: int, length: int) -> Cell:
    return cell[0] + STEPS[heading][0] * length, cell[1] + STEPS[heading][1] * length
