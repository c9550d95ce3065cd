"""Judging one planted program, and checking what the judge says of it."""

import json
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import claims
from plant import Slip

# A repair is tried on as many boards again as it is promised to have passed, from a seed of ours.
FURTHER_BOARDS = ["--extra", "2000", "--seed", "8675309"]
# The boards, beside the counterexample, on which undefined behaviour is looked for.
CHECKED_BOARDS = 100
CHECKED_RUN_SECONDS = 2


@dataclass
class Result:
    file: str
    verdict: str
    lines: list[int] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    false_ids: list[str] = field(default_factory=list)
    diff: str | None = None
    repair_fails: bool = False
    # Of the whole report, by the clock.
    seconds: float = 0

    @property
    def is_wrong(self) -> bool:
        """A slip may leave the program right, or be one that the compiler finds."""
        return self.verdict not in ("AC", "CE")


@dataclass(frozen=True)
class Shark:
    path: Path
    flags: list[str]

    def judge(self, file: str, text: str, *flags: str) -> dict[str, Any]:
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, file)
            source.write_text(text, encoding="utf-8")
            run = subprocess.run([self.path, "judge", source, "--json", *self.flags, *flags], capture_output=True)
        if run.returncode not in (0, 1):
            raise SystemExit(f"{file}: {run.stderr.decode(errors='replace')}")
        report: dict[str, Any] = json.loads(run.stdout)
        return report

    def verdict(self, file: str, text: str, *flags: str) -> str:
        return str(self.judge(file, text, "--budget", "0", *flags)["verdict"])

    def measure(self, slip: Slip, budget: int | None) -> Result:
        began = time.monotonic()
        report = self.judge(slip.file, slip.text, *([] if budget is None else ["--budget", str(budget)]))
        seconds = time.monotonic() - began
        result = Result(slip.file, report["verdict"], report["lines"], claims.ids(report), seconds=seconds)
        if result.is_wrong:
            board = report["counterexample"]["board"]
            result.false_ids = claims.false_ones(result.ids, slip.family, lambda: self.is_undefined(slip, board))
        if repair := report["repair"]:
            result.diff = repair["diff"]
            result.repair_fails = self.verdict(slip.file, repair["source"], *FURTHER_BOARDS) != "AC"
        return result

    def is_undefined(self, slip: Slip, counterexample: str) -> bool:
        """By a checked build of our own. It misses a read of what has no value unless gcc warns of it."""
        if slip.language not in ("C", "C++"):
            return False
        made = subprocess.check_output([self.path, "gen", "--count", str(CHECKED_BOARDS), "--seed", "1", "--json"])
        boards = [counterexample, *(json.loads(line)["board"] for line in made.splitlines())]
        with tempfile.TemporaryDirectory() as folder:
            source, program = Path(folder, slip.file), Path(folder, "checked")
            source.write_text(slip.text, encoding="utf-8")
            checks = ["-O1", "-Wuninitialized", "-fsanitize=address,undefined,bounds-strict", "-D_GLIBCXX_ASSERTIONS"]
            compiler = "gcc" if slip.language == "C" else "g++"
            build = subprocess.run([compiler, *checks, source, "-o", program], capture_output=True, check=True)
            return b"uninitialized" in build.stderr or any(complains(program, board) for board in boards)


def complains(program: Path, board: str) -> bool:
    try:
        return bool(
            subprocess.run(program, input=board.encode(), capture_output=True, timeout=CHECKED_RUN_SECONDS).stderr
        )
    except subprocess.TimeoutExpired:
        return False
