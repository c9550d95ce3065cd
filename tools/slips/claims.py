"""Which of the judge's ids contradict a planted slip.

An id that blames a part of the program is listed with the families in which a slip could rightly earn it.
An id that only says what was seen on the boards cannot be contradicted by a family.
"""

from collections.abc import Callable
from typing import Any

from plant import FAMILIES

BLAMES = {
    "restore": "state-leaks shared-fish shared-grid headings-not-restored single-backup early-snapshot no-backtracking",
    "restore jump": "eaten-not-restored",
    "restore score": "score-not-restored",
    "move": """cell-order last-fish-skipped stale-position swapped-fish-stale headings-not-swapped turns-clockwise
        cumulative-turn turns-before-looking never-turns turn-forgotten""",
    # One condition often tests the walls and the shark's cell.
    "move bounds": "empty-blocks-fish wraps-rows",
    # The jump marks the shark's cell and the eaten fish, and a copy may lose either mark.
    "move bounds jump restore": "fish-ignore-shark eaten-fish-swims",
    "reading move": "start-heading-overflow heading-off-by-one mirrored-headings swapped-axes",
    "jump": "greedy nearest-only short-reach empty-blocks-shark lands-on-empty shark-keeps-heading wrong-cell-cleared",
    "score jump": "score-only-at-wall last-meal-unscored last-hunt-wins first-meal-uncounted",
    "score jump bounds": "choice-unexplored",
    "reading": "ignores-input",
    # None of our programs does these, whatever its slip.
    "": """reads-count writes-file unflushed-output fails-after-answer reads-file outside-path undecodable java-package
        java-class compiled-as-cpp""",
}
OBSERVATIONS = "same-everywhere before-shark-moves with-no-choice always-too-low always-too-high unsteady".split()
ALLOWED = {
    **{name: set(families.split()) for families, names in BLAMES.items() for name in names.split()},
    **dict.fromkeys(OBSERVATIONS, FAMILIES),
}
UNDEFINED = "undefined-behaviour"


def ids(report: dict[str, Any]) -> list[str]:
    return [*report["mistakes"], *report["findings"], *(warning.split(":")[0] for warning in report["warnings"])]


def is_known(name: str) -> bool:
    return name in ALLOWED or name == UNDEFINED or name.startswith("only-")


def false_ones(names: list[str], families: set[str], is_undefined: Callable[[], bool]) -> list[str]:
    return [
        name
        for name in names
        if (not is_undefined() if name == UNDEFINED else not families & ALLOWED.get(name, FAMILIES))
    ]
