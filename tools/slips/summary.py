"""The rates, as Markdown tables, and each case that went against the judge."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from statistics import median

import claims
from plant import Planted
from program import STAGES
from shark import is_wrong
from trial import Result

Case = tuple[Planted, Result]


def share(outcomes: Iterable[bool]) -> str:
    counts = Counter(outcomes)
    return f"{counts[True]}/{counts.total()} ({counts[True] / counts.total():.0%})" if counts else "0/0"


def bad_stages(result: Result) -> list[str]:
    return [stage for stage in STAGES if result.stages.get(stage) in ("wrong", "missing")]


def has_first_bad_stage(planted: Planted, result: Result) -> bool:
    return any(stage in planted.first_bad_stages for stage in bad_stages(result)[:1])


def wrongly_blamed(planted: Planted, result: Result) -> list[str]:
    return [stage for stage in bad_stages(result) if stage in planted.right_stages]


def told_faults(planted: Planted, result: Result) -> Iterator[bool]:
    """For each fault, whether it has a broken rule of its own, in its stage."""
    left = list(result.broken)
    for fault in sorted(planted.faults, key=lambda fault: len(fault.stages)):
        own = next((stage for stage in left if stage in fault.stages), None)
        if own:
            left.remove(own)
        yield own is not None


def rates(cases: list[Case]) -> dict[str, str]:
    results = [result for _, result in cases]
    located = [[line in planted.faulty_lines for line in r.lines] for planted, r in cases if not planted.is_draft]
    facts = [outcome for result in results for outcome in result.facts.values()]
    seconds = [result.seconds for result in results] or [0]
    return {
        "Line among five": share(any(hits[:5]) for hits in located),
        "Line first": share(any(hits[:1]) for hits in located),
        "Whole fix": share(result.diff is not None for result in results),
        "Fix fails further boards": share(result.repair_fails for result in results if result.diff is not None),
        "True first step": share(result.first_step_is_true for result in results),
        "First bad stage right": share(has_first_bad_stage(*case) for case in cases),
        "Right stage called wrong": share(bool(wrongly_blamed(*case)) for case in cases),
        "Fault told": share(told for case in cases if not case[0].is_draft for told in told_faults(*case)),
        "False id": share(bool(result.false_ids) for result in results),
        "False facts": share(not outcome for outcome in facts if outcome is not None),
        "Unchecked facts": str(facts.count(None)),
        "Median s": f"{median(seconds):.1f}",
        "Slowest s": f"{max(seconds):.1f}",
    }


def table(title: str, cases: list[Case], key: Callable[[Planted], str]) -> str:
    whole = rates(cases)
    rows = [[title, *whole], ["---", *["--:"] * len(whole)]]
    for name in sorted({key(planted) for planted, _ in cases}):
        rows.append([name, *rates([case for case in cases if key(case[0]) == name]).values()])
    rows.append(["all", *whole.values()])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def complaints(planted: Planted, result: Result) -> Iterator[str]:
    if result.false_ids:
        yield f"false ids: {', '.join(result.false_ids)}"
    yield from (f"false fact: {fact}" for fact, outcome in result.facts.items() if outcome is False)
    if blamed := wrongly_blamed(planted, result):
        yield f"called wrong: {', '.join(blamed)}; the first bad stage is {' or '.join(planted.first_bad_stages)}"
    if result.repair_fails:
        yield f"the fix fails further boards:\n{result.diff}"
    if result.first_step and not result.first_step_is_true:
        yield f"the first step mends no whole fault:\n{result.first_step}"


def summary(tried: list[Case]) -> str:
    cases = [case for case in tried if is_wrong(case[1].verdict)]
    verdicts = Counter(result.verdict for _, result in tried)
    notes = [f"{len(tried)} planted, {verdicts['AC']} still right, {verdicts['CE']} not compiled, {len(cases)} wrong."]
    notes += [f"{planted.file}: {note}" for planted, result in cases for note in complaints(planted, result)]
    if unknown := sorted({name for _, result in cases for name in result.ids if not claims.is_known(name)}):
        notes.append(f"Not checked, since claims.py does not list them: {', '.join(unknown)}")
    tables = [
        table("Set", cases, lambda planted: planted.group),
        table("Language", cases, lambda planted: planted.program.language),
        table("Stage", cases, lambda planted: planted.first_bad_stages[0]),
        table("Kind", cases, lambda planted: planted.kind),
    ]
    return "\n".join([*tables, *notes])
