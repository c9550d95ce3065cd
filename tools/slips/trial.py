"""Judging one planted program, and checking what the judge says of it."""

import time
from dataclasses import dataclass, field

import changes
import claims
import facts
from plant import Planted
from shark import Shark, is_wrong, key
from undefined import is_undefined

# The boards, beside the counterexample, on which undefined behaviour is looked for.
CHECKED_BOARDS = 100


@dataclass
class Result:
    file: str
    verdict: str
    lines: list[int] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    false_ids: list[str] = field(default_factory=list)
    stages: dict[str, str] = field(default_factory=dict)
    # The stage of each broken rule, or None where it fits several.
    broken: list[str | None] = field(default_factory=list)
    # Each fact that the report states: true, false, or None where it could not be checked.
    facts: dict[str, bool | None] = field(default_factory=dict)
    diff: str | None = None
    repair_fails: bool = False
    first_step: str | None = None
    first_step_is_true: bool = False
    # Of the whole report, by the clock.
    seconds: float = 0


def measure(shark: Shark, planted: Planted, budget: int | None) -> Result:
    name = key(planted.file, planted.text)
    if name in shark.verdicts and not is_wrong(shark.verdicts[name]):
        return Result(planted.file, shark.verdicts[name])
    began = time.monotonic()
    report = shark.judge(planted.file, planted.text, *([] if budget is None else ["--budget", str(budget)]))
    seconds = time.monotonic() - began
    shark.remember(name, report["verdict"])
    result = Result(planted.file, report["verdict"], report["lines"], claims.ids(report), seconds=seconds)
    if not is_wrong(result.verdict):
        return result

    board = report["counterexample"]["board"]
    result.false_ids = claims.false_ones(
        result.ids,
        planted.families,
        lambda: is_undefined(planted.file, planted.text, [board, *shark.boards(CHECKED_BOARDS)]),
    )
    result.stages = report.get("stages") or {}
    result.broken = [rule["stage"] for rule in report.get("broken") or []]
    if difference := report.get("difference"):
        result.facts = facts.checked(planted, difference)
    if repair := report["repair"]:
        result.diff = repair["diff"]
        result.repair_fails = not shark.passes_further_boards(planted.file, repair["source"])
        result.first_step_is_true = not result.repair_fails
    if steps := report.get("steps"):
        result.first_step = steps[0]["diff"]
        result.first_step_is_true = result.first_step_is_true or mends_a_fault(shark, planted, steps[0]["source"])
    return result


def mends_a_fault(shark: Shark, planted: Planted, source: str) -> bool:
    """Whether the edited `source` is right once the planted faults but one are taken out of it."""
    step = changes.between(planted.lines, source.splitlines())
    undoings = [
        changes.between(planted.lines, Planted(planted.program, [f for f in planted.faults if f is not fault]).lines)
        for fault in planted.faults
    ]
    # A fault whose lines the step has changed is the step's to mend.
    untouched = [undoing for undoing in undoings if not changes.overlap(undoing, step)]
    for left in untouched if len(untouched) == len(undoings) else [None]:
        others = [change for undoing in untouched if undoing is not left for change in undoing]
        if shark.verdict(planted.file, changes.text_of(changes.applied(planted.lines, step + others))) == "AC":
            return True
    return False
