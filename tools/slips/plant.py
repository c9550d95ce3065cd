"""The faults that can be planted in a program, and the program with some of them in it."""

import hashlib
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import changes
import kinds
from changes import Change, text_of
from program import HERE, STAGES, Program

STAGE_OF_FAMILY = {
    "reading": "input",
    "move": "fish-moves",
    "bounds": "fish-moves",
    "jump": "jumps",
    "restore": "branches",
    "score": "total",
}
FAMILIES = set(STAGE_OF_FAMILY)
# The families of each fault of several statements.
LARGER = {
    "greedy": {"jump"},
    "shared-objects": {"restore"},
    "restore-missing": {"restore"},
    "global-board": {"move"},
    "global-shark": {"jump", "restore"},
    "global-total": {"score", "restore"},
}
# Where each draft stops. One that follows a single path has written neither its other jumps nor its branches.
DRAFTS = {
    "reads-only": {"fish-moves"},
    "fish-move": {"jumps"},
    "no-search": {"jumps", "branches"},
    "no-print": {"output"},
}
TUNING = "tuning"
# By whether the program, and the kind of fault, were tuned on.
GROUPS = {(True, True): TUNING, (False, True): "new program", (True, False): "new kind", (False, False): "both new"}
TUNING_KINDS = {*kinds.TUNING, *kinds.BLOCKS, *LARGER, *DRAFTS}


@dataclass(frozen=True)
class Fault:
    kind: str
    families: set[str]
    # More than one where its line serves more than one.
    stages: set[str]
    changes: list[Change]


@dataclass(frozen=True)
class Planted:
    program: Program
    faults: list[Fault]

    @cached_property
    def lines(self) -> list[str]:
        return changes.applied(self.program.lines, (change for fault in self.faults for change in fault.changes))

    @property
    def text(self) -> str:
        return text_of(self.lines)

    @property
    def is_draft(self) -> bool:
        return self.kind in DRAFTS

    @property
    def faulty_lines(self) -> list[int]:
        return [] if self.is_draft else changes.faulty_lines(self.program.lines, self.lines)

    @property
    def kind(self) -> str:
        return self.faults[0].kind if len(self.faults) == 1 else f"{len(self.faults)}-slips"

    @property
    def families(self) -> set[str]:
        return {family for fault in self.faults for family in fault.families}

    @property
    def file(self) -> str:
        """It changes with the text, so a saved result is never taken for another program's."""
        path = Path(self.program.name)
        return f"{path.stem}_{self.kind}_{hashlib.sha256(self.text.encode()).hexdigest()[:6]}{path.suffix}"

    @property
    def group(self) -> str:
        return GROUPS[self.program.is_tuned_on, all(fault.kind in TUNING_KINDS for fault in self.faults)]

    @property
    def first_bad_stages(self) -> list[str]:
        """Those that may rightly be called the first: none after a stage by which some fault must have shown."""
        latest = min(max(map(STAGES.index, fault.stages)) for fault in self.faults)
        return [stage for stage in STAGES[: latest + 1] if stage not in self.right_stages]

    @property
    def right_stages(self) -> list[str]:
        spoilt = {stage for fault in self.faults for stage in fault.stages}
        written = STAGES[: min(map(STAGES.index, spoilt))] if self.is_draft else STAGES
        return [stage for stage in written if stage not in spoilt]


def by_rule(program: Program, rules: dict[str, kinds.Kind]) -> Iterator[Fault]:
    for at, family in enumerate(program.families):
        if family:
            for name, kind in rules.items():
                for wrong in kind(program.lines, at):
                    yield Fault(name, {family}, program.stages_at(at), changes.between(program.lines, wrong))


def written(program: Program) -> Iterator[Fault]:
    for path in sorted((HERE / "written").glob("*.toml")):
        for slip in tomllib.loads(path.read_text(encoding="utf-8")).get(program.name, []):
            text = text_of(program.lines)
            for old, new in slip["edits"]:
                if text.count(old) != 1:
                    raise ValueError(f"{program.name} has {old!r} {text.count(old)} times")
                text = text.replace(old, new)
            stage = slip.get("stage", STAGE_OF_FAMILY[slip["family"]])
            yield Fault(slip["kind"], {slip["family"]}, {stage}, changes.between(program.lines, text.splitlines()))


def each_alone(program: Program, faults: list[Fault]) -> Iterator[Planted]:
    """Without those that change nothing, or give the same program as an earlier one."""
    seen = {text_of(program.lines)}
    for fault in faults:
        planted = Planted(program, [fault])
        if planted.text not in seen:
            seen.add(planted.text)
            yield planted


def slips(program: Program) -> Iterator[Planted]:
    return each_alone(program, [*by_rule(program, kinds.TUNING | kinds.HELD_OUT), *written(program)])


def missing_statements(program: Program) -> Iterator[Planted]:
    """Held-out kinds go only into held-out programs, so that no program is in both sets."""
    larger = [
        Fault(kind, LARGER[kind], {STAGE_OF_FAMILY[family] for family in LARGER[kind]}, made)
        for kind, made in program.rewritten("faults")
    ]
    rules = {"statement-missing": kinds.statement_missing, **kinds.BLOCKS}
    if not program.is_tuned_on:
        rules |= {"guard-missing": kinds.guard_missing, "pair-missing": kinds.pair_missing}
    return each_alone(program, [*larger, *by_rule(program, rules)])


def drafts(program: Program) -> Iterator[Planted]:
    return each_alone(
        program, [Fault(kind, FAMILIES, DRAFTS[kind], made) for kind, made in program.rewritten("drafts")]
    )
