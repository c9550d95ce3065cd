"""Checks the facts in a report's `difference` against a second record of the same run.

Each fact is true, false, or None where the record cannot tell.
"""

import re
from collections.abc import Iterator
from typing import Any

import record
import rules
from plant import Planted
from record import Board, Record
from rules import Cell, Move, Places


def checked(planted: Planted, difference: dict[str, Any]) -> dict[str, bool | None]:
    value = difference["value"] or {"name": "", "line": None}
    seen = record.of(planted, difference["board"], value["name"], value["line"])
    found = dict(of_move(difference, seen)) if difference["fish"] else {}
    if difference["value"]:
        found |= of_value(planted, value, seen)
    return found


def of_value(planted: Planted, value: dict[str, Any], seen: Record) -> Iterator[tuple[str, bool | None]]:
    name, held, line = value["name"], value["is"], value["line"]
    # A print shows the value at one line only, so only a trace can show that it was never held.
    # The record has only numbers, and so cannot show that an element was absent.
    is_whole = planted.program.language == "Python" and bool(seen.values) and held is not None
    yield f"{name} is {held}", any(after == held for _, _, after in seen.values) or (False if is_whole else None)
    if line:
        yield f"line {line} wrote {held} to {name}", wrote(planted, line, name, held, seen)


def wrote(planted: Planted, line: int, name: str, held: int, seen: Record) -> bool | None:
    runs = [(before, after) for at, before, after in seen.values if at == line]
    if any(before != after == held for before, after in runs):
        return True
    statement = planted.lines[line - 1]
    # A line may write the value that was there, or write to a copy that gets this name later.
    is_copying = set(re.findall(r"\w+", statement)) & set(planted.program.notes.get("copies", []))
    return None if not runs or is_copying or ((held, held) in runs and may_write(statement, name)) else False


def may_write(statement: str, name: str) -> bool:
    """A condition does not, and nor does an assignment to other plain variables."""
    if re.match(r"\s*(if|elif|while) .*[:{]$", statement):
        return False
    plain = re.match(r"\s*(int )?(\w+(?:, \w+)*) [+-]?= [^()]*$", statement)
    return not plain or bool(set(plain[2].split(", ")) & set(re.findall(r"\w+", name)))


def of_move(difference: dict[str, Any], seen: Record) -> Iterator[tuple[str, bool | None]]:
    fish, kind = difference["fish"], difference["kind"]
    start, end, expected = (cell_of(difference[name]) for name in ("from", "to", "expected"))
    rounds = rules.rounds(difference["board"])
    moves = [move for moves in rounds for move in moves if move.fish == fish and move.before[fish] == start]
    if start and expected:
        moves = [move for move in moves if move.after[fish] == expected]
        yield f"fish {fish} should go from {start} to {expected}", bool(moves)
    trails = [(move, boards) for move in moves for boards in from_board(move.before, seen)]
    if kind == "wrong-cell" and start and end:
        went = any(end in next_cells(move, boards) for move, boards in trails)
        yield f"fish {fish} goes from {start} to {end}", went if trails else None
    elif kind == "stays":
        # Another fish may push it anywhere later, so only the right move contradicts this.
        stayed = any(not any(shows(board, move.after) for board in boards) for move, boards in trails)
        yield f"fish {fish} stays on {start}", stayed if trails else None
    elif kind == "eaten-moves":
        yield f"fish {fish} moves after it is eaten", moves_when_eaten(fish, rounds, seen)


def moves_when_eaten(fish: int, rounds: list[list[Move]], seen: Record) -> bool | None:
    starts = [moves[0].before for moves in rounds if moves and fish not in moves[0].before]
    if not starts:
        return False
    trails = [boards for places in starts for boards in from_board(places, seen)]
    # Most programs keep no id of an eaten fish, so a record that shows nothing proves nothing.
    return any(cells_of(fish, board) - cells_of(fish, boards[0]) for boards in trails for board in boards) or None


def from_board(places: Places, seen: Record) -> Iterator[list[Board]]:
    """What is left of each round from the moment when it shows these places."""
    for boards in seen.rounds:
        for at, board in enumerate(boards):
            if shows(board, places):
                yield boards[at:]
                break


def next_cells(move: Move, boards: list[Board]) -> set[Cell]:
    """Where the fish is next seen, and one change later, as its row and column may be written one after the other."""
    elsewhere = [cells_of(move.fish, board) - {move.before[move.fish]} for board in boards]
    first = next((at for at, cells in enumerate(elsewhere) if cells), 0)
    return {cell for cells in elsewhere[first : first + 2] for cell in cells}


def shows(board: Board, places: Places) -> bool:
    return all((fish, *cell) in board for fish, cell in places.items())


def cells_of(fish: int, board: Board) -> set[Cell]:
    return {(row, col) for other, row, col in board if other == fish}


def cell_of(pair: list[int] | None) -> Cell | None:
    return (pair[0], pair[1]) if pair else None
