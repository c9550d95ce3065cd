"""Runs one of our Python programs under `sys.settrace`, and prints a plain record of the run as JSON.

    python3 tracer.py PROGRAM SOURCE NAME < BOARD

`values` has [line, before, after] for the expression NAME. `rounds` has, for each round of moves and each variable
that holds the board, the boards that it held in turn, as lists of [fish, row, col].
"""

import contextlib
import io
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from types import FrameType
from typing import Any

Names = dict[str, Any]
Board = list[tuple[int, int, int]]
# An endless program is stopped after this many events.
MOST_EVENTS = 200_000


def of_grid(rows: Iterable[Iterable[int]]) -> Board:
    return [(fish, row, col) for row, line in enumerate(rows) for col, fish in enumerate(line)]


# For each program, the function that makes one round of moves, and how to read the board from its variables.
READERS: dict[str, tuple[str, list[Callable[[Names], Board]]]] = {
    "deep_copy.py": ("move_all", [lambda v: of_grid([cell[0] for cell in row] for row in v["sea"])]),
    "tuples.py": ("play", [lambda v: of_grid([cell[0] for cell in row] for row in v["field"])]),
    "backup.py": (
        "swim",
        [lambda v: of_grid(v["grid"]), lambda v: [(n, r, c) for n, (r, c, _) in enumerate(v["fish"])]],
    ),
    "dictionaries.py": (
        "advance",
        [
            lambda v: [(k, y, x) for k, (y, x) in v["where"].items()],
            lambda v: [(k, y, x) for (y, x), k in v["who"].items()],
        ],
    ),
    "objects.py": (
        "move",
        [
            lambda v: of_grid(row[1:5] for row in v["self"].cells[1:5]),
            lambda v: [(no, f.i - 1, f.j - 1) for no, f in enumerate(v["self"].school) if f],
        ],
    ),
}


class Tracer:
    def __init__(self, program: str, source: str, name: str) -> None:
        self.source, self.name = source, name
        self.round_function, self.readers = READERS[program]
        self.values: set[tuple[int, int | None, int]] = set()
        self.rounds: list[list[list[Board]]] = []
        self.line = self.events = 0
        self.value: int | None = None

    def __call__(self, frame: FrameType, event: str, _: object) -> "Tracer | None":
        if frame.f_code.co_filename != self.source:
            return None
        self.events += 1
        if self.events > MOST_EVENTS:
            raise SystemExit
        value = self.evaluated(frame)
        if value is not None:
            self.values.add((self.line, self.value, value))
        # After a return, the rest of the caller's line runs.
        running = frame.f_back if event == "return" and frame.f_back else frame
        self.line, self.value = running.f_lineno, value
        if frame.f_code.co_name == self.round_function:
            if event == "call":
                self.rounds.append([[] for _ in self.readers])
            self.read_boards(frame)
        return self

    def evaluated(self, frame: FrameType | None) -> int | None:
        """In the innermost call where the name means a number."""
        while self.name and frame and frame.f_code.co_filename == self.source:
            with contextlib.suppress(Exception):
                return int(eval(self.name, frame.f_globals, dict(frame.f_locals)))
            frame = frame.f_back
        return None

    def read_boards(self, frame: FrameType) -> None:
        for read, boards in zip(self.readers, self.rounds[-1], strict=True):
            # A faulty program may hold anything, or nothing yet.
            with contextlib.suppress(Exception):
                board = sorted(read(frame.f_globals | frame.f_locals))
                if boards[-1:] != [board]:
                    boards.append(board)


def main(program: str, source: str, name: str) -> None:
    tracer = Tracer(program, source, name)
    code = compile(Path(source).read_text(encoding="utf-8"), source, "exec")
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(Exception, SystemExit):
        sys.settrace(tracer)
        exec(code, {"__name__": "__main__"})
    sys.settrace(None)
    json.dump({"values": list(tracer.values), "rounds": tracer.rounds}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
