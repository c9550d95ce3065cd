"""Changes to the lines of a text, which can be put together where they lie apart."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple


class Change(NamedTuple):
    """The lines from `start` up to `end`, counted from 0, become `new`."""

    start: int
    end: int
    new: tuple[str, ...]


def text_of(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"


def between(old: list[str], new: list[str]) -> list[Change]:
    parts = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [Change(start, end, tuple(new[low:high])) for how, start, end, low, high in parts if how != "equal"]


def applied(lines: list[str], changes: Iterable[Change]) -> list[str]:
    result: list[str] = []
    at = 0
    for change in sorted(changes):
        if change.start < at:
            raise ValueError(f"two changes of line {change.start + 1}")
        result += [*lines[at : change.start], *change.new]
        at = change.end
    return result + lines[at:]


def overlap(some: list[Change], others: list[Change], margin: int = 0) -> bool:
    """Whether any two change the same line, or have fewer than `margin` lines between them."""
    return any(a.start < b.end + margin and b.start < a.end + margin for a in some for b in others)


def faulty_lines(right: list[str], wrong: list[str]) -> list[int]:
    """From 1, in the wrong program: those that are new, and the lines of code on either side of a gap."""
    found: set[int] = set()
    code = [index for index, line in enumerate(wrong) if line.strip()]
    for how, _, _, start, end in difflib.SequenceMatcher(None, right, wrong, autojunk=False).get_opcodes():
        if how == "delete":
            found.update(
                [index for index in code if index < start][-1:], [index for index in code if index >= start][:1]
            )
        elif how != "equal":
            found.update(range(start, end))
    return sorted(index + 1 for index in found)
