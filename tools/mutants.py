"""Measures the suite, two baselines and the diagnosis on mechanically broken programs.

    python3 tools/mutants.py target/release/shark [--seed N] [--each N] [--baselines-only]

Each mutant is subject.cpp with one mechanical change to one line. A guarded mutant makes its change
only while one to three variables have chosen values, which gives rarer mistakes.

The mutants are not independent of the suite. Its kinds of situation were tuned on those of seeds 1
and 2, and any other seed makes the same kinds of change to the same program, under the same kinds of
guard. So the result favours the suite over the baselines, and is no rate for learners' own mistakes.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

SUBJECT = Path(__file__).with_name("subject.cpp").read_text().splitlines()
# A mutant that passes the suite, the uniform boards and all of these is taken to be right.
DEEP_BOARDS = {4: 50_000, 10: 45_000, 15: 5_000}  # by least number of meals
# Runs a mutant on board after board, as starting it 100,000 times would take minutes.
DRIVER = """
int main() {
    while (scanf(" "), !feof(stdin)) {
        memset(grid, 0, sizeof grid), memset(fish, 0, sizeof fish), best = depth = 0;
        subject(), fflush(stdout);
    }
}"""
# Each baseline has as many boards as the suite. The deep one is the first of DEEP_BOARDS' middle group.
BASELINE_BOARDS = 400
BASELINE_MEALS = 10
# A named mutant is held against its model on this many further boards.
CHECK_BOARDS = 1000

SWAPS = {
    "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], "==": ["!=", "<=", ">="], "||": ["&&"],
    "+": ["-"], "-": ["+"], "*": ["+"], "%": ["/"],
    "continue": ["break", "return"], "break": ["continue"],
    "row": ["col", "r"], "col": ["row", "c"], "r": ["row", "c"], "c": ["col", "r"],
    "DOWN": ["RIGHT"], "RIGHT": ["DOWN"], "other": ["id"], "faced": ["heading"], "total": ["meal"],
}  # fmt: skip

# The table's headings, with the field of Result that each counts.
BASELINE_COLUMNS = {"400 deep catch": "by_deep", "400 uniform catch": "by_uniform"}
COLUMNS = {
    "Wrong": "is_wrong",
    "Suite catches": "by_suite",
    **BASELINE_COLUMNS,
    "Named": "names",
    "Misnamed": "is_misnamed",
}


@dataclass(frozen=True)
class Mutant:
    index: int
    line: str
    guards: int

    def source(self) -> str:
        return "\n".join([*SUBJECT[: self.index], self.line, *SUBJECT[self.index + 1 :]])


@dataclass
class Result:
    mutant: Mutant
    by_uniform: bool
    by_deep: bool
    by_suite: bool = False
    is_wrong: bool = False
    first_positions: int = 0
    shown_positions: int = 0
    names: tuple[str, ...] = ()
    is_misnamed: bool = False


def changes(line: str) -> Iterator[str]:
    if line.endswith(";"):
        yield ";"
    for token in re.finditer(r"\w+|\+\+|--|[<>=]=|\|\||\S", line):
        text = token.group()
        numbers = [f"({text} + 1)", f"({text} - 1)"] if text.isdigit() else []
        for new in SWAPS.get(text, numbers):
            yield line[: token.start()] + new + line[token.end() :]


def mutants(guards: int, dice: random.Random) -> Iterator[Mutant]:
    """Every change to every line, each under its own random guard."""
    variables: list[list[str]] = []
    for index, line in enumerate(SUBJECT):
        line = line.strip()
        if line.startswith("// guards:"):
            variables = [part.split() for part in line.removeprefix("// guards:").split(",")]
        elif not variables or re.match(r"int |void |Fish |printf|}|$", line):
            continue
        elif guards == 0:
            yield from (Mutant(index, new, 0) for new in changes(line))
        elif line.endswith(";"):
            for new in changes(line):
                chosen = dice.sample(variables, guards)
                tests = [f"{name} == {dice.randint(int(low), int(high))}" for name, low, high in chosen]
                yield Mutant(index, f"if ({' && '.join(tests)}) {{ {new} }} else {{ {line} }}", guards)


def compiles(source: str, program: str) -> bool:
    command = ["g++", "-O1", "-w", "-static", "-x", "c++", "-", "-o", program]
    return subprocess.run(command, input=source, capture_output=True, text=True).returncode == 0


class Bench:
    def __init__(self, shark: str, folder: Path, seed: int) -> None:
        self.shark, self.program, self.seed = shark, str(folder / "mutant"), str(seed)
        self.driven = str(folder / "driven")
        self.uniform_baseline = self.boards(BASELINE_BOARDS, meals=1)
        self.deep_baseline = self.boards(BASELINE_BOARDS, meals=BASELINE_MEALS)
        self.further = self.boards(CHECK_BOARDS, meals=3)

    @cached_property
    def deep(self) -> list[Any]:
        return [case for meals, count in DEEP_BOARDS.items() for case in self.boards(count, meals)]

    def ask(self, *arguments: str, text: str = "") -> list[Any]:
        run = subprocess.run([self.shark, "--json", *arguments], input=text, capture_output=True, text=True)
        return [json.loads(line) for line in run.stdout.splitlines()]

    def boards(self, count: int, meals: int) -> list[Any]:
        return self.ask("gen", "--seed", self.seed, "--count", str(count), "--min-meals", str(meals))

    def judge(self, *options: str) -> Any:
        return self.ask("judge", "--time-limit", "0.1", *options, "--", self.program)[0]

    def answer(self, board: str) -> str | None:
        try:
            run = subprocess.run(self.program, input=board, capture_output=True, text=True, timeout=0.5)
        except subprocess.TimeoutExpired:
            return None
        return run.stdout.strip() if run.returncode == 0 else None

    def fails_any(self, cases: Iterable[Any]) -> bool:
        return any(self.answer(case["board"]) != str(case["score"]) for case in cases)

    def differs_from(self, mistake: str) -> bool:
        predictions = self.ask("solve", "--mistake", mistake, text="".join(case["board"] for case in self.further))
        expected = [None if line["score"] is None else str(line["score"]) for line in predictions]
        return any(self.answer(case["board"]) != want for case, want in zip(self.further, expected, strict=True))

    def fails_a_deep_board(self, mutant: Mutant) -> bool:
        compiles(mutant.source().replace("int main()", "void subject()") + DRIVER, self.driven)
        boards = "".join(case["board"] for case in self.deep).encode()
        try:
            printed = subprocess.run(self.driven, input=boards, capture_output=True, timeout=20).stdout
        except subprocess.TimeoutExpired as stuck:
            printed = stuck.stdout or b""
        answers = zip_longest(self.deep, printed.decode().split())
        mismatches = (case for case, answer in answers if case and answer != str(case["score"]))
        # Only a failure of the mutant itself, started afresh, counts.
        return self.fails_any(islice(mismatches, 20))

    def try_baselines(self, mutant: Mutant) -> Result | None:
        """Builds the mutant. None if it does not compile."""
        if not compiles(mutant.source(), self.program):
            return None
        return Result(mutant, self.fails_any(self.uniform_baseline), self.fails_any(self.deep_baseline))

    def try_judge(self, result: Result) -> None:
        """Fills in the rest of the result for the mutant that was built last."""
        first = self.judge("--budget", "0")
        result.by_suite = first["verdict"] != "AC"
        is_caught = result.by_suite or result.by_uniform or result.by_deep
        result.is_wrong = is_caught or self.fails_a_deep_board(result.mutant)
        if result.by_suite:
            full = self.judge()
            result.first_positions = first["counterexample"]["positions"]
            result.shown_positions = (full["counterexample"] or first["counterexample"])["positions"]
            result.names = tuple(full["mistakes"])
            result.is_misnamed = len(result.names) > 1 or any(map(self.differs_from, result.names))


def report(results: list[Result], columns: dict[str, str]) -> None:
    print(f"\n| Guards | Mutants | {' | '.join(columns)} |")
    print("|--:" * (2 + len(columns)) + "|")
    for guards in range(4):
        some = [result for result in results if result.mutant.guards == guards]
        counts = [sum(bool(getattr(result, field)) for result in some) for field in columns.values()]
        print(f"| {guards} | {len(some)} | {' | '.join(map(str, counts))} |")
    large = [result for result in results if result.first_positions > 10 and not result.names]
    if large:
        before = statistics.median(result.first_positions for result in large)
        after = statistics.median(result.shown_positions for result in large)
        print(f"\n{len(large)} unnamed ones first fail on over 10 positions: median {before}, shrunk to {after}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shark")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=100, help="mutants for each number of guards")
    parser.add_argument("--baselines-only", action="store_true", help="run no judge, which is far quicker")
    arguments = parser.parse_args()
    dice, results = random.Random(arguments.seed), []
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.shark, Path(folder), arguments.seed)
        for guards in range(4):
            every = list(mutants(guards, dice))
            chosen = dice.sample(every, min(arguments.each, len(every)))
            for result in filter(None, map(bench.try_baselines, chosen)):
                if not arguments.baselines_only:
                    bench.try_judge(result)
                results.append(result)
                where = f"line {result.mutant.index + 1}: {result.mutant.line}"
                if result.is_wrong and not result.by_suite:
                    print(f"survived  {where}", flush=True)
                if result.names:
                    print(f"{'MISNAMED' if result.is_misnamed else 'named'} {result.names}  {where}", flush=True)
    report(results, BASELINE_COLUMNS if arguments.baselines_only else COLUMNS)


if __name__ == "__main__":
    main()
