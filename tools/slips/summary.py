"""The rates, as Markdown tables, and each case that went against the judge."""

from collections import Counter
from collections.abc import Callable
from statistics import median

import claims
from plant import Slip
from trial import Result

Case = tuple[Slip, Result]
HEADINGS = ["Line shown", "Line first", "Repaired", "Repair fails further boards", "False statement"]
HEADINGS += ["Median s", "Slowest s"]


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.0%})" if whole else "0/0"


def rates(cases: list[Case]) -> list[str]:
    shown = sum(any(line in slip.faulty_lines for line in result.lines) for slip, result in cases)
    first = sum(any(line in slip.faulty_lines for line in result.lines[:1]) for slip, result in cases)
    repaired = sum(result.diff is not None for _, result in cases)
    seconds = [result.seconds for _, result in cases] or [0]
    return [
        *(share(count, len(cases)) for count in (shown, first, repaired)),
        share(sum(result.repair_fails for _, result in cases), repaired),
        share(sum(bool(result.false_ids) for _, result in cases), len(cases)),
        f"{median(seconds):.1f}",
        f"{max(seconds):.1f}",
    ]


def table(title: str, cases: list[Case], key: Callable[[Slip], str]) -> str:
    rows = [[title, *HEADINGS], ["---", *["--:"] * len(HEADINGS)]]
    for name in sorted({key(slip) for slip, _ in cases}):
        rows.append([name, *rates([case for case in cases if key(case[0]) == name])])
    rows.append(["all", *rates(cases)])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def summary(tried: list[Case]) -> str:
    cases = [case for case in tried if case[1].is_wrong]
    verdicts = Counter(result.verdict for _, result in tried)
    notes = [f"{len(tried)} planted, {verdicts['AC']} still right, {verdicts['CE']} not compiled, {len(cases)} wrong."]
    for slip, result in cases:
        if result.false_ids:
            notes.append(f"False of {slip.file} ({slip.family}): {', '.join(result.false_ids)}")
        if result.repair_fails:
            notes.append(f"The repair of {slip.file} fails:\n{result.diff}")
    if unknown := sorted({name for _, result in cases for name in result.ids if not claims.is_known(name)}):
        notes.append(f"Not checked, since claims.py does not list them: {', '.join(unknown)}")
    tables = [
        table("Set", cases, lambda slip: slip.group),
        table("Language", cases, lambda slip: slip.language),
        table("Family", cases, lambda slip: slip.family),
        table("Kind", cases, lambda slip: slip.kind),
    ]
    return "\n".join([*tables, *notes])
