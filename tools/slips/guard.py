"""A fixed sample's outcomes, kept in a file so that a later build cannot do worse unseen."""

from collections.abc import Iterator
from pathlib import Path

from summary import Case, wrongly_blamed

# For each file: whether it gets a whole fix, and the right stages that are called wrong.
Outcomes = dict[str, tuple[bool, list[str]]]
MENDED, UNMENDED = "mended", "unmended"


def regressions(known: Outcomes, now: Outcomes) -> Iterator[str]:
    yield from (f"{file} is in only one of the samples" for file in sorted(known.keys() ^ now.keys()))
    for file in sorted(known.keys() & now.keys()):
        (was_mended, were_blamed), (is_mended, blamed) = known[file], now[file]
        if was_mended and not is_mended:
            yield f"{file} is no longer mended"
        yield from (f"{file}: {stage} is wrongly blamed" for stage in blamed if stage not in were_blamed)


def check(path: Path, cases: list[Case], accept: bool = False) -> None:
    """With `accept`, the file is first rewritten."""
    now: Outcomes = {
        planted.file: (result.diff is not None and not result.repair_fails, wrongly_blamed(planted, result))
        for planted, result in cases
    }
    if accept:
        rows = ([file, MENDED if is_mended else UNMENDED, *blamed] for file, (is_mended, blamed) in now.items())
        path.write_text("".join(" ".join(row) + "\n" for row in rows), encoding="utf-8")
    lines = path.read_text(encoding="utf-8").splitlines()
    known: Outcomes = {file: (state == MENDED, blamed) for file, state, *blamed in map(str.split, lines)}
    if found := list(regressions(known, now)):
        raise SystemExit("\n".join(found))
