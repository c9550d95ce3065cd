"""Our right programs, with what is known of each.

A comment `part: FAMILY` in a program gives the family of the lines after it, and is taken out. The file
`PROGRAM.toml` beside it counts lines as the program's file does, those comments included, and has:

    copies          the variables that hold a copy of the board under another name
    [stages]        the lines of each stage, such as "4-5 11"; a line may serve several
    [faults.KIND]   a fault of several statements
    [drafts.KIND]   the program cut short

In the last two, `cut` lists the lines to remove, `7-9` replaces those lines, and `after-9` adds lines.
"""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from changes import Change

HERE = Path(__file__).parent
STAGES = ["input", "fish-moves", "jumps", "branches", "total", "output"]
LANGUAGES = {".py": "Python", ".java": "Java", ".cpp": "C++", ".c": "C"}
TUNING_PROGRAMS = {"deep_copy.py", "backup.py", "Copies.java", "Layers.java", "globals.cpp", "vectors.cpp", "arrays.c"}


@dataclass(frozen=True)
class Program:
    name: str
    lines: list[str]
    families: list[str | None]
    # Where each line is in the file, from 1.
    numbers: list[int]
    notes: dict[str, Any]

    @property
    def language(self) -> str:
        return LANGUAGES[Path(self.name).suffix]

    @property
    def is_tuned_on(self) -> bool:
        return self.name in TUNING_PROGRAMS

    def spans(self, ranges: str) -> Iterator[tuple[int, int]]:
        """The file's line numbers, such as "4-5 11", as slices of `lines`."""
        for word in ranges.split():
            first, _, last = word.partition("-")
            yield bisect_left(self.numbers, int(first)), bisect_left(self.numbers, int(last or first) + 1)

    def stages_at(self, at: int) -> set[str]:
        marked = self.notes["stages"]
        return {stage for stage in STAGES if any(start <= at < end for start, end in self.spans(marked[stage]))}

    def rewritten(self, table: str) -> Iterator[tuple[str, list[Change]]]:
        for kind, entries in self.notes[table].items():
            yield kind, [change for key, text in entries.items() for change in self.changes(key, text)]

    def changes(self, key: str, text: str) -> list[Change]:
        if key == "cut":
            return [Change(start, end, ()) for start, end in self.spans(text)]
        [(start, end)] = self.spans(key.removeprefix("after-"))
        return [Change(end if key.startswith("after-") else start, end, tuple(text.splitlines()))]


def read(path: Path) -> Program:
    notes = tomllib.loads(path.with_name(f"{path.name}.toml").read_text(encoding="utf-8"))
    program, family = Program(path.name, [], [], [], notes), None
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if part := re.fullmatch(r"\s*(?:#|//) part: (\w+)", line):
            family = part[1]
        else:
            program.lines.append(line)
            program.families.append(family)
            program.numbers.append(number)
    return program


@cache
def programs() -> list[Program]:
    return [read(path) for path in sorted((HERE / "programs").iterdir()) if path.suffix in LANGUAGES]
