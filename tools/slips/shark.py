"""Running the judge, and remembering its verdicts."""

import hashlib
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from plant import Planted

# A fix is tried on as many boards again as it is promised to have passed, from a seed of ours.
FURTHER_BOARDS = ["--extra", "2000", "--seed", "8675309"]


def is_wrong(verdict: str) -> bool:
    """A slip may leave the program right, or be one that the compiler finds."""
    return verdict not in ("AC", "CE")


def key(file: str, text: str, *flags: str) -> str:
    return hashlib.sha256(repr((Path(file).suffix, text, flags)).encode()).hexdigest()[:20]


class Shark:
    def __init__(self, path: Path, flags: list[str], cache: Path | None = None) -> None:
        self.path, self.flags, self.cache = path, flags, cache
        rows = cache.read_text(encoding="utf-8").splitlines() if cache and cache.exists() else []
        self.verdicts = {name: verdict for name, verdict in map(str.split, rows)}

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
        name = key(file, text, *flags)
        if name not in self.verdicts:
            self.remember(name, self.judge(file, text, "--budget", "0", *flags)["verdict"])
        return self.verdicts[name]

    def remember(self, name: str, verdict: str) -> None:
        self.verdicts[name] = verdict
        if self.cache:
            self.cache.parent.mkdir(parents=True, exist_ok=True)
            with self.cache.open("a", encoding="utf-8") as cache:
                print(name, verdict, file=cache)

    def finds_wrong(self, planted: Planted) -> bool:
        return is_wrong(self.verdict(planted.file, planted.text))

    def passes_further_boards(self, file: str, text: str) -> bool:
        return self.verdict(file, text, *FURTHER_BOARDS) == "AC"

    def boards(self, count: int) -> list[str]:
        made = subprocess.check_output([self.path, "gen", "--count", str(count), "--seed", "1", "--json"])
        return [json.loads(line)["board"] for line in made.splitlines()]
