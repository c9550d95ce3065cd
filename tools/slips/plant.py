"""Our right programs, and every wrong one that a single slip makes of them.

A comment `part: FAMILY` in a program gives the family of the lines after it, and is taken out.
"""

import difflib
import hashlib
import random
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import kinds

HERE = Path(__file__).parent
FAMILIES = {"reading", "move", "jump", "restore", "score", "bounds"}
LANGUAGES = {".py": "Python", ".java": "Java", ".cpp": "C++", ".c": "C"}
TUNING_PROGRAMS = {"deep_copy.py", "backup.py", "Copies.java", "Layers.java", "globals.cpp", "vectors.cpp", "arrays.c"}
TUNING = "tuning"
# By whether the program, and the kind of slip, were tuned on.
GROUPS = {(True, True): TUNING, (False, True): "new program", (True, False): "new kind", (False, False): "both new"}


@dataclass(frozen=True)
class Program:
    name: str
    lines: list[str]
    families: list[str | None]


@dataclass(frozen=True)
class Slip:
    program: str
    kind: str
    family: str
    text: str
    faulty_lines: list[int]

    @property
    def file(self) -> str:
        """It changes with the text, so a saved result is never taken for another slip's."""
        path = Path(self.program)
        return f"{path.stem}_{self.kind}_{hashlib.sha256(self.text.encode()).hexdigest()[:6]}{path.suffix}"

    @property
    def language(self) -> str:
        return LANGUAGES[Path(self.program).suffix]

    @property
    def group(self) -> str:
        return GROUPS[self.program in TUNING_PROGRAMS, self.kind in kinds.TUNING]


def text_of(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"


def programs() -> Iterator[Program]:
    for path in sorted(path for path in (HERE / "programs").iterdir() if path.suffix in LANGUAGES):
        program, family = Program(path.name, [], []), None
        for line in path.read_text(encoding="utf-8").splitlines():
            if part := re.fullmatch(r"\s*(?:#|//) part: (\w+)", line):
                family = part[1]
            else:
                program.lines.append(line)
                program.families.append(family)
        yield program


def faulty_lines(right: list[str], wrong: list[str]) -> list[int]:
    """From 1, in the wrong program: those that are new, and the lines of code on either side of a gap."""
    found: set[int] = set()
    code = [index for index, line in enumerate(wrong) if line.strip()]
    for change, _, _, start, end in difflib.SequenceMatcher(None, right, wrong, autojunk=False).get_opcodes():
        if change == "delete":
            found.update(
                [index for index in code if index < start][-1:], [index for index in code if index >= start][:1]
            )
        elif change != "equal":
            found.update(range(start, end))
    return sorted(index + 1 for index in found)


def by_rule(program: Program) -> Iterator[tuple[str, str, list[str]]]:
    for at, family in enumerate(program.families):
        if family:
            for name, kind in (kinds.TUNING | kinds.HELD_OUT).items():
                yield from ((name, family, wrong) for wrong in kind(program.lines, at))


def written(program: Program) -> Iterator[tuple[str, str, list[str]]]:
    for path in sorted((HERE / "written").glob("*.toml")):
        for slip in tomllib.loads(path.read_text(encoding="utf-8")).get(program.name, []):
            text = text_of(program.lines)
            for old, new in slip["edits"]:
                if text.count(old) != 1:
                    raise ValueError(f"{program.name} has {old!r} {text.count(old)} times")
                text = text.replace(old, new)
            yield slip["kind"], slip["family"], text.splitlines()


def slips() -> Iterator[Slip]:
    for program in programs():
        seen = {text_of(program.lines)}
        for kind, family, wrong in [*by_rule(program), *written(program)]:
            if (text := text_of(wrong)) not in seen:
                seen.add(text)
                yield Slip(program.name, kind, family, text, faulty_lines(program.lines, wrong))


def in_turn(piles: Iterable[list[Slip]]) -> list[Slip]:
    return [slip for row in zip_longest(*piles) for slip in row if slip]


def shuffled(held_out: bool, seed: int) -> list[Slip]:
    """One set, in an order whose every beginning is spread over the groups, then programs, then kinds."""
    chosen = [slip for slip in slips() if (slip.group != TUNING) == held_out]
    random.Random(seed).shuffle(chosen)
    piles: dict[str, dict[str, dict[str, list[Slip]]]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for slip in chosen:
        piles[slip.group][slip.program][slip.kind].append(slip)
    # The common kinds were met first, and would otherwise lead in every program.
    order = random.Random(seed)
    return in_turn(
        in_turn(in_turn(order.sample(list(by_kind.values()), len(by_kind))) for by_kind in by_program.values())
        for by_program in piles.values()
    )
