"""A second record of a run, which shares no code with the product: by tracing Python, and by prints in the rest."""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from changes import text_of
from plant import Planted
from program import HERE

# Each fish with a cell that it is on. In the middle of a swap, a fish may be on two cells or none.
Board = set[tuple[int, int, int]]
# An endless program with a planted print is stopped after this long.
RUN_SECONDS = 5
PRINTS = {
    "C": 'fprintf(stderr, "@{tag} %lld\\n", (long long) ({name}));',
    "C++": 'fprintf(stderr, "@{tag} %lld\\n", (long long) ({name}));',
    "Java": 'try {{ System.err.println("@{tag} " + ({name})); }} catch (RuntimeException unset) {{}}',
}
BOOLEANS = {"false": "0", "true": "1"}


@dataclass
class Record:
    # Each time that a line ran: its number, and the value before, if there was one, and after.
    values: set[tuple[int, int | None, int]]
    # For each round of moves and each variable that holds the board, the boards that it held in turn.
    rounds: list[list[Board]]


def of(planted: Planted, board: str, name: str, line: int | None) -> Record:
    """Of a compiled program, it has only the values around `line`."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "Main" + Path(planted.file).suffix)
        if planted.program.language == "Python":
            return traced(planted, source, board, name)
        return Record(printed(planted, source, board, name, line) if name and line else set(), [])


def traced(planted: Planted, source: Path, board: str, name: str) -> Record:
    source.write_text(planted.text, encoding="utf-8")
    command = [sys.executable, str(HERE / "tracer.py"), planted.program.name, str(source), name]
    found = json.loads(subprocess.check_output(command, input=board.encode()))
    rounds = [[set(map(tuple, held)) for held in boards] for variables in found["rounds"] for boards in variables]
    return Record(set(map(tuple, found["values"])), rounds)


def printed(planted: Planted, source: Path, board: str, name: str, line: int) -> set[tuple[int, int | None, int]]:
    """Nothing where the print does not compile, as when the name is not in scope there."""
    before, after = (PRINTS[planted.program.language].format(tag=tag, name=name) for tag in ("before", "after"))
    statement = planted.lines[line - 1]
    if not statement.endswith(";"):
        return set()
    # The braces keep the body of a loop together. A declaration must do without them.
    for with_prints in (f"{{ {before} {statement} {after} }}", f"{statement} {after}"):
        source.write_text(text_of([*planted.lines[: line - 1], with_prints, *planted.lines[line:]]), encoding="utf-8")
        if command := built(source):
            return {(line, *values) for values in changes_in(errors_of(command, board))}
    return set()


def built(source: Path) -> list[str] | None:
    folder, program = str(source.parent), str(source.with_suffix(""))
    build, run = {
        ".java": (["javac", "-d", folder], ["java", "-cp", folder, "Main"]),
        ".c": (["gcc", "-include", "stdio.h", "-o", program], [program]),
        ".cpp": (["g++", "-include", "stdio.h", "-o", program], [program]),
    }[source.suffix]
    return None if subprocess.run([*build, str(source)], capture_output=True).returncode else run


def errors_of(command: list[str], board: str) -> bytes:
    try:
        return subprocess.run(command, input=board.encode(), capture_output=True, timeout=RUN_SECONDS).stderr
    except subprocess.TimeoutExpired as stopped:
        return (stopped.stderr or b"").rpartition(b"\n")[0]


def changes_in(errors: bytes) -> set[tuple[int | None, int]]:
    found: set[tuple[int | None, int]] = set()
    before = None
    for line in errors.decode(errors="replace").splitlines():
        tag, _, word = line.partition(" ")
        word = BOOLEANS.get(word, word)
        if tag in ("@before", "@after") and word.removeprefix("-").isdigit():
            if tag == "@after":
                found.add((before, int(word)))
            before = int(word) if tag == "@before" else None
    return found
